//! The colours of a level, and how its new candies are drawn: its weights and its queue.

use std::collections::BTreeMap;

use crate::file::worded;
use crate::match3::error::in_range;
use crate::match3::findings::Findings;
use crate::match3::layout::Palette;
use crate::match3::{Color, Error, rows};

const MAX_WEIGHT: u32 = 100;
const MAX_QUEUED: u32 = u8::MAX as u32;
/// Three colours alike give 1/9, and two give 1/4.
const MAX_CHANCE_OF_THREE: f64 = 0.2;

/// The colours that the keys of a level name, of which it may have only so many.
pub(super) struct NamedColors {
    set: u8,
    /// `None` if that number is itself wrong.
    count: Option<u32>,
}

impl NamedColors {
    pub fn new(count: Option<u32>) -> Self {
        Self { set: 0, count }
    }

    pub fn add(&mut self, colors: impl IntoIterator<Item = Color>) -> Result<(), Error> {
        let before = self.set;
        self.set = colors.into_iter().fold(before, |set, color| set | color.bit());
        match (self.set.count_ones(), self.count) {
            (named, Some(colors)) if named > colors && self.set != before => {
                Err(Error::TooManyColors { named, colors })
            }
            _ => Ok(()),
        }
    }

    /// It has the most colours where their number is wrong, so that the board can still be judged.
    pub fn palette(mut self, weights: &BTreeMap<Color, u32>, found: &mut Findings) -> Palette {
        found.note("weights", self.add(weights.keys().copied()));
        let mut weights = weights.clone();
        weights.retain(|color, &mut weight| {
            let weight = in_range("a weight", weight, 1, MAX_WEIGHT);
            found.note(&format!("weights.{color}"), weight).is_some()
        });
        let count = self.count.unwrap_or(Color::ALL.len() as u32);
        let palette =
            Palette::new(self.set, count, |color| weights.get(&color).map_or(1, |&it| it));
        if palette.chance_of_three() > MAX_CHANCE_OF_THREE {
            let cause = worded!(
                "these weights are so uneven that cascades would practically never end; three new candies must match at most one time in five",
                "estos pesos son tan desiguales que las cascadas casi nunca acabarían; tres dulces nuevos deben coincidir como mucho una vez de cada cinco",
            );
            found.add("weights", Error::Unsound(cause));
        }
        palette
    }
}

/// For each column, its letters. It is empty if there are none at all.
pub(super) fn read_queue(text: &str, columns: Option<u32>) -> Result<Vec<Vec<Color>>, Error> {
    let parts = text.trim_matches(['\r', '\n']).split(['/', '\n']);
    if parts.clone().all(|part| part.trim().is_empty()) {
        return Ok(Vec::new());
    }
    let count = parts.clone().count();
    if let Some(columns) = columns.filter(|&columns| count != columns as usize) {
        return Err(Error::Unsound(worded!(
            "the queue has {count} parts, but the level has {columns} columns; each has one, between slashes",
            "la cola tiene {count} partes, pero el nivel tiene {columns} columnas; cada una tiene la suya, entre barras",
        )));
    }
    let read_part = |part| {
        in_range("the length of a queue", rows::symbols(part).count() as u32, 0, MAX_QUEUED)?;
        rows::symbols(part).map(Color::from_letter).collect()
    };
    parts.take(rows::MAX_SIDE as usize).map(read_part).collect()
}

pub(super) fn write_queue(queue: &[Vec<Color>]) -> Option<String> {
    let parts = queue.iter().map(|column| String::from_iter(column.iter().map(|it| it.letter())));
    (!queue.is_empty()).then(|| Vec::from_iter(parts).join("/"))
}
