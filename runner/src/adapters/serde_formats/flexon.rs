use crate::adapters::second_opinion;
use crate::datasets::Payload;
use crate::harness::{Paths, Variant};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(flexon::to_writer(out, value)?));
    paths.deserialize(Variant::PLAIN, |bytes| Ok(flexon::from_slice(bytes)?));
    paths.deserialize(Variant::UNVALIDATED, |bytes| {
        // SAFETY: the bytes are flexon's own output, which is UTF-8.
        Ok(unsafe { flexon::from_slice_unchecked(bytes) }?)
    });
    // Parsing in place can borrow strings with escapes too.
    paths.borrow(Variant::PLAIN, |bytes| Ok(flexon::from_mut_slice(bytes)?));
    paths.borrow(Variant::UNVALIDATED, |bytes| {
        // SAFETY: as above.
        Ok(unsafe { flexon::from_mut_slice_unchecked(bytes) }?)
    });
    paths.second_opinion(second_opinion::json_by_serde_json);
}
