use lz4_flex::block;
use std::io;

/// A small input can expand to fill all memory, so set what your largest message needs.
const LIMIT_BYTES: usize = 16 << 20;

/// A block does not hold its own size, so this puts four bytes before it.
pub fn compress(bytes: &[u8]) -> Vec<u8> {
    block::compress_prepend_size(bytes)
}

pub fn decompress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let (size, rest) = block::uncompressed_size(bytes).map_err(io::Error::other)?;
    block::decompress(rest, size.min(LIMIT_BYTES)).map_err(io::Error::other)
}
