//! A program that reads what an older or a newer one wrote, as during a rolling deploy.

pub mod links;
pub mod types;

use super::plan::{NO_TYPES, Part, Plan, Planned, Setting, VALUES, number, random_for};
use super::results::{Outcome, Test};
use super::worker::{Failure, Trial};
use crate::harness::Entry;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    Old,
    WithField,
    WithVariant,
    WithData,
}

/// `D` and `E` are added. A reader that has met a variant which it lacks says `Unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    A,
    B,
    C,
    D,
    E(u32),
    Unknown,
}

impl Kind {
    /// From the number of a variant that the reader knows.
    pub fn numbered(known: Option<i64>) -> Self {
        let kinds = [Self::A, Self::B, Self::C, Self::D];
        kinds.into_iter().find(|&kind| Some(kind.number().into()) == known).unwrap_or(Self::Unknown)
    }

    pub fn number(self) -> u8 {
        match self {
            Self::A => 0,
            Self::B => 1,
            Self::C => 2,
            _ => 3,
        }
    }
}

/// minicbor has `None` for a variant that it does not know.
fn kind_or_unknown<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Kind, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or(Kind::Unknown))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    #[serde(deserialize_with = "kind_or_unknown")]
    pub kind: Kind,
    pub id: u32,
    /// Never zero, which is how Cap'n Proto says that a number is absent.
    pub added: Option<u32>,
}

/// What a message of any version says. The changed record is in a list with a field after it,
/// since at the end of a message most positional formats pass by luck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub items: Vec<Item>,
    pub total: u32,
}

impl fmt::Display for Sheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let item = |Item { kind, id, added }: &Item| {
            let added = added.map_or(String::new(), |added| format!(", added: {added}"));
            format!("{{kind: {kind:?}, id: {id}{added}}}")
        };
        let items: Vec<_> = self.items.iter().take(8).map(item).collect();
        let more = if items.len() < self.items.len() { ", …" } else { "" };
        write!(formatter, "{{items: [{}{more}], total: {}}}", items.join(", "), self.total)
    }
}

/// One crate's writer of one version, and its reader of another.
pub struct Link {
    pub write: Write,
    pub read: Read,
}

pub type Write = Box<dyn Fn(&Sheet) -> Result<Vec<u8>>>;
pub type Read = Box<dyn Fn(&mut [u8]) -> Result<Sheet>>;
/// From the writer's version and the reader's.
pub type MakeLink = fn(Entry, Version, Version) -> Link;

impl Link {
    /// Out of each version's link to itself, in the order of [`Version`].
    pub fn between(from: Version, to: Version, own: [Self; 3]) -> Self {
        let (mut writers, mut readers): (Vec<_>, Vec<_>) =
            own.into_iter().map(|link| (link.write, link.read)).unzip();
        Self { write: writers.remove(from as usize), read: readers.remove(to as usize) }
    }

    /// The same, for a union before and after it gains a member.
    pub fn between_unions(from: Version, to: Version, own: [Self; 2]) -> Self {
        let (mut writers, mut readers): (Vec<_>, Vec<_>) =
            own.into_iter().map(|link| (link.write, link.read)).unzip();
        let [from, to] = [from, to].map(|version| usize::from(version == Version::WithData));
        Self { write: writers.remove(from), read: readers.remove(to) }
    }
}

