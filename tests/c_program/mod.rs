//! Compiles and runs a C or C++ program against the library that cargo just built.
//! `C_RUNNER`, such as `valgrind -q --error-exitcode=1`, is put before each program.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

const STRICT: [&str; 6] = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-Iinclude", "-Iexamples"];

pub fn compiler(source: &Path) -> Command {
    let (variable, default, standard) = match source.extension() {
        Some(extension) if extension == "cpp" => ("CXX", "c++", "-std=c++11"),
        _ => ("CC", "cc", "-std=c99"),
    };
    let mut compiler = Command::new(env::var(variable).unwrap_or(default.into()));
    compiler.arg(standard).args(STRICT);
    compiler
}

#[track_caller]
fn stdout_of(command: &mut Command, input: &str) -> String {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Builds a program and runs it in an empty folder.
#[track_caller]
pub fn run(source: impl AsRef<Path>, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program");
    let test_binary = env::current_exe().unwrap();
    let libraries = test_binary.parent().unwrap();
    let mut build = compiler(source.as_ref());
    build.args(["-g", "-pthread"]).arg(source.as_ref()).arg("-o").arg(&program);
    build
        .arg("-L")
        .arg(libraries)
        .arg(format!("-Wl,-rpath,{}", libraries.display()))
        .arg("-ljuegos");
    stdout_of(&mut build, "");

    // cargo's own search path may hold an older copy of the library.
    let mut command = Command::new("env");
    command.env_remove("LD_LIBRARY_PATH").current_dir(&folder);
    command.args(env::var("C_RUNNER").unwrap_or_default().split_whitespace());
    stdout_of(command.arg(program), input)
}

/// All that juegos.h declares.
pub fn header() -> String {
    headers("include").into_iter().map(|(_, text)| text).collect()
}

/// The name and the text of juegos.h and of each of its parts.
pub fn headers(folder: &str) -> Vec<(String, String)> {
    let parts = fs::read_dir(format!("{folder}/juegos")).unwrap();
    let parts = parts.map(|part| format!("juegos/{}", part.unwrap().file_name().display()));
    let read = |name| fs::read_to_string(format!("{folder}/{name}")).map(|text| (name, text));
    parts.chain(["juegos.h".into()]).map(|name| read(name).unwrap()).collect()
}
