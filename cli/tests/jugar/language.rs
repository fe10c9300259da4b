use std::fs;

use crate::match3::home_with_world;
use crate::{Home, finish, jugar};

#[track_caller]
fn assert_no_english(text: &str) {
    let english = "the of and is for with from Usage Options Commands Arguments OPTIONS COMMAND FILE \
                   default possible Possible values aliases Print invalid found moves games";
    let options = |word: &&str| !word.starts_with("--") && !word.starts_with("default");
    let words = text.split_whitespace().filter(options);
    for word in words.map(|word| word.trim_matches(|c: char| !c.is_alphabetic())) {
        assert!(!english.split(' ').any(|other| other == word), "{word:?} in:\n{text}");
    }
}

#[test]
fn every_help_page_is_in_spanish_when_asked() {
    let pages = [
        ("", "completions man"),
        ("mentemaestra", "hint remaining solve strategy"),
        ("buscaminas", "times generate analyze autoplay"),
        ("mundo", "show convert analyze tune"),
    ];
    for (game, tools) in pages {
        for (tool, flag) in
            tools.split(' ').chain([""]).flat_map(|tool| [(tool, "-h"), (tool, "--help")])
        {
            assert_no_english(
                &jugar(&format!("{game} {tool} {flag} --lang es"), "").shows(&["Uso:"]).out,
            );
        }
    }
}

#[test]
fn wrong_usage_is_explained_in_spanish() {
    for (arguments, cause) in [
        ("mudno", "¿Quiso decir 'mundo'?"),
        ("mundo --sed 1", "no se esperaba el argumento '--sed'"),
        ("mundo --seed x", "'x' no vale para '--seed <N>': debe ser un número entero"),
        ("mundo --seed", "falta el valor"),
        ("mundo --plain --plain", "no se puede repetir"),
        ("mundo tune goma", "falta indicar --output"),
        ("mundo analyze goma --threads 0", "de 1 a 256"),
        ("mentemaestra hint --method x", "knuth, most-parts"),
        ("buscaminas --mines 1 --difficulty 1", "no se puede usar con"),
        ("buscaminas --plain times", "no puede ir antes de 'times'"),
    ] {
        let ran = jugar(&format!("--lang=es {arguments}"), "");
        ran.fails(2, cause);
        assert_no_english(&ran.err);
    }
}

#[test]
fn tools_speak_spanish_only_for_a_spanish_locale_and_json_never_changes() {
    let home = home_with_world();
    let in_spanish =
        |arguments: &str| finish(home.command(arguments).env("LANG", "es_CL.UTF-8"), b"");
    for (tool, spanish, english) in [
        ("mundo show goma", "Objetivo", "Objective"),
        ("mundo analyze mini.csv --games 9", "[IMPOSIBLE]", "[IMPOSSIBLE]"),
        ("mundo tune mini.csv --games 9 --win-rate 1 --output t.csv --force", "voraz", "greedy"),
        ("buscaminas generate --seed 1 --output b.txt --force", "Aperturas", "Openings"),
        ("buscaminas autoplay --seed 1 --games 9", "Ganó", "Won"),
        ("mentemaestra hint 12=1,1", "Intento", "Guess"),
        ("mentemaestra strategy --digits 2", "por secreto", "per secret"),
    ] {
        let ran = in_spanish(tool);
        assert_no_english(&format!("{}{}", ran.shows(&[spanish]).out, ran.err));
        home.run(tool, "").shows(&[english]);
        let json = format!("{tool} --json");
        assert_eq!(in_spanish(&json).json(), home.run(&json, "").json());
    }
    in_spanish("mundo analyze mini.csv --games 9 --chart c.svg").shows(&[]);
    let chart = fs::read_to_string(home.path().join("c.svg")).unwrap();
    assert!(chart.contains("Victorias") && chart.contains("experto"));
}

#[test]
fn a_player_sees_the_numbers_that_are_on_screen() {
    jugar("mentemaestra --rules classic --no-repeats", "1123\n1237\n")
        .warns(&["dígito 1 se repite", "del 1 al 6"]);
    home_with_world().run("mundo mini.csv", "2\n1\n1 1 1 2\n1 1 3 3\n1 1 up\n").warns(&[
        "nivel 2 está bloqueado",
        "(1, 1) por (1, 2)",
        "(1, 1) y (3, 3)",
        "se acaba",
    ]);
}

#[test]
fn no_error_passes_an_escape_on_to_the_terminal() {
    let home = Home::new();
    fs::write(home.path().join("f"), "").unwrap();
    for arguments in [
        "mundo analyze goma --games 1 --chart f/\x1b[2J.svg",
        "mundo show \x1b[2J.csv",
        "man f/\x1b[2J",
        "mundo --lang es --seed \x1b[2J",
        "mundo --seed \x1b[2J",
    ] {
        let ran = home.run(arguments, "");
        assert!(ran.code > 0 && !ran.err.contains('\x1b'), "{:?}", ran.err);
    }
}
