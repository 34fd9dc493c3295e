//! What the harness is told about a data set, and how it frames that data set's messages.

use super::batches::middle_messages;
use super::ends::{Specimens, specimens};
use super::excerpt::excerpt;
use super::findings::Framing;
use super::plan::{Input, Verifier};
use super::subsets::Subsets;
use super::{Adapters, Entry, Payload};
use anyhow::{Context, Result, ensure};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Measuring,
    /// A dictionary is trained on these, so none of them may be among the measured ones.
    Training,
}

/// Which messages to load. The same draw must always give the same ones.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    pub purpose: Purpose,
    /// Divides the length of the data set; only tests want more than 1.
    pub shrink: usize,
}

impl Draw {
    /// What a run measures.
    pub const FULL: Self = Self { purpose: Purpose::Measuring, shrink: 1 };
}

pub struct Dataset {
    pub id: &'static str,
    /// Sizes compare only within one generator and revision.
    pub generator: &'static str,
    pub revision: &'static str,
    pub(super) contents: Box<dyn Contents>,
    pub(super) slowest_budget: Option<Duration>,
}

impl Dataset {
    /// `contents` is [`Messages`] or a [`LoneMessage`]. Nothing is loaded until it is verified.
    pub fn new(
        id: &'static str,
        generator: &'static str,
        revision: &'static str,
        contents: impl Contents + 'static,
    ) -> Self {
        Self { id, generator, revision, contents: Box::new(contents), slowest_budget: None }
    }

    /// Gives each of the slowest compression levels about this much of one core, for its sizes.
    pub fn with_slowest_levels(self, budget: Duration) -> Self {
        Self { slowest_budget: Some(budget), ..self }
    }

    /// The first few single messages, as an entry writes them, if it can validate them.
    pub fn specimens(&self, entry: &Entry, draw: Draw, count: usize) -> Result<Option<Specimens>> {
        self.contents.specimens(entry, draw, count)
    }
}

/// Hides a data set's types from the rest of the harness.
pub trait Contents {
    /// Puts every entry through every framing.
    fn verify(&self, verifier: &mut Verifier, shrink: usize) -> Result<Outline>;

    fn specimens(&self, entry: &Entry, draw: Draw, count: usize) -> Result<Option<Specimens>>;
}

pub struct Outline {
    pub(super) messages: usize,
    pub(super) sample: Option<String>,
}

/// Many messages, which are measured one at a time and in batches.
pub struct Messages<Message, Batch, Load: Fn(Draw) -> Result<Vec<Message>>> {
    /// Called for each size of batch, so that messages need not be `Clone`. With no messages for
    /// training, the dictionary is a gap.
    pub load: Load,
    pub single: Adapters<Message>,
    /// Makes one value of many messages.
    pub join: fn(Vec<Message>) -> Batch,
    pub batch: Adapters<Batch>,
}

impl<Message: Payload, Batch: Payload, Load> Contents for Messages<Message, Batch, Load>
where
    Load: Fn(Draw) -> Result<Vec<Message>>,
{
    fn verify(&self, verifier: &mut Verifier, shrink: usize) -> Result<Outline> {
        let load = |purpose| (self.load)(Draw { purpose, shrink });
        let batches = verifier.batches;
        let singles = Input {
            framing: Framing::Single,
            batch: None,
            messages: None,
            values: load(Purpose::Measuring)?.into(),
            training: Some(load(Purpose::Training)?.into()),
            adapters: &self.single,
        };
        let count = singles.values.len();
        ensure!(count > 0, "it has no messages");

        let joined = |batch: Option<usize>, used: usize| -> Result<Input<Batch>> {
            let size = batch.unwrap_or(used);
            let mut messages = load(Purpose::Measuring)?.into_iter();
            let next_batch = |_| (self.join)(messages.by_ref().take(size).collect());
            Ok(Input {
                framing: Framing::Batch,
                batch,
                messages: (used != count).then_some(used),
                values: (0..used / size).map(next_batch).collect(),
                training: None,
                adapters: &self.batch,
            })
        };
        let whole = batches.all.then(|| joined(None, count)).transpose()?;
        let sizes = batches.middle.iter().filter(|&&size| size <= count);
        let middle = sizes.map(|&size| joined(Some(size), middle_messages(count)));
        let middle = middle.collect::<Result<Vec<_>>>()?;

        verifier.for_each_entry(|verifier, entry| {
            if let Some(whole) = &whole {
                verifier.add_row(entry, whole);
            }
            let frames = if batches.one { verifier.add_row(entry, &singles) } else { None };
            for input in &middle {
                verifier.add_row(entry, input);
            }
            if let Some(frames) = frames.filter(|_| batches.apart) {
                for input in middle.iter().chain(&whole) {
                    verifier.add_apart_row(entry, &frames, input.batch, input.messages);
                }
            }
        });
        Ok(Outline { messages: count, sample: excerpt(&singles.values[0]) })
    }

    fn specimens(&self, entry: &Entry, draw: Draw, count: usize) -> Result<Option<Specimens>> {
        let mut messages = (self.load)(draw)?;
        messages.truncate(count);
        specimens(&self.single, entry, messages)
    }
}

