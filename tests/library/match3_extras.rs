//! Specials, terrain, the newer objectives, stars and boosters.

use juegos::match3::{
    Action, Board, Color, Event, Game, Ground, Level, Move, Objective, Piece, Terrain,
};
use juegos::{Language, State};

use crate::assert_refused;
use crate::match3_picture::Picture;
use crate::match3_play::{endless, hash_of_play, preset, random_move};
use crate::plain::random::Random;

pub const ISLAND: &str =
    "XX.....XX/X.......X/........./..JJJJJ../..JDXDJ../..JJJJJ../.1122211./X.......X/XX.....XX";

/// An endless level with specials.
pub fn on_terrain(text: &str, moves: u32) -> Level {
    let terrain = Terrain::from_text(text).unwrap();
    let mut level = endless(terrain.rows(), terrain.columns(), 6, moves);
    level.set_terrain(Some(terrain)).unwrap();
    level.set_specials(true);
    level
}

fn with_specials(mut level: Level) -> Level {
    level.set_specials(true);
    level
}

/// The pieces and the maps after a move's first wave, before anything falls.
fn after_wave_one(level: &Level, from: (u32, u32), to: (u32, u32)) -> Vec<String> {
    let [forward, backward] = [Move { from, to }, Move { from: to, to: from }].map(|cells| {
        let mut game = Game::new(level, 1);
        let mut picture = Picture::of(&game);
        game.swap(cells).unwrap();
        let steps = game.steps();
        let settling = |event| matches!(event, Event::Fall { .. } | Event::NewCandy { .. });
        picture.apply(&steps[..steps.iter().position(|step| settling(step.event)).unwrap()]);
        picture.texts()
    });
    assert_eq!(forward, backward);
    forward
}

#[test]
fn specials_are_made_fired_and_combined_as_they_should() {
    for (before, from, to, after) in [
        ("RRORY/YGRGB/OYGYO", (2, 0), (2, 1), "..R!.Y/YGOGB/OYGYO"),
        ("RYG/RGO/ORY/RGO", (0, 2), (1, 2), ".YG/.GO/R-OY/.GO"),
        ("ROYG/RYGO/ORRY/RGOY", (0, 2), (0, 3), ".OYG/.YGO/R+..Y/OGOY"),
        ("RRORR/YGRGY/OYGYO", (2, 0), (2, 1), "..*../YGOGY/OYGYO"),
        ("R!ROY/YGRB/G-YBO/OBYG", (2, 0), (2, 1), "...Y/.GOB/..../.BYG"),
        ("YGBO/R+ROY/GYRB/OBYG", (2, 1), (2, 2), "..BO/...Y/..OB/OBYG"),
        ("R-RO*/GYRG/YGBG", (2, 0), (2, 1), "..../.YO./Y.B."),
        ("*RYG/YGRO/RYGB", (0, 0), (1, 0), "..YG/YG.O/.YGB"),
        ("YGBO/GR-B!Y/OYGB/BOYG", (1, 1), (2, 1), "Y..O/..../O..B/B..G"),
        ("R-B+YGO/YGOBY/GOBYG/OBYGO", (0, 0), (1, 0), "...../...../...YG/...GO"),
        ("R+B+YGO/YGOBY/GOBYG/OBYGO", (0, 0), (1, 0), "....O/....Y/....G/OBYGO"),
        ("*R-YGO/YGOBY/GOBRG/OBYGO", (0, 0), (1, 0), "...../YGO.Y/GOB.G/OBY.O"),
        ("*R+YGO/YGOBY/GOBYG/OBYGR", (0, 0), (1, 0), "..YGO/..OBY/GOB../OBY.."),
        ("*R!YGO/YGOBY/GORYG/OBYGO", (0, 0), (1, 0), "..YGO/.GOBY/...../.BYGO"),
        ("*BYG/YGRO/GYGR", (0, 0), (1, 0), "..YG/YGRO/GYGR"),
        ("**Y/YGR/GYG", (0, 0), (1, 0), ".../.../..."),
    ] {
        assert_eq!(
            after_wave_one(&with_specials(preset(before, i32::MAX as u32, 9)), from, to)[0],
            after,
            "{before}"
        );
    }
}

fn preset_on(terrain: &str, board: &str) -> Level {
    let mut level = on_terrain(terrain, 9);
    level.set_board(Some(Board::from_text(board).unwrap())).unwrap();
    level
}

#[test]
fn lines_wear_jelly_and_crates_and_a_blast_only_what_it_hits() {
    for (terrain, before, after) in [
        ("..../...1/....", "G-GO*/RYG./YRBR", &["..../.YO./Y.B.", "..../...1/...."][..]),
        (
            "JD../12../J...",
            "RROY/..RB/GYBO",
            &["...Y/..OB/GYBO", ".1../..../1...", "..../.1../...."],
        ),
    ] {
        assert_eq!(after_wave_one(&preset_on(terrain, before), (2, 0), (2, 1)), after);
    }
}

