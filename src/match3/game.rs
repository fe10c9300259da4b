//! A level being played, and its history.

use super::engine::{Engine, Scoreboard};
use super::{
    Action, Board, Color, Error, Event, Ground, Level, Move, Outcome, Piece, Step, Terrain, rows,
};
use crate::State;

/// Room for this many actions is reserved at once; a longer game grows its list now and then.
const RESERVED_ACTIONS: u32 = 512;

/// A game of one level, of which it keeps its own copy.
///
/// A clone meets the same candies as the original. A search that should not see the future must
/// [`reseed`](Self::reseed) each clone.
#[derive(Clone, Debug)]
pub struct Game {
    engine: Engine,
    /// The identity of the world that it was started in.
    world: Option<String>,
    /// The seed of the first board.
    seed: u64,
    /// Where the history begins, if not on that board.
    resumed: Option<Box<Snapshot>>,
    /// Each action, with the seed that it drew from. Those from `played` on were undone.
    history: Vec<(Action, u64)>,
    played: usize,
    /// Whether the last thing done was to play an action.
    just_played: bool,
}

/// All of a game's state but its level and its history.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    pub board: Board,
    pub terrain: Option<Terrain>,
    pub scoreboard: Scoreboard,
}

impl Game {
    /// Starts a level on its preset board, or else on one dealt from the seed.
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut engine = Engine::new(level, seed);
        engine.reserve();
        let history = Vec::with_capacity(level.max_moves().min(RESERVED_ACTIONS) as usize);
        Self { engine, world: None, seed, resumed: None, history, played: 0, just_played: false }
    }

    /// A game where a saved one stood. Its board must be still, and fit the level.
    pub(super) fn resumed(level: &Level, snapshot: Snapshot) -> Self {
        let mut game = Self::new(level, snapshot.scoreboard.seed);
        game.resumed = Some(Box::new(snapshot));
        game.replay();
        game
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        self.engine.level()
    }

    /// The [identity](super::World::identity) of the world whose campaign started it, if one did.
    pub fn world(&self) -> Option<&str> {
        self.world.as_deref()
    }

    pub(super) fn in_world(self, world: Option<String>) -> Self {
        Self { world, ..self }
    }

    /// How the game stands.
    #[inline]
    pub fn state(&self) -> State {
        self.engine.state()
    }

    /// The points so far, bonuses included.
    pub fn score(&self) -> u64 {
        self.engine.scoreboard().score
    }

    /// The stars won: 1 to 3 after a win, and 0 until then.
    pub fn stars(&self) -> u32 {
        if self.state() == State::Won { self.level().stars_for(self.score()) } else { 0 }
    }

    /// The moves that may still be made.
    pub fn moves_left(&self) -> u32 {
        self.engine.scoreboard().moves_left
    }

    /// The boosters played and not undone. A saved game keeps this count.
    pub fn boosters_used(&self) -> u32 {
        self.engine.scoreboard().boosters
    }

    /// For each of the level's objectives, what it has counted and all that it asks for:
    /// explosions, candies or layers.
    pub fn objective_progress(&self) -> impl ExactSizeIterator<Item = (u32, u32)> {
        let (level, scoreboard) = (self.level(), self.engine.scoreboard());
        level.objectives().iter().map(|&objective| scoreboard.towards(objective, level))
    }

    /// For each of the level's objectives, the explosions that it still needs; for one of another
    /// kind, the candies or layers.
    pub fn explosions_left(&self) -> impl ExactSizeIterator<Item = u32> {
        self.objective_progress().map(|(done, asked)| asked - done)
    }

    /// The piece at a cell, if it holds one.
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn piece(&self, x: u32, y: u32) -> Result<Option<Piece>, Error> {
        self.level().check_cell(x, y).map(|()| self.engine.piece((x, y)))
    }

    /// The ground of a cell as it is now.
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn ground(&self, x: u32, y: u32) -> Result<Ground, Error> {
        self.level().check_cell(x, y).map(|()| self.engine.ground((x, y)))
    }

    /// The colour of the candy at a cell.
    ///
    /// # Errors
    /// If the cell is off the board, or holds a bomb or no piece.
    pub fn cell(&self, x: u32, y: u32) -> Result<Color, Error> {
        self.piece(x, y)?.and_then(Piece::color).ok_or(Error::NoColor { x, y })
    }

    /// A copy of the board as it is now.
    pub fn board(&self) -> Board {
        Board::new(
            self.level().columns(),
            self.cells().map(|cell| self.engine.piece(cell)).collect(),
        )
    }

    /// A copy of the terrain as it is now. On a level without one, every cell is ordinary.
    pub fn terrain(&self) -> Terrain {
        Terrain::new(
            self.level().columns(),
            self.cells().map(|cell| self.engine.ground(cell)).collect(),
        )
    }

    /// The legal moves: none once the game is over, and at least one until then. Upright swaps come
    /// before sideways ones, each by columns from the left and from the bottom up.
    #[inline]
    pub fn legal_moves(&self) -> LegalMoves<'_> {
        LegalMoves { engine: &self.engine, ranks: 0..self.engine.move_count() }
    }

    /// The legal move that gains most at once towards the objectives and the score.
    ///
    /// # Errors
    /// If the game is over.
    pub fn hint(&self) -> Result<Move, Error> {
        self.engine.greediest().map(|(swap, _)| self.engine.cells_of(swap)).ok_or(Error::GameOver)
    }

    /// The same swap, turned if need be so that the candy at `from` is one that lines up. That is
    /// the one to show the player; [`hint`](Self::hint) gives its cells in a fixed order.
    ///
    /// # Errors
    /// As [`swap`](Self::swap).
    pub fn oriented(&self, cells: Move) -> Result<Move, Error> {
        self.engine.oriented(cells)
    }

    /// Plays a move and lets the board settle. One that is refused costs nothing.
    ///
    /// # Errors
    /// If a cell is off the board, the game is over, the cells share no side, one holds no piece,
    /// or nothing lines up and it is no combo.
    pub fn swap(&mut self, cells: Move) -> Result<Outcome, Error> {
        let swap = self.engine.legal(cells)?;
        self.record(Action::Swap(cells));
        Ok(self.engine.swap(swap))
    }

    /// Plays a move or a booster.
    ///
    /// # Errors
    /// As [`swap`](Self::swap) for a move. For a booster: if the game is over, unless it is lost and
    /// gets more moves; if those are out of range; if the hammer finds no piece or crate.
    pub fn play(&mut self, action: Action) -> Result<Outcome, Error> {
        self.engine.check(action)?;
        self.record(action);
        Ok(self.engine.act(action))
    }

    /// What the last action did, with all that it takes to animate it; nothing at the start, after
    /// an undo or after a resume. Each call replays that action, so a game that never asks pays
    /// nothing.
    pub fn steps(&self) -> Vec<Step> {
        let last = self.history().next_back().filter(|_| self.just_played);
        last.map_or_else(Vec::new, |action| self.engine.steps(action))
    }

    /// The events of [`steps`](Self::steps), without [`Event::Progress`].
    pub fn events(&self) -> Vec<Event> {
        let events = self.steps().into_iter().map(|step| step.event);
        events.filter(|event| !matches!(event, Event::Progress { .. })).collect()
    }

    /// The moves and boosters played and not undone, since the start or the resume.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Action> + ExactSizeIterator {
        self.history[..self.played].iter().map(|&(action, _)| action)
    }

    /// Takes back the last action, even one that ended the game. The same move then brings the same
    /// candies again.
    ///
    /// # Errors
    /// If there is none.
    pub fn undo(&mut self) -> Result<(), Error> {
        self.played = self.played.checked_sub(1).ok_or(Error::NothingToUndo)?;
        self.just_played = false;
        if !self.engine.recall() {
            self.replay();
            self.engine.reseed(self.history[self.played].1);
        }
        Ok(())
    }

    /// Plays again the action last undone.
    ///
    /// # Errors
    /// If there is none: playing anything else, or reseeding, forgets those undone.
    pub fn redo(&mut self) -> Result<Outcome, Error> {
        self.history.get(self.played).ok_or(Error::NothingToRedo)?;
        (self.played, self.just_played) = (self.played + 1, true);
        Ok(self.play_again(self.played - 1))
    }

    /// Begins the level again, with no history, on the board that this game began on. A resumed
    /// game does not know that board, and gets another.
    pub fn restart(&mut self) {
        *self = Self::new(self.level(), self.seed).in_world(self.world.take());
    }

    /// Changes the candies to come, and nothing that the player can see.
    pub fn reseed(&mut self, seed: u64) {
        self.engine.reseed(seed);
        self.history.truncate(self.played);
    }

    pub(super) fn engine(&self) -> &Engine {
        &self.engine
    }

    #[inline(always)]
    fn record(&mut self, action: Action) {
        self.history.truncate(self.played);
        self.history.push((action, self.engine.scoreboard().seed));
        (self.played, self.just_played) = (self.played + 1, true);
        self.engine.remember();
    }

    /// The engine remembers only a few positions; older ones are reached from the beginning.
    fn replay(&mut self) {
        match &self.resumed {
            Some(saved) => {
                self.engine.resume(&saved.board, saved.terrain.as_ref(), saved.scoreboard)
            }
            None => self.engine.deal(self.seed),
        }
        for index in 0..self.played {
            self.play_again(index);
        }
    }

    fn play_again(&mut self, index: usize) -> Outcome {
        let (action, seed) = self.history[index];
        self.engine.reseed(seed);
        self.engine.remember();
        self.engine.act(action)
    }

    fn cells(&self) -> impl Iterator<Item = (u32, u32)> {
        rows::cells(self.level().rows(), self.level().columns())
    }
}

/// The iterator of [`Game::legal_moves`]. Its `nth` goes straight to a move, so picking one at
/// random lists none of the others.
#[derive(Clone, Debug)]
pub struct LegalMoves<'a> {
    engine: &'a Engine,
    ranks: std::ops::Range<u32>,
}

impl Iterator for LegalMoves<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Move> {
        Some(self.engine.cells_of(self.engine.nth_move(self.ranks.nth(skipped)?)?))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }
}

impl ExactSizeIterator for LegalMoves<'_> {}
