//! The board on screen, which follows an action by its steps alone.

use std::time::Duration;

use juegos::match3::{Event, Game, Level, Move, Piece, Step};
use ratatui::style::Style;

use super::marks::{Contents, SHAPES, ink};
use crate::screen::Face;

const FRAME: Duration = Duration::from_millis(140);

#[derive(Clone, Copy, Debug, PartialEq)]
struct ShownCell {
    contents: Contents,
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
    level: Level,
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
        Tap { .. } | Hammer { .. } | Combo { .. } | Fire { .. } | Flight { .. } | Hit { .. } => {
            Phase::Strike
        }
        Explosion { .. } | Blast { .. } | Remove { .. } | Wear { .. } | Exit { .. } => Phase::Burst,
        Make { .. } | Put { .. } | Discard { .. } | Spread { .. } => Phase::Make,
        Fall { .. } => Phase::Fall,
        NewCandy { .. } | NewObstacle { .. } => Phase::Refill,
        Slide { .. } => Phase::Slide,
        _ => Phase::Rest,
    })
}

impl Picture {
    pub fn of(game: &Game) -> Self {
        let cells = Contents::of(game).into_iter();
        Self {
            level: game.level().clone(),
            cells: cells.map(|contents| ShownCell { contents, flash: None }).collect(),
            score: game.score(),
            progress: game.objective_progress().collect(),
        }
    }

    pub fn look(&self, x: u32, y: u32) -> Face {
        let ShownCell { contents, flash } = self.cells[self.index((x, y))];
        let mut face = SHAPES.face(&self.level, contents);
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
        match step.event {
            Swap(Move { from, to }) | Fall { from, to, .. } | Slide { from, to, .. } => {
                // What lies under a cell stays there.
                let (mut here, mut there) = (self.at(from).contents, self.at(to).contents);
                std::mem::swap(&mut here.piece, &mut there.piece);
                std::mem::swap(&mut here.obstacles.top, &mut there.obstacles.top);
                (self.at(from).contents, self.at(to).contents) = (here, there);
            }
            Tap { cell } | Hammer { cell } | Hit { cell, .. } => {
                self.at(cell).flash = Some(Flash::Lit)
            }
            Remove { cell, .. } | Discard { cell } => {
                let style = self.at(cell).contents.piece.take().and_then(Piece::color).map(ink);
                self.at(cell).flash = Some(Flash::Burst(style.unwrap_or_default()));
            }
            Exit { cell, .. } => {
                self.at(cell).contents.obstacles.top = None;
                self.at(cell).flash = Some(Flash::Burst(Style::new()));
            }
            Wear { cell, .. }
            | NewObstacle { cell, .. }
            | Spread { to: cell, .. }
            | SetObstacle { cell, .. } => {
                let Some(obstacle) = step.obstacle else { return };
                let place = self.level.obstacle_kinds()[usize::from(obstacle.kind)].place;
                let shown = self.at(cell);
                shown.contents.obstacles = shown.contents.obstacles.with(place, obstacle);
                shown.flash = shown.flash.or(Some(Flash::Lit));
            }
            Make { cell, piece, .. } | Put { cell, piece } => {
                (self.at(cell).contents.piece, self.at(cell).flash) =
                    (Some(piece), Some(Flash::Lit));
            }
            NewCandy { cell, .. } | Place { cell, .. } => self.at(cell).contents.piece = step.piece,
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
        (y * self.level.columns() + x) as usize
    }
}

#[cfg(test)]
mod tests {
    use juegos::match3::{Action, World};

    use super::*;

    #[test]
    fn the_frames_of_an_action_end_in_the_engines_board() {
        let mut slides = 0;
        let worlds = ["turron", "cereza"].map(|name| World::built_in(name).unwrap());
        for (seed, level) in (0..).zip(worlds.iter().flat_map(World::levels)) {
            let mut game = Game::new(level, seed);
            let mut picture = Picture::of(&game);
            let mut boosters = vec![Action::Shuffle, Action::Hammer((3, 2))];
            while let Some(action) = boosters.pop().or(game.hint().ok().map(Action::Swap)) {
                // A hammer is refused where it would do nothing.
                if game.play(action).is_err() {
                    continue;
                }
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
