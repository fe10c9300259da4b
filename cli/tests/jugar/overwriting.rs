//! No command destroys a file.

use std::fs;

use crate::Home;

const SHEET: &str = "name,rows,columns,min_score,max_moves\na,7,7,300,20\n";

#[test]
fn a_file_is_replaced_only_by_force() {
    for (command, file) in [
        ("mundo analyze goma --games 1 --chart", "Makefile"),
        ("mundo analyze goma --games 1 --chart", "logo.svg"),
        ("mundo analyze goma --games 1 --table", "other.csv"),
        ("mundo tune goma --games 9 --win-rate 0.5 --output", "other.csv"),
        ("mundo convert goma", "other.toml"),
        ("mundo convert a.csv", "a.csv"),
        ("mentemaestra strategy --digits 2 --tree", "book.xlsx"),
        ("mentemaestra strategy --digits 2 --tree", "mine.dot"),
        ("buscaminas generate --output", "book.xlsx"),
    ] {
        let home = Home::new();
        let path = home.path().join(file);
        fs::write(&path, SHEET).unwrap();
        home.run(&format!("{command} {file}"), "").fails(1, "replace it with --force");
        assert_eq!(fs::read(&path).unwrap(), SHEET.as_bytes(), "{command}");
        home.run(&format!("{command} {file} --force"), "").shows(&[]);
        assert!(file == "a.csv" || fs::read(&path).unwrap() != SHEET.as_bytes(), "{command}");
    }
}

#[test]
fn a_result_replaces_an_earlier_one_of_its_kind_unless_that_is_the_input() {
    let home = Home::new();
    for command in [
        "mundo analyze goma --games 1 --chart c.svg --table t.csv",
        "mundo analyze goma --games 1 --chart c.svg --table t.xlsx --lang es",
        "mentemaestra strategy --digits 2 --tree t.json",
        "mentemaestra strategy --digits 2 --tree t.dot",
    ] {
        home.run(command, "").shows(&[]);
        home.run(command, "").shows(&[]);
    }
    home.run("mundo analyze t.csv --games 1 --table t.csv", "").fails(1, "--force");
    home.run("mentemaestra strategy --digits 2 --tree c.svg", "").fails(1, "--force");
}

#[test]
fn the_refusal_comes_before_the_work() {
    let home = Home::new();
    fs::write(home.path().join("f.csv"), SHEET).unwrap();
    fs::create_dir(home.path().join("folder")).unwrap();
    for (command, cause) in [
        ("mundo analyze goma --games 4000000000 --table f.csv", "--force"),
        ("mundo analyze goma --games 4000000000 --chart absent/c.svg", "No such"),
        ("mundo analyze goma --games 4000000000 --chart folder", "Is a directory"),
        ("mundo tune goma --games 4000000000 --win-rate 0.5 --output f.csv", "--force"),
        ("mentemaestra strategy --digits 19 --tree f.csv", "--force"),
    ] {
        home.run(command, "").fails(1, cause);
    }
}
