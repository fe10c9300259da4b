use super::color::number_of;
use super::game::JuegosMatch3;
use crate::ffi::common::{Handle, JuegosState, JuegosStatus, Out};
use crate::match3::{Color, Event, Ground, Level, Move, Piece};

/// Event: what is at (x, y) and (to_x, to_y) trades places: two pieces, or one and an obstacle.
pub const JUEGOS_EVENT_SWAP: u32 = 0;
/// Event: `number` candies of `color` explode for `points`. A JUEGOS_EVENT_REMOVE follows for each.
pub const JUEGOS_EVENT_EXPLOSION: u32 = 1;
/// Event: the candy at (x, y) is gone.
pub const JUEGOS_EVENT_REMOVE: u32 = 2;
/// Event: the objective with index `number` is complete, and pays `points`.
pub const JUEGOS_EVENT_OBJECTIVE: u32 = 3;
/// Event: the piece or obstacle at (x, y) falls to (to_x, to_y), which is empty.
pub const JUEGOS_EVENT_FALL: u32 = 4;
/// Event: a candy of `color` enters from the top and lands at (x, y).
pub const JUEGOS_EVENT_NEW_CANDY: u32 = 5;
/// Event: no legal move was left. A JUEGOS_EVENT_PLACE follows for every uncovered piece.
pub const JUEGOS_EVENT_RESHUFFLE: u32 = 6;
/// Event: the cell (x, y) now has a candy of `color`.
pub const JUEGOS_EVENT_PLACE: u32 = 7;
/// Event: the level is over, and `number` is its JuegosState.
pub const JUEGOS_EVENT_END: u32 = 8;
/// The kinds from here on come only from specials, obstacles, rules, the move bonus, boosters and edits.
/// Event: the pieces just swapped, at (x, y) and (to_x, to_y), act together. `number` is a
/// JUEGOS_COMBO_ constant. A JUEGOS_EVENT_HIT follows for each cell reached.
pub const JUEGOS_EVENT_COMBO: u32 = 9;
/// Event: the piece at (x, y) fires as the JUEGOS_PIECE_ in `number`. A JUEGOS_EVENT_HIT follows for
/// each cell reached.
pub const JUEGOS_EVENT_FIRE: u32 = 10;
/// Event: the last combo, firing, flight, tap or edit reaches (x, y). By itself it changes nothing.
pub const JUEGOS_EVENT_HIT: u32 = 11;
/// Event: `number` pieces that were hit outside any line go, for `points`. A JUEGOS_EVENT_REMOVE
/// follows for each.
pub const JUEGOS_EVENT_BLAST: u32 = 12;
/// Event: the jelly at (x, y) loses a layer, and has `number` left.
pub const JUEGOS_EVENT_JELLY: u32 = 13;
/// Event: the crate at (x, y) loses a layer, and has `number` left.
pub const JUEGOS_EVENT_CRATE: u32 = 14;
/// Event: the empty cell (x, y) gets the JUEGOS_PIECE_ in `number`, of `color`.
pub const JUEGOS_EVENT_MAKE: u32 = 15;
/// Event: the objective with index `number` has counted more. Only a JuegosStep has this event.
pub const JUEGOS_EVENT_PROGRESS: u32 = 16;
/// Event: the piece or obstacle at (x, y) slides diagonally down to (to_x, to_y), which is empty.
pub const JUEGOS_EVENT_SLIDE: u32 = 17;
/// Event: the `number` moves left after a win pay `points`.
pub const JUEGOS_EVENT_MOVE_BONUS: u32 = 18;
/// Event: the hammer strikes (x, y).
pub const JUEGOS_EVENT_HAMMER: u32 = 19;
/// Event: the player gets `number` more moves.
pub const JUEGOS_EVENT_EXTRA_MOVES: u32 = 20;
/// Event: any other obstacle at (x, y) loses a layer, and has `number` left. JuegosStep says which,
/// here and for jelly and crates, so one piece of code serves all three.
pub const JUEGOS_EVENT_WEAR: u32 = 21;
/// Event: the special at (x, y) is tapped.
pub const JUEGOS_EVENT_TAP: u32 = 22;
/// Event: an edit hits cells. A JUEGOS_EVENT_HIT follows for each.
pub const JUEGOS_EVENT_STRIKE: u32 = 23;
/// Event: a flyer goes from (x, y) to (to_x, to_y). Its JUEGOS_EVENT_HIT follows.
pub const JUEGOS_EVENT_FLIGHT: u32 = 24;
/// Event: the obstacle at (x, y), of the kind `number`, goes out at the foot of its column.
pub const JUEGOS_EVENT_EXIT: u32 = 25;
/// Event: an obstacle of the kind `number` enters in place of a new candy, and lands at (x, y).
pub const JUEGOS_EVENT_NEW_OBSTACLE: u32 = 26;
/// Event: the piece at (x, y) is lost, for no points, since an obstacle is about to take its cell.
pub const JUEGOS_EVENT_DISCARD: u32 = 27;
/// Event: the obstacle at (x, y), of the kind `number`, takes (to_x, to_y) too.
pub const JUEGOS_EVENT_SPREAD: u32 = 28;
/// Event: the level is won with `number` moves to spare. Its waves count from 1 again.
pub const JUEGOS_EVENT_FINALE: u32 = 29;
/// Event: the piece at (x, y) becomes the JUEGOS_PIECE_ in `number`, of `color`.
pub const JUEGOS_EVENT_PUT: u32 = 30;
/// Event: an edit leaves `number` layers of an obstacle at (x, y). JuegosStep says which.
pub const JUEGOS_EVENT_SET_OBSTACLE: u32 = 31;
/// Event: an edit takes `number` moves.
pub const JUEGOS_EVENT_TAKE_MOVES: u32 = 32;

