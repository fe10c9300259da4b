use std::fs;
use std::io::{Read, Write};
use std::process::Child;

use crate::Home;
use crate::minesweeper::home_with_board;

const STARTED: &str = "3 . . 1 -";

fn home_with_saved_game() -> Home {
    let home = home_with_board();
    home.run("buscaminas --board board.txt", "1 3\nq\n").warns(&["guardada"]);
    home
}

fn is_offered(home: &Home) -> bool {
    home.run("buscaminas", "").out.contains("¿Seguir")
}

/// A line mode that has shown some text, and waits for more input.
fn waiting(home: &Home, arguments: &str, typed: &str, text: &str) -> Child {
    let mut program = home.command(arguments).spawn().unwrap();
    program.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
    let (mut shown, mut byte) = (Vec::new(), [0]);
    while !shown.ends_with(text.as_bytes()) {
        program.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        shown.extend(byte);
    }
    program
}

#[test]
fn a_saved_game_stays_until_it_ends() {
    let home = home_with_saved_game();
    home.run("buscaminas --size large", "").shows(&["Dificultad"]);
    home.run("buscaminas", "s\nf 1 1\n")
        .shows(&["¿Seguir la partida guardada (4x3, 3 minas", STARTED]);
    home.run("buscaminas", "s\n4 1\n").shows(&["1 F - - -", "¡Pisó una mina!"]);
    assert!(!is_offered(&home));
}

#[test]
fn another_game_does_not_replace_it_and_only_the_player_discards_it() {
    let home = home_with_saved_game();
    home.run("buscaminas", "n\n3\n3\n1 1\nq\n").warns(&["guardada"]);
    home.run("buscaminas --size 4x3", "s\n").shows(&[STARTED]);
    home.run("buscaminas --size 4x3", "d\n").shows(&["Dificultad"]);
    home.run("buscaminas", "d\n").shows(&["(30x16, 99 minas"]);
    assert!(!is_offered(&home));
}

#[test]
fn a_second_window_is_told_and_a_killed_one_loses_no_saved_game() {
    let home = home_with_saved_game();
    let mut first = waiting(&home, "buscaminas", "s\n", STARTED);
    home.run("buscaminas", "3\n3\n1 1\nq\n")
        .shows(&["Tamaño"])
        .warns(&["Otra ventana", "próxima vez"]);
    first.kill().and_then(|()| first.wait()).unwrap();
    home.run("buscaminas --size 4x3", "s\n").shows(&[STARTED]);
    home.run("buscaminas --size large", "").shows(&["¿Seguir"]);
}

#[test]
fn a_damaged_game_is_reported_and_left_alone() {
    let home = home_with_board();
    let path = home.path().join("minesweeper-game.toml");
    fs::write(&path, "format = 99").unwrap();
    home.run("buscaminas --board board.txt", "1 3\nq\n").warns(&["próxima vez"]);
    home.run("buscaminas --size large", "").warns(&["minesweeper-game.toml"]);
    assert!(is_offered(&home));
    assert_eq!(fs::read_to_string(path).unwrap(), "format = 99");
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let home = home_with_board();
    let mut command = home.command("buscaminas --board board.txt");
    crate::finish(command.env("JUEGOS_HOME", "board.txt/data"), b"1 3\nq\n")
        .shows(&[])
        .warns(&["No se guardó la partida: board.txt"]);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_game_and_then_kills() {
    use std::os::unix::process::ExitStatusExt;

    for signal in [libc::SIGINT, libc::SIGHUP, libc::SIGTERM] {
        let home = home_with_board();
        let mut program = waiting(&home, "buscaminas --board board.txt", "1 3\n", STARTED);
        let _input = program.stdin.take();
        crate::send(signal, &program);
        assert_eq!(program.wait().unwrap().signal(), Some(signal));
        home.run("buscaminas", "s\n").shows(&[STARTED]);
    }
}

/// A world of one level with the id 1, which its first move does not win.
fn write_world(home: &Home, file: &str, min_score: u32, id: &str) {
    let header = "world,id,name,rows,columns,min_score,max_moves,board";
    let text = format!("{header}\nM,{id},Uno,3,3,{min_score},9,RRO/OOR/YGY");
    fs::write(home.path().join(file), text).unwrap();
}

#[test]
fn a_level_left_halfway_is_offered_again_in_its_own_world() {
    let home = Home::new();
    write_world(&home, "m.csv", 999_999, "1");
    write_world(&home, "copy.csv", 999_999, "1");
    home.run("mundo m.csv", "1\nq\n1\n3 1 3 2\nq\n0\n").shows(&[
        "(abierto)",
        "(abierto)",
        "con partida guardada",
    ]);
    home.run("mundo m.csv --seed 1", "1\n").shows(&["Jugadas restantes: 9"]);
    assert!(!home.run("mundo copy.csv", "1\n").out.contains("guardada"));
    home.run("mundo m.csv", "1\ns\n").shows(&["¿Seguir", "Jugadas restantes: 8"]);
    home.run("mundo m.csv", "1\nd\nq\n").shows(&["¿Seguir", "Jugadas restantes: 9", "(abierto)"]);
}

#[test]
fn a_game_whose_level_was_edited_is_mentioned_and_kept() {
    let home = Home::new();
    write_world(&home, "m.csv", 999_999, "");
    home.run("mundo m.csv", "1\n3 1 3 2\nq\n0\n").warns(&["próxima vez"]);
    write_world(&home, "m.csv", 888_888, "");
    home.run("mundo m.csv", "1\nq\n").warns(&["«Uno»", "otra versión", "match3-game.toml"]);
    write_world(&home, "m.csv", 999_999, "");
    home.run("mundo m.csv", "1\ns\n").shows(&["¿Seguir", "Jugadas restantes: 8"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_at_the_booster_question_saves_the_game() {
    let home = Home::new();
    let world =
        "name,rows,columns,min_score,max_moves,specials,board\nUno,3,3,999999,1,x,RRO/OOR/YGY";
    fs::write(home.path().join("m.csv"), world).unwrap();
    let mut program = waiting(&home, "mundo m.csv", "1\n3 1 3 2\n", "jugadas más?");
    let _input = program.stdin.take();
    crate::send(libc::SIGINT, &program);
    program.wait().unwrap();
    home.run("mundo m.csv", "1\ns\nn\n1\n").shows(&["¿Seguir", "jugadas más?", "Se acabaron"]);
    assert!(!home.run("mundo m.csv", "0\n").out.contains("guardada"));
}

#[test]
fn workbooks_whose_sheets_have_one_name_share_no_progress() {
    let home = Home::new();
    write_world(&home, "m.csv", 1, "1");
    home.run("mundo convert m.csv a.xlsx", "").shows(&[]);
    fs::copy(home.path().join("a.xlsx"), home.path().join("b.xlsx")).unwrap();
    home.run("mundo a.xlsx", "1\n3 1 3 2\n0\n").shows(&["superado"]);
    home.run("mundo b.xlsx", "0\n").shows(&["(abierto)"]);
    fs::rename(home.path().join("a.xlsx"), home.path().join("c.xlsx")).unwrap();
    home.run("mundo c.xlsx", "0\n").shows(&["(superado"]);
}
