//! Spends the time. Each tier has its share of it, and its own rounds. A round visits, in a new
//! order, the tasks that still lack undisturbed samples. They get equal time, and not equal visits.

use super::disturbance::Watch;
use super::findings::Source;
use super::frames::Workbench;
use super::heap::plug_holes;
use super::progress::Progress;
use super::random::Random;
use super::sampler::{Sampler, Visit};
use super::statistics::{Estimate, SAMPLES_FOR_LEAST_MARGIN};
use super::tasks::Task;
use crate::reference;
use anyhow::Result;
use serde_json::json;
use std::io::Write;
use std::time::Duration;

/// With fewer undisturbed samples an interval says little, and the run is marked as quick.
pub const FULL_ROUNDS: u32 = 8;
/// Without a stated limit, a run may take this many times what a quiet machine would need, so
/// that a small run stays short on a busy one.
const PATIENCE: u32 = 6;
const LONGEST_DEFAULT_LIMIT: Duration = Duration::from_secs(20 * 60);
/// What a round gives each task. A longer pass comes up in fewer rounds, so that the few slow ones,
/// which hold most of the work, cannot leave all the others short of samples when time runs out.
const SHARE_OF_A_ROUND_NS: f64 = 1e6;
const BETWEEN_UPDATES: Duration = Duration::from_secs(5);
/// Of the order in which each round visits the tasks.
const ORDER_SEED: u64 = 0x5769_7265_7261_7465;

const BETWEEN_REFERENCES: Duration = Duration::from_millis(500);
const REFERENCE_TRIES: u32 = 10;

/// How much a time matters. Tiers take turns all through the run, so that all see the same machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Serialize, deserialize and zstd of all messages as a batch, which cannot be sliced.
    Whole,
    /// The same in other batches.
    Ranked,
    /// Other codecs, borrow and read.
    Secondary,
    /// Access, update, and all work on one large message.
    Last,
}

/// A tier that has its samples leaves its share to the others.
const SHARES_OF_TIME: [(Tier, f64); 4] =
    [(Tier::Whole, 0.28), (Tier::Ranked, 0.52), (Tier::Secondary, 0.16), (Tier::Last, 0.04)];

/// Where a tier is in its rounds.
struct Turns {
    tier: Tier,
    share: f64,
    spent: Duration,
    round: usize,
    wanted_now: usize,
    /// What is left of this round.
    order: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The undisturbed samples wanted. With 1, the first is taken, disturbed or not.
    pub samples: u32,
    /// The first round ends whatever the limit, since every figure needs a sample.
    pub limit: Option<Duration>,
}

#[derive(Default)]
pub struct Timings {
    /// What [`Source::Timed`] points into.
    pub estimates: Vec<Estimate>,
    /// How many of those got the undisturbed samples wanted.
    pub complete: usize,
    pub share_disturbed: f64,
    pub elapsed: Duration,
    /// The fastest time of the reference work.
    pub reference_ns: Option<f64>,
}

impl Timings {
    pub fn summary(&self) -> String {
        format!(
            "{} of {} measurements got their undisturbed samples. The core was disturbed for {:.0}% of the {:.0} s of timing.",
            self.complete,
            self.estimates.len(),
            self.share_disturbed * 100.0,
            self.elapsed.as_secs_f64(),
        )
    }
}

#[derive(Default)]
pub struct Schedule {
    pub bench: Workbench,
    watch: Watch,
    samplers: Vec<Sampler>,
    /// One for each sampler.
    tiers: Vec<Tier>,
    time_count: usize,
    reference_ns: Option<f64>,
    next_reference: Duration,
}

impl Schedule {
    /// The sources of the task's time, and of its reverse's if it has one.
    pub fn add(
        &mut self,
        task: impl Task + 'static,
        tier: Tier,
        rough_pass: Duration,
    ) -> Vec<Source> {
        // Readings from all through the verification help to find the floor.
        self.watch.read();
        let sampler = Sampler::new(Box::new(task), rough_pass);
        let first = self.time_count;
        self.time_count += sampler.stages();
        self.samplers.push(sampler);
        self.tiers.push(tier);
        (first..self.time_count).map(Source::Timed).collect()
    }

    /// For a task that is too slow for the first round. `pass` has the times of both its stages.
    pub fn add_sampled(
        &mut self,
        task: impl Task + 'static,
        tier: Tier,
        pass: [Duration; 2],
    ) -> Vec<Source> {
        let index = self.samplers.len();
        let sources = self.add(task, tier, pass[0] + pass[1]);
        self.samplers[index].add_disturbed(pass);
        sources
    }

