//! Batches of any of the three games.

use std::ffi::c_char;

use super::common::JuegosStatus::{self, *};
use super::common::{
    Failure, Fallible, Handle, Out, Text, enumerated, handle, input, language, mirror, string,
    value,
};
use super::mastermind::JuegosMastermindRules;
use super::match3::JuegosLevel;
use super::{match3, minesweeper};
use crate::batch::{Batch, Buffers, End, Error, Shape};
use crate::match3::{PoolOptions, Reward};

/// End: the game goes on.
pub const JUEGOS_END_NOT_YET: u32 = 0;
/// End: the player won.
pub const JUEGOS_END_WON: u32 = 1;
/// End: the player lost.
pub const JUEGOS_END_LOST: u32 = 2;
/// End: the batch stopped the game, though by its rules it would go on.
pub const JUEGOS_END_CUT_SHORT: u32 = 3;
mirror!(
    JUEGOS_END_NOT_YET = End::NotYet,
    JUEGOS_END_WON = End::Won,
    JUEGOS_END_LOST = End::Lost,
    JUEGOS_END_CUT_SHORT = End::CutShort
);

/// Reward: the change in the share of the level that is done, where the score and each objective
/// weigh alike. A win adds 1 and the share of the moves that it spared. So a game returns at most 1
/// unless it is won, and then 2 to 3.
pub const JUEGOS_REWARD_PROGRESS: u32 = 0;
/// Reward: the move's points, bonuses included. To put off winning then pays.
pub const JUEGOS_REWARD_POINTS: u32 = 1;
mirror!(JUEGOS_REWARD_PROGRESS = Reward::Progress, JUEGOS_REWARD_POINTS = Reward::Points);

/// Games of the same rules or levels, with no undo and no clock. Place i of n plays the games i,
/// i + n, i + 2n... of juegos_game_seed. Creating one gives JUEGOS_OUT_OF_RANGE if `games` is not 1
/// to 2^20, or they and their buffers need more than 2 GiB.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosBatch {
    id: u64,
}
handle!(JuegosBatch, Batch, Batch);

/// The number of games in a batch, and the sizes of what belongs to each.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct JuegosBatchShape {
    games: usize,
    /// An observation has planes * rows * columns bytes: plane by plane, each row by row.
    planes: usize,
    rows: usize,
    columns: usize,
    /// The numbers seen beside the board. Each is from 0 to 2^32 - 1.
    counters: usize,
    /// The bytes of a mask: `choices`, or 0 if the game has no mask.
    mask: usize,
    /// The numbers that make one action.
    action: usize,
    /// Each of those is from 0 to choices - 1.
    choices: usize,
    /// No byte of an observation is higher.
    highest: u8,
}

/// The caller's arrays, each filled game after game. They must not overlap one another or the
/// actions. One that the game does not use may be NULL.
#[repr(C)]
pub struct JuegosBatchBuffers {
    /// What the player sees on the board.
    observations: Out<u8>,
    observations_capacity: usize,
    /// What the player sees beside it.
    counters: Out<i64>,
    counters_capacity: usize,
    /// 1 for each legal action and 0 for the others. A game that has ended has none.
    masks: Out<u8>,
    masks_capacity: usize,
    /// What the last step earned, one for each game.
    rewards: Out<f64>,
    rewards_capacity: usize,
    /// A JUEGOS_END_ constant for each game.
    ends: Out<u8>,
    ends_capacity: usize,
}

impl JuegosBatchBuffers {
    /// Lends them to `write`, which must not fail, once all are known to be long enough.
    ///
    /// # Safety
    /// Each capacity must be its array's, and the arrays must not overlap.
    unsafe fn lend(self, shape: Shape, write: impl FnOnce(Buffers) -> Fallible) -> Fallible {
        let Shape { games, counters, mask, .. } = shape;
        let bytes = games * shape.observation_len();
        // SAFETY: the caller's promise is passed on, and an `End` is written as one byte.
        let mut all = unsafe {
            (
                self.observations.buffer(self.observations_capacity, bytes, "observations")?,
                self.counters.buffer(self.counters_capacity, games * counters, "counters")?,
                self.masks.buffer(self.masks_capacity, games * mask, "masks")?,
                self.rewards.buffer(self.rewards_capacity, games, "rewards")?,
                self.ends.cast::<End>().buffer(self.ends_capacity, games, "ends")?,
            )
        };
        write(Buffers {
            observations: all.0.cleared(),
            counters: all.1.cleared(),
            masks: all.2.cleared(),
            rewards: all.3.cleared(),
            ends: all.4.cleared(),
        })
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let is_short = matches!(error, Error::ShortBuffer { .. });
        let status = if is_short { JUEGOS_SHORT_BUFFER } else { JUEGOS_OUT_OF_RANGE };
        Self::new(status, error.message(language()))
    }
}

