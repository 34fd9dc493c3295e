//! The buffers that adapters read from and write to.

use std::ops::Range;

/// Zero-copy formats need their input aligned, so every entry's is.
const ALIGNMENT: usize = size_of::<u128>();
/// Room for the largest output, so that no entry pays for growing it.
const OUTPUT_CAPACITY_BYTES: usize = 96 << 20;

/// The bytes of a series of messages, each starting on an aligned address.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Frames {
    blocks: Vec<u128>,
    spans: Vec<Range<usize>>,
}

impl Frames {
    pub fn push(&mut self, frame: &[u8]) {
        let start = self.blocks.len() * ALIGNMENT;
        self.blocks.resize((start + frame.len()).div_ceil(ALIGNMENT), 0);
        self.spans.push(start..start + frame.len());
        self.get_mut(self.count() - 1).copy_from_slice(frame);
    }

    pub fn clear(&mut self) {
        self.blocks.clear();
        self.spans.clear();
    }

    /// Becomes a copy of some of `other`'s frames, of which there must be at least one.
    pub fn copy_from(&mut self, other: &Self, frames: Range<usize>) {
        let spans = &other.spans[frames];
        let (start, end) = (spans[0].start, spans[spans.len() - 1].end);
        other.blocks[start / ALIGNMENT..end.div_ceil(ALIGNMENT)].clone_into(&mut self.blocks);
        self.spans.clear();
        self.spans.extend(spans.iter().map(|span| span.start - start..span.end - start));
    }

    pub fn selected(&self, runs: &[Range<usize>]) -> Self {
        let bytes: &[u8] = bytemuck::cast_slice(&self.blocks);
        let mut chosen = Self::default();
        for span in runs.iter().flat_map(|run| &self.spans[run.clone()]) {
            chosen.push(&bytes[span.clone()]);
        }
        chosen.compacted()
    }

    pub fn compacted(mut self) -> Self {
        self.blocks.shrink_to_fit();
        self
    }

    pub fn count(&self) -> usize {
        self.spans.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let bytes: &[u8] = bytemuck::cast_slice(&self.blocks);
        self.spans.iter().map(|span| &bytes[span.clone()])
    }

    pub fn get(&self, index: usize) -> &[u8] {
        &bytemuck::cast_slice(&self.blocks)[self.spans[index].clone()]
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
    /// What a codec wrote last, end to end.
    pub compressed: Vec<u8>,
    pub compressed_spans: Vec<Range<usize>>,
}

impl Default for Workbench {
    fn default() -> Self {
        let output = Output {
            growing: Vec::with_capacity(OUTPUT_CAPACITY_BYTES),
            fixed: vec![0; OUTPUT_CAPACITY_BYTES],
        };
        let compressed = vec![0; OUTPUT_CAPACITY_BYTES];
        Self { input: Frames::default(), output, compressed, compressed_spans: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::Frames;

    #[test]
    fn a_part_is_copied_without_the_padding() {
        let (mut words, mut part) = (Frames::default(), Frames::default());
        for word in ["a", "bc", "more than sixteen bytes", "", "d", "ef"] {
            words.push(word.as_bytes());
        }
        part.copy_from(&words, 2..5);
        assert!(part.iter().eq(["more than sixteen bytes", "", "d"].map(str::as_bytes)));
    }
}
