//! The formats of games, layouts, positions, replays, best times and statistics.

mod best_times;
mod evf;
mod game;
mod layout;
mod position;
mod rows;
mod statistics;