/// Games of Mastermind. Under rules with no limit on attempts, a game is cut short after three for
/// each digit.
/// Observation: one plane with a row for each attempt allowed: the guess's digits, `present`,
/// `exact` and a 1. Rows not yet played are all 0.
/// Action: a guess's digits, from the left. One that the rules forbid is illegal. There is no mask.
/// Reward: for the winning guess, 1 and the attempts left over; 0 for the others.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_create_mastermind(
    rules: JuegosMastermindRules,
    games: usize,
    seed: u64,
) -> JuegosBatch {
    Handle::create(|| Ok(Batch::mastermind(rules.validated()?, games, seed)?))
}

/// Games of Minesweeper, with the arguments of juegos_minesweeper_create. One whose no-guess board
/// is not found within the default budget is cut short.
/// Observation: one plane, as juegos_minesweeper_view writes it.
/// Action: y * width + x reveals that cell. An open cell is illegal.
/// Reward: the safe cells opened.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_create_minesweeper(
    width: u32,
    height: u32,
    mines: u32,
    start_rule: u32,
    games: usize,
    seed: u64,
) -> JuegosBatch {
    Handle::create(|| {
        Ok(Batch::minesweeper(minesweeper::rules(width, height, mines, start_rule)?, games, seed)?)
    })
}

/// Games of a copy of one match-3 level, without boosters.
/// Observation: four planes: 1 + the JUEGOS_COLOR_, or 0 for none; the JUEGOS_PIECE_; the
/// JUEGOS_GROUND_; and the layers of that jelly or crate.
/// If the level lists obstacles, five more planes for what is under the piece and five for what is on
/// top: the layers; 1 if an objective waits for it; its colour, as above; what hits it, in bits from
/// the lowest (line, beside, blast, bomb, spill); and its nature, likewise (it is under, covers,
/// falls, swaps, exits, spreads, is a source, is part of a block).
/// Counters: the moves left, the points still needed, and what each objective still needs. Then four
/// for each objective: 1 explosions, 2 candies, 3 specials or 4 an obstacle; the colour as above, or
/// 1 striped, 2 wrapped, 3 bomb, 4 flyer; what hits the obstacle; and its nature.
/// Action: y * columns + x swaps that cell with the one on its right; rows * columns more, with the
/// one below; and as many more again, on a level with taps, taps it. A move that juegos_match3_swap
/// refuses is illegal.
/// Reward: JUEGOS_REWARD_PROGRESS.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_create_match3(
    level: JuegosLevel,
    games: usize,
    seed: u64,
) -> JuegosBatch {
    Handle::create(|| {
        let level = match3::store().level(level, |level| Ok(level.clone()))?;
        Ok(Batch::match3(&level, games, seed)?)
    })
}

/// As juegos_batch_create_match3, where each game draws one of `length` levels by its seed. A smaller
/// board lies at the top left, among holes, and the objectives that it lacks are all 0.
/// `like` is the shape of another match-3 batch, to be kept, or NULL for the most rows and columns
/// of any level, taps, obstacles, and four objectives or as many as a level has.
/// JUEGOS_OUT_OF_RANGE: there are not 1 to 100000 levels, or one does not fit that shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_batch_create_match3_pool(
    levels: *const JuegosLevel,
    length: usize,
    reward: u32,
    like: *const JuegosBatchShape,
    games: usize,
    seed: u64,
) -> JuegosBatch {
    Handle::create(|| {
        // SAFETY: the header asks for an array of `length` items, and for NULL or a shape.
        let (levels, like) = unsafe { (input(levels, length, "levels")?, like.as_ref()) };
        let copy = |&level| match3::store().level(level, |level| Ok(level.clone()));
        let levels = levels.iter().map(copy).collect::<Fallible<Vec<_>>>()?;
        let reward = enumerated(reward, &[Reward::Progress, Reward::Points], "reward")?;
        let like = like.map(|&like| {
            let JuegosBatchShape {
                games,
                planes,
                rows,
                columns,
                counters,
                mask,
                action,
                choices,
                highest,
            } = like;
            Shape { games, planes, rows, columns, highest, counters, mask, action, choices }
        });
        Ok(Batch::match3_pool(&levels, PoolOptions { reward, like }, games, seed)?)
    })
}

