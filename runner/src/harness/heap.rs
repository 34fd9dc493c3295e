//! Counts allocations. While nothing is being counted, it costs each one a load and a branch.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeapUse {
    /// Growing or shrinking a block counts as one.
    pub allocations: usize,
    pub peak_bytes: usize,
    live_bytes: isize,
}

thread_local! {
    static COUNTED: Cell<Option<HeapUse>> = const { Cell::new(None) };
}

#[inline]
fn note(allocations: usize, change_bytes: isize) {
    if let Some(mut used) = COUNTED.get() {
        used.allocations += allocations;
        used.live_bytes += change_bytes;
        used.peak_bytes = used.peak_bytes.max(used.live_bytes.max(0) as usize);
        COUNTED.set(Some(used));
    }
}

/// The system's allocator, which also counts. Memory is measured only in a program that installs it.
pub struct CountingAllocator;

// SAFETY: every call goes unchanged to the system's allocator, and `note` never allocates.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(1, layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        note(1, layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        note(1, new_size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(0, -(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}

pub fn is_heap_counted() -> bool {
    heap_use_of(|| drop(std::hint::black_box(Box::new(0u8)))).1.allocations > 0
}

/// What `work` allocates on this thread, beyond what was there when it began.
pub fn heap_use_of<R>(work: impl FnOnce() -> R) -> (R, HeapUse) {
    COUNTED.set(Some(HeapUse::default()));
    let result = work();
    (result, COUNTED.take().unwrap_or_default())
}

#[cfg(all(test, feature = "program"))]
mod tests {
    use super::heap_use_of;
    use std::hint::black_box;

    #[test]
    fn the_peak_is_the_most_that_was_held_at_once() {
        let ((), used) = heap_use_of(|| {
            drop(black_box(vec![1u8; 700]));
            let mut grown = black_box(Vec::<u8>::with_capacity(100));
            grown.reserve_exact(600);
            black_box((grown, vec![0u8; 400]));
        });
        assert_eq!((used.allocations, used.peak_bytes), (4, 1000));
    }
}
