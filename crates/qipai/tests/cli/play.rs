//! `qipai play`, mostly with Dou Dizhu.

use std::io::{BufRead, BufReader};

use crate::stop;
use crate::user::User;

/// Takes every hint, for more turns than a deal has.
fn hints() -> String {
    "h\n\n".repeat(60)
}

#[test]
fn a_watched_game_shows_every_hand_and_is_saved() {
    let user = User::new();
    let ran = user.run("play doudizhu easy medium random --seed 3 --save game.jsonl");
    assert_eq!(ran.code, Some(0));
    let hands: Vec<usize> =
        ran.out.lines().skip(1).take(3).map(|line| line.split_whitespace().count() - 1).collect();
    assert_eq!(hands, [17; 3]);
    assert!(ran.out.contains(" win") && !ran.out.contains('\x1b'));
    assert!(user.run("replay game.jsonl").out == ran.out, "the replay should tell the same story");
}

#[test]
fn a_person_plays_several_deals_with_a_running_score() {
    let user = User::new();
    let ran = user.feed(
        "play doudizhu human easy easy --deals 2 --seed 1 --rule bidding=none --save g",
        hints().repeat(2),
    );
    assert!(ran.code == Some(0) && ran.out.contains("deal 2") && ran.out.contains("Unseen"), "{}", ran.out);
    let scores: Vec<i64> =
        user.run("verify g --json").json().iter().map(|hand| hand["scores"][0].as_i64().unwrap()).collect();
    let total = format!("{:+}", scores[0] + scores[1]);
    assert_eq!(ran.out.lines().rev().nth(2).unwrap().split_whitespace().nth(3), Some(total.as_str()));
}

#[test]
fn a_refusal_is_explained_and_the_end_of_input_leaves_a_sound_record() {
    let user = User::new().with("LANG", "zh_CN.UTF-8");
    // Windows and macOS keep the user's language elsewhere than in `LANG`.
    let flag = if cfg!(target_os = "linux") { "" } else { "--lang zh" };
    let line = format!("{flag} play doudizhu human --rule bidding=none --rule first=0 --save g");
    let ran = user.feed(&line, "不出\n你好\n?\n规则\n");
    assert_eq!(ran.code, Some(0));
    assert!(
        ["必须出牌", "不是牌", "记牌器", "炸弹"].iter().all(|words| ran.out.contains(words)),
        "{}",
        ran.out
    );
    let hand = user.run("verify g --json").json().remove(0);
    assert_eq!([&hand["ok"], &hand["finished"]], [true, false]);
}

#[test]
fn with_no_players_named_a_person_meets_two_bots() {
    let user = User::new();
    let out = user.feed("play doudizhu", "quit\n").out;
    assert!(out.contains("You") && out.contains("hard 2"), "{out}");
    assert!(user.run("replay").out.contains("You"));
}

#[test]
fn people_who_share_a_keyboard_see_no_hand_until_it_is_theirs() {
    let ran = User::new().run("play doudizhu human human easy --rule first=0");
    assert!(ran.out.trim_end().ends_with("Pass the keyboard to player 0, then press Enter."));
    assert_eq!(ran.out.lines().filter(|line| !line.is_empty()).count(), 3, "{}", ran.out);
}

#[test]
fn colour_follows_the_usual_variables() {
    let coloured = |user: User| user.run("play doudizhu easy easy easy").out.contains('\x1b');
    assert!(coloured(User::new().with("CLICOLOR_FORCE", "1")));
    assert!(!coloured(User::new().with("CLICOLOR_FORCE", "1").with("NO_COLOR", "1")));
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let user = User::new();
    let mut child = user.command("play doudizhu easy easy easy --deals 100000").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(0));
}

#[test]
fn ctrl_c_leaves_the_game_saved() {
    let user = User::new();
    let mut child = stop::spawn(&mut user.command("play doudizhu easy easy easy --pace 60 --save g"));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.nth(3).unwrap().unwrap();
    stop::ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(user.run("verify g").out.contains("0 moves, unfinished"));
}

#[test]
fn a_record_is_stamped_with_the_local_time() {
    let user = User::new().with("TZ", "Asia/Shanghai");
    user.run("play blackjack --save g");
    let record = std::fs::read_to_string(user.path("g")).unwrap();
    assert!(record.contains("+08:00\""), "{record}");
}

#[test]
fn an_existing_file_is_never_replaced() {
    let user = User::new();
    std::fs::write(user.path("mine"), "keep").unwrap();
    assert_eq!(user.run("play doudizhu easy easy easy --save mine").code, Some(1));
    assert_eq!(std::fs::read_to_string(user.path("mine")).unwrap(), "keep");
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    for (table, flag) in [
        ("doudizhu easy", "--coach"),
        ("doudizhu", "--coach=gto"),
        ("doudizhu", "--new"),
        ("2048 easy", "--new"),
        ("2048", "--pace=1"),
        ("blackjack", "--pace=1"),
    ] {
        let ran = User::new().run(&format!("play {table} {flag}"));
        let words = format!("{} would do nothing", flag.trim_end_matches("=1"));
        assert!(ran.code == Some(2) && ran.err.contains(&words), "{table} {flag}: {}", ran.err);
    }
}

#[test]
fn the_coach_advises_on_each_board_of_2048() {
    let advice = |line| User::new().feed(line, "h\n\nquit\n").out.matches("Coach: ").count();
    assert_eq!([advice("play 2048 --seed 1 --coach"), advice("play 2048 --seed 1")], [2, 0]);
}
