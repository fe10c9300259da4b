use juegos::Work;
use juegos::match3::{
    Bot, Change, Color, Game, Level, LevelReport, Objective, Reach, TunePlan, World,
};

use crate::assert_refused;
use crate::match3_play::{endless, preset};

fn level(side: u32, colors: u32, min_score: u32, moves: u32, objectives: &[(Color, u32)]) -> Level {
    let mut level = endless(side, side, colors, moves);
    level.set_min_score(min_score).unwrap();
    for &(color, explosions) in objectives {
        level.add_objective(Objective::new(color, explosions, 100).unwrap()).unwrap();
    }
    level
}

fn world(levels: impl IntoIterator<Item = Level>) -> World {
    let mut world = World::new("w").unwrap();
    levels.into_iter().for_each(|level| world.add_level(level));
    world
}

fn analyze(world: &World, bots: &[Bot], games: u32) -> Vec<LevelReport> {
    world.analyze(bots, games, 1, Work::new()).unwrap()
}

fn varied() -> World {
    use Color::*;
    world([
        level(9, 6, 3500, 18, &[]),
        level(6, 5, 2800, 15, &[]),
        level(8, 6, 0, 14, &[(Red, 8)]),
        level(12, 7, 2500, 16, &[(Blue, 7), (Green, 7)]),
    ])
}

#[test]
fn each_bot_is_clearly_stronger_than_the_one_before() {
    for report in analyze(&varied(), Bot::ALL, 1500) {
        let rates: Vec<_> = report.bots.iter().map(|bot| bot.win_rate).collect();
        assert!(rates.windows(2).all(|pair| pair[0].high < pair[1].low), "{rates:?}");
    }
}

#[test]
fn each_bot_is_clearly_stronger_with_specials_and_terrain_too() {
    let turron = World::built_in("turron").unwrap();
    for report in analyze(&world([4, 6, 8, 11].map(|n| turron.levels()[n].clone())), Bot::ALL, 600)
    {
        let rates: Vec<_> = report.bots.iter().map(|bot| bot.win_rate).collect();
        assert!(rates.windows(2).all(|pair| pair[0].high < pair[1].low), "{rates:?}");
    }
}

#[test]
fn turron_starts_easy_and_gets_harder_by_small_steps() {
    let reports = analyze(&World::built_in("turron").unwrap(), &[Bot::Greedy], 1000);
    let rates: Vec<_> = reports.iter().map(|report| report.bots[0].win_rate.rate).collect();
    assert!(rates[0] > 0.95 && (0.35..0.5).contains(&rates[11]), "{rates:?}");
    assert!(rates.windows(2).all(|pair| (-0.04..0.15).contains(&(pair[0] - pair[1]))), "{rates:?}");
}

#[test]
fn no_bot_sees_the_candies_to_come_or_the_moves_left() {
    let levels = [varied().levels(), World::built_in("turron").unwrap().levels()].concat();
    for (seed, mut level) in (0..80).zip(levels.iter().cloned().cycle()) {
        level.set_board(Some(Game::new(&level, seed).board())).unwrap();
        let first = Game::new(&level, 1);
        level.set_max_moves(1).unwrap();
        let second = Game::new(&level, 2);
        for bot in Bot::ALL {
            assert_eq!(bot.choose(&first, seed).unwrap(), bot.choose(&second, seed).unwrap());
        }
    }
}

#[test]
fn intervals_cover_an_exactly_known_rate_95_times_in_100() {
    // The only move clears the top two rows, and the level is won if the new candies line up: in
    // a row, or in a column over the yellow, green and yellow below.
    let world = world([preset("RRO/OOR/YGY", 121, 1)]);
    let lines_up = |fill: &u32| {
        let new = [0, 1, 2, 3, 4, 5].map(|place| fill / 6u32.pow(place) % 6);
        let in_row = new.chunks(3).any(|row| row[0] == row[1] && row[1] == row[2]);
        in_row || (0..3).any(|x| new[x] == [2, 3, 2][x] && new[x + 3] == new[x])
    };
    let exact = (0..46_656).filter(lines_up).count() as f64 / 46_656.0;
    let covers = |&seed: &u64| {
        let rate =
            world.analyze(&[Bot::Random], 300, seed, Work::new()).unwrap()[0].bots[0].win_rate;
        (rate.low..=rate.high).contains(&exact)
    };
    let covered = (0..1000).filter(covers).count();
    assert!((928..=972).contains(&covered), "{covered}");
}

