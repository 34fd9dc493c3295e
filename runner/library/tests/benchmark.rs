use serde::{Deserialize, Serialize};
use serde_json::Value;
use wirerate::Benchmark;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Loose {
    Number(u8),
    Text(String),
}

fn run_of<T>(benchmark: Benchmark<T>) -> (String, Value)
where
    T: Serialize + serde::de::DeserializeOwned + Clone + PartialEq + 'static,
{
    let folder = tempfile::tempdir().unwrap();
    let text = std::fs::read_to_string(benchmark.run(folder.path()).unwrap()).unwrap();
    let run = serde_json::from_str(&text).unwrap();
    (text, run)
}

fn single<'a>(run: &'a Value, list: &str, entry: &str) -> Option<&'a Value> {
    let mut items = run["datasets"][0][list].as_array().unwrap().iter();
    items.find(|item| item["entry"] == entry && item["framing"] == "single")
}

#[test]
fn a_crate_that_cannot_take_the_type_is_a_gap_and_no_message_is_kept() {
    let messages = vec![Loose::Text("classified".to_owned()); 4];
    let (text, run) = run_of(Benchmark::new("loose", messages));
    assert!(!text.contains("classified"));
    assert!(single(&run, "rows", "postcard").is_none());
    let reason = &single(&run, "gaps", "postcard").unwrap()["reason"];
    assert_eq!(reason, "It failed verification: it cannot decode its own output.");
    let figures = single(&run, "rows", "serde_json").unwrap()["figures"].as_array().unwrap();
    let size = figures.iter().find(|figure| figure["measurement"] == "size").unwrap();
    assert_eq!(size["value"], 4 * "\"classified\"".len());
}

#[cfg(debug_assertions)]
#[test]
fn it_says_what_it_cannot_measure_without_a_profile_or_its_allocator() {
    let (text, run) = run_of(Benchmark::new("numbers", vec![1u32, 2, 3, 4]).with_bitcode());
    assert!(!text.contains("\"ns\"") && !text.contains("_allocations"));
    let notes = run["notes"].to_string();
    assert!(notes.contains("--release") && notes.contains("CountingAllocator"), "{notes}");
    assert!(single(&run, "rows", "bitcode").is_some());
    assert!(run["entries"].as_array().unwrap().iter().all(|entry| entry["version"].is_string()));
}

#[test]
fn too_few_messages_are_refused() {
    let error = Benchmark::new("few", vec![1u8]).run("never-written.json").unwrap_err();
    assert_eq!(error.to_string(), "it takes 4 messages or more, not 1");
}
