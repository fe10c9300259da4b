//! A player's best score on each level passed in one world.

use std::collections::{BTreeMap, HashMap};

/// A level, as it was known when its score was stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelKey {
    pub level: Box<str>,
    /// Which one it is among the levels with its name, from 1.
    pub nth: u32,
    pub id: Option<Box<str>>,
}

#[derive(Clone, Debug, Default)]
pub struct BestScores(BTreeMap<LevelKey, u64>);

impl BestScores {
    pub fn get(&self, key: &LevelKey) -> Option<u64> {
        self.0.get(key).copied()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&LevelKey, &u64)> {
        self.0.iter()
    }

    /// Returns whether the score is a new best.
    pub fn raise(&mut self, key: LevelKey, score: u64) -> bool {
        let better = self.get(&key).is_none_or(|best| score > best);
        if better {
            self.0.insert(key, score);
        }
        better
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, &score) in other.iter() {
            self.raise(key.clone(), score);
        }
    }

    /// Drops the scores that `other` knew of. One that has been bettered since stays.
    pub fn forget(&mut self, other: &Self) {
        self.0.retain(|key, score| other.get(key).is_none_or(|known| *score > known));
    }

    /// Files each score under its level's present key: the one with its id, or else the one with
    /// its name, unless they have different ids.
    pub fn follow(&mut self, present: &[LevelKey]) {
        let by_id: HashMap<_, _> =
            present.iter().filter_map(|key| Some((key.id.as_deref()?, key))).collect();
        let by_name: HashMap<_, _> =
            present.iter().map(|key| ((&*key.level, key.nth), key)).collect();
        for (old, score) in std::mem::take(&mut self.0) {
            let namesake = by_name.get(&(&*old.level, old.nth));
            let namesake = namesake.filter(|key| key.id.is_none() || old.id.is_none());
            let found = old.id.as_deref().and_then(|id| by_id.get(id));
            let found = found.or(namesake).map(|&key| key.clone());
            self.raise(found.unwrap_or(old), score);
        }
    }
}
