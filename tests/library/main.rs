//! The library, through its public Rust API.

#[path = "../plain/mod.rs"]
mod plain;

mod batch;
mod harness;
mod mastermind_game;
mod mastermind_scoring;
mod mastermind_solver;
mod mastermind_strategies;
mod mastermind_trees;
mod match3_analysis;
mod match3_campaign;
mod match3_cells;
mod match3_definition;
mod match3_extras;
mod match3_files;
mod match3_format_2;
mod match3_obstacles;
mod match3_picture;
mod match3_play;
mod match3_players;
mod match3_random_levels;
mod match3_sheets;
mod match3_tuning;
mod match3_world;
mod minesweeper_board;
mod minesweeper_files;
mod minesweeper_review;
mod minesweeper_solver;
mod stored;

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Asserts that a call fails with a message that holds `cause`.
#[track_caller]
fn assert_refused<T>(result: Result<T, impl ToString>, cause: &str) {
    let message = result.err().expect("the call should fail").to_string();
    assert!(message.contains(cause), "{message:?} does not mention {cause:?}");
}

/// Asserts that counts of equally likely outcomes pass a chi-squared test, at five deviations.
#[track_caller]
fn assert_uniform(counts: &[u32]) {
    let mean = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let statistic: f64 = counts.iter().map(|&count| (f64::from(count) - mean).powi(2) / mean).sum();
    let freedom = counts.len() as f64 - 1.0;
    assert!(statistic < freedom + 5.0 * (2.0 * freedom).sqrt(), "{statistic} for {counts:?}");
}
