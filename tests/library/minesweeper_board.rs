use std::collections::BTreeMap;
use std::time::Duration;

use juegos::State;
use juegos::minesweeper::{
    BestTime, BestTimes, Cell, Difficulty, Game, Layout, Rect, Rules, Size, StartRule,
};
use proptest::prelude::*;

use crate::plain::minesweeper::{Board, lay, serpentine, spiral};
use crate::plain::random::Random;
use crate::{assert_refused, assert_uniform, seeded};

pub fn view(game: &Game) -> Vec<u8> {
    let mut cells = vec![0; game.rules().area()];
    game.view(&mut cells).unwrap();
    cells
}

/// A game on rows separated by `/`, with `*` for a mine.
pub fn game_on(rows: &str) -> Game {
    let cells: Vec<_> = rows.bytes().filter(|&c| c != b'/').map(|c| u8::from(c == b'*')).collect();
    let height = rows.split('/').count() as u32;
    Game::from_layout(Layout::new(cells.len() as u32 / height, height, &cells).unwrap())
}

fn picture(game: &Game) -> String {
    let symbol = |&byte: &u8| char::from(b".12345678-F?*!X"[usize::from(byte)]);
    let cells = view(game);
    let rows =
        cells.chunks(game.rules().width() as usize).map(|row| row.iter().map(symbol).collect());
    rows.collect::<Vec<String>>().join("/")
}

fn mine_cells(layout: &Layout) -> Vec<(u32, u32)> {
    Board::new(layout).coordinates().filter(|&(x, y)| layout.is_mine(x, y)).collect()
}

#[test]
fn presets_have_the_standard_mine_counts() {
    let mines = [Size::Small, Size::Medium, Size::Large].map(|size| {
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
            .map(|difficulty| Rules::preset(size, difficulty, StartRule::Safe).mines())
    });
    assert_eq!(mines, [[10, 13, 17], [32, 40, 53], [59, 75, 99]]);
}

#[test]
fn impossible_boards_are_refused() {
    assert_refused(Rules::new(0, 5, 0, StartRule::Safe), "1 to 16384");
    assert_refused(Rules::new(u32::MAX, u32::MAX, 0, StartRule::Safe), "1 to 16384");
    assert_refused(Rules::new(9, 9, 81, StartRule::Safe), "0 to 80");
    assert_refused(Rules::new(9, 9, 73, StartRule::Opening), "0 to 72");
    assert_refused(Rules::new(5, 1, 3, StartRule::Opening), "0 to 2");
    assert_refused(Layout::new(2, 1, &[1, 1]), "0 to 1");
    assert_refused(Layout::new(2, 2, &[0; 3]), "has 3 cells");
}

#[test]
fn the_first_reveal_is_safe_on_the_fullest_boards() {
    for (x, y) in (0..9).flat_map(|x| (0..9).map(move |y| (x, y))) {
        let mut game = Game::new(Rules::new(9, 9, 80, StartRule::Safe).unwrap(), 1);
        assert_eq!(game.reveal(x, y).unwrap().state, State::Won);
        let mut game = Game::new(Rules::new(9, 9, 72, StartRule::Opening).unwrap(), 1);
        game.reveal(x, y).unwrap();
        assert_eq!(game.cell(x, y).unwrap(), Cell::Open(0));
    }
}

#[test]
fn a_seed_always_gives_the_same_layout() {
    let rules = Rules::preset(Size::Small, Difficulty::Easy, StartRule::Opening);
    let mines = mine_cells(&Layout::generate(rules, 4, 4, 2026).unwrap());
    assert_eq!(
        mines,
        [(2, 0), (8, 2), (1, 4), (0, 5), (1, 6), (1, 7), (3, 7), (4, 7), (8, 7), (6, 8)]
    );
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    // Three mines among the eight cells that each start leaves: 56 layouts.
    for (width, start) in [(3, StartRule::Safe), (4, StartRule::Opening)] {
        let rules = Rules::new(width, 3, 3, start).unwrap();
        let mut counts = BTreeMap::new();
        for seed in 0..28_000 {
            *counts
                .entry(mine_cells(&Layout::generate(rules, 0, 0, seed).unwrap()))
                .or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 56);
        assert_uniform(&Vec::from_iter(counts.into_values()));
    }
}

