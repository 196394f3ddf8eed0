//! `qipai moves` and `qipai advise`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::user::User;

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_read() {
    let deep = "[".repeat(100_000);
    let input = format!(
        "\u{feff}{{\"hand\":\"3355BR\",\"last\":\"44\"}}\r\n\n{deep}\n{{\"hand\":3}}\n{{\"Hand\":\"对3\"}}"
    );
    let answers = User::new().feed("moves doudizhu", input).json();
    assert_eq!(answers[0], json!({"legal": ["55", "BR", "pass"]}));
    assert!(
        answers[1]["error"].is_string()
            && answers[2]["error"].as_str().unwrap().contains("hand: expected a string")
    );
    assert_eq!(answers[3..], [json!({"legal": ["3", "33"]})]);
}

#[test]
fn each_line_is_answered_at_once() {
    let user = User::new();
    let mut child = user.command("advise doudizhu").spawn().unwrap();
    let position = json!({"seat": 1, "hand": "344799TTQQKKKK2BR", "kitty": "568", "history": ["AAA5"]});
    writeln!(child.stdin.as_ref().unwrap(), "{position}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(
        ["pass", "KKKK", "BR"].iter().any(|legal| answer == format!(r#"{{"move":"{legal}"}}"#)),
        "{answer}"
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn flags_get_words() {
    let user = User::new();
    assert_eq!(user.run("moves doudizhu --hand 3355BR --last 44").out, "pair: 55\nrocket: BR\npass\n");
    let advice = user.run("advise doudizhu --player easy --seat 2 --hand 344799TTQQKKKK2BR --kitty 568 --history 88,过 --lang zh");
    assert_eq!(advice.out, "9 9（对子）\n");
}

#[test]
fn the_coach_answers_in_every_game() {
    let user = User::new();
    let coach = |game: &str, position: serde_json::Value| {
        user.feed(&format!("advise {game} --player coach"), position.to_string()).json().remove(0)
    };
    assert_eq!(coach("blackjack", json!({"hand": ["6", "5"], "dealer": "6"}))["move"], "double");
    // Only a move down changes this board.
    assert_eq!(
        coach("2048", json!({"board": [2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}))["move"],
        "down"
    );
    let outbid = json!({"seat": 1, "hand": "344799TTQQKKKK222", "kitty": "568", "history": ["BR"]});
    assert_eq!(coach("doudizhu", outbid)["move"], "pass");
    assert_eq!(coach("junqi", json!({"seat": 0}))["move"].as_str().map(str::len), Some(30));
    let actions = ["d dh p1 AsAh", "p2 cbr 10000"];
    let shove =
        json!({"blinds_or_straddles": [50, 100], "starting_stacks": [10000, 10000], "actions": actions});
    assert_eq!(coach("holdem", shove)["move"], "cc");
}
