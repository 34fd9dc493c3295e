use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(serde_yaml::to_writer(out, value)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(serde_yaml::from_slice(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(serde_yaml::from_slice(bytes)?));
}
