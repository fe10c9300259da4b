//! Playing levels with specials, terrain, stars and ids.

use std::fs;

use crate::Home;

/// Its level has every kind of piece and ground, and is won by breaking the crate.
pub const WORLD: &str = r#"format = 2
name = "Taller"

[[level]]
id = "caja"
name = "Caja"
rows = 4
columns = 4
min_score = 0
max_moves = 1
board = "R-ROY/GYRB+/B!*GO/YOB."
terrain = "JD../..../..../...1"
stars = [400, 99999]

[[level.objective]]
kind = "crates"
bonus = 500
"#;

const PLAIN: &str = "format = 2\nname = \"M\"\n[[level]]\nname = \"Uno\"\nrows = 3\ncolumns = 3
min_score = 60\nmax_moves = 9\nboard = \"RRO/OOR/YGY\"\n";

pub fn home_with(world: &str) -> Home {
    let home = Home::new();
    rewrite(&home, world);
    home
}

fn rewrite(home: &Home, world: &str) {
    fs::write(home.path().join("w.toml"), world).unwrap();
}

#[test]
fn every_piece_and_ground_has_a_mark_and_a_legend() {
    home_with(WORLD).run("mundo w.toml --lang en", "1\n").shows(&[
        "R- striped (row)   R! striped (column)   R+ wrapped   * colour bomb",
        "~R jelly   =R double jelly   #1 crate and its layers",
        "★★☆ from 400   ★★★ from 99999",
        "   1   2   3   4\n1 ~R- =R   O   Y \n2  G   Y   R   B+\n3  B!  *   G   O \n4  Y   O   B  #1 ",
        "Score: 0   Moves left: 1   layers of crates 0/1",
    ]);
}

#[test]
fn a_win_tells_its_stars_and_its_booster() {
    home_with(WORLD)
        .run("mundo w.toml", "1\n4 3 abajo\nm 4 4\n")
        .warns(&["en (4, 4)"])
        .shows(&["con 500 puntos y un potenciador! ★★☆", "[x] 1. Caja ★★☆ (superado"]);
}

#[test]
fn a_game_has_one_booster_which_undo_gives_back() {
    let home = home_with(WORLD);
    let ran = home.run("mundo w.toml", "1\nb\nm 4 4\nu\ne\nu\nm 4 4\n");
    ran.shows(&["Se barajó", "Deshecho", "Se barajó", "Deshecho", "superado"]).warns(&["Ya usó"]);
    home_with(PLAIN).run("mundo w.toml", "1\nb\n").warns(&["no tiene potenciadores"]);
}

#[test]
fn a_saved_game_remembers_its_booster() {
    let home = home_with(WORLD);
    home.run("mundo w.toml", "1\nb\nq\n").warns(&["guardada"]);
    home.run("mundo w.toml", "1\ns\nm 4 4\n").warns(&["Ya usó"]);
}

#[test]
fn more_moves_are_offered_when_they_run_out() {
    let home = home_with(&WORLD.replace("min_score = 0", "min_score = 999999"));
    home.run("mundo w.toml --seed 1", "1\n3 1 3 2\nn\n1\n3 1 3 2\ns\nb\n")
        .shows(&["3 jugadas más?", "Se acabaron", "3 jugadas más?", "Jugadas restantes: 3"])
        .warns(&["Ya usó"]);
}

#[test]
fn a_restart_asks_first() {
    let home = home_with(&PLAIN.replace("= 60", "= 999999"));
    let ran = home.run("mundo w.toml", "1\n3 1 3 2\nr\nn\nu\ne\nr\ns\n");
    ran.shows(&["¿Descartar", "restantes: 9", "restantes: 8", "¿Descartar", "restantes: 9"]);
}

#[test]
fn progress_is_erased_only_after_a_yes_and_can_be_won_again() {
    let home = home_with(PLAIN);
    home.run("mundo w.toml --seed 1", "1\n3 1 3 2\nb\nn\n").shows(&["¿Borrar", "(superado"]);
    home.run("mundo w.toml --seed 1", "b\ns\n1\n3 1 3 2\n").shows(&["borrado", "(abierto)"]);
    home.run("mundo w.toml", "b\ns\n").shows(&["(superado", "borrado"]);
    home.run("mundo w.toml", "").shows(&["(abierto)"]);
}

#[test]
fn a_score_stored_by_name_follows_an_id_given_later() {
    let home = home_with(PLAIN);
    home.run("mundo w.toml", "1\n3 1 3 2\n").shows(&["superado"]);
    let with_id = format!("{PLAIN}id = \"a\"\n");
    rewrite(&home, &with_id);
    home.run("mundo w.toml", "").shows(&["Uno (superado"]);
    rewrite(&home, &with_id.replace("Uno", "Otro"));
    home.run("mundo w.toml", "").shows(&["Otro (superado"]);
}

#[test]
fn a_resumed_win_counts_after_the_level_was_renamed_and_changed() {
    let world = WORLD.replace("max_moves = 1", "max_moves = 5").replace("...1", "...3");
    let home = home_with(&world);
    home.run("mundo w.toml --seed 1", "1\n3 1 3 2\nq\n").warns(&["guardada"]);
    let saved = home.path().join("match3-game.toml");
    let game = juegos::match3::Game::load(&saved).unwrap();
    rewrite(&home, &world.replace("\"Caja\"", "\"Cofre\"").replace("moves = 5", "moves = 2"));
    home.run("mundo w.toml", format!("1\ns\n{}", winning_moves(game).unwrap())).shows(&[
        "Cofre (abierto, con partida guardada)",
        "Jugadas restantes: 4",
        "[x] 1. Cofre",
    ]);
    assert!(!saved.exists());
}

fn winning_moves(game: juegos::match3::Game) -> Option<String> {
    if game.state() == juegos::State::Won {
        return Some(String::new());
    }
    game.legal_moves().find_map(|cells| {
        let mut next = game.clone();
        next.swap(cells).unwrap();
        let typed =
            [cells.from.0, cells.from.1, cells.to.0, cells.to.1].map(|n| (n + 1).to_string());
        Some(format!("{}\n{}", typed.join(" "), winning_moves(next)?))
    })
}
