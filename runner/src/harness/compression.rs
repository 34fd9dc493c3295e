//! The codec figures of an entry's output. Equal bytes share them, so they cannot differ by luck.

use super::codecs::{CODECS, Codec, CodecKind, DICTIONARY, Pace, Zstd};
use super::findings::{DatasetFindings, Figure, Framing, Gap, Row, Source, Unit};
use super::frames::{Frames, Workbench};
use super::progress::Progress;
use super::schedule::{Schedule, Tier};
use super::sizing::{Buffers, Inputs, JobId, Pass, Sizing, verified_pass};
use super::subsets::spread;
use super::tasks::Task;
use anyhow::{Context, Result};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hint::black_box;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// A codec other than zstd 3 is timed on at least one input in this many.
const TIMED_ONE_IN: usize = 16;
/// For calls that are longer than this, the verifying pass serves as the first sample.
const LONGEST_REPEATED_CALL: Duration = Duration::from_millis(100);
/// A call of one of the slowest levels costs about as much as this many more bytes would.
const BYTES_PER_CALL: usize = 256;
const OVER_BUDGET: &str = "This level would take too long on this many bytes.";

pub const PART_METHOD: &str = "Compressed sizes are exact. Codecs other than zstd at level 3 are \
    timed on an evenly spread part of the batches, at least one in 16 and at least two, and scaled \
    by bytes; the interval is that of the part. Where a call of theirs takes over 100 ms, the pass \
    that verified it counts as its first sample, and as disturbed.";

type SharedCodec = Rc<RefCell<Box<dyn Codec>>>;

/// Decompression is timed on what compression has just written, and inputs are joined when they
/// are needed. Keeping either for every task would take gigabytes.
struct CodecTask {
    codec: SharedCodec,
    inputs: Inputs,
    /// The inputs that are timed.
    part: Vec<u32>,
    scale: f64,
}

impl Task for CodecTask {
    fn count(&self) -> usize {
        self.part.len()
    }

    fn scale(&self) -> f64 {
        self.scale
    }

    fn prepare(&mut self, inputs: Range<usize>, bench: &mut Workbench) {
        bench.input.clear();
        for &index in &self.part[inputs] {
            bench.input.push(self.inputs.get(index as usize, &mut bench.output.growing));
        }
    }

    fn process(&mut self, inputs: Range<usize>, bench: &mut Workbench) -> Result<()> {
        let mut codec = self.codec.borrow_mut();
        bench.compressed_spans.clear();
        let mut start = 0;
        for index in 0..inputs.len() {
            let input = black_box(bench.input.get_mut(index));
            let end = start + codec.compress(input, &mut bench.compressed[start..])?;
            bench.compressed_spans.push(start..end);
            start = end;
        }
        Ok(())
    }

    fn has_reverse(&self) -> bool {
        true
    }

    fn reverse(&mut self, bench: &mut Workbench) -> Result<()> {
        let mut codec = self.codec.borrow_mut();
        for span in &bench.compressed_spans {
            let input = black_box(&bench.compressed[span.clone()]);
            black_box(codec.decompress(input, &mut bench.output.fixed)?);
        }
        Ok(())
    }
}

/// Inputs that no earlier row had.
struct Distinct {
    inputs: Inputs,
    bytes: usize,
    /// Of what rankings use.
    tier: Tier,
}

impl Distinct {
    fn of(inputs: Inputs, tier: Tier) -> Self {
        Self { bytes: inputs.bytes_of(0..inputs.count), inputs, tier }
    }

    /// A part is never so small that the branch predictor learns it, or warms up on itself.
    fn part(&self, pace: Pace) -> Vec<u32> {
        let count = self.inputs.count;
        let least_bytes: usize = match pace {
            Pace::Main => return (0..count as u32).collect(),
            Pace::Fast => 256 << 10,
            Pace::Slow => 32 << 10,
            Pace::Slowest { .. } => 8 << 10,
        };
        let by_bytes = least_bytes.div_ceil((self.bytes / count).max(1));
        let timed = by_bytes.max(count.div_ceil(TIMED_ONE_IN)).max(2).min(count);
        spread(count, timed, 1).map(|run| run.start as u32).collect()
    }

