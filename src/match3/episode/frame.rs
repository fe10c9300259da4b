//! The one shape in which all the levels of a batch are shown and played.

use crate::batch::{Lack, Shape};
use crate::match3::engine::{BOARD_PLANES, HIGHEST_PROPERTY, OBSTACLE_PLANES};
use crate::match3::rows::MAX_SIDE;
use crate::match3::{Color, Level, Move};

/// Moves left and points needed come before the objectives.
pub const FIRST_OBJECTIVE: usize = 2;
/// The numbers that say what an objective asks for.
pub const DESCRIPTION: usize = 4;
/// So that most pools of one size have one shape.
const USUAL_OBJECTIVES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub rows: u32,
    pub columns: u32,
    pub objectives: usize,
    taps: bool,
    obstacle_planes: bool,
}

impl Frame {
    /// No more than the level needs. Jelly and crates alone show in the terrain.
    pub fn tight(level: &Level) -> Self {
        Self {
            rows: level.rows(),
            columns: level.columns(),
            objectives: level.objectives().len(),
            taps: level.layout().taps,
            obstacle_planes: !level.definition().obstacles.is_empty(),
        }
    }

    /// With room for other levels of these sizes, too.
    pub fn roomy(levels: &[Level]) -> Self {
        let most = |of: fn(&Level) -> u32| levels.iter().map(of).max().unwrap_or(0);
        Self {
            rows: most(Level::rows),
            columns: most(Level::columns),
            objectives: USUAL_OBJECTIVES
                .max(most(|level| level.objectives().len() as u32) as usize),
            taps: true,
            obstacle_planes: true,
        }
    }

    pub fn of(shape: Shape) -> Self {
        let [rows, columns] =
            [shape.rows, shape.columns].map(|side| side.min(MAX_SIDE as usize) as u32);
        Self {
            rows,
            columns,
            objectives: shape.counters.min(1 << 24).saturating_sub(FIRST_OBJECTIVE)
                / (1 + DESCRIPTION),
            taps: shape.choices > 2 * (rows * columns) as usize,
            obstacle_planes: shape.planes > BOARD_PLANES,
        }
    }

    pub fn shape(self, games: usize) -> Shape {
        let (rows, columns) = (self.rows as usize, self.columns as usize);
        let actions = (2 + usize::from(self.taps)) * rows * columns;
        Shape {
            games,
            planes: BOARD_PLANES + usize::from(self.obstacle_planes) * 2 * OBSTACLE_PLANES,
            rows,
            columns,
            highest: if self.obstacle_planes { HIGHEST_PROPERTY } else { Color::ALL.len() as u8 },
            counters: FIRST_OBJECTIVE + self.objectives * (1 + DESCRIPTION),
            mask: actions,
            action: 1,
            choices: actions,
        }
    }

    pub fn lack(self, level: &Level) -> Option<Lack> {
        let needed = Self::tight(level);
        let lacks = [
            (needed.rows > self.rows || needed.columns > self.columns, Lack::Cells),
            (needed.objectives > self.objectives, Lack::Objectives),
            (needed.taps && !self.taps, Lack::Taps),
            (needed.obstacle_planes && !self.obstacle_planes, Lack::ObstaclePlanes),
        ];
        lacks.into_iter().find_map(|(is_lacking, lack)| is_lacking.then_some(lack))
    }

    #[inline]
    pub fn move_of(self, action: u32) -> Move {
        let (x, row) = (action % self.columns, action / self.columns);
        let block = u32::from(row >= self.rows) + u32::from(row >= 2 * self.rows);
        let (y, right, down) = (row - block * self.rows, block == 0, block == 1);
        Move { from: (x, y), to: (x + u32::from(right), y + u32::from(down)) }
    }
}
