//! Being a guest in a process that may unload the library, or fork.

use std::sync::{Mutex, MutexGuard};

use super::id::lock;

static WORLDS: Mutex<()> = Mutex::new(());

/// The one lock of all worlds, levels and objectives.
pub fn lock_worlds() -> MutexGuard<'static, ()> {
    lock(&WORLDS)
}

/// Every call begins here, and the first one prepares the process.
#[inline]
pub fn enter() {
    #[cfg(unix)]
    unix::enter();
}

#[cfg(unix)]
mod unix {
    use std::any::Any;
    use std::cell::Cell;
    use std::mem::{ManuallyDrop, MaybeUninit};
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    use super::super::id::{VACANCIES, lock};
    use super::lock_worlds;

    #[inline(always)]
    pub fn enter() {
        // Not a `Once`: a child forked in the middle of one would wait for ever.
        static ENTERED: AtomicBool = AtomicBool::new(false);
        if !ENTERED.load(Relaxed) && !ENTERED.swap(true, Relaxed) {
            // SAFETY: the handlers are plain functions, which stay loaded.
            unsafe { libc::pthread_atfork(Some(before_fork), Some(after_fork), Some(after_fork)) };
            stay_loaded();
        }
    }

    /// Rust's runtime leaves destructors with each thread that has called in, and they would run
    /// after `dlclose` had unmapped them. A linker flag would do the same as this, but cargo passes
    /// those on to every dependent.
    #[cold]
    fn stay_loaded() {
        let mut found = MaybeUninit::<libc::Dl_info>::uninit();
        // SAFETY: `dladdr` fills `found` when it succeeds, and with RTLD_NOLOAD `dlopen` runs no
        // code. Where the library is part of the program itself, it finds nothing to keep.
        unsafe {
            if libc::dladdr(stay_loaded as *const _, found.as_mut_ptr()) != 0 {
                let flags = libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_NODELETE;
                libc::dlopen(found.assume_init().dli_fname, flags);
                libc::dlerror();
            }
        }
    }

    thread_local! {
        /// It has no destructor, so that a fork from `atexit` finds it too.
        static HELD: Cell<Option<ManuallyDrop<Box<dyn Any>>>> = const { Cell::new(None) };
    }

    /// A child has only the thread that forked, so no other may hold a shared lock at that moment.
    /// They are taken in the order in which calls take them.
    extern "C" fn before_fork() {
        HELD.set(Some(ManuallyDrop::new(Box::new((lock_worlds(), lock(&VACANCIES))))));
    }

    extern "C" fn after_fork() {
        drop(HELD.take().map(ManuallyDrop::into_inner));
    }
}
