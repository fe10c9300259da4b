//! A world by prompts and printed boards.

use juegos::match3::{Action, Game, Move, Rule};

use super::boosters::{self, EXTRA_MOVES};
use super::journey::Journey;
use super::marks::{Contents, LETTERS, is_plain};
use super::wording::{self, counters, explain};
use crate::console::{ask, confirm, coordinate, number, say, warn, words};
use crate::grid;
use crate::language::{language, tr};
use crate::saved_games::{Current, Resumable, discard_question};
use crate::stop::{Run, Stop};

enum Choice {
    Level(usize, Box<Game>),
    Reset,
    Quit,
}

enum Turn {
    /// The board changed, and this is what to say of it.
    Changed(String),
    Hint(Move),
    Restart,
    Leave,
}

pub fn play(mut journey: Journey) -> Run {
    if !journey.trouble.is_empty() {
        warn(&journey.trouble);
    }
    if let Some(index) = journey.only_level() {
        let game = journey.start(index).map_err(Stop::Failure)?;
        visit(&mut journey, index, game)?;
    }
    loop {
        say(format!("{}\n{}\n", journey.name(), journey.path().join("\n")))?;
        match choose(&journey)? {
            Choice::Level(index, game) => visit(&mut journey, index, *game)?,
            Choice::Reset if confirm(&journey.reset_question())? => say(journey.reset())?,
            Choice::Reset => {}
            Choice::Quit => return Ok(()),
        }
    }
}

fn choose(journey: &Journey) -> Run<Choice> {
    let (listed, next) = (journey.listed(), journey.next_level() + 1);
    let (first, last) = (listed[0] + 1, listed[listed.len() - 1] + 1);
    let reset = match journey.has_progress() {
        true => tr!(", e to erase the progress", ", b para borrar el progreso"),
        false => String::new(),
    };
    let prompt = tr!(
        "Level [{first}-{last}, Enter for {next}{reset}, 0 to quit]: ",
        "Nivel [{first}-{last}, Intro para el {next}{reset}, 0 para salir]: ",
    );
    ask(&prompt, |answer| {
        let chosen =
            if answer.is_empty() { Some(next) } else { number(answer).map(|n| n as usize) };
        match (chosen, answer.to_lowercase().as_str()) {
            (Some(0), _) | (_, "q") => Ok(Choice::Quit),
            (_, "b" | "e" | "borrar" | "erase") if journey.has_progress() => Ok(Choice::Reset),
            (Some(level), _) if listed.contains(&(level - 1)) => {
                Ok(Choice::Level(level - 1, journey.start(level - 1)?.into()))
            }
            _ if journey.is_trial() => {
                Err(tr!("Choose a level from the list.", "Elija un nivel de la lista."))
            }
            _ => Err(tr!(
                "The level is a number from 1 to {last}.",
                "El nivel es un número del 1 al {last}."
            )),
        }
    })
}

/// Plays a level, and keeps its win or its unfinished game however that ends.
fn visit(journey: &mut Journey, index: usize, game: Game) -> Run {
    let resumed = journey.saved_game(index).map_or(Ok(None), Current::offer)?;
    let mut current = resumed.unwrap_or_else(|| Current::new(game));
    let played =
        introduce(&current.game, journey).and_then(|()| play_out(&mut current, journey, index));
    let is_undecided = played.is_err() && boosters::can_revive(&current.game);
    if current.game.state().is_over() && !is_undecided {
        say(journey.finish(index, &mut current))?;
    } else if !journey.is_trial() {
        let news = if played.is_ok() { current.save() } else { current.rescue() };
        news.inspect(|news| warn(news));
    }
    played.and_then(|()| say(""))
}

fn introduce(game: &Game, journey: &Journey) -> Run {
    let level = game.level();
    let colors =
        level.palette().map(|color| format!("{} {}", color.letter(), color.describe(language())));
    say(format!("\n{}\n{}", level.name(), colors.collect::<Vec<_>>().join("   ")))?;
    let legend = LETTERS.legend(level).into_iter();
    let legend: Vec<_> =
        legend.map(|(face, name)| format!("{} {name}", face.text().trim())).collect();
    legend
        .chunks(4)
        .map(|line| line.join("   "))
        .chain(wording::lessons(level))
        .chain(wording::star_marks(level))
        .try_for_each(say)?;
    let leaving = journey.leaving();
    say(tr!(
        "x y x y swap (or x y up, down, left, right)   h hint   u undo   e redo   r restart   {leaving}",
        "x y x y cambiar (o x y arriba, abajo, izquierda, derecha)   h pista   u deshacer   e rehacer   r reiniciar   {leaving}",
    ))?;
    if level.definition().rules.contains(&Rule::Tap) {
        say(tr!("x y taps a special", "x y toca un dulce especial"))?;
    }
    if boosters::is_at_hand(game) {
        say(tr!(
            "One booster a game: m x y hammer, b shuffle, or {EXTRA_MOVES} more moves when they run out",
            "Un potenciador por partida: m x y martillo, b barajar, o {EXTRA_MOVES} jugadas más cuando se acaben",
        ))?;
    }
    Ok(())
}

