//! Sizes one sample of messages, a size of batch at a time, as the harness's `OwnMessages` does.
//! src/estimate/sizer.ts calls it. A size of -1 means that there is none.

#![no_main]

mod formats;
mod protobuf;
mod serde_calls;
mod value;

use formats::FORMATS;
use std::cell::RefCell;
use std::sync::Arc;
use value::Value;
use wirerate_wasm::codecs::{Codec, CodecKind, Zstd};
use wirerate_wasm::frames::Frames;
use wirerate_wasm::sizing::Inputs;
use wirerate_wasm::subsets::Subsets;
use wirerate_wasm::{codec_named, compressed_bytes};

/// In the order of `FAMILIES` in sizer.ts.
const FAMILIES: [CodecKind; 4] =
    [codec_named("zlib"), codec_named("zstd"), codec_named("lz4"), codec_named("snappy")];

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The page copies the input to the other module.
    safe fn brotli(level: i32, input: *const u8, length: usize) -> usize;
}

#[derive(Default)]
struct State {
    tape: Vec<u8>,
    messages: Vec<&'static Value>,
    /// The indexes of the messages that fill the chosen size of batch.
    chosen: Vec<usize>,
    batch_length: usize,
    is_apart: bool,
    /// The different outputs for those messages.
    outputs: Vec<Inputs>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

impl State {
    fn singles(&self, format: usize, indexes: &[usize]) -> Option<Frames> {
        let mut frames = Frames::default();
        for &index in indexes {
            frames.push(&FORMATS[format](self.messages[index])?);
        }
        Some(frames)
    }

    fn inputs(&self, format: usize) -> Option<Inputs> {
        let count = self.chosen.len() / self.batch_length;
        if self.is_apart {
            let frames = Arc::new(self.singles(format, &self.chosen)?);
            return Some(Inputs { frames, frames_each: self.batch_length, count });
        }
        let mut frames = Frames::default();
        for batch in self.chosen.chunks(self.batch_length) {
            let list = Value::List(batch.iter().map(|&index| self.messages[index]).collect());
            frames.push(&FORMATS[format](&list)?);
        }
        Some(Inputs::each_of(&Arc::new(frames)))
    }

    fn total(&self, output: usize, mut size: impl FnMut(&[u8]) -> Option<usize>) -> Option<usize> {
        let (inputs, mut joined) = (&self.outputs[output], Vec::new());
        (0..inputs.count).map(|index| size(inputs.get(index, &mut joined))).sum()
    }

    fn compressed(&self, output: usize, codec: &mut dyn Codec) -> Option<usize> {
        self.total(output, |input| compressed_bytes(codec, input).ok())
    }
}

fn answer(find: impl FnOnce(&mut State) -> Option<usize>) -> isize {
    STATE.with_borrow_mut(find).map_or(-1, usize::cast_signed)
}

/// Where the page writes the tape.
#[unsafe(no_mangle)]
extern "C" fn reserve(bytes: usize) -> *mut u8 {
    STATE.with_borrow_mut(|state| {
        state.tape = vec![0; bytes];
        state.tape.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn load() {
    STATE.with_borrow_mut(|state| {
        state.messages = value::messages_on(std::mem::take(&mut state.tape));
    });
}

/// A `size` of 0 is all. Returns how many messages are chosen: none if they cannot fill a batch.
#[unsafe(no_mangle)]
extern "C" fn choose(size: usize, is_apart: bool) -> usize {
    STATE.with_borrow_mut(|state| {
        let subsets = Subsets::of(state.messages.len());
        state.chosen = match size {
            0 | 1 => subsets.measured,
            _ => subsets.batches(size).into_iter().flatten().collect(),
        };
        state.batch_length = if size == 0 { state.chosen.len() } else { size };
        state.is_apart = is_apart || size == 1;
        state.outputs.clear();
        state.chosen.len()
    })
}

#[unsafe(no_mangle)]
extern "C" fn chosen() -> *const usize {
    STATE.with_borrow(|state| state.chosen.as_ptr())
}

/// Writes the chosen messages. Returns the number of the output, which equal bytes share.
#[unsafe(no_mangle)]
extern "C" fn write(format: usize) -> isize {
    answer(|state| {
        let inputs = state.inputs(format)?;
        state.outputs.iter().position(|other| other.frames == inputs.frames).or_else(|| {
            state.outputs.push(inputs);
            Some(state.outputs.len() - 1)
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn plain(output: usize) -> isize {
    answer(|state| state.total(output, |input| Some(input.len())))
}

#[unsafe(no_mangle)]
extern "C" fn compressed(output: usize, family: usize, level: i32) -> isize {
    let kind = CodecKind { level: Some(level), ..FAMILIES[family] };
    answer(|state| state.compressed(output, &mut *kind.build().ok()?))
}

#[unsafe(no_mangle)]
extern "C" fn with_brotli(output: usize, level: i32) -> isize {
    answer(|state| state.total(output, |input| Some(brotli(level, input.as_ptr(), input.len()))))
}

/// `format` is one that wrote the output.
#[unsafe(no_mangle)]
extern "C" fn with_dictionary(output: usize, format: usize) -> isize {
    answer(|state| {
        let training = state.singles(format, &Subsets::of(state.messages.len()).training)?;
        state.compressed(output, &mut Zstd::trained_on(&training).ok()?)
    })
}
