use juegos::minesweeper::Layout;
use wasm_bindgen::prelude::*;

use super::rules::check_area;
use crate::common::{self, Argument, Bytes, Fallible, plain, stored};

stored!(MinesweeperLayout(Layout), |layout: &Layout| check_area(layout.width(), layout.height()));

#[wasm_bindgen]
impl MinesweeperLayout {
    pub fn create(width: JsValue, height: JsValue, cells: JsValue) -> Fallible<Self> {
        let (width, height) = (width.read("width")?, height.read("height")?);
        check_area(width, height)?;
        Self::hold(Layout::new(width, height, &cells.read::<Bytes>("cells")?.0)?)
    }

    pub fn generate(rules: JsValue, x: JsValue, y: JsValue, seed: JsValue) -> Fallible<Self> {
        let (rules, x, y) = (rules.read("rules")?, x.read("x")?, y.read("y")?);
        Self::hold(Layout::generate(rules, x, y, common::seed(seed)?)?)
    }

    pub fn from_mbf(bytes: JsValue) -> Fallible<Self> {
        Self::hold(Layout::from_mbf(&bytes.read::<Bytes>("bytes")?.0)?)
    }

    pub fn to_mbf(&self) -> Fallible<Vec<u8>> {
        Ok(self.0.to_mbf()?)
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    pub fn mines(&self) -> u32 {
        self.0.mines()
    }

    pub fn cells(&self) -> Vec<u8> {
        let row = |y| (0..self.width()).map(move |x| self.0.is_mine(x, y).into());
        (0..self.height()).flat_map(row).collect()
    }

    pub fn metrics(&self) -> JsValue {
        plain(&self.0.metrics())
    }
}
