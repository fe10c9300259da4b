//! Mastermind in a batch.

use super::{Attempt, Game, Rules};
use crate::batch::{Batch, End, Episode, Error, Shape};
use crate::language::tr;
use crate::{Language, State};

/// Where the rules set no limit. The board game, with four digits, has twelve rows.
const ATTEMPTS_PER_DIGIT: u32 = 3;

impl Batch {
    /// Games of Mastermind. Under rules with no limit on attempts, a game is cut short after three
    /// for each digit.
    ///
    /// - **Observation:** one plane with a row for each attempt allowed: the guess's digits,
    ///   `present`, `exact` and a 1. Rows not yet played are all 0.
    /// - **Action:** a guess's digits, from the left. One that the rules forbid is illegal. There
    ///   is no mask.
    /// - **Reward:** for the winning guess, 1 and the attempts left over; 0 for the others.
    ///
    /// # Errors
    /// If `games` is not 1 to 2<sup>20</sup>, or they and their buffers need more than 2 GiB.
    pub fn mastermind(rules: Rules, games: usize, seed: u64) -> Result<Self, Error> {
        let digits = rules.digits() as usize;
        let attempts = rules.max_attempts().unwrap_or(ATTEMPTS_PER_DIGIT * rules.digits()) as usize;
        let shape = Shape {
            games,
            planes: 1,
            rows: attempts,
            columns: digits + 3,
            highest: rules.digits().max(rules.symbols() - 1) as u8,
            counters: 0,
            mask: 0,
            action: digits,
            choices: rules.symbols() as usize,
        };
        let game = Guessing { game: Game::new(rules, 0), attempts, rows: Vec::new() };
        Self::new(shape, seed, Box::new(game))
    }
}

#[derive(Clone, Debug)]
struct Guessing {
    game: Game,
    attempts: usize,
    /// The part of the observation that has been played.
    rows: Vec<u8>,
}

impl Episode for Guessing {
    fn deal(&mut self, seed: u64) {
        self.game = Game::new(self.game.rules(), seed);
        self.rows.clear();
    }

    fn play(&mut self, digits: &[i64]) -> Option<(f64, End)> {
        let guess = digits.iter().fold(0, |code, &digit| code * 10 + digit as u64);
        let feedback = self.game.guess(guess).ok()?.feedback;
        self.rows.extend(digits.iter().map(|&digit| digit as u8));
        self.rows.extend([feedback.present, feedback.exact, 1]);
        let left = self.attempts - self.game.attempts().len();
        Some(match self.game.state() {
            State::Won => ((1 + left) as f64, End::Won),
            State::Playing if left == 0 => (0.0, End::CutShort),
            state => (0.0, state.into()),
        })
    }

    fn observe(&self, observation: &mut [u8], _: &mut [i64], _: &mut [u8]) {
        let (played, rest) = observation.split_at_mut(self.rows.len());
        played.copy_from_slice(&self.rows);
        rest.fill(0);
    }

    fn describe(&self, language: Language) -> String {
        let mut text = String::new();
        for attempt in self.game.attempts() {
            let guess = self.game.rules().format_code(attempt.guess);
            let (present, exact) = (attempt.feedback.present, attempt.feedback.exact);
            text += &tr!(
                language,
                "{guess}  present: {present}, exact: {exact}\n",
                "{guess}  presentes: {present}, exactos: {exact}\n",
            );
        }
        let left = self.attempts - self.game.attempts().len();
        text + &tr!(language, "attempts left: {left}\n", "intentos restantes: {left}\n")
    }

    fn saved(&self, _: u64, _: &[u32]) -> String {
        self.game.to_text()
    }

    fn memory(&self) -> u64 {
        let attempt = size_of::<Attempt>() as u64 + 5 * u64::from(self.game.rules().digits()) + 3;
        // A list that grows may hold twice its length.
        size_of::<Self>() as u64 + 2 * (self.attempts as u64 + 1) * attempt
    }

    fn boxed_clone(&self) -> Box<dyn Episode> {
        Box::new(self.clone())
    }
}
