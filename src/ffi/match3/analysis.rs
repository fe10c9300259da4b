use std::ffi::c_char;

use serde_json::json;

use super::game::{JuegosMatch3, JuegosMove};
use super::handles::JuegosWorld;
use crate::WinRate;
use crate::ffi::common::JuegosStatus::{self, JUEGOS_OUT_OF_RANGE};
use crate::ffi::common::{
    self, Fallible, Handle, JuegosWinRate, JuegosWork, Out, Text, enumerated, failure, handle,
    input, language, mirror, string, value,
};
use crate::match3::{Analysis, AnalyzeOptions, Bot, BotReport, Error, Flag, LevelReport};

/// The games that each bot but the master plays of a level by default: they measure a rate to about
/// two points.
pub const JUEGOS_DEFAULT_GAMES: u32 = 2000;
mirror!(JUEGOS_DEFAULT_GAMES = Bot::Greedy.default_games());

/// Bot: any legal move.
pub const JUEGOS_BOT_RANDOM: u32 = 0;
/// Bot: the move that gains most at once towards the objectives and the score.
pub const JUEGOS_BOT_GREEDY: u32 = 1;
/// Bot: looks two moves ahead, at what is certain to happen whatever candies enter.
pub const JUEGOS_BOT_EXPERT: u32 = 2;
/// Bot: plays its best moves on in many imagined futures, and knows the moves left. It is far slower.
pub const JUEGOS_BOT_MASTER: u32 = 3;
mirror!(
    JUEGOS_BOT_RANDOM = Bot::Random,
    JUEGOS_BOT_GREEDY = Bot::Greedy,
    JUEGOS_BOT_EXPERT = Bot::Expert,
    JUEGOS_BOT_MASTER = Bot::Master
);

/// Level flag: even the weakest bot asked for wins at least 95% of its games.
pub const JUEGOS_LEVEL_TRIVIAL: u32 = 1;
/// Level flag: even the master wins under 1%.
pub const JUEGOS_LEVEL_IMPOSSIBLE: u32 = 2;
/// Level flag: it is clearly harder, by 20 points, than the levels before and after it.
pub const JUEGOS_LEVEL_SPIKE: u32 = 4;
/// Level flag: it is far harder than the level before, and no target of its own asks for that.
pub const JUEGOS_LEVEL_CLIFF: u32 = 8;
/// Level flag: its win rate is far from its target.
pub const JUEGOS_LEVEL_OFF_TARGET: u32 = 16;
/// Level flag: no win of any bot reached three stars.
pub const JUEGOS_LEVEL_STARS_OUT_OF_REACH: u32 = 32;

/// How some bots did on each level of a world.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosAnalysis {
    id: u64,
}
handle!(JuegosAnalysis, Analysis, Analysis);

/// How one bot did on one level.
#[repr(C)]
pub struct JuegosBotReport {
    win_rate: JuegosWinRate,
    /// The games that a win takes on average; -1 if it never won.
    expected_attempts: f64,
    /// The moves left over in a win, on average; -1 if it never won.
    moves_to_spare: f64,
    /// The 10th, 50th and 90th percentiles of the final score, to three significant digits.
    score_percentiles: [u64; 3],
    /// The losses that fell short of the minimum score.
    lacked_score: u64,
    /// The number of items that juegos_analysis_lacked_objectives writes.
    objective_count: usize,
}

fn bot_of(bot: u32) -> Fallible<Bot> {
    enumerated(bot, Bot::ALL, "bot")
}

pub(super) fn options_text(options: &Text) -> Fallible<&str> {
    Ok(options.read_optional("options")?.unwrap_or("{}"))
}

fn level(Analysis { levels, .. }: &Analysis, index: usize) -> Fallible<&LevelReport> {
    Ok(levels.get(index).ok_or(Error::NoSuchLevel { index, count: levels.len() })?)
}

fn report(analysis: &Analysis, index: usize, bot: u32) -> Fallible<&BotReport> {
    let bot = bot_of(bot)?;
    level(analysis, index)?.bots.get(&bot).ok_or_else(|| {
        let (name, constant) = (bot.name(), bot.name().to_uppercase());
        failure!(
            JUEGOS_OUT_OF_RANGE,
            "the {name} bot was not part of the analysis",
            "JUEGOS_BOT_{constant} no participó en el análisis",
        )
    })
}

/// The name of a JUEGOS_BOT_, in lower case, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_bot_describe(bot: u32) -> *mut c_char {
    value(|| string(bot_of(bot)?.describe(language())))
}

/// The move of a JUEGOS_BOT_. `seed` is for the bot's own randomness.
/// JUEGOS_GAME_OVER: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_bot_move(
    game: JuegosMatch3,
    bot: u32,
    seed: u64,
    out: Out<JuegosMove>,
) -> JuegosStatus {
    game.get(out, |game| Ok(bot_of(bot)?.choose(game, seed)?.into()))
}

