//! Tries what each crate does with damaged bytes, changed types and serde's attributes.
//!
//! `crates` declares how each crate is probed. From that, each test's module makes a `plan` of
//! inputs. A `worker` reads them in a child process, which the `supervisor` restarts as often as a
//! crate ends it.

// A build of a few crates leaves the others' types and helpers unused.
#![cfg_attr(not(feature = "stable"), allow(unused))]

mod attributes;
mod bincode_bytes;
mod canonical;
mod crates;
mod damage;
mod derives;
mod evolution;
pub mod footprint;
mod nesting;
mod plan;
pub mod results;
mod schema_crates;
pub mod supervisor;
pub mod worker;

use crate::harness::{Entry, Progress};
use crate::{adapters, datasets, report};
use anyhow::{Context, Result, anyhow, ensure};
use jiff::Timestamp;
use plan::{Part, Plan};
use results::{Cell, Description, Outcome, Probes, SettingResult, Test};
use serde::{Deserialize, Serialize};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use supervisor::{Example, MOST_CRASHES, MOST_HANGS, Supervisor, Tally};
use worker::{HEAP_THRESHOLD_MIB, HEAP_THRESHOLD_RATIO, MEMORY_CAP_MIB, STACK_MIB, Trial};

const CPU_LIMIT: Duration = Duration::from_secs(2);
/// Each may fill its cap on memory.
const MOST_WORKERS: usize = 4;

/// Names a part of a plan to a child process.
#[derive(Serialize, Deserialize)]
struct Task {
    entry: String,
    test: Test,
    with_setting: bool,
    part: usize,
}

fn trial_of(task: Task) -> Result<Trial> {
    let entry = adapters::registry().into_iter().find(|entry| entry.label() == task.entry);
    let plan =
        crates::plan(entry.context("no such entry")?, task.test).map_err(|why| anyhow!(why))?;
    let parts =
        if task.with_setting { plan.setting.context("no setting")?.parts } else { plan.parts };
    (parts.into_iter().nth(task.part).context("no such part")?.build)()
}

/// The first thing that the program does. In a child process of the probes, it never returns.
pub fn serve_if_worker() {
    worker::serve(trial_of);
}

fn worst_outcome(tallies: &[Tally]) -> Outcome {
    let worst = tallies.iter().filter_map(Tally::worst).map(|example| example.failure.outcome);
    worst.max().unwrap_or(Outcome::Ok)
}

fn tried(tallies: &[Tally]) -> usize {
    tallies.iter().map(|tally| tally.tried).sum()
}

/// Tries a plan, and fills in a cell that so far says `skipped`.
fn fill(cell: &mut Cell, supervisor: &Supervisor, entry: &Entry, plan: Plan) -> Result<()> {
    let test = cell.test;
    let can_shrink = matches!(test, Test::Truncated | Test::Corrupted | Test::HugeLength);
    let judges_writing = !can_shrink
        && !matches!(
            test,
            Test::DeepNesting
                | Test::MapOrder
                | Test::OtherBytes
                | Test::UnsortedMap
                | Test::ReadsBincode1
                | Test::ReadsBincode2
        );
    let task = |with_setting, part| Task { entry: entry.label(), test, with_setting, part };
    let try_parts = |with_setting, parts: &[Part]| -> Result<Vec<Tally>> {
        let try_part = |part| supervisor.try_all(&task(with_setting, part), judges_writing);
        (0..parts.len()).map(try_part).collect()
    };
    let tallies = try_parts(false, &plan.parts)?;
    ensure!(tried(&tallies) > 0, "it has no validating decoder for these messages");
    let outcome = worst_outcome(&tallies);

    let mut examples: Vec<(&Part, Example)> = Vec::new();
    for (number, (part, tally)) in plan.parts.iter().zip(&tallies).enumerate() {
        let Some(mut example) = tally.worst().cloned() else { continue };
        // Every step towards a shorter hang would take the whole time limit.
        if can_shrink && example.failure.outcome == outcome && outcome != Outcome::Hang {
            example = supervisor.shrink(&task(false, number), example)?;
        }
        examples.push((part, example));
    }
    let is_recursive = |part: &Part| part.nesting.is_some_and(|shape| shape.is_recursive);
    // Of two equal outcomes, the one that needs no special type says more.
    examples.sort_by_key(|(part, example)| (example.rank().0, is_recursive(part), example.rank()));

    if let Some(setting) = &plan.setting
        && (outcome != Outcome::Ok || plan.is_setting_a_risk)
    {
        let tallies = try_parts(true, &setting.parts)?;
        let (outcome, tried) = (worst_outcome(&tallies), tried(&tallies));
        cell.setting = Some(SettingResult { name: setting.name, outcome, tried });
    }
    if let Some((part, example)) = examples.first() {
        let failures = || tallies.iter().flat_map(|tally| &tally.failures);
        let failed = failures().count();
        let alike = failures().filter(|other| other.failure.outcome == outcome).count();
        let share =
            (alike < failed).then(|| format!("Failures of this kind: {alike} of {failed}."));
        let place = part.nesting.map(|shape| nesting::place(shape, example.index));
        let afterwords = [place.as_deref(), share.as_deref(), plan.remark];
        let afterwords: Vec<_> = afterwords.into_iter().flatten().collect();

        cell.failed = Some(failed);
        cell.detail = Some(results::detail(&example.failure.detail, &afterwords));
        cell.input = example.input.as_ref().map(|input| input.stored(part.dataset));
        cell.needs_recursive_type =
            examples.iter().all(|(part, _)| is_recursive(part)).then_some(true);
    }
    (cell.outcome, cell.tried, cell.using) = (outcome, tried(&tallies), plan.using);
    Ok(())
}

