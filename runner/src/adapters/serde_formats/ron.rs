use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize_in(Variant::PLAIN, String::new(), |value, text| {
        text.clear();
        ron::ser::to_writer(&mut *text, value)?;
        Ok(text.as_bytes())
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(ron::de::from_bytes(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(ron::de::from_bytes(bytes)?));
}
