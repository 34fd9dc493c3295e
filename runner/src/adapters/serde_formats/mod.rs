//! Formats that work through serde.

mod postcard;

use crate::entry;
use crate::harness::Entry;

pub fn entries() -> Vec<Entry> {
    vec![entry!("postcard", postcard::paths)]
}
