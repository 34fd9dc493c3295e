//! Writes down a run, with the versions and the machine that it was measured on.

#[cfg(feature = "program")]
mod amendment;
mod destination;
mod machine;
mod run_file;
mod versions;

#[cfg(feature = "program")]
pub use amendment::{Amendment, section_text};
pub use destination::Destination;
pub use machine::Machine;
pub use run_file::{Setting, run_file};
pub use versions::{Lock, locked_version};
