//! Match-3 in a batch: an engine with no history.

use super::engine::{Engine, PLANES};
use super::{Color, Level, Move};
use crate::Language;
use crate::batch::{Batch, End, Episode, Error, Shape};
use crate::language::tr;

impl Batch {
    /// Games of one match-3 level, without boosters.
    ///
    /// - **Observation:** four planes. The colour: 0 for none, then those of [`Color::ALL`] from 1.
    ///   The piece: 0 none, 1 plain, 2 row-striped, 3 column-striped, 4 wrapped, 5 bomb. The
    ///   ground: 0 ordinary, 1 hole, 2 jelly, 3 crate. The layers of that jelly or crate.
    /// - **Counters:** the moves left, the points still needed, and what each objective still needs.
    /// - **Action:** `y * columns + x` swaps that cell with the one on its right; `rows * columns`
    ///   more, with the one below. A swap that [`Game::swap`](super::Game::swap) refuses is illegal.
    /// - **Reward:** the move's points, bonuses included.
    ///
    /// # Errors
    /// If `games` is not 1 to 2<sup>20</sup>, or they and their buffers need more than 2 GiB.
    pub fn match3(level: &Level, games: usize, seed: u64) -> Result<Self, Error> {
        let (rows, columns) = (level.rows() as usize, level.columns() as usize);
        let shape = Shape {
            games,
            planes: PLANES,
            rows,
            columns,
            highest: Color::ALL.len() as u8,
            counters: 2 + level.objectives().len(),
            mask: 2 * rows * columns,
            action: 1,
            choices: 2 * rows * columns,
        };
        Self::new(shape, seed, Box::new(Engine::new(level, 0)))
    }
}

impl Episode for Engine {
    fn deal(&mut self, seed: u64) {
        Engine::deal(self, seed);
    }

    fn play(&mut self, action: &[i64]) -> Option<(f64, End)> {
        let (rows, columns) = (self.level().rows(), self.level().columns());
        let (x, row) = (action[0] as u32 % columns, action[0] as u32 / columns);
        let down = u32::from(row >= rows);
        let y = row - down * rows;
        let swap = self.legal(Move { from: (x, y), to: (x + 1 - down, y + down) }).ok()?;
        let outcome = self.swap(swap);
        Some((outcome.points as f64, outcome.state.into()))
    }

    fn observe(&self, observation: &mut [u8], counters: &mut [i64], mask: &mut [u8]) {
        self.draw(observation, mask);
        let (level, scoreboard) = (self.level(), self.scoreboard());
        counters[0] = scoreboard.moves_left.into();
        counters[1] = u64::from(level.min_score()).saturating_sub(scoreboard.score) as i64;
        for (counter, &objective) in counters[2..].iter_mut().zip(level.objectives()) {
            let (done, asked) = scoreboard.towards(objective, level);
            *counter = (asked - done).into();
        }
    }

    fn describe(&self, language: Language) -> String {
        let (level, scoreboard, mut text) = (self.level(), self.scoreboard(), String::new());
        for y in 0..level.rows() {
            let cells = (0..level.columns()).map(|x| (x, y));
            let piece = |cell| self.piece(cell).map_or(".".into(), |piece| piece.to_string());
            let mut line: String = cells.clone().map(|cell| format!("{:3}", piece(cell))).collect();
            if level.terrain().is_some() {
                line.extend(cells.map(|cell| format!(" {}", self.ground(cell))));
            }
            text += &format!("{}\n", line.trim_end());
        }
        let (score, needed, moves) = (scoreboard.score, level.min_score(), scoreboard.moves_left);
        text += &tr!(
            language,
            "score: {score}/{needed}, moves left: {moves}\n",
            "puntos: {score}/{needed}, jugadas restantes: {moves}\n",
        );
        for &objective in level.objectives() {
            let (done, asked) = scoreboard.towards(objective, level);
            text += &format!("{}: {done}/{asked}\n", objective.label(language));
        }
        text
    }

    fn memory(&self) -> u64 {
        self.size() as u64
    }

    fn boxed_clone(&self) -> Box<dyn Episode> {
        Box::new(self.clone())
    }
}
