//! What both modes, and the tools, say of a level.

use juegos::match3::{Action, Error, Game, Level, Move, Objective, Outcome, Rule};

use crate::language::{counted, language, points, sentence, tr};

pub fn counters(level: &Level, score: u64, moves: u32) -> String {
    // Where the objectives are all that counts, a minimum of no points would only puzzle.
    let score = match level.min_score() {
        0 if !level.objectives().is_empty() || level.stars().is_some() => score.to_string(),
        needed => format!("{score}/{needed}"),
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

pub fn star_marks(level: &Level) -> Option<String> {
    level.stars().map(|[two, three]| {
        tr!("★★☆ from {two}   ★★★ from {three}", "★★☆ desde {two}   ★★★ desde {three}")
    })
}

/// A line for each obstacle that has a map of its own, and one for each rule.
pub fn lessons(level: &Level) -> Vec<String> {
    let kinds = level.obstacle_kinds().iter().take(level.definition().obstacles.len());
    let obstacles = kinds.map(|kind| {
        format!("{}: {}", kind.describe(language()), kind.describe_properties(language()))
    });
    let rules = level.definition().rules.iter().rev().map(|rule| match rule {
        Rule::Squares => {
            tr!("four in a square are a line", "cuatro en cuadrado cuentan como una línea")
        }
        Rule::Tap => {
            tr!("a special can be fired alone", "un dulce especial se puede disparar solo")
        }
        Rule::Finale => tr!(
            "spare moves become striped candies",
            "las jugadas que sobren se vuelven dulces rayados"
        ),
        _ => tr!("play goes on to the last move", "se juega hasta la última jugada"),
    });
    obstacles.chain(rules).map(sentence).collect()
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
        Error::Covered { x, y } => Error::Covered { x: x + 1, y: y + 1 },
        Error::NoSpecial { x, y } => Error::NoSpecial { x: x + 1, y: y + 1 },
        Error::Locked(index) => Error::Locked(index + 1),
        other => other,
    };
    sentence(error.message(language()))
}

/// The best move, from the candy that lines up.
pub fn hint(game: &Game) -> Result<Move, String> {
    game.hint().and_then(|cells| game.oriented(cells)).map_err(explain)
}
