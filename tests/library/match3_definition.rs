//! The one definition of a level, from whichever side it comes.

use std::error::Error as _;
use std::io;

use juegos::match3::{Color, Error, Level, LevelDefinition, Objective, World};
use juegos::{FileErrorKind, Language};

use crate::assert_refused;

const NUMBERS: &str = r#""name": "a", "rows": 3, "columns": 4, "min_score": 10, "max_moves": 5"#;

fn keys(error: Error) -> Vec<String> {
    let Error::Invalid(mistakes) = error else { panic!("{error:?}") };
    let mut keys = Vec::from_iter(mistakes.into_iter().map(|mistake| mistake.key));
    keys.sort();
    keys
}

#[test]
fn every_mistake_is_told_once_with_its_key() {
    let json = r#"{"name": " ", "rows": "x", "columns": 88, "colour": 5, "max_moves": -1,
        "stars": [2, "b"], "terrain": "..Z/.../...", "objective": [
            {"color": "pink", "count": 0}, 7, {"kind": "jam"}, {"kind": "crates", "count": 2}]}"#;
    let expected = "colour columns max_moves min_score name objective.1.color objective.1.count \
        objective.2 objective.3.kind objective.4.count rows stars.2 terrain";
    assert_eq!(keys(Level::from_json(json).unwrap_err()).join(" "), expected);
}

#[test]
fn a_toml_world_tells_each_mistake_on_its_line_in_both_languages() {
    let text = "format = 3\nname = 'w'\n[[level]]\nname = 'a'\nrows = 77\ncolumns = true\nmin_score = 1\n\
        [[level.objective]]\ncolor = 'rosa'\nexplosions = 1";
    let error = World::from_toml(text).unwrap_err();
    let english = "\
line 3: level.1.max_moves: a value is needed
line 5: level.1.rows: rows is 77, but must be 3 to 32
line 6: level.1.columns: true is not a whole number from 0 to 4294967295
line 9: level.1.objective.1.color: \"rosa\" is not a colour; use red, orange,";
    let spanish = "\
línea 3: level.1.max_moves: falta el valor
línea 5: level.1.rows: el número de filas es 77, pero debe ser de 3 a 32
línea 6: level.1.columns: true no es un número entero de 0 a 4294967295
línea 9: level.1.objective.1.color: \"rosa\" no es un color; use rojo, naranja,";
    for (language, start) in [(Language::English, english), (Language::Spanish, spanish)] {
        assert!(error.message(language).starts_with(start), "{}", error.message(language));
    }
    assert!(matches!(error, Error::File(file) if file.line() == Some(3)));
}

#[test]
fn a_refusal_stops_at_a_hundred_mistakes() {
    let text = format!("format = 3\nname = 'w'\n{}", "[[level]]\n".repeat(5000));
    let message = World::from_toml(&text).unwrap_err().to_string();
    assert_eq!(message.lines().count(), 101);
    assert!(message.ends_with("these are the first 100"));
}

#[test]
fn keys_serve_in_any_spelling_and_order() {
    let camel = r#"{"board": "RRO./OORB/YGY.", "terrain": "...x/.jd./...1", "maxMoves": 5, "id": null,
        "MIN_SCORE": 10, "columns": 4, "rows": 3, "name": " a ", "targetWinRate": "35 %",
        "objectives": [{"color": "Rojo", "count": 2}]}"#;
    let level = Level::from_json(camel).unwrap();
    assert_eq!(level.definition().terrain.as_deref(), Some("...X/.JD./...1"));
    assert_eq!((level.name(), level.target_win_rate()), ("a", Some(0.35)));
    assert_eq!(level.objectives(), [Objective::new(Color::Red, 2, 0).unwrap()]);
    assert_eq!(Level::from_json(&level.to_json()), Ok(level.clone()));
    assert_eq!(Level::try_from(level.definition().clone()), Ok(level));
}

