//! Formats that work through serde. They serve every type, but for serde-wincode.

#[cfg(feature = "bincode")]
pub mod bincode;
#[cfg(feature = "bincode1")]
pub mod bincode1;
#[cfg(feature = "bincode-next")]
pub mod bincode_next;
#[cfg(feature = "bitcode")]
pub mod bitcode;
pub mod byte_string;
#[cfg(feature = "cbor4ii")]
pub mod cbor4ii;
#[cfg(feature = "ciborium")]
pub mod ciborium;
#[cfg(feature = "dlhn")]
pub mod dlhn;
#[cfg(feature = "flexbuffers")]
pub mod flexbuffers;
#[cfg(feature = "flexon")]
pub mod flexon;
#[cfg(feature = "nachricht-serde")]
pub mod nachricht;
#[cfg(feature = "postcard")]
pub mod postcard;
#[cfg(feature = "pot")]
pub mod pot;
#[cfg(feature = "rmp-serde")]
pub mod rmp_serde;
#[cfg(feature = "ron")]
pub mod ron;
#[cfg(feature = "serde_bare")]
pub mod serde_bare;
#[cfg(feature = "serde-brief")]
pub mod serde_brief;
#[cfg(feature = "serde_cbor")]
pub mod serde_cbor;
#[cfg(feature = "serde_json")]
pub mod serde_json;
#[cfg(feature = "serde-json-core")]
pub mod serde_json_core;
#[cfg(feature = "serde-wincode")]
pub mod serde_wincode;
#[cfg(feature = "serde_yaml")]
pub mod serde_yaml;
#[cfg(feature = "serde-zap")]
pub mod serde_zap;
#[cfg(feature = "simd-json")]
pub mod simd_json;
#[cfg(feature = "sonic-rs")]
pub mod sonic_rs;

use crate::harness::{Adapters, Entry, Payload, Twin};

/// Each line is a Cargo feature, an entry, and its adapter for a type `T` with the twin `B`.
macro_rules! table {
    ($($feature:literal: $entry:path => $adapter:expr,)+) => {
        pub const ENTRIES: &[Entry] = &[
            $(#[cfg(feature = $feature)] $entry,)+
            #[cfg(feature = "serde-wincode")]
            serde_wincode::ENTRY,
        ];

        /// For a type that holds itself: all but serde-wincode, which would not compile.
        #[allow(clippy::extra_unused_type_parameters, reason = "in a build of no crate that borrows")]
        pub fn recursive_adapters<T: Payload, B: Twin<T>>() -> Adapters<T> {
            Adapters::new(&[$(#[cfg(feature = $feature)] ($entry, $adapter)),+])
        }
    };
}

/// All that a plain serde type offers. Without a twin, `B` is `NoTwin`.
pub fn adapters<T: Payload, B: Twin<T>>() -> Adapters<T> {
    #[allow(unused_mut, reason = "in a build without serde-wincode")]
    let mut adapters = recursive_adapters::<T, B>();
    #[cfg(feature = "serde-wincode")]
    adapters.set(serde_wincode::ENTRY, serde_wincode::paths::<T, B>);
    adapters
}

/// What `offer!` calls. A type that holds itself hides this behind an inherent function of the same
/// name, which gives [`recursive_adapters`].
pub trait SerdeAdapters: Payload {
    fn serde_adapters<B: Twin<Self>>() -> Adapters<Self> {
        adapters::<Self, B>()
    }
}

impl<T: Payload> SerdeAdapters for T {}

table! {
    "bincode": bincode::ENTRY => bincode::paths::<T, B>,
    "bincode-next": bincode_next::ENTRY => bincode_next::paths::<T, B>,
    "bincode1": bincode1::ENTRY => bincode1::paths::<T, B>,
    "bitcode": bitcode::ENTRY => bitcode::paths::<T, B>,
    "cbor4ii": cbor4ii::ENTRY => cbor4ii::paths::<T, B>,
    "ciborium": ciborium::ENTRY => ciborium::paths::<T>,
    "dlhn": dlhn::ENTRY => dlhn::paths::<T>,
    "flexbuffers": flexbuffers::ENTRY => flexbuffers::paths::<T, B>,
    "flexon": flexon::ENTRY => flexon::paths::<T, B>,
    "nachricht-serde": nachricht::ENTRY => nachricht::paths::<T, B>,
    "postcard": postcard::ENTRY => postcard::paths::<T, B>,
    "pot": pot::ENTRY => pot::paths::<T, B>,
    "rmp-serde": rmp_serde::ENTRY => rmp_serde::paths::<T, B>,
    "rmp-serde": rmp_serde::NAMED => rmp_serde::named_paths::<T, B>,
    "ron": ron::ENTRY => ron::paths::<T, B>,
    "serde-brief": serde_brief::ENTRY => serde_brief::paths::<T, B>,
    "serde-json-core": serde_json_core::ENTRY => serde_json_core::paths::<T, B>,
    "serde-zap": serde_zap::ENTRY => serde_zap::paths::<T, B>,
    "serde_bare": serde_bare::ENTRY => serde_bare::paths::<T>,
    "serde_cbor": serde_cbor::ENTRY => serde_cbor::paths::<T, B>,
    "serde_json": serde_json::ENTRY => serde_json::paths::<T, B>,
    "serde_yaml": serde_yaml::ENTRY => serde_yaml::paths::<T, B>,
    "simd-json": simd_json::ENTRY => simd_json::paths::<T, B>,
    "sonic-rs": sonic_rs::ENTRY => sonic_rs::paths::<T, B>,
}
