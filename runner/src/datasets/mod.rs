//! The five data sets: their types here, and their seeded generators in `generate`.

#![allow(non_local_definitions, reason = "abomonation's derive is older than this lint")]

pub mod derives;
pub mod generate;
pub mod log;
pub mod mesh;
pub mod mk48;
pub mod saves;
pub mod stored;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::fmt::Debug;

pub const GENERATOR: &str = "wirerate";
/// Raise this with any change to the types or the generators: sizes compare only within one.
pub const REVISION: &str = "1";

pub const IDS: [&str; 5] = ["log", "mesh", "minecraft_savedata", "mk48", "stored_data"];

/// The root of what is serialized: one message, or a batch of them.
pub trait Payload: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static {
    /// The id of its data set.
    const DATASET: &str;
    /// Without strings there is nothing to borrow, and `Borrowed` is the type itself.
    const HAS_STRINGS: bool;
    /// The twin whose strings point into the received bytes.
    type Borrowed<'a>: Deserialize<'a>;

    fn from_borrowed(borrowed: &Self::Borrowed<'_>) -> Self;
    /// What a "read" must arrive at. A batch's is the `sum` of its messages'.
    fn checksum(&self) -> u64;
    /// What an "update" must do.
    fn update(&mut self);
}

/// Joins the checksums of a batch's messages.
pub fn sum(checksums: impl IntoIterator<Item = u64>) -> u64 {
    checksums.into_iter().fold(0, u64::wrapping_add)
}

fn owned(strings: &[&str]) -> Vec<String> {
    strings.iter().map(|&text| text.to_owned()).collect()
}
