//! Drives prost's encoders as its derives would, for the messages that
//! src/cli/measure/protobuf.ts declares.

use crate::value::{Item, Value};
use prost::encoding::{WireType, encode_key, encode_varint};

fn is_plain_enum(item: &Item) -> bool {
    item.members.iter().all(|variant| variant.is_unit)
}

/// Without its key, and for a length-delimited value without its length.
fn body(value: &Value, out: &mut Vec<u8>) -> WireType {
    let zigzag = |number: i64| ((number << 1) ^ (number >> 63)) as u64;
    let varint = match *value {
        Value::Bool(it) => it.into(),
        Value::U32(it) => it.into(),
        Value::U64(it) => it,
        Value::I32(it) => zigzag(it.into()),
        Value::I64(it) => zigzag(it),
        Value::Variant(item, index, _) if is_plain_enum(item) => index.into(),
        Value::F64(it) => {
            out.extend(it.to_le_bytes());
            return WireType::SixtyFourBit;
        }
        _ => {
            match value {
                Value::U128(it) => out.extend(it.to_be_bytes()),
                Value::I128(it) => out.extend(it.to_be_bytes()),
                Value::Text(it) => out.extend(it.as_bytes()),
                _ => message(value, out),
            }
            return WireType::LengthDelimited;
        }
    };
    encode_varint(varint, out);
    WireType::Varint
}

fn keyed(tag: u32, wire_type: WireType, body: &[u8], out: &mut Vec<u8>) {
    encode_key(tag, wire_type, out);
    if wire_type == WireType::LengthDelimited {
        encode_varint(body.len() as u64, out);
    }
    out.extend(body);
}

fn element(tag: u32, value: &Value, out: &mut Vec<u8>) {
    let mut bytes = Vec::new();
    keyed(tag, body(value, &mut bytes), &bytes, out);
}

fn unless_default(tag: u32, value: &Value, out: &mut Vec<u8>) {
    let mut bytes = Vec::new();
    let wire_type = body(value, &mut bytes);
    let is_default = match (value, wire_type) {
        (Value::F64(it), _) => *it == 0.0,
        (_, WireType::Varint) => bytes == [0],
        _ => bytes.is_empty(),
    };
    if !is_default {
        keyed(tag, wire_type, &bytes, out);
    }
}

/// Numbers are packed.
fn repeated(tag: u32, items: &[&Value], out: &mut Vec<u8>) {
    let mut bytes = Vec::new();
    for item in items {
        if body(item, &mut bytes) == WireType::LengthDelimited {
            keyed(tag, WireType::LengthDelimited, &bytes, out);
            bytes.clear();
        }
    }
    if !bytes.is_empty() {
        keyed(tag, WireType::LengthDelimited, &bytes, out);
    }
}

fn field(tag: u32, value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Option(held) => held.iter().for_each(|it| element(tag, it, out)),
        Value::List(items) | Value::Array(items) => repeated(tag, items, out),
        Value::Map(entries) => {
            for &(key, value) in entries {
                let mut entry = Vec::new();
                unless_default(1, &Value::Text(key), &mut entry);
                unless_default(2, value, &mut entry);
                keyed(tag, WireType::LengthDelimited, &entry, out);
            }
        }
        Value::Struct(..) | Value::Tuple(_) => element(tag, value, out),
        _ => unless_default(tag, value, out),
    }
}

/// What Protobuf cannot nest, such as a list in a list, is a message of one field.
pub fn message(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Struct(_, fields) | Value::Tuple(fields) => {
            (1..).zip(fields).for_each(|(tag, it)| field(tag, it, out));
        }
        Value::Variant(item, index, held) if !is_plain_enum(item) => {
            element(index + 1, held.unwrap_or(&Value::Bool(true)), out);
        }
        _ => field(1, value, out),
    }
}
