use juegos::Work;
use juegos::minesweeper::{self, Effort, Hint, Position};
use wasm_bindgen::prelude::*;

use super::rules::check_area;
use crate::common::{
    Argument, Bytes, Fallible, Options, Progress, Status, failure, js, names, serialized, stored,
};

/// The budget is what bounds the solver's memory.
const MAX_BUDGET: u64 = 4 * Position::DEFAULT_BUDGET;

pub fn check_budget(budget: u64) -> Fallible<u64> {
    match budget {
        ..=MAX_BUDGET => Ok(budget),
        _ => Err(failure!(
            Status::OutOfRange,
            "`budget` is {budget}, but in JavaScript it can be at most {MAX_BUDGET}",
            "`budget` es {budget}, pero en JavaScript puede ser como mucho {MAX_BUDGET}",
        )),
    }
}

names!(Effort { Normal: "normal", High: "high" });

serialized!(Hint);

/// What the solver tells of a game and of a position alike.
macro_rules! solved {
    ($handle:ident) => {
        #[wasm_bindgen]
        impl $handle {
            pub fn budget(&self) -> u64 {
                self.0.budget()
            }

            pub fn set_budget(&mut self, budget: JsValue) -> Fallible<()> {
                check_budget(budget.read("budget")?).map(|budget| self.0.set_budget(budget))
            }

            pub fn hint(&mut self, effort: JsValue) -> Fallible {
                js(self.0.hint_with(effort.read::<Option<_>>("effort")?.unwrap_or_default())?)
            }

            pub fn odds(&mut self) -> Fallible<Vec<f64>> {
                Ok(self.0.odds()?.risks().map(|risk| risk.unwrap_or(-1.0)).collect())
            }
        }
    };
}
pub(super) use solved;

stored!(MinesweeperPosition(Position), |seen: &Position| check_area(seen.width(), seen.height()));
solved!(MinesweeperPosition);

#[wasm_bindgen]
impl MinesweeperPosition {
    pub fn create(
        width: JsValue,
        height: JsValue,
        mines: JsValue,
        cells: JsValue,
    ) -> Fallible<Self> {
        let (width, height) = (width.read("width")?, height.read("height")?);
        check_area(width, height)?;
        let (mines, Bytes(cells)) = (mines.read("mines")?, cells.read("cells")?);
        Self::hold(Position::new(width, height, mines, &cells)?)
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    pub fn mines(&self) -> u32 {
        self.0.mines()
    }

    pub fn cells(&self) -> Vec<u8> {
        self.0.cells().to_vec()
    }
}

#[wasm_bindgen]
pub fn autoplay(rules: JsValue, games: JsValue, options: JsValue) -> Fallible {
    let (rules, games) = (rules.read("rules")?, games.read("games")?);
    let mut options = Options::new(&options, "options")?;
    let seed = options.optional("seed")?.unwrap_or_else(juegos::random_seed);
    let effort = options.optional("effort")?.unwrap_or_default();
    let play = |work: Work| minesweeper::autoplay_with(rules, effort, games, seed, work);
    js(Progress::closing(options)?.watch(play)?)
}
