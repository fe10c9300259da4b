use juegos::minesweeper::{Results, Statistics};
use wasm_bindgen::prelude::*;

use super::game::MinesweeperGame;
use crate::common::{Argument, Fallible, js, list, object, serialized, stored};

serialized!(Results);
stored!(MinesweeperStatistics(Statistics));

#[wasm_bindgen]
impl MinesweeperStatistics {
    pub fn create() -> Fallible<Self> {
        Self::hold(Statistics::default())
    }

    pub fn add(&mut self, game: &mut MinesweeperGame) {
        self.0.add(&mut game.0);
    }

    pub fn all(&self) -> JsValue {
        list(self.0.all().map(|(rules, results)| object! { rules, results }))
    }

    pub fn for_rules(&self, rules: JsValue) -> Fallible {
        js(self.0.for_rules(rules.read("rules")?))
    }
}
