use bincode::config::standard;
use bincode::error::{DecodeError, EncodeError};
use bincode::{Decode, Encode};

#[derive(Default, Encode, Decode)]
pub struct Reading {
    pub id: u32,
    pub time_ms: u64,
    pub offset: i32,
    pub samples: Vec<u32>,
    pub sensor: String,
}

/// Without a limit, a damaged length can ask for more memory than there is.
const LIMIT_BYTES: usize = 16 << 20;

/// Returns the number of bytes written.
pub fn encode(reading: &Reading, out: &mut [u8]) -> Result<usize, EncodeError> {
    bincode::encode_into_slice(reading, out, standard())
}

pub fn decode(bytes: &[u8]) -> Result<Reading, DecodeError> {
    Ok(bincode::decode_from_slice(bytes, standard().with_limit::<LIMIT_BYTES>())?.0)
}
