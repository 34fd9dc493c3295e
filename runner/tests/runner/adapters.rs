use std::time::Duration;
use wirerate_runner::harness::{Dataset, Framing, Plan};
use wirerate_runner::report::locked_version;
use wirerate_runner::{adapters::registry, datasets};

const OFFER_EVERYTHING: [&str; 7] =
    ["log", "mesh", "minecraft_savedata", "mk48", "stored_data", "quakes", "flights"];

fn every_adapter_passes_on(dataset: Dataset) {
    let entries = registry();
    // The others need enough messages to train a dictionary.
    let shrink = if dataset.id == "mesh" { 100 } else { 10 };
    let plan =
        Plan::verify(&entries, &[dataset.with_slowest_levels(Duration::ZERO)], shrink).unwrap();
    assert_eq!(plan.failures(), Vec::<String>::new());

    let found = &plan.datasets[0];
    for entry in &entries {
        for framing in [Framing::Batch, Framing::Single] {
            let key = (entry.name, entry.wire, framing);
            let has_row = found.rows.iter().any(|row| (row.entry, row.wire, row.framing) == key);
            let mut gaps = found.gaps.iter().filter(|gap| gap.measurement.is_none());
            let is_excused = gaps.any(|gap| (gap.entry, gap.wire, gap.framing) == key);
            assert_ne!(has_row, is_excused, "{key:?} needs either figures or a reason");
        }
    }

    #[cfg(all(feature = "serde_json", feature = "simd-json"))]
    crate::size_notes::assert_json_has_a_note_exactly_where_it_is_larger(found);

    // A capability left out of `offer!` is no error, so its loss would go unnoticed.
    if OFFER_EVERYTHING.contains(&found.id) {
        for gap in &found.gaps {
            assert!(!gap.reason.to_lowercase().contains("these messages"), "{}: {gap:?}", found.id);
        }
    }
}

#[test]
fn every_adapter_passes_on_every_data_set() {
    std::thread::scope(|scope| {
        for index in 0..datasets::registry().len() {
            scope.spawn(move || every_adapter_passes_on(datasets::registry().remove(index)));
        }
    });
}

#[test]
fn every_entry_has_one_locked_version() {
    for entry in registry() {
        let (_, version) = locked_version(entry.package).unwrap();
        match entry.name {
            "bincode1" => assert!(version.starts_with("1.")),
            "bincode" => assert!(version.starts_with("2.")),
            _ => assert!(!version.is_empty()),
        }
    }
}
