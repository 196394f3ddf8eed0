//! What players and models type is read as they mean it, or refused.

use qipai_engine::Notation;
use qipai_holdem::Holdem;
use qipai_parts::Prompt;
use serde_json::json;

use crate::{played, public};

/// Reads an action for a seat that faces a raise to 300, with 450 in the pot and 250 to call.
fn read(text: &str) -> String {
    let table = played(&[10_000; 3], "p3 cbr 300");
    let view = table.info_state(public(&table).turn).view.into_owned();
    Holdem::parse(&view, text).map_or_else(|problem| problem.to_string(), |action| action.to_string())
}

#[test]
fn what_players_type_is_read() {
    let spellings: &[(&str, &[&str])] = &[
        ("f", &["f", "Fold.", "弃牌"]),
        ("cc", &["c", "CALL", "call 250", "跟注", "跟"]),
        (
            "cbr 900",
            &[
                "r 900",
                "r900",
                "900",
                "raise to 900",
                "raise by 600",
                "r +600",
                "3x",
                "9bb",
                "加注到９００",
                "b $900",
                "cbr 900",
            ],
        ),
        ("cbr 1250", &["raise 12.5bb", "1,250", "1.25k", "加注 12,5 个大盲"]),
        ("cbr 650", &["1/2 pot", "half pot", "50%", "raise 0.5 pot", "半池", "½ pot"]),
        ("cbr 1350", &["1 1/2 pot", "1½ pot", "1.5 pot"]),
        ("cbr 1000", &["pot", "raise pot", "满池"]),
        ("cbr 500", &["min", "min raise", "1/10 pot"]),
        ("cbr 10000", &["all in", "all-in", "a", "raise all in", "全下", "梭哈", "50x pot"]),
    ];
    for (meaning, texts) in spellings {
        for text in *texts {
            assert_eq!(read(text), *meaning, "{text}");
        }
    }
}

#[test]
fn a_check_never_becomes_a_call_and_a_size_is_never_invented() {
    assert_eq!(read("check"), "you cannot check: it is 250 to call");
    assert_eq!(read("raise"), "say how much, from 500 to 10000");
    for text in [
        "",
        "r -500",
        "r 500-600",
        "1/0 pot",
        "nan",
        "r 1e9",
        "maybe call",
        "r 900 1",
        "all in 900",
        "call 5",
        "r 5 00 or so",
    ] {
        assert!(read(text).starts_with("that is not an action"), "{text}");
    }
}

#[test]
fn a_figure_is_never_read_as_another() {
    for (text, meaning) in
        [("2,5x", "cbr 750"), ("0,500 pot", "cbr 650"), ("1⅓ pot", "cbr 1233"), ("900.00", "cbr 900")]
    {
        assert_eq!(read(text), meaning, "{text}");
    }
    for (texts, words) in [
        (&["2,5", "r 900.5", "2.000", "1.2345k"][..], "not a whole number of chips"),
        (&["75 pot", "r 600 1/2 pot", "1,500 pot"], "times the pot"),
        (&["r −900", "r >900", "r 9,0,0", "10³", "r 1, 500", "p"], "not an action"),
    ] {
        for text in texts {
            assert!(read(text).contains(words), "{text}: {}", read(text));
        }
    }
    let table = played(&[10_000; 2], "p2 cc, p1 cc, d db 2c7d9h");
    let refusal = Holdem::parse(&table.info_state(public(&table).turn).view, "2x").unwrap_err();
    assert!(refusal.to_string().contains("no bet to multiply"));
}

#[test]
fn a_models_amount_means_raise_to_and_is_ignored_elsewhere() {
    let call =
        |arguments: serde_json::Value| read(&Holdem::call_to_text(arguments.as_object().unwrap()).unwrap());
    assert_eq!(call(json!({"action": "Raise", "amount": 900.0})), "cbr 900");
    assert_eq!(call(json!({"action": "call", "amount": 5})), "cc");
    assert_eq!(call(json!({"action": "all_in", "amount": 0})), "cbr 10000");
    assert_eq!(call(json!({"action": "re-raise", "amount": 900})), "cbr 900");
    assert!(call(json!({"action": "all-in", "amount": 900})).starts_with("that is not"));
    assert!(call(json!({"action": "raise"})).starts_with("say how much"));
}
