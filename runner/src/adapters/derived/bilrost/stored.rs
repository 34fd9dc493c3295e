//! bilrost takes an enum with payloads only inside an `Option`, so these records get its own types.

use crate::datasets::Payload;
use crate::datasets::stored::{Record, Records, Span, Value};
use crate::harness::{Paths, Variant};
use anyhow::{Context, Result};
use bilrost::{BorrowedMessage, Message, Oneof, OwnedMessage};
use std::borrow::Cow;

#[derive(Oneof)]
pub enum WireValue<'a> {
    #[bilrost(1)]
    Flag(bool),
    #[bilrost(tag(2), encoding(varint))]
    Byte(u8),
    #[bilrost(3)]
    Number(i64),
    #[bilrost(4)]
    Text(Cow<'a, str>),
}

#[derive(Message)]
pub struct WireRecord<'a> {
    #[bilrost(oneof(1-4))]
    content: Option<WireValue<'a>>,
    #[bilrost(5)]
    enabled: Option<bool>,
    #[bilrost(encoding(packed))]
    keywords: Vec<Cow<'a, str>>,
    extent: Span,
}

#[derive(Message)]
pub struct WireRecords<'a> {
    #[bilrost(encoding(packed))]
    records: Vec<WireRecord<'a>>,
}

/// A root type, and its stand-in.
pub trait Mirrored: Payload {
    type Wire<'a>: OwnedMessage + BorrowedMessage<'a>;

    /// `text` either copies each string or points to it.
    fn to_wire<'a, 'w>(&'a self, text: impl Fn(&'a str) -> Cow<'w, str> + Copy) -> Self::Wire<'w>;
    fn from_wire(wire: Self::Wire<'_>) -> Result<Self>;
}

impl Mirrored for Record {
    type Wire<'a> = WireRecord<'a>;

    fn to_wire<'a, 'w>(&'a self, text: impl Fn(&'a str) -> Cow<'w, str> + Copy) -> WireRecord<'w> {
        WireRecord {
            content: Some(match &self.content {
                Value::Flag(flag) => WireValue::Flag(*flag),
                Value::Byte(byte) => WireValue::Byte(*byte),
                Value::Number(number) => WireValue::Number(*number),
                Value::Text(content) => WireValue::Text(text(content)),
            }),
            enabled: self.enabled,
            keywords: self.keywords.iter().map(|keyword| text(keyword)).collect(),
            extent: self.extent,
        }
    }

    fn from_wire(wire: WireRecord<'_>) -> Result<Self> {
        Ok(Self {
            content: match wire.content.context("a record has no content")? {
                WireValue::Flag(flag) => Value::Flag(flag),
                WireValue::Byte(byte) => Value::Byte(byte),
                WireValue::Number(number) => Value::Number(number),
                WireValue::Text(text) => Value::Text(text.into_owned()),
            },
            enabled: wire.enabled,
            keywords: wire.keywords.into_iter().map(Cow::into_owned).collect(),
            extent: wire.extent,
        })
    }
}

impl Mirrored for Records {
    type Wire<'a> = WireRecords<'a>;

    fn to_wire<'a, 'w>(&'a self, text: impl Fn(&'a str) -> Cow<'w, str> + Copy) -> WireRecords<'w> {
        WireRecords { records: self.records.iter().map(|record| record.to_wire(text)).collect() }
    }

    fn from_wire(wire: WireRecords<'_>) -> Result<Self> {
        Ok(Self {
            records: wire.records.into_iter().map(Record::from_wire).collect::<Result<_>>()?,
        })
    }
}

pub fn paths<T: Mirrored>(paths: &mut Paths<T>) {
    paths.serialize_generated(
        |value| value.to_wire(|text| Cow::<'static, _>::Owned(text.to_owned())),
        |wire, out| Ok(wire.encode(out)?),
    );
    paths.serialize(Variant::POPULATE_AND_ENCODE, |value, out| {
        Ok(value.to_wire(Cow::Borrowed).encode(out)?)
    });
    paths.deserialize_generated(|bytes| Ok(T::Wire::<'static>::decode(&*bytes)?), T::from_wire);
    paths.deserialize(Variant::DECODE_AND_CONVERT, |bytes| T::from_wire(T::Wire::decode(&*bytes)?));
    paths.borrow_view(Variant::PLAIN, |bytes, sink| {
        sink.accept(T::Wire::decode_borrowed(bytes)?, T::from_wire)
    });
}
