//! The real `jugar` binary, driven through pipes and a pseudo-terminal.

mod design;
mod language;
mod mastermind;
mod match3;
mod match3_extras;
mod minesweeper;
mod overwriting;
mod program;
mod saved_games;
#[cfg(target_os = "linux")]
mod terminal;
mod tools;
mod workbooks;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// A player's machine: an empty data folder, which is also the working folder.
struct Home(tempfile::TempDir);

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_jugar"));
        command.args(arguments.split_whitespace()).current_dir(self.path());
        command
            .env("JUEGOS_HOME", self.path())
            .env("LANG", "C")
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(&mut self.command(arguments), input.as_ref())
    }
}

fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn jugar(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    Home::new().run(arguments, input)
}

#[cfg(unix)]
fn send(signal: i32, program: &std::process::Child) {
    let kill = format!("kill -{signal} {}", program.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

impl Ran {
    /// Asserts success, and these parts on stdout in this order.
    #[track_caller]
    fn shows(&self, parts: &[&str]) -> &Self {
        assert_eq!(self.code, 0, "{}", self.err);
        assert_in_order(&self.out, parts);
        self
    }

    #[track_caller]
    fn warns(&self, parts: &[&str]) -> &Self {
        assert_in_order(&self.err, parts);
        self
    }

    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.shows(&[]).out).unwrap()
    }

    #[track_caller]
    fn fails(&self, code: i32, cause: &str) {
        assert_eq!(self.code, code, "{}", self.err);
        self.warns(&[cause]);
    }
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in turn in:\n{text}")).1;
    }
}
