//! From a cell to the value of a key, and back.

use std::str::FromStr;

use serde_json::{Value, json};

use super::cell::{Cell, shown};
use super::guards::{Guards, unguarded};
use crate::Language;
use crate::file::worded;
use crate::language::Message;
use crate::match3::{Cause, Color, Motion, ObjectiveKind, Place, Special};
use crate::text::{excerpt, folded};

/// What the cells of a column hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Name,
    /// Rows of letters, which may each have a line of the cell.
    Map,
    Whole,
    /// Two whole numbers, and what is written between them.
    Pair(&'static str),
    Rate,
    Flag,
    Color,
    Place,
    Motion,
    /// A list, parted by commas.
    Causes,
    /// That of an objective, which may say of what: `obstacle: cherry` or `specials: striped`.
    Kind,
}

/// How a sheet spells its values.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub language: Language,
    /// The marks that its numbers have before their decimals.
    pub decimal_marks: String,
    pub rates_in_percent: bool,
}

impl Form {
    /// The cell is not empty. What it holds is checked later, with the whole level.
    pub fn read(self, cell: &Cell, style: &Style) -> Result<Value, Message> {
        let text = cell.to_string();
        let (text, quoted) = (text.trim(), || excerpt(text.trim()));
        let whole = |text: &str| whole_number(text.trim(), &style.decimal_marks);
        Ok(match (self, cell) {
            (_, Cell::Date(_) | Cell::Error(_) | Cell::Formula(_)) => return Err(no_value(cell)),
            (Self::Map, _) => unguarded(text).into(),
            _ if text.contains('\n') => {
                return Err(worded!(
                    "the cell has several lines; is a quote not closed?",
                    "la celda tiene varias líneas; ¿falta cerrar unas comillas?",
                ));
            }
            (Self::Whole, &Cell::Number(number)) if shown(number).fract() != 0.0 => {
                return Err(worded!(
                    "{text} is not a whole number, even if the cell's format makes it look whole; round it",
                    "{text} no es un número entero, aunque el formato de la celda lo haga parecer; redondéelo",
                ));
            }
            (Self::Whole, _) => whole(text)?.into(),
            (Self::Pair(between), _) => {
                let text = text.trim_matches(['\'', '[', ']', ' ']);
                // Commas and spaces may also group thousands, so they are tried last.
                let marks = [";", "/", "|", "..", "x", "×", "-", "–", ", ", " ", ","];
                let parted = marks.into_iter().find_map(|mark| text.split_once(mark));
                let (first, second) =
                    parted.filter(|_| whole_number(text, "").is_err()).ok_or_else(|| {
                        let cell = quoted();
                        worded!(
                            "\"{cell}\" is not two numbers, such as 2{between}3",
                            "\"{cell}\" no son dos números, como 2{between}3",
                        )
                    })?;
                json!([whole(first)?, whole(second)?])
            }
            (Self::Flag, _) => yes_or_no(text).map(Value::from).ok_or_else(|| {
                let cell = quoted();
                worded!("\"{cell}\" is not yes or no", "\"{cell}\" no es sí ni no")
            })?,
            (Self::Causes, _) if matches!(&*folded(text), "none" | "nada") => json!([]),
            (Self::Causes, _) => text.split([',', ';', '/', '+']).map(str::trim).collect(),
            (Self::Kind, _)
                if matches!(
                    text.parse(),
                    Ok(ObjectiveKind::Obstacle | ObjectiveKind::Specials)
                ) =>
            {
                return Err(worded!(
                    "say which, as in \"obstacle: cherry\" or \"specials: striped\"",
                    "diga cuál, como en \"obstáculo: cereza\" o \"especiales: rayado\"",
                ));
            }
            _ => unguarded(text).into(),
        })
    }

    pub fn write(self, value: &Value, style: &Style, guards: Guards) -> Cell {
        let (language, text) = (style.language, value.as_str().unwrap_or_default());
        let number = value.as_f64().unwrap_or_default();
        match self {
            Self::Name | Self::Map => guards.name(text).into(),
            Self::Whole => number.into(),
            Self::Pair(between) => format!("{}{between}{}", value[0], value[1]).into(),
            Self::Rate => {
                let percent = format!("{}%", (number * 1e6).round() / 1e4);
                let text = if style.rates_in_percent { percent } else { number.to_string() };
                let text = if style.decimal_marks == "," { text.replace('.', ",") } else { text };
                text.parse().map_or(Cell::Text(text), Cell::Number)
            }
            Self::Flag if *value == true => language.pick("yes", "sí").into(),
            Self::Flag => "no".into(),
            Self::Color => translated(text, language, Color::describe).into(),
            Self::Place => translated(text, language, Place::describe).into(),
            Self::Motion => translated(text, language, Motion::describe).into(),
            Self::Causes if value[0].is_null() => language.pick("none", "nada").into(),
            Self::Causes => {
                let causes = value.as_array().into_iter().flatten().filter_map(Value::as_str);
                let words = causes.map(|cause| translated(cause, language, Cause::describe));
                Vec::from_iter(words).join(", ").into()
            }
            Self::Kind => match text.split_once(": ") {
                None => translated(text, language, kind_name).into(),
                Some((kind, which)) => {
                    let special = (kind == "specials")
                        .then(|| translated(which, language, Special::describe));
                    format!(
                        "{}: {}",
                        translated(kind, language, kind_name),
                        special.unwrap_or(which)
                    )
                    .into()
                }
            },
        }
    }
}

