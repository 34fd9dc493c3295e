//! The probes' messages for the crates whose types come from the files in `../schemas`.

#[cfg(feature = "capnp")]
pub mod capnp;
#[cfg(feature = "flatbuffers")]
pub mod flatbuffers;
#[cfg(feature = "protobuf-schemas")]
pub mod protobuf;
