//! nibblecode only reads in place, so owned values are copied out field by field.

use crate::datasets::{log::*, mesh::*, mk48::*, saves::*, stored::*};
use nibblecode::Serialize;
use nibblecode::list::ArchivedList;
use nibblecode::option::ArchivedOption;
use nibblecode::string::ArchivedString;
use nibblecode::tuple::{ArchivedTuple2, ArchivedTuple3};

pub trait FromArchived: Serialize {
    fn from_archived(archived: &Self::Archived) -> Self;
}

fn native<T: FromArchived>(archived: &T::Archived) -> T {
    T::from_archived(archived)
}

macro_rules! scalars {
    ($($scalar:ty),+) => {$(
        impl FromArchived for $scalar {
            fn from_archived(archived: &Self::Archived) -> Self {
                Self::from(*archived)
            }
        }
    )+};
}

scalars!(bool, u8, i8, u16, i16, u32, i32, u64, i64, f32, f64);

impl FromArchived for String {
    fn from_archived(archived: &ArchivedString) -> Self {
        archived.as_str().to_owned()
    }
}

impl<T: FromArchived> FromArchived for Vec<T> {
    fn from_archived(archived: &ArchivedList<T::Archived>) -> Self {
        archived.iter().map(native).collect()
    }
}

impl<T: FromArchived> FromArchived for Option<T> {
    fn from_archived(archived: &ArchivedOption<T::Archived>) -> Self {
        archived.as_ref().map(native)
    }
}

impl<T: FromArchived, const N: usize> FromArchived for [T; N] {
    fn from_archived(archived: &[T::Archived; N]) -> Self {
        archived.each_ref().map(native)
    }
}

impl<A: FromArchived, B: FromArchived> FromArchived for (A, B) {
    fn from_archived(ArchivedTuple2(a, b): &Self::Archived) -> Self {
        (native(a), native(b))
    }
}

impl<A: FromArchived, B: FromArchived, C: FromArchived> FromArchived for (A, B, C) {
    fn from_archived(ArchivedTuple3(a, b, c): &Self::Archived) -> Self {
        (native(a), native(b), native(c))
    }
}

impl FromArchived for Value {
    fn from_archived(archived: &NibbleValue) -> Self {
        match archived {
            NibbleValue::Flag(flag) => Self::Flag(native(flag)),
            NibbleValue::Byte(byte) => Self::Byte(native(byte)),
            NibbleValue::Number(number) => Self::Number(native(number)),
            NibbleValue::Text(text) => Self::Text(native(text)),
        }
    }
}

macro_rules! choices {
    ($($archived:ident => $choice:ident { $($variant:ident),+ })+) => {$(
        impl FromArchived for $choice {
            fn from_archived(archived: &$archived) -> Self {
                match archived {
                    $($archived::$variant => Self::$variant),+
                }
            }
        }
    )+};
}

choices! {
    NibbleShipClass => ShipClass {
        Battleship, Carrier, Cruiser, Destroyer, Frigate, Pt, Skiff, Sloop, Sub, Minesweeper
    }
    NibbleMode => Mode { Survivor, Builder, Explorer, Observer }
}

macro_rules! records {
    ($($archived:ident => $record:ident { $($field:ident),+ })+) => {$(
        impl FromArchived for $record {
            fn from_archived(archived: &$archived) -> Self {
                Self { $($field: native(&archived.$field)),+ }
            }
        }
    )+};
}

records! {
    NibbleAddress => Address { o1, o2, o3, o4 }
    NibbleLog => Log { client, ident, user, timestamp, request, status, len }
    NibbleLogs => Logs { logs }
    NibbleVector => Vector { x, y, z }
    NibbleTriangle => Triangle { p1, p2, p3, normal }
    NibbleMesh => Mesh { triangles }
    NibbleSteering => Steering { heading, dive, goal_speed }
    NibblePose => Pose { depth, heading, location, sea_speed }
    NibbleShip => Ship {
        damage, ship_id, ship_class, steering, owner_id, weapons_ready, pose, turret_bearings
    }
    NibblePatch => Patch { cell, contents }
    NibbleUpdate => Update { ships_seen, score, world_size, terrain_patches }
    NibbleUpdates => Updates { updates }
    NibbleItem => Item { qty, slot, kind }
    NibbleCapabilities => Capabilities {
        run_speed, air_speed, can_hover, hovering, immortal, can_build, fast_digger
    }
    NibbleCreature => Creature {
        species, location, velocity, orientation, fall_height, burn_ticks, breath, grounded, floats,
        immortal, portal_delay, identifier, nickname, name_shown, muted, lit
    }
    NibbleCrafting => Crafting {
        known_recipes, newly_found_recipes, workbench_panel_is_open, workbench_filter_is_on,
        kiln_panel_is_expanded, kiln_filter_is_switched_on, forge_panel_is_expanded,
        forge_filter_is_enabled, oven_panel_is_expanded, oven_filter_is_switched_on
    }
    NibbleSave => Save {
        current_mode, previous_mode, points, current_world, held_item_slot, held_item,
        respawn_world, respawn_x, respawn_y, respawn_z, respawn_is_set, sleep_counter,
        hunger_fatigue, hunger_satiety, hunger_counter, exp_level, exp_progress, exp_total,
        exp_seed, carried_items, stored_items, capabilities, portal_entry_point, current_mount,
        left_companion, right_companion, finished_the_game, crafting_knowledge
    }
    NibbleSaves => Saves { saves }
    NibbleSpan => Span { start, end }
    NibbleRecord => Record { content, enabled, keywords, extent }
    NibbleRecords => Records { records }
}
