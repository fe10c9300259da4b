//! `jugar buscaminas`.

mod board_options;
mod effort;
mod full_screen;
mod game_screen;
mod layouts;
mod line_mode;
mod moves;
mod odds;
mod picture;
mod review;
mod review_screen;
mod starting;
mod statistics;
mod step;
mod times;

use std::path::PathBuf;

use clap::{Args, Subcommand};

use self::board_options::BoardOptions;
use self::effort::EffortOption;
use self::starting::Starter;
use crate::language::{pick, tr};
use crate::stop::Run;
use crate::{console, signals};

const EXAMPLES: &str = "
  jugar buscaminas
  jugar buscaminas --size large --difficulty hard --start no-guess
  jugar buscaminas --size 40x20 --mines 150 --plain
  jugar buscaminas review replay.evf --step
  jugar buscaminas generate --size medium --first 8,8 --output board.mbf
  jugar buscaminas analyze board.mbf
  jugar buscaminas autoplay --size large --games 10000 --effort high";

#[derive(Args)]
#[command(after_help = tr!("Examples:{EXAMPLES}", "Ejemplos:{EXAMPLES}"))]
pub struct Arguments {
    #[command(flatten)]
    options: BoardOptions,

    #[arg(help = pick(
        "Play on the mines of a text or MBF layout, or of a .mine file that marks them all",
        "Juega con las minas de un mapa en texto o MBF, o de un .mine que las marca todas",
    ))]
    #[arg(long, value_name = pick("FILE", "ARCHIVO"), conflicts_with_all = ["size", "difficulty", "mines", "start", "seed"])]
    board: Option<PathBuf>,

    #[arg(help = pick(
        "Play line by line, even on a terminal",
        "Juega línea a línea, incluso en una terminal",
    ))]
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    effort: EffortOption,

    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    #[command(about = pick("Show the best times", "Muestra los mejores tiempos"))]
    Times(times::Arguments),
    #[command(about = pick("Show the results on each board", "Muestra los resultados de cada tablero"))]
    #[command(alias = "statistics")]
    Stats(statistics::Arguments),
    #[command(about = pick(
        "Judge each move of a game by its risk",
        "Juzga cada jugada de una partida por su riesgo",
    ))]
    Review(review::Arguments),
    #[command(about = pick(
        "Lay mines and write the layout to a file",
        "Pone minas y escribe el mapa en un archivo",
    ))]
    Generate(layouts::Generate),
    #[command(about = pick(
        "Measure a layout, or give the odds of a position",
        "Mide un mapa de minas, o da las probabilidades de una posición",
    ))]
    Analyze(layouts::Analyze),
    #[command(about = pick(
        "Have the solver play many games",
        "Hace que el resolutor juegue muchas partidas",
    ))]
    Autoplay(odds::Autoplay),
}

impl Arguments {
    pub fn is_for_players(&self) -> bool {
        matches!(self.tool, None | Some(Tool::Times(_) | Tool::Stats(_)))
    }
}

pub fn main(arguments: Arguments) -> Run {
    match arguments.tool {
        Some(Tool::Times(arguments)) => times::main(arguments),
        Some(Tool::Stats(arguments)) => statistics::main(arguments),
        Some(Tool::Review(arguments)) => review::main(arguments),
        Some(Tool::Generate(arguments)) => layouts::generate(arguments),
        Some(Tool::Analyze(arguments)) => layouts::analyze(arguments),
        Some(Tool::Autoplay(arguments)) => odds::autoplay(arguments),
        None => {
            let mut starter = Starter::new(arguments.options, arguments.board)?;
            let plain = arguments.plain || !console::is_capable();
            let play = if plain { line_mode::play } else { full_screen::play };
            signals::deferred(|| play(&mut starter, arguments.effort.get()))
        }
    }
}
