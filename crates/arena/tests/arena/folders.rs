//! Resuming, merging and refusing the folders of matches.

use std::fs;
use std::path::Path;

use qipai_arena::{MatchDir, MatchStatus, MatchWriter, Plan, Shard, merge};
use qipai_doudizhu::DouDizhu;
use qipai_engine::{Lang, Message};
use tempfile::{TempDir, tempdir};

use crate::{deals_in, play, play_in};

fn plan() -> Plan {
    crate::plan::<DouDizhu>(&["medium", "easy", "random"], &[], 130, 7)
}

fn played() -> TempDir {
    let folder = tempdir().unwrap();
    play_in::<DouDizhu>(folder.path(), &plan(), false);
    folder
}

fn edit(path: &Path, change: impl FnOnce(String) -> Vec<u8>) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

fn refusal<T>(outcome: Result<T, Message>) -> String {
    outcome.err().expect("it should be refused").to_string()
}

#[test]
fn a_ledger_cut_off_anywhere_resumes_to_the_same_result() {
    let folder = played();
    let whole = play::<DouDizhu>(&plan(), 2);
    let ledger = folder.path().join("deals.jsonl");
    for length in [0, 1, 5000, 5001, fs::read(&ledger).unwrap().len() - 1] {
        edit(&ledger, |text| text[..length].into());
        assert_eq!(play_in::<DouDizhu>(folder.path(), &plan(), false), whole);
        assert_eq!(fs::read_to_string(&ledger).unwrap().lines().count(), 130);
    }
}

#[test]
fn files_that_an_editor_has_saved_read_the_same() {
    let savers: [fn(String) -> Vec<u8>; 2] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in savers {
        let folder = played();
        edit(&folder.path().join("match.json"), save);
        edit(&folder.path().join("deals.jsonl"), |text| save(text.split_inclusive('\n').skip(9).collect()));
        assert_eq!(play_in::<DouDizhu>(folder.path(), &plan(), false), play::<DouDizhu>(&plan(), 2));
        assert_eq!(deals_in(folder.path()).len(), 130);
    }
}

#[test]
fn damage_is_named_and_left_alone() {
    for (name, from, to, words) in [
        ("deals.jsonl", "{\"deal\":50,", "{\"deal\":50", "it is damaged"),
        ("deals.jsonl", "{\"deal\":50,", "{\"deal\":131,", "it is damaged"),
        ("deals.jsonl", "{\"deal\":130,", "{\"dael\":130,", "it is damaged"),
        ("deals.jsonl", "{\"deal\":130,", "\0\0\0", "it is damaged"),
        ("match.json", "\"version\": 3", "\"version\": 4", "a newer qipai"),
        ("match.json", "\"pairings\": [", "\"pairings\": [[0, 7],", "pairings do not fit"),
        ("match.json", "\"hands\": 1", "\"hands\": 0", "a sitting has"),
        ("match.json", "\"seats\": 3", "\"seats\": 0", "out of range"),
        ("match.json", "\"players\"", "\"prayers\"", "missing field `players`"),
    ] {
        let folder = played();
        let path = folder.path().join(name);
        edit(&path, |text| text.replace(from, to).into());
        let before = fs::read(&path).unwrap();
        let why = refusal(MatchWriter::open(folder.path(), plan(), false));
        assert!(why.contains(words) && why.contains(name), "{why}");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_folder_takes_one_match_and_one_writer() {
    let folder = played();
    for (other, words) in [
        (Plan { seed: 8, ..plan() }, "--seed: 7, not 8"),
        (Plan { deals: 129, ..plan() }, "--deals: 130, not 129"),
        (Plan { fallback: "hard".into(), ..plan() }, "--fallback: random, not hard"),
        (crate::plan::<DouDizhu>(&["easy", "medium", "random"], &[], 130, 7), "players"),
        (crate::plan::<DouDizhu>(&["medium", "easy", "random"], &["bidding=none"], 130, 7), "rules"),
    ] {
        let why = refusal(MatchWriter::open(folder.path(), other, false));
        assert!(why.contains(words), "{why}");
    }
    let _held = MatchWriter::open(folder.path(), plan(), false).unwrap();
    assert!(refusal(MatchWriter::open(folder.path(), plan(), false)).contains("another qipai"));

    let stranger = tempdir().unwrap();
    fs::write(stranger.path().join("report.html"), "mine").unwrap();
    assert!(refusal(MatchWriter::open(stranger.path(), plan(), false)).contains("its own `report.html`"));
}

#[test]
fn merged_shards_are_exactly_one_run() {
    let root = tempdir().unwrap();
    let [one, merged, stray] = ["one", "merged", "stray"].map(|name| root.path().join(name));
    let shards = [3, 1, 2].map(|index| {
        let path = root.path().join(index.to_string());
        play_in::<DouDizhu>(&path, &Plan { shard: Some(Shard { index, count: 3 }), ..plan() }, true);
        path
    });
    assert_eq!(merge(&shards[..2], &merged, false).unwrap().1.report().ending, MatchStatus::Unfinished);
    let report = merge(&shards, &merged, false).unwrap().1.report();
    let whole = play_in::<DouDizhu>(&one, &plan(), true);
    assert_eq!(report.files(Lang::En), whole.files(Lang::En));
    assert_eq!(deals_in(&merged), deals_in(&one));
    let record =
        |folder| fs::read_to_string(MatchDir::open(folder).unwrap().record(77, 0).unwrap().0).unwrap();
    assert_eq!(record(&merged), record(&one));

    play_in::<DouDizhu>(&stray, &Plan { seed: 8, ..plan() }, false);
    assert!(refusal(merge(&[one, stray], &merged, false)).contains("--seed"));
}

#[test]
fn a_name_stays_text_in_every_report() {
    let mut report = play::<DouDizhu>(&plan(), 2);
    report.plan.players[0].name = "=1+1;@A1,\"\u{1b}[2J".into();
    report.plan.players[1].name = "<img src=x>".into();
    let csv = report.to_csv();
    let page = report.to_page(Lang::En);
    assert!(csv.lines().nth(1).unwrap().starts_with("\"'=1+1;'@A1,\"\""), "{csv}");
    assert!(!page.contains("<img") && page.contains("&lt;img src=x&gt;"));
    assert!(!format!("{csv}{page}{}", report.running_score(Lang::En)).contains('\u{1b}'));
}

#[test]
fn another_version_of_a_bot_is_refused_whatever_the_user_vouches() {
    let folder = played();
    let other = played();
    let merged = tempdir().unwrap();
    let older = |text: String| text.replacen("\"bot_version\": \"1\"", "\"bot_version\": \"0\"", 1).into();
    edit(&folder.path().join("match.json"), older);
    let resumed = refusal(MatchWriter::open(folder.path(), plan(), true));
    let merging = refusal(merge(&[other.path().into(), folder.path().into()], merged.path(), true));
    for why in [resumed, merging] {
        assert!(why.contains("`medium` is another player there (bot_version: 0, not 1)"), "{why}");
    }
}
