//! The C and C++ examples, `juegos.hpp`, and the C and C++ code of the manual.

#![cfg(all(unix, feature = "capi"))]

mod c_program;

use std::fs;

use juegos::match3::{Color, Game, Level, Objective, World};
use juegos::{Language, State};

use self::c_program::run;

#[test]
fn the_world_examples_create_the_built_in_worlds() {
    for name in ["chocolatoso", "goma"] {
        // A description tells every field of a world.
        let built_in = World::built_in(name).unwrap();
        assert_eq!(
            run(format!("examples/mundo_{name}.c"), ""),
            built_in.describe(Language::Spanish)
        );
    }
}

#[test]
fn the_events_example_keeps_the_same_board_and_score_as_the_engine() {
    let mut level = Level::new("Eventos", 6, 7, 1000, 10).unwrap();
    level.add_objective(Objective::new(Color::Red, 2, 100).unwrap()).unwrap();
    let mut game = Game::new(&level, 7);
    while let Ok(hint) = game.hint() {
        game.swap(hint).unwrap();
    }
    let result = if game.state() == State::Won { "Ganó" } else { "Perdió" };
    let ending = format!("{}\n{result} con {} puntos\n", game.board(), game.score());
    assert!(run("examples/eventos.c", "").ends_with(&ending));
}

#[test]
fn the_mastermind_example_scores_guesses_and_shows_the_secret() {
    let screen = run("examples/mente_maestra.c", "12\n1234\n0\n");
    assert!(screen.contains("No cuenta: el número debe tener 4") && screen.contains("En su lugar"));
    assert!(screen.contains("Era "));
}

#[test]
fn the_mastermind_class_carries_the_score_from_game_to_game() {
    let every_code: String = (10..100).map(|code| format!("{code}\n")).collect();
    let screen = run("examples/mente_maestra.cpp", &format!("x\n1\n2\n123\n{every_code}0\n0\n"));
    assert!(screen.contains("de 2 a 19") && screen.contains("No cuenta: "));
    let (first_game, _) = screen.split_once(".\n¡Adivinó!").unwrap();
    let score = |text: &str| text.rsplit(' ').next().unwrap().trim().parse::<u128>().unwrap();
    assert!(score(&screen) >= score(first_game) && score(first_game) > 0);
}

#[test]
fn the_cpp_owners_destroy_what_is_theirs_alone() {
    assert_eq!(run("tests/cpp/owners.cpp", ""), "");
}

#[test]
fn cpp_takes_both_checks_and_prints_a_feedback_as_numbers() {
    assert_eq!(run("tests/cpp/both_checks.cpp", ""), "");
}

#[test]
fn every_handle_has_a_cpp_owner() {
    let header = c_program::header();
    let owners = fs::read_to_string("include/juegos.hpp").unwrap();
    let handles: Vec<_> = header.split("    uint64_t id;\n} Juegos").skip(1).collect();
    assert!(!handles.is_empty());
    for handle in handles {
        let (name, _) = handle.split_once(';').unwrap();
        assert!(owners.contains(&format!("using {name} =")), "juegos.hpp lacks {name}");
    }
}

#[test]
fn the_c_code_of_the_manual_runs() {
    let folder = tempfile::tempdir().unwrap();
    for page in ["README.md", "docs/c-abi.md", "docs/empezar-en-c.md"] {
        let text = fs::read_to_string(page).unwrap();
        assert!(text.contains("```c\n"), "{page}");
        for extension in ["c", "cpp"] {
            for program in text.split(&format!("```{extension}\n")).skip(1) {
                let source = folder.path().join("manual").with_extension(extension);
                fs::write(&source, program.split_once("```").unwrap().0).unwrap();
                assert_ne!(run(source, ""), "");
            }
        }
    }
}

#[test]
fn the_guides_table_names_only_calls_that_exist() {
    let (guide, header) =
        (fs::read_to_string("docs/empezar-en-c.md").unwrap(), c_program::header());
    let calls =
        guide.split("`juegos_").skip(1).filter_map(|rest| rest.split('`').next()?.split_once('('));
    let calls = Vec::from_iter(calls.map(|(name, _)| format!("juegos_{name}(")));
    assert!(calls.len() > 25);
    for call in calls {
        assert!(header.contains(&call), "{call}");
    }
}
