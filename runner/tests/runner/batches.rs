//! The sizes here are worked out from postcard's format: a byte for a `u8`, and a varint before a list.
//! A Kafka record adds seven bytes, and one more from the 65th of its batch.

use std::time::Duration;
use wirerate_runner::adapters::serde_formats::{adapters, postcard::ENTRY};
use wirerate_runner::harness::Framing::{Apart, Batch, Single};
use wirerate_runner::harness::{
    BatchSize, Batches, Dataset, Draw, Framing, LoneMessage, Messages, NoTwin, Plan, Purpose, Row,
    Source,
};

fn bytes(count: usize) -> Dataset {
    let load = move |draw: Draw| match draw.purpose {
        Purpose::Measuring => Ok((0..count).map(|index| index as u8).collect()),
        Purpose::Training => Ok(Vec::new()),
    };
    let (single, batch) = (adapters::<u8, NoTwin>(), adapters::<Vec<u8>, NoTwin>());
    Dataset::new("bytes", "test", "1", Messages { load, single, join: |list| list, batch })
}

fn rows(dataset: Dataset, batches: &Batches) -> Vec<Row> {
    let mut plan = Plan::verify_batches(&[ENTRY], &[dataset], batches, 1).unwrap();
    assert_eq!(plan.failures(), Vec::<String>::new());
    plan.datasets.remove(0).rows
}

fn exact(row: &Row, measurement: &str) -> Option<usize> {
    match row.figures.iter().find(|figure| figure.measurement == measurement)?.source {
        Source::Exact(value, _) => Some(value),
        Source::Timed(_) => None,
    }
}

fn framings(rows: &[Row]) -> Vec<(Framing, Option<usize>)> {
    rows.iter().map(|row| (row.framing, row.batch)).collect()
}

#[test]
fn each_size_adds_up_over_its_own_messages() {
    let rows = rows(bytes(600), &Batches::every());
    let outline = |row: &Row| (row.framing, row.batch, row.messages, exact(row, "size").unwrap());
    assert_eq!(
        rows.iter().map(outline).collect::<Vec<_>>(),
        [
            (Batch, None, None, 602),
            (Single, None, None, 600),
            (Batch, Some(4), Some(512), 512 + 128),
            (Batch, Some(16), Some(512), 512 + 32),
            (Batch, Some(64), Some(512), 512 + 8),
            (Batch, Some(256), Some(512), 512 + 2 * 2),
            (Apart, Some(4), Some(512), 512 * 8),
            (Apart, Some(16), Some(512), 512 * 8),
            (Apart, Some(64), Some(512), 512 * 8),
            (Apart, Some(256), Some(512), 512 * 8 + 2 * 192),
            (Apart, None, None, 600 * 8 + 536),
        ]
    );
    // Snappy stores five bytes after a byte for the length and a byte for the tag.
    assert_eq!(exact(&rows[2], "snappy"), Some(128 * 7));
    assert_eq!(rows[6].figures.len(), 1 + 7 * 3);
    let counts_heap = |row: &&Row| exact(row, "serialize_allocations").is_some();
    assert_eq!(rows.iter().filter(counts_heap).count(), 2);
}

#[test]
fn the_slowest_levels_go_to_the_largest_batches_that_fit_their_budget() {
    let dataset = bytes(600).with_slowest_levels(Duration::from_millis(18));
    let found = Plan::verify_batches(&[ENTRY], &[dataset], &Batches::every(), 1).unwrap();
    let found = &found.datasets[0];
    let (with, without): (Vec<_>, Vec<_>) =
        found.rows.iter().cloned().partition(|row| exact(row, "brotli-11").is_some());
    assert_eq!(framings(&with), [(Batch, None), (Apart, None)]);
    let gaps = found.gaps.iter().filter(|gap| gap.measurement == Some("brotli-11"));
    assert_eq!(gaps.count(), without.len());
}

#[test]
fn a_size_that_the_messages_cannot_fill_is_left_out() {
    let batches = Batches::new(&[BatchSize::Middle(16), BatchSize::Middle(64)], false);
    assert_eq!(framings(&rows(bytes(50), &batches)), [(Batch, Some(16))]);
}

#[test]
fn a_lone_message_has_only_the_ends_and_they_share_their_times() {
    let message = LoneMessage { load: |_| Ok(7), adapters: adapters::<u8, NoTwin>() };
    let rows = rows(Dataset::new("lone", "test", "1", message), &Batches::every());
    assert_eq!(framings(&rows), [(Batch, None), (Single, None), (Apart, None)]);
    let last_time = |row: &Row| row.figures.last().unwrap().source;
    assert!(rows.iter().all(|row| last_time(row) == last_time(&rows[0])));
}
