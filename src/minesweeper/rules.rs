//! The choices that define a game: board, mines and start.

use super::{Error, Rect};
use crate::spelling::spelled;

/// What the first reveal is guaranteed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum StartRule {
    /// No mine under it.
    #[default]
    Safe,
    /// No mine under it or around it.
    Opening,
    /// An opening, from which the whole board follows by logic.
    NoGuess,
}
spelled!(StartRule {
    Safe = "safe" | "seguro" | "segura",
    Opening = "opening" | "apertura",
    NoGuess = "no-guess" | "sin-adivinar",
});

impl StartRule {
    /// Every rule, from the one that guarantees least.
    pub const ALL: &[Self] = &[Self::Safe, Self::Opening, Self::NoGuess];
}

/// The three standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Size {
    /// 9x9.
    Small,
    /// 16x16.
    Medium,
    /// 30x16.
    Large,
}
spelled!(Size {
    Small = "small" | "pequeño" | "pequeno" | "chico",
    Medium = "medium" | "mediano" | "medio",
    Large = "large" | "grande",
});

impl Size {
    /// The width and the height.
    pub fn sides(self) -> (u32, u32) {
        [(9, 9), (16, 16), (30, 16)][self as usize]
    }
}

/// How densely a board is mined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// As the classic beginner board: 10 mines in 81 cells.
    Easy,
    /// As the classic intermediate board: 40 in 256.
    Normal,
    /// As the classic expert board: 99 in 480.
    Hard,
}
spelled!(Difficulty { Easy = "easy" | "facil", Normal = "normal" | "media", Hard = "hard" | "dificil" });

impl Difficulty {
    /// The number of mines that gives a board of any size this density.
    pub fn mines(self, width: u32, height: u32) -> u32 {
        let (mines, cells) = [(10, 81), (40, 256), (99, 480)][self as usize];
        let area = u128::from(width) * u128::from(height);
        u32::try_from((area * mines + cells / 2) / cells).unwrap_or(u32::MAX)
    }
}

/// A board's size, its number of mines and its start rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    width: u32,
    height: u32,
    mines: u32,
    start: StartRule,
}

impl Rules {
    /// A custom board.
    ///
    /// # Errors
    /// If a side is not 1 to [`MAX_SIDE`](super::MAX_SIDE), or the mines do not fit after every
    /// first click.
    pub fn new(width: u32, height: u32, mines: u32, start: StartRule) -> Result<Self, Error> {
        let board = Rect::board(width, height)?;
        let rules = Self { width, height, mines, start };
        let max = board.area() - rules.kept_clear(width / 2, height / 2).area();
        if mines > max {
            return Err(Error::TooManyMines { mines, max });
        }
        Ok(rules)
    }

    /// A standard board. Small and easy, medium and normal, and large and hard are the classic
    /// beginner, intermediate and expert.
    pub fn preset(size: Size, difficulty: Difficulty, start: StartRule) -> Self {
        let (width, height) = size.sides();
        Self { width, height, mines: difficulty.mines(width, height), start }
    }

    /// The number of columns.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u32 {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.bounds().area() as usize
    }

    /// The number of mines.
    pub fn mines(self) -> u32 {
        self.mines
    }

    /// What the first reveal is guaranteed.
    pub fn start(self) -> StartRule {
        self.start
    }

    pub(super) fn with_safe_start(self) -> Self {
        Self { start: StartRule::Safe, ..self }
    }

    pub(crate) fn bounds(self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The cells that get no mine when the first reveal is at (x, y).
    pub(super) fn kept_clear(self, x: u32, y: u32) -> Rect {
        match self.start {
            StartRule::Safe => Rect::cell(x, y),
            _ => self.bounds().around(x, y),
        }
    }
}
