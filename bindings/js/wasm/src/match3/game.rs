use juegos::match3::{Bot, Color, Error, Game};
use wasm_bindgen::prelude::*;

use super::events;
use crate::common::{self, Argument, Fallible, ToJs, js, list, object, stored};

const NO_COLOR: u8 = Color::ALL.len() as u8;

stored!(Match3Game(Game));

#[wasm_bindgen]
impl Match3Game {
    pub fn create(level: JsValue, seed: JsValue) -> Fallible<Self> {
        Self::hold(Game::new(&level.read("level")?, common::seed(seed)?))
    }

    pub fn level(&self) -> JsValue {
        self.0.level().to_js()
    }

    pub fn rows(&self) -> u32 {
        self.0.level().rows()
    }

    pub fn columns(&self) -> u32 {
        self.0.level().columns()
    }

    pub fn state(&self) -> JsValue {
        self.0.state().to_js()
    }

    pub fn score(&self) -> u64 {
        self.0.score()
    }

    pub fn stars(&self) -> u32 {
        self.0.stars()
    }

    pub fn moves_left(&self) -> u32 {
        self.0.moves_left()
    }

    pub fn boosters_used(&self) -> u32 {
        self.0.boosters_used()
    }

    pub fn objective_progress(&self) -> JsValue {
        list(self.0.objective_progress().map(|(done, asked)| object! { done, asked }))
    }

    pub fn view(&self) -> Vec<u8> {
        self.0.board().colors().map(|color| color.map_or(NO_COLOR, |color| color as u8)).collect()
    }

    pub fn board(&self) -> JsValue {
        list(self.0.board().pieces())
    }

    pub fn terrain(&self) -> JsValue {
        list(self.0.terrain().cells())
    }

    pub fn obstacles(&self) -> JsValue {
        list(self.0.obstacles())
    }

    pub fn obstacle_text(&self, name: JsValue) -> Fallible {
        js(self.0.obstacle_text(&name.text("name")?))
    }

    pub fn board_text(&self) -> String {
        self.0.board().to_string()
    }

    pub fn terrain_text(&self) -> String {
        self.0.terrain().to_string()
    }

    pub fn piece(&self, x: JsValue, y: JsValue) -> Fallible {
        js(self.0.piece(x.read("x")?, y.read("y")?)?)
    }

    pub fn ground(&self, x: JsValue, y: JsValue) -> Fallible {
        js(self.0.ground(x.read("x")?, y.read("y")?)?)
    }

    pub fn legal_moves(&self) -> JsValue {
        list(self.0.legal_moves())
    }

    pub fn hint(&self) -> Fallible {
        js(self.0.hint()?)
    }

    pub fn oriented(&self, cells: JsValue) -> Fallible {
        js(self.0.oriented(cells.read("move")?)?)
    }

    pub fn check_swap(&self, cells: JsValue) -> Fallible {
        js(match self.0.oriented(cells.read("move")?) {
            Ok(_) => "legal",
            Err(Error::NotAdjacent(_)) => "notAdjacent",
            Err(Error::NoLine(_) | Error::NoSpecial { .. }) => "noLine",
            Err(Error::NoPiece { .. }) => "noPiece",
            Err(Error::Covered { .. }) => "covered",
            Err(other) => return Err(other.into()),
        })
    }

    pub fn bot_move(&self, bot: JsValue, seed: JsValue) -> Fallible {
        js(Bot::choose(bot.read("bot")?, &self.0, common::seed(seed)?)?)
    }

    pub fn swap(&mut self, cells: JsValue) -> Fallible {
        js(self.0.swap(cells.read("move")?)?)
    }

    pub fn play(&mut self, action: JsValue) -> Fallible {
        js(self.0.play(events::action(&action, self.0.level())?)?)
    }

    pub fn steps(&self) -> JsValue {
        list(self.0.steps())
    }

    pub fn events(&self) -> JsValue {
        list(self.0.events())
    }

    pub fn history(&self) -> JsValue {
        list(self.0.history())
    }

    pub fn undo(&mut self) -> Fallible<()> {
        Ok(self.0.undo()?)
    }

    pub fn redo(&mut self) -> Fallible {
        js(self.0.redo()?)
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }

    pub fn reseed(&mut self, seed: JsValue) -> Fallible<()> {
        common::seed(seed).map(|seed| self.0.reseed(seed))
    }
}
