//! The game the other way round: the player holds the number, and the solver guesses.

use juegos::mastermind::{Clue, Error, Solver, Verdict};

use super::guesser::Guesser;
use super::play::attempts;
use super::prompt::ask;
use super::variant::Variant;
use crate::console::{number, say};
use crate::language::{sentence, tr};
use crate::stop::Run;

/// Returns the guesses, the last of them the secret.
pub fn play(mut solver: Solver, guesser: &Guesser, variant: Variant) -> Run<Vec<String>> {
    let (rules, counts) = (solver.rules(), variant.names_of_counts());
    let kind = variant.kind_of_number(rules);
    say(tr!(
        "Think of a number of {kind}. Answer each attempt with two counts, such as 2,1: {counts}.",
        "Piense un número de {kind}. A cada intento responda con dos números, como 2,1: {counts}.",
    ))?;
    loop {
        let won =
            solver.clues().iter().position(|clue| u32::from(clue.feedback.exact) == rules.digits());
        match (guesser.next_guess(&solver)?, won) {
            (Verdict::Undecided, _) => return Err(Error::Undecided.into()),
            (Verdict::Contradiction, _) => correct(&mut solver, guesser, variant)?,
            (Verdict::Code(guess), None) => answer(&mut solver, variant, guess)?,
            (Verdict::Code(_), Some(last)) => {
                let shown =
                    solver.clues()[..=last].iter().map(|clue| variant.show(rules, clue.guess));
                let guesses: Vec<_> = shown.collect();
                let (secret, attempts) = (&guesses[last], attempts(guesses.len()));
                say(tr!(
                    "Your number is {secret}. It took me {attempts}.",
                    "Su número es {secret}. Lo adiviné en {attempts}."
                ))?;
                return Ok(guesses);
            }
        }
    }
}

/// Asks for the counts of a guess, and gives them to the solver as its next clue.
fn answer(solver: &mut Solver, variant: Variant, guess: u64) -> Run {
    let (number, shown) = (solver.clues().len() + 1, variant.show(solver.rules(), guess));
    let prompt =
        tr!("Attempt {number}: {shown}. Answer: ", "Intento {number}: {shown}. Respuesta: ");
    ask(&prompt, |text| {
        let feedback = variant.read_counts(text).map_err(sentence)?;
        solver.add_clue(guess, feedback).map_err(|error| sentence(variant.explain(error)))
    })
}

fn correct(solver: &mut Solver, guesser: &Guesser, variant: Variant) -> Run {
    say(tr!(
        "The answers contradict each other: no number fits them all.",
        "Las respuestas se contradicen: ningún número las cumple todas.",
    ))?;
    let clues = solver.clues().to_vec();
    say(variant.list(solver.rules(), clues.iter().map(|clue| (clue.guess, clue.feedback))))?;
    let last = clues.len();
    let index =
        ask(&tr!("Which one is wrong? [1-{last}]: ", "¿Cuál corrige? [1-{last}]: "), |text| {
            let index = number(text)
                .and_then(|n| (n as usize).checked_sub(1))
                .filter(|&index| index < last);
            index.ok_or_else(|| {
                tr!("Type a number from 1 to {last}.", "Escriba un número del 1 al {last}.")
            })
        })?;
    for _ in index..last {
        solver.remove_clue(index)?;
    }
    answer(solver, variant, clues[index].guess)?;
    // Another answer leads down another branch, where the later guesses are not made.
    if guesser.follows_a_tree() {
        return Ok(());
    }
    for &Clue { guess, feedback } in &clues[index + 1..] {
        solver.add_clue(guess, feedback)?;
    }
    Ok(())
}
