//! Stands in for `generated::measure` in a program that `wirerate measure` wrote. It has the same
//! types, adapters and harness, and leaves out the work that would take minutes for each file.

use anyhow::Result;
use serde::de::DeserializeOwned;
use std::process::ExitCode;
use std::time::Duration;
use wirerate_runner::harness::{BatchSize, Batches, Dataset, Effort, FULL_ROUNDS, Plan};
use wirerate_runner::own::OwnRun;
use wirerate_runner::report::{Lock, Machine, Setting, run_file};
use wirerate_runner::steady_heap;

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    messages: Vec<String>,
    /// Without it, every batch is sized, and its one sample of each time means nothing.
    timing_seconds: Option<f64>,
    slowest_seconds: f64,
}

fn run_of<T: DeserializeOwned>(add: fn(&mut OwnRun, Vec<T>) -> Result<()>) -> Result<String> {
    let request: Request = serde_json::from_reader(std::io::stdin().lock())?;
    let messages = request.messages.iter().map(|json| serde_json::from_str(json));
    let mut run = OwnRun::default();
    add(&mut run, messages.collect::<Result<_, _>>()?)?;

    let limit = request.timing_seconds.map(Duration::from_secs_f64);
    let (batches, samples) = match limit {
        Some(_) => (Batches::new(&[BatchSize::Middle(16)], false), FULL_ROUNDS),
        None => (Batches::every(), 1),
    };
    let entries = &run.parts.entries();
    let dataset = Dataset::new("sample", "own", "1", run.parts)
        .with_slowest_levels(Duration::from_secs_f64(request.slowest_seconds));
    let mut plan = Plan::verify_batches(entries, &[dataset], &batches, 1)?;
    let machine = Machine::this_one(steady_heap::keep_freed_memory());
    let timings = plan.measure(Effort { samples, limit })?;
    let lock = &Lock::of_dependent(include_str!("../Cargo.lock"))?;
    let (notes, started) = (Vec::new(), jiff::Timestamp::now());
    let setting = Setting { entries, samples, is_partial: true, machine, lock, notes, started };
    run_file(setting, &plan.datasets, &timings)
}

pub fn measure<T: DeserializeOwned>(add: fn(&mut OwnRun, Vec<T>) -> Result<()>) -> ExitCode {
    print!("{}", run_of(add).expect("a run"));
    ExitCode::SUCCESS
}
