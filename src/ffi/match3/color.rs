use std::ffi::c_char;

use crate::ffi::common::{
    Fallible, JuegosStatus, Out, Text, enumerated, language, mirror, string, value, write,
};
use crate::match3::Color;

pub const JUEGOS_COLOR_RED: u32 = 0;
pub const JUEGOS_COLOR_ORANGE: u32 = 1;
pub const JUEGOS_COLOR_YELLOW: u32 = 2;
pub const JUEGOS_COLOR_GREEN: u32 = 3;
pub const JUEGOS_COLOR_BLUE: u32 = 4;
pub const JUEGOS_COLOR_PURPLE: u32 = 5;
pub const JUEGOS_COLOR_WHITE: u32 = 6;
pub const JUEGOS_COLOR_CHOCOLATE: u32 = 7;
/// What a bomb, a cell with no piece, an obstacle and an objective without a colour give.
pub const JUEGOS_COLOR_NONE: u32 = 8;
mirror!(
    JUEGOS_COLOR_RED = Color::Red,
    JUEGOS_COLOR_ORANGE = Color::Orange,
    JUEGOS_COLOR_YELLOW = Color::Yellow,
    JUEGOS_COLOR_GREEN = Color::Green,
    JUEGOS_COLOR_BLUE = Color::Blue,
    JUEGOS_COLOR_PURPLE = Color::Purple,
    JUEGOS_COLOR_WHITE = Color::White,
    JUEGOS_COLOR_CHOCOLATE = Color::Chocolate,
);

pub(super) fn number_of(color: Option<Color>) -> u32 {
    color.map_or(JUEGOS_COLOR_NONE, |color| color as u32)
}

pub(super) fn color_of(number: u32) -> Fallible<Color> {
    enumerated(number, &Color::ALL, "color")
}

/// A colour's English name, in lower case, as text for the caller to free.
/// JUEGOS_OUT_OF_RANGE: `color` is not a JUEGOS_COLOR_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_color_name(color: u32) -> *mut c_char {
    value(|| string(color_of(color)?.name()))
}

/// As juegos_color_name, in the language in use.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_color_describe(color: u32) -> *mut c_char {
    value(|| string(color_of(color)?.describe(language())))
}

/// The colour with this English or Spanish name, in any letter case.
/// JUEGOS_BAD_FORMAT: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_color_from_name(name: Text, out: Out<u32>) -> JuegosStatus {
    write(out, || Ok(name.read("name")?.parse::<Color>()? as u32))
}
