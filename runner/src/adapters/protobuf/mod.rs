//! Protocol Buffers, from the schemas in `schemas/protobuf`.

mod buffa;
mod convert;
mod generated;
mod prost;
mod rust_protobuf;

use crate::entry;
use crate::harness::Entry;

pub fn entries() -> Vec<Entry> {
    vec![
        entry!("buffa", buffa::paths)
            .note("Its code is generated to skip unknown fields, as prost does, not to keep them.")
            .note(
                "Where the data has strings, populate + encode fills a view, which borrows them.",
            ),
        entry!("prost", prost::paths),
        entry!("protobuf", rust_protobuf::paths),
    ]
}
