use serde::{Deserialize, Serialize};
use serde_json_core::{de, ser};

#[derive(Default, Serialize, Deserialize)]
pub struct Reading {
    pub id: u32,
    pub time_ms: u64,
    pub offset: i32,
    pub samples: Vec<u32>,
    pub sensor: String,
}

/// Returns the number of bytes written.
pub fn encode(reading: &Reading, out: &mut [u8]) -> ser::Result<usize> {
    serde_json_core::to_slice(reading, out)
}

/// `scratch` must hold the longest string that has escapes. `from_slice` would leave them in it.
pub fn decode(bytes: &[u8], scratch: &mut [u8]) -> de::Result<Reading> {
    Ok(serde_json_core::from_slice_escaped(bytes, scratch)?.0)
}
