//! Turns the bit sets of an action into steps. It describes, and decides nothing.

use std::sync::Arc;

use super::setup::Setup;
use super::wave::Wave;
use crate::match3::bitboard::{Bits, Grid, Slots, Strike};
use crate::match3::{Color, Event, Move, Obstacle, Piece, Step};

pub struct Recorder<const N: usize> {
    setup: Arc<Setup<N>>,
    wave: u32,
    pub steps: Vec<Step>,
}

impl<const N: usize> Recorder<N> {
    pub fn new(setup: Arc<Setup<N>>) -> Self {
        Self { setup, wave: 0, steps: Vec::new() }
    }

    pub fn note(&mut self, event: Event) {
        self.add(event);
    }

    /// Cells that are hit from outside the board, as a wave 1.
    pub fn strike(&mut self, cells: Bits<N>) {
        self.struck(1, Strike::Move, cells);
    }

    #[cold]
    pub fn struck(&mut self, wave: u32, strike: Strike, reach: Bits<N>) {
        match strike {
            Strike::Move => {}
            Strike::Combo([from, to], combo) => {
                let cells = Move { from: self.cell(from), to: self.cell(to) };
                self.note(Event::Combo { cells, combo });
            }
            Strike::Fire(index, piece) => {
                self.add(Event::Fire { wave, cell: self.cell(index), piece }).piece = Some(piece);
            }
            Strike::Flight([from, to]) => {
                self.note(Event::Flight { wave, from: self.cell(from), to: self.cell(to) });
            }
        }
        for index in (reach & !self.setup.arena.holes).members() {
            self.note(Event::Hit { wave, cell: self.cell(index) });
        }
    }

    /// `grid` and `slots` are as the wave found them.
    #[cold]
    pub fn wave(&mut self, found: &Wave<N>, grid: &Grid<N>, slots: &Slots<N>) {
        let (setup, wave) = (self.setup.clone(), found.number);
        self.wave = wave;
        for color in Color::ALL {
            let mut cells = grid.of_color(color, found.lines);
            while let Some(group) = setup.arena.shape.take_group(&mut cells) {
                let gone = group & found.removed;
                let (candies, points) = (gone.count(), found.points(gone));
                self.add(Event::Explosion { wave, color, candies, points }).origin =
                    self.middle_of(group);
                self.removed(gone, grid);
            }
        }
        let blast = found.removed & !found.lines;
        if !blast.is_empty() {
            self.note(Event::Blast { wave, candies: blast.count(), points: found.points(blast) });
            self.removed(blast, grid);
        }
        for (kind, _) in setup.arena.kinds() {
            for index in found.worn(kind, slots, &setup.arena).members() {
                let whole = self.obstacle(kind, index, slots);
                let (cell, layers) = (self.cell(index), whole.layers - 1);
                self.add(Event::Wear { wave, cell, obstacle: kind, layers }).obstacle =
                    Some(Obstacle { layers, ..whole });
            }
            for index in (found.exited & slots.top.cells_of(kind)).members() {
                self.add(Event::Exit { wave, cell: self.cell(index), obstacle: kind }).obstacle =
                    Some(self.obstacle(kind, index, slots));
            }
        }
        for index in found.made.pieces().members() {
            let Some(piece) = found.made.piece(index) else { continue };
            self.add(Event::Make { wave, cell: self.cell(index), piece }).piece = Some(piece);
        }
    }

    /// An objective has a `bonus` if this completes it.
    #[cold]
    pub fn counted(&mut self, index: usize, (done, asked): (u32, u32), bonus: Option<u64>) {
        let (wave, color) = (self.wave, self.setup.level.objectives()[index].definition().color);
        self.note(Event::Progress { wave, index, done, asked });
        bonus.inspect(|&points| self.note(Event::Objective { wave, index, color, points }));
    }

    /// Falling keeps the order of a column, so the nth thing `before` is the nth `after`.
    #[cold]
    pub fn settled(
        &mut self,
        before: Bits<N>,
        after: Bits<N>,
        new: Bits<N>,
        grid: &Grid<N>,
        slots: &Slots<N>,
    ) {
        let wave = self.wave;
        for (from, to) in before.members().zip(after.members()).filter(|(from, to)| from != to) {
            let (from, cell) = (self.cell(from), self.cell(to));
            self.moved(to, grid, slots, |color| Event::Fall { wave, from, to: cell, color });
        }
        // Each run of new things queues up from the source above it, or from over the board.
        let (mut gate, mut waiting) = (None, 0);
        for index in new.members() {
            let (cell @ (x, y), shape) = (self.cell(index), &self.setup.arena.shape);
            let source = (0..y).rev().find(|&y| slots.stops.has(shape.index((x, y))));
            let start = (x as i32, source.map_or(-1, |y| y as i32));
            waiting = if gate.replace(start) == Some(start) { waiting + 1 } else { 0 };
            let supplied = slots.at(index, &self.setup.arena).top;
            let event = match supplied {
                Some(Obstacle { kind, .. }) => Event::NewObstacle { wave, cell, obstacle: kind },
                None => Event::NewCandy { wave, cell, color: grid.color(index) },
            };
            self.moved(index, grid, slots, |_| event).origin = Some((start.0, start.1 - waiting));
        }
    }

