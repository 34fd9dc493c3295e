//! Web-server access lines.

use super::derives::{borrowed, record};
use super::{Payload, sum};
use macro_rules_attribute::apply;
#[cfg(feature = "nightly")]
use wiring::prelude::{Unwiring, Wiring};

#[apply(record!)]
#[derive(Copy)]
#[repr(C)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleAddress))]
pub struct Address {
    #[n(0)]
    #[bilrost(encoding(varint))]
    #[cfg_attr(feature = "nightly", fixed)]
    pub o1: u8,
    #[n(1)]
    #[bilrost(encoding(varint))]
    pub o2: u8,
    #[n(2)]
    #[bilrost(encoding(varint))]
    pub o3: u8,
    #[n(3)]
    #[bilrost(encoding(varint))]
    pub o4: u8,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleLog))]
pub struct Log {
    #[n(0)]
    pub client: Address,
    #[n(1)]
    pub ident: String,
    #[n(2)]
    pub user: String,
    #[n(3)]
    pub timestamp: String,
    #[n(4)]
    pub request: String,
    #[n(5)]
    pub status: u16,
    #[n(6)]
    pub len: u64,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleLogs))]
pub struct Logs {
    #[n(0)]
    #[bilrost(encoding(packed))]
    pub logs: Vec<Log>,
}

#[apply(borrowed!)]
#[serde(rename = "Log")]
pub struct LogRef<'a> {
    #[n(0)]
    pub client: Address,
    #[b(1)]
    pub ident: &'a str,
    #[b(2)]
    pub user: &'a str,
    #[b(3)]
    pub timestamp: &'a str,
    #[b(4)]
    pub request: &'a str,
    #[n(5)]
    pub status: u16,
    #[n(6)]
    pub len: u64,
}

impl From<&LogRef<'_>> for Log {
    fn from(twin: &LogRef<'_>) -> Self {
        Self {
            client: twin.client,
            ident: twin.ident.to_owned(),
            user: twin.user.to_owned(),
            timestamp: twin.timestamp.to_owned(),
            request: twin.request.to_owned(),
            status: twin.status,
            len: twin.len,
        }
    }
}

#[apply(borrowed!)]
#[serde(rename = "Logs")]
pub struct LogsRef<'a> {
    #[serde(borrow)]
    #[b(0)]
    #[bilrost(encoding(packed))]
    pub logs: Vec<LogRef<'a>>,
}

impl From<&LogsRef<'_>> for Logs {
    fn from(twin: &LogsRef<'_>) -> Self {
        Self { logs: twin.logs.iter().map(Into::into).collect() }
    }
}

/// What "read" loads from a line.
#[inline]
pub fn checksum(client: [u8; 4], status: u16, len: u64) -> u64 {
    sum([u32::from_le_bytes(client).into(), status.into(), len])
}

pub const UPDATED_STATUS: u16 = 200;

impl Payload for Log {
    const DATASET: &str = "log";
    const HAS_STRINGS: bool = true;
    type Borrowed<'a> = LogRef<'a>;

    fn from_borrowed(borrowed: &LogRef<'_>) -> Self {
        borrowed.into()
    }

    fn checksum(&self) -> u64 {
        let Address { o1, o2, o3, o4 } = self.client;
        checksum([o1, o2, o3, o4], self.status, self.len)
    }

    fn update(&mut self) {
        self.client = Address { o1: 0, o2: 0, o3: 0, o4: 0 };
        self.status = UPDATED_STATUS;
        self.len = 0;
    }
}

impl Payload for Logs {
    const DATASET: &str = "log";
    const HAS_STRINGS: bool = true;
    type Borrowed<'a> = LogsRef<'a>;

    fn from_borrowed(borrowed: &LogsRef<'_>) -> Self {
        borrowed.into()
    }

    fn checksum(&self) -> u64 {
        sum(self.logs.iter().map(Log::checksum))
    }

    fn update(&mut self) {
        self.logs.iter_mut().for_each(Log::update);
    }
}
