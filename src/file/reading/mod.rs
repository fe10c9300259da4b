//! From a tree of values to any definition that serde can derive.
//!
//! Serde stops at the first mistake and words it in English. To tell them all, [`read`] notes the
//! mistake, sets its key aside and reads again:
//!
//! ```text
//!   { rows = "x", colour = 5 }    rows: "x" is not a whole number
//!   {             colour = 5 }    colour: there is no such key
//!   {                        }    rows is missing, which was told already
//!   { rows = a stand-in      }    read
//! ```

mod misfit;
mod reader;

use std::str::FromStr;

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

pub use self::misfit::Misfit;
use self::reader::Reader;
use crate::Mistake;
use crate::language::Message;
use crate::mistake::{MAX_MISTAKES, below};

/// What could be read, with stand-ins for the rest, and what could not.
pub(crate) fn read_around<T: DeserializeOwned>(value: &Value) -> (Option<T>, Vec<Mistake<Misfit>>) {
    let (mut set_aside, mut mistakes) = (Vec::<String>::new(), Vec::<Mistake<Misfit>>::new());
    while mistakes.len() <= MAX_MISTAKES {
        let mistake = match T::deserialize(Reader::new(value, &set_aside)) {
            Ok(definition) => return (Some(definition), mistakes),
            Err(failure) => failure.0,
        };
        let key = mistake.key.clone();
        if !mistakes.iter().any(|told| below(&key, &told.key).is_some()) {
            mistakes.push(mistake);
        }
        if key.is_empty() || set_aside.iter().filter(|&earlier| *earlier == key).count() == 2 {
            break;
        }
        set_aside.push(key);
    }
    (None, mistakes)
}

pub(crate) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Vec<Mistake<Misfit>>> {
    match read_around(value) {
        (Some(definition), mistakes) if mistakes.is_empty() => Ok(definition),
        (_, mistakes) => Err(mistakes),
    }
}

/// Whether a key or a choice was written as `name`, so that `MIN_SCORE` and `minScore` both serve.
pub(crate) fn is_spelling_of(written: &str, name: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = u8> {
        word.bytes().filter(|byte| !b"_- ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    written == name || letters(written).eq(letters(name))
}

/// Takes a key out of a table.
pub(crate) fn take(table: &mut Value, name: &str) -> Option<Value> {
    let table = table.as_object_mut()?;
    let written = table.keys().find(|written| is_spelling_of(written, name))?.clone();
    table.shift_remove(&written).filter(|value| !value.is_null())
}

/// The body of `Deserialize` for what has a text form. Its errors keep both languages.
pub(crate) fn parsed<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromStr<Err: Into<Message>>,
    D: Deserializer<'de>,
{
    String::deserialize(deserializer)?
        .parse()
        .map_err(|error: T::Err| de::Error::custom(error.into()))
}
