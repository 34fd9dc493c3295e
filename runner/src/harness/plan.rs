//! Takes every entry through every data set, in both framings, and keeps what passed for timing.

use super::compression::Compression;
use super::findings::{DatasetFindings, Framing, Gap, Row};
use super::row::RowBuilder;
use super::sampling::{Schedule, progress_bar};
use super::{Entry, Estimate, Paths};
use crate::datasets::generate::{Batch, SEED, TRAINING_SEED};
use crate::datasets::{
    Payload, log::Logs, mesh::Mesh, mk48::Updates, saves::Saves, stored::Records,
};
use anyhow::{Error, Result};
use indicatif::ProgressBar;
use std::rc::Rc;

pub struct Plan {
    pub datasets: Vec<DatasetFindings>,
    schedule: Schedule,
    compression: Compression,
}

struct Scope<'a> {
    entries: &'a [Entry],
    datasets: &'a [&'a str],
    shrink: usize,
    progress: ProgressBar,
}

/// What an entry is given in one framing.
struct Input<T> {
    framing: Framing,
    values: Rc<[T]>,
    training: Option<Rc<[T]>>,
}

impl Plan {
    /// `shrink` divides the length of each data set; only tests want more than 1.
    pub fn verify(entries: &[Entry], datasets: &[&str], shrink: usize) -> Result<Self> {
        let progress = progress_bar("Verifying", entries.len() * datasets.len())?;
        let scope = Scope { entries, datasets, shrink, progress };
        let mut plan = Self {
            datasets: Vec::new(),
            schedule: Schedule::default(),
            compression: Compression::new()?,
        };
        plan.add_dataset::<Logs>(&scope);
        plan.add_dataset::<Mesh>(&scope);
        plan.add_dataset::<Saves>(&scope);
        plan.add_dataset::<Updates>(&scope);
        plan.add_dataset::<Records>(&scope);
        scope.progress.finish_and_clear();
        Ok(plan)
    }

    /// The times that [`Source::Timed`](super::Source::Timed) points into.
    pub fn measure(&mut self, rounds: u32) -> Result<Vec<Estimate>> {
        self.schedule.measure(rounds)
    }

    /// A line for each check that failed.
    pub fn failures(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for DatasetFindings { id, gaps, .. } in &self.datasets {
            for gap in gaps.iter().filter(|gap| gap.is_failure) {
                let what = [Some(gap.entry), gap.wire, gap.measurement].into_iter().flatten();
                let what = what.collect::<Vec<_>>().join(" ");
                lines.push(format!("{what} on {id} ({:?}): {}", gap.framing, gap.reason));
            }
        }
        lines
    }

    fn add_dataset<B: Batch>(&mut self, scope: &Scope) {
        if !scope.datasets.contains(&B::DATASET) {
            return;
        }
        let batch = B::seeded(SEED, scope.shrink);
        let messages = batch.messages().len();
        let singles = (messages > 1).then(|| Input {
            framing: Framing::Single,
            values: batch.messages().into(),
            training: Some(B::seeded(TRAINING_SEED, scope.shrink).messages().into()),
        });
        let whole = Input { framing: Framing::Batch, values: Rc::new([batch]), training: None };

        let mut found =
            DatasetFindings { id: B::DATASET, messages, rows: Vec::new(), gaps: Vec::new() };
        for entry in scope.entries {
            scope.progress.set_message(format!("{} on {}", entry.label(), B::DATASET));
            self.add_row(entry, &whole, &mut found);
            if let Some(singles) = &singles {
                self.add_row(entry, singles, &mut found);
            }
            scope.progress.inc(1);
        }
        // A lone message is the same work either way, and has no others to train a dictionary on.
        if singles.is_none() {
            let framing = Framing::Single;
            found.rows.extend(found.rows.clone().into_iter().map(|row| Row { framing, ..row }));
            found.gaps.extend(found.gaps.clone().into_iter().map(|gap| Gap { framing, ..gap }));
        }
        self.datasets.push(found);
    }

    fn add_row<T: Payload>(
        &mut self,
        entry: &Entry,
        input: &Input<T>,
        found: &mut DatasetFindings,
    ) {
        let Entry { name, wire, .. } = *entry;
        let framing = input.framing;
        let declared = |measurement, reason: &str| Gap {
            entry: name,
            wire,
            framing,
            measurement,
            reason: reason.to_owned(),
            is_failure: false,
        };
        let failed = |measurement, error: Error| Gap {
            is_failure: true,
            ..declared(measurement, &format!("It failed verification: {error:#}."))
        };
        let Some(adapter) = entry.adapter::<T>() else {
            let gap =
                declared(None, entry.excuse.unwrap_or("It has no adapter for this data set."));
            return found.gaps.push(Gap { is_failure: entry.excuse.is_none(), ..gap });
        };

        let paths = Paths::of(input.values.clone(), adapter);
        let training = input.training.clone().map(|values| Paths::of(values, adapter));
        let lacking = paths.lacking.clone();
        let mut builder = RowBuilder {
            schedule: &mut self.schedule,
            compression: &mut self.compression,
            figures: Vec::new(),
            failures: Vec::new(),
        };
        if let Err(error) = builder.build(paths, training) {
            let mut gap = failed(None, error);
            if let Some(fault) = entry.known_fault {
                gap = declared(None, &format!("It failed verification. {fault}"));
            }
            return found.gaps.push(gap);
        }
        found.rows.push(Row { entry: name, wire, framing, figures: builder.figures });
        found.gaps.extend(lacking.into_iter().map(|(what, reason)| declared(Some(what), reason)));
        found
            .gaps
            .extend(builder.failures.into_iter().map(|(what, error)| failed(Some(what), error)));
    }
}
