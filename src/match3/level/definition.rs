//! A level as plain data. TOML, sheets, JSON and the bindings all have these keys and no others.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, MapAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::file::worded;
use crate::match3::{Color, ObjectiveDefinition, ObstacleDefinition, Rule};
use crate::text::excerpt;

pub(in crate::match3) const DEFAULT_COLORS: u32 = 6;

/// All that a level is, not yet validated. [`Level::from_definition`](super::Level::from_definition)
/// does that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct LevelDefinition {
    /// What a player's progress follows through renames. It is unique in its world.
    pub id: Option<String>,
    /// 1 to 100 characters.
    pub name: String,
    /// The board's height: 3 to 32.
    pub rows: u32,
    /// The board's width: 3 to 32.
    pub columns: u32,
    /// 3 to 8. Two are refused: their cascades practically never end.
    #[serde(default = "default_colors")]
    pub colors: u32,
    /// The score needed to win.
    pub min_score: u32,
    /// 1 to 10,000.
    pub max_moves: u32,
    /// Whether explosions make special pieces. Those of a preset board work either way.
    #[serde(default)]
    pub specials: bool,
    /// The rules that it switches on.
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// How often a colour is drawn: 1 to 100. The level's other colours weigh 1.
    #[serde(default)]
    pub weights: BTreeMap<Color, u32>,
    /// The text of a [`Terrain`](crate::match3::Terrain).
    pub terrain: Option<String>,
    /// The text of the [`Board`](crate::match3::Board) that every game starts on.
    pub board: Option<String>,
    /// For each column, up to 255 letters that are its first new candies, as in `RG/B///Y`.
    pub queue: Option<String>,
    /// The scores that give two stars and three.
    pub stars: Option<[u32; 2]>,
    /// The points that each move left over pays, once a win is decided.
    #[serde(default)]
    pub move_bonus: u32,
    /// The win rate that tuning aims at: 0 to 1, kept to six decimals. Text such as `35%` serves.
    #[serde(default, deserialize_with = "rate")]
    pub target_win_rate: Option<f64>,
    /// The fewest and the most moves that tuning may give it.
    pub move_range: Option<[u32; 2]>,
    /// Whether tuning leaves it alone.
    #[serde(default)]
    pub fixed: bool,
    /// The designer's own texts.
    #[serde(default)]
    pub fields: Fields,
    /// Its obstacles, besides those of its terrain.
    #[serde(default, rename = "obstacle", alias = "obstacles")]
    pub obstacles: Vec<ObstacleDefinition>,
    /// What it asks for besides the score.
    #[serde(default, rename = "objective", alias = "objectives")]
    pub objectives: Vec<ObjectiveDefinition>,
}

fn default_colors() -> u32 {
    DEFAULT_COLORS
}

/// Every option as a file without it has it. The name, the size and the moves must still be given.
impl Default for LevelDefinition {
    fn default() -> Self {
        let needed = serde_json::json!({
            "name": "", "rows": 0, "columns": 0, "min_score": 0, "max_moves": 0,
        });
        Self::deserialize(needed).expect("every other key has a default")
    }
}

fn rate<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    let text = match Value::deserialize(deserializer)? {
        Value::Null => return Ok(None),
        Value::Number(number) => return Ok(number.as_f64()),
        Value::String(text) => text,
        other => other.to_string(),
    };
    let (number, unit) = text.trim().strip_suffix('%').map_or((&*text, 1.0), |n| (n, 100.0));
    let rate = number.trim().replace(',', ".").parse::<f64>().map(|number| number / unit);
    rate.ok().filter(|rate| (0.0..=1.0).contains(rate)).map(Some).ok_or_else(|| {
        let text = excerpt(text.trim());
        de::Error::custom(worded!(
            "\"{text}\" is not a win rate from 0 to 1 or from 0% to 100%, such as 0.35 or 35%",
            "\"{text}\" no es una tasa de 0 a 1 ni de 0% a 100%, como 0,35 o 35%",
        ))
    })
}

/// Each name and its text. In a sheet they are the columns that the library does not know.
#[derive(Clone, Debug, Default, Eq)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
pub struct Fields(pub Vec<(String, String)>);

/// Order does not count, since a sheet gives all its levels the same.
impl PartialEq for Fields {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|field| other.0.contains(field))
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, text)| (name, text)))
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> de::Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a table of texts")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut table: A) -> Result<Self, A::Error> {
        while let Some(field) = table.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
