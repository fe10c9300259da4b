//! A position as planes of bytes, row by row, for agents. `Batch::match3` gives their meaning.
//!
//! Every cell has a colour, so those are spread from bits eight at a time. The rest is sparse, and
//! is written cell by cell over a plain board.

use super::position::Position;
use super::setup::Setup;
use crate::bits::spread_to_bytes;
use crate::match3::bitboard::{Bits, Grid, Shape, Way};
use crate::match3::{Color, Ground, Piece};

/// Colours, pieces, terrain and its layers. One follows for each obstacle that the level lists.
pub const PLANES: usize = 4;

pub fn draw<const N: usize>(
    Position { grid, slots, moves, .. }: &Position<N>,
    Setup { level, arena, .. }: &Setup<N>,
    planes: &mut [u8],
    mask: &mut [u8],
) {
    let (shape, area) = (&arena.shape, (level.rows() * level.columns()) as usize);
    let place = |index: u32| {
        let (x, y) = shape.cell(index);
        (y * shape.columns + x) as usize
    };
    let (colors, rest) = planes.split_at_mut(area);
    let (pieces, rest) = rest.split_at_mut(area);

    draw_colors(grid, shape, colors);

    pieces.fill(1);
    for index in (grid.specials() | (shape.cells & !grid.pieces())).members() {
        pieces[place(index)] = Piece::number(grid.piece(index));
    }

    rest.fill(0);
    let (terrain, listed) = rest.split_at_mut(2 * area);
    arena.holes.members().for_each(|index| terrain[place(index)] = Ground::Hole.number());
    // What is on top hides what is under it.
    for slot in [&slots.under, &slots.top] {
        for (kind, _) in arena.kinds() {
            let short_form = level.layout().short_forms[usize::from(kind)];
            for index in slot.cells_of(kind).members() {
                let (place, layers) = (place(index), slot.layers.get(index));
                if let Some(ground) = short_form.map(|form| form.with_layers(layers)) {
                    (terrain[place], terrain[area + place]) = (ground.number(), ground.layers());
                }
                if let Some(cell) = listed.get_mut(usize::from(kind) * area + place) {
                    *cell = layers;
                }
            }
        }
    }

    mask.fill(0);
    moves.along(Way::Sideways).members().for_each(|left| mask[place(left)] = 1);
    moves.along(Way::Upright).members().for_each(|lower| mask[area + place(lower + 1)] = 1);
    moves.along(Way::Tap).members().for_each(|cell| mask[2 * area + place(cell)] = 1);
}

fn draw_colors<const N: usize>(grid: &Grid<N>, shape: &Shape<N>, out: &mut [u8]) {
    let mut numbers = [Bits::EMPTY; 4];
    for color in Color::ALL {
        let cells = grid.of_color(color, grid.colored());
        for (bit, plane) in numbers.iter_mut().enumerate() {
            *plane |= cells.when((color as u8 + 1) >> bit & 1 == 1);
        }
    }
    let mut bytes = [[0; 64]; N];
    for (word, bytes) in bytes.iter_mut().enumerate() {
        spread_to_bytes(numbers.map(|plane| plane.word(word)), bytes);
    }
    let (bytes, stride) = (bytes.as_flattened(), shape.stride() as usize);
    for (height, row) in out.rchunks_exact_mut(shape.columns as usize).enumerate() {
        for (x, cell) in row.iter_mut().enumerate() {
            *cell = bytes[x * stride + height];
        }
    }
}
