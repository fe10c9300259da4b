//! The risks of a game's moves, for one who follows it cell by cell.
//!
//! One field is kept for the whole game, so a move that the local rules prove safe costs next to
//! nothing, on a board of any size. Only the other moves need a count.

use super::counting::Census;
use super::fault::Fault;
use super::field::{Field, Knowledge};
use super::weight::Weight;
use crate::minesweeper::Position;
use crate::work::Budget;

/// How many positions may use up their whole budget before the rest go uncounted.
const BUDGETS: u64 = 20;

#[derive(Clone, Copy)]
pub struct Risks {
    /// That any of the cells asked about holds a mine.
    pub taken: f64,
    /// Of the safest hidden cell.
    pub least: f64,
}

pub struct Onlooker {
    /// None on a board that is past the budget by its size alone.
    field: Option<Field>,
    budget: u64,
    steps_left: u64,
}

impl Onlooker {
    pub fn new(position: &Position) -> Self {
        let budget = position.budget;
        let field = position.deduced(&mut Budget(budget)).ok();
        Self { field, budget, steps_left: budget.saturating_mul(BUDGETS) }
    }

    /// Learns the numbers of cells that have opened.
    pub fn see(&mut self, opened: impl Iterator<Item = (u32, u32, u8)>) {
        let Some(field) = &mut self.field else { return };
        opened.for_each(|(x, y, number)| field.open(field.index(x, y), number));
    }

    /// For opening some hidden cells at once. `None` past the budget.
    pub fn weigh(&mut self, cells: &[(u32, u32)]) -> Option<Risks> {
        let field = self.field.as_mut()?;
        let allowed = self.budget.min(self.steps_left);
        let mut budget = Budget(allowed);
        let risks = weigh(field, cells, &mut budget);
        self.steps_left -= allowed - budget.0;
        risks.ok()
    }
}

pub(super) fn weigh(
    field: &mut Field,
    cells: &[(u32, u32)],
    budget: &mut Budget,
) -> Result<Risks, Fault> {
    field.deduce()?;
    while field.safe.last().is_some_and(|&cell| field.spot(cell).knowledge == Knowledge::Open) {
        field.safe.pop();
    }
    let mut cells: Vec<_> = cells.iter().map(|&(x, y)| field.index(x, y)).collect();
    let has_mine = cells.iter().any(|&cell| field.spot(cell).knowledge == Knowledge::Mine);
    cells.retain(|&cell| !has_mine && field.is_unknown(cell));
    if cells.is_empty() && !field.safe.is_empty() {
        return Ok(Risks { taken: f64::from(has_mine), least: 0.0 });
    }

    field.prune_clues();
    let census = Census::of(field, budget)?;
    let interior = (census.frontier.interior > 0).then_some(census.interior_risk);
    let on_offer = census.risks.iter().copied().chain(interior);
    let least = on_offer.fold(f64::from(field.safe.is_empty()), f64::min);
    cells.retain(|&cell| census.risk_of(cell) > 0.0);
    let taken = match cells[..] {
        [] => f64::from(has_mine),
        [cell] => census.risk_of(cell),
        _ => joint_risk(field.clone(), &census, &cells, budget)?,
    };
    Ok(Risks { taken, least })
}

/// The cells are not independent, so the layouts that spare them all are counted.
fn joint_risk(
    mut field: Field,
    census: &Census,
    cells: &[usize],
    budget: &mut Budget,
) -> Result<f64, Fault> {
    budget.spend(field.len())?;
    cells.iter().for_each(|&cell| field.settle(cell, Knowledge::Safe));
    // Rounding must not make a certainty.
    Ok(Census::supposing(&mut field, budget)?.map_or(1.0, |spared| {
        (1.0 - spared.layouts.over(census.layouts)).clamp(f64::MIN_POSITIVE, 1f64.next_down())
    }))
}
