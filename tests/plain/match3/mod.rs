//! Match-3 on a plain array, a cell at a time.

mod blasts;
mod dealing;
mod moves;
mod obstacles;
mod settling;
mod wave;

use juegos::State;
use juegos::match3::{
    Action, Color, Level, Move, Objective, ObjectiveKind, ObstacleKind, Piece, Rule, Special,
};

use self::obstacles::Stack;
use super::random::Random;

/// A cell's low four bits are its colour, or one of these.
const BOMB: u8 = 8;
const EMPTY: u8 = 9;
const FIXED: u8 = 10;
const MOVER: u8 = 11;
const HOLE: u8 = 12;
const BORDER: u8 = 13;
/// The next three say which special a candy is.
const ROW: u8 = 16;
const COLUMN: u8 = 32;
const WRAPPED: u8 = 48;
const FLYER: u8 = 64;
const POWER: u8 = 112;
const COVERED: u8 = 128;

fn color(cell: u8) -> u8 {
    cell & 15
}

/// Whether it is a piece that nothing covers.
fn is_free(cell: u8) -> bool {
    cell < COVERED && color(cell) <= BOMB
}

fn is_special(cell: u8) -> bool {
    is_free(cell) && cell >= BOMB
}

fn is_combo(a: u8, b: u8) -> bool {
    is_free(a) && is_free(b) && (a == BOMB || b == BOMB || (a >= ROW && b >= ROW))
}

/// A piece, and the kind and layers of what is under it and on top.
pub type Cell = (Option<Piece>, [Option<(u8, u8)>; 2]);

/// Something that an objective may count.
#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Explosion(u8),
    Candy(u8),
    Special(Special),
    Obstacle(u8),
    Layer(u8),
}

/// A byte per cell, by columns from the bottom up, inside a border two cells wide.
#[derive(Clone)]
pub struct Game<'a> {
    level: &'a Level,
    kinds: &'a [ObstacleKind],
    /// Only plain candies can appear. As the benchmarks' baseline, it must not pay for the rest.
    bare: bool,
    squares: bool,
    taps: bool,
    palette: Vec<u8>,
    /// Each colour, as many times as it weighs.
    bag: Vec<u8>,
    /// By column, the next candy last.
    queue: Vec<Vec<u8>>,
    stride: usize,
    /// Every cell, in the documented order.
    order: Vec<usize>,
    cells: Vec<u8>,
    under: Vec<Stack>,
    top: Vec<Stack>,
    /// By kind, what is still to enter.
    supply: Vec<u32>,
    exits: Vec<usize>,
    scratch: wave::Scratch,
    pub legal: Vec<(usize, usize)>,
    pub score: u64,
    /// For each objective, what it counts and the bonus that it has yet to pay.
    asked: Vec<(Deed, u32)>,
    pub left: Vec<u32>,
    pub moves_left: u32,
    pub state: State,
    bought: u32,
    seed: u64,
}

impl<'a> Game<'a> {
    pub fn new(level: &'a Level, seed: u64) -> Self {
        let (rows, columns) = (level.rows() as usize, level.columns() as usize);
        let (stride, size, definition) = (rows + 4, (rows + 4) * (columns + 4), level.definition());
        let weight = |color| definition.weights.get(&color).map_or(1, |&weight| weight as usize);
        let letters =
            |part: &str| part.chars().rev().map(|it| "ROYGBPWC".find(it).unwrap() as u8).collect();
        let mut game = Self {
            level,
            kinds: level.obstacle_kinds(),
            bare: !level.specials()
                && level.board().is_none()
                && level.terrain().is_none()
                && definition.obstacles.is_empty()
                && definition.rules.is_empty(),
            squares: definition.rules.contains(&Rule::Squares),
            taps: definition.rules.contains(&Rule::Tap),
            palette: level.palette().map(|color| color as u8).collect(),
            bag: level.palette().flat_map(|it| std::iter::repeat_n(it as u8, weight(it))).collect(),
            queue: definition
                .queue
                .iter()
                .flat_map(|queue| queue.split('/'))
                .map(letters)
                .collect(),
            stride,
            order: (0..rows * columns).map(|i| (i / rows + 2) * stride + i % rows + 2).collect(),
            cells: vec![BORDER; size],
            under: Vec::new(),
            top: Vec::new(),
            supply: definition.obstacles.iter().map(|obstacle| obstacle.supply).collect(),
            exits: Vec::new(),
            scratch: wave::Scratch::new(size),
            legal: Vec::new(),
            score: 0,
            asked: level.objectives().iter().map(|it| (deed(level, it), it.bonus())).collect(),
            left: level.objectives().iter().map(|objective| objective.count()).collect(),
            moves_left: level.max_moves(),
            state: State::Playing,
            bought: 0,
            seed,
        };
        game.order.iter().for_each(|&index| game.cells[index] = EMPTY);
        if !game.bare {
            game.lay_out();
        }
        let mut random = Random::new(seed);
        assert!(game.deal(|index, game| game.preset(index).is_none(), &mut random));
        game.seed = random.word();
        game
    }