#[test]
fn flags_stop_a_flood_and_question_marks_do_not() {
    let mut game = game_on("......*.");
    game.toggle_flag(2, 0).unwrap();
    game.toggle_question(1, 0).unwrap();
    assert_eq!(game.reveal(2, 0).unwrap().opened, 0);
    assert_eq!(game.reveal(0, 0).unwrap().changed, Rect { x: 0, y: 0, width: 2, height: 1 });
    assert_eq!(picture(&game), "..F-----");

    game.toggle_flag(2, 0).unwrap();
    game.reveal(7, 0).unwrap();
    assert_eq!(picture(&game), "..-----1", "an old zero does not spread again");
    assert_eq!(game.chord(1, 0).unwrap().state, State::Won, "a chord on a zero does");
    assert_eq!(picture(&game), ".....1*1");
    assert_refused(game.toggle_flag(6, 0), "over");
}

#[test]
fn flags_placed_before_the_first_reveal_stay() {
    let mut game = Game::new(Rules::new(3, 1, 0, StartRule::Safe).unwrap(), 1);
    game.toggle_flag(1, 0).unwrap();
    game.reveal(1, 0).unwrap();
    assert!(!game.is_started() && game.layout().is_none());
    game.reveal(0, 0).unwrap();
    assert_eq!((picture(&game).as_str(), game.mines_left()), (".F-", -1));
}

#[test]
fn a_chord_with_a_wrong_flag_loses_and_can_be_undone() {
    let mut game = game_on("*..*/..../...*");
    game.reveal(1, 1).unwrap();
    assert_eq!(game.chord(1, 1).unwrap().opened, 0);
    game.toggle_flag(1, 0).unwrap();
    game.toggle_flag(3, 0).unwrap();
    assert_eq!(game.chord(1, 1).unwrap().state, State::Lost);
    assert_eq!(picture(&game), "!X1F/112-/..1*");
    game.undo().unwrap();
    assert_eq!((picture(&game).as_str(), game.state()), ("-F-F/-1--/----", State::Playing));
}

#[test]
fn undoing_the_first_reveal_keeps_the_next_one_safe() {
    let mut game = Game::new(Rules::new(9, 9, 79, StartRule::Safe).unwrap(), 1);
    for x in 0..9 {
        assert_eq!(game.reveal(x, 0).unwrap().opened, 1);
        game.undo().unwrap();
    }
    assert_refused(game.undo(), "no move");
}

#[test]
fn a_restart_keeps_the_mines() {
    let mut game = Game::new(Rules::preset(Size::Large, Difficulty::Hard, StartRule::Safe), 1);
    game.reveal(3, 3).unwrap();
    let layout = game.layout().cloned();
    game.restart();
    assert!(view(&game).iter().all(|&byte| byte == Cell::Hidden.to_byte()));
    game.reveal(20, 9).unwrap();
    assert_eq!(game.layout(), layout.as_ref());
}

#[test]
fn the_clock_runs_from_the_first_reveal_to_the_end_except_in_pauses() {
    let advances = |game: &Game| {
        let before = game.milliseconds();
        std::thread::sleep(Duration::from_millis(3));
        game.milliseconds() > before
    };
    let mut game = game_on(".*.");
    assert!(!advances(&game));
    game.reveal(0, 0).unwrap();
    assert!(advances(&game));
    game.set_paused(true);
    assert!(!advances(&game));
    assert_refused(game.reveal(2, 0), "paused");
    game.set_paused(false);
    assert!(advances(&game));
    game.reveal(2, 0).unwrap();
    assert!(!advances(&game) && game.milliseconds() >= 6);
}