fn play_out(current: &mut Current<Game>, journey: &Journey, index: usize) -> Run {
    show(&current.game)?;
    while !current.game.state().is_over() || revive(&mut current.game)? {
        let game = &mut current.game;
        match ask(&tr!("Move: ", "Jugada: "), |line| take(game, line))? {
            Turn::Changed(news) => say(news).and_then(|()| show(game))?,
            Turn::Hint(Move { from, to }) => {
                let numbers = [from.0, from.1, to.0, to.1].map(|n| (n + 1).to_string());
                let cells = numbers[..if from == to { 2 } else { 4 }].join(" ");
                say(tr!("Hint: {cells}", "Pista: {cells}"))?;
            }
            Turn::Restart if game.is_under_way() && !confirm(&discard_question())? => {}
            Turn::Restart => {
                current.delete_file().unwrap_or_else(warn);
                current.game = journey.start(index).map_err(Stop::Failure)?;
                show(&current.game)?;
            }
            Turn::Leave => break,
        }
    }
    Ok(())
}

/// Offers more moves to a game that has run out of them. Returns whether it goes on.
fn revive(game: &mut Game) -> Run<bool> {
    let question = tr!(
        "Use the booster and go on with {EXTRA_MOVES} more moves?",
        "¿Usar el potenciador y seguir con {EXTRA_MOVES} jugadas más?"
    );
    if !(boosters::can_revive(game) && confirm(&question)?) {
        return Ok(false);
    }
    boosters::play(game, Action::ExtraMoves(EXTRA_MOVES)).map_err(Stop::Failure)?;
    show(game).map(|()| true)
}

fn show(game: &Game) -> Run {
    let (level, cells) = (game.level(), Contents::of(game));
    let (columns, rows) = (level.columns(), level.rows());
    let face = |x: u32, y: u32| LETTERS.face(level, cells[(y * columns + x) as usize]);
    say(match is_plain(level) {
        true => format!("\n{}", grid::numbered(columns, rows, 1, |x, y| face(x, y).0[1].0)),
        // Without its first space, the heading stands over the middle of each cell.
        false => format!("\n{}", &grid::numbered(columns, rows, 3, |x, y| face(x, y).text())[1..]),
    })?;
    let objectives = level.objectives().iter().zip(game.objective_progress());
    let objectives: String = objectives
        .map(|(&objective, count)| format!("   {}", wording::objective(objective, count)))
        .collect();
    say(counters(level, game.score(), game.moves_left()) + &objectives)
}

fn take(game: &mut Game, line: &str) -> Result<Turn, String> {
    let (line, level) = (line.to_lowercase(), game.level());
    let cell = |x, y| {
        Ok::<_, String>((coordinate('x', x, level.columns())?, coordinate('y', y, level.rows())?))
    };
    let usage = || tr!("Type two cells, such as 3 4 3 5.", "Escriba dos casillas, como 3 4 3 5.");
    let action = match words(&line)[..] {
        ["h" | "?" | "pista" | "hint"] => return wording::hint(game).map(Turn::Hint),
        ["u" | "deshacer" | "undo"] => {
            return game
                .undo()
                .map(|()| Turn::Changed(tr!("Undone.", "Deshecho.")))
                .map_err(explain);
        }
        ["e" | "rehacer" | "redo"] => {
            let outcome = game.redo().map_err(explain)?;
            return Ok(Turn::Changed(wording::news(game, outcome)));
        }
        ["r" | "reiniciar" | "restart"] => return Ok(Turn::Restart),
        ["q" | "0" | "salir" | "quit"] => return Ok(Turn::Leave),
        ["b" | "barajar" | "shuffle"] => Action::Shuffle,
        ["m" | "martillo" | "hammer", x, y] => Action::Hammer(cell(x, y)?),
        ["m" | "martillo" | "hammer", ..] => {
            return Err(tr!("Type the cell, such as m 3 4.", "Escriba la casilla, como m 3 4."));
        }
        [x, y, to_x, to_y] => Action::Swap(Move { from: cell(x, y)?, to: cell(to_x, to_y)? }),
        [x, y] if level.definition().rules.contains(&Rule::Tap) => {
            Action::Swap(Move { from: cell(x, y)?, to: cell(x, y)? })
        }
        [x, y, direction] => {
            let (x, y) = cell(x, y)?;
            let to = match direction {
                "arriba" | "up" => (x, y.wrapping_sub(1)),
                "abajo" | "down" => (x, y + 1),
                "izquierda" | "left" => (x.wrapping_sub(1), y),
                "derecha" | "right" => (x + 1, y),
                _ => return Err(usage()),
            };
            if game.ground(to.0, to.1).is_err() {
                return Err(tr!(
                    "The board ends on that side.",
                    "El tablero se acaba por ese lado."
                ));
            }
            Action::Swap(Move { from: (x, y), to })
        }
        _ => return Err(usage()),
    };
    boosters::play(game, action).map(|outcome| Turn::Changed(wording::news(game, outcome)))
}
