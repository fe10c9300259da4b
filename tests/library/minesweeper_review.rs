//! A game's moves, its review, replays and statistics.

use juegos::minesweeper::Verdict::*;
use juegos::minesweeper::{
    Aid, BestTime, BestTimes, Cell, Click, Game, Layout, Rules, StartRule, Statistics,
};
use juegos::{Language, State};

use crate::assert_refused;
use crate::minesweeper_board::view;
use crate::plain::random::Random;

fn on(rows: &str) -> Game {
    Game::from_layout(Layout::from_text(&rows.replace('/', "\n")).unwrap())
}

/// Clicks of every sort on a 5x4 board, of which few hit a mine.
fn random_game(seed: u64) -> Game {
    let random = &mut Random::new(seed);
    let mut game = Game::new(Rules::new(5, 4, 4, StartRule::Safe).unwrap(), seed);
    while game.state() == State::Playing && game.moves().len() < 80 {
        let (x, y) = (random.index(5) as u32, random.index(4) as u32);
        let is_mine = game.layout().is_some_and(|layout| layout.is_mine(x, y));
        match random.index(12) {
            0 => game.toggle_question(x, y).unwrap(),
            1 => game.toggle_flag(x, y).unwrap(),
            2..=7 if !is_mine => drop(game.chord(x, y).unwrap()),
            2..=10 if is_mine => game.toggle_flag(x, y).unwrap(),
            _ => drop(game.reveal(x, y).unwrap()),
        }
    }
    game
}

/// Every layout of four mines that fits a 5x4 view, as bits.
fn layouts_that_fit(cells: &[u8]) -> Vec<u32> {
    let fits = |&mines: &u32| {
        let open = (0..20).filter(|&cell| cells[cell] <= 8);
        open.into_iter().all(|cell| {
            mines >> cell & 1 == 0 && (mines & around(cell)).count_ones() == u32::from(cells[cell])
        })
    };
    (0..1 << 20).filter(|mines: &u32| mines.count_ones() == 4).filter(fits).collect()
}

fn around(cell: usize) -> u32 {
    let is_near =
        |other: &usize| (other % 5).abs_diff(cell % 5) < 2 && (other / 5).abs_diff(cell / 5) < 2;
    (0..20).filter(is_near).map(|other| 1 << other).sum()
}

#[test]
fn risks_are_those_of_counting_every_layout() {
    let mut met = std::collections::HashSet::new();
    for seed in 0..150 {
        let mut game = random_game(seed);
        for made in game.review().moves.iter().skip(1) {
            let cells = view(&game.rewound(made.index as usize));
            let (layouts, cell) = (layouts_that_fit(&cells), (made.y * 5 + made.x) as usize);
            let risk_of = |opened: u32| {
                layouts.iter().filter(|&&mines| mines & opened != 0).count() as f64
                    / layouts.len() as f64
            };
            let flags = (0..20).filter(|&at| cells[at] == Cell::Flag.to_byte()).map(|at| 1 << at);
            let opened = if made.click == Click::Chord {
                around(cell) & !flags.sum::<u32>()
            } else {
                1 << cell
            };
            let hidden = (0..20).filter(|&at| cells[at] > 8);
            let (risk, least) =
                (risk_of(opened), hidden.map(|at| risk_of(1 << at)).fold(1.0, f64::min));
            assert!((made.risk.unwrap() - risk).abs() < 1e-12, "{seed}: {made:?} for {risk}");
            assert!(
                (made.least_risk.unwrap() - least).abs() < 1e-12,
                "{seed}: {made:?} for {least}"
            );
            let verdict = match (risk, least) {
                (0.0, _) => Safe,
                (1.0, _) => Blunder,
                (_, 0.0) => NeedlessGuess,
                _ => ForcedGuess,
            };
            assert_eq!(made.verdict, verdict);
            assert_eq!(game.rewound(made.index as usize).must_guess(), Ok(least > 0.0));
            met.insert((made.click, verdict));
        }
    }
    assert_eq!(met.len(), 8, "{met:?}");
}

