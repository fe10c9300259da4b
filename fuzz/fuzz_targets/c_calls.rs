//! Random sequences of C calls, on handles that may be stale or of another type. None may be an
//! internal error, and destroying every handle must leave none alive.

#![no_main]

use std::ffi::{CStr, c_char};

use juegos as _;

const INTERNAL_ERROR: i32 = 18;

const TEXTS: &[&CStr] = &[
    c"",
    c"a",
    c"0",
    c"12",
    c"RRO/OOR/YGY",
    c"\xff",
    c"X../.JD/..2",
    c".R-O+/*OR!/YG.",
    c"turron",
];

/// Room for any result, or for a short array of them.
type Out = [u64; 512];

#[derive(Clone, Copy)]
#[repr(C)]
struct Four([u32; 4]);

#[repr(C)]
struct Action([u32; 6]);

#[repr(C)]
struct StarScores(bool, u32, u32);

#[repr(C)]
struct Feedback(u8, u8);

/// Five arrays, each with its capacity.
#[repr(C)]
struct Buffers([Array; 5]);

#[repr(C)]
struct Array(*mut Out, usize);

/// Supplies arguments from the fuzzer's bytes.
struct Source<'a> {
    bytes: std::slice::Iter<'a, u8>,
    handles: Vec<u64>,
    /// What the pointers of a batch's step lead to.
    actions: [i64; 40],
    outs: Box<[Out; 5]>,
}

impl Source<'_> {
    fn number(&mut self) -> u32 {
        match self.bytes.next().copied().unwrap_or(0) {
            255 => u32::MAX,
            byte => u32::from(byte % 40),
        }
    }

    fn handle(&mut self) -> u64 {
        let back = self.number() as usize;
        self.handles.iter().rev().nth(back).copied().unwrap_or(back as u64 / 30)
    }

    fn actions(&mut self) -> *const i64 {
        let (first, step) = (self.number() as i32, self.number() % 2);
        self.actions = std::array::from_fn(|at| i64::from(first) + at as i64 * i64::from(step));
        self.actions.as_ptr()
    }

    /// At most one is short, so that most steps are played.
    fn buffers(&mut self) -> Buffers {
        let (short, mut outs) = (self.number() as usize, self.outs.iter_mut());
        Buffers(std::array::from_fn(|at| {
            let out = outs.next().unwrap();
            Array(out, if at == short { 1 } else { size_of::<Out>() / size_of::<u64>() })
        }))
    }
}

/// Declares C functions, and `call`, which calls the nth with arguments from a source.
macro_rules! api {
    ($($name:ident($($argument:ident),*) -> $result:ident;)*) => {
        unsafe extern "C" {
            $(fn $name($(_: api!(@type $argument)),*) -> api!(@type $result);)*
        }
        const CALLS: &[fn(&mut Source)] = &[$(|source| {
            let out: &mut Out = &mut [0; _];
            let _ = &out;
            // SAFETY: pointers are valid, and no capacity is larger than `Out`.
            let result = unsafe { $name($(api!(@value $argument, source, out)),*) };
            api!(@keep $result, source, result);
        }),*];
    };
    (@type handle) => { u64 };
    (@type status) => { i32 };
    (@type number) => { u32 };
    (@type safe_start) => { u32 };
    (@type wide) => { u64 };
    (@type index) => { usize };
    (@type four) => { Four };
    (@type flag) => { bool };
    (@type action) => { Action };
    (@type stars) => { StarScores };
    (@type feedback) => { Feedback };
    (@type actions) => { *const i64 };
    (@type buffers) => { Buffers };
    (@type few) => { usize };
    (@type text) => { *mut c_char };
    (@type name) => { *const c_char };
    (@type null) => { *const u8 };
    (@type out) => { *mut Out };
    (@type capacity) => { usize };
    (@value handle, $source:ident, $out:ident) => { $source.handle() };
    (@value four, $source:ident, $out:ident) => { Four([(); 4].map(|()| $source.number())) };
    (@value flag, $source:ident, $out:ident) => { $source.number() % 2 == 0 };
    (@value action, $source:ident, $out:ident) => { Action([(); 6].map(|()| $source.number() % 5)) };
    (@value stars, $source:ident, $out:ident) => { StarScores(true, $source.number(), $source.number()) };
    (@value feedback, $source:ident, $out:ident) => { Feedback($source.number() as u8, $source.number() as u8) };
    (@value name, $source:ident, $out:ident) => {
        TEXTS[$source.number() as usize % TEXTS.len()].as_ptr()
    };
    (@value actions, $source:ident, $out:ident) => { $source.actions() };
    (@value buffers, $source:ident, $out:ident) => { $source.buffers() };
    (@value few, $source:ident, $out:ident) => { $source.number() as usize % 5 };
    // A batch has no budget to lower, so a hopeless no-guess board would take long.
    (@value safe_start, $source:ident, $out:ident) => { $source.number() % 2 };
    (@value null, $source:ident, $out:ident) => { std::ptr::null() };
    (@value out, $source:ident, $out:ident) => { &raw mut *$out };
    (@value capacity, $source:ident, $out:ident) => { $source.number() as usize % 40 };
    (@value $number:ident, $source:ident, $out:ident) => { $source.number() as _ };
    (@keep handle, $source:ident, $result:ident) => { $source.handles.extend(($result != 0).then_some($result)) };
    (@keep text, $source:ident, $result:ident) => {
        // SAFETY: the library has just returned it.
        unsafe { juegos_string_destroy($result) }
    };
    (@keep status, $source:ident, $result:ident) => { assert_ne!($result, INTERNAL_ERROR) };
}