/// One thing that a move did. Fields that its kind does not use are 0, but for `color`, which is
/// JUEGOS_COLOR_NONE wherever there is none.
#[repr(C)]
pub struct JuegosEvent {
    /// A JUEGOS_EVENT_ constant. Ignore any other: later versions may add kinds.
    kind: u32,
    /// The wave that it belongs to, from 1.
    wave: u32,
    x: u32,
    y: u32,
    to_x: u32,
    to_y: u32,
    color: u32,
    number: u32,
    points: u64,
}

impl JuegosEvent {
    pub(super) fn new(event: Event, level: &Level) -> Self {
        use Event::*;
        let of = |kind, wave| {
            let color = number_of(None);
            Self { kind, wave, x: 0, y: 0, to_x: 0, to_y: 0, color, number: 0, points: 0 }
        };
        match event {
            Swap(Move { from, to }) => of(JUEGOS_EVENT_SWAP, 0).at(from).to(to),
            Tap { cell } => of(JUEGOS_EVENT_TAP, 0).at(cell),
            Hammer { cell } => of(JUEGOS_EVENT_HAMMER, 0).at(cell),
            ExtraMoves { moves } => of(JUEGOS_EVENT_EXTRA_MOVES, 0).number(moves),
            Strike => of(JUEGOS_EVENT_STRIKE, 0),
            Put { cell, piece } => of(JUEGOS_EVENT_PUT, 0).at(cell).piece(piece),
            SetObstacle { cell, layers, .. } => {
                of(JUEGOS_EVENT_SET_OBSTACLE, 0).at(cell).number(layers)
            }
            TakeMoves { moves } => of(JUEGOS_EVENT_TAKE_MOVES, 0).number(moves),
            Combo { cells, combo } => {
                of(JUEGOS_EVENT_COMBO, 1).at(cells.from).to(cells.to).number(combo as u32)
            }
            Fire { wave, cell, piece } => of(JUEGOS_EVENT_FIRE, wave).at(cell).piece(piece),
            Flight { wave, from, to } => of(JUEGOS_EVENT_FLIGHT, wave).at(from).to(to),
            Hit { wave, cell } => of(JUEGOS_EVENT_HIT, wave).at(cell),
            Explosion { wave, color, candies, points } => {
                Self { points, ..of(JUEGOS_EVENT_EXPLOSION, wave).color(color).number(candies) }
            }
            Blast { wave, candies, points } => {
                Self { points, ..of(JUEGOS_EVENT_BLAST, wave).number(candies) }
            }
            Remove { wave, cell, color } => of(JUEGOS_EVENT_REMOVE, wave).at(cell).color(color),
            Wear { wave, cell, obstacle, layers } => {
                let kind = match Ground::for_kind(&level.obstacle_kinds()[usize::from(obstacle)]) {
                    Some(Ground::Jelly(_)) => JUEGOS_EVENT_JELLY,
                    Some(_) => JUEGOS_EVENT_CRATE,
                    None => JUEGOS_EVENT_WEAR,
                };
                of(kind, wave).at(cell).number(layers)
            }
            Exit { wave, cell, obstacle } => of(JUEGOS_EVENT_EXIT, wave).at(cell).number(obstacle),
            Make { wave, cell, piece } => of(JUEGOS_EVENT_MAKE, wave).at(cell).piece(piece),
            Progress { wave, index, .. } => of(JUEGOS_EVENT_PROGRESS, wave).number(index as u32),
            Objective { wave, index, color, points } => Self {
                points,
                ..of(JUEGOS_EVENT_OBJECTIVE, wave).color(color).number(index as u32)
            },
            Fall { wave, from, to, color } => {
                of(JUEGOS_EVENT_FALL, wave).at(from).to(to).color(color)
            }
            Slide { wave, from, to, color } => {
                of(JUEGOS_EVENT_SLIDE, wave).at(from).to(to).color(color)
            }
            NewCandy { wave, cell, color } => {
                of(JUEGOS_EVENT_NEW_CANDY, wave).at(cell).color(color)
            }
            NewObstacle { wave, cell, obstacle } => {
                of(JUEGOS_EVENT_NEW_OBSTACLE, wave).at(cell).number(obstacle)
            }
            Discard { cell } => of(JUEGOS_EVENT_DISCARD, 0).at(cell),
            Spread { from, to, obstacle } => {
                of(JUEGOS_EVENT_SPREAD, 0).at(from).to(to).number(obstacle)
            }
            Reshuffle => of(JUEGOS_EVENT_RESHUFFLE, 0),
            Place { cell, color } => of(JUEGOS_EVENT_PLACE, 0).at(cell).color(color),
            Finale { moves } => of(JUEGOS_EVENT_FINALE, 0).number(moves),
            MoveBonus { moves, points } => {
                Self { points, ..of(JUEGOS_EVENT_MOVE_BONUS, 0).number(moves) }
            }
            End(state) => of(JUEGOS_EVENT_END, 0).number(JuegosState::from(state) as u32),
        }
    }

