use std::ffi::c_char;

use super::color::{color_of, number_of};
use super::game::JuegosMatch3;
use crate::ffi::common::{
    Fallible, Handle, JuegosStatus, Out, enumerated, language, mirror, string, value,
};
use crate::match3::{Color, Combo, Game, Ground, Piece};

/// Piece: the cell holds none.
pub const JUEGOS_PIECE_NONE: u8 = 0;
/// Piece: a candy with no power.
pub const JUEGOS_PIECE_PLAIN: u8 = 1;
/// Piece: when it is hit, it hits its whole row.
pub const JUEGOS_PIECE_ROW_STRIPED: u8 = 2;
/// Piece: when it is hit, it hits its whole column.
pub const JUEGOS_PIECE_COLUMN_STRIPED: u8 = 3;
/// Piece: when it is hit, it hits the 3x3 around it.
pub const JUEGOS_PIECE_WRAPPED: u8 = 4;
/// Piece: it has no colour. When it is hit, it hits every piece of the commonest one.
pub const JUEGOS_PIECE_BOMB: u8 = 5;
/// Piece: when it is hit, it flies to the cell where it is most useful, and hits that.
pub const JUEGOS_PIECE_FLYER: u8 = 6;
mirror!(
    JUEGOS_PIECE_NONE = Piece::number(None),
    JUEGOS_PIECE_PLAIN = Piece::number(Some(Piece::Plain(Color::Red))),
    JUEGOS_PIECE_ROW_STRIPED = Piece::number(Some(Piece::RowStriped(Color::Red))),
    JUEGOS_PIECE_COLUMN_STRIPED = Piece::number(Some(Piece::ColumnStriped(Color::Red))),
    JUEGOS_PIECE_WRAPPED = Piece::number(Some(Piece::Wrapped(Color::Red))),
    JUEGOS_PIECE_BOMB = Piece::number(Some(Piece::Bomb)),
    JUEGOS_PIECE_FLYER = Piece::number(Some(Piece::Flyer(Color::Red))),
);

pub const JUEGOS_COMBO_TWO_STRIPED: u32 = 0;
pub const JUEGOS_COMBO_STRIPED_AND_WRAPPED: u32 = 1;
pub const JUEGOS_COMBO_TWO_WRAPPED: u32 = 2;
pub const JUEGOS_COMBO_BOMB_AND_PLAIN: u32 = 3;
pub const JUEGOS_COMBO_BOMB_AND_STRIPED: u32 = 4;
pub const JUEGOS_COMBO_BOMB_AND_WRAPPED: u32 = 5;
pub const JUEGOS_COMBO_TWO_BOMBS: u32 = 6;
pub const JUEGOS_COMBO_TWO_FLYERS: u32 = 7;
pub const JUEGOS_COMBO_FLYER_AND_STRIPED: u32 = 8;
pub const JUEGOS_COMBO_FLYER_AND_WRAPPED: u32 = 9;
pub const JUEGOS_COMBO_BOMB_AND_FLYER: u32 = 10;
mirror!(
    JUEGOS_COMBO_TWO_STRIPED = Combo::TwoStriped,
    JUEGOS_COMBO_STRIPED_AND_WRAPPED = Combo::StripedAndWrapped,
    JUEGOS_COMBO_TWO_WRAPPED = Combo::TwoWrapped,
    JUEGOS_COMBO_BOMB_AND_PLAIN = Combo::BombAndPlain,
    JUEGOS_COMBO_BOMB_AND_STRIPED = Combo::BombAndStriped,
    JUEGOS_COMBO_BOMB_AND_WRAPPED = Combo::BombAndWrapped,
    JUEGOS_COMBO_TWO_BOMBS = Combo::TwoBombs,
    JUEGOS_COMBO_TWO_FLYERS = Combo::TwoFlyers,
    JUEGOS_COMBO_FLYER_AND_STRIPED = Combo::FlyerAndStriped,
    JUEGOS_COMBO_FLYER_AND_WRAPPED = Combo::FlyerAndWrapped,
    JUEGOS_COMBO_BOMB_AND_FLYER = Combo::BombAndFlyer,
);

