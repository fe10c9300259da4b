//! EVF version 4, the open replay format of <https://github.com/eee555/ms-toollib>.
//!
//! It holds the mines, and each press, release and movement of the mouse. Numbers are big-endian.

use std::path::Path;

use crate::file::{self, FileError, MIB, has_extension, worded};
use crate::minesweeper::board::Board;
use crate::minesweeper::{Aid, Cell, Click, Error, Game, Layout, Move};
use crate::{Message, State};

const VERSION: u8 = 4;
const COMPLETED: u8 = 0x80;
const TRANSCODED: u8 = 0x08;

impl Game {
    /// The game of an EVF replay, paused if it did not end. Its first reveal counts as safe, unless
    /// it lost. The players' names in it are not read.
    ///
    /// # Errors
    /// If the bytes are not of version 4, are damaged, or follow other rules.
    pub fn from_evf(bytes: &[u8]) -> Result<Self, Error> {
        Ok(parse(bytes).map_err(FileError::invalid)?)
    }
}

/// `None` unless the file is named as a replay.
pub(super) fn load(path: &Path) -> Option<Result<Game, FileError>> {
    if has_extension(path, &["evf"]) {
        return Some(file::load(path, 64 * MIB, |bytes| parse(&bytes).map_err(FileError::invalid)));
    }
    let others = ["AVF", "MVF", "RMV", "RAWVF", "EVFS"];
    let name = others.into_iter().find(|&name| has_extension(path, &[name]))?;
    let cause = worded!(
        "{name} replays are not read; convert it to EVF, as ms-toollib does",
        "las grabaciones {name} no se leen; conviértala a EVF, por ejemplo con ms-toollib",
    );
    Some(Err(FileError::invalid(cause).in_file(path)))
}

fn parse(bytes: &[u8]) -> Result<Game, Message> {
    let mut rest = Bytes(bytes);
    let [version, summary, _settings, height, width, _, _, cell_side] = rest.array()?;
    if version != VERSION {
        return Err(worded!(
            "this is not EVF version {VERSION}: it says {version}; ms-toollib converts older ones",
            "no es la versión {VERSION} de EVF: dice {version}; ms-toollib convierte las anteriores",
        ));
    }
    if let mode @ 11.. = rest.number()? {
        return Err(worded!(
            "the replay is of mode {mode}, whose rules are not the classic ones",
            "la grabación es del modo {mode}, cuyas reglas no son las clásicas",
        ));
    }
    // 3BV, the time, the country and two dates; then the names of programs and of the player.
    rest.take(24)?;
    rest.skip_texts(if summary & TRANSCODED == 0 { 4 } else { 6 })?;
    rest.number().and_then(|device| rest.take(device))?;
    let area = usize::from(width) * usize::from(height);
    let bits = rest.take(area.div_ceil(8))?;
    let mines: Vec<_> = (0..area).map(|cell| bits[cell / 8] << (cell % 8) & 0x80).collect();
    let layout = Layout::new(width.into(), height.into(), &mines)?;
    rest.number().and_then(|measures| rest.skip_texts(measures))?;

    let mut game = Game::new(layout.rules(), 0);
    game.add_aid(Aid::Layout);
    game.resume(Some(layout), Board::new(game.rules().bounds()));
    play_events(&mut rest, &mut game, cell_side)?;
    if summary & COMPLETED != 0 && game.state() != State::Won {
        return Err(worded!(
            "the replay says that it was won, but its clicks do not win",
            "la grabación dice que se ganó, pero sus clics no ganan",
        ));
    }
    game.note_late_mines();
    game.set_paused(true);
    Ok(game)
}

fn play_events(rest: &mut Bytes, game: &mut Game, cell_side: u8) -> Result<(), Message> {
    let (mut mouse, mut pointer, mut milliseconds) = (Mouse::default(), [0i16; 2], 0);
    loop {
        let [event] = rest.array()?;
        let wait = match event {
            0 => return Ok(()),
            255 => rest.number()?,
            _ => rest.take(1)?[0].into(),
        };
        milliseconds += if game.is_started() { wait as u64 } else { 0 };
        match event {
            1..=12 => {
                for place in &mut pointer {
                    *place = place.wrapping_add(i16::from_be_bytes(rest.array()?));
                }
                let [x, y] = pointer.map(|pixel| (pixel as u32).checked_div(cell_side.into()));
                let (x, y) = x.zip(y).unwrap_or((u32::MAX, 0));
                let cell = game.cell(x, y).ok().filter(|_| !game.state().is_over());
                if let Some(click) = mouse.click(event, cell).filter(|_| cell.is_some()) {
                    game.replay(Move { click, x, y, milliseconds })?;
                }
            }
            // The state of the game, of a cell and of a measure, which all follow from the clicks.
            81..=99 | 255 => {}
            100..=121 => drop(rest.take(2)?),
            200 => drop(rest.take(10)?),
            201 => rest.take(2).and_then(|_| rest.skip_texts(1))?,
            _ => {
                return Err(worded!(
                    "{event} is not an event of EVF",
                    "{event} no es un evento de EVF"
                ));
            }
        }
    }
}

/// Turns presses and releases into clicks. A flag goes with the press, and the rest with the release:
///
/// ```text
///   left down, up: reveal     right down: flag     both down, either up: chord
/// ```
#[derive(Default)]
struct Mouse {
    left: bool,
    right: bool,
    middle: bool,
    /// The left button has made a chord since it went down, so it reveals nothing.
    left_is_spent: bool,
    /// The right one went down on an open cell: a wasted click, unless a chord follows.
    right_is_idle: bool,
}

impl Mouse {
    fn click(&mut self, event: u8, cell: Option<Cell>) -> Option<Click> {
        let (left, right, middle) = (self.left, self.right, self.middle);
        match event {
            2 | 3 | 10 => self.left = event == 2 || event == 10 && !left,
            4 | 5 | 11 => self.right = event == 4 || event == 11 && !right,
            6 | 7 | 12 => self.middle = event == 6 || event == 12 && !middle,
            8 => return Some(Click::Flag),
            9 => (self.left, self.right) = (true, true),
            _ => {}
        }
        if left && right && self.left != self.right {
            (self.left_is_spent, self.right_is_idle) = (self.left, false);
            Some(Click::Chord)
        } else if left && !self.left {
            (!std::mem::take(&mut self.left_is_spent)).then_some(Click::Reveal)
        } else if !right && self.right && !self.left {
            self.right_is_idle = matches!(cell, Some(Cell::Open(_)));
            (!self.right_is_idle).then_some(Click::Flag)
        } else if right && !self.right {
            let is_idle = std::mem::take(&mut self.right_is_idle);
            (is_idle && matches!(cell, Some(Cell::Open(_)))).then_some(Click::Flag)
        } else {
            (event == 7 || middle && !self.middle).then_some(Click::Chord)
        }
    }
}

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Message> {
        let cut_off = || worded!("the EVF is cut off", "el EVF está cortado");
        self.0.split_off(..count).ok_or_else(cut_off)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Message> {
        self.take(N).map(|bytes| std::array::from_fn(|index| bytes[index]))
    }

    fn number(&mut self) -> Result<usize, Message> {
        self.array().map(|bytes| u16::from_be_bytes(bytes).into())
    }

    fn skip_texts(&mut self, count: usize) -> Result<(), Message> {
        for _ in 0..count {
            self.take(self.0.iter().take_while(|&&byte| byte != 0).count() + 1)?;
        }
        Ok(())
    }
}
