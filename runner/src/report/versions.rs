//! Versions come from the Cargo.lock that this program was built with.

use anyhow::{Result, bail};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
}

#[derive(Deserialize)]
struct Lock {
    package: Vec<Package>,
}

static LOCK: LazyLock<Lock> = LazyLock::new(|| {
    toml::from_str(include_str!("../../Cargo.lock")).expect("Cargo wrote this file")
});

/// The name and version of `name`, or of `name@1` where several versions are locked.
pub fn locked_version(package: &str) -> Result<(&'static str, &'static str)> {
    let (name, prefix) = package
        .split_once('@')
        .map_or((package, String::new()), |(name, start)| (name, format!("{start}.")));
    let mut found = LOCK
        .package
        .iter()
        .filter(|locked| locked.name == name && locked.version.starts_with(&prefix));
    match (found.next(), found.next()) {
        (Some(locked), None) => Ok((&locked.name, &locked.version)),
        (None, _) => bail!("Cargo.lock has no {package}"),
        _ => bail!("Cargo.lock has several versions of {package}; choose one as in \"{name}@1\""),
    }
}
