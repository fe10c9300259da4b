//! What each legal move gains at once, before any candy falls. It depends on nothing that a player
//! cannot see. Hints and the greedy bot take the highest.
//!
//! On a rich level each swap is made on a copy, and its first wave is worked out. On a plain one a
//! wave is only its lines, so their sizes are read off the landings, 64 swaps at a time.

use super::position::Position;
use super::setup::Setup;
use super::wave::{Scene, Trigger, Wave};
use super::worth::EXPLOSION;
use crate::bits::ones;
use crate::match3::Color;
use crate::match3::bitboard::{Bits, Landing, Swap, Way, landings};
use crate::simd::Simd;

impl<const N: usize> Position<N> {
    /// Visits the legal moves in order, each with the worth of its first wave.
    #[inline(always)]
    pub fn for_each_gain(&self, setup: &Setup<N>, mut visit: impl FnMut(Swap, u32)) {
        if !self.is_plain(setup) {
            return self.try_each_wave(setup, &mut visit);
        }
        Simd::narrow().run(
            #[inline(always)]
            || self.count_all_lines(setup, visit),
        );
    }

    #[inline(never)]
    fn try_each_wave(&self, setup: &Setup<N>, visit: &mut dyn FnMut(Swap, u32)) {
        Simd::narrow().run(
            #[inline(always)]
            || {
                for way in Way::ALL {
                    let mut cells = self.moves.along(way);
                    while let Some(cell) = cells.first() {
                        cells ^= Bits::single(cell);
                        let swap = Swap { cell, way };
                        visit(swap, self.try_wave(setup, swap));
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn try_wave(&self, setup: &Setup<N>, swap: Swap) -> u32 {
        let (arena, traded) = (&setup.arena, swap.traded(&setup.arena.shape));
        let (mut grid, mut swapped_slots) = (self.grid, None);
        grid.swap(traded);
        if arena.has_movers {
            swapped_slots.insert(self.slots).top.swap(traded);
        }
        let (slots, wanted) =
            (swapped_slots.as_ref().unwrap_or(&self.slots), self.scoreboard.wanted);
        let scene =
            Scene { setup, grid: &grid, slots, wanted, makes_specials: setup.level.specials() };
        let trigger = Trigger::Move(swap.cells(&arena.shape));
        let Some(wave) = Wave::of(1, trigger, scene, &mut |_, _| ()) else { return 0 };
        self.worth_of_wave(&wave, &grid, slots, arena)
    }

    /// The two candies of a legal swap differ in colour, so their explosions share no cell and add up.
    #[inline(always)]
    fn count_all_lines(&self, setup: &Setup<N>, mut visit: impl FnMut(Swap, u32)) {
        let shape = &setup.arena.shape;
        // The candies of the colours that an objective waits for. Here counters are colours.
        let mut wanted = Bits::EMPTY;
        for color in ones(self.scoreboard.wanted) {
            wanted |= self.grid.of_color(Color::ALL[color], shape.cells);
        }
        let landings = landings(&self.grid, shape);
        for (way, step) in [(Way::Upright, 1), (Way::Sideways, shape.stride())] {
            let [first, second] = &landings[way as usize];
            let (legal, second_wanted) = (self.moves.along(way), wanted >> step);
            for word in 0..N {
                let first = Explosions::of(first, wanted, word);
                let second = Explosions::of(second, second_wanted, word);
                for bit in ones(legal.word(word)) {
                    let gain = first.gain(bit) + second.gain(bit);
                    debug_assert!(gain >= 3, "a legal move lines up three");
                    visit(Swap { cell: (word * 64 + bit) as u32, way }, gain);
                }
            }
        }
    }
}

/// What one of the two candies explodes, for 64 swaps.
///
/// The sizes are bit-sliced: a word holds the same binary digit of 64 numbers, so Boolean logic on
/// words works them all out at once. The logic follows from this truth table, in which two
/// lines share the candy that moved; on a still board no line is longer. Tim Taubert shows how to
/// find such logic in <https://timtaubert.de/blog/2018/08/bitslicing-with-quine-mccluskey/>.
///
/// ```text
///   the line across     none     3      4      5
///   with none ahead     0 000  3 011  4 100  5 101
///   with two ahead      3 011  5 101  6 110  7 111
/// ```
struct Explosions {
    /// The ones, the twos and the fours.
    size: [u64; 3],
    /// Those that count towards an objective.
    wanted: u64,
}

impl Explosions {
    #[inline(always)]
    fn of<const N: usize>(landing: &Landing<N>, wanted: Bits<N>, word: usize) -> Self {
        let (ahead, across) = (landing.ahead.word(word), landing.across().word(word));
        let near = [landing.near[0].word(word), landing.near[1].word(word)];
        let far = [landing.far[0].word(word), landing.far[1].word(word)];
        let (five, four_or_five) = (far[0] & far[1], (far[0] & near[1]) | (far[1] & near[0]));
        let (three, four, any) = (across & !four_or_five, four_or_five & !five, across | ahead);
        Self {
            size: [any & !four, three ^ ahead, four_or_five | (three & ahead)],
            wanted: any & wanted.word(word),
        }
    }

    #[inline(always)]
    fn gain(&self, bit: usize) -> u32 {
        let digit = |plane: u64| (plane >> bit & 1) as u32;
        let [ones, twos, fours] = self.size;
        let size = digit(ones) + 2 * digit(twos) + 4 * digit(fours);
        debug_assert!(size == 0 || size >= 3, "an explosion takes three candies");
        size + EXPLOSION * digit(self.wanted)
    }
}

#[cfg(test)]
#[test]
fn the_landings_give_the_gain_of_every_wave_without_trying_it() {
    use crate::match3::{Level, Objective};

    let mut level = Level::new("Three colours", 9, 9, 1, 1).unwrap();
    level.set_colors(3).unwrap();
    level.add_objective(Objective::new(Color::Red, 9, 0).unwrap()).unwrap();
    let (setup, mut highest) = (Setup::<2>::new(&level), 0);
    for seed in 0..500 {
        let position = Position::start(&setup, seed);
        position.count_all_lines(&setup, |swap, gain| {
            assert_eq!(gain, position.try_wave(&setup, swap), "{swap:?} of seed {seed}");
            highest = highest.max(gain);
        });
    }
    assert!(highest >= EXPLOSION + 7, "{highest}");
}
