//! What is allowed in a world, but probably not what its designer meant.

use super::bitboard::Survey;
use super::error::place_in_text;
use super::tally::{Tally, Target};
use super::{Cause, Level, Special, World};
use crate::Language;
use crate::file::worded;
use crate::language::{Message, tr};

const MAX_LISTED: usize = 6;

/// Something odd about a level, or about the sheet that a world was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    message: Message,
    cells: Vec<(u32, u32)>,
}

impl Warning {
    /// The cause and its place, in words.
    pub fn message(&self, language: Language) -> String {
        self.message.text(language).into()
    }

    /// The cells that it is about, each as (x, y). One about a sheet or an objective has none.
    pub fn cells(&self) -> &[(u32, u32)] {
        &self.cells
    }

    /// `word` is given the first few cells, in words.
    fn about(cells: Vec<(u32, u32)>, word: impl Fn(Language, String) -> String) -> Option<Self> {
        let message = Message::new(|language| {
            let places = cells.iter().take(MAX_LISTED).map(|&cell| place_in_text(cell, language));
            let rest = (cells.len() > MAX_LISTED).then(|| "...".into());
            word(language, Vec::from_iter(places.chain(rest)).join("; "))
        });
        (!cells.is_empty()).then_some(Self { message, cells })
    }
}

impl Level {
    /// What is odd about it: obstacles that play cannot be counted on to clear, cells that they keep
    /// new candies from, and objectives that ask for more than it has. Boosters and edits may still
    /// do what play cannot.
    pub fn warnings(&self) -> Vec<Warning> {
        let layout = self.layout();
        let mut warnings = Vec::new();
        if !layout.kinds.is_empty() {
            let (left, unfed) =
                Survey::new(layout, &layout.maps).dead_ends(self.can_have_specials());
            let stuck = (0..).zip(left).filter_map(|(kind, cells)| self.unreachable(kind, cells));
            warnings.extend(stuck);
            warnings.extend(Warning::about(unfed, |language, cells| {
                tr!(language, "nothing can refill {cells}", "nada puede rellenar la {cells}")
            }));
        }
        let hopeless = (1..).zip(&layout.targets).filter(|(_, target)| !self.has_enough(target));
        warnings.extend(hopeless.map(|(number, _): (u32, _)| Warning {
            message: worded!(
                "objective {number} asks for more than the level can give",
                "el objetivo {number} pide más de lo que el nivel puede dar",
            ),
            cells: Vec::new(),
        }));
        warnings
    }

    /// A wall is meant to stay, unless an objective asks for it.
    fn unreachable(&self, number: u8, cells: Vec<(u32, u32)>) -> Option<Warning> {
        let (layout, kind) = (self.layout(), &self.obstacle_kinds()[usize::from(number)]);
        let counters = [Tally::Obstacles(number), Tally::Layers(number)].map(Tally::counter);
        let is_asked = layout.targets.iter().any(|target| counters.contains(&target.counter));
        let heeds_lines = kind.hit_by.iter().any(|it| !matches!(it, Cause::Blast | Cause::Bomb));
        let is_meant_to_go = is_asked || kind.exits || !kind.hit_by.is_empty();
        Warning::about(cells, |language, cells| match kind.describe(language) {
            name if heeds_lines => tr!(
                language,
                "no line can reach the {name} at {cells}",
                "ninguna línea puede alcanzar el obstáculo \"{name}\" de la {cells}",
            ),
            name => tr!(
                language,
                "nothing can clear the {name} at {cells}",
                "nada puede quitar el obstáculo \"{name}\" de la {cells}",
            ),
        })
        .filter(|_| is_meant_to_go)
    }

    fn has_enough(&self, target: &Target) -> bool {
        let layout = self.layout();
        match Tally::of(target.counter) {
            Tally::Obstacles(number) => {
                let (kind, map) =
                    (&layout.kinds[usize::from(number)], &layout.maps[usize::from(number)]);
                let count = map.layers().count() as u32 / kind.area() + layout.supply_of(number);
                target.asked <= count || (kind.spreads && count > 0)
            }
            Tally::Specials(special) => {
                let preset = self.board().into_iter().flat_map(|board| board.pieces()).flatten();
                let count = preset.filter(|piece| piece.special() == Some(special)).count();
                let is_made = self.specials() && (special != Special::Flyer || layout.squares);
                is_made || target.asked as usize <= count
            }
            _ => true,
        }
    }
}

impl World {
    /// What is odd about it: in the sheet that it was read from, headings that look misspelt and
    /// rows that were left out; then each level's [warnings](Level::warnings), which name it.
    pub fn warnings(&self) -> Vec<Warning> {
        let of_sheet = self.header().into_iter().flat_map(|header| header.warnings.clone());
        let of_sheet = of_sheet.map(|message| Warning { message, cells: Vec::new() });
        let of_levels = (1u64..).zip(self.levels()).flat_map(|(number, level)| {
            level.warnings().into_iter().map(move |Warning { message, cells }| {
                let message = Message::new(|language| {
                    let (name, cause) = (level.name(), message.text(language));
                    tr!(
                        language,
                        "level {number}, \"{name}\": {cause}",
                        "nivel {number}, \"{name}\": {cause}"
                    )
                });
                Warning { message, cells }
            })
        });
        of_sheet.chain(of_levels).collect()
    }
}
