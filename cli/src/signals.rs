//! Ctrl-C, a hang-up and SIGTERM. They may be put off while a game is saved and the terminal is
//! restored; the program then dies of the signal, so that its parent sees what happened.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::{consts, flag, low_level};

use crate::stop::{Run, Stop};

/// The signal that was put off, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether a signal kills at once. Its first use installs the handlers.
static KILLS: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let kills = Arc::new(AtomicBool::new(true));
    #[cfg(unix)]
    let hang_up = Some(&consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    for &signal in consts::TERM_SIGNALS.iter().chain(hang_up) {
        // A signal that cannot be caught keeps its usual effect.
        let _ = flag::register_conditional_default(signal, kills.clone())
            .and_then(|_| flag::register_usize(signal, PENDING.clone(), signal as usize));
    }
    kills
});

/// Runs `work`, which must ask [`is_pending`] whenever it waits.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let killed = KILLS.swap(false, Ordering::SeqCst);
    let result = work();
    KILLS.store(killed, Ordering::SeqCst);
    if killed && is_pending() {
        let _ = low_level::emulate_default_handler(PENDING.load(Ordering::SeqCst) as c_int);
    }
    result
}

pub fn is_pending() -> bool {
    PENDING.load(Ordering::SeqCst) != 0
}

/// Waits for a call that no signal can interrupt, by leaving it on a thread of its own.
pub fn wait_for<T: Send + 'static>(call: impl FnOnce() -> T + Clone + Send + 'static) -> Run<T> {
    let (sender, receiver) = mpsc::channel();
    let copy = call.clone();
    if KILLS.load(Ordering::SeqCst)
        || thread::Builder::new().spawn(move || sender.send(copy())).is_err()
    {
        return Ok(call());
    }
    while !is_pending() {
        match receiver.recv_timeout(Duration::from_millis(100)) {
            Err(RecvTimeoutError::Timeout) => {}
            result => return result.map_err(|_| Stop::Quiet),
        }
    }
    Err(Stop::Quiet)
}
