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
    ///   The piece: 0 none, 1 plain, 2 row-striped, 3 column-striped, 4 wrapped, 5 bomb, 6 flyer.
    ///   The terrain: 0 ordinary, 1 hole, 2 jelly, 3 crate. The layers of that jelly or crate. Then
    ///   one more plane for each obstacle that the level lists, with its layers.
    /// - **Counters:** the moves left, the points still needed, and what each objective still needs.
    /// - **Action:** `y * columns + x` swaps that cell with the one on its right; `rows * columns`
    ///   more, with the one below; and as many more again, on a level with taps, taps it. A move
    ///   that [`Game::swap`](super::Game::swap) refuses is illegal.
    /// - **Reward:** the move's points, bonuses included.
    ///
    /// # Errors
    /// If `games` is not 1 to 2<sup>20</sup>, or they and their buffers need more than 2 GiB.
    pub fn match3(level: &Level, games: usize, seed: u64) -> Result<Self, Error> {
        let (rows, columns) = (level.rows() as usize, level.columns() as usize);
        let actions = (2 + usize::from(level.layout().taps)) * rows * columns;
        let shape = Shape {
            games,
            planes: PLANES + level.definition().obstacles.len(),
            rows,
            columns,
            highest: Color::ALL.len() as u8,
            counters: 2 + level.objectives().len(),
            mask: actions,
            action: 1,
            choices: actions,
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
        let block = u32::from(row >= rows) + u32::from(row >= 2 * rows);
        let (y, right, down) = (row - block * rows, u32::from(block == 0), u32::from(block == 1));
        let swap = self.legal(Move { from: (x, y), to: (x + right, y + down) }).ok()?;
        let outcome = self.swap(swap);
        Some((outcome.points as f64, outcome.state.into()))
    }

    fn observe(&self, observation: &mut [u8], counters: &mut [i64], mask: &mut [u8]) {
        self.draw(observation, mask);
        let (level, scoreboard) = (self.level(), self.scoreboard());
        counters[0] = scoreboard.moves_left.into();
        counters[1] = u64::from(level.min_score()).saturating_sub(scoreboard.score) as i64;
        for (counter, (done, asked)) in counters[2..].iter_mut().zip(self.progress()) {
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
                line.extend(cells.clone().map(|cell| format!(" {}", self.terrain_at(cell))));
            }
            for (kind, obstacle) in (0..).zip(&level.definition().obstacles) {
                let layers = |cell| self.obstacles_at(cell).of_kind(kind).map_or(0, |it| it.layers);
                line += "  ";
                line.extend(
                    cells.clone().map(|cell| char::from(b".1234567"[usize::from(layers(cell))])),
                );
                line += &format!(
                    " {:1$}",
                    if y == 0 { &*obstacle.name } else { "" },
                    obstacle.name.chars().count()
                );
            }
            text += &format!("{}\n", line.trim_end());
        }
        let (score, needed, moves) = (scoreboard.score, level.min_score(), scoreboard.moves_left);
        text += &tr!(
            language,
            "score: {score}/{needed}, moves left: {moves}\n",
            "puntos: {score}/{needed}, jugadas restantes: {moves}\n",
        );
        for (objective, (done, asked)) in level.objectives().iter().zip(self.progress()) {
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
