//! The one place where a level is validated. Every key is checked even if another is wrong, so that
//! one run tells every mistake; only what depends on a wrong key goes unchecked.

use super::draws::{NamedColors, read_queue, write_queue};
use super::obstacles::lay_out;
use super::{Fields, LevelDefinition, Parts};
use crate::file::worded;
use crate::match3::bitboard::Survey;
use crate::match3::error::in_range;
use crate::match3::findings::Findings;
use crate::match3::layout::Layout;
use crate::match3::rows::{MAX_SIDE, MIN_SIDE};
use crate::match3::tally::targets;
use crate::match3::{Board, Error, Objective, ObjectiveKind, Rule, Terrain};
use crate::name;

pub(in crate::match3) const MAX_MOVES: u32 = 10_000;
pub(in crate::match3) const MAX_FIELDS: usize = 100;
/// What a cell of a spreadsheet holds.
const MAX_FIELD_CHARS: u32 = 32_767;

/// Checks a definition, and rewrites it in the one way in which each value is kept.
pub(super) fn check(mut level: LevelDefinition, found: &mut Findings) -> Parts {
    level.name = found.note("name", name::validated(&level.name)).unwrap_or_default();
    level.id = level.id.and_then(|id| found.note("id", name::validated(&id)));
    let mut within = |key, value, min, max| found.note(key, in_range(key, value, min, max));
    let rows = within("rows", level.rows, MIN_SIDE, MAX_SIDE);
    let size = rows.zip(within("columns", level.columns, MIN_SIDE, MAX_SIDE));
    let colors = within("colors", level.colors, 3, 8);
    within("max_moves", level.max_moves, 1, MAX_MOVES);

    let terrain = level.terrain.map(|text| read_terrain(&text, size)).transpose();
    let terrain = found.note("terrain", terrain).map(|read| read.filter(|t| !t.is_ordinary()));
    let layout =
        lay_out(&mut level.obstacles, size, terrain.as_ref().and_then(Option::as_ref), found);
    let layout = layout.filter(|_| terrain.is_some());
    let board = level.board.and_then(|text| found.note("board", read_board(&text, size)));
    let queue = read_queue(&level.queue.unwrap_or_default(), size.map(|size| size.1));
    let queue = found.note("queue", queue).unwrap_or_default();

    let mut named = NamedColors::new(colors);
    found.note("board", named.add(board.iter().flat_map(Board::colors).flatten()));
    let (mut objectives, mut tallies) = (Vec::new(), Vec::new());
    for (number, objective) in (1..).zip(&level.objectives) {
        found.inside(format_args!("objective.{number}"), |found| {
            let Some(objective) = Objective::check(objective, found) else { return };
            found.note("color", named.add(objective.color()));
            let key = if objective.kind() == ObjectiveKind::Obstacle { "obstacle" } else { "kind" };
            tallies.extend(layout.as_ref().and_then(|it| found.note(key, objective.tally(it))));
            objectives.push(objective);
        });
    }
    for (number, obstacle) in (1..).zip(&level.obstacles) {
        found.note(&format!("obstacle.{number}.color"), named.add(obstacle.color));
    }
    found.note("queue", named.add(queue.iter().flatten().copied()));
    let palette = named.palette(&level.weights, found);

    level.rules.sort();
    level.rules.dedup();
    let has = |rule| level.rules.contains(&rule);
    if has(Rule::Squares) && colors == Some(3) {
        let cause = worded!(
            "squares need four colours or more, or cascades would practically never end",
            "los cuadros necesitan cuatro colores o más; si no, las cascadas casi nunca acabarían",
        );
        found.add("rules", Error::Unsound(cause));
    }
    level.queue = write_queue(&queue);
    let layout = layout.map(|layout| Layout {
        targets: targets(&tallies),
        squares: has(Rule::Squares),
        taps: has(Rule::Tap),
        has_finale: has(Rule::Finale),
        plays_on: has(Rule::PlayOn),
        palette,
        queue,
        ..layout
    });
    layout
        .as_ref()
        .inspect(|it| check_start(it, board.as_ref(), !level.obstacles.is_empty(), found));

    if let Some([two, three]) = level.stars.filter(|scores| !scores.is_sorted()) {
        found.add("stars", Error::StarOrder { two, three });
    }
    if let Some([fewest, most]) = level.move_range {
        let range = in_range("move_range", most, 1, MAX_MOVES);
        found.note("move_range", range.and_then(|most| in_range("move_range", fewest, 1, most)));
    }
    level.target_win_rate = level.target_win_rate.and_then(|rate| {
        found.note("target_win_rate", check_win_rate(rate)).map(|()| (rate * 1e6).round() / 1e6)
    });
    level.fields = found.inside("fields", |found| tidy_fields(level.fields, found));

    let terrain = terrain.flatten();
    level.terrain = terrain.as_ref().map(Terrain::to_string);
    level.board = board.as_ref().map(Board::to_string);
    level.objectives = objectives.iter().map(|objective| objective.definition()).collect();
    Parts { definition: level, terrain, board, objectives, layout: layout.unwrap_or_default() }
}

