//! Obstacles, the rules that a level switches on, and edits.

use juegos::match3::{Action, Cells, Color, Event, Game, Level, Move, Piece, World};
use juegos::{Language, State};
use serde_json::{Value, json};

use crate::assert_refused;
use crate::match3_picture::Picture;
use crate::match3_play::random_move;
use crate::plain::random::Random;

/// A level with specials that cannot be won, of its board's size, unless `keys` say otherwise.
fn try_level(board: &str, keys: Value) -> Result<Level, juegos::match3::Error> {
    let size: juegos::match3::Board = board.parse()?;
    let mut level = json!({
        "name": "Case", "rows": size.rows(), "columns": size.columns(), "colors": 8,
        "min_score": i32::MAX, "max_moves": 9, "specials": true, "board": board,
    });
    level.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    Level::read(level)
}

fn start(board: &str, keys: Value) -> Game {
    Game::new(&try_level(board, keys).unwrap(), 1)
}

/// The keys for words such as `tap stone=..../.1..`.
fn keys(words: &str) -> Value {
    let (maps, rules): (Vec<_>, Vec<_>) = words.split_whitespace().partition(|it| it.contains('='));
    let maps = maps.iter().filter_map(|word| word.split_once('='));
    let obstacles = Vec::from_iter(maps.map(|(name, map)| json!({"name": name, "map": map})));
    json!({"rules": rules, "obstacle": obstacles})
}

fn play(game: &mut Game, action: &str) -> State {
    game.play(action.parse().unwrap()).unwrap().state
}

/// The board and the maps after an action, up to the first step that `ends` them.
fn shown_until(game: &mut Game, action: &str, ends: fn(Event) -> bool) -> String {
    let mut picture = Picture::of(game);
    play(game, action);
    picture.apply(&Vec::from_iter(game.steps().into_iter().take_while(|step| !ends(step.event))));
    picture.texts().join(" ")
}

#[test]
#[rustfmt::skip]
fn the_first_wave_gives_the_right_answers() {
    for (board, level, action, after) in [
        ("RRYG/RORB/YGBO", "squares", "(1,1)-(2,1)", "..YG/.R^OB/YGBO"),
        ("YGBO/GR-OY/OYGB", "tap", "(1,1)", "YGBO/..../OYGB"),
        ("YGBO/GR!OY/OYGB", "tap", "(1,1)-(2,1)", "YG.O/GO.Y/OY.B"),
        ("R^ROY/YGRB/GYB.", "safe=..../..../...2", "(2,0)-(2,1)", "...Y/YGOB/GYB. ..../..../...1"),
        ("R^B!YG/YGOB/GO.Y", "stone=..../..../..1.", "(0,0)-(1,0)", "...G/YG.B/GO.Y ..../..../...."),
        ("R^B^YG/YGOB/GOBY", "", "(0,0)-(1,0)", "..YG/.GOB/..BY"),
        ("RROY/YGRB/GYBO", "lock=1.../..../....", "(2,0)-(2,1)", "R..Y/YGOB/GYBO ..../..../...."),
        ("R!ROY/YGRB/GYBO", "lock=1.../..../....", "(2,0)-(2,1)", "R!..Y/YGOB/GYBO ..../..../...."),
        ("RROY/..RB/GYBO", "stone=..../2.../.... safe=..../.1../....", "(2,0)-(2,1)",
            "...Y/..OB/GYBO ..../1.../.... ..../.1../...."),
        ("*RYG/YGRO/GY..", "stone=..../..../..11", "(0,0)-(1,0)", "..YG/YG.O/GY.. ..../..../...1"),
        ("RROY/..RB/..BO", "cake=..../33../33..", "(2,0)-(2,1)", "...Y/..OB/..BO ..../22../22.."),
        ("RROY/YGRB/GYBO", "toast=.111/1111/....", "(2,0)-(2,1)", "...Y/YGOB/GYBO ...1/1111/...."),
        ("RROY/YGRB/GYBO", "toast=111./.111/....", "(2,0)-(2,1)", "...Y/YGOB/GYBO 111./.111/...."),
        ("YGBO/R.RG/GROY", "cherry=..../.1../....", "(1,1)-(1,2)", "YGBO/...G/G.OY ..../..../...."),
    ] {
        let settles = |event| matches!(event, Event::Fall { .. } | Event::NewCandy { .. });
        assert_eq!(shown_until(&mut start(board, keys(level)), action, settles), after, "{board}");
    }
}

