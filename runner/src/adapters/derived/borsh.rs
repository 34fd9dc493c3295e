use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use borsh::{BorshDeserialize, BorshSerialize};

pub fn paths<T: Payload + BorshSerialize + BorshDeserialize>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(borsh::to_writer(out, value)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(borsh::from_slice(bytes)?));
    paths.lacks("borrow", "It decodes from a reader, so every string is copied.");
}