#[test]
fn random_play_has_the_known_statistics() {
    // Per move: legal moves, pieces, waves, points, striped, wrapped and bombs made, and slides.
    // Per game: the layers of jelly and of crates left.
    let measure = |mut level: Level| {
        const GAMES: u32 = 6000;
        let (mut random, mut sums) = (Random::new(1), [0.0; 10]);
        level.set_max_moves(31).unwrap();
        for seed in 0..GAMES {
            let mut game = Game::new(&level, seed.into());
            for _ in 0..30 {
                let legal = game.legal_moves().len() as u64;
                let made = game.swap(random_move(&game, &mut random)).unwrap();
                let counts = [legal, made.candies, made.waves.into(), made.points];
                sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count as f64 / 30.0);
                for event in game.events() {
                    sums[match event {
                        Event::Make { piece: Piece::Bomb, .. } => 6,
                        Event::Make { piece: Piece::Wrapped(_), .. } => 5,
                        Event::Make { .. } => 4,
                        Event::Slide { .. } => 7,
                        _ => continue,
                    }] += 1.0 / 30.0;
                }
            }
            for &ground in game.terrain().cells() {
                match ground {
                    Ground::Jelly(layers) => sums[8] += f64::from(layers),
                    Ground::Crate(layers) => sums[9] += f64::from(layers),
                    _ => {}
                }
            }
        }
        sums.map(|sum| sum / f64::from(GAMES))
    };
    // The rare things were counted less precisely.
    let tolerances = [0.02, 0.02, 0.02, 0.02, 0.05, 0.08, 0.15, 0.06, 0.06, 0.07];
    let open = [13.94, 5.80, 1.527, 181.5, 0.100, 0.026, 0.0069, 0.0, 0.0, 0.0];
    let island = [7.74, 5.08, 1.413, 147.2, 0.078, 0.020, 0.0046, 0.058, 2.58, 1.81];
    for (level, known) in
        [(with_specials(endless(9, 9, 6, 1)), open), (on_terrain(ISLAND, 1), island)]
    {
        let measured = measure(level);
        assert!(
            (0..10).all(|i| (measured[i] - known[i]).abs() <= tolerances[i] * known[i]),
            "{measured:?}"
        );
    }
}

#[test]
fn seeds_always_give_the_same_games() {
    let levels = [
        with_specials(endless(9, 9, 5, 50)),
        on_terrain(ISLAND, 50),
        with_specials(endless(20, 32, 6, 50)),
    ];
    assert_eq!(hash_of_play(levels), 7_377_141_083_435_660_063);
}

#[test]
fn the_longest_cascades_settle() {
    for seed in 0..3 {
        let mut game = Game::new(&with_specials(endless(32, 32, 3, 1)), seed);
        assert!(game.swap(game.hint().unwrap()).unwrap().waves > 20);
        let late = |event: &Event| matches!(event, Event::Make { wave: 21.., .. });
        assert!(!game.events().iter().any(late));
    }
}

#[test]
fn bad_terrain_presets_and_objectives_are_refused_with_their_cell_and_cause() {
    let terrain = |text| endless(3, 3, 6, 1).set_terrain(Some(Terrain::from_text(text)?));
    assert_refused(terrain(".../.4./..."), "'4' at row 2, column 2");
    assert_refused(terrain(".../../..."), "row 2 of the terrain has 2");
    assert_refused(terrain("..../..../...."), "4 columns");
    assert_refused(terrain(".../1X1/..."), "no room for a move");
    assert_refused(Terrain::from_cells(3, &[Ground::Jelly(3); 9]), "at row 1, column 1");

    let mut level = on_terrain("X../.../..1", 1);
    let mut board = |text| level.set_board(Some(Board::from_text(text)?));
    assert_refused(board("RRO/OOR/YG."), "a piece at row 1, column 1, where a hole");
    assert_refused(board(".RO/O.R/YG."), "no piece at row 2, column 2");
    assert_refused(board(".*+O/OOR/YG."), "'+' at row 1, column 2");
    assert_refused(board(".RO/OO-O!/YG."), "line at row 2, column 1");
    board(".R-O+/GBY/YG.").unwrap();
    assert_refused(level.set_terrain(None), "no piece at");
    assert_refused(level.add_objective(Objective::jelly(0)), "no obstacle \"jelly\"");
    level.set_board(None).unwrap();
    level.add_objective(Objective::crates(0)).unwrap();
    assert_refused(level.set_terrain(None), "no obstacle \"crate\"");
    assert_refused(level.set_size(4, 4), "the terrain has 3 rows");
    assert_refused(level.set_star_scores(Some([5, 4])), "three stars, 4");
    assert_refused(Objective::candies(Color::Red, 0, 0), "count is 0");
}

