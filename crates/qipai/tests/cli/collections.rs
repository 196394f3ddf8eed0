//! Several files, folders and zips, and `qipai stats` on them.

use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::user::User;

const CASH: &str = include_str!("../../../games/holdem/tests/holdem/cash.txt");

fn cash(number: u32) -> String {
    CASH.replace("Hand #1:", &format!("Hand #{number}:"))
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The folder `h` holds hands 1 to 4, of which 1 and 2 come twice, a hand that fails, and a file of notes.
fn user_with_history() -> User {
    let user = User::new();
    fs::create_dir_all(user.path("h/2026")).unwrap();
    let wide: Vec<u8> = format!("\u{feff}{}", cash(3)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let inner = zip(&[("d.txt", (cash(4) + &cash(2)).as_bytes())]);
    let outer = zip(&[("c.txt", &wide), ("__MACOSX/._c.txt", b"\0"), ("inner.zip", &inner)]);
    fs::write(user.path("h/2026/a.txt"), cash(1) + &cash(9).replace("pot £43.35", "pot £43") + &cash(2))
        .unwrap();
    fs::write(user.path("h/b.txt"), cash(1)).unwrap();
    fs::write(user.path("h/c.zip"), outer).unwrap();
    fs::write(user.path("h/notes.txt"), "Fold more.").unwrap();
    fs::write(user.path("h/.DS_Store"), "\0").unwrap();
    user
}

#[test]
fn every_command_counts_each_hand_of_a_folder_once() {
    let user = user_with_history();
    let stats = user.run("stats h --json");
    let report = &stats.json()[0];
    assert_eq!((stats.code, &report["hands"], &report["result"]), (Some(0), &4.into(), &(-56.0).into()));
    assert_eq!((&report["vpip"], &report["pfr"]), (&1.0.into(), &0.0.into()));
    assert_eq!(report["left_out"].to_string(), r#"{"hands":1,"files":1,"repeats":2,"without_player":0}"#);
    for words in ["a.txt #2: line ", "notes.txt: this is not a game record", "PokerStars", "4gj"] {
        assert!(stats.err.contains(words), "{words} is not in {}", stats.err);
    }

    let verified = user.run("verify h");
    assert!(
        verified.code == Some(1) && verified.out.ends_with("4 ok, 2 not, 2 repeated.\n"),
        "{}",
        verified.out
    );
    let lines = user.run("verify h/c.zip h/2026 --json").json();
    assert!(lines[1]["file"].as_str().unwrap().ends_with("d.txt") && lines[5]["repeat"] == true, "{lines:?}");
    assert_eq!(user.run("export h --to pokerstars").out.matches("Total pot").count(), 4);
    assert!(user.run("export h --to pokerstars --deal 5").out.contains("Hand #3:"));
    assert!(user.run("review h/c.zip h/b.txt h/b.txt").out.contains("4 hands"));
}

#[test]
fn a_zip_that_cannot_be_read_says_why_and_hides_nothing_else() {
    let user = User::new();
    let sound = zip(&[("a.txt", CASH.as_bytes())]);
    // The central directory gives each file's unpacked size 24 bytes after its signature.
    let mut huge = zip(&[("a", b"a"), ("b", b"b"), ("c", b"c")]);
    for start in 0..huge.len() {
        if huge[start..].starts_with(b"PK\x01\x02") {
            huge[start + 24..start + 28].copy_from_slice(&0xf000_0000_u32.to_le_bytes());
        }
    }
    fs::write(user.path("sound.zip"), &sound).unwrap();
    for (bytes, words) in [
        (sound[..sound.len() / 2].to_vec(), "cannot be unpacked"),
        (zip(&[]), "no file in it"),
        (zip(&[("[Content_Types].xml", b"")]), "is a document"),
        (huge, "at most 8,192 MiB"),
    ] {
        fs::write(user.path("bad.zip"), bytes).unwrap();
        let lines = user.run("verify bad.zip sound.zip --json").json();
        assert!(lines[0]["error"].as_str().unwrap().contains(words) && lines[1]["ok"] == true, "{lines:?}");
    }
}

#[test]
fn tournaments_are_never_added_to_cash_games() {
    let user = User::new();
    let tournament = cash(2).replace(":  Hold", ": Tournament #7, $5+$0.50 USD Hold");
    fs::write(user.path("g"), cash(1) + &tournament + &cash(3)).unwrap();
    let report = &user.run("stats g --json").json()[0];
    assert!(report["hands"] == 2 && report["tournaments"]["hands"] == 1, "{report}");
    let alone = &user.run("stats g --json --tournaments").json()[0];
    assert!(alone["hands"] == 1 && alone["game_type"] == "tournament", "{alone}");
    let text = user.run("stats g").out;
    assert!(text.contains("-28.0 bb  -£7.00") && text.contains("老王: tournaments"), "{text}");
    let review = user.run("review g").out;
    assert!(review.contains("老王, 2 hands") && review.contains("老王 (tournaments)"), "{review}");
}

#[test]
fn stats_lists_the_hands_behind_a_figure_and_asks_whose_they_are() {
    let user = user_with_history();
    let listed = user.run("stats h --player a --did three_bet --list --json").json();
    assert!(listed.len() == 4 && listed[0]["cards"] == "AsAh" && listed[1]["hand"] == 3, "{listed:?}");
    assert_eq!(user.run("stats h --from 2027 --json").json()[0]["hands"], 0);
    assert_eq!(user.run("stats h nowhere").code, Some(1));

    fs::write(user.path("g"), CASH.replace("Dealt to 老王 [Ks Kh]\n", "")).unwrap();
    for line in ["stats g", "stats g --player nobody"] {
        let ran = user.run(line);
        assert!(ran.code == Some(2) && ran.err.contains("a (b)"), "{}", ran.err);
    }
}

#[test]
fn the_flags_of_stats_complete_no_bots_or_formats() {
    let script = User::new().run("completions fish").out;
    let offers_names = |command: &str, flag: &str| {
        let start = format!("subcommand {command}\" -l {flag} ");
        script.lines().find(|line| line.contains(&start)).unwrap().contains(" -a ")
    };
    assert!(offers_names("export", "to"));
    assert!(!offers_names("stats", "to"));
    assert!(!offers_names("stats", "player"));
}
