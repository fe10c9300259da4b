//! What an analysis found in each level, and which levels need attention.

use juegos::match3::{Level, LevelReport};

use super::study::percent;
use crate::language::{pick, tr};

/// Of any more levels that need attention, only the numbers are told.
const MAX_EXPLAINED: usize = 10;

pub struct Finding<'a> {
    /// In the whole world, from 1.
    pub number: usize,
    pub level: &'a Level,
    pub report: LevelReport,
    pub rate_before: Option<f64>,
}

/// The most serious first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flag {
    Impossible,
    Cliff,
    Spike,
    OffTarget,
    Trivial,
}

impl Flag {
    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        ["impossible", "cliff", "spike", "off_target", "trivial"][self as usize]
    }

    pub fn name(self) -> &'static str {
        let spanish = ["imposible", "precipicio", "pico", "lejos de la meta", "trivial"];
        pick(
            if self == Self::OffTarget { "off target" } else { self.key() },
            spanish[self as usize],
        )
    }
}

impl Finding<'_> {
    pub fn flags(&self) -> impl Iterator<Item = Flag> {
        let flags = [
            (self.report.trivial, Flag::Trivial),
            (self.report.impossible, Flag::Impossible),
            (self.report.spike, Flag::Spike),
            (self.report.cliff, Flag::Cliff),
            (self.report.off_target, Flag::OffTarget),
        ];
        flags.into_iter().filter_map(|(raised, flag)| raised.then_some(flag))
    }

    /// Its flags, the most serious first. A level that meets its target is as it was meant to be.
    pub fn concerns(&self) -> Vec<Flag> {
        let is_meant = self.level.target_win_rate().is_some() && !self.report.off_target;
        let mut flags =
            Vec::from_iter(self.flags().filter(|&f| !is_meant || f == Flag::Impossible));
        flags.sort();
        flags
    }

    pub fn target_text(&self) -> Option<String> {
        self.level.target_win_rate().map(percent)
    }

    fn explain(&self, flag: Flag) -> String {
        let (name, rate) = (flag.name(), percent(self.report.win_rate.rate));
        let before = self.rate_before.map(percent).unwrap_or_default();
        let target = self.target_text().unwrap_or_default();
        match flag {
            Flag::Cliff => format!("{name} ({before} -> {rate})"),
            Flag::OffTarget => {
                tr!("{name} ({rate} instead of {target})", "{name} ({rate} en vez de {target})")
            }
            Flag::Spike => format!("{name} ({rate})"),
            Flag::Impossible | Flag::Trivial => name.into(),
        }
    }
}

/// The short list with which a report ends.
pub fn attention(findings: &[Finding]) -> String {
    let mut flagged = Vec::from_iter(findings.iter().filter(|f| !f.concerns().is_empty()));
    if flagged.is_empty() {
        return tr!("No level needs attention.", "Ningún nivel necesita atención.");
    }
    let (count, all) = (flagged.len(), findings.len());
    flagged.sort_by_key(|finding| finding.concerns()[0]);
    let (worst, others) = flagged.split_at_mut(count.min(MAX_EXPLAINED));
    let mut text =
        tr!("Need attention ({count} of {all}):", "Necesitan atención ({count} de {all}):");
    for finding in worst {
        let causes =
            Vec::from_iter(finding.concerns().into_iter().map(|flag| finding.explain(flag)));
        text +=
            &format!("\n{:>4}. {}: {}", finding.number, finding.level.name(), causes.join(", "));
    }
    for alike in others.chunk_by(|a, b| a.concerns()[0] == b.concerns()[0]) {
        let numbers =
            Vec::from_iter(alike.iter().map(|finding| finding.number.to_string())).join(", ");
        let flag = alike[0].concerns()[0].name();
        text += &tr!("\n  Also {flag}: {numbers}", "\n  También {flag}: {numbers}");
    }
    text
}
