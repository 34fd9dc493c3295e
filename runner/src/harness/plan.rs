//! Takes every entry through every data set, and keeps what passed for timing.

use super::compression::Compression;
use super::dataset::Outline;
use super::findings::{DatasetFindings, Framing, Gap, Row, Source};
use super::frames::Frames;
use super::progress::Progress;
use super::row::{RowBuilder, first_output};
use super::schedule::{Effort, Schedule, Tier, Timings};
use super::sizing::Inputs;
use super::{Adapters, BatchSize, Batches, Dataset, Entry, Paths, Payload, is_heap_counted};
use anyhow::{Context, Error, Result};
use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// No ranking uses these, so the middle sizes of batch leave them out.
const ONLY_AT_THE_ENDS: [&str; 2] = ["access", "update"];

pub struct Plan {
    pub datasets: Vec<DatasetFindings>,
    schedule: Schedule,
}

impl Plan {
    /// Verifies just the two ends: batches of 1, and all messages as one value.
    pub fn verify(entries: &[Entry], datasets: &[Dataset], shrink: usize) -> Result<Self> {
        let ends = Batches::new(&[BatchSize::One, BatchSize::All], false);
        Self::verify_batches(entries, datasets, &ends, shrink)
    }

    /// `shrink` divides the length of each data set; only tests want more than 1.
    pub fn verify_batches(
        entries: &[Entry],
        datasets: &[Dataset],
        batches: &Batches,
        shrink: usize,
    ) -> Result<Self> {
        let mut progress = Progress::new("Verifying")?;
        let mut plan = Self { datasets: Vec::new(), schedule: Schedule::default() };
        let mut compression = Compression::start();
        for &Dataset { id, generator, revision, ref contents, slowest_budget } in datasets {
            let mut verifier = Verifier {
                dataset_id: id,
                entries: entries.to_vec(),
                batches,
                is_lone: false,
                progress: &mut progress,
                datasets_done: plan.datasets.len(),
                dataset_count: datasets.len(),
                schedule: &mut plan.schedule,
                compression: &mut compression,
                rows: Vec::new(),
                gaps: Vec::new(),
                outputs: BTreeMap::new(),
            };
            let Outline { messages, sample } = contents
                .verify(&mut verifier, shrink)
                .with_context(|| format!("cannot load the data set {id}"))?;
            let same_bytes = verifier.same_bytes();
            let Verifier { rows, gaps, .. } = verifier;
            let mut found = DatasetFindings {
                id,
                generator,
                revision,
                messages,
                sample,
                rows,
                gaps,
                same_bytes,
            };
            if let Some(budget) = slowest_budget {
                compression.add_slowest(&mut found, budget);
            }
            plan.datasets.push(found);
        }
        drop(progress);
        compression.finish(&mut plan.datasets, &mut plan.schedule)?;
        Ok(plan)
    }

    pub fn measure(&mut self, effort: Effort) -> Result<Timings> {
        self.schedule.measure(effort)
    }

    /// Writes every sample with its probe readings. A shared time is named after its first figure.
    pub fn dump_samples(&self, out: &mut dyn Write) -> Result<()> {
        let mut names = vec![String::new(); self.schedule.time_count()];
        for DatasetFindings { id, rows, .. } in &self.datasets {
            for row in rows.iter().rev() {
                for figure in &row.figures {
                    let Source::Timed(index) = figure.source else { continue };
                    let framing = framing_label(row.framing, row.batch);
                    let what =
                        [Some(row.entry), row.wire, Some(&figure.measurement), figure.variant];
                    names[index] = format!("{} on {id} ({framing})", joined(&what));
                }
            }
        }
        self.schedule.dump(&names, out)
    }

    /// A line for each check that failed.
    pub fn failures(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for DatasetFindings { id, gaps, .. } in &self.datasets {
            for gap in gaps.iter().filter(|gap| gap.is_failure) {
                let what = joined(&[Some(gap.entry), gap.wire, gap.measurement]);
                let framing = framing_label(gap.framing, gap.batch);
                lines.push(format!("{what} on {id} ({framing}): {}", gap.reason));
            }
        }
        lines
    }
}

fn joined(words: &[Option<&str>]) -> String {
    words.iter().flatten().copied().collect::<Vec<_>>().join(" ")
}

fn framing_label(framing: Framing, batch: Option<usize>) -> String {
    batch.map_or_else(|| format!("{framing:?}"), |size| format!("{framing:?} {size}"))
}

/// What an entry is given in one framing.
pub(super) struct Input<'a, T> {
    pub framing: Framing,
    /// These two are as in a [`Row`].
    pub batch: Option<usize>,
    pub messages: Option<usize>,
    pub values: Rc<[T]>,
    /// `None` where a dictionary makes no sense.
    pub training: Option<Rc<[T]>>,
    pub adapters: &'a Adapters<T>,
}

/// Gathers one data set's rows and gaps.
pub struct Verifier<'a> {
    dataset_id: &'a str,
    pub(super) entries: Vec<Entry>,
    pub(super) batches: &'a Batches,
    /// The data set is one large message.
    pub(super) is_lone: bool,
    progress: &'a mut Progress,
    datasets_done: usize,
    dataset_count: usize,
    schedule: &'a mut Schedule,
    compression: &'a mut Compression,
    rows: Vec<Row>,
    gaps: Vec<Gap>,
    /// Each entry's output in each framing. Equal bytes are shared, so they have one address.
    outputs: BTreeMap<&'static str, Vec<*const Frames>>,
}

