//! From samples to a median and an interval, assuming nothing about their distribution.

const CONFIDENCE: f64 = 0.99;
/// Samples of one process cannot show what another layout of memory would change.
const LEAST_MARGIN: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub median: f64,
    pub low: f64,
    pub high: f64,
}

/// How many samples to leave out at each end: the sign test's interval for a median.
fn trimmed_count(samples: usize) -> usize {
    let mut chance_of_count = 0.5f64.powi(samples as i32);
    let mut chance_of_miss = 2.0 * chance_of_count;
    for count in 1..samples / 2 {
        chance_of_count *= (samples - count + 1) as f64 / count as f64;
        chance_of_miss += 2.0 * chance_of_count;
        if chance_of_miss > 1.0 - CONFIDENCE {
            return count - 1;
        }
    }
    0
}

impl Estimate {
    pub(super) fn of(samples: &[f64]) -> Self {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let (last, trimmed) = (sorted.len() - 1, trimmed_count(sorted.len()));
        let median = (sorted[last / 2] + sorted[last.div_ceil(2)]) / 2.0;
        Self {
            median,
            low: sorted[trimmed].min(median * (1.0 - LEAST_MARGIN)),
            high: sorted[last - trimmed].max(median * (1.0 + LEAST_MARGIN)),
        }
    }
}

pub fn interval_method(rounds: u32) -> String {
    let trimmed = trimmed_count(rounds as usize);
    format!(
        "A time is the median of {rounds} samples, one from each shuffled round. Its interval is their range without the {trimmed} fastest and {trimmed} slowest, widened to at least ±{}%.",
        LEAST_MARGIN * 100.0
    )
}

#[cfg(test)]
mod tests {
    use super::{Estimate, trimmed_count};

    #[test]
    fn trimming_follows_the_table_of_the_two_sided_sign_test_at_one_percent() {
        assert_eq!([1, 3, 8, 12, 15, 20, 25, 100].map(trimmed_count), [0, 0, 0, 1, 2, 3, 5, 36]);
    }

    #[test]
    fn two_disturbed_samples_in_fifteen_do_not_reach_the_interval() {
        let mut samples: Vec<f64> = (1..=13).map(|step| f64::from(step * 10)).collect();
        samples.extend([9000.0, 5000.0]);
        assert_eq!(Estimate::of(&samples), Estimate { median: 80.0, low: 30.0, high: 130.0 });
    }

    #[test]
    fn samples_that_agree_keep_the_least_margin() {
        assert_eq!(
            Estimate::of(&[99.5, 100.5]),
            Estimate { median: 100.0, low: 98.0, high: 102.0 }
        );
    }
}
