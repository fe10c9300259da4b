//! The options that choose a board, and their names in both languages.

use std::str::FromStr;

use clap::Args;
use juegos::minesweeper::{Difficulty, MAX_SIDE, Rules, Size, StartRule};
use juegos::text::folded;

use super::moves::explain;
use crate::console::number;
use crate::language::{counted, pick, tr};
use crate::stop::{Run, Stop};
use crate::usage::whole;

pub const SIZES: [Size; 3] = [Size::Small, Size::Medium, Size::Large];
pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct BoardOptions {
    #[arg(help = pick(
        "small (9x9), medium (16x16), large (30x16) or WIDTHxHEIGHT",
        "pequeño (9x9), mediano (16x16), grande (30x16) o ANCHOxALTO",
    ))]
    #[arg(long, value_parser = parse_size, value_name = pick("SIZE", "TAMAÑO"))]
    pub size: Option<(u32, u32)>,

    #[arg(help = pick("easy, normal or hard", "fácil, normal o difícil"))]
    #[arg(long, value_parser = parse_difficulty, value_name = pick("DIFFICULTY", "DIFICULTAD"))]
    pub difficulty: Option<Difficulty>,

    #[arg(help = pick(
        "The number of mines, instead of a difficulty",
        "El número de minas, en vez de una dificultad",
    ))]
    #[arg(long, value_name = "N", conflicts_with = "difficulty", value_parser = whole(0..=u32::MAX))]
    pub mines: Option<u32>,

    #[arg(help = pick(
        "What the first click is guaranteed: safe (default), opening or no-guess",
        "La garantía del primer clic: seguro (por omisión), apertura o sin-adivinar",
    ))]
    #[arg(long, value_parser = parse_start, value_name = pick("START", "INICIO"))]
    pub start: Option<StartRule>,

    #[arg(help = pick(
        "The same seed and first click give the same mines",
        "La misma semilla y el mismo primer clic dan las mismas minas",
    ))]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    pub seed: Option<u64>,
}

impl BoardOptions {
    /// The number of mines on a board of this size, if the options tell.
    pub fn mines_on(self, (width, height): (u32, u32)) -> Option<u32> {
        self.mines.or(self.difficulty.map(|difficulty| difficulty.mines(width, height)))
    }

    pub fn rules(self, (width, height): (u32, u32), mines: u32) -> Result<Rules, String> {
        Rules::new(width, height, mines, self.start.unwrap_or_default()).map_err(explain)
    }

    /// For the tools, which ask nothing: what is not given follows the classic three boards.
    pub fn rules_or_classic(self) -> Run<Rules> {
        let classic = || SIZES.map(Size::sides).into_iter().zip(DIFFICULTIES);
        let of_difficulty =
            classic().find(|pair| Some(pair.1) == self.difficulty).map(|pair| pair.0);
        let size = self.size.or(of_difficulty).unwrap_or(Size::Small.sides());
        let usual = classic().find(|pair| pair.0 == size).map_or(Difficulty::Normal, |pair| pair.1);
        self.rules(size, self.mines_on(size).unwrap_or(usual.mines(size.0, size.1)))
            .map_err(Stop::Usage)
    }
}

pub fn parse_size(text: &str) -> Result<(u32, u32), String> {
    let text = folded(text);
    let side = |text: &str| number(text.trim()).filter(|side| (1..=MAX_SIDE).contains(side));
    match choice(&text, SIZES) {
        Some(size) => Ok(size.sides()),
        None => text.split_once(['x', '×']).and_then(|(w, h)| side(w).zip(side(h))).ok_or_else(|| {
            tr!(
                "The size is small, medium, large or WIDTHxHEIGHT, with sides from 1 to {MAX_SIDE}.",
                "El tamaño es pequeño, mediano, grande o ANCHOxALTO, con lados de 1 a {MAX_SIDE}.",
            )
        }),
    }
}

pub fn parse_difficulty(text: &str) -> Result<Difficulty, String> {
    choice(text, DIFFICULTIES).ok_or_else(|| {
        tr!("The difficulty is easy, normal or hard.", "La dificultad es fácil, normal o difícil.")
    })
}

fn parse_start(text: &str) -> Result<StartRule, String> {
    text.parse().map_err(|_| {
        tr!(
            "The start is safe, opening or no-guess.",
            "El inicio es seguro, apertura o sin-adivinar."
        )
    })
}

/// An item of a menu, by its name or its number.
fn choice<T: FromStr + Copy>(text: &str, menu: [T; 3]) -> Option<T> {
    let numbered = || menu.get(number(text.trim())?.checked_sub(1)? as usize).copied();
    text.parse().ok().or_else(numbered)
}

pub fn size_name(size: Size) -> String {
    let (width, height) = size.sides();
    match size {
        Size::Small => tr!("small ({width}x{height})", "pequeño ({width}x{height})"),
        Size::Medium => tr!("medium ({width}x{height})", "mediano ({width}x{height})"),
        _ => tr!("large ({width}x{height})", "grande ({width}x{height})"),
    }
}

pub fn difficulty_name(difficulty: Difficulty, (width, height): (u32, u32)) -> String {
    let mines = mines(difficulty.mines(width, height));
    match difficulty {
        Difficulty::Easy => tr!("easy ({mines})", "fácil ({mines})"),
        Difficulty::Normal => format!("normal ({mines})"),
        _ => tr!("hard ({mines})", "difícil ({mines})"),
    }
}

pub fn board_name(rules: Rules) -> String {
    let start = match rules.start() {
        StartRule::Safe => String::new(),
        StartRule::Opening => tr!(", opening start", ", con apertura"),
        _ => tr!(", no guessing", ", sin adivinar"),
    };
    format!("{}x{}, {}{start}", rules.width(), rules.height(), mines(rules.mines()))
}

fn mines(count: u32) -> String {
    counted(count, ["mine", "mines"], ["mina", "minas"])
}
