//! The command line, and what it selects.

use crate::harness::{BatchSize, Batches, Dataset, Effort, Entry, FULL_ROUNDS};
use anyhow::{Result, anyhow, bail};
use clap::{ArgGroup, Parser};
use std::path::PathBuf;
use std::time::Duration;

const QUICK_ROUNDS: u32 = 3;
const HAS_EVERY_CRATE: bool = cfg!(feature = "stable");

/// Measures Rust serialization crates and writes one run file for Wirerate.
#[derive(Parser)]
#[command(version, bin_name = "npm run bench --")]
// A section is measured alone, and goes into a run or into a file of its own.
#[command(group = ArgGroup::new("section").requires("place").conflicts_with_all([
    "datasets", "batches", "no_apart", "rounds", "limit", "quick", "verify", "list", "wire",
    "dump_samples",
]))]
#[command(group = ArgGroup::new("place").args(["into", "output"]))]
pub struct Options {
    /// Only these entries, with commas between them; the run is marked as partial
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    pub entries: Vec<String>,
    /// Only these data sets, with commas between them; the run is marked as partial
    #[arg(long, value_delimiter = ',', value_name = "IDS")]
    datasets: Vec<String>,
    /// Only these sizes of batch, out of 1,4,16,64,256,all; the run is marked as partial
    #[arg(long, value_delimiter = ',', value_name = "SIZES")]
    batches: Vec<BatchSize>,
    /// Measure batches only as one value; the run is marked as partial
    #[arg(long)]
    no_apart: bool,
    /// The undisturbed samples wanted of each measurement; under 8, the run is marked as quick
    #[arg(long, default_value_t = FULL_ROUNDS, value_parser = clap::value_parser!(u32).range(1..=1000))]
    rounds: u32,
    /// The time limit for timing, after verification [default: by the size of the run, up to 20]
    #[arg(long = "minutes", value_name = "M", value_parser = minutes)]
    limit: Option<Duration>,
    /// Three samples, for a first look
    #[arg(long, conflicts_with = "rounds")]
    quick: bool,
    /// Check that every path gives back the data, and time nothing
    #[arg(long, conflicts_with_all = ["rounds", "quick", "limit", "output", "dump_samples"])]
    pub verify: bool,
    /// List the entries and data sets
    #[arg(long)]
    pub list: bool,
    /// Send messages over a throttled loopback socket, and record their rates in place of a run
    #[arg(long, requires = "output")]
    #[arg(conflicts_with_all = ["entries", "datasets", "rounds", "quick", "verify", "list"])]
    #[arg(conflicts_with_all = ["batches", "no_apart", "limit", "dump_samples"])]
    pub wire: bool,
    /// Try what damaged bytes, changed types and serde's attributes do to each crate
    #[arg(long, group = "section")]
    pub probes: bool,
    /// Build a small program with each crate, for its size, build time and need of std
    #[arg(long, group = "section")]
    pub footprint: bool,
    /// A run file that the results are added to; with --entries, other entries' results stay
    #[arg(long, requires = "section", value_name = "RUN")]
    pub into: Option<PathBuf>,
    /// A new file, or a folder for one [default: data/runs]
    #[arg(long, short, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// A new file for every raw sample with its probe readings, as JSON lines
    #[arg(long, hide = true, value_name = "PATH")]
    pub dump_samples: Option<PathBuf>,
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(minutes) if minutes > 0.0 && minutes <= 1440.0 => {
            Ok(Duration::from_secs_f64(minutes * 60.0))
        }
        _ => Err("give a number of minutes above 0 and up to 1440"),
    }
}

pub struct Selection {
    pub entries: Vec<Entry>,
    pub datasets: Vec<Dataset>,
    pub batches: Batches,
    pub effort: Effort,
    pub is_partial: bool,
}

fn refuse_unknown(kind: &str, asked: &[String], mut known: Vec<&str>) -> Result<()> {
    known.dedup();
    match asked.iter().find(|name| !known.contains(&name.as_str())) {
        Some(name) => bail!("unknown {kind} \"{name}\"; choose from {}", known.join(", ")),
        None => Ok(()),
    }
}

fn includes(asked: &[String], name: &str) -> bool {
    asked.is_empty() || asked.iter().any(|other| other == name)
}

impl Options {
    pub fn select(&self, mut entries: Vec<Entry>, mut datasets: Vec<Dataset>) -> Result<Selection> {
        let names = entries.iter().map(|entry| entry.name).collect();
        refuse_unknown("entry", &self.entries, names).map_err(|error| {
            if HAS_EVERY_CRATE {
                error
            } else {
                anyhow!("{error}, or build with the Cargo feature of its crate")
            }
        })?;
        refuse_unknown("data set", &self.datasets, datasets.iter().map(|set| set.id).collect())?;

        let full_counts = (entries.len(), datasets.len());
        entries.retain(|entry| includes(&self.entries, entry.name));
        datasets.retain(|dataset| includes(&self.datasets, dataset.id));
        let batches = Batches::new(&self.batches, !self.no_apart);
        let samples = if self.quick { QUICK_ROUNDS } else { self.rounds };
        Ok(Selection {
            is_partial: !HAS_EVERY_CRATE
                || (entries.len(), datasets.len()) != full_counts
                || batches != Batches::every(),
            effort: Effort { samples, limit: self.limit },
            batches,
            entries,
            datasets,
        })
    }
}
