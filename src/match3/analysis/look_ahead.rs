//! The expert bot.
//!
//! It plays its most promising moves with no candy entering, which shows what is certain to follow
//! each, and keeps the one that leaves it nearest to a win. The weights are those that won most
//! games over a set of plain levels and another with specials and terrain.

use crate::bits::ones;
use crate::match3::engine::{Engine, Swap};

/// How many of the moves that gain most at once are played out.
const CANDIDATES: usize = 12;

/// What each of these is worth, in moves.
const POINT: f64 = 1.0 / 170.0;
const NEXT_GAIN: f64 = 0.1;
pub const MOVE_TO_CHOOSE_FROM: f64 = 0.015;
const WORTH_OF_SPECIALS: f64 = 0.05;
/// The more candies go, the more enter, and they line up by luck.
const LUCK_PER_POINT: f64 = 0.003;
const MOST_LUCK: f64 = 1.2;

pub fn look_ahead(engine: &mut Engine) -> Option<Swap> {
    costs::<CANDIDATES>(engine).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(swap, _)| swap)
}

/// The `N` moves that gain most at once, each with how far from a win it leaves the bot.
pub fn costs<const N: usize>(engine: &mut Engine) -> impl Iterator<Item = (Swap, f64)> {
    let mut candidates = [None; N];
    engine.for_each_gain(|swap, gain| {
        let beats = |other: &Option<(Swap, u32)>| other.is_none_or(|(_, other)| gain > other);
        if let Some(place) = candidates.iter().position(beats) {
            candidates[place..].rotate_right(1);
            candidates[place] = Some((swap, gain));
        }
    });
    let score = engine.scoreboard().score;
    candidates.into_iter().flatten().map(move |(swap, _)| {
        engine.remember();
        engine.foresee(swap);
        let cost = cost(engine, engine.scoreboard().score - score);
        engine.recall();
        (swap, cost)
    })
}

/// The distance to a win now and after the next greedy move, less what the board promises.
fn cost(engine: &mut Engine, points_gained: u64) -> f64 {
    let distance = moves_to_go(engine);
    if distance == 0.0 {
        return f64::NEG_INFINITY;
    }
    let next_gain = engine.greediest().map_or(0, |(_, gain)| gain);
    distance + (distance - NEXT_GAIN * f64::from(next_gain)).max(0.0)
        - (LUCK_PER_POINT * points_gained as f64).min(MOST_LUCK)
        - MOVE_TO_CHOOSE_FROM * f64::from(engine.move_count())
        - WORTH_OF_SPECIALS * f64::from(engine.worth_of_specials())
}

/// A rough distance to a win. The goals advance together, so the furthest counts most.
pub fn moves_to_go(engine: &Engine) -> f64 {
    let scoreboard = engine.scoreboard();
    let points = u64::from(engine.level().min_score()).saturating_sub(scoreboard.score);
    ones(scoreboard.wanted)
        .map(|counter| engine.moves_for(counter))
        .chain([points as f64 * POINT])
        .map(|moves| moves * moves)
        .sum::<f64>()
        .sqrt()
}
