use juegos::mastermind::{Attempt, Error, Game, Series};
use wasm_bindgen::prelude::*;

use crate::common::{
    self, Argument, Failure, Fallible, Status, ToJs, failure, js, language, list, serialized,
    stored,
};

serialized!(Attempt);
stored!(MastermindGame(Game));

#[wasm_bindgen]
impl MastermindGame {
    pub fn create(rules: JsValue, seed: JsValue) -> Fallible<Self> {
        Self::hold(Game::new(rules.read("rules")?, common::seed(seed)?))
    }

    pub fn from_secret(rules: JsValue, secret: JsValue) -> Fallible<Self> {
        Self::hold(Game::from_secret(rules.read("rules")?, secret.read("secret")?)?)
    }

    pub fn rules(&self) -> JsValue {
        self.0.rules().to_js()
    }

    pub fn secret(&self) -> u64 {
        self.0.secret()
    }

    fn latest(&mut self) -> Fallible<&mut Game> {
        Ok(&mut self.0)
    }
}

stored!(MastermindSeries(Series));

#[wasm_bindgen]
impl MastermindSeries {
    pub fn create(seed: JsValue) -> Fallible<Self> {
        Self::hold(Series::new(common::seed(seed)?))
    }

    pub fn start(&mut self, rules: JsValue, secret: JsValue) -> Fallible<()> {
        let rules = rules.read("rules")?;
        match secret.read("secret")? {
            Some(secret) => self.0.start_with_secret(rules, secret)?,
            None => self.0.start(rules),
        };
        Ok(())
    }

    pub fn game(&self) -> Fallible<Option<MastermindGame>> {
        self.0.game().cloned().map(MastermindGame::hold).transpose()
    }

    fn latest(&mut self) -> Fallible<&mut Game> {
        self.0.game_mut().ok_or_else(|| {
            failure!(
                Status::WrongState,
                "the series has no game yet; start one",
                "la serie aún no tiene ninguna partida; empiece una",
            )
        })
    }
}

/// A bad code is the programmer's mistake in most calls, but the player's in a guess.
fn refused_guess(error: Error) -> Failure {
    match error {
        Error::GameOver => error.into(),
        _ => Failure::new(Status::IllegalMove, &error.message(language())),
    }
}

/// What a game and a series both do, on their `latest` game.
macro_rules! guessing {
    ($($handle:ident),*) => {$(
        #[wasm_bindgen]
        impl $handle {
            pub fn score(&self) -> JsValue {
                self.0.score().to_js()
            }

            pub fn state(&mut self) -> Fallible {
                js(self.latest()?.state())
            }

            pub fn attempts(&mut self) -> Fallible {
                Ok(list(self.latest()?.attempts()))
            }

            pub fn guess(&mut self, guess: JsValue) -> Fallible {
                js(self.latest()?.guess(guess.read("guess")?).map_err(refused_guess)?)
            }

            pub fn guess_text(&mut self, text: JsValue) -> Fallible {
                js(self.latest()?.guess_text(&text.text("text")?).map_err(refused_guess)?)
            }

            pub fn hint(&mut self) -> Fallible {
                js(self.latest()?.hint()?)
            }

            pub fn give_up(&mut self) -> Fallible<()> {
                Ok(self.latest()?.give_up()?)
            }
        }
    )*};
}
guessing!(MastermindGame, MastermindSeries);
