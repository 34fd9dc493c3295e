//! What the programs that `wirerate measure` writes have in common.

use crate::own::OwnRun;
use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::process::ExitCode;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    name: String,
    revision: String,
    keeps_content: bool,
    notes: Vec<String>,
    /// Where each stood in the user's file, and its JSON.
    messages: Vec<(String, String)>,
}

fn run_of<T: DeserializeOwned>(add: fn(&mut OwnRun, Vec<T>) -> Result<()>) -> Result<String> {
    let Request { name, revision, keeps_content, notes, messages } =
        serde_json::from_reader(std::io::stdin().lock())?;
    let load = |(place, json): (String, String)| {
        serde_json::from_str(&json).map_err(|_| anyhow!("{place} does not fit the types"))
    };
    let mut run =
        OwnRun { name, revision, keeps_content, notes, steadies_heap: true, ..OwnRun::default() };
    add(&mut run, messages.into_iter().map(load).collect::<Result<_>>()?)?;
    run.measure()
}

/// What serde_json makes of one message.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
enum WrittenBack {
    Json(String),
    Misfit { path: Vec<serde_json::Value>, cause: String },
}

/// The part of serde's error that comes from the types. The rest quotes the message.
fn cause_of(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let text = text.rsplit_once(" at line ").map_or(&*text, |(start, _)| start);
    let starts = |all: &[&str]| all.iter().any(|start| text.starts_with(start));
    match text.rsplit_once(", expected ") {
        _ if starts(&["missing field", "data did not match any variant"]) => text.to_owned(),
        _ if starts(&["unknown variant"]) => "it names no variant".to_owned(),
        _ if starts(&["unknown field"]) => "the types have no such field".to_owned(),
        _ if starts(&["u128 is not", "i128 is not"]) => {
            "serde reads no 128-bit number in a tagged, untagged or flattened type".to_owned()
        }
        Some((_, expected)) if starts(&["invalid type", "invalid value", "invalid length"]) => {
            format!("expected {expected}")
        }
        _ => "its type cannot hold it".to_owned(),
    }
}

fn written_back<T: Serialize + DeserializeOwned>(json: &str) -> WrittenBack {
    use serde_path_to_error::Segment;
    let misfit = |path, error: &_| WrittenBack::Misfit { path, cause: cause_of(error) };
    let name = |segment: &Segment| match segment {
        Segment::Seq { index } => (*index).into(),
        other => other.to_string().into(),
    };
    match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(json)) {
        Ok(value) => serde_json::to_string(&value)
            .map_or_else(|error| misfit(Vec::new(), &error), WrittenBack::Json),
        Err(error) => misfit(error.path().iter().map(name).collect(), error.inner()),
    }
}

fn all_written_back<T: Serialize + DeserializeOwned>() -> Result<String> {
    let messages: Vec<String> = serde_json::from_reader(std::io::stdin().lock())?;
    let written: Vec<_> = messages.iter().map(|json| written_back::<T>(json)).collect();
    Ok(serde_json::to_string(&written)?)
}

/// Reads a request from stdin, and writes the run to stdout. `add` gives the messages their adapters.
/// With the argument `write-back`, it reads a list of messages, and writes what becomes of each.
pub fn measure<T: Serialize + DeserializeOwned>(
    add: fn(&mut OwnRun, Vec<T>) -> Result<()>,
) -> ExitCode {
    // A panic's own words may quote a message.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("A panic at {}", panic.location().map(ToString::to_string).unwrap_or_default());
    }));
    let writes_back = std::env::args().nth(1).is_some_and(|it| it == "write-back");
    match if writes_back { all_written_back::<T>() } else { run_of(add) } {
        Ok(output) => {
            print!("{output}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

/// For `#[serde(with)]`: nanoseconds since 1970, as the text that chrono writes in every format.
pub mod time_as_text {
    use jiff::Timestamp;
    use serde::{Deserializer, Serializer, de, ser};
    use std::fmt;

    pub fn serialize<S: Serializer>(nanoseconds: &i64, to: S) -> Result<S::Ok, S::Error> {
        let time = Timestamp::from_nanosecond((*nanoseconds).into()).map_err(ser::Error::custom)?;
        let is_enough = |&decimals: &u32| nanoseconds % 10_i64.pow(9 - decimals) == 0;
        let decimals = [0, 3, 6].into_iter().find(is_enough).unwrap_or(9) as usize;
        to.collect_str(&format_args!("{time:.decimals$}"))
    }

    pub(super) struct Nanoseconds;

    impl de::Visitor<'_> for Nanoseconds {
        type Value = i64;

        fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
            to.write_str("an RFC 3339 time in the years 1678 to 2261")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<i64, E> {
            (text.parse::<Timestamp>().ok())
                .and_then(|time| time.as_nanosecond().try_into().ok())
                .ok_or_else(|| E::invalid_value(de::Unexpected::Other("text"), &self))
        }

        fn visit_i64<E: de::Error>(self, nanoseconds: i64) -> Result<i64, E> {
            Ok(nanoseconds)
        }

        fn visit_u64<E: de::Error>(self, nanoseconds: u64) -> Result<i64, E> {
            nanoseconds.try_into().map_err(E::custom)
        }
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<i64, D::Error> {
        from.deserialize_str(Nanoseconds)
    }
}

/// The same, but a plain number in binary formats.
pub mod time_as_number {
    use super::time_as_text;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(nanoseconds: &i64, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            return time_as_text::serialize(nanoseconds, to);
        }
        to.serialize_i64(*nanoseconds)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<i64, D::Error> {
        // Inside a tagged enum, serde calls every format human-readable.
        if from.is_human_readable() {
            return from.deserialize_any(time_as_text::Nanoseconds);
        }
        i64::deserialize(from)
    }
}

#[cfg(feature = "prost-types")]
pub use protobuf::{Mirror, PROST, prost_paths};

/// prost on types that derive its traits, which needs no schema file and no code generator.
#[cfg(feature = "prost-types")]
mod protobuf {
    use crate::harness::{Entry, Paths, Payload, Variant};

    pub const PROST: Entry = Entry::new("prost");

    /// prost's type for one of the user's.
    pub trait Mirror: prost::Message + Default + 'static {
        type Of: Payload;
        fn populate(value: &Self::Of) -> Self;
        fn convert(self) -> Self::Of;
    }

    /// Always with the copying, since every other crate is timed on the user's own types.
    pub fn prost_paths<M: Mirror>(paths: &mut Paths<M::Of>) {
        paths.serialize(Variant::POPULATE_AND_ENCODE, |value, out| {
            Ok(M::populate(value).encode(out)?)
        });
        paths.deserialize(Variant::DECODE_AND_CONVERT, |bytes| Ok(M::decode(&*bytes)?.convert()));
        paths.lacks("borrow", "Its generated types own their strings.");
    }
}
