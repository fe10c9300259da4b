//! The header, and the C tests in tests/c.

#![cfg(unix)]

mod c_program;

use std::env::consts::DLL_SUFFIX;
use std::process::Command;
use std::{env, fs};

use self::c_program::run;

#[cfg(feature = "header")]
#[test]
fn header_is_current() {
    let generated = concat!(env!("OUT_DIR"), "/include");
    for (name, text) in c_program::headers(generated) {
        let committed = format!("include/{name}");
        if env::var_os("JUEGOS_UPDATE_HEADER").is_some() {
            fs::write(&committed, &text).unwrap();
        }
        assert!(
            fs::read_to_string(committed).unwrap() == text,
            "{name} is stale: run `make header`"
        );
    }
}

#[test]
fn each_part_of_the_header_stands_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, _) in c_program::headers("include") {
        let source = folder.path().join("part.cpp");
        fs::write(&source, format!("#include <{name}>\n")).unwrap();
        let checked = c_program::compiler(&source).arg("-fsyntax-only").arg(source).status();
        assert!(checked.unwrap().success(), "{name}");
    }
}

/// Any other name could be one that a program already uses.
#[test]
fn every_name_in_the_header_is_the_librarys_own() {
    let header = c_program::header();
    let names: Vec<_> = (header.lines())
        .filter_map(|line| line.strip_prefix("#define ").or(line.strip_prefix("} ")))
        .collect();
    assert!(names.len() > 100);
    for name in names {
        assert!(name.starts_with("JUEGOS_") || name.starts_with("Juegos"), "{name}");
    }
}

fn run_all_in(folder: &str) {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> = files.filter(|path| path.extension().is_some_and(|e| e == "c")).collect();
    assert!(!sources.is_empty());
    sources.iter().for_each(|source| assert_eq!(run(source, ""), ""));
}

#[test]
fn the_c_tests_pass() {
    run_all_in("tests/c");
}

#[test]
fn the_c_tests_of_forks_threads_and_exits_pass() {
    run_all_in("tests/c/posix");
}

#[test]
fn the_library_can_be_unloaded() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("unload");
    let mut build = Command::new(env::var("CC").unwrap_or("cc".into()));
    build.args(["-std=c99", "-pthread", "-Iinclude", "tests/c/posix/unlinked/unload.c", "-ldl"]);
    assert!(build.arg("-o").arg(&program).status().unwrap().success());
    let library = env::current_exe().unwrap().with_file_name(format!("libjuegos{DLL_SUFFIX}"));
    let ending = Command::new(program).arg(library).current_dir(&folder).status().unwrap();
    assert!(ending.success(), "{ending}");
}
