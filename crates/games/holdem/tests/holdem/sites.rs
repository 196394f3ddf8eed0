//! The formats of PokerNow, Open Hand History, Winamax, 888poker, PartyPoker and WPN. Each sample in `sites/` tells
//! the same two hands.

use qipai_holdem::Holdem;
use qipai_parts::{Formats, ImportedHand};
use serde_json::{Value, json};

use crate::import;

const WINAMAX: &str = include_str!("sites/winamax.txt");
const PACIFIC: &str = include_str!("sites/888poker.txt");
const PARTY: &str = include_str!("sites/partypoker.txt");
const WPN: &str = include_str!("sites/wpn.txt");
const OLD_WPN: &str = include_str!("sites/wpn-old.txt");
const POKERNOW: &str = include_str!("sites/pokernow.csv");
const OHH: &str = include_str!("sites/hands.ohh");
const PLAIN_TEXTS: [&str; 5] = [WINAMAX, PACIFIC, PARTY, WPN, OLD_WPN];

/// Each hand's final stacks, rake, hero and time, or why it is refused.
fn outcomes(text: &str) -> Vec<Result<Value, String>> {
    let outcome = |ImportedHand { record, fault }: ImportedHand<Holdem>| {
        fault.map_or(Ok(()), Err)?;
        let findings = Holdem::findings(&record, &record.referee()?.table);
        let hero = record.about["hero"].as_u64().map(|seat| &record.players[seat as usize]);
        let time = record.about["time"].as_str().map(|time| &time[..19]);
        Ok(json!([findings["stacks"], findings.get("rake"), hero, time]))
    };
    import(text).into_iter().map(|hand| hand.and_then(outcome).map_err(|why| why.to_string())).collect()
}

fn expected(rake: Option<u8>) -> [Result<Value, String>; 2] {
    [
        Ok(json!([[80, 1260.5, 40], rake, "Cy", "2026/03/04 19:22:05"])),
        Ok(json!([[1249.5, 39, 81.5], null, "Cy", "2026/03/04 19:23:10"])),
    ]
}

/// Changes the first place where `from` stands.
fn edit(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from}");
    text.replacen(from, to, 1)
}

#[test]
fn every_format_tells_the_same_hands() {
    for text in PLAIN_TEXTS.into_iter().chain([OHH]) {
        assert_eq!(outcomes(text), expected(Some(3)), "{text}");
    }
    assert_eq!(outcomes(POKERNOW), expected(None));
}

#[test]
fn one_file_may_mix_the_sites_that_write_plain_text() {
    let all = PLAIN_TEXTS.map(|_| expected(Some(3))).concat();
    assert_eq!(outcomes(&PLAIN_TEXTS.join("\n")), all);
}

#[test]
fn spacing_does_not_matter() {
    for text in PLAIN_TEXTS.into_iter().chain([OHH]) {
        assert_eq!(outcomes(&text.replace('\n', " \t\n\n")), expected(Some(3)), "{text}");
        assert_eq!(
            outcomes(&text.replace("\n\n\n", "\n").replace("\n\n", "\n")),
            expected(Some(3)),
            "{text}"
        );
    }
}