#[test]
fn a_saved_game_keeps_its_moves_and_undoes_them_all() {
    for seed in 0..100 {
        let mut game = random_game(seed);
        game.set_paused(true);
        let mut resumed = Game::from_text(&game.to_text()).unwrap();
        assert!(resumed.moves().eq(game.moves()));
        assert_eq!(resumed.review(), game.review());
        [&mut game, &mut resumed].into_iter().for_each(|game| game.set_paused(false));
        while game.undo().is_ok() {
            resumed.undo().unwrap();
            assert_eq!((view(&resumed), resumed.layout()), (view(&game), game.layout()));
        }
        assert!(resumed.undo().is_err() && resumed.layout().is_none());
    }
}

#[test]
fn moves_that_do_not_lead_to_the_board_are_refused() {
    let mut game = on("*..*/..../...*");
    game.reveal(0, 2).unwrap();
    let with = |moves| Game::from_text(&game.to_text().replace("reveal 0 2 0", moves));
    assert_refused(with("reveal 2 0 0"), "but the moves leave");
    assert_refused(with("reveal 9 0 0"), "move 1: cell (9, 0) is off");
    assert_refused(with("abrir 0 2"), "is not a move");
    assert!(with("  Reveal  0 2 0 ").is_ok());
}

#[test]
fn a_game_of_format_1_is_reviewed_from_where_it_was_saved() {
    let mut game = Game::load("tests/data/format-1/minesweeper-game.toml").unwrap();
    let before = view(&game);
    game.set_paused(false);
    game.reveal(3, 1).unwrap();
    let mut resumed = Game::from_text(&game.to_text()).unwrap();
    assert_eq!(resumed.review().moves.len(), 1);
    resumed.undo().unwrap();
    assert!(view(&resumed) == before && resumed.undo().is_err());
}

#[test]
fn the_figures_count_every_click_and_every_guess() {
    let mut game = on("*..*/..../...*");
    game.reveal(0, 2).unwrap();
    game.reveal(0, 2).unwrap();
    game.toggle_flag(3, 2).unwrap();
    let review = game.clone().review();
    assert_eq!((review.bbbv, review.bbbv_done, review.clicks, review.survival), (4, 1, 3, 0.75));
    assert_eq!((review.moves.len(), review.moves[0].verdict), (1, ForcedGuess));
    for (x, y) in [(2, 0), (1, 0), (3, 1)] {
        game.reveal(x, y).unwrap();
    }
    let review = game.review();
    assert_eq!((review.state, review.bbbv_done, review.efficiency), (State::Won, 4, 4.0 / 6.0));
    assert!(game.moves().map(|made| made.milliseconds).is_sorted());
    assert!(review.describe(Language::English).contains("67% efficiency"));
}

#[test]
fn an_opening_is_not_done_while_a_flag_hides_part_of_it() {
    let mut game = on("......*");
    game.toggle_flag(2, 0).unwrap();
    game.reveal(0, 0).unwrap();
    assert_eq!(game.review().bbbv_done, 0);
}

#[test]
fn looking_at_risks_is_an_aid_only_during_play() {
    let mut game = Game::new(Rules::new(9, 9, 10, StartRule::Safe).unwrap(), 1);
    assert_eq!(
        (game.clone().must_guess(), game.review().moves.len(), game.aid()),
        (Ok(false), 0, None)
    );
    game.reveal(4, 4).unwrap();
    let [mut asked, mut reviewed] = [game.clone(), game.clone()];
    asked.must_guess().unwrap();
    assert_eq!(reviewed.review().moves[0].risk, Some(0.0));
    assert_eq!([asked.aid(), reviewed.aid()], [Some(Aid::MustGuess), Some(Aid::Odds)]);
    lose(&mut game);
    game.review();
    assert_eq!(game.aid(), None);
}

#[test]
fn a_position_past_the_budget_is_unknown() {
    let mut game = on("*..*/..../...*");
    game.reveal(0, 0).unwrap();
    game.set_budget(1);
    let review = game.review();
    assert_eq!((review.moves[0].verdict, review.moves[0].risk), (Unknown, None));
    assert!(review.describe(Language::Spanish).contains("demasiado complicada"));
}

fn reveal_all(game: &mut Game, mines: bool) {
    let (layout, width) = (game.layout().unwrap().clone(), game.rules().width());
    let cells = (0..game.rules().area() as u32).map(|cell| (cell % width, cell / width));
    for (x, y) in cells.filter(|&(x, y)| layout.is_mine(x, y) == mines) {
        game.reveal(x, y).ok();
    }
}

fn lose(game: &mut Game) {
    reveal_all(game, true);
}

