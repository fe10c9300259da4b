use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::in_range;
use super::findings::Findings;
use super::{Color, Error, Terrain};
use crate::Misfit;
use crate::file::json_text::{json_tree, tree_of};
use crate::file::reading;
use crate::text::{folded, printable};

/// What an [`Objective`] counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ObjectiveKind {
    /// Explosions of its colour. Only lines make them; blasts do not.
    #[default]
    Explosions,
    /// Pieces of its colour, removed in any way.
    Candies,
    /// Layers of jelly, until none is left.
    Jelly,
    /// Layers of crates, until none is left.
    Crates,
}

impl ObjectiveKind {
    pub(crate) const ALL: [Self; 4] = [Self::Explosions, Self::Candies, Self::Jelly, Self::Crates];

    /// Its name in files, such as `candies`.
    pub fn name(self) -> &'static str {
        ["explosions", "candies", "jelly", "crates"][self as usize]
    }

    /// Whether objectives of this kind have a colour and a count of their own.
    pub fn has_color(self) -> bool {
        matches!(self, Self::Explosions | Self::Candies)
    }
}

impl fmt::Display for ObjectiveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// From its English or Spanish name, singular or plural, in any letter case.
impl FromStr for ObjectiveKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match folded(name).trim_end_matches('s') {
            "explosion" | "explosione" => Ok(Self::Explosions),
            "candy" | "candie" | "dulce" | "caramelo" => Ok(Self::Candies),
            "jelly" | "gelatina" => Ok(Self::Jelly),
            "crate" | "caja" => Ok(Self::Crates),
            _ => Err(Error::UnknownKind(printable(name, 40))),
        }
    }
}

impl<'de> Deserialize<'de> for ObjectiveKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        reading::parsed(deserializer)
    }
}

/// All that an objective is, not yet validated.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectiveDefinition {
    /// What it counts.
    #[serde(default)]
    pub kind: ObjectiveKind,
    /// The colour of the explosions or candies.
    pub color: Option<Color>,
    /// How many explosions, for that kind. `count` serves too.
    pub explosions: Option<u32>,
    /// How many, for any other kind that has a count.
    pub count: Option<u32>,
    /// The points paid, once, on completion.
    #[serde(default)]
    pub bonus: u32,
}

impl ObjectiveDefinition {
    /// Its count and its bonus where they are 2^31 or more, each after its key.
    pub(super) fn huge_amounts(&self) -> impl Iterator<Item = (&'static str, u32)> + use<> {
        let amounts =
            [("explosions", self.explosions), ("count", self.count), ("bonus", Some(self.bonus))];
        amounts.into_iter().filter_map(|(key, n)| Some((key, n.filter(|&n| n > i32::MAX as u32)?)))
    }
}

/// Something that a level asks for, and the bonus that it pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Objective {
    kind: ObjectiveKind,
    color: Color,
    count: u32,
    bonus: u32,
}

impl Objective {
    /// An objective that pays `bonus` points after `explosions` explosions of `color`.
    ///
    /// # Errors
    /// If `explosions` is 0, or a number is 2^31 or more.
    pub fn new(color: Color, explosions: u32, bonus: u32) -> Result<Self, Error> {
        let (color, explosions) = (Some(color), Some(explosions));
        let definition = ObjectiveDefinition { color, explosions, bonus, ..Default::default() };
        Self::from_definition(&definition).map_err(Error::first)
    }

    /// An objective that pays `bonus` points once `count` pieces of `color` have been removed.
    ///
    /// # Errors
    /// If `count` is 0, or a number is 2^31 or more.
    pub fn candies(color: Color, count: u32, bonus: u32) -> Result<Self, Error> {
        let (kind, color, count) = (ObjectiveKind::Candies, Some(color), Some(count));
        let definition = ObjectiveDefinition { kind, color, count, bonus, ..Default::default() };
        Self::from_definition(&definition).map_err(Error::first)
    }

    /// An objective that pays `bonus` points once no jelly is left.
    pub fn jelly(bonus: u32) -> Self {
        Self { kind: ObjectiveKind::Jelly, color: Color::Red, count: 0, bonus }
    }

    /// An objective that pays `bonus` points once no crate is left.
    pub fn crates(bonus: u32) -> Self {
        Self { kind: ObjectiveKind::Crates, ..Self::jelly(bonus) }
    }

    /// An objective whose kind is data, as in a file. Jelly and crates ignore `color` and `count`.
    ///
    /// # Errors
    /// If the kind has a count, and it is 0.
    pub fn of_kind(
        kind: ObjectiveKind,
        color: Color,
        count: u32,
        bonus: u32,
    ) -> Result<Self, Error> {
        match kind {
            ObjectiveKind::Explosions => Self::new(color, count, bonus),
            ObjectiveKind::Candies => Self::candies(color, count, bonus),
            ObjectiveKind::Jelly => Ok(Self::jelly(bonus)),
            ObjectiveKind::Crates => Ok(Self::crates(bonus)),
        }
    }

