//! An entry is a name in the run. Its adapters are how it serves each type.

use super::Paths;

#[derive(Clone, Copy)]
pub struct Entry {
    pub name: &'static str,
    /// The crate as in Cargo.lock; `name@1` picks one of several major versions.
    pub package: &'static str,
    pub wire: Option<&'static str>,
    pub needs_trust: bool,
    pub notes: &'static [&'static str],
    /// Why it has no adapter for some types.
    pub excuse: Option<&'static str>,
}

impl Entry {
    pub const fn new(name: &'static str) -> Self {
        Self { name, package: name, wire: None, needs_trust: false, notes: &[], excuse: None }
    }

    pub const fn package(self, package: &'static str) -> Self {
        Self { package, ..self }
    }

    /// Another wire form of the entry with the same name.
    pub const fn wire(self, wire: &'static str) -> Self {
        Self { wire: Some(wire), ..self }
    }

    /// It has no way to validate what it receives.
    pub const fn needs_trust(self) -> Self {
        Self { needs_trust: true, ..self }
    }

    /// What a reader of its figures should know. The site shows it.
    pub const fn notes(self, notes: &'static [&'static str]) -> Self {
        Self { notes, ..self }
    }

    /// The reason, shown on the site, for the types that it has no adapter for.
    pub const fn otherwise(self, excuse: &'static str) -> Self {
        Self { excuse: Some(excuse), ..self }
    }

    pub fn label(&self) -> String {
        self.wire.map_or_else(|| self.name.to_owned(), |wire| format!("{} {wire}", self.name))
    }
}

pub type Adapter<T> = fn(&mut Paths<T>);

/// The entries that can serve one type. Any other entry becomes a gap.
pub struct Adapters<T> {
    /// Without strings, "borrow" is neither measured nor missed.
    pub has_strings: bool,
    /// Whether a second crate of the format must read the bytes too.
    pub takes_second_opinions: bool,
    /// An adapter, or the reason for none. An entry's last line counts.
    lines: Vec<(Entry, Result<Adapter<T>, &'static str>)>,
    size_notes: Vec<(Entry, &'static str)>,
}

impl<T> Adapters<T> {
    pub fn new(adapters: &[(Entry, Adapter<T>)]) -> Self {
        let lines = adapters.iter().map(|&(entry, adapter)| (entry, Ok(adapter))).collect();
        Self { has_strings: true, takes_second_opinions: true, lines, size_notes: Vec::new() }
    }

    /// Adds the entry's adapter, or replaces it.
    pub fn set(&mut self, entry: Entry, adapter: Adapter<T>) {
        self.lines.push((entry, Ok(adapter)));
    }

    /// Leaves the entry out, for a reason that is particular to this type.
    pub fn excuse(&mut self, entry: Entry, reason: &'static str) {
        self.lines.push((entry, Err(reason)));
    }

    /// A few words that the site shows beside the entry's sizes for this type.
    pub fn note_size(&mut self, entry: Entry, note: &'static str) {
        self.size_notes.push((entry, note));
    }

    /// The entries that have an adapter or an excuse here.
    pub fn entries(&self) -> Vec<Entry> {
        self.lines.iter().map(|&(entry, _)| entry).collect()
    }

    pub fn serves(&self, entry: &Entry) -> bool {
        self.of(entry).is_ok()
    }

    pub(super) fn size_note(&self, entry: &Entry) -> Option<&'static str> {
        let mut notes = self.size_notes.iter();
        notes.find(|(other, _)| other.label() == entry.label()).map(|&(_, note)| note)
    }

    /// The error is the excuse for having no adapter, if there is one.
    pub(super) fn of(&self, entry: &Entry) -> Result<Adapter<T>, Option<&'static str>> {
        let is_entry = |other: &Entry| (other.name, other.wire) == (entry.name, entry.wire);
        match self.lines.iter().rfind(|(other, _)| is_entry(other)) {
            Some((_, line)) => line.map_err(Some),
            None => Err(entry.excuse),
        }
    }
}
