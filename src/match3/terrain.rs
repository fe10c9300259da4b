//! A level's `terrain`: its holes, and the short forms of two obstacles, jelly and crates.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::obstacle::{Map, catalogued};
use super::{Error, ObstacleKind, rows};
use crate::Language;

/// One cell of a [`Terrain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "GroundRecord", from = "GroundRecord")]
#[non_exhaustive]
pub enum Ground {
    /// An ordinary cell, written `.`.
    Ordinary,
    /// No cell, written `X`. Candies fall past it.
    Hole,
    /// One or two layers of jelly under the candy, written `J` and `D`.
    Jelly(u8),
    /// A crate of one to three layers, written as that digit. It holds no candy and stops falls.
    Crate(u8),
}

const SYMBOLS: [(char, Ground); 7] = [
    ('.', Ground::Ordinary),
    ('X', Ground::Hole),
    ('J', Ground::Jelly(1)),
    ('D', Ground::Jelly(2)),
    ('1', Ground::Crate(1)),
    ('2', Ground::Crate(2)),
    ('3', Ground::Crate(3)),
];

impl Ground {
    /// Those that stand for an obstacle, each with the most layers that it has a letter for.
    pub(super) const SHORT_FORMS: [Self; 2] = [Self::Jelly(2), Self::Crate(3)];
    /// One of each kind, in the order of their [numbers](Self::number).
    #[cfg(feature = "capi")]
    pub(crate) const ALL: [Self; 4] = [Self::Ordinary, Self::Hole, Self::Jelly(2), Self::Crate(3)];

    /// Its kind, without its layers, in lower case.
    pub fn describe(self, language: Language) -> &'static str {
        match self {
            Self::Ordinary => language.pick("ordinary cell", "casilla normal"),
            Self::Hole => language.pick("hole", "hueco"),
            Self::Jelly(_) => language.pick("jelly", "gelatina"),
            Self::Crate(_) => language.pick("crate", "caja"),
        }
    }

    /// The layers of its jelly or crate.
    #[must_use]
    pub fn layers(self) -> u8 {
        if let Self::Jelly(layers) | Self::Crate(layers) = self { layers } else { 0 }
    }

    /// The number of its kind in C and in a batch.
    pub(crate) const fn number(self) -> u8 {
        self.kind() as u8
    }

    const fn kind(self) -> GroundKind {
        match self {
            Self::Ordinary => GroundKind::Ordinary,
            Self::Hole => GroundKind::Hole,
            Self::Jelly(_) => GroundKind::Jelly,
            Self::Crate(_) => GroundKind::Crate,
        }
    }

    /// The same, worn down to these layers if it has more.
    pub(super) fn with_layers(self, layers: u8) -> Self {
        match self {
            Self::Jelly(_) | Self::Crate(_) if layers == 0 => Self::Ordinary,
            Self::Jelly(most) => Self::Jelly(layers.min(most)),
            Self::Crate(most) => Self::Crate(layers.min(most)),
            other => other,
        }
    }

    /// The name of the obstacle that it stands for.
    pub(super) fn obstacle(self) -> Option<&'static str> {
        (self.layers() > 0).then(|| self.describe(Language::English))
    }

    /// The short form of a kind, if it is the catalogue's jelly or crate.
    pub(crate) fn for_kind(kind: &ObstacleKind) -> Option<Self> {
        Self::SHORT_FORMS
            .into_iter()
            .find(|form| form.obstacle().and_then(catalogued) == Some(kind))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum GroundKind {
    Ordinary,
    Hole,
    Jelly,
    Crate,
}

/// A cell of terrain as serde sees it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GroundRecord {
    kind: GroundKind,
    #[serde(default)]
    layers: u8,
}

impl From<Ground> for GroundRecord {
    fn from(ground: Ground) -> Self {
        Self { kind: ground.kind(), layers: ground.layers() }
    }
}

impl From<GroundRecord> for Ground {
    fn from(GroundRecord { kind, layers }: GroundRecord) -> Self {
        [Self::Ordinary, Self::Hole, Self::Jelly(layers), Self::Crate(layers)][kind as usize]
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = SYMBOLS.iter().find(|(_, ground)| ground == self);
        write!(f, "{}", known.map_or('?', |&(symbol, _)| symbol))
    }
}

/// The [`Ground`] of every cell. It is written as rows from the top, such as `X...X/.JDJ./1.2.3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Terrain {
    columns: u32,
    cells: Box<[Ground]>,
}

impl Terrain {
    /// Reads rows separated by `/` or by line ends, in any letter case.
    ///
    /// # Errors
    /// If a character is unknown, the rows are ragged, or a side is not 3 to 32.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let width_of = |row: &str| rows::symbols(row).count();
        let ragged = |row, found, expected| Error::RaggedTerrain { row, found, expected };
        rows::read(text, width_of, ragged, read_row)
            .map(|(columns, cells)| Self::new(columns, cells))
    }

    /// A terrain from its cells, row by row.
    ///
    /// # Errors
    /// If they do not make whole rows, a side is not 3 to 32, or layers are out of range.
    pub fn from_cells(columns: u32, cells: &[Ground]) -> Result<Self, Error> {
        rows::check_size(
            (cells.len() / columns.max(1) as usize).try_into().unwrap_or(u32::MAX),
            columns,
        )?;
        Self::from_text(&rows::write(cells, columns, Ground::to_string))
    }

    pub(super) fn new(columns: u32, cells: Vec<Ground>) -> Self {
        Self { columns, cells: cells.into() }
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.cells.len() as u32 / self.columns
    }

    /// The width.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The ground at a cell, if that is on the board.
    pub fn cell(&self, x: u32, y: u32) -> Option<Ground> {
        (x < self.columns && y < self.rows()).then(|| self.cells[(y * self.columns + x) as usize])
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Ground] {
        &self.cells
    }

    pub(super) fn is_ordinary(&self) -> bool {
        self.cells.iter().all(|&ground| ground == Ground::Ordinary)
    }

    /// Each obstacle that it has, and where.
    pub(super) fn obstacles(&self) -> impl Iterator<Item = (ObstacleKind, Map)> {
        Ground::SHORT_FORMS.into_iter().filter_map(|form| {
            let map = Some(self.map_of(form)).filter(|map| map.total() > 0)?;
            Some((catalogued(form.obstacle()?)?.clone(), map))
        })
    }

    pub(super) fn map_of(&self, form: Ground) -> Map {
        Map::new((self.rows(), self.columns), |(x, y)| {
            self.cell(x, y).filter(|cell| cell.number() == form.number()).map_or(0, Ground::layers)
        })
    }

    pub(super) fn check_size(&self, rows: u32, columns: u32) -> Result<(), Error> {
        if (self.rows(), self.columns) == (rows, columns) {
            return Ok(());
        }
        Err(Error::TerrainSize { found: (self.rows(), self.columns), expected: (rows, columns) })
    }
}

fn read_row(row: &str, y: u32, cells: &mut Vec<Ground>) -> Result<(), Error> {
    for (x, symbol) in (0..).zip(rows::symbols(row)) {
        let known = SYMBOLS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&symbol));
        cells.push(known.ok_or(Error::UnknownGround { symbol, x, y })?.1);
    }
    Ok(())
}

impl FromStr for Terrain {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_text(text)
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rows::write(&self.cells, self.columns, Ground::to_string))
    }
}
