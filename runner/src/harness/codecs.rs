//! The compression libraries, and the levels that are measured. Contexts are reused where a crate can.

use super::frames::Frames;
use anyhow::{Result, ensure};
use brotli::enc::BrotliEncoderParams;
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};
use lz4_flex::block::{CompressTable, compress_into_with_table, decompress_into};
use zstd::bulk::{Compressor, Decompressor};

const ZSTD_LEVEL: i32 = 3;
/// About a hundredth of the training data, as zstd advises.
const DICTIONARY_BYTES: usize = 16 << 10;

/// Brotli's default window is the largest. These give its sizes, with smaller tables to clear.
const BROTLI_WINDOW_BITS: (u32, u32) = (18, 22);

/// In order of family, then level.
pub const CODECS: [CodecKind; 9] = [
    CodecKind::of("zlib", &ZLIB, Some(6), Pace::Slow),
    CodecKind::of("zstd-1", &ZSTD, Some(1), Pace::Fast),
    CodecKind::of("zstd", &ZSTD, Some(ZSTD_LEVEL), Pace::Main),
    CodecKind::of("zstd-9", &ZSTD, Some(9), Pace::Slow),
    CodecKind::of("zstd-19", &ZSTD, Some(19), Pace::Slowest { ns_per_byte: 700 }),
    CodecKind::of("brotli-5", &BROTLI, Some(5), Pace::Slow),
    CodecKind::of("brotli-11", &BROTLI, Some(11), Pace::Slowest { ns_per_byte: 2600 }),
    CodecKind::of("lz4", &LZ4, None, Pace::Fast),
    CodecKind::of("snappy", &SNAPPY, None, Pace::Fast),
];
/// It is trained for each output, by [`Zstd::trained_on`].
pub const DICTIONARY: CodecKind =
    CodecKind::of("zstd-dict", &ZSTD_DICT, Some(ZSTD_LEVEL), Pace::Fast);

/// Decides how much of a codec's work is timed.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Most rankings use it, so all of its work is timed, and early.
    Main,
    Fast,
    Slow,
    /// Only a data set that asks for it gets it. The rough cost is fixed, so that every machine
    /// measures the same rows.
    Slowest {
        ns_per_byte: u64,
    },
}

#[derive(Clone, Copy)]
pub struct CodecKind {
    pub id: &'static str,
    pub family: &'static Family,
    pub level: Option<i32>,
    pub pace: Pace,
}

impl CodecKind {
    const fn of(id: &'static str, family: &'static Family, level: Option<i32>, pace: Pace) -> Self {
        Self { id, family, level, pace }
    }

    pub fn build(&self) -> Result<Box<dyn Codec>> {
        (self.family.build)(self.level.unwrap_or_default())
    }
}

pub struct Family {
    pub id: &'static str,
    pub package: &'static str,
    /// The words before and after the level.
    pub description: [&'static str; 2],
    pub needs: &'static [&'static str],
    build: fn(i32) -> Result<Box<dyn Codec>>,
}

const ZLIB: Family = Family {
    id: "zlib",
    package: "zlib-rs",
    description: ["zlib", ""],
    needs: &["alloc"],
    build: |level| {
        let compress = Compress::new(Compression::new(level.try_into()?), true);
        Ok(Box::new(Zlib(compress, Decompress::new(true))))
    },
};
const ZSTD: Family = Family {
    id: "zstd",
    package: "zstd",
    description: ["zstd", ""],
    needs: &["std", "alloc"],
    build: |level| Ok(Box::new(Zstd(Compressor::new(level)?, Decompressor::new()?))),
};
const ZSTD_DICT: Family = Family {
    id: "zstd-dict",
    description: ["zstd", ", with a dictionary of up to 16 KiB trained on other messages"],
    needs: &["std", "alloc", "dictionary"],
    ..ZSTD
};
const BROTLI: Family = Family {
    id: "brotli",
    package: "brotli",
    description: ["brotli", ", with a window of 256 KiB to 4 MiB that fits the input"],
    needs: &["std", "alloc"],
    build: |quality| Ok(Box::new(Brotli { quality })),
};
const LZ4: Family = Family {
    id: "lz4",
    package: "lz4_flex",
    description: ["lz4 blocks", ", without a length prefix"],
    needs: &[],
    build: |_| Ok(Box::new(Lz4::default())),
};
const SNAPPY: Family = Family {
    id: "snappy",
    package: "snap",
    description: ["snappy in its raw format", ", without framing"],
    needs: &["std", "alloc"],
    build: |_| Ok(Box::new(Snappy(snap::raw::Encoder::new(), snap::raw::Decoder::new()))),
};

