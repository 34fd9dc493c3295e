use std::path::Path;
use std::process::{Command, Output};

const SMALL: [&str; 4] =
    ["--quick", "--entries=postcard", "--datasets=minecraft_savedata", "--minutes=0.001"];

fn runner(arguments: &[&str], output: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wirerate-runner"));
    command.args(arguments).arg("--output").arg(output).output().unwrap()
}

fn assert_refused_at_once(output: Output, cause: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(message.starts_with("error: ") && message.contains(cause), "{message}");
}

#[test]
fn an_unknown_name_is_refused_with_the_known_ones() {
    let folder = tempfile::tempdir().unwrap();
    assert_refused_at_once(
        runner(&["--entries", "postcard,postcrad"], folder.path()),
        "\"postcrad\"",
    );
    assert_refused_at_once(runner(&["--datasets", "logs"], folder.path()), "choose from log, mesh");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_wire_check_needs_a_new_file_and_takes_no_selection() {
    let taken = tempfile::NamedTempFile::new().unwrap();
    assert_refused_at_once(runner(&["--wire"], taken.path()), "exists already");
    assert_refused_at_once(runner(&["--wire", "--quick"], taken.path()), "cannot be used with");
    let alone = Command::new(env!("CARGO_BIN_EXE_wirerate-runner")).arg("--wire").output();
    assert_refused_at_once(alone.unwrap(), "--output");
}

#[test]
fn an_unwritable_path_or_an_existing_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    assert_refused_at_once(runner(&SMALL, &folder.path().join("missing/run.json")), "cannot write");

    let taken = folder.path().join("run.json");
    std::fs::write(&taken, "mine").unwrap();
    assert_refused_at_once(runner(&SMALL, &taken), "exists already");
    assert_eq!(std::fs::read_to_string(taken).unwrap(), "mine");
}

#[test]
fn a_quick_run_is_one_file_that_is_named_by_its_date_and_marked() {
    let folder = tempfile::tempdir().unwrap();
    assert!(runner(&SMALL, folder.path()).status.success());

    let files: Vec<_> =
        folder.path().read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    let [file] = &files[..] else { panic!("{files:?}") };
    let run: serde_json::Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let date = run["date"].as_str().unwrap().replace('T', "_").replace(':', "-").replace('Z', "");
    assert!(file.ends_with(format!("wirerate-{date}.json")));
    assert_eq!(run["coverage"], "quick");
    assert_eq!(run["datasets"][0]["messages"], 500);
    assert_eq!((&run["version"], &run["harness"]["statistic"]), (&3.into(), &"fastest".into()));
}

#[test]
fn a_size_of_batch_or_a_time_limit_that_makes_no_sense_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    assert_refused_at_once(runner(&["--batches=1,5"], folder.path()), "1, 4, 16, 64, 256, all");
    for limit in ["--minutes=0", "--minutes=NaN", "--minutes=1e99", "--minutes=soon"] {
        assert_refused_at_once(runner(&[limit], folder.path()), "minutes above 0");
    }
}

/// The limit raises a signal, unless that is ignored. Then the write fails as on a full disk.
#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_leaves_no_file_and_spares_the_others() {
    for limit in ["ulimit -f 1", "ulimit -f 1; trap '' XFSZ"] {
        let folder = tempfile::tempdir().unwrap();
        let earlier = folder.path().join("earlier.json");
        std::fs::write(&earlier, "mine").unwrap();

        let output = Command::new("sh")
            .args(["-c", &format!("{limit}; exec \"$@\""), "sh"])
            .arg(env!("CARGO_BIN_EXE_wirerate-runner"))
            .args(SMALL)
            .arg("--output")
            .arg(folder.path().join("run.json"))
            // The spare copy would go here too.
            .env("TMPDIR", folder.path())
            .output()
            .unwrap();

        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{limit}: {message}");
        assert!(message.contains("error: cannot write"), "{limit}: {message}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1, "{limit}");
        assert_eq!(std::fs::read_to_string(earlier).unwrap(), "mine");
    }
}
