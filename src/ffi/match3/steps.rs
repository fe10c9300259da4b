use super::events::JuegosEvent;
use super::game::JuegosMatch3;
use super::obstacles::JuegosObstacle;
use super::piece::JuegosPiece;
use crate::ffi::common::{Handle, JuegosStatus, Out};
use crate::match3::{Event, Level, Step};

/// An event, with the rest of what it takes to draw it.
#[repr(C)]
pub struct JuegosStep {
    event: JuegosEvent,
    /// For JUEGOS_EVENT_PROGRESS, all that the objective has now counted, and all that it asks for.
    done: u32,
    asked: u32,
    /// For an explosion, its middle cell. For a placed piece, where it was, unless it was dealt anew.
    /// For what enters, where it starts: the first of a column at y = -1 or in the source above it.
    origin_x: i32,
    origin_y: i32,
    has_origin: bool,
    /// The piece that is removed, falls, slides, enters, is placed, fires, is made, put or lost.
    piece: JuegosPiece,
    /// The obstacle that falls, slides, enters or goes out; or one that wears, spreads or is set, as
    /// it then is.
    obstacle: JuegosObstacle,
}

impl JuegosStep {
    fn new(Step { event, piece, obstacle, origin }: Step, level: &Level) -> Self {
        let (done, asked) =
            if let Event::Progress { done, asked, .. } = event { (done, asked) } else { (0, 0) };
        let (origin_x, origin_y) = origin.unwrap_or_default();
        Self {
            event: JuegosEvent::new(event, level),
            done,
            asked,
            origin_x,
            origin_y,
            has_origin: origin.is_some(),
            piece: piece.into(),
            obstacle: obstacle.into(),
        }
    }
}

/// The number of items that juegos_match3_steps writes.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_step_count(game: JuegosMatch3, out: Out<usize>) -> JuegosStatus {
    game.get(out, |game| Ok(game.steps().len()))
}

/// As juegos_match3_events, with JUEGOS_EVENT_PROGRESS among them and all that it takes to animate
/// each. examples/sdl draws a whole game from these.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_steps(
    game: JuegosMatch3,
    steps: Out<JuegosStep>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    game.call(|game| unsafe {
        let all = game.steps().into_iter().map(|step| JuegosStep::new(step, game.level()));
        steps.fill(capacity, all, "steps")
    })
}
