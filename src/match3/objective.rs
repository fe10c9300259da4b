use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::in_range;
use super::findings::Findings;
use super::layout::Layout;
use super::obstacle::{ShortName, catalogued};
use super::tally::Tally;
use super::{Color, Error, Ground, Special};
use crate::Misfit;
use crate::file::json_text::{json_tree, tree_of};
use crate::file::reading;
use crate::text::{folded, printable};

/// What an [`Objective`] counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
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
    /// So many of an obstacle, destroyed or gone out; with no count, its layers until none is left.
    Obstacle,
    /// Specials of one kind, fired alone or in a combo.
    Specials,
}

impl ObjectiveKind {
    /// Its name in files, such as `candies`.
    pub fn name(self) -> &'static str {
        ["explosions", "candies", "jelly", "crates", "obstacle", "specials"][self as usize]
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
            "obstacle" | "obstaculo" => Ok(Self::Obstacle),
            "special" | "especial" | "especiale" => Ok(Self::Specials),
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
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct ObjectiveDefinition {
    /// What it counts.
    #[serde(default)]
    pub kind: ObjectiveKind,
    /// The colour of the explosions or candies.
    pub color: Option<Color>,
    /// The name of the obstacle, for that kind.
    pub obstacle: Option<String>,
    /// Which specials, for that kind.
    pub special: Option<Special>,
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
    color: Option<Color>,
    obstacle: Option<ShortName>,
    special: Option<Special>,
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
        Self {
            kind: ObjectiveKind::Jelly,
            color: None,
            obstacle: None,
            special: None,
            count: 0,
            bonus,
        }
    }

    /// An objective that pays `bonus` points once no crate is left.
    pub fn crates(bonus: u32) -> Self {
        Self { kind: ObjectiveKind::Crates, ..Self::jelly(bonus) }
    }

    /// An objective whose kind is data, as in a file. Jelly and crates ignore `color` and `count`.
    ///
    /// # Errors
    /// If the kind has a count, and it is 0; or it needs the name of an obstacle or a special.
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
            _ => Self::from_definition(&ObjectiveDefinition { kind, ..Default::default() }),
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
        let Self { kind, color, obstacle, special, count, bonus } = self;
        ObjectiveDefinition {
            kind,
            color,
            obstacle: obstacle.map(|name| name.as_str().into()),
            special,
            explosions: (kind == ObjectiveKind::Explosions).then_some(count),
            count: (kind != ObjectiveKind::Explosions && count > 0).then_some(count),
            bonus,
        }
    }

    fn check_new(definition: &ObjectiveDefinition, found: &mut Findings) -> Option<Self> {
        definition.huge_amounts().for_each(|(key, amount)| found.add_huge(key, amount));
        Self::check(definition, found)
    }

    /// The one place where an objective is validated.
    pub(super) fn check(definition: &ObjectiveDefinition, found: &mut Findings) -> Option<Self> {
        use ObjectiveKind::*;
        let &ObjectiveDefinition { kind, color, ref obstacle, special, explosions, count, bonus } =
            definition;
        let (key, amount) = match kind {
            Explosions if explosions.is_some() || count.is_none() => ("explosions", explosions),
            _ => ("count", count),
        };
        let takes_count = !matches!(kind, Jelly | Crates);
        let ignored = [
            ("color", color.is_some() && !kind.has_color()),
            ("obstacle", obstacle.is_some() && kind != Obstacle),
            ("special", special.is_some() && kind != Specials),
            ("explosions", explosions.is_some() && kind != Explosions),
            (
                "count",
                count.is_some() && if takes_count { count != amount } else { count > Some(0) },
            ),
        ];
        for (key, _) in ignored.into_iter().filter(|&(_, is_ignored)| is_ignored) {
            found.add(key, Error::KeyNotTaken { kind, key });
        }
        let mut objective = Self { kind, ..Self::jelly(bonus) };
        match kind {
            Explosions | Candies => {
                objective.color = found.note("color", color.ok_or(Misfit::Missing))
            }
            Specials => objective.special = found.note("special", special.ok_or(Misfit::Missing)),
            Obstacle => {
                let name = found.note("obstacle", obstacle.as_ref().ok_or(Misfit::Missing))?;
                objective.obstacle = found.note("obstacle", name.parse());
            }
            Jelly | Crates => return Some(objective),
        }
        if kind != Obstacle || amount.is_some() {
            let count = found.note(key, amount.or(explosions).ok_or(Misfit::Missing))?;
            objective.count = found.note(key, in_range(key, count, 1, u32::MAX))?;
        }
        let Self { color, obstacle, special, .. } = objective;
        (color.is_some() || obstacle.is_some() || special.is_some()).then_some(objective)
    }

    /// What it counts.
    pub fn kind(self) -> ObjectiveKind {
        self.kind
    }

    /// The colour of the explosions or candies that it asks for.
    pub fn color(self) -> Option<Color> {
        self.color
    }

    /// The name of the obstacle that it asks for, which jelly and crates are too.
    pub fn obstacle(&self) -> Option<&str> {
        let [jelly, crates] = Ground::SHORT_FORMS;
        match self.kind {
            ObjectiveKind::Jelly => jelly.obstacle(),
            ObjectiveKind::Crates => crates.obstacle(),
            _ => self.obstacle.as_ref().map(ShortName::as_str),
        }
    }

    /// The specials that it asks for.
    pub fn special(self) -> Option<Special> {
        self.special
    }

    /// How many it asks for; 0 if it asks that none of an obstacle be left.
    pub fn count(self) -> u32 {
        self.count
    }

    /// The points paid, once, on completion.
    pub fn bonus(self) -> u32 {
        self.bonus
    }

    /// What it counts on a level, all that it asks for there, and its bonus.
    pub(super) fn tally(&self, layout: &Layout) -> Result<(Tally, u32, u32), Error> {
        let (tally, asked) = match (self.color, self.special, self.obstacle().unwrap_or_default()) {
            (Some(color), ..) if self.kind == ObjectiveKind::Candies => {
                (Tally::Candies(color), self.count)
            }
            (Some(color), ..) => (Tally::Explosions(color), self.count),
            (_, Some(special), _) => (Tally::Specials(special), self.count),
            (.., name) => match layout.kind_named(name) {
                Some(kind) if self.count > 0 => (Tally::Obstacles(kind), self.count),
                Some(kind) if layout.layers_of(kind) > 0 => {
                    (Tally::Layers(kind), layout.layers_of(kind))
                }
                _ => {
                    return Err(Error::NoObstacle(
                        catalogued(name).map_or(name, |it| &it.name).into(),
                    ));
                }
            },
        };
        Ok((tally, asked, self.bonus))
    }
}

impl Serialize for Objective {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.definition().serialize(serializer)
    }
}
