//! Brotli, which is larger than all the rest, and so loads apart.

#![no_main]

use std::cell::RefCell;
use wirerate_wasm::codecs::CodecKind;
use wirerate_wasm::{codec_named, compressed_bytes};

const BROTLI: CodecKind = codec_named("brotli-5");

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where the page writes the next input.
#[unsafe(no_mangle)]
extern "C" fn reserve(bytes: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        input.resize(bytes, 0);
        input.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn compressed(level: i32) -> usize {
    let mut codec = CodecKind { level: Some(level), ..BROTLI }.build().expect("a codec");
    INPUT.with_borrow(|input| compressed_bytes(&mut *codec, input)).expect("room")
}

/// Level 11 chooses by logarithms, so their last bit can change a size. Rust's own function for
/// WebAssembly often differs from glibc's there, and this for 1 whole number in 12,000.
#[unsafe(no_mangle)]
extern "C" fn log2f(number: f32) -> f32 {
    f64::from(number).log2() as f32
}
