//! How pieces and obstacles are shown. Each has a mark of its own, so that none depends on colour.
//!
//! ```text
//!   ~R!    what lies under a piece, the piece, and its power or else what covers it
//!   #2~    an obstacle that takes the cell, its layers, and what lies under it
//! ```

use juegos::match3::{
    Cause, Color, Game, Ground, Level, Motion, Objective, Obstacle, ObstacleKind, Obstacles, Piece,
    Place, Rule,
};
use ratatui::style::{Color as Ink, Style};

use crate::language::{language, tr};
use crate::screen::Face;

/// The characters of one mode.
pub struct Marks {
    candy: fn(Color) -> char,
    row_striped: char,
    column_striped: char,
    bomb: char,
    /// For the plainest kind that lies under pieces: one layer, and more.
    shades: [char; 2],
}

/// Line mode writes pieces as world files do.
pub const LETTERS: Marks = Marks {
    candy: Color::letter,
    row_striped: '-',
    column_striped: '!',
    bomb: '*',
    shades: ['~', '='],
};

pub const SHAPES: Marks = Marks {
    candy: |color| ['♥', '▲', '★', '♣', '◆', '♠', '○', '■'][color as usize],
    row_striped: '↔',
    column_striped: '↕',
    bomb: '@',
    shades: ['░', '▓'],
};

