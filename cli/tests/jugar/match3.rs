use std::fs;

use serde_json::json;

use crate::{Home, jugar};

const WORLD: &str = "world,name,rows,columns,min_score,max_moves,board
Mini,Uno,3,3,100,1,RRO/OOR/YGY
Mini,Dos,3,3,99999,1,RRO/OOR/YGY";

pub fn home_with_world() -> Home {
    let home = Home::new();
    fs::write(home.path().join("mini.csv"), WORLD).unwrap();
    home
}

#[test]
fn passing_a_level_opens_the_next_for_good() {
    let home = home_with_world();
    home.run(
        "mundo mini.csv --seed 1",
        "2\n1\nya\n1 1 1 2\n1 1 3 3\n9 1 up\nh\n3 1 abajo\n\n3 1 3 2\n0\n",
    )
    .shows(&[
        "[ ] 1. Uno",
        "#  2. Dos",
        "1 R R O",
        "Pista: 3 2 3 1",
        "¡Nivel superado",
        "[x] 1. Uno",
        "Se acabaron",
    ])
    .warns(&["bloqueado", "dos casillas", "no alinea", "un lado", "del 1 al 3"]);
    home.run("match3 mini.csv --lang en", "").shows(&["Uno (passed, ", "Dos (open)"]);
}

#[test]
fn a_level_is_tried_out_whatever_is_locked_and_leaves_no_file() {
    let home = home_with_world();
    home.run("match3 mini.csv --lang en --level dos", "3 1 3 2\n1\n0\n")
        .shows(&["Dos", "Out of moves", "[ ] 2. Dos (trial)"])
        .warns(&["Choose a level from the list."]);
    home.run("match3 mini.csv --lang en --level 1..2", "1\n3 1 3 2\n0\n").shows(&[
        "Level passed",
        "[ ] 1. Uno (trial)",
        "[ ] 2. Dos (trial)",
    ]);
    home.run("match3 goma --lang en --level 2 --seed 1", "h\nq\n0\n").shows(&["q go back", "Hint"]);
    home.run("match3 mini.csv --lang en --level 3", "").fails(2, "from 1 to 2");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_hint_begins_at_the_candy_that_lines_up() {
    let home = Home::new();
    let world = "world,name,rows,columns,min_score,max_moves,board\nM,Uno,3,3,9,9,GBR/RRO/YGB";
    fs::write(home.path().join("m.csv"), world).unwrap();
    home.run("mundo m.csv", "1\nh\n").shows(&["Pista: 3 1 3 2"]);
}

#[test]
fn damaged_progress_is_reported_and_left_alone() {
    let home = home_with_world();
    let path = home.path().join("match3-progress.toml");
    fs::write(&path, "format = 99").unwrap();
    home.run("mundo mini.csv", "1\n3 1 3 2\n")
        .shows(&["No se guardó", "Dos (abierto)"])
        .warns(&["match3-progress.toml"]);
    assert_eq!(fs::read_to_string(path).unwrap(), "format = 99");
}

#[test]
fn worlds_are_shown_and_converted() {
    let home = home_with_world();
    home.run("mundo convert mini.csv mini.toml", "").shows(&[]);
    let shown = home.run("mundo show mini.toml --json", "").json();
    let first = &shown["level"][0];
    assert_eq!((&shown["format"], &shown["name"]), (&json!(3), &json!("Mini")));
    assert_eq!((&first["board"], &first["objective"]), (&json!("RRO/OOR/YGY"), &json!([])));
    jugar("mundo", "").shows(&["Mundo Chocolatoso"]);
    jugar("mundo show goma", "").shows(&["Mundo Goma", "Objective"]);
    jugar("mundo menta", "").fails(1, "no es un mundo");
}
