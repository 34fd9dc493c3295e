use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(nachricht_serde::to_writer(out, value)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(nachricht_serde::from_bytes(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(nachricht_serde::from_bytes(bytes)?));
}
