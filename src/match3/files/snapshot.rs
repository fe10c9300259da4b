//! A saved game with no history, as formats 1 and 2 have it. With nothing to play again, its state is
//! checked for all that no game could have reached.

use super::game_record::Record;
use crate::file::worded;
use crate::language::Message;
use crate::match3::bitboard::Survey;
use crate::match3::engine::{POINTS_PER_CANDY, Scoreboard};
use crate::match3::error::in_range;
use crate::match3::game::Snapshot;
use crate::match3::level::MAX_MOVES;
use crate::match3::tally::Tally;
use crate::match3::{Board, Color, Game, Ground, Level, Terrain, rows};
use crate::mistake::Blame;
use crate::{Mistake, State};

pub(super) fn resume(level: &Level, saved: &Record) -> Result<Game, Mistake> {
    let (layout, definition) = (level.layout(), level.definition());
    if !(definition.obstacles.is_empty() && definition.rules.is_empty() && layout.queue.is_empty())
    {
        let cause = worded!(
            "a game of this level cannot be resumed without its history",
            "una partida de este nivel no puede reanudarse sin su historial",
        );
        return Err(Mistake::new("history", cause));
    }
    let mut maps = Vec::new();
    if level.terrain().is_some() || saved.terrain.is_some() {
        let now: Terrain = saved.terrain.as_deref().unwrap_or_default().parse().blame("terrain")?;
        check_terrain(level, &now).blame("terrain")?;
        maps.extend(layout.short_forms.iter().flatten().map(|&form| now.map_of(form)));
    }
    let (board, survey) =
        (saved.board.parse::<Board>().blame("board")?, Survey::new(layout, &maps));
    board.check_size(level.rows(), level.columns()).blame("board")?;
    check_pieces(level, &board).blame("board")?;
    survey.check_still(&board).blame("board")?;
    let has_move = survey.check_move(&board);

    let mut scoreboard = scoreboard(level, saved)?;
    // Layers are counted on the terrain itself, which the file's counts must then agree with.
    for (target, &lacking) in layout.targets.iter().zip(&saved.explosions_left) {
        let left = match Tally::of(target.counter) {
            Tally::Layers(kind) => maps[usize::from(kind)].total(),
            _ => lacking.saturating_add(target.slack).min(scoreboard.left[target.counter]),
        };
        scoreboard.set_left(target.counter, left);
    }
    if !scoreboard
        .progress(level)
        .map(|(done, asked)| asked - done)
        .eq(saved.explosions_left.clone())
    {
        let cause = worded!(
            "these do not fit the level's objectives",
            "estas cuentas no concuerdan con los objetivos del nivel",
        );
        return Err(Mistake::new("explosions_left", cause));
    }
    scoreboard.state = scoreboard.verdict(level, true);
    check_score(level, &scoreboard).blame("score")?;
    // The last move of a game is not followed by a reshuffle.
    if scoreboard.state.is_over() { Ok(()) } else { has_move }.blame("board")?;
    Ok(Game::resumed(level, Snapshot { board, maps, scoreboard }))
}

/// With nothing counted yet.
fn scoreboard(level: &Level, saved: &Record) -> Result<Scoreboard, Mistake> {
    let extra_moves =
        in_range("extra_moves", saved.extra_moves, 0, MAX_MOVES).blame("extra_moves")?;
    let moves_made =
        (level.max_moves() + extra_moves).checked_sub(saved.moves_left).ok_or_else(|| {
            worded!(
                "more moves are left than the level allows",
                "quedan más jugadas de las que permite el nivel"
            )
        });
    Ok(Scoreboard {
        score: saved.score,
        moves_made: moves_made.blame("moves_left")?,
        moves_left: saved.moves_left,
        extra_moves,
        boosters: saved.boosters.max(extra_moves.min(1)),
        ..Scoreboard::new(level, saved.seed)
    })
}

fn check_terrain(level: &Level, now: &Terrain) -> Result<(), Message> {
    now.check_size(level.rows(), level.columns())?;
    for ((x, y), &now) in rows::cells(level.rows(), level.columns()).zip(now.cells()) {
        let start = level.terrain().and_then(|it| it.cell(x, y)).unwrap_or(Ground::Ordinary);
        let reachable = now.layers() <= start.layers() && now == start.with_layers(now.layers());
        if !reachable {
            let (row, column) = (y + 1, x + 1);
            return Err(worded!(
                "the level's terrain cannot become {now} at its row {row}, column {column}",
                "el terreno del nivel no puede pasar a ser {now} en su fila {row}, columna {column}",
            ));
        }
    }
    Ok(())
}

fn check_pieces(level: &Level, board: &Board) -> Result<(), Message> {
    board.colors().flatten().try_for_each(|color| level.check_color(color))?;
    if board.has_specials() && !level.can_have_specials() {
        return Err(worded!(
            "the board has a special piece, but the level has none",
            "el tablero tiene una pieza especial, pero el nivel no tiene ninguna",
        ));
    }
    Ok(())
}

fn check_score(level: &Level, scoreboard: &Scoreboard) -> Result<(), Message> {
    let objectives = level.objectives().iter().zip(scoreboard.progress(level));
    let completed = objectives.filter(|(_, (done, asked))| done == asked);
    let mut bonuses: u64 = completed.map(|(objective, _)| u64::from(objective.bonus())).sum();
    // In those formats, bought moves were paid too.
    if scoreboard.state == State::Won {
        bonuses += u64::from(scoreboard.moves_left) * u64::from(level.move_bonus());
    }
    let needed = Scoreboard::new(level, 0).left;
    let counters = Color::ALL.map(|color| Tally::Explosions(color).counter());
    let explosions: u64 =
        counters.iter().map(|&it| u64::from(needed[it] - scoreboard.left[it])).sum();
    // An explosion takes three pieces, and so does a move, unless it is a combo of two.
    let fewest = (3 * explosions)
        .max(u64::from(scoreboard.moves_made) * if level.is_plain() { 3 } else { 2 });
    match scoreboard.score.checked_sub(bonuses) {
        Some(points)
            if points >= fewest * POINTS_PER_CANDY
                && points % POINTS_PER_CANDY == 0
                && (points == 0 || scoreboard.moves_made > 0 || scoreboard.boosters > 0) =>
        {
            Ok(())
        }
        _ => Err(worded!(
            "no game reaches this score with these moves and objectives",
            "ninguna partida llega a esta puntuación con estas jugadas y estos objetivos",
        )),
    }
}
