//! `strategy`: a method against every secret.

use std::path::{Path, PathBuf};

use clap::Args;
use juegos::mastermind::{Method, Strategy, Tree};
use serde_json::json;

use super::options::MethodName;
use super::variant::Variant;
use crate::console::{say, say_json};
use crate::language::{decimal, pick, tr};
use crate::overwrite::{Force, begins_with};
use crate::progress::Threads;
use crate::stop::{Run, Stop};
use crate::usage::whole;

const BUDGET: u64 = Strategy::DEFAULT_BUDGET;

#[derive(Args)]
pub struct StrategyOptions {
    #[arg(help = pick("How each guess is chosen", "Cómo se elige cada intento"))]
    #[arg(long, default_value = "knuth", ignore_case = true, value_name = pick("METHOD", "MÉTODO"))]
    method: MethodName,
    #[arg(help = pick(
        format!("With optimal, give the best tree found in this many steps [default: {BUDGET}]"),
        format!("Con optimal, da el mejor árbol hallado tras estos pasos [por omisión: {BUDGET}]"),
    ))]
    #[arg(long, value_name = pick("STEPS", "PASOS"), value_parser = whole(0..=u64::MAX))]
    budget: Option<u64>,
    #[arg(help = pick(
        "With optimal, no secret may take more guesses",
        "Con optimal, ningún secreto puede necesitar más intentos",
    ))]
    #[arg(long, value_name = "N", value_parser = whole(1..=u32::MAX))]
    max_guesses: Option<u32>,
    #[arg(help = pick(
        "Check and total this JSON tree, in place of building one",
        "Comprueba y cuenta este árbol JSON, en vez de construir uno",
    ))]
    #[arg(long, value_name = pick("FILE", "ARCHIVO"), conflicts_with_all = ["method", "budget", "max_guesses"])]
    from: Option<PathBuf>,
    #[arg(help = pick(
        "Save the tree: for Graphviz if the name ends in .dot or .gv, and else as JSON",
        "Guarda el árbol: para Graphviz si el nombre acaba en .dot o .gv; si no, como JSON",
    ))]
    #[arg(long, value_name = pick("FILE", "ARCHIVO"))]
    tree: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    threads: Threads,
    #[arg(help = pick("Print JSON", "Escribe JSON"))]
    #[arg(long)]
    json: bool,
}

impl StrategyOptions {
    pub fn run(self, variant: Variant) -> Run {
        self.tree.iter().try_for_each(|path| self.force.check_unless(path, is_tree))?;
        if let Some(path) = &self.from {
            let tree = Tree::load(path)?;
            return variant.rules_of(&tree).and_then(|_| self.report(&tree, None));
        }
        let (rules, work) = (variant.tool_rules(None)?, self.threads.work());
        match self.method.into() {
            Method::Optimal => {
                let rules = rules.with_max_attempts(self.max_guesses)?;
                let strategy = Strategy::optimal(rules, self.budget.unwrap_or(BUDGET), work)?;
                self.report(&strategy.tree, Some(&strategy))
            }
            _ if self.budget.is_some() || self.max_guesses.is_some() => Err(Stop::Usage(tr!(
                "--budget and --max-guesses go only with --method optimal",
                "--budget y --max-guesses solo valen con --method optimal",
            ))),
            method => self.report(&Strategy::build(rules, method, work)?.tree, None),
        }
    }

    fn report(&self, tree: &Tree, optimal: Option<&Strategy>) -> Run {
        self.tree.as_ref().map(|path| tree.save(path)).transpose()?;
        if !self.json {
            say_totals(tree)?;
            return optimal.map_or(Ok(()), |strategy| say(self.proof(strategy)));
        }
        let mut report = json!({ "total": tree.total(), "distribution": tree.distribution() });
        if let Some(strategy) = optimal {
            report["lower_bound"] = strategy.lower_bound.into();
            report["proven"] = strategy.is_proven().into();
        }
        say_json(report)
    }

    fn proof(&self, strategy: &Strategy) -> String {
        let within = self.max_guesses.map_or(String::new(), |most| {
            tr!(" with at most {most} per secret", " con un máximo de {most} por secreto")
        });
        let bound = strategy.lower_bound;
        match strategy.is_proven() {
            true => tr!(
                "Proven: no strategy{within} has a lower total.",
                "Demostrado: ninguna estrategia{within} tiene un total menor.",
            ),
            false => tr!(
                "Not proven: --budget ran out. The best total{within} is at least {bound}.",
                "Sin demostrar: se agotó --budget. El mejor total{within} es al menos {bound}.",
            ),
        }
    }
}

fn is_tree(path: &Path) -> bool {
    begins_with(path, "digraph strategy {\n  rankdir=LR") || Tree::load(path).is_ok()
}

fn say_totals(tree: &Tree) -> Run {
    let (heading, width) = pick(("Guesses   Games", 7), ("Intentos Partidas", 8));
    say(heading)?;
    for (guesses, games) in (1..).zip(tree.distribution()) {
        say(format!("{guesses:>width$} {games:>width$}"))?;
    }
    let total = tree.total();
    let mean = decimal(total as f64 / tree.rules().code_count() as f64, 4);
    say(tr!(
        "Total: {total} guesses, {mean} per secret",
        "Total: {total} intentos, {mean} por secreto"
    ))
}
