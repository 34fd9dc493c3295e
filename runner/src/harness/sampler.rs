//! Samples one task. Its pass over the messages is cut into slices that fit into a quiet spell,
//! each with samples of its own, so that only what was disturbed is done again.

use super::disturbance::{Reading, Watch};
use super::frames::Workbench;
use super::statistics::{Estimate, LONG_NS, SLICE_NS, Sample, Samples};
use super::tasks::Task;
use anyhow::Result;
use serde_json::{Value, json};
use std::ops::Range;
use std::time::Duration;

/// Hundreds of times the resolution of a common clock. Only a pass that is shorter still is
/// repeated within a sample, since repeating teaches the branch predictor the messages.
const SHORTEST_SAMPLE_NS: f64 = 20e3;
const MOST_REPEATS: f64 = 20e3;
/// Samples are discarded for a better cut only if the cut is this many times too fine.
const RECUT_FACTOR: usize = 2;
/// Enough to bring the code and its tables into the caches.
const WARM_UP_NS: f64 = 150e3;
/// Longer work hardly notices that its code was cold, or that its input was.
const WARM_CODE_BELOW_NS: f64 = 3e6;
const WARM_INPUT_BELOW_NS: f64 = 10e6;
/// Work whose time varies by itself never gets its samples, and must not hold up the run.
const MOST_TRIES_PER_SAMPLE: usize = 6;

/// Room for these is kept from the start, since a list that grows leaves a hole in the heap.
const USUAL_TRIES: usize = 12;

/// The terms of a visit.
#[derive(Clone, Copy)]
pub struct Visit {
    pub samples_wanted: usize,
    /// A slice with this many undisturbed samples is passed over for now.
    pub wanted_now: usize,
    pub waits_for_quiet: bool,
    pub deadline: Duration,
}

impl Visit {
    /// Probes until `ns` of work may start, and returns the last reading. `None` if time is up.
    fn await_turn(self, ns: f64, mut reading: Reading, watch: &mut Watch) -> Option<Reading> {
        while watch.now() + Duration::from_nanos(ns as u64) < self.deadline {
            if !self.waits_for_quiet || reading.ratio() <= watch.quiet_ratio() {
                return Some(reading);
            }
            reading = watch.read();
        }
        None
    }
}

pub struct Sampler {
    task: Box<dyn Task>,
    /// The best guess so far of one pass.
    pass_ns: f64,
    slices: Vec<Samples>,
    repeats: usize,
}

impl Sampler {
    /// `rough_pass` may be far too long, as the time of a verifying pass is.
    pub fn new(task: Box<dyn Task>, rough_pass: Duration) -> Self {
        let pass_ns = rough_pass.as_nanos() as f64;
        let mut sampler = Self { task, pass_ns, slices: Vec::new(), repeats: 1 };
        sampler.cut();
        sampler
    }

    /// Takes a pass that was timed elsewhere as a disturbed sample. It can then no longer be sliced.
    pub fn add_disturbed(&mut self, pass: [Duration; 2]) {
        let ns = pass.map(|time| time.as_nanos().max(1) as f32);
        let busy = Reading { adds_ns: f32::INFINITY, multiplies_ns: 1.0 };
        self.slices = vec![Samples(vec![Sample { at_s: 0.0, ns, before: busy, after: busy }])];
    }

    pub fn has_figure(&self) -> bool {
        self.slices.iter().all(|slice| !slice.0.is_empty())
    }

    /// How many slices, and how many repeats within a sample, suit the pass.
    fn best_cut(&self) -> (usize, usize) {
        let slices = ((self.pass_ns / SLICE_NS).ceil() as usize).clamp(1, self.task.count());
        let repeats = (SHORTEST_SAMPLE_NS / self.pass_ns).clamp(1.0, MOST_REPEATS) as usize;
        (slices, if self.task.spoils_input() { 1 } else { repeats })
    }

    fn cut(&mut self) {
        let (slices, repeats) = self.best_cut();
        self.slices = (0..slices).map(|_| Samples(Vec::with_capacity(USUAL_TRIES))).collect();
        self.repeats = repeats;
    }

    fn messages_of(&self, slice: usize) -> Range<usize> {
        let start = |slice| slice * self.task.count() / self.slices.len();
        start(slice)..start(slice + 1)
    }

    pub fn stages(&self) -> usize {
        1 + usize::from(self.task.has_reverse())
    }

    pub fn pass_ns(&self) -> f64 {
        self.pass_ns
    }

    /// Long passes are most of a round's time, and their own length evens out small noise.
    fn wanted(&self, samples_wanted: usize) -> usize {
        if self.pass_ns > LONG_NS { samples_wanted.div_ceil(2) } else { samples_wanted }
    }

    pub fn has_its_samples(&self, samples_wanted: usize, quiet_ratio: f64) -> bool {
        let wanted = self.wanted(samples_wanted);
        self.slices.iter().all(|slice| slice.undisturbed(quiet_ratio) >= wanted)
    }

    fn still_to_take(&self, slice: &Samples, samples_wanted: usize, quiet_ratio: f64) -> usize {
        let wanted = self.wanted(samples_wanted);
        let tries_left = (wanted * MOST_TRIES_PER_SAMPLE).saturating_sub(slice.0.len());
        wanted.saturating_sub(slice.undisturbed(quiet_ratio)).min(tries_left)
    }

