//! A level in the form that play needs: its texts read and its names resolved, once for all its games.

use std::sync::Arc;

use super::obstacle::{Map, catalogued};
use super::tally::Target;
use super::{Cells, Color, Ground, ObstacleKind};
use crate::random::Random;
use crate::text::folded;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub rows: u32,
    pub columns: u32,
    pub holes: Cells,
    pub kinds: Arc<[ObstacleKind]>,
    /// For each kind, where it starts.
    pub maps: Vec<Map>,
    /// For each kind, the terrain that stands for it, if any does.
    pub short_forms: Vec<Option<Ground>>,
    pub supplies: Vec<Supply>,
    pub palette: Palette,
    /// For each column its first new candies, or else empty.
    pub queue: Vec<Vec<Color>>,
    /// One for each objective.
    pub targets: Vec<Target>,
    pub squares: bool,
    pub taps: bool,
    pub has_finale: bool,
    pub plays_on: bool,
}

/// The obstacles of a kind that enter with the new candies.
#[derive(Clone, Debug, PartialEq)]
pub struct Supply {
    pub kind: u8,
    pub count: u32,
    pub at_once: u32,
}

impl Layout {
    /// The kind with this name, in any letter case, or in Spanish for one of the catalogue.
    pub fn kind_named(&self, name: &str) -> Option<u8> {
        let find = |name: String| self.kinds.iter().position(|kind| folded(&kind.name) == name);
        let index = find(folded(name)).or_else(|| find(catalogued(name)?.name.clone()))?;
        Some(index as u8)
    }

    pub fn supply_of(&self, kind: u8) -> u32 {
        self.supplies.iter().find(|supply| supply.kind == kind).map_or(0, |supply| supply.count)
    }

    /// The layers of a kind at the start, on the board and in the supply. Those of a block count once.
    pub fn layers_of(&self, kind: u8) -> u32 {
        let index = usize::from(kind);
        self.maps[index].total() / self.kinds[index].area() + self.supply_of(kind)
    }
}

/// The colours in play, and how often each is drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette {
    colors: Box<[Color]>,
    /// Each colour, as many times as it weighs.
    bag: Box<[Color]>,
    set: u8,
}

impl Palette {
    /// The `named` colours, and as many of the lowest others as it takes to have `count`.
    pub fn new(named: u8, count: u32, weight: impl Fn(Color) -> u32) -> Self {
        let mut set = named;
        while set.count_ones() < count {
            set |= set + 1;
        }
        let colors: Box<[_]> = Color::ALL.into_iter().filter(|it| set & it.bit() != 0).collect();
        let bag = colors.iter().flat_map(|&it| std::iter::repeat_n(it, weight(it) as usize));
        Self { bag: bag.collect(), colors, set }
    }

    /// In ascending order.
    #[inline]
    pub fn colors(&self) -> &[Color] {
        &self.colors
    }

    #[inline]
    pub fn bag(&self) -> &[Color] {
        &self.bag
    }

    #[inline]
    pub fn set(&self) -> u8 {
        self.set
    }

    #[inline]
    pub fn draw(&self, random: &mut Random) -> Color {
        self.bag[random.index(self.bag.len())]
    }

    /// The chance that three draws give one colour.
    pub fn chance_of_three(&self) -> f64 {
        let shares =
            self.bag.chunk_by(|a, b| a == b).map(|it| it.len() as f64 / self.bag.len() as f64);
        shares.map(|share| share * share * share).sum()
    }
}
