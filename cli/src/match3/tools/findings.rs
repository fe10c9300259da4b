//! The short list with which an analysis ends: the levels that need attention.

use juegos::match3::{Flag, LevelReport};

use super::study::percent;
use crate::language::{language, tr};

/// Of any more levels that need attention, only the numbers are told.
const MAX_EXPLAINED: usize = 10;

pub fn attention(reports: &[LevelReport]) -> String {
    let mut flagged = Vec::from_iter(reports.iter().filter(|report| !report.concerns.is_empty()));
    if flagged.is_empty() {
        return tr!("No level needs attention.", "Ningún nivel necesita atención.");
    }
    let (count, all) = (flagged.len(), reports.len());
    flagged.sort_by_key(|report| report.concerns[0]);
    let (worst, others) = flagged.split_at(count.min(MAX_EXPLAINED));
    let mut text =
        tr!("Need attention ({count} of {all}):", "Necesitan atención ({count} de {all}):");
    for report in worst {
        let causes = Vec::from_iter(report.concerns.iter().map(|&flag| explain(report, flag)));
        text += &format!("\n{:>4}. {}: {}", report.number, report.name, causes.join(", "));
    }
    for alike in others.chunk_by(|a, b| a.concerns[0] == b.concerns[0]) {
        let numbers = Vec::from_iter(alike.iter().map(|report| report.number.to_string()));
        let (flag, numbers) = (alike[0].concerns[0].describe(language()), numbers.join(", "));
        text += &tr!("\n  Also {flag}: {numbers}", "\n  También {flag}: {numbers}");
    }
    text
}

fn explain(report: &LevelReport, flag: Flag) -> String {
    let (name, rate) = (flag.describe(language()), percent(report.rate()));
    let [before, target] = [report.previous_win_rate, report.target_win_rate]
        .map(|rate| rate.map(percent).unwrap_or_default());
    match flag {
        Flag::Cliff => format!("{name} ({before} -> {rate})"),
        Flag::Spike => format!("{name} ({rate})"),
        Flag::OffTarget => {
            tr!("{name} ({rate} instead of {target})", "{name} ({rate} en vez de {target})")
        }
        _ => name.into(),
    }
}
