//! What follows from a [`Position`]: exact odds, and the best cell to open.
//!
//! | Stage | Modules |
//! |---|---|
//! | Local rules | `field`, on which `no_guess` makes its boards |
//! | Exact counting | `frontier`, then `paths`, then `counting`, in the numbers of `weight` |
//! | Guessing | `guess` asks `endgame`, or else `shortlist` and, at high effort, `expectimax` |
//! | Following a game | `onlooker` |
//! | What those share | `candidates`, `outcomes`, `prospects`, `twins` |

mod candidates;
mod counting;
mod effort;
mod endgame;
mod expectimax;
mod fault;
mod field;
mod frontier;
mod guess;
mod no_guess;
mod onlooker;
mod outcomes;
mod paths;
mod prospects;
mod shortlist;
mod twins;
mod weight;

use self::counting::Census;
pub use self::effort::Effort;
use self::fault::Fault;
use self::field::{Field, Knowledge};
pub(super) use self::no_guess::make_solvable;
pub(super) use self::onlooker::{Onlooker, Risks};
use super::{Cell, Error, Position, Rules, StartRule};
use crate::work::Budget;

/// A cell to open.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// Its column.
    pub x: u32,
    /// Its row.
    pub y: u32,
    /// The probability that it holds a mine: exactly 0 only if it is certainly safe.
    pub risk: f64,
}

/// The probability of a mine under each cell, over all the layouts that fit a position.
///
/// It is exactly 0 only for a cell that is certainly safe and exactly 1 only for a certain mine:
/// neither is ever the result of rounding.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    width: u32,
    /// NaN for an open cell.
    risks: Vec<f64>,
}

impl Odds {
    /// The probability for a cell; `None` if it is open or off the board.
    pub fn risk(&self, x: u32, y: u32) -> Option<f64> {
        let risk = self
            .risks
            .get(y as usize * self.width as usize + x as usize)
            .filter(|_| x < self.width);
        risk.copied().filter(|risk| !risk.is_nan())
    }

    /// The probabilities row by row, `None` for an open cell.
    pub fn risks(&self) -> impl ExactSizeIterator<Item = Option<f64>> {
        self.risks.iter().map(|&risk| (!risk.is_nan()).then_some(risk))
    }
}

impl Position {
    /// The exact odds of every cell, counting the total of mines. Flags are ignored.
    ///
    /// # Errors
    /// If no layout fits the position, or the work is past its budget.
    pub fn odds(&self) -> Result<Odds, Error> {
        let budget = &mut Budget(self.budget);
        let field = self.deduced(budget).map_err(|fault| self.error(fault))?;
        let census = Census::of(&field, budget).map_err(|fault| self.error(fault))?;
        let by_knowledge = |knowledge| match knowledge {
            Knowledge::Unknown => census.interior_risk,
            Knowledge::Mine => 1.0,
            Knowledge::Safe => 0.0,
            Knowledge::Open | Knowledge::Wall => f64::NAN,
        };
        let mut risks = Vec::with_capacity(self.cells().len());
        (0..self.height()).for_each(|y| risks.extend(field.row(y).map(by_knowledge)));
        for (cell, risk) in census.frontier_risks() {
            let (x, y) = field.coordinates(cell);
            risks[(y * self.width() + x) as usize] = risk;
        }
        Ok(Odds { width: self.width(), risks })
    }

    /// A cell that is certainly safe if there is one, and else the guess most likely to lead to a
    /// win. It may be under a wrong flag, but an unflagged safe cell comes first.
    ///
    /// # Errors
    /// As [`odds`](Self::odds), or if every hidden cell is certainly a mine.
    pub fn hint(&self) -> Result<Hint, Error> {
        self.hint_with(Effort::Normal)
    }

    /// As [`hint`](Self::hint), with a choice of effort.
    ///
    /// # Errors
    /// As [`hint`](Self::hint).
    pub fn hint_with(&self, effort: Effort) -> Result<Hint, Error> {
        let budget = &mut Budget(self.budget);
        let mut field = self.deduced(budget).map_err(|fault| self.error(fault))?;
        let guess = match guess::settle_or_guess(&mut field, effort, budget) {
            // What simple rules prove safe is safe, even if the rest is too much to count.
            Err(Fault::Spent) if !field.safe.is_empty() => None,
            guess => guess.map_err(|fault| self.error(fault))?,
        };
        let safe = field.safe.iter().map(|&cell| (field.coordinates(cell), 0.0));
        let safe = safe.min_by_key(|&((x, y), _)| (self.cell(x, y) == Cell::Flag, y, x));
        let ((x, y), risk) = safe
            .or(guess.map(|(cell, risk)| (field.coordinates(cell), risk)))
            .ok_or(Error::GameOver)?;
        Ok(Hint { x, y, risk })
    }

    /// Whether no hidden cell is certainly safe.
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn must_guess(&self) -> Result<bool, Error> {
        let budget = &mut Budget(self.budget);
        let risks =
            self.deduced(budget).and_then(|mut field| onlooker::weigh(&mut field, &[], budget));
        Ok(risks.map_err(|fault| self.error(fault))?.least > 0.0)
    }

    fn deduced(&self, budget: &mut Budget) -> Result<Field, Fault> {
        budget.spend(self.cells().len())?;
        let mut field = Field::of(self);
        field.deduce()?;
        Ok(field)
    }

    fn error(&self, fault: Fault) -> Error {
        match fault {
            Fault::Impossible => Error::ImpossiblePosition,
            Fault::Spent => Error::OverBudget(self.budget),
        }
    }
}

/// The best first click: a corner is likeliest to be a zero, and a sure opening is best a little
/// way in from one.
pub(super) fn first_click(rules: Rules) -> (u32, u32) {
    let inset =
        if rules.start() == StartRule::Safe { 0 } else { 2 + u32::from(rules.area() > 256) };
    (inset.min(rules.width() / 2), inset.min(rules.height() / 2))
}

/// Plays a game to its end. All that it learns comes through `open`, which opens a cell and gives
/// its number, or `None` if that ends the game.
pub(super) fn play(rules: Rules, effort: Effort, mut open: impl FnMut(u32, u32) -> Option<u8>) {
    let mut field = Field::blank(rules.bounds(), rules.mines());
    let (x, y) = first_click(rules);
    let mut next = Some(field.index(x, y));
    while let Some(cell) = next {
        let (x, y) = field.coordinates(cell);
        let Some(number) = open(x, y) else { return };
        field.open(cell, number);
        next = field.next_safe().or_else(|| {
            let guess =
                guess::settle_or_guess(&mut field, effort, &mut Budget(Position::DEFAULT_BUDGET));
            let guess = guess.ok().flatten().map(|(cell, _)| cell);
            field.next_safe().or(guess).or_else(|| field.unknown_cells().next())
        });
    }
}