/// The scores, counts and bonuses of 2^31 and more, each after its key.
pub(super) fn huge_amounts(level: &LevelDefinition) -> impl Iterator<Item = (String, u32)> {
    let stars = level.stars.into_iter().flatten().map(|score| ("stars", score));
    let own = [("min_score", level.min_score), ("move_bonus", level.move_bonus)];
    let objectives = (1..).zip(&level.objectives).flat_map(|(number, objective)| {
        objective.huge_amounts().map(move |(key, n)| (format!("objective.{number}.{key}"), n))
    });
    let huge = own.into_iter().chain(stars).filter(|&(_, amount)| amount > i32::MAX as u32);
    huge.map(|(key, amount)| (key.into(), amount)).chain(objectives)
}

pub(in crate::match3) fn check_win_rate(rate: f64) -> Result<(), Error> {
    if (0.0..=1.0).contains(&rate) { Ok(()) } else { Err(Error::WinRate(rate)) }
}

fn read_terrain(text: &str, size: Option<(u32, u32)>) -> Result<Terrain, Error> {
    let terrain: Terrain = text.parse()?;
    size.map_or(Ok(()), |(rows, columns)| terrain.check_size(rows, columns)).map(|()| terrain)
}

fn read_board(text: &str, size: Option<(u32, u32)>) -> Result<Board, Error> {
    let board: Board = text.parse()?;
    size.map_or(Ok(()), |(rows, columns)| board.check_size(rows, columns)).map(|()| board)
}

/// Refuses a level on which no game could start. Among obstacles, or with taps, the specials of a
/// preset board may be what opens it; otherwise plain candies must have room for a move.
fn check_start(
    layout: &Layout,
    board: Option<&Board>,
    lists_obstacles: bool,
    found: &mut Findings,
) {
    let is_bare = layout.kinds.is_empty() && layout.holes == Default::default();
    if is_bare && board.is_none() {
        return;
    }
    let survey = Survey::new(layout, &layout.maps);
    let may_be_cramped = is_bare || (board.is_some() && (lists_obstacles || layout.taps));
    let room = if may_be_cramped { Ok(()) } else { survey.check_room() };
    if found.note(if lists_obstacles { "obstacle" } else { "terrain" }, room).is_some() {
        found.note("board", board.map_or(Ok(()), |board| survey.check_start(board)));
    }
}

/// Spaces around a text are dropped, and so is a field that has no other.
fn tidy_fields(fields: Fields, found: &mut Findings) -> Fields {
    let mut tidy: Vec<(String, String)> = Vec::new();
    for (key, text) in fields.0 {
        let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
        let field = || {
            let (name, length) = (name::validated(&key)?, text.chars().count() as u32);
            in_range("the length of a field", length, 0, MAX_FIELD_CHARS)?;
            let count = tidy.len() + usize::from(length > 0);
            in_range("the number of fields", count as u32, 0, MAX_FIELDS as u32)?;
            if text.contains('\0') {
                Err(Error::NulInField)
            } else if tidy.iter().any(|field| field.0 == name) {
                Err(Error::RepeatedField(name))
            } else {
                Ok((name, text))
            }
        };
        let field = found.note(&key, field());
        tidy.extend(field.filter(|(_, text)| !text.is_empty()));
    }
    Fields(tidy)
}
