//! The board on screen, which follows an action by its steps alone.

use std::time::Duration;

use juegos::match3::{Event, Game, Ground, Move, Piece, Step};
use ratatui::style::Style;

use super::marks::{SHAPES, ink};
use crate::screen::Face;

const FRAME: Duration = Duration::from_millis(140);

#[derive(Clone, Copy, Debug, PartialEq)]
struct ShownCell {
    piece: Option<Piece>,
    ground: Ground,
    flash: Option<Flash>,
}

/// What happens to a cell, shown for one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Flash {
    Lit,
    Burst(Style),
}

#[derive(Debug, PartialEq)]
pub struct Picture {
    columns: u32,
    cells: Vec<ShownCell>,
    pub score: u64,
    /// For each objective, what it has counted and what it asks for.
    pub progress: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Swap,
    Strike,
    Burst,
    Make,
    Fall,
    Refill,
    Slide,
    Rest,
}

/// The steps of an action in the groups that are shown together, and for how long.
pub fn frames(mut steps: &[Step]) -> impl Iterator<Item = (&[Step], Duration)> {
    std::iter::from_fn(move || {
        let first = phase(steps.first()?).unwrap_or(Phase::Rest);
        let joins = |step: &&Step| match (first, phase(step)) {
            (_, None) => true,
            // A slide shares its frame with the falls that it lets loose.
            (Phase::Slide, Some(next)) => matches!(next, Phase::Fall | Phase::Refill),
            (_, Some(next)) => next == first,
        };
        let frame;
        (frame, steps) = steps.split_at(1 + steps[1..].iter().take_while(joins).count());
        Some((frame, if first == Phase::Slide { FRAME / 2 } else { FRAME }))
    })
}

/// Counters have no frame of their own.
fn phase(step: &Step) -> Option<Phase> {
    use Event::*;
    Some(match step.event {
        Progress { .. } | Objective { .. } => return None,
        Swap(_) => Phase::Swap,
        Hammer { .. } | Combo { .. } | Fire { .. } | Hit { .. } => Phase::Strike,
        Explosion { .. } | Blast { .. } | Remove { .. } | Wear { .. } => Phase::Burst,
        Make { .. } => Phase::Make,
        Fall { .. } => Phase::Fall,
        NewCandy { .. } => Phase::Refill,
        Slide { .. } => Phase::Slide,
        _ => Phase::Rest,
    })
}

impl Picture {
    pub fn of(game: &Game) -> Self {
        let (board, terrain) = (game.board(), game.terrain());
        let cells = board.pieces().iter().zip(terrain.cells());
        Self {
            columns: board.columns(),
            cells: cells
                .map(|(&piece, &ground)| ShownCell { piece, ground, flash: None })
                .collect(),
            score: game.score(),
            progress: game.objective_progress().collect(),
        }
    }

    pub fn look(&self, x: u32, y: u32) -> Face {
        let ShownCell { piece, ground, flash } = self.cells[self.index((x, y))];
        let mut face = SHAPES.face(piece, ground);
        match flash {
            Some(Flash::Lit) => face.0 = face.0.map(|(symbol, style)| (symbol, style.reversed())),
            Some(Flash::Burst(style)) => face.put(1, ('*', style.bold())),
            None => {}
        }
        face
    }

    pub fn advance(&mut self, frame: &[Step]) {
        self.cells.iter_mut().for_each(|cell| cell.flash = None);
        frame.iter().for_each(|step| self.apply(step));
    }

    fn apply(&mut self, step: &Step) {
        use Event::*;
        let worn = |kind: fn(u8) -> Ground, layers| {
            if layers == 0 { Ground::Ordinary } else { kind(layers) }
        };
        match step.event {
            Swap(Move { from, to }) | Fall { from, to, .. } | Slide { from, to, .. } => {
                let moved = self.at(from).piece;
                self.at(from).piece = std::mem::replace(&mut self.at(to).piece, moved);
            }
            Hammer { cell } | Hit { cell, .. } => self.at(cell).flash = Some(Flash::Lit),
            Remove { cell, .. } => {
                let style = self.at(cell).piece.take().and_then(Piece::color).map(ink);
                self.at(cell).flash = Some(Flash::Burst(style.unwrap_or_default()));
            }
            Wear { cell, layers, .. } => match self.at(cell).ground {
                Ground::Jelly(_) => self.at(cell).ground = worn(Ground::Jelly, layers),
                Ground::Crate(_) => {
                    self.at(cell).ground = worn(Ground::Crate, layers);
                    self.at(cell).flash = Some(Flash::Burst(Style::new()));
                }
                _ => {}
            },
            Make { cell, piece, .. } => {
                (self.at(cell).piece, self.at(cell).flash) = (Some(piece), Some(Flash::Lit));
            }
            NewCandy { cell, .. } | Place { cell, .. } => self.at(cell).piece = step.piece,
            Progress { index, done, asked, .. } => self.progress[index] = (done, asked),
            Explosion { points, .. }
            | Blast { points, .. }
            | Objective { points, .. }
            | MoveBonus { points, .. } => self.score += points,
            _ => {}
        }
    }

    fn at(&mut self, cell: (u32, u32)) -> &mut ShownCell {
        let index = self.index(cell);
        &mut self.cells[index]
    }

    fn index(&self, (x, y): (u32, u32)) -> usize {
        (y * self.columns + x) as usize
    }
}

#[cfg(test)]
mod tests {
    use juegos::match3::{Action, World};

    use super::*;

    #[test]
    fn the_frames_of_an_action_end_in_the_engines_board() {
        let mut slides = 0;
        for (seed, level) in (0..).zip(World::built_in("turron").unwrap().levels()) {
            let mut game = Game::new(level, seed);
            let mut picture = Picture::of(&game);
            let mut boosters = vec![Action::Shuffle, Action::Hammer((3, 2))];
            while let Some(action) = boosters.pop().or(game.hint().ok().map(Action::Swap)) {
                game.play(action).unwrap();
                for (frame, _) in frames(&game.steps()) {
                    slides += usize::from(phase(&frame[0]) == Some(Phase::Slide));
                    picture.advance(frame);
                }
                picture.advance(&[]);
                assert_eq!(picture, Picture::of(&game));
            }
        }
        assert!(slides > 0);
    }
}
