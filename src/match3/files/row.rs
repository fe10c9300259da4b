//! One row of a sheet as a level. Each cell is read even if another is wrong, so that one run tells
//! every mistake; only what depends on a wrong cell goes unchecked.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::keys::{Ids, board_fault, check_takes, count_key};
use crate::file::stored::check_format;
use crate::file::{FileError, MAX_MISTAKES, worded};
use crate::language::Message;
use crate::match3::sheet::cell::{
    star_scores, unguarded, unguarded_text, whole_number, win_rate, yes_or_no,
};
use crate::match3::sheet::column::Column;
use crate::match3::sheet::header::{Content, Header, Heading, place};
use crate::match3::{Board, Color, Level, Objective, ObjectiveKind, Terrain, World};
use crate::text::excerpt;

pub const NAME: Column = Column::Level("name");
pub const FORMAT: Column = Column::Level("format");
const WORLD: Column = Column::Level("world");

/// The cells of a row that are not empty, and what has been found wrong with them.
pub struct Row<'a> {
    number: usize,
    header: &'a Header,
    cells: BTreeMap<Column, Cow<'a, str>>,
    fields: Vec<(&'a Heading, &'a Arc<str>, Cow<'a, str>)>,
    /// Each after the index of its cell.
    mistakes: Vec<(usize, FileError)>,
    /// The columns that it needs and the header does not have.
    lacked: Vec<Column>,
}

impl<'a> Row<'a> {
    pub fn new<'cell: 'a>(
        number: usize,
        header: &'a Header,
        cells: impl Iterator<Item = Cow<'cell, str>>,
    ) -> Self {
        let (fields, mistakes, lacked) = Default::default();
        let mut row = Self { number, header, cells: BTreeMap::new(), fields, mistakes, lacked };
        for (index, cell) in cells.enumerate().filter(|(_, cell)| !cell.trim().is_empty()) {
            match header.at(index).map(|heading| (heading, &heading.content)) {
                Some((_, &Content::Known(column))) => drop(row.cells.insert(column, cell)),
                Some((heading, Content::Field(name))) => row.fields.push((heading, name, cell)),
                Some((_, Content::Refused)) => {}
                None if row.is_full() => break,
                None => {
                    let cell = excerpt(cell.trim());
                    let cause = worded!(
                        "\"{cell}\" is under no heading; give its column one, or quote a cell that holds a comma",
                        "\"{cell}\" no está debajo de ningún encabezado; póngale uno a su columna, o comillas a la celda que tenga una coma",
                    );
                    row.blame_cell(index, &(index + 1).to_string(), FileError::invalid(cause));
                }
            }
        }
        row
    }

    /// Its mistakes from the left, and the columns that it lacked.
    pub fn into_mistakes(mut self) -> (Vec<FileError>, Vec<Column>) {
        self.mistakes.sort_by_key(|mistake| mistake.0);
        (self.mistakes.into_iter().map(|mistake| mistake.1).collect(), self.lacked)
    }

    pub fn is_level(&self) -> bool {
        self.cells.keys().any(|&column| column != WORLD && column != FORMAT)
    }

    pub fn has_fields(&self) -> bool {
        !self.fields.is_empty()
    }

    pub fn filled(&self, name: &'static str) -> Option<&str> {
        self.cells.get(&Column::Level(name)).map(|cell| cell.trim())
    }

    /// The first row names the world. The others may leave the name out, as merged cells do.
    pub fn join(&mut self, world: &mut Option<World>, default_name: &str) {
        if let Some(Some(format)) = self.optional(FORMAT, whole_number)
            && let Err(error) = check_format(format.into(), World::FORMAT)
        {
            self.blame(FORMAT, error);
        }
        match world {
            Some(world) => drop(self.optional(WORLD, |name| check_world(name, world.name()))),
            None if self.header.of(WORLD).is_none() => match World::new(default_name) {
                Ok(named) => *world = Some(named),
                Err(_) => self.lacked.push(WORLD),
            },
            None if !self.is_level() && self.has_fields() => {}
            None => *world = self.required(WORLD, |name| Ok(World::new(unguarded(name))?)),
        }
    }

    /// A level with what is right in the row.
    pub fn level(&mut self, ids: &mut Ids) -> Option<Level> {
        let mut level = Level::new("?", 3, 3, 0, 1).ok()?;
        let column = Column::Level;
        self.required(NAME, |name| Ok(level.set_name(unguarded(name))?));
        let rows = self.number(column("rows"), |rows| Ok(level.set_size(rows, 3)?));
        let columns = self.number(column("columns"), |n| Ok(level.set_size(level.rows(), n)?));
        self.required(column("min_score"), |n| Ok(level.set_min_score(whole_number(n)?)?));
        self.number(column("max_moves"), |moves| Ok(level.set_max_moves(moves)?));
        if self.optional(column("colors"), |n| Ok(level.set_colors(whole_number(n)?)?)).is_none() {
            level.set_colors(Color::ALL.len() as u32).ok()?;
        }
        self.optional(column("id"), |id| {
            Ok(level.set_id(Some(unguarded(id))).and_then(|()| ids.claim(&level))?)
        });
        self.optional(column("specials"), |yes| yes_or_no(yes).map(|yes| level.set_specials(yes)));
        self.optional(column("move_bonus"), |n| Ok(level.set_move_bonus(whole_number(n)?)?));
        self.read_stars(&mut level);
        self.read_design(&mut level);

        let is_sized = rows.and(columns).is_some();
        let terrain = self.optional(column("terrain"), |text| {
            let terrain = Terrain::from_text(unguarded(text))?;
            Ok(is_sized.then(|| level.set_terrain(Some(terrain))).transpose()?)
        });
        let has_ground = matches!(terrain, Some(None | Some(Some(()))));
        self.optional(column("board"), |text| {
            let board = Board::from_text(unguarded(text))?;
            let set = (is_sized && has_ground).then(|| level.set_board(Some(board)));
            set.transpose().map_err(board_fault)
        });
        let objectives = self.cells.keys().filter_map(|column| match column {
            Column::Objective(number, _) => Some(*number),
            Column::Level(_) => None,
        });
        for number in BTreeSet::from_iter(objectives) {
            if !self.is_full()
                && let Some((objective, culprit)) = self.objective(number)
                && (has_ground || objective.kind().has_color())
                && let Err(error) = level.add_objective(objective)
            {
                self.blame(culprit, FileError::invalid(error));
            }
        }
        Some(level)
    }