/// Has each of `bots`, which are JUEGOS_BOT_ constants, play `games` games of each level.
/// JUEGOS_OUT_OF_RANGE: there are no bots, or `games` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_world_analyze(
    world: JuegosWorld,
    bots: *const u32,
    length: usize,
    games: u32,
    seed: u64,
    work: Option<&JuegosWork>,
) -> JuegosAnalysis {
    Handle::create(|| {
        let world = world.snapshot()?;
        // SAFETY: the header asks for an array of `length` items.
        let bots = unsafe { input(bots, length, "bots") }?;
        let bots = bots.iter().copied().map(bot_of).collect::<Fallible<_>>()?;
        let options = AnalyzeOptions { bots, games: Some(games), seed, ..Default::default() };
        Ok(world.analyze(&options, common::work(work))?)
    })
}

/// The same, with every option. `options` is NULL or a JSON object, such as "{\"games\": 500}", with
/// any of:
///   bots            by default ["random", "greedy", "expert"]; there is also "master"
///   games           of each level and bot: by default 2000, or 100 for the master
///   seed            0 by default
///   levels          the indices of the levels to report: by default, all
///   attempts, wins  the names of the fields with the counts of play-tests, from which people's
///                   rates are estimated
/// JUEGOS_BAD_FORMAT: the options cannot be read.
/// JUEGOS_OUT_OF_RANGE: a value is not allowed, or the play-tests are wrong or too few.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_analyze_json(
    world: JuegosWorld,
    options: Text,
    work: Option<&JuegosWork>,
) -> JuegosAnalysis {
    Handle::create(|| {
        let options = AnalyzeOptions::from_json(options_text(&options)?)?;
        Ok(world.snapshot()?.analyze(&options, common::work(work))?)
    })
}

/// All of an analysis, as the JSON of `jugar mundo analyze --json`, for the caller to free. The
/// calls below give its main figures to a program that reads no JSON.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_analysis_to_json(analysis: JuegosAnalysis) -> *mut c_char {
    analysis.text(|analysis| json!(analysis))
}

/// The number of levels analysed.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_analysis_level_count(
    analysis: JuegosAnalysis,
    out: Out<usize>,
) -> JuegosStatus {
    analysis.get(out, |analysis| Ok(analysis.levels.len()))
}

/// The JUEGOS_LEVEL_ flags of the level at `index`.
/// JUEGOS_OUT_OF_RANGE: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_analysis_flags(
    analysis: JuegosAnalysis,
    index: usize,
    out: Out<u32>,
) -> JuegosStatus {
    analysis.get(out, |analysis| {
        let bit = |flag: &Flag| match flag {
            Flag::Trivial => JUEGOS_LEVEL_TRIVIAL,
            Flag::Impossible => JUEGOS_LEVEL_IMPOSSIBLE,
            Flag::Spike => JUEGOS_LEVEL_SPIKE,
            Flag::Cliff => JUEGOS_LEVEL_CLIFF,
            Flag::OffTarget => JUEGOS_LEVEL_OFF_TARGET,
            Flag::StarsOutOfReach => JUEGOS_LEVEL_STARS_OUT_OF_REACH,
        };
        Ok(level(analysis, index)?.flags.iter().map(bit).sum())
    })
}

/// The greedy bot's rate, or else that of the strongest asked for.
/// JUEGOS_OUT_OF_RANGE: there is no level at `index`.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_analysis_win_rate(
    analysis: JuegosAnalysis,
    index: usize,
    out: Out<JuegosWinRate>,
) -> JuegosStatus {
    analysis.get(out, |analysis| Ok(level(analysis, index)?.win_rate.into()))
}

/// How a bot did on the level at `index`.
/// JUEGOS_OUT_OF_RANGE: there is no such level, or that bot did not play.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_analysis_report(
    analysis: JuegosAnalysis,
    index: usize,
    bot: u32,
    out: Out<JuegosBotReport>,
) -> JuegosStatus {
    analysis.get(out, |analysis| {
        let report = report(analysis, index, bot)?;
        Ok(JuegosBotReport {
            win_rate: WinRate::new(report.games, report.wins).into(),
            expected_attempts: report.expected_attempts.unwrap_or(-1.0),
            moves_to_spare: report.moves_to_spare.unwrap_or(-1.0),
            score_percentiles: [report.score.p10, report.score.p50, report.score.p90],
            lacked_score: report.lacked.score,
            objective_count: report.lacked.objectives.len(),
        })
    })
}

/// Writes, for each objective, the losses that left it incomplete. It fails as
/// juegos_analysis_report does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_analysis_lacked_objectives(
    analysis: JuegosAnalysis,
    index: usize,
    bot: u32,
    losses: Out<u64>,
    capacity: usize,
) -> JuegosStatus {
    analysis.call(|analysis| {
        let lacked = report(analysis, index, bot)?.lacked.objectives.iter().copied();
        // SAFETY: the header asks for room for `capacity` items.
        unsafe { losses.fill(capacity, lacked, "losses") }
    })
}

/// Destroys an analysis.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_analysis_destroy(analysis: JuegosAnalysis) -> JuegosStatus {
    analysis.destroy()
}
