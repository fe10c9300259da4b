//! Keeping text as text: a spreadsheet would make a formula, a number or a date of some.

use crate::text::folded;

const MONTHS: &str = "january february march april may june july august september october \
    november december enero febrero marzo abril mayo junio julio agosto septiembre setiembre \
    octubre noviembre diciembre";

/// How names and the designer's own texts are written, so that they are read back the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guards {
    /// For cells whose type a spreadsheet will guess.
    Csv,
    /// For cells that say that they are text.
    Typed,
}

impl Guards {
    /// Format 1 says which names follow an apostrophe, and for any other the apostrophe is part of
    /// the name. So the rest get a tab after them, which is no part of a value and which reading trims.
    pub fn name(self, name: &str) -> String {
        match self {
            Self::Csv if takes_apostrophe(name) => format!("'{name}"),
            Self::Csv if is_value_in_words(name) => format!("{name}\t"),
            Self::Typed if unguarded(name) != name => format!("'{name}"),
            _ => name.into(),
        }
    }

    pub fn text(self, text: &str) -> String {
        let needs_one = is_formula(text) && (self == Self::Csv || text.starts_with('\''));
        if needs_one { format!("'{text}") } else { text.into() }
    }
}

/// The designer's numbers and dates are to stay numbers and dates, so only this is guarded.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_number = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || ".,% ".contains(c));
    text.starts_with(['=', '@'])
        || text.strip_prefix(['+', '-']).is_some_and(|rest| !is_number(rest))
}

pub fn unguarded_text(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(cell)
}

/// Whether this is a formula or has no letter. Apostrophes in front do not count, so that a name
/// which has its own comes back with them.
fn takes_apostrophe(name: &str) -> bool {
    let name = name.trim_start_matches('\'');
    name.starts_with(['=', '+', '-', '@']) || !name.contains(char::is_alphabetic)
}

/// Whether this may be a value in spite of its letters: `TRUE`, `#N/A`, `1E3`, `5 pm`, `March 1`.
fn is_value_in_words(name: &str) -> bool {
    let name = folded(name);
    let from_a_number = name.starts_with(|c: char| !c.is_alphabetic() && c != '\'');
    let is_part_of_value = |word: &str| match word {
        "" | "de" | "am" | "pm" => true,
        "e" | "t" | "z" | "a" | "p" | "m" => from_a_number,
        _ => word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)),
    };
    matches!(&*name, "true" | "false" | "verdadero" | "falso")
        || name.starts_with('#')
        || name.contains(|c: char| c.is_ascii_digit())
            && name.split(|c: char| !c.is_alphabetic()).all(is_part_of_value)
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|name| !name.is_empty() && takes_apostrophe(name))
        .unwrap_or(cell)
}
