//! Saved games and series. Feedback and points are not stored: loading plays the guesses again.

use serde::{Deserialize, Serialize};

use super::{Error, Game, Rules, Series};
use crate::Mistake;
use crate::file::MIB;
use crate::file::stored::{Stored, as_text, save_and_resume};
use crate::mistake::Blame;

/// Begins a guess that follows a hint.
const HINTED: &str = "?";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameRecord {
    digits: u32,
    symbols: u32,
    leading_zero: bool,
    repeats: bool,
    max_attempts: Option<u32>,
    secret: String,
    guesses: Vec<String>,
    hint_pending: bool,
    gave_up: bool,
}

impl Stored for Game {
    const KIND: &str = "mastermind game";
    const LIMIT: u64 = 16 * MIB;
    type Record = GameRecord;

    fn to_record(&self) -> GameRecord {
        let rules = self.rules();
        let guesses = self.attempts().iter().map(|attempt| {
            let mark = if attempt.hinted { HINTED } else { "" };
            format!("{mark}{}", rules.format_code(attempt.guess))
        });
        GameRecord {
            digits: rules.digits(),
            symbols: rules.symbols(),
            leading_zero: rules.leading_zero(),
            repeats: rules.repeats(),
            max_attempts: rules.max_attempts(),
            secret: rules.format_code(self.secret()),
            guesses: guesses.collect(),
            hint_pending: self.hint_pending,
            gave_up: self.gave_up,
        }
    }

    fn from_record(record: GameRecord) -> Result<Self, Mistake> {
        let GameRecord { digits, symbols, leading_zero, repeats, max_attempts, .. } = record;
        let rules = Rules::stated((digits, symbols), (leading_zero, repeats), max_attempts);
        let rules = rules.map_err(|(key, error)| Mistake::new(key, error))?;
        let game = rules.parse_code(&record.secret).and_then(|code| Self::from_secret(rules, code));
        let mut game = game.blame("secret")?;
        for (number, text) in (1..).zip(&record.guesses) {
            let after_hint = text.strip_prefix(HINTED);
            game.hint_pending = after_hint.is_some();
            let code = rules.parse_code(after_hint.unwrap_or(text));
            let played = code.and_then(|code| game.guess(code));
            played.map_err(|error| Mistake::new(format!("guesses.{number}"), error))?;
        }
        game.hint_pending = record.hint_pending;
        if record.gave_up {
            game.give_up().blame("gave_up")?;
        }
        Ok(game)
    }
}
save_and_resume!(Game);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeriesRecord {
    #[serde(serialize_with = "as_text")]
    next_seed: u64,
    #[serde(serialize_with = "as_text")]
    earlier_score: u128,
    game: Option<GameRecord>,
}

impl Stored for Series {
    const KIND: &str = "mastermind series";
    const LIMIT: u64 = Game::LIMIT;
    type Record = SeriesRecord;

    fn to_record(&self) -> SeriesRecord {
        let Self { next_seed, earlier_score, .. } = *self;
        SeriesRecord { next_seed, earlier_score, game: self.game().map(Game::to_record) }
    }

    fn from_record(record: SeriesRecord) -> Result<Self, Mistake> {
        let SeriesRecord { next_seed, earlier_score, game } = record;
        let game = game.map(Game::from_record).transpose();
        Ok(Self { next_seed, earlier_score, game: game.map_err(|mistake| mistake.inside("game"))? })
    }
}
save_and_resume!(Series);
