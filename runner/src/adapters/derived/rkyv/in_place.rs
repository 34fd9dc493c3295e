//! "Read" and "update" on rkyv's archived types.

use crate::datasets::log::{self, ArchivedAddress, ArchivedLog, ArchivedLogs};
use crate::datasets::mesh::{self, ArchivedMesh, ArchivedTriangle, ArchivedVector};
use crate::datasets::mk48::{self, ArchivedUpdate, ArchivedUpdates};
use crate::datasets::saves::{self, ArchivedMode, ArchivedSave, ArchivedSaves};
use crate::datasets::stored::{self, ArchivedRecord, ArchivedRecords, ArchivedSpan};
use crate::datasets::sum;
use rkyv::munge::munge;
use rkyv::seal::Seal;
use rkyv::traits::NoUndef;
use rkyv::vec::ArchivedVec;

pub trait InPlace {
    fn checksum(&self) -> u64;
    fn update(this: Seal<'_, Self>);
}

// SAFETY: one is a single byte, and the others are `repr(C)` structs of equal numbers, so none has padding.
unsafe impl NoUndef for ArchivedMode {}
unsafe impl NoUndef for ArchivedAddress {}
unsafe impl NoUndef for ArchivedVector {}

impl InPlace for ArchivedLog {
    fn checksum(&self) -> u64 {
        let ArchivedAddress { o1, o2, o3, o4 } = self.client;
        log::checksum([o1, o2, o3, o4], self.status.into(), self.len.into())
    }

    fn update(this: Seal<'_, Self>) {
        munge!(let Self { mut client, mut status, mut len, .. } = this);
        *client = ArchivedAddress { o1: 0, o2: 0, o3: 0, o4: 0 };
        *status = log::UPDATED_STATUS.into();
        *len = 0.into();
    }
}

impl InPlace for ArchivedTriangle {
    fn checksum(&self) -> u64 {
        let ArchivedVector { x, y, z } = self.normal;
        mesh::checksum(x.into(), y.into(), z.into())
    }

    fn update(this: Seal<'_, Self>) {
        munge!(let Self { mut normal, .. } = this);
        *normal = ArchivedVector { x: 0.0.into(), y: 0.0.into(), z: 0.0.into() };
    }
}

impl InPlace for ArchivedSave {
    fn checksum(&self) -> u64 {
        saves::checksum(self.current_mode as u8)
    }

    fn update(this: Seal<'_, Self>) {
        munge!(let Self { mut current_mode, mut respawn_x, mut respawn_y, mut respawn_z, .. } = this);
        *current_mode = ArchivedMode::Survivor;
        (*respawn_x, *respawn_y, *respawn_z) = (0.into(), 0.into(), 0.into());
    }
}

impl InPlace for ArchivedUpdate {
    fn checksum(&self) -> u64 {
        mk48::checksum(self.score.into())
    }

    fn update(this: Seal<'_, Self>) {
        munge!(let Self { mut score, .. } = this);
        *score = score.to_native().wrapping_mul(2).into();
    }
}

impl InPlace for ArchivedRecord {
    fn checksum(&self) -> u64 {
        stored::checksum(self.extent.start.into(), self.extent.end.into())
    }

    fn update(this: Seal<'_, Self>) {
        munge!(let Self { extent: ArchivedSpan { mut start, .. }, .. } = this);
        *start = 0.into();
    }
}

/// A root that is one vector does to each element what that element does.
macro_rules! batches {
    ($($root:ident.$field:ident),+) => {$(
        impl InPlace for $root {
            fn checksum(&self) -> u64 {
                sum(self.$field.iter().map(InPlace::checksum))
            }

            fn update(this: Seal<'_, Self>) {
                munge!(let Self { $field } = this);
                let mut elements = ArchivedVec::as_slice_seal($field);
                for index in 0..elements.len() {
                    InPlace::update(elements.as_mut().index(index));
                }
            }
        }
    )+};
}

batches!(
    ArchivedLogs.logs,
    ArchivedMesh.triangles,
    ArchivedSaves.saves,
    ArchivedUpdates.updates,
    ArchivedRecords.records
);
