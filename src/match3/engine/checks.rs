//! Which actions a position allows, and why not the others.

use super::position::Position;
use super::setup::Setup;
use crate::State;
use crate::match3::bitboard::{Bits, Swap, swappers};
use crate::match3::error::in_range;
use crate::match3::level::MAX_MOVES;
use crate::match3::obstacle::MAX_LAYERS;
use crate::match3::{Action, Cause, Error, Move, ObstacleKind, Place};

impl<const N: usize> Position<N> {
    #[inline(always)]
    pub fn legal(&self, setup: &Setup<N>, cells: Move) -> Result<Swap, Error> {
        for (x, y) in [cells.from, cells.to] {
            setup.level.check_cell(x, y)?;
        }
        match Swap::from_move(cells, &setup.arena.shape) {
            Some(swap) if self.moves.contains(swap) => Ok(swap),
            swap => Err(self.why_illegal(setup, cells, swap.is_some())),
        }
    }

    #[cold]
    fn why_illegal(&self, setup: &Setup<N>, cells @ Move { from, to }: Move, near: bool) -> Error {
        let (arena, pieces) = (&setup.arena, self.grid.pieces());
        let swappers = swappers(&self.slots, arena);
        let among =
            |set: Bits<N>| [from, to].into_iter().find(|&it| set.has(arena.shape.index(it)));
        // An obstacle trades places only with a piece.
        let lacking = !pieces & !swappers.when(among(pieces).is_some());
        match (among(lacking), among(self.slots.covered)) {
            _ if self.scoreboard.state.is_over() => Error::GameOver,
            _ if !near || (from == to && !arena.taps) => Error::NotAdjacent(cells),
            (Some((x, y)), _) => Error::NoPiece { x, y },
            (_, Some((x, y))) => Error::Covered { x, y },
            _ if from == to => Error::NoSpecial { x: from.0, y: from.1 },
            _ => Error::NoLine(cells),
        }
    }

    pub fn check(&self, setup: &Setup<N>, action: Action) -> Result<(), Error> {
        let (level, arena, scoreboard) = (&setup.level, &setup.arena, &self.scoreboard);
        let needs = |cells: Bits<N>, (x, y)| {
            level.check_cell(x, y)?;
            cells.has(arena.shape.index((x, y))).then_some(()).ok_or(Error::NoPiece { x, y })
        };
        let ran_out = scoreboard.state == State::Lost && scoreboard.moves_left == 0;
        match action {
            Action::Swap(cells) => self.legal(setup, cells).map(drop),
            Action::ExtraMoves(moves) if ran_out || !scoreboard.state.is_over() => {
                in_range("extra_moves", moves, 1, MAX_MOVES - scoreboard.extra_moves).map(drop)
            }
            _ if scoreboard.state.is_over() => Err(Error::GameOver),
            Action::ExtraMoves(_) | Action::Shuffle => Ok(()),
            Action::Hammer(cell) => {
                let yields = |kind: &ObstacleKind| {
                    kind.place == Place::Cell && kind.hit_by.contains(&Cause::Blast)
                };
                needs(self.grid.pieces() | self.slots.cells_where(arena, yields), cell)
            }
            Action::Hit { cells } => {
                in_range("cells", cells.iter().count() as u32, 1, level.rows() * level.columns())?;
                cells.iter().try_for_each(|(x, y)| level.check_cell(x, y))
            }
            Action::Put { cell, piece } => {
                needs(self.grid.pieces(), cell)?;
                piece.color().map_or(Ok(()), |color| level.check_color(color))
            }
            Action::SetObstacle { cell: (x, y), obstacle, layers } => {
                level.check_cell(x, y)?;
                level.check_obstacle_kind(obstacle.into())?;
                in_range("layers", layers.into(), 0, MAX_LAYERS.into())?;
                if layers > 0 { self.check_room(setup, (x, y), obstacle) } else { Ok(()) }
            }
            Action::TakeMoves { moves } => {
                in_range("moves", moves, 1, scoreboard.moves_left).map(drop)
            }
        }
    }

    /// Whether an obstacle may be put at a cell.
    fn check_room(&self, setup: &Setup<N>, (x, y): (u32, u32), number: u8) -> Result<(), Error> {
        let (arena, slots) = (&setup.arena, &self.slots);
        let (kind, own) = (arena.kind(number), slots.cells_of(number, arena));
        if own.has(arena.shape.index((x, y))) {
            return Ok(());
        }
        setup.level.check_cell(x + kind.size[0] - 1, y + kind.size[1] - 1)?;
        let taken =
            slots.block_at(number, (x, y), arena) & (arena.holes | slots.slot(kind).cells());
        match taken.first().map(|index| arena.shape.cell(index)) {
            Some((x, y)) => Err(Error::NoRoom { x, y }),
            None if kind.place == Place::Over
                && !self.grid.pieces().has(arena.shape.index((x, y))) =>
            {
                Err(Error::NoPiece { x, y })
            }
            None => Ok(()),
        }
    }
}