    fn lacks(&self, slice: &Samples, wanted: usize, wanted_now: usize, quiet_ratio: f64) -> bool {
        slice.undisturbed(quiet_ratio) < wanted_now
            && self.still_to_take(slice, wanted, quiet_ratio) > 0
    }

    pub fn needs_visit(&self, wanted: usize, wanted_now: usize, quiet_ratio: f64) -> bool {
        self.slices.iter().any(|slice| self.lacks(slice, wanted, wanted_now, quiet_ratio))
    }

    /// The undisturbed time that its samples still need, and that they need in all.
    pub fn work_ns(&self, samples_wanted: usize, quiet_ratio: f64) -> (f64, f64) {
        let to_take = |slice| self.still_to_take(slice, samples_wanted, quiet_ratio);
        let passes =
            self.slices.iter().map(to_take).sum::<usize>() as f64 / self.slices.len() as f64;
        (passes * self.pass_ns, self.wanted(samples_wanted) as f64 * self.pass_ns)
    }

    fn time_ns(
        &mut self,
        messages: Range<usize>,
        bench: &mut Workbench,
        watch: &Watch,
    ) -> Result<[f32; 2]> {
        let (task, repeats) = (&mut *self.task, self.repeats);
        let each_ns = |start| (watch.now() - start).as_nanos().max(1) as f32 / repeats as f32;
        task.prepare(messages.clone(), bench);
        let start = watch.now();
        for _ in 0..repeats {
            task.process(messages.clone(), bench)?;
        }
        let forward_ns = each_ns(start);
        if !task.has_reverse() {
            return Ok([forward_ns, 0.0]);
        }
        let start = watch.now();
        for _ in 0..repeats {
            task.reverse(bench)?;
        }
        Ok([forward_ns, each_ns(start)])
    }

    /// The messages to warm up on. Where it can, it takes others than those about to be timed.
    fn warm_up_before(&self, slice: usize) -> Option<Range<usize>> {
        let count = self.task.count();
        if !self.task.copies_input() && self.pass_ns < WARM_INPUT_BELOW_NS {
            return Some(0..count);
        }
        let message_ns = self.pass_ns / count as f64;
        let length = ((WARM_UP_NS / message_ns) as usize).min(count / 4).max(1);
        let end = if slice == 0 { count } else { self.messages_of(slice).start };
        (message_ns < WARM_CODE_BELOW_NS).then(|| end.saturating_sub(length)..end)
    }

    fn sample_lacking(
        &mut self,
        visit: Visit,
        bench: &mut Workbench,
        watch: &mut Watch,
    ) -> Result<()> {
        // The reading after one slice is also the one before the next.
        let mut latest = None;
        for slice in 0..self.slices.len() {
            let samples = &self.slices[slice];
            if !self.lacks(samples, visit.samples_wanted, visit.wanted_now, watch.quiet_ratio()) {
                continue;
            }
            let cost_ns = samples.cost_ns();
            if latest.is_none() {
                if visit.await_turn(cost_ns, watch.read(), watch).is_none() {
                    break;
                }
                if let Some(messages) = self.warm_up_before(slice) {
                    self.time_ns(messages, bench, watch)?;
                }
            }
            let reading = latest.unwrap_or_else(|| watch.read());
            let Some(before) = visit.await_turn(cost_ns, reading, watch) else { break };
            let at_s = watch.now().as_secs_f32();
            let ns = self.time_ns(self.messages_of(slice), bench, watch)?;
            let after = watch.read();
            self.slices[slice].0.push(Sample { at_s, ns, before, after });
            latest = Some(after);
        }
        Ok(())
    }

    /// Takes one more sample of each slice that lacks some. The first visit must have no deadline.
    pub fn visit(
        &mut self,
        mut visit: Visit,
        bench: &mut Workbench,
        watch: &mut Watch,
    ) -> Result<()> {
        loop {
            self.sample_lacking(visit, bench, watch)?;
            self.pass_ns = self.slices.iter().map(Samples::cost_ns).sum();
            let (slices, repeats) = self.best_cut();
            if slices * RECUT_FACTOR > self.slices.len() && repeats < self.repeats * RECUT_FACTOR {
                return Ok(());
            }
            self.cut();
            // It has just lost its figure, and must not be left without one.
            visit = Visit { waits_for_quiet: false, deadline: Duration::MAX, ..visit };
        }
    }

    pub fn estimate(&self, stage: usize, quiet_ratio: f64, share_disturbed: f64) -> Estimate {
        let part = Estimate::of(&self.slices, stage, quiet_ratio, share_disturbed);
        let [fastest, low, high] =
            [part.fastest, part.low, part.high].map(|ns| ns * self.task.scale());
        Estimate { fastest, low, high }
    }

    pub fn raw(&self) -> Value {
        let slices: Vec<_> = self.slices.iter().map(|slice| slice.raw(self.repeats)).collect();
        json!({ "values": self.task.count(), "repeats": self.repeats, "slices": slices })
    }
}
