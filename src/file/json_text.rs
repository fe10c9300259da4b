//! JSON, or any other of serde's formats, to a tree of values.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{FileError, Limit, Misfit, tidy, worded};

pub(crate) fn json_tree(text: &str) -> Result<Value, FileError> {
    check_weight(text)?;
    serde_json::from_str(&tidy(text)).map_err(|error| {
        FileError::invalid(worded!("this is not JSON: {error}", "esto no es JSON válido ({error})"))
            .with_line(error.line())
    })
}

pub(crate) fn tree_of<'de>(source: impl Deserializer<'de>) -> Result<Value, Misfit> {
    Value::deserialize(source).map_err(|error| {
        Misfit::Shape(worded!("this is not plain data: {error}", "no son datos simples ({error})"))
    })
}

/// Refuses text whose tree would take too much memory.
pub(crate) fn check_weight(text: &str) -> Result<(), FileError> {
    let bytes = text.bytes().map(|byte| match byte {
        b'{' | b'[' => 500,
        b':' | b',' => 150,
        _ => 2,
    });
    Limit::Usual.check_memory(bytes.sum())
}
