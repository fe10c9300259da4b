//! Refusing lengths, codes and answers that no game has.

use std::str::FromStr;

use super::digits::POWERS_OF_TEN;
use super::{Error, Feedback, MAX_DIGITS, MIN_DIGITS};
use crate::text::excerpt;

#[inline]
pub(super) fn check_digits(digits: u32) -> Result<(), Error> {
    match digits {
        MIN_DIGITS..=MAX_DIGITS => Ok(()),
        _ => Err(Error::Digits(digits)),
    }
}

/// Refuses a code with more than `digits` digits, which must itself be valid.
#[inline]
pub(super) fn check_fits(code: u64, digits: u32) -> Result<(), Error> {
    if code < POWERS_OF_TEN[digits as usize] {
        return Ok(());
    }
    Err(Error::Length { found: code.ilog10() as usize + 1, expected: digits })
}

impl Feedback {
    pub(super) fn check(self, digits: u32) -> Result<(), Error> {
        if self.exact <= self.present && u32::from(self.present) <= digits {
            return Ok(());
        }
        Err(Error::Feedback { feedback: self, digits })
    }
}

impl FromStr for Feedback {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = |(present, exact): (&str, &str)| {
            Some(Self { present: present.trim().parse().ok()?, exact: exact.trim().parse().ok()? })
        };
        text.split_once(',').and_then(read).ok_or_else(|| Error::NotFeedback(excerpt(text)))
    }
}
