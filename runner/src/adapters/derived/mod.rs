//! Crates with derive macros of their own.

use crate::harness::Entry;

pub fn entries() -> Vec<Entry> {
    vec![]
}
