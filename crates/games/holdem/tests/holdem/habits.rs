//! The habits of the sites and converters that write PokerStars' text.

use qipai_engine::{Game, Seat};
use qipai_holdem::Holdem;
use qipai_parts::{Coach, Formats};
use serde_json::json;

use crate::histories::{export, record};
use crate::{import, read};

const CASH: &str =
    "PokerStars Hand #5:  Hold'em No Limit ($1/$2 USD) - 2026/02/03 4:05:06 CET [2026/02/02 22:05:06 ET]
Table 'Elm' 6-max Seat #3 is the button
Seat 1: Ann ($90 in chips)
Seat 2: Bo ($90 in chips)
Seat 3: Cy ($90 in chips)
Ann: posts small blind $1
Bo: posts big blind $2
*** HOLE CARDS ***
Dealt to Cy [Kc Kd]
Cy: raises $8 to $10
Ann: folds
Bo: calls $8
*** FLOP *** [9h 2c 5d]
Bo: checks
Cy: checks
*** TURN *** [9h 2c 5d] [3s]
Bo: checks
Cy: checks
*** RIVER *** [9h 2c 5d 3s] [Jd]
Bo: checks
Cy: bets $12
Bo: folds
Uncalled bet ($12) returned to Cy
Cy collected $20 from pot
*** SUMMARY ***
Total pot $21 | Rake $1
Seat 3: Cy (button) collected ($20)
";

/// A tournament hand under a header of 125/250. Its players are A, B, C and so on, from the small blind.
pub(crate) fn tournament(stacks: &[i64], play: &str, pot: i64) -> String {
    let seat = |(at, stack): (usize, &i64)| {
        format!("Seat {}: {} ({stack} in chips)\n", at + 1, char::from(b'A' + at as u8))
    };
    format!(
        "Poker Hand #TM8: Tournament #7, Daily $5 Hold'em No Limit - Level5(125/250) - 2026/02/03 04:05:06\n\
         Table '5' 10-max Seat #{} is the button\n{}{}\n*** SUMMARY ***\nTotal pot {pot}\n",
        stacks.len(),
        stacks.iter().enumerate().map(seat).collect::<String>(),
        play.replace("; ", "\n")
    )
}

/// Returns what each seat really won, in whole chips or dollars.
fn nets(text: &str) -> Vec<i64> {
    let (record, table) = record(text);
    let net = |seat: Seat| {
        let rake = record.setup.settlements.get(seat.index()).map_or(0, |settlement| settlement.rake);
        (table.game().score(seat) - rake) / 10_i64.pow(record.setup.house.decimals.into())
    };
    Seat::all(record.players.len()).map(net).collect()
}

fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(CASH.into(), |text: String, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    })
}

#[test]
fn other_wordings_of_a_hand_give_the_same_result() {
    let no_return = ("Uncalled bet ($12) returned to Cy\n", "");
    for edits in [
        &[][..],
        &[("PokerStars Hand", "PokerBros Hand"), ("$", "¥")],
        &[("Hold'em No Limit", "No Limit Texas Hold'em")],
        &[("Table 'Elm' 6-max Seat #3 is the button\n", "")],
        &[("posts small blind", "posts a small blind of"), ("posts big blind", "posts the big blind")],
        &[("Bo:", "Bo :"), ("Cy collected", "Cy: collected"), ("raises $8 to", "raises to")],
        &[("Total pot $21 | Rake $1", "Total pot: $21 | Main pot $21 | Rake 1")],
        &[("Total pot $21", "Total pot $20")],
        &[("Rake $1", "Rake $0.75 | Jackpot $0.25 | Tax $0.10")],
        &[("Rake $1", "Rake $0.50 | Jackpot $0.25 | Fortune $0.30 | Tax $0.25")],
        &[("Cy collected $20 from pot\n", "")],
        &[no_return],
        &[no_return, ("collected $20", "collected $32"), ("pot $21", "pot $33")],
        &[("[9h 2c 5d] [3s]", "[2c 5d 9h] [3s]"), ("[9h 2c 5d 3s] [Jd]", "[2c 3s 5d 9h] [Jd]")],
        &[("[9h 2c 5d] [3s]", "[3s]"), ("[9h 2c 5d 3s] [Jd]", "[9h 2c 5d] [3s] [Jd]")],
        &[("Bo: folds", "Bo: folds\nBo: shows [XX Qs]\nAnn: Table deposit $50\nAnn hums a tune")],
    ] {
        assert_eq!(nets(&edited(edits)), [-1, -10, 10], "{edits:?}");
    }
}

