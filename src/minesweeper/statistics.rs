//! The results of a player's games, board by board.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Error, Game, Review, Rules, Verdict};
use crate::State;
use crate::file::stored;

/// The results under one size, mine count and start rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
#[repr(C)]
pub struct Results {
    /// The games that came to an end.
    pub games: u32,
    /// Those won.
    pub wins: u32,
    /// The wins that had help. They leave the streak and the best rate as they were.
    pub aided_wins: u32,
    /// The wins since the last loss.
    pub streak: u32,
    /// The longest streak.
    pub best_streak: u32,
    /// The losses to a forced guess.
    pub losses_by_luck: u32,
    /// The losses to a needless guess or a blunder.
    pub losses_by_mistake: u32,
    /// The best 3BV a second of a win, or 0.
    pub best_bbbv_per_second: f64,
}

impl Results {
    fn add(&mut self, review: &Review, aided: bool) {
        let count = |total: &mut u32, counts: bool| *total = total.saturating_add(counts.into());
        let (won, loss) = (review.state == State::Won, review.losing_move().map(|m| m.verdict));
        count(&mut self.games, true);
        count(&mut self.wins, won);
        count(&mut self.aided_wins, won && aided);
        count(&mut self.losses_by_luck, loss == Some(Verdict::ForcedGuess));
        count(&mut self.losses_by_mistake, loss.is_some_and(Verdict::is_mistake));
        if !won {
            self.streak = 0;
        } else if !aided {
            count(&mut self.streak, true);
            self.best_streak = self.best_streak.max(self.streak);
            self.best_bbbv_per_second = self.best_bbbv_per_second.max(review.bbbv_per_second);
        }
    }
}

/// The [`Results`] of every board played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics(pub(super) BTreeMap<Rules, Results>);

impl Statistics {
    /// Counts a game that has ended. Each counts once, so a loss that is undone stays a loss.
    pub fn add(&mut self, game: &mut Game) {
        if let Some(review) = uncounted_review(game) {
            self.count(game, &review);
            game.counted = true;
        }
    }

    /// As [`add`](Self::add), in a file that is created if need be. Processes take turns by a lock
    /// on a file beside it.
    ///
    /// # Errors
    /// If the file cannot be read or written, is damaged or is newer. It is then left untouched.
    pub fn record(path: impl AsRef<Path>, game: &mut Game) -> Result<(), Error> {
        if let Some(review) = uncounted_review(game) {
            stored::update(path.as_ref(), |all: &mut Self| all.count(game, &review))?;
            game.counted = true;
        }
        Ok(())
    }

    fn count(&mut self, game: &Game, review: &Review) {
        self.0.entry(game.rules()).or_default().add(review, game.aid().is_some());
    }

    /// The results under some rules, all 0 if they were never played.
    pub fn for_rules(&self, rules: Rules) -> Results {
        self.0.get(&rules).copied().unwrap_or_default()
    }

    /// Every board that was played, from the narrowest.
    pub fn all(&self) -> impl ExactSizeIterator<Item = (Rules, Results)> {
        self.0.iter().map(|(&rules, &results)| (rules, results))
    }

    /// The text of a file that holds them.
    pub fn to_text(&self) -> String {
        stored::to_text(self)
    }

    /// Reads the text of [`to_text`](Self::to_text).
    ///
    /// # Errors
    /// If it is damaged, too large or of a newer format.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Ok(stored::from_text(text)?)
    }

    /// Reads a file. One that does not exist yet holds no games.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged or is newer.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(stored::load_or_default(path.as_ref())?)
    }
}

fn uncounted_review(game: &mut Game) -> Option<Review> {
    (game.state().is_over() && !game.counted).then(|| game.review())
}