api! {
    juegos_world_create(name) -> handle;
    juegos_world_clone(handle) -> handle;
    juegos_world_add_level(handle, handle) -> status;
    juegos_world_insert_level(handle, index, handle) -> status;
    juegos_world_move_level(handle, index, index) -> status;
    juegos_world_remove_level(handle, index) -> handle;
    juegos_world_level(handle, index) -> handle;
    juegos_world_destroy(handle) -> status;
    juegos_level_create(name, number, number, number, number) -> handle;
    juegos_level_clone(handle) -> handle;
    juegos_level_next(handle) -> handle;
    juegos_level_previous(handle) -> handle;
    juegos_level_set_size(handle, number, number) -> status;
    juegos_level_set_colors(handle, number) -> status;
    juegos_level_set_board(handle, name) -> status;
    juegos_level_add_objective(handle, handle) -> status;
    juegos_level_remove_objective(handle, index) -> handle;
    juegos_level_objective(handle, index) -> handle;
    juegos_level_destroy(handle) -> status;
    juegos_objective_create(number, number, number) -> handle;
    juegos_objective_set_color(handle, number) -> status;
    juegos_objective_bonus(handle, out) -> status;
    juegos_objective_destroy(handle) -> status;
    juegos_match3_create(handle, wide) -> handle;
    juegos_match3_swap(handle, four, out) -> status;
    juegos_match3_check_swap(handle, four, out) -> status;
    juegos_match3_oriented(handle, four, out) -> status;
    juegos_match3_undo(handle) -> status;
    juegos_match3_bot_move(handle, number, wide, out) -> status;
    juegos_match3_events(handle, out, capacity) -> status;
    juegos_match3_destroy(handle) -> status;
    juegos_world_built_in(name) -> handle;
    juegos_level_set_id(handle, name) -> status;
    juegos_level_set_specials(handle, flag) -> status;
    juegos_level_set_terrain(handle, name) -> status;
    juegos_level_set_star_scores(handle, stars) -> status;
    juegos_level_set_move_bonus(handle, number) -> status;
    juegos_objective_create_candies(number, number, number) -> handle;
    juegos_objective_create_jelly(number) -> handle;
    juegos_objective_create_crates(number) -> handle;
    juegos_objective_set_count(handle, number) -> status;
    juegos_level_warning_cells(handle, out, capacity) -> status;
    juegos_level_set_field(handle, name, name) -> status;
    juegos_world_warnings(handle) -> text;
    juegos_world_to_csv(handle) -> text;
    juegos_match3_play(handle, action, out) -> status;
    juegos_match3_redo(handle, out) -> status;
    juegos_match3_restart(handle) -> status;
    juegos_match3_reseed(handle, wide) -> status;
    juegos_match3_history(handle, out, capacity) -> status;
    juegos_match3_steps(handle, out, capacity) -> status;
    juegos_match3_piece(handle, number, number, out) -> status;
    juegos_match3_terrain(handle, out, capacity) -> status;
    juegos_match3_objective_progress(handle, out, capacity) -> status;
    juegos_campaign_stars(handle, index, out) -> status;
    juegos_campaign_index_of(handle, handle, out) -> status;
    juegos_campaign_reset(handle) -> status;
    juegos_campaign_create(handle) -> handle;
    juegos_campaign_start(handle, index, wide) -> handle;
    juegos_campaign_record(handle, index, handle, out) -> status;
    juegos_campaign_destroy(handle) -> status;
    juegos_minesweeper_create(number, number, number, number, wide) -> handle;
    juegos_minesweeper_reveal(handle, number, number, out) -> status;
    juegos_minesweeper_chord(handle, number, number, out) -> status;
    juegos_minesweeper_toggle_flag(handle, number, number) -> status;
    juegos_minesweeper_toggle_question(handle, number, number) -> status;
    juegos_minesweeper_undo(handle) -> status;
    juegos_minesweeper_restart(handle) -> status;
    juegos_minesweeper_reseed(handle, wide) -> status;
    juegos_minesweeper_last_opened(handle, out, capacity) -> status;
    juegos_minesweeper_hint(handle, out) -> status;
    juegos_minesweeper_view_rect(handle, four, out, capacity) -> status;
    juegos_minesweeper_must_guess(handle, out) -> status;
    juegos_minesweeper_clone_rewound(handle, index) -> handle;
    juegos_minesweeper_review(handle) -> handle;
    juegos_review_moves(handle, out, capacity) -> status;
    juegos_review_describe(handle) -> text;
    juegos_review_destroy(handle) -> status;
    juegos_minesweeper_destroy(handle) -> status;
    juegos_mastermind_create(four, wide) -> handle;
    juegos_mastermind_guess(handle, wide, out) -> status;
    juegos_mastermind_guess_text(handle, name, out) -> status;
    juegos_mastermind_attempts(handle, out, capacity) -> status;
    juegos_mastermind_destroy(handle) -> status;
    juegos_solver_create(four, wide) -> handle;
    juegos_solver_add_clue(handle, wide, feedback) -> status;
    juegos_solver_remove_clue(handle, index) -> status;
    juegos_solver_consistent_code(handle, null, out) -> status;
    juegos_solver_destroy(handle) -> status;
    juegos_batch_create_mastermind(four, few, wide) -> handle;
    juegos_batch_create_minesweeper(number, number, number, safe_start, few, wide) -> handle;
    juegos_batch_create_match3(handle, few, wide) -> handle;
    juegos_batch_shape(handle, out) -> status;
    juegos_batch_observe(handle, buffers) -> status;
    juegos_batch_step(handle, actions, capacity, number, buffers) -> status;
    juegos_batch_reset(handle, wide) -> status;
    juegos_batch_describe(handle, index) -> text;
    juegos_batch_renew(handle) -> status;
    juegos_batch_saved_game(handle, index) -> text;
    juegos_batch_clone(handle) -> handle;
    juegos_batch_destroy(handle) -> status;
}