    #[cold]
    pub fn slid(&mut self, from: u32, to: u32, grid: &Grid<N>, slots: &Slots<N>) {
        let (wave, from, cell) = (self.wave, self.cell(from), self.cell(to));
        self.moved(to, grid, slots, |color| Event::Slide { wave, from, to: cell, color });
    }

    pub fn shuffled(&mut self, origins: Option<&[u32]>, cells: Bits<N>, grid: &Grid<N>) {
        self.note(Event::Reshuffle);
        for (nth, index) in cells.members().enumerate() {
            let (cell, origin) = (self.cell(index), origins.map(|from| self.point(from[nth])));
            self.about(grid.piece(index), |color| Event::Place { cell, color }).origin = origin;
        }
    }

    pub fn put(&mut self, cell: (u32, u32), piece: Piece) {
        self.add(Event::Put { cell, piece }).piece = Some(piece);
    }

    pub fn discarded(&mut self, cells: Bits<N>, grid: &Grid<N>) {
        for index in cells.members() {
            self.add(Event::Discard { cell: self.cell(index) }).piece = grid.piece(index);
        }
    }

    /// The obstacle has spread if it comes `from` a cell.
    pub fn obstacle_set(&mut self, cells: Bits<N>, kind: u8, from: Option<u32>, slots: &Slots<N>) {
        for index in cells.members() {
            let (cell, now) = (self.cell(index), self.obstacle(kind, index, slots));
            let event = match from {
                Some(from) => Event::Spread { from: self.cell(from), to: cell, obstacle: kind },
                None => Event::SetObstacle { cell, obstacle: kind, layers: now.layers },
            };
            self.add(event).obstacle = Some(now);
        }
    }

    fn removed(&mut self, cells: Bits<N>, grid: &Grid<N>) {
        for index in cells.members() {
            let (wave, cell) = (self.wave, self.cell(index));
            self.about(grid.piece(index), |color| Event::Remove { wave, cell, color });
        }
    }

    /// It has no layers if it is not there.
    fn obstacle(&self, kind: u8, index: u32, slots: &Slots<N>) -> Obstacle {
        let found = slots.at(index, &self.setup.arena).of_kind(kind);
        found.unwrap_or(Obstacle { kind, layers: 0, part: (0, 0) })
    }

    /// The cell of a group that is nearest to its centre of mass.
    fn middle_of(&self, group: Bits<N>) -> Option<(i32, i32)> {
        let (points, count) =
            (|| group.members().map(|index| self.point(index)), group.count() as i32);
        let sum = points().fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
        points().min_by_key(|(x, y)| (x * count - sum.0).abs() + (y * count - sum.1).abs())
    }

    fn cell(&self, index: u32) -> (u32, u32) {
        self.setup.arena.shape.cell(index)
    }

    fn point(&self, index: u32) -> (i32, i32) {
        let (x, y) = self.cell(index);
        (x as i32, y as i32)
    }

    /// A step about the piece or the obstacle that has arrived at a cell.
    fn moved(
        &mut self,
        index: u32,
        grid: &Grid<N>,
        slots: &Slots<N>,
        event: impl FnOnce(Option<Color>) -> Event,
    ) -> &mut Step {
        let obstacle = slots.top.cells().has(index).then(|| slots.at(index, &self.setup.arena).top);
        let step = self.about(grid.piece(index), event);
        step.obstacle = obstacle.flatten();
        step
    }

    fn about(
        &mut self,
        piece: Option<Piece>,
        event: impl FnOnce(Option<Color>) -> Event,
    ) -> &mut Step {
        let step = self.add(event(piece.and_then(Piece::color)));
        step.piece = piece;
        step
    }

    #[cold]
    fn add(&mut self, event: Event) -> &mut Step {
        self.steps.push(Step { event, piece: None, obstacle: None, origin: None });
        self.steps.last_mut().expect("it has just been pushed")
    }
}
