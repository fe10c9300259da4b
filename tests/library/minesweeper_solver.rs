use juegos::minesweeper::{
    Aid, Cell, Effort, Game, Layout, Position, Rules, StartRule, autoplay, autoplay_with,
};
use juegos::{State, Work};
use proptest::prelude::*;

use crate::plain::deduction::{brute_force_odds, clears_without_guessing};
use crate::plain::random::Random;
use crate::{assert_refused, seeded};

fn position(text: &str) -> Position {
    Position::from_text(&text.replace('/', "\n")).unwrap()
}

fn mines_around(layout: &Layout, x: u32, y: u32) -> usize {
    let cell = |n: u32| ((x + n % 3).wrapping_sub(1), (y + n / 3).wrapping_sub(1));
    (0..9).map(cell).filter(|&(x, y)| layout.is_mine(x, y)).count()
}

#[test]
fn the_total_of_mines_counts_and_flags_do_not() {
    let risks = |text| Vec::from_iter(position(text).odds().unwrap().risks());
    assert_eq!(risks("5x1x1/H1H1H"), [Some(0.0), None, Some(1.0), None, Some(0.0)]);
    assert_eq!(risks("5x1x2/H1F1H"), [Some(1.0), None, Some(0.0), None, Some(1.0)]);
    assert_eq!(risks("4x1x2/?1HH"), [Some(1.0), None, Some(0.0), Some(1.0)]);
    let hint = position("5x1x2/h1f1h").hint().unwrap();
    assert_eq!((hint.x, hint.risk), (2, 0.0));
    for impossible in ["5x1x3/H1H1H", "3x1x1/010", "3x1x1/0?H", "3x2x1/HHH/131", "2x1x0/?H"] {
        assert_refused(position(impossible).odds(), "impossible");
        assert_refused(position(impossible).hint(), "impossible");
    }
}

#[test]
fn positions_survive_their_format_and_its_faults_are_named() {
    assert_eq!(position("\r\n 3 X 2 x 2 \r\n1f?\r\n\r\nh H 8").to_text(), "3x2x2\n1F?\nHH8\n");
    assert_refused(Position::from_text("HHH"), "line 1: a position begins with");
    assert_refused(Position::from_text("3x2x1\nHHH"), "make 3x1, not 3x2");
    assert_refused(Position::from_text("3x1x1\nH9H"), "line 2, cell 2");
    assert_refused(Position::new(1, 1, 0, &[15]), "15 is not");
}

#[test]
fn weights_neither_overflow_nor_round_to_certainty() {
    // Sixty pairs of numbers, each with one mine or two, on a board with 10^39000 layouts.
    let mut cells = vec![Cell::Hidden.to_byte(); 400 * 400];
    (0..60).for_each(|n| [cells[n * 6 + 1], cells[n * 6 + 3]] = [1, 1]);
    for mines in [61, 40_000, 159_000] {
        let odds = Position::new(400, 400, mines, &cells).unwrap().odds().unwrap();
        assert!((odds.risks().flatten().sum::<f64>() / f64::from(mines) - 1.0).abs() < 1e-9);
        assert!(odds.risks().flatten().all(|risk| 0.0 < risk && risk < 1.0));
    }
}

#[test]
fn a_position_past_the_budget_says_so() {
    // Numbers on a lattice tie every cell to all the others.
    let cell = |index: usize| {
        if index % 2 == 1 && index / 60 % 2 == 1 { 3 } else { Cell::Hidden.to_byte() }
    };
    let lattice = Position::new(60, 60, 1000, &Vec::from_iter((0..3600).map(cell))).unwrap();
    assert_refused(lattice.odds(), "too intricate");
}

#[test]
fn hints_are_right_and_keep_a_game_out_of_the_best_times() {
    for seed in 0..20 {
        let mut game = Game::new(Rules::new(16, 16, 45, StartRule::Safe).unwrap(), seed);
        while let Ok(hint) = game.hint_with([Effort::Normal, Effort::High][seed as usize % 2]) {
            if game.is_started() {
                let odds = game.odds().unwrap();
                assert_eq!(odds.risks().any(|risk| risk == Some(0.0)), hint.risk == 0.0);
                assert!((odds.risk(hint.x, hint.y).unwrap() - hint.risk).abs() < 1e-12);
            }
            assert!(game.reveal(hint.x, hint.y).unwrap().state != State::Lost || hint.risk > 0.0);
        }
        assert!(game.state().is_over() && game.aid() == Some(Aid::Hint));
    }
}

/// The layouts won by the best of all ways to open `hidden`. Each layout is its cells' numbers.
fn most_wins(layouts: &[&Vec<Option<usize>>], hidden: &[usize]) -> usize {
    if layouts.len() < 2 {
        return layouts.len();
    }
    let wins_after = |&cell: &usize| {
        let rest = Vec::from_iter(hidden.iter().copied().filter(|&other| other != cell));
        let showing = |number| layouts.iter().copied().filter(move |l| l[cell] == Some(number));
        (0..=8).map(|number| most_wins(&Vec::from_iter(showing(number)), &rest)).sum()
    };
    let safe = hidden.iter().find(|&&cell| layouts.iter().all(|layout| layout[cell].is_some()));
    safe.map_or_else(|| hidden.iter().map(wins_after).max().unwrap(), wins_after)
}

