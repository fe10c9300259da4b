//! Scores for two stars and three that suit a tuned level.

use super::flags::WINS_TO_JUDGE_STARS;
use super::totals::Totals;
use crate::match3::Level;
use crate::match3::engine::POINTS_PER_CANDY;

/// Two stars go to the better half of the wins, and three to the best fifth.
const USUAL_SHARES: [f64; 2] = [0.5, 0.2];
/// A star whose share of the wins has changed by less stays where it is.
const DRIFT: f64 = 0.15;

/// A level and a bot's games of it.
pub type Played<'a> = (&'a Level, &'a Totals);

/// Stars with the usual shares of the wins, if there were any.
pub fn usual((level, totals): Played) -> Option<[u32; 2]> {
    (totals.win_rate().wins > 0).then(|| ascending(level, USUAL_SHARES.map(|s| giving(s, totals))))
}

/// The level's stars, moved where they no longer go to as many of the wins as before it was tuned.
pub fn refitted((old, before): Played, (new, after): Played) -> Option<[u32; 2]> {
    let stars = new.stars()?;
    let Some(now) = shares(after) else { return Some(stars) };
    let tells_wins_apart = |share: f64| share > 0.0 && share < 1.0;
    let moved = [0, 1].map(|star| {
        let (was, is) = (shares(before).map(|shares| shares[star]), now[star]);
        match was {
            Some(was) if tells_wins_apart(was) => {
                (!tells_wins_apart(is) || (is - was).abs() > DRIFT).then_some(was)
            }
            _ if tells_wins_apart(is) => None,
            // That every win gets it, or none, is the designer's choice while the score stands.
            Some(was) if was == is && old.min_score() == new.min_score() => None,
            _ => Some(USUAL_SHARES[star]),
        }
    });
    let scores = [0, 1].map(|star| moved[star].map_or(stars[star], |share| giving(share, after)));
    Some(if moved == [None; 2] { stars } else { ascending(new, scores) })
}

fn shares(totals: &Totals) -> Option<[f64; 2]> {
    let wins = totals.win_rate().wins;
    (wins >= WINS_TO_JUDGE_STARS).then(|| totals.starred.map(|some| some as f64 / wins as f64))
}

/// The score that this share of the wins reach.
fn giving(share: f64, totals: &Totals) -> u32 {
    totals.winning_score(1.0 - share).try_into().unwrap_or(u32::MAX)
}

/// Each star asks for at least a candy more than the one before.
fn ascending(level: &Level, scores: [u32; 2]) -> [u32; 2] {
    let mut floor = level.min_score();
    scores.map(|score| {
        floor = floor.saturating_add(POINTS_PER_CANDY as u32).max(score).min(i32::MAX as u32);
        floor
    })
}
