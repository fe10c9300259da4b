//! The tools for layouts: `generate` and `analyze`.

use std::path::PathBuf;

use clap::Args;
use juegos::minesweeper::{Layout, Position, Rules};
use serde_json::json;

use super::board_options::BoardOptions;
use super::effort::EffortOption;
use super::odds;
use crate::console::{number, say, say_json};
use crate::language::{pick, tr};
use crate::overwrite::Force;
use crate::stop::{Run, Stop};

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    options: BoardOptions,

    #[arg(help = pick(
        "The first click, counted from 1 [default: the middle]",
        "El primer clic, contando desde 1 [por omisión: el centro]",
    ))]
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    first: Option<(u32, u32)>,

    #[arg(help = pick(
        "MBF if it ends in .mbf or .abf, and text otherwise",
        "MBF si termina en .mbf o .abf, y si no, texto",
    ))]
    #[arg(long, value_name = pick("FILE", "ARCHIVO"))]
    output: PathBuf,

    #[command(flatten)]
    force: Force,

    #[arg(help = pick(
        "Print the layout's measures as JSON",
        "Escribe las medidas del mapa como JSON",
    ))]
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Analyze {
    #[arg(help = pick(
        "A .mine position; a layout as .mbf, .abf or text; a saved game or an EVF replay",
        "Una posición .mine; un mapa en .mbf, .abf o texto; una partida guardada o una grabación EVF",
    ))]
    #[arg(value_name = pick("FILE", "ARCHIVO"))]
    file: PathBuf,

    #[command(flatten)]
    effort: EffortOption,

    #[arg(help = pick("Print JSON", "Escribe JSON"))]
    #[arg(long)]
    json: bool,
}

fn parse_cell(text: &str) -> Result<(u32, u32), &'static str> {
    let from_one = |text: &str| number(text.trim())?.checked_sub(1);
    text.split_once(',')
        .and_then(|(x, y)| from_one(x).zip(from_one(y)))
        .ok_or(pick("expected X,Y, from 1,1", "se escribe X,Y, desde 1,1"))
}

fn on_board((x, y): (u32, u32), rules: Rules) -> Run<(u32, u32)> {
    let (width, height) = (rules.width(), rules.height());
    if x < width && y < height {
        return Ok((x, y));
    }
    let (x, y) = (x + 1, y + 1);
    Err(Stop::Usage(tr!(
        "--first {x},{y} is off the {width}x{height} board",
        "--first {x},{y} queda fuera del tablero de {width}x{height}"
    )))
}

pub fn generate(Generate { options, first, output, force, json }: Generate) -> Run {
    force.check(&output)?;
    let rules = options.rules_or_classic()?;
    let (x, y) = on_board(first.unwrap_or((rules.width() / 2, rules.height() / 2)), rules)?;
    let layout = Layout::generate(rules, x, y, options.seed.unwrap_or_else(juegos::random_seed))?;
    layout.save(output)?;
    measure(&layout, Some([x + 1, y + 1]), json)
}

pub fn analyze(Analyze { file, effort, json }: Analyze) -> Run {
    if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("mine")) {
        return odds::analyze(&Position::load(file)?, effort.get(), json);
    }
    measure(&Layout::load(file)?, None, json)
}

fn measure(layout: &Layout, first: Option<[u32; 2]>, json: bool) -> Run {
    let (width, height, mines, metrics) =
        (layout.width(), layout.height(), layout.mines(), layout.metrics());
    let (bbbv, openings, islands) = (metrics.bbbv, metrics.openings, metrics.islands);
    if json {
        let mut report = json!({
            "width": width, "height": height, "mines": mines,
            "bbbv": bbbv, "openings": openings, "islands": islands,
        });
        first.inspect(|first| report["first"] = json!(first));
        return say_json(report);
    }
    say(tr!(
        "Board:    {width}x{height}\nMines:    {mines}",
        "Tablero:   {width}x{height}\nMinas:     {mines}"
    ))?;
    say(tr!(
        "3BV:      {bbbv}\nOpenings: {openings}\nIslands:  {islands}",
        "3BV:       {bbbv}\nAperturas: {openings}\nIslas:     {islands}"
    ))?;
    first.map_or(Ok(()), |[x, y]| say(tr!("Start at: {x},{y}", "Inicio:    {x},{y}")))
}
