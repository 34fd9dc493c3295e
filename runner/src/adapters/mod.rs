//! How each crate is called, in four families. An adapter is generic over the message type, and
//! is built only with its crate's Cargo feature.

pub mod derived;
#[cfg(feature = "program")]
mod offer;
#[cfg(feature = "protobuf-schemas")]
pub mod protobuf;
#[cfg(any(feature = "capnp", feature = "flatbuffers"))]
pub mod schema;
pub mod second_opinion;
pub mod serde_formats;

#[cfg(feature = "program")]
pub(crate) use offer::offer;

use crate::harness::Entry;

/// Every entry of this build, by name, with its ordinary wire form first.
pub fn registry() -> Vec<Entry> {
    let mut entries = [
        serde_formats::ENTRIES,
        derived::ENTRIES,
        #[cfg(feature = "protobuf-schemas")]
        protobuf::ENTRIES,
        #[cfg(any(feature = "capnp", feature = "flatbuffers"))]
        schema::ENTRIES,
    ]
    .concat();
    entries.sort_by_key(|entry| (entry.name, entry.wire));
    entries
}
