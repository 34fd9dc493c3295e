//! Seeded generators, which give the same data on every platform.

mod log;
mod mesh;
mod mk48;
mod random;
mod saves;
mod stored;

pub use random::Random;

use super::Payload;

/// The seed of the data that is measured.
pub const SEED: u64 = 0x5769_7265_7261_7465;
/// The seed of the messages that dictionaries are trained on, and nothing else is.
pub const TRAINING_SEED: u64 = 0x4469_6374_696f_6e61;

/// A batch, as the root of a data set.
pub trait Batch: Payload {
    type Message: Payload;
    /// How many messages a full batch has; for the mesh, triangles.
    const FULL_LENGTH: usize;

    fn generate(random: &mut Random, length: usize) -> Self;
    fn messages(&self) -> &[Self::Message];

    /// A full batch with its length divided by `shrink`.
    fn seeded(seed: u64, shrink: usize) -> Self {
        Self::generate(&mut Random::new(seed), Self::FULL_LENGTH / shrink)
    }
}