#[test]
fn statistics_count_each_game_once_and_tell_luck_from_mistakes() {
    let folder = tempfile::tempdir().unwrap();
    let (path, rules) =
        (folder.path().join("s.toml"), Rules::new(4, 1, 1, StartRule::Safe).unwrap());
    let record = |game: &mut Game| Statistics::record(&path, game).unwrap();
    let won = || {
        let mut game = Game::new(rules, 1);
        game.reveal(0, 0).unwrap();
        reveal_all(&mut game, false);
        game
    };
    [won(), won()].iter_mut().for_each(record);
    let [mut unlucky, mut careless] = [on("*..."), on("*...")];
    lose(&mut unlucky);
    careless.reveal(1, 0).unwrap();
    record(&mut careless);
    lose(&mut careless);
    [&mut unlucky, &mut careless].into_iter().for_each(record);
    let mut undone = Game::from_text(&careless.to_text()).unwrap();
    undone.undo().unwrap();
    reveal_all(&mut undone, false);
    let mut aided = on("*...");
    reveal_all(&mut aided, false);
    [undone, aided, won()].iter_mut().for_each(record);

    let all = Statistics::load(&path).unwrap();
    let it = all.for_rules(rules);
    assert_eq!((it.games, it.wins, it.aided_wins, it.streak, it.best_streak), (6, 4, 1, 1, 2));
    assert_eq!((it.losses_by_luck, it.losses_by_mistake), (1, 1));
    let damaged = all.to_text().replace("games = 6", "games = 2");
    std::fs::write(&path, &damaged).unwrap();
    assert_refused(Statistics::record(&path, &mut won()), "contradict");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), damaged);
}

#[test]
fn a_best_time_keeps_its_date_and_its_3bv() {
    let mut game = Game::new(Rules::new(3, 3, 0, StartRule::Safe).unwrap(), 1);
    game.reveal(0, 0).unwrap();
    let mut times = BestTimes::default();
    times.add(&BestTime::from_game("Ana", &game).unwrap());
    let time = BestTimes::from_text(&times.to_text()).unwrap().all()[0].clone();
    assert!(time.bbbv() == Some(1) && time.date() > Some(1_700_000_000));
    assert_refused(time.with_details(Some(1_700_000_000_000), None), "year 9999");
}

/// On `*..` over `...`, with cells of 10 pixels. Each event is its code, its wait and its step.
fn evf(events: &[(u8, u8, i16, i16)]) -> Vec<u8> {
    let mut bytes = vec![4, 0, 0, 2, 3, 0, 1, 10];
    bytes.extend([0; 2 + 24 + 4 + 2].into_iter().chain([0x80, 0, 0]));
    for &(event, wait, x, y) in events {
        bytes.extend([[event, wait], x.to_be_bytes(), y.to_be_bytes()].as_flattened());
    }
    [bytes, vec![0; 3]].concat()
}

#[test]
fn a_replay_turns_presses_into_clicks() {
    let open = [(2, 9, 15, 5), (3, 9, 0, 0)];
    let flag = [(4, 100, -10, 0), (5, 10, 0, 0)];
    let chord = [(4, 100, 10, 0), (2, 10, 0, 0), (5, 10, 0, 0), (3, 10, 0, 10)];
    let bytes = evf(&[&open[..], &flag, &chord].concat());
    let mut game = Game::from_evf(&bytes).unwrap();
    let moves = Vec::from_iter(game.moves().map(|it| (it.click, it.x, it.y, it.milliseconds)));
    assert_eq!(
        moves,
        [(Click::Reveal, 1, 0, 0), (Click::Flag, 0, 0, 100), (Click::Chord, 1, 0, 230)]
    );
    let review = game.review();
    assert_eq!((review.state, review.milliseconds), (State::Won, 230));
    assert!(review.moves[0].verdict == Safe && (review.survival - 0.2).abs() < 1e-12);
    for length in 0..bytes.len() - 2 {
        assert_refused(Game::from_evf(&bytes[..length]), "cut off");
    }
    assert_refused(Game::from_evf(&[&[3], &bytes[1..]].concat()), "not EVF version 4");
    assert_refused(Game::from_evf(&[&[4, 0x80], &evf(&open)[2..]].concat()), "do not win");
    assert_refused(Game::load("game.avf"), "AVF replays are not read");
    assert_refused(Layout::load("game.RMV"), "RMV replays are not read");
}
