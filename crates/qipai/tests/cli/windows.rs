//! What only Windows can get wrong.

use std::fs;

use serde_json::json;

use crate::user::{FAKE_PROGRAM, User};

#[test]
fn the_program_needs_no_library_of_its_compiler() {
    let program = fs::read(&User::new().program).unwrap();
    let text = String::from_utf8_lossy(&program);
    for library in ["VCRUNTIME140.dll", "MSVCP140.dll", "libgcc_s_seh-1.dll", "libwinpthread-1.dll"] {
        assert!(!text.contains(library), "{library}");
    }
}

#[test]
fn wildcards_are_expanded_without_a_shell() {
    let user = User::new();
    for name in ["a.jsonl", "b.jsonl"] {
        fs::write(user.path(name), include_str!("blackjack-v1.jsonl")).unwrap();
    }
    let ran = user.run("verify *.jsonl --json");
    assert_eq!(ran.code, Some(0), "{}", ran.err);
    assert_eq!(ran.out, user.run("verify a.jsonl b.jsonl --json").out);
}

#[test]
fn a_command_keeps_its_backslashes_and_may_be_a_batch_file() {
    let user = User::new();
    fs::create_dir(user.path("我的 bots")).unwrap();
    fs::copy(FAKE_PROGRAM, user.path(r"我的 bots\bot.exe")).unwrap();
    fs::copy(FAKE_PROGRAM, user.path("bot.exe")).unwrap();
    fs::write(user.path("move"), "{\"move\": \"stand\"}\r\n").unwrap();
    fs::write(user.path("my bot.cmd"), "@.\\bot.exe answer move batch\r\n").unwrap();
    for (command, arguments) in [
        (r#"".\我的 bots\bot.exe" answer move C:\a\ '\\b\c d' "O'Neil""#, r"C:\a\|\\b\c d|O'Neil"),
        ("my bot.cmd", "batch"),
    ] {
        let mut run = user.command("match blackjack --rule preset=gymnasium --deals 2 --seed 1 --json");
        let ran = run.arg(format!("cmd:{command}")).output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        let report: serde_json::Value = serde_json::from_slice(&ran.stdout).unwrap();
        assert_eq!(report["players"][0]["fallbacks"], json!(0), "{command}");
        assert_eq!(fs::read_to_string(user.path("log")).unwrap().lines().last(), Some(arguments));
    }
}
