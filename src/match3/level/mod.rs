//! A valid level: its definition, and what was read from that definition's texts.

mod check;
mod definition;
mod draws;
mod obstacles;
mod setters;

use std::sync::Arc;

use serde::{Deserializer, Serialize, Serializer};
use serde_json::Value;

pub(super) use self::check::{MAX_MOVES, check_win_rate};
pub use self::definition::{Fields, LevelDefinition};
use super::bitboard::Survey;
use super::findings::Findings;
use super::layout::Layout;
use super::{
    Board, Color, Error, Objective, ObjectiveKind, ObstacleKind, Obstacles, Terrain, rows,
};
use crate::file::json_text::{json_tree, tree_of};

/// A board's size and colours, and what it takes to win on it. Copies are cheap, and a change that
/// fails changes nothing.
///
/// ```
/// use juegos::match3::{Level, LevelDefinition};
///
/// let mut level = Level::from_definition(LevelDefinition {
///     name: "Almendra".into(),
///     rows: 3,
///     columns: 4,
///     max_moves: 12,
///     terrain: Some("X.../.JD./...1".into()),
///     ..LevelDefinition::default()
/// })?;
/// level.edit(|level| (level.rows, level.terrain) = (9, None))?;
///
/// let refusal = level.edit(|level| (level.rows, level.colors) = (77, 2)).unwrap_err();
/// assert_eq!(refusal.to_string(), "rows is 77, but must be 3 to 32\ncolors is 2, but must be 3 to 8");
/// # Ok::<(), juegos::match3::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Level(Arc<Parts>);

/// Its one number with decimals is never NaN.
impl Eq for Level {}

#[derive(Clone, Debug, PartialEq)]
struct Parts {
    definition: LevelDefinition,
    terrain: Option<Terrain>,
    board: Option<Board>,
    objectives: Vec<Objective>,
    layout: Layout,
}

impl Level {
    /// A level with six colours and no objectives.
    ///
    /// # Errors
    /// If the name is not valid, a side is not 3 to 32, `min_score` is 2^31 or more, or `max_moves`
    /// is not 1 to 10,000.
    pub fn new(
        name: &str,
        rows: u32,
        columns: u32,
        min_score: u32,
        max_moves: u32,
    ) -> Result<Self, Error> {
        let (name, rest) = (name.into(), LevelDefinition::default());
        let definition = LevelDefinition { name, rows, columns, min_score, max_moves, ..rest };
        Self::from_definition(definition).map_err(Error::first)
    }

    /// Validates a definition.
    ///
    /// # Errors
    /// [`Error::Invalid`], with every mistake and its key.
    pub fn from_definition(definition: LevelDefinition) -> Result<Self, Error> {
        Findings::gather(|found| Some(Self::check_new(definition, None, found)))
    }