    fn lacking(&self, tier: Tier, samples_wanted: usize, wanted_now: usize) -> Vec<usize> {
        let quiet_ratio = self.watch.quiet_ratio();
        let lacks = |&index: &usize| {
            self.tiers[index] == tier
                && self.samplers[index].needs_visit(samples_wanted, wanted_now, quiet_ratio)
        };
        (0..self.samplers.len()).filter(lacks).collect()
    }

    /// Of the tasks that lack samples, those whose turn it is. The quickest always has one.
    fn due(&self, mut lacking: Vec<usize>, round: usize) -> Vec<usize> {
        let pass_ns = |index: usize| self.samplers[index].pass_ns();
        let quickest_ns = lacking.iter().map(|&index| pass_ns(index)).fold(f64::MAX, f64::min);
        let share_ns = quickest_ns.max(SHARE_OF_A_ROUND_NS);
        lacking.retain(|&index| {
            let every_rounds = (pass_ns(index) / share_ns).round().max(1.0) as usize;
            (round + index).is_multiple_of(every_rounds)
        });
        lacking
    }

    fn share_done(&self, samples_wanted: usize) -> f64 {
        let quiet_ratio = self.watch.quiet_ratio();
        let work = self.samplers.iter().map(|sampler| sampler.work_ns(samples_wanted, quiet_ratio));
        let (left_ns, all_ns) = work.fold((0.0, 1.0), |sum, ns| (sum.0 + ns.0, sum.1 + ns.1));
        1.0 - left_ns / all_ns
    }

    /// Returns whether the tier still lacks samples.
    fn begin_round(&self, turns: &mut Turns, samples_wanted: usize, random: &mut Random) -> bool {
        // Tasks get the samples for the narrowest interval before any gets the rest. Some whole
        // batches are too long ever to get them, and must not hold up the others.
        let first =
            if turns.tier == Tier::Whole { samples_wanted } else { SAMPLES_FOR_LEAST_MARGIN };
        for wanted_now in [first.min(samples_wanted), samples_wanted] {
            let lacking = self.lacking(turns.tier, samples_wanted, wanted_now);
            if !lacking.is_empty() {
                turns.round += 1;
                turns.wanted_now = wanted_now;
                turns.order = self.due(lacking, turns.round);
                random.shuffle(&mut turns.order);
                return true;
            }
        }
        false
    }

    fn visit(&mut self, index: usize, visit: Visit) -> Result<()> {
        if self.watch.now() >= self.next_reference {
            let ns = reference::fastest_ns(REFERENCE_TRIES);
            self.reference_ns = Some(self.reference_ns.map_or(ns, |best_ns| best_ns.min(ns)));
            self.next_reference = self.watch.now() + BETWEEN_REFERENCES;
        }
        self.samplers[index].visit(visit, &mut self.bench, &mut self.watch)
    }

    /// It never waits, so that there are figures even if quiet never comes.
    fn first_round(&mut self, samples_wanted: usize, random: &mut Random) -> Result<()> {
        let mut progress = Progress::new("First samples")?;
        let visit = Visit {
            samples_wanted,
            wanted_now: samples_wanted,
            waits_for_quiet: false,
            deadline: Duration::MAX,
        };
        let mut order: Vec<_> = (0..self.samplers.len()).collect();
        order.retain(|&index| !self.samplers[index].has_figure());
        random.shuffle(&mut order);
        plug_holes();
        for (done, &index) in order.iter().enumerate() {
            if done.is_multiple_of(100) {
                progress.show(done as f64 / order.len() as f64, Duration::MAX, "round 1");
            }
            self.visit(index, visit)?;
        }
        Ok(())
    }

    fn later_rounds(
        &mut self,
        samples_wanted: usize,
        deadline: Duration,
        random: &mut Random,
    ) -> Result<()> {
        let mut progress = Progress::new("Measuring")?;
        let mut next_update = Duration::ZERO;
        let mut visits = 0usize;
        let mut all_turns = SHARES_OF_TIME.map(|(tier, share)| Turns {
            tier,
            share,
            spent: Duration::ZERO,
            round: 1,
            wanted_now: 0,
            order: Vec::new(),
        });
        // A tier that seemed done may lack samples again, once the floor has fallen.
        let (mut done, mut quiet_ratio) = (Vec::new(), self.watch.quiet_ratio());
        while self.watch.now() < deadline {
            let now = self.watch.now();
            if self.watch.quiet_ratio() < quiet_ratio {
                done.clear();
                quiet_ratio = self.watch.quiet_ratio();
            }
            let open = all_turns.iter_mut().filter(|turns| !done.contains(&turns.tier));
            let Some(turns) = open.min_by_key(|turns| turns.spent.div_f64(turns.share)) else {
                break;
            };
            if turns.order.is_empty() && !self.begin_round(turns, samples_wanted, random) {
                done.push(turns.tier);
            }
            let Some(index) = turns.order.pop() else { continue };
            // The samples' own lists leave holes as they grow, ever more seldom.
            if visits == 0 || visits.is_power_of_two() && visits >= self.samplers.len() / 4 {
                plug_holes();
            }
            visits += 1;
            if now >= next_update {
                let disturbed = self.watch.share_disturbed() * 100.0;
                let status = format!("disturbed {disturbed:.0}% of the time");
                progress.show(self.share_done(samples_wanted), deadline - now, &status);
                next_update = now + BETWEEN_UPDATES;
            }
            let wanted_now = turns.wanted_now;
            self.visit(
                index,
                Visit { samples_wanted, wanted_now, waits_for_quiet: true, deadline },
            )?;
            turns.spent += self.watch.now() - now;
        }
        Ok(())
    }

