//! `tune`: changing levels until a bot wins each as often as its target says.

use std::path::PathBuf;

use clap::Args;
use juegos::match3::{Bot, Change, Level, Reach, TuneOptions, TunedLevel, Tuning};
use juegos::text::folded;
use serde_json::json;

use super::output::Output;
use super::study::{Study, model_text, parse_bot, percent, rate_text};
use crate::console::{number, say, say_json, warn};
use crate::language::{decimal, language, pick, tr};
use crate::overwrite::Force;
use crate::stop::{Run, Stop};

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    study: Study,

    #[arg(help = pick(
        "The target of levels with no target_win_rate: one rate, or a ramp such as 0.9..0.3",
        "La meta de los niveles sin target_win_rate: una tasa, o una rampa como 0.9..0.3",
    ))]
    #[arg(long, value_name = pick("RATE[..RATE]", "TASA[..TASA]"), value_parser = parse_rates)]
    win_rate: Option<[f64; 2]>,

    #[arg(help = pick(
        "What to change: moves, or goals, which are the score and the objectives' counts",
        "Qué se cambia: jugadas, u objetivos, que son los puntos y las cantidades",
    ))]
    #[arg(long, value_name = pick("WHAT", "QUÉ"), default_value = pick("moves", "jugadas"), value_parser = parse_change)]
    change: Change,

    #[arg(help = pick(
        "The moves allowed in levels with no move_range, as 12..30. Where they do not reach the target, the colours and then the goals change",
        "Las jugadas permitidas en los niveles sin move_range, como 12..30. Si no alcanzan la meta, cambian los colores y luego los objetivos",
    ))]
    #[arg(long, value_name = pick("FEWEST..MOST", "MÍNIMO..MÁXIMO"), value_parser = parse_moves)]
    moves: Option<[u32; 2]>,

    #[arg(help = pick(
        "Also set the stars from the bot's scores",
        "Fija también las estrellas según los puntos del bot",
    ))]
    #[arg(long)]
    stars: bool,

    #[arg(help = pick("random, greedy, expert or master", "azar, voraz, experto o maestro"))]
    #[arg(long, default_value = "greedy", value_parser = parse_bot)]
    bot: Bot,

    #[arg(help = pick(
        "The .toml, .csv or .xlsx file to write",
        "El archivo .toml, .csv o .xlsx que se escribe",
    ))]
    #[arg(long, value_name = pick("FILE", "ARCHIVO"))]
    output: PathBuf,

    #[command(flatten)]
    force: Force,
}

fn parse_change(text: &str) -> Result<Change, &'static str> {
    match &*folded(text) {
        "moves" | "jugadas" | "movimientos" => Ok(Change::Moves),
        "goals" | "objetivos" | "metas" => Ok(Change::Goals),
        _ => Err(pick("it can change moves or goals", "se pueden cambiar jugadas u objetivos")),
    }
}

fn parse_rates(text: &str) -> Result<[f64; 2], &'static str> {
    let rate = |text: &str| {
        let (number, unit) =
            text.trim().strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
        let rate = number.trim().replace(',', ".").parse::<f64>().ok()? / unit;
        (0.0..=1.0).contains(&rate).then_some(rate)
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    rate(first).zip(rate(last)).map(Into::into).ok_or(pick(
        "a rate is from 0 to 1, or from 0% to 100%",
        "una tasa va de 0 a 1, o de 0% a 100%",
    ))
}

fn parse_moves(text: &str) -> Result<[u32; 2], &'static str> {
    let ends = ["..=", "..", "-", "–"].iter().find_map(|mark| text.split_once(mark));
    let (fewest, most) = ends.unwrap_or((text, text));
    let range = number(fewest.trim()).zip(number(most.trim())).map(<[u32; 2]>::from);
    range.filter(|&[fewest, most]| [1, fewest, most, 10_000].is_sorted()).ok_or(pick(
        "give the fewest moves and the most, from 1 to 10000, as in 12..30",
        "indique el mínimo de jugadas y el máximo, de 1 a 10000, como en 12..30",
    ))
}

