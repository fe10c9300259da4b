//! Mastermind's questions. On a terminal the line can be edited and `q` quits; a pipe gets neither.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::console::{self, Line};
use crate::signals;
use crate::stop::{Run, Stop};

/// One for the whole run: it holds the earlier lines, and those typed ahead.
static EDITOR: LazyLock<Option<Mutex<DefaultEditor>>> = LazyLock::new(|| {
    let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
    DefaultEditor::with_config(config).ok().map(Mutex::new)
});

/// As [`console::ask`].
pub fn ask<T>(prompt: &str, mut understand: impl FnMut(&str) -> Result<T, String>) -> Run<T> {
    let read = if console::is_capable() { edit_line } else { console::read_line };
    let answer = console::ask_with(read, prompt, |line| match line.to_lowercase().as_str() {
        "q" | "salir" | "quit" if console::is_interactive() => Ok(None),
        _ => understand(line).map(Some),
    });
    answer?.ok_or(Stop::Quiet)
}

fn edit_line(prompt: &str) -> Run<Line> {
    // The editor installs a handler for SIGINT, so it is made before ours are put on top.
    let Some(editor) = &*EDITOR else { return console::read_line(prompt) };
    let prompt = prompt.to_owned();
    let readline = move || editor.lock().unwrap_or_else(PoisonError::into_inner).readline(&prompt);
    let line = signals::deferred(|| {
        #[cfg(unix)]
        let _modes = modes::Restored::new();
        signals::wait_for(readline)
    });
    match line? {
        Ok(line) => Ok(Ok(line)),
        Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
            console::say("").map(|()| Err(console::not_utf8()))
        }
        // Ctrl-C, Ctrl-D, or the terminal is gone.
        Err(_) => Err(Stop::Quiet),
    }
}

#[cfg(unix)]
mod modes {
    use std::io::stdin;

    use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};

    /// Puts the terminal's modes back when dropped, as an editor cut short by a signal cannot.
    pub struct Restored(Option<Termios>);

    impl Restored {
        pub fn new() -> Self {
            Self(tcgetattr(stdin()).ok())
        }
    }

    impl Drop for Restored {
        fn drop(&mut self) {
            // If this fails the terminal is gone.
            let _ = self.0.as_ref().map(|modes| tcsetattr(stdin(), OptionalActions::Now, modes));
        }
    }
}
