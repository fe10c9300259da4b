//! Which column a heading names.
//!
//! A heading is looked up whole. Its case, accents, spaces, punctuation, articles and the order of
//! its words do not count, and nothing else is guessed.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::columns::{BARE, Column, DOUBTFUL, OBJECTIVE, OF_LEVEL, OF_OBJECTIVE, OF_OBSTACLE};
use super::form::Form;
use crate::Language;
use crate::language::tr;
use crate::mistake::below;
use crate::text::folded;

const ARTICLES: [&str; 8] = ["of", "the", "de", "del", "el", "la", "los", "las"];
/// Only the form `objective_N_part` goes higher.
const MAX_WORDED_OBJECTIVE: u32 = 1000;
/// No heading of ours has more.
const MAX_WORDS: usize = 8;

/// What a column holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Level(&'static str),
    Objective(u32, &'static str),
    Obstacle(String, &'static str),
    /// The designer's own, with the name of its field.
    Field(String),
}

impl Slot {
    /// The slot of a level's key, if a column holds it.
    pub fn of_level(key: &str) -> Option<Self> {
        OF_LEVEL.iter().find(|column| column.0 == key).map(|column| Self::Level(column.0))
    }

    pub fn of_objective(number: u32, key: &str) -> Option<Self> {
        let column = OF_OBJECTIVE.iter().find(|column| column.0 == key)?;
        Some(Self::Objective(number, column.0))
    }

    /// Those of the parts of a level's key, such as `rules.tap` of `rules`.
    pub fn inside(key: &str) -> impl Iterator<Item = Self> {
        let parts = OF_LEVEL.iter().filter(move |column| below(column.0, key).is_some());
        parts.map(|column| Self::Level(column.0))
    }

    /// All of an obstacle's.
    pub fn of_obstacle(name: &str) -> impl Iterator<Item = Self> {
        OF_OBSTACLE.iter().map(|column| Self::Obstacle(name.into(), column.0))
    }

    /// The slot of ours that a heading names.
    pub fn named(heading: &str) -> Option<Self> {
        if let Some((prefix, rest)) = heading.split_once(':')
            && matches!(&*folded(prefix), "obstacle" | "obstaculo")
        {
            let part = rest.rsplit_once(':').and_then(|(name, part)| Some((name, property(part)?)));
            let (name, key) = part.unwrap_or((rest, "map"));
            return Some(Self::Obstacle(name.trim().replace('\n', " "), key));
        }
        let words = words(heading);
        let slot = HEADINGS.get(&words.concat()).cloned().or_else(|| {
            let (number, rest) = numbered(&words)?;
            Some(Self::Objective(number, PARTS.get(&rest)?))
        })?;
        // Without its colon, a heading with a prefix is one that older sheets have as their own.
        (heading.contains(':') || !slot.column().1.2.contains(':')).then_some(slot)
    }

    pub fn key(&self) -> &'static str {
        self.column().1.0
    }

    pub fn is_ours(&self) -> bool {
        !matches!(self, Self::Field(_))
    }

    pub fn form(&self) -> Form {
        self.column().1.1
    }

    /// What orders the columns that are added to a sheet.
    pub fn rank(&self) -> (u8, u32, usize) {
        match self {
            Self::Level(_) => (0, 0, self.column().0),
            Self::Objective(number, _) => (1, *number, self.column().0),
            Self::Obstacle(..) => (2, 0, self.column().0),
            Self::Field(_) => (3, 0, 0),
        }
    }

    /// The heading that it gets in a header of this language.
    pub fn heading(&self, language: Language) -> String {
        let is_high = matches!(self, Self::Objective(number, _) if *number > MAX_WORDED_OBJECTIVE);
        let language = if is_high { Language::English } else { language };
        let word = self.column().1.2.split('|').nth(language.pick(0, 1)).unwrap_or_default();
        match self {
            Self::Level(_) => word.into(),
            Self::Objective(number, _) => language
                .pick(format!("objective_{number}_{word}"), format!("Objetivo {number} {word}")),
            Self::Obstacle(name, "map") if !name.contains(':') => {
                tr!(language, "obstacle: {name}", "Obstáculo: {name}")
            }
            Self::Obstacle(name, _) => {
                tr!(language, "obstacle: {name}: {word}", "Obstáculo: {name}: {word}")
            }
            Self::Field(name) => name.clone(),
        }
    }

    /// Its row of the table, after that row's number.
    fn column(&self) -> (usize, Column) {
        let (table, key) = match self {
            Self::Level(key) => (OF_LEVEL, *key),
            Self::Objective(_, key) => (OF_OBJECTIVE, *key),
            Self::Obstacle(_, key) => (OF_OBSTACLE, *key),
            Self::Field(_) => (&[][..], ""),
        };
        let found = table.iter().copied().enumerate().find(|(_, column)| column.0 == key);
        found.unwrap_or((0, ("", Form::Name, "")))
    }
}

fn property(heading: &str) -> Option<&'static str> {
    let letters = words(heading).concat();
    each_heading(OF_OBSTACLE)
        .find(|(_, known)| words(known).concat() == letters)
        .map(|found| found.0)
}

