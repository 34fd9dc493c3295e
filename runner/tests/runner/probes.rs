//! `--probes`, and how a section is added to a run.

use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use wirerate_runner::adapters::registry;
use wirerate_runner::report::{Amendment, locked_version};

/// With an order of keys, digits and a string that a parser's round trip would change.
fn run_text() -> String {
    let [postcard, json] = ["postcard", "serde_json"].map(|name| locked_version(name).unwrap().1);
    format!(
        r#"{{"version":3,"format":"wirerate-run","harness":{{"name":"wirerate"}},"entries":[
{{"name":"postcard","version":"{postcard}"}},
{{"name":"serde_json","version":"{json}"}}],"z":[1.50,1e3,"\u00e9 \"probes\":{{"],"a":7}}
"#
    )
}

fn probe(arguments: &[&str], run: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wirerate-runner"));
    command.args(arguments).arg("--into").arg(run).output().unwrap()
}

fn amend(run: &Path, key: &'static str, asked: &[&str], results: Value) {
    let asked: Vec<_> = asked.iter().map(|&name| name.to_owned()).collect();
    let amendment = Amendment::claim(run, key, registry(), &asked).unwrap();
    amendment.write(&json!({ "method": "m", "results": results })).unwrap();
}

#[test]
fn a_section_is_added_merged_or_replaced_and_no_other_byte_changes() {
    let folder = tempfile::tempdir().unwrap();
    let run = folder.path().join("run.json");
    fs::write(&run, run_text()).unwrap();
    let permissions = run.metadata().unwrap().permissions();
    let assert_has = |results: &str| {
        let end = format!(
            ",\n\"probes\":{{\"method\":\"m\",\"results\":[{results}]}},\
             \n\"other\":{{\"method\":\"m\",\"results\":[]}}}}\n"
        );
        let expected = run_text().strip_suffix("}\n").unwrap().to_owned() + &end;
        assert_eq!(fs::read_to_string(&run).unwrap(), expected);
    };

    amend(&run, "probes", &[], json!([{ "entry": "postcard", "n": 1 }, { "entry": "serde_json" }]));
    amend(&run, "other", &[], json!([]));
    assert_has("\n{\"entry\":\"postcard\",\"n\":1},\n{\"entry\":\"serde_json\"}");
    amend(&run, "probes", &["postcard"], json!([{ "entry": "postcard", "n": 2 }]));
    assert_has("\n{\"entry\":\"postcard\",\"n\":2},\n{\"entry\":\"serde_json\"}");
    amend(&run, "probes", &[], json!([{ "entry": "postcard" }]));
    assert_has("\n{\"entry\":\"postcard\"}");
    assert_eq!(run.metadata().unwrap().permissions(), permissions);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn results_are_kept_if_the_run_is_spoiled_meanwhile() {
    let run = tempfile::NamedTempFile::new().unwrap();
    fs::write(&run, run_text()).unwrap();
    let amendment = Amendment::claim(run.path(), "probes", registry(), &[]).unwrap();
    fs::write(&run, "theirs").unwrap();

    let message = amendment.write(&json!({ "results": [] })).unwrap_err().to_string();
    let (_, spare) = message.split_once("the results are in ").unwrap();
    assert_eq!(fs::read_to_string(spare).unwrap(), r#"{"results":[]}"#);
    fs::remove_file(spare).unwrap();
    assert_eq!(fs::read_to_string(run).unwrap(), "theirs");
}

#[test]
fn a_file_that_is_not_this_builds_run_is_refused_and_left_alone() {
    let version = locked_version("postcard").unwrap().1;
    let other_probes = r#""probes":{"method":"m","results":[{"entry":"serde_json"}]}"#;
    for (from, to, entries, cause) in [
        ("{", "", None, "not a run file"),
        ("wirerate-run", "other", None, "not a run file"),
        (":3,", ":1,", None, "version 1"),
        ("\"wirerate\"", "\"criterion\"", None, "did not measure it"),
        (version, "0.0.1", None, "it has postcard 0.0.1, and this build"),
        ("serde_json", "gone", None, "gone, which this build lacks"),
        ("postcard", "gone", Some("--entries=postcard"), "no entry postcard"),
        ("", "", Some("--entries=postcrad"), "unknown entry"),
        ("", "", Some("--quick"), "cannot be used with"),
        ("", "", Some("--output=x.json"), "cannot be used with"),
        ("\"a\":7", other_probes, Some("--entries=postcard"), "another build or method"),
    ] {
        let (run, text) =
            (tempfile::NamedTempFile::new().unwrap(), run_text().replacen(from, to, 1));
        fs::write(&run, &text).unwrap();
        let output = probe(&[&["--probes"], entries.as_slice()].concat(), run.path());
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && message.contains(cause), "{cause}: {message}");
        assert_eq!(fs::read_to_string(run).unwrap(), text);
    }
    // Without a section, this would start a whole benchmark.
    assert!(!probe(&["--list"], Path::new("run.json")).status.success());
}

/// postcard's format has no names and no types, from which all of this follows. A reader that
/// expects more than was written runs out of bytes, and one that expects less misreads the rest.
#[cfg(target_os = "linux")]
#[test]
fn postcard_is_probed_into_a_run() {
    let run = tempfile::NamedTempFile::new().unwrap();
    fs::write(&run, run_text()).unwrap();
    let output = probe(&["--probes", "--entries=postcard"], run.path());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let run: Value = serde_json::from_slice(&fs::read(run).unwrap()).unwrap();
    let results = run["probes"]["results"].as_array().unwrap();
    let outcomes = results.iter().map(|cell| format!("{} {}", cell["test"], cell["outcome"]));
    assert_eq!(
        outcomes.collect::<Vec<_>>().join(", ").replace('"', ""),
        "truncated ok, corrupted ok, huge_length ok, deep_nesting abort, \
         added_field_new_reader error, added_field_old_reader wrong, \
         added_variant_new_reader ok, added_variant_old_reader error, \
         added_data_variant_old_reader error, \
         flatten error, untagged error, internally_tagged error, skip_serializing_if error, \
         map_order ambiguous, other_bytes ambiguous, unsorted_map ambiguous, \
         reads_bincode1 skipped, reads_bincode2 skipped"
    );
    assert_eq!(results[1]["tried"], 15_000);
    // Its guards: the check for leftover bytes, and `#[serde(other)]` without and with data.
    let guarded = [5, 7, 8].map(|cell| results[cell]["setting"]["outcome"].as_str().unwrap());
    assert_eq!(guarded, ["error", "ok", "wrong"]);
    assert_eq!(results[3]["needsRecursiveType"], true);
}

#[test]
#[ignore = "it builds every crate again, which takes minutes"]
fn every_snippet_builds_and_gives_back_its_message() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("snippets");
    wirerate_runner::probes::footprint::check_snippets(&folder).unwrap();
}