#[test]
fn endgame_hints_win_as_many_layouts_as_any_way_of_playing() {
    for (width, height, mines) in [(3, 3, 2), (3, 3, 4), (5, 2, 3), (4, 3, 3)] {
        let area = width * height;
        let masks = (0..1u32 << area).filter(|mask| mask & 1 == 0 && mask.count_ones() == mines);
        let (mut numbered, mut wins) = (Vec::new(), 0);
        for mask in masks {
            let cells = Vec::from_iter((0..area).map(|cell| (mask >> cell & 1) as u8));
            let layout = Layout::new(width, height, &cells).unwrap();
            let number = |(x, y)| (!layout.is_mine(x, y)).then(|| mines_around(&layout, x, y));
            numbered.push(Vec::from_iter((0..area).map(|i| number((i % width, i / width)))));

            let mut game = Game::from_layout(layout);
            game.reveal(0, 0).unwrap();
            while let Ok(hint) = game.hint() {
                game.reveal(hint.x, hint.y).unwrap();
            }
            wins += usize::from(game.state() == State::Won);
        }
        let best = most_wins(&Vec::from_iter(&numbered), &Vec::from_iter(0..area as usize));
        assert_eq!(wins, best, "{width}x{height} with {mines} mines");
    }
}

#[test]
fn autoplay_plays_by_its_effort() {
    let rules = Rules::new(9, 9, 22, StartRule::Safe).unwrap();
    let wins = |effort, seed| autoplay_with(rules, effort, 1, seed, Work::new()).unwrap().wins;
    assert!((0..200).any(|seed| wins(Effort::High, seed) > wins(Effort::Normal, seed)));
}

#[test]
fn no_guess_boards_are_cleared_by_a_checker_that_never_guesses() {
    let boards = [
        (30, 16, 99, 60),
        (30, 16, 170, 60),
        (100, 100, 2000, 2),
        (9, 9, 30, 81),
        (4, 4, 5, 32),
        (12, 1, 2, 12),
    ];
    for (width, height, mines, count) in boards {
        let rules = Rules::new(width, height, mines, StartRule::NoGuess).unwrap();
        for n in 0..count {
            let (x, y) = (n % width, n / 3 % height);
            let layout = Layout::generate(rules, x, y, n.into()).unwrap();
            assert_eq!(Layout::from_text(&layout.to_text()).unwrap().mines(), mines);
            assert!(clears_without_guessing(&layout, x, y), "{x},{y} on\n{}", layout.to_text());
        }
    }
    assert!(!clears_without_guessing(&Layout::from_text("...*\n....").unwrap(), 0, 0));
}

#[test]
fn a_no_guess_game_out_of_budget_stays_unstarted() {
    let mut game = Game::new(Rules::new(30, 16, 170, StartRule::NoGuess).unwrap(), 1);
    game.set_budget(600);
    assert_refused(game.reveal(5, 5), "budget of 600");
    assert!(!game.is_started() && game.layout().is_none());
    game.set_budget(Position::DEFAULT_BUDGET);
    assert!(game.reveal(5, 5).unwrap().opened >= 9);

    // One mine in two rows is always a fifty-fifty from here.
    let mut hopeless = Game::new(Rules::new(4, 2, 1, StartRule::NoGuess).unwrap(), 1);
    hopeless.set_budget(100_000);
    assert_refused(hopeless.reveal(1, 0), "no no-guess board");
}

#[test]
fn autoplay_wins_as_often_on_any_number_of_threads() {
    let play = |mines, start, threads| {
        let rules = Rules::new(9, 9, mines, start).unwrap();
        autoplay(rules, 2000, 1, Work::new().with_threads(threads)).unwrap()
    };
    let huge = Rules::new(16_384, 16_384, 10, StartRule::Safe).unwrap();
    crate::assert_refused(autoplay(huge, 1, 1, Work::new()), "budget");
    let beginner = play(10, StartRule::Safe, 1);
    assert_eq!(beginner, play(10, StartRule::Safe, 3));
    assert!((0.89..0.94).contains(&beginner.rate), "{beginner:?}");
    assert_eq!(play(25, StartRule::NoGuess, 0).wins, 2000);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn odds_agree_with_brute_force(width in 1..8u32, height in 1..6u32, percent in 5..45u32, seed: u64) {
        let rules = Rules::new(width, height, width * height * percent / 100, StartRule::Safe).unwrap();
        let (layout, mut random) = (Layout::generate(rules, 0, 0, seed).unwrap(), Random::new(seed));
        let mut cells: Vec<_> = (0..width * height).map(|i| (i % width, i / width)).map(|(x, y)| match random.below(10) {
            0..5 if !layout.is_mine(x, y) => mines_around(&layout, x, y) as u8,
            0 => Cell::Mine.to_byte(),
            1 | 9 => Cell::Flag.to_byte(),
            _ => Cell::Hidden.to_byte(),
        }).collect();
        if seed.is_multiple_of(4) {
            cells[0] = random.below(3) as u8;
        }
        let position = Position::new(width, height, rules.mines(), &cells).unwrap();
        let (expected, odds) = (brute_force_odds(&position), position.odds());
        prop_assert_eq!(expected.is_some(), odds.is_ok());
        for (expected, risk) in expected.into_iter().flatten().zip(odds.iter().flat_map(|odds| odds.risks())) {
            let (expected, risk) = (expected.unwrap_or(-1.0), risk.unwrap_or(-1.0));
            prop_assert!((expected - risk).abs() < 1e-12 && (expected == 0.0, expected == 1.0) == (risk == 0.0, risk == 1.0));
        }
    }
}
