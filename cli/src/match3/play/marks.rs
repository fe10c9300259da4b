//! How pieces and grounds are shown. Each has a mark of its own, so that none depends on colour.
//!
//! A cell is three characters: its jelly, its candy and the candy's power. A crate is `#` and its
//! layers.

use juegos::match3::{Color, Ground, Level, Objective, ObjectiveKind, Piece};
use ratatui::style::{Color as Ink, Style};

use crate::language::{language, tr};
use crate::screen::Face;

/// The characters of one mode.
pub struct Marks {
    candy: fn(Color) -> char,
    row_striped: char,
    column_striped: char,
    bomb: char,
    /// For one layer and for two.
    jelly: [char; 2],
}

/// Line mode writes pieces as world files do.
pub const LETTERS: Marks = Marks {
    candy: Color::letter,
    row_striped: '-',
    column_striped: '!',
    bomb: '*',
    jelly: ['~', '='],
};

pub const SHAPES: Marks = Marks {
    candy: |color| ['♥', '▲', '★', '♣', '◆', '♠', '○', '■'][color as usize],
    row_striped: '↔',
    column_striped: '↕',
    bomb: '@',
    jelly: ['░', '▓'],
};

pub fn ink(color: Color) -> Style {
    Style::new().fg(Ink::Indexed([196, 208, 226, 40, 33, 135, 252, 130][color as usize]))
}

impl Marks {
    pub fn face(&self, piece: Option<Piece>, ground: Ground) -> Face {
        let mut face = self.ground(ground);
        let Some(piece) = piece else { return face };
        let bright = Style::new().fg(Ink::Indexed(45)).bold();
        face.put(1, piece.color().map_or((self.bomb, bright), |c| ((self.candy)(c), ink(c))));
        let power = match piece {
            Piece::RowStriped(_) => self.row_striped,
            Piece::ColumnStriped(_) => self.column_striped,
            Piece::Wrapped(_) => '+',
            _ => return face,
        };
        face.put(2, (power, piece.color().map_or(bright, ink).bold()));
        face
    }

    fn ground(&self, ground: Ground) -> Face {
        let colored = |ink, paper| Style::new().fg(Ink::Indexed(ink)).bg(Ink::Indexed(paper));
        let (symbols, style) = match ground {
            Ground::Hole => ([' '; 3], Style::new()),
            Ground::Jelly(layers) => {
                let jelly = self.jelly[usize::from(layers > 1)];
                ([jelly, '·', ' '], colored(170, if layers > 1 { 53 } else { 236 }))
            }
            Ground::Crate(layers) => (['#', char::from(b'0' + layers), ' '], colored(223, 94)),
            _ => ([' ', '·', ' '], Style::new()),
        };
        Face(symbols.map(|symbol| (symbol, style)))
    }

    /// What stands beside an objective's counter.
    pub fn emblem(&self, objective: Objective) -> (char, Style) {
        match objective.kind() {
            ObjectiveKind::Jelly => self.ground(Ground::Jelly(1)).0[0],
            ObjectiveKind::Crates => self.ground(Ground::Crate(1)).0[0],
            _ => objective.color().map_or(('#', Style::new()), |it| ((self.candy)(it), ink(it))),
        }
    }

    /// A sample of each special piece and ground that a level can show, and its name.
    pub fn legend(&self, level: &Level) -> Vec<(Face, String)> {
        let color = level.palette().next().unwrap_or(Color::Red);
        let specials = [Piece::RowStriped, Piece::ColumnStriped, Piece::Wrapped, |_| Piece::Bomb];
        let specials = specials.map(|kind| kind(color)).into_iter().filter(|_| has_specials(level));
        let specials = specials.map(|piece| {
            (self.face(Some(piece), Ground::Ordinary), piece.describe(language()).to_owned())
        });

        let grounds = level.terrain().map_or(&[][..], |terrain| terrain.cells());
        let jelly = |layers| self.face(Some(Piece::Plain(color)), Ground::Jelly(layers));
        let double = grounds.contains(&Ground::Jelly(2));
        let single = double || grounds.contains(&Ground::Jelly(1));
        let a_crate = grounds.iter().find(|ground| matches!(ground, Ground::Crate(_)));
        let name = Ground::Jelly(1).describe(language());
        let grounds = [
            single.then(|| (jelly(1), name.to_owned())),
            double.then(|| (jelly(2), tr!("double {name}", "{name} doble"))),
            a_crate.map(|&ground| {
                let name = ground.describe(language());
                (self.ground(ground), tr!("{name} and its layers", "{name} y sus capas"))
            }),
        ];
        specials.chain(grounds.into_iter().flatten()).collect()
    }
}

/// Whether candies are all that a level can show.
pub fn is_plain(level: &Level) -> bool {
    !has_specials(level) && level.terrain().is_none()
}

fn has_specials(level: &Level) -> bool {
    let mut preset = level.board().into_iter().flat_map(|board| board.pieces()).flatten();
    level.specials() || preset.any(|piece| !matches!(piece, Piece::Plain(_)))
}
