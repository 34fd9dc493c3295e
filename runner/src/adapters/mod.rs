//! How each crate is called, in four families. Each family lists its own entries.

mod derived;
mod protobuf;
mod schema;
mod second_opinion;
mod serde_formats;

use crate::harness::Entry;

/// Every entry, by name, with its ordinary wire form first.
pub fn registry() -> Vec<Entry> {
    let families =
        [serde_formats::entries(), derived::entries(), protobuf::entries(), schema::entries()];
    let mut entries: Vec<Entry> = families.into_iter().flatten().collect();
    entries.sort_by_key(|entry| (entry.name, entry.wire));
    entries
}
