//! One wave: all that goes at once, worked out before anything changes.

use super::setup::Setup;
use crate::bits::ones;
use crate::match3::bitboard::{
    Arena, Bits, Blast, Chain, Grid, Shape, Slots, Strike, specials_made, stage,
};
use crate::match3::tally::Tally;
use crate::match3::{Cause, Color, Place};

/// Times the number of the wave.
pub const POINTS_PER_CANDY: u64 = 20;
/// Later waves make no specials, so that a cascade always ends.
const LAST_MAKING_WAVE: u32 = 20;

/// What sets a wave off.
#[derive(Clone, Copy)]
pub enum Trigger<const N: usize> {
    /// The two cells of a move, which are one for a tap. A wave finds them already swapped.
    Move([u32; 2]),
    /// A booster, an edit or the finale hits these.
    Hit(Bits<N>),
    /// Nothing is hit, but the board may have to settle. This is wave 0.
    Edit,
    /// The wave before it.
    Cascade,
}

/// The board as a wave finds it.
#[derive(Clone, Copy)]
pub struct Scene<'a, const N: usize> {
    pub setup: &'a Setup<N>,
    pub grid: &'a Grid<N>,
    pub slots: &'a Slots<N>,
    /// The counters that an objective waits for.
    pub wanted: u64,
    pub makes_specials: bool,
}

pub struct Wave<const N: usize> {
    pub number: u32,
    pub lines: Bits<N>,
    pub removed: Bits<N>,
    pub made: Grid<N>,
    /// The cells whose obstacle loses a layer, in each slot.
    pub worn_under: Bits<N>,
    pub worn_top: Bits<N>,
    /// A bit for each kind on top that loses one.
    pub worn_kinds: u16,
    /// The obstacles that go out.
    pub exited: Bits<N>,
}

impl<const N: usize> Wave<N> {
    /// A wave that is nothing but its lines.
    #[inline(always)]
    pub fn of_lines(number: u32, lines: Bits<N>) -> Self {
        let (removed, made, none) = (lines, Grid::BLANK, Bits::EMPTY);
        Self {
            number,
            lines,
            removed,
            made,
            worn_under: none,
            worn_top: none,
            worn_kinds: 0,
            exited: none,
        }
    }

    /// `None` if the board is still. `watch` hears of each thing that hits cells.
    #[inline(always)]
    pub fn of(
        number: u32,
        trigger: Trigger<N>,
        scene @ Scene { setup: Setup { arena, .. }, grid, slots, .. }: Scene<N>,
        watch: &mut dyn FnMut(Strike, Bits<N>),
    ) -> Option<Self> {
        let (lines, none) = (grid.lines(&arena.shape, arena.squares), Bits::EMPTY);
        let mut wave = Self::of_lines(number, lines);
        if arena.has_movers {
            wave.exited = slots.cells_where(arena, |kind| kind.exits) & arena.exits;
        }
        let (hit, swapped) = match trigger {
            Trigger::Move([a, b]) => (none, Bits::single(a) | Bits::single(b)),
            Trigger::Hit(cells) => (cells, none),
            Trigger::Edit => return Some(Self::of_lines(number, none)),
            Trigger::Cascade if (lines | wave.exited).is_empty() => return None,
            Trigger::Cascade => (none, none),
        };
        let mut blast = Blast { hit, bombed: none };
        if !((lines | hit | swapped) & grid.specials()).is_empty() {
            blast = scene.chain(trigger, lines, hit, watch);
        }
        if scene.makes_specials && number <= LAST_MAKING_WAVE && lines.count() > 3 {
            wave.made = specials_made(grid, lines, swapped, slots.covered, arena);
        }
        wave.removed = (lines | blast.hit) & grid.pieces() & !slots.covered;
        debug_assert!((wave.made.pieces() & !wave.removed).is_empty(), "specials take freed cells");

        if arena.has_obstacles() {
            wave.find_worn(blast, grid, slots, arena);
        }
        Some(wave)
    }

    #[inline(always)]
    fn find_worn(&mut self, blast: Blast<N>, grid: &Grid<N>, slots: &Slots<N>, arena: &Arena<N>) {
        stage::<N, _>(
            #[inline(always)]
            || {
                let reach = Reach::of(self.lines, blast, &arena.shape);
                for (number, kind) in arena.kinds() {
                    let (cells, causes) = (slots.slot(kind).cells_of(number), arena.causes(number));
                    let mut worn = cells
                        & match kind.color {
                            None => reach.by(causes),
                            Some(color) => {
                                Reach::of_color(color, self.lines, blast, grid, &arena.shape)
                                    .by(causes)
                            }
                        };
                    if kind.place == Place::Under {
                        if causes[Cause::Spill as usize] {
                            worn |= cells & spill(self.removed, cells, &arena.shape);
                        }
                        self.worn_under |= worn & self.removed;
                        continue;
                    }
                    if kind.size != [1, 1] {
                        worn = slots.blocks(number, worn, arena);
                    }
                    self.worn_top |= worn & !self.exited;
                    self.worn_kinds |= u16::from(!worn.is_empty()) << number;
                }
            },
        )
    }

