//! The types, and what "read" and "update" do to them.

use crate::datasets::derives::{borrowing, owning, record};
use crate::datasets::owned;
use crate::harness::{InPlace, Twin, sum};
use macro_rules_attribute::apply;
#[cfg(feature = "wiring")]
use wiring::prelude::{Unwiring, Wiring};

#[apply(owning!)]
#[cfg_attr(feature = "bincode", derive(bincode::Encode))]
#[cfg_attr(feature = "minicbor", cbor(flat))]
#[cfg_attr(feature = "speedy", speedy(tag_type = u8))]
#[cfg_attr(feature = "nibblecode", nibblecode(archived = NibbleValue))]
#[cfg_attr(feature = "wiring", tag(u8))]
pub enum Value {
    #[cfg_attr(feature = "minicbor", n(0))]
    Flag(#[cfg_attr(feature = "minicbor", n(0))] bool),
    #[cfg_attr(feature = "minicbor", n(1))]
    Byte(#[cfg_attr(feature = "minicbor", n(0))] u8),
    #[cfg_attr(feature = "minicbor", n(2))]
    Number(#[cfg_attr(feature = "minicbor", n(0))] i64),
    #[cfg_attr(feature = "minicbor", n(3))]
    Text(#[cfg_attr(feature = "minicbor", n(0))] String),
}

/// A half-open range, with the fields of `Range<usize>`, which few derive macros accept.
#[apply(record!)]
#[derive(Copy)]
#[repr(C)]
#[cfg_attr(feature = "nibblecode", nibblecode(archived = NibbleSpan))]
pub struct Span {
    #[cfg_attr(feature = "minicbor", n(0))]
    #[cfg_attr(feature = "wiring", fixed)]
    pub start: u64,
    #[cfg_attr(feature = "minicbor", n(1))]
    pub end: u64,
}

#[apply(owning!)]
#[cfg_attr(feature = "bincode", derive(bincode::Encode))]
#[cfg_attr(feature = "nibblecode", nibblecode(archived = NibbleRecord))]
pub struct Record {
    #[cfg_attr(feature = "minicbor", n(0))]
    pub content: Value,
    #[cfg_attr(feature = "minicbor", n(1))]
    pub enabled: Option<bool>,
    #[cfg_attr(feature = "minicbor", n(2))]
    pub keywords: Vec<String>,
    #[cfg_attr(feature = "minicbor", n(3))]
    pub extent: Span,
}

#[apply(owning!)]
#[cfg_attr(feature = "bincode", derive(bincode::Encode))]
#[cfg_attr(feature = "nibblecode", nibblecode(archived = NibbleRecords))]
pub struct Records {
    #[cfg_attr(feature = "minicbor", n(0))]
    pub records: Vec<Record>,
}

#[apply(borrowing!)]
#[serde(rename = "Value")]
#[cfg_attr(feature = "minicbor", cbor(flat))]
#[cfg_attr(feature = "speedy", speedy(tag_type = u8))]
pub enum ValueRef<'a> {
    #[cfg_attr(feature = "minicbor", n(0))]
    Flag(#[cfg_attr(feature = "minicbor", n(0))] bool),
    #[cfg_attr(feature = "minicbor", n(1))]
    Byte(#[cfg_attr(feature = "minicbor", n(0))] u8),
    #[cfg_attr(feature = "minicbor", n(2))]
    Number(#[cfg_attr(feature = "minicbor", n(0))] i64),
    #[cfg_attr(feature = "minicbor", n(3))]
    Text(#[cfg_attr(feature = "minicbor", b(0))] &'a str),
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
    #[cfg_attr(feature = "minicbor", b(0))]
    pub content: ValueRef<'a>,
    #[cfg_attr(feature = "minicbor", n(1))]
    pub enabled: Option<bool>,
    #[serde(borrow)]
    #[cfg_attr(feature = "minicbor", b(2))]
    pub keywords: Vec<&'a str>,
    #[cfg_attr(feature = "minicbor", n(3))]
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
    #[cfg_attr(feature = "minicbor", b(0))]
    pub records: Vec<RecordRef<'a>>,
}

impl From<&RecordsRef<'_>> for Records {
    fn from(twin: &RecordsRef<'_>) -> Self {
        Self { records: twin.records.iter().map(Into::into).collect() }
    }
}

impl Twin<Record> for RecordRef<'static> {
    type Borrowed<'a> = RecordRef<'a>;

    fn to_native(twin: RecordRef<'_>) -> Record {
        (&twin).into()
    }
}

impl Twin<Records> for RecordsRef<'static> {
    type Borrowed<'a> = RecordsRef<'a>;

    fn to_native(twin: RecordsRef<'_>) -> Records {
        (&twin).into()
    }
}

/// What "read" loads from a record: its range.
#[inline]
pub fn checksum(start: u64, end: u64) -> u64 {
    start.wrapping_add(end.rotate_left(32))
}

impl InPlace for Record {
    fn checksum(&self) -> u64 {
        checksum(self.extent.start, self.extent.end)
    }

    fn update(&mut self) {
        self.extent.start = 0;
    }
}

impl InPlace for Records {
    fn checksum(&self) -> u64 {
        sum(self.records.iter().map(Record::checksum))
    }

    fn update(&mut self) {
        self.records.iter_mut().for_each(Record::update);
    }
}