pub fn ink(color: Color) -> Style {
    Style::new().fg(Ink::Indexed([196, 208, 226, 40, 33, 135, 252, 130][color as usize]))
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contents {
    pub is_hole: bool,
    pub piece: Option<Piece>,
    pub obstacles: Obstacles,
}

impl Contents {
    /// Those of every cell, row by row.
    pub fn of(game: &Game) -> Vec<Self> {
        let (board, terrain) = (game.board(), game.terrain());
        let cells = board.pieces().iter().zip(terrain.cells()).zip(game.obstacles());
        cells
            .map(|((&piece, &ground), obstacles)| Self {
                is_hole: ground == Ground::Hole,
                piece,
                obstacles,
            })
            .collect()
    }
}

fn colored(ink: u8, paper: u8) -> Style {
    Style::new().fg(Ink::Indexed(ink)).bg(Ink::Indexed(paper))
}

impl Marks {
    pub fn face(&self, level: &Level, cell: Contents) -> Face {
        let Obstacles { under, top } = cell.obstacles;
        let under = under.map(|it| self.mark(level, it.kind, it.layers));
        let paper = under.map_or(Style::new(), |(_, style)| style);
        let mut face = Face([' ', if cell.is_hole { ' ' } else { '·' }, ' '].map(|c| (c, paper)));
        under.inspect(|&mark| face.put(0, mark));
        cell.piece.inspect(|&piece| self.put_piece(&mut face, piece));
        let Some(Obstacle { kind, layers, .. }) = top else { return face };
        let (mark, style) = self.mark(level, kind, layers);
        match &level.obstacle_kinds()[usize::from(kind)] {
            kind if kind.place == Place::Over => {
                face.put(if face.0[2].0 == ' ' { 2 } else { 0 }, (mark, style))
            }
            kind => {
                let count = if kind.hit_by.is_empty() { mark } else { char::from(b'0' + layers) };
                face = Face([(mark, style), (count, style), under.unwrap_or((' ', style))]);
            }
        }
        face
    }

    fn put_piece(&self, face: &mut Face, piece: Piece) {
        let bright = Style::new().fg(Ink::Indexed(45)).bold();
        face.put(1, piece.color().map_or((self.bomb, bright), |c| ((self.candy)(c), ink(c))));
        let power = match piece {
            Piece::RowStriped(_) => self.row_striped,
            Piece::ColumnStriped(_) => self.column_striped,
            Piece::Wrapped(_) => '+',
            Piece::Flyer(_) => '^',
            _ => return,
        };
        face.put(2, (power, piece.color().map_or(bright, ink).bold()));
    }

    fn mark(&self, level: &Level, index: u8, layers: u8) -> (char, Style) {
        let (kind, symbol) =
            (&level.obstacle_kinds()[usize::from(index)], symbols(level)[usize::from(index)]);
        let style = match kind.place {
            Place::Under => colored(170, if layers > 1 { 53 } else { 236 }),
            Place::Over => colored(231, 240),
            _ if kind.motion != Motion::Fixed => colored(231, 88),
            _ if kind.hit_by.is_empty() => colored(250, 238),
            _ if kind.spreads => colored(16, 178),
            _ => colored(223, 94),
        };
        let symbol = if symbol == SHADED { self.shades[usize::from(layers > 1)] } else { symbol };
        (symbol, kind.color.map_or(style, |color| style.patch(ink(color))))
    }

    /// What stands beside an objective's counter.
    pub fn emblem(&self, level: &Level, objective: Objective) -> (char, Style) {
        match (objective.obstacle().and_then(|name| level.obstacle_kind(name)), objective.color()) {
            (Some(kind), _) => self.mark(level, kind, 1),
            (_, Some(color)) => ((self.candy)(color), ink(color)),
            _ => ('+', Style::new().bold()),
        }
    }

    /// A sample of each special piece and obstacle that a level can show, and its name.
    pub fn legend(&self, level: &Level) -> Vec<(Face, String)> {
        let color = level.palette().next().unwrap_or(Color::Red);
        let sample =
            |piece, obstacles| self.face(level, Contents { is_hole: false, piece, obstacles });
        let specials = [Piece::RowStriped, Piece::ColumnStriped, Piece::Wrapped, |_| Piece::Bomb];
        let flyer =
            level.definition().rules.contains(&Rule::Squares).then_some(Piece::Flyer(color));
        let specials = specials.map(|kind| kind(color)).into_iter().chain(flyer);
        let mut legend = Vec::from_iter(specials.filter(|_| has_specials(level)).map(|piece| {
            (sample(Some(piece), Obstacles::default()), piece.describe(language()).to_owned())
        }));

        let start = level.obstacles();
        for ((index, kind), symbol) in (0..).zip(level.obstacle_kinds()).zip(symbols(level)) {
            let mut layers = start.iter().filter_map(|cell| Some(cell.of_kind(index)?.layers));
            let with = |layers| {
                let obstacles = Obstacles::default().with(kind.place, Obstacle::new(index, layers));
                sample((kind.place != Place::Cell).then_some(Piece::Plain(color)), obstacles)
            };
            let name = kind.describe(language());
            if kind.place == Place::Cell && !kind.hit_by.is_empty() {
                let face = with(layers.next().unwrap_or(1));
                legend.push((face, tr!("{name} and its layers", "{name} y sus capas")));
                continue;
            }
            legend.push((with(1), name.into()));
            if symbol == SHADED && layers.any(|layers| layers > 1) {
                legend.push((with(2), tr!("double {name}", "{name} doble")));
            }
        }
        legend
    }
}

const SHADED: char = '~';

/// One for each kind: a shade and `#` for the two plainest, and for any other the first letter of its
/// name that is still free. Candies are capitals, so these are not.
fn symbols(level: &Level) -> Vec<char> {
    let mut taken = Vec::new();
    for kind in level.obstacle_kinds() {
        let name = juegos::text::folded(kind.describe(language()));
        let letters = name.chars().filter(char::is_ascii_lowercase).chain('a'..='z');
        let free = plain_symbol(kind).into_iter().chain(letters).find(|it| !taken.contains(it));
        taken.push(free.unwrap_or('?'));
    }
    taken
}

fn plain_symbol(kind: &ObstacleKind) -> Option<char> {
    let is_plain =
        kind.size == [1, 1] && kind.motion == Motion::Fixed && !kind.spreads && !kind.source;
    match (kind.place, &kind.hit_by[..]) {
        _ if !is_plain || kind.color.is_some() => None,
        (Place::Under, [Cause::Line, Cause::Blast]) => Some(SHADED),
        (Place::Cell, [Cause::Beside, Cause::Blast]) => Some('#'),
        _ => None,
    }
}

/// Whether candies are all that a level can show.
pub fn is_plain(level: &Level) -> bool {
    !has_specials(level) && is_bare(level)
}

pub fn is_bare(level: &Level) -> bool {
    level.terrain().is_none() && level.obstacle_kinds().is_empty()
}

fn has_specials(level: &Level) -> bool {
    let mut preset = level.board().into_iter().flat_map(|board| board.pieces()).flatten();
    let has_finale = level.definition().rules.contains(&Rule::Finale);
    level.specials() || has_finale || preset.any(|piece| !matches!(piece, Piece::Plain(_)))
}
