mod signals;

use anyhow::{Context, Result, bail};
use clap::Parser;
use jiff::Timestamp;
use serde::Serialize;
use std::fs::File;
use std::io::BufWriter;
use std::process::ExitCode;
use wirerate_runner::harness::{Entry, Plan};
use wirerate_runner::options::Options;
use wirerate_runner::report::{self, Amendment, Destination, Lock, Machine, Setting};
use wirerate_runner::{adapters, datasets, probes, steady_heap};

fn list(entries: &[Entry]) -> Result<()> {
    println!("Entries:");
    for entry in entries {
        let (name, version) = report::locked_version(entry.package)?;
        println!("  {:<28}{name} {version}", entry.label());
    }
    println!("Data sets:");
    for dataset in datasets::registry() {
        println!("  {}", dataset.id);
    }
    Ok(())
}

fn run(options: &Options) -> Result<()> {
    let selection = options.select(adapters::registry(), datasets::registry())?;
    if options.list {
        return list(&selection.entries);
    }
    datasets::require_files(&selection.datasets)?;
    let started = Timestamp::now();
    let destination = (!options.verify)
        .then(|| Destination::claim(options.output.as_deref(), started))
        .transpose()?;

    let dump = options.dump_samples.as_ref().map(|path| {
        File::create_new(path).with_context(|| format!("cannot write {}", path.display()))
    });
    let dump = dump.transpose()?;

    steady_heap::map_large_blocks();
    let mut plan =
        Plan::verify_batches(&selection.entries, &selection.datasets, &selection.batches, 1)?;
    let failures = plan.failures();
    for failure in &failures {
        eprintln!("{failure}");
    }
    let Some(destination) = destination else {
        if !failures.is_empty() {
            bail!("{} paths failed verification", failures.len());
        }
        println!("Every path gives back the original data.");
        return Ok(());
    };
    if plan.datasets.iter().all(|dataset| dataset.rows.is_empty()) {
        bail!("none of these entries can be measured on these data sets, in these batches");
    }

    let is_heap_steady = steady_heap::keep_freed_memory();
    let timings = plan.measure(selection.effort)?;
    println!("{}", timings.summary());
    let setting = Setting {
        entries: &selection.entries,
        samples: selection.effort.samples,
        is_partial: selection.is_partial,
        machine: Machine::this_one(is_heap_steady),
        lock: Lock::of_runner(),
        notes: Vec::new(),
        started,
    };
    let text = report::run_file(setting, &plan.datasets, &timings)?;
    signals::let_the_write_finish()?;
    println!("Wrote {}", destination.write(&text)?.display());
    if let Some(file) = dump {
        plan.dump_samples(&mut BufWriter::new(file)).context("cannot write the samples")?;
    }
    Ok(())
}

fn check_on_a_wire(options: &Options) -> Result<()> {
    let started = Timestamp::now();
    let destination = Destination::claim(options.output.as_deref(), started)?;
    let is_heap_steady = steady_heap::keep_freed_memory();
    let text = wirerate_runner::wire::check(started, is_heap_steady)?;
    signals::let_the_write_finish()?;
    println!("Wrote {}", destination.write(&text)?.display());
    Ok(())
}

/// Measures a section of a run by itself. `method` is the section's, where that is known beforehand.
fn add_section<Section: Serialize>(
    options: &Options,
    key: &'static str,
    method: Option<&str>,
    measure: fn(&[String]) -> Result<Section>,
) -> Result<()> {
    // Refuses unknown names.
    options.select(adapters::registry(), Vec::new())?;
    let written = if let Some(run) = &options.into {
        let amendment = Amendment::claim(run, key, adapters::registry(), &options.entries)?;
        if let Some(method) = method {
            amendment.require_method(method)?;
        }
        let section = measure(&amendment.entries)?;
        signals::let_the_write_finish()?;
        amendment.write(&section)?
    } else {
        let destination = Destination::claim(options.output.as_deref(), Timestamp::now())?;
        let text = report::section_text(&measure(&options.entries)?, None)? + "\n";
        signals::let_the_write_finish()?;
        destination.write(&text)?
    };
    println!("Wrote {}", written.display());
    Ok(())
}

fn main() -> ExitCode {
    probes::serve_if_worker();
    let options = Options::parse();
    let result = if options.wire {
        check_on_a_wire(&options)
    } else if options.probes {
        add_section(&options, "probes", Some(&probes::method()), probes::measure)
    } else if options.footprint {
        add_section(&options, "footprints", None, probes::footprint::measure)
    } else {
        run(&options)
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
