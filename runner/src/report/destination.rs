//! Where the run file goes. It appears whole or not at all, and never replaces another.

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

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
        let file =
            tempfile::Builder::new().make_in(self.folder(), |path| File::create_new(path))?;
        filled(file, text)?.persist_noclobber(&self.0).map_err(|refusal| refusal.error)?;
        Ok(self.0.canonicalize()?)
    }

    /// If the place has become unwritable, the run is saved among the temporary files.
    pub fn write(&self, text: &str) -> Result<PathBuf> {
        self.write_whole(text).map_err(|error| {
            let path = self.0.display();
            error.context(match write_spare(text) {
                Ok(spare) => format!("cannot write {path}; the run is in {}", spare.display()),
                Err(_) => format!("cannot write {path}, nor a copy among the temporary files"),
            })
        })
    }
}

/// Gives a file a new text, whole or not at all. On an error, `addition` is saved by itself.
#[cfg(feature = "program")]
pub(super) fn replace(path: &Path, text: Result<String>, addition: &str) -> Result<()> {
    let replace_whole = || -> Result<()> {
        let file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.as_file().set_permissions(path.metadata()?.permissions())?;
        filled(file, &text?)?.persist(path).map_err(|refusal| refusal.error)?;
        Ok(())
    };
    replace_whole().map_err(|error| {
        let path = path.display();
        error.context(match write_spare(addition) {
            Ok(spare) => format!("cannot change {path}; the results are in {}", spare.display()),
            Err(_) => format!("cannot change {path}, nor save the results as a temporary file"),
        })
    })
}

/// On an error the file is dropped, which deletes it.
fn filled(mut file: NamedTempFile, text: &str) -> Result<NamedTempFile> {
    file.as_file_mut().write_all(text.as_bytes())?;
    // Some file systems report a full disk only now.
    file.as_file().sync_all()?;
    Ok(file)
}

fn write_spare(text: &str) -> Result<PathBuf> {
    let (_, path) = filled(NamedTempFile::with_suffix(".json")?, text)?.keep()?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_file_that_appears_while_measuring_is_kept_and_so_is_the_run() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.json");
        let destination = Destination::claim(Some(&path), Timestamp::UNIX_EPOCH).unwrap();
        fs::write(&path, "theirs").unwrap();

        let message = destination.write("ours").unwrap_err().to_string();
        let (_, spare) = message.split_once("the run is in ").unwrap();
        assert_eq!(fs::read_to_string(spare).unwrap(), "ours");
        fs::remove_file(spare).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "theirs");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
