//! `qipai solve`

use std::fs;

use serde_json::{Value, json};

use crate::stop;
use crate::user::User;

const POLARISED: &str = "solve AA,33 QQ --board Kd9s7c4h2d --pot 100 --stack 100 --bets none --target 0.05";
/// Clubs and diamonds are interchangeable on this board.
const TURN: &str =
    "solve AA,76s:0.5 KQs,JJ --board Ks8s4h2h --stack 100 --bets none --bets turn:50% --raises none";
/// `TURN` with `--precision 16 --save`, in version 1 of the format.
const SAMPLE: &[u8] = include_bytes!("turn-v1.solution");

fn answer(user: &User, line: &str) -> Value {
    let ran = user.run(&format!("{line} --json"));
    assert_eq!(ran.code, Some(0), "{line}: {}", ran.err);
    ran.json().remove(0)
}

fn is_near(figure: &Value, expected: f64, tolerance: f64) -> bool {
    (figure.as_f64().unwrap() - expected).abs() < tolerance
}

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
        (format!("{TURN} --line x,b50,c,Qd"), &["Q♦   Pot 200, stack 50", "call, Qd", "Value of the turn"]),
        (
            format!("{TURN} --pot 5.5 --rake 5% --rake-cap 0.6"),
            &["Pot 5.50", "rake 5% up to 0.60", "bet 2.75"],
        ),
        (format!("{TURN} --lock x --lock x,b50,c=AA"), &["locked solution", "bet 50: call, fixed for 6"]),
        (format!("{TURN} --lock 过牌 --lang zh"), &["带锁定的解", "转牌圈的期望"]),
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
        ("--line bet,many", "`many` is not an amount"),
        ("--line x,x,Qh", "already over"),
        ("--max-memory 4", "try 500MB"),
        ("--open a.solution", "cannot be used with"),
        ("--line b50,r60", "at least 100"),
        ("--line x,x", "ends the hand"),
    ] {
        let ran = User::new().run(&format!("solve AA QQ --board Kd9s7c4h2d {flags}"));
        assert!(ran.code == Some(2) && ran.err.contains(words) && ran.out.is_empty(), "{flags}: {}", ran.err);
    }
    for (flags, words) in [
        ("--board Kd9s", "3, 4 or 5 board cards"),
        ("--board Kd9s7c --line x,x", "add the card"),
        ("--board Kd9s7c --line allin,c", "ends the hand"),
        ("--board Kd9s7c --line x,x,As", "no hand"),
    ] {
        let ran = User::new().run(&format!("solve AsAh QQ --bets none {flags}"));
        assert!(ran.code == Some(2) && ran.err.contains(words), "{flags}: {}", ran.err);
    }
}

#[test]
fn rake_comes_out_of_the_values_up_to_its_cap() {
    let values = &answer(&User::new(), &format!("{POLARISED} --rake 10% --rake-cap 3"))["values"];
    assert!(is_near(&values[0], 97.0 - values[1].as_f64().unwrap(), 0.001), "{values}");
}

#[test]
fn memory_is_said_first_and_a_tree_that_does_not_fit_is_refused() {
    let user = User::new();
    assert!(user.run(TURN).err.contains("MB of memory"));
    let wide = "solve 50% 50% --board Kd9s7c4h --dry-run --precision 32";
    let bytes = answer(&user, wide)["bytes"].as_f64().unwrap();
    let ran = user.run(&format!("{wide} --max-memory {}MB", (0.8 * bytes / 1e6).round()));
    assert!(ran.code == Some(2) && ran.err.contains("fewer bet sizes") && ran.err.contains("--precision 16"));
}

