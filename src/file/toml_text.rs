//! TOML to a tree of values and back, and the line on which a key is written.

use serde::Serialize;
use serde_json::Value;
use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::{FileError, Limit, reading, worded};
use crate::Mistake;
use crate::language::Message;

pub(crate) fn write(record: &impl Serialize) -> String {
    toml::to_string(record).expect("a record holds only what TOML can")
}

pub(crate) fn parse(text: &str, limit: Limit) -> Result<Value, FileError> {
    check_weight(text, limit)?;
    let table = DeTable::parse(text).map_err(|error| {
        let (detail, at) = (error.message(), error.span().unwrap_or_default().start);
        let cause = worded!("this is not TOML: {detail}", "esto no es TOML válido ({detail})");
        FileError::invalid(cause).at_line(line_at(text, at))
    })?;
    Ok(tree(DeValue::Table(table.into_inner())))
}

/// Refuses text that the parser would take too much memory for. Its length does not tell: a long
/// string costs little more than itself, and each `a.` of a dotted key a whole table.
pub(crate) fn check_weight(text: &str, limit: Limit) -> Result<(), FileError> {
    let bytes = Source::new(text).lex().map(|token| match token.kind() {
        TokenKind::Dot | TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => 700,
        TokenKind::Equals | TokenKind::Comma => 300,
        _ => 60,
    });
    limit.check_memory(bytes.sum::<u64>() + 3 * text.len() as u64)
}

/// What JSON has no value for, such as a date, stays as it was written.
fn tree(value: DeValue) -> Value {
    let number = |number: Option<Value>, written: &dyn ToString| {
        number.filter(Value::is_number).unwrap_or_else(|| written.to_string().into())
    };
    match value {
        DeValue::String(text) => text.into(),
        DeValue::Boolean(flag) => flag.into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Integer(n) => {
            let wide = i128::from_str_radix(n.as_str(), n.radix()).ok();
            number(wide.and_then(serde_json::Number::from_i128).map(Value::from), &n)
        }
        DeValue::Float(n) => number(n.as_str().parse::<f64>().ok().map(Value::from), &n),
        DeValue::Array(items) => items.into_iter().map(|item| tree(item.into_inner())).collect(),
        DeValue::Table(table) => table
            .into_iter()
            .map(|(key, value)| (key.into_inner(), tree(value.into_inner())))
            .collect(),
    }
}

/// The mistakes of a text that [`parse`] took, each on its line.
pub(crate) fn refusal<Cause>(text: &str, mistakes: Vec<Mistake<Cause>>) -> FileError
where
    Cause: Clone + Into<Message>,
{
    let root = DeValue::Table(DeTable::parse_recoverable(text).0.into_inner());
    FileError::of_mistakes(mistakes, |key| Some(line_at(text, offset_of(key, &root)?)))
}

/// Where a key is written, or else the table that lacks it.
fn offset_of(key: &str, value: &DeValue) -> Option<usize> {
    let (step, rest) = key.split_once('.').unwrap_or((key, ""));
    let found = match value {
        DeValue::Array(items) => items.get(step.parse::<usize>().ok()?.checked_sub(1)?)?,
        DeValue::Table(table) => {
            table.iter().find(|(name, _)| reading::is_spelling_of(name.get_ref(), step))?.1
        }
        _ => return None,
    };
    offset_of(rest, found.get_ref()).or(Some(found.span().start))
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
