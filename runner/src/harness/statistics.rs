//! From samples to the fastest time and an interval. Neighbours only ever add time, so the fastest
//! sample is the best estimate, provided that a few were undisturbed.

use super::disturbance::{Reading, TOLERANCE};

/// Ten times the probe, and short enough for quiet spells, many of which last under 1 ms.
pub const SLICE_NS: f64 = 0.4e6;
/// Work that is longer than this may outlast a quiet spell, and is costly to repeat.
pub const LONG_NS: f64 = 20e6;
/// The probe sees only a sample's two ends. One that is this much slower than the fastest was
/// disturbed in between. The ends say less about a long sample, so it must agree more closely.
const MOST_EXCESS: f64 = 0.25;
const MOST_EXCESS_IF_LONG: f64 = 0.10;
/// The least margin, by the number of undisturbed samples. A disturbed sample takes up to half as
/// long again, and no sample of one process shows what another layout of memory would change.
const LEAST_MARGINS: [f64; 5] = [0.50, 0.15, 0.15, 0.06, 0.04];
pub const SAMPLES_FOR_LEAST_MARGIN: usize = LEAST_MARGINS.len() - 1;
/// A sample that lost the core altogether says nothing more about the fastest.
const MOST_MARGIN: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub at_s: f32,
    /// The time of the work, and of its reverse or 0.
    pub ns: [f32; 2],
    pub before: Reading,
    pub after: Reading,
}

/// All samples of one piece of work.
#[derive(Default)]
pub struct Samples(pub Vec<Sample>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub fastest: f64,
    pub low: f64,
    pub high: f64,
}

impl Samples {
    fn times_ns(&self, stage: usize) -> impl Iterator<Item = f64> {
        self.0.iter().map(move |sample| f64::from(sample.ns[stage]))
    }

    fn fastest_ns(&self, stage: usize) -> f64 {
        self.times_ns(stage).reduce(f64::min).unwrap_or(0.0)
    }

    /// What one more sample will take, at best.
    pub fn cost_ns(&self) -> f64 {
        self.fastest_ns(0) + self.fastest_ns(1)
    }

    /// Whole numbers, which keep a dump small. `repeats` turns the times back into those measured.
    pub fn raw(&self, repeats: usize) -> Vec<[u64; 7]> {
        let raw = |&Sample { at_s, ns, before, after }| {
            let [forward_ns, reverse_ns] = ns.map(|ns| ns * repeats as f32);
            [
                at_s * 1e3,
                forward_ns,
                reverse_ns,
                before.adds_ns,
                before.multiplies_ns,
                after.adds_ns,
                after.multiplies_ns,
            ]
            .map(|number| number.round() as u64)
        };
        self.0.iter().map(raw).collect()
    }

    pub fn undisturbed(&self, quiet_ratio: f64) -> usize {
        let limits_ns = [0, 1].map(|stage| {
            let ns = self.fastest_ns(stage);
            ns * (1.0 + if ns > LONG_NS { MOST_EXCESS_IF_LONG } else { MOST_EXCESS })
        });
        let is_undisturbed = |sample: &&Sample| {
            sample.before.ratio().max(sample.after.ratio()) <= quiet_ratio
                && sample.ns.iter().zip(limits_ns).all(|(&ns, limit)| f64::from(ns) <= limit)
        };
        self.0.iter().filter(is_undisturbed).count()
    }
}

impl Estimate {
    /// Of a pass, from the samples of its slices, none of which may be without.
    pub(super) fn of(
        slices: &[Samples],
        stage: usize,
        quiet_ratio: f64,
        share_disturbed: f64,
    ) -> Self {
        let mut total = Self::default();
        for samples in slices {
            let mut sorted: Vec<f64> = samples.times_ns(stage).collect();
            sorted.sort_by(f64::total_cmp);
            let (fastest, third) = (sorted[0], sorted[2.min(sorted.len() - 1)]);
            let undisturbed = samples.undisturbed(quiet_ratio).min(SAMPLES_FOR_LEAST_MARGIN);
            // Long samples may all hold their share of brief disturbances, and agree all the same.
            let unseen = if fastest > LONG_NS { share_disturbed * LEAST_MARGINS[0] } else { 0.0 };
            let least = LEAST_MARGINS[undisturbed].max(unseen);
            let margin = (third / fastest - 1.0).clamp(least, MOST_MARGIN);
            total.fastest += fastest;
            total.low += fastest / (1.0 + margin);
            total.high += fastest * (1.0 + margin);
        }
        total
    }
}

