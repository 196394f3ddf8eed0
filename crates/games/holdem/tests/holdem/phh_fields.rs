//! PHH's optional and unknown values.

use qipai_holdem::Holdem;
use qipai_parts::{Formats, Positions};
use serde_json::{Value, json};

use crate::histories::{export, record};
use crate::read;

/// p3 bets 12 into 21 on the flop, and takes it.
fn hand(stacks: &str, more: &str) -> String {
    format!(
        "variant = 'NT'\nblinds_or_straddles = [1, 2, 0]\nstarting_stacks = {stacks}\n\
         actions = ['p3 cbr 10', 'p1 f', 'p2 cc', 'd db 2c5d9h', 'p2 cc', 'p3 cbr 12', 'p2 f']\n{more}\n"
    )
}

fn findings(text: &str) -> Value {
    let (record, table) = record(text);
    Holdem::findings(&record, &table).into()
}

#[test]
fn a_stack_may_be_unknown() {
    for unknown in ["inf", "+inf", "nan", "null", "None", "Infinity", "'inf'", "\"?\""] {
        let text = hand(&format!("[90, {unknown}, {unknown}]"), "winnings = [0, 0, 20.5]");
        let expected = json!({"scores": [-1, -10, 11], "stacks": [89, null, null], "rake": 0.5});
        assert_eq!(findings(&text), expected, "{unknown}");
        assert_eq!(findings(&export(&text, "phh").unwrap()), expected, "{unknown}");
        assert!(export(&text, "pokerstars").unwrap_err().contains("unknown stack"));
    }
    let raked = findings(&hand("[inf, inf, 90]", "finishing_stacks = [inf, inf, 100.5]"));
    assert_eq!(raked["rake"], 0.5);
    assert!(read(&hand("[90, inf, inf]", "finishing_stacks = [95, inf, inf]")).is_err());
    assert!(read(&hand("[90, -inf, 90]", "")).is_err());
    let position = json!({"blinds_or_straddles": [1, 2], "starting_stacks": [90, null]});
    assert!(
        Holdem::moves(position.as_object().unwrap()).err().unwrap().to_string().contains("must be known")
    );
}

#[test]
fn an_unknown_stack_covers_any_bet() {
    let text = hand("[inf, 22, inf]", "")
        .replace("cbr 12', 'p2 f", "cbr 5000', 'p2 cc', 'd db 3s', 'd db Jd', 'p2 sm AcAd");
    assert_eq!(findings(&text)["scores"], json!([-1, 23, -22]));
}

#[test]
fn an_unfinished_hand_may_give_its_stacks_as_they_stand() {
    let unfinished =
        |stacks| hand("[90, 90, 90]", &format!("finishing_stacks = {stacks}")).replace(", 'p2 f'", "");
    assert_eq!(findings(&unfinished("[89, 80, 68]")), json!({}));
    assert!(read(&unfinished("[89, 80, 101]")).err().unwrap().contains("not played out"));
}

#[test]
fn a_hand_says_whether_it_is_of_a_tournament() {
    for (fields, is_tournament) in [
        ("event = 'Spring Championship, day 2'", true),
        ("event = 'Friday night'\nlevel = 3", true),
        ("_tournament = 'No. 12'", true),
        ("event = 'World Series Cash Game'", false),
        ("event = 'Friday night'", false),
    ] {
        let text = hand("[90, 90, 90]", fields);
        for text in [export(&text, "phh").unwrap(), export(&text, "pokerstars").unwrap(), text] {
            assert_eq!(record(&text).0.about.get("tournament").is_some(), is_tournament, "{text}");
        }
    }
}

#[test]
fn fields_of_no_use_are_passed_over_and_broken_ones_are_named() {
    let more = "year = 2009\nmonth = 7\nday = 1\ntime = 09:05:26.5\ntime_zone = 'America/Toronto'\ncurrency = 'EUR'\n\
                ANTE_TRIMMING_STATUS = True\n_a.hand = 3\n_b = { hand = 4, c = [[1], [2]] }\n[_more]\nhand = 5";
    let expected = json!({"time": "2009/07/01 09:05:26 America/Toronto", "currency": "€"});
    let text = hand("[9_0, 9e1, 0x5a]", more);
    assert_eq!(record(&text).0.about, expected);
    assert_eq!(record(&export(&text, "phh").unwrap()).0.about, expected);
    assert_eq!(findings(&text)["stacks"], json!([89, 80, 101]));
    for (stacks, more, words) in [
        ("[[90], 90, 90]", "", "line 3: invalid type"),
        ("[90, 90, 90]", "starting_stacks = [1, 2, 3]", "line 5: duplicate field"),
        ("[90, 90, 90]", "hand = 'open", "line 5: this is not valid TOML"),
        (&"[".repeat(50_000), "", "line 3: this is not valid TOML"),
    ] {
        let refusal = read(&hand(stacks, more)).err().unwrap();
        assert!(refusal.starts_with(words), "{refusal}");
    }
}
