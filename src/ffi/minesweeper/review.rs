use std::ffi::c_char;

use super::game::JuegosMinesweeper;
use crate::ffi::common::{
    Handle, JuegosState, JuegosStatus, Out, enumerated, handle, input, language, mirror, string,
    value, write,
};
use crate::minesweeper::{Click, Game, Move, Review, ReviewedMove, Verdict};

/// What a move asked for.
pub const JUEGOS_CLICK_REVEAL: u32 = 0;
pub const JUEGOS_CLICK_CHORD: u32 = 1;
pub const JUEGOS_CLICK_FLAG: u32 = 2;
pub const JUEGOS_CLICK_QUESTION: u32 = 3;
mirror!(
    JUEGOS_CLICK_REVEAL = Click::Reveal,
    JUEGOS_CLICK_CHORD = Click::Chord,
    JUEGOS_CLICK_FLAG = Click::Flag,
    JUEGOS_CLICK_QUESTION = Click::Question,
);

/// The move could not hit a mine.
pub const JUEGOS_VERDICT_SAFE: u32 = 0;
/// It could, but so could any other.
pub const JUEGOS_VERDICT_FORCED_GUESS: u32 = 1;
/// It could, and some cell was certainly safe.
pub const JUEGOS_VERDICT_NEEDLESS_GUESS: u32 = 2;
/// It was certain to.
pub const JUEGOS_VERDICT_BLUNDER: u32 = 3;
/// The position was past the solver's budget.
pub const JUEGOS_VERDICT_UNKNOWN: u32 = 4;
mirror!(
    JUEGOS_VERDICT_SAFE = Verdict::Safe,
    JUEGOS_VERDICT_FORCED_GUESS = Verdict::ForcedGuess,
    JUEGOS_VERDICT_NEEDLESS_GUESS = Verdict::NeedlessGuess,
    JUEGOS_VERDICT_BLUNDER = Verdict::Blunder,
    JUEGOS_VERDICT_UNKNOWN = Verdict::Unknown,
);

/// A click that was made, whether or not it changed anything.
#[repr(C)]
pub struct JuegosMinesweeperMove {
    /// A JUEGOS_CLICK_ constant.
    click: u32,
    x: u32,
    y: u32,
    /// The game's clock at that moment.
    milliseconds: u64,
}

impl From<Move> for JuegosMinesweeperMove {
    fn from(Move { click, x, y, milliseconds }: Move) -> Self {
        Self { click: click as u32, x, y, milliseconds }
    }
}

/// How a game was played.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosReview {
    id: u64,
}
handle!(JuegosReview, Review, Review);

/// A review's figures for the whole game.
#[repr(C)]
pub struct JuegosReviewSummary {
    state: JuegosState,
    milliseconds: u64,
    /// The board's 3BV, and the part of it that is cleared.
    bbbv: u32,
    bbbv_done: u32,
    bbbv_per_second: f64,
    /// All the moves, marks and idle clicks included.
    clicks: u32,
    /// The 3BV that those clicks cleared, for each.
    efficiency: f64,
    /// The probability of surviving every move whose risk is known, a losing one included.
    survival: f64,
}

/// A reveal or a chord that opened something.
#[repr(C)]
pub struct JuegosReviewedMove {
    /// Its place in juegos_minesweeper_moves.
    index: u32,
    /// A JUEGOS_CLICK_ constant.
    click: u32,
    x: u32,
    y: u32,
    milliseconds: u64,
    /// The probability that it would hit a mine, or -1 if the verdict is unknown.
    risk: f64,
    /// That of the safest hidden cell, or -1 likewise.
    least_risk: f64,
    /// A JUEGOS_VERDICT_ constant.
    verdict: u32,
}

impl From<&ReviewedMove> for JuegosReviewedMove {
    fn from(made: &ReviewedMove) -> Self {
        let ReviewedMove { index, x, y, milliseconds, .. } = *made;
        let [risk, least_risk] = [made.risk, made.least_risk].map(|risk| risk.unwrap_or(-1.0));
        let (click, verdict) = (made.click as u32, made.verdict as u32);
        Self { index, click, x, y, milliseconds, risk, least_risk, verdict }
    }
}

/// Whether no hidden cell is certainly safe. The game then stays out of the best times.
/// It fails as juegos_minesweeper_hint does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_must_guess(
    game: JuegosMinesweeper,
    out: Out<bool>,
) -> JuegosStatus {
    write(out, || game.with(|game| Ok(game.must_guess()?)))
}

/// The number of moves so far, without those undone.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_moves_count(
    game: JuegosMinesweeper,
    out: Out<usize>,
) -> JuegosStatus {
    game.get(out, |game| Ok(game.moves().len()))
}

/// Those moves, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_minesweeper_moves(
    game: JuegosMinesweeper,
    moves: Out<JuegosMinesweeperMove>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    game.call(|game| unsafe { moves.fill(capacity, game.moves(), "moves") })
}

/// A copy of a game as it stood after its first `moves` moves, or all of them. It counts as undone.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_clone_rewound(
    game: JuegosMinesweeper,
    moves: usize,
) -> JuegosMinesweeper {
    Handle::create(|| game.with(|game| Ok(game.rewound(moves))))
}

/// The game of a replay in EVF, version 4. It fails as a file does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_minesweeper_from_evf(
    bytes: *const u8,
    length: usize,
) -> JuegosMinesweeper {
    // SAFETY: the header asks for an array of `length` items.
    Handle::create(|| Ok(Game::from_evf(unsafe { input(bytes, length, "bytes") }?)?))
}

/// Judges each reveal and chord, in a review for the caller to destroy. Before the game's end, this
/// counts as looking at the odds.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_review(game: JuegosMinesweeper) -> JuegosReview {
    Handle::create(|| game.with(|game| Ok(game.review())))
}

/// The figures for the whole game.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_review_summary(
    review: JuegosReview,
    out: Out<JuegosReviewSummary>,
) -> JuegosStatus {
    review.get(out, |review| {
        Ok(JuegosReviewSummary {
            state: review.state.into(),
            milliseconds: review.milliseconds,
            bbbv: review.bbbv,
            bbbv_done: review.bbbv_done,
            bbbv_per_second: review.bbbv_per_second,
            clicks: review.clicks,
            efficiency: review.efficiency,
            survival: review.survival,
        })
    })
}

/// The number of moves that were judged.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_review_moves_count(review: JuegosReview, out: Out<usize>) -> JuegosStatus {
    review.get(out, |review| Ok(review.moves.len()))
}

/// Those moves, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_review_moves(
    review: JuegosReview,
    moves: Out<JuegosReviewedMove>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    review.call(|review| unsafe { moves.fill(capacity, &review.moves, "moves") })
}

/// One line, for the caller to free: why the game was lost, or how well it was played.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_review_describe(review: JuegosReview) -> *mut c_char {
    review.text(|review| review.describe(language()))
}

/// Destroys a review.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_review_destroy(review: JuegosReview) -> JuegosStatus {
    review.destroy()
}

/// A verdict in a word or two, for the caller to free.
/// JUEGOS_OUT_OF_RANGE: `verdict` is not a JUEGOS_VERDICT_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_verdict_describe(verdict: u32) -> *mut c_char {
    use Verdict::*;
    let all = [Safe, ForcedGuess, NeedlessGuess, Blunder, Unknown];
    value(|| string(enumerated(verdict, &all, "verdict")?.describe(language())))
}
