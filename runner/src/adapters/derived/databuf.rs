use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use anyhow::Error;
use databuf::config::DEFAULT;
use databuf::{Decode, DecodeOwned, Encode};

pub fn paths<T>(paths: &mut Paths<T>)
where
    T: Payload + Encode + DecodeOwned,
    for<'a> T::Borrowed<'a>: Decode<'a>,
{
    paths.serialize(Variant::PLAIN, |value, out| Ok(value.encode::<DEFAULT>(out)?));
    paths.deserialize(Variant::PLAIN, |bytes| {
        T::from_bytes::<DEFAULT>(bytes).map_err(Error::from_boxed)
    });
    paths.borrow(Variant::PLAIN, |bytes| {
        Decode::from_bytes::<DEFAULT>(bytes).map_err(Error::from_boxed)
    });
}