#[test]
fn what_no_line_reaches_and_nothing_refills_is_warned_of() {
    assert_eq!(on_terrain(ISLAND, 1).warnings(), []);
    assert_eq!(on_terrain("333/333/.../...", 1).warnings(), [], "crates open the way to crates");
    let warnings = on_terrain("...X1/...XX/...XJ", 1).warnings();
    let cells = Vec::from_iter(warnings.iter().map(|warning| warning.cells()));
    assert_eq!(cells, [[(4, 2)], [(4, 0)], [(4, 2)]]);
    assert!(warnings[0].message(Language::English).starts_with("no line can reach"));
    assert_eq!(warnings[2].message(Language::Spanish), "nada puede rellenar la fila 3, columna 5");
}

#[test]
fn the_move_bonus_comes_after_the_win_and_counts_for_the_stars() {
    let play = |min_score, stars| {
        let mut level = preset("RRO/OOR/YGY", min_score, 5);
        level.set_move_bonus(10_000).unwrap();
        level.set_star_scores(stars).unwrap();
        let mut game = Game::new(&level, 1);
        assert_eq!(game.swap(game.hint().unwrap()).unwrap().points, game.score());
        (game.state(), game.score() / 10_000, game.stars())
    };
    assert_eq!(play(5000, Some([1, 2])), (State::Playing, 0, 0));
    assert_eq!(play(120, None), (State::Won, 4, 1));
    assert_eq!(play(120, Some([40_000, 50_000])), (State::Won, 4, 2));
    assert_eq!(play(120, Some([40_000, 40_000])), (State::Won, 4, 3));
}

#[test]
fn boosters_cost_no_move_revive_a_game_and_can_win() {
    let mut level = preset_on("X../.../..1", ".RO/OOR/YR.");
    level.set_min_score(0).unwrap();
    level.add_objective(Objective::crates(7)).unwrap();
    let mut game = Game::new(&level, 1);
    assert_refused(game.play(Action::Hammer((0, 0))), "no piece at (0, 0)");
    assert_refused(game.swap(Move { from: (0, 0), to: (1, 0) }), "no piece at (0, 0)");
    assert!(game.play(Action::Shuffle).unwrap().reshuffled);
    assert_eq!(game.play(Action::Hammer((2, 2))).unwrap().state, State::Won);
    assert_eq!((game.moves_left(), game.history().len()), (9, 2));
    assert_refused(game.play(Action::ExtraMoves(1)), "over");

    let mut game = Game::new(&endless(5, 5, 5, 1), 1);
    assert_eq!(game.swap(game.hint().unwrap()).unwrap().state, State::Lost);
    assert_refused(game.play(Action::Shuffle), "over");
    assert_refused(game.play(Action::ExtraMoves(10_001)), "1 to 10000");
    assert_eq!(game.play(Action::ExtraMoves(5)).unwrap().state, State::Playing);
    assert_eq!((game.moves_left(), game.events()[0]), (5, Event::ExtraMoves { moves: 5 }));
    game.undo().unwrap();
    assert_eq!(game.state(), State::Lost);
}

#[test]
fn a_long_game_is_undone_redone_and_restarted_through_its_reseeds() {
    let (mut game, mut random) = (Game::new(&on_terrain(ISLAND, 100), 5), Random::new(1));
    let (start, mut texts) = (game.to_text(), Vec::new());
    for turn in 0..60 {
        if turn % 7 == 3 {
            game.reseed(turn);
        }
        texts.push(game.to_text());
        let action = if turn % 9 == 4 {
            Action::Shuffle
        } else {
            Action::Swap(random_move(&game, &mut random))
        };
        game.play(action).unwrap();
    }
    let (end, steps, history) = (game.to_text(), game.steps(), Vec::from_iter(game.history()));
    for text in texts.iter().rev() {
        game.undo().unwrap();
        assert_eq!(&game.to_text(), text);
    }
    while game.redo().is_ok() {}
    assert_eq!(
        (game.to_text(), game.steps(), Vec::from_iter(game.history())),
        (end, steps, history)
    );
    game.undo().unwrap();
    game.play(Action::Shuffle).unwrap();
    assert_refused(game.redo(), "no move to redo");
    game.restart();
    assert_eq!((game.to_text(), game.history().len()), (start, 0));
}

#[test]
fn a_reseeded_clone_looks_the_same_and_meets_other_candies() {
    let mut game = Game::new(&endless(9, 9, 6, 5), 1);
    let mut blind = game.clone();
    blind.reseed(2);
    assert_eq!(blind.board(), game.board());
    let cells = game.hint().unwrap();
    game.swap(cells).and_then(|_| blind.swap(cells)).unwrap();
    assert_ne!(blind.board(), game.board());
}
