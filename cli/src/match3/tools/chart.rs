//! The difficulty curve as SVG.

use std::error::Error;
use std::path::Path;

use juegos::match3::Bot;
use plotters::prelude::*;

use super::findings::Finding;
use crate::language::{language, pick, tr};
use crate::overwrite::begins_with;
use crate::stop::{Run, Stop};

/// Beyond this many levels there is room only for their numbers.
const MAX_NAMED: usize = 8;
/// Beyond this many, not even for the number of each that needs attention.
const MAX_NUMBERED: usize = 80;
/// Distinct to colour-blind readers too; each bot also has its own marker.
const INKS: [RGBColor; 3] = [RGBColor(213, 94, 0), RGBColor(0, 114, 178), RGBColor(0, 138, 100)];
const ATTENTION: RGBColor = RGBColor(240, 200, 40);

/// Whether a file is a chart as `save` left it: an editor would have rewritten how it begins.
pub fn is_chart(path: &Path) -> bool {
    let start = r#"<svg width="960" height="520" viewBox="0 0 960 520" xmlns="http://www.w3.org/2000/svg">
<rect x="0" y="0" width="960" height="520" opacity="1""#;
    begins_with(path, start)
}

pub fn save(path: &Path, name: &str, findings: &[Finding]) -> Run {
    let mut svg = String::new();
    draw(&mut svg, name, findings).map_err(|error| Stop::Failure(error.to_string()))?;
    Ok(juegos::write_file(path, svg.as_bytes())?)
}

fn draw(svg: &mut String, name: &str, findings: &[Finding]) -> Result<(), Box<dyn Error>> {
    let page = SVGBackend::with_string(svg, (960, 520)).into_drawing_area();
    page.fill(&WHITE)?;
    let (page, key) = page.split_vertically(480);
    let [first, last] = [findings.first(), findings.last()].map(|end| end.map_or(1, |f| f.number));
    let count = last - first + 1;
    let mut chart = ChartBuilder::on(&page)
        .caption(label(name, 60), ("sans-serif", 26))
        .margin(16)
        .x_label_area_size(48)
        .y_label_area_size(64)
        .build_cartesian_2d(first as f64 - 0.5..last as f64 + 0.5, 0.0..108.0)?;
    let level = |x: &f64| match findings.iter().find(|finding| finding.number as f64 == *x) {
        Some(finding) if count <= MAX_NAMED => label(finding.level.name(), 120 / count),
        _ if x.fract() == 0.0 => format!("{x:.0}"),
        _ => String::new(),
    };
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .x_labels(count.clamp(2, 20) + 1)
        .x_label_formatter(&level)
        .y_label_formatter(&|y| tr!("{y:.0}%", "{y:.0} %"))
        .label_style(("sans-serif", 16))
        .x_desc(pick("Level", "Nivel"))
        .y_desc(pick(
            "Bots' win rate, with 95% interval",
            "Victorias de los bots, con su intervalo del 95 %",
        ))
        .draw()?;

    // The key is below the chart, where it hides no level.
    let mut entries = 0;
    let mut explain = |shape: Polygon<(i32, i32)>, text: &str| {
        let at = EmptyElement::at((100 + 150 * entries, 14));
        entries += 1;
        key.draw(&(at + shape + Text::new(text.to_owned(), (14, -7), ("sans-serif", 16))))
    };
    let flagged = || findings.iter().filter(|finding| !finding.concerns().is_empty());
    for Finding { number, .. } in flagged() {
        let (x, text) = (*number as f64, number.to_string());
        chart.draw_series([Rectangle::new(
            [(x - 0.5, 0.0), (x + 0.5, 108.0)],
            ATTENTION.mix(0.35).filled(),
        )])?;
        let number = Text::new(text.clone(), (-3 * text.len() as i32, 3), ("sans-serif", 11));
        chart
            .draw_series((count <= MAX_NUMBERED).then(|| EmptyElement::at((x, 108.0)) + number))?;
    }
    for column in (0..findings.first().map_or(0, |finding| finding.report.bots.len())).rev() {
        let bot = findings[0].report.bots[column].bot;
        let ink = INKS[bot as usize % INKS.len()];
        let rates = || findings.iter().map(|f| (f.number as f64, f.report.bots[column].win_rate));
        let edge =
            |end: fn(juegos::WinRate) -> f64| rates().map(move |(x, rate)| (x, 100.0 * end(rate)));
        let mut band: Vec<_> = edge(|rate| rate.low).collect();
        band.reverse();
        band.extend(edge(|rate| rate.high));
        chart.draw_series([Polygon::new(band, ink.mix(0.2))])?;
        let bars = edge(|rate| rate.low).zip(edge(|rate| rate.high));
        chart.draw_series(bars.map(|(low, high)| PathElement::new([low, high], ink)))?;
        let marked = move |corners: &[(i32, i32)]| Polygon::new(corners.to_vec(), ink);
        chart.draw_series(
            edge(|rate| rate.rate).map(|at| EmptyElement::at(at) + marked(marker(bot))),
        )?;
        chart.draw_series(LineSeries::new(edge(|rate| rate.rate), ink.stroke_width(2)))?;
        explain(marked(marker(bot)), bot.describe(language()))?;
    }
    let targets =
        || findings.iter().filter_map(|f| Some((f.number as f64, f.level.target_win_rate()?)));
    let dash = || Polygon::new([(-6, -1), (6, -1), (6, 2), (-6, 2)], BLACK);
    chart.draw_series(targets().map(|(x, rate)| EmptyElement::at((x, 100.0 * rate)) + dash()))?;
    if targets().next().is_some() {
        explain(dash(), pick("target", "meta"))?;
    }
    if flagged().next().is_some() {
        let patch = Polygon::new([(-6, -8), (6, -8), (6, 8), (-6, 8)], ATTENTION.mix(0.35));
        explain(patch, pick("needs attention", "necesita atención"))?;
    }
    Ok(page.present()?)
}

fn marker(bot: Bot) -> &'static [(i32, i32)] {
    match bot {
        Bot::Random => &[(0, -5), (5, 4), (-5, 4)],
        Bot::Greedy => &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
        _ => &[(0, -5), (5, 0), (0, 5), (-5, 0)],
    }
}

/// A name cut to fit, without the two characters that XML cannot hold even escaped.
fn label(name: &str, max_chars: usize) -> String {
    let shown = name.chars().filter(|c| !matches!(c, '\u{FFFE}' | '\u{FFFF}')).take(max_chars);
    shown.chain((name.chars().count() > max_chars).then_some('…')).collect()
}
