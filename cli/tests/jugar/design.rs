//! The designer's tools, from a workbook to a tuned workbook.

use std::fs;

use rust_xlsxwriter::{ExcelDateTime, Format, Formula};
use serde_json::json;

use crate::Home;
use crate::workbooks::workbook;

const SHEET: &str = "Nivel;Filas;Columnas;Puntos;Jugadas;Meta de victorias;Fijo;Notas
Anís;7;7;1000;20;80%;;=fácil
Tomillo;7;7;9000;8;30%;;jefe
Romero;7;7;1000;6;50%;sí;
Salvia;7;7;1000;6;;;007
";

fn home() -> Home {
    let home = Home::new();
    fs::write(home.path().join("w.csv"), SHEET).unwrap();
    home
}

fn text(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap().trim_start_matches('\u{FEFF}').into()
}

#[test]
fn the_sheet_of_levels_is_found_and_formulas_give_their_values() {
    let (home, summary) = (home(), "Mundo;Nivel;Jugadas;Puntos\na;b;1;2");
    let mut book = workbook(&[("Resumen", summary), ("Hierbas", SHEET)]);
    let (sheet, date) =
        (book.worksheet_from_index(1).unwrap(), Format::new().set_num_format("d/m/yy"));
    sheet.write(2, 3, Formula::new("=1.1*1000").set_result("1100.0000000000002")).unwrap();
    sheet.write_with_format(3, 7, ExcelDateTime::from_ymd(2024, 3, 1).unwrap(), &date).unwrap();
    book.save(home.path().join("b.xlsx")).unwrap();
    let world = home.run("mundo show b.xlsx --json", "").json();
    assert_eq!(
        (&world["name"], &world["level"][0]["min_score"]),
        (&json!("Hierbas"), &json!(1100))
    );
    assert_eq!(world["level"][1]["fields"], json!({"Notas": "2024-03-01"}));
    home.run("mundo show b.xlsx --sheet 1", "")
        .fails(1, "sheet \"Resumen\": row 2: the header has no");
    home.run("mundo show b.xlsx --sheet x", "").fails(1, "the sheets are: Resumen, Hierbas");

    book.worksheet_from_index(1).unwrap().write(4, 3, 12.345).unwrap();
    book.save(home.path().join("b.xlsx")).unwrap();
    home.run("mundo show b.xlsx", "").fails(1, "cell D5, row 5, column Puntos: 12.345 is not");

    workbook(&[("Hoja1", SHEET), ("Copia", SHEET)]).save(home.path().join("two.xlsx")).unwrap();
    home.run("mundo show two.xlsx", "").fails(1, "(Hoja1, Copia); choose one with --sheet");
    home.run("mundo show two.xlsx --sheet hoja1", "").shows(&["two (4 levels)"]);
}

#[test]
fn workbooks_that_libreoffice_saved_give_the_same_world() {
    let home = Home::new();
    let show = |ending: &str| {
        let name = format!("world.{ending}");
        fs::copy(format!("tests/data/workbooks/{name}"), home.path().join(&name)).unwrap();
        home.run(&format!("mundo show {name} --json"), "").json()
    };
    for ending in ["xlsx", "xls", "ods"] {
        assert_eq!(show(ending), show("toml"), "{ending}");
    }
}

#[test]
fn tuning_changes_only_what_it_was_asked_to() {
    let home = home();
    home.run("mundo tune w.csv --games 200 --output t.xlsx", "")
        .shows(&["3. Romero  (fixed)", "(no target)"]);
    home.run("mundo convert t.xlsx w.toml", "").shows(&[]);
    let [old, new] =
        ["w.csv", "w.toml"].map(|name| home.run(&format!("mundo show {name} --json"), "").json());
    let mut expected = old.clone();
    for index in [0, 1] {
        assert_ne!(old["level"][index], new["level"][index]);
        expected["level"][index]["max_moves"] = new["level"][index]["max_moves"].clone();
    }
    assert_eq!(new, expected);

    let tune = "mundo tune w.csv --level tomillo --change objetivos --output w.csv --json";
    home.run(tune, "").fails(1, "--force");
    let tuned = &home.run(&format!("{tune} --force"), "").json()["levels"];
    assert!((tuned[0]["win_rate"].as_f64().unwrap() - 0.3).abs() < 0.05);
    let expected = SHEET.replace("9000", &tuned[0]["min_score"].to_string()).replace('=', "'=");
    assert_eq!(text(&home, "w.csv"), expected);

    let tune = "mundo tune w.csv --level 1 --games 200 --moves 15..30 --output s.csv";
    home.run(tune, "").shows(&["20 -> ", "1. Anís  (colours 6 -> "]);
    home.run(&tune.replace("15..30", "30..15"), "").fails(2, "as in 12..30");
    home.run("mundo tune goma --output g.csv", "").fails(2, "--win-rate");
}

#[test]
fn an_analysis_ends_with_what_needs_attention() {
    let home = home();
    let analyze = "mundo analyze w.csv --games 200 --bot greedy";
    home.run(&format!("{analyze} --table r.csv --chart c.svg"), "").shows(&[
        "2. Tomillo (8 moves, target 30%)",
        "Need attention",
        "2. Tomillo: impossible, cliff (100% -> 0%)",
    ]);
    let table = text(&home, "r.csv");
    assert!(table.contains("Notas;level_number;flags;greedy_win_rate;"), "{table}");
    assert!(table.contains("jefe;2;impossible spike cliff off_target;0;"), "{table}");
    assert!(["target", "needs attention"].iter().all(|key| text(&home, "c.svg").contains(key)));

    let levels =
        |choice: &str| home.run(&format!("{analyze} --json {choice}"), "").json()["levels"].take();
    let all = levels("");
    assert_eq!(levels("--level 2"), json!([all[1]]));
    assert_eq!(levels("--level 3-4,ANIS"), json!([all[0], all[2], all[3]]));
    assert_eq!(levels("--level romero.."), json!([all[2], all[3]]));
    home.run(&format!("{analyze} --level 5"), "").fails(2, "from 1 to 4");
}

#[test]
fn odd_terrain_and_headings_are_warned_of() {
    let home = Home::new();
    let sheet =
        "name,rows,columns,min_score,max_moves,colres,terrain,objective_1_kind,objective_1_bonus
        a,5,4,100,5,5,JX../XX../..../..../....,jelly,0";
    fs::write(home.path().join("w.csv"), sheet).unwrap();
    let warnings = ["\"colres\" looks like the column colors", "level 1, \"a\": no line can reach"];
    home.run("mundo show w.csv", "").shows(&["[colres] 5"]).warns(&warnings);
    home.run("mundo analyze w.csv --games 5", "").shows(&["layers of jelly 100%"]).warns(&warnings);
    home.run("mundo show Turrón --json", "").shows(&["\"specials\":true"]);
}

#[test]
fn controls_and_direction_marks_are_never_printed_raw() {
    let home = Home::new();
    let sheet = |cells: &str| {
        let text = format!("name,rows,columns,min_score,max_moves,nota\n{cells}\n");
        fs::write(home.path().join("w.csv"), text).unwrap();
        home.run("mundo show w.csv --json", "")
    };
    sheet("a,5,5,1,2,x\u{9b}y\u{202e}").shows(&[r"x\u009by\u202e"]);
    sheet("a,5\u{9b}\u{202e},5,1,2,x").fails(1, r"5\u{9b}\u{202e}");
}
