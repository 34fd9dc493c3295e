//! Round trips of types with the serde attributes that not every format can carry.

mod types;

use super::derives::{decode, encode};
use super::plan::{Part, Plan, Setting, VALUES, number, random_for};
use super::results::{Outcome, Test};
use super::worker::{Failure, Trial};
use crate::adapters::offer;
use crate::harness::{Adapters, Entry, NoTwin, Payload, Random};
use std::fmt::Debug;
use std::rc::Rc;
use types::*;

fn word(random: &mut Random) -> String {
    random.word(&["", "a", "hall", "north wing"])
}

fn flattened(random: &mut Random) -> Flattened {
    Flattened { id: number(random), place: Place { name: word(random), floor: number(random) } }
}

fn untagged(random: &mut Random) -> Untagged {
    match random.within(0..=2) {
        0 => Untagged::Number(number(random)),
        1 => Untagged::Text(word(random)),
        _ => Untagged::Point { x: number(random), y: number(random) },
    }
}

fn tagged(random: &mut Random) -> Tagged {
    match random.within(0..=2) {
        0 => Tagged::Empty,
        1 => Tagged::Label { text: word(random) },
        _ => Tagged::Point { x: number(random), y: number(random) },
    }
}

fn limits(random: &mut Random) -> Limits {
    Limits { low: random.maybe(number), high: random.maybe(number) }
}

fn round_trips<T: Payload + Debug>(
    adapters: Adapters<T>,
    entry: Entry,
    value: fn(&mut Random) -> T,
) -> Trial {
    let for_writing = Rc::new(adapters);
    let for_reading = Rc::clone(&for_writing);
    let write = move |index| encode(&for_writing, &entry, value(&mut random_for(index)));
    let read = move |index, bytes: &mut [u8]| {
        let sent = value(&mut random_for(index));
        match decode(&for_reading, &entry, bytes) {
            Ok(read) if read == sent => Ok(()),
            Ok(read) => {
                let [sent, read] = [sent, read].map(|value| {
                    let text = format!("{value:?}").replace("Limits ", "");
                    text[text.find('{').unwrap_or(0)..].to_owned()
                });
                Err(Failure::new(Outcome::Wrong, format!("Sent {sent}, and read {read}.")))
            }
            Err(error) => Err(Failure::new(Outcome::Error, format!("Reading failed: {error:#}"))),
        }
    };
    Trial { count: VALUES, write: Box::new(write), read: Box::new(read) }
}

fn trial(entry: Entry, test: Test) -> Trial {
    macro_rules! list_of {
        ($list:ident, $item:ident) => {{
            let (mut adapters,) = offer!([$list => NoTwin] with []);
            offer!(@add adapters, "apache-avro", derived::apache_avro::{ENTRY, paths::<$list>});
            round_trips(adapters, entry, |random| $list {
                items: random.list(1..=3, $item),
                total: number(random),
            })
        }};
    }
    match test {
        Test::Flatten => list_of!(FlattenedList, flattened),
        Test::Untagged => list_of!(UntaggedList, untagged),
        Test::InternallyTagged => list_of!(TaggedList, tagged),
        _ => list_of!(LimitsList, limits),
    }
}

/// `as_setting` is another entry, which is this one with a setting.
pub fn plan(entry: Entry, test: Test, as_setting: Option<(&'static str, Entry)>) -> Plan {
    let parts = |entry| vec![Part::new(move || Ok(trial(entry, test)))];
    let setting = as_setting.map(|(name, other)| Setting { name, parts: parts(other) });
    Plan { parts: parts(entry), setting, ..Plan::default() }
}

pub fn describe(test: Test) -> String {
    let items = match test {
        Test::Flatten => "structs with a #[serde(flatten)] field",
        Test::Untagged => "#[serde(untagged)] enums, each a number, a string or a struct",
        Test::InternallyTagged => "#[serde(tag = \"type\")] enums, with unit and struct variants",
        _ => {
            "structs with two optional numbers, both marked \
             #[serde(default, skip_serializing_if = \"Option::is_none\")]"
        }
    };
    format!(
        "{VALUES} varied messages are written, read back and compared. Each has a list of {items}, \
         and a number after the list."
    )
}
