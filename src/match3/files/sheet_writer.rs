//! A world as rows of cells, under the header that it was read with if it has one.

use std::collections::{BTreeSet, HashSet};

use super::keys::count_key;
use crate::Language;
use crate::match3::level::DEFAULT_COLORS;
use crate::match3::sheet::cell::{Guards, RateStyle};
use crate::match3::sheet::column::{COLUMNS, Column, OBJECTIVE_PARTS, OPTIONAL_COLUMNS};
use crate::match3::sheet::header::{Content, field_heading};
use crate::match3::sheet::heading::Certainty;
use crate::match3::{Level, Objective, ObjectiveKind, World};

/// Short rows are padded for strict readers, but only so far: one level with thousands of
/// objectives must not multiply the size of the file.
const MAX_PADDED_COLUMNS: usize = 100;

/// The header, then a row for each level. `name` is what the world would be called without a
/// column `world`.
pub fn rows<'a>(
    world: &'a World,
    name: &str,
    guards: Guards,
) -> impl Iterator<Item = Vec<String>> + use<'a> {
    let (writer, format) = (SheetWriter::new(world, guards), World::FORMAT);
    let (contents, headings): (Vec<_>, Vec<_>) = writer.columns(name).into_iter().unzip();
    // From each column on, the lowest objective that any column is about.
    let mut lowest = Vec::from_iter(contents.iter().rev().scan(u32::MAX, |lowest, content| {
        let number = if let Content::Known(Column::Objective(n, _)) = content { *n } else { 0 };
        *lowest = number.min(*lowest);
        Some(*lowest)
    }));
    lowest.reverse();
    let levels = world.levels().iter().map(Some).chain(world.levels().is_empty().then_some(None));
    let headings = Vec::from_iter(headings.iter().map(|heading| (guards.text)(heading)));
    [headings].into_iter().chain(levels.map(move |level| {
        let objectives = level.map_or(0, |level| level.objectives().len());
        let used = lowest.partition_point(|&number| number as usize <= objectives);
        let cells =
            contents.iter().take(used.max(MAX_PADDED_COLUMNS)).map(|content| match content {
                Content::Known(Column::Level("world")) => Some((guards.name)(world.name())),
                Content::Known(Column::Level("format")) => Some(format.to_string()),
                Content::Known(Column::Level(name)) => writer.level_cell(level?, name),
                &Content::Known(Column::Objective(number, part)) => {
                    let objective = level?.objectives().get(number.checked_sub(1)? as usize)?;
                    writer.objective_cell(number, *objective, part)
                }
                Content::Field(name) => level?.field(name).map(guards.text),
                Content::Refused => None,
            });
        cells.map(Option::unwrap_or_default).collect()
    }))
}

struct SheetWriter<'a> {
    world: &'a World,
    guards: Guards,
    /// What the header that the world was read with holds.
    kept: HashSet<Content>,
    language: Language,
    rate_style: RateStyle,
}

impl<'a> SheetWriter<'a> {
    fn new(world: &'a World, guards: Guards) -> Self {
        let headings = world.header().into_iter().flat_map(|header| &header.headings);
        let kept = headings.map(|heading| heading.content.clone()).collect();
        let (language, rate_style) =
            world.header().map(|header| (header.language(), header.rate_style)).unwrap_or_default();
        Self { world, guards, kept, language, rate_style }
    }

    fn keeps(&self, column: Column) -> bool {
        self.kept.contains(&Content::Known(column))
    }

