//! A level being played on a [bitboard](super::bitboard): waves, the score and the objectives.
//! [`Engine`] is all that games, bots and batches see of it.
//!
//! ```text
//!   sized  memory            a position and the last few, at one width of plane
//!   gain  worth  observation look on a position, for bots and for agents
//!   checks                   which actions it allows
//!   turn  cascade  ending    play an action; recorder tells its steps
//!   wave                     what goes at once
//!   position  scoreboard  setup
//! ```

mod cascade;
mod checks;
mod ending;
mod gain;
mod memory;
mod observation;
mod position;
mod recorder;
mod scoreboard;
mod setup;
mod sized;
mod turn;
mod wave;
mod worth;

pub(super) use self::observation::{
    BOARD_PLANES, HIGHEST_PROPERTY, OBSTACLE_PLANES, Places, properties,
};
pub(super) use self::scoreboard::Scoreboard;
use self::sized::SizedEngine;
use self::turn::Mode;
pub(super) use self::wave::POINTS_PER_CANDY;
use super::bitboard::{MAX_WORDS, words_for};
pub(super) use super::bitboard::{Swap, Way};
use super::obstacle::Map;
use super::{Action, Board, Error, Ground, Level, Move, Obstacles, Outcome, Piece, Step};
use crate::State;
use crate::simd::Simd;

/// The widths of plane, in words.
const SMALL: usize = words_for(10, 11);
const MEDIUM: usize = words_for(17, 17);
const LARGE: usize = MAX_WORDS;

/// A level being played, at the narrowest width that holds its board.
#[derive(Clone, Debug)]
pub(super) struct Engine(AnyWidth);

#[derive(Clone, Debug)]
enum AnyWidth {
    Small(Box<SizedEngine<SMALL>>),
    Medium(Box<SizedEngine<MEDIUM>>),
    Large(Box<SizedEngine<LARGE>>),
}

macro_rules! at_its_width {
    ($engine:expr, $sized:ident => $body:expr) => {
        match $engine {
            AnyWidth::Small($sized) => $body,
            AnyWidth::Medium($sized) => $body,
            AnyWidth::Large($sized) => $body,
        }
    };
}

impl Engine {
    pub fn new(level: &Level, seed: u64) -> Self {
        Self(match words_for(level.rows(), level.columns()) {
            words if words <= SMALL => AnyWidth::Small(SizedEngine::new(level, seed)),
            words if words <= MEDIUM => AnyWidth::Medium(SizedEngine::new(level, seed)),
            _ => AnyWidth::Large(SizedEngine::new(level, seed)),
        })
    }

    /// Starts another game of the same level.
    pub fn deal(&mut self, seed: u64) {
        at_its_width!(&mut self.0, sized => sized.deal(seed));
    }

    /// Goes to where a saved game stood. Its board must be still, and fit the level.
    pub fn resume(&mut self, board: &Board, maps: &[Map], scoreboard: Scoreboard) {
        at_its_width!(&mut self.0, sized => sized.resume(board, maps, scoreboard));
    }

    #[inline]
    pub fn level(&self) -> &Level {
        at_its_width!(&self.0, sized => &sized.setup.level)
    }

    #[inline]
    pub fn state(&self) -> State {
        self.scoreboard().state
    }

    #[inline]
    pub fn scoreboard(&self) -> &Scoreboard {
        at_its_width!(&self.0, sized => &sized.position.scoreboard)
    }

    /// Its bytes, without the level and the positions remembered.
    pub fn size(&self) -> usize {
        size_of::<Self>() + at_its_width!(&self.0, sized => size_of_val(&**sized))
    }

    pub fn reseed(&mut self, seed: u64) {
        at_its_width!(&mut self.0, sized => sized.position.scoreboard.seed = seed);
    }

    /// Makes up the candies to come, those of the level's queue too.
    pub fn imagine(&mut self, seed: u64) {
        let scoreboard = at_its_width!(&mut self.0, sized => &mut sized.position.scoreboard);
        (scoreboard.seed, scoreboard.queued) = (seed, [u8::MAX; _]);
    }

    /// Whether it has the score and every objective. A level that plays on may not yet be won.
    #[inline]
    pub fn objectives_met(&self) -> bool {
        self.scoreboard().objectives_met(self.level())
    }

    /// Plays a legal move as far as a player can foresee it: with no new candies and no limit on
    /// moves. Only [`recall`](Self::recall) makes the position a real one again.
    #[inline]
    pub fn foresee(&mut self, swap: Swap) {
        at_its_width!(&mut self.0, sized => sized.foresee(swap));
    }

    /// For each objective, what it has counted and all that it asks for.
    pub fn progress(&self) -> impl ExactSizeIterator<Item = (u32, u32)> {
        self.scoreboard().progress(self.level())
    }

