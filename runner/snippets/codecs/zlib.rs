use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder}; // For HTTP's gzip: GzDecoder and GzEncoder
use std::io::{self, Read};

const LEVEL: u32 = 6;
/// A small input can expand to fill all memory, so set what your largest message needs.
const LIMIT_BYTES: usize = 16 << 20;

pub fn compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    ZlibEncoder::new(bytes, Compression::new(LEVEL)).read_to_end(&mut out)?;
    Ok(out)
}

pub fn decompress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    ZlibDecoder::new(bytes).take(LIMIT_BYTES as u64 + 1).read_to_end(&mut out)?;
    if out.len() > LIMIT_BYTES {
        return Err(io::Error::other("the message is too large"));
    }
    Ok(out)
}
