//! Saved games. The moves are played again on loading, and must lead to the board.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::evf;
use super::rows::{self, Rows};
use crate::file::stored::{self, Stored, as_text, save_and_resume};
use crate::file::{FileError, worded};
use crate::minesweeper::board::{BitGrid, Board, Mark};
use crate::minesweeper::game::Win;
use crate::minesweeper::{Aid, Error, Game, Layout, Move, Rules};
use crate::mistake::Blame;
use crate::text::excerpt;
use crate::{Message, Mistake, State};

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
    /// Whether the first reveal laid the mines.
    #[serde(default)]
    late_mines: bool,
    #[serde(default)]
    counted: bool,
    /// The board before the moves, if they are not all known.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier_board: Option<String>,
    /// A line each, as `reveal 3 4 1250`. Format 1 has none.
    moves: Option<String>,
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
    const FORMAT: u64 = 3;
    type Record = GameRecord;

    fn to_record(&self) -> GameRecord {
        let (rules, earlier) = (self.rules(), self.rewound(0).board);
        let mut marks = [&earlier.open, &earlier.flags].into_iter().chain(&earlier.questions);
        let is_blank = marks.all(|cells| cells.count() == 0);
        GameRecord {
            width: rules.width(),
            height: rules.height(),
            mines: rules.mines(),
            start: rules.start().to_string(),
            seed: self.seed,
            budget: self.budget(),
            mines_laid: self.layout().is_some(),
            milliseconds: self.milliseconds().min(i64::MAX as u64),
            paused: self.is_paused(),
            aid: self.aid(),
            board: write_board(self, &self.board),
            late_mines: self.laying_move().is_some(),
            counted: self.counted,
            earlier_board: (!is_blank).then(|| write_board(self, &earlier)),
            moves: Some(self.moves().map(write_move).collect()),
        }
    }

    fn from_record(record: GameRecord) -> Result<Self, Mistake> {
        let rules = stated_rules(record.width, record.height, record.mines, &record.start)?;
        let (rows, mines, cells) = read_board(&record.board, rules).blame("board")?;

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
        let earlier = match (&record.earlier_board, &record.moves) {
            (Some(earlier), _) => read_board(earlier, rules).blame("earlier_board")?.2,
            (None, Some(_)) => Board::new(rules.bounds()),
            (None, None) => cells.clone(),
        };
        game.resume(layout, earlier);
        replay(&mut game, &record).blame("moves")?;
        check_board(&game, &rows).blame("board")?;
        if game.is_started() != started {
            let cause = worded!(
                "it has open cells, but `board` has none",
                "tiene casillas abiertas, y `board` no"
            );
            return Err(cause).blame("earlier_board");
        }
        game.win = (game.state() == State::Won).then(Win::loaded);
        game.set_budget(record.budget);
        game.counted = record.counted;
        game.set_paused(record.paused);
        record.aid.into_iter().for_each(|aid| game.add_aid(aid));
        Ok(game)
    }
}
save_and_resume!(Game, load);

/// A saved game or, by its name, a replay.
pub(super) fn load(path: &Path) -> Result<Game, FileError> {
    evf::load(path).unwrap_or_else(|| stored::load(path))
}

fn symbol(game: &Game, board: &Board, x: u32, y: u32) -> char {
    let mines = game.layout().map(Layout::grid);
    let cell = (mines.is_some_and(|mines| mines.get(x, y)), board.mark(x, y));
    match mines.filter(|_| board.open.get(x, y)) {
        Some(_) if cell.0 => EXPLODED,
        Some(mines) => char::from(b'0' + mines.count_around(x, y)),
        None => HIDDEN.iter().find(|&&(_, mine, mark)| (mine, mark) == cell).map_or('.', |c| c.0),
    }
}

fn write_board(game: &Game, board: &Board) -> String {
    rows::write(game.rules().bounds(), |x, y| symbol(game, board, x, y))
}

fn check_board(game: &Game, rows: &Rows) -> Result<(), FileError> {
    rows.for_each(|x, y, cell| match symbol(game, &game.board, x, y) {
        played if played.eq_ignore_ascii_case(&cell) => Ok(()),
        played => Err(worded!(
            "the cell is {cell:?}, but the moves leave {played:?}",
            "la casilla es {cell:?}, pero las jugadas dejan {played:?}",
        )),
    })
}

fn write_move(Move { click, x, y, milliseconds }: Move) -> String {
    format!("{click} {x} {y} {milliseconds}\n")
}

fn read_move(line: &str) -> Option<Move> {
    let [click, x, y, milliseconds] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let (click, milliseconds) = (click.parse().ok()?, milliseconds.parse().ok()?);
    Some(Move { click, x: x.parse().ok()?, y: y.parse().ok()?, milliseconds })
}

fn replay(game: &mut Game, record: &GameRecord) -> Result<(), FileError> {
    let lines = record.moves.iter().flat_map(|moves| moves.lines());
    for (number, line) in (1..).zip(lines.filter(|line| !line.trim().is_empty())) {
        let fault = |cause: Message| {
            FileError::invalid(cause).at(worded!("move {number}", "jugada {number}"))
        };
        let made = read_move(line).ok_or_else(|| {
            let line = excerpt(line.trim());
            fault(worded!(
                "\"{line}\" is not a move such as \"reveal 3 4 1250\"",
                "\"{line}\" no es una jugada como \"reveal 3 4 1250\"",
            ))
        })?;
        game.replay(made).map_err(|error| fault(error.into()))?;
    }
    if record.late_mines {
        game.note_late_mines();
    }
    game.stop_clock_at(record.milliseconds);
    Ok(())
}

fn read_board(text: &str, rules: Rules) -> Result<(Rows<'_>, BitGrid, Board), FileError> {
    let rows = Rows::of_value(text)?;
    rows.check_size(rules.bounds())?;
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
    Ok((rows, mines, board))
}
