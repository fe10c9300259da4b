use std::fs;

use juegos::mastermind::{Error, Feedback, Method, Rules, Strategy, Tree};
use juegos::{FileErrorKind, Language, Work};

use crate::assert_refused;
use crate::mastermind_game::small_rules;
use crate::plain::mastermind::replay_tree;

const SAMPLE: &str = include_str!("../data/format-1/mastermind-tree.json");
const METHODS: [Method; 5] =
    [Method::Knuth, Method::MostParts, Method::ExpectedSize, Method::Entropy, Method::Optimal];

fn answer(present: u8, exact: u8) -> Feedback {
    Feedback { present, exact }
}

#[test]
fn every_method_gives_a_tree_that_a_plain_replay_confirms() {
    for (rules, method) in small_rules().flat_map(|rules| METHODS.map(|method| (rules, method))) {
        let Strategy { distribution, tree, .. } =
            Strategy::build(rules, method, Work::new()).unwrap();
        assert_eq!(replay_tree(&tree.to_text()), distribution, "{rules:?} {method:?}");
        assert_eq!(Tree::from_text(&tree.to_text()).unwrap(), tree);
    }
    let on =
        |threads| Strategy::build(Rules::CLASSIC, Method::Knuth, Work::new().with_threads(threads));
    assert_eq!(on(1).unwrap(), on(3).unwrap());
    assert_eq!(replay_tree(&on(1).unwrap().tree.to_text()), [1, 6, 62, 533, 694]);
}

#[test]
#[should_panic(expected = "10 is not found")]
fn the_plain_replay_notices_a_lost_secret() {
    replay_tree(&SAMPLE.replace("2,0", "1,0"));
}

#[test]
fn a_tree_is_walked_by_its_answers() {
    let tree = Tree::from_text(SAMPLE).unwrap();
    assert_eq!(tree.branches(&[]).unwrap(), [answer(0, 0), answer(1, 1)]);
    assert_eq!(tree.next_guess(&[answer(1, 1), answer(2, 0)]).unwrap(), 10);
    assert_eq!(tree.branches(&[answer(0, 0)]).unwrap(), []);
    assert_refused(tree.next_guess(&[answer(1, 0)]), "contradict");
    assert_refused(tree.next_guess(&[answer(2, 2)]), "the game is over");
    assert_refused(tree.branches(&[answer(1, 2)]), "impossible");
}

#[test]
fn the_name_of_the_file_chooses_json_or_graphviz() {
    let (tree, folder) = (Tree::from_text(SAMPLE).unwrap(), tempfile::tempdir().unwrap());
    let [json, dot] = ["tree.json", "tree.DOT"].map(|name| folder.path().join(name));
    tree.save(&json).and_then(|()| tree.save(&dot)).unwrap();
    assert_eq!(Tree::load(json).unwrap(), tree);
    assert_refused(Tree::load(&dot), "Graphviz");
    let drawing = fs::read_to_string(dot).unwrap();
    for line in ["0 [label=\"00\"]", "0 -> 2 [label=\"1,1\"]", "2 -> 3 [label=\"2,0\"]"] {
        assert!(drawing.contains(line), "{drawing}");
    }
}

#[test]
fn a_tree_reads_the_same_however_it_is_spelled() {
    let reordered = r#"{"tree": {"next": {"1, 1": {"next": {"2,0": {"guess": 10, "next": null}},
        "guess": "01"}, "0,0": {"guess": "\u00311", "next": {}}}, "guess": "00"}, "repeats": true,
        "leading_zero": true, "symbols": "2", "digits": 2.0, "KIND": "Mastermind Tree", "format": 1}"#;
    let windows = format!("\u{FEFF}\r\n{}", SAMPLE.replace('\n', " \r\n"));
    for text in [reordered, &windows, &SAMPLE.to_uppercase()] {
        assert_eq!(text.parse::<Tree>().unwrap().to_string(), SAMPLE);
    }
}

#[test]
fn a_wrong_tree_is_refused_with_its_line_and_cause() {
    let leaf = r#""0,0": {"guess": "11"},"#;
    for (from, to, cause) in [
        (leaf, "", "never finds the secret 11"),
        (leaf, &leaf.repeat(2), "line 10: the answer 0,0 repeats"),
        ("\"11\"", "\"10\"", "line 10: the branch ends at 10"),
        ("\"11\"", "\"12\"", "line 10: the digit 2 is not allowed"),
        ("\"11\"", "\"111\"", "line 10: the code must have 2 digits"),
        ("\"11\"", "\"11\", \"guess\": \"11\"", "duplicate field `guess`"),
        ("\"11\"", "\"11\", \"nxet\": {}", "unknown field `nxet`"),
        ("\"11\"", "\"11\", \"next\": []", "expected an object"),
        ("\"11\"", "\"11\",", "line 10, column 27: this is not valid JSON"),
        ("2,0", "2,2", "line 12: 2,2 is the winning answer"),
        ("2,0", "0,2", "line 12: 0 present and 2 exact is impossible"),
        ("2,0", "2b", "\"present,exact\", not \"2b\""),
        ("8", "7", "line 8: the tree's total is 8"),
        ("\"digits\": 2", "\"digits\": 20", "line 4: codes of 20 digits"),
        ("\"digits\": 2", "\"digits\": 2.5", "line 4: expected a whole number"),
        ("\"symbols\": 2,", "", "missing field `symbols`"),
        ("mastermind tree", "mastermind game", "line 3: the kind is"),
        ("\n}", "", "ends too soon"),
        ("\n}", "\n} 1", "not valid JSON"),
        (SAMPLE, "", "ends too soon"),
    ] {
        let error = Tree::from_text(&SAMPLE.replace(from, to)).unwrap_err();
        assert_ne!(error.message(Language::Spanish), error.to_string());
        assert_refused(Err::<(), _>(error), cause);
    }
    let newer = Tree::from_text(r#"{"new": [], "format": 2}"#);
    assert!(matches!(newer, Err(Error::File(error)) if error.kind() == FileErrorKind::Newer));
    let longest = SAMPLE.replace("\"digits\": 2", "\"digits\": 19");
    let one_guess =
        format!("{}{{\"guess\": \"{:019}\"}}}}", &longest[..longest.find("{\"").unwrap()], 0);
    assert_refused(Tree::from_text(&one_guess), "never finds the secret 0000000000000000001");
}

#[test]
fn a_tree_may_be_32_guesses_deep_and_no_file_overflows_the_stack() {
    let after_repeats = |repeats| {
        let (before, after) =
            (r#"{"guess": "00", "next": {"0,0": "#.repeat(repeats), "}}".repeat(repeats));
        let leaf = r#"{"guess": "11"}"#;
        Tree::from_text(
            &SAMPLE.replace("8", "null").replace(leaf, &format!("{before}{leaf}{after}")),
        )
    };
    assert_eq!(after_repeats(30).unwrap().distribution().len(), 32);
    assert_refused(after_repeats(31), "the limit of 32 guesses");
    assert_refused(after_repeats(100_000), "deeper than the limit");
    assert_refused(Tree::from_text(&"[".repeat(1_000_000)), "ends too soon");
}