fn probe(supervisor: &Supervisor, entry: &Entry, test: Test) -> Result<Cell> {
    let mut cell = Cell {
        entry: entry.name,
        wire: entry.wire,
        version: report::locked_version(entry.package)?.1,
        test,
        outcome: Outcome::Skipped,
        tried: 0,
        failed: None,
        detail: None,
        using: None,
        input: None,
        needs_recursive_type: None,
        setting: None,
    };
    match crates::plan(*entry, test) {
        Err(reason) => cell.detail = Some(reason.to_owned()),
        Ok(plan) => {
            if let Err(fault) = fill(&mut cell, supervisor, entry, plan) {
                eprintln!("warning: cannot probe {} for {test:?}: {fault:#}", entry.label());
                cell.detail = Some(results::detail(&format!("The probe failed: {fault:#}"), &[]));
            }
        }
    }
    Ok(cell)
}

pub fn method() -> String {
    format!(
        "Inputs are seeded, and read in a child process with a stack of {STACK_MIB} MiB and \
         {MEMORY_CAP_MIB} MiB of memory, beyond which an allocation fails and usually aborts. \
         \"Memory\" is a heap of over {HEAP_THRESHOLD_MIB} MiB and over {HEAP_THRESHOLD_RATIO} \
         times the input, and a hang is {} seconds of CPU time on one input. A series of inputs \
         ends after {MOST_CRASHES} crashes or {MOST_HANGS} hangs. Each crate reads on its \
         validating path. Built with the {} profile, by {}, \
         for {}.",
        CPU_LIMIT.as_secs(),
        env!("WIRERATE_PROFILE"),
        env!("WIRERATE_COMPILER"),
        std::env::consts::ARCH,
    )
}

fn describe(test: Test) -> Description {
    let tried = match test {
        Test::Truncated | Test::Corrupted | Test::HugeLength => damage::describe(test),
        Test::DeepNesting => nesting::describe(),
        Test::Flatten | Test::Untagged | Test::InternallyTagged | Test::SkipSerializingIf => {
            attributes::describe(test)
        }
        Test::MapOrder | Test::OtherBytes | Test::UnsortedMap => canonical::describe(test),
        Test::ReadsBincode1 | Test::ReadsBincode2 => bincode_bytes::describe(test),
        _ => evolution::describe(test),
    };
    Description { id: test, tried }
}

/// Every test, for every wire form of the entries named. No names mean all.
pub fn measure(names: &[String]) -> Result<Probes> {
    ensure!(cfg!(target_os = "linux"), "the probes need Linux, to cap a process's memory");
    datasets::require_files(&datasets::registry())?;
    let date = format!("{:.0}", Timestamp::now());
    let program = std::env::current_exe().context("cannot find this program")?;
    let command = Box::new(move || Command::new(&program));
    let supervisor = Supervisor { command, cpu_limit: CPU_LIMIT };

    let mut entries = adapters::registry();
    entries.retain(|entry| names.is_empty() || names.iter().any(|name| name == entry.name));
    let wanted: Vec<_> =
        entries.iter().flat_map(|entry| Test::ALL.map(|test| (entry, test))).collect();
    let next = AtomicUsize::new(0);
    let mut progress = Progress::new("Probing")?;
    let mut cells = Vec::new();
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS) {
            let (sender, wanted, next, supervisor) = (sender.clone(), &wanted, &next, &supervisor);
            scope.spawn(move || {
                loop {
                    let number = next.fetch_add(1, Ordering::Relaxed);
                    let Some(&(entry, test)) = wanted.get(number) else { break };
                    let cell = probe(supervisor, entry, test);
                    sender.send((number, cell)).expect("the receiver waits for every sender");
                }
            });
        }
        drop(sender);
        for (number, cell) in finished {
            cells.push((number, cell));
            let share_done = cells.len() as f64 / wanted.len() as f64;
            progress.show(share_done, Duration::MAX, &wanted[number].0.label());
        }
    });
    cells.sort_by_key(|&(number, _)| number);
    let results = cells.into_iter().map(|(_, cell)| cell).collect::<Result<_>>()?;
    Ok(Probes { date, method: method(), tests: Test::ALL.map(describe).into(), results })
}
