use std::fs;

use juegos::Language;
use juegos::match3::{Color, Game, Level, Objective, World};
use proptest::prelude::*;

use crate::match3_play::{levels, preset};
use crate::{assert_refused, seeded};

const HEADER: &str = "world,name,rows,columns,colors,min_score,max_moves,objective_1_color,objective_1_explosions,objective_1_bonus";

fn sample() -> World {
    let mut level = Level::new("Bombón", 7, 8, 1500, 12).unwrap();
    level.add_objective(Objective::new(Color::Purple, 3, 200).unwrap()).unwrap();
    let mut world = World::new("Dulce").unwrap();
    world.add_level(level);
    world
}

#[test]
fn csv_is_read_as_spreadsheets_save_it() {
    let clean = format!("{HEADER}\nDulce,Bombón,7,8,6,1500,12,purple,3,200\n");
    let numbered = clean.replace("max_moves,", "max_moves,format,").replace(",12,", ",12,3,");
    assert_eq!(sample().to_csv().unwrap(), numbered);
    let semicolons = clean.replace(',', ";");
    let mut texts = vec![
        format!("\u{feff}sep=;\r\nMis niveles;;\r\n\r\n{};;;;\r\n", semicolons.replace('\n', ";\r\n")),
        clean.replace(',', " \t").replace("min_score", "Min Score").replace("purple", "PÚRPURA"),
        clean.replace(",Bombón,7", ",  \"Bombón\" , \"7\""),
        format!("Name,Dulce\nTotal,,7,8,,1500,12\n{clean}"),
        "MAX_MOVES,Name,Objective_1_Bonus,objective_1_colour,objective_1_explosions,rows,columns,min_score,world,format
12,Bombón,200,Morado,3,7,8,1500,Dulce,1".into(),
    ];
    let thousands =
        ["1.500", "1,500", "1 500", "1\u{a0}500", "1'500", "1500.0", "1.500,00", "1,500.00"];
    texts.extend(thousands.map(|number| semicolons.replace("1500", number)));
    for text in texts {
        assert_eq!(World::from_csv(&text).unwrap(), sample(), "{text}");
    }
}

#[test]
fn files_are_read_in_the_usual_encodings() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("w.csv", sample().to_csv().unwrap()),
        ("w.TOML", sample().to_toml().unwrap().replace("rows", "ROWS")),
    ] {
        let (path, marked) = (folder.path().join(name), format!("\u{feff}{text}"));
        for bytes in [
            text.chars().map(|c| c as u8).collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.replace('\n', "\r\n").into_bytes(),
        ] {
            fs::write(&path, bytes).unwrap();
            assert_eq!(World::load(&path).unwrap(), sample());
        }
    }
    assert_refused(sample().save(folder.path().join("w.xlsx")), "must end in .toml or .csv");
}

#[test]
fn csv_faults_name_their_row_column_and_cause() {
    let rows = "Dulce,a,7,8,6,1500,12,red,3,200\n\n";
    for (row, cause) in [
        ("Dulce,b,7,8,6,1.5,12", "row 4, column min_score: \"1.5\" is not a whole number"),
        ("Dulce,b,7,8,6,12.34.567,12", "column min_score"),
        ("Dulce,b,7,8,6,-1,12", "column min_score"),
        ("Dulce,b,7,8,6,1,500,12,red,3,200", "row 4, column 11: \"200\" is under no heading"),
        ("Dulce,\"b,7,8,6,1,12\nDulce,c,7,8,6,1,12", "row 4, column name: a quote is not closed"),
        ("Dulce,b,70,8,6,1,12", "row 4, column rows: rows is 70"),
        ("Dulce,b,7,8,6,1,", "row 4, column max_moves: the cell is empty"),
        ("Dulce,b,7,8,6,1,12,pink,1,1", "column objective_1_color: \"pink\" is not a colour"),
        ("Dulce,b,7,8,6,1,12,red,,1", "column objective_1_explosions: the cell is empty"),
        ("Otro,b,7,8,6,1,12", "row 4, column world: \"Otro\" is not \"Dulce\""),
    ] {
        assert_refused(World::from_csv(&format!("{HEADER}\n{rows}{row}")), cause);
    }
    assert_refused(World::from_csv(&format!("{HEADER},Filas\n{rows}")), "appears twice");
    assert_refused(World::from_csv("world,format,shape\nw,4,round"), "needs a newer");
    assert_refused(World::from_csv("a,b\n1,2"), "no row is a header");
}

