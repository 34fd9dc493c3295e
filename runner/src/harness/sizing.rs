//! Works out and verifies compressed sizes, on other cores while the entries are being verified.

use super::codecs::{CODECS, Codec};
use super::frames::Frames;
use super::kafka::push_record;
use anyhow::{Result, anyhow, ensure};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Each has buffers for the largest output.
const MOST_THREADS: usize = 4;

/// What a codec is given: `count` inputs, each of which joins the next `frames_each` frames.
#[derive(Clone)]
pub struct Inputs {
    /// From [`super::compression::Compression::shared`].
    pub frames: Arc<Frames>,
    pub frames_each: usize,
    pub count: usize,
}

impl Inputs {
    pub fn each_of(frames: &Arc<Frames>) -> Self {
        Self { frames: frames.clone(), frames_each: 1, count: frames.count() }
    }

    /// A frame that is alone stays as it is. Several become the records of a Kafka batch.
    pub fn get<'a>(&'a self, index: usize, joined: &'a mut Vec<u8>) -> &'a [u8] {
        if self.frames_each == 1 {
            return self.frames.get(index);
        }
        joined.clear();
        for offset in 0..self.frames_each {
            push_record(offset, self.frames.get(index * self.frames_each + offset), joined);
        }
        joined
    }

    pub fn bytes_of(&self, indexes: impl Iterator<Item = usize>) -> usize {
        let mut joined = Vec::new();
        indexes.map(|index| self.get(index, &mut joined).len()).sum()
    }
}

/// One codec's pass over all inputs.
#[derive(Default)]
pub struct Pass {
    pub compressed_bytes: usize,
    /// Of compressing, and of decompressing.
    pub took: [Duration; 2],
}

#[derive(Default)]
pub struct Buffers {
    joined: Vec<u8>,
    compressed: Vec<u8>,
    restored: Vec<u8>,
}

pub fn verified_pass(
    codec: &mut dyn Codec,
    inputs: &Inputs,
    buffers: &mut Buffers,
) -> Result<Pass> {
    let Buffers { joined, compressed, restored } = buffers;
    let mut pass = Pass::default();
    for index in 0..inputs.count {
        let input = inputs.get(index, joined);
        // Snappy asks for the most: a sixth more than its input.
        let room_bytes = input.len() + input.len() / 4 + 1024;
        if compressed.len() < room_bytes {
            compressed.resize(room_bytes, 0);
            restored.resize(room_bytes, 0);
        }
        let start = Instant::now();
        let length = codec.compress(input, compressed)?;
        let middle = Instant::now();
        let restored_length = codec.decompress(&compressed[..length], restored)?;
        pass.took[1] += middle.elapsed();
        pass.took[0] += middle - start;
        ensure!(restored[..restored_length] == *input, "it did not give back the original bytes");
        pass.compressed_bytes += length;
    }
    Ok(pass)
}

/// The index of some inputs, and that of a codec in [`CODECS`].
pub type JobId = (usize, usize);
type Queue = Mutex<Receiver<(JobId, Inputs)>>;
type Passes = Vec<(JobId, Result<Pass>)>;

fn work(queue: &Queue, mut on_start: impl FnMut(JobId)) -> Passes {
    let mut codecs = CODECS.map(|kind| kind.build());
    let (mut buffers, mut passes) = (Buffers::default(), Vec::new());
    let next = || queue.lock().ok()?.recv().ok();
    while let Some((id, inputs)) = next() {
        on_start(id);
        let pass = match &mut codecs[id.1] {
            Ok(codec) => verified_pass(&mut **codec, &inputs, &mut buffers),
            Err(error) => Err(anyhow!("{error:#}")),
        };
        passes.push((id, pass));
    }
    passes
}

pub struct Sizing {
    jobs: Sender<(JobId, Inputs)>,
    queue: Arc<Queue>,
    threads: Vec<JoinHandle<Passes>>,
}

impl Sizing {
    /// It starts a thread even on one core, so that the allocator locks alike on every machine.
    pub fn start() -> Self {
        let (jobs, queue) = channel();
        let queue = Arc::new(Mutex::new(queue));
        let other_cores = thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        let spawn = |_| {
            let queue = queue.clone();
            thread::spawn(move || work(&queue, drop))
        };
        let threads = (0..other_cores.clamp(1, MOST_THREADS)).map(spawn).collect();
        Self { jobs, queue, threads }
    }

    pub fn add(&self, id: JobId, inputs: &Inputs) {
        self.jobs.send((id, inputs.clone())).expect("the queue lives as long as its sender");
    }

    /// Helps with what is left. No other thread runs after this.
    pub fn finish(self, on_start: impl FnMut(JobId)) -> Result<Passes> {
        drop(self.jobs);
        let mut passes = work(&self.queue, on_start);
        for thread in self.threads {
            passes.extend(thread.join().map_err(|_| anyhow!("a codec panicked"))?);
        }
        Ok(passes)
    }
}