    pub fn measure(&mut self, effort: Effort) -> Result<Timings> {
        let samples_wanted = effort.samples as usize;
        let mut random = Random::new(ORDER_SEED);
        self.watch.begin();
        let start = self.watch.now();
        self.first_round(samples_wanted, &mut random)?;
        if samples_wanted > 1 {
            let patient = (self.watch.now() - start) * effort.samples * PATIENCE;
            let limit = effort.limit.unwrap_or(patient.min(LONGEST_DEFAULT_LIMIT));
            self.later_rounds(samples_wanted, start + limit, &mut random)?;
        }
        Ok(self.timings(samples_wanted, self.watch.now() - start))
    }

    fn timings(&self, samples_wanted: usize, elapsed: Duration) -> Timings {
        let quiet_ratio = self.watch.quiet_ratio();
        let share_disturbed = self.watch.share_disturbed();
        let (mut estimates, mut complete) = (Vec::new(), 0);
        for sampler in &self.samplers {
            estimates.extend(
                (0..sampler.stages()).map(|at| sampler.estimate(at, quiet_ratio, share_disturbed)),
            );
            if sampler.has_its_samples(samples_wanted, quiet_ratio) {
                complete += sampler.stages();
            }
        }
        Timings { estimates, complete, share_disturbed, elapsed, reference_ns: self.reference_ns }
    }

    /// JSON lines: one about the probe, then one for each task. `names` has one for each time.
    pub fn dump(&self, names: &[String], out: &mut dyn Write) -> Result<()> {
        let (quiet_ratio, ratios) = (self.watch.quiet_ratio(), self.watch.histogram());
        writeln!(out, "{}", json!({ "quiet_ratio": quiet_ratio, "ratios": ratios }))?;
        let mut names = names.iter();
        for sampler in &self.samplers {
            let mut line = sampler.raw();
            line["names"] = names.by_ref().take(sampler.stages()).cloned().collect();
            writeln!(out, "{line}")?;
        }
        Ok(out.flush()?)
    }

