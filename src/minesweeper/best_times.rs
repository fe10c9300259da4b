//! The table of best times, in a file that many processes may share.

use std::fs;
use std::path::Path;

use super::game::Win;
use super::{Error, Game, Rules};
use crate::file::stored;
use crate::{State, SystemTime, name};

/// The last second of the year 9999.
const LAST_DATE: u64 = 253_402_300_799;

/// A player's time on a board.
#[derive(Clone, Debug)]
pub struct BestTime {
    name: String,
    rules: Rules,
    milliseconds: u64,
    date: Option<u64>,
    bbbv: Option<u32>,
    /// The win that it was taken from, if the library saw it.
    win: Option<Win>,
}

impl PartialEq for BestTime {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.order()) == (&other.name, other.order())
    }
}

impl Eq for BestTime {}

impl BestTime {
    /// The time of a game that was won without help.
    ///
    /// # Errors
    /// If the game was not won, it used an [`Aid`](super::Aid), or the name is not valid.
    pub fn from_game(name: &str, game: &Game) -> Result<Self, Error> {
        match game.aid() {
            _ if game.state() != State::Won => Err(Error::NotWon),
            Some(aid) => Err(Error::Aided(aid)),
            None => Ok(Self {
                date: SystemTime::UNIX_EPOCH.elapsed().ok().map(|time| time.as_secs()),
                bbbv: game.layout().map(|layout| layout.metrics().bbbv),
                win: game.win.clone(),
                ..Self::new(name, game.rules(), game.milliseconds())?
            }),
        }
    }

    /// A time that the caller measured, for a board that is not a [`Game`].
    ///
    /// # Errors
    /// If the name is empty, has more than 100 characters or holds a control character.
    pub fn new(name: &str, rules: Rules, milliseconds: u64) -> Result<Self, Error> {
        let milliseconds = milliseconds.min(i64::MAX as u64);
        Ok(Self {
            name: name::validated(name)?,
            rules,
            milliseconds,
            date: None,
            bbbv: None,
            win: None,
        })
    }

    /// The same time, with the [`date`](Self::date) and the [`bbbv`](Self::bbbv) that the caller knows.
    ///
    /// # Errors
    /// If the date is past the year 9999, or the 3BV is more than the board has cells.
    pub fn with_details(self, date: Option<u64>, bbbv: Option<u32>) -> Result<Self, Error> {
        let cells = self.rules.bounds().area();
        match (date, bbbv) {
            (Some(date), _) if date > LAST_DATE => Err(Error::Date(date)),
            (_, Some(bbbv)) if bbbv > cells => Err(Error::Bbbv { bbbv, cells }),
            _ => Ok(Self { date, bbbv, ..self }),
        }
    }

    /// When it was made, in seconds since 1970 began in UTC.
    pub fn date(&self) -> Option<u64> {
        self.date
    }

    /// The 3BV of its board.
    pub fn bbbv(&self) -> Option<u32> {
        self.bbbv
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board, mine count and start rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The time.
    pub fn milliseconds(&self) -> u64 {
        self.milliseconds
    }

    /// Adds this time to a file, creating it if need be, and returns its place, from 1, among those
    /// with the same rules. Processes take turns by a lock on a file beside it.
    ///
    /// A win enters a file once: a second time taken from the same game, or from a clone of the won
    /// game, adds nothing and gives the place of the first. Nor does a game that was loaded already
    /// won, if the file holds an equal time under its rules.
    ///
    /// # Errors
    /// If the file cannot be read or written, is damaged or is newer. It is then left untouched.
    pub fn record(&self, path: impl AsRef<Path>) -> Result<usize, Error> {
        let (path, win) = (path.as_ref(), self.win.clone().unwrap_or_default());
        let mut records = win.records();
        let recorded = fs::canonicalize(path).ok().and_then(|file| records.get(&file).copied());
        let recorded = recorded.or(win.is_loaded.then_some(0));
        let (faster, tied) =
            stored::update(path, |table: &mut BestTimes| table.enter(self, recorded))?;
        records.extend(fs::canonicalize(path).map(|file| (file, tied)));
        Ok(faster + tied + 1)
    }

    fn order(&self) -> (Rules, u64) {
        (self.rules, self.milliseconds)
    }
}

/// Every recorded time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestTimes(Vec<BestTime>);

impl BestTimes {
    pub(super) fn new(mut times: Vec<BestTime>) -> Self {
        times.sort_by_key(BestTime::order);
        Self(times)
    }

    /// Adds a time, unless it is still there behind `recorded` equal ones. Returns how many times
    /// under its rules are faster, and how many equal ones come before it.
    fn enter(&mut self, time: &BestTime, recorded: Option<usize>) -> (usize, usize) {
        let start = self.0.partition_point(|other| other.order() < time.order());
        let end = self.0.partition_point(|other| other.order() <= time.order());
        let tied = recorded.filter(|tied| start + tied < end).unwrap_or_else(|| {
            self.0.insert(end, time.clone());
            end - start
        });
        (start - self.0.partition_point(|other| other.rules < time.rules), tied)
    }

    /// Adds a time, and returns its place, from 1, among those with the same rules. This is for
    /// where there are no files: unlike [`BestTime::record`], it adds a win as often as it is given.
    pub fn add(&mut self, time: &BestTime) -> usize {
        let (faster, tied) = self.enter(time, None);
        faster + tied + 1
    }

    /// The text of a file that holds these times.
    pub fn to_text(&self) -> String {
        stored::to_text(self)
    }

    /// Reads the text of [`to_text`](Self::to_text).
    ///
    /// # Errors
    /// If it is damaged, too large or of a newer format.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Ok(stored::from_text(text)?)
    }

    /// Reads a file. One that does not exist yet holds no times.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged or is newer.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(stored::load_or_default(path.as_ref())?)
    }

    /// All the times, grouped by rules and fastest first. Of equal times, the older comes first.
    pub fn all(&self) -> &[BestTime] {
        &self.0
    }

    /// The times under some rules, fastest first.
    pub fn for_rules(&self, rules: Rules) -> &[BestTime] {
        let rest = &self.0[self.0.partition_point(|time| time.rules < rules)..];
        &rest[..rest.partition_point(|time| time.rules == rules)]
    }
}
