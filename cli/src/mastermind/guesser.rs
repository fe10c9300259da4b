//! Where the guesses of `hint` and `solve` come from: the solver, or a saved tree.

use std::path::PathBuf;

use clap::Args;
use juegos::mastermind::{Error, Rules, Solver, Tree, Verdict};

use super::variant::Variant;
use crate::language::{pick, tr};
use crate::progress::Threads;
use crate::stop::{Run, Stop};

#[derive(Args)]
pub struct TreeOption {
    #[arg(help = pick(
        "Follow this JSON tree, saved by `strategy --tree`, and take the rules from it",
        "Sigue este árbol JSON, guardado con «strategy --tree», y toma de él las reglas",
    ))]
    #[arg(long, value_name = pick("FILE", "ARCHIVO"))]
    tree: Option<PathBuf>,
}

pub struct Guesser {
    tree: Option<Tree>,
    variant: Variant,
    threads: Threads,
}

impl Guesser {
    pub fn new(option: TreeOption, variant: Variant, threads: Threads) -> Run<Self> {
        Ok(Self { tree: option.tree.map(Tree::load).transpose()?, variant, threads })
    }

    pub fn follows_a_tree(&self) -> bool {
        self.tree.is_some()
    }

    /// As [`Variant::tool_rules`], unless a tree gives them.
    pub fn rules(&self, example: Option<&str>) -> Run<Rules> {
        match &self.tree {
            Some(tree) => self.variant.rules_of(tree),
            None => self.variant.tool_rules(example),
        }
    }

    pub fn next_guess(&self, solver: &Solver) -> Run<Verdict> {
        let Some(tree) = &self.tree else { return Ok(solver.next_guess(self.threads.work())?) };
        let (mut answers, mut next) = (Vec::new(), tree.next_guess(&[]));
        for (number, clue) in (1..).zip(solver.clues()) {
            let Ok(expected) = next else { break };
            if clue.guess != expected {
                let [given, expected] =
                    [clue.guess, expected].map(|code| self.variant.show(tree.rules(), code));
                return Err(Stop::Usage(tr!(
                    "guess {number} of the tree is {expected}, not {given}",
                    "el intento {number} del árbol es {expected}, no {given}",
                )));
            }
            answers.push(clue.feedback);
            next = tree.next_guess(&answers);
        }
        match next {
            Err(Error::Contradiction) => Ok(Verdict::Contradiction),
            // The tree does not say whether that guess could win.
            Err(Error::GameOver) => Ok(solver.consistent_code(self.threads.work())?),
            guess => Ok(Verdict::Code(guess?)),
        }
    }
}

pub fn found(verdict: Verdict) -> Run<u64> {
    match verdict {
        Verdict::Code(code) => Ok(code),
        Verdict::Contradiction => Err(Stop::Failure(tr!(
            "the clues contradict each other: no code fits them all",
            "las pistas se contradicen: ningún número las cumple todas"
        ))),
        Verdict::Undecided => Err(Error::Undecided.into()),
    }
}
