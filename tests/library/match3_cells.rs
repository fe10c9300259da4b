//! What spreadsheets, data frames and hurried hands leave in a sheet.

use juegos::match3::{Cell, LevelDefinition, Sheet, World};
use juegos::{Language, Limit};
use serde_json::json;

use crate::assert_refused;

const HEADER: &str = "name,rows,columns,min_score,max_moves";

/// A header with these further headings, and a level that ends in these cells.
fn typed(headings: &str, cells: serde_json::Value) -> Vec<Vec<Cell>> {
    let header = HEADER.split(',').chain(headings.split(',')).map(Cell::from).collect();
    let level = [json!(["a", 7, 7, 1500, 12]), cells].map(serde_json::from_value::<Vec<Cell>>);
    vec![header, level.into_iter().flat_map(Result::unwrap).collect()]
}

fn warnings(world: &World) -> String {
    world.warnings().iter().map(|warning| warning.message(Language::English)).collect()
}

#[test]
fn no_error_date_or_uncalculated_formula_is_a_value_of_ours() {
    for heading in ["id", "colors", "specials", "stars", "terrain", "target_win_rate", "world"] {
        for (cell, cause) in [
            (json!({"error": "#N/A"}), "the cell has the error value #N/A"),
            (json!({"date": "2024-03-01"}), "the spreadsheet has this cell as the date"),
            (json!({"formula": "=2+2"}), "the formula =2+2 was never calculated"),
        ] {
            let read = World::from_rows("w", &typed(heading, json!([cell])));
            assert_refused(read, &format!("cell F2, row 2, column {heading}: {cause}"));
        }
    }
    assert_refused(World::from_csv(&format!("{HEADER}\n#REF!,7,7,1,1")), "error value #REF!");
}

#[test]
fn the_designers_cells_come_out_as_they_went_in() {
    let cells = json!(["42", 42.0, 12.375, true, {"date": "2024-03-01"}, {"error": "#N/A"}, {"formula": "=A1"}]);
    let rows = typed("a,b,c,d,e,f,g", cells);
    let world = World::from_rows("w", &rows).unwrap();
    assert_eq!(world.levels()[0].field("c"), Some("12.375"));
    assert_eq!(world.to_sheet("w").unwrap().rows, rows);

    let world =
        World::from_csv("name;rows;columns;score;moves;a;b;c;d\nx;7;7;1;1;0,5;007;1.2;").unwrap();
    assert_eq!(
        json!(world.to_sheet("Mundo").unwrap().rows[1][5..]),
        json!([0.5, "007", "1.2", ""])
    );
    assert_eq!(world.field_names(), ["a", "b", "c", "d"]);
}

#[test]
fn a_number_is_regrouped_only_where_its_mark_can_mean_nothing_else() {
    let bonus = |cell| World::from_rows("w", &typed("move_bonus", json!([cell])));
    assert_refused(bonus(json!(12.375)), "12.375 is not a whole number, even if");
    assert_eq!(bonus(json!(1.1 * 1000.0)).unwrap().levels()[0].move_bonus(), 1100);
    assert_eq!(bonus(json!("12.375")).unwrap().levels()[0].move_bonus(), 12375);

    let score = |heading, cell| {
        let world = World::from_csv(&format!("{HEADER},{heading}\na,7,7,166.375,12,{cell}"));
        world.map(|world| world.levels()[0].min_score())
    };
    for (heading, cell) in [("target_win_rate", "0.35"), ("colors", "5.0"), ("weight", "2.5")] {
        assert_refused(score(heading, cell), "\"166.375\" has decimals");
    }
    for (heading, cell) in [("target_win_rate", "\"0,35\""), ("id", "1.1"), ("cost", "2.500")] {
        assert_eq!(score(heading, cell).unwrap(), 166_375);
    }
}

