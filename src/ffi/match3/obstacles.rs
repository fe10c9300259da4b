use std::ffi::c_char;

use super::color::number_of;
use super::game::JuegosMatch3;
use super::handles::JuegosLevel;
use super::store::store;
use crate::ffi::common::{
    Fallible, Handle, JuegosStatus, Out, Text, language, mirror, string, value, write,
};
use crate::match3::{Cause, Error, Motion, Obstacle, ObstacleKind, Obstacles, Place};

/// Place: beneath the piece.
pub const JUEGOS_PLACE_UNDER: u32 = 0;
/// Place: it covers the piece, which lines up but is not swapped, moved, removed or fired.
pub const JUEGOS_PLACE_OVER: u32 = 1;
/// Place: instead of a piece.
pub const JUEGOS_PLACE_CELL: u32 = 2;

/// Motion: it stays, and stops falls.
pub const JUEGOS_MOTION_FIXED: u32 = 0;
/// Motion: it falls and slides, as pieces do.
pub const JUEGOS_MOTION_FALLS: u32 = 1;
/// Motion: it also may trade places with a piece.
pub const JUEGOS_MOTION_SWAPS: u32 = 2;
mirror!(
    JUEGOS_PLACE_UNDER = Place::Under,
    JUEGOS_PLACE_OVER = Place::Over,
    JUEGOS_PLACE_CELL = Place::Cell,
    JUEGOS_MOTION_FIXED = Motion::Fixed,
    JUEGOS_MOTION_FALLS = Motion::Falls,
    JUEGOS_MOTION_SWAPS = Motion::Swaps,
);

/// The properties of a kind of obstacle: enough to draw one that the program has never heard of.
#[repr(C)]
pub struct JuegosObstacleKind {
    /// A JUEGOS_PLACE_ constant.
    place: u32,
    /// A JUEGOS_MOTION_ constant.
    motion: u32,
    /// The only colour whose lines and bombed pieces reach it, or JUEGOS_COLOR_NONE.
    color: u32,
    /// The block that each one takes.
    columns: u32,
    rows: u32,
    /// What takes a layer from it. A kind hit by a spill is best drawn where it is not, as jam.
    hit_by_line: bool,
    hit_by_beside: bool,
    hit_by_blast: bool,
    hit_by_bomb: bool,
    hit_by_spill: bool,
    /// It goes out at the lowest cell of a column.
    exits: bool,
    /// It takes a candy beside it, after a move in which it loses no layer.
    spreads: bool,
    /// New candies enter below it.
    source: bool,
}

impl From<&ObstacleKind> for JuegosObstacleKind {
    fn from(kind: &ObstacleKind) -> Self {
        Self {
            place: kind.place as u32,
            motion: kind.motion as u32,
            color: number_of(kind.color),
            columns: kind.size[0],
            rows: kind.size[1],
            hit_by_line: kind.hit_by.contains(&Cause::Line),
            hit_by_beside: kind.hit_by.contains(&Cause::Beside),
            hit_by_blast: kind.hit_by.contains(&Cause::Blast),
            hit_by_bomb: kind.hit_by.contains(&Cause::Bomb),
            hit_by_spill: kind.hit_by.contains(&Cause::Spill),
            exits: kind.exits,
            spreads: kind.spreads,
            source: kind.source,
        }
    }
}

/// An obstacle in a cell.
#[derive(Default)]
#[repr(C)]
pub struct JuegosObstacle {
    /// The index of its kind among the level's.
    kind: u8,
    /// 0 if there is none.
    layers: u8,
    /// Where this cell lies in the obstacle's block, from its top left.
    part_x: u8,
    part_y: u8,
}

impl From<Option<Obstacle>> for JuegosObstacle {
    fn from(obstacle: Option<Obstacle>) -> Self {
        obstacle.map_or_else(Self::default, |Obstacle { kind, layers, part: (part_x, part_y) }| {
            Self { kind, layers, part_x, part_y }
        })
    }
}

/// The obstacles of a cell.
#[repr(C)]
pub struct JuegosObstacles {
    /// What lies beneath the piece.
    under: JuegosObstacle,
    /// What covers the piece or takes its place.
    top: JuegosObstacle,
}

impl From<Obstacles> for JuegosObstacles {
    fn from(Obstacles { under, top }: Obstacles) -> Self {
        Self { under: under.into(), top: top.into() }
    }
}

fn with_kind<T>(
    level: JuegosLevel,
    index: usize,
    read: impl FnOnce(&ObstacleKind) -> Fallible<T>,
) -> Fallible<T> {
    store().level(level, |level| read(level.check_obstacle_kind(index)?))
}

/// The number of a level's kinds of obstacle: those that it lists, then those of its terrain. For a
/// game, ask the level of juegos_match3_clone_level.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_obstacle_kind_count(
    level: JuegosLevel,
    out: Out<usize>,
) -> JuegosStatus {
    write(out, || store().level(level, |level| Ok(level.obstacle_kinds().len())))
}

/// The properties of the kind at `index`.
/// JUEGOS_OUT_OF_RANGE: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_obstacle_kind(
    level: JuegosLevel,
    index: usize,
    out: Out<JuegosObstacleKind>,
) -> JuegosStatus {
    write(out, || with_kind(level, index, |kind| Ok(kind.into())))
}

/// Its name in files and in calls, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_obstacle_name(level: JuegosLevel, index: usize) -> *mut c_char {
    value(|| with_kind(level, index, |kind| string(&kind.name)))
}

/// Its name for a player, in the language in use, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_obstacle_describe(level: JuegosLevel, index: usize) -> *mut c_char {
    value(|| with_kind(level, index, |kind| string(kind.describe(language()))))
}

/// What it does and what wears it, in words, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_obstacle_describe_properties(
    level: JuegosLevel,
    index: usize,
) -> *mut c_char {
    value(|| with_kind(level, index, |kind| string(kind.describe_properties(language()))))
}

/// All the kinds of a level, as a JSON array for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_obstacle_kinds_json(level: JuegosLevel) -> *mut c_char {
    value(|| store().level(level, |level| string(serde_json::json!(level.obstacle_kinds()))))
}

/// Likewise, the kinds that a level may use by name alone.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_obstacle_catalogue_json() -> *mut c_char {
    value(|| string(serde_json::json!(ObstacleKind::catalogue())))
}

/// Writes the obstacles of every cell, row by row. juegos_match3_view_count gives their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_obstacles(
    game: JuegosMatch3,
    cells: Out<JuegosObstacles>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    game.call(|game| unsafe { cells.fill(capacity, game.obstacles(), "cells") })
}

/// One kind's layers now, written as its map, for the caller to free.
/// JUEGOS_OUT_OF_RANGE: the level has no obstacle of that name.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_obstacle_text(game: JuegosMatch3, name: Text) -> *mut c_char {
    value(|| {
        let name = name.read("name")?;
        game.with(|game| string(game.obstacle_text(name).ok_or(Error::NoObstacle(name.into()))?))
    })
}
