//! What a batch needs of a game. Each game's `episode.rs` provides it.

use std::fmt::Debug;

use crate::{Language, State};

/// Whether a step ended a game, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum End {
    /// It goes on.
    #[default]
    NotYet,
    /// The player won.
    Won,
    /// The player lost.
    Lost,
    /// The batch stopped it, though by its rules it would go on.
    CutShort,
}

impl From<State> for End {
    fn from(state: State) -> Self {
        match state {
            State::Playing => Self::NotYet,
            State::Won => Self::Won,
            State::Lost => Self::Lost,
        }
    }
}

/// One game, whose memory serves again for the next.
pub(crate) trait Episode: Debug + Send + Sync {
    /// Starts the game that `Game::new` gives for this seed.
    fn deal(&mut self, seed: u64);

    /// The reward and the end, or `None` if the action is illegal. Its numbers are in range, and
    /// the game has not ended.
    fn play(&mut self, action: &[i64]) -> Option<(f64, End)>;

    /// Overwrites all three, which have the lengths of the batch's shape.
    fn observe(&self, observation: &mut [u8], counters: &mut [i64], mask: &mut [u8]);

    fn describe(&self, language: Language) -> String;

    /// The text of the same game as a `Game`, from its seed and its legal actions.
    fn saved(&self, seed: u64, actions: &[u32]) -> String;

    /// About the most bytes that it and its actions take, apart from what its clones share.
    fn memory(&self) -> u64;

    fn boxed_clone(&self) -> Box<dyn Episode>;
}

impl Clone for Box<dyn Episode> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
