//! Spends the time. Each round visits, in a new order, the tasks that still lack undisturbed
//! samples, until none does or the time is up. Tasks get equal time, and not equal visits.

use super::disturbance::Watch;
use super::findings::Source;
use super::frames::Workbench;
use super::heap::plug_holes;
use super::progress::Progress;
use super::random::Random;
use super::sampler::{Sampler, Visit};
use super::statistics::{Estimate, SAMPLES_FOR_LEAST_MARGIN};
use super::tasks::Task;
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
    time_count: usize,
}

impl Schedule {
    /// The sources of the task's time, and of its reverse's if it has one.
    pub fn add(&mut self, task: impl Task + 'static, rough_pass: Duration) -> Vec<Source> {
        // Readings from all through the verification help to find the floor.
        self.watch.read();
        let sampler = Sampler::new(Box::new(task), rough_pass);
        let first = self.time_count;
        self.time_count += sampler.stages();
        self.samplers.push(sampler);
        (first..self.time_count).map(Source::Timed).collect()
    }

    fn lacking(&self, samples_wanted: usize, wanted_now: usize) -> Vec<usize> {
        let quiet_ratio = self.watch.quiet_ratio();
        let lacks = |&index: &usize| {
            self.samplers[index].needs_visit(samples_wanted, wanted_now, quiet_ratio)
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

    pub fn measure(&mut self, effort: Effort) -> Result<Timings> {
        let samples_wanted = effort.samples as usize;
        let mut random = Random::new(ORDER_SEED);
        let mut progress = Progress::new("Measuring")?;
        self.watch.begin();
        let start = self.watch.now();
        let mut deadline = start + effort.limit.unwrap_or(LONGEST_DEFAULT_LIMIT);
        let mut next_update = start;

        for round in 1usize.. {
            // The samples' own lists leave holes as they grow, ever more seldom.
            if round.is_power_of_two() {
                plug_holes();
            }

            // All tasks get the samples for the narrowest interval before any gets the rest.
            let mut wanted_now = samples_wanted.min(SAMPLES_FOR_LEAST_MARGIN);
            let mut lacking = self.lacking(samples_wanted, wanted_now);
            if lacking.is_empty() {
                wanted_now = samples_wanted;
                lacking = self.lacking(samples_wanted, wanted_now);
            }
            if lacking.is_empty() {
                break;
            }
            // The first round never waits, so that there are figures even if quiet never comes.
            let visit = Visit {
                samples_wanted,
                wanted_now,
                waits_for_quiet: round > 1,
                deadline: if round == 1 { Duration::MAX } else { deadline },
            };
            let mut order = if round == 1 { lacking } else { self.due(lacking, round) };
            random.shuffle(&mut order);
            for index in order {
                let now = self.watch.now();
                if now >= visit.deadline {
                    break;
                }
                if now >= next_update {
                    let disturbed = self.watch.share_disturbed() * 100.0;
                    let status = format!("round {round}, disturbed {disturbed:.0}% of the time");
                    let share_done = self.share_done(samples_wanted);
                    progress.show(share_done, deadline.saturating_sub(now), &status);
                    next_update = now + BETWEEN_UPDATES;
                }
                self.samplers[index].visit(visit, &mut self.bench, &mut self.watch)?;
            }
            let now = self.watch.now();
            if round == 1 && effort.limit.is_none() {
                deadline = deadline.min(start + (now - start) * effort.samples * PATIENCE);
            }
            if effort.samples == 1 || now >= deadline {
                break;
            }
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
        Timings { estimates, complete, share_disturbed, elapsed }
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
            schedule.add(Work(machine.clone(), count, ns), rough_pass);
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
    fn one_sample_never_waits_and_no_limit_costs_a_figure() {
        for (samples, limit_s) in [(1, 60), (8, 0)] {
            let timings = run(&[(1, 100 * MS); 2], samples, limit_s, |ms| ms >= 8);
            assert_eq!(fastest(&timings), [150 * MS; 2]);
            assert!(timings.elapsed < Duration::from_millis(310));
        }
    }
}
