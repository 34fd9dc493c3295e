//! Formats that work through serde.

mod bincode1;
mod bitcode;
mod cbor4ii;
mod ciborium;
mod dlhn;
mod flexbuffers;
mod flexon;
mod nachricht;
mod postcard;
mod pot;
mod rmp_serde;
mod ron;
mod serde_bare;
mod serde_brief;
mod serde_cbor;
mod serde_json;
mod serde_yaml;
mod simd_json;

use crate::entry;
use crate::harness::Entry;

const BORROWS_WITHOUT_ESCAPES: &str = "It can borrow only strings that have no escapes.";

pub fn entries() -> Vec<Entry> {
    vec![
        entry!("bincode1", bincode1::paths).package("bincode@1"),
        entry!("bitcode-serde", bitcode::paths).package("bitcode")
            .note("Its serde API cannot reuse buffers, so it allocates them for every message."),
        entry!("cbor4ii", cbor4ii::paths),
        entry!("ciborium", ciborium::paths),
        entry!("dlhn", dlhn::paths),
        entry!("flexbuffers", flexbuffers::paths)
            .note("It decodes a string with invalid UTF-8 as an empty one, without an error."),
        entry!("flexon", flexon::paths)
            .note("Its unvalidated variants skip only the UTF-8 check.")
            .note("Borrowing is measured with its in-place parser, which may overwrite the input."),
        entry!("nachricht-serde", nachricht::paths),
        entry!("postcard", postcard::paths),
        entry!("pot", pot::paths),
        entry!("rmp-serde", rmp_serde::paths).note("It writes structs as arrays, without field names."),
        entry!("rmp-serde-named", rmp_serde::named_paths).package("rmp-serde")
            .note("This is rmp-serde writing structs as maps, with field names."),
        entry!("ron", ron::paths).note(BORROWS_WITHOUT_ESCAPES),
        entry!("serde-brief", serde_brief::paths),
        entry!("serde_bare", serde_bare::paths),
        entry!("serde_cbor", serde_cbor::paths),
        entry!("serde_json", serde_json::paths)
            .note("It is built with float_roundtrip, without which some f64 values come back slightly changed.")
            .note(BORROWS_WITHOUT_ESCAPES),
        entry!("serde_yaml", serde_yaml::paths)
            .note("It can borrow only strings that have no escapes or line breaks."),
        entry!("simd-json", simd_json::paths).note("It unescapes strings in place, so it needs input that it may overwrite."),
    ]
}
