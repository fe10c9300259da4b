use std::collections::{BTreeMap, HashMap};

use juegos::Work;
use juegos::mastermind::{Error, Feedback, Method, Rules, Solver, Strategy, Verdict};

use crate::assert_refused;
use crate::mastermind_game::valid_codes;
use crate::mastermind_solver::{fits, of, with_clues};
use crate::plain::mastermind::score;
use crate::plain::random::Random;

fn parts(secrets: &[u64], guess: u64, rules: Rules) -> BTreeMap<Feedback, Vec<u64>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in secrets {
        parts.entry(score(secret, guess, rules.digits())).or_default().push(secret);
    }
    parts
}

/// Tries every guess everywhere, with no bound and no symmetry.
struct Exhaustive {
    rules: Rules,
    codes: Vec<u64>,
    known: HashMap<(Vec<u64>, Option<u32>), Option<u64>>,
}

impl Exhaustive {
    fn new(rules: Rules) -> Self {
        Self { rules, codes: valid_codes(rules), known: HashMap::new() }
    }

    fn least_total(&mut self, secrets: Vec<u64>, left: Option<u32>) -> Option<u64> {
        if secrets.len() <= 2 {
            let needed = secrets.len() as u32;
            return (needed <= left.unwrap_or(2)).then_some(2 * u64::from(needed) - 1);
        }
        let key = (secrets, left);
        if left == Some(0) || self.known.contains_key(&key) {
            return self.known.get(&key).copied().flatten();
        }
        let least =
            self.codes.clone().into_iter().filter_map(|g| self.after(&key.0, g, left)).min();
        self.known.insert(key, least);
        least
    }

    fn after(&mut self, secrets: &[u64], guess: u64, left: Option<u32>) -> Option<u64> {
        let mut total = secrets.len() as u64;
        for part in parts(secrets, guess, self.rules).into_values().filter(|part| *part != [guess])
        {
            if part.len() == secrets.len() {
                return None;
            }
            total += self.least_total(part, left.map(|left| left - 1))?;
        }
        Some(total)
    }
}

fn optimal(rules: Rules, budget: u64) -> Result<Strategy, Error> {
    Strategy::optimal(rules, budget, Work::new())
}

fn variants(rules: Rules) -> impl Iterator<Item = Rules> {
    let zeros = [rules, rules.with_leading_zero(false)];
    zeros.into_iter().flat_map(|rules| [Ok(rules), rules.with_repeats(false)]).flatten()
}

#[test]
fn optimal_strategies_have_the_published_totals() {
    let in_five = of(4, 6).with_max_attempts(Some(5)).unwrap();
    let published = [(of(4, 5), 2463), (of(4, 6), 5625), (in_five, 5626), (of(3, 10), 5242)];
    for (rules, total) in published.into_iter().chain([(of(5, 5), 13_496), (of(4, 7), 11_228)]) {
        let strategy = Strategy::build(rules, Method::Optimal, Work::new()).unwrap();
        assert_eq!((strategy.total, strategy.lower_bound), (total, total));
        assert!(strategy.distribution.len() <= rules.max_attempts().unwrap_or(7) as usize);
    }
}

#[test]
fn optimal_strategies_agree_with_exhaustive_search_under_every_rule_option() {
    let mut impossible = 0;
    for rules in [of(2, 2), of(2, 7), of(3, 4), of(4, 3), of(6, 2)].into_iter().flat_map(variants) {
        let mut exhaustive = Exhaustive::new(rules);
        for limit in [None, Some(1), Some(3), Some(4)] {
            let limited = rules.with_max_attempts(limit).unwrap();
            match exhaustive.least_total(valid_codes(rules), limit) {
                Some(total) => {
                    let strategy = optimal(limited, u64::MAX).unwrap();
                    assert_eq!(
                        (strategy.total, strategy.lower_bound),
                        (total, total),
                        "{limited:?}"
                    );
                }
                None => {
                    assert_refused(optimal(limited, u64::MAX), "no strategy finds every secret");
                    impossible += 1;
                }
            }
        }
    }
    assert!(impossible > 15);
}

