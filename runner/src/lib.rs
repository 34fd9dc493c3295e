//! Measures Rust serialization crates and writes the result in Wirerate's run format.
//!
//! `adapters` say how each crate is called. `harness` verifies and times those calls on
//! `datasets`, and `report` writes down what it found.

pub mod adapters;
pub mod datasets;
pub mod harness;
pub mod options;
pub mod report;
