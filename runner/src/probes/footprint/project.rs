//! Writes the Cargo projects that wrap a snippet.

use super::index::{self, Dependency, Program, Snippet};
use crate::report::locked_version;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

const LOCK: &str = include_str!("../../../Cargo.lock");

const PROFILES: &str = r#"
[profile.dev]
debug = false
incremental = false

[profile.release]
strip = true

[profile.small]
inherits = "release"
opt-level = "z"
lto = "fat"
codegen-units = 1
panic = "abort"
"#;

const PANIC_HANDLER: &str = include_str!("program/panic_handler.rs");
const VIA_VEC: &str = include_str!("program/via_vec.rs");

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Native,
    Wasm,
    WithoutStd,
    WithoutAllocator,
}

pub fn is_locked(name: &str, version: &str) -> bool {
    let wanted = (format!("name = \"{name}\""), format!("version = \"{version}\""));
    LOCK.lines().zip(LOCK.lines().skip(1)).any(|lines| lines == (&wanted.0, &wanted.1))
}

/// Leaves an unchanged file alone, so that Cargo does not build it again.
fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == content.as_ref()) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}

fn dependency_lines(dependencies: &[Dependency]) -> Result<String> {
    let line = |dependency: &Dependency| {
        let (name, version) = locked_version(&dependency.package)?;
        // A requirement has no place for the "+deprecated" of serde_yaml's version.
        let version = version.split_once('+').map_or(version, |(version, _)| version);
        let defaults = dependency.default_features.unwrap_or(true);
        let features = &dependency.features;
        Ok(format!(
            "{name} = {{ version = \"={version}\", default-features = {defaults}, \
             features = {features:?} }}\n"
        ))
    };
    dependencies.iter().map(line).collect()
}

fn write_package(folder: &Path, name: &str, target: &str, program: &Program) -> Result<()> {
    let manifest = format!(
        "[package]\nname = \"{name}\"\nedition = \"2024\"\nbuild = {}\n\n\
         {target}\npath = \"program.rs\"\n\n[dependencies]\n{}\n[build-dependencies]\n{}",
        if program.build_dependencies.is_empty() { "false" } else { "\"build.rs\"" },
        dependency_lines(&program.dependencies)?,
        dependency_lines(&program.build_dependencies)?,
    );
    write(&folder.join("Cargo.toml"), manifest)
}

/// The packages in these subfolders get the profiles, and the versions of the runner's lock file.
pub fn write_workspace(folder: &Path, members: &[&str]) -> Result<()> {
    let manifest = format!("[workspace]\nresolver = \"3\"\nmembers = {members:?}\n{PROFILES}");
    write(&folder.join("Cargo.toml"), manifest)?;
    write(&folder.join("Cargo.lock"), LOCK)
}

pub fn package_name(entry: &str) -> String {
    format!("snippet-{entry}")
}

/// The snippet stands at the crate's root, where a visitor would paste it.
fn write_program(folder: &Path, entry: &str, program: &Program, kind: Kind) -> Result<()> {
    let name = package_name(entry);
    let library = "[lib]\ncrate-type = [\"cdylib\"]".to_owned();
    let (target, parts) = match kind {
        Kind::Native => {
            (format!("[[bin]]\nname = \"{name}\""), vec![include_str!("program/main.rs"), VIA_VEC])
        }
        Kind::Wasm => (library, vec![VIA_VEC]),
        Kind::WithoutStd => {
            let allocator = include_str!("program/allocator.rs");
            (library, vec!["#![no_std]", PANIC_HANDLER, allocator, VIA_VEC])
        }
        Kind::WithoutAllocator => (library, vec!["#![no_std]", PANIC_HANDLER]),
    };
    let file = program.files.last().with_context(|| format!("{entry} lists no file"))?;
    let encode = program.encode.as_deref();
    let encode = encode.unwrap_or("via_vec(wire, |out| encode(reading, out).ok())");
    let decode = program.decode.as_deref().unwrap_or("decode(bytes).ok()");
    let root = format!(
        "#![allow(unused)]\n{}\n\
         include!({file:?});\n\
         mod round_trip;\n\
         use round_trip::{{copy, kept, room}};\n\
         #[inline(never)]\n\
         fn send(reading: &Reading, wire: &mut [u8]) -> Option<usize> {{ {encode} }}\n\
         #[inline(never)]\n\
         fn receive(bytes: &mut [u8]) -> Option<Reading> {{ {decode} }}\n",
        parts.join("\n")
    );
    write(&folder.join("program.rs"), root)?;
    write(&folder.join("round_trip.rs"), include_str!("program/round_trip.rs"))?;
    write_package(folder, &name, &target, program)
}

pub fn write_snippet(
    folder: &Path,
    snippet: &Snippet,
    program: &Program,
    kind: Kind,
) -> Result<()> {
    let files = fs::read_dir(snippet.folder());
    for file in files.with_context(|| format!("cannot read snippets/{}", snippet.entry))? {
        let file = file?;
        write(&folder.join(file.file_name()), fs::read(file.path())?)?;
    }
    write_program(folder, &snippet.entry, program, kind)
}

/// A program that compresses a text with a codec family's snippet, and gets it back.
pub fn write_codec(folder: &Path, family: &str, program: &Program) -> Result<()> {
    let file = program.files.last().with_context(|| format!("{family} lists no file"))?;
    let snippet = fs::read_to_string(index::codecs_folder().join(file))?;
    let encode = program.encode.as_deref().unwrap_or("compress(bytes).ok()");
    let decode = program.decode.as_deref().unwrap_or("decompress(bytes).ok()");
    let root = format!(
        "{snippet}\n{}\n\
         fn send(bytes: &[u8]) -> Option<Vec<u8>> {{ {encode} }}\n\
         fn receive(bytes: &[u8]) -> Option<Vec<u8>> {{ {decode} }}\n",
        include_str!("program/codec_main.rs")
    );
    write(&folder.join("program.rs"), root)?;
    let name = package_name(family);
    write_package(folder, &name, &format!("[[bin]]\nname = \"{name}\""), program)
}

/// The program that makes the same message, and neither encodes nor decodes it.
pub fn write_baseline(folder: &Path, kind: Kind) -> Result<()> {
    write(&folder.join("lib.rs"), include_str!("program/baseline.rs"))?;
    let program = Program { files: vec!["lib.rs".to_owned()], ..Program::default() };
    write_program(folder, "baseline", &program, kind)
}

/// A library with neither std nor an allocator that only names the crate, with every feature off.
/// Whatever it lacks is therefore the crate's need, and not a snippet's.
pub fn write_bare(folder: &Path, snippet: &Snippet) -> Result<()> {
    let package = snippet.measured().package.clone();
    let bare = Dependency { package, default_features: Some(false), features: Vec::new() };
    let name = bare.name().replace('-', "_");
    let root = format!("#![no_std]\nextern crate {name};\n{PANIC_HANDLER}");
    write(&folder.join("program.rs"), root)?;
    let program = Program { dependencies: vec![bare], ..Program::default() };
    let target = "[lib]\ncrate-type = [\"staticlib\"]";
    write_package(folder, &package_name(&snippet.entry), target, &program)
}