#[test]
fn a_bad_hand_names_its_line_and_spares_the_next() {
    for (text, from, to, words) in [
        (WINAMAX, "Ann calls 7€", "Ann calls 6€", "line 14: it is 7 to call, not 6"),
        (WINAMAX, "Bo calls folds", "Bo calls gives up", "line 12: `Bo calls gives up` is not understood"),
        (WINAMAX, "Holdem no limit", "Omaha pot limit", "line 1: this hand is Omaha pot limit"),
        (PACIFIC, "Ann calls [$7]", "Ann calls [$6]", "line 17: it is 7 to call, not 6"),
        (PACIFIC, "Cy bets [$12]", "Cy wagers [$12]", "line 19: `Cy wagers [$12]` names an amount"),
        (PACIFIC, "No Limit Holdem", "Fix Limit Holdem", "this hand is Fix Limit Holdem"),
        (PARTY, "Ann calls [$7 USD]", "Ann calls [$6 USD]", "line 17: it is 7 to call, not 6"),
        (PARTY, "Cy wins $117.50", "Ann wins $117.50", "wins"),
        (PARTY, "NL Texas Hold'em", "PL Omaha", "PL Omaha; only"),
        (WPN, "Ann calls $7.00", "Ann calls $6.00", "line 14: it is 7 to call, not 6"),
        (WPN, "Bo calls folds", "Bo calls gives up", "line 12: `Bo calls gives up` is not understood"),
        (OLD_WPN, "Ann calls (7)", "Ann calls (6)", "line 18: it is 7 to call, not 6"),
        (OLD_WPN, "(Hold'em)", "(Omaha)", "this hand is Omaha"),
        (POKERNOW, "calls 10.00", "calls 9.00", "line 28: it is 7 to call, not 6"),
        (
            POKERNOW,
            "h21)  (No Limit Texas Hold'em)",
            "h21)  (Pot Limit Omaha Hi)",
            "this hand is Pot Limit Omaha Hi",
        ),
        (OHH, r#""Call", "amount": 7"#, r#""Call", "amount": 6"#, "line 18: it is 7 to call, not 6"),
        (OHH, r#""Fold"},"#, r#""Fold",,"#, "line 16: the hand's JSON cannot be read"),
        (OHH, r#""Holdem""#, r#""Omaha""#, "Omaha"),
    ] {
        let found = outcomes(&edit(text, from, to));
        assert!(matches!(&found[..], [Err(why), Ok(_)] if why.contains(words)), "{words}: {found:?}");
    }
}

#[test]
fn amounts_may_be_written_as_in_europe() {
    let european =
        PACIFIC.replace("$1,200", "1 200 €").replace("$117.50", "117,50 €").replace("$80.50", "80,50 €");
    assert_eq!(outcomes(&european), expected(Some(3)));
}

#[test]
fn a_pokernow_log_reads_the_same_after_a_spreadsheet_saved_it() {
    let rows: Vec<Vec<String>> = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(POKERNOW.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect();
    let saved = |delimiter: u8, rows: &[Vec<String>]| {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    };
    let mut rounded = rows.clone();
    rounded[1..].iter_mut().for_each(|row| row[2] = "1,77265E+14".into());
    let mut oldest_first = rounded.clone();
    oldest_first[1..].reverse();
    let mut sorted_by_entry = rows.clone();
    sorted_by_entry[1..].sort();
    let mut other_columns = rows.clone();
    other_columns.iter_mut().for_each(|row| row.reverse());
    for rows in [&rows, &rounded, &oldest_first, &sorted_by_entry, &other_columns] {
        for delimiter in *b",;\t" {
            let text = saved(delimiter, rows);
            assert_eq!(outcomes(&text), expected(None), "{text}");
        }
    }
}

#[test]
fn a_pokernow_log_without_a_hand_says_so() {
    assert_eq!(outcomes("entry,at,order\n"), [Err("this PokerNow log holds no hand".into())]);
}

#[test]
fn open_hand_history_may_be_an_array_or_one_hand_a_line() {
    let hands: Vec<Value> = serde_json::Deserializer::from_str(OHH).into_iter().map(Result::unwrap).collect();
    let lines: String = hands.iter().map(|hand| format!("{hand}\n")).collect();
    for text in [lines, json!(hands).to_string(), format!("{:#}", json!(hands))] {
        assert_eq!(outcomes(&text), expected(Some(3)), "{text}");
    }
}

#[test]
fn open_hand_history_may_give_a_raise_as_its_total() {
    let totals = edit(OHH, r#""Raise", "amount": 9"#, r#""Raise", "amount": 10"#);
    assert_eq!(outcomes(&totals), expected(Some(3)));
}
