use juegos::State;
use juegos::match3::{Board, Color, Event, Game, Level, Move, Objective};
use proptest::prelude::*;

use crate::match3_picture::Picture;
use crate::plain::{self, random::Random};
use crate::{assert_refused, seeded};

/// A level that cannot be won, so that games use all their moves.
pub fn endless(rows: u32, columns: u32, colors: u32, moves: u32) -> Level {
    let mut level = Level::new("Endless", rows, columns, i32::MAX as u32, moves).unwrap();
    level.set_colors(colors).unwrap();
    level
}

pub fn preset(rows: &str, min_score: u32, moves: u32) -> Level {
    let board = Board::from_text(rows).unwrap();
    let mut level = Level::new("Preset", board.rows(), board.columns(), min_score, moves).unwrap();
    level.set_board(Some(board)).unwrap();
    level
}

/// A game at its start, saved as formats 1 and 2 were.
pub fn without_history(game: &Game) -> String {
    game.to_text().replace("first_seed", "# first_seed")
}

pub fn random_move(game: &Game, random: &mut Random) -> Move {
    game.legal_moves().nth(random.index(game.legal_moves().len())).unwrap()
}

/// The colour and size of each explosion of a wave.
fn explosions(game: &Game, of_wave: u32) -> Vec<(Color, u32)> {
    let explosion = |event| match event {
        Event::Explosion { wave, color, candies, .. } if wave == of_wave => Some((color, candies)),
        _ => None,
    };
    game.events().into_iter().filter_map(explosion).collect()
}

const BOTH_COLORS: Move = Move { from: (2, 0), to: (2, 1) };

#[test]
fn known_cases_explode_as_they_should() {
    use Color::*;
    let after = |rows, from, to| {
        let mut game = Game::new(&preset(rows, i32::MAX as u32, 9), 1);
        game.swap(Move { from, to }).map(|_| game)
    };
    for (rows, from, to, expected) in [
        ("RRORR/YGRGY/OYGYO", (2, 0), (2, 1), &[(Red, 5)][..]),
        ("ROYG/RYGO/ORRY/RGOY", (0, 2), (0, 3), &[(Red, 5)]),
        ("ORY/ROR/YRG/GRY", (1, 0), (1, 1), &[(Red, 5)]),
        ("RRO/OOR/YGY", (2, 0), (2, 1), &[(Red, 3), (Orange, 3)]),
        ("OYG/RGY/YRG/ROO", (0, 2), (1, 2), &[(Red, 3)]),
    ] {
        assert_eq!(explosions(&after(rows, from, to).unwrap(), 1), expected, "{rows}");
    }
    let cascade = after("OYG/RGY/YRG/ROO", (0, 2), (1, 2)).unwrap().events();
    assert!((0..3).all(|x| cascade.contains(&Event::Remove {
        wave: 2,
        cell: (x, 3),
        color: Some(Orange)
    })));
    assert_eq!(Game::new(&preset("RRO/OOR/YGY", 1, 1), 1).legal_moves().len(), 1);
    assert_refused(after("ORRY/RGYO/GYOG", (3, 0), (0, 1)), "do not share a side");
}

#[test]
fn bad_presets_are_refused() {
    let set = |colors, rows| endless(3, 3, colors, 1).set_board(Some(Board::from_text(rows)?));
    assert_refused(set(6, "ROY/OYR/YRO"), "no legal move");
    assert_refused(set(6, "ROY/GGG/YRO"), "line at row 2, column 1");
    assert_refused(set(3, "RRO/OOR/YGY"), "names 4 colours");
    assert_refused(set(6, "RRO/OOR/YG"), "row 3 of the board has 2");
    assert_refused(set(6, "RRO/OOR/YGX"), "'X' is not a candy");
    assert_refused(set(6, "RRO/OOR/YGY/BWB"), "4 rows");
    assert_refused(preset("rro / oor / ygy", 1, 1).set_size(4, 4), "3 rows");
}

