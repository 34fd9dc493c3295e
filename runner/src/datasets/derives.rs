//! Every crate's derives, listed once for all the types of the data sets.
//!
//! On fields, `n(..)` is minicbor's index, and `b(..)` is the same for one that borrows.
//! `#[repr(C)]` marks plain data without padding, which several crates then copy whole.
//! `fixed` and `tag` are wiring's. nibblecode's types are renamed, since rkyv has `Archived*`.
//! apache-avro's derive refuses a field that is a tuple, unless `with` names the tuple's schema.
//!
//! simd-json-derive reads the first `#[serde]` of a type or field, unless a `#[simd_json]` stands
//! in for it, and panics on most of serde's attributes. So rename fields one by one.

/// What every type that owns its data derives. bilrost is missing because its derive depends on
/// the type's shape, and `bincode::Encode` because it fails on an enum's payloads inside a macro.
macro_rules! owning {
    ($($item:tt)*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "abomonation", derive(abomonation_derive::Abomonation))]
        #[cfg_attr(feature = "apache-avro", derive(apache_avro::AvroSchema))]
        #[cfg_attr(feature = "bincode", derive(bincode::Decode))]
        #[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
        #[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
        #[cfg_attr(feature = "databuf", derive(databuf::Encode, databuf::Decode))]
        #[cfg_attr(feature = "minicbor", derive(minicbor::Encode, minicbor::Decode))]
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
        #[cfg_attr(feature = "nibblecode", derive(nibblecode::Serialize))]
        #[cfg_attr(feature = "wiring", derive(Wiring, Unwiring))]
        $($item)*

        #[cfg(feature = "msgpacker")]
        $crate::adapters::derived::msgpacker::borrows_nothing! { $($item)* }
    };
}

/// What every twin derives whose strings point into the received bytes.
macro_rules! borrowing {
    ($($item:tt)*) => {
        #[derive(serde::Deserialize)]
        #[cfg_attr(feature = "bincode", derive(bincode::BorrowDecode))]
        #[cfg_attr(feature = "bitcode", derive(bitcode::Decode))]
        #[cfg_attr(feature = "databuf", derive(databuf::Decode))]
        #[cfg_attr(feature = "minicbor", derive(minicbor::Decode))]
        #[cfg_attr(feature = "msgpacker", derive(msgpacker::MsgUnpackerBorrowed))]
        #[cfg_attr(feature = "simd-json-derive", derive(simd_json_derive::Deserialize))]
        #[cfg_attr(feature = "speedy", derive(speedy::Readable))]
        #[cfg_attr(feature = "wincode", derive(wincode::SchemaRead))]
        #[cfg_attr(feature = "zerompk", derive(zerompk::FromMessagePack))]
        // Hides the twin's `#[serde(rename)]` from simd-json-derive.
        #[cfg_attr(feature = "simd-json-derive", simd_json())]
        $($item)*
    };
}

/// An owned struct.
macro_rules! record {
    ($($item:tt)*) => {
        $crate::datasets::derives::owning! {
            #[cfg_attr(feature = "bilrost", derive(bilrost::Message))]
            #[cfg_attr(feature = "bincode", derive(bincode::Encode))]
            $($item)*
        }
    };
}

/// An enum without payloads.
macro_rules! choice {
    ($($item:tt)*) => {
        $crate::datasets::derives::owning! {
            #[derive(Copy, Eq)]
            #[cfg_attr(feature = "bilrost", derive(bilrost::Enumeration))]
            #[cfg_attr(feature = "bincode", derive(bincode::Encode))]
            #[cfg_attr(feature = "borsh", borsh(use_discriminant = true))]
            #[cfg_attr(feature = "minicbor", cbor(index_only))]
            #[cfg_attr(feature = "zerompk", msgpack(c_enum))]
            #[cfg_attr(feature = "rkyv", rkyv(derive(Clone, Copy)))]
            #[cfg_attr(feature = "speedy", speedy(tag_type = u8))]
            #[repr(u8)]
            $($item)*
        }
    };
}

/// The twin of a record.
macro_rules! borrowed {
    ($($item:tt)*) => {
        $crate::datasets::derives::borrowing! {
            #[cfg_attr(feature = "bilrost", derive(bilrost::Message))]
            $($item)*
        }
    };
}

pub(super) use {borrowed, borrowing, choice, owning, record};
