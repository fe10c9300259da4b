//! One secret and the attempts at it.

use super::scoring::score;
use super::{Error, Feedback, Rules, Solver, Verdict, attempt_points};
use crate::random::Random;
use crate::{State, Work};

/// One guess and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[non_exhaustive]
pub struct Attempt {
    /// The code guessed.
    pub guess: u64,
    /// Its two counts.
    pub feedback: Feedback,
    /// Its points.
    pub points: u64,
    /// Whether it followed a hint, and so earned nothing.
    pub hinted: bool,
}

/// A game of Mastermind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: u64,
    attempts: Vec<Attempt>,
    pub(super) hint_pending: bool,
    pub(super) gave_up: bool,
}

impl Game {
    /// A game whose secret is drawn uniformly from the valid codes.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::drawn(rules, &mut Random::new(seed))
    }

    /// A game with the given secret.
    ///
    /// # Errors
    /// If the rules forbid that code.
    pub fn from_secret(rules: Rules, secret: u64) -> Result<Self, Error> {
        rules.check_code(secret).map(|_| Self::unplayed(rules, secret))
    }

    pub(super) fn drawn(rules: Rules, random: &mut Random) -> Self {
        Self::unplayed(rules, rules.draw(random).code())
    }

    fn unplayed(rules: Rules, secret: u64) -> Self {
        Self { rules, secret, attempts: Vec::new(), hint_pending: false, gave_up: false }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The secret. This gives the game away.
    pub fn secret(&self) -> u64 {
        self.secret
    }

    /// How the game stands.
    pub fn state(&self) -> State {
        let out_of_attempts =
            self.rules.max_attempts().is_some_and(|max| self.attempt_number() > max);
        match self.attempts.last() {
            Some(last) if last.guess == self.secret => State::Won,
            _ if self.gave_up || out_of_attempts => State::Lost,
            _ => State::Playing,
        }
    }

    /// The attempts so far, from the first.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The points earned in this game.
    pub fn score(&self) -> u128 {
        self.attempts.iter().map(|attempt| u128::from(attempt.points)).sum()
    }

    /// Plays a guess. One that is refused costs nothing.
    ///
    /// # Errors
    /// If the game is over, or the rules forbid that code.
    pub fn guess(&mut self, guess: u64) -> Result<Attempt, Error> {
        self.check_playing()?;
        self.rules.check_code(guess)?;
        let feedback = score(self.secret, guess, self.rules.digits());
        let points = attempt_points(self.rules.digits(), self.attempt_number(), feedback)?;
        let hinted = std::mem::take(&mut self.hint_pending);
        let attempt = Attempt { guess, feedback, points: if hinted { 0 } else { points }, hinted };
        self.attempts.push(attempt);
        Ok(attempt)
    }

    /// Plays a line as the player typed it: a guess, or `0` to give up, which returns `None`.
    ///
    /// # Errors
    /// If the game is over, and as [`Rules::parse_code`].
    pub fn guess_text(&mut self, text: &str) -> Result<Option<Attempt>, Error> {
        self.check_playing()?;
        match text.trim() {
            "0" => self.give_up().map(|()| None),
            _ => self.guess(self.rules.parse_code(text)?).map(Some),
        }
    }

    /// A most informative guess, from the attempts alone. The attempt that follows earns no points.
    ///
    /// # Errors
    /// If the game is over, or the solver's default budget runs out.
    pub fn hint(&mut self) -> Result<u64, Error> {
        self.check_playing()?;
        let mut solver = Solver::new(self.rules, 0);
        self.attempts
            .iter()
            .try_for_each(|attempt| solver.add_clue(attempt.guess, attempt.feedback))?;
        let Verdict::Code(guess) = solver.next_guess(Work::new())? else {
            return Err(Error::Undecided);
        };
        self.hint_pending = true;
        Ok(guess)
    }

    /// Ends the game as lost. The points already earned stay.
    ///
    /// # Errors
    /// If the game is over.
    pub fn give_up(&mut self) -> Result<(), Error> {
        self.check_playing()?;
        self.gave_up = true;
        Ok(())
    }

    fn attempt_number(&self) -> u32 {
        u32::try_from(self.attempts.len() + 1).unwrap_or(u32::MAX)
    }

    fn check_playing(&self) -> Result<(), Error> {
        if self.state().is_over() { Err(Error::GameOver) } else { Ok(()) }
    }
}
