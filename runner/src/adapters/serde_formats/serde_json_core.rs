use crate::adapters::second_opinion;
use crate::harness::{Entry, Paths, Payload, Twin, Variant};
use serde_json_core::{from_slice_escaped, to_slice};

pub const ENTRY: Entry = Entry::new("serde-json-core").notes(&[
    "It decodes with from_slice_escaped. Its from_slice leaves the escapes in a string, with no error.",
    "It can borrow only strings that have no escapes.",
]);

/// Where a string is unescaped. None is longer than the message that holds it.
fn room_for<'a>(message: &[u8], scratch: &'a mut Vec<u8>) -> &'a mut [u8] {
    if scratch.len() < message.len() {
        scratch.resize(message.len(), 0);
    }
    scratch
}

pub fn paths<T: Payload, B: Twin<T>>(paths: &mut Paths<T>) {
    paths.serialize_to_slice(Variant::PLAIN, |value, out| Ok(to_slice(value, out)?));
    let mut scratch = Vec::new();
    paths.deserialize(Variant::PLAIN, move |bytes| {
        Ok(from_slice_escaped(bytes, room_for(bytes, &mut scratch))?.0)
    });
    let mut scratch = Vec::new();
    paths.borrow::<B>(Variant::PLAIN, move |bytes| {
        Ok(from_slice_escaped(bytes, room_for(bytes, &mut scratch))?.0)
    });
    paths.second_opinion(second_opinion::json_by_serde_json);
}
