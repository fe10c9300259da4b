//! Playing a world, on the full screen or line by line.

mod animation;
mod boosters;
mod full_screen;
mod journey;
mod level_screen;
mod line_mode;
mod marks;
mod wording;

use juegos::match3::World;

use self::journey::Journey;
use crate::stop::Run;
use crate::{console, signals};

/// `trial` has the levels to try out, if that is all that is wanted.
pub fn play(world: World, trial: Option<Vec<usize>>, seed: Option<u64>, plain: bool) -> Run {
    let journey = match trial {
        Some(levels) => Journey::trial(world, levels, seed)?,
        None => Journey::new(world, seed)?,
    };
    let play = if plain || !console::is_capable() { line_mode::play } else { full_screen::play };
    signals::deferred(|| play(journey))
}
