use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths
        .serialize_to_slice(Variant::PLAIN, |value, out| Ok(postcard::to_slice(value, out)?.len()));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(postcard::from_bytes(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(postcard::from_bytes(bytes)?));
}
