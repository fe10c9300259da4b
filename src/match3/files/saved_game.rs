//! Saved games. A game is resumed by playing its history again, which must lead to the state that the
//! file also has. Formats 1 and 2 have that state alone: see [`snapshot`](super::snapshot).

use super::game_record::Record;
use super::snapshot;
use crate::file::stored::{Stored, save_and_resume};
use crate::file::{MIB, worded};
use crate::match3::findings::Findings;
use crate::match3::{Error, Game, Level};
use crate::mistake::Blame;
use crate::{Misfit, Mistake};

/// In a history, what stands before the seed of a reseeding.
const RESEED: &str = "reseed ";

impl Record {
    fn state_of(game: &Game) -> Self {
        let scoreboard = game.engine().scoreboard();
        Self {
            world: None,
            board: game.board().to_string(),
            terrain: game.level().terrain().map(|_| game.terrain().to_string()),
            score: scoreboard.score,
            moves_left: scoreboard.moves_left,
            extra_moves: scoreboard.extra_moves,
            boosters: scoreboard.boosters,
            explosions_left: game.objective_progress().map(|(done, asked)| asked - done).collect(),
            seed: scoreboard.seed,
            first_seed: None,
            history: Vec::new(),
            start: None,
            level: None,
        }
    }

    fn replay(&self, mut game: Game) -> Result<Game, Mistake> {
        for (number, entry) in (1u32..).zip(&self.history) {
            let played = match entry.strip_prefix(RESEED).and_then(|seed| seed.parse().ok()) {
                Some(seed) => {
                    game.reseed(seed);
                    Ok(())
                }
                None => entry.parse().and_then(|action| game.play(action)).map(drop),
            };
            played.blame(&format!("history.{number}"))?;
        }
        game.reseed(self.seed);

        let reached = Self::state_of(&game);
        let agreements = [
            ("board", self.board.parse() == Ok(game.board())),
            ("terrain", self.terrain == reached.terrain),
            ("score", self.score == reached.score),
            ("moves_left", self.moves_left == reached.moves_left),
            ("extra_moves", self.extra_moves == reached.extra_moves),
            ("boosters", self.boosters == reached.boosters),
            ("explosions_left", self.explosions_left == reached.explosions_left),
        ];
        let Some((key, _)) = agreements.into_iter().find(|&(_, agrees)| !agrees) else {
            return Ok(game.at_rest());
        };
        let cause = worded!(
            "the game's history does not lead to this",
            "el historial de la partida no lleva a esto",
        );
        Err(Mistake::new(key, cause))
    }
}

impl Stored for Game {
    const KIND: &str = "match3 game";
    const LIMIT: u64 = 16 * MIB;
    const FORMAT: u64 = 3;
    type Record = Record;

    fn to_record(&self) -> Record {
        let entries = self.history_with_reseedings().flat_map(|(reseeding, action)| {
            reseeding.map(|seed| format!("{RESEED}{seed}")).into_iter().chain([action.to_string()])
        });
        Record {
            world: self.world().map(Into::into),
            first_seed: Some(self.first_seed().to_string()),
            history: entries.collect(),
            start: self.resumed_from().map(|start| Box::new(Record::state_of(&start))),
            level: Some(self.level().definition().clone()),
            ..Record::state_of(self)
        }
    }

    fn from_record(mut saved: Record) -> Result<Self, Mistake> {
        let level = saved.level.take().ok_or(Error::from(Misfit::Missing)).blame("level")?;
        let level = Findings::gather(|found| Some(Level::check(level, found)))
            .map_err(|error| error.into_mistakes().swap_remove(0).inside("level").cast())?;
        let game = match (&saved.first_seed, &saved.start) {
            (None, None) if saved.history.is_empty() => snapshot::resume(&level, &saved)?,
            (_, Some(start)) => {
                saved.replay(snapshot::resume(&level, start).map_err(|it| it.inside("start"))?)?
            }
            (seed, None) => {
                let seed = seed.as_ref().and_then(|seed| seed.trim().parse().ok());
                let unreadable = || worded!("this is not a seed", "esto no es una semilla");
                saved.replay(Self::new(&level, seed.ok_or_else(unreadable).blame("first_seed")?))?
            }
        };
        Ok(game.in_world(saved.world))
    }
}
save_and_resume!(Game);
