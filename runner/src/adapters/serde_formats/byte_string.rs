//! For `#[serde(with = …)]` on a `Vec<u8>`: `serde_bytes`, in every format that can take it.
//!
//! All formats share one type. serde_yaml and serde-json-core have no byte strings, so they keep a
//! list of numbers. `is_human_readable` cannot tell them apart: RON has byte strings, and serde-zap
//! and nachricht leave that flag at its default of true.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::any::type_name;

/// A format is known by its error type. The comparisons are of constants, and so compile away.
fn refuses_bytes<Error>() -> bool {
    #[cfg(feature = "serde_yaml")]
    if type_name::<Error>() == type_name::<serde_yaml::Error>() {
        return true;
    }
    type_name::<Error>().starts_with("serde_json_core::")
}

pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    if refuses_bytes::<S::Error>() {
        bytes.serialize(serializer)
    } else {
        serde_bytes::serialize(bytes, serializer)
    }
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    if refuses_bytes::<D::Error>() {
        Vec::deserialize(deserializer)
    } else {
        serde_bytes::deserialize(deserializer)
    }
}
