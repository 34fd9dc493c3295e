//! How each crate is probed: one declaration for each adapter, with what its docs offer. A serde
//! format that has none is probed as [`SERDE`]. No other file of the probes asks which crate it has.

use super::bincode_bytes::{self, Configuration, configured};
use super::canonical::{self, Map, Maps};
use super::damage::{self, Damage, LIMIT_BYTES, decoding_with};
use super::evolution::links::{self, in_version, reader, reading_with};
use super::evolution::types::{for_derives, for_serde};
use super::evolution::{self, Change, Evolution, Guard, Link, MakeLink, Version};
use super::nesting::types::{Leaf, Tree};
use super::nesting::{self, DEPTH_LIMIT, Nesting, deep_brackets, levels, nested, read_leaf};
use super::plan::{NO_TYPES, Planned};
use super::results::Test;
use super::{attributes, schema_crates};
use crate::adapters::{self, derived, serde_formats};
use crate::harness::Entry;
use anyhow::{Result, ensure};
use links::{DERIVED as BY_DERIVES, SERDE as BY_SERDE};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
struct Probing {
    damage: Damage,
    nesting: Result<Nesting, &'static str>,
    evolution: Option<Evolution>,
    has_serde_attributes: bool,
    /// Another entry, which is this one with a setting that lets it carry more attributes.
    for_attributes: Option<(&'static str, Entry)>,
    maps: Result<Maps, &'static str>,
    /// Its way to refuse bytes that it would not have written, such as any that are left over.
    strict: Option<Guard>,
    /// For bincode 1 and bincode 2.
    reads_bincode: [Option<Configuration>; 2],
}

/// Damage needs only an adapter.
const UNDECLARED: Probing = Probing {
    damage: Damage { instead: None, limit: None, remark: None },
    nesting: Err(NO_TYPES),
    evolution: None,
    has_serde_attributes: false,
    for_attributes: None,
    maps: Err(NO_TYPES),
    strict: None,
    reads_bincode: [None, None],
};

/// A crate in both macros of `derives.rs`.
const DERIVED: Probing = Probing {
    nesting: Ok(Nesting::DERIVED),
    evolution: Some(Evolution::of(Change::by(BY_DERIVES))),
    maps: Ok(Maps::STD),
    ..UNDECLARED
};

const SERDE: Probing = {
    let change = Change::by(BY_SERDE);
    let unknown = change.guarded((
        "#[serde(other)] on a last variant, which serde documents only for tagged enums",
        links::SERDE_OTHER,
    ));
    Probing {
        nesting: Ok(Nesting::SERDE),
        evolution: Some(Evolution {
            field_new_reader: change.using("#[serde(default)]"),
            variant_old_reader: unknown,
            data_old_reader: Some(unknown),
            ..Evolution::of(change)
        }),
        has_serde_attributes: true,
        ..DERIVED
    }
};

const NEW_NUMBER: &str = "A new field number";
const REPORTS_UNKNOWN: &str = "The generated code, which reports an unknown value with its number";
const UNION: &str = "A union, whose generated code reports an unknown member";

impl Probing {
    /// Refusing what is left over can turn a wrong value into an error.
    fn refusing_leftovers(self, name: &'static str, link: MakeLink) -> Self {
        Self { strict: Some((name, link)), ..self }
            .evolving(|way| *way = way.with_fields_guarded((name, link)))
    }

    fn evolving(mut self, amend: impl FnOnce(&mut Evolution)) -> Self {
        self.evolution.as_mut().map(amend);
        self
    }

    fn nested(self, nesting: Nesting) -> Self {
        Self { nesting: Ok(nesting), ..self }
    }

    fn limited(self, name: &'static str, limited: damage::Limited) -> Self {
        Self { damage: Damage { limit: Some((name, limited)), ..self.damage }, ..self }
    }

