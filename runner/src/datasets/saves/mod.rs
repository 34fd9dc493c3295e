//! Saved players of a block-building game.

mod borrowed;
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

pub use borrowed::*;
pub use generate::saves;
pub use types::*;

use super::made_up::GENERATOR;
use crate::adapters::offer;
use crate::harness::{Dataset, Messages};

/// Raise this with any change to the types, schemas or generator: sizes compare only within one.
const REVISION: &str = "2";

pub fn dataset() -> Dataset {
    let (single, batch) = offer!([Save => SaveRef, Saves => SavesRef] with [
        derives, tuples, bilrost, rkyv_in_place, abomonation, nibblecode, protobuf, capnp,
        flatbuffers, f32_fields
    ]);
    let messages =
        Messages { load: |draw| Ok(saves(draw)), single, join: |saves| Saves { saves }, batch };
    Dataset::new("minecraft_savedata", GENERATOR, REVISION, messages)
}
