//! Which codes a game allows.

use super::Error;
use super::checks::{check_digits, check_fits};
use super::digits::{Digits, SYMBOLS};
use crate::random::Random;

/// The length and symbols of a game's codes, and its limit on attempts.
///
/// ```
/// use juegos::mastermind::Rules;
///
/// let five_of_eight = Rules::new(5)?.with_symbols(8)?.with_leading_zero(true);
/// assert_eq!(five_of_eight.code_count(), 32_768);
/// # Ok::<(), juegos::mastermind::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    digits: u32,
    symbols: u32,
    leading_zero: bool,
    repeats: bool,
    max_attempts: Option<u32>,
}

impl Rules {
    /// The board game: four of six symbols.
    pub const CLASSIC: Self =
        Self { digits: 4, symbols: 6, leading_zero: true, repeats: true, max_attempts: None };

    /// Bulls and cows: four different digits.
    pub const BULLS_AND_COWS: Self = Self { symbols: 10, repeats: false, ..Self::CLASSIC };

    /// The default rules: any number of that many digits, and no limit on attempts.
    ///
    /// # Errors
    /// If `digits` is not 2 to 19.
    pub fn new(digits: u32) -> Result<Self, Error> {
        Self { digits, symbols: 10, leading_zero: false, ..Self::CLASSIC }.validated()
    }

    /// The same rules for another length.
    ///
    /// # Errors
    /// If `digits` is not 2 to 19, or repeats are not allowed and there are fewer symbols.
    pub fn with_digits(self, digits: u32) -> Result<Self, Error> {
        Self { digits, ..self }.validated()
    }

    /// The same rules with the digits from 0 to `symbols - 1`.
    ///
    /// # Errors
    /// If `symbols` is not 2 to 10, or repeats are not allowed and codes are longer.
    pub fn with_symbols(self, symbols: u32) -> Result<Self, Error> {
        Self { symbols, ..self }.validated()
    }

    /// The same rules, where a code may or may not begin with 0.
    #[must_use]
    pub fn with_leading_zero(self, leading_zero: bool) -> Self {
        Self { leading_zero, ..self }
    }

    /// The same rules, where a code may or may not repeat a digit.
    ///
    /// # Errors
    /// If repeats are forbidden and there are fewer symbols than digits.
    pub fn with_repeats(self, repeats: bool) -> Result<Self, Error> {
        Self { repeats, ..self }.validated()
    }

    /// The same rules with a limit on attempts, or with none.
    ///
    /// # Errors
    /// If the limit is 0.
    pub fn with_max_attempts(self, max_attempts: Option<u32>) -> Result<Self, Error> {
        Self { max_attempts, ..self }.validated()
    }

    /// The rules that a file states, or else the key at fault.
    pub(super) fn stated(
        (digits, symbols): (u32, u32),
        (leading_zero, repeats): (bool, bool),
        max_attempts: Option<u32>,
    ) -> Result<Self, (&'static str, Error)> {
        let rules = Self { digits, symbols, leading_zero, repeats, max_attempts };
        rules.validated().map_err(|error| match error {
            Error::Digits(_) => ("digits", error),
            Error::Symbols(_) => ("symbols", error),
            Error::NoAttempts => ("max_attempts", error),
            _ => ("repeats", error),
        })
    }

    pub(super) fn without_max_attempts(self) -> Self {
        Self { max_attempts: None, ..self }
    }

    /// The length of a code.
    pub fn digits(self) -> u32 {
        self.digits
    }

    /// The number of different digits, counted from 0.
    pub fn symbols(self) -> u32 {
        self.symbols
    }

    /// Whether a code may begin with 0.
    pub fn leading_zero(self) -> bool {
        self.leading_zero
    }

    /// Whether a code may repeat a digit.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The limit on attempts, if there is one.
    pub fn max_attempts(self) -> Option<u32> {
        self.max_attempts
    }

    /// The number of valid codes.
    pub fn code_count(self) -> u64 {
        (0..self.digits).map(|position| u64::from(self.choices_at(position))).product()
    }

