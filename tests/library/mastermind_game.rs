use std::collections::BTreeMap;

use juegos::State;
use juegos::mastermind::{Game, Rules, Series};

use crate::{assert_refused, assert_uniform};

/// Every combination of rule options, at small sizes.
pub fn small_rules() -> impl Iterator<Item = Rules> {
    let sizes = [(2, 2), (2, 10), (3, 4), (4, 4), (5, 3)].into_iter();
    sizes.flat_map(|(digits, symbols)| {
        let rules = Rules::new(digits).unwrap().with_symbols(symbols).unwrap();
        [(false, false), (false, true), (true, false), (true, true)].into_iter().filter_map(
            move |(zero, repeats)| rules.with_leading_zero(zero).with_repeats(repeats).ok(),
        )
    })
}

pub fn valid_codes(rules: Rules) -> Vec<u64> {
    let longer = |code: u64| (0..rules.symbols()).map(move |digit| code * 10 + u64::from(digit));
    let codes =
        (0..rules.digits()).fold(vec![0], |codes, _| codes.into_iter().flat_map(longer).collect());
    codes.into_iter().filter(|&code| Game::from_secret(rules, code).is_ok()).collect()
}

#[test]
fn secrets_are_uniform_over_the_valid_codes_of_any_rules() {
    for rules in small_rules() {
        let mut counts = BTreeMap::new();
        for seed in 0..100 * rules.code_count() {
            *counts.entry(Game::new(rules, seed).secret()).or_insert(0) += 1;
        }
        assert_eq!(Vec::from_iter(counts.keys().copied()), valid_codes(rules));
        if counts.len() > 1 {
            assert_uniform(&Vec::from_iter(counts.into_values()));
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_secrets() {
    let mut series = Series::new(2026);
    let rules = [Rules::new(19).unwrap(), Rules::CLASSIC, Rules::BULLS_AND_COWS];
    assert_eq!(rules.map(|rules| series.start(rules).secret()), [4678098884959942651, 4413, 9320]);
}

#[test]
fn refused_guesses_cost_nothing_and_giving_up_keeps_the_points() {
    let mut game = Game::from_secret(Rules::new(4).unwrap(), 4192).unwrap();
    assert_refused(game.guess_text("12a4"), "'a' is not a digit");
    assert_refused(game.guess_text("123"), "4 digits, not 3");
    assert_refused(game.guess_text("0000"), "begin with 0");
    assert_refused(game.guess(123), "must have 4 digits, not 3");
    assert!(game.guess_text("0123").unwrap_err().to_string().ends_with("begin with 0"));
    assert_refused(game.guess(0), "not 1");
    assert_eq!(game.guess_text(" 1234\r\n").unwrap().unwrap().points, 3375);
    assert_eq!(game.guess_text("0").unwrap(), None);
    assert_eq!((game.state(), game.score(), game.attempts().len()), (State::Lost, 3375, 1));
    assert_refused(game.guess(4192), "over");
}

#[test]
fn the_last_allowed_attempt_can_win() {
    let rules = Rules::CLASSIC.with_max_attempts(Some(2)).unwrap();
    for (last, state) in [("0012", State::Won), ("0021", State::Lost)] {
        let mut game = Game::from_secret(rules, 12).unwrap();
        game.guess_text("0000").unwrap();
        game.guess_text(last).unwrap();
        assert_eq!(game.state(), state);
    }
}

#[test]
fn impossible_rules_are_refused() {
    assert_refused(Rules::CLASSIC.with_symbols(1), "2 to 10");
    assert_refused(Rules::BULLS_AND_COWS.with_digits(11), "11 different digits");
    assert_refused(Rules::CLASSIC.with_max_attempts(Some(0)), "at least 1");
}

#[test]
fn a_series_resumes_in_mid_game_with_its_score_and_next_secrets() {
    let (mut series, rules) = (Series::new(u64::MAX), Rules::new(19).unwrap());
    for _ in 0..3 {
        let game = series.start(rules);
        game.guess(game.secret()).unwrap();
    }
    series.start_with_secret(Rules::CLASSIC, 12).unwrap().guess(1).unwrap();
    let text = series.to_text();
    let mut resumed = Series::from_text(&text).unwrap();
    assert_eq!(resumed.score(), 27_000_000_000_000_005_625);
    assert_eq!(resumed.game(), series.game());
    assert_eq!(resumed.start(rules), series.start(rules));

    assert_refused(
        Series::from_text(&text.replace("\"0001\"", "\"0012\", \"0001\"")),
        "game.guesses.2",
    );
    assert_refused(
        Series::from_text(&text.replace("\"0012\"", "\"0019\"")),
        "line 11: game.secret",
    );
    assert_refused(Series::from_text(&text.replace("format = 1", "format = 2")), "newer");
    assert_refused(Game::from_text(&text), "the kind is \"mastermind series\"");
}
