//! What is to be tried for one entry in one test. Parent and child each work it out, so making a
//! plan must be cheap, and the work waits in its parts.

use super::worker::Trial;
use crate::harness::Random;
use anyhow::Result;

pub const SEED: u64 = 0x5072_6f62_6573;

/// For the tests that compare values.
pub const VALUES: usize = 1000;

pub fn random_for(index: usize) -> Random {
    Random::new(SEED + index as u64)
}

/// Of every width. Small numbers matter: a misplaced one can pass for a tag or a length.
pub fn number(random: &mut Random) -> u32 {
    let most = random.pick(&[2, 2, 200, 70_000, u32::MAX]);
    random.within(0..=most.into()) as u32
}

/// What is nested in a series of deep inputs.
#[derive(Clone, Copy)]
pub struct Shape {
    pub what: &'static str,
    pub is_recursive: bool,
}

/// One series of inputs.
pub struct Part {
    pub dataset: Option<&'static str>,
    /// For deep nesting: what is nested, and how it is read.
    pub nesting: Option<Shape>,
    pub build: Box<dyn FnOnce() -> Result<Trial>>,
}

impl Part {
    pub fn new(build: impl FnOnce() -> Result<Trial> + 'static) -> Self {
        Self { dataset: None, nesting: None, build: Box::new(build) }
    }
}

/// Something that the crate documents, and that is not its default.
pub struct Setting {
    pub name: &'static str,
    pub parts: Vec<Part>,
}

#[derive(Default)]
pub struct Plan {
    pub parts: Vec<Part>,
    /// Tried only if the entry fails without it, unless it is a risk and no guard.
    pub setting: Option<Setting>,
    pub is_setting_a_risk: bool,
    pub using: Option<&'static str>,
    /// What a reader of a failure should know besides.
    pub remark: Option<&'static str>,
}

/// Or why the entry cannot take part.
pub type Planned = Result<Plan, &'static str>;

/// For an entry that was added to the runner, and not to a probe.
pub const NO_TYPES: &str = "The runner has no types for it in this test yet.";
