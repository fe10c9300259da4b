//! What follows from some clues: `hint` and `remaining`.

use clap::Args;
use juegos::mastermind::Verdict;
use serde_json::json;

use super::guesser::{Guesser, TreeOption, found};
use super::options::{Clues, MethodName, SearchOptions};
use super::variant::Variant;
use crate::console::{say, say_json};
use crate::language::{pick, tr};
use crate::stop::{Run, Stop};

/// Beside a hint the count is an extra, so it gets only one step in this many of the budget.
const COUNTING_SHARE: u64 = 20;

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    clues: Clues,
    #[arg(help = pick(
        "Weigh every code by this method, if there are at most a million",
        "Sopesa cada número con este método, si hay como mucho un millón",
    ))]
    #[arg(long, ignore_case = true, value_name = pick("METHOD", "MÉTODO"), conflicts_with = "tree")]
    method: Option<MethodName>,
    #[arg(help = pick(
        "Give any code that can be the secret, not the most informative guess",
        "Da cualquier número que pueda ser el secreto, no el intento más informativo",
    ))]
    #[arg(long, conflicts_with_all = ["method", "tree"])]
    consistent: bool,
    #[command(flatten)]
    tree: TreeOption,
    #[command(flatten)]
    search: SearchOptions,
}

impl Hint {
    pub fn run(self, variant: Variant) -> Run {
        let Self { clues, method, consistent, tree, search } = self;
        let guesser = Guesser::new(tree, variant, search.threads)?;
        let mut solver = search.solver(guesser.rules(clues.first_guess())?);
        clues.add_to(&mut solver, variant)?;
        let verdict = match method {
            Some(method) => solver.best_guess(method.into(), search.threads.work())?,
            None if consistent => solver.consistent_code(search.threads.work())?,
            None => guesser.next_guess(&solver)?,
        };
        if method.is_some() && verdict == Verdict::Undecided {
            return Err(Stop::Failure(tr!(
                "undecided: too many codes remain to find the optimal guess; give more clues, raise --budget or use another method",
                "sin decidir: quedan demasiados números para hallar el intento óptimo; dé más pistas, suba --budget o use otro método",
            )));
        }
        let guess = variant.show(solver.rules(), found(verdict)?);

        solver.set_budget(solver.budget() / COUNTING_SHARE);
        match solver.remaining().ok() {
            remaining if search.json => say_json(json!({ "guess": guess, "remaining": remaining })),
            Some(remaining) => say(tr!(
                "Guess: {guess}\nPossible secrets: {remaining}",
                "Intento: {guess}\nSecretos posibles: {remaining}"
            )),
            None => say(tr!("Guess: {guess}", "Intento: {guess}")),
        }
    }
}

#[derive(Args)]
pub struct Remaining {
    #[command(flatten)]
    clues: Clues,
    #[command(flatten)]
    search: SearchOptions,
}

impl Remaining {
    pub fn run(self, variant: Variant) -> Run {
        let rules = variant.tool_rules(self.clues.first_guess())?;
        let mut solver = self.search.solver(rules);
        self.clues.add_to(&mut solver, variant)?;
        let codes = solver.remaining_codes(self.search.threads.work())?;
        found(codes.first().copied().map_or(Verdict::Contradiction, Verdict::Code))?;
        let shown: Vec<_> = codes.into_iter().map(|code| variant.show(rules, code)).collect();
        if self.search.json {
            return say_json(json!({ "remaining": shown.len(), "codes": shown }));
        }
        say(shown.join("\n"))
    }
}
