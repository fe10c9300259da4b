//! A player's best scores in any number of worlds, each filed under its identity.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::World;
use super::best_scores::BestScores;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The one saved last comes last.
    pub worlds: Vec<WorldProgress>,
    /// What formats 1 and 2 stored, under a name that several worlds may have. It never changes.
    pub by_name: BTreeMap<String, BestScores>,
}

#[derive(Clone, Debug)]
pub struct WorldProgress {
    pub identity: String,
    pub name: String,
    pub scores: BestScores,
}

impl Progress {
    /// A world's own scores, or else a copy of those of a namesake that cannot be told from it.
    pub fn of(&self, world: &World) -> BestScores {
        let identity = world.identity();
        let own = self.worlds.iter().find(|other| other.identity == identity);
        let moved = || {
            let mut namesakes = self.worlds.iter().filter(|other| other.name == world.name());
            namesakes.rfind(|other| may_have_moved(&other.identity, world))
        };
        let scores = own.or_else(moved).map(|found| &found.scores);
        scores.or(self.by_name.get(world.name())).cloned().unwrap_or_default()
    }

    /// Even no scores are filed, or an erased world would take its namesake's again.
    pub fn set(&mut self, world: &World, scores: BestScores) {
        let identity = world.identity();
        self.worlds.retain(|other| other.identity != identity);
        self.worlds.push(WorldProgress { identity, name: world.name().into(), scores });
    }

    /// Takes the worlds that only `other` has. Of the rest, its scores may have been erased since.
    pub fn complete(&mut self, other: &Self) {
        let known: HashSet<_> = self.worlds.iter().map(|world| &world.identity).collect();
        let new = other.worlds.iter().filter(|world| !known.contains(&world.identity));
        self.worlds.splice(..0, Vec::from_iter(new.cloned()));
        for (name, scores) in &other.by_name {
            self.by_name.entry(name.clone()).or_default().merge(scores);
        }
    }
}

/// Whether a world may be the one that had another identity: it is in a file, and that one was in
/// a file that is no longer there, or in none and had its name.
pub fn may_have_moved(from: &str, to: &World) -> bool {
    let is_gone = |file: &str| matches!(Path::new(file).try_exists(), Ok(false));
    to.identity().starts_with("file:")
        && match from.split_once(':') {
            Some(("file", file_and_sheet)) => file_and_sheet.lines().next().is_some_and(is_gone),
            Some(("name", name)) => name == to.name(),
            _ => false,
        }
}
