use crate::adapters::protobuf::generated;
use crate::harness::Entry;
use crate::probes::canonical::Map;
use crate::probes::evolution::links::oneof_ends;
use crate::probes::evolution::{Item, Kind, Link, MakeLink, Sheet};
use crate::probes::nesting::{Nesting, length_delimited};
use anyhow::Result;

pub struct SchemaCrate {
    pub link: MakeLink,
    pub oneof: MakeLink,
    pub nesting: Nesting,
    pub map: Map,
}

/// The keys of field 2.
const MESSAGE: u8 = 2 << 3 | 2;
const GROUP_START: u8 = 2 << 3 | 3;
const GROUP_END: u8 = 2 << 3 | 4;

fn deep_tree(_: &Entry, depth: usize) -> Result<Vec<u8>> {
    Ok(length_delimited(MESSAGE, depth, |length| {
        let mut bytes = Vec::new();
        prost::encoding::encode_varint(length as u64, &mut bytes);
        bytes
    }))
}

fn deep_groups(_: &Entry, depth: usize) -> Result<Vec<u8>> {
    Ok([vec![GROUP_START; depth], vec![GROUP_END; depth]].concat())
}

/// One version's link to itself. The module that uses it has `pb`, `encode`, `decode`, and the
/// conversions of an enum's field.
macro_rules! ends {
    ($sheet:ident, $item:ident, $kind:ident $(, $added:ident)?) => {{
        #[allow(clippy::needless_update, reason = "some crates add fields of their own")]
        let write = |sheet: &Sheet| {
            let item = |item: &Item| pb::$item {
                kind: from_number(item.kind.number().into()),
                id: item.id,
                $($added: item.$added,)?
                ..Default::default()
            };
            let items = sheet.items.iter().map(item).collect();
            encode(&pb::$sheet { items, total: sheet.total, ..Default::default() })
        };
        let read = |bytes: &mut [u8]| {
            let sheet: pb::$sheet = decode(bytes)?;
            let item = |item: &pb::$item| Item {
                kind: Kind::numbered(known::<pb::$kind>(item.kind).map(|kind| kind as i64)),
                id: item.id,
                added: None$(.or(item.$added))?,
            };
            Ok(Sheet { items: sheet.items.iter().map(item).collect(), total: sheet.total })
        };
        Link { write: Box::new(write), read: Box::new(read) }
    }};
}

macro_rules! schema_crate {
    () => {
        SchemaCrate {
            link: |_, from, to| {
                let own = [
                    ends!(OldSheet, OldItem, OldKind),
                    ends!(FieldSheet, FieldItem, OldKind, added),
                    ends!(VariantSheet, VariantItem, NewKind),
                ];
                Link::between(from, to, own)
            },
            #[allow(clippy::needless_update, reason = "some crates add fields of their own")]
            oneof: |_, from, to| {
                let old = oneof_ends!(
                    pb::OldUnionSheet,
                    pb::OldUnionItem,
                    pb::old_union_item::Kind,
                    encode,
                    decode,
                    { ..Default::default() }
                );
                let new = oneof_ends!(
                    pb::NewUnionSheet,
                    pb::NewUnionItem,
                    pb::new_union_item::Kind,
                    encode,
                    decode,
                    { ..Default::default() },
                    E
                );
                Link::between_unions(from, to, [old, new])
            },
            #[allow(clippy::needless_update, reason = "some crates add fields of their own")]
            map: Map {
                write: |_, pairs| {
                    encode(&pb::Counts {
                        counts: pairs.into_iter().collect(),
                        ..Default::default()
                    })
                },
                read: |_, bytes| Ok(decode::<pb::Counts>(bytes)?.counts.into_iter().collect()),
            },
            nesting: Nesting {
                tree: deep_tree,
                other: Some((
                    "Protobuf groups, in an unknown field of an ordinary type",
                    deep_groups,
                )),
                read_tree: |_, bytes| {
                    let (mut tree, mut levels) = (decode::<pb::Tree>(bytes)?, 1);
                    while let Some(child) = tree.children.pop() {
                        (tree, levels) = (child, levels + 1);
                    }
                    Ok(levels)
                },
                read_leaf: Some(|_, bytes| decode::<pb::Leaf>(bytes).map(|_| 1)),
                ..Nesting::DERIVED
            },
        }
    };
}

#[cfg(feature = "buffa")]
pub mod for_buffa {
    use super::{generated::buffa::probes as pb, *};
    use buffa::{EnumValue, Enumeration, Message};

    pub const CRATE: SchemaCrate = schema_crate!();

    fn encode(message: &impl Message) -> Result<Vec<u8>> {
        Ok(message.encode_to_vec())
    }

    fn decode<M: Message>(bytes: &[u8]) -> Result<M> {
        Ok(M::decode_from_slice(bytes)?)
    }

    fn from_number<E: Enumeration>(number: i32) -> EnumValue<E> {
        number.into()
    }

    fn known<E: Enumeration>(value: EnumValue<E>) -> Option<E> {
        value.as_known()
    }
}

#[cfg(feature = "prost")]
pub mod for_prost {
    use super::{generated::prost::probes as pb, *};
    use prost::Message;

    pub const CRATE: SchemaCrate = schema_crate!();

    fn encode(message: &impl Message) -> Result<Vec<u8>> {
        Ok(message.encode_to_vec())
    }

    fn decode<M: Message + Default>(bytes: &[u8]) -> Result<M> {
        Ok(M::decode(bytes)?)
    }

    fn from_number(number: i32) -> i32 {
        number
    }

    /// Not the field's getter, which gives the first variant for an unknown one.
    fn known<E: TryFrom<i32>>(number: i32) -> Option<E> {
        number.try_into().ok()
    }
}

#[cfg(feature = "protobuf")]
pub mod for_protobuf {
    use super::{generated::protobuf::probes as pb, *};
    use ::protobuf::{Enum, EnumOrUnknown, Message};

    pub const CRATE: SchemaCrate = schema_crate!();

    fn encode(message: &impl Message) -> Result<Vec<u8>> {
        Ok(message.write_to_bytes()?)
    }

    fn decode<M: Message>(bytes: &[u8]) -> Result<M> {
        Ok(M::parse_from_bytes(bytes)?)
    }

    fn from_number<E: Enum>(number: i32) -> EnumOrUnknown<E> {
        EnumOrUnknown::from_i32(number)
    }

    fn known<E: Enum>(value: EnumOrUnknown<E>) -> Option<E> {
        value.enum_value().ok()
    }
}