    fn figures(
        &self,
        kind: &CodecKind,
        codec: SharedCodec,
        pass: &Pass,
        schedule: &mut Schedule,
    ) -> [Figure; 3] {
        let part = self.part(kind.pace);
        let part_bytes = self.inputs.bytes_of(part.iter().map(|&index| index as usize));
        let scale = match part_bytes {
            0 => self.inputs.count as f64 / part.len() as f64,
            _ => self.bytes as f64 / part_bytes as f64,
        };
        let took = pass.took.map(|time| time.div_f64(scale));
        let task = CodecTask { codec, inputs: self.inputs.clone(), part, scale };
        let is_main = kind.pace == Pace::Main;
        let tier = if is_main { self.tier } else { self.tier.max(Tier::Secondary) };
        let times = if !is_main && took[0] > LONGEST_REPEATED_CALL * task.count() as u32 {
            schedule.add_sampled(task, tier, took)
        } else {
            schedule.add(task, tier, took[0] + took[1])
        };
        let id = kind.id;
        [
            Figure::plain(id, Source::Exact(pass.compressed_bytes, Unit::Bytes)),
            Figure::plain(format!("{id}_time"), times[0]),
            Figure::plain(format!("{id}_decompress_time"), times[1]),
        ]
    }
}

pub struct Compression {
    sizing: Sizing,
    /// Each distinct output so far. They are all kept, so an address names one.
    outputs: HashSet<Arc<Frames>>,
    distinct: Vec<Distinct>,
    indexes: HashMap<(*const Frames, usize, usize), usize>,
    /// Each job's place in the queue.
    jobs: HashMap<JobId, usize>,
    dictionary_figures: HashMap<*const Frames, [Figure; 3]>,
}

impl Compression {
    pub fn start() -> Self {
        Self {
            sizing: Sizing::start(),
            outputs: HashSet::new(),
            distinct: Vec::new(),
            indexes: HashMap::new(),
            jobs: HashMap::new(),
            dictionary_figures: HashMap::new(),
        }
    }

    /// The one copy of these bytes, if an earlier entry gave them too.
    pub fn shared(&mut self, frames: Frames) -> Arc<Frames> {
        let frames = Arc::new(frames);
        if self.outputs.insert(frames.clone()) {
            return frames;
        }
        self.outputs.get(&frames).cloned().unwrap_or(frames)
    }

    fn request(&mut self, id: JobId) {
        if !self.jobs.contains_key(&id) {
            self.jobs.insert(id, self.jobs.len());
            self.sizing.add(id, &self.distinct[id.0].inputs);
        }
    }

    /// Returns a row's `output`, by which [`Self::finish`] gives it its size and codec figures.
    pub fn add(&mut self, inputs: Inputs, tier: Tier) -> usize {
        let key = (Arc::as_ptr(&inputs.frames), inputs.frames_each, inputs.count);
        let index = *self.indexes.entry(key).or_insert(self.distinct.len());
        if index == self.distinct.len() {
            self.distinct.push(Distinct::of(inputs, tier));
            for (codec, kind) in CODECS.iter().enumerate() {
                if !matches!(kind.pace, Pace::Slowest { .. }) {
                    self.request((index, codec));
                }
            }
        }
        index
    }

