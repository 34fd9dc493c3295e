use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use bincode::config::standard;
use bincode::{BorrowDecode, Decode, Encode};

pub fn paths<T>(paths: &mut Paths<T>)
where
    T: Payload + Encode + Decode<()>,
    for<'a> T::Borrowed<'a>: BorrowDecode<'a, ()>,
{
    paths.serialize_to_slice(Variant::PLAIN, |value, out| {
        Ok(bincode::encode_into_slice(value, out, standard())?)
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(bincode::decode_from_slice(bytes, standard())?.0));
    paths.borrow(Variant::PLAIN, |bytes| {
        Ok(bincode::borrow_decode_from_slice(bytes, standard())?.0)
    });
}