#[test]
fn reports_flag_levels_and_say_what_losses_lacked() {
    let (easy, unreachable) =
        (level(8, 6, 60, 5, &[]), level(8, 6, 60, 5, &[(Color::Red, 1), (Color::Blue, 900)]));
    let reports = analyze(&world([easy.clone(), unreachable, easy]), Bot::ALL, 100);
    let flags: Vec<_> =
        reports.iter().map(|report| (report.trivial, report.impossible, report.spike)).collect();
    assert_eq!(flags, [(true, false, false), (false, true, true), (true, false, false)]);

    let (won, lost) = (&reports[0].bots[0], &reports[1].bots[1]);
    assert_eq!(
        (won.expected_attempts, won.moves_to_spare, won.score_percentiles[0]),
        (Some(1.0), Some(4.0), 60)
    );
    assert_eq!(
        (lost.expected_attempts, lost.lacked_score, lost.lacked_objectives[1]),
        (None, 0, 100)
    );
    assert!(lost.lacked_objectives[0] < 20);
}

#[test]
fn results_do_not_depend_on_threads_and_work_can_be_cancelled() {
    let on =
        |threads| varied().analyze(Bot::ALL, 70, 5, Work::new().with_threads(threads)).unwrap();
    assert_eq!(on(1), on(3));
    let until_begun = Work::new().with_progress(|done, _| done == 0);
    assert_refused(varied().analyze(Bot::ALL, u32::MAX, 1, until_begun), "cancelled");
    assert_refused(varied().analyze(&[], 1, 1, Work::new()), "at least one");
}

#[test]
fn tuning_finds_the_nearest_whole_moves_and_changes_nothing_else() {
    let tuning = varied().tune(Bot::Greedy, (0.9, 0.3), 4000, 7, Work::new()).unwrap();
    for ((tuned, level), original) in
        tuning.levels.iter().zip(tuning.world.levels()).zip(varied().levels())
    {
        let with_moves = |moves| {
            let mut level = original.clone();
            level.set_max_moves(moves).map(|()| level).unwrap()
        };
        assert_eq!((tuned.reach, level), (Reach::Nearest, &with_moves(tuned.max_moves)));
        let around = world((tuned.max_moves - 1..=tuned.max_moves + 1).map(with_moves));
        let rates: Vec<_> = analyze(&around, &[Bot::Greedy], 4000)
            .iter()
            .map(|r| r.bots[0].win_rate.rate)
            .collect();
        assert!(
            rates
                .iter()
                .all(|rate| (rates[1] - tuned.target).abs() < (rate - tuned.target).abs() + 0.03)
        );
        assert!((rates[1] - tuned.win_rate.rate).abs() < 0.04);
    }
    assert_eq!((tuning.levels[0].target, tuning.levels[3].target), (0.9, 0.3));
}

#[test]
fn targets_out_of_reach_are_reported() {
    let extremes = world([level(8, 6, 60, 5, &[]), endless(8, 8, 6, 5)]);
    let tuning = extremes.tune(Bot::Random, (0.5, 0.5), 50, 1, Work::new()).unwrap();
    let outcomes: Vec<_> =
        tuning.levels.iter().map(|tuned| (tuned.reach, tuned.max_moves)).collect();
    assert_eq!(outcomes, [(Reach::TooEasy, 1), (Reach::TooHard, 5)]);
    assert_refused(extremes.tune(Bot::Random, (f64::NAN, 0.5), 50, 1, Work::new()), "from 0 to 1");
}

fn aimed(mut level: Level, target: f64) -> Level {
    level.set_target_win_rate(Some(target)).map(|()| level).unwrap()
}

#[test]
fn a_level_s_own_target_comes_first_and_a_fixed_one_is_left_alone() {
    let plain = level(8, 6, 3000, 18, &[]);
    let mut fixed = aimed(plain.clone(), 0.01);
    fixed.set_fixed(true);
    let world = world([aimed(plain.clone(), 0.2), fixed, plain]);
    let plan = TunePlan::new(Bot::Greedy, 500, 1);
    let tune = |plan| world.tune_with(plan, Work::new()).unwrap();
    let (own, ramp) = (tune(plan), tune(plan.with_win_rates(Some((0.9, 0.9)))));
    assert!(own.levels.iter().map(|t| t.reach).eq([Reach::Nearest, Reach::Kept, Reach::Kept]));
    assert_eq!(own.world.levels()[1..], world.levels()[1..]);
    assert_eq!(ramp.world.levels()[..2], own.world.levels()[..2]);
    assert!((own.levels[0].win_rate.rate - 0.2).abs() < 0.08 && ramp.levels[2].win_rate.rate > 0.8);
}

