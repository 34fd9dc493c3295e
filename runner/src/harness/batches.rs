//! The sizes of batch that are measured, and which messages fill them.

use super::subsets::{MIDDLE_SIZES, largest_middle_size};
use std::str::FromStr;

const MOST_MIDDLE_MESSAGES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BatchSize {
    One,
    Middle(usize),
    All,
}

impl FromStr for BatchSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (text, text.parse()) {
            ("1", _) => Ok(Self::One),
            ("all", _) => Ok(Self::All),
            (_, Ok(size)) if MIDDLE_SIZES.contains(&size) => Ok(Self::Middle(size)),
            _ => Err(format!(
                "choose from 1, {}, all",
                MIDDLE_SIZES.map(|size| size.to_string()).join(", ")
            )),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Batches {
    pub(super) one: bool,
    pub(super) middle: Vec<usize>,
    pub(super) all: bool,
    /// Each size above 1 is measured apart too, and not only as one value.
    pub(super) apart: bool,
}

impl Batches {
    /// No sizes means every size. Apart brings batches of 1, whose bytes and times it is made of.
    pub fn new(sizes: &[BatchSize], apart: bool) -> Self {
        let has = |size| sizes.is_empty() || sizes.contains(&size);
        Self {
            one: apart || has(BatchSize::One),
            middle: MIDDLE_SIZES.into_iter().filter(|&size| has(BatchSize::Middle(size))).collect(),
            all: has(BatchSize::All),
            apart,
        }
    }

    pub fn every() -> Self {
        Self::new(&[], true)
    }
}

/// How many of a data set's first messages the middle sizes share: whole batches of each that fits.
pub(super) fn middle_messages(messages: usize) -> usize {
    largest_middle_size(messages).map_or(0, |size| messages.min(MOST_MIDDLE_MESSAGES) / size * size)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_middle_sizes_share_whole_batches_of_the_first_messages() {
        let counts = [3, 50, 255, 500, 1000, 1707].map(super::middle_messages);
        assert_eq!(counts, [0, 48, 192, 256, 768, 1024]);
    }
}