    /// The obstacles of a kind that lose a layer.
    #[inline(always)]
    pub fn worn(&self, kind: u8, slots: &Slots<N>, arena: &Arena<N>) -> Bits<N> {
        let is_under = arena.kind(kind).place == Place::Under;
        slots.cells_of(kind, arena) & if is_under { self.worn_under } else { self.worn_top }
    }

    /// What some of its pieces score.
    #[inline(always)]
    pub fn points(&self, pieces: Bits<N>) -> u64 {
        u64::from(pieces.count()) * u64::from(self.number) * POINTS_PER_CANDY
    }

    /// What it adds to a tally. The board is as the wave found it.
    #[inline(always)]
    pub fn count(&self, tally: Tally, grid: &Grid<N>, slots: &Slots<N>, arena: &Arena<N>) -> u32 {
        match tally {
            Tally::Explosions(color) => explosions(grid.of_color(color, self.lines), &arena.shape),
            Tally::Candies(color) => grid.of_color(color, self.removed & grid.colored()).count(),
            Tally::Specials(special) => (grid.of_special(special) & self.removed).count(),
            Tally::Obstacles(kind) | Tally::Layers(kind) => {
                let (slot, worn) = (slots.slot(arena.kind(kind)), self.worn(kind, slots, arena));
                let exited = slots.top.cells_of(kind) & self.exited;
                let cells = match tally {
                    Tally::Layers(_) => worn.count() + slot.layers.sum(exited),
                    _ => (slot.layers.holding(1, worn) | exited).count(),
                };
                cells / arena.kind(kind).area()
            }
        }
    }
}

/// The cells that a wave reaches by each [`Cause`] but the spill, which differs from kind to kind.
struct Reach<const N: usize>([Bits<N>; 4]);

impl<const N: usize> Reach<N> {
    #[inline(always)]
    fn of(lines: Bits<N>, Blast { hit, bombed }: Blast<N>, shape: &Shape<N>) -> Self {
        let by_bombs = if bombed.is_empty() { bombed } else { shape.beside(bombed) };
        Self([lines, shape.beside(lines), hit, by_bombs])
    }

    /// For a kind that heeds one colour alone.
    #[cold]
    #[inline(never)]
    fn of_color(
        color: Color,
        lines: Bits<N>,
        blast: Blast<N>,
        grid: &Grid<N>,
        shape: &Shape<N>,
    ) -> Self {
        let bombed = grid.of_color(color, blast.bombed);
        Self::of(grid.of_color(color, lines), Blast { bombed, ..blast }, shape)
    }

    #[inline(always)]
    fn by(&self, causes: &[bool; 5]) -> Bits<N> {
        let [line, beside, blast, bomb] = self.0;
        line.when(causes[0]) | beside.when(causes[1]) | blast.when(causes[2]) | bomb.when(causes[3])
    }
}

/// The `removed` pieces that are joined to one whose cell is not among `cells`.
#[inline(never)]
fn spill<const N: usize>(removed: Bits<N>, cells: Bits<N>, shape: &Shape<N>) -> Bits<N> {
    shape.flood(removed & !cells, removed)
}

impl<const N: usize> Scene<'_, N> {
    #[inline(never)]
    fn chain(
        &self,
        trigger: Trigger<N>,
        lines: Bits<N>,
        hit: Bits<N>,
        watch: &mut dyn FnMut(Strike, Bits<N>),
    ) -> Blast<N> {
        let (arena, targets) = (&self.setup.arena, || self.flight_targets());
        let mut chain =
            Chain::new(self.grid, &arena.shape, lines, self.slots.covered, &targets, watch);
        if let Trigger::Move(cells) = trigger {
            chain.swap(cells, arena.taps);
        }
        chain.run(hit)
    }

    /// Where a blast would count towards an objective, where it would take a layer, and where it
    /// would remove a piece.
    fn flight_targets(&self) -> [Bits<N>; 3] {
        let Self { setup: Setup { arena, .. }, grid, slots, .. } = *self;
        let pieces = grid.pieces() & !slots.covered;
        let blasted = |number: u8| {
            let kind = arena.kind(number);
            let cells = slots.cells_of(number, arena).when(kind.hit_by.contains(&Cause::Blast));
            if kind.place == Place::Under { cells & pieces } else { cells }
        };
        let useful = ones(self.wanted).map(|counter| match Tally::of(counter) {
            Tally::Candies(color) => grid.of_color(color, pieces & grid.colored()),
            Tally::Obstacles(kind) | Tally::Layers(kind) => blasted(kind),
            Tally::Explosions(_) | Tally::Specials(_) => Bits::EMPTY,
        });
        let layers = arena.kinds().map(|(kind, _)| blasted(kind));
        [useful.fold(Bits::EMPTY, |a, b| a | b), layers.fold(Bits::EMPTY, |a, b| a | b), pieces]
    }
}

#[inline(always)]
fn explosions<const N: usize>(mut lines: Bits<N>, shape: &Shape<N>) -> u32 {
    // Two explosions take six candies, so fewer need no search.
    let mut groups = u32::from((1..6).contains(&lines.count()));
    if lines.count() >= 6 {
        while shape.take_group(&mut lines).is_some() {
            groups += 1;
        }
    }
    groups
}
