use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize_to_slice(Variant::PLAIN, |value, out| {
        Ok(serde_brief::to_slice(value, out)?.len())
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(serde_brief::from_slice(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(serde_brief::from_slice(bytes)?));
}
