//! Sheets as designers word them, and what survives being written back.

use juegos::Language;
use juegos::match3::{Color, Game, Level, Objective, World};
use proptest::prelude::*;

use crate::{assert_refused, seeded};

const SHEET: &str = "\
Nº;Nivel;Filas;Columnas;Puntaje;Máx. movimientos;Color 1;Explosiones 1;Premio 1;Notas;Meta de victorias
1;Regaliz;7;8;1500;12;verde;3;200;\"dos\nlíneas\";12,5%
2;Anís;7;8;900;9;;;;;80%
";
const HEADER: &str = "name,rows,columns,min_score,max_moves";

fn level_of(heading: &str, cell: &str) -> Level {
    let world = World::from_csv(&format!("{HEADER},{heading}\na,7,8,100,10,{cell}"));
    world.unwrap().levels()[0].clone()
}

#[test]
fn a_spanish_sheet_is_read_and_written_back_as_it_was() {
    let mut level = Level::new("Regaliz", 7, 8, 1500, 12).unwrap();
    level.add_objective(Objective::new(Color::Green, 3, 200).unwrap()).unwrap();
    level.set_field("Nº", "1").and_then(|()| level.set_field("Notas", "dos\nlíneas")).unwrap();
    level.set_target_win_rate(Some(0.125)).unwrap();
    let mut world = World::from_csv(SHEET).unwrap();
    assert_eq!(world.levels()[0], level);
    assert_eq!(world.to_csv().unwrap(), SHEET.replace("12,5%", "\"12,5%\""));
    assert_eq!(world.warnings(), []);

    world.levels_mut()[1].set_star_scores(Some([1000, 2000])).unwrap();
    world.set_name("Hierbas").unwrap();
    assert_eq!(world.to_rows("Hierbas").unwrap()[0][11..], ["Estrellas"]);
    assert_eq!(world.to_rows("Otra").unwrap()[0][11..], ["Mundo", "Estrellas"]);
    assert_eq!(World::from_rows("Otra", &world.to_rows("Otra").unwrap()).unwrap(), world);
    assert_eq!(World::from_toml(&world.to_toml().unwrap()).unwrap(), world);
    let game = Game::new(&level, 1);
    assert_eq!(Game::from_text(&game.to_text()).unwrap().level(), &level);
}

#[test]
fn headings_are_read_as_people_word_them() {
    let wordings = [
        ("name", "Nombre|NOMBRE DEL NIVEL|Level name|nivel|Título"),
        ("rows", "Filas|Nº de filas|Alto|height|num_filas"),
        ("columns", "Columnas|Cols.|Ancho|Number of columns"),
        (
            "min_score",
            "puntos|Puntaje|Puntuación mínima|puntuacion_minima|PuntosMinimos|Pts. mín.|Target score",
        ),
        (
            "max_moves",
            "jugadas|máx. movimientos|Jugadas (máx.)|MaxMoves|Move limit|\"Nº máx.\nde jugadas\"",
        ),
        ("colors", "Colores|Colours|N° colores"),
        (
            "objective_1_color",
            "Objetivo 1 color|Color del objetivo 1|obj1color|Color objetivo|Goal 1 colour",
        ),
        ("objective_1_explosions", "Objetivo 1 explosiones|Explosiones|Obj. 1 cantidad"),
        ("objective_1_bonus", "Objetivo 1 premio|Bonificación objetivo 1|Reward 1"),
        ("target_win_rate", "Target win rate|Tasa objetivo|% de victorias deseado|Target win %"),
    ];
    let header = wordings.map(|wording| wording.0);
    let read = |header: [&str; 10]| {
        World::from_csv(&format!("{}\na,7,8,100,10,5,red,3,9,35%", header.join(",")))
    };
    for (index, (_, others)) in wordings.into_iter().enumerate() {
        for other in others.split('|') {
            let mut worded = header;
            worded[index] = other;
            assert_eq!(read(worded).unwrap(), read(header).unwrap(), "{other}");
        }
    }
    for column in ["Nivel", "Puntos", "Jugadas", "Puntos por victoria", "Bonus 2024"] {
        assert_eq!(level_of(column, "40").field(column), Some("40"));
    }
    assert_eq!(level_of("2 estrellas,Three stars", "5,6").stars(), Some([5, 6]));
    assert!(level_of("No tocar", "x").fixed() && level_of("Ajustar", "no").fixed());
    assert!(!level_of("tune", "yes").fixed());
}

#[test]
fn a_translation_above_the_header_is_a_title() {
    let text = format!("Nombre,Filas,Columnas,Puntos,Jugadas\n{HEADER}\na,7,8,100,10");
    assert_eq!(World::from_csv(&text).unwrap().levels().len(), 1);
}

#[test]
fn without_its_column_a_world_takes_the_name_of_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["Hierbas.csv", "otro.csv"].map(|name| folder.path().join(name));
    std::fs::write(&first, SHEET).unwrap();
    let world = World::load(&first).unwrap();
    world.save(&second).unwrap();
    assert_eq!([world.name(), World::load(&second).unwrap().name()], ["Hierbas"; 2]);
}

