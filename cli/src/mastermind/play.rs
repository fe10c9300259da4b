//! The dialogue of the game.

use std::collections::VecDeque;

use clap::Args;
use juegos::State;
use juegos::mastermind::{Attempt, Game, MAX_DIGITS, MIN_DIGITS, Rules, Series};

use super::prompt::ask;
use super::variant::Variant;
use crate::console::{is_interactive, number, say, warn, yes_or_no};
use crate::language::{counted, pick, points, sentence, tr};
use crate::stop::{Run, Stop};
use crate::usage::whole;

#[derive(Args)]
pub struct PlayOptions {
    #[arg(help = pick("Lose after this many attempts", "Pierde tras este número de intentos"))]
    #[arg(long, value_name = "N", value_parser = whole(1..=u32::MAX))]
    attempts: Option<u32>,

    #[arg(help = pick(
        "The same seed gives the same secrets",
        "La misma semilla da los mismos secretos",
    ))]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,

    #[arg(help = pick(
        "The secrets of the first games, in order",
        "Los secretos de las primeras partidas, en orden",
    ))]
    #[arg(long, value_name = pick("CODES", "NÚMEROS"), value_delimiter = ',')]
    secret: Vec<String>,
}

/// The games of one run.
pub struct Match {
    variant: Variant,
    max_attempts: Option<u32>,
    /// The secrets given for the next games.
    secrets: VecDeque<Game>,
    series: Series,
}

impl Match {
    pub fn new(PlayOptions { attempts, seed, secret }: PlayOptions, variant: Variant) -> Run<Self> {
        let rules =
            |digits| variant.rules(variant.fixed_digits().unwrap_or(digits)).map_err(Stop::usage);
        rules(MIN_DIGITS)?;
        let secrets = secret.iter().map(|text| {
            let rules = rules(text.trim().chars().count() as u32)?;
            let secret =
                variant.read(rules, text).map_err(|why| Stop::Usage(format!("--secret: {why}")))?;
            Ok(Game::from_secret(rules, secret)?)
        });
        let series = Series::new(seed.unwrap_or_else(juegos::random_seed));
        Ok(Self { variant, max_attempts: attempts, secrets: secrets.collect::<Run<_>>()?, series })
    }

    pub fn play(mut self) -> Run {
        say(tr!(
            "Mastermind: I make up a number and you guess it\n",
            "Mente maestra: yo invento un número y usted lo adivina\n",
        ))?;
        warn(tr!(
            "Type 0 to give up, or ? for a hint (that attempt earns no points).",
            "Escriba 0 para rendirse, o ? para pedir una pista (ese intento no da puntos)."
        ));
        if is_interactive() {
            warn(tr!(
                "q quits, and ↑ brings back what you typed before.",
                "Con q sale, y con ↑ recupera lo que escribió antes."
            ));
        }
        while let Some(rules) = self.next_rules()? {
            let rules = rules.with_max_attempts(self.max_attempts)?;
            let earlier_score = self.series.score();
            let game = match self.secrets.pop_front() {
                Some(given) => self.series.start_with_secret(rules, given.secret())?,
                None => self.series.start(rules),
            };
            Round { variant: self.variant, game, earlier_score }.play()?;
        }
        Ok(())
    }

