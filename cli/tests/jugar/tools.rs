use std::fs;

use serde_json::json;

use crate::match3::home_with_world;
use crate::{Home, jugar};

#[test]
fn mastermind_hints_fit_the_clues() {
    let hint = jugar(
        "mentemaestra hint --digits 4 1234=3,0 5678=0,0 9012=3,1 3942=3,1 4102=3,3 --json",
        "",
    )
    .json();
    assert_eq!(hint, json!({"guess": "4192", "remaining": 1}));
    jugar("mentemaestra hint --rules classic --method knuth", "").shows(&["Guess: 1122", "1296"]);
    let repeats = jugar("mentemaestra hint --rules bulls-and-cows 1133=0,0 4466=0,0 --json", "");
    assert_eq!(repeats.json()["remaining"], 360);
    jugar("mentemaestra hint 12=2,2 12=0,0", "").fails(1, "contradict");
    jugar("mentemaestra hint 1234=1,3", "").fails(2, "1234=1,3");
    jugar("mentemaestra hint --digits 19 --budget 5", "").fails(1, "undecided");
    jugar("mentemaestra --secret 4192", "4\n?\n1234\n9012\n").shows(&[
        "Pista: pruebe",
        ": 0 puntos.",
        ": 2250 puntos.",
    ]);
}

#[test]
fn mastermind_secrets_are_found_and_strategies_totalled() {
    let solved = jugar("mentemaestra solve --secret 3141592653 --json", "").json();
    assert_eq!(solved["guesses"].as_array().unwrap().last(), Some(&json!("3141592653")));
    let strategy = jugar(
        "mentemaestra strategy --digits 4 --symbols 6 --leading-zero --method knuth --json",
        "",
    );
    assert_eq!(strategy.json(), json!({"total": 5801, "distribution": [1, 6, 62, 533, 694]}));
    jugar("mentemaestra strategy --digits 19", "").fails(1, "1000000");
}

#[test]
fn mastermind_codes_that_remain_are_counted_and_listed_at_any_length() {
    assert_eq!(jugar("mentemaestra hint 1234567=7,5 --json", "").json()["remaining"], 21);
    jugar("mentemaestra remaining 1234567=7,5", "").shows(&["1234576\n", "7234561\n"]);
    let pegs = jugar("mentemaestra remaining --rules classic 1112=2,2 --json", "").json();
    assert_eq!(pegs, json!({"remaining": 3, "codes": ["1121", "1211", "2111"]}));
    jugar("mentemaestra remaining 12=2,2 12=0,0", "").fails(1, "contradict");
    jugar("mentemaestra remaining --digits 7", "").fails(1, "1000000");
}

#[test]
fn a_mastermind_tree_is_saved_checked_drawn_and_played() {
    let home = Home::new();
    let run =
        |arguments: &str, input| home.run(&format!("mentemaestra {arguments} --lang en"), input);
    run("strategy --rules classic --tree knuth.json", "").shows(&["5801"]);
    assert_eq!(run("strategy --from knuth.json --tree knuth.gv --json", "").json()["total"], 5801);
    assert!(fs::read_to_string(home.path().join("knuth.gv")).unwrap().starts_with("digraph"));
    run("solve --tree knuth.json --secret 2521", "").shows(&["1. 0011=1,1", "2521=4,4"]);
    run("hint --rules classic --tree knuth.json 1122=0,0", "").shows(&["Guess: 3345", "256"]);
    run("solve --rules classic --tree knuth.json", "0 0\n3 1\n1\n4 0\n").shows(&[
        "3345",
        "contradict",
        "Your number is 1122",
    ]);

    run("hint --tree knuth.json 1234=0,0", "").fails(2, "guess 1 of the tree is 0011, not 1234");
    run("hint --tree knuth.json 0011=4,3", "").fails(1, "contradict");
    run("hint --tree knuth.json --digits 5", "").fails(2, "--digits 4 --symbols 6 --leading-zero");
    run("solve --tree knuth.gv --secret 2521", "").fails(1, "Graphviz");
    run("strategy --digits 19 --tree no/tree.json", "").fails(1, "no/tree.json");
}

#[test]
fn an_optimal_strategy_says_whether_it_is_proven() {
    let optimal = |options: &str| {
        jugar(&format!("mentemaestra strategy --rules classic --method optimal {options}"), "")
    };
    optimal("").shows(&["5625", "Proven"]);
    optimal("--budget 0").shows(&["Not proven", "at least"]);
    let in_five = optimal("--max-guesses 5 --json").json();
    assert_eq!(
        [&in_five["total"], &in_five["lower_bound"], &in_five["proven"]],
        [&json!(5626), &json!(5626), &json!(true)]
    );
    optimal("--max-guesses 3").fails(1, "no strategy");
    jugar("mentemaestra strategy --budget 5", "").fails(2, "--method optimal");
    jugar("mentemaestra hint --method óptimo 1234=3,0 9012=3,1", "").shows(&["Guess"]);
    jugar("mentemaestra hint --method optimal --budget 9", "").fails(1, "too many codes");
}

#[test]
fn a_mistyped_answer_is_reported_and_can_be_corrected() {
    jugar("mentemaestra solve --digits 2 --symbols 2 --lang en", "x\n3 1\n0 0\n1\n2 2\n")
        .shows(&["Attempt 1: 10", "contradict", " 1. 10  0,0", "Which one", "Your number is 10"])
        .warns(&["two counts", "impossible"]);
}

#[test]
fn minesweeper_positions_are_written_and_analysed() {
    let home = Home::new();
    fs::write(home.path().join("b.txt"), "*.*.\n").unwrap();
    home.run("buscaminas --board b.txt", "4 1\no\ne\nh\n").shows(&[
        "50%  50% 100%    1",
        "position-1.mine",
        "riesgo del 50 %",
    ]);
    let report = home.run("buscaminas analyze position-1.mine --json", "").json();
    assert_eq!(report["probabilities"], json!([[0.5, 0.5, 1.0, null]]));
    let played = home
        .run("buscaminas autoplay --size medium --start sin-adivinar --games 50 --json", "")
        .json();
    assert_eq!((&played["games"], &played["wins"]), (&json!(50), &json!(50)));
}

#[test]
fn worlds_are_analysed_charted_and_tuned() {
    let home = home_with_world();
    let report = home.run("mundo analyze mini.csv --games 50 --bot voraz --json", "").json();
    assert_eq!(report["levels"][0]["bots"]["greedy"]["win_rate"], 1.0);
    assert_eq!(report["levels"][1]["flags"], json!(["impossible", "cliff"]));

    fs::write(
        home.path().join("odd.csv"),
        "world,name,rows,columns,min_score,max_moves\n<b>&,</text>,6,6,2000,9",
    )
    .unwrap();
    assert_eq!(home.run("mundo analyze odd.csv --chart c.png", "").code, 2);
    home.run("mundo analyze odd.csv --games 20 --chart c.svg", "").shows(&["1. </text>", "expert"]);
    let svg = fs::read_to_string(home.path().join("c.svg")).unwrap();
    assert!(svg.contains("&lt;b&gt;&amp;") && svg.contains("&lt;/text&gt;"));

    home.run("mundo tune mini.csv --win-rate 90%..0,3 --games 20 --output t.toml", "")
        .shows(&["1 -> 1"])
        .warns(&["too hard"]);
    assert_eq!(
        home.run("mundo show t.toml --json", "").out,
        home.run("mundo show mini.csv --json", "").out
    );
    home.run("mundo tune mini.csv --win-rate 2 --output t.toml", "").fails(2, "from 0 to 1");
}