/// The sizes of its actions and buffers.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_shape(
    batch: JuegosBatch,
    out: Out<JuegosBatchShape>,
) -> JuegosStatus {
    batch.get(out, |batch| {
        let Shape { games, planes, rows, columns, highest, counters, mask, action, choices } =
            batch.shape();
        Ok(JuegosBatchShape {
            games,
            planes,
            rows,
            columns,
            counters,
            mask,
            action,
            choices,
            highest,
        })
    })
}

/// Writes how every game stands, and the rewards of the last step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_batch_observe(
    batch: JuegosBatch,
    buffers: JuegosBatchBuffers,
) -> JuegosStatus {
    // SAFETY: the header asks for true capacities and for no overlap.
    batch.call(|batch| unsafe { buffers.lend(batch.shape(), |out| Ok(batch.observe(out)?)) })
}

/// Plays an action in each game, then writes as juegos_batch_observe does. The step after a game's
/// end ignores its action, earns 0 and shows a new game. An illegal action changes nothing and earns
/// 0; the hundredth in a row cuts the game short.
/// `threads` is 0 for all cores, and no result depends on it. Threads start with the call, so they
/// repay only steps that take milliseconds.
/// JUEGOS_OUT_OF_RANGE: `length` is not games * action, or a number is not among the choices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_batch_step(
    batch: JuegosBatch,
    actions: *const i64,
    length: usize,
    threads: u32,
    buffers: JuegosBatchBuffers,
) -> JuegosStatus {
    batch.call(|batch| {
        // SAFETY: the header asks for an array of `length` items.
        let actions = unsafe { input(actions, length, "actions") }?;
        batch.check_actions(actions)?;
        let shape = batch.shape();
        let step = |out: Buffers| Ok(batch.step(actions, threads as usize, out)?);
        // SAFETY: the header asks for true capacities and for no overlap.
        unsafe { buffers.lend(shape, step) }
    })
}

/// Drops every game, and begins again as a new batch with this seed would.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_reset(batch: JuegosBatch, seed: u64) -> JuegosStatus {
    batch.call(|batch| {
        batch.reset(seed);
        Ok(())
    })
}

/// Begins again with a seed for each place, which then plays as a batch of one would.
/// JUEGOS_OUT_OF_RANGE: `length` is not the number of games.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_batch_reset_each(
    batch: JuegosBatch,
    seeds: *const u64,
    length: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for an array of `length` items.
    batch.call(|batch| Ok(batch.reset_each(unsafe { input(seeds, length, "seeds") }?)?))
}

/// Deals the next game wherever one has ended, without waiting for the next step.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_renew(batch: JuegosBatch) -> JuegosStatus {
    batch.call(|batch| {
        batch.renew();
        Ok(())
    })
}

/// One game, as text for its game's _from_text. It has what the player cannot see, too.
/// JUEGOS_OUT_OF_RANGE: there is no game at `index`.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_saved_game(batch: JuegosBatch, index: usize) -> *mut c_char {
    value(|| batch.with(|batch| string(batch.saved_game(index)?)))
}

/// The seed and the actions of every game, as text for juegos_batch_restore.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_checkpoint(batch: JuegosBatch) -> *mut c_char {
    batch.text(Batch::checkpoint)
}

/// Goes to where a batch that was made alike stood at its checkpoint.
/// JUEGOS_OUT_OF_RANGE: the text is damaged, or its actions cannot be played here.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_restore(batch: JuegosBatch, checkpoint: Text) -> JuegosStatus {
    batch.call(|batch| Ok(batch.restore(checkpoint.read("checkpoint")?)?))
}

/// One game as its player sees it, in lines of text.
/// JUEGOS_OUT_OF_RANGE: there is no game at `index`.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_describe(batch: JuegosBatch, index: usize) -> *mut c_char {
    value(|| batch.with(|batch| string(batch.describe(index, language())?)))
}

/// An independent copy, with the same hidden mines, secrets and candies to come.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_clone(batch: JuegosBatch) -> JuegosBatch {
    Handle::create(|| batch.copy())
}

/// Destroys a batch.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_batch_destroy(batch: JuegosBatch) -> JuegosStatus {
    batch.destroy()
}
