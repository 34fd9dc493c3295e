//! A type that the runner has never seen, with no more than serde and `PartialEq`.

use serde::{Deserialize, Serialize};
use wirerate_runner::adapters::{registry, serde_formats};
use wirerate_runner::harness::{
    Adapters, Dataset, DatasetFindings, Draw, Framing, Messages, NoTwin, Payload, Plan, Purpose,
};

#[derive(Serialize, Deserialize, PartialEq)]
struct Place {
    name: String,
    coordinates: Vec<f64>,
}

#[derive(Serialize, Deserialize, PartialEq)]
struct Reading {
    id: u64,
    place: Place,
    celsius: Option<f64>,
}

const COUNT: usize = 50;

fn reading(id: u64) -> Reading {
    let place = Place { name: format!("Pier \"{id}\""), coordinates: vec![id as f64 / 8.0, -70.5] };
    Reading { id, place, celsius: (id < 30).then_some(id as f64 + 0.25) }
}

/// It has no messages to spare for training.
fn dataset<T: Payload>(
    (id, revision): (&'static str, &'static str),
    message: fn(u64) -> T,
    single: Adapters<T>,
    batch: Adapters<Vec<T>>,
) -> Dataset {
    let load = move |draw: Draw| match draw.purpose {
        Purpose::Measuring => Ok((0..COUNT as u64).map(message).collect()),
        Purpose::Training => Ok(Vec::new()),
    };
    Dataset::new(id, "test", revision, Messages { load, single, join: |list| list, batch })
}

fn readings(id_and_revision: (&'static str, &'static str)) -> Dataset {
    let single = serde_formats::adapters::<_, NoTwin>();
    dataset(id_and_revision, reading, single, serde_formats::adapters::<_, NoTwin>())
}

fn findings(dataset: Dataset) -> DatasetFindings {
    let mut plan = Plan::verify(&registry(), &[dataset], 1).unwrap();
    assert_eq!(plan.failures(), Vec::<String>::new());
    plan.datasets.remove(0)
}

/// The reason why an entry has no such measurement for single messages, or no row at all.
fn reason<'a>(found: &'a DatasetFindings, entry: &str, what: Option<&str>) -> Option<&'a str> {
    let key = (entry, Framing::Single, what);
    let gap = found.gaps.iter().find(|gap| (gap.entry, gap.framing, gap.measurement) == key);
    gap.map(|gap| gap.reason.as_str())
}

#[test]
fn every_serde_entry_measures_it_and_every_other_says_what_it_needs() {
    let found = findings(readings(("readings", "1")));
    assert_eq!(found.messages, COUNT);

    for entry in registry() {
        let rows: Vec<_> = found.rows.iter().filter(|row| row.entry == entry.name).collect();
        if !serde_formats::ENTRIES.iter().any(|other| other.name == entry.name) {
            assert!(rows.is_empty(), "{}", entry.name);
            assert!(reason(&found, entry.name, None).unwrap().starts_with("It needs "));
            continue;
        }
        assert_eq!(rows.len(), 2, "{}", entry.name);
        for row in rows {
            let has = |what| row.figures.iter().any(|figure| figure.measurement == what);
            assert!(["serialize", "deserialize", "size", "zstd"].into_iter().all(has));
            assert!(!has("borrow") && !has("zstd-dict"), "{}", entry.name);
        }
        for missing in ["borrow", "zstd-dict"] {
            assert!(reason(&found, entry.name, Some(missing)).is_some(), "{}", entry.name);
        }
    }
}

#[cfg(feature = "postcard")]
#[test]
fn it_is_timed_and_each_data_set_keeps_its_own_revision_in_the_run() {
    use wirerate_runner::harness::Effort;
    use wirerate_runner::report::{Lock, Machine, Setting, run_file};
    let entries = &[serde_formats::postcard::ENTRY];
    let datasets = [readings(("old", "1")), readings(("revised", "2"))];
    let mut plan = Plan::verify(entries, &datasets, 1).unwrap();
    let times = plan.measure(Effort { samples: 1, limit: None }).unwrap();
    let setting = Setting {
        entries,
        samples: 1,
        is_partial: true,
        machine: Machine::this_one(false),
        lock: Lock::of_runner(),
        notes: Vec::new(),
        started: jiff::Timestamp::UNIX_EPOCH,
    };
    let text = run_file(setting, &plan.datasets, &times).unwrap();
    let run: serde_json::Value = serde_json::from_str(&text).unwrap();
    for (index, revision) in ["1", "2"].into_iter().enumerate() {
        let dataset = &run["datasets"][index];
        assert_eq!(dataset["revision"], revision);
        let figure = &dataset["rows"][0]["figures"][0];
        assert_eq!(figure["measurement"], "serialize");
        assert!(figure["value"].as_f64().unwrap() > 0.0);
    }
}

#[cfg(all(feature = "rkyv", feature = "borsh"))]
#[test]
fn one_derive_brings_its_crate_and_no_other() {
    use wirerate_runner::adapters::derived;

    #[derive(
        Serialize, Deserialize, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize,
    )]
    struct Tick(u64);

    fn only_rkyv<T: derived::rkyv::Derived>() -> Adapters<T> {
        Adapters::new(&[(derived::rkyv::ENTRY, derived::rkyv::paths)])
    }

    let entries = [derived::rkyv::ENTRY, derived::borsh::ENTRY];
    let ticks = dataset(("ticks", "1"), Tick, only_rkyv(), only_rkyv());
    let found = Plan::verify(&entries, &[ticks], 1).unwrap().datasets.remove(0);

    assert_eq!(found.rows.iter().map(|row| row.entry).collect::<Vec<_>>(), ["rkyv", "rkyv"]);
    assert!(reason(&found, "rkyv", Some("read")).unwrap().contains("which fields"));
    assert!(reason(&found, "borsh", None).unwrap().contains("derive macros"));
}

#[cfg(all(feature = "serde_cbor", feature = "ciborium", feature = "postcard"))]
#[test]
fn entries_that_write_the_same_bytes_are_grouped() {
    let groups = findings(readings(("readings", "1"))).same_bytes;
    let group_of = |entry| groups.iter().find(|group| group.contains(&entry));
    // Both write CBOR's preferred serialization.
    assert!(group_of("serde_cbor").unwrap().contains(&"ciborium"));
    assert!(group_of("postcard").is_none_or(|group| !group.contains(&"ciborium")));
}