/// Terrain: an ordinary cell.
pub const JUEGOS_GROUND_ORDINARY: u8 = 0;
/// Terrain: no cell. Candies fall past it.
pub const JUEGOS_GROUND_HOLE: u8 = 1;
/// Terrain: one or two layers of jelly, under the candy.
pub const JUEGOS_GROUND_JELLY: u8 = 2;
/// Terrain: a crate of one to three layers. It holds no candy and stops falls.
pub const JUEGOS_GROUND_CRATE: u8 = 3;
mirror!(
    JUEGOS_GROUND_ORDINARY = Ground::Ordinary.number(),
    JUEGOS_GROUND_HOLE = Ground::Hole.number(),
    JUEGOS_GROUND_JELLY = Ground::Jelly(1).number(),
    JUEGOS_GROUND_CRATE = Ground::Crate(1).number(),
);

/// What stands on a cell.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct JuegosPiece {
    /// A JUEGOS_PIECE_ constant.
    pub(super) kind: u8,
    /// A JUEGOS_COLOR_ constant; JUEGOS_COLOR_NONE for a bomb or no piece.
    pub(super) color: u8,
}

impl From<Option<Piece>> for JuegosPiece {
    fn from(piece: Option<Piece>) -> Self {
        Self { kind: Piece::number(piece), color: number_of(piece.and_then(Piece::color)) as u8 }
    }
}

impl JuegosPiece {
    /// The colour of a bomb is not looked at.
    pub(super) fn validated(self) -> Fallible<Option<Piece>> {
        let has_color = ![JUEGOS_PIECE_NONE, JUEGOS_PIECE_BOMB].contains(&self.kind);
        let color = if has_color { color_of(self.color.into())? } else { Color::Red };
        of_kind(self.kind.into(), color)
    }
}

fn of_kind(kind: u32, color: Color) -> Fallible<Option<Piece>> {
    enumerated(kind, &Vec::from_iter([None].into_iter().chain(Piece::all(color).map(Some))), "kind")
}

/// One cell of the terrain. It shows jelly and crates alone, and only as many layers as they have
/// letters for; JuegosObstacles has every kind.
#[repr(C)]
pub struct JuegosGround {
    /// A JUEGOS_GROUND_ constant.
    kind: u8,
    /// Of its jelly or crate.
    layers: u8,
}

impl From<Ground> for JuegosGround {
    fn from(ground: Ground) -> Self {
        Self { kind: ground.number(), layers: ground.layers() }
    }
}

/// The name of a JUEGOS_PIECE_, in lower case, for the caller to free; "" for JUEGOS_PIECE_NONE.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_piece_describe(kind: u32) -> *mut c_char {
    value(|| string(of_kind(kind, Color::Red)?.map_or("", |piece| piece.describe(language()))))
}

/// The name of a JUEGOS_GROUND_, in lower case, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_ground_describe(kind: u32) -> *mut c_char {
    value(|| string(enumerated(kind, &Ground::ALL, "kind")?.describe(language())))
}

/// The piece at a cell.
/// JUEGOS_OUT_OF_RANGE: the cell is off the board.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_piece(
    game: JuegosMatch3,
    x: u32,
    y: u32,
    out: Out<JuegosPiece>,
) -> JuegosStatus {
    game.get(out, |game| Ok(game.piece(x, y)?.into()))
}

/// The terrain of a cell as it is now.
/// JUEGOS_OUT_OF_RANGE: the cell is off the board.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_ground(
    game: JuegosMatch3,
    x: u32,
    y: u32,
    out: Out<JuegosGround>,
) -> JuegosStatus {
    game.get(out, |game| Ok(game.ground(x, y)?.into()))
}

/// Writes the piece of every cell, row by row. juegos_match3_view_count gives their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_board(
    game: JuegosMatch3,
    pieces: Out<JuegosPiece>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    game.call(|game| unsafe {
        pieces.fill(capacity, game.board().pieces().iter().copied(), "pieces")
    })
}

/// Writes the terrain of every cell, row by row. juegos_match3_view_count gives their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_terrain(
    game: JuegosMatch3,
    grounds: Out<JuegosGround>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    game.call(|game| unsafe {
        grounds.fill(capacity, game.terrain().cells().iter().copied(), "grounds")
    })
}

/// The pieces now, written as for juegos_level_set_board, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_board_text(game: JuegosMatch3) -> *mut c_char {
    game.text(Game::board)
}

/// The terrain now, written as for juegos_level_set_terrain, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_terrain_text(game: JuegosMatch3) -> *mut c_char {
    game.text(Game::terrain)
}
