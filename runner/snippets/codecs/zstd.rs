use std::io;
use zstd::bulk::{Compressor, Decompressor};

const LEVEL: i32 = 3;
/// A small input can expand to fill all memory, so set what your largest message needs.
const LIMIT_BYTES: usize = 16 << 20;

/// Keep both: making them costs more than compressing a small message.
pub fn contexts() -> io::Result<(Compressor<'static>, Decompressor<'static>)> {
    Ok((Compressor::new(LEVEL)?, Decompressor::new()?))
}

pub fn compress(bytes: &[u8], compressor: &mut Compressor) -> io::Result<Vec<u8>> {
    compressor.compress(bytes)
}

pub fn decompress(bytes: &[u8], decompressor: &mut Decompressor) -> io::Result<Vec<u8>> {
    let stated = zstd::zstd_safe::get_frame_content_size(bytes).ok().flatten();
    let room = stated.unwrap_or(u64::MAX).min(LIMIT_BYTES as u64);
    decompressor.decompress(bytes, room as usize)
}
