//! `jugar`: the three games and their tools, in a terminal. It presents and holds no rules.

mod console;
mod grid;
mod home;
mod language;
mod mastermind;
mod match3;
mod minesweeper;
mod overwrite;
mod progress;
mod saved_games;
mod screen;
mod signals;
mod stop;
mod usage;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::language::{LanguageName, pick, tr};
use crate::stop::{Run, Stop};

const EJEMPLOS: &str = "\
Ejemplos:
  jugar mentemaestra                    adivine un número de 2 a 19 dígitos
  jugar buscaminas --size grande        el buscaminas, con teclas o con el ratón
  jugar mundo goma --lang en            un mundo de dulces, en inglés
  jugar mundo analyze mi_mundo.csv      la dificultad de cada nivel

Los mejores tiempos, el progreso y las partidas se guardan en $JUEGOS_HOME, o si no en la carpeta
de datos del sistema.";

const EXAMPLES: &str = "\
Examples:
  jugar mentemaestra                    guess a number of 2 to 19 digits
  jugar buscaminas --size large         Minesweeper, with keys or the mouse
  jugar mundo goma --lang en            a match-3 world, in English
  jugar mundo analyze my_world.csv      how hard each level is

Best times, progress and saved games live in $JUEGOS_HOME, or else in the platform's data folder.";

#[derive(Parser)]
#[command(about = pick(
    "Mastermind with numbers, Minesweeper and match-3 worlds",
    "Mente maestra, buscaminas y mundos de dulces",
))]
#[command(name = "jugar", version, propagate_version = true)]
#[command(after_help = pick(EXAMPLES, EJEMPLOS))]
struct Arguments {
    #[arg(help = pick(
        "The language [default: the locale's; if that is C or unset, the games speak Spanish]",
        "El idioma [por omisión: el del sistema]",
    ))]
    #[arg(long, global = true, ignore_case = true, value_name = pick("LANG", "IDIOMA"))]
    lang: Option<LanguageName>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = pick(
        "Mastermind with numbers, and its solver",
        "Mente maestra con números, y su resolutor",
    ))]
    #[command(visible_alias = "mastermind")]
    Mentemaestra(mastermind::Arguments),
    #[command(about = pick(
        "Minesweeper, its best times and its solver",
        "El buscaminas, sus mejores tiempos y su resolutor",
    ))]
    #[command(visible_alias = "minesweeper")]
    Buscaminas(minesweeper::Arguments),
    #[command(about = pick(
        "Match-3 worlds, and tools for their designers",
        "Mundos de dulces, y herramientas para diseñarlos",
    ))]
    #[command(visible_alias = "match3")]
    Mundo(match3::Arguments),
    #[command(about = pick(
        "Print the completion script for a shell",
        "Escribe el guion de autocompletado de un shell",
    ))]
    Completions { shell: clap_complete::Shell },
    #[command(about = pick(
        "Write the manual pages into a folder",
        "Escribe las páginas del manual en una carpeta",
    ))]
    Man {
        #[arg(value_name = pick("FOLDER", "CARPETA"))]
        folder: PathBuf,
    },
}

fn main() -> ExitCode {
    let Err(stop) = run() else { return ExitCode::SUCCESS };
    let code = match stop {
        Stop::Quiet => return ExitCode::SUCCESS,
        Stop::Failure(_) => 1,
        Stop::Usage(_) => 2,
    };
    console::warn(format_args!("error: {}", stop.message()));
    code.into()
}

fn run() -> Run {
    language::choose_for_tools(usage::language_asked());
    let mut program = Arguments::command();
    let matches = match program.try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => matches,
        Err(error) => return usage::answer(&error),
    };
    refuse_options_before_tool(&program, &matches)?;
    let Arguments { lang, command } = match Arguments::from_arg_matches(&matches) {
        Ok(arguments) => arguments,
        Err(error) => return usage::answer(&error),
    };
    if command.as_ref().is_none_or(Command::is_for_players) {
        language::choose_for_games(lang);
    }
    match command {
        Some(Command::Mentemaestra(arguments)) => mastermind::main(arguments),
        Some(Command::Buscaminas(arguments)) => minesweeper::main(arguments),
        Some(Command::Mundo(arguments)) => match3::main(arguments),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Man { folder }) => clap_mangen::generate_to(in_english(), &folder)
            .map_err(|error| Stop::at(&folder, error)),
        None => list_games(),
    }
}

impl Command {
    fn is_for_players(&self) -> bool {
        match self {
            Self::Mentemaestra(arguments) => arguments.is_for_players(),
            Self::Buscaminas(arguments) => arguments.is_for_players(),
            Self::Mundo(arguments) => arguments.is_for_players(),
            Self::Completions { .. } | Self::Man { .. } => false,
        }
    }
}

/// A tool would ignore what is typed before its name, unless the option is global. clap's own
/// setting for this refuses the global ones too.
fn refuse_options_before_tool(program: &clap::Command, matches: &ArgMatches) -> Run {
    let misplaced = matches.subcommand().and_then(|(game, typed)| {
        let option = program.find_subcommand(game)?.get_arguments().find(|option| {
            !option.is_global_set()
                && typed.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine)
        });
        option.zip(typed.subcommand_name())
    });
    misplaced.map_or(Ok(()), |(option, tool)| {
        Err(Stop::Usage(tr!(
            "'{option}' cannot come before '{tool}'",
            "'{option}' no puede ir antes de '{tool}'"
        )))
    })
}

/// For manual pages and completions, which are installed for every user of a machine.
fn in_english() -> clap::Command {
    let was_spanish = language::is_spanish();
    language::choose(LanguageName::English);
    let program = Arguments::command();
    if was_spanish {
        language::choose(LanguageName::Spanish);
    }
    program
}

fn completions(shell: clap_complete::Shell) -> Run {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut in_english(), "jugar", &mut script);
    console::say(String::from_utf8_lossy(&script))
}

fn list_games() -> Run {
    console::say(tr!(
        "Games:
  jugar mastermind     guess a number of 2 to 19 digits
  jugar minesweeper    open every cell without stepping on a mine
  jugar match3         line up candies along a path of levels

More options: jugar --help",
        "Juegos:
  jugar mentemaestra   adivine un número de 2 a 19 dígitos
  jugar buscaminas     abra todas las casillas sin pisar una mina
  jugar mundo          alinee dulces y supere un camino de niveles

Más opciones: jugar --help",
    ))
}
