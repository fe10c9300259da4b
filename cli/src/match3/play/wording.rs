//! What both modes, and the tools, say of a level.

use juegos::match3::{Action, Error, Game, Level, Move, Objective, Outcome};

use crate::language::{counted, language, points, sentence, tr};

pub fn counters(level: &Level, score: u64, moves: u32) -> String {
    // Where the objectives are all that counts, a goal of no points would only puzzle.
    let score = match level.min_score() {
        0 if level.stars().is_some() => score.to_string(),
        goal => format!("{score}/{goal}"),
    };
    tr!("Score: {score}   Moves left: {moves}", "Puntos: {score}   Jugadas restantes: {moves}")
}

/// What an objective counts, and how far along it is.
pub fn objective(objective: Objective, (done, asked): (u32, u32)) -> String {
    format!("{} {done}/{asked}", objective.label(language()))
}

/// The stars won, after a space. A level that gives no more than one shows none.
pub fn stars(level: &Level, won: u32) -> String {
    let star = |nth| if nth < won { '★' } else { '☆' };
    level.stars().map_or_else(String::new, |_| " ".chars().chain((0..3).map(star)).collect())
}

pub fn star_scores(level: &Level) -> Option<String> {
    level.stars().map(|[two, three]| {
        tr!("★★☆ from {two}   ★★★ from {three}", "★★☆ desde {two}   ★★★ desde {three}")
    })
}

/// What a move or a booster came to.
pub fn news(game: &Game, result: Outcome) -> String {
    match game.history().next_back() {
        Some(Action::Shuffle) => tr!("Shuffled.", "Se barajó."),
        Some(Action::ExtraMoves(moves)) => tr!("{moves} more moves.", "{moves} jugadas más."),
        _ => outcome(result),
    }
}

fn outcome(outcome: Outcome) -> String {
    let (points, waves) =
        (points(outcome.points), counted(outcome.waves, ["wave", "waves"], ["ola", "olas"]));
    let earned = tr!("+{points} in {waves}.", "+{points} en {waves}.");
    match outcome.reshuffled {
        true => tr!(
            "{earned} No move was left: reshuffled.",
            "{earned} No quedaban jugadas: se barajó."
        ),
        false => earned,
    }
}

/// The library's message, with its cells and levels counted from 1.
pub fn explain(error: Error) -> String {
    let from_one =
        |Move { from, to }| Move { from: (from.0 + 1, from.1 + 1), to: (to.0 + 1, to.1 + 1) };
    let error = match error {
        Error::NoLine(cells) => Error::NoLine(from_one(cells)),
        Error::NotAdjacent(cells) => Error::NotAdjacent(from_one(cells)),
        Error::NoPiece { x, y } => Error::NoPiece { x: x + 1, y: y + 1 },
        Error::Locked(index) => Error::Locked(index + 1),
        other => other,
    };
    sentence(error.message(language()))
}

/// The best move, from the candy that lines up.
pub fn hint(game: &Game) -> Result<Move, String> {
    game.hint().and_then(|cells| game.oriented(cells)).map_err(explain)
}