#[test]
fn fees_must_explain_what_nobody_collected() {
    for fees in ["Rake $0.50 | Tax $0.10", "Rake $1.50 | Jackpot $1"] {
        let refusal = read(&edited(&[("Rake $1", fees)])).err().unwrap();
        assert!(refusal.contains("winnings and fees make"), "{refusal}");
    }
}

#[test]
fn a_big_blind_that_is_handed_back_whole_wins_the_same() {
    let play = "A: posts small blind 125; B: posts big blind 250; C: folds; A: folds; \
                Uncalled bet (250) returned to B; B collected 125 from pot";
    assert_eq!(nets(&tournament(&[900; 3], play, 125)), [-125, 125, 0]);
}

#[test]
fn the_blinds_are_found_under_a_header_of_another_level() {
    let antes = "A: posts the ante 25; B: posts the ante 25; C: posts the ante 25";
    let showdown = "*** FLOP *** [2c 5d 9h]; *** TURN *** [3s]; *** RIVER *** [Jd]; C: shows [Kc Kd]";
    let min_raise = "C: raises 200 to 400; A: folds";
    for (big_stack, play, pot, blinds) in [
        (
            900,
            format!("100; B: posts big blind 200; {min_raise}; B: folds; C collected 575"),
            575,
            [100, 200],
        ),
        (
            175,
            format!("100; B: posts big blind 150; {min_raise}; {showdown}; C collected 475"),
            475,
            [100, 200],
        ),
        (
            175,
            format!("90; B: posts big blind 150; C: calls 200; A: folds; {showdown}; C collected 465"),
            465,
            [90, 200],
        ),
        (
            175,
            format!("125; B: posts big blind 150; C: calls 250; A: folds; {showdown}; C collected 500"),
            500,
            [125, 250],
        ),
        (900, "150; B: posts big blind 300; C: folds; A: folds; B collected 375".into(), 375, [150, 300]),
    ] {
        let text = tournament(&[900, big_stack, 900], &format!("{antes}; A: posts small blind {play}"), pot);
        let rules = record(&text).0.setup.rules;
        assert_eq!([rules.small_blind, rules.big_blind], blinds, "{text}");
    }
}

#[test]
fn a_second_run_may_repeat_the_shared_cards_in_another_order() {
    let play = "A: posts small blind 125; B: posts big blind 250; C: folds; A: calls 125; B: checks; \
                *** FLOP *** [9h 2c 5d]; A: bets 650; B: calls 650; A: shows [Kc Kd]; B: shows [Qc Qd]; \
                *** FIRST TURN *** [2c 5d 9h] [3s]; *** FIRST RIVER *** [2c 3s 5d 9h] [Jd]; \
                *** SECOND FLOP *** [2c 5d 9h]; *** SECOND TURN *** [5d 9h 2c] [Qs]; \
                *** SECOND RIVER *** [Qs 9h 5d 2c] [7d]; A collected 900 from pot; B collected 900 from pot";
    assert_eq!(nets(&tournament(&[900; 3], play, 1800)), [0, 0, 0]);
}

#[test]
fn the_site_may_fold_absent_players_who_are_all_in() {
    let antes = "A: posts the ante 20; B: posts the ante 20; C: posts the ante 10; D: posts the ante 20; E: posts the ante 20";
    let side_pots = format!(
        "{antes}; A: posts small blind 40; B: posts big blind 250; C: folds; D: calls 100; E: calls 250; A: folds; \
         B: checks; *** FLOP *** [2c 5d 9h]; B: checks; E: bets 250; B: folds; Uncalled bet (250) returned to E; \
         *** TURN *** [3s]; *** RIVER *** [Jd]; D: shows [Ac Ad]; E: shows [Kc Kd]; \
         E collected 300 from side pot; D collected 430 from main pot"
    );
    let posts = "A: posts small blind 125; B: posts big blind";
    for (stacks, play, pot, expected) in [
        (&[60, 900, 10, 120, 900][..], side_pots, 730, &[-60, -270, -10, 310, 30][..]),
        (
            &[900, 200, 900],
            format!("{posts} 200; C: folds; A: calls 125; B: folds; A collected 400"),
            400,
            &[200, -200, 0],
        ),
        (&[900, 50, 900], format!("{posts} 50; C: folds; B: folds; A collected 100"), 100, &[50, -50, 0]),
        (
            &[900, 30],
            "B: posts small blind 30; A: posts big blind 250; B: folds; A collected 60".into(),
            60,
            &[30, -30],
        ),
    ] {
        let text = tournament(stacks, &play, pot);
        assert_eq!(nets(&text), expected, "{text}");
        assert_eq!(nets(&export(&text, "pokerstars").unwrap()), expected, "{text}");
        assert!(export(&text, "phh").unwrap_err().contains("all-in player who is folded"));
        crate::ten_seats::show_to_everyone(&record(&text).0);
    }
    // A player who chose to go all-in was not absent.
    let play =
        format!("{posts} 250; C: raises 650 to 900; A: folds; B: calls 650; C: folds; B collected 1925");
    assert!(
        read(&tournament(&[900; 3], &play, 1925))
            .err()
            .unwrap()
            .starts_with("line 11: the betting is closed")
    );
}

