use crate::{Home, finish, jugar};

#[test]
fn alone_it_lists_the_games() {
    jugar("", "").shows(&["mentemaestra", "buscaminas", "mundo"]);
    jugar("--help", "").shows(&["Examples:"]);
    jugar("--version", "").shows(&[env!("CARGO_PKG_VERSION")]);
    jugar("chess", "").fails(2, "chess");
}

#[test]
fn the_locale_chooses_the_language_unless_an_option_does() {
    let home = Home::new();
    let locales =
        [("es_MX.UTF-8", "Juegos"), ("C.UTF-8", "Juegos"), ("", "Juegos"), ("et_EE", "Games")];
    for (locale, title) in locales {
        finish(home.command("").env("LANG", locale), b"").shows(&[title]);
    }
    finish(home.command("").env("LC_ALL", "en_GB").env("LANG", "es_ES"), b"").shows(&["Games"]);
    finish(home.command("--lang es").env("LANG", "en_GB"), b"").shows(&["Juegos"]);
}

#[test]
fn only_shared_options_may_come_before_a_tool() {
    jugar("mundo --lang en show goma", "").shows(&["Mundo Goma"]);
    jugar("mentemaestra --rules classic strategy --json", "").shows(&["5801"]);
    jugar("buscaminas --size large autoplay", "").fails(2, "cannot come before 'autoplay'");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = finish(Home::new().command("mentemaestra").stdout(writer), b"4\n1234\n");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
}

/// A limit on the size of files fails a write halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_whole() {
    use std::fs;

    let home = Home::new();
    fs::write(home.path().join("w.toml"), "old").unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" mundo convert chocolatoso w.toml --force",
    ]);
    let output =
        limited.arg(env!("CARGO_BIN_EXE_jugar")).current_dir(home.path()).output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("w.toml")
    );
    assert_eq!(fs::read(home.path().join("w.toml")).unwrap(), b"old");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}
