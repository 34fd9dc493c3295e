//! Protocol Buffers, from one schema.

use crate::harness::Entry;

pub fn entries() -> Vec<Entry> {
    vec![]
}
