//! Work that can be timed: one path over all of a data set's messages.

use super::frames::{Frames, Workbench};
use super::heap::{HeapUse, heap_use_of};
use super::paths::{Receiver, Sender, Sink};
use anyhow::Result;
use std::hint::black_box;
use std::ops::Range;
use std::sync::Arc;

pub trait Task {
    fn count(&self) -> usize;
    /// What its times are multiplied by, if it does only a part of the work.
    fn scale(&self) -> f64 {
        1.0
    }
    /// Sets out the input of some messages. It is never timed.
    fn prepare(&mut self, _messages: Range<usize>, _bench: &mut Workbench) {}
    /// Whether `prepare` copies the input, which leaves it in the caches.
    fn copies_input(&self) -> bool {
        true
    }
    /// Whether a pass ruins the input, so that each needs `prepare` again.
    fn spoils_input(&self) -> bool {
        false
    }
    /// Works on the messages that were prepared last.
    fn process(&mut self, messages: Range<usize>, bench: &mut Workbench) -> Result<()>;
    /// Whether it has a second stage, which is timed by itself.
    fn has_reverse(&self) -> bool {
        false
    }
    /// Undoes what `process` did last.
    fn reverse(&mut self, _bench: &mut Workbench) -> Result<()> {
        Ok(())
    }
}

pub struct Sending {
    pub sender: Box<dyn Sender>,
    pub count: usize,
}

impl Task for Sending {
    fn count(&self) -> usize {
        self.count
    }

    fn copies_input(&self) -> bool {
        false
    }

    fn process(&mut self, messages: Range<usize>, bench: &mut Workbench) -> Result<()> {
        for index in messages {
            black_box(self.sender.send(index, &mut bench.output)?);
        }
        Ok(())
    }
}

pub struct Receiving<T> {
    pub receiver: Receiver<T>,
    pub frames: Arc<Frames>,
    pub spoils_input: bool,
}

impl<T> Task for Receiving<T> {
    fn count(&self) -> usize {
        self.frames.count()
    }

    fn prepare(&mut self, messages: Range<usize>, bench: &mut Workbench) {
        bench.input.copy_from(&self.frames, messages);
    }

    fn spoils_input(&self) -> bool {
        self.spoils_input
    }

    fn process(&mut self, messages: Range<usize>, bench: &mut Workbench) -> Result<()> {
        for index in 0..messages.len() {
            (self.receiver)(black_box(bench.input.get_mut(index)), Sink(None))?;
        }
        Ok(())
    }
}

/// Each call's allocations and peak, added up, so that dividing by the messages gives the mean.
pub fn total_heap_use(task: &mut dyn Task, bench: &mut Workbench) -> Result<HeapUse> {
    let mut total = HeapUse::default();
    for index in 0..task.count() {
        task.prepare(index..index + 1, bench);
        let (result, used) = heap_use_of(|| task.process(index..index + 1, bench));
        result?;
        total.allocations += used.allocations;
        total.peak_bytes += used.peak_bytes;
    }
    Ok(total)
}
