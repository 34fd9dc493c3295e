//! How each crate writes one version and reads another, with what it documents for the purpose.

use super::types::*;
use super::{Item, Kind, Link, MakeLink, Read, Sheet, Version, Write};
use crate::adapters::offer;
use crate::harness::{Adapters, Entry, NoTwin, Payload};
use crate::probes::derives::{add_derived, decode, encode};
use anyhow::Result;
use serde::{Serialize, de::DeserializeOwned};

/// Copies fields of the same name between a [`Sheet`] and one version's type.
fn converted<To: DeserializeOwned>(from: &impl Serialize) -> Result<To> {
    Ok(serde_json::from_slice(&serde_json::to_vec(from)?)?)
}

fn writer<T: Payload>(encode: impl Fn(T) -> Result<Vec<u8>> + 'static) -> Write {
    Box::new(move |sheet| encode(converted(sheet)?))
}

pub fn reader<T: Payload>(decode: impl Fn(&mut [u8]) -> Result<T> + 'static) -> Read {
    Box::new(move |bytes| converted(&decode(bytes)?))
}

/// Evaluates an expression in which `v` is the module of one version of a family of types.
macro_rules! in_version {
    ($family:ident, $version:expr, |$v:ident| $body:expr) => {
        match $version {
            Version::Old => {
                use $family::old as $v;
                $body
            }
            Version::WithField => {
                use $family::with_field as $v;
                $body
            }
            Version::WithVariant => {
                use $family::with_variant as $v;
                $body
            }
            Version::WithData => {
                use $family::with_data as $v;
                $body
            }
        }
    };
}

/// One version's link to itself, where the enum is a `oneof` whose members each hold a number.
macro_rules! oneof_ends {
    ($sheet:ty, $item:ty, $kind:ty, $encode:expr, $decode:expr, {$($rest:tt)*} $(, $added:ident)?) => {{
        type Whole = $sheet;
        type One = $item;
        type Member = $kind;
        let write = move |sheet: &Sheet| {
            let item = |item: &Item| One {
                kind: match item.kind {
                    Kind::A => Some(Member::A(0)),
                    Kind::B => Some(Member::B(0)),
                    Kind::C => Some(Member::C(0)),
                    $(Kind::$added(data) => Some(Member::$added(data)),)?
                    _ => None,
                },
                id: item.id,
                $($rest)*
            };
            $encode(&Whole { items: sheet.items.iter().map(item).collect(), total: sheet.total, $($rest)* })
        };
        let read = |bytes: &mut [u8]| {
            let sheet: Whole = $decode(&*bytes)?;
            let item = |item: &One| Item {
                kind: match item.kind {
                    Some(Member::A(_)) => Kind::A,
                    Some(Member::B(_)) => Kind::B,
                    Some(Member::C(_)) => Kind::C,
                    $(Some(Member::$added(data)) => Kind::$added(data),)?
                    _ => Kind::Unknown,
                },
                id: item.id,
                added: None,
            };
            Ok(Sheet { items: sheet.items.iter().map(item).collect(), total: sheet.total })
        };
        Link { write: Box::new(write), read: Box::new(read) }
    }};
}

/// A [`MakeLink`] through the adapters that are measured.
macro_rules! through_adapters {
    ($family:ident, |$v:ident| $adapters:expr) => {
        |entry, from, to| Link {
            write: in_version!($family, from, |$v| {
                let adapters: Adapters<$v::Sheet> = $adapters;
                writer(move |value| encode(&adapters, &entry, value))
            }),
            read: in_version!($family, to, |$v| {
                let adapters: Adapters<$v::Sheet> = $adapters;
                reader(move |bytes| decode(&adapters, &entry, bytes))
            }),
        }
    };
}

pub const SERDE: MakeLink =
    through_adapters!(for_serde, |v| offer!([v::Sheet => NoTwin] with []).0);

pub const SERDE_OTHER: MakeLink =
    through_adapters!(for_serde_other, |v| offer!([v::Sheet => NoTwin] with []).0);

pub const DERIVED: MakeLink = through_adapters!(for_derives, |v| {
    let mut adapters = Adapters::new(&[]);
    add_derived!(adapters, v::Sheet);
    offer!(@add adapters, "bitcode", derived::bitcode::{ENTRY, paths::<v::Sheet, NoTwin>});
    offer!(@add adapters, "wiring", derived::wiring::{ENTRY, paths::<v::Sheet>});
    adapters
});

#[cfg(feature = "minicbor")]
pub const MINICBOR: MakeLink = through_adapters!(for_minicbor, |v| {
    use crate::adapters::derived::minicbor::{ENTRY, paths};
    Adapters::new(&[(ENTRY, paths::<v::Sheet, NoTwin>)])
});

#[cfg(feature = "minicbor")]
pub const MINICBOR_INDEX_ONLY: MakeLink = through_adapters!(for_minicbor_index_only, |v| {
    use crate::adapters::derived::minicbor::{ENTRY, paths};
    Adapters::new(&[(ENTRY, paths::<v::Sheet, NoTwin>)])
});