/// Both methods return the length that they wrote.
pub trait Codec {
    fn compress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize>;
    fn decompress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize>;
}

struct Zlib(Compress, Decompress);

impl Codec for Zlib {
    fn compress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        self.0.reset();
        let status = self.0.compress(input, output, FlushCompress::Finish)?;
        ensure!(status == Status::StreamEnd, "zlib ran out of room");
        Ok(self.0.total_out() as usize)
    }

    fn decompress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        self.1.reset(true);
        let status = self.1.decompress(input, output, FlushDecompress::Finish)?;
        ensure!(status == Status::StreamEnd, "zlib's stream did not end");
        Ok(self.1.total_out() as usize)
    }
}

pub struct Zstd(Compressor<'static>, Decompressor<'static>);

impl Zstd {
    pub fn plain() -> Result<Self> {
        Ok(Self(Compressor::new(ZSTD_LEVEL)?, Decompressor::new()?))
    }

    pub fn trained_on(messages: &Frames) -> Result<Self> {
        let samples: Vec<&[u8]> = messages.iter().collect();
        let dictionary = zstd::dict::from_samples(&samples, DICTIONARY_BYTES)?;
        Ok(Self(
            Compressor::with_dictionary(ZSTD_LEVEL, &dictionary)?,
            Decompressor::with_dictionary(&dictionary)?,
        ))
    }
}

impl Codec for Zstd {
    fn compress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        Ok(self.0.compress_to_buffer(input, output)?)
    }

    fn decompress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        Ok(self.1.decompress_to_buffer(input, output)?)
    }
}

/// The crate cannot reset a context, so each call sets up its tables, which grow with the window.
struct Brotli {
    quality: i32,
}

impl Codec for Brotli {
    fn compress(&mut self, mut input: &[u8], mut output: &mut [u8]) -> Result<usize> {
        let (least_bits, most_bits) = BROTLI_WINDOW_BITS;
        // A window holds 16 bytes less than its power of two.
        let bits = (input.len() + 16).next_power_of_two().ilog2().clamp(least_bits, most_bits);
        let params = BrotliEncoderParams {
            quality: self.quality,
            lgwin: bits as i32,
            size_hint: input.len(),
            ..BrotliEncoderParams::default()
        };
        Ok(brotli::BrotliCompress(&mut input, &mut output, &params)?)
    }

    fn decompress(&mut self, mut input: &[u8], mut output: &mut [u8]) -> Result<usize> {
        let room_bytes = output.len();
        brotli::BrotliDecompress(&mut input, &mut output)?;
        Ok(room_bytes - output.len())
    }
}

struct Snappy(snap::raw::Encoder, snap::raw::Decoder);

impl Codec for Snappy {
    fn compress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        Ok(self.0.compress(input, output)?)
    }

    fn decompress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        Ok(self.1.decompress(input, output)?)
    }
}

/// A table that has grown for a large input stays large, and would slow the small ones.
#[derive(Default)]
pub struct Lz4 {
    for_small: CompressTable,
    for_large: CompressTable,
}

impl Codec for Lz4 {
    fn compress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        let is_small = input.len() < usize::from(u16::MAX);
        let table = if is_small { &mut self.for_small } else { &mut self.for_large };
        Ok(compress_into_with_table(input, output, table)?)
    }

    fn decompress(&mut self, input: &[u8], output: &mut [u8]) -> Result<usize> {
        Ok(decompress_into(input, output)?)
    }
}
