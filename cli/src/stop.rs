//! The ways in which a run ends early.

use std::io;
use std::path::Path;

use juegos::text::is_control;
use juegos::{FileError, mastermind, match3, minesweeper};

use crate::language::language;

#[derive(Debug)]
pub enum Stop {
    /// The input ended, the output was closed, the player left or a signal came.
    Quiet,
    Failure(String),
    Usage(String),
}

pub type Run<T = ()> = Result<T, Stop>;

impl Stop {
    /// An error that the options caused.
    pub fn usage(error: impl Into<Self>) -> Self {
        Self::Usage(error.into().message())
    }

    /// What the system said of a file or a folder.
    pub fn at(path: &Path, error: io::Error) -> Self {
        Self::Failure(format!("{}: {}", path.display(), Self::from(error).message()))
    }

    /// What to tell the player.
    pub fn message(self) -> String {
        match self {
            Self::Quiet => String::new(),
            Self::Failure(message) | Self::Usage(message) => printable(&message),
        }
    }
}

/// Text in which no path or name can command the terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match is_control(c) && c != '\n' {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(shown).collect()
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Quiet,
            _ => FileError::from(error).into(),
        }
    }
}

macro_rules! from_library_errors {
    ($($error:ty),*) => {$(
        impl From<$error> for Stop {
            fn from(error: $error) -> Self {
                Self::Failure(error.message(language()))
            }
        }
    )*};
}
from_library_errors!(FileError, mastermind::Error, minesweeper::Error, match3::Error);
