use crate::adapters::second_opinion;
use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(cbor4ii::serde::to_writer(out, value)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(cbor4ii::serde::from_slice(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(cbor4ii::serde::from_slice(bytes)?));
    paths.second_opinion(second_opinion::cbor_by_ciborium);
}
