//! Measures a user's own messages, for the library and for the programs that `wirerate measure`
//! writes. They are private, and the project that builds them is not ours.

use crate::harness::{
    Adapters, Batches, Dataset, DatasetFindings, Effort, FULL_ROUNDS, OwnMessages, Parts, Payload,
    Plan, Source, Timings, is_heap_counted,
};
use crate::report::{Lock, Machine, Setting, run_file};
use crate::steady_heap;
use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A run names this as the generator of a user's messages.
const GENERATOR: &str = "own";
/// The smallest batch, and too few to say much about a service.
const LEAST_MESSAGES: usize = 4;
const LONGEST_NAME: usize = 200;
const TIMING_LIMIT: Duration = Duration::from_secs(60);
/// For each of them. A debug build takes many times as long as is reckoned.
const SLOWEST_LEVELS_BUDGET: Duration =
    Duration::from_secs(if cfg!(debug_assertions) { 1 } else { 50 });

const NO_TIMES: &str = "Nothing was timed, since the program was not optimized. Use --release.";
const NO_MEMORY: &str =
    "Memory was not measured, since the program's global allocator is not CountingAllocator.";
const NO_VERSIONS: &str =
    "The crates' versions are unknown, since no Cargo.lock was found. Run it through Cargo.";

#[derive(Default)]
pub struct OwnRun {
    pub name: String,
    pub parts: Parts,
    /// Tells one sample of messages from another, so that only like is compared with like.
    pub revision: String,
    pub keeps_content: bool,
    /// Changes the allocator's settings for the rest of the process.
    pub steadies_heap: bool,
    pub notes: Vec<String>,
}

/// The lock file of the project that Cargo is running, and whether it changes the release profile.
fn project() -> Option<(Lock, bool)> {
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR")?);
    let root = package.ancestors().find(|folder| folder.join("Cargo.lock").is_file())?;
    let read = |name| std::fs::read_to_string(root.join(name)).ok();
    let manifest: toml::Table = read("Cargo.toml")?.parse().ok()?;
    let profiles = manifest.get("profile").and_then(toml::Value::as_table);
    let is_custom = profiles.is_some_and(|all| all.keys().any(|it| it != "dev" && it != "test"));
    Some((Lock::of_dependent(&read("Cargo.lock")?).ok()?, is_custom))
}

/// Keeps our words for what failed, and drops the crate's.
fn without_quotations(reason: &str) -> String {
    let ours: Vec<_> = reason.splitn(3, ": ").take(2).collect();
    format!("{}.", ours.join(": ").trim_end_matches('.'))
}

fn drop_times(found: &mut DatasetFindings) {
    for row in &mut found.rows {
        let is_timed = |source| matches!(source, Source::Timed(_));
        for measurement in ["serialize", "deserialize"] {
            if row.figures.iter().any(|figure| figure.measurement == measurement) {
                found.gaps.push(row.gap(measurement, NO_TIMES));
            }
        }
        row.figures.retain(|figure| !is_timed(figure.source));
    }
}

impl OwnRun {
    /// Adds the entries that `single` has. Every part must hold the same messages.
    pub fn add<T: Payload + Clone>(
        &mut self,
        messages: Vec<T>,
        mut single: Adapters<T>,
        mut batch: Adapters<Vec<T>>,
    ) -> Result<()> {
        // A second crate may not take a user's types, such as a u128, which is no fault of the first.
        (single.takes_second_opinions, batch.takes_second_opinions) = (false, false);
        let count = messages.len();
        ensure!(count >= LEAST_MESSAGES, "it takes {LEAST_MESSAGES} messages or more, not {count}");
        self.parts.add(single.entries(), OwnMessages { messages: messages.into(), single, batch });
        Ok(())
    }

    /// Verifies, times, and returns the text of the run. What it could not do goes to stderr too.
    pub fn measure(self) -> Result<String> {
        let Self { name, parts, revision, keeps_content, steadies_heap, mut notes } = self;
        let length = name.encode_utf16().count();
        ensure!((1..=LONGEST_NAME).contains(&length), "a name has 1 to {LONGEST_NAME} characters");
        let started = Timestamp::now();
        let mut entries = parts.entries();
        entries.sort_by_key(|entry| (entry.name, entry.wire));
        let dataset = Dataset::new(name.leak(), GENERATOR, revision.leak(), parts)
            .with_slowest_levels(SLOWEST_LEVELS_BUDGET);

        let mut plan = Plan::verify_batches(&entries, &[dataset], &Batches::every(), 1)?;
        let mut reported = Vec::new();
        for gap in plan.datasets[0].gaps.iter_mut().filter(|gap| gap.is_failure) {
            if !keeps_content {
                gap.reason = without_quotations(&gap.reason);
            }
            if !reported.contains(&gap.entry) {
                eprintln!("{}: {}", gap.entry, gap.reason);
                reported.push(gap.entry);
            }
        }
        if plan.datasets[0].rows.is_empty() {
            bail!("no crate gave back these messages unchanged");
        }

        let mut machine = Machine::this_one(steadies_heap && steady_heap::keep_freed_memory());
        let project = project();
        let lacks = [
            (!machine.is_optimized(), NO_TIMES),
            (!is_heap_counted(), NO_MEMORY),
            (project.is_none(), NO_VERSIONS),
        ];
        for (_, note) in lacks.into_iter().filter(|&(is_lacking, _)| is_lacking) {
            eprintln!("{note}");
            notes.push(note.to_owned());
        }
        let (lock, is_custom) = project.unwrap_or((Lock::default(), true));
        if is_custom && machine.is_optimized() {
            machine = machine.with_custom_profile();
        }

        let timings = if machine.is_optimized() {
            plan.measure(Effort { samples: FULL_ROUNDS, limit: Some(TIMING_LIMIT) })?
        } else {
            drop_times(&mut plan.datasets[0]);
            Timings::default()
        };
        if !keeps_content {
            let found = &mut plan.datasets[0];
            found.sample = None;
            for gap in found.gaps.iter_mut().filter(|gap| gap.is_failure) {
                gap.reason = without_quotations(&gap.reason);
            }
        }
        let (entries, lock, samples) = (&entries, &lock, FULL_ROUNDS);
        let setting =
            Setting { entries, samples, is_partial: false, machine, lock, notes, started };
        run_file(setting, &plan.datasets, &timings)
    }

    /// The file appears whole or not at all, and never replaces another.
    pub fn measure_into(self, path: &Path) -> Result<PathBuf> {
        let destination = crate::report::Destination::claim(Some(path), Timestamp::now())?;
        destination.write(&self.measure().context("cannot measure these messages")?)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_private_reason_ends_before_the_words_of_the_crate() {
        let reason = "It failed verification: it cannot decode its own output: bad \"Ada: 7\".";
        let kept = "It failed verification: it cannot decode its own output.";
        assert_eq!([reason, kept].map(super::without_quotations), [kept; 2]);
    }
}
