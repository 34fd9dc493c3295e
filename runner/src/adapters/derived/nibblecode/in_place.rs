//! "Read" and "update" on nibblecode's archived types.

use super::to_native::FromArchived;
use crate::datasets::log::{self, NibbleAddress, NibbleLog, NibbleLogs};
use crate::datasets::mesh::{self, NibbleMesh, NibbleTriangle, NibbleVector};
use crate::datasets::mk48::{self, NibbleUpdate, NibbleUpdates};
use crate::datasets::saves::{self, Mode, NibbleMode, NibbleSave, NibbleSaves};
use crate::datasets::stored::{self, NibbleRecord, NibbleRecords};
use crate::datasets::sum;

pub trait InPlace {
    fn checksum(&self) -> u64;
    fn update(&mut self);
}

impl InPlace for NibbleLog {
    fn checksum(&self) -> u64 {
        let NibbleAddress { o1, o2, o3, o4 } = self.client;
        log::checksum([o1, o2, o3, o4], self.status.into(), self.len.into())
    }

    fn update(&mut self) {
        self.client = NibbleAddress { o1: 0, o2: 0, o3: 0, o4: 0 };
        self.status = log::UPDATED_STATUS.into();
        self.len = 0.into();
    }
}

impl InPlace for NibbleTriangle {
    fn checksum(&self) -> u64 {
        let NibbleVector { x, y, z } = self.normal;
        mesh::checksum(x.into(), y.into(), z.into())
    }

    fn update(&mut self) {
        self.normal = NibbleVector { x: 0.0.into(), y: 0.0.into(), z: 0.0.into() };
    }
}

impl InPlace for NibbleSave {
    fn checksum(&self) -> u64 {
        saves::checksum(Mode::from_archived(&self.current_mode) as u8)
    }

    fn update(&mut self) {
        self.current_mode = NibbleMode::Survivor;
        (self.respawn_x, self.respawn_y, self.respawn_z) = (0.into(), 0.into(), 0.into());
    }
}

impl InPlace for NibbleUpdate {
    fn checksum(&self) -> u64 {
        mk48::checksum(self.score.into())
    }

    fn update(&mut self) {
        self.score = self.score.to_native().wrapping_mul(2).into();
    }
}

impl InPlace for NibbleRecord {
    fn checksum(&self) -> u64 {
        stored::checksum(self.extent.start.into(), self.extent.end.into())
    }

    fn update(&mut self) {
        self.extent.start = 0.into();
    }
}

/// A root that is one vector does to each element what that element does.
macro_rules! batches {
    ($($root:ident.$field:ident),+) => {$(
        impl InPlace for $root {
            fn checksum(&self) -> u64 {
                sum(self.$field.iter().map(InPlace::checksum))
            }

            fn update(&mut self) {
                self.$field.iter_mut().for_each(InPlace::update);
            }
        }
    )+};
}

batches!(
    NibbleLogs.logs,
    NibbleMesh.triangles,
    NibbleSaves.saves,
    NibbleUpdates.updates,
    NibbleRecords.records
);
