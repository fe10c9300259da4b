use std::fs;

use juegos::State;
use juegos::minesweeper::{Aid, BestTime, BestTimes, Game, Layout, Position, Rules, StartRule};
use proptest::prelude::*;

use crate::minesweeper_board::{game_on, side, view};
use crate::plain::minesweeper::metrics;
use crate::{assert_refused, seeded};

#[path = "../../examples/buscaminas_filas/board.rs"]
mod board;
#[path = "../../examples/buscaminas_filas/queue.rs"]
mod queue;

fn rules(mines: u32) -> Rules {
    Rules::new(9, 9, mines, StartRule::Safe).unwrap()
}

#[test]
fn text_layouts_may_have_counts_spaces_and_any_line_ends() {
    let layout = Layout::new(3, 2, &[1, 0, 0, 0, 0, 0]).unwrap();
    assert_eq!(layout.to_text(), "*..\n...\n");
    for text in ["*10\n110", "\u{feff}\r\n* . 0 \r\n\r\n0\t1 .\r\n", "*..\r...\r"] {
        assert_eq!(Layout::from_text(text).unwrap(), layout);
    }
    assert_refused(
        Layout::from_text("*..\n\n.."),
        "line 3: this row has 2 cells, but the first has 3",
    );
    assert_refused(Layout::from_text("*2.\n..."), "line 1, cell 2: the cell says 2");
    assert_refused(Layout::from_text("*.\u{1b}"), "'\\u{1b}' is not a cell");
    assert_refused(Layout::from_text(" \n"), "no rows");
    assert_refused(Layout::from_text(&".\n".repeat(16_385)), "longer than 16384");
}

#[test]
fn positions_are_read_as_david_hills_programs_write_them() {
    let position = |text| Position::from_text(text).unwrap();
    assert_eq!(position("3x2x1\n01M\n01h\nSaved at noon\n"), position("3x2x1\n01F\n01H"));
    assert_eq!(position("3x2x1\n01m\n01h\nend"), position("3x2x1\n01H\n01H"));
    assert_refused(Position::from_text("3x1x1\n01h\n01h\nend"), "the rows make 3x2, not 3x1");
}

#[test]
fn a_position_with_every_mine_marked_is_a_layout() {
    let layout = Layout::from_text("5x2x4\nmM?Fh\n2332h\na note").unwrap();
    assert_eq!(layout.to_text(), "****.\n.....\n");
    assert_refused(Layout::from_text("3x1x2\nm1h"), "this marks 1 of 2");
    assert_refused(Layout::from_text("3x1x1\nm0h"), "line 2, cell 2: the cell says 0");
}

#[test]
fn mbf_is_read_and_written_and_its_faults_are_named() {
    let layout = Layout::from_mbf(&[3, 2, 0, 2, 2, 1, 1, 0]).unwrap();
    assert_eq!(layout.to_text(), ".*.\n..*\n");
    assert_eq!(layout.to_mbf().unwrap(), [3, 2, 0, 2, 1, 0, 2, 1]);
    assert_refused(Layout::from_mbf(&[3, 2]), "cut off");
    assert_refused(Layout::from_mbf(&[3, 2, 0, 2, 2, 1, 1]), "cut off: 2 mines take 8 bytes");
    assert_refused(Layout::from_mbf(&[3, 2, 0, 0, 2]), "too long");
    assert_refused(
        Layout::from_mbf(&[3, 2, 0, 2, 2, 1, 2, 1]),
        "mine 2: cell (2, 1) is listed twice",
    );
    assert_refused(Layout::from_mbf(&[3, 2, 0, 1, 3, 0]), "off the 3x2 board");
    assert_refused(Layout::new(256, 1, &[0; 256]).unwrap().to_mbf(), "255");
}

#[test]
fn a_huge_layout_is_measured() {
    let rules = Rules::new(4096, 4096, 4096 * 4096 / 100, StartRule::Safe).unwrap();
    let layout = Layout::generate(rules, 0, 0, 1).unwrap();
    let measured = layout.metrics();
    assert_eq!([measured.bbbv, measured.openings, measured.islands], metrics(&layout));
}

#[test]
fn a_saved_game_that_contradicts_itself_is_refused() {
    let mut game = game_on("*..*/..../...*");
    game.reveal(0, 2).unwrap();
    game.toggle_flag(0, 0).unwrap();
    game.toggle_question(1, 0).unwrap();
    let text = game.to_text();
    let resumed = Game::from_text(&text).unwrap();
    assert_eq!((view(&resumed), resumed.aid()), (view(&game), Some(Aid::Layout)));

    for (old, new, cause) in [
        ("mines = 3", "mines = 4", "has 3 mines, but should have 4"),
        ("width = 4", "width = 5", "the rows make 4x3, not 5x3"),
        ("F?.*", "!*.*", "the cell says 2, but the mines around it are 3"),
        ("F?.*", "F?.", "this row has 4 cells"),
        ("mines_laid = true", "mines_laid = false", "should have 0"),
        ("\"safe\"", "\"lucky\"", "\"lucky\" is not one of safe, opening"),
        ("paused", "pasued", "line 11: pasued: there is no such key"),
    ] {
        assert!(text.contains(old), "{text}");
        assert_refused(Game::from_text(&text.replace(old, new)), cause);
    }
}

