//! The player's moves, and what to say when one does nothing.

use std::path::Path;

use juegos::State;
use juegos::minesweeper::{Cell, Error, Game};

use crate::language::{language, pick, sentence, tr};
use crate::stop::Stop;

#[derive(Clone, Copy)]
pub enum Move {
    Reveal,
    Chord,
    Flag,
    Question,
}

impl Move {
    pub fn play(self, game: &mut Game, (x, y): (u32, u32)) -> Result<(), String> {
        let cell = game.cell(x, y).map_err(explain)?;
        let changed = match self {
            Self::Reveal => game.reveal(x, y).map(|reveal| reveal.changed.width > 0),
            Self::Chord => game.chord(x, y).map(|reveal| reveal.changed.width > 0),
            Self::Flag => game.toggle_flag(x, y).map(|()| !matches!(cell, Cell::Open(_))),
            Self::Question => game.toggle_question(x, y).map(|()| !matches!(cell, Cell::Open(_))),
        };
        match (changed.map_err(explain)?, self, cell) {
            (true, ..) => Ok(()),
            (_, Self::Chord, _) => Err(tr!(
                "Para abrir alrededor hace falta un número con sus banderas y casillas por abrir.",
                "A chord needs a number with its flags around it and cells left to open.",
            )),
            (_, _, Cell::Flag) => Err(tr!("Esa casilla tiene bandera.", "That cell has a flag.")),
            _ => Err(tr!("Esa casilla ya está abierta.", "That cell is already open.")),
        }
    }
}

pub fn explain(error: Error) -> String {
    sentence(error.message(language()))
}

/// What to announce when the game is over.
pub fn verdict(game: &Game) -> Option<String> {
    let time = seconds(game.milliseconds());
    match game.state() {
        State::Playing => None,
        State::Won => Some(tr!("¡Ganó! Tiempo: {time}.", "You win! Time: {time}.")),
        State::Lost => {
            Some(tr!("¡Pisó una mina! Tiempo: {time}.", "You hit a mine! Time: {time}."))
        }
    }
}

pub fn seconds(milliseconds: u64) -> String {
    let point = pick(',', '.');
    format!("{}{point}{:03} s", milliseconds / 1000, milliseconds % 1000)
}

pub fn counters(game: &Game) -> String {
    let (mines, seconds) = (game.mines_left(), game.milliseconds() / 1000);
    tr!("Minas: {mines}   Tiempo: {seconds} s", "Mines: {mines}   Time: {seconds} s")
}

/// Writes what the player sees to a file in the current folder, for `analyze`.
pub fn export(game: &Game) -> String {
    let mut names = (1..).map(|number| format!("position-{number}.mine"));
    let name = names.find(|name| !Path::new(name).exists()).unwrap_or_default();
    match game.position().save(&name) {
        Ok(()) => tr!("Posición guardada en {name}.", "Position saved to {name}."),
        Err(error) => Stop::from(error).message(),
    }
}