#[test]
fn a_merged_cell_counts_in_every_level_that_it_spans() {
    let read = |text: &str, merged: Vec<_>| {
        let rows = text.lines().map(|row| row.split(',').map(Cell::from).collect()).collect();
        World::from_sheet(Sheet { name: "w".into(), rows, merged, delimiter: None }, Limit::Usual)
    };
    let text = format!("{HEADER},colors,zone\na,7,,1,1,4,north\nb,8,8,2,2\nc,9,9,3,3");
    let world = read(&text, vec![[(1, 1), (2, 1)], [(5, 1), (5, 99)], [(6, 1), (6, 2)]]).unwrap();
    let levels = world.levels().iter().map(|l| (l.columns(), l.colors(), l.field("zone")));
    assert!(levels.eq([(7, 4, Some("north")), (8, 4, Some("north")), (9, 4, None)]));

    let tall = read(
        &format!("{HEADER},note\na,7,7,1,1,x\n,,,,,y"),
        (0..5).map(|x| [(x, 1), (x, 2)]).collect(),
    );
    assert_eq!(tall.unwrap().levels().len(), 1);
}

#[test]
fn a_data_frames_export_reads_as_the_sheet_that_it_was() {
    let frame = format!(",{HEADER},specials,id\n0,a,7,7,1500.0,12,1.0,4.0\n1,b,7,7,9,9,,\n");
    let sheet = format!("{HEADER},specials,id\na,7,7,1500,12,yes,4\nb,7,7,9,9,,\n");
    assert_eq!(World::from_csv(&frame).unwrap(), World::from_csv(&sheet).unwrap());
    let numbered = World::from_csv(&format!("{HEADER},id\na,7,7,1,1,1.0\nb,7,7,1,1,1.1")).unwrap();
    assert_eq!(numbered.levels()[0].id(), Some("1.0"));
}

#[test]
fn rows_that_hold_no_level_are_left_out() {
    let levels = format!("{HEADER},fixed\na,7,7,10,5,TRUE\nb,8,8,20,6,FALSE\n");
    for (row, is_told) in [
        (",,,,,FALSE", false),
        ("Average,,,15,5.5", true),
        ("Total,15,15,30,11", true),
        ("Checked on Monday", true),
    ] {
        let world = World::from_csv(&format!("{levels}{row}")).unwrap();
        assert_eq!((world.levels().len(), warnings(&world).ends_with("left out: 4")), (2, is_told));
    }
    assert_eq!(World::from_csv(&format!("{levels}Total,9,9,30,11")).unwrap().levels().len(), 3);
    assert_refused(World::from_csv(&format!("{levels}c,,,30,11")), "cell B4, row 4, column rows");
}

#[test]
fn a_stray_comma_or_a_ditto_mark_moves_no_value() {
    for (rows, cause) in [
        ("a,7,7,2,500,12,x,", "row 2, column 8: the row is wider than the header"),
        ("a,7,7,9,12,x,\nb,7,7,9,12,hard, long,", "row 3, column 8: the row is wider"),
        ("a,7,7,9,12,,\"\nb,7,7,9,12,,\"", "cell G2, row 2, column by: a quote is not closed"),
        ("a,7,7,9,12,\",x\nb,7,7,9,12,\",y", "cell F2, row 2, column notes: a quote is not closed"),
    ] {
        assert_refused(World::from_csv(&format!("{HEADER},notes,by\n{rows}\n")), cause);
    }
    for text in [format!("{HEADER}\na,7,7,300,9,\n"), format!("{HEADER},notes\na,7,7,9,9,x,\n")] {
        assert_eq!(World::from_csv(&text).unwrap().levels()[0].max_moves(), 9);
    }
}

#[test]
fn an_objective_without_a_bonus_pays_none() {
    let world = World::from_csv(&format!("{HEADER},color 1,count 1\na,7,7,1,1,red,3")).unwrap();
    assert_eq!(world.levels()[0].objectives()[0].bonus(), 0);
}

