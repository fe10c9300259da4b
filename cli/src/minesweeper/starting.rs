//! How both modes come by a game: a new one, one on a given layout, or a saved one.

use std::path::{Path, PathBuf};

use juegos::minesweeper::{Aid, Game, Layout, Rules};

use super::board_options::{BoardOptions, board_name};
use crate::saved_games::{Current, Resumable};
use crate::stop::{Run, Stop};

impl Resumable for Game {
    const STEM: &str = "minesweeper-game";

    fn read(path: &Path) -> Run<Self> {
        Ok(Self::load(path)?)
    }

    /// Paused, so that its clock waits for the player to take it up.
    fn write(&mut self, path: &Path) -> Run {
        self.set_paused(true);
        Ok(self.save(path)?)
    }

    fn is_under_way(&self) -> bool {
        self.is_started() && !self.state().is_over()
    }

    fn summary(&self) -> String {
        format!("{}, {} s", board_name(self.rules()), self.milliseconds() / 1000)
    }
}

pub struct Starter {
    pub options: BoardOptions,
    layout: Option<Layout>,
    games: u64,
}

impl Starter {
    pub fn new(options: BoardOptions, board: Option<PathBuf>) -> Run<Self> {
        if let Some((size, mines)) =
            options.size.and_then(|size| Some((size, options.mines_on(size)?)))
        {
            options.rules(size, mines).map_err(Stop::Usage)?;
        }
        Ok(Self { options, layout: board.map(Layout::load).transpose()?, games: 0 })
    }

    /// A game on the layout given with `--board`, if there is one.
    pub fn given_game(&self) -> Option<Game> {
        self.layout.clone().map(Game::from_layout)
    }

    pub fn new_game(&mut self, rules: Rules) -> Game {
        let Some(seed) = self.options.seed else { return Game::new(rules, juegos::random_seed()) };
        let mut game = Game::new(rules, seed.wrapping_add(self.games));
        game.add_aid(Aid::Seed);
        self.games += 1;
        game
    }

    /// The latest saved game that fits the options, and why any newer one cannot be played.
    pub fn saved_game(&self) -> (Option<Current<Game>>, Vec<String>) {
        let mut troubles = Vec::new();
        if self.layout.is_some() || self.options.seed.is_some() {
            return (None, troubles);
        }
        let mut saved = Current::<Game>::saved()
            .filter_map(|saved| saved.map_err(|trouble| troubles.push(trouble)).ok());
        (saved.find(|saved| self.fits(saved.game.rules())), troubles)
    }

    fn fits(&self, rules: Rules) -> bool {
        let sides = (rules.width(), rules.height());
        self.options.size.is_none_or(|size| size == sides)
            && self.options.mines_on(sides).is_none_or(|mines| mines == rules.mines())
            && self.options.start.is_none_or(|start| start == rules.start())
    }
}
