//! Saved players of a block-building game.

mod borrowed;

pub use borrowed::*;

use super::derives::{choice, record};
use super::{Payload, sum};
use macro_rules_attribute::apply;

#[apply(choice!)]
pub enum Mode {
    Survivor,
    Builder,
    Explorer,
    Observer,
}

#[apply(record!)]
pub struct Item {
    pub qty: i8,
    pub slot: u8,
    pub kind: String,
}

#[apply(record!)]
#[derive(Copy)]
pub struct Capabilities {
    pub run_speed: f32,
    pub air_speed: f32,
    pub can_hover: bool,
    pub hovering: bool,
    pub immortal: bool,
    pub can_build: bool,
    pub fast_digger: bool,
}

#[apply(record!)]
pub struct Creature {
    pub species: String,
    pub location: (f64, f64, f64),
    pub velocity: (f64, f64, f64),
    pub orientation: (f32, f32),
    pub fall_height: f32,
    pub burn_ticks: u16,
    pub breath: u16,
    pub grounded: bool,
    pub floats: bool,
    pub immortal: bool,
    pub portal_delay: i32,
    pub identifier: [u32; 4],
    pub nickname: Option<String>,
    pub name_shown: bool,
    pub muted: bool,
    pub lit: bool,
}

#[apply(record!)]
pub struct Crafting {
    pub known_recipes: Vec<String>,
    pub newly_found_recipes: Vec<String>,
    pub workbench_panel_is_open: bool,
    pub workbench_filter_is_on: bool,
    pub kiln_panel_is_expanded: bool,
    pub kiln_filter_is_switched_on: bool,
    pub forge_panel_is_expanded: bool,
    pub forge_filter_is_enabled: bool,
    pub oven_panel_is_expanded: bool,
    pub oven_filter_is_switched_on: bool,
}

#[apply(record!)]
pub struct Save {
    pub current_mode: Mode,
    pub previous_mode: Mode,
    pub points: i64,
    pub current_world: String,
    pub held_item_slot: u32,
    pub held_item: Item,
    pub respawn_world: Option<String>,
    pub respawn_x: i64,
    pub respawn_y: i64,
    pub respawn_z: i64,
    pub respawn_is_set: Option<bool>,
    pub sleep_counter: u16,
    pub hunger_fatigue: f32,
    pub hunger_satiety: f32,
    pub hunger_counter: u32,
    pub exp_level: u32,
    pub exp_progress: f32,
    pub exp_total: i32,
    pub exp_seed: i32,
    pub carried_items: Vec<Item>,
    pub stored_items: Vec<Item>,
    pub capabilities: Capabilities,
    pub portal_entry_point: Option<(f64, f64, f64)>,
    pub current_mount: Option<([u32; 4], Creature)>,
    pub left_companion: Option<Creature>,
    pub right_companion: Option<Creature>,
    pub finished_the_game: bool,
    pub crafting_knowledge: Crafting,
}

#[apply(record!)]
pub struct Saves {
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