    /// Row by row from the top.
    pub fn picture(&self) -> Vec<Cell> {
        let mut order = self.order.clone();
        order.sort_by_key(|&index| self.cell(index).1);
        let stacks = |index: usize| {
            let both = [self.under.get(index), self.top.get(index)];
            both.map(|stack| stack.filter(|it| it.layers > 0).map(|it| (it.kind, it.layers)))
        };
        order.iter().map(|&index| (decoded(self.cells[index]), stacks(index))).collect()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        self.legal.iter().map(|&(a, b)| Move { from: self.cell(a), to: self.cell(b) }).collect()
    }

    /// Plays the legal move with this index.
    pub fn play(&mut self, choice: usize) {
        let ((a, b), mut random) = (self.legal[choice], Random::new(self.seed));
        self.trade(a, b);
        self.moves_left -= 1;
        self.begin_action();
        self.cascade(Some([a, b]), &[], &mut random);
        if !self.bare && self.verdict(true) == State::Playing {
            self.spread(&mut random);
        }
        self.end(random);
    }

    /// Plays a booster or an edit, which must be allowed.
    pub fn act(&mut self, action: Action) {
        let (mut random, mut struck) = (Random::new(self.seed), Vec::new());
        self.begin_action();
        match action {
            Action::ExtraMoves(moves) => {
                (self.moves_left, self.bought) = (self.moves_left + moves, self.bought + moves);
                self.state = State::Playing;
                if !self.list_moves() {
                    self.act(Action::Shuffle);
                }
                return;
            }
            Action::Shuffle => {
                self.reshuffle(&mut random);
                return self.seed = random.word();
            }
            Action::Hammer(cell) => struck.push(self.index(cell)),
            Action::Hit { cells } => struck.extend(cells.iter().map(|cell| self.index(cell))),
            Action::Put { cell, piece } => {
                let index = self.index(cell);
                self.cells[index] = encoded(piece) | self.cells[index] & COVERED;
                self.bare = false;
            }
            Action::SetObstacle { cell, obstacle, layers } => {
                self.set_obstacle(self.index(cell), obstacle, layers);
                self.settle(0, &mut random);
            }
            Action::TakeMoves { moves } => self.moves_left -= moves,
            _ => unreachable!("{action:?} is played by its index"),
        }
        self.cascade(None, &struck, &mut random);
        self.end(random);
    }

    fn cascade(
        &mut self,
        mut swapped: Option<[usize; 2]>,
        mut struck: &[usize],
        random: &mut Random,
    ) {
        let mut wave = 1;
        while self.mark_lines() || swapped.is_some() || !struck.is_empty() || self.is_leaving() {
            self.wave(wave, swapped, struck);
            self.settle(wave, random);
            (swapped, struck, wave) = (None, &[], wave + 1);
        }
    }

