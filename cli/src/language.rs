//! Spanish or English, for the whole run.

use std::env;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ValueEnum;
use juegos::Language;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum LanguageName {
    #[value(name = "es", aliases = ["español", "espanol", "spanish"])]
    Spanish,
    #[value(name = "en", aliases = ["english", "inglés", "ingles"])]
    English,
}

static IS_SPANISH: AtomicBool = AtomicBool::new(false);

/// Where no language is asked for and the locale names none, the games speak Spanish.
pub fn choose_for_games(asked: Option<LanguageName>) {
    choose(asked.or_else(of_locale).unwrap_or(LanguageName::Spanish));
}

/// There the help and the tools speak English, which is what scripts expect of the `C` locale.
pub fn choose_for_tools(asked: Option<LanguageName>) {
    choose(asked.or_else(of_locale).unwrap_or(LanguageName::English));
}

pub fn choose(name: LanguageName) {
    IS_SPANISH.store(name == LanguageName::Spanish, Ordering::Relaxed);
}

fn of_locale() -> Option<LanguageName> {
    let set = |variable| env::var(variable).ok().filter(|locale| !locale.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    #[cfg(windows)]
    let locale = locale.or_else(sys_locale::get_locale);
    match locale?.split(['_', '-', '.', '@']).next()? {
        "es" => Some(LanguageName::Spanish),
        "C" | "POSIX" | "" => None,
        _ => Some(LanguageName::English),
    }
}

pub fn is_spanish() -> bool {
    IS_SPANISH.load(Ordering::Relaxed)
}

pub fn pick<T>(english: T, spanish: T) -> T {
    if is_spanish() { spanish } else { english }
}

/// The language to ask of the library.
pub fn language() -> Language {
    pick(Language::English, Language::Spanish)
}

/// Formats the English text or the Spanish one. Both take their values from the scope.
macro_rules! tr {
    ($english:literal, $spanish:literal $(,)?) => {
        if $crate::language::is_spanish() { format!($spanish) } else { format!($english) }
    };
}
pub(crate) use tr;

/// One of the library's messages, made fit to stand alone.
pub fn sentence(message: String) -> String {
    let mut letters = message.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).chain(['.']).collect()
}

/// A number and the words that agree with it. Each language gives its singular and its plural.
pub fn counted(number: impl Into<u128>, english: [&str; 2], spanish: [&str; 2]) -> String {
    let number = number.into();
    format!("{number} {}", pick(english, spanish)[usize::from(number != 1)])
}

pub fn points(number: impl Into<u128>) -> String {
    counted(number, ["point", "points"], ["punto", "puntos"])
}

pub fn decimal(number: f64, places: usize) -> String {
    format!("{number:.places$}").replace('.', pick(".", ","))
}
