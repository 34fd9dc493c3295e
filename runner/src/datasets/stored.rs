//! Tiny records, in which the fixed cost of a message shows most.

use super::derives::{borrowed, record};
use super::{Payload, owned, sum};
use macro_rules_attribute::apply;

#[apply(record!)]
pub enum Value {
    Flag(bool),
    Byte(u8),
    Number(i64),
    Text(String),
}

/// A half-open range, with the fields of `Range<usize>`, which few derive macros accept.
#[apply(record!)]
#[derive(Copy)]
pub struct Span {
    pub start: u64,
    pub end: u64,
}

#[apply(record!)]
pub struct Record {
    pub content: Value,
    pub enabled: Option<bool>,
    pub keywords: Vec<String>,
    pub extent: Span,
}

#[apply(record!)]
pub struct Records {
    pub records: Vec<Record>,
}

#[apply(borrowed!)]
#[serde(rename = "Value")]
pub enum ValueRef<'a> {
    Flag(bool),
    Byte(u8),
    Number(i64),
    Text(&'a str),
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

#[apply(borrowed!)]
#[serde(rename = "Record")]
pub struct RecordRef<'a> {
    #[serde(borrow)]
    pub content: ValueRef<'a>,
    pub enabled: Option<bool>,
    #[serde(borrow)]
    pub keywords: Vec<&'a str>,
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

#[apply(borrowed!)]
#[serde(rename = "Records")]
pub struct RecordsRef<'a> {
    #[serde(borrow)]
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
