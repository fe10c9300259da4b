use juegos::minesweeper::{Aid, BestTime, Game, Move, Rect, Reveal, Review, Verdict};
use wasm_bindgen::prelude::*;

use super::layout::MinesweeperLayout;
use super::rules::check_area;
use super::solver::{MinesweeperPosition, check_budget, solved};
use crate::common::{
    self, Argument, Bytes, Fallible, FromJs, Options, ToJs, js, language, list, names, object,
    serialized, stored,
};

names!(Aid {
    Hint: "hint",
    Odds: "odds",
    Undo: "undo",
    Restart: "restart",
    Layout: "layout",
    Seed: "seed",
    MustGuess: "mustGuess",
});

#[wasm_bindgen]
pub fn describe_aid(aid: JsValue) -> Fallible {
    js(Aid::describe(aid.read("aid")?, language()))
}

names!(Verdict {
    Safe: "safe",
    ForcedGuess: "forcedGuess",
    NeedlessGuess: "needlessGuess",
    Blunder: "blunder",
    Unknown: "unknown",
});

#[wasm_bindgen]
pub fn describe_verdict(verdict: JsValue) -> Fallible {
    js(Verdict::describe(verdict.read("verdict")?, language()))
}

impl FromJs for Rect {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut rect = Options::new(value, name)?;
        let (x, y) = (rect.get("x")?, rect.get("y")?);
        Ok(Self { x, y, width: rect.get("width")?, height: rect.get("height")? })
    }
}

serialized!(Move, Reveal, Review);
stored!(MinesweeperGame(Game), |game: &Game| {
    check_area(game.rules().width(), game.rules().height()).and(check_budget(game.budget()))
});
solved!(MinesweeperGame);

#[wasm_bindgen]
impl MinesweeperGame {
    pub fn create(rules: JsValue, seed: JsValue) -> Fallible<Self> {
        Self::hold(Game::new(rules.read("rules")?, common::seed(seed)?))
    }

    pub fn from_layout(layout: &MinesweeperLayout) -> Fallible<Self> {
        Self::hold(Game::from_layout(layout.0.clone()))
    }

    pub fn from_evf(bytes: JsValue) -> Fallible<Self> {
        Self::hold(Game::from_evf(&bytes.read::<Bytes>("bytes")?.0)?)
    }

    pub fn rules(&self) -> JsValue {
        self.0.rules().to_js()
    }

    pub fn width(&self) -> u32 {
        self.0.rules().width()
    }

    pub fn height(&self) -> u32 {
        self.0.rules().height()
    }

    pub fn mines(&self) -> u32 {
        self.0.rules().mines()
    }

    pub fn state(&self) -> JsValue {
        self.0.state().to_js()
    }

    pub fn is_started(&self) -> bool {
        self.0.is_started()
    }

    pub fn mines_left(&self) -> i32 {
        self.0.mines_left()
    }

    pub fn milliseconds(&self) -> u64 {
        self.0.milliseconds()
    }

    pub fn is_paused(&self) -> bool {
        self.0.is_paused()
    }

    pub fn set_paused(&mut self, paused: JsValue) -> Fallible<()> {
        paused.read("isPaused").map(|paused| self.0.set_paused(paused))
    }

    pub fn aid(&self) -> JsValue {
        self.0.aid().to_js()
    }

    pub fn add_aid(&mut self, aid: JsValue) -> Fallible<()> {
        aid.read("aid").map(|aid| self.0.add_aid(aid))
    }

    pub fn reveal(&mut self, x: JsValue, y: JsValue) -> Fallible {
        common::check_room()?;
        js(self.0.reveal(x.read("x")?, y.read("y")?)?)
    }

    pub fn chord(&mut self, x: JsValue, y: JsValue) -> Fallible {
        js(self.0.chord(x.read("x")?, y.read("y")?)?)
    }

    pub fn toggle_flag(&mut self, x: JsValue, y: JsValue) -> Fallible<()> {
        Ok(self.0.toggle_flag(x.read("x")?, y.read("y")?)?)
    }

    pub fn toggle_question(&mut self, x: JsValue, y: JsValue) -> Fallible<()> {
        Ok(self.0.toggle_question(x.read("x")?, y.read("y")?)?)
    }

    pub fn undo(&mut self) -> Fallible<()> {
        Ok(self.0.undo()?)
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }

    pub fn reseed(&mut self, seed: JsValue) -> Fallible<()> {
        Ok(self.0.reseed(common::seed(seed)?)?)
    }

    pub fn last_opened(&self) -> Vec<u32> {
        self.0.last_opened().map(|(x, y)| y * self.width() + x).collect()
    }

    pub fn cell(&self, x: JsValue, y: JsValue) -> Fallible {
        js(self.0.cell(x.read("x")?, y.read("y")?)?.to_byte())
    }

    pub fn view(&self, rect: JsValue) -> Fallible<Vec<u8>> {
        let whole = Rect { x: 0, y: 0, width: self.width(), height: self.height() };
        let rect = rect.read::<Option<Rect>>("rect")?.unwrap_or(whole);
        // One that leaves the board is about to be refused, and must not be allocated first.
        let area = rect.width.min(whole.width) * rect.height.min(whole.height);
        let mut cells = vec![0; area as usize];
        self.0.view_rect(rect, &mut cells)?;
        Ok(cells)
    }

    pub fn position(&self) -> Fallible<MinesweeperPosition> {
        MinesweeperPosition::hold(self.0.position())
    }

    pub fn layout(&self) -> Fallible<Option<MinesweeperLayout>> {
        self.0.layout().cloned().map(MinesweeperLayout::hold).transpose()
    }

    pub fn moves(&self) -> JsValue {
        list(self.0.moves())
    }

    pub fn rewound(&self, moves: JsValue) -> Fallible<Self> {
        Self::hold(self.0.rewound(moves.read("moves")?))
    }

    pub fn must_guess(&mut self) -> Fallible<bool> {
        Ok(self.0.must_guess()?)
    }

    pub fn review(&mut self) -> JsValue {
        let review = self.0.review();
        object! { description: review.describe(language()), review }
    }

    pub fn best_time(&self, name: JsValue) -> Fallible {
        js(BestTime::from_game(&name.text("name")?, &self.0)?)
    }
}