#[cfg(feature = "zerompk")]
pub const ZEROMPK_MAPS: MakeLink = through_adapters!(for_zerompk_maps, |v| {
    use crate::adapters::derived::zerompk::{ENTRY, paths};
    Adapters::new(&[(ENTRY, paths::<v::Sheet, NoTwin>)])
});

#[cfg(feature = "apache-avro")]
pub fn avro(_: Entry, from: Version, to: Version) -> Link {
    use apache_avro::reader::datum::GenericDatumReader;
    use apache_avro::writer::datum::GenericDatumWriter;
    use apache_avro::{AvroSchema, from_value};

    let schema = |version| in_version!(for_avro, version, |v| v::Sheet::get_schema());
    let (written, wanted) = (schema(from), schema(to));
    let write = in_version!(for_avro, from, |v| {
        let written = written.clone();
        writer(move |value: v::Sheet| {
            let mut bytes = Vec::new();
            GenericDatumWriter::builder(&written).build()?.write_ser(&mut bytes, &value)?;
            Ok(bytes)
        })
    });
    // `from_value` cannot read a union's unit variants, and a version needs no resolving to itself.
    if to == Version::WithData {
        let read = reader::<for_avro::with_data::Sheet>(move |bytes| {
            Ok(GenericDatumReader::builder(&written).build()?.read_deser(&mut &*bytes)?)
        });
        return Link { write, read };
    }
    // Only `read_value` resolves one schema against another.
    let resolve = move |mut bytes: &[u8]| {
        GenericDatumReader::builder(&written).reader_schema(&wanted).build()?.read_value(&mut bytes)
    };
    let read = in_version!(for_avro, to, |v| {
        reader(move |bytes| Ok(from_value::<v::Sheet>(&resolve(bytes)?)?))
    });
    Link { write, read }
}

#[cfg(feature = "bilrost")]
pub fn bilrost<const IS_CANONICAL: bool>(_: Entry, from: Version, to: Version) -> Link {
    use bilrost::{DistinguishedOwnedMessage, Message, OwnedMessage};

    macro_rules! ends {
        ($version:ident $(, $added:ident)?) => {{
            use for_bilrost::$version as v;
            let write = |sheet: &Sheet| {
                let item = |item: &Item| v::Item {
                    kind: item.kind.number().into(), id: item.id, $($added: item.$added)?
                };
                let items = sheet.items.iter().map(item).collect();
                Ok(v::Sheet { items, total: sheet.total }.encode_to_vec())
            };
            let read = |bytes: &mut [u8]| {
                let decode = if IS_CANONICAL { v::Sheet::decode_canonical } else { v::Sheet::decode };
                let sheet = decode(&*bytes)?;
                let item = |item: &v::Item| Item {
                    kind: Kind::numbered(item.known_kind().map(|kind| kind as i64)),
                    id: item.id,
                    added: None$(.or(item.$added))?,
                };
                Ok(Sheet { items: sheet.items.iter().map(item).collect(), total: sheet.total })
            };
            Link { write: Box::new(write), read: Box::new(read) }
        }};
    }
    Link::between(from, to, [ends!(old), ends!(with_field, added), ends!(with_variant)])
}

#[cfg(feature = "savefile")]
pub fn savefile(_: Entry, from: Version, to: Version) -> Link {
    let [written, wanted] = [from, to].map(|version| u32::from(version != Version::Old));
    Link {
        write: in_version!(for_derives, from, |v| {
            writer(move |value: v::Sheet| Ok(savefile::save_to_mem(written, &value)?))
        }),
        read: in_version!(for_derives, to, |v| {
            reader(move |bytes| Ok(savefile::load_from_mem::<v::Sheet>(bytes, wanted)?))
        }),
    }
}

#[cfg(feature = "bilrost")]
pub fn bilrost_oneof(_: Entry, from: Version, to: Version) -> Link {
    use bilrost::{Message, OwnedMessage};
    use for_bilrost::{new_union as new, old_union as old};

    let encode = |message: &dyn Message| anyhow::Ok(message.encode_to_vec());
    let own = [
        oneof_ends!(old::Sheet, old::Item, old::Kind, encode, old::Sheet::decode, {}),
        oneof_ends!(new::Sheet, new::Item, new::Kind, encode, new::Sheet::decode, {}, E),
    ];
    Link::between_unions(from, to, own)
}

/// A [`MakeLink`] that writes as `$link` does, and reads in another way.
macro_rules! reading_with {
    ($link:ident, $family:ident, |$bytes:ident| $decode:expr) => {
        |entry, from, to| Link {
            read: in_version!($family, to, |v| reader::<v::Sheet>(|$bytes| Ok($decode?))),
            ..$link(entry, from, to)
        }
    };
}
pub(crate) use {in_version, oneof_ends, reading_with};