#[test]
fn a_range_comes_from_a_file_however_it_was_saved() {
    let user = User::new();
    fs::write(user.path("my.txt"), "\u{feff}# Big blind\r\n[50.0]QQ[/50.0],\r\n22\r\n").unwrap();
    fs::write(user.path("QQ"), "22\n33:50").unwrap();
    for (range, equity) in [("my.txt", 2.0 / 3.0), ("@my.txt", 2.0 / 3.0), ("QQ", 0.0)] {
        let found = answer(&user, &format!("equity JdJc {range} --board Kd9s7c4h3d"));
        assert!(is_near(&found["equity"][0], equity, 1e-6), "{range}: {found}");
    }
    let [from_file, typed] =
        ["my.txt", "QQ:0.5,22"].map(|range| format!("solve {range} JJ --board Kd9s7c4h3d"));
    assert_eq!(answer(&user, &from_file), answer(&user, &typed));
    for (range, words) in [("@QQ", "QQ: line 2"), ("other.txt", "other.txt: there is no such file")] {
        let ran = user.run(&format!("equity JdJc {range}"));
        assert!(ran.code == Some(2) && ran.err.contains(words), "{range}: {}", ran.err);
    }
}

#[test]
fn a_solution_that_is_opened_goes_on_as_if_it_had_never_stopped() {
    let user = User::new();
    let line = "--line x,b50,c,Qd";
    let stopped = answer(&user, &format!("{TURN} {line} --target 0 --iterations 7 --save kept/a"));
    assert_eq!(answer(&user, &format!("solve --open kept/a {line}")), stopped);
    answer(&user, "solve --open kept/a --target 0 --iterations 30 --threads 2 --save kept/a");
    let whole = answer(&user, &format!("{TURN} {line} --target 0 --iterations 30 --threads 1"));
    assert_eq!(answer(&user, &format!("solve --open kept/a {line} --target 0 --iterations 30")), whole);
    assert!(user.run("solve --open kept/a --line b60").err.contains("check, bet 50, all-in"));
    assert_eq!(fs::read_dir(user.path("kept")).unwrap().count(), 1);
}

#[test]
fn saving_replaces_no_other_kind_of_file() {
    let user = User::new();
    fs::write(user.path("range.txt"), "AA").unwrap();
    let ran = user.run(&format!("{TURN} --save range.txt"));
    assert!(ran.code == Some(1) && ran.err.contains("left as it is") && ran.out.is_empty(), "{}", ran.err);
    assert_eq!(fs::read_to_string(user.path("range.txt")).unwrap(), "AA");
}

#[test]
fn a_solution_of_version_1_opens_with_its_values() {
    let user = User::new();
    fs::write(user.path("a"), SAMPLE).unwrap();
    let start = answer(&user, "solve --open a");
    assert!(is_near(&start["values"][0], 96.378, 0.001), "{start}");
    assert!(is_near(&start["frequencies"][0], 0.0022, 0.0001), "{start}");
    for (line, hand, all_in) in [("Qd", "7c6c", 0.6264), ("Qc", "7d6d", 0.6264), ("5s", "AsAh", 0.0667)] {
        let river = answer(&user, &format!("solve --open a --line x,x,{line}"));
        let found = river["hands"].as_array().unwrap().iter().find(|found| found["hand"] == hand).unwrap();
        assert!(is_near(&found["strategy"][1], all_in, 0.0001), "{line}: {found}");
    }
    for (card, held, blocked) in [("Qd", "KcQc", "KdQd"), ("Qc", "KdQd", "KcQc")] {
        let hands = answer(&user, &format!("solve --open a --line x,x,{card},x"))["hands"].to_string();
        assert!(hands.contains(held) && !hands.contains(blocked), "{card}: {hands}");
    }

    fs::write(user.path("a"), &SAMPLE[..SAMPLE.len() / 2]).unwrap();
    let ran = user.run("solve --open a");
    assert!(ran.code == Some(1) && ran.err.contains("a: the solution is cut short"), "{}", ran.err);
}

#[test]
fn ctrl_c_prints_and_saves_what_has_been_reached() {
    use std::io::{BufRead, BufReader};

    let user = User::new();
    let line = "solve 30% 30% --board Kd9s7c4h --bets 75% --target 0 --iterations 100000 --save a --json";
    let mut child = stop::spawn(&mut user.command(line));
    // The signal is caught from the time when the memory is announced.
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    errors.read_line(&mut String::new()).unwrap();
    stop::ctrl_c(&child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    let stopped: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(stopped["converged"] == false && stopped["iterations"].as_u64() < Some(100_000));
    assert_eq!(answer(&user, "solve --open a")["hands"], stopped["hands"]);
}
