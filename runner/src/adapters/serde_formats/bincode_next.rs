use crate::harness::{Entry, Paths, Payload, Twin, Variant};
use bincode_next::config::standard;
use bincode_next::serde::{borrow_decode_from_slice, decode_from_slice, encode_into_slice};

pub const ENTRY: Entry = Entry::new("bincode-next-serde").package("bincode-next").notes(&[
    "This is bincode-next, a fork of bincode 2, through serde and in its standard() configuration. \
     Its own derive macros are not measured.",
]);

pub fn paths<T: Payload, B: Twin<T>>(paths: &mut Paths<T>) {
    paths.serialize_to_slice(Variant::PLAIN, |value, out| {
        Ok(encode_into_slice(value, out, standard())?)
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(decode_from_slice(bytes, standard())?.0));
    paths.borrow::<B>(Variant::PLAIN, |bytes| Ok(borrow_decode_from_slice(bytes, standard())?.0));
}
