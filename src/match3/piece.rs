//! What can stand on a cell, and what two of those do together.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::words::words;
use super::{Color, Error};
use crate::Language;
use crate::file::worded;
use crate::language::Message;
use crate::text::excerpt;

/// A candy or a colour bomb. It is written as `R`, `R-`, `R!`, `R+`, `R^` or `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "PieceRecord", try_from = "PieceRecord")]
#[non_exhaustive]
pub enum Piece {
    /// A candy with no power.
    Plain(Color),
    /// When it is hit, it hits its whole row.
    RowStriped(Color),
    /// When it is hit, it hits its whole column.
    ColumnStriped(Color),
    /// When it is hit, it hits the 3x3 around it.
    Wrapped(Color),
    /// It has no colour. When it is hit, it hits every piece of the commonest one.
    Bomb,
    /// When it is hit, it flies to the cell where it is most useful, and hits that.
    Flyer(Color),
}

words! {
    /// A kind of special piece, as an objective asks for it.
    Special {
        /// Along a row or a column.
        Striped = "striped" "rayado",
        /// It hits the 3x3 around it.
        Wrapped = "wrapped" "envuelto",
        /// A colour bomb.
        Bomb = "bomb" "bomba",
        /// What a square makes.
        Flyer = "flyer" "volador",
    }
}

impl Piece {
    /// One of each kind, in the order of their [numbers](Self::number).
    pub(crate) fn all(color: Color) -> [Self; 6] {
        use Piece::*;
        [Plain(color), RowStriped(color), ColumnStriped(color), Wrapped(color), Bomb, Flyer(color)]
    }

    /// The number of its kind in C and in a batch: from 1, and 0 for no piece.
    pub(crate) const fn number(piece: Option<Self>) -> u8 {
        if let Some(piece) = piece { piece.kind() as u8 + 1 } else { 0 }
    }

    /// The first of the pieces that are such a special.
    #[cfg(feature = "capi")]
    pub(crate) fn of_special(special: Special) -> Option<Self> {
        Self::all(Color::Red).into_iter().find(|piece| piece.special() == Some(special))
    }

    /// The colour by which it lines up.
    #[must_use]
    pub fn color(self) -> Option<Color> {
        use Piece::*;
        match self {
            Plain(color) | RowStriped(color) | ColumnStriped(color) => Some(color),
            Wrapped(color) | Flyer(color) => Some(color),
            Bomb => None,
        }
    }

    /// Which special it is, unless it is a plain candy.
    #[must_use]
    pub fn special(self) -> Option<Special> {
        match self {
            Self::Plain(_) => None,
            Self::RowStriped(_) | Self::ColumnStriped(_) => Some(Special::Striped),
            Self::Wrapped(_) => Some(Special::Wrapped),
            Self::Bomb => Some(Special::Bomb),
            Self::Flyer(_) => Some(Special::Flyer),
        }
    }

