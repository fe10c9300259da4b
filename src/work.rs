//! Long work: its threads, its progress and its cancelling.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fmt, thread};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Instant;

/// Where there are none, this leaves rayon out of the program.
const HAS_THREADS: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));
const MAX_THREADS: usize = 256;
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// How long work is run. No result depends on it.
///
/// It runs on the calling thread if it is small, if one thread is asked for, or if the system
/// refuses more. Otherwise its threads start with the call and have ended when it returns.
///
/// ```
/// use juegos::Work;
/// use juegos::mastermind::{Method, Rules, Strategy};
///
/// let work = Work::new().with_threads(2).with_progress(|done, total| {
///     eprintln!("{done} of {total}");
///     true // false would cancel
/// });
/// assert_eq!(Strategy::build(Rules::CLASSIC, Method::Knuth, work)?.total, 5801);
/// # Ok::<(), juegos::mastermind::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Work<'a> {
    threads: usize,
    progress: Option<Box<dyn FnMut(u64, u64) -> bool + 'a>>,
}

impl<'a> Work<'a> {
    /// On all cores, with no reports.
    pub fn new() -> Self {
        Self::default()
    }

    /// On this many threads, up to 256. With 0, on all cores.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MAX_THREADS), ..self }
    }

    /// Calls `progress(done, total)` on the calling thread: at the start, about 20 times a second
    /// and at the end. Returning `false` cancels the work.
    pub fn with_progress(self, progress: impl FnMut(u64, u64) -> bool + 'a) -> Self {
        Self { progress: Some(Box::new(progress)), ..self }
    }

    /// Makes a first report now, for a job that is long in being prepared. `None` if it cancels.
    pub(crate) fn begin(mut self, total: u64) -> Option<Self> {
        self.progress.as_mut().is_none_or(|report| report(0, total)).then_some(self)
    }

    /// Keeps a job on the calling thread if it is too small to repay starting others, which takes
    /// about a millisecond.
    pub(crate) fn on_caller_if(self, small: bool) -> Self {
        if small { self.with_threads(1) } else { self }
    }

    /// For a job whose threads each take much memory. `most` is at least 1.
    pub(crate) fn on_at_most(self, most: usize) -> Self {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let asked = if self.threads == 0 { cores() } else { self.threads };
        if asked > most { self.with_threads(most) } else { self }
    }

    /// Runs `job`, whose meter should advance to `total`. `None` if it was cancelled.
    pub(crate) fn run<T: Send>(
        self,
        total: u64,
        job: impl FnOnce(&Meter) -> T + Send,
    ) -> Option<T> {
        let (mut job, mut result) = (Some(job), None);
        self.supervise(total, &mut |meter| result = job.take().map(|job| job(meter)))?;
        result
    }

    /// Not generic, so that it is compiled once for all jobs.
    fn supervise(mut self, total: u64, job: &mut (dyn FnMut(&Meter) + Send)) -> Option<()> {
        let (gauge, watched) = (&Gauge::default(), self.progress.is_some());
        let mut report = |done: u64| {
            let go_on = !gauge.cancelled.load(Relaxed)
                && self.progress.as_mut().is_none_or(|f| f(done.min(total), total));
            gauge.cancelled.fetch_or(!go_on, Relaxed);
            go_on.then_some(())
        };
        report(0)?;
        with_pool(self.threads, |pool| match pool {
            Some(pool) => pool.in_place_scope(|scope| {
                let (running, ended) = mpsc::channel::<()>();
                scope.spawn(move |_| {
                    let _running = running;
                    job(&Meter::new(gauge, RunsOn::Pool));
                });
                while ended.recv_timeout(REPORT_EVERY) == Err(RecvTimeoutError::Timeout) {
                    report(gauge.done.load(Relaxed));
                }
            }),
            None if watched => {
                let reporter = RefCell::new((Instant::now(), &mut report));
                let report_if_due = || {
                    let (last, report) = &mut *reporter.borrow_mut();
                    if last.elapsed() >= REPORT_EVERY {
                        report(gauge.done.load(Relaxed));
                        *last = Instant::now();
                    }
                };
                job(&Meter::new(gauge, RunsOn::Caller(&report_if_due)));
            }
            None => job(&Meter::new(gauge, RunsOn::Caller(&|| ()))),
        });
        report(total)
    }
}

/// Lends `action` a pool, or none if one thread is asked for or the system refuses more.
fn with_pool(threads: usize, action: impl FnOnce(Option<&ThreadPool>)) {
    if threads == 1 || !HAS_THREADS {
        return action(None);
    }
    thread::scope(|scope| {
        let mut workers = Vec::new();
        let builder = ThreadPoolBuilder::new().num_threads(threads).spawn_handler(|worker| {
            workers.push(thread::Builder::new().spawn_scoped(scope, || worker.run())?);
            Ok(())
        });
        action(builder.build().ok().as_ref());
        // The scope alone would not wait for their thread-local destructors, which are code of
        // this library too.
        workers.into_iter().for_each(|worker| drop(worker.join()));
    });
}

impl fmt::Debug for Work<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Work").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// What all the threads of a job share.
#[derive(Default)]
struct Gauge {
    done: AtomicU64,
    cancelled: AtomicBool,
}

