//! Turns one entry's paths for one root type into figures, or into reasons why there are none.

use super::compression::Compression;
use super::findings::{Figure, Source, Unit};
use super::frames::Frames;
use super::paths::{self, Paths};
use super::schedule::{Schedule, Tier};
use super::tasks::{self, Task, total_heap_use};
use super::{Payload, Variant, verify};
use anyhow::{Context, Error, Result, anyhow};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A receiving path that passed.
struct Verified<T> {
    path: paths::Receiving<T>,
    spoils_input: bool,
    took: Duration,
}

pub struct RowBuilder<'a> {
    pub schedule: &'a mut Schedule,
    pub compression: &'a mut Compression,
    /// Of what rankings use.
    pub tier: Tier,
    pub counts_heap: bool,
    pub figures: Vec<Figure>,
    /// Paths that failed while the rest of the row stood.
    pub failures: Vec<(&'static str, Error)>,
}

pub(super) fn first_output<T>(paths: &mut Paths<T>, schedule: &mut Schedule) -> Result<Frames> {
    let (_, sender) = paths.sending.first_mut().context("the adapter cannot serialize")?;
    verify::encode_all(&mut **sender, paths.values.len(), &mut schedule.bench.output)
}

impl RowBuilder<'_> {
    /// Returns the entry's bytes. An error means that no figure of the row can be trusted.
    pub fn build<T: Payload>(
        &mut self,
        mut paths: Paths<T>,
        training: Option<impl FnOnce() -> Paths<T>>,
    ) -> Result<Arc<Frames>> {
        let frames = self.compression.shared(first_output(&mut paths, self.schedule)?);
        let mut sending = Vec::new();
        for (variant, mut sender) in paths.sending {
            let start = Instant::now();
            verify::sends_again(&mut *sender, &frames, &mut self.schedule.bench.output)?;
            sending.push((variant, sender, start.elapsed()));
        }
        if let Some(check) = paths.second_opinion {
            verify::others_can_read(check, &frames, &paths.values)?;
        }
        let receiving = self.verified(paths.receiving, &paths.values, &frames)?;

        for (variant, sender, took) in sending {
            self.add("serialize", variant, tasks::Sending { sender, count: frames.count() }, took)?;
        }
        for Verified { path, spoils_input, took } in receiving {
            let task =
                tasks::Receiving { receiver: path.receiver, frames: frames.clone(), spoils_input };
            self.add(path.measurement, path.variant, task, took)?;
        }
        if let Some(training) = training {
            let encode = |schedule: &mut Schedule| first_output(&mut training(), schedule);
            match self.compression.dictionary_figures(&frames, encode, self.schedule) {
                Ok(figures) => self.figures.extend(figures),
                Err(error) => self.failures.push(("zstd-dict", error)),
            }
        }
        Ok(frames)
    }

    /// The receiving paths that pass, owned decoding first.
    fn verified<T: Payload>(
        &mut self,
        mut candidates: Vec<paths::Receiving<T>>,
        values: &[T],
        frames: &Arc<Frames>,
    ) -> Result<Vec<Verified<T>>> {
        candidates.sort_by_key(|path| path.measurement != "deserialize");
        let bench = &mut self.schedule.bench;
        let mut passed: Vec<Verified<T>> = Vec::new();
        for mut path in candidates {
            if passed.is_empty() && path.measurement != "deserialize" {
                break;
            }
            bench.input.copy_from(frames, 0..frames.count());
            let start = Instant::now();
            let decoder = passed.first_mut().map(|first| &mut first.path.receiver);
            match verify::receives(&mut path.receiver, decoder, values, bench) {
                Ok(()) => {
                    // Work in place is repeatable, and too brief to time apart from a fresh copy.
                    let decodes = matches!(path.measurement, "deserialize" | "borrow");
                    let spoils_input = decodes && bench.input != **frames;
                    passed.push(Verified { path, spoils_input, took: start.elapsed() });
                }
                Err(error) => self.failures.push((path.measurement, error)),
            }
        }
        if passed.is_empty() {
            let first_failure = self.failures.drain(..).next();
            return Err(first_failure
                .map_or_else(|| anyhow!("the adapter cannot deserialize"), |(_, error)| error));
        }
        Ok(passed)
    }

    fn add(
        &mut self,
        measurement: &str,
        variant: Variant,
        mut task: impl Task + 'static,
        rough_pass: Duration,
    ) -> Result<()> {
        let figure = |suffix: &str, source| Figure {
            measurement: format!("{measurement}{suffix}"),
            variant: variant.label,
            validation: (measurement != "serialize").then_some(variant.validation),
            conversion: variant.conversion,
            survives_added_field: variant.survives_added_field,
            source,
        };
        let mut heap_figures = Vec::new();
        if self.counts_heap && matches!(measurement, "serialize" | "deserialize") {
            let used = total_heap_use(&mut task, &mut self.schedule.bench)?;
            heap_figures.push(figure("_allocations", Source::Exact(used.allocations, Unit::Count)));
            heap_figures.push(figure("_peak_heap", Source::Exact(used.peak_bytes, Unit::Bytes)));
        }
        let tier = match measurement {
            "serialize" | "deserialize" => self.tier,
            "access" | "update" => Tier::Last,
            _ => self.tier.max(Tier::Secondary),
        };
        self.figures.push(figure("", self.schedule.add(task, tier, rough_pass)[0]));
        self.figures.extend(heap_figures);
        Ok(())
    }
}
