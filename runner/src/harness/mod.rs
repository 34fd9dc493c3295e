//! Verifies, then times. The harness owns the buffers, the names and the clock, so an adapter
//! can only say how its crate is called: see [`Paths`]. It knows no data set and no
//! measured crate: a [`Dataset`] brings its messages, and the adapters that can serve them.

mod batches;
mod codecs;
mod compression;
mod dataset;
mod disturbance;
mod ends;
mod entry;
mod excerpt;
mod findings;
mod frames;
mod heap;
mod kafka;
mod paths;
mod payload;
mod plan;
mod progress;
mod random;
mod row;
mod sampler;
mod schedule;
mod sizing;
mod statistics;
mod subsets;
mod tasks;
mod variant;
mod verify;

pub use batches::{BatchSize, Batches};
pub use codecs::{CODECS, CodecKind, DICTIONARY};
pub use compression::PART_METHOD;
pub use dataset::{Dataset, Draw, LoneMessage, Messages, OwnMessages, Parts, Purpose};
pub use ends::{Codec, Decode, Decoder, Encoder, Lz4, Specimens, Zstd};
pub use entry::{Adapter, Adapters, Entry};
pub use findings::{DatasetFindings, Figure, Framing, Gap, Row, Source, Unit};
pub use heap::{CountingAllocator, heap_use_of, is_heap_counted};
pub use paths::{Paths, Received, Sink};
pub use payload::{InPlace, NoTwin, Payload, Twin, sum};
pub use plan::Plan;
pub use progress::Progress;
pub use random::Random;
pub use schedule::{Effort, FULL_ROUNDS, Timings};
pub use statistics::{Estimate, interval_method};
pub use variant::{Conversion, Validation, Variant};
