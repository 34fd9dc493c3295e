//! Server updates of a naval game.

use super::derives::{choice, record};
use super::{Payload, sum};
use macro_rules_attribute::apply;

#[apply(choice!)]
pub enum ShipClass {
    Battleship,
    Carrier,
    Cruiser,
    Destroyer,
    Frigate,
    Pt,
    Skiff,
    Sloop,
    Sub,
    Minesweeper,
}

#[apply(record!)]
#[derive(Copy)]
pub struct Steering {
    pub heading: u16,
    pub dive: bool,
    pub goal_speed: i16,
}

#[apply(record!)]
#[derive(Copy)]
pub struct Pose {
    pub depth: i8,
    pub heading: u16,
    pub location: (f32, f32),
    pub sea_speed: i16,
}

#[apply(record!)]
pub struct Ship {
    pub damage: u8,
    pub ship_id: u32,
    pub ship_class: Option<ShipClass>,
    pub steering: Steering,
    pub owner_id: Option<u16>,
    pub weapons_ready: Vec<bool>,
    pub pose: Pose,
    pub turret_bearings: Vec<u16>,
}

#[apply(record!)]
pub struct Patch {
    pub cell: (i8, i8),
    pub contents: Vec<u8>,
}

#[apply(record!)]
pub struct Update {
    pub ships_seen: Vec<Ship>,
    pub score: u32,
    pub world_size: f32,
    pub terrain_patches: Vec<Patch>,
}

#[apply(record!)]
pub struct Updates {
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
