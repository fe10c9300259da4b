//! Worlds, saved games and progress that use what format 1 cannot hold.

use juegos::match3::{Color, Game, Level, Objective, Terrain, World};
use proptest::prelude::*;

use crate::match3_play::endless;
use crate::match3_play::without_history;
use crate::match3_random_levels::any_level;
use crate::{assert_refused, seeded};

const TOML: &str = r#"format = 3
name = "Mundo Turrón"

[[level]]
id = "turron-1"
name = "Almendra"
rows = 4
columns = 5
colors = 6
min_score = 1500
max_moves = 12
specials = true
terrain = "X...X/.JDJ./...../1.2.3"
stars = [2500, 4000]
move_bonus = 100

[[level.objective]]
kind = "candies"
color = "red"
count = 20
bonus = 200

[[level.objective]]
kind = "jelly"
bonus = 5
"#;

const CSV: &str = "world,name,rows,columns,min_score,max_moves,id,specials,terrain,stars,move_bonus,\
objective_1_kind,objective_1_color,objective_1_count,objective_1_bonus,objective_2_kind,objective_2_bonus
Mundo Turrón,Almendra,4,5,1500,12,turron-1,VERDADERO,x...x/.jdj./...../1.2.3,2.500 / 4.000,100,Dulces,rojo,20,200,gelatina,5
";

pub fn world_of(levels: impl IntoIterator<Item = Level>) -> World {
    let mut world = World::new("Mundo Turrón").unwrap();
    levels.into_iter().for_each(|level| world.add_level(level));
    world
}

pub fn almond() -> Level {
    let mut level = Level::new("Almendra", 4, 5, 1500, 12).unwrap();
    level.set_id(Some("turron-1")).unwrap();
    level.set_specials(true);
    level.set_terrain(Some(Terrain::from_text("X...X/.JDJ./...../1.2.3").unwrap())).unwrap();
    level.set_star_scores(Some([2500, 4000])).unwrap();
    level.set_move_bonus(100).unwrap();
    level.add_objective(Objective::candies(Color::Red, 20, 200).unwrap()).unwrap();
    level.add_objective(Objective::jelly(5)).unwrap();
    level
}

#[test]
fn the_new_keys_and_columns_are_read_and_written() {
    let world = world_of([almond()]);
    assert_eq!(world.to_toml().unwrap(), TOML);
    assert_eq!(World::from_toml(TOML).unwrap(), world);
    assert_eq!(World::from_csv(CSV).unwrap(), world);
    for stars in ["2500 4000", "\"[2500, 4000]\"", "\"2500,4000\"", "\"2,500; 4,000\""] {
        assert_eq!(
            World::from_csv(&CSV.replace("2.500 / 4.000", stars)).unwrap(),
            world,
            "{stars}"
        );
    }
}

#[test]
fn their_faults_name_the_place_and_the_cause() {
    for (from, to, cause) in [
        ("1.2.3", "1.2.4", "line 13: level.1.terrain: '4' at row 4, column 5"),
        ("JDJ", "...", "line 24: level.1.objective.2.kind: the level has no obstacle \"jelly\""),
        ("[2500, 4000]", "[2500]", "line 14: level.1.stars: the list needs 2 values"),
        ("count = 20", "explosions = 20", "kind `candies` takes no `explosions`"),
        ("bonus = 5", "count = 3\nbonus = 5", "kind `jelly` takes no `count`"),
        ("\"jelly\"", "\"jam\"", "\"jam\" is not a kind"),
    ] {
        assert_refused(World::from_toml(&TOML.replace(from, to)), cause);
    }
    assert_refused(World::from_csv(&CSV.replace("VERDADERO", "quizá")), "row 2, column specials");
    assert_refused(World::from_csv(&CSV.replace("2.500 / 4.000", "2 500")), "is not two numbers");
    let twins = world_of([almond(), almond()]);
    assert_refused(twins.to_toml(), "two levels have the id");
    let twice = format!("{TOML}{}", &TOML[TOML.find("[[level]]").unwrap()..]);
    assert_refused(World::from_toml(&twice), "level.2.id: two levels have the id");
    let repeated = format!("{CSV}{}", CSV.lines().last().unwrap());
    assert_refused(World::from_csv(&repeated), "row 3, column id");
    assert_refused(
        twins.save(tempfile::tempdir().unwrap().path().join("w.toml")),
        "two levels have the id",
    );
}

#[test]
fn a_saved_game_that_no_play_reaches_is_refused() {
    let game = Game::new(&almond(), 1);
    let (text, board) = (without_history(&game), game.board().to_string());
    let changed = |from: &str, to: &str| Game::from_text(&text.replacen(from, to, 1));
    assert_refused(changed("JDJ", "DDJ"), "cannot become D at its row 2, column 2");
    assert_refused(changed("JDJ", "JJJ"), "do not fit the level's objectives");
    assert_refused(changed("1.2.3", "..2.3"), "no piece at row 4, column 1");
    assert_refused(changed(&board, &format!("*{}", &board[1..])), "where a hole or an obstacle");
    assert_refused(changed("moves_left = 12", "moves_left = 13"), "more moves are left");

    let game = Game::new(&endless(5, 5, 5, 5), 1);
    let board = game.board().to_string();
    let with_bomb = without_history(&game).replace(&board, &format!("*{}", &board[1..]));
    assert_refused(Game::from_text(&with_bomb), "a special piece, but the level has none");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_world_survives_both_formats(seeds in prop::collection::vec(any::<u64>(), 0..5)) {
        let world = world_of(seeds.into_iter().map(any_level));
        prop_assert_eq!(&World::from_toml(&world.to_toml().unwrap()).unwrap(), &world);
        prop_assert_eq!(&World::from_csv(&world.to_csv().unwrap()).unwrap(), &world);
    }
}
