//! The difficulty curve as SVG.

use std::error::Error;
use std::path::Path;

use juegos::match3::{Analysis, Bot, LevelReport};
use plotters::prelude::*;

use crate::language::{language, pick, tr};
use crate::overwrite::begins_with;
use crate::stop::{Run, Stop};

/// Beyond this many levels there is room only for their numbers.
const MAX_NAMED: usize = 8;
/// Beyond this many, not even for the number of each that needs attention.
const MAX_NUMBERED: usize = 80;
/// The ink and the marker of each bot, then of people. The inks are distinct to colour-blind readers.
const STYLES: [(RGBColor, &[(i32, i32)]); 5] = [
    (RGBColor(213, 94, 0), &[(0, -5), (5, 4), (-5, 4)]),
    (RGBColor(0, 114, 178), &[(-4, -4), (4, -4), (4, 4), (-4, 4)]),
    (RGBColor(0, 138, 100), &[(0, -5), (5, 0), (0, 5), (-5, 0)]),
    (RGBColor(170, 70, 140), &[(0, 5), (5, -4), (-5, -4)]),
    (RGBColor(60, 60, 60), &[(-3, -5), (3, -5), (6, 0), (3, 5), (-3, 5), (-6, 0)]),
];
const ATTENTION: RGBColor = RGBColor(240, 200, 40);

/// Whether a file is a chart as `save` left it: an editor would have rewritten how it begins.
pub fn is_chart(path: &Path) -> bool {
    let start = r#"<svg width="960" height="520" viewBox="0 0 960 520" xmlns="http://www.w3.org/2000/svg">
<rect x="0" y="0" width="960" height="520" opacity="1""#;
    begins_with(path, start)
}

pub fn save(path: &Path, analysis: &Analysis, bots: &[Bot]) -> Run {
    let mut svg = String::new();
    draw(&mut svg, analysis, bots).map_err(|error| Stop::Failure(error.to_string()))?;
    Ok(juegos::write_file(path, svg.as_bytes())?)
}

fn draw(svg: &mut String, analysis: &Analysis, bots: &[Bot]) -> Result<(), Box<dyn Error>> {
    let Analysis { name, levels, .. } = analysis;
    let page = SVGBackend::with_string(svg, (960, 520)).into_drawing_area();
    page.fill(&WHITE)?;
    let (page, key) = page.split_vertically(480);
    let [first, last] =
        [levels.first(), levels.last()].map(|end| end.map_or(1, |r| r.number as usize));
    let count = last - first + 1;
    let mut chart = ChartBuilder::on(&page)
        .caption(label(name, 60), ("sans-serif", 26))
        .margin(16)
        .x_label_area_size(48)
        .y_label_area_size(64)
        .build_cartesian_2d(first as f64 - 0.5..last as f64 + 0.5, 0.0..108.0)?;
    let level = |x: &f64| match levels.iter().find(|report| f64::from(report.number) == *x) {
        Some(report) if count <= MAX_NAMED => label(&report.name, 120 / count),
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
        .y_desc(pick("Win rate, with 95% interval", "Victorias, con su intervalo del 95 %"))
        .draw()?;

    // The key is below the chart, where it hides no level.
    let mut entries = 0;
    let mut explain = |shape: Polygon<(i32, i32)>, text: &str| {
        let at = EmptyElement::at((60 + 122 * entries, 14));
        entries += 1;
        key.draw(&(at + shape + Text::new(text.to_owned(), (14, -7), ("sans-serif", 16))))
    };
    let flagged = || levels.iter().filter(|report| !report.concerns.is_empty());
    for LevelReport { number, .. } in flagged() {
        let (x, text) = (*number as f64, number.to_string());
        chart.draw_series([Rectangle::new(
            [(x - 0.5, 0.0), (x + 0.5, 108.0)],
            ATTENTION.mix(0.35).filled(),
        )])?;
        let number = Text::new(text.clone(), (-3 * text.len() as i32, 3), ("sans-serif", 11));
        chart
            .draw_series((count <= MAX_NUMBERED).then(|| EmptyElement::at((x, 108.0)) + number))?;
    }
    let of_bot = |&bot: &Bot| {
        let figures = |r: &LevelReport| r.bots.get(&bot).map(|b| [b.win_rate, b.low, b.high]);
        (bot.describe(language()), STYLES[bot as usize], Vec::from_iter(levels.iter().map(figures)))
    };
    let people = levels.iter().map(|report| report.players.map(|p| [p.win_rate, p.low, p.high]));
    let people = (pick("people", "personas"), STYLES[4], people.collect());
    let asked = Bot::ALL.iter().rev().filter(|bot| bots.contains(bot));
    for (name, (ink, marker), figures) in
        asked.map(of_bot).chain(analysis.players.as_ref().and(Some(people)))
    {
        let [rates, lows, highs] = [0, 1, 2].map(|figure| {
            let point = |(r, f): (&LevelReport, &Option<[f64; 3]>)| {
                Some((r.number.into(), 100.0 * (*f)?[figure]))
            };
            Vec::<(f64, f64)>::from_iter(levels.iter().zip(&figures).filter_map(point))
        });
        let band = Vec::from_iter(lows.iter().rev().chain(&highs).copied());
        chart.draw_series([Polygon::new(band, ink.mix(0.2))])?;
        let bars = lows.into_iter().zip(highs);
        chart.draw_series(bars.map(|(low, high)| PathElement::new([low, high], ink)))?;
        let marker = || Polygon::new(marker, ink);
        chart.draw_series(rates.iter().map(|&at| EmptyElement::at(at) + marker()))?;
        chart.draw_series(LineSeries::new(rates, ink.stroke_width(2)))?;
        explain(marker(), name)?;
    }
    let targets = || levels.iter().filter_map(|r| Some((r.number.into(), r.target_win_rate?)));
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

/// A name cut to fit, without the two characters that XML cannot hold even escaped.
fn label(name: &str, max_chars: usize) -> String {
    let shown = name.chars().filter(|c| !matches!(c, '\u{FFFE}' | '\u{FFFF}')).take(max_chars);
    shown.chain((name.chars().count() > max_chars).then_some('…')).collect()
}
