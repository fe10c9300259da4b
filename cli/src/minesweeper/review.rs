//! Going over a game: the tool `review`, and its steps in line mode.

use std::path::PathBuf;

use clap::Args;
use juegos::minesweeper::{Game, Review, percent};
use serde_json::json;

use super::board_options::board_name;
use super::moves::seconds;
use super::step::{Step, describe, no_moves};
use super::{odds, picture, review_screen, statistics};
use crate::console::{self, ask, number, say, say_json};
use crate::language::{decimal, language, pick, tr};
use crate::screen::Screen;
use crate::stop::{Run, Stop};
use crate::{home, signals};

#[derive(Args)]
pub struct Arguments {
    #[arg(help = pick(
        "A saved game or an EVF replay [default: the last game that ended]",
        "Una partida guardada o una grabación EVF [por omisión: la última partida terminada]",
    ))]
    #[arg(value_name = pick("FILE", "ARCHIVO"))]
    file: Option<PathBuf>,

    #[arg(help = pick(
        "Step through the moves, with the odds shown",
        "Recorre las jugadas, con las probabilidades a la vista",
    ))]
    #[arg(long, conflicts_with = "json")]
    step: bool,

    #[arg(help = pick("Print JSON", "Escribe JSON"))]
    #[arg(long)]
    json: bool,
}

pub fn main(Arguments { file, step, json }: Arguments) -> Run {
    let mut game = Game::load(file.map_or_else(last_game, Ok)?)?;
    game.set_paused(true);
    let review = game.review();
    if json {
        return say_json(to_json(&game, review));
    } else if step && console::is_capable() {
        return signals::deferred(|| review_screen::show(&mut Screen::open()?, &game, &review));
    }
    say(report(&game, &review))?;
    if step { step_by_lines(&game, &review) } else { Ok(()) }
}

fn last_game() -> Run<PathBuf> {
    Some(home::path(statistics::LAST_GAME)?).filter(|path| path.exists()).ok_or_else(|| {
        Stop::Failure(tr!(
            "no game has ended yet; name a saved game or an EVF replay",
            "aún no ha terminado ninguna partida; indique una guardada o una grabación EVF",
        ))
    })
}

fn to_json(game: &Game, mut review: Review) -> serde_json::Value {
    review.moves.iter_mut().for_each(|made| (made.x, made.y) = (made.x + 1, made.y + 1));
    let (mut report, rules) = (json!(review), game.rules());
    report["width"] = rules.width().into();
    report["height"] = rules.height().into();
    report["mines"] = rules.mines().into();
    report
}

fn report(game: &Game, review: &Review) -> String {
    let Review { bbbv, bbbv_done, clicks, .. } = *review;
    let (time, rate) = (seconds(review.milliseconds), decimal(review.bbbv_per_second, 2));
    let (efficiency, survival) = (decimal(review.efficiency * 100.0, 0), percent(review.survival));
    let ending = match review.state {
        juegos::State::Won => tr!("won", "ganada"),
        juegos::State::Lost => tr!("lost", "perdida"),
        juegos::State::Playing => tr!("unfinished", "sin terminar"),
    };
    let figures = tr!(
        "Time:       {time}
3BV:        {bbbv_done} of {bbbv}, {rate} a second
Clicks:     {clicks}, {efficiency}% efficiency
Survival:   {survival}%",
        "Tiempo:        {time}
3BV:           {bbbv_done} de {bbbv}, {rate} por segundo
Clics:         {clicks}, eficiencia del {efficiency} %
Supervivencia: {survival} %",
    );
    let heading = format!("{}: {ending}", board_name(game.rules()));
    let risky = (1..).zip(&review.moves).filter(|(_, made)| made.risk != Some(0.0));
    let risky = risky.map(|(number, made)| format!("{number:>4}. {}", describe(made)));
    let lines = [heading, review.describe(language()), figures].into_iter().chain(risky);
    lines.collect::<Vec<_>>().join("\n")
}

/// It begins at the last move, which is the one that a loser asks about.
pub fn step_by_lines(game: &Game, review: &Review) -> Run {
    let prompt = tr!(
        "[n next, p previous, m next mistake, a number, q leave]: ",
        "[s siguiente, a anterior, e próximo error, un número, q salir]: ",
    );
    let mut wanted = Some(usize::MAX);
    while let Some(place) = wanted {
        let Some(step) = Step::new(game, review, place) else { return say(no_moves()) };
        let board = step.odds.as_ref().map(|odds| odds::board(&step.game.position(), odds));
        say(format!(
            "\n{}\n{}",
            board.unwrap_or_else(|| picture::board(&step.game)),
            step.caption
        ))?;
        wanted = ask(&prompt, |answer| match answer.to_lowercase().as_str() {
            "" | "n" | "s" => Ok(Some((step.number + 1) % review.moves.len())),
            "p" | "a" => Ok(Some(step.number.saturating_sub(1))),
            "m" | "e" => step.next_mistake(review).map(Some),
            "q" => Ok(None),
            other => number(other)
                .map(|number| Some(number.saturating_sub(1) as usize))
                .ok_or_else(|| tr!("Type one of those.", "Escriba una de esas opciones.")),
        })?;
    }
    Ok(())
}
