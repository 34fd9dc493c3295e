use wincode::{ReadResult, SchemaRead, SchemaWrite, WriteResult};

#[derive(Default, SchemaWrite, SchemaRead)]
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
    wincode::serialize_into(&mut out, reading)?;
    Ok(room - out.len())
}

/// By default it refuses a vector or string of over 4 MiB. `wincode::config` can raise that.
pub fn decode(bytes: &[u8]) -> ReadResult<Reading> {
    wincode::deserialize(bytes)
}
