use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(pot::to_writer(value, out)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(pot::from_slice(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(pot::from_slice(bytes)?));
}
