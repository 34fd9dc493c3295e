//! The data sets. Each is one folder, which holds its types, messages, schemas, converters and
//! revision, and says in its `dataset()` which capabilities it offers.

#![allow(non_local_definitions, reason = "abomonation's derive is older than this lint")]

mod derives;
mod made_up;
mod real;

pub mod flights;
pub mod log;
pub mod mesh;
pub mod mk48;
pub mod quakes;
pub mod saves;
pub mod stored;

pub use real::require_files;

use crate::harness::Dataset;
use std::time::Duration;

/// Every data set, in the order of the run file.
pub fn registry() -> Vec<Dataset> {
    vec![
        log::dataset(),
        mesh::dataset(),
        saves::dataset(),
        mk48::dataset(),
        stored::dataset(),
        quakes::dataset().with_slowest_levels(Duration::MAX),
        flights::dataset().with_slowest_levels(Duration::MAX),
    ]
}

fn owned(strings: &[&str]) -> Vec<String> {
    strings.iter().map(|&text| text.to_owned()).collect()
}
