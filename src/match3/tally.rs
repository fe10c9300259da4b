//! What objectives count. Those that count the same thing share a counter, so a position has a fixed
//! size however many its level has.

use super::obstacle::MAX_KINDS;
use super::{Color, Special};

/// The first counter of each sort of tally.
const CANDIES: usize = Color::ALL.len();
const SPECIALS: usize = CANDIES + Color::ALL.len();
const OBSTACLES: usize = SPECIALS + Special::ALL.len();
const LAYERS: usize = OBSTACLES + MAX_KINDS;
pub const COUNTERS: usize = LAYERS + MAX_KINDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Explosions(Color),
    Candies(Color),
    /// Those fired, alone or in a combo.
    Specials(Special),
    /// Those of a kind that are destroyed or go out.
    Obstacles(u8),
    /// The layers of a kind, on the board and in the supply. Only this can come to lack more.
    Layers(u8),
}

impl Tally {
    pub fn counter(self) -> usize {
        match self {
            Self::Explosions(color) => color as usize,
            Self::Candies(color) => CANDIES + color as usize,
            Self::Specials(special) => SPECIALS + special as usize,
            Self::Obstacles(kind) => OBSTACLES + usize::from(kind),
            Self::Layers(kind) => LAYERS + usize::from(kind),
        }
    }

    #[inline(always)]
    pub fn of(counter: usize) -> Self {
        match counter {
            ..CANDIES => Self::Explosions(Color::ALL[counter]),
            CANDIES..SPECIALS => Self::Candies(Color::ALL[counter - CANDIES]),
            SPECIALS..OBSTACLES => Self::Specials(Special::ALL[counter - SPECIALS]),
            OBSTACLES..LAYERS => Self::Obstacles((counter - OBSTACLES) as u8),
            LAYERS.. => Self::Layers((counter - LAYERS) as u8),
        }
    }
}

/// An objective, as play follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub counter: usize,
    pub asked: u32,
    /// What its counter still lacks when it is complete, since another objective asks for more.
    pub slack: u32,
    pub bonus: u32,
}

impl Target {
    /// What it has counted and all that it asks for, when its counter lacks this much.
    pub fn progress(&self, left: u32) -> (u32, u32) {
        let lacking = left.saturating_sub(self.slack);
        (self.asked.saturating_sub(lacking), self.asked.max(lacking))
    }
}

/// From each objective's tally, all that it asks for, and its bonus.
pub fn targets(objectives: &[(Tally, u32, u32)]) -> Vec<Target> {
    let mut needed = [0; COUNTERS];
    for &(tally, asked, _) in objectives {
        needed[tally.counter()] = asked.max(needed[tally.counter()]);
    }
    let target = |&(tally, asked, bonus): &(Tally, u32, u32)| Target {
        counter: tally.counter(),
        asked,
        slack: needed[tally.counter()] - asked,
        bonus,
    };
    objectives.iter().map(target).collect()
}
