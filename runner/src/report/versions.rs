//! Versions come from the Cargo.lock that the program was built with.

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    /// Each is a name, and also a version where several are locked.
    #[serde(default)]
    dependencies: Vec<String>,
}

#[derive(Default, Deserialize)]
pub struct Lock {
    package: Vec<Package>,
}

impl Lock {
    pub fn of_runner() -> &'static Self {
        static LOCK: LazyLock<Lock> = LazyLock::new(|| {
            toml::from_str(include_str!("../../Cargo.lock")).expect("Cargo wrote this file")
        });
        &LOCK
    }

    /// Of a project that depends on the runner. It may lock other versions of the same crates for
    /// its own use, and those are dropped.
    pub fn of_dependent(text: &str) -> Result<Self> {
        let Self { mut package } = toml::from_str(text)?;
        let runner = package.iter().find(|locked| locked.name == env!("CARGO_PKG_NAME"));
        let used = runner.context("it does not list the runner")?.dependencies.clone();
        package.retain(|Package { name, version, .. }| {
            let mut versions = (used.iter())
                .filter_map(|line| line.strip_prefix(name.as_str())?.strip_prefix(' '))
                .peekable();
            versions.peek().is_none()
                || versions.any(|rest| rest.split(' ').next() == Some(version))
        });
        Ok(Self { package })
    }

    /// The name and version of `name`, or of `name@1` where several versions are locked.
    pub fn version(&self, package: &str) -> Result<(&str, &str)> {
        let (name, prefix) = package
            .split_once('@')
            .map_or((package, String::new()), |(name, start)| (name, format!("{start}.")));
        let mut found = (self.package.iter())
            .filter(|locked| locked.name == name && locked.version.starts_with(&prefix));
        match (found.next(), found.next()) {
            (Some(locked), None) => Ok((&locked.name, &locked.version)),
            (None, _) => bail!("Cargo.lock has no {package}"),
            _ => {
                bail!("Cargo.lock has several versions of {package}; choose one as in \"{name}@1\"")
            }
        }
    }
}

pub fn locked_version(package: &str) -> Result<(&'static str, &'static str)> {
    Lock::of_runner().version(package)
}

#[test]
fn of_two_versions_in_a_dependent_the_runner_has_its_own() {
    let lock = Lock::of_dependent(
        r#"package = [
            { name = "postcard", version = "0.7.3" },
            { name = "postcard", version = "1.1.0" },
            { name = "zlib-rs", version = "0.5.1" },
            { name = "wirerate-runner", version = "0.2.0", dependencies = ["postcard 1.1.0"] },
        ]"#,
    );
    let lock = lock.unwrap();
    assert_eq!(lock.version("postcard").unwrap(), ("postcard", "1.1.0"));
    assert_eq!(lock.version("zlib-rs").unwrap(), ("zlib-rs", "0.5.1"));
}
