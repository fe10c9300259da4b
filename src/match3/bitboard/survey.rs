//! What can be said of a level without playing it.

use super::arena::Arena;
use super::bits::Bits;
use super::deal::Dealer;
use super::gravity::{fall, next_slide};
use super::grid::{Grid, with_ends};
use super::moves::Moves;
use super::shape::MAX_WORDS;
use super::slots::Slots;
use crate::match3::layout::Layout;
use crate::match3::obstacle::Map;
use crate::match3::{Board, Cause, Error, Motion, ObstacleKind, Obstacles, Place};

type Cells = Bits<MAX_WORDS>;
type Listed = Vec<(u32, u32)>;

pub struct Survey<'a> {
    layout: &'a Layout,
    arena: Arena<MAX_WORDS>,
    slots: Slots<MAX_WORDS>,
}

impl<'a> Survey<'a> {
    /// With a map for each kind of obstacle. Any board given later must have the layout's size.
    pub fn new(layout: &'a Layout, maps: &[Map]) -> Self {
        let arena = Arena::new(layout);
        Self { layout, slots: Slots::new(maps, &arena), arena }
    }

    pub fn obstacles_at(&self, cell: (u32, u32)) -> Obstacles {
        self.slots.at(self.arena.shape.index(cell), &self.arena)
    }

    /// The first cell on which an obstacle of a kind would go out at once.
    pub fn on_exit(&self, kind: u8) -> Option<(u32, u32)> {
        let cells = self.slots.cells_of(kind, &self.arena) & self.arena.exits;
        cells.first().filter(|_| self.arena.kind(kind).exits).map(|it| self.arena.shape.cell(it))
    }

    /// Refuses a level on which no plain candies can be dealt with a move.
    pub fn check_room(&self) -> Result<(), Error> {
        self.can_deal(&Grid::BLANK).then_some(()).ok_or(Error::DeadTerrain)
    }

    /// Refuses a board that a game cannot start on.
    pub fn check_start(&self, board: &Board) -> Result<(), Error> {
        let (shape, open) = (&self.arena.shape, self.slots.open(&self.arena));
        let grid = Grid::from_board(board, shape);
        let filled = grid.pieces() | board.dealt().iter().map(|cell| shape.index(cell)).collect();
        self.refuse(open & !filled, |(x, y)| Error::MissingPiece { x, y })?;
        self.refuse(filled & !open, |(x, y)| Error::MisplacedPiece { x, y })?;
        self.check_no_line(&grid)?;
        self.can_deal(&grid).then_some(()).ok_or(Error::DeadBoard)
    }

    /// Refuses a board on which something would happen by itself. No obstacle may be one that moves.
    pub fn check_still(&self, board: &Board) -> Result<(), Error> {
        let (shape, open) = (&self.arena.shape, self.slots.open(&self.arena));
        let grid = Grid::from_board(board, shape);
        self.refuse(grid.pieces() & !open, |(x, y)| Error::MisplacedPiece { x, y })?;
        self.check_no_line(&grid)?;
        let gaps = open ^ grid.pieces();
        let slid = next_slide(grid.pieces(), gaps, shape).map(|[_, to]| to).into_iter().collect();
        let fallen = !fall(open, Some(self.arena.holes), gaps, |_| ());
        self.refuse(gaps & (self.slots.fed | fallen | slid), |(x, y)| Error::MissingPiece { x, y })
    }

    /// The board must be still.
    pub fn check_move(&self, board: &Board) -> Result<(), Error> {
        let grid = Grid::from_board(board, &self.arena.shape);
        let moves = Moves::of(&grid, &self.slots, &self.arena);
        if moves.is_empty() { Err(Error::DeadBoard) } else { Ok(()) }
    }

    /// Clears every obstacle that play can be counted on to reach. Returns the cells of each kind
    /// that are left, and those that they keep new candies from.
    ///
    /// Specials are counted on only for a kind that no line can hit.
    pub fn dead_ends(mut self, has_specials: bool) -> (Vec<Listed>, Listed) {
        let arena = self.arena.clone();
        let mut is_changing = true;
        while std::mem::take(&mut is_changing) {
            for (number, kind) in arena.kinds() {
                let cells = self.slots.cells_of(number, &arena);
                let reached = cells & self.reach(kind, has_specials);
                is_changing |= !reached.is_empty();
                self.slots.set(self.slots.blocks(number, reached, &arena), number, 0, &arena);
            }
        }
        let (shape, stride, loose) = (&arena.shape, arena.shape.stride(), self.slots.loose(&arena));
        // A candy passes down through holes, but slides only from one loose cell to another.
        let fed = (0..shape.rows).fold(self.slots.fed, |fed, _| {
            let slid = (fed & loose) << (stride - 1) | (fed & loose) >> (stride + 1);
            fed | (fed >> 1 & (loose | arena.holes)) | (slid & loose)
        });
        let listed = |cells: Cells| cells.members().map(|index| shape.cell(index)).collect();
        let left = arena.kinds().map(|(kind, _)| listed(self.slots.cells_of(kind, &arena)));
        (left.collect(), listed(loose & !fed))
    }

    /// Where an obstacle of a kind can lose a layer or, if it moves, be brought to.
    fn reach(&self, kind: &ObstacleKind, has_specials: bool) -> Cells {
        let Self { arena: arena @ Arena { shape, .. }, slots, .. } = self;
        let (open, stride) = (slots.loose(arena) | slots.covered, shape.stride());
        let along = |step| with_ends(open & open << step & open >> step, step);
        let corners = open & open >> 1 & (open & open >> 1) >> stride;
        let lines = along(1) | along(stride) | shape.squares_from(corners.when(arena.squares));

        let by_lines = |cause: &Cause| match cause {
            Cause::Line | Cause::Spill => Some(lines),
            Cause::Beside => Some(shape.beside(lines)),
            Cause::Blast | Cause::Bomb => None,
        };
        let by_specials = shape.cells.when(has_specials && !kind.hit_by.is_empty());
        let reach = kind.hit_by.iter().filter_map(by_lines).reduce(|a, b| a | b);
        let reach = reach.unwrap_or(by_specials) | (arena.exits & open).when(kind.exits);
        match kind.motion {
            Motion::Fixed if kind.place == Place::Under => reach & !slots.stops,
            Motion::Fixed => reach,
            _ => shape.cells.when(!reach.is_empty()),
        }
    }

    fn can_deal(&self, kept: &Grid<MAX_WORDS>) -> bool {
        let Self { layout, arena, slots } = self;
        Dealer { arena, slots, palette: &layout.palette }.proven_deal(kept).is_some()
    }

    fn check_no_line(&self, grid: &Grid<MAX_WORDS>) -> Result<(), Error> {
        let lines = grid.lines(&self.arena.shape, self.arena.squares);
        self.refuse(lines, |(x, y)| Error::BoardHasLine { x, y })
    }

    fn refuse(&self, cells: Cells, error: fn((u32, u32)) -> Error) -> Result<(), Error> {
        cells.first().map_or(Ok(()), |index| Err(error(self.arena.shape.cell(index))))
    }
}
