use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use savefile::{Deserialize, Deserializer, Serialize, Serializer};

/// The version of the types, which savefile wants for its migrations.
const VERSION: u32 = 0;

pub fn paths<T: Payload + Serialize + Deserialize>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| {
        Ok(Serializer::bare_serialize(out, VERSION, value)?)
    });
    // Only these types hold a vector of bool, which savefile copies unchecked.
    let variant = if T::DATASET == "mk48" { Variant::UNVALIDATED } else { Variant::PLAIN };
    paths.deserialize(variant, |bytes| Ok(Deserializer::bare_deserialize(&mut &*bytes, VERSION)?));
    paths.lacks("borrow", "It decodes from a reader, so every string is copied.");
}