    /// The cell must be on the board.
    pub fn piece(&self, cell: (u32, u32)) -> Option<Piece> {
        at_its_width!(&self.0, sized => {
            sized.position.grid.piece(sized.setup.arena.shape.index(cell))
        })
    }

    /// The cell must be on the board.
    pub fn obstacles_at(&self, cell: (u32, u32)) -> Obstacles {
        at_its_width!(&self.0, sized => {
            sized.position.slots.at(sized.setup.arena.shape.index(cell), &sized.setup.arena)
        })
    }

    /// The cell must be on the board. What is on top hides what is under it.
    pub fn terrain_at(&self, cell: (u32, u32)) -> Ground {
        let (layout, Obstacles { under, top }) = (self.level().layout(), self.obstacles_at(cell));
        let short_form = top.into_iter().chain(under).find_map(|obstacle| {
            Some(layout.short_forms[usize::from(obstacle.kind)]?.with_layers(obstacle.layers))
        });
        short_form.unwrap_or(if layout.holes.contains(cell) {
            Ground::Hole
        } else {
            Ground::Ordinary
        })
    }

    /// Where its cells lie in planes of so many rows and columns.
    pub fn places(&self, sides: (u32, u32)) -> Places {
        at_its_width!(&self.0, sized => Places::new(&sized.setup.arena.shape, sides))
    }

    /// Writes the board and the legal moves as agents see them.
    pub fn draw(&self, places: &Places, planes: &mut [u8], mask: &mut [u8]) {
        at_its_width!(&self.0, sized => {
            observation::draw(&sized.position, &sized.setup, places, planes, mask);
        });
    }

    #[inline]
    pub fn move_count(&self) -> u32 {
        at_its_width!(&self.0, sized => sized.position.moves.count())
    }

    pub fn nth_move(&self, rank: u32) -> Option<Swap> {
        at_its_width!(&self.0, sized => {
            Simd::narrow().run(#[inline(always)] || sized.position.moves.nth(rank))
        })
    }

    #[inline]
    pub fn cells_of(&self, swap: Swap) -> Move {
        at_its_width!(&self.0, sized => swap.to_move(&sized.setup.arena.shape))
    }

    #[inline]
    pub fn legal(&self, cells: Move) -> Result<Swap, Error> {
        at_its_width!(&self.0, sized => sized.position.legal(&sized.setup, cells))
    }

    pub fn oriented(&self, cells: Move) -> Result<Move, Error> {
        at_its_width!(&self.0, sized => sized.oriented(cells))
    }

    /// Visits the legal moves in order, each with what it gains at once, counted in pieces.
    #[inline]
    pub fn for_each_gain(&self, visit: impl FnMut(Swap, u32)) {
        at_its_width!(&self.0, sized => sized.position.for_each_gain(&sized.setup, visit));
    }

    /// The first of the moves that gain most, and its gain.
    pub fn greediest(&self) -> Option<(Swap, u32)> {
        let mut best = (0, Swap { cell: 0, way: Way::Tap });
        self.for_each_gain(|swap, gain| best = if gain > best.0 { (gain, swap) } else { best });
        (best.0 > 0).then_some((best.1, best.0))
    }

    /// What the specials on the board may yet gain.
    pub fn worth_of_specials(&self) -> u32 {
        at_its_width!(&self.0, sized => worth::of_specials(&sized.position.grid))
    }

    /// Roughly, the moves that a counter that an objective waits for still takes.
    #[inline]
    pub fn moves_for(&self, counter: usize) -> f64 {
        let left =
            at_its_width!(&self.0, sized => sized.position.worth_left(counter, &sized.setup));
        left / f64::from(worth::MOVE)
    }

    /// Plays a legal move.
    #[inline]
    pub fn swap(&mut self, swap: Swap) -> Outcome {
        at_its_width!(&mut self.0, sized => sized.position.swap(&sized.setup, swap, Mode::Real))
    }

    pub fn check(&self, action: Action) -> Result<(), Error> {
        at_its_width!(&self.0, sized => sized.position.check(&sized.setup, action))
    }

    /// Plays an action that has passed [`check`](Self::check).
    pub fn act(&mut self, action: Action) -> Outcome {
        at_its_width!(&mut self.0, sized => sized.act(action))
    }

    /// Makes room to [`remember`](Self::remember) without allocating.
    pub fn reserve(&mut self) {
        at_its_width!(&mut self.0, sized => sized.reserve());
    }

    /// Keeps the position for [`recall`](Self::recall). Only the last few are kept.
    #[inline]
    pub fn remember(&mut self) {
        at_its_width!(&mut self.0, sized => sized.remember());
    }

    /// Goes back to the position last remembered, and says whether there was one.
    #[inline]
    pub fn recall(&mut self) -> bool {
        at_its_width!(&mut self.0, sized => sized.recall())
    }

    /// The steps of the action just played from the position last remembered.
    pub fn steps(&self, action: Action) -> Vec<Step> {
        at_its_width!(&self.0, sized => sized.steps(action))
    }
}