    /// Its kind, without its colour, in lower case.
    #[must_use]
    pub fn describe(self, language: Language) -> &'static str {
        match self {
            Self::Plain(_) => language.pick("candy", "dulce"),
            Self::RowStriped(_) => language.pick("striped (row)", "rayado (fila)"),
            Self::ColumnStriped(_) => language.pick("striped (column)", "rayado (columna)"),
            Self::Wrapped(_) => language.pick("wrapped", "envuelto"),
            Self::Bomb => language.pick("colour bomb", "bomba de color"),
            Self::Flyer(_) => language.pick("flyer", "volador"),
        }
    }

    /// What a bomb or the finale turns the candy at a cell into. The stripes alternate like a chequerboard.
    pub(super) fn striped(color: Color, (x, y): (u32, u32)) -> Self {
        if (x + y) % 2 == 0 { Self::RowStriped(color) } else { Self::ColumnStriped(color) }
    }

    pub(super) fn with_mark(color: Color, mark: char) -> Option<Self> {
        match mark {
            '-' => Some(Self::RowStriped(color)),
            '!' => Some(Self::ColumnStriped(color)),
            '+' => Some(Self::Wrapped(color)),
            '^' => Some(Self::Flyer(color)),
            _ => None,
        }
    }

    const fn kind(self) -> PieceKind {
        match self {
            Self::Plain(_) => PieceKind::Plain,
            Self::RowStriped(_) => PieceKind::RowStriped,
            Self::ColumnStriped(_) => PieceKind::ColumnStriped,
            Self::Wrapped(_) => PieceKind::Wrapped,
            Self::Bomb => PieceKind::Bomb,
            Self::Flyer(_) => PieceKind::Flyer,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = ["", "-", "!", "+", "", "^"][self.kind() as usize];
        write!(f, "{}{mark}", self.color().map_or('*', Color::letter))
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut pieces = Color::ALL.into_iter().flat_map(Self::all);
        pieces.find(|piece| piece.to_string().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let text = excerpt(text);
            Error::Unsound(worded!(
                "\"{text}\" is not a piece, such as R, R-, R!, R+, R^ or *",
                "\"{text}\" no es una pieza, como R, R-, R!, R+, R^ o *",
            ))
        })
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum PieceKind {
    Plain,
    RowStriped,
    ColumnStriped,
    Wrapped,
    Bomb,
    Flyer,
}

/// A piece as serde sees it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PieceRecord {
    kind: PieceKind,
    color: Option<Color>,
}

impl From<Piece> for PieceRecord {
    fn from(piece: Piece) -> Self {
        Self { kind: piece.kind(), color: piece.color() }
    }
}

impl TryFrom<PieceRecord> for Piece {
    type Error = Message;

    fn try_from(PieceRecord { kind, color }: PieceRecord) -> Result<Self, Message> {
        let piece = Self::all(color.unwrap_or(Color::Red))[kind as usize];
        (piece.color() == color).then_some(piece).ok_or_else(|| {
            worded!(
                "every piece has a colour, except a bomb",
                "toda pieza tiene un color, salvo la bomba",
            )
        })
    }
}

/// A swap that is legal without lining anything up, and what it hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Combo {
    /// The rows and columns of both cells.
    TwoStriped,
    /// The rows and columns of both cells, and those next to them.
    StripedAndWrapped,
    /// The 5x5 around each cell.
    TwoWrapped,
    /// The bomb, and every piece of the other's colour.
    BombAndPlain,
    /// The same, and each uncovered plain candy of that colour fires as a striped one.
    BombAndStriped,
    /// The same, as a wrapped one.
    BombAndWrapped,
    /// Every cell.
    TwoBombs,
    /// Both cells, and those of three flights.
    TwoFlyers,
    /// Both cells, and what the striped piece would hit from the best cell.
    FlyerAndStriped,
    /// Both cells, and the 3x3 around the best cell.
    FlyerAndWrapped,
    /// The bomb and every piece of the flyer's colour, and each uncovered plain one flies.
    BombAndFlyer,
}

impl Combo {
    pub(super) fn of(first: Piece, second: Piece) -> Option<Self> {
        use Special::*;
        let (first, second) = (first.special(), second.special());
        Some(match (first.min(second), first.max(second)?) {
            (None, Bomb) => Self::BombAndPlain,
            (None, _) => return None,
            (Some(Striped), Striped) => Self::TwoStriped,
            (Some(Striped), Wrapped) => Self::StripedAndWrapped,
            (Some(Striped), Bomb) => Self::BombAndStriped,
            (Some(Striped), Flyer) => Self::FlyerAndStriped,
            (Some(Wrapped), Bomb) => Self::BombAndWrapped,
            (Some(Wrapped), Flyer) => Self::FlyerAndWrapped,
            (Some(Wrapped), _) => Self::TwoWrapped,
            (Some(Bomb), Flyer) => Self::BombAndFlyer,
            (Some(Bomb), _) => Self::TwoBombs,
            (Some(Flyer), _) => Self::TwoFlyers,
        })
    }
}