    /// Validates a definition.
    ///
    /// # Errors
    /// [`Error::Invalid`], with every mistake and its key.
    pub fn from_definition(definition: &ObjectiveDefinition) -> Result<Self, Error> {
        Findings::gather(|found| Self::check_new(definition, found))
    }

    /// Reads a definition from any of serde's formats, and validates it.
    ///
    /// # Errors
    /// As [`from_definition`](Self::from_definition).
    pub fn read<'de>(source: impl Deserializer<'de>) -> Result<Self, Error> {
        let tree = tree_of(source)?;
        Findings::gather(|found| Self::check_new(&found.read(&tree)?, found))
    }

    /// As [`read`](Self::read), from JSON.
    ///
    /// # Errors
    /// If the text is not JSON, and as [`read`](Self::read).
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::read(json_tree(text)?)
    }

    /// The definition as JSON, with every key.
    pub fn to_json(self) -> String {
        serde_json::json!(self).to_string()
    }

    /// All that it is.
    pub fn definition(self) -> ObjectiveDefinition {
        let Self { kind, color, count, bonus } = self;
        ObjectiveDefinition {
            kind,
            color: kind.has_color().then_some(color),
            explosions: (kind == ObjectiveKind::Explosions).then_some(count),
            count: (kind == ObjectiveKind::Candies).then_some(count),
            bonus,
        }
    }

    fn check_new(definition: &ObjectiveDefinition, found: &mut Findings) -> Option<Self> {
        definition.huge_amounts().for_each(|(key, amount)| found.add_huge(key, amount));
        Self::check(definition, found)
    }

    /// The one place where an objective is validated.
    pub(super) fn check(definition: &ObjectiveDefinition, found: &mut Findings) -> Option<Self> {
        let &ObjectiveDefinition { kind, color, explosions, count, bonus } = definition;
        let (key, amount) = match kind {
            ObjectiveKind::Explosions if explosions.is_some() || count.is_none() => {
                ("explosions", explosions)
            }
            _ => ("count", count),
        };
        let ignored = [
            ("color", color.is_some() && !kind.has_color()),
            ("explosions", explosions.is_some() && kind != ObjectiveKind::Explosions),
            ("count", count.is_some() && (!kind.has_color() || count != amount)),
        ];
        for (key, _) in ignored.into_iter().filter(|&(_, is_ignored)| is_ignored) {
            found.add(key, Error::KeyNotTaken { kind, key });
        }
        if !kind.has_color() {
            return Some(Self { kind, ..Self::jelly(bonus) });
        }
        let color = found.note("color", color.ok_or(Misfit::Missing));
        let count = found.note(key, amount.or(explosions).ok_or(Misfit::Missing))?;
        let count = found.note(key, in_range(key, count, 1, u32::MAX))?;
        Some(Self { kind, color: color?, count, bonus })
    }

    /// What it counts.
    pub fn kind(self) -> ObjectiveKind {
        self.kind
    }

    /// The colour that it asks for. Jelly and crates have none, and give red.
    pub fn color(self) -> Color {
        self.color
    }

    /// The explosions or candies that it asks for. Jelly and crates give 0: they ask for all.
    pub fn count(self) -> u32 {
        self.count
    }

    /// The points paid, once, on completion.
    pub fn bonus(self) -> u32 {
        self.bonus
    }

    /// All that it asks for: its count, or every layer of the jelly or crates.
    pub(super) fn asked_on(self, terrain: Option<&Terrain>) -> u32 {
        match self.kind {
            ObjectiveKind::Jelly => terrain.map_or(0, |terrain| terrain.layers().0),
            ObjectiveKind::Crates => terrain.map_or(0, |terrain| terrain.layers().1),
            _ => self.count,
        }
    }

    /// Refuses an objective of jelly or crates where there are none.
    pub(super) fn check_present(self, terrain: Option<&Terrain>) -> Result<(), Error> {
        match (self.kind, self.asked_on(terrain)) {
            (ObjectiveKind::Jelly, 0) => Err(Error::NoJelly),
            (ObjectiveKind::Crates, 0) => Err(Error::NoCrates),
            _ => Ok(()),
        }
    }

    /// The colour that it names, if any, as a member of a set.
    pub(super) fn color_set(self) -> u8 {
        if self.kind.has_color() { self.color.bit() } else { 0 }
    }
}

impl Serialize for Objective {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.definition().serialize(serializer)
    }
}
