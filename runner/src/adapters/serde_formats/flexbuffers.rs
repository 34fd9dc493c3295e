use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize_in(
        Variant::PLAIN,
        flexbuffers::FlexbufferSerializer::new(),
        |value, serializer| {
            serializer.reset();
            value.serialize(&mut *serializer)?;
            Ok(serializer.view())
        },
    );
    paths.deserialize(Variant::PLAIN, |bytes| Ok(flexbuffers::from_slice(bytes)?));
    paths.borrow(Variant::PLAIN, |bytes| Ok(flexbuffers::from_slice(bytes)?));
}
