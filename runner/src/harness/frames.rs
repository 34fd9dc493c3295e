//! The buffers that adapters read from and write to.

use std::ops::Range;

/// Zero-copy formats need their input aligned, so every entry's is.
const ALIGNMENT: usize = size_of::<u128>();
/// Room for the largest output, so that no entry pays for growing it.
const OUTPUT_CAPACITY_BYTES: usize = 96 << 20;

/// The bytes of a series of messages, each starting on an aligned address.
#[derive(Default, PartialEq)]
pub struct Frames {
    blocks: Vec<u128>,
    spans: Vec<Range<usize>>,
}

impl Frames {
    pub fn push(&mut self, frame: &[u8]) {
        let start = self.blocks.len() * ALIGNMENT;
        let span = start..start + frame.len();
        self.blocks.resize(span.end.div_ceil(ALIGNMENT), 0);
        bytemuck::cast_slice_mut(&mut self.blocks)[span.clone()].copy_from_slice(frame);
        self.spans.push(span);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.blocks.clone_from(&other.blocks);
        self.spans.clone_from(&other.spans);
    }

    pub fn compacted(mut self) -> Self {
        self.blocks.shrink_to_fit();
        self
    }

    /// Without the padding between frames.
    pub fn total_bytes(&self) -> usize {
        self.spans.iter().map(Range::len).sum()
    }

    pub fn count(&self) -> usize {
        self.spans.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let bytes: &[u8] = bytemuck::cast_slice(&self.blocks);
        self.spans.iter().map(|span| &bytes[span.clone()])
    }

    #[inline]
    pub fn get_mut(&mut self, index: usize) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.blocks)[self.spans[index].clone()]
    }
}

/// Where every entry writes: to the end of `growing`, or over the start of `fixed`.
pub struct Output {
    pub growing: Vec<u8>,
    pub fixed: Vec<u8>,
}

/// The buffers that all tasks share, so that none has a better place in memory.
pub struct Workbench {
    /// A task's own copy of its input, which it may overwrite.
    pub input: Frames,
    pub output: Output,
}

impl Default for Workbench {
    fn default() -> Self {
        let output = Output {
            growing: Vec::with_capacity(OUTPUT_CAPACITY_BYTES),
            fixed: vec![0; OUTPUT_CAPACITY_BYTES],
        };
        Self { input: Frames::default(), output }
    }
}