#[test]
fn the_first_line_that_is_not_understood_is_blamed() {
    let notices = "Bo has timed out\nZed said, \"hi\"\nZed joins the table at seat #5\nBo is disconnected";
    for (edits, expected) in [
        (
            &[("Ann: folds", "Ann: gives up\nAnn: sighs")][..],
            "line 11: `Ann: gives up` is not understood (without it, it is Ann's turn)",
        ),
        (
            &[("*** TURN ***", "*** FOURTH STREET ***")],
            "line 16: `*** FOURTH STREET *** [9h 2c 5d] [3s]` is not understood",
        ),
        (
            &[("Ann: folds", &*format!("{notices}\nAnn: folds")), ("calls $8", "calls $7")],
            "line 16: it is 8 to call, not 7",
        ),
        (
            &[("Cy: bets $12", "Cy: sighs\nCy: bets $12"), ("calls $8", "calls $7")],
            "line 12: it is 8 to call, not 7",
        ),
        (&[("Cy: bets $12", "Cy: wagers $12")], "line 21: `Cy: wagers $12` names an amount"),
    ] {
        let refusal = read(&edited(edits)).err().unwrap();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn other_languages_and_formats_are_refused_and_hide_nothing() {
    let seats = ("Seat ", "Platz ");
    let foreign = [
        edited(&[seats]),
        edited(&[seats, ("Hold'em No Limit", "Hold'em Sin límite")]),
        edited(&[("PokerStars Hand #5", "Main PokerStars n°123456789")]),
        edited(&[("PokerStars Hand #5", "Раздача PokerStars №123456789")]),
    ];
    let unknown =
        edited(&[("PokerStars Hand #5:", "Some Room, deal 5"), ("Table 'Elm'", "Elm"), ("$21", "$99")]);
    let hands = import(&[&foreign.join(CASH), CASH, &unknown, CASH].concat());
    let faults: Vec<String> = hands
        .into_iter()
        .map(|hand| hand.map_or_else(Some, |hand| hand.fault).map_or("ok".into(), |fault| fault.to_string()))
        .collect();
    let expected = [["not in English", "ok"]; 4].into_iter().flatten().chain(["first line is missing", "ok"]);
    assert_eq!(faults.len(), 10);
    for (fault, words) in faults.iter().zip(expected) {
        assert!(fault.contains(words), "{faults:?}");
    }
    assert!(!Holdem::recognises("Bo said, \"PokerStars Hand #123456789: Hold'em No Limit (1/2)\""));
}

#[test]
fn a_hand_says_where_and_when_it_was_played() {
    let about = |text: &str| record(text).0.about;
    let expected = json!({
        "site": "PokerStars", "hand": "5", "table": "Elm", "time": "2026/02/03 04:05:06 CET", "currency": "$", "hero": 2
    });
    assert_eq!(about(CASH), expected);
    assert_eq!(about(&export(CASH, "phh").unwrap()), expected);
    assert_eq!(about(&edited(&[("4:05:06 CET", "- 4:05 (ET)")]))["time"], "2026/02/03 04:05:00 ET");
    assert_eq!(about(&edited(&[("PokerStars", "PokerMaster")]))["site"], "PokerMaster");

    let play = "A: posts small blind 125; B: posts big blind 250; C: folds; A: folds; B collected 250";
    let text = tournament(&[900; 3], play, 250);
    let expected = json!({
        "site": "GGPoker", "hand": "TM8", "table": "5", "time": "2026/02/03 04:05:06",
        "tournament": "Tournament #7, Daily $5 Hold'em No Limit - Level5(125/250)"
    });
    assert_eq!(about(&text), expected);
    assert_eq!(about(&export(&text, "phh").unwrap()), expected);
    assert_eq!(about(&export(&text, "pokerstars").unwrap())["tournament"], expected["tournament"]);
}

#[test]
fn with_every_hand_face_up_only_a_name_tells_the_hero() {
    let all_dealt = ("Dealt to Cy", "Dealt to Ann [7c 2d]\nDealt to Cy");
    assert_eq!(Holdem::hero(&record(&edited(&[all_dealt])).0), None);
    assert_eq!(Holdem::hero(&record(&edited(&[all_dealt, ("Cy", "Hero")])).0), Some(Seat(2)));
}