    fn reading(self, bincode1: Option<Configuration>, bincode2: Option<Configuration>) -> Self {
        Self { reads_bincode: [bincode1, bincode2], ..self }
    }
}

/// The value, if its reader used all of the bytes.
fn whole<T>(bytes: &[u8], (value, used): (T, usize)) -> Result<T> {
    ensure!(used == bytes.len(), "bytes are left over");
    Ok(value)
}

/// The same, for a reader that moves a slice forward.
fn to_end<T>(mut bytes: &[u8], read: impl FnOnce(&mut &[u8]) -> Result<T>) -> Result<T> {
    let value = read(&mut bytes)?;
    whole(bytes, (value, 0))
}

/// bincode 2's serde API, which its fork has too.
macro_rules! bincode_through_serde {
    ($name:ident, $legacy:literal, $standard:literal) => {{
        use $name::config::{legacy, standard};
        use $name::serde::decode_from_slice;
        SERDE
            .limited(
                WITH_LIMIT,
                decoding_with!(|bytes, T| {
                    decode_from_slice::<T, _>(bytes, standard().with_limit::<LIMIT_BYTES>())
                }),
            )
            .refusing_leftovers(
                LENGTH_READ,
                reading_with!(BY_SERDE, for_serde, |bytes| {
                    whole(bytes, decode_from_slice(bytes, standard())?)
                }),
            )
            .reading(
                configured!($legacy, |bytes| decode_from_slice(bytes, legacy()).map(|read| read.0)),
                configured!($standard, |bytes| decode_from_slice(bytes, standard())
                    .map(|read| read.0)),
            )
    }};
}

const WITH_LIMIT: &str = "config::standard().with_limit::<1048576>()";
const LENGTH_READ: &str = "A check that the length which decode_from_slice returns is the input's";
const NO_REST: &str = "take_from_bytes, and a check that no bytes remain";
const AT_END: &str = "Reading from a &mut &[u8], and a check that no bytes remain";

#[cfg(feature = "protobuf-schemas")]
fn protobuf_crate(schema: schema_crates::protobuf::SchemaCrate) -> Probing {
    let oneof = Change::by(schema.oneof).using("A oneof, which is None for an unknown member");
    let numbered = Evolution::numbered(schema.link, NEW_NUMBER, REPORTS_UNKNOWN);
    Probing {
        nesting: Ok(schema.nesting),
        evolution: Some(Evolution { data_old_reader: Some(oneof), ..numbered }),
        maps: Ok(Maps::only(schema.map, "A map field, as the generated code holds it by default")),
        ..UNDECLARED
    }
}

#[cfg(feature = "capnp")]
fn capnp_form(traverse: damage::Limited) -> Probing {
    use schema_crates::capnp::{NESTING, link, union};
    let in_place = "Its readers, which follow every pointer in place and copy nothing";
    Probing {
        damage: Damage { instead: Some((in_place, traverse)), ..UNDECLARED.damage },
        nesting: Ok(NESTING),
        evolution: Some(Evolution {
            data_old_reader: Some(Change::by(union).using(UNION)),
            ..Evolution::numbered(link, NEW_NUMBER, REPORTS_UNKNOWN)
        }),
        maps: Err("Cap'n Proto has no maps."),
        ..UNDECLARED
    }
}

#[cfg(feature = "rmp-serde")]
fn rmp_serde_form() -> Probing {
    fn limited<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
        let mut deserializer = rmp_serde::Deserializer::from_read_ref(bytes);
        deserializer.set_max_depth(DEPTH_LIMIT);
        Ok(T::deserialize(&mut deserializer)?)
    }
    SERDE.nested(Nesting {
        limit: Some((
            "Deserializer::set_max_depth(128)",
            |_, bytes| limited(bytes).map(levels),
            |_, bytes| limited::<Leaf>(bytes).map(|_| 1),
        )),
        ..Nesting::SERDE
    })
}

