//! Crates with derive macros of their own. They serve the types that derive their traits.

#[cfg(feature = "abomonation")]
pub mod abomonation;
#[cfg(feature = "apache-avro")]
pub mod apache_avro;
#[cfg(feature = "bilrost")]
pub mod bilrost;
#[cfg(feature = "bincode")]
pub mod bincode;
#[cfg(feature = "bitcode")]
pub mod bitcode;
#[cfg(feature = "borsh")]
pub mod borsh;
#[cfg(feature = "databuf")]
pub mod databuf;
#[cfg(feature = "minicbor")]
pub mod minicbor;
#[cfg(feature = "msgpacker")]
pub mod msgpacker;
#[cfg(feature = "nanoserde")]
pub mod nanoserde;
#[cfg(feature = "nibblecode")]
pub mod nibblecode;
#[cfg(feature = "parity-scale-codec")]
pub mod parity_scale_codec;
#[cfg(feature = "rkyv")]
pub mod rkyv;
#[cfg(feature = "savefile")]
pub mod savefile;
#[cfg(feature = "simd-json-derive")]
pub mod simd_json_derive;
#[cfg(feature = "speedy")]
pub mod speedy;
#[cfg(feature = "wincode")]
pub mod wincode;
#[cfg(feature = "wiring")]
pub mod wiring;
#[cfg(feature = "zerompk")]
pub mod zerompk;

use crate::harness::Entry;

pub(super) const ENTRIES: &[Entry] = &[
    #[cfg(feature = "abomonation")]
    abomonation::ENTRY,
    #[cfg(feature = "apache-avro")]
    apache_avro::ENTRY,
    #[cfg(feature = "bilrost")]
    bilrost::ENTRY,
    #[cfg(feature = "bincode")]
    bincode::ENTRY,
    #[cfg(feature = "bitcode")]
    bitcode::ENTRY,
    #[cfg(feature = "borsh")]
    borsh::ENTRY,
    #[cfg(feature = "databuf")]
    databuf::ENTRY,
    #[cfg(feature = "minicbor")]
    minicbor::ENTRY,
    #[cfg(feature = "msgpacker")]
    msgpacker::ENTRY,
    #[cfg(feature = "nanoserde")]
    nanoserde::ENTRY,
    #[cfg(feature = "nibblecode")]
    nibblecode::ENTRY,
    #[cfg(all(feature = "stable", not(feature = "nibblecode")))]
    entry("nibblecode").otherwise(NEEDS_NIGHTLY),
    #[cfg(feature = "parity-scale-codec")]
    parity_scale_codec::ENTRY,
    #[cfg(feature = "rkyv")]
    rkyv::ENTRY,
    #[cfg(feature = "savefile")]
    savefile::ENTRY,
    #[cfg(feature = "simd-json-derive")]
    simd_json_derive::ENTRY,
    #[cfg(feature = "speedy")]
    speedy::ENTRY,
    #[cfg(feature = "wincode")]
    wincode::ENTRY,
    #[cfg(feature = "wiring")]
    wiring::ENTRY,
    #[cfg(all(feature = "stable", not(feature = "wiring")))]
    entry("wiring").otherwise(NEEDS_NIGHTLY),
    #[cfg(feature = "zerompk")]
    zerompk::ENTRY,
];

/// A full run keeps the entries that it could not build, to say why they have no figures.
pub const NEEDS_NIGHTLY: &str = "It needs nightly Rust, and this run was built with stable.";

/// An entry of this family.
pub const fn entry(name: &'static str) -> Entry {
    Entry::new(name).otherwise("It needs its own derive macros, which these messages' types lack.")
}
