//! The crate's builder, with reused room for the offsets that a vector is made from.

use flatbuffers::{FlatBufferBuilder, ForwardsUOffset, UOffsetT, Vector, WIPOffset};
use std::ops::{Deref, DerefMut};

type VectorOffset<T> = WIPOffset<Vector<'static, ForwardsUOffset<T>>>;

#[derive(Default)]
pub struct Builder {
    inner: FlatBufferBuilder<'static>,
    /// A stack, since an element may hold vectors of its own.
    pending_offsets: Vec<UOffsetT>,
}

impl Builder {
    #[inline]
    pub fn vector_of<Item, Built>(
        &mut self,
        items: &[Item],
        build: impl Fn(&mut Self, &Item) -> WIPOffset<Built>,
    ) -> VectorOffset<Built> {
        let start = self.pending_offsets.len();
        for item in items {
            let offset = build(self, item);
            self.pending_offsets.push(offset.value());
        }
        let offsets = self.pending_offsets.drain(start..).map(WIPOffset::<Built>::new);
        self.inner.create_vector_from_iter(offsets)
    }

    #[inline]
    pub fn strings(&mut self, strings: &[String]) -> VectorOffset<&'static str> {
        self.vector_of(strings, |builder, string| builder.create_string(string))
    }
}

impl Deref for Builder {
    type Target = FlatBufferBuilder<'static>;

    fn deref(&self) -> &Self::Target {
        &self.inner
    }
}

impl DerefMut for Builder {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.inner
    }
}
