//! `qipai solve`

use serde_json::json;

use crate::user::User;

const POLARISED: &str = "solve AA,33 QQ --board Kd9s7c4h2d --pot 100 --stack 100 --bets none --target 0.05";

#[test]
fn a_pot_sized_bet_from_a_polarised_range_is_called_half_the_time() {
    let answer = User::new().run(&format!("{POLARISED} --line all-in --json")).json().remove(0);
    assert_eq!([&answer["player"], &answer["moves"]], [&json!(1), &json!(["fold", "call"])]);
    assert!(answer["converged"] == true && answer["exploitability"].as_f64() <= Some(0.0005));
    assert!((answer["frequencies"][1].as_f64().unwrap() - 0.5).abs() < 0.01);
    assert!((answer["values"][0].as_f64().unwrap() - 75.0).abs() < 0.1);
    assert_eq!(answer["hands"].as_array().unwrap().len(), 6);
}

#[test]
fn the_table_has_a_row_for_each_kind_of_hand_in_either_language() {
    for (line, words) in [
        (POLARISED.into(), &["Whole range", "AA", "33", "all-in", "Exploitability"][..]),
        (format!("{POLARISED} --by combo --iterations 1"), &["3s3c", "misses the target"]),
        (format!("{POLARISED} --lang zh --line 下注60，全下"), &["下注 60", "可剥削度", "仅供参考"]),
        ("solve random 30% --board Kd9s7c4h2d --bets 1/2 --line x,b60".into(), &["top pair", "raise to 280"]),
    ] {
        let ran = User::new().run(&line);
        assert!(
            ran.code == Some(0) && words.iter().all(|word| ran.out.contains(word)),
            "{line}: {}{}",
            ran.out,
            ran.err
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (flags, words) in [
        ("--pot -5", "the pot"),
        ("--stack 0", "the stack"),
        ("--bets half", "`half` is not a size"),
        ("--bets 50", "write 50%"),
        ("--raises 1/0", "at most 100 pots"),
        ("--target nan", "the target"),
        ("--line dance", "`dance` is not a move"),
        ("--line bet,1.5", "`1.5` is not a number of chips"),
        ("--line b50,r60", "at least 100"),
        ("--line x,x", "ends the hand"),
    ] {
        let ran = User::new().run(&format!("solve AA QQ --board Kd9s7c4h2d {flags}"));
        assert!(ran.code == Some(2) && ran.err.contains(words) && ran.out.is_empty(), "{flags}: {}", ran.err);
    }
    assert!(User::new().run("solve AA QQ --board Kd9s7c").err.contains("5 board cards"));
}
