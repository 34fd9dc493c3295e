use crate::adapters::second_opinion;
use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use minicbor::{Decode, Encode};

pub fn paths<T>(paths: &mut Paths<T>)
where
    T: Payload + Encode<()> + for<'a> Decode<'a, ()>,
    for<'a> T::Borrowed<'a>: Decode<'a, ()>,
{
    paths.serialize(Variant::PLAIN, |value, out| Ok(minicbor::encode(value, out)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(minicbor::decode(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(minicbor::decode(bytes)?));
    paths.second_opinion(second_opinion::cbor);
}