/// Where a job runs.
#[derive(Clone, Copy)]
enum RunsOn<'a> {
    /// On a pool, while the calling thread reports.
    Pool,
    /// On the calling thread, so the job itself must call this, which reports if it is time to.
    Caller(&'a dyn Fn()),
}

/// One thread's hold on a job: it counts progress, tells of cancelling and shares out tasks. Jobs
/// use no other way to run in parallel. Once cancelled, a job may return anything: it is dropped.
pub(crate) struct Meter<'a> {
    gauge: &'a Gauge,
    runs_on: RunsOn<'a>,
    polls: Cell<u32>,
}

impl<'a> Meter<'a> {
    /// Asking about cancelling is meant for inner loops, where reading the clock would show.
    const POLLS_PER_CLOCK: u32 = 16;

    fn new(gauge: &'a Gauge, runs_on: RunsOn<'a>) -> Self {
        Self { gauge, runs_on, polls: Cell::new(0) }
    }

    #[cfg(test)]
    pub fn done(&self) -> u64 {
        self.gauge.done.load(Relaxed)
    }

    pub fn advance(&self, by: u64) {
        self.gauge.done.fetch_add(by, Relaxed);
        if let RunsOn::Caller(report_if_due) = self.runs_on {
            report_if_due();
        }
    }

    #[inline]
    pub fn is_cancelled(&self) -> bool {
        if let RunsOn::Caller(report_if_due) = self.runs_on
            && self.polls.replace((self.polls.get() + 1) % Self::POLLS_PER_CLOCK) == 0
        {
            report_if_due();
        }
        self.gauge.cancelled.load(Relaxed)
    }

    /// Cancels the job from inside, as when one task fails.
    pub fn cancel(&self) {
        self.gauge.cancelled.store(true, Relaxed);
    }

    /// Folds the tasks `0..count`. Runs of them begin from `start()` on any thread and are merged
    /// in order. No task starts once the job is cancelled.
    pub fn fold<T: Send>(
        &self,
        count: u64,
        start: impl Fn() -> T + Sync,
        task: impl Fn(&Meter, T, u64) -> T + Sync,
        merge: impl Fn(T, T) -> T + Sync,
    ) -> T {
        let runs = count.clamp(1, self.most_runs()) as usize;
        let first_of = |run: usize| (u128::from(count) * run as u128 / runs as u128) as u64;
        let sums: Vec<_> = (0..runs).map(|_| Mutex::new(None)).collect();
        self.share(runs, &|meter, run| {
            let step = |sum, number| (!meter.is_cancelled()).then(|| task(meter, sum, number));
            let sum = (first_of(run)..first_of(run + 1)).try_fold(start(), step);
            *sums[run].lock().unwrap_or_else(PoisonError::into_inner) = sum;
        });
        let sums = sums.into_iter().map(|sum| sum.into_inner().ok().flatten());
        sums.reduce(|first, second| Some(merge(first?, second?))).flatten().unwrap_or_else(start)
    }

    /// Enough that no thread is left waiting long for the last one.
    fn most_runs(&self) -> u64 {
        match self.runs_on {
            RunsOn::Pool if HAS_THREADS => 64 * rayon::current_num_threads() as u64,
            _ => 1,
        }
    }

    /// Not generic, so that rayon is compiled once for all jobs.
    fn share(&self, runs: usize, run: &(dyn Fn(&Meter, usize) + Sync)) {
        let gauge = self.gauge;
        match self.runs_on {
            RunsOn::Pool if HAS_THREADS => (0..runs)
                .into_par_iter()
                .with_max_len(1)
                .for_each(|number| run(&Meter::new(gauge, RunsOn::Pool), number)),
            _ => (0..runs).for_each(|number| run(self, number)),
        }
    }

    /// The results of the tasks `0..count`, in order. None at all if that is cut short.
    pub fn map<T: Send>(&self, count: usize, task: impl Fn(&Meter, usize) -> T + Sync) -> Vec<T> {
        let push = |meter: &Meter, mut results: Vec<T>, number| {
            results.push(task(meter, number as usize));
            results
        };
        self.fold(count as u64, Vec::new, push, |mut results, mut more| {
            results.append(&mut more);
            results
        })
    }
}

/// An allowance of steps. Counting steps, not time, gives the same answers on every machine.
#[derive(Debug)]
pub(crate) struct Budget(pub u64);

/// The allowance ran out.
#[derive(Debug)]
pub(crate) struct Spent;

impl Budget {
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        let left = self.0.checked_sub(steps as u64);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(Spent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_keep_their_order_and_small_jobs_stay_on_the_calling_thread() {
        let caller = thread::current().id();
        for small in [false, true] {
            let work = Work::new().with_threads(3).on_caller_if(small);
            let task = |_: &Meter, number| (number, thread::current().id() == caller);
            let results = work.run(0, |meter| meter.map(1000, task)).unwrap();
            assert!(results.into_iter().eq((0..1000).map(|number| (number, small))));
        }
    }

    #[test]
    fn an_endless_job_reports_and_is_cancelled_on_the_calling_thread_and_on_a_pool() {
        for threads in [1, 3] {
            let work = Work::new().with_threads(threads).with_progress(|done, _| done == 0);
            let job =
                |meter: &Meter| meter.fold(u64::MAX, || (), |m, (), _| m.advance(1), |(), ()| ());
            assert_eq!(work.run(u64::MAX, job), None);
        }
    }
}
