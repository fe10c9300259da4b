//! An analysis for a spreadsheet: the designer's own sheet, with the results as further columns.

use juegos::match3::World;

use super::findings::Finding;
use super::output::Output;
use crate::match3::selection;
use crate::stop::Run;

pub fn save(output: &Output, world: &World, findings: &[Finding]) -> Run {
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
    for finding in findings {
        let mut level = finding.level.clone();
        level.set_field("level_number", &finding.number.to_string())?;
        level.set_field(
            "flags",
            &Vec::from_iter(finding.flags().map(|flag| flag.key())).join(" "),
        )?;
        for report in &finding.report.bots {
            let (rate, [p10, p50, p90]) = (report.win_rate, report.score_percentiles);
            let columns = [
                ("win_rate", Some(rate.rate)),
                ("low", Some(rate.low)),
                ("high", Some(rate.high)),
                ("attempts", average(report.expected_attempts)),
                ("spare", average(report.moves_to_spare)),
                ("p10", Some(p10 as f64)),
                ("p50", Some(p50 as f64)),
                ("p90", Some(p90 as f64)),
            ];
            for (name, value) in columns {
                level.set_field(&format!("{}_{name}", report.bot.name()), &figure(value))?;
            }
        }
        table.add_level(level);
    }
    output.save(&table)
}
