//! How each format writes a value.

use crate::protobuf;
use crate::serde_calls::Derived;
use crate::value::Value;
use borsh::BorshSerialize;
use borsh::io::{Error, ErrorKind};

/// Nothing, if the crate cannot write the value, or would not read it back.
type Format = fn(&Value) -> Option<Vec<u8>>;

fn named(value: &Value) -> Derived<'_, true> {
    Derived(value)
}

fn positional(value: &Value) -> Derived<'_, false> {
    Derived(value)
}

fn written<E>(write: impl FnOnce(&mut Vec<u8>) -> Result<(), E>) -> Option<Vec<u8>> {
    let mut out = Vec::new();
    write(&mut out).ok().map(|()| out)
}

fn is_128_bits(value: &Value) -> bool {
    matches!(value, Value::U128(_) | Value::I128(_))
}

/// Without its field's name, `Some(None)` is the same nil as `None`.
fn is_null_not_absent(value: &Value) -> bool {
    matches!(value, Value::Option(Some(Value::Option(None))))
}

/// In the order of src/estimate/formats.ts.
pub const FORMATS: [Format; 12] = [
    |it| serde_json::to_vec(&named(it)).ok(),
    |it| simd_json::to_vec(&named(it)).ok().filter(|_| !it.holds(is_128_bits)),
    |it| written(|out| cbor4ii::serde::to_writer(out, &named(it))),
    |it| written(|out| ciborium::into_writer(&named(it), out)),
    |it| rmp_serde::to_vec_named(&named(it)).ok(),
    |it| rmp_serde::to_vec(&positional(it)).ok().filter(|_| !it.holds(is_null_not_absent)),
    |it| postcard::to_stdvec(&positional(it)).ok(),
    |it| written(|out| bincode1::serialize_into(out, &positional(it))),
    |it| bincode::serde::encode_to_vec(positional(it), bincode::config::standard()).ok(),
    |it| bitcode::serialize(&positional(it)).ok(),
    |it| borsh::to_vec(it).ok(),
    |it| {
        let mut out = Vec::new();
        protobuf::message(it, &mut out);
        Some(out)
    },
];

impl BorshSerialize for Value {
    fn serialize<W: borsh::io::Write>(&self, out: &mut W) -> Result<(), Error> {
        match self {
            Self::Bool(it) => it.serialize(out),
            Self::U32(it) => it.serialize(out),
            Self::I32(it) => it.serialize(out),
            Self::U64(it) => it.serialize(out),
            Self::I64(it) => it.serialize(out),
            Self::U128(it) => it.serialize(out),
            Self::I128(it) => it.serialize(out),
            Self::F64(it) => it.serialize(out),
            Self::Text(it) => it.serialize(out),
            Self::Option(it) => it.serialize(out),
            Self::List(items) => items.serialize(out),
            Self::Map(entries) => entries.serialize(out),
            Self::Array(all) | Self::Tuple(all) | Self::Struct(_, all) => {
                all.iter().try_for_each(|it| it.serialize(out))
            }
            Self::Variant(_, index, held) => {
                u8::try_from(*index).map_err(|_| ErrorKind::InvalidData)?.serialize(out)?;
                held.iter().try_for_each(|it| it.serialize(out))
            }
        }
    }
}
