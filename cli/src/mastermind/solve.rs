//! `solve`: finding a secret.

use clap::Args;
use juegos::mastermind::{Game, Solver};
use serde_json::json;

use super::guesser::{Guesser, TreeOption, found};
use super::options::SearchOptions;
use super::solver_guesses;
use super::variant::Variant;
use crate::console::{say, say_json};
use crate::language::pick;
use crate::stop::{Run, Stop};

#[derive(Args)]
pub struct Solve {
    #[arg(help = pick("The code to find", "El número que hay que hallar"))]
    #[arg(long, value_name = pick("CODE", "NÚMERO"))]
    pub secret: Option<String>,
    #[command(flatten)]
    tree: TreeOption,
    #[command(flatten)]
    search: SearchOptions,
}

impl Solve {
    pub fn run(self, variant: Variant) -> Run {
        let Self { secret, tree, search } = self;
        let guesser = Guesser::new(tree, variant, search.threads)?;
        let solver = search.solver(guesser.rules(secret.as_deref())?);
        let guesses = match &secret {
            Some(secret) => find(secret, solver, &guesser, variant, search.json)?,
            None => solver_guesses::play(solver, &guesser, variant)?,
        };
        if search.json { say_json(json!({ "guesses": guesses })) } else { Ok(()) }
    }
}

fn find(
    secret: &str,
    mut solver: Solver,
    guesser: &Guesser,
    variant: Variant,
    quiet: bool,
) -> Run<Vec<String>> {
    let rules = solver.rules();
    let secret =
        variant.read(rules, secret).map_err(|why| Stop::Usage(format!("--secret: {why}")))?;
    let (mut game, mut guesses) = (Game::from_secret(rules, secret)?, Vec::new());
    while !game.state().is_over() {
        let attempt = game.guess(found(guesser.next_guess(&solver)?)?)?;
        solver.add_clue(attempt.guess, attempt.feedback)?;
        let guess = variant.show(rules, attempt.guess);
        if !quiet {
            say(format!(
                "{:>2}. {guess}={}",
                guesses.len() + 1,
                variant.write_counts(attempt.feedback)
            ))?;
        }
        guesses.push(guess);
    }
    Ok(guesses)
}
