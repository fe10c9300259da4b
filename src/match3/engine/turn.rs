//! One action being played: how each begins, and what it counts towards the objectives.
//!
//! ```text
//!   turn              cascade                                    ending
//!                 ┌──────────────────────────────────────┐
//!                 ↓                                      │
//!   an action → a wave → count it → remove and make → settle
//!                 │
//!                 └→ no wave ───────────────────────────────→ spread, then the verdict
//! ```

use super::position::Position;
use super::recorder::Recorder;
use super::setup::Setup;
use super::wave::Trigger;
use crate::State;
use crate::match3::bitboard::{Bits, Moves, Swap};
use crate::match3::tally::Tally;
use crate::match3::{Action, Event, Move, Outcome, Place};
use crate::random::Random;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Real,
    /// Nothing is drawn, so a move shows only what is certain to happen.
    Foresight,
    /// Waves make no specials and bring no supply.
    Finale,
}

pub struct Turn<'a, const N: usize> {
    pub position: &'a mut Position<N>,
    pub setup: &'a Setup<N>,
    pub mode: Mode,
    /// Who is told of each step, if anyone.
    pub recorder: Option<&'a mut Recorder<N>>,
    pub random: Random,
    pub outcome: Outcome,
    /// Whether the next new candies may bring an obstacle of the supply.
    pub may_supply: bool,
    /// A bit for each kind of obstacle on top that has lost a layer.
    pub worn_kinds: u16,
    /// Whether the waves have left the board with no move.
    pub is_stuck: bool,
}

impl<'a, const N: usize> Turn<'a, N> {
    #[inline(always)]
    pub fn new(
        position: &'a mut Position<N>,
        setup: &'a Setup<N>,
        mode: Mode,
        recorder: Option<&'a mut Recorder<N>>,
    ) -> Self {
        let (random, state) = (Random::new(position.scoreboard.seed), State::Playing);
        let outcome = Outcome { state, points: 0, candies: 0, waves: 0, reshuffled: false };
        Self {
            position,
            setup,
            mode,
            recorder,
            random,
            outcome,
            may_supply: true,
            worn_kinds: 0,
            is_stuck: false,
        }
    }

    /// Plays an action that has been checked.
    pub fn play(mut self, action: Action) -> Outcome {
        let (shape, scoreboard) = (&self.setup.arena.shape, &mut self.position.scoreboard);
        scoreboard.boosters = scoreboard.boosters.saturating_add(action.is_booster().into());
        let at = |cell| Bits::single(shape.index(cell));
        let trigger = match action {
            Action::Swap(cells @ Move { from, to }) => {
                self.note(if from == to { Event::Tap { cell: from } } else { Event::Swap(cells) });
                return self.swap(Swap::from_move(cells, shape).expect("it has been checked"));
            }
            Action::ExtraMoves(moves) => return self.add_moves(moves),
            Action::Shuffle => return self.reshuffle(),
            Action::Hammer(cell) => {
                self.note(Event::Hammer { cell });
                Trigger::Hit(at(cell))
            }
            Action::Hit { cells } => {
                let cells = cells.iter().map(|cell| shape.index(cell)).collect();
                self.note(Event::Strike);
                self.tell(|recorder, _| recorder.strike(cells));
                Trigger::Hit(cells)
            }
            Action::Put { cell, piece } => {
                self.position.grid.put(at(cell), piece);
                self.tell(|recorder, _| recorder.put(cell, piece));
                Trigger::Edit
            }
            Action::SetObstacle { cell, obstacle, layers } => {
                let (slots, arena) = (&self.position.slots, &self.setup.arena);
                let block = slots.block_at(obstacle, cell, arena);
                if layers > 0 || slots.cells_of(obstacle, arena).has(shape.index(cell)) {
                    self.set_obstacle(block, obstacle, layers, None);
                }
                Trigger::Edit
            }
            Action::TakeMoves { moves } => {
                self.position.scoreboard.moves_left -= moves;
                self.note(Event::TakeMoves { moves });
                Trigger::Edit
            }
        };
        self.cascade(trigger);
        self.end()
    }

    /// Plays a legal move.
    #[inline(always)]
    pub fn swap(mut self, swap: Swap) -> Outcome {
        self.cascade(Trigger::Move(swap.cells(&self.setup.arena.shape)));
        if self.setup.arena.has_spreaders {
            self.spread();
        }
        self.end()
    }

    /// The last move of a lost game may have left its board dead.
    fn add_moves(mut self, moves: u32) -> Outcome {
        self.note(Event::ExtraMoves { moves });
        let Position { grid, slots, moves: legal, scoreboard } = &mut *self.position;
        scoreboard.moves_left += moves;
        scoreboard.extra_moves += moves;
        (scoreboard.state, *legal) = (State::Playing, Moves::of(grid, slots, &self.setup.arena));
        if legal.is_empty() { self.reshuffle() } else { self.outcome }
    }

    /// Gives some cells these layers of an obstacle, which spreads there if it comes `from` a cell.
    pub fn set_obstacle(&mut self, cells: Bits<N>, kind: u8, layers: u8, from: Option<u32>) {
        let (arena, Position { grid, slots, scoreboard, .. }) =
            (&self.setup.arena, &mut *self.position);
        let takes_cells = arena.kind(kind).place == Place::Cell && layers > 0;
        let (lost, before) = (cells.when(takes_cells) & grid.pieces(), *grid);
        grid.clear(lost);
        slots.set(cells, kind, layers, arena);

        let supply = self.setup.layout().supply_of(kind);
        let to_come = supply - u32::from(scoreboard.supplied[usize::from(kind)]);
        let (counter, left) =
            (Tally::Layers(kind).counter(), slots.layers_of(kind, arena) + to_come);
        self.tell(|recorder, position| {
            recorder.discarded(lost, &before);
            recorder.obstacle_set(cells, kind, from, &position.slots);
        });
        if self.setup.layout().targets.iter().any(|target| target.counter == counter) {
            self.count(counter, left);
        }
    }

    /// Takes a counter to what it now lacks, and pays the objectives that this completes.
    #[inline(always)]
    pub fn count(&mut self, counter: usize, left: u32) {
        let scoreboard = &mut self.position.scoreboard;
        let (before, pays) = (scoreboard.left[counter], scoreboard.paid >> counter & 1 == 0);
        scoreboard.set_left(counter, left);
        let mut earned = 0;
        for (index, target) in self.setup.layout().targets.iter().enumerate() {
            let is_its = target.counter == counter;
            let completes = is_its & (before > target.slack) & (left <= target.slack);
            let points = u64::from(target.bonus) * u64::from(completes & pays);
            earned += points;
            if self.recorder.is_some() && is_its && target.progress(before) != target.progress(left)
            {
                let (progress, bonus) = (target.progress(left), completes.then_some(points));
                self.tell(|recorder, _| recorder.counted(index, progress, bonus));
            }
        }
        self.earn(earned);
    }

    #[inline(always)]
    pub fn earn(&mut self, points: u64) {
        self.outcome.points += points;
        self.position.scoreboard.score = self.position.scoreboard.score.saturating_add(points);
    }

    #[inline(always)]
    pub fn tell(&mut self, news: impl FnOnce(&mut Recorder<N>, &Position<N>)) {
        if let Some(recorder) = &mut self.recorder {
            news(recorder, self.position);
        }
    }

    pub fn note(&mut self, event: Event) {
        self.tell(|recorder, _| recorder.note(event));
    }
}
