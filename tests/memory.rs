//! Promises about memory, checked by counting what each thread allocates.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use juegos::Work;
use juegos::match3::{self, Color, Level, Objective};
use juegos::minesweeper::{self, Rules, StartRule};

#[derive(Clone, Copy, Default)]
struct Usage {
    allocations: usize,
    held: isize,
    peak: isize,
}

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(Usage { allocations: 0, held: 0, peak: 0 }) };
}

fn count_allocation(bytes: isize) {
    let Usage { allocations, held, peak } = USAGE.get();
    let held = held + bytes;
    USAGE.set(Usage { allocations: allocations + 1, held, peak: peak.max(held) });
}

struct Counting;

// SAFETY: it only counts, and leaves all the work to the system allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count_allocation(layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        USAGE.set(Usage { held: USAGE.get().held - layout.size() as isize, ..USAGE.get() });
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }

    /// A large block grows by remapping, so the old one and the new are not counted together.
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count_allocation(size as isize - layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.realloc(pointer, layout, size) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn usage_of(work: impl FnOnce()) -> Usage {
    USAGE.set(Usage::default());
    work();
    USAGE.get()
}

#[test]
fn a_huge_minesweeper_game_peaks_under_a_byte_per_cell() {
    const AREA: u32 = 4096 * 4096;
    for percent in [0, 1, 5, 8] {
        let usage = usage_of(|| {
            let rules = Rules::new(4096, 4096, AREA / 100 * percent, StartRule::Opening).unwrap();
            let reveal = minesweeper::Game::new(rules, 1).reveal(2048, 2048).unwrap();
            assert!(reveal.opened > AREA / 2);
        });
        let per_cell = usage.peak as f64 / f64::from(AREA);
        println!("{percent}% mines: {per_cell:.2} bytes per cell");
        assert!(per_cell < 1.0);
    }
}

/// The limit on memory goes by an estimate, which this holds above what reading really takes.
#[test]
fn no_toml_within_the_limit_takes_more_memory_than_that() {
    const LEVEL: &str = "[[level]]\nname='a'\nrows=3\ncolumns=3\nmin_score=0\nmax_moves=1\n";
    const LIMIT: usize = 2560 << 20;
    let pieces = [LEVEL, "[[level]]\n", "\n", "k#=1\n", "k#.a.a=1\n", "[k#]\na=1\n"];
    let items = ["{a.a.a.a=1},", "{a=1},", "1,", "[[1]],"];
    let lines = pieces.map(|piece| ("", piece, ""));
    for (head, piece, tail) in lines.into_iter().chain(items.map(|item| ("x=[", item, "]"))) {
        let read = |count: usize| {
            let body = match piece.contains('#') {
                true => (0..count).map(|n| piece.replace('#', &n.to_string())).collect(),
                false => piece.repeat(count),
            };
            let (text, mut too_large) = (format!("format=1\nname='w'\n{head}{body}{tail}"), false);
            let usage = usage_of(|| {
                too_large = match3::World::from_toml(&text).is_err_and(|e| {
                    e.to_string().contains("limit") || e.to_string().contains("--large")
                });
            });
            (usage.peak as usize, too_large)
        };
        // Just past a power of two, where a list that doubles wastes most.
        let each = read(4200).0 / 4200;
        println!("{piece:?}: {each} bytes each");
        assert!(read(LIMIT / each).1, "{piece:?} takes {each} bytes each");
    }
}

#[test]
fn a_match3_move_allocates_nothing() {
    let plain = [(3, 8), (9, 6), (32, 5)].map(|(side, colors)| {
        let mut level = Level::new("Endless", side, side, 0, 1).unwrap();
        level.set_colors(colors).unwrap();
        level.add_objective(Objective::new(Color::Red, 50, 10).unwrap()).unwrap();
        level
    });
    let rich = match3::World::built_in("turron").unwrap();
    let everything = r#"{"name": "All", "rows": 6, "columns": 6, "min_score": 0, "max_moves": 1,
        "specials": true, "rules": ["squares", "tap"], "queue": "RG/////Y", "obstacle": [
        {"name": "cake", "map": "....../....../....../....../77..../77...."},
        {"name": "honey", "map": "....../....../....../....../....../.....1"},
        {"name": "cherry", "supply": 50}]}"#;
    let rich = rich.levels().iter().cloned().chain([Level::from_json(everything).unwrap()]);
    for mut level in plain.into_iter().chain(rich) {
        level.set_min_score(i32::MAX as u32).unwrap();
        level.set_max_moves(300).unwrap();
        let mut game = match3::Game::new(&level, 1);
        let usage = usage_of(|| {
            while let Some(first) = game.legal_moves().next() {
                game.swap(first).unwrap();
            }
        });
        assert_eq!((game.moves_left(), usage.allocations), (0, 0));
    }
}

#[test]
fn an_analysis_holds_less_than_a_byte_per_game() {
    let mut world = match3::World::new("w").unwrap();
    world.add_level(Level::new("l", 6, 6, 2000, 10).unwrap());
    let on_this_thread = Work::new().with_threads(1);
    let usage = usage_of(|| {
        let (bots, games) = (vec![match3::Bot::Random], Some(300_000));
        world
            .analyze(&match3::AnalyzeOptions { bots, games, ..Default::default() }, on_this_thread)
            .unwrap();
    });
    assert!((1..200_000).contains(&usage.peak));
}

#[test]
fn a_thousand_large_match3_games_take_megabytes() {
    let level = Level::new("Large", 32, 32, i32::MAX as u32, 10_000).unwrap();
    let lone = usage_of(|| drop(Vec::from_iter((0..1000).map(|n| match3::Game::new(&level, n)))));
    let batch = usage_of(|| drop(juegos::batch::Batch::match3(&level, 1000, 1).unwrap()));
    println!("lone games: {} bytes; a batch: {}", lone.peak, batch.peak);
    assert!(lone.peak < 64 << 20 && batch.peak < 4 << 20);
}
