//! Saved games. The moves that led to a board are not stored, so undo begins at the resume.

use serde::{Deserialize, Serialize};

use crate::file::stored::{Stored, as_text, save_and_resume};
use crate::file::{MIB, worded};
use crate::language::{Message, tr};
use crate::match3::engine::{COUNTERS, POINTS_PER_CANDY, Scoreboard, counter_of};
use crate::match3::error::in_range;
use crate::match3::findings::Findings;
use crate::match3::game::Snapshot;
use crate::match3::level::MAX_MOVES;
use crate::match3::{
    Board, Color, Error, Game, Ground, Level, LevelDefinition, ObjectiveKind, Terrain, rows,
};
use crate::mistake::Blame;
use crate::{Mistake, State};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    world: Option<String>,
    board: String,
    terrain: Option<String>,
    #[serde(serialize_with = "as_text")]
    score: u64,
    moves_left: u32,
    #[serde(default)]
    extra_moves: u32,
    #[serde(default)]
    boosters: u32,
    explosions_left: Vec<u32>,
    #[serde(serialize_with = "as_text")]
    seed: u64,
    level: LevelDefinition,
}

impl Stored for Game {
    const KIND: &str = "match3 game";
    const LIMIT: u64 = 16 * MIB;
    const FORMAT: u64 = 3;
    type Record = Record;

    fn to_record(&self) -> Record {
        let (level, scoreboard) = (self.level(), self.engine().scoreboard());
        Record {
            world: self.world().map(Into::into),
            board: self.board().to_string(),
            terrain: level.terrain().map(|_| self.terrain().to_string()),
            score: self.score(),
            moves_left: self.moves_left(),
            extra_moves: scoreboard.extra_moves(level),
            boosters: scoreboard.boosters,
            explosions_left: self.explosions_left().collect(),
            seed: scoreboard.seed,
            level: level.definition().clone(),
        }
    }

    fn from_record(saved: Record) -> Result<Self, Mistake> {
        let level = Findings::gather(|found| Some(Level::check(saved.level, found)));
        let level =
            level.map_err(|error| error.into_mistakes().swap_remove(0).inside("level").cast())?;
        let mut ground = None;
        if level.terrain().is_some() || saved.terrain.is_some() {
            let now = Terrain::from_text(&saved.terrain.unwrap_or_default()).blame("terrain")?;
            check_terrain(&level, ground.insert(now)).blame("terrain")?;
        }
        let (pieces, survey) =
            (Board::from_text(&saved.board).blame("board")?, level.survey(ground.as_ref()));
        pieces.check_size(level.rows(), level.columns()).blame("board")?;
        check_pieces(&level, &pieces).blame("board")?;
        survey.check_still(&pieces).blame("board")?;
        let has_move = survey.check_move(&pieces);

        let extra =
            in_range("extra_moves", saved.extra_moves, 0, MAX_MOVES).blame("extra_moves")?;
        let too_many = || {
            worded!(
                "more moves are left than the level allows",
                "quedan más jugadas de las que permite el nivel"
            )
        };
        let moves_made = (level.max_moves() + extra).checked_sub(saved.moves_left);
        let scoreboard = Scoreboard {
            score: saved.score,
            seed: saved.seed,
            moves_made: moves_made.ok_or_else(too_many).blame("moves_left")?,
            moves_left: saved.moves_left,
            boosters: saved.boosters.max(extra.min(1)),
            counted: counted(&level, &saved.explosions_left, ground.as_ref()),
            wanted: 0,
        };
        let game = Self::resumed(&level, Snapshot { board: pieces, terrain: ground, scoreboard });

        if !game.explosions_left().eq(saved.explosions_left) {
            let cause = worded!(
                "these do not fit the level's objectives",
                "estas cuentas no concuerdan con los objetivos del nivel",
            );
            return Err(Mistake::new("explosions_left", cause));
        }
        check_score(&game).blame("score")?;
        // The last move of a game is not followed by a reshuffle.
        if game.state().is_over() { Ok(()) } else { has_move }.blame("board")?;
        Ok(game.in_world(saved.world))
    }
}
save_and_resume!(Game);

/// Jelly and crates are counted on the terrain itself, which `left` must then agree with.
fn counted(level: &Level, left: &[u32], terrain: Option<&Terrain>) -> [u32; COUNTERS] {
    let (mut counted, (jelly, crates)) = ([0; COUNTERS], terrain.map_or((0, 0), Terrain::layers));
    for (&objective, &left) in level.objectives().iter().zip(left) {
        let left = match objective.kind() {
            ObjectiveKind::Jelly => jelly,
            ObjectiveKind::Crates => crates,
            _ => left,
        };
        let counted = &mut counted[counter_of(objective)];
        *counted = level.asked_by(objective).saturating_sub(left).max(*counted);
    }
    counted
}

fn check_terrain(level: &Level, now: &Terrain) -> Result<(), Message> {
    now.check_size(level.rows(), level.columns())?;
    for ((x, y), &now) in rows::cells(level.rows(), level.columns()).zip(now.cells()) {
        let reachable = match (
            level.terrain().and_then(|start| start.cell(x, y)).unwrap_or(Ground::Ordinary),
            now,
        ) {
            (Ground::Jelly(start), Ground::Jelly(left))
            | (Ground::Crate(start), Ground::Crate(left)) => left <= start,
            (Ground::Jelly(_) | Ground::Crate(_), Ground::Ordinary) => true,
            (start, now) => start == now,
        };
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
    let mut colors = board.pieces().iter().filter_map(|&piece| piece?.color());
    if let Some(foreign) = colors.find(|&color| level.palette().all(|own| own != color)) {
        return Err(Message::new(|language| {
            let foreign = foreign.describe(language);
            tr!(
                language,
                "the board has {foreign}, which is not one of the level's colours",
                "el tablero tiene el color {foreign}, que no es de los del nivel",
            )
        }));
    }
    if board.has_specials() && !level.can_have_specials() {
        return Err(worded!(
            "the board has a special piece, but the level has none",
            "el tablero tiene una pieza especial, pero el nivel no tiene ninguna",
        ));
    }
    Ok(())
}

fn check_score(game: &Game) -> Result<(), Message> {
    let (level, scoreboard) = (game.level(), game.engine().scoreboard());
    let objectives = level.objectives().iter().zip(game.explosions_left());
    let mut bonuses: u64 =
        objectives.filter(|&(_, left)| left == 0).map(|(o, _)| u64::from(o.bonus())).sum();
    if game.state() == State::Won {
        bonuses += u64::from(game.moves_left()) * u64::from(level.move_bonus());
    }
    // An explosion takes three pieces, and so does a move, unless it is a combo of two.
    let explosions: u64 =
        scoreboard.counted[..Color::ALL.len()].iter().copied().map(u64::from).sum();
    let fewest = (3 * explosions)
        .max(u64::from(scoreboard.moves_made) * if level.is_rich() { 2 } else { 3 });
    match game.score().checked_sub(bonuses) {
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
