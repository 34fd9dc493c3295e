//! The parts of the runner's harness that decide a size, for both modules in `bin/`.

#[path = "../../src/harness/codecs.rs"]
pub mod codecs;
#[path = "../../src/harness/frames.rs"]
pub mod frames;
#[path = "../../src/harness/kafka.rs"]
pub mod kafka;
#[path = "../../src/harness/sizing.rs"]
pub mod sizing;
#[path = "../../src/harness/subsets.rs"]
pub mod subsets;

use anyhow::Result;
use codecs::{CODECS, Codec, CodecKind};

/// For constants: a module then holds the code of only those codecs that it names.
pub const fn codec_named(id: &str) -> CodecKind {
    let mut index = 0;
    while !CODECS[index].id.eq_ignore_ascii_case(id) {
        index += 1;
    }
    CODECS[index]
}

pub fn compressed_bytes(codec: &mut dyn Codec, input: &[u8]) -> Result<usize> {
    // Snappy asks for the most: a sixth more than its input.
    codec.compress(input, &mut vec![0; input.len() + input.len() / 4 + 1024])
}
