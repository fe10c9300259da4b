//! A running game asking the solver, which is shown only the position.

use std::iter;

use super::Game;
use crate::minesweeper::solver::first_click;
use crate::minesweeper::{Aid, Effort, Error, Hint, Odds, Position, Rules};

impl Game {
    /// What the player sees now.
    pub fn position(&self) -> Position {
        self.position_under(self.rules())
    }

    fn position_under(&self, rules: Rules) -> Position {
        let mut cells = vec![0; self.rules().area()];
        self.player_view().read(self.rules().bounds(), &mut cells);
        let mut position = Position::of_view(rules, cells);
        position.set_budget(self.budget);
        position
    }

    /// The steps that the solver may take: for a no-guess board, a hint or the odds.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// Sets that budget. It begins at [`Position::DEFAULT_BUDGET`].
    pub fn set_budget(&mut self, budget: u64) {
        self.budget = budget;
    }

    /// As [`Position::hint`]. Until the mines are laid every cell is safe, and this is a good one
    /// to begin with that has no flag. The game then stays out of the best times.
    ///
    /// # Errors
    /// If the game is over or paused, or the work is past its budget.
    pub fn hint(&mut self) -> Result<Hint, Error> {
        self.hint_with(Effort::Normal)
    }

    /// As [`hint`](Self::hint), with a choice of effort.
    ///
    /// # Errors
    /// As [`hint`](Self::hint).
    pub fn hint_with(&mut self, effort: Effort) -> Result<Hint, Error> {
        self.check_move(0, 0)?;
        let hint = if self.layout().is_none() {
            let best = first_click(self.rules());
            let mut cells = iter::once(best).chain(self.rules().bounds().cells());
            let (x, y) = cells.find(|&(x, y)| self.board.can_open(x, y)).unwrap_or(best);
            Hint { x, y, risk: 0.0 }
        } else {
            self.position().hint_with(effort)?
        };
        self.add_aid(Aid::Hint);
        Ok(hint)
    }

    /// As [`Position::odds`]. Until the mines are laid every risk is 0, because each start rule
    /// spares whichever cell is opened first. The game then stays out of the best times.
    ///
    /// # Errors
    /// If the game is over or paused, or the work is past its budget.
    pub fn odds(&mut self) -> Result<Odds, Error> {
        self.check_move(0, 0)?;
        let rules = self.rules();
        let laid = self.layout().map_or(0, |layout| layout.mines());
        let position =
            self.position_under(Rules::new(rules.width(), rules.height(), laid, rules.start())?);
        position.odds().inspect(|_| self.add_aid(Aid::Odds))
    }

    /// Whether no hidden cell is certainly safe. It shows none, but the game then stays out of the
    /// best times.
    ///
    /// # Errors
    /// If the game is over or paused, or the work is past its budget.
    pub fn must_guess(&mut self) -> Result<bool, Error> {
        self.check_move(0, 0)?;
        let answer = self.layout().is_some() && self.position().must_guess()?;
        self.add_aid(Aid::MustGuess);
        Ok(answer)
    }
}
