use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(bincode1::serialize_into(out, value)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(bincode1::deserialize(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(bincode1::deserialize(bytes)?));
}