/// A message with one map, for a crate that needs a struct around it.
macro_rules! wrapped_map {
    ($derive:path, $map:ident, |$value:ident| $encode:expr, |$bytes:ident| $decode:expr) => {{
        #[derive($derive)]
        struct Counts {
            counts: std::collections::$map<String, u32>,
        }
        Map {
            write: |_, pairs| {
                let $value = Counts { counts: pairs.into_iter().collect() };
                Ok($encode)
            },
            read: |_, $bytes| {
                let read: Counts = $decode?;
                Ok(read.counts.into_iter().collect())
            },
        }
    }};
}

/// Each line is a Cargo feature, an adapter's entry, and how it is probed.
macro_rules! declarations {
    ($($feature:literal: $entry:expr => $probing:expr;)+) => {
        fn declared(entry: &Entry) -> Option<Probing> {
            $(
                #[cfg(feature = $feature)]
                if entry.label() == $entry.label() {
                    return Some($probing);
                }
            )+
            None
        }
    };
}

declarations! {
    "apache-avro": derived::apache_avro::ENTRY => {
        let resolving = Change::by(links::avro)
            .using("Schema resolution: read_value is given the writer's schema too");
        let variant_old_reader = resolving.using(
            "A #[default] variant, and schema resolution: read_value is given the writer's schema too",
        );
        Probing {
            evolution: Some(Evolution { variant_old_reader, ..Evolution::of(resolving) }),
            has_serde_attributes: true,
            maps: Ok(Maps::only(Map::HASHED, "A HashMap")),
            ..DERIVED
        }
        .nested(Nesting {
            tree: |_, depth| Ok(nested(&[0, 2], &[0, 0], &[0], depth - 1)),
            ..Nesting::DERIVED
        })
        .limited("util::max_allocation_bytes(1 << 20)", |_, decode| {
            apache_avro::util::max_allocation_bytes(LIMIT_BYTES);
            decode
        })
    };
    "bilrost": derived::bilrost::ENTRY => {
        use bilrost::{DistinguishedOwnedMessage, Message, OwnedMessage};
        let unknown = "A u32 with #[bilrost(enumeration(Kind))]";
        let oneof = Change::by(links::bilrost_oneof)
            .using("An Option around a oneof, which is None for an unknown member");
        let hashed = wrapped_map!(bilrost::Message, HashMap,
            |value| value.encode_to_vec(), |bytes| OwnedMessage::decode(&*bytes));
        #[derive(PartialEq, Eq, Message)]
        #[bilrost(distinguished)]
        struct Sorted(BTreeMap<String, u32>);
        let sorted = Map {
            write: |_, pairs| Ok(Sorted(pairs.into_iter().collect()).encode_to_vec()),
            read: |_, bytes| Ok(Sorted::decode_canonical(&*bytes)?.0),
        };
        Probing {
            evolution: Some(Evolution {
                data_old_reader: Some(oneof),
                ..Evolution::numbered(links::bilrost::<false>, NEW_NUMBER, unknown)
            }),
            maps: Ok(Maps {
                ordered: Some(("A BTreeMap, #[bilrost(distinguished)] and decode_canonical", sorted)),
                ..Maps::only(hashed, "A HashMap")
            }),
            strict: Some(("#[bilrost(distinguished)] and decode_canonical", links::bilrost::<true>)),
            ..DERIVED
        }
        .nested(Nesting {
            tree: |_, depth| Ok(nesting::length_delimited(2 << 2 | 1, depth, bilrost_varint)),
            ..Nesting::SKIPPING
        })
    };
    "bincode": derived::bincode::ENTRY => {
        use bincode::config::{legacy, standard};
        use bincode::decode_from_slice;
        DERIVED
            .limited(WITH_LIMIT, decoding_with!(|bytes, T| {
                decode_from_slice::<T, _>(bytes, standard().with_limit::<LIMIT_BYTES>())
            }))
            .refusing_leftovers(LENGTH_READ, reading_with!(BY_DERIVES, for_derives, |bytes| {
                whole(bytes, decode_from_slice(bytes, standard())?)
            }))
            .reading(
                configured!("bincode::decode_from_slice(bytes, bincode::config::legacy())",
                    |bytes| decode_from_slice(bytes, legacy()).map(|read| read.0)),
                configured!("bincode::decode_from_slice(bytes, bincode::config::standard())",
                    |bytes| decode_from_slice(bytes, standard()).map(|read| read.0)),
            )
    };
    "bincode": serde_formats::bincode::ENTRY => bincode_through_serde!(
        bincode,
        "bincode::serde::decode_from_slice(bytes, bincode::config::legacy())",
        "bincode::serde::decode_from_slice(bytes, bincode::config::standard())"
    );
    "bincode-next": serde_formats::bincode_next::ENTRY => bincode_through_serde!(
        bincode_next,
        "bincode_next::serde::decode_from_slice(bytes, bincode_next::config::legacy())",
        "bincode_next::serde::decode_from_slice(bytes, bincode_next::config::standard())"
    );
    "bincode1": serde_formats::bincode1::ENTRY => {
        use bincode1::{Options, options};
        SERDE
            .refusing_leftovers(
                "options().with_fixint_encoding().reject_trailing_bytes()",
                reading_with!(BY_SERDE, for_serde, |bytes| {
                    options().with_fixint_encoding().reject_trailing_bytes().deserialize(bytes)
                }),
            )
            .reading(
                configured!("bincode::deserialize(bytes)", |bytes| bincode1::deserialize(bytes)),
                configured!("bincode::options().deserialize(bytes)",
                    |bytes| options().deserialize(bytes)),
            )
    };
    "bitcode": derived::bitcode::ENTRY => Probing {
        nesting: Err("Its derive macros cannot express a recursive type, and its messages nest \
                      only as deep as their types."),
        ..DERIVED
    };
    "borsh": derived::borsh::ENTRY => {
        let remark = Some("Its Cargo feature de_strict_order refuses this. It is off, and was not tried.");
        Probing { maps: Ok(Maps { remark, ..Maps::STD }), ..DERIVED }
    };
    "buffa": adapters::protobuf::buffa::ENTRY => {
        let schema = schema_crates::protobuf::for_buffa::CRATE;
        let using = "A map field. buffa_build's map_type(MapRepr::BTreeMap) was not tried";
        Probing { maps: Ok(Maps::only(schema.map, using)), ..protobuf_crate(schema) }
    };
    "capnp": adapters::schema::capnp::ENTRY =>
        capnp_form(decoding_with!(|bytes, T| schema_crates::capnp::traverse::<T>(false, bytes)));
    "capnp": adapters::schema::capnp::PACKED =>
        capnp_form(decoding_with!(|bytes, T| schema_crates::capnp::traverse::<T>(true, bytes)));
    "cbor4ii": serde_formats::cbor4ii::ENTRY => SERDE.nested(Nesting::SERDE_CBOR);
    "ciborium": serde_formats::ciborium::ENTRY => SERDE.nested(Nesting::SERDE_CBOR);
    "databuf": derived::databuf::ENTRY => DERIVED.refusing_leftovers(
        AT_END,
        reading_with!(BY_DERIVES, for_derives, |bytes| to_end(bytes, |rest| {
            databuf::Decode::decode::<{ databuf::config::DEFAULT }>(rest)
                .map_err(anyhow::Error::from_boxed)
        })),
    );
    "dlhn": serde_formats::dlhn::ENTRY => SERDE.refusing_leftovers(
        AT_END,
        reading_with!(BY_SERDE, for_serde, |bytes| to_end(bytes, |rest| {
            Ok(serde::Deserialize::deserialize(&mut dlhn::Deserializer::new(rest))?)
        })),
    );
    "flatbuffers": adapters::schema::flatbuffers::ENTRY => {
        use schema_crates::flatbuffers::{NESTING, link, union};
        let field = "A new field at the end of the table";
        Probing {
            nesting: Ok(NESTING),
            evolution: Some(Evolution {
                data_old_reader: Some(Change::by(union).using(UNION)),
                ..Evolution::numbered(link, field, REPORTS_UNKNOWN)
            }),
            maps: Err("FlatBuffers has no maps."),
            ..UNDECLARED
        }
    };
    "minicbor": derived::minicbor::ENTRY => {
        let unknown = "An Option around the enum, which is None for an unknown variant";
        let mut way = Evolution::numbered(links::MINICBOR, NEW_NUMBER, unknown);
        way.data_old_reader = Some(way.variant_old_reader);
        way.variant_old_reader.is_setting_a_risk = true;
        way.variant_old_reader.setting =
            Some(("#[cbor(index_only)], as its sizes are measured", links::MINICBOR_INDEX_ONLY));
        Probing { evolution: Some(way), ..DERIVED }.nested(Nesting {
            lists: Some(|_, depth| {
                Ok([&[0x82, 0][..], &nested(&[0x81], &[0x80], &[], depth - 1)].concat())
            }),
            other: Some((nesting::TAGS, |_, depth| Ok(nesting::deep_tags(b"\x82\0", depth)))),
            ..Nesting::SKIPPING
        })
    };
    "msgpacker": derived::msgpacker::ENTRY => {
        use msgpacker::{MsgPacker, Packable, Unpackable};
        let maps = Maps::either(
            wrapped_map!(MsgPacker, HashMap,
                |value| value.pack_to_vec(), |bytes| Unpackable::unpack(bytes)),
            wrapped_map!(MsgPacker, BTreeMap,
                |value| value.pack_to_vec(), |bytes| Unpackable::unpack(bytes)),
        );
        Probing { maps: Ok(maps), ..DERIVED }.refusing_leftovers(
            "unpack_with_ofs, and a check that it used the whole input",
            reading_with!(BY_DERIVES, for_derives, |bytes| {
                let (used, value) = <v::Sheet as Unpackable>::unpack_with_ofs(bytes)?;
                whole(bytes, (value, used))
            }),
        )
    };
    "nanoserde": derived::nanoserde::ENTRY => DERIVED.refusing_leftovers(
        "de_bin, and a check that its offset is at the end",
        reading_with!(BY_DERIVES, for_derives, |bytes| {
            let mut used = 0;
            let value = nanoserde::DeBin::de_bin(&mut used, bytes)?;
            whole(bytes, (value, used))
        }),
    );
    "parity-scale-codec": derived::parity_scale_codec::ENTRY => {
        use parity_scale_codec::{DecodeAll, DecodeLimit};
        let as_tree: nesting::Descend = |_, bytes| {
            Ok(levels(Tree::decode_with_depth_limit(DEPTH_LIMIT as u32, &mut &*bytes)?))
        };
        let limit = Some(("decode_with_depth_limit(128, …)", as_tree, read_leaf as _));
        Probing { maps: Ok(Maps::only(Map::SORTED, "A BTreeMap, which is its only map")), ..DERIVED }
            .nested(Nesting { limit, ..Nesting::DERIVED })
            .refusing_leftovers(
                "DecodeAll::decode_all",
                reading_with!(BY_DERIVES, for_derives, |bytes| DecodeAll::decode_all(&mut &*bytes)),
            )
    };
    "postcard": serde_formats::postcard::ENTRY => SERDE.refusing_leftovers(
        NO_REST,
        reading_with!(BY_SERDE, for_serde, |bytes| {
            let (value, rest) = postcard::take_from_bytes(bytes)?;
            whole(rest, (value, 0))
        }),
    );
    "prost": adapters::protobuf::prost::ENTRY => {
        use prost::Message;
        #[derive(Message)]
        struct Sorted(#[prost(btree_map = "string, uint32", tag = "1")] BTreeMap<String, u32>);
        let sorted = Map {
            write: |_, pairs| Ok(Sorted(pairs.into_iter().collect()).encode_to_vec()),
            read: |_, bytes| Ok(Sorted::decode(&*bytes)?.0),
        };
        let ordered = Some(("prost_build::Config::btree_map", sorted));
        let way = protobuf_crate(schema_crates::protobuf::for_prost::CRATE);
        Probing { maps: way.maps.map(|maps| Maps { ordered, ..maps }), ..way }
    };
    "protobuf": adapters::protobuf::rust_protobuf::ENTRY =>
        protobuf_crate(schema_crates::protobuf::for_protobuf::CRATE);
    "rkyv": derived::rkyv::ENTRY => {
        use rkyv::validation::{Validator, archive::ArchiveValidator, shared::SharedValidator};
        use rkyv::{Archived, api::access_with_context, rancor::Failure};
        let as_tree: nesting::Descend = |_, bytes| {
            let limited = ArchiveValidator::with_max_depth(bytes, DEPTH_LIMIT.try_into().ok());
            let mut validator = Validator::new(limited, SharedValidator::new());
            let root = access_with_context::<Archived<Tree>, _, Failure>(bytes, &mut validator)?;
            Ok(levels(rkyv::deserialize::<Tree, Failure>(root)?))
        };
        let limit = Some(("ArchiveValidator::with_max_depth(…, Some(128))", as_tree, read_leaf as _));
        DERIVED.nested(Nesting { limit, ..Nesting::DERIVED })
    };
    "rmp-serde": serde_formats::rmp_serde::ENTRY => {
        use serde_formats::rmp_serde::NAMED;
        let name = "to_vec_named, which writes field names";
        let named: MakeLink = |_, from, to| BY_SERDE(NAMED, from, to);
        Probing { for_attributes: Some((name, NAMED)), ..rmp_serde_form() }
            .evolving(|way| *way = way.with_fields_guarded((name, named)))
    };
    "rmp-serde": serde_formats::rmp_serde::NAMED => rmp_serde_form();
    "ron": serde_formats::ron::ENTRY => SERDE.nested(Nesting {
        tree: |_, depth| Ok(nested(b"(id:0,children:[", b"", b"])", depth)),
        lists: Some(|_, depth| Ok(deep_brackets(b"(id:0,children:", b")", depth))),
        ..Nesting::SERDE
    });
    "savefile": derived::savefile::ENTRY => {
        let remark = Some("Its Cargo feature size_sanity_checks is off, and was not tried.");
        let versioned = Change::by(links::savefile).using(
            "#[savefile_versions], with save and load, whose header and schema are left out where \
             it is measured",
        );
        let damage = Damage { remark, ..DERIVED.damage };
        Probing { damage, evolution: Some(Evolution::of(versioned)), ..DERIVED }
    };
    "serde-json-core": serde_formats::serde_json_core::ENTRY =>
        Probing { maps: Err("It panics on reading a map whose keys are a String."), ..SERDE };
    "serde-wincode": serde_formats::serde_wincode::ENTRY => {
        use serde_wincode::SerdeCompat;
        use serde_wincode::wincode::config::{Config, Configuration, Deserialize};
        use serde_wincode::wincode::{DeserializeOwned as _, ReadResult};
        fn read<T: DeserializeOwned, C: Config>(bytes: &[u8], config: C) -> ReadResult<T> {
            <SerdeCompat<T> as Deserialize<C>>::deserialize(bytes, config)
        }
        fn by_default<T: DeserializeOwned>(bytes: &[u8]) -> ReadResult<T> {
            <SerdeCompat<T> as serde_wincode::wincode::Deserialize>::deserialize(bytes)
        }
        fn from_cursor<T: DeserializeOwned>(rest: &mut &[u8]) -> Result<T> {
            Ok(SerdeCompat::<T>::deserialize_from(rest)?)
        }
        Probing { nesting: Err("It does not compile for a type that holds itself."), ..SERDE }
            .refusing_leftovers(
                AT_END,
                reading_with!(BY_SERDE, for_serde, |bytes| to_end(bytes, from_cursor)),
            )
            .reading(
                configured!("<SerdeCompat<T> as wincode::Deserialize>::deserialize(bytes)",
                    |bytes| by_default(bytes)),
                configured!("<SerdeCompat<T> as wincode::config::Deserialize<_>>::deserialize(bytes, Configuration::default().with_varint_encoding())",
                    |bytes| read(bytes, Configuration::default().with_varint_encoding())),
            )
    };
    "serde-zap": serde_formats::serde_zap::ENTRY => SERDE
        .refusing_leftovers(NO_REST, reading_with!(BY_SERDE, for_serde, |bytes| {
            let (value, rest) = serde_zap::take_from_bytes(bytes)?;
            whole(rest, (value, 0))
        }))
        .reading(None, configured!("serde_zap::from_bytes(bytes)", |bytes| serde_zap::from_bytes(bytes)));
    "serde_bare": serde_formats::serde_bare::ENTRY => SERDE.refusing_leftovers(
        AT_END,
        reading_with!(BY_SERDE, for_serde, |bytes| {
            to_end(bytes, |rest| Ok(serde_bare::from_reader(rest)?))
        }),
    );
    "serde_cbor": serde_formats::serde_cbor::ENTRY => SERDE.nested(Nesting::SERDE_CBOR);
    "serde_yaml": serde_formats::serde_yaml::ENTRY => SERDE.nested(Nesting {
        tree: |_, depth| Ok(nested(b"{id: 0, children: [", b"", b"]}", depth)),
        lists: Some(|_, depth| Ok(deep_brackets(b"{id: 0, children: ", b"}", depth))),
        ..Nesting::SERDE
    });
    "simd-json": serde_formats::simd_json::ENTRY => {
        fn limited<T: DeserializeOwned>(bytes: &mut [u8]) -> Result<T> {
            let mut buffers = simd_json::Buffers::with_max_depth(bytes.len(), DEPTH_LIMIT);
            Ok(simd_json::serde::from_slice_with_buffers(bytes, &mut buffers)?)
        }
        SERDE.nested(Nesting {
            limit: Some((
                "Buffers::with_max_depth(…, 128)",
                |_, bytes| limited(bytes).map(levels),
                |_, bytes| limited::<Leaf>(bytes).map(|_| 1),
            )),
            ..Nesting::SERDE
        })
    };
    "simd-json-derive": derived::simd_json_derive::ENTRY => DERIVED
        .evolving(|way| way.field_new_reader.using = Some("An Option field"))
        .nested(Nesting {
            lists: Some(|_, depth| Ok(deep_brackets(br#"{"id":0,"children":"#, b"}", depth))),
            ..Nesting::SKIPPING
        });
    "speedy": derived::speedy::ENTRY => DERIVED
        .evolving(|way| {
            way.field_new_reader = (way.field_new_reader.using("#[speedy(default_on_eof)]"))
                .remark("default_on_eof is only for the end of a message.");
        })
        .refusing_leftovers(
            "read_with_length_from_buffer, and a check that it used the whole input",
            reading_with!(BY_DERIVES, for_derives, |bytes| {
                let (read, used) =
                    speedy::Readable::<speedy::LittleEndian>::read_with_length_from_buffer(bytes);
                whole(bytes, (read?, used))
            }),
        );
    "wincode": derived::wincode::ENTRY => {
        use wincode::config::{Configuration, deserialize};
        DERIVED
            .evolving(|way| {
                way.field_new_reader.remark = Some("Its docs rule out DefaultOnEmptyRead inside a list.");
            })
            .refusing_leftovers(
                "deserialize_exact",
                reading_with!(BY_DERIVES, for_derives, |bytes| wincode::deserialize_exact(bytes)),
            )
            .reading(
                configured!("wincode::deserialize(bytes) // A Vec over 4 MiB needs a Configuration with_preallocation_size_limit", |bytes| wincode::deserialize(bytes)),
                configured!("wincode::config::deserialize(bytes, Configuration::default().with_varint_encoding()) // A Vec over 4 MiB needs with_preallocation_size_limit too",
                    |bytes| deserialize(bytes, Configuration::default().with_varint_encoding())),
            )
    };
    "wiring": derived::wiring::ENTRY => Probing { evolution: DERIVED.evolution, ..UNDECLARED };
    "zerompk": derived::zerompk::ENTRY => DERIVED.nested(Nesting::SKIPPING).evolving(|way| {
        *way = way.with_fields_guarded((
            "#[msgpack(map, allow_unknown_fields)] and #[msgpack(default)], which write field names",
            links::ZEROMPK_MAPS,
        ));
    });
}

#[cfg(feature = "bilrost")]
fn bilrost_varint(length: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    bilrost::encoding::encode_varint(length as u64, &mut bytes);
    bytes
}

const BINCODE1_WRITERS: &[Entry] = &[
    #[cfg(feature = "bincode1")]
    serde_formats::bincode1::ENTRY,
];
const BINCODE2_WRITERS: &[Entry] = &[
    #[cfg(feature = "bincode")]
    derived::bincode::ENTRY,
    #[cfg(feature = "bincode")]
    serde_formats::bincode::ENTRY,
];

pub fn plan(entry: Entry, test: Test) -> Planned {
    use Test::*;
    if entry.excuse == Some(derived::NEEDS_NIGHTLY) {
        return Err("It needs nightly Rust, and the probes were built with stable.");
    }
    let is_serde = serde_formats::ENTRIES.iter().any(|other| other.name == entry.name);
    let way = declared(&entry).unwrap_or(if is_serde { SERDE } else { UNDECLARED });
    match test {
        Flatten | Untagged | InternallyTagged | SkipSerializingIf if way.has_serde_attributes => {
            Ok(attributes::plan(entry, test, way.for_attributes))
        }
        Flatten | Untagged | InternallyTagged | SkipSerializingIf => {
            Err("As it is measured, it does not use serde.")
        }
        ReadsBincode1 => bincode_bytes::plan(BINCODE1_WRITERS, way.reads_bincode[0]),
        ReadsBincode2 => bincode_bytes::plan(BINCODE2_WRITERS, way.reads_bincode[1]),
        _ if entry.needs_trust => {
            Err("It cannot validate. Its decoder is an unsafe function, for \
             bytes that it wrote from the very same type; any others are undefined behaviour.")
        }
        Truncated | Corrupted | HugeLength => Ok(damage::plan(entry, test, way.damage)),
        DeepNesting => Ok(nesting::plan(entry, way.nesting?)),
        MapOrder | UnsortedMap => canonical::plan_for_maps(entry, test, way.maps),
        OtherBytes => {
            let link = way.evolution.ok_or(NO_TYPES)?.field_new_reader.link;
            Ok(canonical::plan_for_other_bytes(entry, link, way.strict))
        }
        _ => evolution::plan(entry, test, way.evolution.ok_or(NO_TYPES)?),
    }
}

#[cfg(all(test, feature = "stable", not(feature = "nightly")))]
mod tests {
    use super::*;

    /// Building a part runs its controls: undamaged messages, a shallow tree, each version alone.
    #[test]
    fn every_entry_is_declared_and_passes_its_controls_with_and_without_its_settings() {
        let cheap = Test::ALL.into_iter().filter(|test| {
            !matches!(
                test,
                Test::Corrupted | Test::HugeLength | Test::ReadsBincode1 | Test::ReadsBincode2
            )
        });
        for (entry, test) in
            cheap.flat_map(|test| adapters::registry().into_iter().map(move |entry| (entry, test)))
        {
            let place = format!("{} in {test:?}", entry.label());
            match plan(entry, test) {
                Err(reason) => assert_ne!(reason, NO_TYPES, "{place}"),
                Ok(plan) => {
                    let guarded = plan.setting.into_iter().flat_map(|setting| setting.parts);
                    for part in plan.parts.into_iter().chain(guarded) {
                        (part.build)().map(drop).expect(&place);
                    }
                }
            }
        }
    }
}
