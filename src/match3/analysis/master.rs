//! The master bot: a Monte Carlo search, by sequential halving.
//!
//! The expert's best moves are each played on greedily for a few moves, in futures drawn from the
//! bot's own generator. The worse half is dropped, and the rest meet half as many futures again.
//!
//! ```text
//!   moves      8    4    2    1
//!   futures   12   18   27
//! ```
//!
//! A future is judged by the moves that a win takes or seems to, which tells two moves apart far
//! sooner than counting wins would.

use super::look_ahead::{costs, moves_to_go};
use crate::State;
use crate::match3::engine::{Engine, Swap};
use crate::random::Random;

const CANDIDATES: usize = 8;
const FIRST_FUTURES: u32 = 12;
const DEPTH: u32 = 8;
/// The expert's opinion of a move counts as this many futures.
const OPINION: f64 = 3.6;
/// What each of these is worth, in moves.
const WORTH_OF_SPECIALS: f64 = 0.12;
const MOVE_TO_CHOOSE_FROM: f64 = 0.015;
const LOSS: f64 = 3.0;

pub fn search(engine: &mut Engine, random: &mut Random) -> Option<Swap> {
    let keep_best = |moves: &mut Vec<(Swap, f64)>, count| {
        moves.sort_by(|a, b| a.1.total_cmp(&b.1));
        moves.truncate(count);
    };
    let mut moves = Vec::from_iter(costs::<32>(engine).map(|(swap, cost)| (swap, OPINION * cost)));
    let wins_now = moves.iter().any(|&(_, cost)| cost == f64::NEG_INFINITY);
    keep_best(&mut moves, if wins_now { 1 } else { CANDIDATES });
    let mut futures = FIRST_FUTURES;
    while moves.len() > 1 {
        for _ in 0..futures {
            let seed = random.word();
            for (swap, cost) in &mut moves {
                engine.remember();
                engine.reseed(seed);
                *cost += imagine(engine, *swap);
                engine.recall();
            }
        }
        let half = moves.len().div_ceil(2);
        keep_best(&mut moves, half);
        futures += futures / 2;
    }
    moves.first().map(|&(swap, _)| swap)
}

/// Plays a move and some greedy ones, and gives the moves that a win takes or seems to.
fn imagine(engine: &mut Engine, first: Swap) -> f64 {
    let before = engine.scoreboard().moves_made;
    engine.swap(first);
    for _ in 1..DEPTH {
        let Some((swap, _)) = engine.greediest() else { break };
        engine.swap(swap);
    }
    let played = f64::from(engine.scoreboard().moves_made - before);
    match engine.state() {
        State::Won => played,
        State::Lost => played + LOSS + moves_to_go(engine),
        State::Playing => {
            let promise = WORTH_OF_SPECIALS * f64::from(engine.worth_of_specials())
                + MOVE_TO_CHOOSE_FROM * f64::from(engine.move_count());
            let distance = moves_to_go(engine);
            played + 1.0 + distance - promise.min(0.8 * distance)
        }
    }
}