#[test]
fn a_refused_move_costs_nothing_and_the_last_move_can_win() {
    let mut level = preset("RRO/OOR/YGY", 1120, 1);
    level.add_objective(Objective::new(Color::Red, 1, 1000).unwrap()).unwrap();
    let mut game = Game::new(&level, 1);
    assert_refused(game.swap(Move { from: (0, 0), to: (0, 1) }), "lines up no three");
    assert_refused(game.swap(Move { from: (2, 2), to: (3, 2) }), "off the board");
    assert_eq!(game.swap(BOTH_COLORS).unwrap().state, State::Won, "the bonus counts");
    assert_refused(game.swap(BOTH_COLORS), "over");

    level.add_objective(Objective::new(Color::Red, 500, 0).unwrap()).unwrap();
    assert_eq!(Game::new(&level, 1).swap(BOTH_COLORS).unwrap().state, State::Lost);
}

#[test]
fn random_play_has_the_known_statistics() {
    // Per move: legal moves, candies, waves, points, and dead boards.
    let measure = |side, colors| {
        let (level, mut random, mut sums) =
            (endless(side, side, colors, 31), Random::new(1), [0; 5]);
        for seed in 0..20_000 {
            let mut game = Game::new(&level, seed);
            for _ in 0..30 {
                let legal = game.legal_moves().len() as u64;
                let made = game.swap(random_move(&game, &mut random)).unwrap();
                let counts =
                    [legal, made.candies, made.waves.into(), made.points, made.reshuffled.into()];
                sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            }
        }
        sums.map(|sum| sum as f64 / 600_000.0)
    };
    let near = |measured: &[f64], known: &[f64]| {
        assert!(
            measured.iter().zip(known).all(|(m, k)| (m / k - 1.0).abs() < 0.01),
            "{measured:?}"
        );
    };
    let (nine, eight) = (measure(9, 6), measure(8, 7));
    near(&nine, &[13.54, 5.087, 1.507, 158.4]);
    near(&eight, &[6.77, 4.179, 1.306]);
    // The known rates have one significant digit; to that, three standard errors are added.
    assert!(
        (nine[4] - 0.00008).abs() < 0.00004 && (eight[4] - 0.009).abs() < 0.0009,
        "{nine:?} {eight:?}"
    );

    let (level, mut random, mut count) = (endless(9, 9, 6, 30), Random::new(1), 0);
    for seed in 0..3000 {
        let mut game = Game::new(&level, seed);
        while !game.state().is_over() {
            game.swap(random_move(&game, &mut random)).unwrap();
            count += game.events().iter().filter(|e| matches!(e, Event::Explosion { .. })).count();
        }
    }
    near(&[count as f64 / 90_000.0], &[1.639]);
}

/// FNV-1a over every board and score of a random game of each level.
pub fn hash_of_play(levels: impl IntoIterator<Item = Level>) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for (seed, level) in (0..).zip(levels) {
        let (mut game, mut random) = (Game::new(&level, seed), Random::new(seed));
        while !game.state().is_over() {
            game.swap(random_move(&game, &mut random)).unwrap();
            let state = format!("{} {}", game.board(), game.score());
            hash = state
                .bytes()
                .fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        }
    }
    hash
}

#[test]
fn seeds_always_give_the_same_games() {
    let shapes = [(3, 3, 8), (9, 9, 6), (5, 20, 4), (16, 16, 7), (32, 32, 5)];
    let levels = shapes.map(|(rows, columns, colors)| endless(rows, columns, colors, 50));
    assert_eq!(hash_of_play(levels), 12_687_459_479_946_260_606);
}

#[test]
fn an_oriented_hint_moves_a_candy_that_lines_up() {
    for seed in 0..200 {
        let mut game = Game::new(&endless(6, 6, 5, 1), seed);
        let cells = game.oriented(game.hint().unwrap()).unwrap();
        let color = game.piece(cells.from.0, cells.from.1).unwrap().unwrap().color();
        game.swap(cells).unwrap();
        assert!(game.events().contains(&Event::Remove { wave: 1, cell: cells.to, color }));
    }
}

#[test]
fn the_extreme_boards_always_start_and_settle() {
    for (level, games) in [(endless(3, 3, 8, 20), 500), (endless(32, 32, 3, 3), 10)] {
        for seed in 0..games {
            let mut game = Game::new(&level, seed);
            while !game.state().is_over() {
                // Only a still board with a legal move is accepted as a preset.
                level.clone().set_board(Some(game.board())).unwrap();
                game.swap(game.hint().unwrap()).unwrap();
            }
        }
    }
}

