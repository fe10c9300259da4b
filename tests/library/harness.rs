//! One random-play check for all three games: clone, undo where there is one, save and resume.

use juegos::{State, mastermind, match3, minesweeper};

use crate::match3_play::endless;
use crate::match3_random_levels::any_level;
use crate::minesweeper_board::view;
use crate::plain::random::Random;

trait Played: Clone {
    fn start(seed: u64) -> Self;
    fn state(&self) -> State;
    /// Plays a move that depends only on `choice` and on what the player sees.
    fn play(&mut self, choice: u64);
    /// Everything but the clock.
    fn picture(&self) -> String;
    fn resumed(&self) -> Self;
    /// `None` if the game has no undo.
    fn undone(&self) -> Option<Self>;
}

fn check<G: Played>() {
    for seed in 0..40 {
        let (mut game, mut random) = (G::start(seed), Random::new(seed));
        for _ in 0..200 {
            let (before, choice) = (game.picture(), random.word());
            let mut copies = vec![game.clone(), game.resumed()];
            assert!(
                copies.iter().all(|copy| copy.picture() == before && copy.state() == game.state())
            );
            if game.state().is_over() {
                break;
            }
            game.play(choice);
            if game.picture() != before {
                copies.extend(game.undone());
            }
            for mut copy in copies {
                assert_eq!(copy.picture(), before);
                copy.play(choice);
                assert_eq!((copy.picture(), copy.state()), (game.picture(), game.state()));
            }
        }
    }
}

impl Played for mastermind::Game {
    fn start(seed: u64) -> Self {
        Self::new(
            mastermind::Rules::new(2 + seed as u32 % 18)
                .unwrap()
                .with_max_attempts(Some(60))
                .unwrap(),
            seed,
        )
    }

    fn state(&self) -> State {
        self.state()
    }

    fn play(&mut self, choice: u64) {
        match choice % 50 {
            0 => self.give_up().unwrap(),
            _ => drop(self.guess(Self::new(self.rules(), choice).secret()).unwrap()),
        }
    }

    fn picture(&self) -> String {
        format!("{self:?}")
    }

    fn resumed(&self) -> Self {
        Self::from_text(&self.to_text()).unwrap()
    }

    fn undone(&self) -> Option<Self> {
        None
    }
}

impl Played for minesweeper::Game {
    fn start(seed: u64) -> Self {
        use minesweeper::StartRule::*;
        let start = [Safe, Opening, NoGuess][seed as usize % 3];
        Self::new(minesweeper::Rules::new(8 + seed as u32 * 2, 7, 9, start).unwrap(), seed)
    }

    fn state(&self) -> State {
        self.state()
    }

    fn play(&mut self, choice: u64) {
        let (x, y) =
            ((choice >> 32) as u32 % self.rules().width(), choice as u32 % self.rules().height());
        match choice >> 61 {
            0..3 => self.toggle_flag(x, y),
            3 => self.toggle_question(x, y),
            4 => self.chord(x, y).map(drop),
            _ => self.reveal(x, y).map(drop),
        }
        .unwrap();
    }

    fn picture(&self) -> String {
        format!(
            "{:?} {} {:?}",
            view(self),
            self.mines_left(),
            self.layout().map(|layout| layout.to_text())
        )
    }

    fn resumed(&self) -> Self {
        Self::from_text(&self.to_text()).unwrap()
    }

    fn undone(&self) -> Option<Self> {
        let mut copy = self.clone();
        Some(copy.undo().map(|()| copy).unwrap())
    }
}

impl Played for match3::Game {
    fn start(seed: u64) -> Self {
        if seed % 2 == 1 {
            return Self::new(&any_level(seed), seed);
        }
        let mut level =
            endless(3 + seed as u32 % 30, 3 + seed as u32 % 11, 5 + seed as u32 % 4, 30);
        level.set_min_score(4000).unwrap();
        for explosions in [2, 5] {
            level
                .add_objective(match3::Objective::new(match3::Color::White, explosions, 7).unwrap())
                .unwrap();
        }
        Self::new(&level, seed)
    }

    fn state(&self) -> State {
        self.state()
    }

    fn play(&mut self, choice: u64) {
        self.swap(match3::Bot::Random.choose(self, choice).unwrap()).unwrap();
    }

    fn picture(&self) -> String {
        self.to_text()
    }

    fn resumed(&self) -> Self {
        Self::from_text(&self.to_text()).unwrap()
    }

    fn undone(&self) -> Option<Self> {
        let mut copy = self.clone();
        Some(copy.undo().map(|()| copy).unwrap())
    }
}

#[test]
fn mastermind() {
    check::<mastermind::Game>();
}

#[test]
fn minesweeper() {
    check::<minesweeper::Game>();
}

#[test]
fn match3() {
    check::<match3::Game>();
}
