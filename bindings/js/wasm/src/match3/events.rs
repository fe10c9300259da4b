use juegos::match3::{Action, Cells, Event, Level, Move, Outcome, Step};
use wasm_bindgen::prelude::*;

use crate::common::{Argument, Fallible, FromJs, Options, one_of, serialized};

serialized!(Action, Event, Move, Outcome, Step);

impl FromJs for (u32, u32) {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut cell = Options::new(value, name)?;
        Ok((cell.get("x")?, cell.get("y")?))
    }
}

impl FromJs for Move {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut cells = Options::new(value, name)?;
        Ok(Self { from: cells.get("from")?, to: cells.get("to")? })
    }
}

/// An edit may give one of the level's obstacles by name, as well as by index.
pub fn action(value: &JsValue, level: &Level) -> Fallible<Action> {
    const KINDS: [&str; 8] =
        ["swap", "extraMoves", "hammer", "shuffle", "hit", "put", "setObstacle", "takeMoves"];
    let mut action = Options::new(value, "action")?;
    Ok(match one_of(&action.get("kind")?, "action.kind", &KINDS.map(|kind| (kind, kind)))? {
        "swap" => Action::Swap(value.read("action")?),
        "extraMoves" => Action::ExtraMoves(action.get("moves")?),
        "hammer" => Action::Hammer(action.get("cell")?),
        "shuffle" => Action::Shuffle,
        "hit" => Action::Hit { cells: Cells::new(action.get::<Vec<_>>("cells")?)? },
        "put" => Action::Put { cell: action.get("cell")?, piece: action.get("piece")? },
        "takeMoves" => Action::TakeMoves { moves: action.get("moves")? },
        _ => {
            let (cell, layers) = (action.get("cell")?, action.get::<u8>("layers")?);
            if action.get::<JsValue>("obstacle")?.is_string() {
                level.obstacle_edit(cell, &action.get::<String>("obstacle")?, layers.into())?
            } else {
                Action::SetObstacle { cell, obstacle: action.get("obstacle")?, layers }
            }
        }
    })
}
