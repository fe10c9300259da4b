//! `tune`: changing levels until a bot wins each as often as its target says.

use std::path::PathBuf;

use clap::Args;
use juegos::WinRate;
use juegos::match3::{Bot, Change, Level, Reach, TunePlan, TunedLevel, Tuning};
use juegos::text::folded;
use serde_json::{Value, json};

use super::output::Output;
use super::study::{Study, parse_bot, percent, rate_text};
use crate::console::{say, say_json, warn};
use crate::language::{decimal, language, pick, tr};
use crate::match3::selection;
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
    win_rate: Option<(f64, f64)>,

    #[arg(help = pick(
        "What to change: moves, or goals, which are the score and the objectives' counts",
        "Qué se cambia: jugadas, u objetivos, que son los puntos y las cantidades",
    ))]
    #[arg(long, value_name = pick("WHAT", "QUÉ"), default_value = pick("moves", "jugadas"), value_parser = parse_change)]
    change: Change,

    #[arg(help = pick(
        "Also set the stars from the bot's scores",
        "Fija también las estrellas según los puntos del bot",
    ))]
    #[arg(long)]
    stars: bool,

    #[arg(help = pick("random, greedy or expert", "azar, voraz o experto"))]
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

fn parse_rates(text: &str) -> Result<(f64, f64), &'static str> {
    let rate = |text: &str| {
        let (number, unit) =
            text.trim().strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
        let rate = number.trim().replace(',', ".").parse::<f64>().ok()? / unit;
        (0.0..=1.0).contains(&rate).then_some(rate)
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    rate(first).zip(rate(last)).ok_or(pick(
        "a rate is from 0 to 1, or from 0% to 100%",
        "una tasa va de 0 a 1, o de 0% a 100%",
    ))
}

/// A chosen level, with its number in the world.
struct Tuned<'a> {
    number: usize,
    before: &'a Level,
    after: &'a Level,
    report: TunedLevel,
}

pub fn tune(Tune { study, win_rate, change, stars, bot, output, force }: Tune) -> Run {
    let mut world = study.source.open()?;
    let output = Output::new(&output, force)?;
    let chosen = study.levels.asked_or_all(&world)?;
    let part = selection::only(&world, &chosen)?;
    if win_rate.is_none() && !stars && part.levels().iter().all(|l| l.target_win_rate().is_none()) {
        return Err(Stop::Usage(tr!(
            "no level has a target: give --win-rate, or add a column target_win_rate",
            "ningún nivel tiene meta: indique --win-rate, o añada una columna target_win_rate",
        )));
    }
    let plan = TunePlan::new(bot, study.games, study.seed).with_win_rates(win_rate);
    let tuning =
        part.tune_with(plan.with_change(change).with_stars(stars), study.threads.work())?;
    let levels = Vec::from_iter(chosen.iter().enumerate().map(|(place, index)| Tuned {
        number: index + 1,
        before: &part.levels()[place],
        after: &tuning.world.levels()[place],
        report: tuning.levels[place],
    }));
    for tuned in &levels {
        world.levels_mut()[tuned.number - 1] = tuned.after.clone();
    }
    output.save(&world)?;
    if study.json {
        let levels = Vec::from_iter(levels.iter().map(Tuned::json));
        say_json(json!({ "name": world.name(), "bot": bot.name(), "levels": levels }))?;
    } else {
        let bot = bot.describe(language());
        say(tr!(
            "       moves  target  {bot} bot, fresh games  level",
            "     jugadas    meta  victorias de {bot:<10}  nivel"
        ))?;
        levels.iter().try_for_each(|tuned| say(tuned.row()))?;
    }
    for tuned in &levels {
        let name = tuned.after.name();
        tuned.why_missed(change).inspect(|why| {
            warn(tr!(
                "warning: the target of \"{name}\" cannot be reached: {why}",
                "aviso: no se alcanza la meta de \"{name}\": {why}",
            ));
        });
        if tuned.outgrew_its_stars() {
            warn(tr!(
                "warning: every win of \"{name}\" now gives more stars; set them with --stars",
                "aviso: ahora toda victoria en \"{name}\" da más estrellas; ajústelas con --stars",
            ));
        }
    }
    Ok(())
}

impl Tuned<'_> {
    fn target(&self) -> Option<f64> {
        if self.report.reach == Reach::Kept {
            self.after.target_win_rate()
        } else {
            Some(self.report.target)
        }
    }

    fn row(&self) -> String {
        let (before, after) = (self.before, self.after);
        let moves = format!("{} -> {}", before.max_moves(), after.max_moves());
        let target = self.target().map_or("-".into(), |target| decimal(100.0 * target, 1) + "%");
        let counts = before.objectives().iter().zip(after.objectives());
        let mut notes: Vec<_> = [(tr!("score", "puntos"), before.min_score(), after.min_score())]
            .into_iter()
            .chain(counts.map(|(old, new)| (new.label(language()), old.count(), new.count())))
            .filter(|(_, old, new)| old != new)
            .map(|(goal, old, new)| format!("{goal} {old} -> {new}"))
            .collect();
        let stars = after.stars().filter(|_| after.stars() != before.stars());
        notes.extend(
            stars.map(|[two, three]| tr!("stars {two}/{three}", "estrellas {two}/{three}")),
        );
        notes.extend(after.fixed().then(|| tr!("fixed", "fijo")));
        notes.extend(
            (!after.fixed() && self.target().is_none()).then(|| tr!("no target", "sin meta")),
        );
        let notes =
            if notes.is_empty() { String::new() } else { format!("  ({})", notes.join(", ")) };
        let (rate, number, name) = (rate_text(self.report.win_rate), self.number, after.name());
        format!("{moves:>12}  {target:>6}  {rate}      {number}. {name}{notes}")
    }

    fn outgrew_its_stars(&self) -> bool {
        let least_stars = |level: &Level| level.stars_for(level.min_score().into());
        least_stars(self.after) > least_stars(self.before)
    }

    fn why_missed(&self, change: Change) -> Option<String> {
        let (cap, rate) = (Tuning::MOVE_CAP, percent(self.report.win_rate.rate));
        Some(match (self.report.reach, change) {
            (Reach::TooEasy, Change::Moves) => {
                tr!("it is too easy even with 1 move", "es demasiado fácil incluso con 1 jugada")
            }
            (Reach::TooHard, Change::Moves) => tr!(
                "it is too hard even with {cap} moves, so it keeps its limit",
                "es demasiado difícil incluso con {cap} jugadas, así que conserva su límite",
            ),
            (Reach::TooEasy, _) => tr!(
                "it is too easy ({rate}), and has no score or count to raise",
                "es demasiado fácil ({rate}), y no tiene puntos ni cantidades que subir",
            ),
            (Reach::TooHard, _) => tr!(
                "it is too hard even with the least goals, so it keeps its own",
                "es demasiado difícil incluso con los objetivos mínimos, así que conserva los suyos",
            ),
            _ => return None,
        })
    }

    fn json(&self) -> Value {
        let (level, TunedLevel { reach, win_rate: WinRate { rate, low, high, .. }, .. }) =
            (self.after, self.report);
        let counts = Vec::from_iter(level.objectives().iter().map(|objective| objective.count()));
        json!({
            "name": level.name(), "max_moves": level.max_moves(), "target": self.target(),
            "reachable": !matches!(reach, Reach::TooEasy | Reach::TooHard),
            "win_rate": rate, "low": low, "high": high, "number": self.number,
            "tuned": reach != Reach::Kept, "min_score": level.min_score(), "counts": counts,
            "stars": level.stars(),
        })
    }
}
