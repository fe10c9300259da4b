//! The player's moves, and what to say when one does nothing.

use std::path::Path;

use juegos::State;
use juegos::minesweeper::{Cell, Click, Error, Game};

use crate::language::{language, pick, sentence, tr};
use crate::stop::Stop;

pub fn play(game: &mut Game, click: Click, (x, y): (u32, u32)) -> Result<(), String> {
    let cell = game.cell(x, y).map_err(explain)?;
    let changed = match click {
        Click::Reveal => game.reveal(x, y).map(|reveal| reveal.changed.width > 0),
        Click::Chord => game.chord(x, y).map(|reveal| reveal.changed.width > 0),
        Click::Flag => game.toggle_flag(x, y).map(|()| !matches!(cell, Cell::Open(_))),
        _ => game.toggle_question(x, y).map(|()| !matches!(cell, Cell::Open(_))),
    };
    match (changed.map_err(explain)?, click, cell) {
        (true, ..) => Ok(()),
        (_, Click::Chord, _) => Err(tr!(
            "A chord needs a number with its flags around it and cells left to open.",
            "Para abrir alrededor hace falta un número con sus banderas y casillas por abrir.",
        )),
        (_, _, Cell::Flag) => Err(tr!("That cell has a flag.", "Esa casilla tiene bandera.")),
        _ => Err(tr!("That cell is already open.", "Esa casilla ya está abierta.")),
    }
}

pub fn explain(error: Error) -> String {
    sentence(error.message(language()))
}

/// What to announce when the game is over.
pub fn ending(game: &Game) -> Option<String> {
    let time = seconds(game.milliseconds());
    match game.state() {
        State::Playing => None,
        State::Won => Some(tr!("You win! Time: {time}.", "¡Ganó! Tiempo: {time}.")),
        State::Lost => {
            Some(tr!("You hit a mine! Time: {time}.", "¡Pisó una mina! Tiempo: {time}."))
        }
    }
}

pub fn seconds(milliseconds: u64) -> String {
    let point = pick('.', ',');
    format!("{}{point}{:03} s", milliseconds / 1000, milliseconds % 1000)
}

pub fn counters(game: &Game) -> String {
    let (mines, seconds) = (game.mines_left(), game.milliseconds() / 1000);
    tr!("Mines: {mines}   Time: {seconds} s", "Minas: {mines}   Tiempo: {seconds} s")
}

/// Writes what the player sees to a file in the current folder, for `analyze`.
pub fn export(game: &Game) -> String {
    let mut names = (1..).map(|number| format!("position-{number}.mine"));
    let name = names.find(|name| !Path::new(name).exists()).unwrap_or_default();
    match game.position().save(&name) {
        Ok(()) => tr!("Position saved to {name}.", "Posición guardada en {name}."),
        Err(error) => Stop::from(error).message(),
    }
}
