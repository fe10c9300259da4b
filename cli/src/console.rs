//! Lines in and out. Unlike `println!`, nothing here panics on a closed pipe.

use std::env;
use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::sync::LazyLock;

use juegos::text::{folded, is_control};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::language::tr;
use crate::signals;
use crate::stop::{Run, Stop, printable};

/// No answer needs more; the rest of a longer line is skipped without being stored.
const MAX_LINE: u64 = 4096;

/// What was typed, or why it cannot be read.
pub type Line = Result<String, String>;

pub fn say(text: impl Display) -> Run {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Unlike serde_json, it escapes every character that a terminal would obey.
pub fn say_json(value: impl Serialize) -> Run {
    let mut out = BufWriter::new(io::stdout().lock());
    value
        .serialize(&mut Serializer::with_formatter(&mut out, Escaping))
        .map_err(io::Error::from)?;
    Ok(writeln!(out).and_then(|()| out.flush())?)
}

struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.split_inclusive(is_control).try_for_each(|part| {
            match part.chars().next_back().filter(|&last| is_control(last)) {
                Some(last) => {
                    write!(out, "{}\\u{:04x}", part.trim_end_matches(last), u32::from(last))
                }
                None => out.write_all(part.as_bytes()),
            }
        })
    }
}

/// Whether a person is typing. The first answer stands, because a terminal that has hung up no
/// longer says that it is one.
pub fn is_interactive() -> bool {
    static TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdin().is_terminal());
    *TERMINAL
}

/// Whether keys can be read one by one and the cursor moved.
pub fn is_capable() -> bool {
    is_interactive() && takes_escapes()
}

pub fn wants_color() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && takes_escapes()
}

fn takes_escapes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    env::var_os("TERM").is_none_or(|term| term != "dumb") && io::stdout().is_terminal()
}

pub fn warn(text: impl Display) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

/// Asks until `understand` accepts the answer. Its reasons for refusing go to stderr.
pub fn ask<T>(prompt: &str, understand: impl FnMut(&str) -> Result<T, String>) -> Run<T> {
    ask_with(read_line, prompt, understand)
}

pub fn ask_with<T>(
    read: fn(&str) -> Run<Line>,
    prompt: &str,
    mut understand: impl FnMut(&str) -> Result<T, String>,
) -> Run<T> {
    loop {
        match read(prompt)?.and_then(|line| understand(line.trim_start_matches('\u{FEFF}').trim()))
        {
            Ok(answer) => return Ok(answer),
            Err(reason) => warn(reason),
        }
    }
}

pub fn confirm(question: &str) -> Run<bool> {
    ask(&tr!("{question} [y/n]: ", "{question} [s/n]: "), yes_or_no)
}

pub fn yes_or_no(answer: &str) -> Result<bool, String> {
    match folded(answer).as_str() {
        "s" | "si" | "y" | "yes" => Ok(true),
        "n" | "no" | "0" => Ok(false),
        _ => Err(tr!("Answer y or n.", "Responda s o n.")),
    }
}

/// The parts of an answer, whether spaces or commas separate them.
pub fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect()
}

/// A column or a row, typed from 1 and returned from 0.
pub fn coordinate(axis: char, text: &str, side: u32) -> Result<u32, String> {
    let typed = number(text).filter(|number| (1..=side).contains(number));
    typed.map(|number| number - 1).ok_or_else(|| {
        tr!("{axis} is a number from 1 to {side}.", "{axis} es un número del 1 al {side}.")
    })
}

/// Digits alone: Rust's own parser would also take a sign.
pub fn number(text: &str) -> Option<u32> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

pub fn read_line(prompt: &str) -> Run<Line> {
    write!(io::stdout(), "{prompt}")?;
    io::stdout().flush()?;
    let interactive = is_interactive();
    let line = signals::wait_for(next_line).and_then(|line| line);
    if line.is_err() && interactive {
        say("")?;
    }
    line
}

fn next_line() -> Run<Line> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? == 0 {
        return Err(Stop::Quiet);
    }
    if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Err(tr!("The line is too long.", "La línea es demasiado larga.")));
    }
    Ok(String::from_utf8(line).map_err(|_| not_utf8()))
}

pub fn not_utf8() -> String {
    tr!("The line is not UTF-8 text.", "La línea no es texto UTF-8.")
}
