//! `analyze`: how hard each level is.

use std::path::PathBuf;

use clap::Args;
use juegos::match3::{AnalyzeOptions, Bot, BotReport, Estimate, Level, LevelReport};
use serde_json::json;

use super::findings::attention;
use super::study::{Study, model_text, parse_bot, percent, rate_text};
use super::{chart, results_sheet};
use crate::console::{say, say_json};
use crate::language::{counted, decimal, language, pick, tr};
use crate::overwrite::Force;
use crate::stop::Run;

/// A level that is won less often gets its heat map shown.
const HARD: f64 = 0.5;

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    study: Study,

    #[arg(help = pick(
        "random, greedy, expert or master, or several with commas [default: all but master]",
        "azar, voraz, experto o maestro, o varios con comas [por omisión: todos menos maestro]",
    ))]
    #[arg(long, value_delimiter = ',', value_parser = parse_bot)]
    bot: Vec<Bot>,

    #[arg(help = pick("Also draw the difficulty curve", "Dibuja además la curva de dificultad"))]
    #[arg(long, value_name = pick("FILE.svg", "ARCHIVO.svg"), value_parser = parse_chart)]
    chart: Option<PathBuf>,

    #[arg(help = pick(
        "Also write the levels with their results to a .csv or .xlsx file",
        "Escribe además los niveles con sus resultados en un .csv o .xlsx",
    ))]
    #[arg(long, value_name = pick("FILE", "ARCHIVO"))]
    table: Option<PathBuf>,

    #[command(flatten)]
    force: Force,
}

fn parse_chart(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_svg = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("svg"));
    is_svg.then_some(path).ok_or(pick(
        "the chart is an SVG picture; end its name in .svg",
        "el gráfico es una imagen SVG; termine su nombre en .svg",
    ))
}

pub fn analyze(Analyze { study, bot, chart, table, force }: Analyze) -> Run {
    let world = study.source.open()?;
    chart.iter().try_for_each(|path| force.check_unless(path, chart::is_chart))?;
    let output = |path| results_sheet::output(path, study.source.path(), force);
    let table = table.as_deref().map(output).transpose()?;
    let options = AnalyzeOptions {
        bots: if bot.is_empty() { Bot::USUAL.into() } else { bot },
        games: study.games,
        seed: study.seed,
        levels: study.levels.indices(&world)?,
        attempts: study.attempts,
        wins: study.wins,
    };
    let analysis = world.analyze(&options, study.threads.work())?;
    chart.map_or(Ok(()), |path| chart::save(&path, &analysis, &options.bots))?;
    table.map_or(Ok(()), |output| results_sheet::save(&output, &world, &analysis))?;
    if study.json {
        return say_json(json!(analysis));
    }

    let games = analysis.levels.first().map_or(0, |report| report.win_rate.games);
    let (name, games) = (world.name(), counted(games, ["game", "games"], ["partida", "partidas"]));
    say(tr!("{name}: {games} for each level and bot.", "{name}: {games} por nivel y bot."))?;
    say(analysis.players.as_ref().map_or_else(
        || tr!("These are bots' rates, not people's.", "Son tasas de bots, no de personas."),
        model_text,
    ))?;
    say(pick(
        "\n   bot      wins (95% interval)  attempts  score p10/p50/p90  spare    +5  losses lacked",
        "\n   bot      victorias (IC 95 %)  intentos puntos p10/p50/p90 sobran    +5  faltó al perder",
    ))?;
    for report in &analysis.levels {
        let level = &world.levels()[report.number as usize - 1];
        say(heading(report))?;
        for (&bot, figures) in &report.bots {
            let note = (figures.games != report.win_rate.games).then(|| {
                format!(
                    "  ({})",
                    counted(figures.games, ["game", "games"], ["partida", "partidas"])
                )
            });
            say(bot_row(level, bot, figures).trim_end().to_owned() + &note.unwrap_or_default())?;
        }
        if let Some(Estimate { win_rate, low, high, .. }) = report.players {
            let (people, rate) = (pick("people", "personas"), rate_text([win_rate, low, high]));
            say(format!("   {people:<8} {}", rate.trim_end()))?;
        }
        heat_map(report).map_or(Ok(()), say)?;
    }
    say(format!("\n{}", attention(&analysis.levels)))
}

fn heading(report @ LevelReport { number, name, .. }: &LevelReport) -> String {
    let mut limits = counted(report.max_moves, ["move", "moves"], ["jugada", "jugadas"]);
    let target = report.target_win_rate.map(percent);
    limits.extend(target.map(|target| tr!(", target {target}", ", meta {target}")));
    let flags = report.flags.iter().map(|flag| format!("  [{}]", flag.describe(language())));
    format!("{number}. {name} ({limits}){}", String::from_iter(flags).to_uppercase())
}

fn bot_row(level: &Level, bot: Bot, report: &BotReport) -> String {
    let [attempts, spare] = [report.expected_attempts, report.moves_to_spare]
        .map(|value| value.map_or("-".into(), |value| decimal(value, 1)));
    let scores = format!("{}/{}/{}", report.score.p10, report.score.p50, report.score.p90);
    let saved = report.saved_by_extra_moves.map_or("-".into(), percent);

    let losses = (report.games - report.wins) as f64;
    let objectives = level.objectives().iter().map(|objective| objective.label(language()));
    let lacked = [(tr!("score", "puntos"), &report.lacked.score)]
        .into_iter()
        .chain(objectives.zip(&report.lacked.objectives))
        .filter(|(_, count)| **count > 0)
        .map(|(goal, &count)| format!("{goal} {}", percent(count as f64 / losses)));
    let (bot, lacked) = (bot.describe(language()), Vec::from_iter(lacked).join(", "));
    let rate = rate_text([report.win_rate, report.low, report.high]);
    format!("   {bot:<8} {rate}  {attempts:>8}  {scores:>17}  {spare:>5}  {saved:>4}  {lacked}")
}

fn heat_map(report: &LevelReport) -> Option<String> {
    let rows = report.unfinished.as_ref().filter(|_| report.rate() < HARD)?;
    let cell = |share: &Option<f64>| match share.map(|share| (100.0 * share).round()) {
        None => "    ".into(),
        Some(0.0) => "   .".into(),
        Some(percent) => format!("{percent:>4}"),
    };
    let row = |row: &Vec<_>| format!("\n   {}", String::from_iter(row.iter().map(cell)).trim_end());
    let rows = String::from_iter(rows.iter().map(row));
    Some(tr!(
        "   cells left unfinished, in % of the losses:{rows}",
        "   casillas sin terminar, en % de las derrotas:{rows}",
    ))
}
