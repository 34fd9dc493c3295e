//! Which of a user's messages are measured alone, which train the dictionary, and which fill each
//! size of batch. Traffic changes over a file, so each subset is spread over all of it.
//!
//! This uses nothing but `std`, and chooses alike on 32 and 64 bits, so that other builds can
//! include it and get the same sizes.

use std::ops::Range;

/// The sizes of batch between one and all.
pub const MIDDLE_SIZES: [usize; 4] = [4, 16, 64, 256];
/// Sixteen of the largest batches, so that none stands for much of the input.
const MOST_BATCHED: usize = 4096;
const LEAST_TRAINING: usize = 32;
/// Training takes runs, since a dictionary of each message's own neighbours would flatter it.
const LONGEST_TRAINING_RUN: usize = 8;

/// The largest batch, other than one and all, that this many messages fill.
pub fn largest_middle_size(count: usize) -> Option<usize> {
    MIDDLE_SIZES.into_iter().rfind(|&size| size <= count)
}

/// One run of `length` in each of `runs` equal parts of `0..count`. Its place in its part starts
/// in the middle and moves by the golden ratio, so that it falls in step with no repeating pattern.
pub fn spread(count: usize, runs: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    let edge = move |part: usize| (part as u64 * count as u64 / runs as u64) as usize;
    (0..runs).map(move |part| {
        let places = (edge(part + 1) - edge(part) - length + 1) as u64;
        let fraction = (part as u32).wrapping_mul(0x9e37_79b9).wrapping_add(1 << 31);
        let start = edge(part) + ((places * u64::from(fraction)) >> 32) as usize;
        start..start + length
    })
}

/// Indexes of messages, in their order.
pub struct Subsets {
    /// Measured one at a time, and as the batch of all.
    pub measured: Vec<usize>,
    /// The others: up to a quarter, as far as that costs no size of batch.
    pub training: Vec<usize>,
}

impl Subsets {
    pub fn of(count: usize) -> Self {
        let spare = (count / 4).min(count - largest_middle_size(count).unwrap_or(0));
        let length = (spare / LEAST_TRAINING).clamp(1, LONGEST_TRAINING_RUN);
        let runs = if spare < LEAST_TRAINING { 0 } else { spare / length };
        let training: Vec<_> = spread(count, runs, length).flatten().collect();
        let measured = (0..count).filter(|index| training.binary_search(index).is_err()).collect();
        Self { measured, training }
    }

    /// Unbroken runs of neighbours. No batch uses the dictionary, so they may hold its messages.
    pub fn batches(&self, size: usize) -> Vec<Range<usize>> {
        let count = self.measured.len() + self.training.len();
        let batches = self.measured.len().min(MOST_BATCHED) / size;
        // A long input may be a sample in blocks of 256, and a batch should stay within one.
        let step = if count > MOST_BATCHED { size } else { 1 };
        spread(count / step, batches, size / step)
            .map(|run| run.start * step..run.end * step)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{MIDDLE_SIZES, Subsets};

    #[test]
    fn training_never_costs_a_size_of_batch() {
        let counts = [4, 100, 200, 256, 280, 300, 2048].map(|it| Subsets::of(it).measured.len());
        assert_eq!(counts, [4, 100, 150, 256, 280, 256, 1536]);
    }

    #[test]
    fn no_message_is_used_twice_in_a_subset() {
        for count in (1..600).chain([4096, 4097, 6400, 9999]) {
            let subsets = Subsets::of(count);
            let mut all = [&subsets.measured[..], &subsets.training].concat();
            all.sort_unstable();
            assert!(all.into_iter().eq(0..count));
            for size in MIDDLE_SIZES {
                let batches = subsets.batches(size);
                assert_eq!(batches.is_empty(), size > count);
                assert!(batches.iter().all(|batch| batch.len() == size && batch.end <= count));
                assert!(batches.windows(2).all(|pair| pair[0].end <= pair[1].start));
            }
        }
    }

    #[test]
    fn neither_a_late_topic_nor_a_repeating_pattern_is_missed() {
        let subsets = Subsets::of(8000);
        let batched = MIDDLE_SIZES.map(|it| subsets.batches(it).into_iter().flatten().collect());
        for indexes in batched.iter().chain([&subsets.measured, &subsets.training]) {
            let share = |has: fn(&&usize) -> bool| {
                indexes.iter().filter(has).count() as f64 / indexes.len() as f64
            };
            assert!((share(|&&index| index >= 6000) - 0.25).abs() < 0.04);
            assert!((share(|&&index| index % 4 == 0) - 0.25).abs() < 0.04);
        }
    }
}
