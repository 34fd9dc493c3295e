//! The snippets, as `snippets/index.json` lists them. docs/footprint.md explains each key.

use anyhow::{Context, Result, bail};
use serde::{Deserialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The entries that have no snippet, since they do not build on stable Rust.
pub const NIGHTLY: [&str; 2] = ["nibblecode", "wiring"];

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Dependency {
    /// As in an entry's `package`: `name`, or `name@1`.
    #[serde(rename = "crate")]
    pub package: String,
    pub default_features: Option<bool>,
    #[serde(default)]
    pub features: Vec<String>,
}

impl Dependency {
    pub fn name(&self) -> &str {
        self.package.split_once('@').map_or(&self.package, |(name, _)| name)
    }
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Program {
    /// The last one has `Reading`, `encode` and `decode`.
    pub files: Vec<String>,
    /// The first one is the crate that is measured.
    pub dependencies: Vec<Dependency>,
    #[serde(default)]
    pub build_dependencies: Vec<Dependency>,
    pub encode: Option<String>,
    pub decode: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Snippet {
    #[serde(skip)]
    pub entry: String,
    pub program: Program,
    pub without_std: Option<Program>,
    pub without_allocator: Option<Program>,
    pub needs_std: Option<String>,
    pub needs_allocator: Option<String>,
    pub build_note: Option<String>,
    #[serde(rename = "generate")]
    _for_visitors: Option<String>,
}

impl Snippet {
    pub fn measured(&self) -> &Dependency {
        &self.program.dependencies[0]
    }

    pub fn uses_serde(&self) -> bool {
        self.program.dependencies.iter().any(|dependency| dependency.name() == "serde")
    }

    pub fn folder(&self) -> PathBuf {
        runner_folder().join("snippets").join(&self.entry)
    }
}

pub fn runner_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn codecs_folder() -> PathBuf {
    runner_folder().join("snippets/codecs")
}

fn read_index<T: DeserializeOwned>(folder: &Path) -> Result<BTreeMap<String, T>> {
    let path = folder.join("index.json");
    let cannot_read = || format!("cannot read {}", path.display());
    let text = std::fs::read_to_string(&path).with_context(cannot_read)?;
    serde_json::from_str(&text).with_context(cannot_read)
}

/// Each codec family's program, whose file has `compress` and `decompress`.
pub fn codecs() -> Result<BTreeMap<String, Program>> {
    read_index(&codecs_folder())
}

/// The snippets of these entries, or all if none is named, in order of name.
pub fn select(entries: &[String]) -> Result<Vec<Snippet>> {
    let index = read_index::<Snippet>(&runner_folder().join("snippets"))?;
    for entry in entries {
        if !index.contains_key(entry) && !NIGHTLY.contains(&entry.as_str()) {
            bail!("snippets/index.json has no entry named {entry:?}");
        }
    }
    let mut snippets = Vec::new();
    for (entry, snippet) in index {
        if snippet.program.dependencies.is_empty() {
            bail!("snippets/index.json gives {entry} no dependency");
        }
        if entries.is_empty() || entries.contains(&entry) {
            snippets.push(Snippet { entry, ..snippet });
        }
    }
    if snippets.is_empty() {
        bail!("footprint is measured only for crates that build on stable Rust");
    }
    Ok(snippets)
}
