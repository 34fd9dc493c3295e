//! Server updates of a naval game.

#[cfg(feature = "capnp")]
mod capnp;
#[cfg(feature = "flatbuffers")]
mod flatbuffers;
mod generate;
#[cfg(feature = "nibblecode")]
mod nibblecode;
#[cfg(feature = "protobuf-schemas")]
mod protobuf;
#[cfg(feature = "rkyv")]
mod rkyv;
mod types;

pub use generate::updates;
pub use types::*;

use super::made_up::GENERATOR;
use crate::adapters::offer;
use crate::harness::{Dataset, Messages, NoTwin};

/// Raise this with any change to the types, schemas or generator: sizes compare only within one.
const REVISION: &str = "2";

pub fn dataset() -> Dataset {
    let (single, batch) = offer!([Update => NoTwin, Updates => NoTwin] with [
        derives, tuples, bool_vectors, bilrost, rkyv_in_place, abomonation, nibblecode, protobuf,
        capnp, flatbuffers, no_strings, f32_fields
    ]);
    let messages = Messages {
        load: |draw| Ok(updates(draw)),
        single,
        join: |updates| Updates { updates },
        batch,
    };
    Dataset::new("mk48", GENERATOR, REVISION, messages)
}
