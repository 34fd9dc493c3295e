mod in_place;

use crate::datasets::Payload;
use crate::harness::{Paths, Variant};
use in_place::InPlace;
use rkyv::api::high::{HighDeserializer, HighSerializer, HighValidator, to_bytes_in_with_alloc};
use rkyv::bytecheck::CheckBytes;
use rkyv::rancor::Failure;
use rkyv::ser::allocator::{Arena, ArenaHandle};
use rkyv::{Archive, Archived, Deserialize, Serialize};

pub fn paths<T>(paths: &mut Paths<T>)
where
    T: Payload
        + Archive
        + for<'a, 'b> Serialize<HighSerializer<&'a mut Vec<u8>, ArenaHandle<'b>, Failure>>,
    T::Archived: InPlace
        + Deserialize<T, HighDeserializer<Failure>>
        + for<'a> CheckBytes<HighValidator<'a, Failure>>,
{
    let mut arena = Arena::new();
    paths.serialize(Variant::PLAIN, move |value, out| {
        to_bytes_in_with_alloc(value, out, arena.acquire())?;
        Ok(())
    });
    let to_native = |root: &Archived<T>| Ok(rkyv::deserialize::<T, Failure>(root)?);

    let variant = Variant::VALIDATED_UPFRONT;
    paths.deserialize(variant, |bytes| Ok(rkyv::from_bytes::<T, Failure>(bytes)?));
    paths.access(variant, move |bytes, sink| {
        sink.accept(rkyv::access::<_, Failure>(bytes)?, to_native)
    });
    paths.read(variant, |bytes| Ok(rkyv::access::<Archived<T>, Failure>(bytes)?.checksum()));
    paths.update(variant, |bytes| {
        InPlace::update(rkyv::access_mut::<Archived<T>, Failure>(bytes)?);
        Ok(())
    });

    // SAFETY: the harness gives each path an aligned copy of what was serialized above.
    let variant = Variant::UNVALIDATED;
    paths.deserialize(variant, |bytes| {
        Ok(unsafe { rkyv::from_bytes_unchecked::<T, Failure>(bytes) }?)
    });
    paths.access(variant, move |bytes, sink| {
        sink.accept(unsafe { rkyv::access_unchecked(bytes) }, to_native)
    });
    paths.read(variant, |bytes| {
        Ok(unsafe { rkyv::access_unchecked::<Archived<T>>(bytes) }.checksum())
    });
    paths.update(variant, |bytes| {
        InPlace::update(unsafe { rkyv::access_unchecked_mut::<Archived<T>>(bytes) });
        Ok(())
    });

    paths.lacks("borrow", "It is read in place instead, which access measures.");
}
