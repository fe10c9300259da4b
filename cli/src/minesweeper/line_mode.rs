//! Minesweeper by prompts and printed boards.

use juegos::State;
use juegos::minesweeper::{Click, Effort, Error, Game, Rules};

use super::board_options::{
    BoardOptions, DIFFICULTIES, SIZES, difficulty_name, parse_difficulty, parse_size, size_name,
};
use super::moves::{self, counters, ending, explain, export};
use super::starting::Starter;
use super::{odds, picture, review, statistics, step, times};
use crate::console::{ask, confirm, coordinate, is_interactive, say, warn, words, yes_or_no};
use crate::language::{language, tr};
use crate::saved_games::{Current, Resumable, discard_question};
use crate::stop::{Run, Stop};

enum Command {
    /// The row is asked for apart if it was not typed.
    Play(Click, u32, Option<u32>),
    Undo,
    Restart,
    Pause,
    Hint,
    Odds,
    MustGuess,
    Review,
    Export,
    Help,
    Quit,
}

/// What came of a command.
enum Reply {
    /// The board is to be drawn again.
    Changed,
    Advice(String),
    Refusal(String),
}

pub fn play(starter: &mut Starter, effort: Effort) -> Run {
    say(tr!("Minesweeper", "Buscaminas"))?;
    let mut current = match offer_saved_game(starter)? {
        Some(resumed) => resumed,
        None => Current::new(next_game(starter)?),
    };
    say(legend())?;
    current.game.set_paused(false);
    loop {
        if let Err(stop) = play_out(&mut current.game, effort) {
            // Quitting pauses the game.
            let news = if current.game.is_paused() { current.save() } else { current.rescue() };
            news.inspect(|news| warn(news));
            return Err(stop);
        }
        current.delete_file().unwrap_or_else(warn);
        let game = &mut current.game;
        statistics::record(game).unwrap_or_else(warn);
        let review = game.review();
        say(review.describe(language()))?;
        if game.state() == State::Won {
            keep_time(game)?;
        }
        let mut command = after_the_end(game)?;
        while let Some(Command::Review) = command {
            review::step_by_lines(game, &review)?;
            command = after_the_end(game)?;
        }
        match command {
            Some(Command::Undo) => game.undo()?,
            Some(Command::Restart) => game.restart(),
            Some(_) => return Ok(()),
            None => *game = next_game(starter)?,
        }
    }
}

fn offer_saved_game(starter: &Starter) -> Run<Option<Current<Game>>> {
    let (saved, troubles) = starter.saved_game();
    troubles.iter().for_each(warn);
    saved.map_or(Ok(None), Current::offer)
}

fn legend() -> String {
    tr!(
        "- hidden   . empty   F flag   ? doubt   * mine   # the one that exploded   X wrong flag
x y open   f x y flag   ? x y doubt   c x y chord   g must I guess?
u undo   r restart   p pause   h hint   o odds   e export   q save and quit",
        "- oculta   . vacía   F bandera   ? duda   * mina   # la que explotó   X bandera errónea
x y abrir   f x y bandera   ? x y duda   c x y abrir alrededor   g ¿hay que adivinar?
u deshacer   r reiniciar   p pausa   h pista   o probabilidades   e exportar   q guardar y salir",
    )
}

fn next_game(starter: &mut Starter) -> Run<Game> {
    match starter.given_game() {
        Some(game) => Ok(game),
        None => Ok(starter.new_game(choose_rules(starter.options)?)),
    }
}

fn choose_rules(options: BoardOptions) -> Run<Rules> {
    let listed = |names: [String; 3]| format!("1 {}, 2 {}, 3 {}", names[0], names[1], names[2]);
    let sizes = listed(SIZES.map(size_name));
    let ask_size = || {
        ask(&tr!("Size [{sizes} or WIDTHxHEIGHT]: ", "Tamaño [{sizes} o ANCHOxALTO]: "), |answer| {
            let size = parse_size(answer)?;
            options.rules(size, options.mines_on(size).unwrap_or(0)).map(|_| size)
        })
    };
    let size = options.size.map_or_else(ask_size, Ok)?;
    if let Some(mines) = options.mines_on(size) {
        return options.rules(size, mines).map_err(Stop::Usage);
    }
    let difficulties = listed(DIFFICULTIES.map(|difficulty| difficulty_name(difficulty, size)));
    ask(&tr!("Difficulty [{difficulties}]: ", "Dificultad [{difficulties}]: "), |answer| {
        options.rules(size, parse_difficulty(answer)?.mines(size.0, size.1))
    })
}

fn play_out(game: &mut Game, effort: Effort) -> Run {
    loop {
        say(format!("\n{}\n{}", picture::board(game), counters(game)))?;
        if let Some(ending) = ending(game) {
            return say(ending);
        }
        loop {
            match take_turn(game, effort)? {
                Reply::Changed => break,
                Reply::Advice(advice) => say(advice)?,
                Reply::Refusal(reason) => warn(reason),
            }
        }
    }
}

