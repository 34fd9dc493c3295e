//! The builds behind each figure.

use super::index::{Program, Snippet};
use super::project::{self, Kind};
use super::tools::{self, Build, WASM};
use anyhow::{Context, Result, anyhow, ensure};
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;
use std::path::Path;

/// A project's one package.
const MEMBER: &str = "program";

pub struct Native {
    pub bytes: u64,
    pub cpu_seconds: Option<f64>,
    /// The part of that which went to serde and its derive macros, if the program uses them.
    pub serde_cpu_seconds: Option<f64>,
    /// The name and version of every crate that was compiled.
    pub packages: Vec<(String, String)>,
}

/// Whether a crate builds without something.
#[derive(Clone)]
pub enum Verdict {
    Builds,
    Needs(String),
    Unknown(String),
}

/// Builds in a temporary folder, with one job at a time, so that a caller can run one to a core.
pub struct Builder<'a> {
    pub root: &'a Path,
    /// This machine's target tuple.
    pub host: &'a str,
}

/// Writes the snippet's program, or with no snippet the one that neither encodes nor decodes.
fn write(folder: &Path, snippet: Option<&Snippet>, kind: Kind) -> Result<()> {
    match snippet {
        Some(snippet) => project::write_snippet(folder, snippet, &snippet.program, kind),
        None => project::write_baseline(folder, kind),
    }
}

impl Builder<'_> {
    fn build(
        &self,
        name: &str,
        target: &Path,
        arguments: &[&str],
        write: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Build> {
        let folder = self.root.join(name);
        write(&folder.join(MEMBER))?;
        project::write_workspace(&folder, &[MEMBER])?;
        let build = tools::build(self.root, &folder, target, &[arguments, &["--jobs=1"]].concat())?;
        for (name, version) in &build.packages {
            ensure!(project::is_locked(name, version), "Cargo.lock has no {name} {version}");
        }
        Ok(build)
    }

    /// A clean release build, whose program is run. serde goes first, to be timed apart.
    pub fn native(&self, snippet: Option<&Snippet>) -> Result<Native> {
        let name = format!("native-{}", snippet.map_or("baseline", |snippet| &snippet.entry));
        let target = tempfile::tempdir_in(self.root)?;
        let write = |folder: &Path| write(folder, snippet, Kind::Native);
        let release = |only: &[&str]| {
            let arguments = [&["build", "--release"], only].concat();
            self.build(&name, target.path(), &arguments, write)?.succeeded()
        };
        let serde_cpu_seconds = match snippet {
            Some(snippet) if snippet.uses_serde() => release(&["--package=serde"])?.cpu_seconds,
            _ => None,
        };
        let build = release(&[])?;
        let executable = build.executables.first().context("Cargo built no program")?;
        if snippet.is_some() {
            tools::run_native(executable)?;
        }
        Ok(Native {
            bytes: fs::metadata(executable)?.len(),
            cpu_seconds: build.cpu_seconds.map(|rest| rest + serde_cpu_seconds.unwrap_or(0.0)),
            serde_cpu_seconds,
            packages: build.packages.into_iter().collect(),
        })
    }

    /// Builds that are not timed share one profile and folder, and so their macros and generators.
    fn untimed(
        &self,
        name: &str,
        arguments: &[&str],
        write: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Build> {
        let arguments = [arguments, &["--profile=small"]].concat();
        self.build(name, &self.root.join("shared"), &arguments, write)
    }

    pub fn wasm_gzip_bytes(&self, snippet: Option<&Snippet>) -> Result<u64> {
        let name = format!("wasm-{}", snippet.map_or("baseline", |snippet| &snippet.entry));
        let write = |folder: &Path| write(folder, snippet, Kind::Wasm);
        let build = self.untimed(&name, &["build", "--target", WASM], write)?.succeeded();
        let build = build.with_context(|| format!("It does not build for {WASM}"))?;
        let module = build.wasm.context("Cargo built no module")?;
        if snippet.is_some() {
            tools::run_wasm(&module).with_context(|| format!("It does not run on {WASM}"))?;
        }
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&fs::read(module)?)?;
        Ok(gzip.finish()?.len() as u64)
    }

    /// Links and runs a `#![no_std]` program.
    fn link(&self, snippet: &Snippet, program: Option<&Program>, kind: Kind) -> Result<()> {
        let program = program.ok_or_else(|| anyhow!("no program is written for that"))?;
        let name = format!("{kind:?}-{}", snippet.entry);
        let write = |folder: &Path| project::write_snippet(folder, snippet, program, kind);
        let build = self.untimed(&name, &["build", "--target", WASM], write)?.succeeded()?;
        tools::run_wasm(&build.wasm.context("Cargo built no module")?)
    }

    /// The compiler's complaints about a library that only names the crate. It is checked for this
    /// machine, since some crates do not build for WebAssembly at all. Naming the target lets it share
    /// the macros of those builds, which Cargo would otherwise compile anew at each change of kind.
    fn bare_errors(&self, snippet: &Snippet) -> Vec<String> {
        let name = format!("bare-{}", snippet.entry);
        let write = |folder: &Path| project::write_bare(folder, snippet);
        let build = self.untimed(&name, &["check", "--target", self.host], write);
        let errors = build.into_iter().flat_map(|build| build.errors);
        errors.filter(|error| error.package.is_none()).map(|error| error.message).collect()
    }

    /// Without std, and without an allocator. A program of ours that fails proves nothing against
    /// the crate, so a need must show in the bare crate, or be documented.
    pub fn verdicts(&self, snippet: &Snippet) -> (Verdict, Verdict) {
        let program = snippet.without_allocator.as_ref();
        let Err(allocator_failure) = self.link(snippet, program, Kind::WithoutAllocator) else {
            return (Verdict::Builds, Verdict::Builds);
        };
        let errors = self.bare_errors(snippet);
        let need = |error: &str, shown: &str, documented: &Option<String>| {
            let is_shown = errors.iter().any(|message| message.contains(error));
            is_shown.then(|| shown.to_owned()).or_else(|| documented.clone()).map(Verdict::Needs)
        };
        let unknown = |error| Verdict::Unknown(format!("This could not be decided: {error:#}"));

        let without_std = match self.link(snippet, snippet.without_std.as_ref(), Kind::WithoutStd) {
            Ok(()) => Verdict::Builds,
            Err(error) => need(
                "duplicate lang item `panic_impl`",
                "It links std even with all its features off (duplicate panic_impl).",
                &snippet.needs_std,
            )
            .unwrap_or_else(|| unknown(error)),
        };
        let without_allocator = match without_std {
            Verdict::Needs(_) => Verdict::Needs("It needs std, which has an allocator.".to_owned()),
            _ => need(
                "no global memory allocator found",
                "It links alloc even with all its features off (no global allocator found).",
                &snippet.needs_allocator,
            )
            .unwrap_or_else(|| unknown(allocator_failure)),
        };
        (without_std, without_allocator)
    }
}
