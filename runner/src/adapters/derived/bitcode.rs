use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use bitcode::{Buffer, Decode, DecodeOwned, Encode};

pub fn paths<T>(paths: &mut Paths<T>)
where
    T: Payload + Encode + DecodeOwned,
    for<'a> T::Borrowed<'a>: Decode<'a>,
{
    paths.serialize_in(Variant::PLAIN, Buffer::new(), |value, buffer| Ok(buffer.encode(value)));
    let mut buffer = Buffer::new();
    paths.deserialize(Variant::PLAIN, move |bytes| Ok(buffer.decode(bytes)?));
    let mut buffer = Buffer::new();
    paths.borrow(Variant::PLAIN, move |bytes| Ok(buffer.decode(bytes)?));
}
