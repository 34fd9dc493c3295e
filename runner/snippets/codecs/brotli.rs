use brotli::enc::BrotliEncoderParams;
use std::io::{self, Read};

const LEVEL: i32 = 5;
/// A small input can expand to fill all memory, so set what your largest message needs.
const LIMIT_BYTES: usize = 16 << 20;

pub fn compress(mut bytes: &[u8]) -> io::Result<Vec<u8>> {
    let size_hint = bytes.len();
    let params = BrotliEncoderParams { quality: LEVEL, size_hint, ..Default::default() };
    let mut out = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut out, &params)?;
    Ok(out)
}

pub fn decompress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    brotli::Decompressor::new(bytes, 4096).take(LIMIT_BYTES as u64 + 1).read_to_end(&mut out)?;
    if out.len() > LIMIT_BYTES {
        return Err(io::Error::other("the message is too large"));
    }
    Ok(out)
}
