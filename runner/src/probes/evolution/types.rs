//! Three versions of one message, for each way of declaring them. The versions' types have the same
//! names, since some formats write those.

/// `$record` and `$choice` are macros that add derives to a struct and to an enum.
macro_rules! versions {
    (
        $family:ident: $record:ident, $choice:ident,
        field: [$(#[$on_field:meta])*],
        variant: [$(#[$on_variant:meta])*],
        last: [$($catch_all:tt)*]
    ) => {
        pub mod $family {
            versions!(@one old, $record, $choice, [], [$($catch_all)*]);
            versions!(@one with_field, $record, $choice,
                [$(#[$on_field])* pub added: Option<u32>,], [$($catch_all)*]);
            versions!(@one with_variant, $record, $choice,
                [], [$(#[$on_variant])* D, $($catch_all)*]);
            versions!(@data $family, $record, $choice, [$($catch_all)*]);
        }
    };
    (@data for_derives, $($rest:tt)*) => { pub use super::derived_with_data as with_data; };
    (@data $family:ident, $record:ident, $choice:ident, [$($catch_all:tt)*]) => {
        versions!(@one with_data, $record, $choice, [], [E(u32), $($catch_all)*]);
    };
    (@one $version:ident, $record:ident, $choice:ident, [$($field:tt)*], [$($variants:tt)*]) => {
        pub mod $version {
            #[cfg(feature = "wiring")]
            #[allow(unused_imports, reason = "only one family derives them")]
            use wiring::prelude::{Unwiring, Wiring};

            $choice! { pub enum Kind { A, B, C, $($variants)* } }
            $record! { pub struct Item { pub kind: Kind, pub id: u32, $($field)* } }
            $record! { pub struct Sheet { pub items: Vec<Item>, pub total: u32, } }
        }
    };
}

macro_rules! serde_only {
    ($($item:tt)*) => {
        #[derive(PartialEq, serde::Serialize, serde::Deserialize)]
        $($item)*
    };
}

versions! { for_serde: serde_only, serde_only, field: [#[serde(default)]], variant: [], last: [] }

versions! {
    for_serde_other: serde_only, serde_only,
    field: [#[serde(default)]], variant: [], last: [#[serde(other)] Unknown,]
}

macro_rules! own_record {
    ($($item:tt)*) => {
        $crate::probes::derives::derived! {
            #[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
            #[cfg_attr(feature = "wiring", derive(Wiring, Unwiring))]
            $($item)*
        }
    };
}

/// With each crate's default tags.
macro_rules! own_choice {
    ($($item:tt)*) => {
        own_record! {
            #[cfg_attr(feature = "wiring", tag(u8))]
            #[repr(u8)]
            $($item)*
        }
    };
}

versions! {
    for_derives: own_record, own_choice,
    field: [
        #[cfg_attr(feature = "savefile", savefile_versions = "1..")]
        #[cfg_attr(feature = "speedy", speedy(default_on_eof))]
    ],
    variant: [#[cfg_attr(feature = "savefile", savefile_versions = "1..")]],
    last: []
}

pub mod derived_with_data {
    #[cfg(feature = "wiring")]
    use wiring::prelude::{Unwiring, Wiring};

    crate::probes::derives::derived_with_payloads! {
        #[cfg_attr(feature = "bincode", derive(bincode::Encode))]
        #[cfg_attr(feature = "bitcode", derive(bitcode::Encode, bitcode::Decode))]
        #[cfg_attr(feature = "wiring", derive(Wiring, Unwiring), tag(u8))]
        #[repr(u8)]
        pub enum Kind {
            A,
            B,
            C,
            #[cfg_attr(feature = "savefile", savefile_versions = "1..")]
            E(u32),
        }
    }
    own_record! { pub struct Item { pub kind: Kind, pub id: u32, } }
    own_record! { pub struct Sheet { pub items: Vec<Item>, pub total: u32, } }
}

#[cfg(feature = "apache-avro")]
macro_rules! avro_record {
    ($($item:tt)*) => { serde_only! { #[derive(apache_avro::AvroSchema)] $($item)* } };
}

#[cfg(feature = "apache-avro")]
macro_rules! avro_choice {
    ($($item:tt)*) => { avro_record! { #[derive(Default)] $($item)* } };
}

#[cfg(feature = "apache-avro")]
versions! {
    for_avro: avro_record, avro_choice,
    field: [#[avro(default = "null")]], variant: [], last: [#[default] Unknown,]
}

/// For a crate whose fields all need attributes. Each line is a version's module, its added field
/// and its added variant.
macro_rules! numbered {
    ($one:ident) => {
        $one!(old, [], []);
        $one!(with_field, [added], []);
        $one!(with_variant, [], [D]);
    };
}

/// One version for minicbor, with an attribute on its enum.
#[cfg(feature = "minicbor")]
macro_rules! minicbor_version {
    ($version:ident, [$($on_enum:tt)*], [$($field:ident)?], [$($variant:tt)*]) => {
        pub mod $version {
            serde_only! {
                #[derive(minicbor::Encode, minicbor::Decode)]
                $($on_enum)*
                pub enum Kind { #[n(0)] A, #[n(1)] B, #[n(2)] C, $($variant)* }
            }
            serde_only! {
                #[derive(minicbor::Encode, minicbor::Decode)]
                pub struct Item {
                    #[n(0)] kind: Option<Kind>,
                    #[n(1)] id: u32,
                    $(#[n(2)] $field: Option<u32>,)?
                }
            }
            serde_only! {
                #[derive(minicbor::Encode, minicbor::Decode)]
                pub struct Sheet { #[n(0)] items: Vec<Item>, #[n(1)] total: u32 }
            }
        }
    };
}

#[cfg(feature = "minicbor")]
pub mod for_minicbor {
    minicbor_version!(old, [], [], []);
    minicbor_version!(with_field, [], [added], []);
    minicbor_version!(
        with_variant,
        [],
        [],
        [
            #[n(3)]
            D
        ]
    );
    minicbor_version!(
        with_data,
        [],
        [],
        [
            #[n(3)]
            E(
                #[n(0)]
                u32
            )
        ]
    );
}

/// It is tried only on a variant without data, which is all that it can hold.
#[cfg(feature = "minicbor")]
pub mod for_minicbor_index_only {
    minicbor_version!(old, [#[cbor(index_only)]], [], []);
    minicbor_version!(with_variant, [#[cbor(index_only)]], [], [#[n(3)] D]);
    pub use {old as with_data, old as with_field};
}

#[cfg(feature = "bilrost")]
pub mod for_bilrost {
    macro_rules! version {
        ($version:ident, [$($field:ident)?], [$($variant:ident)?]) => {
            pub mod $version {
                #[derive(Clone, Copy, PartialEq, Eq, bilrost::Enumeration)]
                pub enum Kind { A = 0, B = 1, C = 2, $($variant = 3,)? }

                #[derive(PartialEq, Eq, bilrost::Message)]
                #[bilrost(distinguished)]
                pub struct Item {
                    #[bilrost(enumeration(Kind))]
                    pub kind: u32,
                    pub id: u32,
                    $(pub $field: Option<u32>,)?
                }

                impl Item {
                    /// The derived getter is private.
                    pub fn known_kind(&self) -> Option<Kind> {
                        self.kind().ok()
                    }
                }

                #[derive(PartialEq, Eq, bilrost::Message)]
                #[bilrost(distinguished)]
                pub struct Sheet {
                    #[bilrost(encoding(packed))]
                    pub items: Vec<Item>,
                    pub total: u32,
                }
            }
        };
    }
    numbered!(version);

    macro_rules! union {
        ($version:ident, $($tag:tt: $variant:ident),+) => {
            pub mod $version {
                #[derive(bilrost::Oneof)]
                pub enum Kind { $(#[bilrost($tag)] $variant(u32),)+ }

                #[derive(bilrost::Message)]
                pub struct Item {
                    #[bilrost(oneof($($tag),+))]
                    pub kind: Option<Kind>,
                    #[bilrost(5)]
                    pub id: u32,
                }

                #[derive(bilrost::Message)]
                pub struct Sheet { pub items: Vec<Item>, pub total: u32 }
            }
        };
    }
    union!(old_union, 1: A, 2: B, 3: C);
    union!(new_union, 1: A, 2: B, 3: C, 4: E);
}

/// Structs as maps, which is the only form in which zerompk lets them change.
#[cfg(feature = "zerompk")]
pub mod for_zerompk_maps {
    macro_rules! version {
        ($version:ident, [$($field:ident)?], [$($variant:ident)?]) => {
            pub mod $version {
                use super::super::for_derives::$version::Kind;

                serde_only! {
                    #[derive(zerompk::ToMessagePack, zerompk::FromMessagePack)]
                    #[msgpack(map, allow_unknown_fields)]
                    pub struct Item { kind: Kind, id: u32, $(#[msgpack(default)] $field: Option<u32>,)? }
                }
                serde_only! {
                    #[derive(zerompk::ToMessagePack, zerompk::FromMessagePack)]
                    pub struct Sheet { items: Vec<Item>, total: u32 }
                }
            }
        };
    }
    numbered!(version);
    pub use old as with_data;
}
