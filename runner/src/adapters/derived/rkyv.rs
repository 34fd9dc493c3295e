use crate::harness::{Entry, InPlace, Paths, Payload, Variant};
use rkyv::api::high::{HighDeserializer, HighSerializer, HighValidator, to_bytes_in_with_alloc};
use rkyv::bytecheck::CheckBytes;
use rkyv::rancor::Failure;
use rkyv::seal::Seal;
use rkyv::ser::allocator::{Arena, ArenaHandle};
use rkyv::{Archive, Archived, Deserialize, Serialize};

pub const ENTRY: Entry = super::entry("rkyv");

/// What rkyv's three derives give a type.
pub trait Derived:
    Payload
    + Archive<
        Archived: Deserialize<Self, HighDeserializer<Failure>>
                      + for<'a> CheckBytes<HighValidator<'a, Failure>>,
    > + for<'a, 'b> Serialize<HighSerializer<&'a mut Vec<u8>, ArenaHandle<'b>, Failure>>
{
}

impl<T> Derived for T
where
    T: Payload
        + Archive
        + for<'a, 'b> Serialize<HighSerializer<&'a mut Vec<u8>, ArenaHandle<'b>, Failure>>,
    T::Archived:
        Deserialize<T, HighDeserializer<Failure>> + for<'a> CheckBytes<HighValidator<'a, Failure>>,
{
}

/// [`InPlace`], for an archived type.
pub trait ArchivedInPlace {
    fn checksum(&self) -> u64;
    fn update(this: Seal<'_, Self>);
}

/// A root that is one vector does to each element what that element does.
#[cfg(feature = "program")]
macro_rules! list_in_place {
    ($root:ident.$field:ident) => {
        impl ArchivedInPlace for $root {
            fn checksum(&self) -> u64 {
                $crate::harness::sum(self.$field.iter().map(ArchivedInPlace::checksum))
            }

            fn update(this: rkyv::seal::Seal<'_, Self>) {
                rkyv::munge::munge!(let Self { $field } = this);
                let mut elements = rkyv::vec::ArchivedVec::as_slice_seal($field);
                for index in 0..elements.len() {
                    ArchivedInPlace::update(elements.as_mut().index(index));
                }
            }
        }
    };
}
#[cfg(feature = "program")]
pub(crate) use list_in_place;

pub fn paths<T: Derived>(paths: &mut Paths<T>) {
    whole_message_paths(paths);
    for measurement in ["read", "update"] {
        paths.lacks(measurement, "These messages do not say which fields to touch in place.");
    }
}

pub fn in_place_paths<T: Derived<Archived: ArchivedInPlace> + InPlace>(paths: &mut Paths<T>) {
    whole_message_paths(paths);

    let variant = Variant::VALIDATED_UPFRONT;
    paths.read(variant, |bytes| Ok(rkyv::access::<Archived<T>, Failure>(bytes)?.checksum()));
    paths.update(variant, |bytes| {
        ArchivedInPlace::update(rkyv::access_mut::<Archived<T>, Failure>(bytes)?);
        Ok(())
    });

    // SAFETY: the harness gives each path an aligned copy of what rkyv serialized.
    let variant = Variant::UNVALIDATED;
    paths.read(variant, |bytes| {
        Ok(unsafe { rkyv::access_unchecked::<Archived<T>>(bytes) }.checksum())
    });
    paths.update(variant, |bytes| {
        ArchivedInPlace::update(unsafe { rkyv::access_unchecked_mut::<Archived<T>>(bytes) });
        Ok(())
    });
}

fn whole_message_paths<T: Derived>(paths: &mut Paths<T>) {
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

    // SAFETY: the harness gives each path an aligned copy of what was serialized above.
    let variant = Variant::UNVALIDATED;
    paths.deserialize(variant, |bytes| {
        Ok(unsafe { rkyv::from_bytes_unchecked::<T, Failure>(bytes) }?)
    });
    paths.access(variant, move |bytes, sink| {
        sink.accept(unsafe { rkyv::access_unchecked(bytes) }, to_native)
    });

    paths.lacks("borrow", "It is read in place instead, which access measures.");
}
