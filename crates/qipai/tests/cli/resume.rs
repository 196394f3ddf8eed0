//! `qipai play --resume`.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use serde_json::Value;

use crate::user::User;

/// The one record in the data folder.
fn record(user: &User) -> PathBuf {
    let files: Vec<_> = fs::read_dir(user.path("games")).unwrap().flatten().collect();
    assert_eq!(files.len(), 1);
    files[0].path()
}

fn lines(user: &User, file: &str) -> Vec<Value> {
    let text = fs::read_to_string(user.path(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_game_goes_on_where_it_was_left_in_the_same_record() {
    for (table, first, second) in [
        ("doudizhu human easy easy --rule bidding=none --rule first=0", "", "h\n\n"),
        ("junqi human easy --rule seats=2", "random\n", "ready\n"),
        ("holdem human station station", "", "c\n"),
        ("blackjack", "", "10\n"),
        ("2048", "h\n\nh\n\n", "h\n\n"),
    ] {
        let user = User::new();
        let game = table.split(' ').next().unwrap();
        let left = user.feed(&format!("play {table}"), first);
        assert!(left.err.contains(&format!("`qipai play {game}")), "{}", left.err);
        let before = fs::read_to_string(record(&user)).unwrap();

        let shown = user.run(&format!("play {game} --resume"));
        let last_lines = |text: &str| text.lines().rev().take(4).map(String::from).collect::<Vec<_>>();
        assert_eq!(last_lines(&shown.out), last_lines(&left.out), "{}", shown.err);
        assert_eq!(fs::read_to_string(record(&user)).unwrap(), before);

        user.feed(&format!("play {game} --resume"), second);
        let after = fs::read_to_string(record(&user)).unwrap();
        assert!(after.len() > before.len() && after.starts_with(&before), "{game}");
        assert!(user.command("verify").arg(record(&user)).output().unwrap().status.success());
    }
}

#[test]
fn stacks_and_the_count_of_hands_carry_over() {
    let user = User::new();
    let left = user.feed("play holdem human station --rule stacks=700,900 --save g", "f\nquit\n");
    assert!(left.err.contains("`qipai play holdem --resume --save g`"), "{}", left.err);
    let ran = user.run("play holdem --resume --save g");
    assert!(ran.out.contains("hand 2") && !ran.out.contains("hand 1"), "{}", ran.out);
    let header = lines(&user, "g").into_iter().rfind(|line| line["qipai"] == 1).unwrap();
    assert_eq!([0, 1].map(|seat| header["setup"]["places"][seat]["stack"].clone()), [650, 950]);
    assert_eq!(header["hero"], 0);
}

#[test]
fn a_cut_line_loses_only_itself_and_a_finished_game_is_not_resumed() {
    let user = User::new();
    user.run("play holdem tag lag --deals 2 --seed 1 --save g");
    let whole = fs::read_to_string(user.path("g")).unwrap();
    let mut end = 0;
    for (index, line) in whole.split_inclusive('\n').enumerate() {
        fs::write(user.path("cut"), &whole[..end + line.len() / 2]).unwrap();
        let ran = user.run("play holdem --resume --save cut");
        // Without its header a hand never began, and bots alone are not dealt another.
        assert_eq!(ran.code, Some(line.contains("\"qipai\"").into()), "line {index}: {}", ran.err);
        assert!(fs::read_to_string(user.path("cut")).unwrap().starts_with(&whole[..end]));
        assert!(
            user.run("verify cut --json").json().iter().all(|hand| index == 0 || hand["finished"] == true)
        );
        end += line.len();
    }
    assert!(user.run("play holdem --resume --save g").err.contains("no unfinished game"));
}

#[test]
fn no_hidden_card_is_shown_by_resuming_or_replaying() {
    let user = User::new();
    user.run("play holdem human pro pro --seed 1 --save g");
    let holes = lines(&user, "g")[1]["draw"]["holes"].clone();
    let face = |seat: usize| {
        let card = &holes[seat].as_str().unwrap()[..2];
        card.replace('T', "10").replace('s', "♠").replace('h', "♥").replace('d', "♦").replace('c', "♣")
    };
    for command in ["play holdem --resume --save g", "replay g"] {
        let out = user.run(command).out;
        assert_eq!([0, 1, 2].map(|seat| out.contains(&face(seat))), [true, false, false], "{out}");
    }
}

#[test]
fn what_cannot_be_resumed_is_explained() {
    let user = User::new();
    user.run("play holdem human pro pro --save g");
    let text = fs::read_to_string(user.path("g")).unwrap();
    fs::write(user.path("program"), text.replacen("\"pro\"", "\"cmd:my bot\"", 1)).unwrap();
    fs::write(user.path("named"), text.replacen("\"human\"", "\"Ann\"", 1)).unwrap();
    for (flags, code, words) in [
        ("junqi", 1, "no unfinished game of junqi"),
        ("2048", 1, "no unfinished game of 2048"),
        ("junqi --save g", 1, "not a record of junqi"),
        ("holdem --save missing", 1, "no such file"),
        ("holdem --save named", 1, "not played in a terminal"),
        ("holdem --save g --seed 1", 2, "--seed is for a new game"),
        ("holdem --save g --rule ante=1", 2, "--rule is for a new game"),
        ("2048 --new", 2, "--new is for a new game"),
        ("holdem pro human --save g", 2, "are human, pro, pro, and cannot change"),
        ("holdem --save program", 2, "must be named again"),
    ] {
        let ran = user.run(&format!("play {flags} --resume"));
        assert!(
            ran.code == Some(code) && ran.err.contains(words) && ran.out.is_empty(),
            "{flags}: {}",
            ran.err
        );
    }
    assert_eq!(fs::read_to_string(user.path("g")).unwrap(), text);
}

#[test]
fn a_game_is_open_in_one_terminal_until_that_is_killed() {
    let user = User::new();
    let mut first = user.command("play blackjack").spawn().unwrap();
    let mut output = BufReader::new(first.stdout.take().unwrap());
    while !output.by_ref().lines().next().unwrap().unwrap().contains("Enter") {}
    let second = user.run("play blackjack --resume");
    assert!(second.code == Some(1) && second.err.contains("another terminal"), "{}", second.err);
    assert_eq!(user.run("replay").code, Some(0), "others may still read the record");
    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(user.run("play blackjack --resume").code, Some(0));
}
