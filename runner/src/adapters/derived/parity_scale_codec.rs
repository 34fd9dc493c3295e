use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use parity_scale_codec::{Decode, Encode};

pub fn paths<T: Payload + Encode + Decode>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| {
        value.encode_to(out);
        Ok(())
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(T::decode(&mut &*bytes)?));
    paths.lacks("borrow", "It decodes only to types that own their strings.");
}
