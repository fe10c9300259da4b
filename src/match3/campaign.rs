//! A player's way along a world's path.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::best_scores::{BestScores, LevelKey};
use super::progress::{Progress, may_have_moved};
use super::{Error, Game, Level, LevelDefinition, World};
use crate::State;
use crate::file::stored;

/// Where a player stands with a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// The level before it has not been passed.
    Locked,
    /// It can be played, and has not been won.
    Open,
    /// It has been won, with this best score.
    Passed(u64),
}

/// A world, and which of its levels a player has passed.
///
/// Progress goes by the world's [identity](World::identity) and the level's id, or its name if it
/// has none, so it survives adding and reordering levels. A level that is given an id keeps what was
/// stored by its name, and a file that is moved keeps its progress. What the progress holds of other
/// worlds, and of levels that are gone, is kept.
#[derive(Clone, Debug)]
pub struct Campaign {
    world: World,
    /// For each level.
    keys: Vec<LevelKey>,
    scores: BestScores,
    /// As it was read.
    others: Progress,
    /// What [`reset`](Self::reset) dropped, so that saving drops it from the file too.
    forgotten: BestScores,
    /// The files that it has been dropped from. What they hold now was won afterwards.
    forgotten_in: Arc<Mutex<HashSet<PathBuf>>>,
}

impl Campaign {
    /// A campaign in which only the first level is open.
    pub fn new(world: World) -> Self {
        let (mut namesakes, mut ids) = (HashMap::new(), HashSet::new());
        let keys = world.levels().iter().map(|level| LevelKey {
            level: level.name().into(),
            nth: *namesakes.entry(level.name()).and_modify(|count| *count += 1).or_insert(1),
            id: level.id().filter(|&id| ids.insert(id)).map(Into::into),
        });
        Self {
            keys: keys.collect(),
            world,
            scores: BestScores::default(),
            others: Progress::default(),
            forgotten: BestScores::default(),
            forgotten_in: Arc::default(),
        }
    }

    /// The world being played.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whether a level is locked, open or passed.
    ///
    /// # Errors
    /// If there is no level at `index`.
    pub fn standing(&self, index: usize) -> Result<Standing, Error> {
        self.world.check_index(index)?;
        let best = |index: usize| self.scores.get(&self.keys[index]);
        Ok(match best(index) {
            Some(score) => Standing::Passed(score),
            None if index == 0 || best(index - 1).is_some() => Standing::Open,
            None => Standing::Locked,
        })
    }

    /// The stars of a level's best score: 1 to 3, or 0 if it has not been passed.
    ///
    /// # Errors
    /// If there is no level at `index`.
    pub fn stars(&self, index: usize) -> Result<u32, Error> {
        Ok(match self.standing(index)? {
            Standing::Passed(score) => self.world.levels()[index].stars_for(score),
            _ => 0,
        })
    }

    /// Starts a level.
    ///
    /// # Errors
    /// If there is no level at `index`, or it is locked.
    pub fn start(&self, index: usize, seed: u64) -> Result<Game, Error> {
        self.check_open(index)?;
        Ok(Game::new(&self.world.levels()[index], seed).in_world(Some(self.world.identity())))
    }

    /// The index of the level that a game, such as a resumed one, is of. A game of another world is
    /// of none. If it was [started](Self::start) in this one, the designer may have changed the
    /// level's moves, stars and move bonus since, or anything if it has an id. If its world is not
    /// known, only the stars and the move bonus.
    pub fn index_of(&self, game: &Game) -> Option<usize> {
        let (levels, is_of) = (self.world.levels(), self.recognises(game));
        // Among levels that cannot be told apart, the player was most likely at the open one.
        let unlikelihood = |&index: &usize| {
            let standing = self.standing(index).ok();
            (
                standing == Some(Standing::Locked),
                levels[index] != *game.level(),
                standing != Some(Standing::Open),
            )
        };
        (0..levels.len()).filter(|&index| is_of(&levels[index])).min_by_key(unlikelihood)
    }

