//! Reading a tree from JSON, and checking that it is a strategy.
//!
//! Plain values are kept as they are written, so that a mistake can be traced to its line.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::{Node, Tree};
use crate::file::stored::{check_format, check_kind};
use crate::file::{self, FileError, MIB, worded};
use crate::language::Message;
use crate::mastermind::solver::clue::Clue;
use crate::mastermind::{Feedback, Rules};
use crate::text::excerpt;

pub const FORMAT: u64 = 1;
pub const KIND: &str = "mastermind tree";
pub const LIMIT: u64 = 256 * MIB;
/// This also bounds every recursion over a tree.
const MAX_GUESSES: usize = 32;

/// What every format has, and so is read first.
#[derive(Deserialize)]
struct Head<'a> {
    #[serde(borrow)]
    format: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct TreeRecord<'a> {
    #[serde(borrow, rename = "format")]
    _format: &'a RawValue,
    kind: &'a RawValue,
    digits: &'a RawValue,
    symbols: &'a RawValue,
    leading_zero: bool,
    repeats: bool,
    total: Option<&'a RawValue>,
    tree: NodeRecord<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct NodeRecord<'a> {
    #[serde(borrow)]
    guess: &'a RawValue,
    next: Option<Branches<'a>>,
}

/// Not a map, which would hide a repeated answer and take ten times the memory.
#[derive(Default)]
struct Branches<'a>(Box<[(&'a RawValue, NodeRecord<'a>)]>);

impl<'de: 'a, 'a> Deserialize<'de> for Branches<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Branches<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Self)
    }
}

pub fn read(text: &str) -> Result<Tree, FileError> {
    file::check_size(text.len() as u64, LIMIT)?;
    // A tree holds no names, so all of it may be in any letter case.
    let text = file::tidy(text).to_ascii_lowercase();
    if text.starts_with("digraph") {
        return Err(FileError::invalid(worded!(
            "this is a Graphviz drawing; only a tree saved as JSON can be read",
            "esto es un dibujo de Graphviz; solo se puede leer un árbol guardado como JSON",
        )));
    }
    Json(&text).tree()
}

struct Json<'a>(&'a str);

impl Json<'_> {
    fn tree(&self) -> Result<Tree, FileError> {
        let Head { format } = serde_json::from_str(self.0).map_err(misshapen)?;
        check_format(self.number(format)?, FORMAT).map_err(|e| e.at_line(self.line(format)))?;
        let file: TreeRecord = serde_json::from_str(self.0).map_err(misshapen)?;
        self.blame(file.kind, check_kind(&text(file.kind), Some(KIND)))?;
        let size = (self.number(file.digits)?, self.number(file.symbols)?);
        let rules = Rules::stated(size, (file.leading_zero, file.repeats), None);
        let rules = rules.map_err(|(key, error)| {
            self.error(if key == "digits" { file.digits } else { file.symbols }, error)
        })?;

        let tree = Tree::new(rules, self.node(file.tree, rules, &mut Vec::new())?);
        if let Some(secret) = tree.missed_secret().map(|secret| rules.format_code(secret)) {
            return Err(FileError::invalid(worded!(
                "the tree never finds the secret {secret}",
                "el árbol nunca halla el secreto {secret}",
            )));
        }
        let taken = tree.total();
        match file.total {
            Some(total) if self.number::<u64>(total)? != taken => Err(self.error(
                total,
                worded!(
                    "the tree's total is {taken}; correct `total` or leave it out",
                    "el total del árbol es {taken}; corrija `total` o quítelo",
                ),
            )),
            _ => Ok(tree),
        }
    }

    /// The node to which `clues` lead.
    fn node(
        &self,
        record: NodeRecord,
        rules: Rules,
        clues: &mut Vec<Clue>,
    ) -> Result<Node, FileError> {
        if clues.len() == MAX_GUESSES {
            return Err(self.error(record.guess, too_deep()));
        }
        let guess = self.blame(record.guess, rules.parse_code(&text(record.guess)))?;
        let next = record.next.unwrap_or_default().0;
        let mut branches = Vec::with_capacity(next.len());
        for (key, next) in next {
            let feedback = self.blame(key, answer(&text(key), rules, &branches))?;
            clues.push(Clue { guess, feedback });
            branches.push((feedback, self.node(next, rules, clues)?));
            clues.pop();
        }
        let node = Node::new(guess, branches);
        if node.branches.is_empty() && !node.can_win(clues, rules) {
            let guess = rules.format_code(guess);
            let cause = worded!(
                "the branch ends at {guess}, which does not fit the answers that lead to it",
                "la rama termina en {guess}, que no cumple las respuestas que llevan hasta él",
            );
            return Err(self.error(record.guess, cause));
        }
        Ok(node)
    }

    fn number<T: FromStr>(&self, value: &RawValue) -> Result<T, FileError> {
        let found = excerpt(&text(value));
        let number = found.strip_suffix(".0").unwrap_or(&found).parse().map_err(|_| {
            worded!(
                "expected a whole number in range, not {found}",
                "se esperaba un número entero dentro del rango, no {found}",
            )
        });
        self.blame(value, number)
    }

    fn blame<T>(
        &self,
        value: &RawValue,
        result: Result<T, impl Into<Message>>,
    ) -> Result<T, FileError> {
        result.map_err(|cause| self.error(value, cause))
    }

    fn error(&self, value: &RawValue, cause: impl Into<Message>) -> FileError {
        FileError::invalid(cause).at_line(self.line(value))
    }

    fn line(&self, value: &RawValue) -> usize {
        let offset = value.get().as_ptr().addr() - self.0.as_ptr().addr();
        self.0[..offset].matches('\n').count() + 1
    }
}

/// A string, or any other value as it is written.
fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into())
}

fn answer(key: &str, rules: Rules, earlier: &[(Feedback, Node)]) -> Result<Feedback, Message> {
    let answer: Feedback = key.parse()?;
    answer.check(rules.digits())?;
    if answer.wins(rules.digits()) {
        Err(worded!(
            "{answer} is the winning answer, so no guess follows it",
            "{answer} es la respuesta ganadora, así que no la sigue ningún intento",
        ))
    } else if earlier.iter().any(|branch| branch.0 == answer) {
        Err(worded!("the answer {answer} repeats", "la respuesta {answer} se repite"))
    } else {
        Ok(answer)
    }
}

fn too_deep() -> Message {
    worded!(
        "the tree is deeper than the limit of {MAX_GUESSES} guesses",
        "el árbol supera el límite de {MAX_GUESSES} intentos de profundidad",
    )
}

fn misshapen(error: serde_json::Error) -> FileError {
    let (line, column, detail) = (error.line(), error.column(), error.to_string());
    let detail = excerpt(detail.rsplit_once(" at line ").map_or(&detail, |parts| parts.0));
    let cause = match error.classify() {
        Category::Eof => worded!("the JSON ends too soon", "el JSON termina antes de tiempo"),
        Category::Data => worded!("this is not a tree: {detail}", "esto no es un árbol: {detail}"),
        _ if detail.starts_with("recursion limit") => too_deep(),
        _ => worded!("this is not valid JSON", "esto no es JSON válido"),
    };
    FileError::invalid(cause)
        .at(worded!("line {line}, column {column}", "línea {line}, columna {column}"))
}
