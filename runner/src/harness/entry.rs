//! One line of the registry: a name, a crate, and its adapter for each root type.

use super::Paths;
use crate::datasets::Payload;
use std::any::Any;

type Adapter<T> = fn(&mut Paths<T>);

pub struct Entry {
    pub name: &'static str,
    /// The crate as in Cargo.lock; `name@1` picks one of several major versions.
    pub package: &'static str,
    pub wire: Option<&'static str>,
    pub needs_trust: bool,
    pub notes: Vec<&'static str>,
    /// Why it has no adapter for some data sets.
    pub excuse: Option<&'static str>,
    /// Why it is expected to fail verification.
    pub known_fault: Option<&'static str>,
    adapters: Vec<Box<dyn Any>>,
}

impl Entry {
    /// An entry without adapters. [`entry!`](crate::entry) adds one for every root type.
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            package: name,
            wire: None,
            needs_trust: false,
            notes: Vec::new(),
            excuse: None,
            known_fault: None,
            adapters: Vec::new(),
        }
    }

    pub fn with<T: Payload>(mut self, adapter: Adapter<T>) -> Self {
        self.adapters.push(Box::new(adapter));
        self
    }

    pub fn package(self, package: &'static str) -> Self {
        Self { package, ..self }
    }

    /// Another wire form of the entry with the same name.
    pub fn wire(self, wire: &'static str) -> Self {
        Self { wire: Some(wire), ..self }
    }

    /// It has no way to validate what it receives.
    pub fn needs_trust(self) -> Self {
        Self { needs_trust: true, ..self }
    }

    /// What a reader of its figures should know. The site shows it.
    pub fn note(mut self, note: &'static str) -> Self {
        self.notes.push(note);
        self
    }

    /// The reason, shown on the site, for the data sets that it has no adapter for.
    pub fn otherwise(self, excuse: &'static str) -> Self {
        Self { excuse: Some(excuse), ..self }
    }

    /// Explains a failure that is the crate's own. It is still checked, and measured once mended.
    pub fn known_fault(self, fault: &'static str) -> Self {
        Self { known_fault: Some(fault), ..self }
    }

    pub fn label(&self) -> String {
        self.wire.map_or_else(|| self.name.to_owned(), |wire| format!("{} {wire}", self.name))
    }

    pub(super) fn adapter<T: Payload>(&self) -> Option<Adapter<T>> {
        self.adapters.iter().find_map(|adapter| adapter.downcast_ref().copied())
    }
}

/// An [`Entry`] whose generic adapter serves every data set, or only the root types listed.
#[macro_export]
macro_rules! entry {
    ($name:literal, $adapter:path) => {{
        use $crate::datasets::{log::{Log, Logs}, mesh::Mesh, mk48::{Update, Updates}};
        use $crate::datasets::{saves::{Save, Saves}, stored::{Record, Records}};
        $crate::entry!($name, $adapter, [Log, Logs, Mesh, Save, Saves, Update, Updates, Record, Records])
    }};
    ($name:literal, $adapter:path, [$($root:ty),+]) => {
        $crate::harness::Entry::new($name)$(.with::<$root>($adapter))+
    };
}