    pub fn time_count(&self) -> usize {
        self.time_count
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::harness::disturbance::{Core, Reading};
    use std::{cell::Cell, ops::Range, rc::Rc};

    const MS: u64 = 1_000_000;

    /// Its clock moves only when work is done, which takes 1.5 times as long while it is busy.
    #[derive(Clone)]
    struct Machine {
        now_ns: Rc<Cell<u64>>,
        is_busy_at_ms: fn(u64) -> bool,
    }

    impl Machine {
        fn work(&self, ns: u64) -> u64 {
            let start_ns = self.now_ns.get();
            for done_ns in (0..ns).step_by(MS as usize) {
                let (step_ns, now_ns) = (MS.min(ns - done_ns), self.now_ns.get());
                let is_busy = (self.is_busy_at_ms)(now_ns / MS);
                self.now_ns.set(now_ns + if is_busy { step_ns * 3 / 2 } else { step_ns });
            }
            self.now_ns.get() - start_ns
        }
    }

    impl Core for Machine {
        fn now(&self) -> Duration {
            Duration::from_nanos(self.now_ns.get())
        }

        fn probe(&self) -> Reading {
            Reading { adds_ns: self.work(34_000) as f32, multiplies_ns: 34_000.0 }
        }
    }

    struct Work(Machine, usize, u64);

    impl Task for Work {
        fn count(&self) -> usize {
            self.1
        }

        fn process(&mut self, messages: Range<usize>, _: &mut Workbench) -> Result<()> {
            self.0.work(messages.len() as u64 * self.2);
            Ok(())
        }
    }

    /// Each task is a number of messages and the time of one. Its rough time is far too long.
    fn run(tasks: &[(usize, u64)], samples: u32, limit_s: u64, busy: fn(u64) -> bool) -> Timings {
        let machine = Machine { now_ns: Rc::default(), is_busy_at_ms: busy };
        let mut schedule = Schedule { watch: Watch::of(machine.clone()), ..Schedule::default() };
        for &(count, ns) in tasks {
            let rough_pass = Duration::from_nanos(count as u64 * ns + 30 * MS);
            schedule.add(Work(machine.clone(), count, ns), Tier::Ranked, rough_pass);
        }
        schedule.measure(Effort { samples, limit: Some(Duration::from_secs(limit_s)) }).unwrap()
    }

    fn fastest(timings: &Timings) -> Vec<u64> {
        timings.estimates.iter().map(|time| time.fastest.round() as u64).collect()
    }

    #[test]
    fn a_quiet_machine_takes_just_the_samples_wanted() {
        let timings = run(&[(1, 5), (1000, 10_000), (1, 100 * MS)], 8, 60, |_| false);
        assert_eq!(fastest(&timings), [5, 10 * MS, 100 * MS]);
        assert_eq!((timings.complete, timings.share_disturbed), (3, 0.0));
        // Eight passes of 10 ms, four of 100 ms, and a little for probes and warming up.
        assert!((480..520).contains(&timings.elapsed.as_millis()), "{:?}", timings.elapsed);
    }

    #[test]
    fn a_pass_that_is_longer_than_any_quiet_spell_still_gets_its_undisturbed_time() {
        let timings = run(&[(1000, 200_000), (100, 3_000)], 8, 60, |ms| ms % 14 >= 7);
        assert_eq!((fastest(&timings), timings.complete), (vec![200 * MS, 300_000], 2));
        assert!((0.4..0.6).contains(&timings.share_disturbed), "{}", timings.share_disturbed);
    }

    #[test]
    fn samples_from_a_busy_start_stop_counting_once_the_core_is_seen_quiet() {
        let timings = run(&[(10, MS / 10); 20], 8, 60, |ms| ms < 300);
        assert_eq!((fastest(&timings), timings.complete), (vec![MS; 20], 20));
    }

    #[test]
    fn a_machine_that_stays_busy_ends_on_time_with_intervals_that_reach_the_truth() {
        let timings = run(&[(100, 50_000), (1, 300 * MS)], 8, 3, |ms| ms >= 8);
        assert_eq!(timings.complete, 0);
        assert!(timings.elapsed < Duration::from_millis(3_001), "{:?}", timings.elapsed);
        for (time, true_ns) in timings.estimates.iter().zip([5e6, 300e6]) {
            assert!(time.low <= true_ns * 1.001 && time.fastest > true_ns, "{time:?}");
        }
    }

    #[test]
    fn a_slow_task_does_not_take_the_time_that_quick_ones_need() {
        let mut tasks = vec![(10, MS / 10); 50];
        tasks.push((5000, MS / 5));
        // The slow pass takes 1 s, so equal visits would leave time for only two rounds.
        let timings = run(&tasks, 8, 2, |_| false);
        for time in &timings.estimates[..50] {
            assert!((time.high / time.fastest - 1.04).abs() < 1e-6, "{time:?}");
        }
    }

    #[test]
    fn when_time_is_short_rankings_get_their_samples_and_a_slow_pass_is_not_repeated() {
        let machine = Machine { now_ns: Rc::default(), is_busy_at_ms: |_| false };
        let mut schedule = Schedule { watch: Watch::of(machine.clone()), ..Schedule::default() };
        for tier in [Tier::Last, Tier::Whole] {
            for _ in 0..10 {
                schedule.add(Work(machine.clone(), 1, 5 * MS), tier, Duration::from_millis(5));
            }
        }
        let pass = [Duration::from_secs(9), Duration::ZERO];
        schedule.add_sampled(Work(machine.clone(), 1, 8000 * MS), Tier::Secondary, pass);
        let limit = Some(Duration::from_millis(600));
        let timings = schedule.measure(Effort { samples: 8, limit }).unwrap();
        let margin = |time: &Estimate| ((time.high / time.fastest - 1.0) * 100.0).round() as u32;
        let margins: Vec<_> = timings.estimates.iter().map(margin).collect();
        assert!(margins[..10].iter().all(|&percent| percent > 4), "{margins:?}");
        assert_eq!((&margins[10..20], margins[20]), (&[4; 10][..], 50));
        assert!(timings.elapsed < Duration::from_millis(601), "{:?}", timings.elapsed);
    }

    #[test]
    fn one_sample_never_waits_and_no_limit_costs_a_figure() {
        for (samples, limit_s) in [(1, 60), (8, 0)] {
            let timings = run(&[(1, 100 * MS); 2], samples, limit_s, |ms| ms >= 8);
            assert_eq!(fastest(&timings), [150 * MS; 2]);
            assert!(timings.elapsed < Duration::from_millis(310));
        }
    }
}
