//! A level being played, and its history.

use super::engine::{Engine, Scoreboard};
use super::obstacle::Map;
use super::{
    Action, Board, Error, Event, Ground, Level, Move, Obstacles, Outcome, Piece, Step, Terrain,
    rows,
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
    history: Vec<(Entry, u64)>,
    played: usize,
    /// Whether the last thing done was to play an action.
    just_played: bool,
}

/// An action in a history. A move is kept small, since an edit can hold a whole set of cells.
#[derive(Clone, Debug)]
enum Entry {
    Move(Move),
    Other(Box<Action>),
}

impl Entry {
    fn action(&self) -> Action {
        match self {
            Self::Move(cells) => Action::Swap(*cells),
            Self::Other(action) => **action,
        }
    }
}

/// All of a game's state but its level and its history.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    pub board: Board,
    pub maps: Vec<Map>,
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
    /// explosions, pieces, obstacles or layers. The difference is what it lacks, which grows if an
    /// obstacle that must be cleared spreads.
    pub fn objective_progress(&self) -> impl ExactSizeIterator<Item = (u32, u32)> {
        self.engine.progress()
    }

    /// The piece at a cell, if it holds one.
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn piece(&self, x: u32, y: u32) -> Result<Option<Piece>, Error> {
        self.level().check_cell(x, y).map(|()| self.engine.piece((x, y)))
    }

    /// One cell of the [`terrain`](Self::terrain).
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn ground(&self, x: u32, y: u32) -> Result<Ground, Error> {
        self.level().check_cell(x, y).map(|()| self.engine.terrain_at((x, y)))
    }

    /// A copy of the board as it is now.
    pub fn board(&self) -> Board {
        Board::new(
            self.level().columns(),
            self.cells().map(|cell| self.engine.piece(cell)).collect(),
        )
    }

    /// The holes, jelly and crates as they are now, as far as their letters go.
    /// [`obstacles`](Self::obstacles) has every kind, with all its layers.
    pub fn terrain(&self) -> Terrain {
        Terrain::new(
            self.level().columns(),
            self.cells().map(|cell| self.engine.terrain_at(cell)).collect(),
        )
    }

    /// The obstacles as they are now, row by row.
    pub fn obstacles(&self) -> Vec<Obstacles> {
        self.cells().map(|cell| self.engine.obstacles_at(cell)).collect()
    }

    /// The layers of one kind of obstacle now, written as its map, if the level has that name.
    pub fn obstacle_text(&self, name: &str) -> Option<String> {
        let (level, kind) = (self.level(), self.level().obstacle_kind(name)?);
        let layers = |cell| self.engine.obstacles_at(cell).of_kind(kind).map_or(0, |it| it.layers);
        Some(Map::new((level.rows(), level.columns()), layers).to_string())
    }

    /// The legal moves: none once the game is over, and at least one until then. Upright swaps come
    /// first, then sideways ones, then taps, each by columns from the left and from the bottom up.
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
    /// If a cell is off the board, the game is over, the cells share no side, one holds no piece
    /// or a covered one, or nothing lines up and no special excuses that.
    pub fn swap(&mut self, cells: Move) -> Result<Outcome, Error> {
        let swap = self.engine.legal(cells)?;
        self.record(Entry::Move(cells));
        Ok(self.engine.swap(swap))
    }

    /// Plays a move, a booster or an edit.
    ///
    /// # Errors
    /// As [`swap`](Self::swap) for a move. For any other: if the game is over, unless it ran out of
    /// moves and gets more; if a number or a cell is out of range; if the hammer finds nothing to hit,
    /// a piece has none to replace or a colour that the level lacks, or an obstacle has no room.
    pub fn play(&mut self, action: Action) -> Result<Outcome, Error> {
        if let Action::Swap(cells) = action {
            return self.swap(cells);
        }
        self.engine.check(action)?;
        self.record(Entry::Other(Box::new(action)));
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

    /// The actions played and not undone.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Action> + ExactSizeIterator {
        self.history[..self.played].iter().map(|(entry, _)| entry.action())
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

    /// Begins the level again, with no history, on the board that this game began on. One that was
    /// saved in format 1 or 2 does not know that board, and gets another.
    pub fn restart(&mut self) {
        *self = Self::new(self.level(), self.seed).in_world(self.world.take());
    }

    /// Changes the candies to come, and nothing that the player can see.
    pub fn reseed(&mut self, seed: u64) {
        self.engine.reseed(seed);
        self.history.truncate(self.played);
    }

    pub(super) fn first_seed(&self) -> u64 {
        self.seed
    }

    /// The game where its history begins, if that is not the first board.
    pub(super) fn resumed_from(&self) -> Option<Self> {
        self.resumed.as_ref().map(|snapshot| Self::resumed(self.level(), (**snapshot).clone()))
    }

    /// Each action of the history, after the seed that it drew from if the game was reseeded for it.
    pub(super) fn history_with_reseedings(&self) -> impl Iterator<Item = (Option<u64>, Action)> {
        let mut engine = self.engine.clone();
        rewind(&mut engine, self.seed, self.resumed.as_deref());
        self.history[..self.played].iter().map(move |&(ref entry, seed)| {
            let action = entry.action();
            let reseeding = (engine.scoreboard().seed != seed).then_some(seed);
            engine.reseed(seed);
            engine.act(action);
            (reseeding, action)
        })
    }

    /// The same game, with no steps to tell.
    pub(super) fn at_rest(self) -> Self {
        Self { just_played: false, ..self }
    }

    pub(super) fn engine(&self) -> &Engine {
        &self.engine
    }

    #[inline(always)]
    fn record(&mut self, entry: Entry) {
        self.history.truncate(self.played);
        self.history.push((entry, self.engine.scoreboard().seed));
        (self.played, self.just_played) = (self.played + 1, true);
        self.engine.remember();
    }

    /// The engine remembers only a few positions; older ones are reached from the beginning.
    fn replay(&mut self) {
        rewind(&mut self.engine, self.seed, self.resumed.as_deref());
        for index in 0..self.played {
            self.play_again(index);
        }
    }

    fn play_again(&mut self, index: usize) -> Outcome {
        let (action, seed) = (self.history[index].0.action(), self.history[index].1);
        self.engine.reseed(seed);
        self.engine.remember();
        self.engine.act(action)
    }

    fn cells(&self) -> impl Iterator<Item = (u32, u32)> {
        rows::cells(self.level().rows(), self.level().columns())
    }
}

/// Takes an engine to where a history begins.
fn rewind(engine: &mut Engine, seed: u64, resumed: Option<&Snapshot>) {
    match resumed {
        Some(saved) => engine.resume(&saved.board, &saved.maps, saved.scoreboard),
        None => engine.deal(seed),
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
