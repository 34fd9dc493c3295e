//! The codec figures of an entry's output. Equal bytes share them, so they cannot differ by luck.

use super::codecs::{Codec, Lz4, Zlib, Zstd};
use super::findings::{Figure, Source, Unit};
use super::frames::{Frames, Workbench};
use super::sampling::Schedule;
use super::tasks::Task;
use anyhow::{Context, Result, ensure};
use std::cell::RefCell;
use std::hint::black_box;
use std::ops::Range;
use std::rc::Rc;

type SharedCodec = Rc<RefCell<dyn Codec>>;

struct CodecTask {
    codec: SharedCodec,
    frames: Rc<Frames>,
    compresses: bool,
}

impl Task for CodecTask {
    fn count(&self) -> usize {
        self.frames.count()
    }

    fn prepare(&mut self, bench: &mut Workbench) {
        bench.input.copy_from(&self.frames);
    }

    fn process(&mut self, messages: Range<usize>, bench: &mut Workbench) -> Result<()> {
        let mut codec = self.codec.borrow_mut();
        for index in messages {
            let (input, output) = (black_box(bench.input.get_mut(index)), &mut bench.output.fixed);
            black_box(if self.compresses {
                codec.compress(input, output)?
            } else {
                codec.decompress(input, output)?
            });
        }
        Ok(())
    }
}

fn compressed_and_verified(
    codec: &mut dyn Codec,
    frames: &Frames,
    room: &mut [u8],
) -> Result<Frames> {
    let mut compressed = Frames::default();
    for (index, frame) in frames.iter().enumerate() {
        let length = codec.compress(frame, room)?;
        compressed.push(&room[..length]);
        let length = codec.decompress(compressed.get_mut(index), room)?;
        ensure!(room[..length] == *frame, "it did not give back the original bytes");
    }
    Ok(compressed.compacted())
}

fn figures_of(
    id: &str,
    codec: &SharedCodec,
    frames: &Rc<Frames>,
    schedule: &mut Schedule,
) -> Result<[Figure; 3]> {
    let room = &mut schedule.bench.output.fixed;
    let compressed = compressed_and_verified(&mut *codec.borrow_mut(), frames, room)
        .with_context(|| format!("{id} failed"))?;
    let size = Source::Exact(compressed.total_bytes(), Unit::Bytes);
    let mut time =
        |frames, compresses| schedule.add(CodecTask { codec: codec.clone(), frames, compresses });
    Ok([
        Figure::plain(id, size),
        Figure::plain(format!("{id}_time"), time(frames.clone(), true)),
        Figure::plain(format!("{id}_decompress_time"), time(Rc::new(compressed), false)),
    ])
}

pub struct Compression {
    codecs: [(&'static str, SharedCodec); 3],
    /// Each distinct output so far, whether it had a dictionary, and its figures.
    known: Vec<(Rc<Frames>, bool, Vec<Figure>)>,
}

impl Compression {
    pub fn new() -> Result<Self> {
        let codecs: [(_, SharedCodec); 3] = [
            ("zlib", Rc::new(RefCell::new(Zlib::default()))),
            ("zstd", Rc::new(RefCell::new(Zstd::plain()?))),
            ("lz4", Rc::new(RefCell::new(Lz4::default()))),
        ];
        Ok(Self { codecs, known: Vec::new() })
    }

    /// The one copy of these bytes, if an earlier entry gave them too.
    pub fn shared(&self, frames: Frames) -> Rc<Frames> {
        let known = self.known.iter().find(|(known, ..)| **known == frames);
        known.map_or_else(|| Rc::new(frames), |(known, ..)| known.clone())
    }

    /// `frames` comes from `shared`. With `training`, a dictionary is tried as well.
    pub fn figures(
        &mut self,
        frames: &Rc<Frames>,
        training: Option<&Frames>,
        schedule: &mut Schedule,
    ) -> Result<Vec<Figure>> {
        for (known, had_dictionary, figures) in &self.known {
            if Rc::ptr_eq(known, frames) && *had_dictionary == training.is_some() {
                return Ok(figures.clone());
            }
        }
        let mut figures = Vec::new();
        for (id, codec) in &self.codecs {
            figures.extend(figures_of(id, codec, frames, schedule)?);
        }
        if let Some(training) = training {
            let trained = Zstd::trained_on(training).context("training a dictionary failed")?;
            let codec: SharedCodec = Rc::new(RefCell::new(trained));
            figures.extend(figures_of("zstd-dict", &codec, frames, schedule)?);
        }
        self.known.push((frames.clone(), training.is_some(), figures.clone()));
        Ok(figures)
    }
}
