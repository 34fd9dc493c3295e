//! Tiny records, in which the fixed cost of a message shows most.

use super::derives::{borrowing, owning, record};
use super::{Payload, owned, sum};
use macro_rules_attribute::apply;
#[cfg(feature = "nightly")]
use wiring::prelude::{Unwiring, Wiring};

#[apply(owning!)]
#[derive(bincode::Encode)]
#[cbor(flat)]
#[speedy(tag_type = u8)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleValue))]
#[cfg_attr(feature = "nightly", tag(u8))]
pub enum Value {
    #[n(0)]
    Flag(#[n(0)] bool),
    #[n(1)]
    Byte(#[n(0)] u8),
    #[n(2)]
    Number(#[n(0)] i64),
    #[n(3)]
    Text(#[n(0)] String),
}

/// A half-open range, with the fields of `Range<usize>`, which few derive macros accept.
#[apply(record!)]
#[derive(Copy)]
#[repr(C)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleSpan))]
pub struct Span {
    #[n(0)]
    #[cfg_attr(feature = "nightly", fixed)]
    pub start: u64,
    #[n(1)]
    pub end: u64,
}

#[apply(owning!)]
#[derive(bincode::Encode)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleRecord))]
pub struct Record {
    #[n(0)]
    pub content: Value,
    #[n(1)]
    pub enabled: Option<bool>,
    #[n(2)]
    pub keywords: Vec<String>,
    #[n(3)]
    pub extent: Span,
}

#[apply(owning!)]
#[derive(bincode::Encode)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleRecords))]
pub struct Records {
    #[n(0)]
    pub records: Vec<Record>,
}

#[apply(borrowing!)]
#[serde(rename = "Value")]
#[cbor(flat)]
#[speedy(tag_type = u8)]
pub enum ValueRef<'a> {
    #[n(0)]
    Flag(#[n(0)] bool),
    #[n(1)]
    Byte(#[n(0)] u8),
    #[n(2)]
    Number(#[n(0)] i64),
    #[n(3)]
    Text(#[b(0)] &'a str),
}

impl From<&ValueRef<'_>> for Value {
    fn from(twin: &ValueRef<'_>) -> Self {
        match *twin {
            ValueRef::Flag(flag) => Self::Flag(flag),
            ValueRef::Byte(byte) => Self::Byte(byte),
            ValueRef::Number(number) => Self::Number(number),
            ValueRef::Text(text) => Self::Text(text.to_owned()),
        }
    }
}

#[apply(borrowing!)]
#[serde(rename = "Record")]
pub struct RecordRef<'a> {
    #[serde(borrow)]
    #[b(0)]
    pub content: ValueRef<'a>,
    #[n(1)]
    pub enabled: Option<bool>,
    #[serde(borrow)]
    #[b(2)]
    pub keywords: Vec<&'a str>,
    #[n(3)]
    pub extent: Span,
}

impl From<&RecordRef<'_>> for Record {
    fn from(twin: &RecordRef<'_>) -> Self {
        Self {
            content: (&twin.content).into(),
            enabled: twin.enabled,
            keywords: owned(&twin.keywords),
            extent: twin.extent,
        }
    }
}

#[apply(borrowing!)]
#[serde(rename = "Records")]
pub struct RecordsRef<'a> {
    #[serde(borrow)]
    #[b(0)]
    pub records: Vec<RecordRef<'a>>,
}

impl From<&RecordsRef<'_>> for Records {
    fn from(twin: &RecordsRef<'_>) -> Self {
        Self { records: twin.records.iter().map(Into::into).collect() }
    }
}

/// What "read" loads from a record: its range.
#[inline]
pub fn checksum(start: u64, end: u64) -> u64 {
    start.wrapping_add(end.rotate_left(32))
}

impl Payload for Record {
    const DATASET: &str = "stored_data";
    const HAS_STRINGS: bool = true;
    type Borrowed<'a> = RecordRef<'a>;

    fn from_borrowed(borrowed: &RecordRef<'_>) -> Self {
        borrowed.into()
    }

    fn checksum(&self) -> u64 {
        checksum(self.extent.start, self.extent.end)
    }

    fn update(&mut self) {
        self.extent.start = 0;
    }
}

impl Payload for Records {
    const DATASET: &str = "stored_data";
    const HAS_STRINGS: bool = true;
    type Borrowed<'a> = RecordsRef<'a>;

    fn from_borrowed(borrowed: &RecordsRef<'_>) -> Self {
        borrowed.into()
    }

    fn checksum(&self) -> u64 {
        sum(self.records.iter().map(Record::checksum))
    }

    fn update(&mut self) {
        self.records.iter_mut().for_each(Record::update);
    }
}
