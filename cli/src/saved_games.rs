//! Unfinished games, each in a file of its own: `STEM.toml`, `STEM-2.toml` and so on.
//!
//! Saving one never replaces another. A file stays until its game ends or the player discards it,
//! and is claimed while it is played, so that two windows never play the same game.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::console::{self, ask, yes_or_no};
use crate::language::tr;
use crate::screen::Screen;
use crate::stop::{Run, Stop};
use crate::{home, signals};

pub trait Resumable: Sized {
    /// How its files' names begin.
    const STEM: &str;

    fn read(path: &Path) -> Run<Self>;
    fn write(&mut self, path: &Path) -> Run;
    /// Whether it has begun and not ended, so that there is something to lose.
    fn is_under_way(&self) -> bool;
    /// Whether it is saved when the program is cut short.
    fn can_go_on(&self) -> bool {
        self.is_under_way()
    }
    /// A few words by which the player knows it again.
    fn summary(&self) -> String;
}

/// A game, and the file that it was resumed from.
pub struct Current<G> {
    pub game: G,
    file: Option<Claim>,
}

impl<G: Resumable> Current<G> {
    pub fn new(game: G) -> Self {
        Self { game, file: None }
    }

    /// The saved games, newest first, or else why each cannot be played. Such a file is left alone.
    pub fn saved() -> impl Iterator<Item = Result<Self, String>> {
        files(G::STEM).into_iter().map(|path| {
            let file = Claim::new(path).ok_or_else(|| {
                tr!(
                    "Another window has a saved game open.",
                    "Otra ventana tiene abierta una partida guardada."
                )
            })?;
            Ok(Self { game: G::read(&file.path).map_err(Stop::message)?, file: Some(file) })
        })
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| &*file.path)
    }

    /// Asks whether to resume this saved game. Unless it is discarded, it stays for another day.
    pub fn offer(self) -> Run<Option<Self>> {
        let question = self.question();
        let prompt = tr!("{question} [y/n, d discard it]: ", "{question} [s/n, d descartarla]: ");
        let answer = ask(&prompt, |answer| match answer.to_lowercase().as_str() {
            "d" | "descartar" | "descartarla" | "discard" => Ok(Answer::Discard),
            _ => yes_or_no(answer).map(|yes| if yes { Answer::Resume } else { Answer::NotNow }),
        })?;
        Ok(self.obey(answer).unwrap_or_else(|trouble| {
            console::warn(trouble);
            None
        }))
    }

    /// As [`offer`](Self::offer), on the full screen.
    pub fn offer_on(self, screen: &mut Screen) -> Run<Option<Self>> {
        let items = [
            tr!("Resume", "Seguir"),
            tr!("New game", "Partida nueva"),
            tr!("Discard it", "Descartarla"),
        ];
        let chosen = screen.menu(&self.question(), "", &items, 0)?.ok_or(Stop::Quiet)?;
        self.obey([Answer::Resume, Answer::NotNow, Answer::Discard][chosen])
            .or_else(|trouble| screen.notice("", &trouble, &[]).map(|()| None))
    }

    fn question(&self) -> String {
        let summary = self.game.summary();
        tr!("Resume the saved game ({summary})?", "¿Seguir la partida guardada ({summary})?")
    }

    fn obey(mut self, answer: Answer) -> Result<Option<Self>, String> {
        match answer {
            Answer::Resume => Ok(Some(self)),
            Answer::NotNow => Ok(None),
            Answer::Discard => self.delete_file().map(|()| None),
        }
    }

    /// Whether the player lets this game go. Only one under way is asked about.
    pub fn discard_on(&mut self, screen: &mut Screen) -> Run<bool> {
        if self.game.is_under_way() && !screen.confirm(&discard_question())? {
            return Ok(false);
        }
        self.delete_file().or_else(|trouble| screen.notice("", &trouble, &[]))?;
        Ok(true)
    }

    /// For a game that ended or was discarded, or one board could be won again and again.
    pub fn delete_file(&mut self) -> Result<(), String> {
        let Some(file) = self.file.take() else { return Ok(()) };
        match fs::remove_file(&file.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                let cause = Stop::at(&file.path, error).message();
                Err(tr!(
                    "The saved game was not deleted: {cause}",
                    "No se borró la partida guardada: {cause}"
                ))
            }
            _ => Ok(()),
        }
    }

    /// Saves a game under way for next time, and says what became of it.
    pub fn save(mut self) -> Option<String> {
        if !self.game.can_go_on() {
            return self.delete_file().err();
        }
        let file = self.file.map_or_else(|| Claim::unused(G::STEM), Ok);
        Some(match file.and_then(|file| self.game.write(&file.path)).map_err(Stop::message) {
            Ok(()) => tr!("Game saved for next time.", "Partida guardada para la próxima vez."),
            Err(cause) => {
                tr!("The game was not saved: {cause}", "No se guardó la partida: {cause}")
            }
        })
    }

    /// As [`save`](Self::save), for a line mode that was cut short. A script that only ran out of
    /// lines must not change the questions of its next run.
    pub fn rescue(self) -> Option<String> {
        let matters = self.file.is_some() || console::is_interactive() || signals::is_pending();
        matters.then(|| self.save())?
    }
}

pub fn discard_question() -> String {
    tr!("Discard the game in progress?", "¿Descartar la partida empezada?")
}

#[derive(Clone, Copy)]
enum Answer {
    Resume,
    NotNow,
    Discard,
}

/// The sole use of a file, until this is dropped or the process dies.
struct Claim {
    path: PathBuf,
    /// On a file beside it, because saving replaces the file itself. A read-only folder has none.
    _lock: Option<File>,
}

impl Claim {
    /// `None` if another process has the file.
    fn new(path: PathBuf) -> Option<Self> {
        let lock = File::create(path.with_extension("in-use")).ok();
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { path, _lock: lock }),
        }
    }

    fn unused(stem: &str) -> Run<Self> {
        let mut number = 1;
        loop {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let claim = Self::new(home::writable_path(&format!("{stem}{suffix}.toml"))?);
            match claim.filter(|claim| !claim.path.exists()) {
                Some(claim) => return Ok(claim),
                None => number += 1,
            }
        }
    }
}

/// Newest first. A folder that is not there yet has none.
fn files(stem: &str) -> Vec<PathBuf> {
    let entries = home::folder().ok().and_then(|folder| fs::read_dir(folder).ok());
    let is_game = |name: &str| {
        let suffix = name.strip_prefix(stem).and_then(|rest| rest.strip_suffix(".toml"));
        suffix.is_some_and(|suffix| suffix.chars().all(|c| c == '-' || c.is_ascii_digit()))
    };
    let games = entries.into_iter().flatten().flatten();
    let games = games.filter(|entry| entry.file_name().to_str().is_some_and(is_game));
    let mut paths: Vec<_> = games.map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    paths
}