    /// Reads a code as a player types it: all its digits, with any spaces around them.
    ///
    /// # Errors
    /// If it holds anything but digits, has too few or too many, or these rules forbid it.
    pub fn parse_code(self, text: &str) -> Result<u64, Error> {
        let code = self.parse_digits(text)?;
        self.check_digits(&Digits::new(code, self.digits)).map(|()| code)
    }

    /// Reads any digits of a code's length, such as the guess of a [`Clue`](super::Clue).
    ///
    /// # Errors
    /// If it holds anything but digits and spaces around them, or has too few or too many.
    pub fn parse_digits(self, text: &str) -> Result<u64, Error> {
        let text = text.trim();
        if let Some(other) = text.chars().find(|c| !c.is_ascii_digit()) {
            return Err(Error::NotADigit(other));
        }
        if text.len() != self.digits as usize {
            return Err(Error::Length { found: text.len(), expected: self.digits });
        }
        Ok(text.bytes().fold(0, |code, digit| code * 10 + u64::from(digit - b'0')))
    }

    /// Writes a code with its leading zeros.
    pub fn format_code(self, code: u64) -> String {
        format!("{code:0width$}", width = self.digits as usize)
    }

    pub(super) fn check_code(self, code: u64) -> Result<Digits, Error> {
        check_fits(code, self.digits)?;
        let digits = Digits::new(code, self.digits);
        // As a number, a code that begins with 0 is just a shorter one.
        let found = code.checked_ilog10().map_or(1, |log| log as usize + 1);
        self.check_digits(&digits).map(|()| digits).map_err(|error| match error {
            Error::LeadingZero => Error::Length { found, expected: self.digits },
            other => other,
        })
    }

    pub(super) fn allows(self, digits: &Digits) -> bool {
        self.check_digits(digits).is_ok()
    }

    fn check_digits(self, digits: &Digits) -> Result<(), Error> {
        if digits[0] == 0 && !self.leading_zero {
            return Err(Error::LeadingZero);
        }
        let mut seen = 0u16;
        for &digit in digits.iter() {
            if u32::from(digit) >= self.symbols {
                return Err(Error::Symbol { digit, symbols: self.symbols });
            }
            if !self.repeats && seen >> digit & 1 == 1 {
                return Err(Error::Repeated(digit));
            }
            seen |= 1 << digit;
        }
        Ok(())
    }

    /// Every valid code, in ascending order.
    pub(super) fn codes(self) -> impl Iterator<Item = Digits> {
        let count = self.code_count();
        (0..count).map(move |rank| {
            let mut span = count;
            self.build(|choices| {
                span /= u64::from(choices);
                (rank / span % u64::from(choices)) as usize
            })
        })
    }

    /// A uniform code: from the left, each digit is drawn from those still allowed there.
    pub(super) fn draw(self, random: &mut Random) -> Digits {
        self.build(|choices| random.below(choices.into()) as usize)
    }

    /// Builds a code from the left. `choose` gets the number of digits allowed at a position, and
    /// picks one by its rank.
    pub(super) fn build(self, mut choose: impl FnMut(u32) -> usize) -> Digits {
        let mut code = Digits::new(0, self.digits);
        for position in 0..code.len() {
            let lowest = u8::from(position == 0 && !self.leading_zero);
            let mut allowed =
                (lowest..).filter(|digit| self.repeats || !code[..position].contains(digit));
            code[position] = allowed.nth(choose(self.choices_at(position as u32))).unwrap_or(0);
        }
        code
    }

    fn choices_at(self, position: u32) -> u32 {
        match position {
            0 => self.symbols - u32::from(!self.leading_zero),
            _ if self.repeats => self.symbols,
            _ => self.symbols - position,
        }
    }

    fn validated(self) -> Result<Self, Error> {
        check_digits(self.digits)?;
        if !(2..=SYMBOLS as u32).contains(&self.symbols) {
            return Err(Error::Symbols(self.symbols));
        }
        if !self.repeats && self.digits > self.symbols {
            return Err(Error::TooFewSymbols { digits: self.digits, symbols: self.symbols });
        }
        if self.max_attempts == Some(0) {
            return Err(Error::NoAttempts);
        }
        Ok(self)
    }
}
