//! The moves of a game: keeping them, taking them back and making them again.

use serde::Serialize;

use super::Game;
use super::clock::Clock;
use crate::minesweeper::board::Mark;
use crate::minesweeper::{Aid, Error};
use crate::spelling::spelled;

/// What a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Click {
    /// To open a cell.
    Reveal,
    /// To open the cells around a number.
    Chord,
    /// To put a flag or take it off.
    Flag,
    /// To put a question mark or take it off.
    Question,
}
spelled!(Click { Reveal = "reveal", Chord = "chord", Flag = "flag", Question = "question" });

/// A click that was made, whether or not it changed anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Move {
    /// What it asked for.
    pub click: Click,
    /// Its column.
    pub x: u32,
    /// Its row.
    pub y: u32,
    /// The game's clock at that moment.
    pub milliseconds: u64,
}

/// As much of a move's effect as undoing needs.
#[derive(Clone, Copy, Debug)]
pub(super) enum Effect {
    Nothing,
    Opened { log_start: usize, safe_cells: u32, laid_mines: bool },
    Marked { previous: Mark },
}

impl Game {
    /// The moves so far, without those undone. A game that version 0.1 saved has only those made
    /// since.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.history.iter().map(|&(made, _)| made)
    }

    /// Takes back the last move that changed something, even one that ended the game.
    ///
    /// # Errors
    /// If there is none, or the game is paused.
    pub fn undo(&mut self) -> Result<(), Error> {
        if self.paused {
            return Err(Error::Paused);
        }
        let last = self.history.iter().rposition(|(_, effect)| !matches!(effect, Effect::Nothing));
        self.rewind(last.ok_or(Error::NothingToUndo)?);
        self.add_aid(Aid::Undo);
        if !self.is_started() {
            self.clock = Clock::default();
        }
        self.sync_clock();
        Ok(())
    }

    /// A copy as it stood after its first `moves` moves, or all of them, with the clock stopped.
    /// It counts as undone.
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = Self { paused: false, ..self.clone() };
        game.rewind(moves.min(self.history.len()));
        game.add_aid(Aid::Undo);
        game.stop_clock_at(game.history.last().map_or(0, |(made, _)| made.milliseconds));
        game
    }

    fn rewind(&mut self, moves: usize) {
        for (Move { x, y, .. }, effect) in self.history.drain(moves..).rev() {
            match effect {
                Effect::Nothing => {}
                Effect::Marked { previous } => self.board.set_mark(x, y, previous),
                Effect::Opened { log_start, safe_cells, laid_mines } => {
                    self.log.rewind(log_start, &mut self.board.open);
                    self.opened -= safe_cells;
                    (self.exploded, self.win) = (false, None);
                    // The next first reveal may be elsewhere, and must be as safe as this one.
                    self.layout.take_if(|_| laid_mines);
                }
            }
        }
        self.last_opened = None;
    }

    /// Makes a move again, on mines that are known, and keeps its time.
    pub(in crate::minesweeper) fn replay(&mut self, made: Move) -> Result<(), Error> {
        let Move { x, y, .. } = made;
        match made.click {
            Click::Reveal => drop(self.reveal(x, y)?),
            Click::Chord => drop(self.chord(x, y)?),
            Click::Flag => self.toggle_flag(x, y)?,
            Click::Question => self.toggle_question(x, y)?,
        }
        self.history.last_mut().expect("every move is kept").0 = made;
        self.stop_clock_at(made.milliseconds);
        Ok(())
    }

    /// The move at which the mines were laid, so that it could not lose.
    pub(in crate::minesweeper) fn laying_move(&self) -> Option<usize> {
        let laid = |effect| matches!(effect, Effect::Opened { laid_mines: true, .. });
        self.history.iter().position(|&(_, effect)| laid(effect))
    }

    /// After a replay: the mines were not there until the first cell was opened, if that was
    /// safe and is among the moves.
    pub(in crate::minesweeper) fn note_late_mines(&mut self) {
        let opened = self.opened;
        let mut openings = self.history.iter_mut().filter_map(|(_, effect)| match effect {
            Effect::Opened { safe_cells, laid_mines, .. } => Some((*safe_cells, laid_mines)),
            _ => None,
        });
        if let Some((first @ 1.., laid_mines)) = openings.next() {
            *laid_mines = first + openings.map(|(cells, _)| cells).sum::<u32>() == opened;
        }
    }

    pub(in crate::minesweeper) fn stop_clock_at(&mut self, milliseconds: u64) {
        self.clock = Clock::stopped_at(milliseconds);
    }
}
