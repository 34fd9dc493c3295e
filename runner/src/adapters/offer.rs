//! The capabilities that a data set can offer beyond serde, and the adapters that each one brings.

/// A tuple of [`Adapters`](crate::harness::Adapters), one for each `Root => Twin`. Every serde
/// entry serves them, and so do the crates of the capabilities listed, if they are being built.
///
/// ```text
/// let (single, batch) = offer!([Event => NoTwin, Events => NoTwin] with [derives, protobuf]);
/// ```
///
/// It is a macro because a function's bounds cannot depend on Cargo's features.
macro_rules! offer {
    ([$($T:ty => $B:ty),+] with $capabilities:tt) => {
        ($(offer!(@root $T, $B, $capabilities),)+)
    };
    (@root $T:ty, $B:ty, [$($capability:ident),* $(,)?]) => {{
        #[allow(unused_imports, reason = "for a type that holds itself")]
        use $crate::adapters::serde_formats::SerdeAdapters as _;
        #[allow(unused_mut, reason = "in a build of serde formats alone")]
        let mut adapters = <$T>::serde_adapters::<$B>();
        $(offer!($capability: adapters, $T, $B);)*
        adapters
    }};
    (@add $to:ident, $feature:literal, $family:ident::$file:ident::{$entry:ident, $($paths:tt)+}) => {
        #[cfg(feature = $feature)]
        $to.set(
            $crate::adapters::$family::$file::$entry,
            $crate::adapters::$family::$file::$($paths)+,
        );
    };

    // The types use the macros of `datasets::derives`.
    (derives: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "apache-avro", derived::apache_avro::{ENTRY, paths::<$T>});
        offer!(@add $to, "bincode", derived::bincode::{ENTRY, paths::<$T, $B>});
        offer!(@add $to, "bitcode", derived::bitcode::{ENTRY, paths::<$T, $B>});
        offer!(@add $to, "borsh", derived::borsh::{ENTRY, paths::<$T>});
        offer!(@add $to, "databuf", derived::databuf::{ENTRY, paths::<$T, $B>});
        offer!(@add $to, "minicbor", derived::minicbor::{ENTRY, paths::<$T, $B>});
        offer!(@add $to, "msgpacker", derived::msgpacker::{ENTRY, paths::<$T, $B>});
        offer!(@add $to, "nanoserde", derived::nanoserde::{ENTRY, paths::<$T>});
        offer!(@add $to, "parity-scale-codec", derived::parity_scale_codec::{ENTRY, paths::<$T>});
        offer!(@add $to, "rkyv", derived::rkyv::{ENTRY, paths::<$T>});
        offer!(@add $to, "savefile", derived::savefile::{ENTRY, paths::<$T>});
        offer!(@add $to, "simd-json-derive", derived::simd_json_derive::{ENTRY, paths::<$T, $B>});
        offer!(@add $to, "speedy", derived::speedy::{ENTRY, paths::<$T, $B>});
        offer!(@add $to, "wincode", derived::wincode::{ENTRY, paths::<$T, $B>});
        offer!(@add $to, "wiring", derived::wiring::{ENTRY, paths::<$T>});
        offer!(@add $to, "zerompk", derived::zerompk::{ENTRY, paths::<$T, $B>});
    };
    // After `derives`: the types hold a `Vec<bool>`, which savefile copies unchecked.
    (bool_vectors: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "savefile", derived::savefile::{ENTRY, unvalidated_paths::<$T>});
    };
    // After `derives`: the types hold a tuple.
    (tuples: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "apache-avro", derived::apache_avro::{ENTRY, rewriting_paths::<$T>});
    };
    // After `derives`: the types hold an enum whose variants each carry one value.
    (value_variants: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "apache-avro", derived::apache_avro::{ENTRY, unresolved_paths::<$T>});
    };
    // After `derives`: the types are `InPlace`, and their archived forms `ArchivedInPlace`.
    (rkyv_in_place: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "rkyv", derived::rkyv::{ENTRY, in_place_paths::<$T>});
    };
    // The types derive bilrost's traits, as those of `record!` and `choice!` do.
    (bilrost: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "bilrost", derived::bilrost::{ENTRY, paths::<$T, $B>});
    };
    // bilrost cannot express the types, so they are `Mirrored`.
    (bilrost_mirror: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "bilrost", derived::bilrost::{ENTRY, mirrored_paths::<$T>});
    };
    // The types derive `Abomonation`, and are `InPlace`. A vector that follows a string is
    // misaligned, on which a debug build aborts, beyond catching.
    (abomonation: $to:ident, $T:ty, $B:ty) => {
        #[cfg(not(debug_assertions))]
        offer!(abomonation_aligned: $to, $T, $B);
        #[cfg(all(debug_assertions, feature = "abomonation"))]
        $to.excuse(
            $crate::adapters::derived::abomonation::ENTRY,
            "It misaligns this data's vectors, which aborts a debug build.",
        );
    };
    // The same, where no vector is misaligned.
    (abomonation_aligned: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "abomonation", derived::abomonation::{ENTRY, paths::<$T>});
    };
    // The types are `InPlace` and `FromArchived`, and their archived forms `ArchivedInPlace`.
    (nibblecode: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "nibblecode", derived::nibblecode::{ENTRY, paths::<$T>});
    };
    // The types are paired with those of a .proto file, by `message!`.
    (protobuf: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "buffa", protobuf::buffa::{ENTRY, paths::<$T>});
        offer!(@add $to, "prost", protobuf::prost::{ENTRY, paths::<$T>});
        offer!(@add $to, "protobuf", protobuf::rust_protobuf::{ENTRY, paths::<$T>});
    };
    // The types are `InPlace`, and each is a `Root` of a .capnp file.
    (capnp: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "capnp", schema::capnp::{ENTRY, paths::<$T>});
        offer!(@add $to, "capnp", schema::capnp::{PACKED, packed_paths::<$T>});
    };
    // The types are `InPlace`, and each is a `Root` of a .fbs file.
    (flatbuffers: $to:ident, $T:ty, $B:ty) => {
        offer!(@add $to, "flatbuffers", schema::flatbuffers::{ENTRY, paths::<$T>});
    };
    // The types hold an `f32`, which simd-json's serde writer widens.
    (f32_fields: $to:ident, $T:ty, $B:ty) => {
        #[cfg(feature = "simd-json")]
        $to.note_size(
            $crate::adapters::serde_formats::simd_json::ENTRY,
            "writes f32 with the digits of f64",
        );
    };
    // There is nothing to borrow, so "borrow" is neither measured nor missed.
    (no_strings: $to:ident, $T:ty, $B:ty) => {
        $to.has_strings = false;
    };
}

pub(crate) use offer;
