//! Counts allocations, and keeps the harness's own out of the times. While nothing is being
//! counted, counting costs each allocation a load and a branch.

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

/// glibc's smallest block, and how far apart such blocks lie.
const PLUG: Layout = Layout::new::<[usize; 3]>();
const PLUG_STRIDE_BYTES: usize = size_of::<[usize; 4]>();
/// A free stretch this long is as good as fresh memory.
const PLUGS_IN_A_STRETCH: usize = 2048;
/// Ends the search if the allocator is not glibc's after all.
const MOST_PLUGS: usize = 32 << 20;

/// Fills the small holes between the harness's data, for good. Otherwise a decoded value lands in
/// them, all over gigabytes of cold memory, and takes up to seven times as long. glibc hands out its
/// smallest holes first, so a long stretch of neighbours shows that none is left.
pub(super) fn plug_holes() {
    if !cfg!(all(target_os = "linux", target_env = "gnu")) {
        return;
    }
    let mut stretch: Vec<*mut u8> = Vec::with_capacity(PLUGS_IN_A_STRETCH);
    for _ in 0..MOST_PLUGS {
        // SAFETY: the layout is not empty, and the block is never used.
        let plug = std::hint::black_box(unsafe { System.alloc(PLUG) });
        if stretch.last().is_some_and(|last| plug.addr() != last.addr() + PLUG_STRIDE_BYTES) {
            stretch.clear();
        }
        stretch.push(plug);
        if plug.is_null() || stretch.len() == PLUGS_IN_A_STRETCH {
            break;
        }
    }
    for plug in stretch.into_iter().rev().filter(|plug| !plug.is_null()) {
        // SAFETY: it was allocated above, with this layout.
        unsafe { System.dealloc(plug, PLUG) };
    }
}

#[cfg(all(test, feature = "program"))]
mod tests {
    use super::heap_use_of;
    use std::hint::black_box;

    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[test]
    fn after_plugging_new_blocks_are_neighbours() {
        let blocks: Vec<_> = (0..20_000).map(|_| black_box(Box::new([0u8; 200]))).collect();
        let mut fresh = Vec::with_capacity(200);
        let _kept: Vec<_> = blocks.into_iter().step_by(2).collect();
        super::plug_holes();
        fresh.extend((0..200).map(|_| black_box(Box::new([0u8; 200]))));
        let is_next = |pair: &&[Box<[u8; 200]>]| {
            pair[0].as_ptr().addr().abs_diff(pair[1].as_ptr().addr()) < 256
        };
        // A few come from the thread's cache.
        assert!(fresh.windows(2).filter(is_next).count() > 180);
    }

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
