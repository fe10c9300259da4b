use crate::jugar;

const TYPED: &str = include_str!("../data/mentemaestra.in");

#[test]
fn the_reference_dialogue_is_printed_byte_for_byte() {
    for typed in [TYPED.to_owned(), TYPED.replace('\n', " \r\n ")] {
        let ran = jugar("mentemaestra --lang es --secret 4192,438", typed);
        assert_eq!(ran.out, include_str!("../data/mentemaestra.out"));
        ran.shows(&[]).warns(&["rendirse", "3 dígitos, no 4"]);
    }
}

#[test]
fn the_dialogue_is_the_same_in_english() {
    jugar("mastermind --lang en --secret 4192,438", TYPED).shows(&[
        "0 points. Attempt 1: 3 digits are in my number, 0 in the right place: 3375 points.",
        "in 5 attempts: 1800 points. Your new score is 7800 points.",
        "1 digit is in my number",
        "8272 points. Attempt 7: My number was 438.",
    ]);
}

#[test]
fn the_score_goes_past_64_bits() {
    let secret = "9".repeat(19);
    let arguments = format!("mentemaestra --secret {secret},{secret},{secret}");
    jugar(&arguments, format!("19\n{secret}\n").repeat(3))
        .shows(&["en 1 intento:", "Su nuevo marcador es 27000000000000000000 puntos."]);
}

#[test]
fn one_point_is_singular() {
    jugar("mentemaestra --secret 12", format!("2\n{}31\n", "33\n".repeat(11)))
        .shows(&[": 1 punto."]);
}

#[test]
fn bad_input_costs_nothing() {
    let huge = "7".repeat(8 << 20);
    let bad: [&[u8]; 8] =
        [b"abcd", b"", b"+123", b"-4", &[b'1'; 40], huge.as_bytes(), b"\xff\xfe12", b"0123"];
    let bad = [bad.join(&b'\n'), b"\n1\n20\n".to_vec()].concat();
    let typed = [&bad, &b"4\n"[..], &bad, b"4192\n"].concat();
    let ran = jugar("mentemaestra --secret 4192", typed);
    ran.shows(&["en 1 intento: 9000 puntos"]);
    assert_eq!(ran.err.lines().count(), 1 + 2 * 10, "{}", ran.err);
}

#[test]
fn the_end_of_input_is_a_clean_exit_at_any_prompt() {
    for typed in ["", "4\n", "4\n1234", "4\n0\n"] {
        jugar("mentemaestra", typed).shows(&["Mente maestra"]);
    }
}

#[test]
fn secrets_are_uniform_and_never_begin_with_zero() {
    let secrets = |digits: usize, games: usize| -> Vec<u64> {
        let ran = jugar("mentemaestra --seed 1", format!("{digits}\n0\n").repeat(games));
        let shown = ran.out.split("era ").skip(1).map(|rest| rest.split_once('.').unwrap().0);
        shown.map(|text| text.parse().unwrap()).collect()
    };
    let count =
        |secrets: &[u64], unit: u64, bin| secrets.iter().filter(|&s| s / unit == bin).count();

    let short = secrets(2, 9000);
    assert!(short.len() == 9000 && short.iter().all(|secret| (10..100).contains(secret)));
    assert!((10..100).all(|secret| (60..140).contains(&count(&short, 1, secret))));

    let (long, unit) = (secrets(19, 9000), 10u64.pow(18));
    assert!(
        long.iter().all(|&secret| secret >= unit) && long.iter().any(|&secret| secret > 1 << 63)
    );
    assert!((1..10).all(|first| (880..1120).contains(&count(&long, unit, first))));
}

#[test]
fn presets_use_their_own_symbols_and_words() {
    jugar("mentemaestra --rules clásico --secret 1126", "0123\n1217\n1213\n0\nn\n")
        .shows(&[
            "del 1 al 6",
            "Intento 1: 1 negra, 2 blancas",
            "Mi número era 1126.",
            "¿Otra partida?",
        ])
        .warns(&["del 1 al 6", "del 1 al 6"]);
    jugar("mastermind --lang en --rules bulls-and-cows --attempts 1 --secret 0123", "0000\n0312\n")
        .shows(&["4 different digits", "1 bull, 3 cows", "My number was 0123."])
        .warns(&["digit 0 repeats"]);
}

#[test]
fn impossible_options_are_wrong_usage() {
    jugar("mentemaestra --secret 0123", "").fails(2, "empezar por 0");
    jugar("mentemaestra --digits 20", "").fails(2, "2 a 19");
    jugar("mentemaestra --symbols 11", "").fails(2, "2 a 10");
}