    /// Adds the slowest levels to each framing that fits the budget, for all entries or none.
    /// Large batches come first, since they gain most.
    pub fn add_slowest(&mut self, found: &mut DatasetFindings, budget: Duration) {
        let mut framings = BTreeMap::<_, Vec<&Row>>::new();
        for row in &found.rows {
            let size = if row.framing == Framing::Single { Some(1) } else { row.batch };
            let key = (size.map(Reverse), row.framing == Framing::Apart);
            framings.entry(key).or_default().push(row);
        }
        for (codec, kind) in CODECS.iter().enumerate() {
            let Pace::Slowest { ns_per_byte } = kind.pace else { continue };
            let mut left = budget;
            for rows in framings.values() {
                let outputs: BTreeSet<_> = rows.iter().map(|row| row.output).collect();
                let work = |it: &Distinct| (it.bytes + it.inputs.count * BYTES_PER_CALL) as u64;
                let bytes: u64 = outputs.iter().map(|&index| work(&self.distinct[index])).sum();
                if let Some(rest) = left.checked_sub(Duration::from_nanos(bytes * ns_per_byte)) {
                    left = rest;
                    outputs.into_iter().for_each(|index| self.request((index, codec)));
                } else {
                    found.gaps.extend(rows.iter().map(|row| row.gap(kind.id, OVER_BUDGET)));
                }
            }
        }
    }

    /// Waits for the sizes, and gives every row its figures of the codecs that need no dictionary.
    pub fn finish(self, datasets: &mut [DatasetFindings], schedule: &mut Schedule) -> Result<()> {
        let mut progress = Progress::new("Compressing")?;
        let mut first_place = None;
        let mut passes = self.sizing.finish(|id| {
            let first = *first_place.get_or_insert(self.jobs[&id]);
            let share_done = (self.jobs[&id] - first) as f64 / (self.jobs.len() - first) as f64;
            progress.show(share_done, Duration::MAX, CODECS[id.1].id);
        })?;
        passes.sort_by_key(|&(id, _)| id);

        let share = |kind: &CodecKind| Ok(Rc::new(RefCell::new(kind.build()?)));
        let codecs = CODECS.iter().map(share).collect::<Result<Vec<SharedCodec>>>()?;
        let mut results = vec![Vec::new(); self.distinct.len()];
        for ((index, codec), pass) in passes {
            let (kind, codec) = (&CODECS[codec], codecs[codec].clone());
            let figures = pass
                .map(|pass| self.distinct[index].figures(kind, codec, &pass, schedule))
                .map_err(|error| format!("It failed verification: {error:#}."));
            results[index].push((kind.id, figures));
        }
        for DatasetFindings { rows, gaps, .. } in datasets {
            for row in rows {
                let size = Source::Exact(self.distinct[row.output].bytes, Unit::Bytes);
                row.figures.push(Figure::plain("size", size));
                for (id, result) in &results[row.output] {
                    match result {
                        Ok(figures) => row.figures.extend_from_slice(figures),
                        Err(reason) => gaps.push(Gap { is_failure: true, ..row.gap(id, reason) }),
                    }
                }
            }
        }
        Ok(())
    }

    /// `training` is called only for bytes that are new.
    pub fn dictionary_figures(
        &mut self,
        frames: &Arc<Frames>,
        training: impl FnOnce(&mut Schedule) -> Result<Frames>,
        schedule: &mut Schedule,
    ) -> Result<[Figure; 3]> {
        if let Some(figures) = self.dictionary_figures.get(&Arc::as_ptr(frames)) {
            return Ok(figures.clone());
        }
        let mut codec =
            Zstd::trained_on(&training(schedule)?).context("training a dictionary failed")?;
        let singles = Distinct::of(Inputs::each_of(frames), Tier::Secondary);
        let pass = verified_pass(&mut codec, &singles.inputs, &mut Buffers::default())
            .context("zstd-dict failed")?;
        let codec: SharedCodec = Rc::new(RefCell::new(Box::new(codec)));
        let figures = singles.figures(&DICTIONARY, codec, &pass, schedule);
        self.dictionary_figures.insert(Arc::as_ptr(frames), figures.clone());
        Ok(figures)
    }
}