/// A hit makes the gaps, and the queue gives the candies. A tapped special stands in for a move.
#[test]
#[rustfmt::skip]
fn boards_settle_around_covers_movers_and_sources() {
    let cherry = json!({"obstacle": [{"name": "cherry", "supply": 1}]});
    for (board, mut level, gaps, queue, settled) in [
        ("ROY/GBR/YRO/BRG", keys("lock=.../.1./.../..."), "(1,2) (1,3)", "PW//",
            "WOY/PBR/YRO/BGG .../.1./.../..."),
        ("RGY/..B/YRO/BRG", keys("egg=.../1../.../... wall=.../.1./.../..."), "(1,0) (1,2) (1,3)", "WC/P/",
            "CPY/W.B/YRO/B.G .../.../.../.1. .../.1./.../..."),
        ("ROY/.../RRO/OGR", keys("chute=.../111/.../..."), "(0,2) (1,2) (2,2) (0,3) (2,3)", "PW/C/PW",
            "ROY/.../WCW/PGP .../111/.../..."),
        ("GRGR/RGRR/OYBG", cherry, "(0,0) (1,0) (2,0) (3,0) (2,1) (3,1)", "P/W/CP/W",
            "PWP./RGCW/OYBG ...1/..../...."),
    ] {
        (level["queue"], level["rules"]) = (json!(queue), json!(["tap"]));
        let (mut game, cells) = (start(&board.replacen('Y', "Y-", 1), level), format!("hit {gaps}"));
        let is_next = |event| matches!(event, Event::Explosion { .. } | Event::Reshuffle);
        assert_eq!(shown_until(&mut game, &cells, is_next).replace('-', ""), settled, "{board}");
    }
}

#[test]
#[rustfmt::skip]
fn bad_definitions_are_refused_with_their_key_cell_and_cause() {
    let one = |obstacle: Value| json!({"obstacle": [obstacle]});
    let nine = Vec::from_iter("a b c d e f g h caja".split(' ').map(|name| json!({"name": name, "place": "cell"})));
    for (keys, cause) in [
        (keys("chery=..../..../...."), "obstacle.1.name: \"chery\" is not in the catalogue"),
        (keys("stone=..../.8../...."), "obstacle.1.map: row 2, column 2: '8' is not a number of layers"),
        (keys("stone=.../.../..."), "the map has 3 rows and 3 columns, but the level has 3 and 4"),
        (keys("stone=1.../..../.... lock=1.../..../...."), "obstacle.2.map: row 1, column 1: \"stone\" is already"),
        (keys("cake=.11./.12./...."), "row 1, column 2: the block that begins there is broken"),
        (keys("cake=...1/...1/...."), "row 1, column 4: the block"),
        (keys("cherry=..../..../.1.."), "row 3, column 2: an obstacle that exits cannot start"),
        (keys("egg=..../..../.... Huevo=..../..../...."), "obstacle.2.name: \"egg\" is given twice"),
        (keys("lock=1111/1111/1111"), "board: the board has no legal move"),
        (keys("stone=1.../..../...."), "a piece at row 1, column 1, where a hole or an obstacle"),
        (keys("circles"), "\"circles\" is not one of: squares, tap, finale, play-on"),
        (json!({"board": null, "obstacle": [{"name": "wall", "map": ".1.1/1.1./.1.1"}]}), "no room for a move"),
        (json!({"terrain": "J.../..../....", "obstacle": [{"name": "jelly"}]}), "given twice"),
        (json!({"terrain": "X.../..../....", "obstacle": [{"name": "toast", "map": "1.../..../...."}]}),
            "row 1, column 1: a hole holds no obstacle"),
        (one(json!({"name": "a", "place": "under", "hit_by": ["beside"]})), "\"beside\" cannot reach"),
        (one(json!({"name": "a", "place": "over", "hit_by": ["blast"]})), "must be hit by \"line\""),
        (one(json!({"name": "a", "place": "over", "color": "red"})), "color is only for"),
        (one(json!({"name": "honey", "size": [2, 1]})), "size is only for"),
        (one(json!({"name": "cake", "size": [5, 1]})), "size is 5, but must be 1 to 4"),
        (one(json!({"name": "jelly", "motion": "falls"})), "motion is only for"),
        (one(json!({"name": "stone", "exits": true})), "exits is only for"),
        (one(json!({"name": "egg", "spreads": true})), "spreads is only for"),
        (one(json!({"name": "stone", "supply": 1})), "supply is only for"),
        (json!({"obstacle": nine}), "at most 8 kinds"),
        (json!({"objective": [{"kind": "obstacle", "obstacle": "egg"}]}), "no obstacle \"egg\""),
        (json!({"objective": [{"kind": "specials", "count": 1}]}), "objective.1.special"),
        (json!({"rules": ["squares"], "colors": 3}), "squares need four colours"),
        (json!({"weights": {"red": 100}}), "cascades would practically never end"),
        (json!({"weights": {"red": 0}}), "weights.red: a weight is 0"),
        (json!({"queue": "R/G"}), "the queue has 2 parts, but the level has 4 columns"),
        (json!({"queue": "R/G/B/Y", "colors": 3}), "names 4 colours"),
        (json!({"board": "RR??/RR??/????", "rules": ["squares"]}), "a line at row 2, column 1"),
    ] {
        assert_refused(try_level("????/????/????", keys), cause);
    }
}

