//! Saved players of a block-building game.

mod borrowed;

pub use borrowed::*;

use super::derives::{choice, record};
use super::{Payload, sum};
use macro_rules_attribute::apply;
#[cfg(feature = "nightly")]
use wiring::prelude::{Unwiring, Wiring};

#[apply(choice!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleMode))]
#[cfg_attr(feature = "nightly", tag(u8))]
pub enum Mode {
    #[n(0)]
    Survivor = 0,
    #[n(1)]
    Builder = 1,
    #[n(2)]
    Explorer = 2,
    #[n(3)]
    Observer = 3,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleItem))]
pub struct Item {
    #[n(0)]
    #[bilrost(encoding(varint))]
    pub qty: i8,
    #[n(1)]
    #[bilrost(encoding(varint))]
    pub slot: u8,
    #[n(2)]
    pub kind: String,
}

#[apply(record!)]
#[derive(Copy)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleCapabilities))]
pub struct Capabilities {
    #[n(0)]
    #[cfg_attr(feature = "nightly", fixed)]
    pub run_speed: f32,
    #[n(1)]
    pub air_speed: f32,
    #[n(2)]
    pub can_hover: bool,
    #[n(3)]
    pub hovering: bool,
    #[n(4)]
    pub immortal: bool,
    #[n(5)]
    pub can_build: bool,
    #[n(6)]
    pub fast_digger: bool,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleCreature))]
pub struct Creature {
    #[n(0)]
    pub species: String,
    #[n(1)]
    pub location: (f64, f64, f64),
    #[n(2)]
    pub velocity: (f64, f64, f64),
    #[n(3)]
    pub orientation: (f32, f32),
    #[n(4)]
    pub fall_height: f32,
    #[n(5)]
    pub burn_ticks: u16,
    #[n(6)]
    pub breath: u16,
    #[n(7)]
    pub grounded: bool,
    #[n(8)]
    pub floats: bool,
    #[n(9)]
    pub immortal: bool,
    #[n(10)]
    pub portal_delay: i32,
    #[n(11)]
    #[bilrost(encoding(packed<fixed>))]
    pub identifier: [u32; 4],
    #[n(12)]
    pub nickname: Option<String>,
    #[n(13)]
    pub name_shown: bool,
    #[n(14)]
    pub muted: bool,
    #[n(15)]
    pub lit: bool,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleCrafting))]
pub struct Crafting {
    #[n(0)]
    #[bilrost(encoding(packed))]
    pub known_recipes: Vec<String>,
    #[n(1)]
    #[bilrost(encoding(packed))]
    pub newly_found_recipes: Vec<String>,
    #[n(2)]
    pub workbench_panel_is_open: bool,
    #[n(3)]
    pub workbench_filter_is_on: bool,
    #[n(4)]
    pub kiln_panel_is_expanded: bool,
    #[n(5)]
    pub kiln_filter_is_switched_on: bool,
    #[n(6)]
    pub forge_panel_is_expanded: bool,
    #[n(7)]
    pub forge_filter_is_enabled: bool,
    #[n(8)]
    pub oven_panel_is_expanded: bool,
    #[n(9)]
    pub oven_filter_is_switched_on: bool,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleSave))]
pub struct Save {
    #[n(0)]
    pub current_mode: Mode,
    #[n(1)]
    pub previous_mode: Mode,
    #[n(2)]
    pub points: i64,
    #[n(3)]
    pub current_world: String,
    #[n(4)]
    pub held_item_slot: u32,
    #[n(5)]
    pub held_item: Item,
    #[n(6)]
    pub respawn_world: Option<String>,
    #[n(7)]
    pub respawn_x: i64,
    #[n(8)]
    pub respawn_y: i64,
    #[n(9)]
    pub respawn_z: i64,
    #[n(10)]
    pub respawn_is_set: Option<bool>,
    #[n(11)]
    pub sleep_counter: u16,
    #[n(12)]
    pub hunger_fatigue: f32,
    #[n(13)]
    pub hunger_satiety: f32,
    #[n(14)]
    pub hunger_counter: u32,
    #[n(15)]
    pub exp_level: u32,
    #[n(16)]
    pub exp_progress: f32,
    #[n(17)]
    pub exp_total: i32,
    #[n(18)]
    pub exp_seed: i32,
    #[n(19)]
    #[bilrost(encoding(packed))]
    pub carried_items: Vec<Item>,
    #[n(20)]
    #[bilrost(encoding(packed))]
    pub stored_items: Vec<Item>,
    #[n(21)]
    pub capabilities: Capabilities,
    #[n(22)]
    pub portal_entry_point: Option<(f64, f64, f64)>,
    #[n(23)]
    #[bilrost(encoding((packed<fixed>, general)))]
    pub current_mount: Option<([u32; 4], Creature)>,
    #[n(24)]
    pub left_companion: Option<Creature>,
    #[n(25)]
    pub right_companion: Option<Creature>,
    #[n(26)]
    pub finished_the_game: bool,
    #[n(27)]
    pub crafting_knowledge: Crafting,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleSaves))]
pub struct Saves {
    #[n(0)]
    #[bilrost(encoding(packed))]
    pub saves: Vec<Save>,
}

/// What "read" loads from a save: the index of its current mode.
#[inline]
pub fn checksum(mode_index: u8) -> u64 {
    u64::from(mode_index) + 1
}

impl Payload for Save {
    const DATASET: &str = "minecraft_savedata";
    const HAS_STRINGS: bool = true;
    type Borrowed<'a> = SaveRef<'a>;

    fn from_borrowed(borrowed: &SaveRef<'_>) -> Self {
        borrowed.into()
    }

    fn checksum(&self) -> u64 {
        checksum(self.current_mode as u8)
    }

    fn update(&mut self) {
        self.current_mode = Mode::Survivor;
        (self.respawn_x, self.respawn_y, self.respawn_z) = (0, 0, 0);
    }
}

impl Payload for Saves {
    const DATASET: &str = "minecraft_savedata";
    const HAS_STRINGS: bool = true;
    type Borrowed<'a> = SavesRef<'a>;

    fn from_borrowed(borrowed: &SavesRef<'_>) -> Self {
        borrowed.into()
    }

    fn checksum(&self) -> u64 {
        sum(self.saves.iter().map(Save::checksum))
    }

    fn update(&mut self) {
        self.saves.iter_mut().for_each(Save::update);
    }
}
