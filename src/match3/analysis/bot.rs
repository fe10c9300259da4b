//! The four bots.

use serde::{Deserialize, Serialize};

use super::look_ahead::look_ahead;
use super::master::search;
use crate::Language;
use crate::match3::engine::{Engine, Swap};
use crate::match3::{Error, Game, Move};
use crate::random::Random;

/// A way to play, the weakest first. No bot sees the candies to come, and only the master knows the
/// moves left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bot {
    /// Any legal move.
    Random,
    /// The move that gains most at once towards the objectives and the score, counting the
    /// specials that it makes.
    Greedy,
    /// Looks two moves ahead, at what is certain to happen whatever candies enter.
    Expert,
    /// Plays its best moves on in many imagined futures. It is far slower than the others.
    Master,
}

impl Bot {
    /// Every bot.
    pub const ALL: &[Self] = &[Self::Random, Self::Greedy, Self::Expert, Self::Master];
    /// Those that play unless others are asked for, and from which people's rates are estimated.
    pub const USUAL: [Self; 3] = [Self::Random, Self::Greedy, Self::Expert];

    /// Its name, in lower case.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["random", "greedy", "expert", "master"][self as usize]
    }

    /// Its name in a language, in lower case.
    #[must_use]
    pub fn describe(self, language: Language) -> &'static str {
        language.pick(self.name(), ["azar", "voraz", "experto", "maestro"][self as usize])
    }

    /// The games that it plays of each level unless told otherwise: 2,000, which measure a rate to
    /// two points, or 100 for the master, which measure it to ten.
    #[must_use]
    pub const fn default_games(self) -> u32 {
        if matches!(self, Self::Master) { 100 } else { 2000 }
    }

    /// Its move in a game. `seed` is for the bot's own randomness.
    ///
    /// # Errors
    /// If the game is over.
    pub fn choose(self, game: &Game, seed: u64) -> Result<Move, Error> {
        let engine = &mut game.engine().clone();
        self.pick(engine, &mut Random::new(seed))
            .map(|swap| engine.cells_of(swap))
            .ok_or(Error::GameOver)
    }

    /// `None` if the game is over. The engine is left in the same position.
    #[inline]
    pub(super) fn pick(self, engine: &mut Engine, random: &mut Random) -> Option<Swap> {
        match self {
            _ if engine.state().is_over() => None,
            Self::Random => engine.nth_move(random.below(engine.move_count().into()) as u32),
            Self::Greedy => engine.greediest().map(|(swap, _)| swap),
            Self::Expert => look_ahead(engine),
            Self::Master => search(engine, random),
        }
    }
}
