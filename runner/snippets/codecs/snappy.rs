use snap::raw::{Decoder, Encoder, decompress_len};

/// A small input can expand to fill all memory, so set what your largest message needs.
const LIMIT_BYTES: usize = 16 << 20;

/// Keep the encoder, which holds a table.
pub fn compress(bytes: &[u8], encoder: &mut Encoder) -> Result<Vec<u8>, snap::Error> {
    encoder.compress_vec(bytes)
}

pub fn decompress(bytes: &[u8]) -> Result<Vec<u8>, snap::Error> {
    let mut out = vec![0; decompress_len(bytes)?.min(LIMIT_BYTES)];
    Decoder::new().decompress(bytes, &mut out)?;
    Ok(out)
}