#[test]
fn a_small_budget_gives_a_tree_and_a_true_bound_that_do_not_depend_on_threads() {
    let mut gaps = Vec::new();
    for budget in [0, 100_000, 1_000_000, 3_000_000] {
        let on = |n| Strategy::optimal(of(3, 10), budget, Work::new().with_threads(n)).unwrap();
        let strategy = on(1);
        assert!(strategy.lower_bound <= 5242 && 5242 <= strategy.total && !strategy.is_proven());
        assert_eq!(strategy, on(3));
        gaps.push(strategy.total - strategy.lower_bound);
    }
    assert!(gaps.is_sorted_by(|a, b| a >= b) && gaps[3] < gaps[0] / 2, "{gaps:?}");
    assert_refused(optimal(of(3, 10).with_max_attempts(Some(6)).unwrap(), 0), "budget ran out");
    let until_begun = Work::new().with_progress(|done, _| done == 0);
    assert_refused(Strategy::optimal(of(5, 8), u64::MAX, until_begun), "cancelled");
}

#[test]
fn an_optimal_hint_begins_a_best_tree() {
    let mut random = Random::new(5);
    for rules in [of(3, 5), of(7, 2)].into_iter().flat_map(variants) {
        let mut exhaustive = Exhaustive::new(rules);
        for round in 0..8 {
            let solver = with_clues(rules, 1 + round % 2, true, &mut random);
            let secrets: Vec<_> =
                valid_codes(rules).into_iter().filter(|&c| fits(&solver, c)).collect();
            let Ok(Verdict::Code(guess)) = solver.best_guess(Method::Optimal, Work::new()) else {
                panic!("{solver:?}")
            };
            assert_eq!(
                exhaustive.after(&secrets, guess, None),
                exhaustive.least_total(secrets, None)
            );
        }
    }
    let mut solver = Solver::new(Rules::new(4).unwrap(), 1);
    solver.set_budget(1_000_000);
    assert_eq!(solver.best_guess(Method::Optimal, Work::new()).unwrap(), Verdict::Undecided);
    solver.add_clue(1111, Feedback { present: 1, exact: 0 }).unwrap();
    assert_eq!(solver.best_guess(Method::Optimal, Work::new()).unwrap(), Verdict::Contradiction);
}

#[test]
fn symmetry_changes_no_guess_of_a_one_step_strategy() {
    type Cost = fn(&[usize]) -> usize;
    let worst_case: Cost = |sizes| sizes.iter().copied().max().unwrap();
    let squares: Cost = |sizes| sizes.iter().map(|size| size * size).sum();
    for rules in [of(4, 6), of(5, 4), of(6, 3), of(10, 2), of(5, 6).with_repeats(false).unwrap()] {
        let rules = rules.with_leading_zero(rules.digits() != 6);
        let codes = valid_codes(rules);
        for (method, cost) in [(Method::Knuth, worst_case), (Method::ExpectedSize, squares)] {
            let tree = Strategy::build(rules, method, Work::new()).unwrap().tree;
            let mut pending = vec![(codes.clone(), Vec::new())];
            while let Some((secrets, answers)) = pending.pop() {
                let best = codes.iter().copied().min_by_key(|&guess| {
                    let sizes: Vec<_> =
                        parts(&secrets, guess, rules).values().map(Vec::len).collect();
                    (cost(&sizes), secrets.binary_search(&guess).is_err())
                });
                assert_eq!(tree.next_guess(&answers).ok(), best, "{rules:?} {answers:?}");
                for (answer, part) in parts(&secrets, best.unwrap(), rules) {
                    if part.len() > 2 {
                        pending.push((part, [&answers[..], &[answer]].concat()));
                    }
                }
            }
        }
    }
    assert_eq!(Strategy::build(of(5, 8), Method::Knuth, Work::new()).unwrap().total, 183_966);
}
