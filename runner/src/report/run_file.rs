//! A run in version 3 of the site's format, which docs/run-format.md describes.

use super::{Lock, Machine};
use crate::harness::{
    self, CODECS, CodecKind, Conversion, DICTIONARY, DatasetFindings, Estimate, FULL_ROUNDS,
    Framing, Gap, PART_METHOD, Source, Timings, Unit, Validation,
};
use anyhow::Result;
use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Number, Value, json};
use serde_with::skip_serializing_none;
use std::collections::HashSet;

#[skip_serializing_none]
#[derive(Serialize)]
struct Figure<'a> {
    measurement: &'a str,
    variant: Option<&'a str>,
    value: Number,
    low: Option<Number>,
    high: Option<Number>,
    unit: Unit,
    validation: Option<Validation>,
    conversion: Option<Conversion>,
    survives: Option<&'a str>,
}

#[skip_serializing_none]
#[derive(Serialize)]
struct Row<'a> {
    entry: &'a str,
    wire: Option<&'a str>,
    framing: Framing,
    batch: Option<usize>,
    messages: Option<usize>,
    #[serde(rename = "sizeNote")]
    size_note: Option<&'a str>,
    figures: Vec<Figure<'a>>,
}

#[skip_serializing_none]
#[derive(Serialize)]
struct Dataset<'a> {
    id: &'a str,
    messages: usize,
    generator: &'a str,
    revision: &'a str,
    sample: Option<&'a str>,
    rows: Vec<Row<'a>>,
    gaps: &'a [Gap],
    #[serde(rename = "sameBytes")]
    same_bytes: &'a [Vec<&'static str>],
}

#[skip_serializing_none]
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    name: &'static str,
    #[serde(rename = "crate")]
    package: &'static str,
    version: Option<&'a str>,
    needs_trust: Option<bool>,
    notes: Option<Vec<&'static str>>,
}

#[derive(Serialize)]
struct Run<'a> {
    format: &'a str,
    version: u32,
    date: String,
    harness: Value,
    coverage: &'a str,
    machine: Machine,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    codecs: Vec<Value>,
    entries: Vec<Entry<'a>>,
    datasets: Vec<Dataset<'a>>,
}

/// Five significant digits: far finer than any interval, and lighter for the page to load.
fn nanoseconds(ns: f64) -> Number {
    let rounded = format!("{ns:.4e}").parse().unwrap_or(ns);
    let fraction = Number::from_f64(rounded).filter(|_| rounded.fract() != 0.0);
    fraction.unwrap_or_else(|| (rounded as u64).into())
}

fn figure<'a>(found: &'a harness::Figure, times: &[Estimate]) -> Figure<'a> {
    let (value, time, unit) = match found.source {
        Source::Exact(value, unit) => (value.into(), None, unit),
        Source::Timed(task) => (nanoseconds(times[task].fastest), Some(times[task]), Unit::Ns),
    };
    Figure {
        measurement: &found.measurement,
        variant: found.variant,
        value,
        low: time.map(|time| nanoseconds(time.low)),
        high: time.map(|time| nanoseconds(time.high)),
        unit,
        validation: found.validation,
        conversion: found.conversion,
        survives: found.survives_added_field.then_some("added_field"),
    }
}

fn dataset<'a>(found: &'a DatasetFindings, times: &[Estimate]) -> Dataset<'a> {
    let rows = found.rows.iter().map(|row| Row {
        entry: row.entry,
        wire: row.wire,
        framing: row.framing,
        batch: row.batch,
        messages: row.messages,
        size_note: row.size_note,
        figures: row.figures.iter().map(|found| figure(found, times)).collect(),
    });
    Dataset {
        id: found.id,
        messages: found.messages,
        generator: found.generator,
        revision: found.revision,
        sample: found.sample.as_deref(),
        rows: rows.collect(),
        gaps: &found.gaps,
        same_bytes: &found.same_bytes,
    }
}

/// The wire forms of a name, which the registry keeps together, are one entry.
fn entries<'a>(registered: &[harness::Entry], lock: &'a Lock) -> Vec<Entry<'a>> {
    let entry = |forms: &[harness::Entry]| {
        let package = forms[0].package;
        let mut notes: Vec<_> = forms.iter().flat_map(|form| form.notes).copied().collect();
        let mut seen = HashSet::new();
        notes.retain(|note| seen.insert(*note));
        Entry {
            name: forms[0].name,
            package: package.split_once('@').map_or(package, |(name, _)| name),
            version: lock.version(package).ok().map(|(_, version)| version),
            needs_trust: forms[0].needs_trust.then_some(true),
            notes: (!notes.is_empty()).then_some(notes),
        }
    };
    registered.chunk_by(|a, b| a.name == b.name).map(entry).collect()
}

fn codec(kind: &CodecKind, lock: &Lock) -> Value {
    let CodecKind { id, family, level, .. } = *kind;
    let (package, [name, details]) = (family.package, family.description);
    let version = lock.version(package).map_or(String::new(), |(_, version)| format!(" {version}"));
    let at_level = level.map_or(String::new(), |level| format!(" at level {level}"));
    let description = format!("{name}{at_level}{details} ({package}{version})");
    let mut codec =
        json!({ "id": id, "description": description, "family": family.id, "needs": family.needs });
    if let Some(level) = level {
        codec["level"] = level.into();
    }
    codec
}

/// What a run says beside its figures.
pub struct Setting<'a> {
    pub entries: &'a [harness::Entry],
    /// The undisturbed samples that were wanted.
    pub samples: u32,
    pub is_partial: bool,
    pub machine: Machine,
    pub lock: &'a Lock,
    pub notes: Vec<String>,
    pub started: Timestamp,
}

fn coverage(setting: &Setting) -> &'static str {
    if setting.samples < FULL_ROUNDS || cfg!(debug_assertions) {
        "quick"
    } else if setting.is_partial {
        "partial"
    } else {
        "full"
    }
}

pub fn run_file(setting: Setting, found: &[DatasetFindings], timings: &Timings) -> Result<String> {
    let method = harness::interval_method(setting.samples);
    let method = format!("{method} {PART_METHOD} In this run, {}", timings.summary());
    let harness = json!({
        "name": "wirerate",
        "version": env!("CARGO_PKG_VERSION"),
        "statistic": "fastest",
        "apartFraming": "kafka",
        "intervals": { "sampling": "interleaved", "method": method },
    });
    let measured = found.iter().filter(|found| !found.rows.is_empty());
    let run = Run {
        format: "wirerate-run",
        version: 3,
        date: format!("{:.0}", setting.started),
        harness,
        coverage: coverage(&setting),
        machine: setting.machine.with_reference(timings.reference_ns),
        notes: setting.notes,
        codecs: CODECS.iter().chain([&DICTIONARY]).map(|it| codec(it, setting.lock)).collect(),
        entries: entries(setting.entries, setting.lock),
        datasets: measured.map(|found| dataset(found, &timings.estimates)).collect(),
    };
    // One item to a line keeps diffs readable. Quotes inside strings are escaped, so never match.
    let text = serde_json::to_string(&run)?;
    let starts = ["measurement", "entry", "name", "id"].map(|key| format!("{{\"{key}\":"));
    Ok(starts.iter().fold(text, |text, start| text.replace(start, &format!("\n{start}"))) + "\n")
}
