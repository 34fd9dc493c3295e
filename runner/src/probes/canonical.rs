//! Whether one value has one encoding, which those who hash or sign their messages need.

use super::derives::{decode, encode};
use super::evolution::{Guard, Link, MakeLink, Version, sheet};
use super::plan::{Part, Plan, Planned, Setting, VALUES, number, random_for};
use super::results::{Outcome, Test};
use super::worker::{Failure, Trial, with_aligned};
use crate::adapters::offer;
use crate::harness::{Adapters, Entry, NoTwin};
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, HashMap};

const KEYS: &[u8] = b"abcdefghijklmnop";
const MESSAGES: usize = 16;
/// To Protobuf and bilrost. To other formats, it is only more bytes.
const UNKNOWN_FIELD: &[u8] = &[0x20, 1];

type Pairs = Vec<(String, u32)>;
type Sorted = BTreeMap<String, u32>;
type Hashed = HashMap<String, u32>;

/// How an entry writes a map that is filled in the given order, and reads one.
#[derive(Clone, Copy)]
pub struct Map {
    pub write: fn(&Entry, Pairs) -> Result<Vec<u8>>,
    pub read: fn(&Entry, &mut [u8]) -> Result<Sorted>,
}

#[derive(Clone, Copy)]
pub struct Maps {
    pub usual: Map,
    pub using: &'static str,
    /// Another type or setting, which keeps the keys in order.
    pub ordered: Option<(&'static str, Map)>,
    /// What a reader should know if keys are accepted out of order.
    pub remark: Option<&'static str>,
}

macro_rules! map_adapters {
    ($T:ty) => {{
        let (mut to,) = offer!([$T => NoTwin] with []);
        offer!(@add to, "bincode", derived::bincode::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add to, "bitcode", derived::bitcode::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add to, "borsh", derived::borsh::{ENTRY, paths::<$T>});
        offer!(@add to, "databuf", derived::databuf::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add to, "minicbor", derived::minicbor::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add to, "nanoserde", derived::nanoserde::{ENTRY, paths::<$T>});
        offer!(@add to, "rkyv", derived::rkyv::{ENTRY, paths::<$T>});
        offer!(@add to, "savefile", derived::savefile::{ENTRY, paths::<$T>});
        offer!(@add to, "simd-json-derive", derived::simd_json_derive::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add to, "speedy", derived::speedy::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add to, "wincode", derived::wincode::{ENTRY, paths::<$T, NoTwin>});
        offer!(@add to, "zerompk", derived::zerompk::{ENTRY, paths::<$T, NoTwin>});
        to
    }};
}

fn hashed_adapters() -> Adapters<Hashed> {
    let mut adapters = map_adapters!(Hashed);
    offer!(@add adapters, "apache-avro", derived::apache_avro::{ENTRY, paths::<Hashed>});
    adapters
}

fn sorted_adapters() -> Adapters<Sorted> {
    let mut adapters = map_adapters!(Sorted);
    offer!(@add adapters, "parity-scale-codec", derived::parity_scale_codec::{ENTRY, paths::<Sorted>});
    adapters
}

impl Map {
    pub const HASHED: Self = Self {
        write: |entry, pairs| encode(&hashed_adapters(), entry, pairs.into_iter().collect()),
        read: |entry, bytes| Ok(decode(&hashed_adapters(), entry, bytes)?.into_iter().collect()),
    };
    pub const SORTED: Self = Self {
        write: |entry, pairs| encode(&sorted_adapters(), entry, pairs.into_iter().collect()),
        read: |entry, bytes| decode(&sorted_adapters(), entry, bytes),
    };
}

impl Maps {
    pub const STD: Self = Self::either(Map::HASHED, Map::SORTED);

    pub const fn only(usual: Map, using: &'static str) -> Self {
        Self { usual, using, ordered: None, remark: None }
    }

