//! Measures serialization crates on your own messages, and writes a run that Wirerate opens.
//! `examples/orders.rs` shows all that it takes.

use serde::{Serialize, de::DeserializeOwned};
use std::error::Error;
use std::path::{Path, PathBuf};
use wirerate_runner::adapters::serde_formats;
use wirerate_runner::harness::{Adapters, NoTwin};
use wirerate_runner::own::OwnRun;
#[cfg(any(feature = "bincode", feature = "bitcode", feature = "borsh", feature = "rkyv"))]
use wirerate_runner::{adapters::derived, harness::Adapter, harness::Entry};

pub use wirerate_runner::harness::CountingAllocator;

/// Messages, and the crates to measure on them: at first, every serde format whose feature is on.
#[must_use]
pub struct Benchmark<T> {
    name: String,
    messages: Vec<T>,
    single: Adapters<T>,
    batch: Adapters<Vec<T>>,
}

impl<T: Serialize + DeserializeOwned + Clone + PartialEq + 'static> Benchmark<T> {
    /// `name` becomes the data set's. Keep the messages in the order in which they are sent.
    pub fn new(name: &str, messages: Vec<T>) -> Self {
        // `T` may hold itself, as `serde_json::Value` does.
        let single = serde_formats::recursive_adapters::<T, NoTwin>();
        let batch = serde_formats::recursive_adapters::<Vec<T>, NoTwin>();
        Self { name: name.to_owned(), messages, single, batch }
    }

    #[cfg(any(feature = "bincode", feature = "bitcode", feature = "borsh", feature = "rkyv"))]
    fn with(mut self, entry: Entry, single: Adapter<T>, batch: Adapter<Vec<T>>) -> Self {
        self.single.set(entry, single);
        self.batch.set(entry, batch);
        self
    }

    /// Also measures bincode 2, with its `Encode` and `Decode`.
    #[cfg(feature = "bincode")]
    pub fn with_bincode(self) -> Self
    where
        T: bincode::Encode + bincode::Decode<()> + for<'a> bincode::BorrowDecode<'a, ()>,
    {
        self.with(
            derived::bincode::ENTRY,
            derived::bincode::paths::<T, NoTwin>,
            derived::bincode::paths::<Vec<T>, NoTwin>,
        )
    }

    /// Also measures bitcode with its own `Encode` and `Decode`.
    #[cfg(feature = "bitcode")]
    pub fn with_bitcode(self) -> Self
    where
        T: bitcode::Encode + bitcode::DecodeOwned,
    {
        self.with(
            derived::bitcode::ENTRY,
            derived::bitcode::paths::<T, NoTwin>,
            derived::bitcode::paths::<Vec<T>, NoTwin>,
        )
    }

    /// Also measures borsh.
    #[cfg(feature = "borsh")]
    pub fn with_borsh(self) -> Self
    where
        T: borsh::BorshSerialize + borsh::BorshDeserialize,
    {
        self.with(derived::borsh::ENTRY, derived::borsh::paths, derived::borsh::paths)
    }

    /// Also measures rkyv, with its `Archive`, `Serialize` and `Deserialize`.
    #[cfg(feature = "rkyv")]
    pub fn with_rkyv(self) -> Self
    where
        T: derived::rkyv::Derived,
        Vec<T>: derived::rkyv::Derived,
    {
        self.with(derived::rkyv::ENTRY, derived::rkyv::paths, derived::rkyv::paths)
    }

    /// Verifies and times every crate, and writes the run, which holds none of the messages.
    /// `path` is a new file, or a folder for one. Returns where the run is.
    pub fn run(self, path: impl AsRef<Path>) -> Result<PathBuf, Box<dyn Error>> {
        let revision = self.messages.len().to_string();
        let mut run = OwnRun { name: self.name, revision, ..OwnRun::default() };
        run.add(self.messages, self.single, self.batch)?;
        Ok(run.measure_into(path.as_ref())?)
    }
}