fn translated<T: FromStr>(
    word: &str,
    language: Language,
    describe: fn(T, Language) -> &'static str,
) -> &str {
    word.parse().map_or(word, |value| describe(value, language))
}

fn kind_name(kind: ObjectiveKind, language: Language) -> &'static str {
    let spanish = ["explosiones", "dulces", "gelatina", "cajas", "obstáculo", "especiales"];
    language.pick(kind.name(), spanish[kind as usize])
}

fn no_value(cell: &Cell) -> Message {
    let text = excerpt(&cell.to_string());
    match cell {
        Cell::Date(_) => worded!(
            "the spreadsheet has this cell as the date or time {text}; type it again after an apostrophe",
            "la hoja de cálculo tiene esta celda como la fecha u hora {text}; escríbala de nuevo tras un apóstrofo",
        ),
        Cell::Error(_) => worded!(
            "the cell has the error value {text}",
            "la celda tiene el valor de error {text}",
        ),
        _ => worded!(
            "the formula {text} was never calculated; open the workbook in a spreadsheet, recalculate it and save it",
            "la fórmula {text} nunca se calculó; abra el libro en una hoja de cálculo, recalcúlelo y guárdelo",
        ),
    }
}

/// What people, spreadsheets and data frames write for true and false, in both languages.
pub fn yes_or_no(text: &str) -> Option<bool> {
    match &*folded(text) {
        "true" | "verdadero" | "yes" | "si" | "y" | "s" | "x" | "1" | "1.0" | "1,0" => Some(true),
        "false" | "falso" | "no" | "n" | "0" | "0.0" | "0,0" => Some(false),
        _ => None,
    }
}

/// Reads `1500`, `1,500`, `1.500`, `1 500`, `1500.0` or `1.500,00`. A mark before three digits groups
/// thousands, unless it is among the sheet's `decimal_marks`.
pub fn whole_number(text: &str, decimal_marks: &str) -> Result<u32, Message> {
    let bare = text.trim_start_matches(['\'', '+']);
    let with_zero_decimals = || {
        let (whole, decimals) = bare.split_at(bare.rfind(['.', ','])?);
        let only_zeros = decimals.len() > 1 && decimals[1..].bytes().all(|digit| digit == b'0');
        (only_zeros && !whole.contains(&decimals[..1])).then(|| grouped(whole))?
    };
    let (text, max) = (|| excerpt(text), u32::MAX);
    match (grouped(bare), decimal_marks.chars().find(|&mark| bare.matches(mark).count() == 1)) {
        (Some(number), Some(mark)) => {
            let text = text();
            Err(worded!(
                "\"{text}\" has decimals, since other numbers of this sheet have \"{mark}\" before theirs; if it is {number}, write that",
                "\"{text}\" tiene decimales, pues otros números de esta hoja llevan \"{mark}\" antes de los suyos; si es {number}, escríbalo así",
            ))
        }
        (number, _) => number.or_else(with_zero_decimals).ok_or_else(|| {
            let text = text();
            worded!(
                "\"{text}\" is not a whole number from 0 to {max}",
                "\"{text}\" no es un número entero de 0 a {max}",
            )
        }),
    }
}

/// Digits alone, or in threes between marks that are all the same.
fn grouped(text: &str) -> Option<u32> {
    let is_mark = |c: char| matches!(c, ',' | '.' | '\'' | '’') || c.is_whitespace();
    let groups = Vec::from_iter(text.split(text.chars().find(|&c| is_mark(c)).unwrap_or(',')));
    let (first, rest) = groups.split_first()?;
    let leads = rest.is_empty() || (1..=3).contains(&first.len()) && !first.starts_with('0');
    (leads && rest.iter().all(|group| group.len() == 3)).then(|| groups.concat().parse().ok())?
}

/// The mark of a number such as `0.35` or `12,5%`, which cannot be grouping thousands.
pub fn decimal_mark(text: &str) -> Option<char> {
    let number = text.trim_end_matches(['%', ' ']);
    let (whole, decimals) = number.split_once(['.', ','])?;
    let are_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let is_decimal = are_digits(whole) && are_digits(decimals) && grouped(number).is_none();
    number[whole.len()..].chars().next().filter(|_| is_decimal)
}
