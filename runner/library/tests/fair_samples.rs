// Sizes do not depend on the profile, and an optimized run would spend a minute on timing.
#![cfg(debug_assertions)]

use serde_json::{Value, json};
use wirerate::Benchmark;
use wirerate_runner::harness::{Codec, Random, Zstd};

fn message(seq: usize, is_order: bool, random: &mut Random) -> Value {
    if !is_order {
        return json!({ "type": "heartbeat", "seq": seq });
    }
    let lines = random.repeat(12, |random| {
        let sku = format!("SKU-{:06}", random.within(0..=999_999));
        json!({ "sku": sku, "qty": random.within(1..=9) })
    });
    json!({ "type": "order", "seq": seq, "lines": lines })
}

/// serde_json's mean of a measurement, in each framing and size of batch.
fn means(messages: &[Value], measurement: &str) -> Vec<(String, f64)> {
    let folder = tempfile::tempdir().unwrap();
    let path = Benchmark::new("fair", messages.to_vec()).run(folder.path()).unwrap();
    let run: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let dataset = &run["datasets"][0];
    let rows = dataset["rows"].as_array().unwrap().iter();
    let mean = |row: &Value| {
        let mut figures = row["figures"].as_array().unwrap().iter();
        let total = &figures.find(|figure| figure["measurement"] == measurement).unwrap()["value"];
        let count = row.get("messages").unwrap_or(&dataset["messages"]);
        let name = format!("{} {}", row["framing"].as_str().unwrap(), row["batch"]);
        (name, total.as_f64().unwrap() / count.as_f64().unwrap())
    };
    rows.filter(|row| row["entry"] == "serde_json").map(mean).collect()
}

fn mean_size(messages: &[Value]) -> f64 {
    messages.iter().map(|it| it.to_string().len()).sum::<usize>() as f64 / messages.len() as f64
}

/// Records of Kafka's message format 2, with no key, no headers and equal times.
fn kafka_records(batch: &[Value]) -> Vec<u8> {
    let varint = |number: usize| match number * 2 {
        small @ ..128 => vec![small as u8],
        large => vec![large as u8 | 0x80, (large >> 7) as u8],
    };
    let record = |(offset, message): (usize, &Value)| {
        let value = message.to_string().into_bytes();
        let body = [vec![0, 0], varint(offset), vec![1], varint(value.len()), value, vec![0]];
        [varint(body.concat().len()), body.concat()].concat()
    };
    batch.iter().enumerate().flat_map(record).collect()
}

#[test]
fn orders_that_follow_the_heartbeats_are_in_every_framing() {
    let mut random = Random::new(3);
    let topic = |at: usize| message(at % 1600, at >= 1600, &mut random);
    let messages: Vec<_> = (0..2000).map(topic).collect();
    assert_eq!(mean_size(&messages).round(), 101.0);
    let means = means(&messages, "size");
    assert_eq!(means.len(), 11);
    for (name, mean) in means {
        // Kafka's record adds 7 bytes to a heartbeat and 9 to an order, and one more from offset 64.
        let framing = if name.starts_with("apart") { 7.4..8.4 } else { 0.0..0.0 };
        assert!((97.0 + framing.start..105.0 + framing.end).contains(&mean), "{name}: {mean}");
    }
}

#[test]
fn a_quiet_night_does_not_stand_for_the_day() {
    let mut random = Random::new(3);
    let traffic =
        |seq| message(seq, random.chance(if seq < 3300 { 0.02 } else { 0.5 }), &mut random);
    let messages: Vec<_> = (0..10_000).map(traffic).collect();
    let (mut zstd, mut room) = (Zstd::plain().unwrap(), vec![0; 1 << 20]);
    let mut truth_of = |bytes_of: fn(&[Value]) -> Vec<u8>| {
        let compress = |batch| zstd.compress(&bytes_of(batch), &mut room).unwrap();
        messages.chunks(256).map(compress).sum::<usize>() as f64 / 10_000.0
    };
    let as_one = truth_of(|batch| serde_json::to_vec(batch).unwrap());
    assert!((as_one - 24.5).abs() < 1.5, "{as_one}");
    let means = means(&messages, "zstd");
    for (framing, truth) in [("batch 256", as_one), ("apart 256", truth_of(kafka_records))] {
        let (_, mean) = means.iter().find(|(name, _)| name == framing).unwrap();
        // One batch of the sixteen may fall on either side of dawn.
        assert!((mean / truth - 1.0).abs() < 0.09, "{framing}: {mean}, not {truth}");
    }
}
