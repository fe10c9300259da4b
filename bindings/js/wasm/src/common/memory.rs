//! Running out of memory would end the module for good, so it stops taking more well before that.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Fallible, Status, failure};

/// A quarter of all that a module can address. The rest is for the call in progress.
const MAX_HELD: usize = 1 << 30;

static HELD: AtomicUsize = AtomicUsize::new(0);
/// The memory that [`grow_ahead`] has asked for.
static GROWN: AtomicUsize = AtomicUsize::new(0);

/// The allocator grows the memory by 64 kB at a time, and V8 collects garbage each time that it
/// grows. A block that is freed at once makes it grow by half instead.
fn grow_ahead(held: usize) {
    if held > GROWN.load(Relaxed) {
        drop(black_box(Vec::<u8>::with_capacity(held / 2)));
        GROWN.store(held + held / 2, Relaxed);
    }
}

pub fn check_room() -> Fallible<()> {
    if let held @ ..=MAX_HELD = HELD.load(Relaxed) {
        grow_ahead(held);
        return Ok(());
    }
    Err(failure!(
        Status::OverBudget,
        "the library's objects take over 1 GiB; call free() on those no longer needed",
        "los objetos de la biblioteca ocupan más de 1 GiB; llame a free() en los que ya no use",
    ))
}

struct Counted;

#[global_allocator]
static ALLOCATOR: Counted = Counted;

#[allow(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: each call goes on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counted {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        HELD.fetch_add(size.wrapping_sub(layout.size()), Relaxed);
        unsafe { System.realloc(block, layout, size) }
    }
}