    /// Takes note of a game of the level at `index`. A win passes it and opens the next; any other
    /// game changes nothing. Returns whether it is a new best score.
    ///
    /// # Errors
    /// If there is no such level, it is locked, or the game is of another level or world, as
    /// [`index_of`](Self::index_of) tells them apart.
    pub fn record(&mut self, index: usize, game: &Game) -> Result<bool, Error> {
        self.check_open(index)?;
        if !self.recognises(game)(&self.world.levels()[index]) {
            return Err(Error::OtherLevel(index));
        }
        Ok(game.state() == State::Won && self.scores.raise(self.keys[index].clone(), game.score()))
    }

    /// Forgets the progress in this world. The next save takes it out of the file as well.
    pub fn reset(&mut self) {
        self.forgotten.merge(&std::mem::take(&mut self.scores));
        self.forgotten_in = Arc::default();
    }

    /// The progress, as text that [`from_text`](Self::from_text) resumes.
    pub fn to_text(&self) -> String {
        let mut progress = self.others.clone();
        progress.set(&self.world, self.scores.clone());
        stored::to_text(&progress)
    }

    /// Resumes a world from the text of [`to_text`](Self::to_text).
    ///
    /// # Errors
    /// If the text is damaged, too large or of a newer format.
    pub fn from_text(world: World, text: &str) -> Result<Self, Error> {
        Ok(Self::resumed(world, stored::from_text(text)?))
    }

    /// Merges the progress into a file, which other worlds and processes may share.
    ///
    /// # Errors
    /// If the file cannot be read or written, is damaged or is newer. It is then left untouched.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let mut forgotten_in = self.forgotten_in.lock().unwrap_or_else(PoisonError::into_inner);
        stored::update(path, |progress: &mut Progress| {
            progress.complete(&self.others);
            let mut scores = progress.of(&self.world);
            scores.follow(&self.keys);
            if !path.canonicalize().is_ok_and(|file| forgotten_in.contains(&file)) {
                scores.forget(&self.forgotten);
            }
            scores.merge(&self.scores);
            progress.set(&self.world, scores);
        })?;
        forgotten_in.extend(path.canonicalize());
        Ok(())
    }

    /// Resumes a world from a file. One that does not exist yet holds no progress.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged or is newer.
    pub fn load(world: World, path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self::resumed(world, stored::load_or_default(path.as_ref())?))
    }

    fn resumed(world: World, others: Progress) -> Self {
        let (mut scores, campaign) = (others.of(&world), Self::new(world));
        scores.follow(&campaign.keys);
        Self { scores, others, ..campaign }
    }

    /// The test of whether a game is of a level of this world.
    fn recognises<'a>(&self, game: &'a Game) -> impl Fn(&Level) -> bool + 'a {
        let played = game.level();
        let is_ours = game.world() == Some(&self.world.identity());
        let may_be_ours = game.world().is_none_or(|world| may_have_moved(world, &self.world));
        move |level| {
            let same_id = played.id().zip(level.id()).map(|(old, new)| old == new);
            let is_namesake = same_id.unwrap_or(played.name() == level.name());
            let plays_alike = || {
                (is_ours || played.max_moves() == level.max_moves()) && play(played) == play(level)
            };
            is_namesake
                && (is_ours && same_id.is_some() || (is_ours || may_be_ours) && plays_alike())
        }
    }

    fn check_open(&self, index: usize) -> Result<(), Error> {
        if self.standing(index)? == Standing::Locked { Err(Error::Locked(index)) } else { Ok(()) }
    }
}

/// What decides how a level is played, apart from its moves.
fn play(level: &Level) -> LevelDefinition {
    let blank = LevelDefinition::default();
    LevelDefinition {
        id: None,
        name: blank.name,
        max_moves: 0,
        stars: None,
        move_bonus: 0,
        target_win_rate: None,
        move_range: None,
        fixed: false,
        fields: blank.fields,
        ..level.definition().clone()
    }
}
