//! `analyze`: how hard each level is.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;
use juegos::WinRate;
use juegos::match3::{Bot, BotReport, Level, World};
use serde_json::{Map, Value, json};

use super::findings::{Finding, attention};
use super::study::{Study, parse_bot, rate_text};
use super::{chart, results_sheet};
use crate::console::{say, say_json};
use crate::language::{counted, decimal, language, pick, tr};
use crate::match3::selection;
use crate::overwrite::Force;
use crate::stop::Run;

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    study: Study,

    #[arg(help = pick(
        "random, greedy or expert, or several with commas [default: all]",
        "azar, voraz o experto, o varios con comas [por omisión: todos]",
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
    let findings = find(&world, &study, if bot.is_empty() { Bot::ALL } else { &bot })?;
    chart.map_or(Ok(()), |path| chart::save(&path, world.name(), &findings))?;
    table.map_or(Ok(()), |output| results_sheet::save(&output, &world, &findings))?;
    if study.json {
        let levels = Vec::from_iter(findings.iter().map(level_json));
        return say_json(json!({ "name": world.name(), "levels": levels }));
    }
    let (name, games) =
        (world.name(), counted(study.games, ["game", "games"], ["partida", "partidas"]));
    say(tr!(
        "{name}: {games} for each level and bot. These are bots' rates, not people's.\n",
        "{name}: {games} por nivel y bot. Son tasas de bots, no de personas.\n",
    ))?;
    say(pick(
        "   bot     wins (95% interval)  attempts  score p10/p50/p90  spare  losses lacked",
        "   bot     victorias (IC 95 %)  intentos puntos p10/p50/p90 sobran  faltó al perder",
    ))?;
    for finding @ Finding { number, level, report, .. } in &findings {
        let flags = finding.flags().map(|flag| format!("  [{}]", flag.name().to_uppercase()));
        let mut limits = counted(level.max_moves(), ["move", "moves"], ["jugada", "jugadas"]);
        limits.extend(
            finding.target_text().map(|target| tr!(", target {target}", ", meta {target}")),
        );
        say(format!("{number}. {} ({limits}){}", level.name(), String::from_iter(flags)))?;
        report.bots.iter().try_for_each(|bot| say(bot_row(level, bot).trim_end()))?;
    }
    say(format!("\n{}", attention(&findings)))
}

/// The neighbours of the chosen levels are played too, so that the flags are those of a full run.
fn find<'a>(world: &'a World, study: &Study, bots: &[Bot]) -> Run<Vec<Finding<'a>>> {
    let (chosen, count) = (study.levels.asked_or_all(world)?, world.levels().len());
    let around = chosen.iter().flat_map(|&index| index.saturating_sub(1)..count.min(index + 2));
    let played = Vec::from_iter(BTreeSet::from_iter(around));
    let part = selection::only(world, &played)?;
    let reports = part.analyze(bots, study.games, study.seed, study.threads.work())?;
    let finding = |index: usize| {
        let place = played.partition_point(|&other| other < index);
        Finding {
            number: index + 1,
            level: &world.levels()[index],
            report: reports[place].clone(),
            rate_before: reports[..place].last().map(|before| before.win_rate.rate),
        }
    };
    Ok(chosen.into_iter().map(finding).collect())
}

fn bot_row(level: &Level, report: &BotReport) -> String {
    let [attempts, spare] = [report.expected_attempts, report.moves_to_spare]
        .map(|value| value.map_or("-".into(), |value| decimal(value, 1)));
    let scores = report.score_percentiles.map(|score| score.to_string()).join("/");

    let losses = (report.win_rate.games - report.win_rate.wins) as f64;
    let goals = level.objectives().iter().map(|goal| goal.label(language()));
    let lacked = [(tr!("score", "puntos"), &report.lacked_score)]
        .into_iter()
        .chain(goals.zip(&report.lacked_objectives))
        .filter(|(_, count)| **count > 0);
    let lacked: Vec<_> = lacked
        .map(|(goal, &count)| format!("{goal} {:.0}%", 100.0 * count as f64 / losses))
        .collect();
    let (bot, rate) = (report.bot.describe(language()), rate_text(report.win_rate));
    format!("   {bot:<7} {rate}  {attempts:>8}  {scores:>17}  {spare:>5}  {}", lacked.join(", "))
}

fn level_json(finding @ Finding { number, level, report, .. }: &Finding) -> Value {
    let bot = |report: &BotReport| {
        let (WinRate { games, wins, rate, low, high, .. }, [p10, p50, p90]) =
            (report.win_rate, report.score_percentiles);
        let figures = json!({
            "win_rate": rate, "low": low, "high": high, "games": games, "wins": wins,
            "expected_attempts": report.expected_attempts, "moves_to_spare": report.moves_to_spare,
            "score": { "p10": p10, "p50": p50, "p90": p90 },
            "lacked": { "score": report.lacked_score, "objectives": report.lacked_objectives },
        });
        (report.bot.name().to_owned(), figures)
    };
    let bots: Map<_, _> = report.bots.iter().map(bot).collect();
    let flags = Vec::from_iter(finding.flags().map(|flag| flag.key()));
    let warnings =
        Vec::from_iter(level.warnings().iter().map(|w| w.message(juegos::Language::English)));
    json!({
        "name": level.name(), "max_moves": level.max_moves(), "flags": flags, "bots": bots,
        "number": number, "target_win_rate": level.target_win_rate(), "warnings": warnings,
    })
}