    /// The columns that it was read with, then the others that it needs, each with its heading.
    fn columns(&self, name: &str) -> Vec<(Content, String)> {
        let (header, levels) = (self.world.header(), self.world.levels());
        let keeps = |name| self.keeps(Column::Level(name));
        let is_needed = |&column: &&'static str| match column {
            "format" => false,
            _ if header.is_none() && COLUMNS.contains(&column) => true,
            "world" => self.world.name() != name.trim() || levels.is_empty(),
            "colors" => levels.iter().any(|level| level.colors() != DEFAULT_COLORS),
            "stars" if keeps("two_stars") && keeps("three_stars") => false,
            "fixed" if keeps("tune") => false,
            _ => levels.iter().any(|level| self.level_cell(level, column).is_some()),
        };
        let mut objectives = BTreeSet::new();
        for (number, &objective) in levels.iter().flat_map(|level| (1..).zip(level.objectives())) {
            let parts = OBJECTIVE_PARTS.into_iter().enumerate();
            let used = parts.filter(|(_, part)| match *part {
                "kind" => objective.kind() != ObjectiveKind::Explosions,
                _ => self.objective_cell(number, objective, part).is_some(),
            });
            objectives.extend(used.map(|part| (number, part)));
        }
        let known = |column: Column| (Content::Known(column), column.heading(self.language));
        let others = if header.is_none() { Certainty::Sure } else { Certainty::Likely };
        let needed = (COLUMNS.into_iter().chain(OPTIONAL_COLUMNS).filter(is_needed))
            .map(|name| known(Column::Level(name)))
            .chain(objectives.into_iter().map(|(n, (_, part))| known(Column::Objective(n, part))))
            .chain(
                field_names(levels).map(|n| (Content::Field(n.into()), field_heading(n, others))),
            );
        let headings = header.into_iter().flat_map(|header| &header.headings);
        let kept = headings.map(|heading| (heading.content.clone(), heading.wording.to_string()));
        kept.chain(needed.filter(|(content, _)| !self.kept.contains(content))).collect()
    }

    fn level_cell(&self, level: &Level, column: &str) -> Option<String> {
        let (guarded, yes) = (self.guards.name, self.language.pick("yes", "sí"));
        Some(match column {
            "name" => guarded(level.name()),
            "rows" => level.rows().to_string(),
            "columns" => level.columns().to_string(),
            "colors" => level.colors().to_string(),
            "min_score" => level.min_score().to_string(),
            "max_moves" => level.max_moves().to_string(),
            "id" => guarded(level.id()?),
            "specials" if level.specials() => yes.into(),
            "terrain" => guarded(&level.terrain()?.to_string()),
            "board" => guarded(&level.board()?.to_string()),
            "stars" => level.stars().map(|[two, three]| format!("{two}; {three}"))?,
            "two_stars" | "three_stars" if self.has_half_the_stars() => return None,
            "two_stars" => level.stars()?[0].to_string(),
            "three_stars" => level.stars()?[1].to_string(),
            "move_bonus" if level.move_bonus() > 0 => level.move_bonus().to_string(),
            "target_win_rate" => self.rate_style.write(level.target_win_rate()?),
            "fixed" if level.fixed() => yes.into(),
            "tune" => if level.fixed() { "no" } else { yes }.into(),
            _ => return None,
        })
    }

    fn has_half_the_stars(&self) -> bool {
        self.keeps(Column::Level("two_stars")) != self.keeps(Column::Level("three_stars"))
    }

    fn objective_cell(&self, number: u32, objective: Objective, part: &str) -> Option<String> {
        let (kind, keeps) = (objective.kind(), |part| self.keeps(Column::Objective(number, part)));
        let amount = if keeps("count") && !keeps("explosions") { "count" } else { count_key(kind) };
        Some(match part {
            "bonus" => objective.bonus().to_string(),
            "kind" if amount == "count" => {
                let spanish = ["explosiones", "dulces", "gelatina", "cajas"][kind as usize];
                self.language.pick(kind.name(), spanish).into()
            }
            "color" => objective.color().map_or("", |it| it.describe(self.language)).into(),
            _ if kind.has_color() && part == amount => objective.count().to_string(),
            _ => return None,
        })
    }
}

/// The names of the levels' fields. A new one goes before those that follow it in its level.
fn field_names(levels: &[Level]) -> impl Iterator<Item = &str> {
    let mut names = Vec::new();
    for level in levels {
        let mut next = names.len();
        for (name, _) in Vec::from_iter(level.fields()).into_iter().rev() {
            match names.iter().position(|&known| known == name) {
                Some(place) => next = place,
                None => names.insert(next, name),
            }
        }
    }
    names.into_iter()
}
