//! Games of uniformly random legal moves, with scoring and objectives, beside a plain array.

mod common;

use common::plain::{self, random::Random};
use common::{compare, contender};
use juegos::Work;
use juegos::match3::{AnalyzeOptions, Bot, Color, Game, Level, Objective, Terrain, World};

/// Thirty moves, with one objective that is soon met and one that never is.
fn level(side: u32) -> Level {
    let mut level = Level::new("Playout", side, side, 1000, 30).unwrap();
    level.add_objective(Objective::new(Color::Red, 5, 200).unwrap()).unwrap();
    level.add_objective(Objective::new(Color::Blue, 10_000, 200).unwrap()).unwrap();
    level
}

fn with_specials(terrain: Option<&str>) -> Level {
    let mut level = level(9);
    level.set_specials(true);
    level.set_terrain(terrain.map(|text| Terrain::from_text(text).unwrap())).unwrap();
    level
}

/// One kind in each place, and one that moves.
fn with_obstacles() -> Level {
    let obstacles = r#"{"obstacle": [
        {"name": "jelly", "map": "........./........./........./..11111../..12221../..11111../........./........./........."},
        {"name": "lock", "map": "........./........./.1.....1./........./........./........./.2.....2./........./........."},
        {"name": "stone", "map": "........./........./........./........./........./........./........./...232.../33.....33"},
        {"name": "cherry", "map": "....1..../........./........./........./........./........./........./........./.........",
         "supply": 5, "at_once": 2}
    ]}"#;
    let mut level = with_specials(None);
    level.edit_json(obstacles).unwrap();
    level
}

fn playouts(level: &Level, games: u64) -> u64 {
    let mut random = Random::new(1);
    let score = |seed| {
        let mut game = Game::new(level, seed);
        while !game.state().is_over() {
            let mut moves = game.legal_moves();
            let chosen = moves.nth(random.index(moves.len())).unwrap();
            game.swap(chosen).unwrap();
        }
        game.score()
    };
    (0..games).map(score).sum()
}

fn plain_playouts(level: &Level, games: u64) -> u64 {
    let mut random = Random::new(1);
    let score = |seed| {
        let mut game = plain::match3::Game::new(level, seed);
        while !game.legal.is_empty() {
            game.play(random.index(game.legal.len()));
        }
        game.score
    };
    (0..games).map(score).sum()
}

fn main() {
    let island =
        "XX.....XX/X.......X/........./..JJJJJ../..JDXDJ../..JJJJJ../.1122211./X.......X/XX.....XX";
    for (case, level) in &[
        ("9x9", level(9)),
        ("16x16", level(16)),
        ("32x32", level(32)),
        ("9x9 with specials", with_specials(None)),
        ("9x9 with specials and terrain", with_specials(Some(island))),
        ("9x9 with four kinds of obstacle", with_obstacles()),
    ] {
        assert_eq!(playouts(level, 100), plain_playouts(level, 100));
        let baseline = contender("plain array", || plain_playouts(level, 100));
        compare(
            &format!("3,000 moves on {case}"),
            baseline,
            contender("juegos", || playouts(level, 100)),
        );
    }

    let mut world = World::new("Analysis").unwrap();
    world.add_level(level(9));
    let analysis = |name, bot, threads| {
        let world = &world;
        contender(name, move || {
            let options =
                AnalyzeOptions { bots: vec![bot], games: Some(10_000), ..Default::default() };
            world.analyze(&options, Work::new().with_threads(threads)).unwrap()
        })
    };
    let bare = || contender("bare playouts", || playouts(&world.levels()[0], 10_000));
    compare("10,000 random games", bare(), analysis("analysis", Bot::Random, 1));
    compare("10,000 greedy games", bare(), analysis("analysis", Bot::Greedy, 1));
    compare("threads", analysis("one", Bot::Greedy, 1), analysis("two", Bot::Greedy, 2));
}