    fn read_stars(&mut self, level: &mut Level) {
        self.optional(Column::Level("stars"), |text| {
            Ok(level.set_star_scores(Some(star_scores(text)?))?)
        });
        let halves = ["two_stars", "three_stars"].map(Column::Level);
        if halves.iter().any(|half| self.cells.contains_key(half)) {
            let two = self.required(halves[0], whole_number);
            self.number(halves[1], |three| Ok(level.set_star_scores(two.map(|two| [two, three]))?));
        }
    }

    fn read_design(&mut self, level: &mut Level) {
        self.optional(Column::Level("target_win_rate"), |rate| {
            Ok(level.set_target_win_rate(Some(win_rate(rate)?))?)
        });
        let [fixed, tune] =
            ["fixed", "tune"].map(|name| self.optional(Column::Level(name), yes_or_no));
        level.set_fixed(fixed == Some(Some(true)) || tune == Some(Some(false)));
        for (heading, name, text) in std::mem::take(&mut self.fields) {
            if let Err(error) = level.set_field(name, unguarded_text(text.trim())) {
                self.blame_cell(heading.index, &heading.wording, FileError::invalid(error));
            }
        }
    }

    /// The objective, and the cell that is wrong if the level cannot take it.
    fn objective(&mut self, number: u32) -> Option<(Objective, Column)> {
        let part = |part| Column::Objective(number, part);
        let kind = self.optional(part("kind"), |name| Ok(name.parse::<ObjectiveKind>()?));
        let bonus = self.required(part("bonus"), whole_number);
        let Some(kind) = kind.map(|kind| kind.unwrap_or(ObjectiveKind::Explosions)) else {
            self.optional(part("color"), |name| Ok(name.parse::<Color>()?));
            return None;
        };
        // A sheet with several kinds has one column for the amounts of all.
        let is_filled = |key| self.cells.contains_key(&part(key));
        let exists = |key| self.header.of(part(key)).is_some();
        let shares = kind.has_color()
            && !is_filled("explosions")
            && (is_filled("count") || exists("count") && !exists("explosions"));
        let amount = if shares { "count" } else { count_key(kind) };
        for key in ["color", "explosions", "count"] {
            if key != amount || !kind.has_color() {
                self.optional(part(key), |_| check_takes(kind, key));
            }
        }
        if !kind.has_color() {
            return Some((Objective::of_kind(kind, Color::Red, 0, bonus?).ok()?, part("kind")));
        }
        let color = self.required(part("color"), |name| Ok(name.parse::<Color>()?));
        let (named, paid) = (color.unwrap_or(Color::Red), bonus.unwrap_or(0));
        let objective =
            self.number(part(amount), |n| Ok(Objective::of_kind(kind, named, n, paid)?));
        color.and(objective).map(|objective| (objective, part("color")))
    }

    /// `None` after a mistake, and `Some(None)` for an empty cell.
    fn optional<T>(
        &mut self,
        column: Column,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<Option<T>> {
        let Some(cell) = self.cells.get(&column).map(|cell| cell.trim()) else { return Some(None) };
        let value = match column {
            Column::Level("board" | "terrain") => read(cell),
            _ if !cell.contains('\n') => read(cell),
            _ => Err(worded!(
                "the cell has several lines; is a quote not closed?",
                "la celda tiene varias líneas; ¿falta cerrar unas comillas?",
            )),
        };
        value.map(Some).map_err(|cause| self.blame(column, FileError::invalid(cause))).ok()
    }

    fn required<T>(
        &mut self,
        column: Column,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        let value = self.optional(column, read)?;
        if value.is_none() {
            let cause = worded!("the cell is empty", "la celda está vacía");
            self.blame(column, FileError::invalid(cause));
        }
        value
    }

    fn number<T>(
        &mut self,
        column: Column,
        apply: impl FnOnce(u32) -> Result<T, Message>,
    ) -> Option<T> {
        self.required(column, |cell| apply(whole_number(cell)?))
    }

    fn blame(&mut self, column: Column, error: FileError) {
        if self.is_full() {
            return;
        }
        match self.header.of(column) {
            Some(heading) => self.blame_cell(heading.index, &heading.wording, error),
            None => self.lacked.push(column),
        }
    }

    fn blame_cell(&mut self, index: usize, heading: &str, error: FileError) {
        self.mistakes.push((index, error.at(place(self.number, index, heading))));
    }

    fn is_full(&self) -> bool {
        self.mistakes.len() + self.lacked.len() > MAX_MISTAKES
    }
}

fn check_world(cell: &str, expected: &str) -> Result<(), Message> {
    if unguarded(cell) == expected {
        return Ok(());
    }
    let name = excerpt(unguarded(cell));
    Err(worded!(
        "\"{name}\" is not \"{expected}\", and a sheet holds one world",
        "\"{name}\" no es \"{expected}\", y una hoja contiene un solo mundo",
    ))
}
