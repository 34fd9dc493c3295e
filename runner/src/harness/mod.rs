//! Verifies, then times. The harness owns the buffers, the names and the clock, so an adapter
//! can only say how its crate is called: see [`Paths`].

mod codecs;
mod compression;
mod entry;
mod findings;
mod frames;
mod heap;
mod paths;
mod plan;
mod row;
mod sampling;
mod statistics;
mod tasks;
mod variant;
mod verify;

pub use codecs::CODECS;
pub use entry::Entry;
pub use findings::{DatasetFindings, Figure, Framing, Gap, Row, Source, Unit};
pub use paths::{Paths, Received, Sink};
pub use plan::Plan;
pub use statistics::{Estimate, interval_method};
pub use variant::{Conversion, Validation, Variant};
