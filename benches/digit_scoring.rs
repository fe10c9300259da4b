//! Scoring 16,384 random codes against one guess, by each method.

mod common;

use std::hint::black_box;

use common::plain::mastermind::{VectorCode, score, with_vectors};
use common::plain::random::Random;
use common::{Contender, compare, contender};
use juegos::mastermind::{CodeSet, Feedback, score_guess};

const CODES: usize = 16_384;

fn main() {
    for digits in [4, 8, 19] {
        let mut random = Random::new(1);
        let codes: Vec<_> = (0..CODES).map(|_| random.below(10u64.pow(digits))).collect();
        // Hidden from the optimiser, so that no method is compiled for one length or guess.
        let (guess, digits) = black_box((codes[0], digits));
        let set = &CodeSet::new(digits, &codes).unwrap();

        let textbook = || one_by_one("textbook", &codes, move |&code| score(code, guess, digits));
        let pair = |&code: &u64| score_guess(code, black_box(guess), digits).unwrap();
        let batch = || {
            let mut out = vec![Feedback::default(); CODES];
            contender("batch", move || set.score(guess, black_box(&mut out)).unwrap())
        };
        let tally = contender("tally", || set.tally(guess).unwrap());
        compare(
            &format!("{digits} digits, pairs"),
            textbook(),
            one_by_one("score_guess", &codes, pair),
        );
        compare(&format!("{digits} digits, batch"), textbook(), batch());
        compare(&format!("{digits} digits, tally"), textbook(), tally);
        let packing = contender("packing", || CodeSet::new(digits, &codes).unwrap());
        compare(&format!("{digits} digits, packing"), textbook(), packing);

        if digits <= 8 {
            let packed: Vec<_> = codes.iter().map(|&code| VectorCode::new(code, digits)).collect();
            let mut out = vec![Feedback::default(); CODES];
            let vector = contender("one code per vector", || {
                with_vectors(
                    #[inline(always)]
                    || fill(&mut out, &packed, &|code| code.score(&packed[0], digits)),
                );
            });
            compare(&format!("{digits} digits, vectors"), vector, batch());
        }
    }
}

fn one_by_one<'a>(
    name: &'a str,
    codes: &'a [u64],
    score: impl Fn(&u64) -> Feedback + 'a,
) -> Contender<'a> {
    let mut out = vec![Feedback::default(); CODES];
    contender(name, move || fill(&mut out, codes, &score))
}

#[inline(always)]
fn fill<T>(out: &mut [Feedback], codes: &[T], score: &impl Fn(&T) -> Feedback) {
    for (feedback, code) in black_box(out).iter_mut().zip(codes) {
        *feedback = score(code);
    }
}