/// Applies events to a board, checking that each makes sense, and returns their points.
fn replay(cells: &mut Vec<Color>, columns: u32, events: &[Event]) -> u64 {
    let at = |(x, y): (u32, u32)| (y * columns + x) as usize;
    let (mut board, mut total): (Vec<_>, _) = (cells.drain(..).map(Some).collect(), 0);
    for &event in events {
        match event {
            Event::Swap(Move { from, to }) => board.swap(at(from), at(to)),
            Event::Remove { cell, color, .. } => assert_eq!(board[at(cell)].take(), color),
            Event::Fall { from, to, color, .. } => {
                assert_eq!(
                    (board[at(from)].take(), board[at(to)].replace(color.unwrap())),
                    (color, None)
                );
            }
            Event::NewCandy { cell, color, .. } => assert_eq!(board[at(cell)].replace(color), None),
            Event::Place { cell, color } => board[at(cell)] = color,
            Event::Explosion { points, .. } | Event::Objective { points, .. } => total += points,
            Event::Reshuffle | Event::End(_) => {}
            _ => panic!("a plain level has no {event:?}"),
        }
    }
    cells.extend(board.into_iter().map(Option::unwrap));
    total
}

#[track_caller]
pub fn assert_agrees(game: &Game, plain: &plain::match3::Game, picture: &Picture) {
    assert_eq!(picture, &Picture::of(game));
    assert_eq!(picture.cells, plain.picture());
    assert_eq!(Vec::from_iter(game.legal_moves()), plain.legal_moves());
    assert_eq!(
        (game.score(), game.state(), game.moves_left()),
        (plain.score, plain.state, plain.moves_left)
    );
    assert_eq!(
        Vec::from_iter(game.objective_progress().map(|(done, asked)| asked - done)),
        plain.left
    );
}

/// Any size, with enough colours that cascades stay short.
pub fn levels() -> impl Strategy<Value = Level> {
    let side = || prop_oneof![3..6u32, 3..13u32, 3..=32u32];
    let objectives = prop::collection::vec((0..8usize, 1..12u32, 0..500u32), 0..4);
    (side(), side(), 3..=8u32, 0..6000u32, 1..25u32, objectives).prop_map(
        |(rows, columns, colors, min_score, moves, objectives)| {
            let mut level =
                endless(rows, columns, colors.max(3 + u32::from(rows * columns > 100)), moves);
            level.set_min_score(min_score).unwrap();
            for (color, explosions, bonus) in objectives {
                level
                    .add_objective(Objective::new(Color::ALL[color], explosions, bonus).unwrap())
                    .unwrap();
            }
            level
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn games_agree_with_the_plain_version_and_with_their_events(level in levels(), seed: u64) {
        let (mut game, mut plain) = (Game::new(&level, seed), plain::match3::Game::new(&level, seed));
        let (mut random, mut colors, mut points) = (Random::new(seed), Vec::from_iter(game.board().colors().flatten()), 0);
        let mut picture = Picture::of(&game);
        loop {
            assert_agrees(&game, &plain, &picture);
            prop_assert_eq!((&colors, points), (&Vec::from_iter(game.board().colors().flatten()), game.score()));
            if game.state().is_over() {
                prop_assert_eq!(game.events().pop(), Some(Event::End(game.state())));
                break;
            }
            let choice = random.index(plain.legal.len());
            game.swap(plain.legal_moves()[choice]).unwrap();
            plain.play(choice);
            points += replay(&mut colors, level.columns(), &game.events());
            picture.apply(&game.steps());
        }
    }

    #[test]
    fn without_objectives_the_hint_explodes_most_candies(rows in 3..15u32, colors in 3..7u32, seed: u64) {
        let game = Game::new(&endless(rows, 8, colors, 1), seed);
        let candies = |cells| {
            let mut copy = game.clone();
            copy.swap(cells).unwrap();
            explosions(&copy, 1).iter().map(|explosion| explosion.1).sum::<u32>()
        };
        prop_assert_eq!(Some(candies(game.hint().unwrap())), game.legal_moves().map(candies).max());
    }
}