    /// `None` when the player has had enough.
    fn next_rules(&self) -> Run<Option<Rules>> {
        if let Some(digits) = self.variant.fixed_digits() {
            let prompt = tr!("Another game? [y/n]: ", "¿Otra partida? [s/n]: ");
            let go_on = self.series.game().is_none() || ask(&prompt, yes_or_no)?;
            return Ok(go_on.then_some(self.variant.rules(digits)?));
        }
        let range = format!("{MIN_DIGITS}-{MAX_DIGITS}");
        let prompt = tr!(
            "Difficulty level [{range}, 0 to quit]: ",
            "Nivel de dificultad [{range}, 0 para salir]: ",
        );
        let given = self.secrets.front().map(|game| game.rules().digits());
        ask(&prompt, |answer| match (number(answer), given) {
            (Some(0), _) => Ok(None),
            (Some(digits @ MIN_DIGITS..=MAX_DIGITS), Some(given)) if digits != given => Err(tr!(
                "The number given with --secret has {given} digits.",
                "El número dado con --secret tiene {given} dígitos.",
            )),
            (Some(digits @ MIN_DIGITS..=MAX_DIGITS), _) => self
                .variant
                .rules(digits)
                .map(Some)
                .map_err(|error| sentence(self.variant.explain(error))),
            _ => Err(tr!(
                "The difficulty is a number from {MIN_DIGITS} to {MAX_DIGITS}.",
                "La dificultad es un número del {MIN_DIGITS} al {MAX_DIGITS}.",
            )),
        })
    }
}

enum Reply {
    Attempt(Attempt),
    Hint(String),
    GaveUp,
}

struct Round<'a> {
    variant: Variant,
    game: &'a mut Game,
    earlier_score: u128,
}

impl Round<'_> {
    fn play(mut self) -> Run {
        self.introduce()?;
        while self.game.state() == State::Playing {
            let (score, number) = (self.score(), self.game.attempts().len() + 1);
            let prompt = tr!("{score}. Attempt {number}: ", "{score}. Intento {number}: ");
            match ask(&prompt, |line| self.take(line))? {
                Reply::Attempt(attempt) => self.answer(attempt)?,
                Reply::Hint(guess) => say(tr!("Hint: try {guess}.\n", "Pista: pruebe {guess}.\n"))?,
                Reply::GaveUp => {}
            }
        }
        if self.game.state() == State::Lost {
            let secret = self.variant.show(self.game.rules(), self.game.secret());
            say(tr!("My number was {secret}.\n", "Mi número era {secret}.\n"))?;
        }
        Ok(())
    }

    fn introduce(&self) -> Run {
        let rules = self.game.rules();
        let kind = self.variant.kind_of_number(rules);
        let limit = rules.max_attempts().map_or(String::new(), |limit| {
            let limit = attempts(limit as usize);
            tr!(" You have {limit}.", " Tiene {limit}.")
        });
        say(tr!(
            "I have a number of {kind}. Guess what it is.{limit}\n",
            "Tengo un número de {kind}. Adivina cuál es.{limit}\n",
        ))
    }

    fn take(&mut self, line: &str) -> Result<Reply, String> {
        let Self { variant, game, .. } = self;
        let reply = match line {
            "?" => game.hint().map(|guess| Reply::Hint(variant.show(game.rules(), guess))),
            _ => game
                .guess_text(&variant.unshift(line))
                .map(|attempt| attempt.map_or(Reply::GaveUp, Reply::Attempt)),
        };
        reply.map_err(|error| sentence(variant.explain(error)))
    }

    fn answer(&self, attempt: Attempt) -> Run {
        let earned = points(attempt.points);
        if self.game.state() != State::Won {
            say(format!("{}: {earned}.\n", self.variant.counts(attempt.feedback)))?;
            return self.recap();
        }
        let (attempts, score) = (attempts(self.game.attempts().len()), self.score());
        say(tr!(
            "Congratulations, you guessed my number in {attempts}: {earned}. Your new score is {score}.\n",
            "Felicitaciones, adivinó mi número en {attempts}: {earned}. Su nuevo marcador es {score}.\n",
        ))
    }

    /// Lines up the attempts so far, for a player to compare.
    fn recap(&self) -> Run {
        let attempts = self.game.attempts();
        if !is_interactive() || attempts.len() < 2 {
            return Ok(());
        }
        let clues = attempts.iter().map(|attempt| (attempt.guess, attempt.feedback));
        say(format!("{}\n", self.variant.list(self.game.rules(), clues)))
    }

    fn score(&self) -> String {
        points(self.earlier_score + self.game.score())
    }
}

pub fn attempts(number: usize) -> String {
    counted(number as u64, ["attempt", "attempts"], ["intento", "intentos"])
}
