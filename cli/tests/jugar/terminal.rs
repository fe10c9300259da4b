use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::match3_extras::{WORLD, home_with};
use crate::minesweeper::home_with_board;
use crate::{Home, send};

/// A terminal window with `jugar` running in it.
struct Window {
    terminal: File,
    program: Child,
}

impl Window {
    fn open(home: &Home, arguments: &str) -> Self {
        Self::of_kind("xterm", home, arguments)
    }

    fn of_kind(term: &str, home: &Home, arguments: &str) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let terminal = File::from(pty::openpt(flags).unwrap());
        pty::unlockpt(&terminal).unwrap();
        tcsetwinsize(&terminal, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        let end = || pty::ioctl_tiocgptpeer(&terminal, flags).unwrap();
        let mut command = home.command(arguments);
        command.env("TERM", term).env_remove("NO_COLOR").stdin(end()).stdout(end()).stderr(end());
        Self { program: command.spawn().unwrap(), terminal }
    }

    /// Types some keys, and reads until a word is drawn.
    fn press(&mut self, keys: &str, word: &str) -> String {
        self.terminal.write_all(keys.as_bytes()).unwrap();
        let (mut drawn, mut byte) = (Vec::new(), [0]);
        while !drawn.ends_with(word.as_bytes()) {
            self.terminal.read_exact(&mut byte).unwrap();
            drawn.extend(byte);
            assert!(drawn.len() < 20_000, "\"{word}\" was not drawn");
        }
        String::from_utf8(drawn).unwrap()
    }

    fn close(mut self) {
        drop(self.terminal);
        let ended = (0..600).find_map(|_| {
            sleep(Duration::from_millis(50));
            self.program.try_wait().unwrap()
        });
        self.program.kill().unwrap();
        assert!(matches!(ended.and_then(|status| status.code()), Some(0 | 1)), "{ended:?}");
    }
}

#[test]
fn closing_the_window_ends_the_program_and_saves_the_game() {
    let home = Home::new();
    let mut window = Window::open(&home, "buscaminas --size large --difficulty hard");
    window.press("", "bandera");
    window.press(" p", "pausa.");
    window.close();

    let mut window = Window::open(&home, "buscaminas");
    window.press("", "guardada");
    window.close();
}

#[test]
fn a_signal_restores_the_terminal_and_shows_in_the_exit_status() {
    let games = [("buscaminas", "salir"), ("mundo", "salir"), ("mentemaestra", "salir]:")];
    for (signal, (game, word)) in [libc::SIGINT, libc::SIGTERM]
        .into_iter()
        .flat_map(|signal| games.map(|game| (signal, game)))
    {
        let home = Home::new();
        let mut window = Window::open(&home, game);
        window.press("", word);
        let echoes = |terminal| tcgetattr(terminal).unwrap().local_modes.contains(LocalModes::ECHO);
        assert!(!echoes(&window.terminal));
        send(signal, &window.program);
        assert_eq!(window.program.wait().unwrap().signal(), Some(signal));
        assert!(echoes(&window.terminal), "{game}");
    }
}

#[test]
fn a_started_game_is_discarded_only_after_a_yes() {
    for key in ["n", "m", "r"] {
        let home = home_with_board();
        let mut window = Window::open(&home, "buscaminas --board board.txt");
        window.press("", "bandera");
        window.press(&format!(" {key}"), "¿Descartar");
        window.press("nq", "guardada");
        window.close();

        let mut window = Window::open(&home, "buscaminas");
        window.press("", "salir");
        window.press(&format!("\r{key}"), "¿Descartar");
        window.press("sq", "\x1b[?1049l");
        window.close();
        assert!(!home.run("buscaminas", "").out.contains("Seguir"));
    }
}

#[test]
fn a_hint_can_be_followed_and_the_level_is_kept() {
    let home = Home::new();
    let world = "world,name,rows,columns,min_score,max_moves,board\nM,Uno,3,3,999999,9,GBR/RRO/YGB";
    fs::write(home.path().join("m.csv"), world).unwrap();
    let mut window = Window::open(&home, "mundo m.csv --seed 1");
    window.press("", "salir");
    window.press("\rh", "↓");
    window.press("", "\x1b[?25l");
    window.press(" \x1b[B", "+");
    window.press("r", "¿Descartar");
    window.press("nq", "guardada");
    window.close();
    home.run("mundo m.csv", "1\ns\n").shows(&["Jugadas restantes: 8"]);
}

#[test]
fn the_hammer_strikes_at_the_cursor_and_the_path_can_erase_the_win() {
    let home = home_with(WORLD);
    let mut window = Window::open(&home, "mundo w.toml --seed 1");
    window.press("", "salir");
    window.press("\r", "martillo");
    window.press("\x1b[B\x1b[Cm", "marca");
    window.press("\r", "Borrar");
    home.run("mundo w.toml", "").shows(&["Caja ★★☆ (superado"]);
    window.press("\x1b[B\r", "Taller?");
    window.press("s", "borrado.");
    window.close();
    home.run("mundo w.toml", "").shows(&["Caja (abierto)"]);
}

#[test]
fn mastermind_edits_lines_lists_the_attempts_and_quits() {
    let home = Home::new();
    let mut window = Window::open(&home, "mentemaestra --secret 4192");
    window.press("", "salir]:");
    window.press("4\r134\x1b[D\x1b[D2\r", "Intento 2:");
    window.press("\x1b[A\x7f5\r", "1. 1234  3,0\r\n 2. 1235  2,0");
    window.press("", "Intento 3:");
    window.press("q\r", "\n");
    assert!(window.program.wait().unwrap().success());
}

#[test]
fn a_dumb_terminal_gets_no_escapes() {
    let home = home_with_board();
    for (game, keys, word) in [
        ("buscaminas --board board.txt", "1 3\no\nh\n", "Pista"),
        ("mentemaestra", "4\n", "Intento"),
        ("--help", "", "Examples"),
    ] {
        let mut window = Window::of_kind("dumb", &home, game);
        assert!(!window.press(keys, word).contains('\x1b'));
        window.close();
    }
}
