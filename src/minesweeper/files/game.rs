//! Saved games. The moves that led to a board are not stored, so undo begins at the resume.

use serde::{Deserialize, Serialize};

use super::rows::{self, Rows};
use crate::Mistake;
use crate::file::stored::{Stored, as_text, save_and_resume};
use crate::file::{FileError, worded};
use crate::minesweeper::board::{BitGrid, Board, Mark};
use crate::minesweeper::{Aid, Error, Game, Layout, Rules};
use crate::mistake::Blame;

/// The character of a hidden cell, by whether it holds a mine and by its mark. An open cell is its
/// count, or [`EXPLODED`].
const HIDDEN: [(char, bool, Mark); 6] = [
    ('.', false, Mark::None),
    ('*', true, Mark::None),
    ('!', false, Mark::Flag),
    ('F', true, Mark::Flag),
    ('?', false, Mark::Question),
    ('Q', true, Mark::Question),
];
const EXPLODED: char = 'X';

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameRecord {
    width: u32,
    height: u32,
    mines: u32,
    start: String,
    #[serde(serialize_with = "as_text")]
    seed: u64,
    #[serde(serialize_with = "as_text")]
    budget: u64,
    mines_laid: bool,
    milliseconds: u64,
    paused: bool,
    aid: Option<Aid>,
    board: String,
}

pub(super) fn stated_rules(
    width: u32,
    height: u32,
    mines: u32,
    start: &str,
) -> Result<Rules, Mistake> {
    Rules::new(width, height, mines, start.parse().blame("start")?).map_err(|error| {
        Mistake::new(if matches!(error, Error::Size { .. }) { "width" } else { "mines" }, error)
    })
}

impl Stored for Game {
    const KIND: &str = "minesweeper game";
    const LIMIT: u64 = rows::LIMIT;
    type Record = GameRecord;

    fn to_record(&self) -> GameRecord {
        let (rules, mines) = (self.rules(), self.layout().map(Layout::grid));
        let board = rows::write(rules.bounds(), |x, y| {
            let mine = mines.is_some_and(|mines| mines.get(x, y));
            match mines.filter(|_| self.board.open.get(x, y)) {
                Some(_) if mine => EXPLODED,
                Some(mines) => char::from(b'0' + mines.count_around(x, y)),
                None => {
                    let cell = (mine, self.board.mark(x, y));
                    HIDDEN
                        .iter()
                        .find(|&&(_, mine, mark)| (mine, mark) == cell)
                        .map_or('.', |c| c.0)
                }
            }
        });
        GameRecord {
            width: rules.width(),
            height: rules.height(),
            mines: rules.mines(),
            start: rules.start().to_string(),
            seed: self.seed,
            budget: self.budget(),
            mines_laid: mines.is_some(),
            milliseconds: self.milliseconds().min(i64::MAX as u64),
            paused: self.is_paused(),
            aid: self.aid(),
            board,
        }
    }

    fn from_record(record: GameRecord) -> Result<Self, Mistake> {
        let rules = stated_rules(record.width, record.height, record.mines, &record.start)?;
        let rows = Rows::of_value(&record.board).blame("board")?;
        rows.check_size(rules.bounds()).blame("board")?;
        let (mines, cells) = read_board(&rows).blame("board")?;

        let (laid, started) = (record.mines_laid, cells.open.count() > 0);
        let (found, expected) = (mines.count(), if laid { rules.mines() } else { 0 });
        if found != expected {
            return Err(worded!(
                "the board has {found} mines, but should have {expected}",
                "el tablero tiene {found} minas, pero debería tener {expected}",
            ))
            .blame("board");
        } else if started && !laid {
            return Err(worded!(
                "cells are open, but the mines are not laid",
                "hay casillas abiertas, pero las minas no están puestas",
            ))
            .blame("board");
        } else if record.milliseconds > 0 && !started {
            return Err(worded!(
                "the clock has run, but no cell is open",
                "el reloj ha avanzado, pero no hay ninguna casilla abierta",
            ))
            .blame("milliseconds");
        }
        rows.check_counts(&mines, 0).blame("board")?;

        let layout = laid.then(|| Layout::from_grid(mines)).transpose().blame("board")?;
        let mut game = Self::new(rules, record.seed);
        game.resume(layout, cells, record.milliseconds);
        game.set_budget(record.budget);
        game.set_paused(record.paused);
        record.aid.into_iter().for_each(|aid| game.add_aid(aid));
        Ok(game)
    }
}
save_and_resume!(Game);

fn read_board(rows: &Rows) -> Result<(BitGrid, Board), FileError> {
    let (mut mines, mut board) = (BitGrid::new(rows.bounds), Board::new(rows.bounds));
    rows.for_each(|x, y, cell| {
        let cell = cell.to_ascii_uppercase();
        if let Some(&(_, mine, mark)) = HIDDEN.iter().find(|hidden| hidden.0 == cell) {
            mines.set(x, y, mine);
            board.set_mark(x, y, mark);
        } else if matches!(cell, '0'..='8' | EXPLODED) {
            mines.set(x, y, cell == EXPLODED);
            board.open.set(x, y, true);
        } else {
            return Err(worded!("{cell:?} is not a cell", "{cell:?} no es una casilla"));
        }
        Ok(())
    })?;
    Ok((mines, board))
}
