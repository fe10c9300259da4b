//! An analysis for a spreadsheet: the designer's own sheet, with the results as further columns.

use std::fs;
use std::path::Path;

use juegos::match3::{Analysis, Bot, World};

use super::output::Output;
use crate::match3::{selection, source};
use crate::overwrite::Force;
use crate::stop::Run;

/// A table may replace an earlier one, unless that is being analysed.
pub fn output<'a>(path: &'a Path, input: &Path, force: Force) -> Run<Output<'a>> {
    let is_input = fs::canonicalize(path).ok() == fs::canonicalize(input).ok();
    let is_table = |path: &Path| source::read(path, None).is_ok_and(|world| has_results(&world));
    force.check_unless(path, |path| !is_input && is_table(path))?;
    Output::ending_in(path, &["csv", "xlsx"])
}

fn has_results(world: &World) -> bool {
    let has = |name: String| world.levels().iter().any(|level| level.field(&name).is_some());
    let played = |bot: &Bot| ["win_rate", "p90"].map(|end| has(format!("{}_{end}", bot.name())));
    Bot::ALL.iter().any(|bot| played(bot) == [true; 2])
}

pub fn save(output: &Output, world: &World, analysis: &Analysis) -> Run {
    let mut table = selection::only(world, &[])?;
    // Semicolons part the cells where the comma is the decimal mark.
    let has_commas =
        !output.is_workbook() && table.to_csv().lines().next().is_some_and(|h| h.contains(';'));
    let figure = |value: Option<f64>| {
        let rounded = value.map(|value| ((value * 1e4).round() / 1e4).to_string());
        rounded.unwrap_or_default().replace('.', if has_commas { "," } else { "." })
    };
    // To a hundredth: three decimals could be taken for thousands.
    let average = |value: Option<f64>| value.map(|value| (value * 100.0).round() / 100.0);
    for report in &analysis.levels {
        let mut level = world.levels()[report.number as usize - 1].clone();
        level.set_field("level_number", &report.number.to_string())?;
        level
            .set_field("flags", &Vec::from_iter(report.flags.iter().map(|f| f.name())).join(" "))?;
        if let Some(players) = report.players {
            level.set_field("players_win_rate", &figure(Some(players.win_rate)))?;
            level.set_field("players_low", &figure(Some(players.low)))?;
            level.set_field("players_high", &figure(Some(players.high)))?;
        }
        for (bot, report) in &report.bots {
            let columns = [
                ("win_rate", Some(report.win_rate)),
                ("low", Some(report.low)),
                ("high", Some(report.high)),
                ("attempts", average(report.expected_attempts)),
                ("spare", average(report.moves_to_spare)),
                ("p10", Some(report.score.p10 as f64)),
                ("p50", Some(report.score.p50 as f64)),
                ("p90", Some(report.score.p90 as f64)),
                ("saved_by_extra_moves", report.saved_by_extra_moves),
            ];
            for (name, value) in columns {
                level.set_field(&format!("{}_{name}", bot.name()), &figure(value))?;
            }
        }
        table.add_level(level);
    }
    output.save(&table)
}