#[test]
fn a_partial_preset_is_kept_and_always_dealt_a_move() {
    // The second has one move, which a deal finds once in 400,000; the third often leaves a cell no colour.
    let dealt = Game::new(&crate::match3_play::endless(32, 32, 3, 1), 1).board().to_string();
    let mut random = Random::new(1);
    let wipe = |symbol| if symbol != '/' && random.below(2) == 0 { '?' } else { symbol };
    let speckled = String::from_iter(dealt.chars().map(wipe));
    let heavy = json!({"red": 100, "orange": 100, "yellow": 100, "green": 100});
    for (board, keys) in [
        ("?R???/?RR??/???R?", json!({"rules": ["squares"]})),
        ("C??/..?/...", json!({"terrain": ".../XX./XXX", "weights": heavy})),
        (&*speckled, json!({"colors": 3})),
    ] {
        let level = try_level(board, keys).unwrap();
        for game in (0..10).map(|seed| Game::new(&level, seed)) {
            let dealt = game.board().to_string();
            assert!(board.chars().zip(dealt.chars()).all(|(set, got)| set == got || set == '?'));
            level.clone().set_board(Some(game.board())).unwrap();
        }
    }
}

#[test]
fn weights_say_how_often_a_colour_is_drawn() {
    let keys = json!({"colors": 6, "max_moves": 500, "weights": {"blue": 3}});
    let (mut game, mut drawn) = (start(&["????????"; 8].join("/"), keys), Vec::new());
    while let Ok(cells) = game.hint() {
        game.swap(cells).unwrap();
        let color =
            |event| if let Event::NewCandy { color, .. } = event { Some(color) } else { None };
        drawn.extend(game.events().into_iter().filter_map(color));
    }
    let blue = drawn.iter().filter(|&&color| color == Color::Blue).count() as f64;
    assert!((blue / drawn.len() as f64 - 3.0 / 8.0).abs() < 0.02);
}

#[test]
fn the_wildest_levels_allowed_settle() {
    let board = vec!["?".repeat(32); 32].join("/");
    for keys in [
        json!({"colors": 4, "rules": ["squares"], "weights": {"red": 9, "orange": 9}}),
        json!({"colors": 3, "weights": {"red": 5, "orange": 5}}),
    ] {
        let mut game = start(&board, keys);
        while let Ok(cells) = game.hint() {
            assert!(game.swap(cells).unwrap().waves < 100_000);
        }
    }
}

#[test]
fn honey_spreads_unless_it_is_hit_and_its_objective_follows() {
    let mut level = keys("honey=..../..../...2");
    (level["objective"], level["queue"]) =
        (json!([{"kind": "obstacle", "obstacle": "miel"}]), json!("P/W/C/"));
    let mut game = start("RROY/YGRB/GYB.", level);
    play(&mut game, "(2,0)-(2,1)");
    assert_eq!(game.obstacle_text("honey").unwrap().matches('1').count(), 1);
    assert_eq!((Vec::from_iter(game.objective_progress()), game.score()), (vec![(0, 3)], 60));
}

#[test]
fn play_on_the_finale_and_bought_moves_decide_what_a_win_is_worth() {
    let win = |rules: Value, bought| {
        let level = json!({"min_score": 1, "max_moves": 3, "move_bonus": 100_000, "rules": rules});
        let mut game = start("RROY/YGRB/GYBO", level);
        _ = game.play(Action::ExtraMoves(bought));
        let state = play(&mut game, "(2,0)-(2,1)");
        let striped =
            game.events().iter().filter(|event| matches!(event, Event::Put { .. })).count();
        (state, striped, game.score() / 100_000)
    };
    assert_eq!(win(json!(["finale"]), 0), (State::Won, 2, 2));
    assert_eq!(win(json!(["finale"]), 5), (State::Won, 2, 2));
    assert_eq!(win(json!([]), 5), (State::Won, 0, 2));
    assert_eq!(win(json!(["play-on", "finale"]), 0), (State::Playing, 0, 0));
}

#[test]
fn a_board_that_can_have_no_move_is_lost() {
    let mut game = start("RRO/OOR/YGY", json!({"obstacle": [{"name": "wall"}]}));
    let states = ["(1,1)", "(0,0)", "(2,2)"]
        .map(|cell| play(&mut game, &format!("obstacle 0 layers 1 {cell}")));
    assert_eq!((states[0], states[2], game.moves_left()), (State::Playing, State::Lost, 9));
    assert_refused(game.play(Action::ExtraMoves(1)), "over");
}