#[test]
fn no_level_is_taken_for_a_title() {
    let (header, row) = ("world,name,rows,columns,min_score,max_moves", "W,a,7,7,100,10");
    for (text, cause) in [
        (format!("{header}\n{row}\n\n{header},colors\n{row},5"), "row 4: this is a second header"),
        (format!("{row}\n{header}\n{row}"), "row 1: this level is above the header"),
        (format!("Title\nW,a,77,7,x,10\n{header}\n{row}"), "row 2: this level is above"),
    ] {
        assert_refused(World::from_csv(&text), cause);
    }
}

#[test]
fn quotes_count_as_they_do_in_a_spreadsheet() {
    for (cell, name) in [
        (r#""a, ""b""""#, r#"a, "b""#),
        (r#" "a, b""#, "a, b"),
        (r#" "a" b"#, "a b"),
        (r#""a" b"#, "a b"),
        (r#"a "b""#, r#"a "b""#),
    ] {
        let world = World::from_csv(&format!("{HEADER}\nW,{cell},7,7,6,1,1")).unwrap();
        assert_eq!(world.levels()[0].name(), name);
    }
}

#[test]
fn toml_is_read_however_it_is_spelt() {
    let inline = r#"
        Level = [ # a comment
            { name = 'Bombón', rows = 0x7, "columns" = +8, 'min_score' = 1_500, MAX_MOVES = 0b1100,
              objective = [{ color = """purple""", explosions = 0o3, bonus = 200, }] },
        ]
        "n\u0061me" = "\x44ulce"
        format = 1"#;
    let spaced =
        sample().to_toml().unwrap().replace("[[level.objective]]", "\t[[ level . 'objective' ]]#");
    for text in [inline, &spaced] {
        assert_eq!(World::from_toml(text).unwrap(), sample());
    }
}

#[test]
fn faults_are_told_in_spanish() {
    let toml = |old, new| World::from_toml(&sample().to_toml().unwrap().replace(old, new));
    let csv = |row| World::from_csv(&format!("{HEADER},board\n{row}"));
    for (result, message) in [
        (
            toml("rows = 7", "rows 7"),
            "línea 6: esto no es TOML válido (key with no value, expected `=`)",
        ),
        (toml("\"Dulce\"", "[]"), "línea 2: name: una lista no es un texto entre comillas"),
        (
            csv("W,a,77,7,6,1,1"),
            "celda C2, fila 2, columna rows: el número de filas es 77, pero debe ser de 3 a 32",
        ),
        (
            csv("W,a,3,3,6,1,1,,,,OYO/RRR/YGY"),
            "celda K2, fila 2, columna board: el tablero tiene una línea en la fila 2, columna 1",
        ),
        (
            World::load("absent.csv"),
            "absent.csv: no existe el archivo o la carpeta (error 2 del sistema)",
        ),
    ] {
        assert_eq!(result.unwrap_err().message(Language::Spanish), message);
    }
}

#[test]
fn toml_faults_name_their_line() {
    for (old, new, cause) in [
        ("colors", "colours", "line 8: level.1.colours: there is no such key; use id, name"),
        ("format = 3", "format = 4\nshape = 1", "format 4 needs a newer"),
        ("format = 3", "", "format: a value is needed"),
        ("format = 3", "format = 3\nkind = 'match3 game'", "\"match3 game\", not a world"),
        ("rows = 7", "rows = 7\nROWS = 7", "level.1.rows: the key is written twice"),
        ("rows = 7", "rows = -7", "line 6: level.1.rows: -7 is not a whole number from 0 to"),
        ("rows = 7", "rows = 7.0", "line 6: level.1.rows: 7.0 is not a whole number"),
        ("rows = 7", "rows = 7\ntarget_win_rate = nan", "\"nan\" is not a win rate"),
        ("rows = 7", "rows = 7 7", "line 6: this is not TOML"),
        ("rows = 7", &format!("rows = {}", "[".repeat(99_999)), "line 6: this is not TOML"),
        ("[[level]]", "[level]", "line 4: level: a table is not a list"),
    ] {
        assert_refused(World::from_toml(&sample().to_toml().unwrap().replace(old, new)), cause);
    }
}

#[test]
fn formulas_and_dates_stay_text() {
    let mut world = World::new("=1+1").unwrap();
    assert!(world.to_csv().unwrap().ends_with("\n'=1+1,,,,,,,3\n"));
    assert_eq!(World::from_csv(&world.to_csv().unwrap()).unwrap(), world);
    world.add_level(Level::new("1-2", 3, 3, 0, 1).unwrap());
    world.add_level(Level::new("a;=b", 3, 3, 0, 1).unwrap());
    assert!(
        world.to_csv().unwrap().ends_with("'=1+1,'1-2,3,3,6,0,1,3\n'=1+1,\"a;=b\",3,3,6,0,1,3\n")
    );
}

#[test]
fn values_in_words_stay_text() {
    let cell = |name: &str| {
        let world = World::new(name).unwrap();
        assert_eq!(World::from_csv(&world.to_csv().unwrap()).unwrap(), world);
        world.to_csv().unwrap().lines().nth(1).unwrap().trim_end_matches(",,,,,,,3").to_owned()
    };
    for name in ["1E3", "March 1", "1-ene", "1 de marzo", "TRUE", "Falso", "5 p.m.", "#N/A"] {
        assert_eq!(cell(name), format!("\"{name}\t\""));
    }
    for name in ["Nivel 1", "Marzo", "Marte 1", "E1", "'1E3", "'TRUE"] {
        assert_eq!(cell(name), name);
    }
}

#[test]
fn a_saved_game_that_contradicts_itself_is_refused() {
    let mut level = preset("RRO/OOR/YGY", 5000, 9);
    level.add_objective(Objective::new(Color::Red, 2, 7).unwrap()).unwrap();
    let game = Game::new(&level, 1);
    let (text, older) = (game.to_text(), crate::match3_play::without_history(&game));
    for (old, new, cause) in [
        ("moves_left = 9", "moves_left = 10", "more moves are left"),
        ("score = \"0\"", "score = \"60\"", "no game reaches this score"),
        ("[2]", "[3]", "do not fit the level's objectives"),
        ("[2]", "[]", "do not fit the level's objectives"),
        ("RRO/OOR/YGY", "RRR/OOY/YGY", "a line at"),
        ("RRO/OOR/YGY", "RRO/OOR/YGC", "chocolate"),
        ("RRO/OOR/YGY", "RRO/OOR/YGY/BPB", "4 rows"),
    ] {
        assert!(text.contains(old), "{text}");
        assert_refused(Game::from_text(&text.replacen(old, new, 1)), "history does not lead");
        assert_refused(Game::from_text(&older.replacen(old, new, 1)), cause);
    }

    let mut resumed = Game::from_text(&older).unwrap();
    resumed.swap(resumed.hint().unwrap()).unwrap();
    assert_refused(Game::from_text(&resumed.to_text().replace("(2,1)", "(1,1)")), "history.1");
    let mut again = Game::from_text(&resumed.to_text()).unwrap();
    again.undo().unwrap();
    assert_eq!(again.board().to_string(), "RRO/OOR/YGY");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn worlds_survive_both_formats(
        name in "['=+@1añ\",;|\\\\ -]{0,5}[a'1\"]",
        levels in prop::collection::vec((levels(), any::<bool>()), 0..4),
    ) {
        let mut world = World::new(&name).unwrap();
        for (mut level, has_board) in levels {
            level.set_name(&name).unwrap();
            level.set_board(has_board.then(|| Game::new(&level, 1).board())).unwrap();
            world.add_level(level);
        }
        prop_assert_eq!(&World::from_toml(&world.to_toml().unwrap()).unwrap(), &world);
        prop_assert_eq!(&World::from_csv(&world.to_csv().unwrap()).unwrap(), &world);
    }
}
