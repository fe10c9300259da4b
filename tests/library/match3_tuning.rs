use juegos::Work;
use juegos::match3::{Bot, Change, Color, Flag, Game, Level, Reach, TuneOptions, Tuning, World};

use crate::assert_refused;
use crate::match3_analysis::{aimed, analyze, edited, jelly, level, play_out, varied, world};

const GLACIER: &str = "X....X/....../.JDDJ./.JJJJ./....../......";

fn moves() -> TuneOptions {
    TuneOptions { games: Some(1000), seed: 7, ..Default::default() }
}

fn goals() -> TuneOptions {
    TuneOptions { change: Change::Goals, ..moves() }
}

fn tune(world: &World, options: TuneOptions) -> Tuning {
    world.tune(&options, Work::new()).unwrap()
}

fn reaches(tuning: &Tuning) -> Vec<Reach> {
    tuning.report.levels.iter().map(|level| level.reach).collect()
}

/// The shares of the greedy bot's wins that get two stars or more, and three.
fn starred(level: &Level) -> [f64; 2] {
    let games = (0..2000).map(|seed| Game::new(level, seed));
    let stars =
        Vec::from_iter(games.filter_map(|mut game| play_out(&mut game).then(|| game.stars())));
    [2, 3].map(|least| stars.iter().filter(|&&n| n >= least).count() as f64 / stars.len() as f64)
}

#[test]
fn tuning_finds_the_nearest_whole_moves_and_changes_nothing_else() {
    let tuning =
        tune(&varied(), TuneOptions { win_rate: Some([0.9, 0.3]), games: Some(4000), ..moves() });
    let levels = &tuning.report.levels;
    for ((tuned, level), original) in
        levels.iter().zip(tuning.world.levels()).zip(varied().levels())
    {
        let with_moves = |moves| edited(original.clone(), |level| level.max_moves = moves);
        assert_eq!(level, &with_moves(tuned.max_moves));
        let around = world((tuned.max_moves - 1..=tuned.max_moves + 1).map(with_moves));
        let rates = Vec::from_iter(analyze(&around, &[Bot::Greedy], 4000).iter().map(|r| r.rate()));
        let miss = |rate: f64| (rate - tuned.target.unwrap()).abs();
        assert!(rates.iter().all(|&rate| miss(rates[1]) < miss(rate) + 0.03));
        assert!((rates[1] - tuned.win_rate).abs() < 0.04);
    }
    assert_eq!([levels[0].target, levels[3].target], [Some(0.9), Some(0.3)]);
}

#[test]
fn tuning_level_by_level_gives_the_same_world() {
    let whole = TuneOptions { win_rate: Some([0.9, 0.3]), levels: Some(vec![0, 2, 3]), ..moves() };
    let step =
        |world, index| tune(&world, TuneOptions { only: Some(index), ..whole.clone() }).world;
    assert_eq!([3, 0, 2].into_iter().fold(varied(), step), tune(&varied(), whole).world);
}

#[test]
fn a_verdict_agrees_with_the_rate_beside_it() {
    let levels = world([
        aimed(level(8, 6, 60, 5, &[]), 0.5),
        aimed(level(8, 6, 9_000_000, 5, &[]), 0.5),
        aimed(level(8, 6, 0, 5, &[(Color::Red, 1)]), 0.35),
        aimed(level(8, 6, 120, 5, &[]), 0.8),
        aimed(level(8, 6, 0, 5, &[(Color::Red, 4)]), 1.0),
    ]);
    let tuning = tune(&levels, moves());
    use Reach::*;
    assert_eq!(reaches(&tuning), [TooEasy, TooHard, TooEasy, TooCoarse, Nearest]);
    let tuned = &tuning.report.levels;
    assert_eq!([tuned[0].max_moves, tuned[1].max_moves], [1, 5]);
    assert!(tuned.iter().all(|l| l.reachable == ((l.win_rate - l.target.unwrap()).abs() < 0.06)));

    let refused = |options, cause| assert_refused(levels.tune(&options, Work::new()), cause);
    refused(TuneOptions { win_rate: Some([f64::NAN, 0.5]), ..moves() }, "from 0 to 1");
    refused(TuneOptions { moves: Some([30, 12]), ..moves() }, "is 12, but must be 30 to");
}

#[test]
fn a_level_s_own_target_comes_first_and_a_fixed_one_is_left_alone() {
    let plain = level(8, 6, 3000, 18, &[]);
    let mut fixed = aimed(plain.clone(), 0.01);
    fixed.set_fixed(true);
    let world = world([aimed(plain.clone(), 0.2), fixed, plain]);
    let own = tune(&world, moves());
    let ramp = tune(&world, TuneOptions { win_rate: Some([0.9; 2]), ..moves() });
    assert_eq!(reaches(&own), [Reach::Nearest, Reach::Kept, Reach::Kept]);
    assert_eq!(own.world.levels()[1..], world.levels()[1..]);
    assert_eq!(ramp.world.levels()[..2], own.world.levels()[..2]);
    assert!(
        (own.report.levels[0].win_rate - 0.2).abs() < 0.08 && ramp.report.levels[2].win_rate > 0.8
    );
}

