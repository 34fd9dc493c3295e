use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    // The serde API cannot write to a given buffer, so each message replaces the one before.
    paths.serialize_in(Variant::PLAIN, Vec::new(), |value, latest| {
        *latest = bitcode::serialize(value)?;
        Ok(latest)
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(bitcode::deserialize(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(bitcode::deserialize(bytes)?));
}
