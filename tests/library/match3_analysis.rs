use juegos::match3::{
    Action, AnalyzeOptions, Bot, Color, Flag, Game, Level, LevelDefinition, LevelReport, Objective,
    Rule, Terrain, World,
};
use juegos::{State, Work, game_seed};

use crate::assert_refused;
use crate::match3_play::{endless, preset};

pub fn level(
    side: u32,
    colors: u32,
    min_score: u32,
    moves: u32,
    objectives: &[(Color, u32)],
) -> Level {
    let mut level = endless(side, side, colors, moves);
    level.set_min_score(min_score).unwrap();
    for &(color, explosions) in objectives {
        level.add_objective(Objective::new(color, explosions, 100).unwrap()).unwrap();
    }
    level
}

pub fn world(levels: impl IntoIterator<Item = Level>) -> World {
    let mut world = World::new("w").unwrap();
    levels.into_iter().for_each(|level| world.add_level(level));
    world
}

pub fn edited(mut level: Level, change: impl FnOnce(&mut LevelDefinition)) -> Level {
    level.edit(change).map(|()| level).unwrap()
}

pub fn aimed(mut level: Level, target: f64) -> Level {
    level.set_target_win_rate(Some(target)).map(|()| level).unwrap()
}

/// A level that asks for the jelly of a terrain.
pub fn jelly(terrain: &str, min_score: u32, moves: u32) -> Level {
    let mut level = level(6, 5, min_score, moves, &[]);
    level.set_terrain(Some(Terrain::from_text(terrain).unwrap())).unwrap();
    level.add_objective(Objective::jelly(0)).map(|()| level).unwrap()
}

fn options(bots: &[Bot], games: u32) -> AnalyzeOptions {
    AnalyzeOptions { bots: bots.into(), games: Some(games), seed: 1, ..Default::default() }
}

pub fn analyze(world: &World, bots: &[Bot], games: u32) -> Vec<LevelReport> {
    world.analyze(&options(bots, games), Work::new()).unwrap().levels
}

pub fn play_out(game: &mut Game) -> bool {
    while let Ok(best) = game.hint() {
        game.swap(best).unwrap();
    }
    game.state() == State::Won
}

pub fn varied() -> World {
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
    let turron = World::built_in("turron").unwrap();
    let rich = world([4, 6, 8, 11].map(|n| turron.levels()[n].clone()));
    for report in [analyze(&varied(), &Bot::USUAL, 1500), analyze(&rich, &Bot::USUAL, 600)].concat()
    {
        let bots = Vec::from_iter(report.bots.values());
        assert!(bots.windows(2).all(|pair| pair[0].high < pair[1].low), "{bots:?}");
    }
}

#[test]
fn turron_starts_easy_and_gets_harder_by_small_steps() {
    let reports = analyze(&World::built_in("turron").unwrap(), &[Bot::Greedy], 1000);
    let rates: Vec<_> = reports.iter().map(|report| report.win_rate.rate).collect();
    assert!(rates[0] > 0.95 && (0.35..0.5).contains(&rates[11]), "{rates:?}");
    assert!(rates.windows(2).all(|pair| (-0.04..0.15).contains(&(pair[0] - pair[1]))), "{rates:?}");
}

#[test]
fn no_bot_sees_the_candies_to_come_and_only_the_master_the_moves_left() {
    let levels = [varied().levels(), World::built_in("turron").unwrap().levels()].concat();
    let mut master_changed_its_mind = false;
    for (seed, mut level) in (0..32).zip(levels.iter().cloned().cycle()) {
        level.set_board(Some(Game::new(&level, seed).board())).unwrap();
        let [first, second] = [1, 2].map(|future| Game::new(&level, future));
        level.set_max_moves(1).unwrap();
        let last_move = Game::new(&level, 1);
        for &bot in Bot::ALL {
            let [first, second, last] =
                [&first, &second, &last_move].map(|g| bot.choose(g, seed).unwrap());
            assert_eq!(first, second, "{bot:?}");
            assert!(first == last || bot == Bot::Master, "{bot:?}");
            master_changed_its_mind |= first != last;
        }
    }
    assert!(master_changed_its_mind);
}

#[test]
fn the_master_does_not_read_the_queue() {
    for seed in 0..10 {
        let dealt = level(6, 5, 900, 4, &[]);
        let board = Game::new(&dealt, seed).board().to_string();
        let choices = ["RRRRRR", "GGOOYY"].map(|column| {
            let (board, queue) = (Some(board.clone()), Some([column; 6].join("/")));
            let level = edited(dealt.clone(), |level| (level.board, level.queue) = (board, queue));
            Bot::Master.choose(&Game::new(&level, 1), seed).unwrap()
        });
        assert_eq!(choices[0], choices[1]);
    }
}