pub fn tune(Tune { study, win_rate, change, moves, stars, bot, output, force }: Tune) -> Run {
    let world = study.source.open()?;
    let output = Output::new(&output, force)?;
    let Study { games, seed, attempts, wins, .. } = study;
    let (levels, only) = (study.levels.indices(&world)?, None);
    let is_chosen = |index: &u32| levels.as_ref().is_none_or(|levels| levels.contains(index));
    let aims =
        |(index, level): (u32, &Level)| level.target_win_rate().is_some() && is_chosen(&index);
    if win_rate.is_none() && !stars && !(0..).zip(world.levels()).any(aims) {
        return Err(Stop::Usage(tr!(
            "no level has a target: give --win-rate, or add a column target_win_rate",
            "ningún nivel tiene meta: indique --win-rate, o añada una columna target_win_rate",
        )));
    }
    let options = TuneOptions {
        bot,
        games,
        seed,
        levels,
        only,
        win_rate,
        change,
        moves,
        stars,
        attempts,
        wins,
    };
    let Tuning { world: tuned, report, .. } = world.tune(&options, study.threads.work())?;
    output.save_tuned(&study.source, &tuned)?;

    let before = |level: &TunedLevel| &world.levels()[level.number as usize - 1];
    if study.json {
        say_json(json!(report))?;
    } else {
        report.players.iter().try_for_each(|model| say(model_text(model) + "\n"))?;
        let bot = bot.describe(language());
        let rate = match report.players {
            Some(_) => tr!("people, estimated", "personas (estimado)"),
            None => tr!("{bot} bot, fresh games", "victorias de {bot}"),
        };
        say(tr!(
            "       moves  target  {rate:<23}  level",
            "     jugadas    meta  {rate:<23}  nivel"
        ))?;
        report.levels.iter().try_for_each(|level| say(row(before(level), level)))?;
    }
    for level in report.levels.iter().filter(|level| !level.reachable) {
        let (name, why) = (&level.name, why_missed(before(level), level, &options));
        warn(tr!(
            "warning: the target of \"{name}\" cannot be reached: {why}",
            "aviso: no se alcanza la meta de \"{name}\": {why}",
        ));
    }
    if report.players.is_some() && tuned != world {
        warn(tr!(
            "warning: the play-tests are of the levels before this tuning; clear or renew the counts of those that changed before using them again",
            "aviso: las pruebas de juego son de los niveles antes de este ajuste; borre o renueve las cifras de los que cambiaron antes de volver a usarlas",
        ));
    }
    Ok(())
}

fn row(before: &Level, after @ TunedLevel { number, name, .. }: &TunedLevel) -> String {
    let moves = format!("{} -> {}", before.max_moves(), after.max_moves);
    let target = after.target.map_or("-".into(), |target| decimal(100.0 * target, 1) + "%");
    let counts = before.objectives().iter().zip(&after.counts);
    let numbers = [
        (tr!("colours", "colores"), before.colors(), after.colors),
        (tr!("score", "puntos"), before.min_score(), after.min_score),
    ];
    let mut notes: Vec<_> = (numbers.into_iter())
        .chain(counts.map(|(old, &new)| (old.label(language()), old.count(), new)))
        .filter(|(_, old, new)| old != new)
        .map(|(what, old, new)| format!("{what} {old} -> {new}"))
        .collect();
    let stars = after.stars.filter(|_| after.stars != before.stars());
    notes.extend(stars.map(|[two, three]| tr!("stars {two}/{three}", "estrellas {two}/{three}")));
    notes.extend(match after.reach {
        Reach::Nearest => None,
        Reach::Kept if before.fixed() => Some(tr!("fixed", "fijo")),
        Reach::Kept => Some(tr!("no target", "sin meta")),
        missed => Some(missed.describe(language()).into()),
    });
    let notes = if notes.is_empty() { String::new() } else { format!("  ({})", notes.join(", ")) };
    format!("{moves:>12}  {target:>6}  {}      {number}. {name}{notes}", rate_text(rate_of(after)))
}

/// The rate that was brought to the target, and its interval.
fn rate_of(level: &TunedLevel) -> [f64; 3] {
    level.players.map_or([level.win_rate, level.low, level.high], |p| [p.win_rate, p.low, p.high])
}

fn why_missed(before: &Level, after: &TunedLevel, options: &TuneOptions) -> String {
    let (how, rate) = (after.reach.describe(language()), percent(rate_of(after)[0]));
    let range = before.definition().move_range.or(options.moves);
    match (options.change, range, after.reach) {
        (Change::Moves, None, Reach::TooEasy) => {
            tr!("it is too easy even with 1 move", "es demasiado fácil incluso con 1 jugada")
        }
        (Change::Moves, None, Reach::TooHard) => tr!(
            "it is too hard even with hundreds of moves, so it keeps its limit",
            "es demasiado difícil incluso con cientos de jugadas, así que conserva su límite",
        ),
        (Change::Moves, None, _) => tr!(
            "whole moves come no nearer than {rate}; with --moves, its colours and goals are tried too",
            "con jugadas enteras, lo más cercano es {rate}; con --moves se prueban también sus colores y objetivos",
        ),
        (_, _, Reach::TooCoarse) => tr!(
            "whole counts come no nearer than {rate}",
            "con cantidades enteras, lo más cercano es {rate}",
        ),
        (Change::Moves, Some([fewest, most]), _) => tr!(
            "it is {how} ({rate}) with {fewest} to {most} moves, whatever its colours and goals",
            "es {how} ({rate}) con entre {fewest} y {most} jugadas, sean cuales sean sus colores y objetivos",
        ),
        (_, _, Reach::TooEasy) => tr!(
            "it is too easy ({rate}), and has no score or count to raise without changing what it is about; tune its moves",
            "es demasiado fácil ({rate}), y no tiene puntos ni cantidades que subir sin cambiar de qué trata; ajuste sus jugadas",
        ),
        _ => tr!(
            "it is too hard even with the least goals, so it keeps its own",
            "es demasiado difícil incluso con los objetivos mínimos, así que conserva los suyos",
        ),
    }
}
