//! Makes the calls that serde's derives would make for the two sets of types that
//! `wirerate measure` declares, and so gets their bytes.

use crate::value::{Tagging, Value};
use serde::ser::{Serialize, SerializeMap, SerializeStruct, SerializeTuple, Serializer};

/// With `IS_NAMED`, the types have their attributes. Without, no field is skipped or flattened,
/// and every enum is an ordinary one.
pub struct Derived<'a, const IS_NAMED: bool>(pub &'a Value);

enum Field<'a> {
    Value(&'a Value),
    Tag(&'static str),
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Value(value) => Derived::<true>(value).serialize(to),
            Self::Tag(name) => to.serialize_str(name),
        }
    }
}

/// What a struct or a tagged variant writes under names.
#[derive(Default)]
struct Object<'a> {
    fields: Vec<(&'static str, Field<'a>)>,
    /// With a flattened field, serde writes a map of unknown length.
    is_open: bool,
}

impl<'a> Object<'a> {
    fn add(&mut self, value: &'a Value) {
        match value {
            Value::Struct(item, fields) => {
                for (member, field) in item.members.iter().zip(fields) {
                    if member.is_flattened {
                        self.is_open = true;
                        self.add(field);
                    } else if !(member.skips_none && matches!(field, Value::Option(None))) {
                        self.fields.push((member.key, Field::Value(field)));
                    }
                }
            }
            &Value::Variant(item, index, held) => {
                let name = Field::Tag(item.members[index as usize].key);
                match item.tagging {
                    Tagging::Internal { tag } => {
                        self.fields.push((tag, name));
                        held.into_iter().for_each(|it| self.add(it));
                    }
                    Tagging::Adjacent { tag, content } => {
                        self.fields.push((tag, name));
                        self.fields.extend(held.map(|it| (content, Field::Value(it))));
                    }
                    _ => unreachable!("inference flattens only tagged enums"),
                }
            }
            _ => unreachable!("inference puts only fields beside a tag"),
        }
    }

    fn serialize<S: Serializer>(value: &'a Value, to: S) -> Result<S::Ok, S::Error> {
        let mut object = Self::default();
        object.add(value);
        if object.is_open {
            let mut map = to.serialize_map(None)?;
            object.fields.iter().try_for_each(|(key, field)| map.serialize_entry(key, field))?;
            return map.end();
        }
        let mut fields = to.serialize_struct("", object.fields.len())?;
        object.fields.iter().try_for_each(|(key, field)| fields.serialize_field(key, field))?;
        fields.end()
    }
}

impl<const IS_NAMED: bool> Serialize for Derived<'_, IS_NAMED> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Bool(it) => it.serialize(to),
            Value::U32(it) => it.serialize(to),
            Value::I32(it) => it.serialize(to),
            Value::U64(it) => it.serialize(to),
            Value::I64(it) => it.serialize(to),
            Value::U128(it) => it.serialize(to),
            Value::I128(it) => it.serialize(to),
            Value::F64(it) => it.serialize(to),
            Value::Text(it) => it.serialize(to),
            Value::Option(it) => it.map(Self).serialize(to),
            Value::List(items) => to.collect_seq(items.iter().map(|it| Self(it))),
            Value::Map(entries) => to.collect_map(entries.iter().map(|(key, it)| (key, Self(it)))),
            Value::Array(items) | Value::Tuple(items) => {
                let mut tuple = to.serialize_tuple(items.len())?;
                items.iter().try_for_each(|it| tuple.serialize_element(&Self(it)))?;
                tuple.end()
            }
            Value::Struct(..) if IS_NAMED => Object::serialize(self.0, to),
            Value::Struct(_, fields) => {
                let mut all = to.serialize_struct("", fields.len())?;
                fields.iter().try_for_each(|it| all.serialize_field("", &Self(it)))?;
                all.end()
            }
            &Value::Variant(item, index, held) => {
                let name = item.members[index as usize].key;
                match (if IS_NAMED { &item.tagging } else { &Tagging::ByKey }, held) {
                    (Tagging::ByKey, None) => to.serialize_unit_variant("", index, name),
                    (Tagging::ByKey, Some(it)) => {
                        to.serialize_newtype_variant("", index, name, &Self(it))
                    }
                    (Tagging::Untagged, None) => to.serialize_unit(),
                    (Tagging::Untagged, Some(it)) => Self(it).serialize(to),
                    _ => Object::serialize(self.0, to),
                }
            }
        }
    }
}
