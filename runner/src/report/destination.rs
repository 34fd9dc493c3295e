//! Where the run file goes. It appears whole or not at all, and never replaces another.

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use std::io::Write;
use std::path::{Path, PathBuf};

const RUNS_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../data/runs");

pub struct Destination(PathBuf);

impl Destination {
    /// Refuses now what would otherwise fail after the measuring.
    pub fn claim(asked: Option<&Path>, started: Timestamp) -> Result<Self> {
        let path = asked.unwrap_or(Path::new(RUNS_FOLDER));
        let names_folder = asked.is_none()
            || path.is_dir()
            || path.to_string_lossy().ends_with(std::path::is_separator);
        let name = format!("wirerate-{}.json", started.strftime("%Y-%m-%d_%H-%M-%S"));
        let path =
            std::path::absolute(if names_folder { path.join(name) } else { path.to_owned() })?;
        let cannot_write = || format!("cannot write {}", path.display());
        ensure!(
            !path.try_exists().with_context(cannot_write)?,
            "{} exists already, and a run is never overwritten",
            path.display()
        );

        let destination = Self(path.clone());
        tempfile::tempfile_in(destination.folder()).with_context(cannot_write)?;
        Ok(destination)
    }

    fn folder(&self) -> &Path {
        self.0.parent().unwrap_or(&self.0)
    }

    fn write_whole(&self, text: &str) -> Result<PathBuf> {
        // Opened like any other file, since a temporary one is readable by its owner alone.
        let mut file = tempfile::Builder::new()
            .make_in(self.folder(), |path| std::fs::File::create_new(path))?;
        file.write_all(text.as_bytes())?;
        file.persist_noclobber(&self.0)?;
        Ok(self.0.canonicalize()?)
    }

    /// If the place has become unwritable, the run is saved among the temporary files.
    pub fn write(&self, text: &str) -> Result<PathBuf> {
        self.write_whole(text).or_else(|error| {
            let (mut file, spare) = tempfile::NamedTempFile::with_suffix(".json")?.keep()?;
            file.write_all(text.as_bytes())?;
            Err(error.context(format!(
                "cannot write {}; the run is in {}",
                self.0.display(),
                spare.display()
            )))
        })
    }
}