#[test]
fn every_key_of_a_level_has_a_column() {
    let level = json!({
        "id": "a-1", "name": "a", "rows": 3, "columns": 4, "colors": 5, "min_score": 9, "max_moves": 8,
        "specials": true, "terrain": "...X/.JD./....", "board": "RRO./OORB/YGYB", "stars": [20, 30],
        "move_bonus": 7, "target_win_rate": 0.125, "move_range": [5, 30], "fixed": true,
        "fields": {"move_range": "mine"}, "objective": [{"kind": "jelly"}],
        "rules": ["tap"], "weights": {"red": 2}, "queue": "R///", "obstacle": [{"name": "egg"}],
    });
    let keys = json!(LevelDefinition::default());
    assert!(keys.as_object().unwrap().keys().all(|key| level.get(key).is_some()), "{keys}");
    let world = World::read(json!({"name": "w", "level": [level]})).unwrap();
    assert_eq!(World::from_csv(&world.to_csv().unwrap()).unwrap(), world);
}

#[test]
fn obstacles_and_rules_have_prefixed_columns_in_both_languages() {
    let text = "\
Nombre;Filas;Columnas;Puntos;Jugadas;Regla: cuadros;Peso: rojo;Obstáculo: cereza;Obstáculo: cereza: reserva;\
Obstáculo: lata;Obstáculo: lata: lugar;Obstáculo: lata: lo alcanza;Objetivo 1 tipo;Objetivo 1 cantidad;Obstacle;Rules
a;4;4;0;9;sí;2;'.1../..../..../....;3;'..../..../..../2...;casilla;\"al lado, golpe\";obstáculo: cereza;4;mine;too
b;4;4;0;9;;;sí;;;;;especiales: rayado;2;;
";
    let world = World::from_csv(text).unwrap();
    let toml = "format = 3\nname = 'Mundo'
        [[level]]\nname = 'a'\nrows = 4\ncolumns = 4\nmin_score = 0\nmax_moves = 9
        rules = ['squares']\nweights = { red = 2 }\nfields = { Obstacle = 'mine', Rules = 'too' }
        obstacle = [
            { name = 'cherry', map = '.1../..../..../....', supply = 3 },
            { name = 'lata', place = 'cell', hit_by = ['beside', 'blast'], map = '..../..../..../2...' },
        ]
        objective = [{ kind = 'obstacle', obstacle = 'cereza', count = 4 }]
        [[level]]\nname = 'b'\nrows = 4\ncolumns = 4\nmin_score = 0\nmax_moves = 9
        obstacle = [{ name = 'cherry' }]
        objective = [{ kind = 'specials', special = 'striped', count = 2 }]";
    assert_eq!(world, World::from_toml(toml).unwrap());
    assert_eq!(world.to_csv().unwrap(), text);
    for (right, wrong, cell) in [
        ("casilla", "encima", "L2"),
        (";3;", ";99999;", "I2"),
        ("2...;", "2..;", "J2"),
        ("sí;2;", "sí;0;", "G2"),
        ("obstáculo: cereza;4", "obstáculo: huevo;4", "M2"),
        ("especiales: rayado", "especiales", "M3"),
    ] {
        assert_refused(World::from_csv(&text.replace(right, wrong)), &format!("cell {cell},"));
    }
}

#[test]
fn only_the_cells_that_differ_are_changed() {
    let text = format!("Title\n{HEADER},color 2,count 2\n\na,7,7,1.500,12,red,3\nb,7,7,9,9");
    let before = World::from_csv(&text).unwrap();
    let mut after = before.clone();
    after.levels_mut()[0].edit(|level| level.objectives[0].explosions = Some(5)).unwrap();
    after.levels_mut()[1].set_colors(4).unwrap();
    let changes = before.changed_cells(&after);
    let named = changes.iter().map(|(at, cell)| format!("{}={cell}", Sheet::cell_name(*at)));
    assert!(named.eq(["H2=colors", "G4=5", "H5=4"]));
    assert!(after.to_csv().unwrap().starts_with("Title\nname,"));
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let mut world = World::from_csv(&format!("{HEADER},id\na,7,7,1,1,x")).unwrap();
    world.add_level(world.levels()[0].clone());
    assert_refused(world.to_csv(), "two levels have the id");
    assert_refused(world.to_rows("w"), "two levels have the id");
    let many = format!("{HEADER}\n{}", "a,3,3,0,1\n".repeat(1_000_000));
    assert_refused(World::from_csv(&many), "convert --large");
}
