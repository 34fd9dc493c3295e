//! The derive macros of the crates that the probes' own types serve, and their adapters. These are
//! fewer than a data set's: a crate with a way of its own to grow or to recurse has its own types.

use crate::harness::{Adapters, Decoder, Encoder, Entry, Payload};
use anyhow::Result;
use std::rc::Rc;

macro_rules! derived {
    ($($item:tt)*) => {
        $crate::probes::derives::derived_with_payloads! {
            #[cfg_attr(feature = "bincode", derive(bincode::Encode))]
            $($item)*
        }
    };
}

/// Without `bincode::Encode`, which fails on an enum's payloads inside a macro.
macro_rules! derived_with_payloads {
    ($($item:tt)*) => {
        #[derive(PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "bincode", derive(bincode::Decode))]
        #[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
        #[cfg_attr(feature = "databuf", derive(databuf::Encode, databuf::Decode))]
        #[cfg_attr(feature = "msgpacker", derive(msgpacker::MsgPacker))]
        #[cfg_attr(feature = "nanoserde", derive(nanoserde::SerBin, nanoserde::DeBin))]
        #[cfg_attr(feature = "parity-scale-codec", derive(parity_scale_codec::Encode))]
        #[cfg_attr(feature = "parity-scale-codec", derive(parity_scale_codec::Decode))]
        #[cfg_attr(feature = "rkyv", derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize))]
        #[cfg_attr(feature = "savefile", derive(savefile::prelude::Savefile))]
        #[cfg_attr(feature = "simd-json-derive", derive(simd_json_derive::Serialize))]
        #[cfg_attr(feature = "simd-json-derive", derive(simd_json_derive::Deserialize))]
        #[cfg_attr(feature = "speedy", derive(speedy::Writable, speedy::Readable))]
        #[cfg_attr(feature = "wincode", derive(wincode::SchemaWrite, wincode::SchemaRead))]
        #[cfg_attr(feature = "zerompk", derive(zerompk::ToMessagePack, zerompk::FromMessagePack))]
        $($item)*

        #[cfg(feature = "msgpacker")]
        $crate::adapters::derived::msgpacker::borrows_nothing! { $($item)* }
    };
}

/// Adds the adapters of the crates in [`derived`] for a type.
macro_rules! add_derived {
    ($to:ident, $T:ty) => {{
        use $crate::adapters::offer;
        use $crate::harness::NoTwin;
        offer!(@add $to, "bincode", derived::bincode::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add $to, "borsh", derived::borsh::{ENTRY, paths::<$T>});
        offer!(@add $to, "databuf", derived::databuf::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add $to, "msgpacker", derived::msgpacker::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add $to, "nanoserde", derived::nanoserde::{ENTRY, paths::<$T>});
        offer!(@add $to, "parity-scale-codec", derived::parity_scale_codec::{ENTRY, paths::<$T>});
        offer!(@add $to, "rkyv", derived::rkyv::{ENTRY, paths::<$T>});
        offer!(@add $to, "savefile", derived::savefile::{ENTRY, paths::<$T>});
        offer!(@add $to, "simd-json-derive", derived::simd_json_derive::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add $to, "speedy", derived::speedy::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add $to, "wincode", derived::wincode::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add $to, "zerompk", derived::zerompk::{ENTRY, paths::<$T, NoTwin>});
    }};
}

pub(super) use {add_derived, derived, derived_with_payloads};

/// The bytes of one value, as the entry writes them when it is measured.
pub fn encode<T: Payload>(adapters: &Adapters<T>, entry: &Entry, value: T) -> Result<Vec<u8>> {
    encode_within(adapters, entry, value, 4096)
}

pub fn encode_within<T: Payload>(
    adapters: &Adapters<T>,
    entry: &Entry,
    value: T,
    largest_bytes: usize,
) -> Result<Vec<u8>> {
    Ok(Encoder::new(adapters, entry, Rc::new([value]), largest_bytes)?.encode(0)?.to_vec())
}

pub fn decode<T: Payload>(adapters: &Adapters<T>, entry: &Entry, bytes: &mut [u8]) -> Result<T> {
    Decoder::new(adapters, entry)?.value(bytes)
}
