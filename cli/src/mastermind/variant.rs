//! The rules as options, and the words and symbols that each preset shows.

use clap::{Args, ValueEnum};
use juegos::mastermind::{Error, Feedback, Rules, Tree};

use crate::console::{number, words};
use crate::language::{counted, language, pick, tr};
use crate::stop::{Run, Stop};
use crate::usage::whole;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Preset {
    #[value(help = pick(
        "Any number of the chosen length",
        "Cualquier número de la longitud elegida",
    ))]
    #[value(aliases = ["normal", "numeros", "números"])]
    Default,
    #[value(help = pick(
        "Four of the symbols 1 to 6, with black and white pegs",
        "Cuatro símbolos del 1 al 6, con fichas negras y blancas",
    ))]
    #[value(aliases = ["clasico", "clásico"])]
    Classic,
    #[value(help = pick("Four different digits", "Cuatro dígitos distintos"))]
    #[value(aliases = ["bulls", "toros-y-vacas", "toros", "picas-y-fijas"])]
    BullsAndCows,
}

#[derive(Args, Clone, Copy)]
pub struct Variant {
    #[arg(help = pick("The rules to start from", "Las reglas de partida"))]
    #[arg(long = "rules", value_name = pick("RULES", "REGLAS"), default_value = "default", ignore_case = true, global = true)]
    preset: Preset,

    #[arg(help = pick("The length of a code, 2 to 19", "La longitud del número, de 2 a 19"))]
    #[arg(long, value_name = "N", global = true, value_parser = whole(0..=u32::MAX))]
    digits: Option<u32>,

    #[arg(help = pick(
        "Use only this many different digits, 2 to 10",
        "Usa solo esta cantidad de dígitos distintos, de 2 a 10",
    ))]
    #[arg(long, value_name = "N", global = true, value_parser = whole(0..=u32::MAX))]
    symbols: Option<u32>,

    #[arg(help = pick("Allow codes that begin with 0", "Permite números que empiezan por 0"))]
    #[arg(long, global = true)]
    leading_zero: bool,

    #[arg(help = pick("Forbid repeated digits", "Prohíbe repetir dígitos"))]
    #[arg(long, global = true)]
    no_repeats: bool,
}

impl Variant {
    /// The length of the codes, unless the player is to choose it.
    pub fn fixed_digits(self) -> Option<u32> {
        self.digits.or((self.preset != Preset::Default).then_some(Rules::CLASSIC.digits()))
    }

    pub fn rules(self, digits: u32) -> Result<Rules, Error> {
        self.applied_to(Rules::new(digits)?, digits)
    }

    /// The rules of a tool. Without `--digits`, a code that was given tells the length.
    pub fn tool_rules(self, example: Option<&str>) -> Run<Rules> {
        let digits = self.fixed_digits().or(example.map(|code| code.trim().chars().count() as u32));
        self.rules(digits.unwrap_or(Rules::CLASSIC.digits())).map_err(Stop::usage)
    }

    /// The rules of a tree. Options need not repeat them, but may not differ.
    pub fn rules_of(self, tree: &Tree) -> Run<Rules> {
        let rules = tree.rules();
        let asked = self.applied_to(rules, self.fixed_digits().unwrap_or(rules.digits()));
        if asked.is_ok_and(|asked| asked == rules) {
            return Ok(rules);
        }
        let (digits, symbols) = (rules.digits(), rules.symbols());
        let zero = if rules.leading_zero() { " --leading-zero" } else { "" };
        let repeats = if rules.repeats() { "" } else { " --no-repeats" };
        Err(Stop::Usage(tr!(
            "the tree is for other rules: --digits {digits} --symbols {symbols}{zero}{repeats}",
            "el árbol es para otras reglas: --digits {digits} --symbols {symbols}{zero}{repeats}",
        )))
    }

    /// The options on top of their preset, or of `default` if they name none.
    fn applied_to(self, default: Rules, digits: u32) -> Result<Rules, Error> {
        let preset = match self.preset {
            Preset::Default => default,
            Preset::Classic => Rules::CLASSIC,
            Preset::BullsAndCows => Rules::BULLS_AND_COWS,
        };
        preset
            .with_digits(digits)?
            .with_symbols(self.symbols.unwrap_or(preset.symbols()))?
            .with_leading_zero(self.leading_zero || preset.leading_zero())
            .with_repeats(!self.no_repeats && preset.repeats())
    }

    /// The digit on screen for the library's symbol 0.
    fn first_symbol(self) -> u32 {
        u32::from(self.preset == Preset::Classic && self.symbols != Some(10))
    }

    pub fn show(self, rules: Rules, code: u64) -> String {
        rotate_digits(&rules.format_code(code), self.first_symbol())
    }

