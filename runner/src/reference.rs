//! A fixed piece of work, which says how fast one core is. To time it on yours:
//!
//! `rustc -O reference.rs && ./reference`

use std::fmt::Write;
use std::hint::black_box;
use std::time::Instant;

/// Formats records, copies them, and parses them into owned values. Runs compare their machines by
/// this, so it must never change.
fn work() {
    let (mut state, mut line) = (black_box(1u64), String::new());
    for _ in 0..2000 {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let (id, count) = (state >> 24, state >> 54);
        line.clear();
        write!(line, "{id},user-{count},{count}.25").unwrap();

        let received = black_box(line.as_bytes().to_vec());
        let mut fields = std::str::from_utf8(&received).unwrap().split(',');
        let id: u64 = fields.next().unwrap().parse().unwrap();
        let name = fields.next().unwrap().to_owned();
        let price: f64 = fields.next().unwrap().parse().unwrap();
        black_box((id, name, price));
    }
}

/// Other programs only ever add time, so the fastest of many short tries is the one that repeats.
pub fn fastest_ns(tries: u32) -> f64 {
    let time_ns = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_nanos() as f64
    };
    (0..tries).map(time_ns).fold(f64::INFINITY, f64::min)
}

#[allow(dead_code, reason = "the runner includes this file, and has its own main")]
fn main() {
    println!("{:.3} ms", fastest_ns(10_000) / 1e6);
}
