//! A front end's board: rebuilt from steps alone, checking that each makes sense. Of an obstacle it
//! knows only which slot it goes in, and whether it covers a piece.

use juegos::match3::{Event, Game, Move, Obstacle, Piece, Place, Step};

use crate::plain::match3::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    columns: u32,
    places: Vec<Place>,
    pub cells: Vec<Cell>,
    score: u64,
    progress: Vec<(u32, u32)>,
}

impl Picture {
    pub fn of(game: &Game) -> Self {
        let stack = |obstacle: Option<Obstacle>| obstacle.map(|it| (it.kind, it.layers));
        let stacks = game.obstacles().into_iter().map(|both| [both.under, both.top].map(stack));
        Self {
            columns: game.level().columns(),
            places: game.level().obstacle_kinds().iter().map(|kind| kind.place).collect(),
            cells: game.board().pieces().iter().copied().zip(stacks).collect(),
            score: game.score(),
            progress: game.objective_progress().collect(),
        }
    }

    /// The pieces and then the map of each kind of obstacle, as they are written.
    pub fn texts(&self) -> Vec<String> {
        let text = |symbol: &dyn Fn(&Cell) -> Option<String>| {
            let row =
                |row: &[Cell]| row.iter().map(|it| symbol(it).unwrap_or(".".into())).collect();
            Vec::<String>::from_iter(self.cells.chunks(self.columns as usize).map(row)).join("/")
        };
        let map = |kind| {
            text(&|cell| cell.1.iter().flatten().find(|it| it.0 == kind).map(|it| it.1.to_string()))
        };
        let pieces = text(&|cell| cell.0.map(|piece| piece.to_string()));
        [pieces].into_iter().chain((0..self.places.len() as u8).map(map)).collect()
    }

    pub fn apply(&mut self, steps: &[Step]) {
        let (mut unshuffled, mut hit, mut in_blast) = (self.clone(), Vec::new(), false);
        for &Step { event, piece, obstacle, origin, .. } in steps {
            let stack = obstacle.map(|it| (it.kind, it.layers));
            match event {
                Event::Swap(Move { from, to }) => {
                    let [first, second] = [from, to].map(|cell| self.take(cell));
                    self.put(from, second);
                    self.put(to, first);
                }
                Event::Hit { cell, wave } => hit.push((wave, cell)),
                Event::Hammer { cell } => hit.push((1, cell)),
                Event::Explosion { color, points, .. } => {
                    let (x, y) = origin.unwrap();
                    assert_eq!(self.at((x as u32, y as u32)).0.unwrap().color(), Some(color));
                    (self.score, in_blast) = (self.score + points, false);
                }
                Event::Blast { points, .. } => (self.score, in_blast) = (self.score + points, true),
                Event::Remove { cell, wave, color } => {
                    assert!(!in_blast || hit.contains(&(wave, cell)), "nothing hit {cell:?}");
                    assert_eq!((self.take(cell), color), ((piece, None), piece.unwrap().color()));
                }
                Event::Discard { cell } | Event::Exit { cell, .. } => {
                    assert_eq!(self.take(cell), (piece, stack));
                }
                Event::Wear { cell, obstacle, layers, .. } => {
                    assert_eq!(self.set(cell, stack.unwrap()), Some((obstacle, layers + 1)));
                }
                Event::SetObstacle { cell, .. } => _ = self.set(cell, stack.unwrap()),
                Event::Spread { from, to, obstacle } => {
                    assert_eq!(self.at(from).1[1].unwrap().0, obstacle);
                    self.put(to, (None, stack));
                }
                Event::Fall { from, to, .. } | Event::Slide { from, to, .. } => {
                    assert_eq!(self.take(from), (piece, stack));
                    self.put(to, (piece, stack));
                }
                Event::Make { cell, .. } => self.put(cell, (piece, None)),
                Event::Put { cell, piece } => assert!(self.at(cell).0.replace(piece).is_some()),
                Event::NewCandy { cell, .. } | Event::NewObstacle { cell, .. } => {
                    assert!(origin.is_some_and(|(x, y)| x == cell.0 as i32 && y < cell.1 as i32));
                    self.put(cell, (piece, stack));
                }
                Event::Reshuffle => {
                    unshuffled = self.clone();
                    let uncovered = self.cells.iter_mut().filter(|cell| cell.1[1].is_none());
                    uncovered.for_each(|cell| cell.0 = None);
                }
                Event::Place { cell, .. } => {
                    origin.inspect(|&(x, y)| {
                        assert_eq!(unshuffled.take((x as u32, y as u32)), (piece, None))
                    });
                    self.put(cell, (piece, None));
                }
                Event::Progress { index, done, asked, .. } => self.progress[index] = (done, asked),
                Event::Objective { points, .. } | Event::MoveBonus { points, .. } => {
                    self.score += points
                }
                _ => {}
            }
        }
    }

    fn at(&mut self, (x, y): (u32, u32)) -> &mut Cell {
        &mut self.cells[(y * self.columns + x) as usize]
    }

    /// Lifts the one thing that a cell holds: an uncovered piece, or an obstacle.
    fn take(&mut self, cell: (u32, u32)) -> (Option<Piece>, Option<(u8, u8)>) {
        let thing = (self.at(cell).0.take(), self.at(cell).1[1].take());
        assert!(thing.0.is_some() != thing.1.is_some(), "{cell:?} holds {thing:?}");
        thing
    }

    fn put(&mut self, cell: (u32, u32), (piece, top): (Option<Piece>, Option<(u8, u8)>)) {
        assert_eq!((self.at(cell).0, self.at(cell).1[1]), (None, None), "{cell:?} is taken");
        (self.at(cell).0, self.at(cell).1[1]) = (piece, top);
    }

    /// Returns what the slot held.
    fn set(&mut self, cell: (u32, u32), stack @ (kind, layers): (u8, u8)) -> Option<(u8, u8)> {
        let slot = usize::from(self.places[usize::from(kind)] != Place::Under);
        std::mem::replace(&mut self.at(cell).1[slot], (layers > 0).then_some(stack))
    }
}
