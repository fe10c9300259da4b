//! Short forms of [`Level::edit`], for the keys that programs set most.

#![allow(clippy::missing_errors_doc, reason = "the block says it once")]

use std::sync::Arc;

use super::{Level, LevelDefinition};
use crate::match3::{Board, Error, Objective, Terrain};

/// Each fails as [`edit`](Self::edit) would, but gives its mistake alone, without a key.
impl Level {
    /// Renames the level. Spaces around the name are dropped.
    pub fn set_name(&mut self, name: &str) -> Result<(), Error> {
        self.set(|level| level.name = name.into())
    }

    /// Sets or clears the id. A world whose levels share one cannot be written.
    pub fn set_id(&mut self, id: Option<&str>) -> Result<(), Error> {
        self.set(|level| level.id = id.map(Into::into))
    }

    /// Resizes the board.
    pub fn set_size(&mut self, rows: u32, columns: u32) -> Result<(), Error> {
        self.set(|level| (level.rows, level.columns) = (rows, columns))
    }

    /// Sets the number of colours.
    pub fn set_colors(&mut self, colors: u32) -> Result<(), Error> {
        self.set(|level| level.colors = colors)
    }

    /// Sets the score needed to win.
    pub fn set_min_score(&mut self, min_score: u32) -> Result<(), Error> {
        self.set(|level| level.min_score = min_score)
    }

    /// Sets the number of moves allowed.
    pub fn set_max_moves(&mut self, max_moves: u32) -> Result<(), Error> {
        self.set(|level| level.max_moves = max_moves)
    }

    /// Sets whether explosions make special pieces. It cannot fail.
    pub fn set_specials(&mut self, specials: bool) {
        Arc::make_mut(&mut self.0).definition.specials = specials;
    }

    /// Sets or clears the terrain.
    pub fn set_terrain(&mut self, terrain: Option<Terrain>) -> Result<(), Error> {
        self.set(|level| level.terrain = terrain.as_ref().map(Terrain::to_string))
    }

    /// Sets the board that every game starts on. With `None`, each is dealt from its seed.
    pub fn set_board(&mut self, board: Option<Board>) -> Result<(), Error> {
        self.set(|level| level.board = board.as_ref().map(Board::to_string))
    }

    /// Sets the scores that give two stars and three. With `None`, every win is one star.
    pub fn set_star_scores(&mut self, scores: Option<[u32; 2]>) -> Result<(), Error> {
        self.set(|level| level.stars = scores)
    }

    /// Sets the points that each move left over pays.
    pub fn set_move_bonus(&mut self, move_bonus: u32) -> Result<(), Error> {
        self.set(|level| level.move_bonus = move_bonus)
    }

    /// Sets or clears the win rate that tuning aims at.
    pub fn set_target_win_rate(&mut self, rate: Option<f64>) -> Result<(), Error> {
        self.set(|level| level.target_win_rate = rate)
    }

    /// Sets whether tuning leaves it alone. It cannot fail.
    pub fn set_fixed(&mut self, fixed: bool) {
        Arc::make_mut(&mut self.0).definition.fixed = fixed;
    }

    /// Sets one of the designer's texts. An empty one removes the field.
    pub fn set_field(&mut self, name: &str, text: &str) -> Result<(), Error> {
        self.set(|level| match level.fields.0.iter_mut().find(|field| field.0 == name.trim()) {
            Some(field) => field.1 = text.into(),
            None => level.fields.0.push((name.into(), text.into())),
        })
    }

    /// Adds an objective after the others.
    pub fn add_objective(&mut self, objective: Objective) -> Result<(), Error> {
        self.set(|level| level.objectives.push(objective.definition()))
    }

    /// Replaces the objective at `index`.
    pub fn set_objective(&mut self, index: usize, objective: Objective) -> Result<(), Error> {
        self.check_objective(index)?;
        self.set(|level| level.objectives[index] = objective.definition())
    }

    /// Takes out the objective at `index`.
    pub fn remove_objective(&mut self, index: usize) -> Result<Objective, Error> {
        self.check_objective(index)?;
        let removed = self.objectives()[index];
        self.set(|level| _ = level.objectives.remove(index)).map(|()| removed)
    }

    fn set(&mut self, change: impl FnOnce(&mut LevelDefinition)) -> Result<(), Error> {
        self.edit(change).map_err(Error::first)
    }
}
