//! Server updates of a naval game.

use super::derives::{choice, record};
use super::{Payload, sum};
use macro_rules_attribute::apply;
#[cfg(feature = "nightly")]
use wiring::prelude::{Unwiring, Wiring};

#[apply(choice!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleShipClass))]
#[cfg_attr(feature = "nightly", tag(u8))]
pub enum ShipClass {
    #[n(0)]
    Battleship = 0,
    #[n(1)]
    Carrier = 1,
    #[n(2)]
    Cruiser = 2,
    #[n(3)]
    Destroyer = 3,
    #[n(4)]
    Frigate = 4,
    #[n(5)]
    Pt = 5,
    #[n(6)]
    Skiff = 6,
    #[n(7)]
    Sloop = 7,
    #[n(8)]
    Sub = 8,
    #[n(9)]
    Minesweeper = 9,
}

#[apply(record!)]
#[derive(Copy)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleSteering))]
pub struct Steering {
    #[n(0)]
    pub heading: u16,
    #[n(1)]
    pub dive: bool,
    #[n(2)]
    pub goal_speed: i16,
}

#[apply(record!)]
#[derive(Copy)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibblePose))]
pub struct Pose {
    #[n(0)]
    #[bilrost(encoding(varint))]
    pub depth: i8,
    #[n(1)]
    pub heading: u16,
    #[n(2)]
    pub location: (f32, f32),
    #[n(3)]
    pub sea_speed: i16,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleShip))]
pub struct Ship {
    #[n(0)]
    #[bilrost(encoding(varint))]
    pub damage: u8,
    #[n(1)]
    pub ship_id: u32,
    #[n(2)]
    pub ship_class: Option<ShipClass>,
    #[n(3)]
    pub steering: Steering,
    #[n(4)]
    pub owner_id: Option<u16>,
    #[n(5)]
    #[bilrost(encoding(packed))]
    pub weapons_ready: Vec<bool>,
    #[n(6)]
    pub pose: Pose,
    #[n(7)]
    #[bilrost(encoding(packed))]
    pub turret_bearings: Vec<u16>,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibblePatch))]
pub struct Patch {
    #[n(0)]
    #[bilrost(encoding((varint, varint)))]
    pub cell: (i8, i8),
    #[n(1)]
    #[cbor(with = "minicbor::bytes")]
    #[bilrost(encoding(plainbytes))]
    pub contents: Vec<u8>,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleUpdate))]
pub struct Update {
    #[n(0)]
    #[bilrost(encoding(packed))]
    pub ships_seen: Vec<Ship>,
    #[n(1)]
    pub score: u32,
    #[n(2)]
    pub world_size: f32,
    #[n(3)]
    #[bilrost(encoding(packed))]
    pub terrain_patches: Vec<Patch>,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleUpdates))]
pub struct Updates {
    #[n(0)]
    #[bilrost(encoding(packed))]
    pub updates: Vec<Update>,
}

/// What "read" loads from an update.
#[inline]
pub fn checksum(score: u32) -> u64 {
    score.into()
}

impl Payload for Update {
    const DATASET: &str = "mk48";
    const HAS_STRINGS: bool = false;
    type Borrowed<'a> = Self;

    fn from_borrowed(borrowed: &Self) -> Self {
        borrowed.clone()
    }

    fn checksum(&self) -> u64 {
        checksum(self.score)
    }

    fn update(&mut self) {
        self.score = self.score.wrapping_mul(2);
    }
}

impl Payload for Updates {
    const DATASET: &str = "mk48";
    const HAS_STRINGS: bool = false;
    type Borrowed<'a> = Self;

    fn from_borrowed(borrowed: &Self) -> Self {
        borrowed.clone()
    }

    fn checksum(&self) -> u64 {
        sum(self.updates.iter().map(Update::checksum))
    }

    fn update(&mut self) {
        self.updates.iter_mut().for_each(Update::update);
    }
}