impl Verifier<'_> {
    pub(super) fn for_each_entry(&mut self, mut add_rows: impl FnMut(&mut Self, &Entry)) {
        for (index, entry) in self.entries.clone().iter().enumerate() {
            let done = self.datasets_done as f64 + index as f64 / self.entries.len() as f64;
            let status = format!("{} on {}", entry.label(), self.dataset_id);
            self.progress.show(done / self.dataset_count as f64, Duration::MAX, &status);
            add_rows(self, entry);
        }
    }

    /// Of the times that rankings use.
    fn tier(&self, framing: Framing, batch: Option<usize>) -> Tier {
        match (framing, batch) {
            _ if self.is_lone => Tier::Last,
            (Framing::Batch | Framing::Apart, None) => Tier::Whole,
            _ => Tier::Ranked,
        }
    }

    fn same_bytes(&self) -> Vec<Vec<&'static str>> {
        let mut writers = BTreeMap::<_, Vec<_>>::new();
        for (&entry, outputs) in &self.outputs {
            writers.entry(outputs).or_default().push(entry);
        }
        let mut groups: Vec<_> = writers.into_values().filter(|group| group.len() > 1).collect();
        groups.sort();
        groups
    }

    /// Lets all findings so far stand for another framing too.
    pub(super) fn repeat_as(&mut self, framing: Framing) {
        self.rows.extend(self.rows.clone().into_iter().map(|row| Row { framing, ..row }));
        self.gaps.extend(self.gaps.clone().into_iter().map(|gap| Gap { framing, ..gap }));
    }

    /// The codec figures of single messages whose bytes are joined into batches.
    pub(super) fn add_apart_row(
        &mut self,
        entry: &Entry,
        singles: &Arc<Frames>,
        batch: Option<usize>,
        messages: Option<usize>,
    ) {
        let (Entry { name: entry, wire, .. }, framing) = (*entry, Framing::Apart);
        let used = messages.unwrap_or(singles.count());
        let frames_each = batch.unwrap_or(used);
        let inputs = Inputs { frames: singles.clone(), frames_each, count: used / frames_each };
        let output = self.compression.add(inputs, self.tier(framing, batch));
        let (size_note, figures) = (None, Vec::new());
        self.rows.push(Row { entry, wire, framing, batch, messages, size_note, figures, output });
    }

    /// The entry's bytes for each selection of these messages, unless it cannot write them.
    pub(super) fn frames_of<T: Payload>(
        &mut self,
        entry: &Entry,
        messages: &Rc<[T]>,
        adapters: &Adapters<T>,
        selections: &[Vec<Range<usize>>],
    ) -> Option<Vec<Arc<Frames>>> {
        let mut paths = Paths::of(messages.clone(), adapters.has_strings, adapters.of(entry).ok()?);
        let frames = first_output(&mut paths, self.schedule).ok()?;
        Some(selections.iter().map(|runs| self.compression.shared(frames.selected(runs))).collect())
    }

    /// Returns the entry's bytes, unless the row is a gap.
    pub(super) fn add_row<T: Payload>(
        &mut self,
        entry: &Entry,
        input: &Input<T>,
    ) -> Option<Arc<Frames>> {
        let Entry { name, wire, .. } = *entry;
        let Input { framing, batch, messages, .. } = *input;
        let declared = |measurement, reason: &str| Gap {
            entry: name,
            wire,
            framing,
            batch,
            measurement,
            reason: reason.to_owned(),
            is_failure: false,
        };
        let failed = |measurement, error: Error| Gap {
            is_failure: true,
            ..declared(measurement, &format!("It failed verification: {error:#}."))
        };
        let adapter = match input.adapters.of(entry) {
            Ok(adapter) => adapter,
            Err(excuse) => {
                let gap = declared(None, excuse.unwrap_or("It has no adapter for this data set."));
                self.gaps.push(Gap { is_failure: excuse.is_none(), ..gap });
                return None;
            }
        };

        let paths_of =
            |values: &Rc<[T]>| Paths::of(values.clone(), input.adapters.has_strings, adapter);
        let mut paths = paths_of(&input.values);
        paths.second_opinion.take_if(|_| !input.adapters.takes_second_opinions);
        let training = match &input.training {
            Some(values) if values.is_empty() => {
                paths.lacks("zstd-dict", "There are no other messages to train a dictionary on.");
                None
            }
            values => values.as_ref().map(|values| || paths_of(values)),
        };
        if batch.is_some() {
            paths.receiving.retain(|path| !ONLY_AT_THE_ENDS.contains(&path.measurement));
            paths.lacking.retain(|(measurement, _)| !ONLY_AT_THE_ENDS.contains(measurement));
        }
        let lacking = paths.lacking.clone();
        let tier = self.tier(framing, batch);
        let mut builder = RowBuilder {
            tier,
            schedule: self.schedule,
            compression: self.compression,
            counts_heap: batch.is_none() && is_heap_counted(),
            figures: Vec::new(),
            failures: Vec::new(),
        };
        let frames = match builder.build(paths, training) {
            Ok(frames) => frames,
            Err(error) => {
                self.gaps.push(failed(None, error));
                return None;
            }
        };
        self.rows.push(Row {
            entry: name,
            wire,
            framing,
            batch,
            messages,
            size_note: input.adapters.size_note(entry),
            figures: builder.figures,
            output: builder.compression.add(Inputs::each_of(&frames), tier),
        });
        self.gaps.extend(lacking.into_iter().map(|(what, reason)| declared(Some(what), reason)));
        self.gaps
            .extend(builder.failures.into_iter().map(|(what, error)| failed(Some(what), error)));
        if wire.is_none() {
            self.outputs.entry(name).or_default().push(Arc::as_ptr(&frames));
        }
        Some(frames)
    }
}
