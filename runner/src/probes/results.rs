//! The "probes" object of a run file, which docs/probes.md describes.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

/// A repeat is a part of its own if it covers this many bytes.
const LEAST_RUN_BYTES: usize = 512;
const LONGEST_PERIOD_BYTES: usize = 256;
const MOST_DETAIL_CHARACTERS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    Truncated,
    Corrupted,
    HugeLength,
    DeepNesting,
    AddedFieldNewReader,
    AddedFieldOldReader,
    AddedVariantNewReader,
    AddedVariantOldReader,
    AddedDataVariantOldReader,
    Flatten,
    Untagged,
    InternallyTagged,
    SkipSerializingIf,
    MapOrder,
    OtherBytes,
    UnsortedMap,
    ReadsBincode1,
    ReadsBincode2,
}

impl Test {
    pub const ALL: [Self; 18] = [
        Self::Truncated,
        Self::Corrupted,
        Self::HugeLength,
        Self::DeepNesting,
        Self::AddedFieldNewReader,
        Self::AddedFieldOldReader,
        Self::AddedVariantNewReader,
        Self::AddedVariantOldReader,
        Self::AddedDataVariantOldReader,
        Self::Flatten,
        Self::Untagged,
        Self::InternallyTagged,
        Self::SkipSerializingIf,
        Self::MapOrder,
        Self::OtherBytes,
        Self::UnsortedMap,
        Self::ReadsBincode1,
        Self::ReadsBincode2,
    ];
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Skipped,
    Ok,
    Error,
    Memory,
    Panic,
    Abort,
    Hang,
    Wrong,
    /// One value has several encodings. Last, since no crash is an answer to that question.
    Ambiguous,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub hex: String,
    pub bytes: usize,
}

impl Input {
    pub fn of(bytes: &[u8]) -> Self {
        let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        let hex = digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect();
        Self { hex, bytes: bytes.len() }
    }

    pub fn stored(&self, dataset: Option<&'static str>) -> StoredInput {
        let parts = repeats(&self.hex);
        let is_regular = parts.iter().any(|part| part.times > 1);
        let hex = (!is_regular).then(|| self.hex.clone());
        StoredInput { hex, parts: is_regular.then_some(parts), bytes: self.bytes, dataset }
    }
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Repeat {
    pub hex: String,
    pub times: usize,
}

/// A whole input, as `hex`, or as `parts` where it repeats itself.
#[skip_serializing_none]
#[derive(Serialize)]
pub struct StoredInput {
    pub hex: Option<String>,
    pub parts: Option<Vec<Repeat>>,
    pub bytes: usize,
    pub dataset: Option<&'static str>,
}

/// The shortest period that is repeated for long at the start, in digits, and how often.
fn run_at_start(hex: &[u8]) -> Option<(usize, usize)> {
    (1..=LONGEST_PERIOD_BYTES).map(|bytes| 2 * bytes).find_map(|period| {
        let first = hex.get(..period)?;
        let times = hex.chunks_exact(period).take_while(|&chunk| chunk == first).count();
        (times * period >= 2 * LEAST_RUN_BYTES).then_some((period, times))
    })
}

fn repeats(hex: &str) -> Vec<Repeat> {
    let mut parts = Vec::new();
    let (mut start, mut at) = (0, 0);
    while at < hex.len() {
        let Some((period, times)) = run_at_start(&hex.as_bytes()[at..]) else {
            at += 2;
            continue;
        };
        parts.push(Repeat { hex: hex[start..at].to_owned(), times: 1 });
        parts.push(Repeat { hex: hex[at..at + period].to_owned(), times });
        at += period * times;
        start = at;
    }
    parts.push(Repeat { hex: hex[start..].to_owned(), times: 1 });
    parts.retain(|part| !part.hex.is_empty());
    parts
}

#[derive(Serialize)]
pub struct SettingResult {
    pub name: &'static str,
    pub outcome: Outcome,
    pub tried: usize,
}

/// One entry's result in one test.
#[skip_serializing_none]
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    pub entry: &'static str,
    pub wire: Option<&'static str>,
    pub version: &'static str,
    pub test: Test,
    pub outcome: Outcome,
    pub tried: usize,
    pub failed: Option<usize>,
    pub detail: Option<String>,
    pub using: Option<&'static str>,
    pub input: Option<StoredInput>,
    pub needs_recursive_type: Option<bool>,
    pub setting: Option<SettingResult>,
}

#[derive(Serialize)]
pub struct Description {
    pub id: Test,
    pub tried: String,
}

#[derive(Serialize)]
pub struct Probes {
    pub date: String,
    pub method: String,
    pub tests: Vec<Description>,
    pub results: Vec<Cell>,
}

/// One line of printable text. A crate's message may quote the damaged input. The length is as
/// JavaScript counts it, since nothing beyond the basic plane is kept.
pub fn shortened(text: &str, most_characters: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let printable = |c: char| if c.is_control() || c.len_utf16() > 1 { '\u{fffd}' } else { c };
    let characters = line.chars().map(printable);
    if line.chars().count() <= most_characters {
        characters.collect()
    } else {
        characters.take(most_characters - 1).chain(['…']).collect()
    }
}

/// What happened, cut to leave room for the sentences that qualify it.
pub fn detail(what_happened: &str, afterwords: &[&str]) -> String {
    let after: String = afterwords.iter().map(|sentence| format!(" {sentence}")).collect();
    let room = MOST_DETAIL_CHARACTERS.saturating_sub(after.chars().count() + 1).max(1);
    let mut text = shortened(what_happened, room);
    if !text.ends_with(['.', '…']) {
        text.push('.');
    }
    shortened(&(text + &after), MOST_DETAIL_CHARACTERS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_detail_keeps_its_afterwords_and_is_one_printable_line() {
        let text = detail(&format!("a\n\0😀{}", "é".repeat(400)), &["So it is."]);
        assert!(text.starts_with("a \u{fffd}\u{fffd}é") && text.ends_with("é… So it is."));
        assert!(text.encode_utf16().count() <= 300);
    }

    #[test]
    fn an_input_is_kept_whole_and_a_regular_one_as_repeats() {
        assert_eq!(Input::of(&[0x0f; 200]).stored(None).hex, Some("0f".repeat(200)));
        let deep = [b"a".to_vec(), b"[{".repeat(900), b"0".to_vec(), b"]".repeat(900)].concat();
        let expected = [("61", 1), ("5b7b", 900), ("30", 1), ("5d", 900)];
        let expected = expected.map(|(hex, times)| Repeat { hex: hex.to_owned(), times });
        assert_eq!(Input::of(&deep).stored(None).parts.unwrap(), expected);
    }
}
