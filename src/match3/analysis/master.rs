//! The master bot: a Monte Carlo search, by sequential halving.
//!
//! The expert's best moves are each played on greedily, in futures drawn from the bot's own
//! generator. The worse half is dropped, and the rest meet half as many futures again.
//!
//! ```text
//!   moves     10    5    3    2    1
//!   futures   14   21   31   46
//! ```
//!
//! A future is judged by the moves that a win takes or seems to, which tells two moves apart sooner
//! than counting wins would.

use super::look_ahead::{MOVE_TO_CHOOSE_FROM, costs, moves_to_go};
use crate::State;
use crate::match3::engine::{Engine, Swap};
use crate::random::Random;

/// The expert ranks this many moves, and the best three fifths are searched, up to the second number.
const RANKED: usize = 32;
const MOST_SEARCHED: usize = 10;
const FIRST_FUTURES: u32 = 14;
const DEPTH: u32 = 14;
/// The expert's opinion of a move counts as this many futures.
const OPINION: f64 = 5.0;
/// What each of these is worth, in moves.
const WORTH_OF_SPECIALS: f64 = 0.12;
const LOSS: f64 = 3.0;
/// A game is not worth searching if none of this many playouts is on course to get half way.
const PLAYOUTS_TO_GIVE_UP: usize = 16;

pub fn search(engine: &mut Engine, random: &mut Random) -> Option<Swap> {
    let ranked = costs::<RANKED>(engine).map(|(swap, cost)| (swap, OPINION * cost));
    let mut moves = Vec::from_iter(ranked);
    let wins_now = moves.iter().any(|&(_, cost)| cost == f64::NEG_INFINITY);
    let searched = if wins_now { 1 } else { MOST_SEARCHED.min(1 + moves.len() * 3 / 5) };
    keep_best(&mut moves, searched);

    let distance = moves_to_go(engine);
    let share_played = f64::from(DEPTH) / f64::from(engine.scoreboard().moves_left.max(DEPTH));
    let (mut futures, mut playouts, mut nearest) = (FIRST_FUTURES, 0, distance);
    while moves.len() > 1 {
        for _ in 0..futures {
            let seed = random.word();
            for (swap, cost) in &mut moves {
                engine.remember();
                engine.imagine(seed);
                *cost += play_on(engine, *swap);
                (playouts, nearest) = (playouts + 1, nearest.min(moves_to_go(engine)));
                engine.recall();
            }
            if playouts >= PLAYOUTS_TO_GIVE_UP && distance - nearest < share_played * distance / 2.0
            {
                keep_best(&mut moves, 1);
                break;
            }
        }
        let half = moves.len().div_ceil(2);
        keep_best(&mut moves, half);
        futures += futures / 2;
    }
    moves.first().map(|&(swap, _)| swap)
}

fn keep_best(moves: &mut Vec<(Swap, f64)>, count: usize) {
    moves.sort_by(|a, b| a.1.total_cmp(&b.1));
    moves.truncate(count);
}

/// Plays a move and some greedy ones, and gives the moves that a win takes or seems to.
fn play_on(engine: &mut Engine, first: Swap) -> f64 {
    engine.swap(first);
    let mut played = 1;
    while played < DEPTH
        && !engine.objectives_met()
        && let Some((swap, _)) = engine.greediest()
    {
        engine.swap(swap);
        played += 1;
    }
    let distance = moves_to_go(engine);
    f64::from(played)
        + match engine.state() {
            _ if engine.objectives_met() => 0.0,
            State::Playing => {
                let promise = WORTH_OF_SPECIALS * f64::from(engine.worth_of_specials())
                    + MOVE_TO_CHOOSE_FROM * f64::from(engine.move_count());
                1.0 + distance - promise.min(0.8 * distance)
            }
            // A board that is left with no move loses those that it had too.
            _ => f64::from(engine.scoreboard().moves_left) + LOSS + distance,
        }
}