#[test]
fn bots_value_an_obstacle_by_what_it_does() {
    // The same line can be made at either end, and only one of them serves.
    for (obstacle, maps, asked) in [
        (r#""place": "cell", "motion": "falls", "exits": true"#, ["1......", "......1"], "own"),
        (r#""place": "cell", "hit_by": ["beside"], "spreads": true"#, ["1......", "......1"], ""),
    ] {
        for (map, is_left) in maps.into_iter().zip([true, false]) {
            let top = if is_left { ".YGBGYO" } else { "OYGBGY." };
            let objective = format!(r#"{{"kind": "obstacle", "obstacle": "{asked}"}}"#);
            let objective = if asked.is_empty() { "" } else { &objective };
            let level = Level::from_json(&format!(
                r#"{{"name": "a", "rows": 3, "columns": 7, "min_score": 9000, "max_moves": 9,
                    "board": "{top}/RROPORR/GBRYRBG", "objective": [{objective}],
                    "obstacle": [{{"name": "own", {obstacle}, "map": "{map}/......./......."}}]}}"#
            ));
            let best = Bot::Greedy.choose(&Game::new(&level.unwrap(), 1), 0).unwrap();
            assert_eq!(best.from.0 < 3, is_left, "{obstacle}");
        }
    }
}

#[test]
fn a_level_that_plays_on_is_won_as_often_and_scores_more() {
    let ends = level(7, 6, 1200, 10, &[]);
    let plays_on = edited(ends.clone(), |level| level.rules.push(Rule::PlayOn));
    let reports = analyze(&world([ends, plays_on]), &Bot::USUAL, 100);
    for (ends, on) in reports[0].bots.values().zip(reports[1].bots.values()) {
        assert_eq!((ends.wins, ends.moves_to_spare), (on.wins, on.moves_to_spare));
        assert!(ends.score.p90 < on.score.p90);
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
        let options = AnalyzeOptions { seed, ..options(&[Bot::Random], 300) };
        let rate = world.analyze(&options, Work::new()).unwrap().levels[0].win_rate;
        (rate.low..=rate.high).contains(&exact)
    };
    let covered = (0..1000).filter(covers).count();
    assert!((928..=972).contains(&covered), "{covered}");
}

#[test]
fn reports_flag_levels_and_say_what_losses_lacked() {
    let (easy, unreachable) =
        (level(8, 6, 60, 5, &[]), level(8, 6, 60, 5, &[(Color::Red, 1), (Color::Blue, 900)]));
    let reports = analyze(&world([easy.clone(), unreachable, easy]), &Bot::USUAL, 100);
    let flags = Vec::from_iter(reports.iter().map(|report| &report.flags[..]));
    assert_eq!(
        flags,
        [&[Flag::Trivial][..], &[Flag::Impossible, Flag::Spike, Flag::Cliff], &[Flag::Trivial]]
    );
    assert_eq!(reports[1].concerns, [Flag::Impossible, Flag::Cliff, Flag::Spike]);
    assert!(
        reports
            .iter()
            .map(|report| report.bots.contains_key(&Bot::Master))
            .eq([false, true, false])
    );

    let (won, lost) = (&reports[0].bots[&Bot::Random], &reports[1].bots[&Bot::Greedy]);
    assert_eq!(
        (won.expected_attempts, won.moves_to_spare, won.score.p10),
        (Some(1.0), Some(4.0), 60)
    );
    assert_eq!(
        (lost.expected_attempts, lost.lacked.score, lost.lacked.objectives[1]),
        (None, 0, 100)
    );
    assert!(lost.lacked.objectives[0] < 20);
}

#[test]
fn a_level_that_the_master_wins_is_not_impossible() {
    let report = &analyze(&world([level(8, 6, 0, 14, &[(Color::Red, 9)])]), &[Bot::Random], 200)[0];
    assert!(report.win_rate.rate < 0.01 && report.bots[&Bot::Master].wins > 0, "{report:?}");
    assert_eq!(report.flags, []);
}

#[test]
fn stars_that_no_win_reaches_are_flagged() {
    let starred = |stars| edited(level(8, 6, 1000, 20, &[]), |level| level.stars = Some(stars));
    let reports = analyze(&world([[1050, 1200], [1050, 90_000]].map(starred)), &[Bot::Greedy], 100);
    assert!(reports.iter().map(|r| r.concerns.contains(&Flag::StarsOutOfReach)).eq([false, true]));
}

#[test]
fn extra_moves_and_the_heat_map_are_those_of_the_games_lost() {
    let level = jelly("X....X/....../..JJ../..JJ../....../J....D", 0, 10);
    let (mut losses, mut saved, mut corner) = (0.0, 0.0, 0.0);
    for number in 0..300 {
        let mut game = Game::new(&level, game_seed(1, number));
        if !play_out(&mut game) {
            losses += 1.0;
            corner += f64::from(!game.terrain().to_string().ends_with('.'));
            game.play(Action::ExtraMoves(5)).unwrap();
            saved += f64::from(play_out(&mut game));
        }
    }
    let report = &analyze(&world([level]), &[Bot::Greedy], 300)[0];
    assert_eq!(report.bots[&Bot::Greedy].saved_by_extra_moves, Some(saved / losses));
    let map = report.unfinished.as_ref().unwrap();
    assert_eq!([map[0][0], map[0][1], map[5][5]], [None, Some(0.0), Some(corner / losses)]);
    assert!(saved > 0.0 && map[5][5] > map[2][2]);
}

#[test]
fn results_do_not_depend_on_threads_and_work_can_be_cancelled() {
    let on =
        |threads| varied().analyze(&options(&Bot::USUAL, 70), Work::new().with_threads(threads));
    assert_eq!(on(1).unwrap(), on(3).unwrap());
    let until_begun = Work::new().with_progress(|done, _| done == 0);
    assert_refused(varied().analyze(&options(Bot::ALL, u32::MAX), until_begun), "cancelled");
    assert_refused(varied().analyze(&options(&[], 1), Work::new()), "at least one");
    let fifth = AnalyzeOptions { levels: Some(vec![4]), ..Default::default() };
    assert_refused(varied().analyze(&fifth, Work::new()), "no level 4");
}

#[test]
fn the_built_in_worlds_can_be_won_and_get_harder() {
    for name in ["chocolatoso", "goma"] {
        let reports = analyze(&World::built_in(name).unwrap(), &[Bot::Greedy], 3000);
        let rates: Vec<_> = reports.iter().map(|report| report.win_rate).collect();
        assert!(
            rates.windows(2).all(|pair| pair[0].low > pair[1].high && pair[1].low > 0.2),
            "{rates:?}"
        );
    }
}
