//! The review of expert games, beside asking for the odds anew before each move.

mod common;

use std::time::Duration;

use common::{compare, contender, stopwatch};
use juegos::minesweeper::{Difficulty, Game, Rules, Size, StartRule};

/// A whole game, played by hints. A hint that would lose gives way to a safe cell, so all are long.
fn won_game(seed: u64) -> Game {
    let mut game = Game::new(Rules::preset(Size::Large, Difficulty::Hard, StartRule::Safe), seed);
    while let Ok(hint) = game.hint() {
        let (layout, mut cells) = (game.layout().cloned(), (0..480).map(|n| (n % 30, n / 30)));
        let is_mine = |x, y| layout.as_ref().is_some_and(|layout| layout.is_mine(x, y));
        let is_left = |&(x, y): &_| !is_mine(x, y) && game.cell(x, y).unwrap().to_byte() > 8;
        let (x, y) =
            if is_mine(hint.x, hint.y) { cells.find(is_left).unwrap() } else { (hint.x, hint.y) };
        game.reveal(x, y).unwrap();
    }
    game
}

fn odds_before_each_move(game: &Game) -> f64 {
    let mut again = Game::from_layout(game.layout().unwrap().clone());
    let risks = game.moves().map(|made| {
        let risk = again.position().odds().unwrap().risk(made.x, made.y).unwrap();
        again.reveal(made.x, made.y).unwrap();
        risk
    });
    risks.sum()
}

fn main() {
    let games = Vec::from_iter((0..200).map(won_game));
    let review = |game: &Game| game.clone().review().survival;
    let mut times =
        Vec::from_iter(games.iter().map(|game| stopwatch(|| assert!(review(game) > 0.0))));
    times.sort();
    let [median, worst]: [Duration; 2] = [times[100], times[199]];
    println!("an expert game is reviewed in {median:.2?}, and the slowest of 200 in {worst:.2?}");
    compare(
        "200 expert games",
        contender("odds each move", || games.iter().map(odds_before_each_move).sum::<f64>()),
        contender("review", || games.iter().map(review).sum::<f64>()),
    );
}