pub fn interval_method(samples: u32) -> String {
    let [none, few, _, three, least] = LEAST_MARGINS.map(|margin| (margin * 100.0).round());
    format!(
        "These are the times of an undisturbed core. A time is the fastest of samples from \
         shuffled rounds; a pass over many messages is timed in slices of about {} ms, and is the \
         sum of each slice's fastest. A sample counts as undisturbed if a probe before and after \
         it reads within {:.0}% of its floor, and it is close to the fastest. Sampling aims for \
         {samples} of those, or {} for a pass of over {long_ms} ms, within a time limit that goes \
         mostly to serialize, deserialize and zstd, so slow or other work may get fewer. The interval \
         reaches, either way, as far as the third fastest sample is from the fastest, and at \
         least {least}%: {three}% with only three undisturbed samples, {few}% with one or two, \
         and {none}% with none. A single call of over {long_ms} ms may hold disturbances that the \
         probe misses, so its margin is at least half the share of time disturbed.",
        SLICE_NS / 1e6,
        TOLERANCE * 100.0,
        samples.div_ceil(2),
        long_ms = LONG_NS / 1e6,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUIET_RATIO: f64 = 1.06;

    fn samples(times_ns: &[f32], ratio_after: f32) -> Samples {
        let reading = |ratio| Reading { adds_ns: 100.0 * ratio, multiplies_ns: 100.0 };
        let (before, after) = (reading(1.0), reading(ratio_after));
        let sample = |&ns| Sample { at_s: 0.0, ns: [ns, 0.0], before, after };
        Samples(times_ns.iter().map(sample).collect())
    }

    fn rounded(slices: &[Samples]) -> [f64; 3] {
        let Estimate { low, fastest, high } = Estimate::of(slices, 0, QUIET_RATIO, 0.5);
        [low, fastest, high].map(f64::round)
    }

    #[test]
    fn the_margin_is_the_gap_to_the_third_fastest_or_four_percent() {
        assert_eq!(
            rounded(&[samples(&[101.0, 100.0, 900.0, 102.0, 101.0], 1.0)]),
            [96., 100., 104.]
        );
        assert_eq!(rounded(&[samples(&[110.0, 100.0, 115.0, 102.0], 1.0)]), [91., 100., 110.]);
    }

    #[test]
    fn samples_that_agree_but_were_disturbed_keep_a_wide_interval() {
        assert_eq!(rounded(&[samples(&[150.0; 8], 1.4)]), [100.0, 150.0, 225.0]);
    }

    #[test]
    fn a_disturbed_slice_widens_only_its_share() {
        let slices = [samples(&[1040.0; 8], 1.0), samples(&[150.0; 8], 1.4)];
        assert_eq!(rounded(&slices), [1100.0, 1190.0, 1307.0]);
    }

    #[test]
    fn a_long_sample_on_a_machine_that_is_busy_half_the_time_keeps_a_margin_of_a_quarter() {
        assert_eq!(rounded(&[samples(&[100e6; 8], 1.0)]), [80e6, 100e6, 125e6]);
    }

    #[test]
    fn quiet_ends_do_not_vouch_for_a_slow_middle() {
        assert_eq!(samples(&[1.0e6, 1.2e6, 5.0e6], 1.0).undisturbed(QUIET_RATIO), 2);
        assert_eq!(samples(&[1.0e9, 1.2e9, 1.3e9], 1.0).undisturbed(QUIET_RATIO), 1);
    }
}
