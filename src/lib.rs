//! The rules of three classic games, with solvers: [`mastermind`], [`minesweeper`] and [`match3`].
//!
//! Each has a `Game` with the same shape: `new` from its rules and a seed, [`State`], `hint`,
//! `clone`, and `to_text`, `from_text`, `save` and `load`. A seed gives the same game on every
//! platform and in every version. A cell is (x, y), from (0, 0) at the top left. Nothing here
//! prints or chooses a path, and a call that fails changes nothing.
//!
//! # Mastermind
//!
//! ```
//! use juegos::mastermind::{Feedback, Game, Rules};
//!
//! let mut game = Game::from_secret(Rules::new(4)?, 4192)?;
//! let attempt = game.guess(1234)?;
//! assert_eq!((attempt.feedback, attempt.points), (Feedback { present: 3, exact: 0 }, 3375));
//! # Ok::<(), juegos::mastermind::Error>(())
//! ```
//!
//! # Minesweeper
//!
//! ```
//! use juegos::State;
//! use juegos::minesweeper::{Difficulty, Game, Rules, Size, StartRule};
//!
//! let rules = Rules::preset(Size::Small, Difficulty::Hard, StartRule::NoGuess);
//! let mut game = Game::new(rules, juegos::random_seed());
//! while let Ok(hint) = game.hint() {
//!     game.reveal(hint.x, hint.y)?;
//! }
//! assert_eq!(game.state(), State::Won);
//! # Ok::<(), juegos::minesweeper::Error>(())
//! ```
//!
//! # Match-3
//!
//! ```
//! use juegos::match3::{Color, Event, Game, Level, Objective};
//!
//! let mut level = Level::new("Bombón", 7, 7, 1500, 12)?;
//! level.add_objective(Objective::new(Color::Red, 3, 200)?)?;
//! let mut game = Game::new(&level, 1);
//! let outcome = game.swap(game.hint()?)?;
//! assert!(outcome.points >= 60 && matches!(game.events()[1], Event::Explosion { wave: 1, .. }));
//! # Ok::<(), juegos::match3::Error>(())
//! ```
//!
//! # Features
//!
//! `capi`, on by default, exports the C functions of `include/juegos.h`.

#![cfg_attr(test, allow(unused, reason = "the unit tests leave out most of `ffi`"))]

pub mod batch;
pub mod mastermind;
pub mod match3;
pub mod minesweeper;
pub mod text;

mod bits;
#[cfg(feature = "capi")]
#[allow(unsafe_code, reason = "C hands over raw pointers")]
mod ffi;
mod file;
mod language;
mod mistake;
mod name;
mod random;
mod simd;
mod spelling;
mod state;
mod win_rate;
mod work;

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::{Instant, SystemTime};

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::{Instant, SystemTime};

pub use file::{FileError, FileErrorKind, Limit, Misfit, read_text, write_file};
pub use language::{Language, Message};
pub use mistake::Mistake;
pub use name::NameError;
pub use random::{game_seed, random_seed};
pub use state::State;
pub use win_rate::WinRate;
pub use work::Work;

/// The Rust code of the manual runs as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/mastermind.md")]
#[doc = include_str!("../docs/minesweeper.md")]
#[doc = include_str!("../docs/match3.md")]
#[doc = include_str!("../docs/match3-playing.md")]
struct Manual;