#[test]
fn only_headings_that_look_like_an_absent_column_get_a_warning() {
    let warnings = |heading: &str| {
        let world = World::from_csv(&format!("{HEADER},{heading}\na,7,8,100,10,5")).unwrap();
        assert_eq!(world.levels()[0].fields().count(), 1);
        String::from_iter(world.warnings().iter().map(|warning| warning.message(Language::English)))
    };
    for (heading, column) in [
        ("colres", "colors"),
        ("Color", "colors"),
        ("Colores usados", "colors"),
        ("especailes", "specials"),
        ("target_win_rte", "target_win_rate"),
        ("targetwinrte", "target_win_rate"),
        ("Win rate", "target_win_rate"),
        ("move_bonsu", "move_bonus"),
        ("Bonus moves", "move_bonus"),
        ("Special level", "specials"),
        ("move_range", "tuning: move range"),
        ("Objetivo 2 colr", "objective_2_color"),
    ] {
        let expected = format!("cell F1: \"{heading}\" looks like the column {column}");
        assert!(warnings(heading).starts_with(&expected), "{heading}: {}", warnings(heading));
    }
    for own in "Notas|Notes|Nº|Autor|Tipo|Tema|Fecha|Estado|Dificultad|Comments|Capítulo|Música|Orden|Zona|Jefe|Boss|Status|Owner|Tags|Date|Theme|Story|Coins|Costo|field: colres|greedy_win_rate".split('|') {
        assert_eq!(warnings(own), "", "{own}");
    }
    assert_refused(
        World::from_csv("name,rows,columns,min_score,Jugdas\na,7,7,1,1"),
        "row 1: the header has no column max_moves; is \"Jugdas\", in E1, misspelt?",
    );
    let footnote = World::from_csv(&format!("{SHEET}3\n")).unwrap().warnings();
    assert!(footnote[0].message(Language::English).ends_with("left out: 4"));
}

#[test]
fn every_mistake_is_told_with_its_cell_up_to_a_hundred() {
    let text =
        SHEET.replace("Regaliz;7;8;1500;12;verde;3", ";77;8;mil;12;rosa;0").replace("80%", "80");
    let message = World::from_csv(&text).unwrap_err().to_string();
    let cells = Vec::from_iter(message.lines().map(|line| &line[5..7]));
    assert_eq!(cells, ["B2", "C2", "E2", "G2", "H2", "K3"], "{message}");

    for (rows, lines, last) in [(100, 100, "cell B101"), (500, 101, "there are more mistakes")] {
        let text = format!("{HEADER}\n{}", "a,1,7,1,1\n".repeat(rows));
        let message = World::from_csv(&text).unwrap_err().to_string();
        assert_eq!(message.lines().count(), lines);
        assert!(message.lines().last().unwrap().starts_with(last));
    }
    let toml = World::from_csv(SHEET).unwrap().to_toml().unwrap().replace("rows = 7", "rows = 1");
    assert_eq!(World::from_toml(&toml).unwrap_err().to_string().lines().count(), 2);
}

#[test]
fn a_quote_left_open_in_a_note_loses_no_level() {
    for later in ["plain", "\"quoted\""] {
        let text = format!("{HEADER},notes\na,7,7,1,1,\"open\nb,7,7,1,1,{later}\nc,7,7,1,1,\n");
        assert_refused(
            World::from_csv(&text),
            "cell F2, row 2, column notes: a quote is not closed",
        );
    }
}

#[test]
fn fields_have_limits_and_formulas_in_them_stay_text() {
    let mut level = level_of("a,b,c", "=1+1,-5,-b");
    let mut world = World::new("w").unwrap();
    world.add_level(level.clone());
    assert!(world.to_csv().unwrap().ends_with(",'=1+1,-5,'-b\n"));
    level.set_field("b", " ").unwrap();
    assert!(level.fields().eq([("a", "=1+1"), ("c", "-b")]));
    assert_refused(level.set_field("a", &"x".repeat(32_768)), "must be 0 to 32767");
    assert_refused(level.set_field("a", "\0"), "NUL");
    assert_refused((0..99).try_for_each(|n| level.set_field(&n.to_string(), "x")), "0 to 100");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_field_survives_every_format(
        name in "rows|Nivel|Puntos|field: x|['=\",;a.ñ]{1,4}",
        text in "['=+1añ\",;|\\\\\n\t -]{0,6}",
        from_sheet: bool,
    ) {
        let mut world = World::from_csv(SHEET).unwrap();
        if !from_sheet {
            world = World::from_toml(&world.to_toml().unwrap()).unwrap();
        }
        world.levels_mut()[1].set_field(&name, &text).unwrap();
        prop_assert_eq!(&World::from_toml(&world.to_toml().unwrap()).unwrap(), &world);
        prop_assert_eq!(&World::from_csv(&world.to_csv().unwrap()).unwrap(), &world);
        prop_assert_eq!(&World::from_rows("s", &world.to_rows("s").unwrap()).unwrap(), &world);
    }
}
