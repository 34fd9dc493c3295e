use crate::adapters::second_opinion;
use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use zerompk::{FromMessagePack, ToMessagePack};

pub fn paths<T>(paths: &mut Paths<T>)
where
    T: Payload + ToMessagePack + for<'a> FromMessagePack<'a>,
    for<'a> T::Borrowed<'a>: FromMessagePack<'a>,
{
    paths.serialize_to_slice(Variant::PLAIN, |value, out| Ok(zerompk::to_msgpack(value, out)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(zerompk::from_msgpack(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(zerompk::from_msgpack(bytes)?));
    paths.second_opinion(second_opinion::message_pack);
}