pub fn is_bare(heading: &str) -> bool {
    static SPELLINGS: LazyLock<Vec<String>> =
        LazyLock::new(|| BARE.split('|').flat_map(spellings).collect());
    SPELLINGS.contains(&words(heading).concat())
}

/// The slots that a heading would name but for a slip of the keys or a word too many.
pub fn resembled(heading: &str) -> Vec<Slot> {
    let words = words(heading);
    let letters = words.concat();
    let doubtful = DOUBTFUL.iter().filter(|(_, headings)| {
        headings.split('|').flat_map(spellings).any(|doubtful| doubtful == letters)
    });
    let mut found = Vec::from_iter(doubtful.map(|&(key, _)| Slot::Level(key)));
    if let Some((number, rest)) = numbered(&words) {
        found.extend(nearest(&rest, &PARTS).map(|part| Slot::Objective(number, part)));
    }
    found.extend(nearest(&letters, &HEADINGS).cloned());
    for (place, word) in words.iter().enumerate() {
        let rest = [&words[..place], &words[place + 1..]].concat().concat();
        // As "Special level" does, a heading may have the singular.
        let shorter = [format!("{rest}s"), rest, word.clone()];
        found.extend(shorter.iter().filter_map(|shorter| HEADINGS.get(shorter).cloned()));
    }
    found.retain(|slot| !matches!(slot, Slot::Level("id" | "format")));
    found
}

/// A heading's number, and its other words. That of "Bonus 2024" is no objective's.
fn numbered(words: &[String]) -> Option<(u32, String)> {
    let (place, number) =
        words.iter().enumerate().find_map(|(n, word)| Some((n, word.parse().ok()?)))?;
    let rest = [&words[..place], &words[place + 1..]].concat().concat();
    (number <= MAX_WORDED_OBJECTIVE || words[0] == "objective").then_some((number, rest))
}

/// By the Damerau-Levenshtein distance: one slip in a word, and two in a long heading.
fn nearest<'a, T>(letters: &str, known: &'a HashMap<String, T>) -> Option<&'a T> {
    let slips = [4, 9].into_iter().filter(|&length| letters.len() >= length).count();
    let alike = known.iter().filter(|(known, _)| known.len().abs_diff(letters.len()) <= slips);
    let measured = alike.map(|(known, slot)| (strsim::osa_distance(known, letters), known, slot));
    measured.filter(|near| near.0 <= slips).min_by_key(|near| (near.0, near.1)).map(|near| near.2)
}

/// Each spelling of each whole heading. An objective without a number is the first.
static HEADINGS: LazyLock<HashMap<String, Slot>> = LazyLock::new(|| {
    let of_level = each_heading(OF_LEVEL).map(|(key, heading)| (heading.into(), Slot::Level(key)));
    let of_first =
        with_objective().chain(["explosions", "explosiones"].map(|h| ("explosions", h.into())));
    let all = of_first.map(|(key, heading)| (heading, Slot::Objective(1, key))).chain(of_level);
    all.flat_map(|(heading, slot)| spellings(&heading).into_iter().map(move |s| (s, slot.clone())))
        .collect()
});

/// The same for the parts of an objective, without its number.
static PARTS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let alone = each_heading(OF_OBJECTIVE).map(|(key, heading)| (key, heading.into()));
    (with_objective().chain(alone))
        .flat_map(|(key, heading)| spellings(&heading).into_iter().map(move |s| (s, key)))
        .collect()
});

fn each_heading(table: &'static [Column]) -> impl Iterator<Item = (&'static str, &'static str)> {
    table.iter().flat_map(|&(key, _, headings)| headings.split('|').map(move |one| (key, one)))
}

fn with_objective() -> impl Iterator<Item = (&'static str, String)> {
    each_heading(OF_OBJECTIVE)
        .flat_map(|(key, part)| OBJECTIVE.map(|objective| (key, format!("{objective} {part}"))))
}

/// A heading's words in every order, with no spaces.
fn spellings(heading: &str) -> Vec<String> {
    words(heading)
        .iter()
        .fold(vec![vec![]], |orders: Vec<Vec<&str>>, word| {
            let placed = |order: &Vec<_>, at| [&order[..at], &[&**word], &order[at..]].concat();
            orders
                .iter()
                .flat_map(|order| (0..=order.len()).map(move |at| placed(order, at)))
                .collect()
        })
        .into_iter()
        .map(|order| order.concat())
        .collect()
}

/// "Nº de Colores" has `n` and `colores`, and "obj1colour" has `obj`, `1` and `color`.
fn words(heading: &str) -> Vec<String> {
    let letters = Vec::from_iter(folded(heading).replace("colour", "color").chars());
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'º' | 'ª');
    let class = |c: char| [is_letter(c), c.is_ascii_digit(), c == '%'];
    let runs = letters.chunk_by(|&a, &b| class(a) == class(b));
    let words = runs.filter(|run| class(run[0]).contains(&true)).map(String::from_iter);
    words.filter(|word| !ARTICLES.contains(&&**word)).take(MAX_WORDS).collect()
}