#[test]
fn an_edit_changes_keys_together_or_not_at_all() {
    let mut level =
        Level::from_json(&format!(r#"{{{NUMBERS}, "terrain": "J.../..../...."}}"#)).unwrap();
    let before = level.clone();
    assert_eq!(
        keys(level.edit(|level| (level.rows, level.colors) = (4, 9)).unwrap_err()),
        ["colors", "terrain"]
    );
    assert_eq!(
        keys(level.edit_json(r#"{"rows": 4, "name": null}"#).unwrap_err()),
        ["name", "terrain"]
    );
    assert_eq!(level, before);
    level.edit_json(r#"{"rows": 4, "terrain": null, "minScore": 20}"#).unwrap();
    assert_eq!(level, Level::new("a", 4, 4, 20, 5).unwrap());
}

#[test]
fn a_huge_amount_is_taken_for_a_negative_one_unless_a_file_holds_it() {
    let negative = -1500_i32 as u32;
    let mut level = Level::new("a", 7, 7, i32::MAX as u32, 12).unwrap();
    let definition = LevelDefinition { min_score: negative, ..level.definition().clone() };
    for refusal in [
        Level::new("a", 7, 7, negative, 12).err(),
        Level::from_definition(definition).err(),
        Objective::new(Color::Red, negative, 0).err(),
        Objective::candies(Color::Red, 1, negative).err(),
        level.set_move_bonus(negative).err(),
        level.set_star_scores(Some([1, negative])).err(),
    ] {
        assert_refused(refusal.map_or(Ok(()), Err), "probably the negative number -1500");
    }

    let mut world = World::new("w").unwrap();
    world.add_level(level);
    let stored = world.to_toml().unwrap().replace("2147483647", "4294967295");
    let mut world = World::from_toml(&stored).unwrap();
    world.levels_mut()[0].set_max_moves(3).unwrap();
    assert_eq!(
        World::from_toml(&world.to_toml().unwrap()).unwrap().levels()[0].min_score(),
        u32::MAX
    );
}

#[test]
fn a_world_is_not_its_copy_or_its_namesake() {
    let folder = tempfile::tempdir().unwrap();
    let mut turron = World::built_in("Turrón").unwrap();
    let load = |name| {
        turron.save(folder.path().join(name)).unwrap();
        World::load(folder.path().join(".").join(name)).unwrap().identity()
    };
    let copy = World::from_toml(&turron.to_toml().unwrap()).unwrap();
    let all = [turron.identity(), load("a.toml"), load("b.toml"), copy.identity()];
    assert_eq!(std::collections::HashSet::from(all.clone()).len(), 4);
    assert_eq!(World::load(folder.path().join("a.toml")).unwrap().identity(), all[1]);
    turron.set_name("Mío").unwrap();
    assert_eq!(turron.identity(), "name:Mío");
}

#[test]
fn a_file_error_gives_its_path_and_the_systems_error() {
    let error = World::load("absent.toml").unwrap_err();
    let source = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::NotFound);
    let Error::File(file) = error.clone() else { panic!("{error:?}") };
    assert_eq!((file.kind(), file.path()), (FileErrorKind::NotFound, Some("absent.toml".as_ref())));
}

#[test]
fn the_worlds_of_the_manual_open() {
    for page in ["docs/formats.md", "docs/match3.md"] {
        let text = std::fs::read_to_string(page).unwrap();
        let world =
            World::from_toml(text.split("```toml").nth(1).unwrap().split("```").next().unwrap());
        assert_eq!(world.unwrap().warnings(), [], "{page}");
    }
}

#[test]
fn the_lesson_of_cereza_is_won_in_two_moves_on_any_seed() {
    let world = World::built_in("cereza").unwrap();
    assert_eq!((world.levels().len(), world.warnings()), (20, vec![]));
    for seed in 0..20 {
        let mut game = juegos::match3::Game::new(&world.levels()[0], seed);
        for cells in ["(2,2)-(2,3)", "(3,3)-(4,3)"] {
            game.swap(cells.parse().unwrap()).unwrap();
        }
        assert_eq!(game.state(), juegos::State::Won);
    }
}