fn take_turn(game: &mut Game, effort: Effort) -> Run<Reply> {
    let rules = game.rules();
    let refusal = |error: Error| Reply::Refusal(explain(error));
    Ok(match ask(&tr!("Read x: ", "Leer x: "), |line| parse_command(line, rules))? {
        Command::Play(click, x, y) => {
            let ask_y =
                || ask(&tr!("Read y: ", "Leer y: "), |text| coordinate('y', text, rules.height()));
            let played = moves::play(game, click, (x, y.map_or_else(ask_y, Ok)?));
            played.map_or_else(Reply::Refusal, |()| Reply::Changed)
        }
        Command::Undo => game.undo().map_or_else(refusal, |()| Reply::Changed),
        Command::Hint => {
            game.hint_with(effort).map(odds::hint_text).map_or_else(refusal, Reply::Advice)
        }
        Command::Odds => {
            let board = game.odds().map(|odds| odds::board(&game.position(), &odds));
            board.map_or_else(refusal, Reply::Advice)
        }
        Command::MustGuess => {
            game.must_guess().map(odds::must_guess_text).map_or_else(refusal, Reply::Advice)
        }
        Command::Review => Reply::Refusal(step::too_early()),
        Command::Export => Reply::Advice(export(game)),
        Command::Help => Reply::Advice(legend()),
        Command::Restart => {
            // A script expects no question.
            if !(game.is_under_way() && is_interactive()) || confirm(&discard_question())? {
                game.restart();
            }
            Reply::Changed
        }
        Command::Pause => {
            game.set_paused(true);
            ask(
                &tr!("Paused. Press Enter to go on: ", "En pausa. Pulse Intro para seguir: "),
                |_| Ok(()),
            )?;
            game.set_paused(false);
            Reply::Changed
        }
        Command::Quit => {
            game.set_paused(true);
            return Err(Stop::Quiet);
        }
    })
}

fn parse_command(line: &str, rules: Rules) -> Result<Command, String> {
    let line = line.to_lowercase();
    let (kind, rest) = match words(&line)[..] {
        ["u" | "deshacer" | "undo"] => return Ok(Command::Undo),
        ["r" | "reiniciar" | "restart"] => return Ok(Command::Restart),
        ["p" | "pausa" | "pause"] => return Ok(Command::Pause),
        ["h" | "pista" | "hint"] => return Ok(Command::Hint),
        ["o" | "probabilidades" | "odds"] => return Ok(Command::Odds),
        ["g" | "adivinar" | "guess"] => return Ok(Command::MustGuess),
        ["v" | "repasar" | "review"] => return Ok(Command::Review),
        ["e" | "exportar" | "export"] => return Ok(Command::Export),
        ["a" | "ayuda" | "help" | "?"] => return Ok(Command::Help),
        ["q" | "salir" | "quit"] => return Ok(Command::Quit),
        _ => match line
            .split_at_checked(1)
            .filter(|(_, rest)| !rest.starts_with(char::is_alphabetic))
        {
            Some(("f" | "b", rest)) => (Click::Flag, rest),
            Some(("?", rest)) => (Click::Question, rest),
            Some(("c", rest)) => (Click::Chord, rest),
            _ => (Click::Reveal, line.as_str()),
        },
    };
    let (x, y) = match words(rest)[..] {
        [x] => (x, None),
        [x, y] => (x, Some(y)),
        _ => ("", None),
    };
    let x = coordinate('x', x, rules.width())?;
    Ok(Command::Play(kind, x, y.map(|y| coordinate('y', y, rules.height())).transpose()?))
}

fn keep_time(game: &Game) -> Run {
    let time = match times::why_not_kept(game) {
        Some(reason) => say(reason).map(|()| None)?,
        None => {
            let time = ask(&times::name_prompt(), |name| times::entry(name, game));
            Some(time.inspect_err(|_| times::record_unnamed(game))?)
        }
    };
    match times::record_and_show(game.rules(), time) {
        Ok(table) => say(table.join("\n"))?,
        Err(reason) => warn(reason),
    }
    Ok(())
}

/// `None` asks for another game.
fn after_the_end(game: &Game) -> Run<Option<Command>> {
    let prompt = match game.state() {
        State::Lost => tr!(
            "Another game? [y/n, u undo, r restart, v review]: ",
            "¿Otra partida? [s/n, u deshacer, r reiniciar, v repasar]: "
        ),
        _ => tr!("Another game? [y/n, v review]: ", "¿Otra partida? [s/n, v repasar]: "),
    };
    ask(&prompt, |answer| match parse_command(answer, game.rules()) {
        Ok(command @ (Command::Undo | Command::Restart | Command::Review | Command::Quit)) => {
            Ok(Some(command))
        }
        _ => Ok((!yes_or_no(answer)?).then_some(Command::Quit)),
    })
}
