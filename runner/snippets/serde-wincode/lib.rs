use serde::{Deserialize, Serialize};
use serde_wincode::SerdeCompat;
use serde_wincode::wincode::{Deserialize as _, ReadResult, Serialize as _, WriteResult};

#[derive(Default, Serialize, Deserialize)]
pub struct Reading {
    pub id: u32,
    pub time_ms: u64,
    pub offset: i32,
    pub samples: Vec<u32>,
    pub sensor: String,
}

/// Returns the number of bytes written.
pub fn encode(reading: &Reading, mut out: &mut [u8]) -> WriteResult<usize> {
    let room = out.len();
    SerdeCompat::<Reading>::serialize_into(&mut out, reading)?;
    Ok(room - out.len())
}

pub fn decode(bytes: &[u8]) -> ReadResult<Reading> {
    SerdeCompat::<Reading>::deserialize(bytes)
}
