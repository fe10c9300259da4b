//! The options that the tools share.

use clap::{Args, ValueEnum};
use juegos::mastermind::{Method, Rules, Solver};

use super::variant::Variant;
use crate::language::{pick, tr};
use crate::progress::Threads;
use crate::stop::{Run, Stop};
use crate::usage::whole;

#[derive(Args)]
pub struct Clues {
    #[arg(help = pick(
        "Each is GUESS=present,exact; with classic or bulls-and-cows, GUESS=black,white",
        "Cada una es INTENTO=presentes,exactos; con clásico o toros-y-vacas, INTENTO=negras,blancas",
    ))]
    #[arg(value_name = pick("CLUE", "PISTA"))]
    clues: Vec<String>,
}

impl Clues {
    pub fn first_guess(&self) -> Option<&str> {
        self.clues.first().and_then(|clue| clue.split('=').next())
    }

    pub fn add_to(&self, solver: &mut Solver, variant: Variant) -> Run {
        self.clues.iter().try_for_each(|clue| {
            add_clue(solver, clue, variant).map_err(|why| Stop::Usage(format!("{clue:?}: {why}")))
        })
    }
}

fn add_clue(solver: &mut Solver, clue: &str, variant: Variant) -> Result<(), String> {
    let (guess, counts) = clue.split_once('=').ok_or_else(|| {
        tr!(
            "a clue is written GUESS=present,exact",
            "una pista se escribe INTENTO=presentes,exactos"
        )
    })?;
    let (guess, feedback) =
        (variant.read_guess(solver.rules(), guess)?, variant.read_counts(counts)?);
    solver.add_clue(guess, feedback).map_err(|error| variant.explain(error))
}

#[derive(Args, Clone, Copy)]
pub struct SearchOptions {
    #[arg(help = pick(
        "The same seed gives the same guesses",
        "La misma semilla da los mismos intentos",
    ))]
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = whole(0..=u64::MAX))]
    seed: u64,
    #[arg(help = pick(
        "Give up as undecided after this many steps of search",
        "Lo deja sin decidir tras este número de pasos de búsqueda",
    ))]
    #[arg(long, value_name = pick("STEPS", "PASOS"), default_value_t = Solver::DEFAULT_BUDGET, value_parser = whole(0..=u64::MAX))]
    budget: u64,
    #[command(flatten)]
    pub threads: Threads,
    #[arg(help = pick("Print JSON", "Escribe JSON"))]
    #[arg(long)]
    pub json: bool,
}

impl SearchOptions {
    pub fn solver(self, rules: Rules) -> Solver {
        let mut solver = Solver::new(rules, self.seed);
        solver.set_budget(self.budget);
        solver
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MethodName {
    #[value(help = pick("The smallest worst case", "El menor peor caso"))]
    Knuth,
    #[value(help = pick("The most different answers", "El mayor número de respuestas distintas"))]
    #[value(aliases = ["más-partes", "mas-partes"])]
    MostParts,
    #[value(help = pick(
        "The fewest codes left on average",
        "El menor promedio de números restantes",
    ))]
    #[value(aliases = ["tamaño-esperado", "tamano-esperado"])]
    ExpectedSize,
    #[value(help = pick("The most information", "La mayor información"))]
    #[value(aliases = ["entropía", "entropia"])]
    Entropy,
    #[value(help = pick(
        "The fewest guesses in total, to the end of the game",
        "El menor total de intentos, hasta el final de la partida",
    ))]
    #[value(aliases = ["óptimo", "optimo", "óptima", "optima"])]
    Optimal,
}

impl From<MethodName> for Method {
    fn from(name: MethodName) -> Self {
        [Self::Knuth, Self::MostParts, Self::ExpectedSize, Self::Entropy, Self::Optimal]
            [name as usize]
    }
}
