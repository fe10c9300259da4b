//! A running game: moves, their undoing and the clock.

mod advice;
mod clock;
mod history;
mod win;

use self::clock::Clock;
use self::history::Effect;
pub use self::history::{Click, Move};
pub(super) use self::win::Win;
use super::board::{Board, Log, Mark, View};
use super::{Aid, Cell, Error, Layout, Position, Rect, Rules};
use crate::State;

/// What a reveal or a chord did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reveal {
    /// How the game stands now.
    pub state: State,
    /// The number of safe cells that it opened.
    pub opened: u32,
    /// The cells to redraw: none if nothing happened, all if the game ended.
    pub changed: Rect,
}

/// A game of Minesweeper.
///
/// A clone has the same hidden mines, laid or still to be laid, so a search that tries moves on
/// clones sees what a player cannot. A fair one starts from [`position`](Self::position), or calls
/// [`reseed`](Self::reseed) on a clone that has no mines yet.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    pub(super) seed: u64,
    layout: Option<Layout>,
    pub(super) board: Board,
    opened: u32,
    exploded: bool,
    history: Vec<(Move, Effect)>,
    log: Log,
    /// Where the cells of the last move begin in the log, if it was a reveal or a chord.
    last_opened: Option<usize>,
    pub(super) win: Option<Win>,
    clock: Clock,
    paused: bool,
    aid: Option<Aid>,
    budget: u64,
    /// Whether statistics hold its result already.
    pub(super) counted: bool,
}