#[test]
fn goals_are_scaled_to_the_target_and_the_moves_stay() {
    use Color::*;
    let before = world([
        aimed(level(8, 6, 100, 15, &[]), 0.35),
        aimed(level(8, 6, 90_000, 15, &[(Red, 200), (Blue, 100)]), 0.8),
        aimed(level(8, 6, 600, 3, &[(Red, 1)]), 0.45),
        aimed(level(8, 6, 0, 5, &[]), 0.5),
        aimed(level(8, 6, 0, 1, &[(Red, 1), (Blue, 1), (Green, 1), (Yellow, 1)]), 0.5),
    ]);
    let tuning = tune(&before, goals());
    let (after, measured) = (tuning.world.levels(), analyze(&tuning.world, &[Bot::Greedy], 3000));
    for index in 0..3 {
        assert_eq!(after[index].max_moves(), before.levels()[index].max_moves());
        let target = tuning.report.levels[index].target.unwrap();
        assert!((measured[index].rate() - target).abs() < 0.06, "{index}");
    }
    assert!(
        matches!(tuning.report.levels[1].counts[..], [red, blue] if red.abs_diff(2 * blue) <= 2)
    );
    assert_eq!(reaches(&tuning)[3..], [Reach::TooEasy, Reach::TooHard]);
    assert_eq!(after[3..], before.levels()[3..]);
}

#[test]
fn a_jelly_level_does_not_become_a_score_level() {
    let before = world([30, 12].map(|moves| aimed(jelly(GLACIER, 500, moves), 0.2)));
    let tuning = tune(&before, goals());
    assert_eq!((reaches(&tuning), tuning.world), (vec![Reach::TooEasy; 2], before));
}

#[test]
fn within_a_range_of_moves_the_colours_are_tried_and_then_the_goals() {
    let own_range = |level| edited(level, |level| level.move_range = Some([25, 40]));
    let before = world([
        level(8, 6, 3000, 50, &[]),
        level(8, 5, 2500, 20, &[]),
        level(8, 8, 300, 20, &[]),
        jelly("X....X/....../..J.../....../....../......", 0, 20),
        own_range(level(8, 6, 5000, 10, &[])),
    ]);
    let tuning =
        tune(&before, TuneOptions { win_rate: Some([0.5; 2]), moves: Some([12, 22]), ..moves() });
    let tuned = &tuning.report.levels;
    assert!(
        tuned[..4].iter().all(|level| (12..=22).contains(&level.max_moves))
            && tuned[4].max_moves >= 25
    );
    assert_eq!(
        [(tuned[0].colors, tuned[0].min_score), (tuned[1].colors, tuned[1].min_score)],
        [(6, 3000), (6, 2500)]
    );
    assert!(tuned[2].colors == 8 && tuned[2].min_score > 1000, "{tuned:?}");
    use Reach::*;
    assert_eq!(reaches(&tuning), [Nearest, Nearest, Nearest, TooEasy, Nearest]);
}

#[test]
fn half_of_a_bot_s_wins_get_two_stars_and_a_fifth_three() {
    let mut level = level(8, 6, 2000, 20, &[]);
    level.set_move_bonus(70).unwrap();
    let [two, three] =
        starred(&tune(&world([level]), TuneOptions { stars: true, ..moves() }).world.levels()[0]);
    assert!((two - 0.5).abs() < 0.06 && (three - 0.2).abs() < 0.05, "{two} {three}");
}

#[test]
fn stars_keep_their_share_of_the_wins_when_the_score_changes() {
    let level = edited(level(8, 6, 1000, 20, &[]), |level| level.stars = Some([1040, 1200]));
    let before = world([aimed(level, 0.4)]);
    let (was, is) =
        (starred(&before.levels()[0]), starred(&tune(&before, goals()).world.levels()[0]));
    assert!((0..2).all(|star| (was[star] - is[star]).abs() < 0.1), "{was:?} {is:?}");
    assert_eq!(tune(&before, moves()).report.levels[0].stars, Some([1040, 1200]));
}

#[test]
fn cliffs_and_missed_targets_are_flagged() {
    let flagged = |levels: &[Level]| {
        let reports = analyze(&world(levels.to_vec()), &[Bot::Greedy], 2000);
        let has = |flags: &[Flag]| [Flag::Cliff, Flag::OffTarget].map(|flag| flags.contains(&flag));
        Vec::from_iter(reports.iter().map(|report| has(&report.flags)))
    };
    let rates = [0.85, 0.03, 0.2, 0.71, 0.01, 0.5, 0.35];
    let aims = world(rates.map(|rate| aimed(level(8, 6, 3000, 18, &[]), rate)));
    let mut levels = tune(&aims, goals()).world.levels().to_vec();
    assert_eq!(flagged(&levels), [[false; 2]; 7]);
    levels.iter_mut().for_each(|level| level.set_target_win_rate(None).unwrap());
    assert_eq!(flagged(&levels), [0, 1, 0, 0, 1, 0, 0].map(|cliff| [cliff == 1, false]));
    let last = [aimed(levels[3].clone(), 0.4), aimed(levels[4].clone(), 0.1)];
    assert_eq!(flagged(&last), [[false, true], [true, true]]);
}

#[test]
fn the_master_knows_its_moves_so_each_limit_is_played() {
    let options = TuneOptions { bot: Bot::Master, games: Some(40), ..moves() };
    let before = world([aimed(level(6, 6, 0, 12, &[(Color::Red, 5)]), 0.5)]);
    let [master, greedy] =
        [options, moves()].map(|options| tune(&before, options).report.levels.remove(0));
    assert!(
        master.max_moves < greedy.max_moves && (0.2..0.8).contains(&master.win_rate),
        "{master:?}"
    );
}
