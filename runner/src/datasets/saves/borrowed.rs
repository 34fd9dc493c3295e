//! The twins of a save's records, whose strings point into the received bytes.

use super::{Capabilities, Crafting, Creature, Item, Mode, Save, Saves};
use crate::datasets::{derives::borrowed, owned};
use macro_rules_attribute::apply;

#[apply(borrowed!)]
#[serde(rename = "Item")]
pub struct ItemRef<'a> {
    pub qty: i8,
    pub slot: u8,
    pub kind: &'a str,
}

impl From<&ItemRef<'_>> for Item {
    fn from(twin: &ItemRef<'_>) -> Self {
        Self { qty: twin.qty, slot: twin.slot, kind: twin.kind.to_owned() }
    }
}

#[apply(borrowed!)]
#[serde(rename = "Creature")]
pub struct CreatureRef<'a> {
    pub species: &'a str,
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
    #[serde(borrow)]
    pub nickname: Option<&'a str>,
    pub name_shown: bool,
    pub muted: bool,
    pub lit: bool,
}

impl From<&CreatureRef<'_>> for Creature {
    fn from(twin: &CreatureRef<'_>) -> Self {
        Self {
            species: twin.species.to_owned(),
            location: twin.location,
            velocity: twin.velocity,
            orientation: twin.orientation,
            fall_height: twin.fall_height,
            burn_ticks: twin.burn_ticks,
            breath: twin.breath,
            grounded: twin.grounded,
            floats: twin.floats,
            immortal: twin.immortal,
            portal_delay: twin.portal_delay,
            identifier: twin.identifier,
            nickname: twin.nickname.map(str::to_owned),
            name_shown: twin.name_shown,
            muted: twin.muted,
            lit: twin.lit,
        }
    }
}

#[apply(borrowed!)]
#[serde(rename = "Crafting")]
pub struct CraftingRef<'a> {
    #[serde(borrow)]
    pub known_recipes: Vec<&'a str>,
    #[serde(borrow)]
    pub newly_found_recipes: Vec<&'a str>,
    pub workbench_panel_is_open: bool,
    pub workbench_filter_is_on: bool,
    pub kiln_panel_is_expanded: bool,
    pub kiln_filter_is_switched_on: bool,
    pub forge_panel_is_expanded: bool,
    pub forge_filter_is_enabled: bool,
    pub oven_panel_is_expanded: bool,
    pub oven_filter_is_switched_on: bool,
}

impl From<&CraftingRef<'_>> for Crafting {
    fn from(twin: &CraftingRef<'_>) -> Self {
        Self {
            known_recipes: owned(&twin.known_recipes),
            newly_found_recipes: owned(&twin.newly_found_recipes),
            workbench_panel_is_open: twin.workbench_panel_is_open,
            workbench_filter_is_on: twin.workbench_filter_is_on,
            kiln_panel_is_expanded: twin.kiln_panel_is_expanded,
            kiln_filter_is_switched_on: twin.kiln_filter_is_switched_on,
            forge_panel_is_expanded: twin.forge_panel_is_expanded,
            forge_filter_is_enabled: twin.forge_filter_is_enabled,
            oven_panel_is_expanded: twin.oven_panel_is_expanded,
            oven_filter_is_switched_on: twin.oven_filter_is_switched_on,
        }
    }
}

#[apply(borrowed!)]
#[serde(rename = "Save")]
pub struct SaveRef<'a> {
    pub current_mode: Mode,
    pub previous_mode: Mode,
    pub points: i64,
    pub current_world: &'a str,
    pub held_item_slot: u32,
    #[serde(borrow)]
    pub held_item: ItemRef<'a>,
    #[serde(borrow)]
    pub respawn_world: Option<&'a str>,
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
    #[serde(borrow)]
    pub carried_items: Vec<ItemRef<'a>>,
    #[serde(borrow)]
    pub stored_items: Vec<ItemRef<'a>>,
    pub capabilities: Capabilities,
    pub portal_entry_point: Option<(f64, f64, f64)>,
    #[serde(borrow)]
    pub current_mount: Option<([u32; 4], CreatureRef<'a>)>,
    #[serde(borrow)]
    pub left_companion: Option<CreatureRef<'a>>,
    #[serde(borrow)]
    pub right_companion: Option<CreatureRef<'a>>,
    pub finished_the_game: bool,
    #[serde(borrow)]
    pub crafting_knowledge: CraftingRef<'a>,
}

impl From<&SaveRef<'_>> for Save {
    fn from(twin: &SaveRef<'_>) -> Self {
        Self {
            current_mode: twin.current_mode,
            previous_mode: twin.previous_mode,
            points: twin.points,
            current_world: twin.current_world.to_owned(),
            held_item_slot: twin.held_item_slot,
            held_item: (&twin.held_item).into(),
            respawn_world: twin.respawn_world.map(str::to_owned),
            respawn_x: twin.respawn_x,
            respawn_y: twin.respawn_y,
            respawn_z: twin.respawn_z,
            respawn_is_set: twin.respawn_is_set,
            sleep_counter: twin.sleep_counter,
            hunger_fatigue: twin.hunger_fatigue,
            hunger_satiety: twin.hunger_satiety,
            hunger_counter: twin.hunger_counter,
            exp_level: twin.exp_level,
            exp_progress: twin.exp_progress,
            exp_total: twin.exp_total,
            exp_seed: twin.exp_seed,
            carried_items: twin.carried_items.iter().map(Into::into).collect(),
            stored_items: twin.stored_items.iter().map(Into::into).collect(),
            capabilities: twin.capabilities,
            portal_entry_point: twin.portal_entry_point,
            current_mount: twin.current_mount.as_ref().map(|(id, creature)| (*id, creature.into())),
            left_companion: twin.left_companion.as_ref().map(Into::into),
            right_companion: twin.right_companion.as_ref().map(Into::into),
            finished_the_game: twin.finished_the_game,
            crafting_knowledge: (&twin.crafting_knowledge).into(),
        }
    }
}

#[apply(borrowed!)]
#[serde(rename = "Saves")]
pub struct SavesRef<'a> {
    #[serde(borrow)]
    pub saves: Vec<SaveRef<'a>>,
}

impl From<&SavesRef<'_>> for Saves {
    fn from(twin: &SavesRef<'_>) -> Self {
        Self { saves: twin.saves.iter().map(Into::into).collect() }
    }
}