    fn at(self, (x, y): (u32, u32)) -> Self {
        Self { x, y, ..self }
    }

    fn to(self, (to_x, to_y): (u32, u32)) -> Self {
        Self { to_x, to_y, ..self }
    }

    fn number(self, number: impl Into<u32>) -> Self {
        Self { number: number.into(), ..self }
    }

    fn color(self, color: impl Into<Option<Color>>) -> Self {
        Self { color: number_of(color.into()), ..self }
    }

    fn piece(self, piece: Piece) -> Self {
        self.number(Piece::number(Some(piece))).color(piece.color())
    }
}

/// The number of events of the move just made, which can run to thousands. It is 0 at the start,
/// after an undo and after a resume.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_event_count(game: JuegosMatch3, out: Out<usize>) -> JuegosStatus {
    game.get(out, |game| Ok(game.events().len()))
}

/// Writes the events of the move just made. Applied in order to the board before it, they give the
/// board after it. The swap or booster comes first. Each wave then has what fires, its explosions
/// and blast, its obstacles, the specials made, the objectives completed, and its falls, new candies
/// and slides. What spreads comes next; then a reshuffle, or the finale, the move bonus and the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_events(
    game: JuegosMatch3,
    events: Out<JuegosEvent>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    game.call(|game| unsafe {
        let all = game.events().into_iter().map(|event| JuegosEvent::new(event, game.level()));
        events.fill(capacity, all, "events")
    })
}
