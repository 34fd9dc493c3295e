use crate::harness::{Entry, Paths, Payload, Twin, Variant};
use serde_wincode::SerdeCompat;
use serde_wincode::wincode::{Deserialize, Serialize};

pub const ENTRY: Entry = Entry::new("serde-wincode")
    .notes(&[
        "This is wincode through serde, in its default configuration.",
        "It does not compile for a type that holds itself, such as a tree.",
    ])
    .otherwise("It does not compile for a type that holds itself.");

pub fn paths<T: Payload, B: Twin<T>>(paths: &mut Paths<T>) {
    paths.serialize_to_slice(Variant::PLAIN, |value, mut out| {
        let room = out.len();
        SerdeCompat::<T>::serialize_into(&mut out, value)?;
        Ok(room - out.len())
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(SerdeCompat::<T>::deserialize(bytes)?));
    paths.borrow::<B>(Variant::PLAIN, |bytes| {
        Ok(SerdeCompat::<B::Borrowed<'_>>::deserialize(bytes)?)
    });
}
