use crate::adapters::second_opinion;
use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

/// Structs as arrays, which is the crate's default.
pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(rmp_serde::encode::write(out, value)?));
    receiving(paths);
}

/// Structs as maps with field names.
pub fn named_paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(rmp_serde::encode::write_named(out, value)?));
    receiving(paths);
}

fn receiving<T: Payload>(paths: &mut Paths<T>) {
    paths.deserialize(Variant::PLAIN, |bytes| Ok(rmp_serde::from_slice(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(rmp_serde::from_slice(bytes)?));
    paths.second_opinion(second_opinion::message_pack_by_zerompk);
}
