//! Waves, until the board is still.
//!
//! This is the hot loop, and the one place that is compiled twice. Without `RICH` the board is full
//! of plain candies between waves, so only the planes of its colours are touched.

use super::position::Position;
use super::setup::Setup;
use super::turn::{Mode, Turn};
use super::wave::{Scene, Trigger, Wave};
use crate::bits::ones;
use crate::match3::bitboard::{Bits, Grid, Moves, Swap, fall, next_slide};
use crate::match3::tally::Tally;
use crate::match3::{Color, Outcome};
use crate::random::Random;
use crate::simd::Simd;

/// Later waves draw all colours alike, so that no weights keep a cascade going.
const LAST_WEIGHTED_WAVE: u32 = 100;

impl<const N: usize> Position<N> {
    /// Plays a legal move that nobody watches.
    #[inline(always)]
    pub fn swap(&mut self, setup: &Setup<N>, swap: Swap, mode: Mode) -> Outcome {
        if self.is_plain(setup) {
            self.swap_plain(setup, swap, mode)
        } else {
            Turn::new(self, setup, mode, None).swap(swap)
        }
    }

    /// A cascade is compiled for each instruction set here and in [`Turn::cascade`] alone; inlining
    /// it into every caller would cost minutes of build time.
    #[inline(never)]
    fn swap_plain(&mut self, setup: &Setup<N>, swap: Swap, mode: Mode) -> Outcome {
        Simd::narrow().run(
            #[inline(always)]
            move || {
                let (shape, mut grid) = (&setup.arena.shape, self.grid);
                let mut turn = Turn::new(self, setup, mode, None);
                turn.waves::<false>(&mut grid, Trigger::Move(swap.cells(shape)));
                turn.offer(Moves::lining_up(&grid, grid.colored(), shape, false));
                turn.end()
            },
        )
    }
}