unsafe extern "C" {
    fn juegos_string_destroy(text: *mut c_char);
    safe fn juegos_last_status() -> i32;
    safe fn juegos_live_handles() -> usize;
    safe fn juegos_minesweeper_set_budget(game: u64, budget: u64) -> i32;
    safe fn juegos_solver_set_budget(solver: u64, budget: u64) -> i32;
}

const DESTROYERS: [unsafe extern "C" fn(u64) -> i32; 10] = [
    juegos_review_destroy,
    juegos_world_destroy,
    juegos_level_destroy,
    juegos_objective_destroy,
    juegos_match3_destroy,
    juegos_campaign_destroy,
    juegos_minesweeper_destroy,
    juegos_mastermind_destroy,
    juegos_solver_destroy,
    juegos_batch_destroy,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (actions, outs) = ([0; _], Box::new([[0; _]; _]));
    let mut source = Source { bytes: bytes.iter(), handles: Vec::new(), actions, outs };
    while let Some(&choice) = source.bytes.next() {
        let made = source.handles.len();
        CALLS[usize::from(choice) % CALLS.len()](&mut source);
        assert_ne!(juegos_last_status(), INTERNAL_ERROR);
        // Small budgets keep hopeless searches short.
        for &handle in &source.handles[made..] {
            juegos_minesweeper_set_budget(handle, 20_000);
            juegos_solver_set_budget(handle, 200_000);
        }
    }
    for (destroy, &handle) in
        DESTROYERS.iter().flat_map(|d| source.handles.iter().map(move |h| (d, h)))
    {
        // SAFETY: a destroy function takes any id.
        unsafe { destroy(handle) };
    }
    assert_eq!(juegos_live_handles(), 0);
});
