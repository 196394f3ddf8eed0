//! Files as people save, mail and mistake them.

use std::fs;

use serde_json::Value;

use crate::user::User;

const RECORD: &str = include_str!("holdem-v1.jsonl");

fn exported(record: &str, format: &str) -> String {
    let user = User::new();
    fs::write(user.path("g"), record).unwrap();
    user.run(&format!("export g --deal 1 --to {format}")).out
}

fn verdicts(bytes: impl AsRef<[u8]>) -> Vec<Value> {
    let user = User::new();
    fs::write(user.path("g.doc"), bytes).unwrap();
    user.run("verify g.doc --json").json()
}

#[test]
fn a_hand_in_a_mail_reads_as_the_clean_one() {
    for clean in ["phh", "pokerstars", "qipai"].map(|format| exported(RECORD, format)) {
        let quoted: String = clean.lines().map(|line| format!("> {line}\r\n")).collect();
        assert_eq!(verdicts(&clean)[0]["ok"], true);
        for saved in [format!("```\n{clean}```\n-- \nSent from my phone\n"), format!("Ann wrote:\n{quoted}")]
        {
            assert_eq!(verdicts(&saved), verdicts(&clean), "{saved}");
        }
    }
    let phh = exported(RECORD, "phh");
    assert_eq!(verdicts(phh.to_uppercase()), verdicts(&phh));
    // A mistyped field is no signature.
    assert_eq!(verdicts(phh.replace("finishing_stacks =", "finishing_stacks"))[0]["ok"], false);
}

#[test]
fn json_is_told_by_any_of_its_first_keys() {
    let hands = include_str!("../../../games/holdem/tests/holdem/sites/hands.ohh");
    let wrapped = hands.replace("{\"ohh\"", "{\n  \"id\": \"7\",\n  \"ohh\"");
    assert_eq!(verdicts(hands)[0]["ok"], true);
    assert_eq!(verdicts(wrapped), verdicts(hands));
}

#[test]
fn a_refusal_names_its_cause() {
    let phh = exported(RECORD, "phh");
    let game = exported(include_str!("junqi-v1.jsonl"), "4gj");
    for (bytes, words) in [
        (b"\x1f\x8b\x08".to_vec(), "unpack it"),
        (b"\xff\xfe\0\0{\0\0\0".to_vec(), "UTF-32"),
        (format!("{}{phh}", "\n".repeat(1001)).into(), "first 1000 lines"),
        (format!("{phh}wide = [{}]", "{a.b=1},".repeat(20_000)).into(), "128 KiB"),
        (game.repeat(2).into(), "split it"),
        ("{\n  \"version\": \"1.0\",\n  \"hands\": []\n}\n".into(), "Open Hand History"),
    ] {
        let verdict = &verdicts(bytes)[0];
        assert!(verdict["error"].as_str().is_some_and(|error| error.contains(words)), "{verdict}");
    }
}

#[test]
fn a_name_stays_a_name_in_every_export() {
    for name in [r"PokerStars Hand #1", r"a\u009b2J\u202e"] {
        let (before, after) = RECORD.split_once(r#""players":[""#).unwrap();
        let record = format!(r#"{before}"players":["{name}{after}"#);
        for text in ["phh", "pokerstars", "qipai"].map(|format| exported(&record, format)) {
            assert!(!text.contains(['\u{9b}', '\u{202e}']), "{text}");
            assert!(matches!(&verdicts(&text)[..], [only] if only["ok"] == true), "{text}");
        }
    }
}
