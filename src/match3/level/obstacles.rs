//! Lays a level's holes and obstacles on its board, and refuses those that do not fit.

use crate::file::worded;
use crate::match3::bitboard::Survey;
use crate::match3::error::at_cell;
use crate::match3::findings::Findings;
use crate::match3::layout::{Layout, Supply};
use crate::match3::obstacle::{MAX_KINDS, Map};
use crate::match3::{Error, Ground, ObstacleDefinition, ObstacleKind, Place, Terrain, rows};
use crate::text::folded;

const MAX_OWN_KINDS: usize = MAX_KINDS - Ground::SHORT_FORMS.len();

/// The kinds come in the order of the definitions, and then those of the terrain. Each definition is
/// rewritten in the one way in which it is kept.
pub(super) fn lay_out(
    definitions: &mut [ObstacleDefinition],
    size: Option<(u32, u32)>,
    terrain: Option<&Terrain>,
    found: &mut Findings,
) -> Option<Layout> {
    let listed =
        definitions.iter_mut().take(MAX_KINDS + 1).enumerate().map(|(index, definition)| {
            found.inside(key(index), |found| read(definition, size, found))
        });
    let mut laid: Vec<_> = Vec::from_iter(listed).into_iter().collect::<Option<_>>()?;
    found.note("obstacle", check_count(&laid))?;
    let listed = laid.len();
    laid.extend(terrain.into_iter().flat_map(Terrain::obstacles));

    let ((rows, columns), mut layout) = (size?, Layout::default());
    let is_hole = |&(x, y): &_| terrain.and_then(|it| it.cell(x, y)) == Some(Ground::Hole);
    rows::cells(rows, columns).filter(is_hole).for_each(|cell| layout.holes.insert(cell));
    let fits = |&index: &usize| {
        // A clash is told once, at the later definition.
        let ((kind, map), others) = (&laid[index], laid[..index].iter().chain(&laid[listed..]));
        found.inside(key(index), |found| {
            found.note("name", check_name(kind, others.clone())).is_some()
                && found.note("map", check_cells(kind, map, others, &layout)).is_some()
        })
    };
    if (0..listed).filter(fits).count() < listed {
        return None;
    }

    let supplies = (0..).zip(&*definitions).filter(|(_, definition)| definition.supply > 0);
    let supplies = supplies.map(|(kind, definition)| Supply {
        kind,
        count: definition.supply,
        at_once: definition.at_once.unwrap_or(1),
    });
    let (kinds, maps): (Vec<_>, _) = laid.into_iter().unzip();
    let (short_forms, supplies) =
        (kinds.iter().map(Ground::for_kind).collect(), supplies.collect());
    layout = Layout { rows, columns, kinds: kinds.into(), maps, short_forms, supplies, ..layout };
    for kind in (0..listed).filter(|&kind| layout.kinds[kind].exits) {
        if let Some(cell) = Survey::new(&layout, &layout.maps).on_exit(kind as u8) {
            let cause = worded!(
                "an obstacle that exits cannot start on the lowest cell of its column",
                "un obstáculo que sale no puede empezar en la casilla más baja de su columna",
            );
            found.add(&(key(kind) + ".map"), at_cell(cell, &cause));
        }
    }
    Some(layout)
}

fn key(index: usize) -> String {
    format!("obstacle.{}", index + 1)
}

fn check_count(listed: &[(ObstacleKind, Map)]) -> Result<(), Error> {
    let has_letters = |name: &str| Ground::SHORT_FORMS.iter().any(|it| it.obstacle() == Some(name));
    let own = listed.iter().filter(|(kind, _)| !has_letters(&folded(&kind.name))).count();
    if own <= MAX_OWN_KINDS && listed.len() <= MAX_KINDS {
        return Ok(());
    }
    Err(Error::Unsound(worded!(
        "a level has at most {MAX_OWN_KINDS} kinds of obstacle besides jelly and crates",
        "un nivel tiene como máximo {MAX_OWN_KINDS} tipos de obstáculo además de la gelatina y las cajas",
    )))
}

fn read(
    definition: &mut ObstacleDefinition,
    size: Option<(u32, u32)>,
    found: &mut Findings,
) -> Option<(ObstacleKind, Map)> {
    let (kind, size) = (definition.check(found), size?);
    let map = match &definition.map {
        Some(text) => found.note("map", Map::read(text, size))?,
        None => Map::new(size, |_| 0),
    };
    let kind = kind?;
    definition.name.clone_from(&kind.name);
    definition.hit_by = definition.hit_by.as_ref().map(|_| kind.hit_by.clone());
    definition.map = (map.total() > 0).then(|| map.to_string());
    Some((kind, map))
}

fn check_name<'a>(
    kind: &ObstacleKind,
    mut others: impl Iterator<Item = &'a (ObstacleKind, Map)>,
) -> Result<(), Error> {
    if others.all(|(other, _)| folded(&other.name) != folded(&kind.name)) {
        return Ok(());
    }
    let [name, nombre] = kind.names();
    Err(Error::Unsound(worded!(
        "\"{name}\" is given twice; a level has it once, in its terrain or as an obstacle",
        "\"{nombre}\" aparece dos veces; un nivel lo tiene una sola vez, en su terreno o como obstáculo",
    )))
}

fn check_cells<'a>(
    kind: &ObstacleKind,
    map: &Map,
    others: impl Iterator<Item = &'a (ObstacleKind, Map)> + Clone,
    layout: &Layout,
) -> Result<(), Error> {
    let is_under = |kind: &ObstacleKind| kind.place == Place::Under;
    let rivals = others.filter(|(other, _)| is_under(other) == is_under(kind));
    for (cell, _) in map.layers() {
        if layout.holes.contains(cell) {
            let cause = worded!("a hole holds no obstacle", "en un hueco no cabe ningún obstáculo");
            return Err(at_cell(cell, &cause));
        }
        if let Some((rival, _)) = rivals.clone().find(|(_, map)| map.get(cell) > 0) {
            let [name, nombre] = rival.names();
            let cause = worded!(
                "\"{name}\" is already there; a cell holds one obstacle under its piece and one other",
                "ahí ya hay \"{nombre}\"; en una casilla caben un obstáculo debajo de la pieza y otro más",
            );
            return Err(at_cell(cell, &cause));
        }
    }
    let [columns, rows] = kind.size;
    map.broken_block(kind.size).map_or(Ok(()), |corner| {
        let cause = worded!(
            "the block that begins there is broken; it takes {columns} by {rows} cells, all with the same layers",
            "el bloque que empieza ahí está incompleto; ocupa {columns} por {rows} casillas, todas con las mismas capas",
        );
        Err(at_cell(corner, &cause))
    })
}
