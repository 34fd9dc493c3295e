//! One program for all tests, so that the runner is linked once. A test that needs a crate runs
//! only in a build that has it.

mod adapters;
#[cfg(feature = "postcard")]
mod batches;
mod codecs;
#[cfg(feature = "postcard")]
mod command;
#[cfg(all(feature = "bincode1", feature = "bitcode", feature = "postcard"))]
mod datasets;
#[cfg(feature = "postcard")]
mod faulty_adapters;
mod plain_type;
#[cfg(target_os = "linux")]
mod prober;
#[cfg(all(feature = "postcard", feature = "serde_json"))]
mod probes;
#[cfg(feature = "buffa")]
mod protobuf;
mod real_data;
#[cfg(all(feature = "serde_json", feature = "simd-json"))]
mod size_notes;
#[cfg(all(feature = "msgpacker", feature = "rmp-serde", feature = "zerompk"))]
#[cfg(all(feature = "serde_cbor", feature = "serde_yaml", feature = "wincode"))]
mod tunings;