    pub const fn either(hashed: Map, sorted: Map) -> Self {
        Self { ordered: Some(("A BTreeMap", sorted)), ..Self::only(hashed, "A HashMap") }
    }
}

/// Every key has the same value, so that two keys can change places.
fn pairs(index: usize) -> Pairs {
    let value = number(&mut random_for(index));
    KEYS.iter().map(|&letter| (format!("key_{}", char::from(letter)), value)).collect()
}

fn check_map(entry: &Entry, map: Map) -> Result<()> {
    let read = with_aligned(&(map.write)(entry, pairs(0))?, |bytes| (map.read)(entry, bytes))?;
    ensure!(read == pairs(0).into_iter().collect(), "it misreads its own map");
    Ok(())
}

fn ambiguous(is_ambiguous: bool, detail: &str) -> Result<(), Failure> {
    if is_ambiguous { Err(Failure::new(Outcome::Ambiguous, detail)) } else { Ok(()) }
}

fn map_order(entry: Entry, map: Map) -> Result<Trial> {
    check_map(&entry, map)?;
    let read = move |index, bytes: &mut [u8]| {
        let mut shuffled = pairs(index);
        random_for(index).shuffle(&mut shuffled);
        let again = (map.write)(&entry, shuffled).expect("it has written this map before");
        ambiguous(again != bytes, "An equal map, filled in another order, gave other bytes.")
    };
    let write = move |index| (map.write)(&entry, pairs(index));
    Ok(Trial { count: VALUES, write: Box::new(write), read: Box::new(read) })
}

fn unsorted_map(entry: Entry, map: Map) -> Result<Trial> {
    check_map(&entry, map)?;
    let write = move |index| {
        let mut bytes = (map.write)(&entry, pairs(index))?;
        let place = |letter: u8| {
            let key = [b'k', b'e', b'y', b'_', letter];
            let start = bytes.windows(key.len()).position(|window| window == key);
            start.map(|start| start + 4).context("its keys are not plain text")
        };
        let (first, other) = (place(KEYS[0])?, place(KEYS[1 + index])?);
        bytes.swap(first, other);
        Ok(bytes)
    };
    let read = move |index, bytes: &mut [u8]| {
        let sent: Sorted = pairs(index).into_iter().collect();
        let is_same = (map.read)(&entry, bytes).is_ok_and(|read| read == sent);
        ambiguous(is_same, "It read the same map after two keys had changed places.")
    };
    Ok(Trial { count: KEYS.len() - 1, write: Box::new(write), read: Box::new(read) })
}

/// What may stand for one byte: a longer form of a small number, a space before it, or a flipped bit.
fn stand_ins(byte: u8) -> Vec<(&'static str, Vec<u8>)> {
    let longer = [
        vec![byte | 0x80, 0],                // LEB128
        vec![0xfb, byte, 0],                 // bincode
        vec![0xcc, byte],                    // MessagePack
        vec![byte & 0xe0 | 24, byte & 0x1f], // CBOR, nachricht
        vec![byte | 1, 0],                   // SCALE
    ];
    let longer = longer.map(|bytes| ("a number in a longer form", bytes));
    let flipped = (0..8).map(|bit| ("a changed bit", vec![byte ^ (1 << bit)]));
    longer.into_iter().chain([("an added space", vec![b' ', byte])]).chain(flipped).collect()
}

fn other_bytes(Link { write, read }: Link) -> Result<Trial> {
    let (mut inputs, mut trailing) = (Vec::new(), Vec::new());
    for index in 0..MESSAGES {
        let sent = sheet(Version::WithField, index);
        let bytes = write(&sent)?;
        ensure!(with_aligned(&bytes, &read)? == sent, "it misreads its own message");
        for end in [&[0][..], b" ", &[0; 8], UNKNOWN_FIELD] {
            trailing.push((index, "bytes after its end", [&bytes, end].concat()));
        }
        for (place, &byte) in bytes.iter().enumerate() {
            inputs.extend(stand_ins(byte).into_iter().map(|(change, new)| {
                (index, change, [&bytes[..place], &new, &bytes[place + 1..]].concat())
            }));
        }
    }
    // These come first, since the others may crash a crate until its series ends.
    inputs.splice(0..0, trailing);
    let (changes, inputs): (Vec<_>, Vec<_>) =
        inputs.into_iter().map(|(index, change, bytes)| ((index, change), bytes)).unzip();
    let read = move |input: usize, bytes: &mut [u8]| {
        let (index, change) = changes[input];
        let is_same = read(bytes).is_ok_and(|read| read == sheet(Version::WithField, index));
        ambiguous(is_same, &format!("It read the same value from a message with {change}."))
    };
    let count = inputs.len();
    Ok(Trial { count, write: Box::new(move |at| Ok(inputs[at].clone())), read: Box::new(read) })
}

pub fn plan_for_maps(entry: Entry, test: Test, maps: Result<Maps, &'static str>) -> Planned {
    let Maps { usual, using, ordered, remark } = maps?;
    let trial = if test == Test::MapOrder { map_order } else { unsorted_map };
    let parts = |map| vec![Part::new(move || trial(entry, map))];
    let setting = ordered.map(|(name, map)| Setting { name, parts: parts(map) });
    let remark = remark.filter(|_| test == Test::UnsortedMap);
    Ok(Plan { parts: parts(usual), setting, using: Some(using), remark, ..Plan::default() })
}

pub fn plan_for_other_bytes(entry: Entry, link: MakeLink, strict: Option<Guard>) -> Plan {
    let version = Version::WithField;
    let parts =
        |link: MakeLink| vec![Part::new(move || other_bytes(link(entry, version, version)))];
    let setting = strict.map(|(name, link)| Setting { name, parts: parts(link) });
    Plan { parts: parts(link), setting, ..Plan::default() }
}

pub fn describe(test: Test) -> String {
    let keys = KEYS.len();
    match test {
        Test::MapOrder => format!(
            "{VALUES} maps of {keys} strings to numbers are each filled in two orders, and written. \
             The bytes must be equal."
        ),
        Test::UnsortedMap => format!(
            "In the bytes of a map of {keys} strings to numbers, two keys change places. The reader \
             must not take that for the same map."
        ),
        _ => format!(
            "{MESSAGES} messages of lists, enums, numbers and options get bytes after their end, \
             and at each place a longer form of a number, a space, or a changed bit. The reader \
             must not take any of these for the same value."
        ),
    }
}
