//! Keeps the snippets true between measurements: each entry and codec has one, and each works.

use super::index::{self, NIGHTLY, Snippet};
use super::project::{self, Kind};
use super::tools;
use crate::harness::Entry;
use anyhow::{Context, Result, ensure};
use std::path::Path;

fn require_snippets(entries: &[Entry], snippets: &[Snippet]) -> Result<()> {
    for Entry { name, package, .. } in entries.iter().filter(|entry| !NIGHTLY.contains(&entry.name))
    {
        let snippet = snippets.iter().find(|snippet| snippet.entry == *name);
        let snippet = snippet.with_context(|| format!("snippets/index.json lacks {name}"))?;
        ensure!(
            snippet.measured().package == *package,
            "the first dependency of {name}'s snippet must be {package}"
        );
    }
    Ok(())
}

/// Builds every snippet in one debug workspace, and runs its round trip. With the same `folder`,
/// the next call builds only what has changed.
pub fn check_snippets(folder: &Path) -> Result<()> {
    let snippets = index::select(&[])?;
    require_snippets(&crate::adapters::registry(), &snippets)?;
    tools::fetch()?;

    let folder = std::path::absolute(folder)?;
    let workspace = folder.join("workspace");
    for snippet in &snippets {
        let member = workspace.join(&snippet.entry);
        project::write_snippet(&member, snippet, &snippet.program, Kind::Native)?;
    }
    let codecs = index::codecs()?;
    for (family, program) in &codecs {
        project::write_codec(&workspace.join(family), family, program)?;
    }
    let entries = snippets.iter().map(|snippet| &snippet.entry);
    let members: Vec<_> = entries.chain(codecs.keys()).map(String::as_str).collect();
    project::write_workspace(&workspace, &members)?;
    let build =
        tools::build(&folder, &workspace, &folder.join("target"), &["build", "--keep-going"])?;
    ensure!(build.errors.is_empty(), "the snippets do not build:\n{}", build.log);

    for entry in members {
        let name = project::package_name(entry);
        let executable =
            build.executables.iter().find(|file| file.file_stem() == Some(name.as_ref()));
        tools::run_native(executable.with_context(|| format!("Cargo did not build {name}"))?)
            .with_context(|| format!("the snippet of {entry}"))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stable_entry_has_a_snippet() {
        require_snippets(&crate::adapters::registry(), &index::select(&[]).unwrap()).unwrap();
    }

    #[test]
    fn a_missing_snippet_or_another_crate_is_an_error() {
        let snippets = index::select(&[]).unwrap();
        let error = |entry| require_snippets(&[entry], &snippets).unwrap_err().to_string();
        assert!(error(Entry::new("newcomer")).contains("lacks newcomer"));
        assert!(error(Entry::new("bincode").package("bincode@3")).contains("must be bincode@3"));
    }
}
