//! What the programs that `wirerate measure` writes have in common.

use crate::own::OwnRun;
use anyhow::{Context, Result};
use serde::{Deserialize, de::DeserializeOwned};
use std::process::ExitCode;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    name: String,
    revision: String,
    keeps_content: bool,
    notes: Vec<String>,
    /// Where each stood in the user's file, and its JSON.
    messages: Vec<(String, String)>,
}

fn run_of<T: DeserializeOwned>(add: fn(&mut OwnRun, Vec<T>) -> Result<()>) -> Result<String> {
    let Request { name, revision, keeps_content, notes, messages } =
        serde_json::from_reader(std::io::stdin().lock())?;
    let load = |(place, json): (String, String)| {
        serde_json::from_str(&json).with_context(|| format!("{place} does not fit the types"))
    };
    let mut run =
        OwnRun { name, revision, keeps_content, notes, steadies_heap: true, ..OwnRun::default() };
    add(&mut run, messages.into_iter().map(load).collect::<Result<_>>()?)?;
    run.measure()
}

/// Reads a request from stdin, and writes the run to stdout. `add` gives the messages their adapters.
pub fn measure<T: DeserializeOwned>(add: fn(&mut OwnRun, Vec<T>) -> Result<()>) -> ExitCode {
    match run_of(add) {
        Ok(run) => {
            print!("{run}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(feature = "prost-types")]
pub use protobuf::{Mirror, PROST, prost_paths};

/// prost on types that derive its traits, which needs no schema file and no code generator.
#[cfg(feature = "prost-types")]
mod protobuf {
    use crate::harness::{Entry, Paths, Payload, Variant};

    pub const PROST: Entry = Entry::new("prost");

    /// prost's type for one of the user's.
    pub trait Mirror: prost::Message + Default + 'static {
        type Of: Payload;
        fn populate(value: &Self::Of) -> Self;
        fn convert(self) -> Self::Of;
    }

    pub fn prost_paths<M: Mirror>(paths: &mut Paths<M::Of>) {
        paths.serialize_generated(M::populate, |message, out| Ok(message.encode(out)?));
        paths.serialize(Variant::POPULATE_AND_ENCODE, |value, out| {
            Ok(M::populate(value).encode(out)?)
        });
        paths.deserialize_generated(|bytes| Ok(M::decode(&*bytes)?), |it| Ok(it.convert()));
        paths.deserialize(Variant::DECODE_AND_CONVERT, |bytes| Ok(M::decode(&*bytes)?.convert()));
        paths.lacks("borrow", "Its generated types own their strings.");
    }
}
