//! Zero-copy formats with a schema file: FlatBuffers and Cap'n Proto.

mod capnp;
mod flatbuffers;
mod generated;

use crate::entry;
use crate::harness::Entry;

const CAPNP_LAYOUT: &str =
    "Its schema puts nested records behind pointers; inlining them as groups would save bytes.";

pub fn entries() -> Vec<Entry> {
    vec![
        entry!("capnp", capnp::paths).note(CAPNP_LAYOUT).note(
            "It validates only what is visited, so access and read do not check the whole message.",
        ),
        entry!("capnp", capnp::packed_paths)
            .wire("packed")
            .note(CAPNP_LAYOUT)
            .note("In the packed form, deserialize and read include the time to unpack the whole message."),
        entry!("flatbuffers", flatbuffers::paths),
    ]
}

/// Repeats an `impl … for (Owned, Twin)` for each of the two, which differ only in their strings.
macro_rules! owned_and_twin {
    (impl<$a:lifetime> $conversion:ident<$source:ty> for ($($target:ty),+) $body:tt) => {
        $(
            #[allow(clippy::useless_conversion, reason = "a twin keeps the `&str` as it is")]
            impl<$a> $conversion<$source> for $target $body
        )+
    };
}
use owned_and_twin;

/// Like collecting into a `Result<Vec<_>, _>`, which would forget the length and regrow.
#[inline]
fn try_collect<T, E>(items: impl ExactSizeIterator<Item = Result<T, E>>) -> Result<Vec<T>, E> {
    let mut collected = Vec::with_capacity(items.len());
    for item in items {
        collected.push(item?);
    }
    Ok(collected)
}