#[test]
fn goals_are_scaled_to_the_target_and_the_moves_stay() {
    use Color::*;
    let before = world([
        aimed(level(8, 6, 100, 15, &[]), 0.35),
        aimed(level(8, 6, 90_000, 15, &[(Red, 200), (Blue, 100)]), 0.8),
        aimed(level(8, 6, 300, 3, &[(Red, 1)]), 0.45),
        aimed(level(8, 6, 0, 5, &[]), 0.5),
        aimed(level(8, 6, 0, 1, &[(Red, 1), (Blue, 1), (Green, 1), (Yellow, 1)]), 0.5),
    ]);
    let plan = TunePlan::new(Bot::Greedy, 1500, 1).with_change(Change::Goals);
    let tuning = before.tune_with(plan, Work::new()).unwrap();
    let (after, measured) = (tuning.world.levels(), analyze(&tuning.world, &[Bot::Greedy], 3000));
    for index in 0..3 {
        assert_eq!(after[index].max_moves(), before.levels()[index].max_moves());
        assert!(
            (measured[index].win_rate.rate - tuning.levels[index].target).abs() < 0.06,
            "{index}"
        );
    }
    let counts = after[1].objectives().iter().map(|objective| objective.count());
    assert!(matches!(Vec::from_iter(counts)[..], [red, blue] if red.abs_diff(2 * blue) <= 2));
    assert_eq!([tuning.levels[3].reach, tuning.levels[4].reach], [Reach::TooEasy, Reach::TooHard]);
    assert_eq!(after[3..], before.levels()[3..]);
}

#[test]
fn half_of_a_bot_s_wins_get_two_stars_and_a_fifth_three() {
    let mut level = level(8, 6, 2000, 20, &[]);
    level.set_move_bonus(70).unwrap();
    let plan = TunePlan::new(Bot::Greedy, 2000, 1).with_stars(true);
    let tuned = world([level]).tune_with(plan, Work::new()).unwrap().world;
    let (level, mut stars) = (&tuned.levels()[0], Vec::new());
    for seed in 0..2000 {
        let mut game = Game::new(level, seed);
        while let Ok(best) = Bot::Greedy.choose(&game, 0) {
            game.swap(best).unwrap();
        }
        stars.extend((game.state() == juegos::State::Won).then(|| level.stars_for(game.score())));
    }
    let share = |least| stars.iter().filter(|&&n| n >= least).count() as f64 / stars.len() as f64;
    assert!((share(2) - 0.5).abs() < 0.06 && (share(3) - 0.2).abs() < 0.05);
}

#[test]
fn cliffs_and_missed_targets_are_flagged() {
    let flags = |levels: &[Level]| {
        let reports = analyze(&world(levels.to_vec()), &[Bot::Greedy], 2000);
        Vec::from_iter(reports.iter().map(|report| (report.cliff, report.off_target)))
    };
    let rates = [0.85, 0.03, 0.2, 0.71, 0.01, 0.5, 0.35];
    let aims = world(rates.map(|rate| aimed(level(8, 6, 3000, 18, &[]), rate)));
    let plan = TunePlan::new(Bot::Greedy, 2000, 2).with_change(Change::Goals);
    let mut levels = aims.tune_with(plan, Work::new()).unwrap().world.levels().to_vec();
    assert_eq!(flags(&levels), [(false, false); 7]);
    levels.iter_mut().for_each(|level| level.set_target_win_rate(None).unwrap());
    assert_eq!(flags(&levels), [0, 1, 0, 0, 1, 0, 0].map(|cliff| (cliff == 1, false)));
    let last = [aimed(levels[3].clone(), 0.4), aimed(levels[4].clone(), 0.1)];
    assert_eq!(flags(&last), [(false, true), (true, true)]);
}

#[test]
fn the_built_in_worlds_can_be_won_and_get_harder() {
    for name in ["chocolatoso", "goma"] {
        let reports = analyze(&World::built_in(name).unwrap(), &[Bot::Greedy], 3000);
        let rates: Vec<_> = reports.iter().map(|report| report.bots[0].win_rate).collect();
        assert!(
            rates.windows(2).all(|pair| pair[0].low > pair[1].high && pair[1].low > 0.2),
            "{rates:?}"
        );
    }
}
