//! What the benchmarks share: criterion's settings, and the ratio between two contenders.

#![allow(dead_code, reason = "each benchmark uses its own part")]

#[path = "../../tests/plain/mod.rs"]
pub mod plain;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// Something to time: given a number of runs, it returns how long they took.
pub struct Contender<'a> {
    name: &'a str,
    timed: Box<dyn FnMut(u64) -> Duration + 'a>,
}

pub fn contender<'a, T>(name: &'a str, mut run: impl FnMut() -> T + 'a) -> Contender<'a> {
    let timed = move |runs| stopwatch(|| (0..runs).for_each(|_| drop(black_box(run()))));
    Contender { name, timed: Box::new(timed) }
}

/// A contender that gets a fresh input for each run. Making and dropping it is not timed.
pub fn with_setup<'a, I, T>(
    name: &'a str,
    mut make: impl FnMut() -> I + 'a,
    mut run: impl FnMut(&mut I) -> T + 'a,
) -> Contender<'a> {
    let mut once = move || {
        let mut input = black_box(make());
        stopwatch(|| drop(black_box(run(&mut input))))
    };
    Contender { name, timed: Box::new(move |runs| (0..runs).map(|_| once()).sum()) }
}

pub fn stopwatch(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Has criterion measure both, then prints how many times longer the first takes. That ratio is
/// the median of 15 rounds in turns, because a shared machine's speed drifts between seconds.
pub fn compare<'a>(case: &str, first: Contender<'a>, second: Contender<'a>) {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .nresamples(2000)
        .configure_from_args();
    let (mut contenders, mut runs) = ([first, second], [0; 2]);
    for (contender, runs) in contenders.iter_mut().zip(&mut runs) {
        let mut group = criterion.benchmark_group(case);
        group.sampling_mode(SamplingMode::Flat).bench_function(contender.name, |bencher| {
            bencher.iter_custom(|count| {
                *runs = count.div_ceil(4);
                (contender.timed)(count)
            })
        });
    }
    // A filter on the command line may have skipped one.
    if runs.contains(&0) {
        return;
    }
    let [mut first, mut second] = contenders;
    let case = format!("{case}, {} / {}", first.name, second.name);
    let each = |contender: &mut Contender, runs| (contender.timed)(runs).div_f64(runs as f64);
    in_turns(&case, 15, || each(&mut first, runs[0]), || each(&mut second, runs[1]));
}

/// Prints the median ratio of some rounds. On its own, it serves work too long for criterion.
pub fn in_turns(
    case: &str,
    rounds: usize,
    mut first: impl FnMut() -> Duration,
    mut second: impl FnMut() -> Duration,
) {
    let mut rounds: Vec<_> = (0..rounds).map(|_| (first(), second())).collect();
    rounds.sort_by(|a, b| a.0.div_duration_f64(a.1).total_cmp(&b.0.div_duration_f64(b.1)));
    let (first, second) = rounds[rounds.len() / 2];
    let ratio = first.div_duration_f64(second);
    println!("ratio: {case}: {ratio:.2}x = {first:.2?} / {second:.2?}\n");
    note(&format!("{ratio:9.2}x  {case}\n"));
}

/// Keeps a row for `summary.rs`, in a file that holds the latest run of this benchmark.
fn note(row: &str) {
    const RATIOS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/ratios");
    static FILE: LazyLock<File> = LazyLock::new(|| {
        fs::create_dir_all(RATIOS).unwrap();
        File::create(format!("{RATIOS}/{}", env!("CARGO_CRATE_NAME"))).unwrap()
    });
    (&*FILE).write_all(row.as_bytes()).unwrap();
}
