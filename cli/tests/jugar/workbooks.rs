//! Workbooks as spreadsheets and scripts save them, and what tuning keeps of a file.

use std::fs;
use std::io::{Cursor, Read, Write};

use calamine::{Data, Reader, Xlsx, open_workbook};
use rust_xlsxwriter::{
    DataValidation, DataValidationRule, ExcelDateTime, Format, Formula, Note, Workbook,
};
use serde_json::json;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::Home;

const SHEET: &str = "name;rows;columns;min_score;max_moves;colors;fixed;notes
a;7;7;1000;30
b;7;7;1000;30
c;7;7;1000;30;;yes
d;7;7;1000;30;;yes";

/// Each sheet's first row is 2, and its cells are parted by `;`.
pub fn workbook(sheets: &[(&str, &str)]) -> Workbook {
    let mut workbook = Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (y, row) in (1..).zip(rows.lines()) {
            sheet.write_row(y, 0, row.split(';')).unwrap();
        }
    }
    workbook
}

fn pack(home: &Home, name: &str, parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (part, content) in parts {
        zip.start_file(part, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    let bytes = zip.finish().unwrap().into_inner();
    fs::write(home.path().join(name), &bytes).unwrap();
    bytes
}

fn open(home: &Home, name: &str) -> Xlsx<impl Read + std::io::Seek + use<>> {
    open_workbook(home.path().join(name)).unwrap()
}

#[test]
fn a_misspelt_sheet_yields_to_no_other() {
    let (home, misspelt) = (Home::new(), SHEET.replace("max_moves", "max_movse"));
    let mut book = workbook(&[("Levels", &misspelt), ("Old", SHEET)]);
    book.save(home.path().join("b.xlsx")).unwrap();
    home.run("mundo show b.xlsx", "").fails(1, "several sheets hold levels (Levels, Old)");
    book.worksheet_from_index(1).unwrap().set_hidden(true);
    book.save(home.path().join("b.xlsx")).unwrap();
    home.run("mundo show b.xlsx", "").fails(1, "is \"max_movse\", in E2, misspelt?");
    home.run("mundo show b.xlsx --sheet old", "")
        .shows(&["A2 name -> name", "H2 notes -> your own"]);
}

#[test]
fn a_formula_that_was_never_calculated_is_no_zero() {
    let (home, mut book) = (Home::new(), workbook(&[("w", SHEET)]));
    book.worksheet_from_index(0).unwrap().write_formula(2, 7, "=E3*2").unwrap();
    book.save(home.path().join("b.xlsx")).unwrap();
    home.run("mundo show b.xlsx", "").shows(&["[notes] =E3*2"]);
    book.worksheet_from_index(0).unwrap().write_formula(2, 3, "=E3*50").unwrap();
    book.save(home.path().join("b.xlsx")).unwrap();
    home.run("mundo show b.xlsx", "")
        .fails(1, "D3, row 3, column min_score: the formula =E3*50 was never");
}

#[test]
fn an_ods_file_tells_its_merged_uncalculated_and_untyped_cells() {
    let home = Home::new();
    let row = |texts: &str, last: &str| {
        let cell = |text| {
            format!(
                r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
            )
        };
        format!(
            "<table:table-row>{}{last}</table:table-row>",
            String::from_iter(texts.split(',').map(cell))
        )
    };
    let show = |last: &str| {
        let rows = [
            row("name,rows,columns,score,moves,colors", ""),
            row("a,7,7,1,1", last),
            row("b,7,7,1,1", ""),
        ];
        let table = format!(r#"<table:table table:name="w">{}</table:table>"#, rows.concat());
        let kind = ("mimetype", "application/vnd.oasis.opendocument.spreadsheet");
        pack(&home, "w.ods", &[kind, ("META-INF/manifest.xml", "<a/>"), ("content.xml", &table)]);
        home.run("mundo show w.ods --json", "")
    };
    let colors = |last| show(last).json()["level"][1]["colors"].take();
    assert_eq!(colors(r#"<table:table-cell office:value="4" table:number-rows-spanned="2"/>"#), 4);
    assert_eq!(
        colors(r#"<table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>"#),
        6
    );
    show(r#"<table:table-cell table:formula="of:=2+2"/>"#)
        .fails(1, "F2, row 2, column colors: the formula =2+2");
    show("<table:table-cell><text:p>4</text:p></table:table-cell>").fails(1, "save it again");
}

#[test]
fn the_designers_cells_keep_their_types() {
    let (home, mut book) = (Home::new(), workbook(&[("w", SHEET)]));
    let (sheet, date) =
        (book.worksheet_from_index(0).unwrap(), Format::new().set_num_format("d/m/yy"));
    sheet.write(2, 7, "42").unwrap().write(3, 7, 42).unwrap();
    sheet.write_with_format(4, 7, ExcelDateTime::from_ymd(2024, 3, 1).unwrap(), &date).unwrap();
    sheet.write(5, 7, Formula::new("=NA()").set_result("#N/A")).unwrap();
    book.save(home.path().join("b.xlsx")).unwrap();
    home.run("mundo convert b.xlsx c.xlsx", "").shows(&[]);
    home.run("mundo analyze b.xlsx --games 1 --table t.xlsx", "").shows(&[]);
    let notes = |name| {
        let range = open(&home, name).worksheet_range("w").unwrap();
        Vec::from_iter(range.rows().map(|row| row[7].clone()))
    };
    assert_eq!([notes("c.xlsx"), notes("t.xlsx")], [notes("b.xlsx"), notes("b.xlsx")]);
}

#[test]
fn a_table_keeps_the_designers_columns_and_no_stale_figure() {
    let home = Home::new();
    let sheet = "name,rows,columns,min_score,max_moves,flags\na,7,7,1,20,boss\n";
    fs::write(home.path().join("w.csv"), sheet).unwrap();
    home.run("mundo analyze w.csv --games 9 --table t.csv", "").shows(&[]);
    home.run("mundo analyze t.csv --games 9 --bot random --table u.csv", "").shows(&[]);
    let fields = home.run("mundo show u.csv --json", "").json()["level"][0]["fields"].take();
    assert_eq!([&fields["flags"], &fields["analysis_flags"]], ["boss", "trivial"]);
    assert!(fields["random_win_rate"] == "1" && fields["greedy_win_rate"].is_null(), "{fields}");
}

#[test]
fn tuning_a_workbook_changes_only_the_tuned_cells() {
    let (home, mut book) = (Home::new(), workbook(&[("w", SHEET), ("Plan", "budget")]));
    let formula = |text: &str, value: u32| Formula::new(text).set_result(value.to_string());
    let sheet = book.worksheet_from_index(0).unwrap();
    sheet.write(0, 0, "My levels").unwrap().set_column_width(0, 33).unwrap();
    sheet.insert_note(2, 0, &Note::new("ask again")).unwrap();
    let choices = DataValidation::new().allow_list_strings(&["yes", "no"]).unwrap();
    sheet.add_data_validation(2, 6, 9, 6, &choices).unwrap();
    let moves = DataValidation::new().allow_whole_number(DataValidationRule::Between(5, 57));
    sheet.add_data_validation(2, 4, 9, 4, &moves).unwrap();
    sheet.write_array_formula(0, 1, 0, 1, formula("=SUM(B3:B6*C3:C6)", 196)).unwrap();
    sheet.merge_range(3, 4, 4, 4, "30", &Format::new()).unwrap();
    sheet.write(2, 3, formula("=500*2", 1000)).unwrap().write(2, 7, formula("=D3/2", 500)).unwrap();
    sheet
        .write(4, 3, formula("=B5*100", 700))
        .unwrap()
        .write(5, 3, formula("=E3*10", 300))
        .unwrap();
    book.worksheet_from_index(1).unwrap().write(1, 1, formula("=SUM(w!E:E)", 90)).unwrap();
    book.save(home.path().join("b.xlsx")).unwrap();

    let tuned = home.run("mundo tune b.xlsx --win-rate 0.5 --games 99 --output t.xlsx --json", "");
    let levels = tuned.warns(&["are now values", ": D3, D6"]).json()["levels"].take();
    let moves = |n: usize| Data::Float(levels[n]["max_moves"].as_f64().unwrap());
    let (mut old, mut new) = (open(&home, "b.xlsx"), open(&home, "t.xlsx"));
    let mut expected = old.worksheet_range("w").unwrap();
    for (y, value) in [(2, moves(0)), (3, moves(1)), (4, Data::String("30".into()))] {
        expected.set_value((y, 4), value);
    }
    assert!(new.worksheet_range("w").unwrap().cells().eq(expected.cells()));
    let mut formulas = |name| {
        let range = new.worksheet_formula(name).unwrap();
        Vec::from_iter(range.used_cells().map(|cell| cell.2.clone()))
    };
    assert_eq!(
        [formulas("w"), formulas("Plan")].concat(),
        ["SUM(B3:B6*C3:C6)", "D3/2", "B5*100", "SUM(w!E:E)"]
    );

    let mut zip =
        zip::ZipArchive::new(fs::File::open(home.path().join("t.xlsx")).unwrap()).unwrap();
    let all = String::from_iter(
        (0..zip.len()).map(|n| std::io::read_to_string(zip.by_index(n).unwrap()).unwrap()),
    );
    for kept in ["ask again", "<formula2>57<", "t=\"array\"", "sqref=\"G3:G10\"", "width=\"33."] {
        assert!(all.contains(kept), "{kept}");
    }
}

#[test]
fn tuning_keeps_the_comments_of_toml() {
    let home = Home::new();
    let level = "[[level]] # first\nname = 'a'\nrows = 7\ncolumns = 7\nmin_score = 1_000\n# tight\nMAX_MOVES = 99 # for now\n";
    let text = format!("# Mine\nformat = 1\nname = 'w'\n\n{level}");
    fs::write(home.path().join("w.toml"), &text).unwrap();
    let tune = "mundo tune w.toml --win-rate 0.5 --games 99 --stars --output t.toml --json";
    let tuned = home.run(tune, "").json()["levels"][0].take();
    let stars = format!("stars = [{}, {}]\n", tuned["stars"][0], tuned["stars"][1]);
    let expected =
        text.replace("format = 1", "format = 3").replace("99", &tuned["max_moves"].to_string());
    assert_eq!(fs::read_to_string(home.path().join("t.toml")).unwrap(), expected + &stars);
}

#[test]
fn a_workbook_that_unpacks_past_a_limit_is_refused() {
    let home = Home::new();
    let mut huge = pack(&home, "huge.xlsx", &[("xl/sharedStrings.xml", "x")]);
    let directory = huge.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&(300u32 << 20).to_le_bytes());
    fs::write(home.path().join("huge.xlsx"), huge).unwrap();
    home.run("mundo show huge.xlsx", "")
        .fails(1, "limit of 256 MiB; `jugar mundo convert --large`");
    let repeated = r#"<table:table-row table:number-rows-repeated="90000"><table:table-cell
        table:number-columns-repeated="1000" office:value="1"/></table:table-row>"#;
    pack(&home, "wide.ods", &[("content.xml", repeated)]);
    home.run("mundo show wide.ods", "").fails(1, "limit of 10000000 cells");
    let sheets = r#"<sheet name="a" r:id="rId1"/><sheet name="b" r:id="rId1"/>"#;
    pack(&home, "same.xlsx", &[("xl/workbook.xml", sheets)]);
    home.run("mundo show same.xlsx", "").fails(1, "two sheets share their cells");
    fs::write(home.path().join("text.xls"), SHEET).unwrap();
    home.run("mundo show text.xls", "").fails(1, "it is not an .xlsx, .xls or .ods workbook");
}

#[test]
fn neither_json_nor_an_error_holds_a_raw_control() {
    let (home, odd) = (Home::new(), "x\u{9b}2J\u{202e}y");
    fs::write(home.path().join("w.csv"), format!("{SHEET};{odd}")).unwrap();
    let shown = home.run("mundo show w.csv --json", "");
    assert_eq!(shown.json()["level"][3]["fields"], json!({"notes": odd}));
    workbook(&[(odd, "name;rows\na;b")]).save(home.path().join("b.xlsx")).unwrap();
    let refused = home.run("mundo show b.xlsx", "");
    assert!(refused.code == 1 && shown.out.is_ascii() && refused.err.is_ascii(), "{}", refused.err);
}