    fn verdict(&self, can_move: bool) -> State {
        let is_met = self.score >= self.level.min_score().into()
            && self.left.iter().all(|&left| left == 0)
            && (self.score > 0 || !self.left.is_empty());
        match (is_met, can_move && self.moves_left > 0) {
            (true, true) if self.has(Rule::PlayOn) => State::Playing,
            (true, _) => State::Won,
            (false, true) => State::Playing,
            (false, false) => State::Lost,
        }
    }

    fn end(&mut self, mut random: Random) {
        match self.verdict(true) {
            State::Playing if self.list_moves() => {}
            State::Playing => self.reshuffle(&mut random),
            state => self.finish(state, &mut random),
        }
        self.seed = random.word();
    }

    fn finish(&mut self, state: State, random: &mut Random) {
        self.state = state;
        self.legal.clear();
        let spared = self.moves_left.saturating_sub(self.bought);
        if state == State::Won && self.has(Rule::Finale) {
            for _ in 0..spared {
                let Some(index) = self.draw_cell(|index| self.cells[index] < BOMB, random) else {
                    break;
                };
                self.cells[index] |= self.stripes(index);
            }
            let specials =
                Vec::from_iter(self.order.iter().copied().filter(|&it| is_special(self.cells[it])));
            self.scratch.may_supply = false;
            self.cascade(None, &specials, random);
        }
        if state == State::Won {
            self.score += u64::from(spared) * u64::from(self.level.move_bonus());
        }
    }

    fn count(&mut self, deed: Deed) {
        for ((counted, bonus), left) in self.asked.iter_mut().zip(&mut self.left) {
            if *counted == deed && *left > 0 {
                *left -= 1;
                self.score += if *left == 0 { std::mem::take(bonus).into() } else { 0 };
            }
        }
    }

    fn draw_cell(&self, fits: impl Fn(usize) -> bool, random: &mut Random) -> Option<usize> {
        let cells = Vec::from_iter(self.order.iter().copied().filter(|&index| fits(index)));
        (!cells.is_empty()).then(|| cells[random.index(cells.len())])
    }

    fn has(&self, rule: Rule) -> bool {
        self.level.definition().rules.contains(&rule)
    }

    fn preset(&self, index: usize) -> Option<u8> {
        let board = self.level.board()?;
        board.piece(self.cell(index).0, self.cell(index).1).map(encoded)
    }

    fn stripes(&self, index: usize) -> u8 {
        if (self.cell(index).0 + self.cell(index).1).is_multiple_of(2) { ROW } else { COLUMN }
    }

    fn beside(&self, index: usize) -> [usize; 4] {
        [index - 1, index + 1, index - self.stride, index + self.stride]
    }

    fn cell(&self, index: usize) -> (u32, u32) {
        ((index / self.stride - 2) as u32, self.level.rows() + 1 - (index % self.stride) as u32)
    }

    fn index(&self, (x, y): (u32, u32)) -> usize {
        (x as usize + 2) * self.stride + (self.level.rows() + 1 - y) as usize
    }
}

fn deed(level: &Level, objective: &Objective) -> Deed {
    let kind = objective.obstacle().and_then(|name| level.obstacle_kind(name));
    match (objective.color(), objective.special(), kind) {
        (Some(color), ..) if objective.kind() == ObjectiveKind::Candies => Deed::Candy(color as u8),
        (Some(color), ..) => Deed::Explosion(color as u8),
        (_, Some(special), _) => Deed::Special(special),
        _ if objective.count() > 0 => Deed::Obstacle(kind.unwrap()),
        _ => Deed::Layer(kind.unwrap()),
    }
}

fn encoded(piece: Piece) -> u8 {
    (0..POWER).find(|&cell| decoded(cell) == Some(piece)).unwrap()
}

fn decoded(cell: u8) -> Option<Piece> {
    use Piece::*;
    let kind = [Plain, RowStriped, ColumnStriped, Wrapped, Flyer]
        .get(usize::from((cell & POWER) / ROW))?;
    let candy = Color::ALL.get(usize::from(color(cell))).map(|&color| kind(color));
    candy.or((color(cell) == BOMB).then_some(Bomb))
}
