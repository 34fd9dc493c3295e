//! Valid messages of the data sets, cut short, with bytes changed, or with a length made huge.

use super::plan::{Part, Plan, SEED, Setting};
use super::results::Test;
use super::worker::{Trial, with_aligned};
use crate::datasets;
use crate::harness::{Decode, Draw, Entry, Purpose, Random};
use anyhow::{Context, Result};

const DATASETS: [&str; 5] = ["log", "minecraft_savedata", "mk48", "stored_data", "quakes"];
/// Of each data set.
const MESSAGES: usize = 16;
/// Leaves at least that many messages, and spares each child process from making the rest.
const DRAW: Draw = Draw { purpose: Purpose::Measuring, shrink: 25 };
const MOST_CUTS: usize = 1000;
const CORRUPTIONS: usize = 3000;
const HUGE_LENGTHS: usize = 4000;
/// What a setting allows. The largest message has some 20 KB.
pub const LIMIT_BYTES: usize = 1 << 20;

/// A way to write a huge number at some place in a message.
#[derive(Clone, Copy)]
enum Huge {
    /// Over as many bytes as it has.
    Fixed(&'static [u8]),
    /// In place of one byte, which is what a short length takes.
    Variable(&'static [u8]),
    /// The same, but the byte keeps its top three bits, which hold the type.
    Typed(&'static [u8]),
}

/// The prober does not know where the lengths are, or how they are written, so it tries all of
/// these everywhere. Most are near 2^28, which can be allocated, or 2^40, which cannot.
const HUGE: [Huge; 24] = [
    Huge::Fixed(&[0, 0, 0, 0x10]),
    Huge::Fixed(&[0x10, 0, 0, 0]),
    Huge::Fixed(&[0xff, 0xff, 0xff, 0x7f]),
    Huge::Fixed(&[0xff; 4]),
    Huge::Fixed(&[0, 0, 0, 0, 0, 1, 0, 0]),
    Huge::Fixed(&[0xff; 8]),
    // A Cap'n Proto list of two million empty items
    Huge::Fixed(&[0, 0, 0, 1]),
    // LEB128. The first two are even, and so positive in zigzag encoding too.
    Huge::Variable(&[0x80, 0x80, 0x80, 0x80, 1]),
    Huge::Variable(&[0x80, 0x80, 0x80, 0x80, 0x80, 0x20]),
    Huge::Variable(&[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 1]),
    // A byte that announces a wider number: bincode, bitcode, dlhn
    Huge::Variable(&[0xfc, 0, 0, 0, 0x10]),
    Huge::Variable(&[0xfd, 0, 0, 0, 0, 0, 1, 0, 0]),
    Huge::Variable(&[0xff, 0, 0, 0, 0, 0, 1, 0, 0, 0]),
    // Widths in the first byte's bits: databuf, SCALE
    Huge::Variable(&[0xff; 4]),
    Huge::Variable(&[3, 0xff, 0xff, 0xff, 0xff]),
    // MessagePack's bytes, string, array and map
    Huge::Variable(&[0xc6, 0xff, 0xff, 0xff, 0xff]),
    Huge::Variable(&[0xdb, 0xff, 0xff, 0xff, 0xff]),
    Huge::Variable(&[0xdd, 0xff, 0xff, 0xff, 0xff]),
    Huge::Variable(&[0xdf, 0xff, 0xff, 0xff, 0xff]),
    // Text has no lengths, but it has numbers.
    Huge::Variable(b"99999999999999999999999"),
    // CBOR, nachricht and pot
    Huge::Typed(&[26, 0x10, 0, 0, 0]),
    Huge::Typed(&[27, 0, 0, 1, 0, 0, 0, 0, 0]),
    Huge::Typed(&[31, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff]),
    Huge::Typed(&[31, 0xff, 0xff, 0xff, 0xff, 0x7f]),
];

fn with_huge(message: &[u8], place: usize, huge: Huge) -> Vec<u8> {
    let (new, replaced) = match huge {
        Huge::Fixed(new) => (new, new.len()),
        Huge::Variable(new) | Huge::Typed(new) => (new, 1),
    };
    let rest = message.get(place + replaced..).unwrap_or_default();
    let mut bytes = [&message[..place], new, rest].concat();
    if let Huge::Typed(_) = huge {
        bytes[place] |= message[place] & 0xe0;
    }
    bytes
}

fn below(random: &mut Random, count: usize) -> usize {
    random.within(0..=count as i64 - 1) as usize
}

fn corrupted(message: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = message.to_vec();
    for _ in 0..random.pick(&[1, 1, 2, 4]) {
        let place = below(random, bytes.len());
        let byte = match below(random, 3) {
            0 => message[place] ^ (1 << below(random, 8)),
            1 => random.pick(&[0, 0x7f, 0x80, 0xff]),
            _ => random.bits() as u8,
        };
        bytes[place] = if byte == message[place] { !byte } else { byte };
    }
    bytes
}

/// The inputs of a test, and their number. Short ones come first, in case the series ends early.
fn inputs(test: Test, mut messages: Vec<Vec<u8>>) -> (usize, impl Fn(usize) -> Vec<u8>) {
    messages.retain(|message| !message.is_empty());
    messages.sort_by_key(Vec::len);
    let places = messages.iter().enumerate();
    let mut places: Vec<_> =
        places.flat_map(|(which, bytes)| (0..bytes.len()).map(move |at| (which, at))).collect();
    let count = match test {
        Test::Truncated => {
            Random::new(SEED).shuffle(&mut places);
            places.truncate(MOST_CUTS);
            places.sort_by_key(|&(_, length)| length);
            places.len()
        }
        Test::Corrupted => CORRUPTIONS,
        _ => HUGE_LENGTHS.min(places.len() * HUGE.len()),
    };
    // Half go through the places in order. The rest are drawn from those that this leaves.
    let swept = if count < HUGE_LENGTHS { places.len() } else { count / 2 / HUGE.len() };
    let input = move |index: usize| {
        let random = &mut Random::new(SEED + index as u64);
        match test {
            Test::Truncated => messages[places[index].0][..places[index].1].to_vec(),
            Test::Corrupted => corrupted(&messages[index * messages.len() / count], random),
            _ => {
                let (which, place) = match index / HUGE.len() {
                    next if next < swept => places[next],
                    _ => random.pick(&places[swept..]),
                };
                with_huge(&messages[which], place, HUGE[index % HUGE.len()])
            }
        }
    };
    (count, input)
}

/// Makes another decoder for a data set, from the one that is measured.
pub type Limited = fn(&str, Decode) -> Decode;

#[derive(Clone, Copy, Default)]
pub struct Damage {
    /// A reader in place of the measured one, where that runs the runner's own converter.
    pub instead: Option<(&'static str, Limited)>,
    /// The limit that the crate documents for untrusted input.
    pub limit: Option<(&'static str, Limited)>,
    pub remark: Option<&'static str>,
}

fn trial(entry: &Entry, test: Test, id: &str, limited: Option<Limited>) -> Result<Trial> {
    let dataset = datasets::registry().into_iter().find(|dataset| dataset.id == id);
    let Some((messages, mut decode)) =
        dataset.context("no such data set")?.specimens(entry, DRAW, MESSAGES)?
    else {
        return Ok(Trial {
            count: 0,
            write: Box::new(|_| Ok(vec![])),
            read: Box::new(|_, _| Ok(())),
        });
    };
    if let Some(limited) = limited {
        decode = limited(id, decode);
    }
    // A decoder that refused everything would pass.
    for message in &messages {
        with_aligned(message, &mut decode).context("it refuses an undamaged message")?;
    }
    let (count, input) = inputs(test, messages);
    let read = move |_, bytes: &mut [u8]| {
        // A value is as good as an error: without a checksum, no format notices every change.
        drop(decode(bytes));
        Ok(())
    };
    Ok(Trial { count, write: Box::new(move |index| Ok(input(index))), read: Box::new(read) })
}

/// A [`Limited`] that evaluates a `Result` in which `$T` is the type of the data set's messages.
macro_rules! decoding_with {
    (|$bytes:ident, $T:ident| $decode:expr) => {
        |id, _| {
            use $crate::datasets::*;
            match id {
                "log" => decoding_with!(log::Log, $bytes, $T, $decode),
                "minecraft_savedata" => decoding_with!(saves::Save, $bytes, $T, $decode),
                "mk48" => decoding_with!(mk48::Update, $bytes, $T, $decode),
                "stored_data" => decoding_with!(stored::Record, $bytes, $T, $decode),
                _ => decoding_with!(quakes::Quake, $bytes, $T, $decode),
            }
        }
    };
    ($type:ty, $bytes:ident, $T:ident, $decode:expr) => {{
        type $T = $type;
        Box::new(|$bytes: &mut [u8]| {
            $decode?;
            Ok(())
        })
    }};
}
pub(super) use decoding_with;

pub fn plan(entry: Entry, test: Test, Damage { instead, limit, remark }: Damage) -> Plan {
    let parts = |limited| {
        let part =
            |id| Part { dataset: Some(id), ..Part::new(move || trial(&entry, test, id, limited)) };
        DATASETS.map(part).into()
    };
    let setting = limit.map(|(name, limited)| Setting { name, parts: parts(Some(limited)) });
    let (using, instead) = instead.unzip();
    Plan { parts: parts(instead), setting, remark, using, ..Plan::default() }
}

pub fn describe(test: Test) -> String {
    let damage = match test {
        Test::Truncated => format!("cut short at up to {MOST_CUTS} places"),
        Test::Corrupted => format!("with one to four bytes changed, in {CORRUPTIONS} ways"),
        _ => format!(
            "with a huge number, in one of {} encodings, written wherever a length might be, in up \
             to {HUGE_LENGTHS} ways",
            HUGE.len()
        ),
    };
    format!(
        "{MESSAGES} valid messages from each of the data sets {}, {damage} for each data set. An \
         error or any value counts as ok.",
        DATASETS.join(", ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(test: Test, messages: &[&[u8]]) -> Vec<Vec<u8>> {
        let (count, input) = inputs(test, messages.iter().map(|bytes| bytes.to_vec()).collect());
        (0..count).map(input).collect()
    }

    #[test]
    fn short_messages_are_cut_at_every_place() {
        let mut cuts = all(Test::Truncated, &[b"abc", b"xy"]);
        cuts.sort();
        assert_eq!(cuts, ["", "", "a", "ab", "x"].map(str::as_bytes));
    }

    #[test]
    fn every_corruption_changes_a_few_bytes_and_is_the_same_each_time() {
        let inputs = all(Test::Corrupted, &[&[0; 40]]);
        let changed = |input: &Vec<u8>| input.iter().filter(|&&byte| byte != 0).count();
        assert!(inputs.iter().all(|input| input.len() == 40 && (1..=4).contains(&changed(input))));
        assert_eq!(inputs, all(Test::Corrupted, &[&[0; 40]]));
    }

    #[test]
    fn a_length_is_made_huge_in_its_formats_own_way() {
        // CBOR's ["a"], whose text then claims 2^40 bytes.
        let expected = vec![0x81, 0x7b, 0, 0, 1, 0, 0, 0, 0, 0, b'a'];
        assert!(all(Test::HugeLength, &[&[0x81, 0x61, b'a']]).contains(&expected));
        let long = all(Test::HugeLength, &[&[1; 1000]]);
        assert!(long.iter().any(|input| input[900..].contains(&0xff)));
    }
}
