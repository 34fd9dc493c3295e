use bincode_next::config::standard;
use bincode_next::error::{DecodeError, EncodeError};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Reading<'a> {
    pub id: u32,
    pub time_ms: u64,
    pub offset: i32,
    pub samples: [u32; 4],
    pub sensor: &'a str,
}

/// Returns the number of bytes written.
pub fn encode(reading: &Reading, out: &mut [u8]) -> Result<usize, EncodeError> {
    bincode_next::serde::encode_into_slice(reading, out, standard())
}

pub fn decode(bytes: &[u8]) -> Result<Reading<'_>, DecodeError> {
    Ok(bincode_next::serde::borrow_decode_from_slice(bytes, standard())?.0)
}