/// A setting as a user would write it, and a link that uses it.
pub type Guard = (&'static str, MakeLink);

/// One kind of change, made as the crate's docs say.
#[derive(Clone, Copy)]
pub struct Change {
    pub link: MakeLink,
    /// The mechanism that the types or the link use. Many crates document none.
    pub using: Option<&'static str>,
    pub setting: Option<Guard>,
    pub is_setting_a_risk: bool,
    pub remark: Option<&'static str>,
}

impl Change {
    pub const fn by(link: MakeLink) -> Self {
        Self { link, using: None, setting: None, is_setting_a_risk: false, remark: None }
    }

    pub const fn using(self, using: &'static str) -> Self {
        Self { using: Some(using), ..self }
    }

    pub const fn guarded(self, guard: Guard) -> Self {
        Self { setting: Some(guard), ..self }
    }

    pub const fn remark(self, remark: &'static str) -> Self {
        Self { remark: Some(remark), ..self }
    }
}

/// Named after what the writer and the reader are.
#[derive(Clone, Copy)]
pub struct Evolution {
    pub field_new_reader: Change,
    pub field_old_reader: Change,
    pub variant_new_reader: Change,
    pub variant_old_reader: Change,
    pub data_old_reader: Option<Change>,
}

impl Evolution {
    pub const fn of(change: Change) -> Self {
        Self {
            field_new_reader: change,
            field_old_reader: change,
            variant_new_reader: change,
            variant_old_reader: change,
            data_old_reader: Some(change),
        }
    }

    /// For a format whose fields have numbers or places of their own.
    pub const fn numbered(link: MakeLink, field: &'static str, variant: &'static str) -> Self {
        let change = Change::by(link);
        Self {
            field_new_reader: change.using(field),
            field_old_reader: change.using(field),
            variant_new_reader: change,
            variant_old_reader: change.using(variant),
            data_old_reader: None,
        }
    }

    pub const fn with_fields_guarded(mut self, guard: Guard) -> Self {
        self.field_new_reader.setting = Some(guard);
        self.field_old_reader.setting = Some(guard);
        self
    }
}

pub fn sheet(version: Version, index: usize) -> Sheet {
    let random = &mut random_for(index);
    let mut items = random.list(1..=4, |random| Item {
        kind: random.pick(&[Kind::A, Kind::B, Kind::C]),
        id: number(random),
        added: (version == Version::WithField && random.chance(0.75))
            .then(|| number(random).max(1)),
    });
    if matches!(version, Version::WithVariant | Version::WithData) {
        let place = random.within(0..=items.len() as i64 - 1);
        items[place as usize].kind =
            if version == Version::WithData { Kind::E(number(random)) } else { Kind::D };
    }
    Sheet { items, total: number(random) }
}

/// All of a message that a reader of this version can know.
fn as_known_to(reader: Version, mut sheet: Sheet) -> Sheet {
    for item in &mut sheet.items {
        item.added = item.added.filter(|_| reader == Version::WithField);
        if matches!(item.kind, Kind::D | Kind::E(_)) && reader == Version::Old {
            item.kind = Kind::Unknown;
        }
    }
    sheet
}

fn trial(Link { write, read }: Link, writer: Version, reader: Version) -> Trial {
    let read = move |index, bytes: &mut [u8]| {
        let sent = sheet(writer, index);
        match read(bytes) {
            Ok(read) if read == as_known_to(reader, sent.clone()) => Ok(()),
            Ok(read) => Err(Failure::new(Outcome::Wrong, format!("Sent {sent}, and read {read}."))),
            Err(error) => Err(Failure::new(Outcome::Error, format!("Reading failed: {error:#}"))),
        }
    };
    let write = move |index| write(&sheet(writer, index));
    Trial { count: VALUES, write: Box::new(write), read: Box::new(read) }
}

/// A failure is due to the change only if each version can read itself.
fn check_unchanged(link: MakeLink, entry: Entry, version: Version) -> Result<()> {
    let Link { write, read } = link(entry, version, version);
    for sent in (0..8).map(|index| sheet(version, index)) {
        let read = super::worker::with_aligned(&write(&sent)?, &read)?;
        anyhow::ensure!(read == sent, "with no change, {sent} came back as {read}");
    }
    Ok(())
}

pub fn plan(entry: Entry, test: Test, way: Evolution) -> Planned {
    use Version::*;
    let (writer, reader, change) = match test {
        Test::AddedFieldNewReader => (Old, WithField, way.field_new_reader),
        Test::AddedFieldOldReader => (WithField, Old, way.field_old_reader),
        Test::AddedVariantNewReader => (Old, WithVariant, way.variant_new_reader),
        Test::AddedVariantOldReader => (WithVariant, Old, way.variant_old_reader),
        _ => (WithData, Old, way.data_old_reader.ok_or(NO_TYPES)?),
    };
    let parts = |link: MakeLink| {
        vec![Part::new(move || {
            check_unchanged(link, entry, writer)?;
            check_unchanged(link, entry, reader)?;
            Ok(trial(link(entry, writer, reader), writer, reader))
        })]
    };
    let Change { link, using, setting, is_setting_a_risk, remark } = change;
    let setting = setting.map(|(name, link)| Setting { name, parts: parts(link) });
    Ok(Plan { parts: parts(link), setting, is_setting_a_risk, using, remark })
}

pub fn describe(test: Test) -> String {
    let change = match test {
        Test::AddedFieldNewReader => {
            "The reader's record has gained an optional last field, which must come out absent"
        }
        Test::AddedFieldOldReader => {
            "The writer's record has gained an optional last field, which the reader must pass over"
        }
        Test::AddedVariantNewReader => {
            "The reader's enum, a field of the record, has gained a fourth variant without data"
        }
        Test::AddedDataVariantOldReader => {
            "The writer's enum or union has gained a fourth variant that holds a number; ok means \
             that the reader gets all the rest, and can tell that the variant is unknown"
        }
        _ => {
            "The writer's enum, a field of the record, has gained a fourth variant without data; \
             ok means that the reader gets all the rest, and can tell that the variant is unknown"
        }
    };
    format!("{VALUES} varied messages, each a list of records with a number after it. {change}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_reader_must_call_a_new_variant_unknown() {
        let outcome = |instead: Option<Kind>| {
            let read = move |_: &mut [u8]| {
                let mut sheet = sheet(Version::WithVariant, 0);
                let new = sheet.items.iter_mut().find(|item| item.kind == Kind::D).unwrap();
                new.kind = instead.ok_or(anyhow::anyhow!("no such variant"))?;
                Ok(sheet)
            };
            let link = Link { write: Box::new(|_| Ok(vec![])), read: Box::new(read) };
            let verdict = (trial(link, Version::WithVariant, Version::Old).read)(0, &mut []);
            verdict.map_or_else(|failure| failure.outcome, |()| Outcome::Ok)
        };
        assert_eq!(outcome(Some(Kind::Unknown)), Outcome::Ok);
        assert_eq!(outcome(Some(Kind::A)), Outcome::Wrong);
        assert_eq!(outcome(None), Outcome::Error);
    }
}
