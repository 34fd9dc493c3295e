use bincode::config::standard;
use bincode::error::{DecodeError, EncodeError};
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
    bincode::serde::encode_into_slice(reading, out, standard())
}

pub fn decode(bytes: &[u8]) -> Result<Reading<'_>, DecodeError> {
    Ok(bincode::serde::borrow_decode_from_slice(bytes, standard())?.0)
}
