//! Tiny records, in which the fixed cost of a message shows most.

#[cfg(feature = "bilrost")]
mod bilrost;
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

pub use generate::records;
pub use types::*;

use super::made_up::GENERATOR;
use crate::adapters::offer;
use crate::harness::{Dataset, Messages};

/// Raise this with any change to the types, schemas or generator: sizes compare only within one.
const REVISION: &str = "2";

pub fn dataset() -> Dataset {
    let (single, batch) = offer!([Record => RecordRef, Records => RecordsRef] with [
        derives, value_variants, bilrost_mirror, rkyv_in_place, abomonation, nibblecode, protobuf,
        capnp, flatbuffers
    ]);
    let messages = Messages {
        load: |draw| Ok(records(draw)),
        single,
        join: |records| Records { records },
        batch,
    };
    Dataset::new("stored_data", GENERATOR, REVISION, messages)
}