impl Game {
    /// A game whose mines are laid at the first reveal.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            layout: None,
            board: Board::new(rules.bounds()),
            opened: 0,
            exploded: false,
            history: Vec::with_capacity(8),
            log: Log::new(),
            last_opened: None,
            win: None,
            clock: Clock::default(),
            paused: false,
            aid: None,
            budget: Position::DEFAULT_BUDGET,
            counted: false,
        }
    }

    /// A game on the given mines. Its first reveal can lose.
    pub fn from_layout(layout: Layout) -> Self {
        let game = Self::new(layout.rules(), 0);
        Self { layout: Some(layout), aid: Some(Aid::Layout), ..game }
    }

    /// Puts a new game where another stood.
    pub(super) fn resume(&mut self, layout: Option<Layout>, board: Board) {
        let mines = layout.iter().flat_map(|layout| layout.grid().words());
        let exploded: u32 = mines.zip(board.open.words()).map(|(a, b)| (a & b).count_ones()).sum();
        (self.opened, self.exploded) = (board.open.count() - exploded, exploded > 0);
        (self.layout, self.board) = (layout, board);
    }

    /// Changes the seed from which the first reveal will lay the mines.
    ///
    /// # Errors
    /// If they are laid already.
    pub fn reseed(&mut self, seed: u64) -> Result<(), Error> {
        if self.layout.is_some() {
            return Err(Error::MinesLaid);
        }
        self.seed = seed;
        Ok(())
    }

    /// The board's size, its number of mines and its start rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How the game stands.
    #[inline]
    pub fn state(&self) -> State {
        state_of(self.rules, self.opened, self.exploded)
    }

    /// Whether a cell has been opened.
    pub fn is_started(&self) -> bool {
        self.opened > 0 || self.exploded
    }

    /// The mines, once they are laid. This gives the game away.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The mine counter: mines minus flags. It may be negative, and is 0 after a win.
    pub fn mines_left(&self) -> i32 {
        match self.state() {
            State::Won => 0,
            _ => self.rules.mines() as i32 - self.board.flag_count as i32,
        }
    }

    /// Opens a cell, and floods from it if it is a zero. An open or flagged cell is left alone.
    ///
    /// # Errors
    /// If the cell is off the board, or the game is over or paused. A no-guess game whose budget
    /// runs out stays unstarted.
    pub fn reveal(&mut self, x: u32, y: u32) -> Result<Reveal, Error> {
        self.check_move(x, y)?;
        let laid_mines = self.layout.is_none() && self.board.can_open(x, y);
        if laid_mines {
            self.layout = Some(Layout::generate_within(self.rules, x, y, self.seed, self.budget)?);
        }
        Ok(self.open(Click::Reveal, (x, y), [(x, y)], laid_mines))
    }

    /// On an open cell with exactly its number of flags around it, reveals the other neighbours.
    /// Anywhere else it does nothing.
    ///
    /// # Errors
    /// If the cell is off the board, or the game is over or paused.
    pub fn chord(&mut self, x: u32, y: u32) -> Result<Reveal, Error> {
        self.check_move(x, y)?;
        let satisfied = self.cell(x, y)? == Cell::Open(self.board.flags.count_around(x, y));
        let cells = if satisfied { self.rules.bounds().around(x, y) } else { Rect::default() };
        Ok(self.open(Click::Chord, (x, y), cells.cells(), false))
    }

    /// The cells that the move just made opened, a mine that exploded included, in no fixed order.
    /// There are none after a mark, an undo, a restart, a resume or a move that did nothing.
    pub fn last_opened(&self) -> impl Iterator<Item = (u32, u32)> {
        self.log.cells(self.last_opened.unwrap_or(self.log.len()), &self.board.open)
    }

    /// Puts a flag on a hidden cell, or takes it off. An open cell is left alone.
    ///
    /// # Errors
    /// If the cell is off the board, or the game is over or paused.
    pub fn toggle_flag(&mut self, x: u32, y: u32) -> Result<(), Error> {
        self.toggle(Click::Flag, (x, y), Mark::Flag)
    }

    /// Puts a question mark on a hidden cell, in place of any flag, or takes it off.
    ///
    /// # Errors
    /// If the cell is off the board, or the game is over or paused.
    pub fn toggle_question(&mut self, x: u32, y: u32) -> Result<(), Error> {
        self.toggle(Click::Question, (x, y), Mark::Question)
    }

    /// Hides every cell again and resets the clock, keeping the mines where they are.
    pub fn restart(&mut self) {
        let aid = self.aid.or(self.layout.is_some().then_some(Aid::Restart));
        *self = Self {
            layout: self.layout.take(),
            aid,
            budget: self.budget,
            ..Self::new(self.rules, self.seed)
        };
    }

    /// The first help that the game had, which keeps it out of the best times.
    pub fn aid(&self) -> Option<Aid> {
        self.aid
    }

    /// Notes help that the library cannot see, such as [`Aid::Seed`]. It notes the others itself.
    pub fn add_aid(&mut self, aid: Aid) {
        self.aid.get_or_insert(aid);
    }

    /// The playing time, from the first reveal to the end, without pauses.
    pub fn milliseconds(&self) -> u64 {
        self.clock.elapsed().as_millis() as u64
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Stops the clock and refuses moves, or lets both go on. A finished game is never paused.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused && !self.state().is_over();
        self.sync_clock();
    }

    /// One cell as the player sees it.
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn cell(&self, x: u32, y: u32) -> Result<Cell, Error> {
        self.rules.bounds().check(x, y)?;
        let mut byte = [0];
        self.player_view().read(Rect::cell(x, y), &mut byte);
        Ok(Cell::from_byte(byte[0]).unwrap_or(Cell::Hidden))
    }

    /// Writes the whole board as the player sees it, row by row, a [`Cell::to_byte`] each.
    ///
    /// # Errors
    /// If `out` is shorter than the board's area.
    pub fn view(&self, out: &mut [u8]) -> Result<(), Error> {
        self.view_rect(self.rules.bounds(), out)
    }

    /// As [`view`](Self::view), for a part of the board.
    ///
    /// # Errors
    /// If `rect` leaves the board, or `out` is shorter than its area.
    pub fn view_rect(&self, rect: Rect, out: &mut [u8]) -> Result<(), Error> {
        let (capacity, needed) = (out.len(), self.rules.bounds().check_part(rect)?);
        let out = out.get_mut(..needed).ok_or(Error::ShortBuffer { capacity, needed })?;
        if needed > 0 {
            self.player_view().read(rect, out);
        }
        Ok(())
    }

    fn player_view(&self) -> View<'_> {
        View { mines: self.layout().map(Layout::grid), board: &self.board, state: self.state() }
    }

    #[inline]
    fn check_move(&self, x: u32, y: u32) -> Result<(), Error> {
        self.rules.bounds().check(x, y)?;
        match self.state() {
            State::Playing if self.paused => Err(Error::Paused),
            State::Playing => Ok(()),
            _ => Err(Error::GameOver),
        }
    }

    fn toggle(&mut self, click: Click, (x, y): (u32, u32), mark: Mark) -> Result<(), Error> {
        self.check_move(x, y)?;
        self.last_opened = None;
        let mut effect = Effect::Nothing;
        if !self.board.open.get(x, y) {
            let previous = self.board.mark(x, y);
            self.board.set_mark(x, y, if previous == mark { Mark::None } else { mark });
            effect = Effect::Marked { previous };
        }
        self.history.push((Move { click, x, y, milliseconds: self.milliseconds() }, effect));
        Ok(())
    }

    #[inline(always)]
    fn open(
        &mut self,
        click: Click,
        (x, y): (u32, u32),
        cells: impl IntoIterator<Item = (u32, u32)>,
        laid_mines: bool,
    ) -> Reveal {
        let (log_start, was_started) = (self.log.len(), self.is_started());
        self.last_opened = Some(log_start);
        let (mut opened, mut changed, mut mines_hit) = (0, Rect::default(), 0);
        if let Some(layout) = &self.layout {
            for (x, y) in cells {
                if self.board.can_open(x, y) {
                    let (count, around) = self.board.open(x, y, layout.grid(), &mut self.log);
                    mines_hit += u32::from(layout.grid().get(x, y));
                    (opened, changed) = (opened + count, changed.union(around));
                }
            }
        }
        let safe_cells = opened - mines_hit;
        self.opened += safe_cells;
        self.exploded = mines_hit > 0;
        self.sync_clock();
        let milliseconds = if was_started { self.milliseconds() } else { 0 };
        let effect = match opened {
            0 => Effect::Nothing,
            _ => Effect::Opened { log_start, safe_cells, laid_mines },
        };
        self.history.push((Move { click, x, y, milliseconds }, effect));
        let state = self.state();
        if state == State::Won {
            self.win = Some(Win::default());
        }
        let changed = if state.is_over() { self.rules.bounds() } else { changed };
        Reveal { state, opened: safe_cells, changed }
    }

    #[inline]
    fn sync_clock(&mut self) {
        self.clock.set_running(self.is_started() && !self.paused && !self.state().is_over());
    }
}

#[inline]
pub(super) fn state_of(rules: Rules, safe_cells_open: u32, exploded: bool) -> State {
    if exploded {
        State::Lost
    } else if safe_cells_open + rules.mines() == rules.bounds().area() {
        State::Won
    } else {
        State::Playing
    }
}
