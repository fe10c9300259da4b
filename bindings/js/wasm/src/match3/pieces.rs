use juegos::match3::{Board, Cause, Color, Ground, Motion, ObstacleKind, Obstacles, Piece};
use juegos::match3::{Place, Rule, Special, Terrain};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::common::{
    Argument, Fallible, FromJs, Options, Status, ToJs, failure, js, language, list, one_of,
    serialized, word,
};

serialized!(Color, Ground, ObstacleKind, Obstacles, Piece);

/// The library reads each of these from its name, and words it in either language.
macro_rules! words {
    ($($describe:ident($type:ident)),*) => {$(
        impl FromJs for $type {
            fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
                Ok(value.text(name)?.parse()?)
            }
        }

        #[wasm_bindgen]
        pub fn $describe(name: JsValue) -> Fallible {
            js($type::describe(name.read(&stringify!($type).to_lowercase())?, language()))
        }
    )*};
}
words! {
    describe_cause(Cause), describe_color(Color), describe_motion(Motion), describe_place(Place),
    describe_rule(Rule), describe_special(Special)
}

fn piece_of(kind: &JsValue, color: Color) -> Fallible<Piece> {
    let kinds = [
        (Piece::Plain(color), "plain"),
        (Piece::RowStriped(color), "rowStriped"),
        (Piece::ColumnStriped(color), "columnStriped"),
        (Piece::Wrapped(color), "wrapped"),
        (Piece::Bomb, "bomb"),
        (Piece::Flyer(color), "flyer"),
    ];
    one_of(kind, "kind", &kinds)
}

impl FromJs for Piece {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut piece = Options::new(value, name)?;
        match piece.get::<JsValue>("kind")? {
            kind if kind == "bomb" => Ok(Self::Bomb),
            kind => piece_of(&kind, piece.get("color")?),
        }
    }
}

impl FromJs for Ground {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut ground = Options::new(value, name)?;
        let layers = ground.get("layers")?;
        let kinds = [
            (Self::Ordinary, "ordinary"),
            (Self::Hole, "hole"),
            (Self::Jelly(layers), "jelly"),
            (Self::Crate(layers), "crate"),
        ];
        one_of(&ground.get("kind")?, "kind", &kinds)
    }
}

impl FromJs for ObstacleKind {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut options = Options::new(value, name)?;
        let causes = ("hit_by".into(), options.get::<Value>("hitBy")?);
        let keys = Value::from_iter(options.rest()?.into_iter().chain([causes]));
        serde_json::from_value(keys).map_err(|_| {
            failure!(
                Status::WrongType,
                "`{name}` must be a kind of obstacle, from a level or the catalogue",
                "`{name}` debe ser un tipo de obstáculo, de un nivel o del catálogo",
            )
        })
    }
}

#[wasm_bindgen]
pub fn obstacle_catalogue() -> JsValue {
    list(ObstacleKind::catalogue())
}

#[wasm_bindgen]
pub fn describe_obstacle(kind: JsValue) -> Fallible {
    js(kind.read::<ObstacleKind>("kind")?.describe(language()))
}

#[wasm_bindgen]
pub fn describe_obstacle_properties(kind: JsValue) -> Fallible {
    js(kind.read::<ObstacleKind>("kind")?.describe_properties(language()))
}

#[wasm_bindgen]
pub fn describe_piece(kind: JsValue) -> Fallible {
    js(piece_of(&kind, Color::Red)?.describe(language()))
}

#[wasm_bindgen]
pub fn describe_ground(ground: JsValue) -> Fallible {
    js(Ground::describe(ground.read("ground")?, language()))
}

#[wasm_bindgen]
pub fn parse_board(text: JsValue) -> Fallible {
    let board = Board::from_text(&text.text("text")?)?;
    Ok(list((0..).zip(board.pieces()).map(|(at, piece)| {
        let is_dealt = board.is_dealt(at % board.columns(), at / board.columns());
        if is_dealt { word("dealt") } else { piece.to_js() }
    })))
}

#[wasm_bindgen]
pub fn format_board(columns: JsValue, cells: JsValue) -> Fallible {
    let (columns, mut text) = (columns.read::<usize>("columns")?, String::new());
    for (at, cell) in cells.read::<Vec<JsValue>>("cells")?.iter().enumerate() {
        text.extend((at > 0 && at.checked_rem(columns) == Some(0)).then_some('/'));
        text += &match cell {
            _ if *cell == "dealt" => "?".into(),
            _ if cell.is_null_or_undefined() => ".".into(),
            _ => cell.read::<Piece>(&format!("cells[{at}]"))?.to_string(),
        };
    }
    js(Board::from_text(&text)?.to_string())
}

#[wasm_bindgen]
pub fn parse_terrain(text: JsValue) -> Fallible {
    Ok(list(Terrain::from_text(&text.text("text")?)?.cells()))
}

#[wasm_bindgen]
pub fn format_terrain(columns: JsValue, cells: JsValue) -> Fallible {
    js(Terrain::from_cells(columns.read("columns")?, &cells.read::<Vec<_>>("cells")?)?.to_string())
}
