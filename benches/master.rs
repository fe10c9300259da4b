//! The master bot beside a plain rollout player, on hard levels on whose wins it was not
//! tuned. Both meet the same deals. An argument gives the games of each level.

mod common;

use std::env;
use std::time::Duration;

use common::stopwatch;
use juegos::match3::{Bot, Game, Move, World};
use juegos::{State, game_seed};

/// Sequential halving over all legal moves, with greedy playouts to the end: 20 a move in the first
/// round, and half as many again in each later one.
fn rollouts(game: &Game, seed: u64) -> Move {
    let mut moves = Vec::from_iter(game.legal_moves().map(|cells| (cells, 0.0)));
    let (mut playouts, mut played) = (20, 0);
    while moves.len() > 1 {
        for (cells, sum) in &mut moves {
            let futures = (played..played + playouts).map(|number| game_seed(seed, number));
            *sum += futures.map(|future| playout(game, *cells, future)).sum::<f64>();
        }
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves.truncate(moves.len().div_ceil(2));
        (played, playouts) = (played + playouts, playouts + playouts / 2);
    }
    moves[0].0
}

/// A win is worth 1. A loss is worth a little for coming near, which guides it where none wins.
fn playout(game: &Game, first: Move, future: u64) -> f64 {
    let mut game = game.clone();
    game.reseed(future);
    game.swap(first).unwrap();
    while let Ok(greediest) = game.hint() {
        game.swap(greediest).unwrap();
    }
    let score = game.score() as f64 / f64::from(game.level().min_score().max(1));
    let shares = game.objective_progress().map(|(done, asked)| f64::from(done) / f64::from(asked));
    let nearness =
        (score.min(1.0) + shares.sum::<f64>()) / (1 + game.level().objectives().len()) as f64;
    if game.state() == State::Won { 1.0 } else { nearness / 2.0 }
}

fn main() {
    let games = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(100);
    let players: [fn(&Game, u64) -> Move; 3] = [
        |game, seed| Bot::Expert.choose(game, seed).unwrap(),
        rollouts,
        |game, seed| Bot::Master.choose(game, seed).unwrap(),
    ];
    let world = World::from_toml(include_str!("hard_levels.toml")).unwrap();
    let mut all = [(0, Duration::ZERO); 3];
    println!("{:<12} expert  rollouts  master  rollouts / master", "wins");
    for level in world.levels() {
        let mut results = [(0, Duration::ZERO); 3];
        for number in 0..games {
            for (choose, (wins, time)) in players.iter().zip(&mut results) {
                let mut game = Game::new(level, game_seed(1, number));
                *time += stopwatch(|| {
                    while !game.state().is_over() {
                        let seed = game_seed(2 + number, game.moves_left().into());
                        game.swap(choose(&game, seed)).unwrap();
                    }
                });
                *wins += u64::from(game.state() == State::Won);
            }
        }
        print_row(level.name(), results, games);
        all = [0, 1, 2].map(|who| (all[who].0 + results[who].0, all[who].1 + results[who].1));
    }
    print_row("all", all, games * world.levels().len() as u64);
}

fn print_row(name: &str, results: [(u64, Duration); 3], games: u64) {
    let [expert, rollouts, master] = results.map(|(wins, _)| 100.0 * wins as f64 / games as f64);
    let [_, slow, quick] = results.map(|(_, time)| time.div_f64(games as f64));
    let ratio = slow.div_duration_f64(quick);
    println!(
        "{name:<12} {expert:>5.1}%  {rollouts:>7.1}%  {master:>5.1}%  {ratio:.1}x = {slow:.0?} / {quick:.0?} a game"
    );
}
