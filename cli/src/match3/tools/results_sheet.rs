//! An analysis for a spreadsheet: the designer's own sheet, with the results as further columns.

use std::fs;
use std::path::Path;

use juegos::Limit;
use juegos::match3::{Analysis, Bot, Cell, LevelReport, Sheet, World};

use super::output::Output;
use crate::match3::{source, workbook};
use crate::overwrite::Force;
use crate::stop::Run;

/// A column of results is called after whose they are and one of these, as `greedy_win_rate` is.
const FIGURES: [&str; 9] =
    ["win_rate", "low", "high", "attempts", "spare", "p10", "p50", "p90", "saved_by_extra_moves"];
/// The results that are nobody's.
const OF_LEVEL: [&str; 2] = ["level_number", "flags"];
/// What goes before a result's name if the designer has a column of that name.
const PREFIX: &str = "analysis_";

/// A table may replace an earlier one, unless that is being analysed or has been given more sheets.
pub fn output<'a>(path: &'a Path, input: &Path, force: Force) -> Run<Output<'a>> {
    let is_input = fs::canonicalize(path).ok() == fs::canonicalize(input).ok();
    let is_table = |path: &Path| {
        let world = source::read(path, None, Limit::Usual);
        world.is_ok_and(|world| !results_in(&world).is_empty())
            && !workbook::has_several_sheets(path)
    };
    force.check_unless(path, |path| !is_input && is_table(path))?;
    Output::ending_in(path, &["csv", "xlsx"])
}

pub fn save(output: &Output, world: &World, analysis: &Analysis) -> Run {
    let Sheet { mut rows, name, delimiter, .. } = world.to_sheet(world.name())?;
    let (stale, fields) = (results_in(world), world.field_names());
    let is_kept = Vec::from_iter(rows[0].iter().map(|at| !stale.contains(&at.to_string())));
    let mut kept = |y: usize| {
        let mut cells = std::mem::take(&mut rows[y]).into_iter();
        let padded = is_kept.iter().map(|&is_kept| (is_kept, cells.next().unwrap_or_default()));
        Vec::from_iter(padded.filter_map(|(is_kept, cell)| is_kept.then_some(cell)))
    };
    let (mut table, mut added) = (vec![kept(0)], Vec::new());
    let width = table[0].len();
    for report in &analysis.levels {
        let mut row = kept(report.number as usize);
        for (name, cell) in results(report) {
            let x = added.iter().position(|known| *known == name).unwrap_or(added.len());
            added.extend((x == added.len()).then_some(name));
            row.resize(width + added.len(), Cell::default());
            row[width + x] = cell;
        }
        table.push(row);
    }
    table.extend(analysis.levels.is_empty().then(|| kept(1)));
    table[0].extend(added.into_iter().map(|name| {
        let is_taken = fields.contains(&&*name) && !stale.contains(&name);
        Cell::from(if is_taken { format!("{PREFIX}{name}") } else { name })
    }));
    let sheet = Sheet { name, rows: table, delimiter, ..Sheet::default() };
    output.save(&World::from_sheet(sheet, Limit::Usual)?, Limit::Usual)
}

fn results(report: &LevelReport) -> Vec<(String, Cell)> {
    let flags = Vec::from_iter(report.flags.iter().map(|flag| flag.name())).join(" ");
    let of_level = [Cell::Number(report.number.into()), flags.into()];
    let mut results = Vec::from_iter(OF_LEVEL.map(String::from).into_iter().zip(of_level));
    let mut add = |whose: &str, figures: &[Option<f64>]| {
        let rounded = |figure: f64| Cell::Number((figure * 1e4).round() / 1e4);
        let cells = figures.iter().map(|figure| figure.map(rounded).unwrap_or_default());
        results.extend(FIGURES.iter().map(|figure| format!("{whose}_{figure}")).zip(cells));
    };
    // To a hundredth: three decimals could be taken for thousands.
    let average = |value: Option<f64>| value.map(|value| (value * 100.0).round() / 100.0);
    if let Some(players) = report.players {
        add("players", &[players.win_rate, players.low, players.high].map(Some));
    }
    for (bot, report) in &report.bots {
        let rates = [report.win_rate, report.low, report.high].map(Some);
        let averages = [report.expected_attempts, report.moves_to_spare].map(average);
        let scores = [report.score.p10, report.score.p50, report.score.p90].map(|n| Some(n as f64));
        add(bot.name(), &[&rates[..], &averages, &scores, &[report.saved_by_extra_moves]].concat());
    }
    results
}

/// The columns that an earlier analysis added. A rate and its interval never come apart.
fn results_in(world: &World) -> Vec<String> {
    let fields = world.field_names();
    let written_as = |name: &str| {
        [format!("{PREFIX}{name}"), name.into()].into_iter().find(|name| fields.contains(&&**name))
    };
    let mut found = Vec::new();
    for (whose, count) in
        Bot::ALL.iter().map(|bot| (bot.name(), FIGURES.len())).chain([("players", 3)])
    {
        let columns = FIGURES.map(|figure| written_as(&format!("{whose}_{figure}")));
        if columns[..3].iter().all(Option::is_some) {
            found.extend(columns.into_iter().take(count).flatten());
        }
    }
    if !found.is_empty() {
        found.extend(OF_LEVEL.into_iter().filter_map(written_as));
    }
    found
}
