//! People's rates, checked on simulated players.

use juegos::match3::{AnalyzeOptions, Bot, Color, Game, Level, TuneOptions, World};
use juegos::{State, Work};

use crate::assert_refused;
use crate::match3_analysis::{jelly, level, world};
use crate::plain::random::Random;

/// Each attempt is by a player of another skill: the chance that a move is thought about and not
/// the first one seen. The best fifth look ahead.
fn wins(level: &Level, attempts: u32, random: &mut Random) -> u32 {
    let mut attempt = || {
        let (skill, mut game) = (random.index(100), Game::new(level, random.index(1 << 40) as u64));
        while !game.state().is_over() {
            let thinker = if skill < 80 { Bot::Greedy } else { Bot::Expert };
            let bot = if random.index(100) < 20 + skill { thinker } else { Bot::Random };
            game.swap(bot.choose(&game, random.index(1 << 40) as u64).unwrap()).unwrap();
        }
        game.state() == State::Won
    };
    (0..attempts).map(|_| u32::from(attempt())).sum()
}

fn tested(mut level: Level, attempts: &str, wins: &str) -> Level {
    level.set_field("Intentos", attempts).unwrap();
    level.set_field("Victorias", wins).map(|()| level).unwrap()
}

fn options() -> AnalyzeOptions {
    let (attempts, wins) = (Some("intentos".into()), Some("Victorias".into()));
    AnalyzeOptions { attempts, wins, games: Some(1000), ..Default::default() }
}

/// Levels of three kinds, from easy to hard. The first 25 have been played 150 times.
fn play_tested(random: &mut Random) -> World {
    world((0..45).map(|index| {
        let (moves, size) = (8 + random.index(10) as u32, random.index(4) as u32);
        let mut level = match index % 3 {
            0 => level(7, 6, 1400 + 300 * size, moves, &[]),
            1 => level(7, 6, 0, moves, &[(Color::Red, 4 + size)]),
            _ => jelly("X....X/....../.JJJJ./.JJJJ./..JJ../......", 0, moves - 2),
        };
        level.set_specials(index % 2 == 0);
        if index >= 25 {
            return level;
        }
        let wins = wins(&level, 150, random).to_string();
        tested(level, "150", &wins)
    }))
}

#[test]
fn play_tests_of_25_levels_predict_20_others_and_tuning_aims_at_people() {
    let random = &mut Random::new(1);
    let world = play_tested(random);
    let analysis = world.analyze(&options(), Work::new()).unwrap();
    let (mut error, mut covered) = (0.0, 0);
    for (level, report) in world.levels().iter().zip(&analysis.levels).skip(25) {
        let (truth, estimate) =
            (f64::from(wins(level, 2000, random)) / 2000.0, report.players.unwrap());
        error += (estimate.win_rate - truth).abs() / 20.0;
        covered += u32::from((estimate.low..=estimate.high).contains(&truth));
    }
    let model = analysis.players.unwrap();
    println!("error {error:.3}, told as {:.3}; {covered} of 20 in their intervals", model.error);
    assert!(error < 0.04 && covered >= 17 && (error..0.06).contains(&model.error));

    let AnalyzeOptions { attempts, wins: won, games, .. } = options();
    let (win_rate, levels, moves) = (Some([0.4, 0.7]), Some(vec![30, 31, 33]), Some([10, 30]));
    let options =
        TuneOptions { attempts, wins: won, games, win_rate, levels, moves, ..Default::default() };
    let tuning = world.tune(&options, Work::new()).unwrap();
    for tuned in tuning.report.levels {
        let level = &tuning.world.levels()[tuned.number as usize - 1];
        let truth = f64::from(wins(level, 1000, random)) / 1000.0;
        assert!(
            tuned.reachable && (truth - tuned.target.unwrap()).abs() < 0.1,
            "{truth} {tuned:?}"
        );
    }
}

#[test]
fn play_tests_that_are_wrong_or_too_few_are_refused() {
    let refused = |count, attempts, wins, cause| {
        let levels = vec![tested(level(6, 6, 900, 9, &[]), attempts, wins); count];
        assert_refused(world(levels).analyze(&options(), Work::new()), cause);
    };
    refused(7, "150.0", "70", "at least 8 levels and 400 attempts in all, but these have 7 levels");
    refused(9, "10", "7", "9 levels and 90 attempts");
    refused(9, "70", "150", "level 1 has more wins (150) than attempts (70)");
    refused(9, "150", "45%", "level 1, column Victorias: \"45%\" is not a count");
    refused(9, "150", "", "a column \"Victorias\"; your own columns are: Intentos");
}
