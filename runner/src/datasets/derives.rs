//! Every crate's derives, listed once for all the types of the data sets.
//!
//! On fields, `#[n(..)]` is minicbor's index, and `#[b(..)]` is the same for one that borrows.
//! `#[repr(C)]` marks plain data without padding, which several crates then copy whole.
//! `fixed` and `tag` are wiring's. nibblecode's types are renamed, since rkyv has `Archived*`.

/// What every type that owns its data derives. bilrost is missing because its derive depends on
/// the type's shape, and `bincode::Encode` because it fails on an enum's payloads inside a macro.
macro_rules! owning {
    ($($item:tt)*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[derive(abomonation_derive::Abomonation)]
        #[derive(bincode::Decode)]
        #[derive(bitcode::Encode, bitcode::Decode)]
        #[derive(borsh::BorshSerialize, borsh::BorshDeserialize)]
        #[derive(databuf::Encode, databuf::Decode)]
        #[derive(minicbor::Encode, minicbor::Decode)]
        #[derive(msgpacker::MsgPacker)]
        #[derive(nanoserde::SerBin, nanoserde::DeBin)]
        #[derive(parity_scale_codec::Encode, parity_scale_codec::Decode)]
        #[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
        #[derive(savefile::prelude::Savefile)]
        #[derive(speedy::Writable, speedy::Readable)]
        #[derive(wincode::SchemaWrite, wincode::SchemaRead)]
        #[derive(zerompk::ToMessagePack, zerompk::FromMessagePack)]
        #[cfg_attr(feature = "nightly", derive(nibblecode::Serialize))]
        #[cfg_attr(feature = "nightly", derive(Wiring, Unwiring))]
        $($item)*
    };
}

/// What every twin derives whose strings point into the received bytes.
macro_rules! borrowing {
    ($($item:tt)*) => {
        #[derive(serde::Deserialize)]
        #[derive(bincode::BorrowDecode)]
        #[derive(bitcode::Decode)]
        #[derive(databuf::Decode)]
        #[derive(minicbor::Decode)]
        #[derive(speedy::Readable)]
        #[derive(wincode::SchemaRead)]
        #[derive(zerompk::FromMessagePack)]
        $($item)*
    };
}

/// An owned struct.
macro_rules! record {
    ($($item:tt)*) => {
        $crate::datasets::derives::owning! {
            #[derive(bilrost::Message, bincode::Encode)]
            $($item)*
        }
    };
}

/// An enum without payloads.
macro_rules! choice {
    ($($item:tt)*) => {
        $crate::datasets::derives::owning! {
            #[derive(Copy, Eq, bilrost::Enumeration, bincode::Encode)]
            #[borsh(use_discriminant = true)]
            #[cbor(index_only)]
            #[msgpack(c_enum)]
            #[rkyv(derive(Clone, Copy))]
            #[speedy(tag_type = u8)]
            #[repr(u8)]
            $($item)*
        }
    };
}

/// The twin of a record.
macro_rules! borrowed {
    ($($item:tt)*) => {
        $crate::datasets::derives::borrowing! {
            #[derive(bilrost::Message)]
            $($item)*
        }
    };
}

pub(super) use {borrowed, borrowing, choice, owning, record};
