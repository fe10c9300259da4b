//! Minesweeper in a batch: reveals alone, with nothing kept for undo and no clock.

use super::board::{BitGrid, Board, Log, View};
use super::game::state_of;
use super::{Cell, Game, Layout, Rect, Rules};
use crate::batch::{Batch, End, Episode, Error, Shape};
use crate::bits::ones;
use crate::{Language, State};

const HIDDEN: u8 = Cell::Hidden.to_byte();

impl Batch {
    /// Games of Minesweeper. One whose no-guess board is not found within the default budget is
    /// cut short.
    ///
    /// - **Observation:** one plane of [`Cell::to_byte`]. Mines show only after the end.
    /// - **Action:** `y * width + x` reveals that cell. An open cell is illegal.
    /// - **Reward:** the safe cells opened.
    ///
    /// # Errors
    /// If `games` is not 1 to 2<sup>20</sup>, or they and their buffers need more than 2 GiB.
    pub fn minesweeper(rules: Rules, games: usize, seed: u64) -> Result<Self, Error> {
        let shape = Shape {
            games,
            planes: 1,
            rows: rules.height() as usize,
            columns: rules.width() as usize,
            highest: Cell::Exploded.to_byte(),
            counters: 0,
            mask: rules.area(),
            action: 1,
            choices: rules.area(),
        };
        Self::new(
            shape,
            seed,
            Box::new(BatchGame {
                rules,
                seed: 0,
                layout: None,
                board: Board::new(rules.bounds()),
                opened: 0,
                log: Log::new(),
                cells: vec![HIDDEN; rules.area()],
            }),
        )
    }
}

#[derive(Clone, Debug)]
struct BatchGame {
    rules: Rules,
    seed: u64,
    layout: Option<Layout>,
    board: Board,
    opened: u32,
    /// Only for the flood to count in. Each move empties it.
    log: Log,
    /// The observation, of which a move redraws only the rows that it changed.
    cells: Vec<u8>,
}

impl Episode for BatchGame {
    fn deal(&mut self, seed: u64) {
        (self.seed, self.layout, self.opened) = (seed, None, 0);
        self.board.open.clear();
        self.cells.fill(HIDDEN);
    }

    fn play(&mut self, action: &[i64]) -> Option<(f64, End)> {
        let (cell, width) = (action[0] as u32, self.rules.width());
        let (x, y) = (cell % width, cell / width);
        if !self.board.can_open(x, y) {
            return None;
        }
        if self.layout.is_none() {
            self.layout = Layout::generate(self.rules, x, y, self.seed).ok();
        }
        let Some(mines) = self.layout.as_ref().map(Layout::grid) else {
            return Some((0.0, End::CutShort));
        };
        self.log.clear();
        let (count, changed) = self.board.open(x, y, mines, &mut self.log);
        let exploded = mines.get(x, y);
        let safe = count - u32::from(exploded);
        self.opened += safe;

        let rows = Rect { x: 0, width, ..changed };
        let cells = &mut self.cells[(rows.y * width) as usize..][..rows.area() as usize];
        View { mines: Some(mines), board: &self.board, state: State::Playing }.read(rows, cells);
        let state = state_of(self.rules, self.opened, exploded);
        if state.is_over() {
            show_mines(mines, &mut self.cells);
        }
        if exploded {
            self.cells[cell as usize] = Cell::Exploded.to_byte();
        }
        Some((safe.into(), state.into()))
    }

    fn observe(&self, observation: &mut [u8], _: &mut [i64], mask: &mut [u8]) {
        observation.copy_from_slice(&self.cells);
        mask.iter_mut()
            .zip(&self.cells)
            .for_each(|(legal, &cell)| *legal = (cell == HIDDEN).into());
    }

    fn describe(&self, _: Language) -> String {
        let symbol = |&cell: &u8| char::from(b".12345678#F?*X"[usize::from(cell)]);
        let rows = self.cells.chunks(self.rules.width() as usize);
        rows.flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
    }

    fn saved(&self, seed: u64, actions: &[u32]) -> String {
        let (mut game, width) = (Game::new(self.rules, seed), self.rules.width());
        // Only a no-guess board that is not found fails, and that game stays unstarted.
        let _ =
            actions.iter().try_for_each(|cell| game.reveal(cell % width, cell / width).map(drop));
        game.stop_clock_at(0);
        game.to_text()
    }

    fn memory(&self) -> u64 {
        // Open cells, flags and mines are a grid each, and the log of the largest flood is less. The
        // actions are reckoned at a click for every four cells.
        let grids = 4 * size_of_val(self.board.open.words());
        (size_of::<Self>() + grids + 2 * self.cells.len()) as u64
    }

    fn boxed_clone(&self) -> Box<dyn Episode> {
        Box::new(self.clone())
    }
}

/// With no flags, that is all that the end changes, and it is far quicker than a whole view.
fn show_mines(mines: &BitGrid, cells: &mut [u8]) {
    let width = mines.bounds().width as usize;
    for strip in 0..mines.strips() {
        let words = &mines.words()[mines.index(strip, 0)..][..mines.bounds().height as usize];
        for (y, &word) in words.iter().enumerate() {
            let start = y * width + 64 * strip as usize;
            ones(word).for_each(|x| cells[start + x] = Cell::Mine.to_byte());
        }
    }
}