/// A user's messages, in the order of their traffic. [`Subsets`] says which serve for what.
pub struct OwnMessages<Message> {
    pub messages: Rc<[Message]>,
    pub single: Adapters<Message>,
    pub batch: Adapters<Vec<Message>>,
}

impl<Message: Payload + Clone> Contents for OwnMessages<Message> {
    fn verify(&self, verifier: &mut Verifier, _shrink: usize) -> Result<Outline> {
        let Self { messages, single, batch } = self;
        let subsets = Subsets::of(messages.len());
        let count = subsets.measured.len();
        let chosen = |indexes: &[usize]| indexes.iter().map(|&at| messages[at].clone()).collect();
        let singles = Input {
            framing: Framing::Single,
            batch: None,
            messages: None,
            values: chosen(&subsets.measured),
            training: Some(chosen(&subsets.training)),
            adapters: single,
        };
        let joined = |size: Option<usize>, values: Rc<[Vec<Message>]>| Input {
            framing: Framing::Batch,
            batch: size,
            messages: Some(values.iter().map(Vec::len).sum()).filter(|&used| used != count),
            values,
            training: None,
            adapters: batch,
        };
        let whole = joined(None, Rc::new([singles.values.to_vec()]));
        let sizes = verifier.batches.middle.iter().filter(|&&size| size <= count);
        let selections: Vec<_> = sizes.map(|&size| subsets.batches(size)).collect();
        let cut = |runs: &Vec<Range<usize>>| {
            let values = runs.iter().map(|run| messages[run.clone()].to_vec());
            joined(Some(runs[0].len()), values.collect())
        };
        let middle: Vec<_> = selections.iter().map(cut).collect();

        verifier.for_each_entry(|verifier, entry| {
            verifier.add_row(entry, &whole);
            let frames = verifier.add_row(entry, &singles);
            for input in &middle {
                verifier.add_row(entry, input);
            }
            let Some(frames) = frames else { return };
            // If it cannot write a message, the dictionary's gap has said so.
            let batched = verifier.frames_of(entry, messages, single, &selections);
            for (input, frames) in middle.iter().zip(batched.unwrap_or_default()) {
                verifier.add_apart_row(entry, &frames, input.batch, input.messages);
            }
            verifier.add_apart_row(entry, &frames, None, None);
        });
        Ok(Outline { messages: count, sample: excerpt(&singles.values[0]) })
    }

    fn specimens(&self, entry: &Entry, _draw: Draw, count: usize) -> Result<Option<Specimens>> {
        specimens(&self.single, entry, self.messages.iter().take(count).cloned().collect())
    }
}

/// The same messages as several types, each of which serves its own entries.
#[derive(Default)]
pub struct Parts(Vec<(Vec<Entry>, Box<dyn Contents>)>);

impl Parts {
    pub fn add(&mut self, entries: Vec<Entry>, contents: impl Contents + 'static) {
        self.0.push((entries, Box::new(contents)));
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.0.iter().flat_map(|(entries, _)| entries).copied().collect()
    }
}

impl Contents for Parts {
    fn verify(&self, verifier: &mut Verifier, shrink: usize) -> Result<Outline> {
        let mut first = None;
        for (entries, contents) in &self.0 {
            verifier.entries.clone_from(entries);
            first.get_or_insert(contents.verify(verifier, shrink)?);
        }
        first.context("it has no messages")
    }

    fn specimens(&self, entry: &Entry, draw: Draw, count: usize) -> Result<Option<Specimens>> {
        let serves = |entries: &[Entry]| entries.iter().any(|other| other.name == entry.name);
        let part = self.0.iter().find(|(entries, _)| serves(entries));
        part.map_or(Ok(None), |(_, contents)| contents.specimens(entry, draw, count))
    }
}

/// One large message. It is the same work alone or as a batch of all, and has no others to train a
/// dictionary on.
pub struct LoneMessage<Message, Load: Fn(Draw) -> Result<Message>> {
    pub load: Load,
    pub adapters: Adapters<Message>,
}

impl<Message: Payload, Load: Fn(Draw) -> Result<Message>> Contents for LoneMessage<Message, Load> {
    fn verify(&self, verifier: &mut Verifier, shrink: usize) -> Result<Outline> {
        let batches = verifier.batches;
        let whole = Input {
            framing: if batches.all { Framing::Batch } else { Framing::Single },
            batch: None,
            messages: None,
            values: Rc::new([(self.load)(Draw { purpose: Purpose::Measuring, shrink })?]),
            training: None,
            adapters: &self.adapters,
        };
        verifier.is_lone = true;
        let mut outputs = Vec::new();
        verifier.for_each_entry(|verifier, entry| {
            if batches.one || batches.all {
                outputs.extend(verifier.add_row(entry, &whole).map(|frames| (*entry, frames)));
            }
        });
        if batches.one && batches.all {
            verifier.repeat_as(Framing::Single);
        }
        if batches.apart && batches.all {
            for (entry, frames) in &outputs {
                verifier.add_apart_row(entry, frames, None, None);
            }
        }
        Ok(Outline { messages: 1, sample: excerpt(&whole.values[0]) })
    }

    fn specimens(&self, entry: &Entry, draw: Draw, _count: usize) -> Result<Option<Specimens>> {
        specimens(&self.adapters, entry, vec![(self.load)(draw)?])
    }
}
