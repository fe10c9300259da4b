use juegos::Work;
use juegos::mastermind::{Error, Method, Solver, Verdict};
use wasm_bindgen::prelude::*;

use crate::common::{Argument, Fallible, Options, Progress, ToJs, handle, js, names, plain};

names!(Method {
    Knuth: "knuth",
    MostParts: "mostParts",
    ExpectedSize: "expectedSize",
    Entropy: "entropy",
    Optimal: "optimal",
});

pub fn progress(work: &JsValue) -> Fallible<Progress> {
    Progress::closing(Options::new(work, "work")?)
}

fn search(work: JsValue, job: impl FnOnce(Work) -> Result<Verdict, Error>) -> Fallible {
    match progress(&work)?.watch(job)? {
        Verdict::Code(code) => js(code),
        Verdict::Contradiction => Err(Error::Contradiction.into()),
        _ => Err(Error::Undecided.into()),
    }
}

handle!(MastermindSolver(Solver));

#[wasm_bindgen]
impl MastermindSolver {
    pub fn create(rules: JsValue, seed: JsValue) -> Fallible<Self> {
        Self::hold(Solver::new(rules.read("rules")?, seed.read("seed")?))
    }

    pub fn rules(&self) -> JsValue {
        self.0.rules().to_js()
    }

    pub fn budget(&self) -> u64 {
        self.0.budget()
    }

    pub fn set_budget(&mut self, budget: JsValue) -> Fallible<()> {
        budget.read("budget").map(|budget| self.0.set_budget(budget))
    }

    pub fn clues(&self) -> JsValue {
        plain(&self.0.clues())
    }

    pub fn add_clue(&mut self, guess: JsValue, feedback: JsValue) -> Fallible<()> {
        Ok(self.0.add_clue(guess.read("guess")?, feedback.read("feedback")?)?)
    }

    pub fn remove_clue(&mut self, index: JsValue) -> Fallible<()> {
        Ok(self.0.remove_clue(index.read("index")?).map(drop)?)
    }

    pub fn remaining(&self) -> Fallible {
        js(self.0.remaining()?)
    }

    pub fn remaining_codes(self, work: JsValue) -> Fallible<Vec<u64>> {
        progress(&work)?.watch(|work| self.0.remaining_codes(work))
    }

    pub fn best_guess(self, method: JsValue, work: JsValue) -> Fallible {
        let method = method.read("method")?;
        search(work, |work| self.0.best_guess(method, work))
    }

    pub fn consistent_code(self, work: JsValue) -> Fallible {
        search(work, |work| self.0.consistent_code(work))
    }

    pub fn next_guess(self, work: JsValue) -> Fallible {
        search(work, |work| self.0.next_guess(work))
    }
}