impl<const N: usize> Turn<'_, N> {
    /// It leaves the position with the moves of its new board.
    #[inline(never)]
    pub fn cascade(&mut self, trigger: Trigger<N>) {
        Simd::narrow().run(
            #[inline(always)]
            move || {
                let mut grid = self.position.grid;
                self.waves::<true>(&mut grid, trigger);
                self.offer(Moves::in_kernel(&grid, &self.position.slots, &self.setup.arena));
            },
        );
    }

    /// The grid and the generator are worked on as copies, which can stay in registers.
    #[inline(always)]
    fn waves<const RICH: bool>(&mut self, grid: &mut Grid<N>, mut trigger: Trigger<N>) {
        let (arena, mut random) = (&self.setup.arena, self.random.clone());
        if let Trigger::Move([first, second]) = trigger {
            self.trade::<RICH>(grid, Bits::single(first) ^ Bits::single(second));
            self.position.scoreboard.moves_made += 1;
            self.position.scoreboard.moves_left -= 1;
        }
        let (mut number, mut points) = (u32::from(!matches!(trigger, Trigger::Edit)), 0);
        while let Some(wave) = self.next_wave::<RICH>(number, trigger, grid) {
            self.outcome.waves += u32::from(number > 0);
            self.outcome.candies += u64::from(wave.removed.count());
            points += wave.points(wave.removed);
            self.tell(|recorder, position| recorder.wave(&wave, grid, &position.slots));
            for counter in ones(self.position.scoreboard.wanted) {
                let Position { slots, scoreboard, .. } = &*self.position;
                let explosions = Tally::Explosions(Color::ALL[counter % Color::ALL.len()]);
                let tally = if RICH { Tally::of(counter) } else { explosions };
                let counted = wave.count(tally, grid, slots, arena);
                self.count(counter, scoreboard.left[counter].saturating_sub(counted));
            }

            grid.colors.replace(wave.removed, &wave.made.colors);
            let mut gaps = wave.removed | (arena.shape.cells ^ grid.colored());
            if RICH {
                let slots = &mut self.position.slots;
                grid.kinds.replace(wave.removed, &wave.made.kinds);
                slots.wear(wave.worn_under, wave.worn_top, wave.exited, arena);
                self.worn_kinds |= wave.worn_kinds;
                gaps = slots.loose(arena) & !(grid.pieces() | slots.top.cells());
            }
            self.settle::<RICH>(grid, gaps, number, &mut random);
            (trigger, number) = (Trigger::Cascade, number + 1);
        }
        (self.position.grid, self.random) = (*grid, random);
        self.earn(points);
    }

    /// Swaps what two cells hold. With no cells, as for a tap, it does nothing.
    #[inline(always)]
    fn trade<const RICH: bool>(&mut self, grid: &mut Grid<N>, both: Bits<N>) {
        grid.colors.swap(both);
        if RICH {
            grid.kinds.swap(both);
        }
        if RICH && self.setup.arena.has_movers {
            self.position.slots.top.swap(both);
        }
    }

    #[inline(always)]
    fn next_wave<const RICH: bool>(
        &mut self,
        number: u32,
        trigger: Trigger<N>,
        grid: &Grid<N>,
    ) -> Option<Wave<N>> {
        let (setup, Position { slots, scoreboard, .. }) = (self.setup, &*self.position);
        if !RICH {
            let lines = grid.lines(&setup.arena.shape, false);
            return (!lines.is_empty()).then_some(Wave::of_lines(number, lines));
        }
        let makes_specials = setup.level.specials() && self.mode != Mode::Finale;
        let scene = Scene { setup, grid, slots, wanted: scoreboard.wanted, makes_specials };
        let recorder = &mut self.recorder;
        Wave::of(number, trigger, scene, &mut |strike, reach| {
            recorder.iter_mut().for_each(|recorder| recorder.struck(number, strike, reach));
        })
    }

    /// Falls and new candies, and both again after each slide.
    #[inline(always)]
    fn settle<const RICH: bool>(
        &mut self,
        grid: &mut Grid<N>,
        mut gaps: Bits<N>,
        wave: u32,
        random: &mut Random,
    ) {
        let (arena, has_movers) = (&self.setup.arena, RICH && self.setup.arena.has_movers);
        let loose = if RICH { self.position.slots.loose(arena) } else { arena.shape.cells };
        loop {
            let (before, top) = (loose ^ gaps, &mut self.position.slots.top);
            gaps = fall(
                loose,
                RICH.then_some(arena.holes),
                gaps,
                #[inline(always)]
                |moving| {
                    grid.colors.lower(moving);
                    if RICH {
                        grid.kinds.lower(moving);
                    }
                    if has_movers {
                        top.lower(moving);
                    }
                },
            );
            if self.mode == Mode::Foresight {
                if !RICH {
                    grid.kinds.0[0] = loose ^ gaps;
                }
                return;
            }
            if !RICH {
                let palette = &self.setup.layout().palette;
                return grid.colors.fill(
                    gaps,
                    #[inline(always)]
                    |_| palette.draw(random) as u8,
                );
            }
            let entering = gaps & self.position.slots.fed;
            self.refill(grid, entering, wave, random);
            self.tell(|recorder, position| {
                recorder.settled(before, loose ^ gaps, entering, grid, &position.slots);
            });
            gaps ^= entering;
            if gaps.is_empty() {
                return;
            }
            let Some([from, to]) = next_slide(loose ^ gaps, gaps, &arena.shape) else { return };
            let both = Bits::single(from) | Bits::single(to);
            self.trade::<RICH>(grid, both);
            gaps ^= both;
            self.tell(|recorder, position| recorder.slid(from, to, grid, &position.slots));
        }
    }

    /// Fills some cells from the supply, from the queue, or with drawn candies.
    #[inline(always)]
    fn refill(&mut self, grid: &mut Grid<N>, mut cells: Bits<N>, wave: u32, random: &mut Random) {
        let (layout, stride) = (self.setup.layout(), self.setup.arena.shape.stride());
        if !layout.supplies.is_empty() && self.may_supply && !cells.is_empty() {
            cells ^= self.supply(cells);
        }
        let bag =
            if wave > LAST_WEIGHTED_WAVE { layout.palette.colors() } else { layout.palette.bag() };
        let queued = &mut self.position.scoreboard.queued;
        grid.add_candies(cells);
        grid.colors.fill(
            cells,
            #[inline(always)]
            |index| {
                if !layout.queue.is_empty() {
                    let column = (index / stride) as usize;
                    if let Some(&color) = layout.queue[column].get(usize::from(queued[column])) {
                        queued[column] += 1;
                        return color as u8;
                    }
                }
                bag[random.index(bag.len())] as u8
            },
        );
    }

    /// Puts an obstacle on the last of the `entering` cells if one is due, and returns that cell.
    #[inline(never)]
    fn supply(&mut self, entering: Bits<N>) -> Bits<N> {
        let (arena, Position { slots, scoreboard, .. }) = (&self.setup.arena, &mut *self.position);
        self.may_supply = false;
        let due = self.setup.layout().supplies.iter().find(|supply| {
            u32::from(scoreboard.supplied[usize::from(supply.kind)]) < supply.count
                && slots.top.cells_of(supply.kind).count() < supply.at_once
        });
        let Some(supply) = due else { return Bits::EMPTY };
        let last = entering.members().last().map_or(Bits::EMPTY, Bits::single);
        scoreboard.supplied[usize::from(supply.kind)] += 1;
        slots.set(last, supply.kind, 1, arena);
        last
    }
}
