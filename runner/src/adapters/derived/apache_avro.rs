use crate::adapters::second_opinion;
use crate::harness::{Entry, Paths, Payload, Variant};
use anyhow::Result;
use apache_avro::reader::datum::GenericDatumReader;
use apache_avro::writer::datum::GenericDatumWriter;
use apache_avro::{AvroSchema, Schema};
use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::Mutex;

pub const ENTRY: Entry = super::entry("apache-avro").notes(&[
    "It writes plain datums, with no container file, header or schema id. Both sides hold the \
     same derived schema.",
    "Only the variant that resolves schemas can read what another version of a type wrote. It \
     builds a generic value first. from_value cannot turn that into a tuple, so there \
     the value is written and read once more.",
    "Avro has no unsigned 64-bit number, so it writes a u64 as eight fixed bytes.",
]);

const RESOLVING: Variant = Variant::named("resolving schemas").surviving_added_field();
const REWRITING: Variant =
    Variant::named("resolving schemas and rewriting").surviving_added_field();

/// One type's schema, as each crate holds it.
struct Schemas {
    derived: Schema,
    second_opinion: serde_avro_fast::Schema,
}

/// Deriving a schema is slow, and writers and readers borrow it, so each is made once and kept.
fn schemas<T: AvroSchema + 'static>() -> &'static Schemas {
    static BY_TYPE: Mutex<BTreeMap<TypeId, &Schemas>> = Mutex::new(BTreeMap::new());
    let mut by_type = BY_TYPE.lock().expect("no schema has failed before");
    by_type.entry(TypeId::of::<T>()).or_insert_with(|| {
        let derived = T::get_schema();
        let json = serde_json::to_string(&derived).expect("a schema is JSON");
        let second_opinion = json.parse().expect("serde_avro_fast accepts a derived schema");
        Box::leak(Box::new(Schemas { derived, second_opinion }))
    })
}

fn others_can_read<T: AvroSchema + 'static>(frame: &[u8], _value: &T) -> Result<()> {
    second_opinion::avro(frame, &schemas::<T>().second_opinion)
}

const IS_WHOLE: &str = "a derived schema defines every name that it uses";

fn reader(schema: &Schema) -> GenericDatumReader<'_> {
    GenericDatumReader::builder(schema).build().expect(IS_WHOLE)
}

/// Only its `read_value` resolves one schema against another.
fn resolver(schema: &Schema) -> GenericDatumReader<'_> {
    GenericDatumReader::builder(schema).reader_schema(schema).build().expect(IS_WHOLE)
}

/// `write_ser` and `read_deser` go straight between bytes and types, with no `Value` between.
fn direct_paths<T: Payload + AvroSchema>(paths: &mut Paths<T>) {
    let schema = &schemas::<T>().derived;
    let writer = GenericDatumWriter::builder(schema).build().expect(IS_WHOLE);
    let reader = reader(schema);
    paths
        .serialize(Variant::PLAIN, move |value, out| Ok(writer.write_ser(out, value).map(drop)?));
    paths.deserialize(Variant::PLAIN, move |bytes| Ok(reader.read_deser(&mut &*bytes)?));
    paths.lacks("borrow", "It decodes from a reader, so every string is copied.");
    paths.second_opinion(others_can_read);
}

pub fn paths<T: Payload + AvroSchema>(paths: &mut Paths<T>) {
    direct_paths(paths);
    let resolver = resolver(&schemas::<T>().derived);
    paths.deserialize(RESOLVING, move |bytes| {
        Ok(apache_avro::from_value(&resolver.read_value(&mut &*bytes)?)?)
    });
}

/// For types with a tuple, which `from_value` cannot read.
pub fn rewriting_paths<T: Payload + AvroSchema>(paths: &mut Paths<T>) {
    direct_paths(paths);
    let schema = &schemas::<T>().derived;
    let (resolver, reader) = (resolver(schema), reader(schema));
    let writer = GenericDatumWriter::builder(schema).validate(false).build().expect(IS_WHOLE);
    let mut rewritten = Vec::new();
    paths.deserialize(REWRITING, move |bytes| {
        rewritten.clear();
        writer.write_value_ref(&mut rewritten, &resolver.read_value(&mut &*bytes)?)?;
        Ok(reader.read_deser(&mut rewritten.as_slice())?)
    });
}

/// For types with an enum whose variants each carry one value.
pub fn unresolved_paths<T: Payload + AvroSchema>(paths: &mut Paths<T>) {
    direct_paths(paths);
    paths.lacks(
        "deserialize",
        "It cannot resolve this data's schema: it takes one variant of the enum for another.",
    );
}