#[test]
fn advice_before_the_first_reveal_knows_that_it_is_safe() {
    for start in [StartRule::Safe, StartRule::Opening, StartRule::NoGuess] {
        let mut game = Game::new(Rules::preset(Size::Small, Difficulty::Easy, start), 1);
        assert!(game.odds().unwrap().risks().all(|risk| risk == Some(0.0)));
        for _ in 0..80 {
            let hint = game.hint().unwrap();
            assert_eq!((game.cell(hint.x, hint.y).unwrap(), hint.risk), (Cell::Hidden, 0.0));
            game.toggle_flag(hint.x, hint.y).unwrap();
        }
        let hint = game.hint().unwrap();
        assert_eq!(game.reveal(hint.x, hint.y).unwrap().opened, 1);
    }
    assert_eq!(game_on("*...").odds().unwrap().risk(3, 0), Some(0.25), "given mines spare no cell");
}

#[test]
fn the_counter_reads_zero_after_a_win() {
    let mut game = game_on("*..");
    assert_eq!((game.reveal(2, 0).unwrap().state, game.mines_left()), (State::Won, 0));
    game.undo().unwrap();
    assert_eq!(game.mines_left(), 1);
}

#[test]
fn a_win_enters_each_file_once_and_an_equal_one_enters_too() {
    let folder = tempfile::tempdir().unwrap();
    let win = |seed| {
        let mut game = Game::new(Rules::new(2, 1, 1, StartRule::Safe).unwrap(), seed);
        game.reveal(0, 0).unwrap();
        game
    };
    let record = |name, game: &Game, file| {
        let path = folder.path().join(file);
        let place = BestTime::from_game(name, game).unwrap().record(&path).unwrap();
        (place, BestTimes::load(path).unwrap().all().len())
    };
    let (first, second) = (win(1), win(1));
    assert_eq!(first.milliseconds(), second.milliseconds());
    assert_eq!(record("Ana", &first, "a.toml"), (1, 1));
    assert_eq!(record("Ana", &second, "a.toml"), (2, 2));
    assert_eq!(record("Eva", &first.clone(), "./a.toml"), (1, 2));
    assert_eq!(record("Ana", &second, "a.toml"), (2, 2));
    assert_eq!(record("Ana", &second, "b.toml"), (1, 1));
    let loaded = Game::from_text(&second.to_text()).unwrap();
    assert_eq!(record("Ana", &loaded, "b.toml"), (1, 1));
    assert_eq!(record("Ana", &loaded, "c.toml"), (1, 1));
    std::fs::remove_file(folder.path().join("a.toml")).unwrap();
    assert_eq!(record("Ana", &first, "a.toml"), (1, 1));
}

#[test]
fn only_a_move_that_opened_cells_lists_any() {
    let mut game = game_on("..*..*.");
    let opened = |game: &Game| game.last_opened().count();
    game.reveal(0, 0).unwrap();
    assert_eq!(opened(&game), 2);
    game.toggle_flag(2, 0).unwrap();
    assert_eq!(opened(&game), 0);
    game.reveal(5, 0).unwrap();
    assert_eq!(Vec::from_iter(game.last_opened()), [(5, 0)]);
    game.undo().unwrap();
    assert_eq!(opened(&game), 0);
}

#[test]
fn a_new_seed_lays_other_mines_until_they_are_laid() {
    let rules = Rules::preset(Size::Large, Difficulty::Hard, StartRule::Safe);
    let mut game = Game::new(rules, 1);
    game.reseed(2).unwrap();
    game.reveal(3, 3).unwrap();
    assert_eq!(game.layout(), Some(&Layout::generate(rules, 3, 3, 2).unwrap()));
    assert_refused(game.reseed(3), "already laid");
}

#[test]
fn corridors_are_flooded_to_their_end() {
    for layout in [spiral(200), serpentine(199, true), serpentine(199, false)] {
        let opened = Game::from_layout(layout.clone()).reveal(1, 1).unwrap().opened;
        assert_eq!(opened, Board::new(&layout).reveal(1, 1));
        assert!(opened > 28_000, "{opened}");
    }
}

