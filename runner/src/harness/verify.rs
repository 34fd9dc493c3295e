//! The checks that a path must pass before it is timed. An error begins with words of ours, up to
//! a colon; what a crate says after that may quote a message.

use super::frames::{Frames, Output, Workbench};
use super::paths::{Outcome, Receiver, SecondOpinion, Sender, Sink};
use super::payload::Payload;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// One crate's panic is a gap in the run, not the end of it.
fn guarded<R>(check: impl FnOnce() -> Result<R>) -> Result<R> {
    catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied());
        Err(anyhow!("it panicked: {}", message.unwrap_or("no message")))
    })
}

pub fn encode_all(sender: &mut dyn Sender, count: usize, output: &mut Output) -> Result<Frames> {
    guarded(|| {
        let mut frames = Frames::default();
        for index in 0..count {
            frames.push(sender.send(index, output).context("it cannot encode the messages")?);
        }
        Ok(frames.compacted())
    })
}

/// Catches a second way that gives other bytes, and scratch space that is never cleared.
pub fn sends_again(sender: &mut dyn Sender, frames: &Frames, output: &mut Output) -> Result<()> {
    let again = encode_all(sender, frames.count(), output)?;
    ensure!(again == *frames, "the same values gave other bytes than before");
    Ok(())
}

pub fn others_can_read<T>(check: SecondOpinion<T>, frames: &Frames, values: &[T]) -> Result<()> {
    guarded(|| frames.iter().zip(values).try_for_each(|(frame, value)| check(frame, value)))
        .context("another crate of this format cannot read its output")
}

fn outcome_of<T>(receiver: &mut Receiver<T>, bytes: &mut [u8]) -> Result<Outcome<T>> {
    let mut outcome = None;
    receiver(bytes, Sink(Some(&mut outcome))).context("it cannot decode its own output")?;
    outcome.context("it gave no result")
}

fn expect_value<T: Payload>(outcome: Outcome<T>, expected: &T) -> Result<()> {
    match outcome {
        Outcome::Value(value) if value == *expected => Ok(()),
        _ => bail!("the data that came back differs from the original"),
    }
}

/// Checks a receiving path on the workbench's input. `decoder` reads back what an update did.
pub fn receives<T: Payload>(
    receiver: &mut Receiver<T>,
    mut decoder: Option<&mut Receiver<T>>,
    values: &[T],
    bench: &mut Workbench,
) -> Result<()> {
    let mut check = |bytes: &mut [u8], value: &T| match outcome_of(receiver, bytes)? {
        Outcome::Checksum(checksum, expected) => {
            ensure!(checksum == expected(value), "its checksum differs from the original's");
            Ok(())
        }
        Outcome::Updated(expected) => {
            let decoder = decoder.as_mut().context("nothing can decode the update")?;
            expect_value(outcome_of(decoder, bytes)?, &expected(value))
        }
        decoded => expect_value(decoded, value),
    };
    guarded(|| {
        values
            .iter()
            .enumerate()
            .try_for_each(|(index, value)| check(bench.input.get_mut(index), value))
    })
}