#[test]
fn the_clock_has_no_cap() {
    let mut game = game_on(".*.");
    game.reveal(0, 0).unwrap();
    game.set_paused(true);
    let time = format!("milliseconds = {}", game.milliseconds());
    let text = game.to_text().replace(&time, "milliseconds = 5000000000");
    assert_eq!(Game::from_text(&text).unwrap().milliseconds(), 5_000_000_000);
}

#[test]
fn only_unaided_wins_make_a_best_time() {
    let after = |aid: fn(&mut Game)| {
        let mut game = Game::new(rules(80), 1);
        aid(&mut game);
        assert_eq!(game.reveal(4, 4).unwrap().state, State::Won);
        BestTime::from_game("Ana", &game)
    };
    assert!(after(Game::restart).is_ok(), "before the first reveal there is nothing to learn");
    assert_refused(after(|game| game.reveal(4, 4).and_then(|_| game.undo()).unwrap()), "an undo");
    assert_refused(after(|game| game.reveal(4, 4).map(|_| game.restart()).unwrap()), "a restart");
    assert_refused(after(|game| game.add_aid(Aid::Seed)), "a chosen seed");

    let mut given = game_on(".*");
    given.reveal(1, 0).unwrap();
    assert_refused(BestTime::from_game("Ana", &given), "not won");
}

#[test]
fn best_times_are_ranked_per_board_and_keep_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("times.toml");
    let record = |name, mines, time| BestTime::new(name, rules(mines), time).unwrap().record(&path);
    assert!(BestTimes::load(&path).unwrap().all().is_empty());
    let odd = "Núñez, \"Pepe\" \\ '''";
    let places = [(odd, 10, 900), ("b", 13, 1), ("c", 10, 500), ("d", 10, 900)]
        .map(|(name, mines, time)| record(name, mines, time).unwrap());
    assert_eq!(places, [1, 1, 1, 3]);
    let times = BestTimes::load(&path).unwrap();
    assert_eq!(
        Vec::from_iter(times.for_rules(rules(10)).iter().map(BestTime::name)),
        ["c", odd, "d"]
    );

    let good = fs::read_to_string(&path).unwrap();
    for (text, cause) in
        [(&good[..good.len() - 9], "line"), (&good.replace("format = 3", "format = 4"), "newer")]
    {
        fs::write(&path, text).unwrap();
        assert_refused(record("e", 10, 1), cause);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn the_queue_board_lays_every_layout_equally_often() {
    let (mut random, mut counts) = (crate::plain::random::Random::new(1), [0; 64]);
    for _ in 0..10_000 {
        let (mut board, mut layout) = (board::Board::new(3, 2), 0);
        board.lay_at_random(2, 1, 0, |n| random.below(n.into()) as u32);
        board.lap(|cell| layout = layout << 1 | usize::from(cell.mine));
        assert!(layout.count_ones() == 2 && layout & 0b010000 == 0);
        counts[layout] += 1;
    }
    let counts: Vec<_> = counts.into_iter().filter(|&count| count > 0).collect();
    assert_eq!(counts.len(), 10);
    crate::assert_uniform(&counts);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn layouts_survive_their_formats_and_are_measured_as_plainly(
        width in side(), height in side(), percent in 0..40u32, seed: u64,
    ) {
        let rules = Rules::new(width, height, width * height * percent / 100, StartRule::Safe).unwrap();
        let layout = Layout::generate(rules, 0, 0, seed).unwrap();
        prop_assert_eq!(&Layout::from_text(&layout.to_text()).unwrap(), &layout);
        prop_assert_eq!(&Layout::from_mbf(&layout.to_mbf().unwrap()).unwrap(), &layout);
        let measured = layout.metrics();
        prop_assert_eq!([measured.bbbv, measured.openings, measured.islands], metrics(&layout));
    }

    #[test]
    fn the_queue_board_equals_the_engine(
        width in 1..12u32, height in 1..12u32, percent in 0..25u32, seed: u64,
        moves in prop::collection::vec((0..12u32, 0..12u32, any::<bool>()), 0..60),
    ) {
        let rules = Rules::new(width, height, width * height * percent / 100, StartRule::Safe).unwrap();
        let layout = Layout::generate(rules, 0, 0, seed).unwrap();
        let mut queues = board::Board::new(width, height);
        queues.lay(|cell| layout.is_mine(cell.x, cell.y));
        let mut game = Game::from_layout(layout);
        for (x, y, flag) in moves.into_iter().map(|(x, y, flag)| (x % width, y % height, flag)) {
            if flag {
                game.toggle_flag(x, y).unwrap();
                queues.toggle_flag(x, y);
            } else {
                game.reveal(x, y).unwrap();
                queues.reveal(x, y);
            }
            let state = game.state();
            prop_assert_eq!((queues.is_won(), queues.is_lost()), (state == State::Won, state == State::Lost));
            if state.is_over() {
                break;
            }
            let mut seen = Vec::new();
            queues.lap(|c| seen.push(if c.open { c.mines_around } else { 9 + u8::from(c.flag) }));
            prop_assert_eq!(seen, view(&game));
        }
    }
}

#[test]
fn names_are_read_in_both_languages_and_any_letter_case() {
    assert_eq!(" Sin-Adivinar".parse::<StartRule>().unwrap().to_string(), "no-guess");
    assert_eq!("DIFÍCIL".parse::<juegos::minesweeper::Difficulty>().unwrap().name(), "hard");
    assert_refused("huge".parse::<juegos::minesweeper::Size>(), "not one of small, medium, large");
}