    /// Typed text in the library's symbols. A lone `0` gives up under any rules.
    pub fn unshift(self, text: &str) -> String {
        if text.len() == 1 {
            text.to_owned()
        } else {
            rotate_digits(text, 10 - self.first_symbol())
        }
    }

    pub fn read(self, rules: Rules, text: &str) -> Result<u64, String> {
        rules.parse_code(&self.unshift(text)).map_err(|error| self.explain(error))
    }

    /// A clue's guess, which need not be a possible secret.
    pub fn read_guess(self, rules: Rules, text: &str) -> Result<u64, String> {
        rules.parse_digits(&self.unshift(text)).map_err(|error| self.explain(error))
    }

    /// Guesses and their counts, a numbered line each.
    pub fn list(self, rules: Rules, clues: impl Iterator<Item = (u64, Feedback)>) -> String {
        let lines = (1..).zip(clues).map(|(number, (guess, feedback))| {
            format!("{number:>2}. {}  {}", self.show(rules, guess), self.write_counts(feedback))
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn counts(self, Feedback { present, exact }: Feedback) -> String {
        let (first, second) = match self.preset {
            Preset::Default => (
                counted(
                    present,
                    ["digit is in my number", "digits are in my number"],
                    ["dígito está en mi número", "dígitos están en mi número"],
                ),
                tr!("{exact} in the right place", "{exact} en posición correcta"),
            ),
            Preset::Classic => (
                counted(exact, ["black", "black"], ["negra", "negras"]),
                counted(present - exact, ["white", "white"], ["blanca", "blancas"]),
            ),
            Preset::BullsAndCows => (
                counted(exact, ["bull", "bulls"], ["toro", "toros"]),
                counted(present - exact, ["cow", "cows"], ["vaca", "vacas"]),
            ),
        };
        format!("{first}, {second}")
    }

    pub fn kind_of_number(self, rules: Rules) -> String {
        let (digits, first) = (rules.digits(), self.first_symbol());
        let last = first + rules.symbols() - 1;
        let kind = match rules.repeats() {
            true => tr!("{digits} digits", "{digits} dígitos"),
            false => tr!("{digits} different digits", "{digits} dígitos distintos"),
        };
        if rules.symbols() == 10 {
            kind
        } else {
            tr!("{kind}, from {first} to {last}", "{kind}, del {first} al {last}")
        }
    }

    /// The two counts that a player types, in order.
    pub fn names_of_counts(self) -> String {
        match self.preset {
            Preset::Default => tr!(
                "how many digits are in your number, and how many in the right place",
                "cuántos dígitos están en su número, y cuántos en posición correcta",
            ),
            Preset::Classic => tr!("black and white", "negras y blancas"),
            Preset::BullsAndCows => tr!("bulls and cows", "toros y vacas"),
        }
    }

    pub fn write_counts(self, Feedback { present, exact }: Feedback) -> String {
        match self.preset {
            Preset::Default => format!("{present},{exact}"),
            _ => format!("{exact},{}", present - exact),
        }
    }

    /// Whether such counts are possible is for the library to say.
    pub fn read_counts(self, text: &str) -> Result<Feedback, String> {
        let count = |word| number(word).and_then(|count| u8::try_from(count).ok());
        let counts: Option<Vec<_>> = words(text).into_iter().map(count).collect();
        match counts.as_deref() {
            Some(&[present, exact]) if self.preset == Preset::Default => {
                Ok(Feedback { present, exact })
            }
            Some(&[exact, misplaced]) => {
                Ok(Feedback { present: exact.saturating_add(misplaced), exact })
            }
            _ => {
                let names = self.names_of_counts();
                Err(tr!(
                    "type two counts, such as 2,1: {names}",
                    "escriba dos números, como 2,1: {names}"
                ))
            }
        }
    }

    /// The library's message, except where this preset shows other symbols or other counts.
    pub fn explain(self, error: Error) -> String {
        let first = self.first_symbol();
        match error {
            Error::Symbol { symbols, .. } if first > 0 => {
                let last = first + symbols - 1;
                tr!(
                    "use only digits from {first} to {last}",
                    "use solo dígitos del {first} al {last}"
                )
            }
            Error::Feedback { digits, .. } if self.preset != Preset::Default => {
                let names = self.names_of_counts();
                tr!(
                    "that is impossible: {names} add up to at most {digits}",
                    "eso es imposible: {names} suman como mucho {digits}"
                )
            }
            Error::Repeated(digit) => {
                Error::Repeated((digit + first as u8) % 10).message(language())
            }
            _ => error.message(language()),
        }
    }
}

fn rotate_digits(text: &str, by: u32) -> String {
    let rotated = |c: char| char::from_digit((c.to_digit(10)? + by) % 10, 10);
    text.chars().map(|c| rotated(c).unwrap_or(c)).collect()
}
