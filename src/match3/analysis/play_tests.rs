//! The counts of play-tests, which a designer keeps in two fields of the levels tested.

use crate::Language;
use crate::language::tr;
use crate::match3::{Level, World};
use crate::text::{excerpt, folded};

/// With less, the model's four numbers would follow luck.
const MIN_LEVELS: usize = 8;
const MIN_ATTEMPTS: u64 = 400;

/// Why the counts of play-tests cannot be used. Levels are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum PlayTestError {
    NotTwoColumns,
    NoSuchColumn { name: String, known: Vec<String> },
    NotACount { level: usize, column: String, text: String },
    MoreWinsThanAttempts { level: usize, wins: u32, attempts: u32 },
    TooFew { levels: usize, attempts: u64 },
}

impl PlayTestError {
    /// The cause, in words.
    #[must_use]
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::NotTwoColumns => tr!(
                language,
                "play-tests take two columns: one with the attempts and another with the wins",
                "las pruebas de juego necesitan dos columnas: una con los intentos y otra con las victorias",
            ),
            Self::NoSuchColumn { name, known } => {
                let none = language.pick("none", "ninguna");
                let known = if known.is_empty() { none.into() } else { known.join(", ") };
                tr!(
                    language,
                    "no level has anything in a column \"{name}\"; your own columns are: {known}",
                    "ningún nivel tiene nada en una columna \"{name}\"; sus columnas propias son: {known}",
                )
            }
            Self::NotACount { level, column, text } => tr!(
                language,
                "level {level}, column {column}: \"{text}\" is not a count in digits alone, such as 0 or 1500",
                "nivel {level}, columna {column}: \"{text}\" no es una cantidad escrita solo con cifras, como 0 o 1500",
            ),
            Self::MoreWinsThanAttempts { level, wins, attempts } => tr!(
                language,
                "level {level} has more wins ({wins}) than attempts ({attempts})",
                "el nivel {level} tiene más victorias ({wins}) que intentos ({attempts})",
            ),
            Self::TooFew { levels, attempts } => {
                let levels =
                    language.counted(*levels as u64, ["level", "levels"], ["nivel", "niveles"]);
                let attempts =
                    language.counted(*attempts, ["attempt", "attempts"], ["intento", "intentos"]);
                tr!(
                    language,
                    "people's rates need play-tests of at least {MIN_LEVELS} levels and {MIN_ATTEMPTS} attempts in all, but these have {levels} and {attempts}",
                    "las tasas de las personas necesitan pruebas de al menos {MIN_LEVELS} niveles y {MIN_ATTEMPTS} intentos en total, pero estas tienen {levels} y {attempts}",
                )
            }
        }
    }
}

/// How people did on one level.
pub struct PlayTest {
    pub index: usize,
    pub attempts: u32,
    pub wins: u32,
}

impl PlayTest {
    /// None if no fields are named, and otherwise enough for a model.
    pub fn read_all(
        world: &World,
        attempts: &Option<String>,
        wins: &Option<String>,
    ) -> Result<Vec<Self>, PlayTestError> {
        let columns = match (attempts, wins) {
            (None, None) => return Ok(Vec::new()),
            (Some(attempts), Some(wins)) => [column(world, attempts)?, column(world, wins)?],
            _ => return Err(PlayTestError::NotTwoColumns),
        };
        if columns[0] == columns[1] {
            return Err(PlayTestError::NotTwoColumns);
        }
        let mut tests = Vec::new();
        for (index, level) in world.levels().iter().enumerate() {
            tests.extend(Self::read(index, level, columns)?);
        }
        let (levels, attempts) = (tests.len(), Self::attempts_in(&tests));
        let enough = levels >= MIN_LEVELS && attempts >= MIN_ATTEMPTS;
        if enough { Ok(tests) } else { Err(PlayTestError::TooFew { levels, attempts }) }
    }

    pub fn attempts_in(tests: &[Self]) -> u64 {
        tests.iter().map(|test| u64::from(test.attempts)).sum()
    }

    /// An empty cell beside a count may mean 0 or "not known", so it is refused.
    fn read(
        index: usize,
        level: &Level,
        columns: [&str; 2],
    ) -> Result<Option<Self>, PlayTestError> {
        let texts = columns.map(|column| level.field(column).unwrap_or_default());
        if matches!(texts, ["" | "0", ""]) {
            return Ok(None);
        }
        let level = index + 1;
        let [attempts, wins] = [0, 1].map(|place| {
            // pandas writes a column that has empty cells with decimals.
            let (text, column) = (texts[place], columns[place].into());
            let count = text.strip_suffix(".0").unwrap_or(text).parse::<u32>();
            count.map_err(|_| PlayTestError::NotACount { level, column, text: excerpt(text) })
        });
        let (attempts, wins) = (attempts?, wins?);
        if wins > attempts {
            return Err(PlayTestError::MoreWinsThanAttempts { level, wins, attempts });
        }
        Ok((attempts > 0).then_some(Self { index, attempts, wins }))
    }
}

/// The field with this name, or else with it in other letter case or accents.
fn column<'a>(world: &'a World, name: &str) -> Result<&'a str, PlayTestError> {
    let names = || world.levels().iter().flat_map(Level::fields).map(|(name, _)| name);
    let known = std::collections::BTreeSet::from_iter(names());
    let alike = || known.iter().find(|known| folded(known) == folded(name));
    known.get(name).or_else(alike).copied().ok_or_else(|| PlayTestError::NoSuchColumn {
        name: excerpt(name),
        known: known.iter().take(100).map(|&name| name.into()).collect(),
    })
}
