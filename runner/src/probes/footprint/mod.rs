//! What each crate adds to a program: bytes, build time and dependencies, and whether it builds
//! without std and without an allocator. Each is found by building the crate's snippet.

mod builds;
mod check;
mod index;
mod project;
mod result;
mod tools;

pub use check::check_snippets;
pub use result::{Footprint, Note};

use anyhow::{Context, Result, ensure};
use builds::{Builder, Native};
use index::Snippet;
use jiff::Timestamp;
use result::{Baseline, Untimed};
use serde::Serialize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Instant;

/// More builds at once would compete for cache and memory, and so add to each other's CPU time.
const MOST_WORKERS: usize = 4;

#[derive(Debug, Serialize)]
pub struct Footprints {
    pub date: String,
    pub method: String,
    pub results: Vec<Footprint>,
}

fn method(compiler: &str, host: &str) -> String {
    format!(
        "One small program for each crate encodes and decodes the same message: three integers, a \
         list of integers and a string. Sizes and time are less those of a program that does \
         neither, and include serde where it is used. Native bytes and CPU seconds are of one \
         clean build for {host}, with Cargo's default release profile, stripped. Time on top of serde \
         is what remains of that build once serde and its derive macros are built. Dependencies are \
         all the crates that it compiled, the measured one and those for macros and build scripts \
         among them. WebAssembly is built for {} with opt-level z, fat LTO, one codegen unit and \
         panic=abort, stripped and gzipped at level 9, without wasm-opt. A crate builds without \
         std, or without an allocator, if such a program links and its round trip runs. The \
         compiler is {compiler}.",
        tools::WASM
    )
}

/// Set by Ctrl+C, so that the temporary folder is still removed. Once it is set, or dropped, a
/// signal ends the program as usual.
struct Stop(Arc<AtomicBool>);

impl Stop {
    fn on_signals() -> Result<Self> {
        let flag = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&flag))?;
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
        Ok(Self(flag))
    }

    fn is_asked(&self) -> bool {
        self.0.load(SeqCst)
    }
}

impl Drop for Stop {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

/// Each snippet's results, in order. One worker makes the untimed builds, since their shared folder
/// takes one at a time, and then joins the others at the clean builds.
fn build_all(
    builder: &Builder,
    snippets: &[Snippet],
    stop: &Stop,
) -> Result<impl Iterator<Item = (Result<Native>, Untimed)> + use<>> {
    let (started, next, done) = (Instant::now(), AtomicUsize::new(0), AtomicUsize::new(0));
    let show = |snippet: &Snippet, what: &str| {
        let (done, all) = (done.fetch_add(1, SeqCst) + 1, 2 * snippets.len());
        let seconds = started.elapsed().as_secs();
        eprintln!("Footprint {done}/{all}, after {seconds} s: {}, {what}", snippet.entry);
    };
    let untimed_builds = |snippet| {
        let wasm_gzip_bytes = builder.wasm_gzip_bytes(Some(snippet));
        let untimed = Untimed { wasm_gzip_bytes, verdicts: builder.verdicts(snippet) };
        show(snippet, "WebAssembly and no_std");
        untimed
    };
    let clean_builds = || {
        let mut natives = Vec::new();
        while !stop.is_asked() {
            let position = next.fetch_add(1, SeqCst);
            let Some(snippet) = snippets.get(position) else { break };
            natives.push((position, builder.native(Some(snippet))));
            show(snippet, "clean build");
        }
        natives
    };

    let workers = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    let (mut natives, untimed) = thread::scope(|scope| {
        let others: Vec<_> = (1..workers).map(|_| scope.spawn(clean_builds)).collect();
        let wanted = snippets.iter().take_while(|_| !stop.is_asked());
        let untimed: Vec<_> = wanted.map(untimed_builds).collect();
        let mut natives = clean_builds();
        natives.extend(
            others.into_iter().flat_map(|other| other.join().expect("builds do not panic")),
        );
        (natives, untimed)
    });
    ensure!(!stop.is_asked(), "the footprint measurement was interrupted");
    natives.sort_by_key(|&(position, _)| position);
    Ok(natives.into_iter().map(|(_, native)| native).zip(untimed))
}

/// Measures these entries, or all if none is named. Those that need nightly Rust are left out.
/// One crate's failure becomes a note on its result.
pub fn measure(entries: &[String]) -> Result<Footprints> {
    let date = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
    let snippets = index::select(entries)?;
    let stop = Stop::on_signals()?;
    let folder = tempfile::Builder::new().prefix("wirerate-footprint-").tempdir();
    let folder = folder.context("cannot make a temporary folder")?;
    let root = folder.path();
    tools::require_wasm(root)?;
    let compiler = tools::rustc(root, &["--version"])?;
    let host = tools::rustc(root, &["--print", "host-tuple"])?;
    tools::fetch()?;

    let builder = Builder { root, host: &host };
    const NO_BASELINE: &str = "cannot build the program that has no dependencies";
    let baseline = Baseline {
        wasm_gzip_bytes: builder.wasm_gzip_bytes(None).context(NO_BASELINE)?,
        native: builder.native(None).context(NO_BASELINE)?,
    };
    let results = (snippets.iter().zip(build_all(&builder, &snippets, &stop)?))
        .map(|(snippet, (native, untimed))| Footprint::new(snippet, native, untimed, &baseline))
        .collect::<Result<_>>()?;
    Ok(Footprints { date, method: method(&compiler, &host), results })
}
