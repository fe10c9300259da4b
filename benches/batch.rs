//! Batches of 1,024 games on one thread, in moves a second, for benches/peers/agents.py to compare
//! with. Random legal actions are recorded first and then replayed, so choosing them is not timed.

use std::hint::black_box;
use std::time::Instant;

use juegos::batch::{Batch, Buffers, End};
use juegos::match3::{Color, Game, Level, Objective, World};
use juegos::{game_seed, mastermind, minesweeper};

const GAMES: usize = 1024;
const STEPS: usize = 62;
const ROUNDS: usize = 9;

struct Memory(Vec<u8>, Vec<i64>, Vec<u8>, Vec<f64>, Vec<End>);

impl Memory {
    fn buffers(&mut self) -> Buffers<'_> {
        let Self(observations, counters, masks, rewards, ends) = self;
        Buffers { observations, counters, masks, rewards, ends }
    }
}

/// The rate of the fastest round, which is the one least disturbed.
fn report(case: &str, moves: usize, mut round: impl FnMut()) {
    let timed = |_| {
        let start = Instant::now();
        round();
        start.elapsed()
    };
    let best = (0..ROUNDS).map(timed).min().unwrap();
    println!("{case}: {:.0}", moves as f64 / best.as_secs_f64());
}

/// A step that only deals the next game takes time, but is not counted as a move.
fn replay(case: &str, batch: Batch) {
    let shape = batch.shape();
    let mut memory = Memory(
        vec![0; GAMES * shape.observation_len()],
        vec![0; GAMES * shape.counters],
        vec![0; GAMES * shape.mask],
        vec![0.0; GAMES],
        vec![End::NotYet; GAMES],
    );
    let (mut playing, mut draws, mut moves, mut script) = (batch.clone(), 0.., 0, Vec::new());
    playing.observe(memory.buffers()).unwrap();
    for _ in 0..STEPS {
        let mut choose = |number: usize| {
            let mask = &memory.2[number / shape.action * shape.mask..][..shape.mask];
            let legal: Vec<_> = (0..shape.choices).filter(|&a| mask.get(a) != Some(&0)).collect();
            let draw = game_seed(2, draws.next().unwrap()) as usize;
            draw.checked_rem(legal.len()).map_or(0, |rank| legal[rank] as i64)
        };
        let actions: Vec<_> = (0..GAMES * shape.action).map(&mut choose).collect();
        moves += memory.4.iter().filter(|&&end| end == End::NotYet).count();
        playing.step(&actions, 1, memory.buffers()).unwrap();
        script.push(actions);
    }
    let mut copies = vec![batch; ROUNDS];
    let mut copies = copies.iter_mut();
    report(case, moves, || {
        let batch = copies.next().unwrap();
        script.iter().for_each(|actions| batch.step(actions, 1, memory.buffers()).unwrap());
    });
}

/// The level of benches/playout.rs.
fn level(specials: bool) -> Level {
    let mut level = Level::new("Playout", 9, 9, 1000, 30).unwrap();
    for (color, explosions) in [(Color::Red, 5), (Color::Blue, 10_000)] {
        level.add_objective(Objective::new(color, explosions, 200).unwrap()).unwrap();
    }
    level.set_specials(specials);
    level
}

fn playouts(case: &str, level: &Level) {
    let draws = Vec::from_iter((0..30 * 1024).map(|number| game_seed(2, number) >> 32));
    report(case, draws.len(), || {
        for (seed, draws) in (0..).zip(draws.chunks(30)) {
            let mut game = Game::new(level, seed);
            for &draw in draws {
                let mut moves = game.legal_moves();
                let chosen = moves.nth(((draw * moves.len() as u64) >> 32) as usize).unwrap();
                black_box(game.swap(chosen).unwrap());
            }
        }
    });
}

fn main() {
    let mined = minesweeper::Rules::new(10, 10, 10, minesweeper::StartRule::Safe).unwrap();
    let pool =
        ["turron", "cereza"].map(|name| World::built_in(name).unwrap().levels().to_vec()).concat();
    let batches = [
        ("mastermind", Batch::mastermind(mastermind::Rules::CLASSIC, GAMES, 1)),
        ("minesweeper", Batch::minesweeper(mined, GAMES, 1)),
        ("match-3", Batch::match3(&level(false), GAMES, 1)),
        ("match-3 with specials", Batch::match3(&level(true), GAMES, 1)),
        ("match-3 pool", Batch::match3_pool(&pool, Default::default(), GAMES, 1)),
    ];
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let wanted = |case: &str| only.as_ref().is_none_or(|only| only == case);
    for (case, batch) in batches.into_iter().filter(|(case, _)| wanted(case)) {
        replay(case, batch.unwrap());
    }
    if wanted("bare playout") {
        playouts("bare playout", &level(false));
    }
}
