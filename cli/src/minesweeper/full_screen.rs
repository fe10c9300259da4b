//! The menus around the games of the full screen.

use juegos::minesweeper::{Effort, Game, Rules};

use super::board_options::{
    BoardOptions, DIFFICULTIES, SIZES, difficulty_name, parse_size, size_name,
};
use super::game_screen::{GameScreen, Next};
use super::line_mode;
use super::starting::Starter;
use crate::console::{number, warn};
use crate::language::tr;
use crate::saved_games::Current;
use crate::screen::Screen;
use crate::stop::{Run, Stop};

enum Exit {
    Quit,
    LineMode,
}

pub fn play(starter: &mut Starter, effort: Effort) -> Run {
    let mut playing = None;
    let exit =
        Screen::open().and_then(|mut screen| run(&mut screen, starter, effort, &mut playing));
    playing.and_then(|playing| playing.current.save()).inspect(|news| warn(news));
    match exit? {
        Exit::Quit => Ok(()),
        Exit::LineMode => line_mode::play(starter, effort),
    }
}

/// The game is kept in `playing`, so that the caller can save it however this ends.
fn run(
    screen: &mut Screen,
    starter: &mut Starter,
    effort: Effort,
    playing: &mut Option<GameScreen>,
) -> Run<Exit> {
    let mut next =
        offer_saved_game(screen, starter)?.or_else(|| starter.given_game().map(Current::new));
    let mut options = starter.options;
    loop {
        let current = match next.take() {
            Some(current) => current,
            None => match choose_rules(screen, options)? {
                Some(rules) => Current::new(starter.new_game(rules)),
                None => return Ok(Exit::LineMode),
            },
        };
        let rules = current.game.rules();
        match playing.insert(GameScreen::new(current, effort)).play(screen)? {
            Next::Quit => return Ok(Exit::Quit),
            Next::SameBoard => {
                let game = starter.given_game().unwrap_or_else(|| starter.new_game(rules));
                next = Some(Current::new(game));
            }
            Next::Menu => options = BoardOptions { start: options.start, ..Default::default() },
        }
        *playing = None;
    }
}

fn offer_saved_game(screen: &mut Screen, starter: &Starter) -> Run<Option<Current<Game>>> {
    let (saved, troubles) = starter.saved_game();
    troubles.iter().try_for_each(|trouble| screen.notice("", trouble, &[]))?;
    saved.map_or(Ok(None), |saved| saved.offer_on(screen))
}

/// `None` if the player asks for line mode instead.
fn choose_rules(screen: &mut Screen, options: BoardOptions) -> Run<Option<Rules>> {
    let (mut given_size, mut complaint) = (options.size, String::new());
    let mut sizes = SIZES.map(size_name).to_vec();
    sizes.extend([tr!("another size", "otro tamaño"), tr!("line mode", "modo de líneas")]);
    loop {
        let title = tr!("Minesweeper: size", "Buscaminas: tamaño");
        let size = match given_size.take() {
            Some(size) => Some(size),
            None => match screen.menu(&title, &complaint, &sizes, 0)?.ok_or(Stop::Quiet)? {
                index @ ..3 => Some(SIZES[index].sides()),
                3 => screen.ask(&title, &tr!("WIDTHxHEIGHT: ", "ANCHOxALTO: "), parse_size)?,
                _ => return Ok(None),
            },
        };
        let Some(size) = size else { continue };
        match choose_mines(screen, options, size)?.map(|mines| options.rules(size, mines)) {
            Some(Ok(rules)) => return Ok(Some(rules)),
            Some(Err(reason)) => complaint = reason,
            None => {}
        }
    }
}

fn choose_mines(screen: &mut Screen, options: BoardOptions, size: (u32, u32)) -> Run<Option<u32>> {
    if let Some(mines) = options.mines_on(size) {
        return Ok(Some(mines));
    }
    let title = tr!("Minesweeper: difficulty", "Buscaminas: dificultad");
    let mut items = DIFFICULTIES.map(|difficulty| difficulty_name(difficulty, size)).to_vec();
    items.push(tr!("another number of mines", "otro número de minas"));
    let classic = SIZES.iter().position(|standard| standard.sides() == size).unwrap_or(1);
    match screen.menu(&title, "", &items, classic)? {
        Some(3) => screen.ask(&title, &tr!("Mines: ", "Minas: "), |text| {
            let mines = number(text).ok_or_else(|| tr!("Type a number.", "Escriba un número."))?;
            options.rules(size, mines).map(|_| mines)
        }),
        chosen => Ok(chosen.map(|index| DIFFICULTIES[index].mines(size.0, size.1))),
    }
}
