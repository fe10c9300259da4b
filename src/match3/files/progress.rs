//! The file of a player's progress.

use serde::{Deserialize, Serialize};

use crate::Mistake;
use crate::file::MIB;
use crate::file::stored::{Stored, as_text};
use crate::match3::best_scores::{BestScores, LevelKey};
use crate::match3::progress::{Progress, WorldProgress};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressRecord {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    passed: Vec<Passed>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    world: Vec<WorldRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldRecord {
    identity: String,
    name: String,
    #[serde(default)]
    passed: Vec<Passed>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Passed {
    /// Only outside a `[[world]]`, as formats 1 and 2 have it.
    world: Option<String>,
    id: Option<Box<str>>,
    level: Box<str>,
    nth: u32,
    #[serde(serialize_with = "as_text")]
    best_score: u64,
}

impl Passed {
    fn all(scores: &BestScores, world: Option<&String>) -> impl Iterator<Item = Self> {
        scores.iter().map(move |(key, &best_score)| {
            let LevelKey { level, nth, id } = key.clone();
            Self { world: world.cloned(), id, level, nth, best_score }
        })
    }

    fn enter(self, scores: &mut BestScores) {
        scores.raise(LevelKey { level: self.level, nth: self.nth, id: self.id }, self.best_score);
    }
}

impl Stored for Progress {
    const KIND: &str = "match3 progress";
    const LIMIT: u64 = 64 * MIB;
    const FORMAT: u64 = 3;
    type Record = ProgressRecord;

    fn to_record(&self) -> ProgressRecord {
        let passed = self.by_name.iter().flat_map(|(name, scores)| Passed::all(scores, Some(name)));
        let world = self.worlds.iter().map(|world| WorldRecord {
            identity: world.identity.clone(),
            name: world.name.clone(),
            passed: Passed::all(&world.scores, None).collect(),
        });
        ProgressRecord { passed: passed.collect(), world: world.collect() }
    }

    fn from_record(record: ProgressRecord) -> Result<Self, Mistake> {
        let mut progress = Self::default();
        for (number, mut passed) in (1..).zip(record.passed) {
            let missing = || Mistake::new(format!("passed.{number}.world"), crate::Misfit::Missing);
            let name = passed.world.take().ok_or_else(missing)?;
            passed.enter(progress.by_name.entry(name).or_default());
        }
        for WorldRecord { identity, name, passed } in record.world {
            let mut scores = BestScores::default();
            passed.into_iter().for_each(|passed| passed.enter(&mut scores));
            progress.worlds.push(WorldProgress { identity, name, scores });
        }
        Ok(progress)
    }
}