    /// Reads a definition from any of serde's formats, and validates it. Keys may be in any letter
    /// case, with or without underscores.
    ///
    /// # Errors
    /// [`Error::Invalid`], with every mistake and its key.
    pub fn read<'de>(source: impl Deserializer<'de>) -> Result<Self, Error> {
        Self::from_tree(&tree_of(source)?)
    }

    /// As [`read`](Self::read), from JSON.
    ///
    /// # Errors
    /// If the text is not JSON, and as [`read`](Self::read).
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::from_tree(&json_tree(text)?)
    }

    /// The definition as JSON, with every key.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// All that it is, with each value in the one way in which it is kept.
    pub fn definition(&self) -> &LevelDefinition {
        &self.0.definition
    }

    /// Changes any number of keys at once, in any order.
    ///
    /// # Errors
    /// As [`from_definition`](Self::from_definition).
    pub fn edit(&mut self, change: impl FnOnce(&mut LevelDefinition)) -> Result<(), Error> {
        let mut definition = self.definition().clone();
        change(&mut definition);
        *self = Findings::gather(|found| Some(Self::check_new(definition, Some(self), found)))?;
        Ok(())
    }

    /// As [`edit`](Self::edit), with the keys to change as JSON. A `null` clears its key.
    ///
    /// # Errors
    /// As [`from_json`](Self::from_json).
    pub fn edit_json(&mut self, changes: &str) -> Result<(), Error> {
        let (mut tree, mut changes) = (serde_json::json!(self), json_tree(changes)?);
        if let (Some(kept), Some(changes)) = (tree.as_object_mut(), changes.as_object_mut()) {
            let is_changed = |key: &str| {
                changes.keys().any(|changed| crate::file::reading::is_spelling_of(changed, key))
            };
            kept.retain(|key, _| !is_changed(key));
            changes.append(kept);
        }
        *self = Findings::gather(|found| {
            Some(Self::check_new(found.read(&changes)?, Some(self), found))
        })?;
        Ok(())
    }

    fn from_tree(tree: &Value) -> Result<Self, Error> {
        Findings::gather(|found| Some(Self::check_new(found.read(tree)?, None, found)))
    }

    /// A level that a file holds. It is valid only if nothing is found.
    pub(super) fn check(definition: LevelDefinition, found: &mut Findings) -> Self {
        Self(Arc::new(check::check(definition, found)))
    }

    /// A level that a program gives, which may bring no huge amount that `old` did not have.
    fn check_new(definition: LevelDefinition, old: Option<&Self>, found: &mut Findings) -> Self {
        let had =
            Vec::from_iter(old.into_iter().flat_map(|old| check::huge_amounts(old.definition())));
        for (key, amount) in check::huge_amounts(&definition) {
            if had.iter().all(|old| old.1 != amount) {
                found.add_huge(&key, amount);
            }
        }
        Self::check(definition, found)
    }

    /// What a player's progress follows through renames, if it has one.
    pub fn id(&self) -> Option<&str> {
        self.definition().id.as_deref()
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.definition().name
    }

    /// The board's height.
    pub fn rows(&self) -> u32 {
        self.definition().rows
    }

    /// The board's width.
    pub fn columns(&self) -> u32 {
        self.definition().columns
    }

    /// The number of colours.
    pub fn colors(&self) -> u32 {
        self.definition().colors
    }

    /// The colours in play, in ascending order: those that the level names, and as many of the
    /// lowest others as it takes.
    pub fn palette(&self) -> impl Iterator<Item = Color> + use<> {
        let set = self.layout().palette.set();
        Color::ALL.into_iter().filter(move |color| set & color.bit() != 0)
    }

    /// The score needed to win.
    pub fn min_score(&self) -> u32 {
        self.definition().min_score
    }

    /// The number of moves allowed.
    pub fn max_moves(&self) -> u32 {
        self.definition().max_moves
    }

    /// Whether explosions make special pieces.
    pub fn specials(&self) -> bool {
        self.definition().specials
    }

    /// The holes, jelly and crates that its `terrain` gives, if it gives any.
    pub fn terrain(&self) -> Option<&Terrain> {
        self.0.terrain.as_ref()
    }

    /// Its kinds of obstacle: those that it lists, then those of its terrain. Games, steps and edits
    /// name a kind by its index here.
    pub fn obstacle_kinds(&self) -> &[ObstacleKind] {
        &self.layout().kinds
    }

    /// The index of the kind with this name, in any letter case, or in Spanish for one of the catalogue.
    pub fn obstacle_kind(&self, name: &str) -> Option<u8> {
        self.layout().kind_named(name)
    }

    /// The obstacles that every game starts with, row by row.
    pub fn obstacles(&self) -> Vec<Obstacles> {
        let survey = Survey::new(self.layout(), &self.layout().maps);
        rows::cells(self.rows(), self.columns()).map(|cell| survey.obstacles_at(cell)).collect()
    }

    /// The board that every game starts on, if it has one.
    pub fn board(&self) -> Option<&Board> {
        self.0.board.as_ref()
    }

    /// The objectives, in the order in which they were added.
    pub fn objectives(&self) -> &[Objective] {
        &self.0.objectives
    }

    /// The scores that give two stars and three, if it has them.
    pub fn stars(&self) -> Option<[u32; 2]> {
        self.definition().stars
    }

    /// The stars of a win with this final score: 1 to 3.
    pub fn stars_for(&self, score: u64) -> u32 {
        1 + self.stars().into_iter().flatten().filter(|&needed| score >= needed.into()).count()
            as u32
    }

    /// The points that each move left over pays, once a win is decided.
    pub fn move_bonus(&self) -> u32 {
        self.definition().move_bonus
    }

    /// The win rate that tuning aims at, and that an analysis compares with, if it has one.
    pub fn target_win_rate(&self) -> Option<f64> {
        self.definition().target_win_rate
    }

    /// Whether tuning leaves it alone.
    pub fn fixed(&self) -> bool {
        self.definition().fixed
    }

    /// The designer's own texts, each after its name.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.definition().fields.0.iter().map(|(name, text)| (&**name, &**text))
    }

    /// The text of the field with exactly this name, if there is one.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.fields().find(|field| field.0 == name.trim()).map(|field| field.1)
    }

    #[inline]
    pub(super) fn check_cell(&self, x: u32, y: u32) -> Result<(), Error> {
        let (columns, rows) = (self.columns(), self.rows());
        if x < columns && y < rows { Ok(()) } else { Err(Error::OffBoard { x, y, columns, rows }) }
    }

    pub(crate) fn check_objective(&self, index: usize) -> Result<(), Error> {
        let count = self.objectives().len();
        if index < count { Ok(()) } else { Err(Error::NoSuchObjective { index, count }) }
    }

    pub(super) fn can_have_specials(&self) -> bool {
        self.specials() || self.board().is_some_and(Board::has_specials)
    }

    pub(crate) fn check_obstacle_kind(&self, index: usize) -> Result<&ObstacleKind, Error> {
        let kinds = self.obstacle_kinds();
        kinds.get(index).ok_or(Error::NoSuchObstacle { index, count: kinds.len() })
    }

    pub(super) fn check_color(&self, color: Color) -> Result<(), Error> {
        if self.palette().any(|own| own == color) {
            Ok(())
        } else {
            Err(Error::ForeignColor(color))
        }
    }

    /// Whether play meets nothing but plain candies, drawn alike, and counts nothing but explosions.
    pub(super) fn is_plain(&self) -> bool {
        let LevelDefinition { terrain, rules, weights, queue, obstacles, .. } = self.definition();
        let is_explosions = |objective: &Objective| objective.kind() == ObjectiveKind::Explosions;
        !self.can_have_specials()
            && terrain.is_none()
            && obstacles.is_empty()
            && rules.is_empty()
            && weights.is_empty()
            && queue.is_none()
            && self.objectives().iter().all(is_explosions)
    }

    #[inline]
    pub(super) fn layout(&self) -> &Layout {
        &self.0.layout
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.definition().serialize(serializer)
    }
}

impl TryFrom<LevelDefinition> for Level {
    type Error = Error;

    fn try_from(definition: LevelDefinition) -> Result<Self, Error> {
        Self::from_definition(definition)
    }
}
