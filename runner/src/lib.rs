//! Measures Rust serialization crates and writes the result in Wirerate's run format.
//!
//! `adapters` say how each crate is called. `harness` verifies and times those calls on
//! `datasets`, and `report` writes down what it found. `probes` try what breaks them.
//! `own` does the same for a user's messages.
//!
//! Nothing here is a promise to other programs. They use the crate in `library/`.

// The code that nibblecode derives needs these.
#![cfg_attr(feature = "nibblecode", feature(offset_of_enum, ptr_alignment_type))]

pub mod adapters;
#[cfg(feature = "program")]
pub mod datasets;
pub mod generated;
pub mod harness;
#[cfg(feature = "program")]
pub mod options;
pub mod own;
#[cfg(feature = "program")]
pub mod probes;
mod reference;
pub mod report;
pub mod steady_heap;
#[cfg(feature = "program")]
pub mod wire;

#[cfg(feature = "program")]
#[global_allocator]
static ALLOCATOR: harness::CountingAllocator = harness::CountingAllocator;
