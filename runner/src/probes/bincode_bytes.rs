//! Whether a crate reads what bincode wrote, in a configuration that its docs offer for that.

use super::plan::{Part, Plan, Planned, VALUES};
use super::results::{Outcome, Test};
use super::worker::{Failure, Reader, Trial};
use crate::datasets;
use crate::harness::{Dataset, Draw, Entry};
use anyhow::{Context, Result};

/// Keeps the mesh, which is one message, within a specimen's size.
const MESH_SHRINK: usize = 8;

/// The call as a user would type it, and what makes its reader for a data set.
pub type Configuration = (&'static str, fn(&str, Draw) -> Result<Reader>);

pub fn comparing<T: PartialEq + 'static>(sent: Vec<T>, decode: fn(&[u8]) -> Result<T>) -> Reader {
    Box::new(move |index, bytes| match decode(bytes) {
        Ok(read) if read == sent[index] => Ok(()),
        Ok(_) => Err(Failure::new(Outcome::Wrong, "It read another value than bincode wrote.")),
        Err(error) => Err(Failure::new(Outcome::Error, format!("Reading failed: {error:#}"))),
    })
}

/// A [`Configuration`] whose reader evaluates a `Result` of each data set's type.
macro_rules! configured {
    ($typed:literal, |$bytes:ident| $decode:expr) => {
        Some(($typed, |id, draw| {
            use $crate::datasets::*;
            use $crate::probes::bincode_bytes::comparing;
            Ok(match id {
                "log" => comparing(log::logs(draw), |$bytes| Ok($decode?)),
                "mesh" => comparing(vec![mesh::mesh(draw)], |$bytes| Ok($decode?)),
                "minecraft_savedata" => comparing(saves::saves(draw), |$bytes| Ok($decode?)),
                "mk48" => comparing(mk48::updates(draw), |$bytes| Ok($decode?)),
                "stored_data" => comparing(stored::records(draw), |$bytes| Ok($decode?)),
                "quakes" => comparing(quakes::quakes(draw)?, |$bytes| Ok($decode?)),
                "flights" => comparing(flights::flights(draw)?, |$bytes| Ok($decode?)),
                _ => anyhow::bail!("the data set {id} is not listed in configured!"),
            })
        }))
    };
}
pub(super) use configured;

/// `writers` are the entries whose bytes are read.
pub fn plan(writers: &[Entry], configuration: Option<Configuration>) -> Planned {
    let (typed, reader_of) = configuration.ok_or("Its docs offer no way to read these bytes.")?;
    if writers.is_empty() {
        return Err("This build lacks that version of bincode.");
    }
    let part = |writer: Entry, dataset: Dataset| Part {
        dataset: Some(dataset.id),
        ..Part::new(move || {
            let draw =
                Draw { shrink: if dataset.id == "mesh" { MESH_SHRINK } else { 1 }, ..Draw::FULL };
            let (messages, _) =
                dataset.specimens(&writer, draw, VALUES)?.context("bincode cannot write it")?;
            let count = messages.len();
            let write = Box::new(move |index: usize| Ok(messages[index].clone()));
            Ok(Trial { count, write, read: reader_of(dataset.id, draw)? })
        })
    };
    let parts = writers
        .iter()
        .flat_map(|&writer| datasets::registry().into_iter().map(move |set| part(writer, set)));
    Ok(Plan { parts: parts.collect(), using: Some(typed), ..Plan::default() })
}

pub fn describe(test: Test) -> String {
    let writer = match test {
        Test::ReadsBincode1 => "bincode 1's serialize",
        _ => "bincode 2 with config::standard(), through its own derives and through serde",
    };
    format!(
        "Up to {VALUES} messages of every data set are written by {writer}, read, and compared. \
         The mesh is cut to 1/{MESH_SHRINK} of its size."
    )
}