#[test]
fn floods_over_many_tiles_are_listed_and_undone() {
    for seed in 0..12 {
        let rules = Rules::new(257, 200, 600 * seed, StartRule::Opening).unwrap();
        let layout = Layout::generate(rules, 9, 9, seed.into()).unwrap();
        let (mut plain, mut game) = (Board::new(&layout), Game::from_layout(layout));
        let (mut random, hidden) = (Random::new(seed.into()), view(&game));
        for _ in 0..8 {
            if !game.state().is_over() {
                play_both(&mut game, &mut plain, &mut random);
            }
        }
        let mut expected = vec![0; rules.area()];
        plain.view(&mut expected);
        assert_eq!(view(&game), expected);
        while game.undo().is_ok() {}
        assert_eq!(view(&game), hidden);
    }
}

pub fn side() -> impl Strategy<Value = u32> {
    prop_oneof![1..12u32, 62..67u32, 126..131u32]
}

/// The boards around the limits of the flood for small ones, and any others.
fn sides() -> impl Strategy<Value = (u32, u32)> {
    prop_oneof![(28..35u32, 5..19u32), (side(), side()), (side(), side())]
}

/// Plays one random move on both boards, mostly a harmless one so that games last.
fn play_both(game: &mut Game, plain: &mut Board, random: &mut Random) {
    let (width, height) = (game.rules().width(), game.rules().height());
    let (x, y) = (random.below(width.into()) as u32, random.below(height.into()) as u32);
    let before = view(game);
    let (reveal, opened) = match random.below(10) {
        0..3 => return (game.toggle_flag(x, y).unwrap(), plain.toggle_flag(x, y)).1,
        3 => return (game.toggle_question(x, y).unwrap(), plain.toggle_question(x, y)).1,
        4..7 => (game.chord(x, y).unwrap(), plain.chord(x, y)),
        _ => (game.reveal(x, y).unwrap(), plain.reveal(x, y)),
    };
    assert_eq!((reveal.opened, reveal.state), (opened, plain.state()));

    let is_open = |byte| matches!(Cell::from_byte(byte), Some(Cell::Open(_) | Cell::Exploded));
    let changes = (0..).zip(before.iter().zip(view(game)));
    let fresh = changes.filter(|&(_, (&old, new))| !is_open(old) && is_open(new));
    let mut listed: Vec<_> = game.last_opened().map(|(x, y)| y * width + x).collect();
    listed.sort();
    assert_eq!(listed, Vec::from_iter(fresh.map(|(cell, _)| cell)));

    let (after, Rect { x, y, width: columns, height: rows }) = (view(game), reveal.changed);
    let mut part = vec![0; (columns * rows) as usize];
    game.view_rect(reveal.changed, &mut part).unwrap();
    let mut redrawn = before;
    for (cell, byte) in (0..).zip(part) {
        redrawn[((y + cell / columns) * width + x + cell % columns) as usize] = byte;
    }
    assert_eq!(redrawn, after);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_agree_with_the_plain_board_and_undo_to_the_start(
        (width, height) in sides(), percent in 0..16u32, opening: bool, seed: u64,
    ) {
        let start = if opening { StartRule::Opening } else { StartRule::Safe };
        let mines = (width * height).saturating_sub(9) * percent / 100;
        let rules = Rules::new(width, height, mines, start).unwrap();
        let (x, y) = (seed as u32 % width, (seed >> 32) as u32 % height);
        let layout = Layout::generate(rules, x, y, seed).unwrap();
        prop_assert_eq!(&layout, &Layout::new(width, height, &lay(rules, x, y, seed)).unwrap());

        let (mut plain, mut game) = (Board::new(&layout), Game::from_layout(layout));
        let mut random = Random::new(seed);
        for _ in 0..random.below(u64::from(width * height / 3 + 1)) {
            let (x, y) = (random.below(width.into()) as u32, random.below(height.into()) as u32);
            game.toggle_flag(x, y).unwrap();
            plain.toggle_flag(x, y);
        }
        let mut views = vec![view(&game)];
        for _ in 0..40 {
            if game.state().is_over() {
                break;
            }
            play_both(&mut game, &mut plain, &mut random);
            let mut expected = vec![0; rules.area()];
            plain.view(&mut expected);
            prop_assert_eq!(&view(&game), &expected);
            views.push(expected);
        }
        views.dedup();
        for earlier in views.iter().rev().skip(1) {
            game.undo().unwrap();
            prop_assert_eq!(&view(&game), earlier);
        }
    }
}