#[test]
fn edits_cost_no_move_reopen_objectives_and_pay_once() {
    let mut level = keys("cake=11../11../.... lock=..../..../...1");
    level["objective"] = json!([{"kind": "obstacle", "obstacle": "cake", "bonus": 100_000}]);
    let mut game = start("..OY/..RB/GRBR", level);
    for (action, cause) in [
        ("obstacle 0 layers 1 (3,0)", "off the board"),
        ("obstacle 0 layers 1 (2,1)", "no room at (3, 2)"),
        ("obstacle 1 layers 8 (2,0)", "layers is 8"),
        ("obstacle 2 layers 1 (2,0)", "no kind of obstacle 2"),
        ("put R+ (0,0)", "no piece at (0, 0)"),
        ("(3,1)-(3,2)", "(3, 2) is covered"),
        ("hit (9,9)", "off the board"),
        ("take-moves 10", "1 to 9"),
    ] {
        assert_refused(game.play(action.parse().unwrap()), cause);
    }
    let cake = |layers| game.level().obstacle_edit((0, 0), "pastel", layers).unwrap();
    let hit = Action::Hit { cells: Cells::new([(0, 0), (1, 1)]).unwrap() };
    let put = Action::Put { cell: (3, 2), piece: Piece::Bomb };
    let actions = [cake(3), hit, put, cake(0), cake(1), cake(0), Action::TakeMoves { moves: 2 }];
    let lacking = actions.map(|action| {
        assert_eq!(action.to_string().parse(), Ok(action));
        assert_eq!(serde_json::from_value::<Action>(json!(action)).unwrap(), action);
        game.play(action).unwrap();
        game.objective_progress().map(|(done, asked)| asked - done).sum::<u32>()
    });
    assert_eq!(lacking, [3, 2, 2, 0, 1, 0, 0]);
    assert_eq!((game.score() / 100_000, game.moves_left(), game.boosters_used()), (1, 7, 0));
}

#[test]
fn steps_are_plain_data_for_serde() {
    let mut game = start("R^B^YG/YGOB/GOBY", json!({"max_moves": 1}));
    game.swap(Move { from: (0, 0), to: (1, 0) }).unwrap();
    let (steps, (from, to)) =
        (json!(game.steps()), (json!({"x": 0, "y": 0}), json!({"x": 1, "y": 0})));
    assert_eq!(steps[0]["event"], json!({"kind": "swap", "from": from, "to": to}));
    assert_eq!(
        steps[1]["event"],
        json!({"kind": "combo", "from": from, "to": to, "combo": "twoFlyers"})
    );
    assert_eq!(json!(game.events().last()), json!({"kind": "end", "state": "lost"}));
    assert_eq!(json!(Piece::Bomb), json!({"kind": "bomb", "color": null}));
}

#[test]
fn any_kind_is_described_and_warned_of_in_both_languages() {
    let level = try_level("????./????./????.", json!({
        "specials": false, "terrain": "....X/...../....X", "board": null, "rules": ["tap"],
        "obstacle": [{"name": "safe", "map": "...../....1/....."}, {"name": "cherry", "supply": 2}],
        "objective": [{"kind": "obstacle", "obstacle": "cherry", "count": 3}],
    }))
    .unwrap();
    let told = |language| {
        let warnings = level.warnings().into_iter().map(|warning| warning.message(language) + "\n");
        level.describe(language) + &String::from_iter(warnings)
    };
    for (language, parts) in [
        (
            Language::English,
            [
                "cherry (takes a cell; falls",
                "clear 3 × cherry",
                "nothing can clear the safe at row 2, column 5",
                "objective 1 asks for more",
            ],
        ),
        (
            Language::Spanish,
            [
                "Reglas: toque",
                "quitar 3 × cereza",
                "\"caja fuerte\" de la fila 2, columna 5",
                "el objetivo 1 pide más",
            ],
        ),
    ] {
        assert!(parts.iter().all(|part| told(language).contains(part)), "{}", told(language));
    }
}

/// `JUEGOS_REAL_LEVELS` names a world of another game's levels, which this project cannot hold.
#[test]
fn real_levels_load_and_play_where_they_are_at_hand() {
    let Some(path) = std::env::var_os("JUEGOS_REAL_LEVELS") else { return };
    let (world, mut random) = (World::load(path).unwrap(), Random::new(1));
    assert_eq!(World::from_toml(&world.to_toml().unwrap()).unwrap().levels(), world.levels());
    for (seed, level) in (0..).zip(world.levels()) {
        let mut game = Game::new(level, seed);
        let mut picture = Picture::of(&game);
        while !game.state().is_over() {
            game.swap(random_move(&game, &mut random)).unwrap();
            picture.apply(&game.steps());
            assert_eq!(picture, Picture::of(&game), "{}", level.name());
        }
    }
}
