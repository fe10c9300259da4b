//! A position as planes of bytes, row by row, for agents. `Batch::match3` gives their meaning.
//!
//! Every cell has a colour, so those are spread from bits eight at a time. The rest is sparse, and
//! is written cell by cell over a plain board.

use super::position::Position;
use super::setup::Setup;
use crate::bits::spread_to_bytes;
use crate::match3::bitboard::{Grid, Shape, Way};
use crate::match3::tally::Tally;
use crate::match3::{Ground, Motion, ObstacleKind, Piece, Place};

/// Colours, pieces, terrain and its layers.
pub const BOARD_PLANES: usize = 4;
/// For each slot: layers, whether it is wanted, and its [`properties`].
pub const OBSTACLE_PLANES: usize = 5;
/// Nothing is both under and over.
pub const HIGHEST_PROPERTY: u8 = 254;

/// Its colour, what hits it, and its nature.
pub fn properties(kind: &ObstacleKind) -> [u8; 3] {
    let nature = [
        kind.place == Place::Under,
        kind.place == Place::Over,
        kind.motion != Motion::Fixed,
        kind.motion == Motion::Swaps,
        kind.exits,
        kind.spreads,
        kind.source,
        kind.area() > 1,
    ];
    [
        kind.color.map_or(0, |color| 1 + color as u8),
        kind.hit_by.iter().fold(0, |bits, &cause| bits | 1 << cause as u8),
        nature.into_iter().rfold(0, |bits, has| bits << 1 | u8::from(has)),
    ]
}

/// How a board's bits, which go by columns, lie in planes that go by rows and may be larger.
#[derive(Debug)]
pub struct Places {
    /// For each bit, its cell.
    cells: Vec<u16>,
    /// For each cell, its bit, or else a guard bit, which is never set.
    bits: Vec<u16>,
    /// The cells that are off the board.
    padding: Vec<u16>,
}

impl Places {
    pub fn new<const N: usize>(shape: &Shape<N>, (rows, columns): (u32, u32)) -> Self {
        let guard = shape.rows as u16;
        let mut cells = vec![0; (shape.stride() * shape.columns) as usize];
        let mut bits = vec![guard; (rows * columns) as usize];
        for index in shape.cells.members() {
            let (x, y) = shape.cell(index);
            let cell = y * columns + x;
            (cells[index as usize], bits[cell as usize]) = (cell as u16, index as u16);
        }
        let padding = (0..bits.len()).filter(|&cell| bits[cell] == guard).map(|cell| cell as u16);
        Self { padding: padding.collect(), cells, bits }
    }
}

pub fn draw<const N: usize>(
    Position { grid, slots, moves, scoreboard }: &Position<N>,
    Setup { level, arena, .. }: &Setup<N>,
    places: &Places,
    planes: &mut [u8],
    mask: &mut [u8],
) {
    let (shape, area) = (&arena.shape, places.bits.len());
    let place = |index: u32| usize::from(places.cells[index as usize]);
    let (colors, rest) = planes.split_at_mut(area);
    let (pieces, rest) = rest.split_at_mut(area);

    rest.fill(0);
    pieces.fill(1);
    for &cell in &places.padding {
        (pieces[usize::from(cell)], rest[usize::from(cell)]) = (0, Ground::Hole.number());
    }
    draw_colors(grid, places, colors);
    for index in (grid.specials() | (shape.cells & !grid.pieces())).members() {
        pieces[place(index)] = Piece::number(grid.piece(index));
    }

    let (terrain, obstacles) = rest.split_at_mut(2 * area);
    arena.holes.members().for_each(|index| terrain[place(index)] = Ground::Hole.number());
    // What is on top hides what is under it.
    for (is_under, slot) in [(true, &slots.under), (false, &slots.top)] {
        let first_plane = if is_under { 0 } else { OBSTACLE_PLANES };
        for (number, kind) in arena.kinds().filter(|(_, it)| (it.place == Place::Under) == is_under)
        {
            let short_form = level.layout().short_forms[usize::from(number)];
            let tallies = [Tally::Obstacles(number), Tally::Layers(number)];
            let is_wanted = tallies.iter().any(|tally| scoreboard.left[tally.counter()] > 0);
            let [color, causes, nature] = properties(kind);
            for index in slot.cells_of(number).members() {
                let (place, layers) = (place(index), slot.layers.get(index));
                if let Some(ground) = short_form.map(|form| form.with_layers(layers)) {
                    (terrain[place], terrain[area + place]) = (ground.number(), ground.layers());
                }
                if !obstacles.is_empty() {
                    for (plane, value) in
                        (first_plane..).zip([layers, is_wanted.into(), color, causes, nature])
                    {
                        obstacles[plane * area + place] = value;
                    }
                }
            }
        }
    }

    mask.fill(0);
    moves.along(Way::Sideways).members().for_each(|left| mask[place(left)] = 1);
    moves.along(Way::Upright).members().for_each(|lower| mask[area + place(lower + 1)] = 1);
    moves.along(Way::Tap).members().for_each(|cell| mask[2 * area + place(cell)] = 1);
}

fn draw_colors<const N: usize>(grid: &Grid<N>, places: &Places, out: &mut [u8]) {
    // Adding one, with carries as on paper.
    let ([a, b, c], colored) = (grid.colors.0, grid.colored());
    let numbers = [!a, a ^ b, (a & b) ^ c, a & b & c].map(|plane| plane & colored);
    let mut bytes = [[0; 64]; N];
    for (word, bytes) in bytes.iter_mut().enumerate() {
        spread_to_bytes(numbers.map(|plane| plane.word(word)), bytes);
    }
    let color = |bit: u16| bytes.as_flattened()[usize::from(bit) % (64 * N)];
    let ((eights, rest), (bits, last_bits)) = (out.as_chunks_mut::<8>(), places.bits.as_chunks());
    eights.iter_mut().zip(bits).for_each(|(cells, bits)| *cells = bits.map(color));
    rest.iter_mut().zip(last_bits).for_each(|(cell, &bit)| *cell = color(bit));
}
