use crate::adapters::second_opinion;
use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use msgpacker::{EncoderSlice, Error, Packable, Unpackable};

pub fn paths<T: Payload + Packable + Unpackable<Error = Error>>(paths: &mut Paths<T>) {
    paths.serialize_to_slice(Variant::PLAIN, |value, out| {
        Ok(value.pack(&mut EncoderSlice::new(out)))
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(T::unpack(bytes)?));
    paths.second_opinion(second_opinion::message_pack);
}
