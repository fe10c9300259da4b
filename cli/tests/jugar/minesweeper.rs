use std::fs;
use std::io::Write;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Home, jugar};

/// Any first click wins on this board.
const INSTANT_WIN: &str = "buscaminas --size 3x3 --mines 0";

pub fn home_with_board() -> Home {
    let home = Home::new();
    fs::write(home.path().join("board.txt"), "*..*\n....\n...*\n").unwrap();
    home
}

fn names(home: &Home) -> Vec<String> {
    let times = home.run("buscaminas times --all --json", "").json();
    times.as_array().unwrap().iter().map(|time| time["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn line_mode_asks_for_the_board_and_then_for_x_and_y() {
    jugar("buscaminas", "enorme\n2\nfácil\n").shows(&[
        "Tamaño",
        "Tamaño",
        "Dificultad",
        "15 16\n 1  -  -",
        "Minas: 32",
        "Leer x: ",
    ]);
    jugar("minesweeper --lang en --size pequeño --difficulty DIFICIL", "")
        .shows(&["Mines: 17", "Read x: "]);
    jugar("buscaminas --size 3x3 --mines 9", "").fails(2, "de 0 a 8");
}

#[test]
fn the_prompt_gives_help() {
    let ran = home_with_board().run("buscaminas --board board.txt", "Ayuda\n");
    ran.shows(&["Leer x: ", "f x y bandera", "Leer x: "]);
}

#[test]
fn mistakes_get_a_message_and_the_same_prompt() {
    home_with_board()
        .run("buscaminas --board board.txt", "dos\n5\n0 1\n1\nuno\n4\n3\n1 3\nf 1 1\n1 1\nc 3 2\n")
        .shows(&[
            "Leer x: Leer x: Leer x: Leer x: Leer y: Leer y: Leer y: ",
            "3 . . 1 -",
            "1 F - - -",
        ])
        .warns(&[
            "x es",
            "del 1 al 4",
            "x es",
            "y es",
            "del 1 al 3",
            "abierta",
            "bandera",
            "alrededor",
        ]);
}

#[test]
fn a_loss_can_be_undone_and_an_aided_win_is_not_kept() {
    let home = home_with_board();
    home.run(
        "buscaminas --board board.txt",
        "1 3\nf2 1\n? 4 2\n1 1\nu\nf 2 1\nf 1 1\nc 2 2\n4 2\nn\n",
    )
    .shows(&[
        "1 # X - *",
        "¡Pisó una mina!",
        "1 - F - -",
        "¡Ganó!",
        "porque usó un tablero dado",
    ]);
    home.run(&format!("{INSTANT_WIN} --seed 1"), "1 1\nn\n").shows(&["una semilla elegida"]);
    assert!(names(&home).is_empty());
}

#[test]
fn a_win_asks_for_a_name_and_shows_the_best_times() {
    let home = Home::new();
    home.run(INSTANT_WIN, "1 1\n\u{1b}[2J\nNúñez, \"Pepe\"\ns\n2 2\n\nn\n").shows(&[
        "Tiempo: 0,",
        "Su nombre: Su nombre: ",
        ">  1.",
        "Núñez, \"Pepe\"",
        "¿Otra partida?",
    ]);
    let mut names = names(&home);
    names.sort();
    assert_eq!(names, ["Anónimo", "Núñez, \"Pepe\""]);
}

#[test]
fn leaving_at_the_name_prompt_keeps_the_time() {
    let home = Home::new();
    home.run(INSTANT_WIN, "1 1\n").shows(&["Su nombre: "]);
    assert_eq!(names(&home), ["Anónimo"]);
}

#[test]
fn the_effort_is_taken_in_both_languages() {
    let home = home_with_board();
    home.run("buscaminas --board board.txt --effort alto", "1 3\nh\ne\n").shows(&["segura"]);
    home.run("buscaminas analyze position-1.mine --effort high", "").shows(&["0% risk"]);
    home.run("buscaminas autoplay --games 3 --effort HIGH", "").shows(&["of 3"]);
    home.run("buscaminas autoplay --effort 11", "").fails(2, "normal or high");
}

#[test]
fn a_damaged_table_is_left_alone_and_the_time_is_still_shown() {
    let home = Home::new();
    let path = home.path().join("minesweeper-times.toml");
    fs::write(&path, "format = 1\n[[tim").unwrap();
    home.run(INSTANT_WIN, "1 1\nAna\nn\n")
        .shows(&["Tiempo: 0,"])
        .warns(&["No se guardó", "línea 2"]);
    home.run("buscaminas times", "").fails(1, "minesweeper-times.toml");
    assert_eq!(fs::read_to_string(path).unwrap(), "format = 1\n[[tim");
}

#[test]
fn twenty_processes_record_at_once_while_others_are_killed() {
    let home = &Home::new();
    std::thread::scope(|scope| {
        for player in 0..20 {
            scope.spawn(move || {
                home.run(INSTANT_WIN, format!("1 1\np{player}\nn\n")).shows(&[]).code
            });
        }
        for delay in 0..20 {
            let mut victim = home.command(INSTANT_WIN).spawn().unwrap();
            victim.stdin.as_ref().unwrap().write_all("1 1\nv\ns\n".repeat(500).as_bytes()).unwrap();
            std::thread::sleep(Duration::from_millis(5 + delay));
            victim.kill().and_then(|()| victim.wait()).unwrap();
        }
    });
    assert_eq!(names(home).iter().filter(|name| name.starts_with('p')).count(), 20);
    assert_eq!(home.run("buscaminas times --json", "").json().as_array().unwrap().len(), 10);
}

#[test]
fn a_position_that_marks_every_mine_can_be_played() {
    let home = Home::new();
    fs::write(home.path().join("p.mine"), "3x1x1\nmhh\nnotes\n").unwrap();
    home.run("buscaminas --board p.mine", "3 1\n").shows(&["1 * 1 .", "Minas: 0", "¡Ganó!"]);
}

#[test]
fn generated_layouts_are_analysed_in_either_format() {
    let home = home_with_board();
    let expected =
        json!({"width": 4, "height": 3, "mines": 3, "bbbv": 4, "openings": 1, "islands": 1});
    assert_eq!(home.run("buscaminas analyze board.txt --json", "").json(), expected);

    let reports = ["a.txt", "a.MBF"].map(|file| -> Value {
        home.run(
            &format!("buscaminas generate --size large --seed 4 --first 1,1 --output {file}"),
            "",
        )
        .shows(&["30x16", "99"]);
        home.run(&format!("buscaminas analyze {file} --json"), "").json()
    });
    assert_eq!(reports[0], reports[1]);
    assert_eq!(fs::read(home.path().join("a.MBF")).unwrap()[..4], [30, 16, 0, 99]);
    home.run("buscaminas generate --first 10,1 --output b.txt", "").fails(2, "off the 9x9 board");
    home.run("buscaminas analyze absent.txt", "").fails(1, "absent.txt");
}

#[test]
fn a_game_is_explained_stepped_through_counted_and_kept() {
    let home = home_with_board();
    home.run("buscaminas review --lang en", "").fails(1, "no game has ended yet");
    home.run("buscaminas --board board.txt --lang en", "1 3\ng\n4 3\nv\np\nm\nq\nn\n").shows(&[
        "No need to guess",
        "You hit a mine!",
        "A needless guess: you took a 50% risk",
        "2/2. Open 4 3",
        "1/2. Open 1 3, 0.000 s: forced guess, 25% risk",
        "2/2. Open 4 3",
        "Another game?",
    ]);
    let review = home.run("buscaminas review minesweeper-last.toml --json", "").json();
    let last = &review["moves"][1];
    assert_eq!(
        [&last["x"], &last["verdict"], &review["state"]],
        [&json!(4), &json!("needless-guess"), &json!("lost")]
    );
    home.run("buscaminas review --lang es", "").shows(&[
        "perdida",
        "Apuesta innecesaria",
        "Abrir 4 3",
    ]);
    assert_eq!(home.run("buscaminas stats --json", "").json()[0]["losses_by_mistake"], 1);
    assert_eq!(home.run("buscaminas analyze minesweeper-last.toml --json", "").json()["bbbv"], 4);
    home.run("buscaminas analyze game.avf", "").fails(1, "AVF replays are not read");
}
