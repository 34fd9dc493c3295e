pub mod stored;

use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use anyhow::Context;
use bilrost::buf::ReverseBuffer;
use bilrost::{BorrowedMessage, OwnedMessage};

/// Room for the largest message, which keeps the reversed buffer in one piece.
const CAPACITY_BYTES: usize = 16 << 20;

pub fn paths<T>(paths: &mut Paths<T>)
where
    T: Payload + OwnedMessage,
    for<'a> T::Borrowed<'a>: BorrowedMessage<'a>,
{
    paths.serialize(Variant::named("encode"), |value, out| Ok(value.encode(out)?));
    let buffer = ReverseBuffer::with_capacity(CAPACITY_BYTES);
    paths.serialize_in(Variant::named("prepend"), buffer, |value, buffer| {
        buffer.clear();
        value.prepend(buffer);
        buffer.contiguous().context("the message outgrew its buffer")
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(T::decode(&*bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(BorrowedMessage::decode_borrowed(bytes)?));
}
