//! Zero-copy formats with a schema file: FlatBuffers and Cap'n Proto.

use crate::harness::Entry;

pub fn entries() -> Vec<Entry> {
    vec![]
}
