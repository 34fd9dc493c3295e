mod in_place;
mod to_native;

use crate::datasets::Payload;
use crate::entry;
use crate::harness::{Entry, Paths, Variant};
use anyhow::{Error, anyhow};
use in_place::InPlace;
use nibblecode::{access, access_mut, access_unchecked, access_unchecked_mut};
use std::fmt::Debug;
use std::mem::MaybeUninit;
use to_native::FromArchived;

pub fn entry() -> Entry {
    entry!("nibblecode", paths)
        .note("It only reads in place, so deserialize is a copy of each field into the program's types.")
        .note("It leaves padding unwritten, so serialize includes zeroing the output first.")
}

/// Its errors implement only `Debug`.
#[cold]
fn described(error: impl Debug) -> Error {
    anyhow!("{error:?}")
}

fn paths<T: Payload + FromArchived<Archived: InPlace>>(paths: &mut Paths<T>) {
    paths.serialize(Variant::PLAIN, |value, out| {
        let root_bytes = size_of::<T::Archived>();
        let length = root_bytes + value.serialized_size(root_bytes).map_err(described)?;
        let room = &mut out.spare_capacity_mut()[..length];
        assert!(room.as_ptr().cast::<u64>().is_aligned(), "the output is not aligned");
        room.fill(MaybeUninit::new(0));
        // SAFETY: the room is aligned, as long as the crate asked for, and initialized.
        unsafe {
            nibblecode::to_bytes_in_unchecked(value, room);
            out.set_len(length);
        }
        Ok(())
    });
    let to_native = |root: &T::Archived| Ok(T::from_archived(root));

    let variant = Variant::VALIDATED_UPFRONT;
    paths.deserialize(variant, move |bytes| to_native(access::<T>(bytes).map_err(described)?));
    paths.access(variant, move |bytes, sink| {
        sink.accept(access::<T>(bytes).map_err(described)?, to_native)
    });
    paths.read(variant, |bytes| Ok(access::<T>(bytes).map_err(described)?.checksum()));
    paths.update(variant, |bytes| {
        access_mut::<T>(bytes).map_err(described)?.update();
        Ok(())
    });

    // SAFETY: the harness gives each path an aligned copy of what was serialized above.
    let variant = Variant::UNVALIDATED;
    paths.deserialize(variant, move |bytes| to_native(unsafe { access_unchecked::<T>(bytes) }));
    paths.access(variant, move |bytes, sink| {
        sink.accept(unsafe { access_unchecked::<T>(bytes) }, to_native)
    });
    paths.read(variant, |bytes| Ok(unsafe { access_unchecked::<T>(bytes) }.checksum()));
    paths.update(variant, |bytes| {
        unsafe { access_unchecked_mut::<T>(bytes) }.update();
        Ok(())
    });

    paths.lacks("borrow", "It is read in place instead, which access measures.");
}
