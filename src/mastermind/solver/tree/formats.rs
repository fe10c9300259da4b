//! A tree written as JSON, and as a drawing for Graphviz.

use std::path::Path;

use super::reader::{FORMAT, KIND, LIMIT, read};
use super::{Node, Tree};
use crate::file;
use crate::mastermind::{Error, Rules};
use crate::spelling::text_form;

text_form!(Tree);

impl Tree {
    /// The tree as JSON, a guess on each line, which [`from_text`](Self::from_text) reads.
    pub fn to_text(&self) -> String {
        let rules = self.rules;
        let mut out = format!(
            "{{\n  \"format\": {FORMAT},\n  \"kind\": \"{KIND}\",\n  \"digits\": {},\n  \
             \"symbols\": {},\n  \"leading_zero\": {},\n  \"repeats\": {},\n  \"total\": {},\n  \
             \"tree\": ",
            rules.digits(),
            rules.symbols(),
            rules.leading_zero(),
            rules.repeats(),
            self.total(),
        );
        write_node(&self.root, rules, "\n  ", &mut out);
        out + "\n}\n"
    }

    /// The tree in Graphviz's DOT language. A guess that cannot be the secret has a dashed border.
    pub fn to_dot(&self) -> String {
        let mut out = String::from("digraph strategy {\n  rankdir=LR\n  node [shape=box]\n");
        let (mut count, mut ancestors) = (0, Vec::new());
        self.root.walk(&mut Vec::new(), &mut |node, clues| {
            let guess = self.rules.format_code(node.guess);
            let style = if node.can_win(clues, self.rules) { "" } else { ", style=dashed" };
            out += &format!("  {count} [label=\"{guess}\"{style}]\n");
            ancestors.truncate(clues.len());
            if let Some((parent, clue)) = ancestors.last().zip(clues.last()) {
                out += &format!("  {parent} -> {count} [label=\"{}\"]\n", clue.feedback);
            }
            ancestors.push(count);
            count += 1;
        });
        out + "}\n"
    }

    /// Reads the JSON of [`to_text`](Self::to_text), and checks that it finds every secret.
    ///
    /// # Errors
    /// If the text is damaged, passes 256 MiB or is of a newer format; or if the tree misses a
    /// secret, has a branch that no secret takes or is more than 32 guesses deep.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Ok(read(text)?)
    }

    /// Writes a file, replacing it in one step: [`to_dot`](Self::to_dot) if its name ends in `.dot`
    /// or `.gv`, and else [`to_text`](Self::to_text).
    ///
    /// # Errors
    /// If the file cannot be written. An older one then stays whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let is_drawing = file::has_extension(path.as_ref(), &["dot", "gv"]);
        let text = if is_drawing { self.to_dot() } else { self.to_text() };
        Ok(file::save(path.as_ref(), LIMIT, text.as_bytes())?)
    }

    /// Reads a JSON file.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`from_text`](Self::from_text).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(file::load_text(path.as_ref(), LIMIT, read)?)
    }
}

/// `new_line` ends a line and indents the next as far as this node.
fn write_node(node: &Node, rules: Rules, new_line: &str, out: &mut String) {
    *out += &format!("{{\"guess\": \"{}\"", rules.format_code(node.guess));
    let (deeper, mut separator) = (format!("{new_line}  "), ", \"next\": {");
    for (answer, next) in &node.branches {
        *out += &format!("{separator}{deeper}\"{answer}\": ");
        write_node(next, rules, &deeper, out);
        separator = ",";
    }
    if !node.branches.is_empty() {
        out.extend([new_line, "}"]);
    }
    out.push('}');
}
