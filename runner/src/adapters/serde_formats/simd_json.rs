use crate::adapters::second_opinion;
use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use simd_json::{Buffers, serde::from_slice_with_buffers};

pub fn paths<T: Payload>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| Ok(simd_json::to_writer(out, value)?));
    let mut buffers = Buffers::default();
    paths.deserialize(Variant::PLAIN, move |bytes| {
        Ok(from_slice_with_buffers(bytes, &mut buffers)?)
    });
    let mut buffers = Buffers::default();
    paths.borrow(Variant::PLAIN, move |bytes| Ok(from_slice_with_buffers(bytes, &mut buffers)?));
    paths.second_opinion(second_opinion::json_by_serde_json);
}
