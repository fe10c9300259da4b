use juegos::mastermind::{self, CodeSet, Feedback, Rules};
use wasm_bindgen::prelude::*;

use crate::common::{
    Argument, Fallible, FromJs, Options, ToJs, handle, js, list, object, serialized,
};

impl FromJs for Rules {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut options = Options::new(value, name)?;
        let usual = Self::new(options.get("digits")?)?;
        let rules = usual
            .with_symbols(options.optional("symbols")?.unwrap_or(usual.symbols()))?
            .with_leading_zero(options.optional("leadingZero")?.unwrap_or(usual.leading_zero()))
            .with_repeats(options.optional("repeats")?.unwrap_or(usual.repeats()))?
            .with_max_attempts(options.get("maxAttempts")?)?;
        options.finish().map(|()| rules)
    }
}

impl ToJs for Rules {
    fn to_js(&self) -> JsValue {
        object! {
            digits: self.digits(),
            symbols: self.symbols(),
            leadingZero: self.leading_zero(),
            repeats: self.repeats(),
            maxAttempts: self.max_attempts(),
        }
    }
}

impl FromJs for Feedback {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut counts = Options::new(value, name)?;
        Ok(Self { present: counts.get("present")?, exact: counts.get("exact")? })
    }
}

serialized!(Feedback);

#[wasm_bindgen]
pub fn mastermind_rules(rules: JsValue) -> Fallible {
    js(rules.read::<Rules>("rules")?)
}

#[wasm_bindgen]
pub fn classic() -> JsValue {
    Rules::CLASSIC.to_js()
}

#[wasm_bindgen]
pub fn bulls_and_cows() -> JsValue {
    Rules::BULLS_AND_COWS.to_js()
}

#[wasm_bindgen]
pub fn code_count(rules: JsValue) -> Fallible {
    js(Rules::code_count(rules.read("rules")?))
}

#[wasm_bindgen]
pub fn parse_code(rules: JsValue, text: JsValue) -> Fallible {
    js(Rules::parse_code(rules.read("rules")?, &text.text("text")?)?)
}

#[wasm_bindgen]
pub fn parse_digits(rules: JsValue, text: JsValue) -> Fallible {
    js(Rules::parse_digits(rules.read("rules")?, &text.text("text")?)?)
}

#[wasm_bindgen]
pub fn format_code(rules: JsValue, code: JsValue) -> Fallible {
    js(Rules::format_code(rules.read("rules")?, code.read("code")?))
}

#[wasm_bindgen]
pub fn score_guess(secret: JsValue, guess: JsValue, digits: JsValue) -> Fallible {
    let (secret, guess) = (secret.read("secret")?, guess.read("guess")?);
    js(mastermind::score_guess(secret, guess, digits.read("digits")?)?)
}

#[wasm_bindgen]
pub fn attempt_points(digits: JsValue, attempt: JsValue, feedback: JsValue) -> Fallible {
    let (digits, attempt) = (digits.read("digits")?, attempt.read("attempt")?);
    js(mastermind::attempt_points(digits, attempt, feedback.read("feedback")?)?)
}

handle!(MastermindCodeSet(CodeSet));

#[wasm_bindgen]
impl MastermindCodeSet {
    pub fn create(digits: JsValue, codes: JsValue) -> Fallible<Self> {
        Self::hold(CodeSet::new(digits.read("digits")?, &codes.read::<Vec<_>>("codes")?)?)
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn score(&self, guess: JsValue) -> Fallible<Vec<u8>> {
        let mut scores = vec![Feedback { present: 0, exact: 0 }; self.0.len()];
        self.0.score(guess.read("guess")?, &mut scores)?;
        Ok(scores.iter().flat_map(|score| [score.present, score.exact]).collect())
    }

    pub fn tally(&self, guess: JsValue) -> Fallible {
        let tally = self.0.tally(guess.read("guess")?)?;
        Ok(list(tally.iter().map(|(feedback, count)| object! { feedback, count })))
    }
}
