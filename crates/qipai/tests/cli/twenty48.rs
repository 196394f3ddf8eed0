//! 2048 by typed lines, with its resumed game and best score.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Child;

use qipai_llm::stand_in::{Answer, StandIn};
use serde_json::{Value, json};

use crate::user::User;

/// A game up to the 16 tile, with two moves taken back.
const SAMPLE: &str = include_str!("twenty48-v1.jsonl");
const PROGRESS: &str = r#"{"version":1,"best":12,"record":"kept.jsonl"}"#;

/// Left or right scores 8.
pub(crate) const OPENING: &str = r#"{"qipai":1,"game":"2048","version":1,"setup":{},"players":["human"]}
{"draw":{"cell":0,"tile":4}}
{"draw":{"cell":1,"tile":4}}
"#;

/// Someone whose kept game is `record`, and whose best score is 12.
pub(crate) fn returning_user(record: &str) -> User {
    let user = User::new();
    for (folder, name, text) in [("games", "kept.jsonl", record), ("progress", "2048.json", PROGRESS)] {
        fs::create_dir(user.path(folder)).unwrap();
        fs::write(user.path(folder).join(name), text).unwrap();
    }
    user
}

fn progress(user: &User) -> Value {
    serde_json::from_slice(&fs::read(user.path("progress/2048.json")).unwrap()).unwrap()
}

fn saved_record(user: &User) -> PathBuf {
    PathBuf::from("games").join(progress(user)["record"].as_str().unwrap())
}

pub(crate) fn verdict(user: &User) -> Value {
    user.run(&format!("verify --json {}", saved_record(user).display())).json().remove(0)
}

/// Starts a game that has shown its `boards`th board, and waits for more.
fn waiting(user: &User, input: &str, boards: usize) -> Child {
    let mut child = user.command("play 2048").spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    lines.filter(|line| line.starts_with("Your move")).nth(boards - 1).unwrap();
    child
}

#[test]
fn version_1_records_still_verify_replay_and_export() {
    let user = returning_user(SAMPLE);
    let verdict = verdict(&user);
    assert_eq!([&verdict["ok"], &verdict["finished"]], [true, true]);
    assert_eq!([&verdict["largest"], &verdict["undone"]], [16, 2]);
    let replay = user.run("replay").out;
    assert!(replay.contains("16 is made") && replay.contains("not shown: 2"), "{replay}");
    assert_eq!(replay.matches("  player 0  ").count(), verdict["moves"]);
    assert_eq!(user.run("export games/kept.jsonl --to qipai").out, SAMPLE);
}

#[test]
fn verify_names_a_bad_step_even_one_that_was_taken_back() {
    for (steps, words) in [
        (r#"{"undo":true}"#, "the undo after move 0: there is no move to take back"),
        (r#"{"seat":0,"move":"up"} {"undo":true}"#, "move 1 (seat 0, up): no tile can move up"),
        (r#"{"seat":0,"move":"left"} {"draw":{"cell":0,"tile":2}}"#, "cell 0 is not an empty cell"),
        (r#"{"draw":{"cell":5,"tile":2}}"#, "only after a move"),
    ] {
        let verdict = verdict(&returning_user(&(OPENING.to_owned() + &steps.replace(' ', "\n"))));
        assert!(verdict["error"].as_str().unwrap().contains(words), "{verdict}");
    }
    let other = include_str!("record-v1.jsonl").lines().take(3).chain([r#"{"undo":true}"#]);
    let verdict = verdict(&returning_user(&other.collect::<Vec<_>>().join("\n")));
    assert!(verdict["error"].as_str().unwrap().contains("does not allow"), "{verdict}");
}

#[test]
fn typed_lines_move_hint_and_undo() {
    let user = returning_user(OPENING);
    let ran = user.feed("play 2048", "undo\nup\nd\nleft\nh\n\nundo\n?\nrules\nquit\n");
    for words in
        ["no move to take back", "no tile can move up", "`d` is not a move", "Score 8", "Hint: ", "90%"]
    {
        assert!(ran.out.contains(words), "{words}: {}", ran.out);
    }
    let verdict = verdict(&user);
    assert_eq!([&verdict["moves"], &verdict["score"], &verdict["undone"]], [1, 8, 1]);
}

#[test]
fn chinese_is_read_and_written() {
    let ran = returning_user(OPENING).feed("play 2048 --lang zh", "上\n向左\n撤销\n退出\n");
    for words in ["没有方块能向上移动", "得分 8", "最高分 12", "用过撤销"] {
        assert!(ran.out.contains(words), "{words}: {}", ran.out);
    }
}

#[test]
fn a_killed_game_goes_on_where_it_was() {
    let user = returning_user(OPENING);
    let mut child = waiting(&user, "down\nundo\nleft\n", 4);
    child.kill().and_then(|()| child.wait()).unwrap();
    let out = user.run("play 2048").out;
    assert!(out.contains("Your last game goes on") && out.contains("Score 8") && out.contains("undo used"));
}

#[test]
fn a_write_that_was_cut_short_loses_only_itself() {
    let user = returning_user(&format!("{OPENING}{}\n{}", r#"{"seat":0,"move":"left"}"#, r#"{"draw":{"ce"#));
    assert!(user.feed("play 2048", "h\n\n").out.contains("Score 8"));
    let verdict = verdict(&user);
    assert_eq!((&verdict["ok"], &verdict["moves"]), (&json!(true), &json!(2)));
}

#[test]
fn a_damaged_game_is_left_alone_and_a_new_one_begins() {
    let damaged = OPENING.replace("\"tile\":4", "\"tile\":64");
    let user = returning_user(&damaged);
    let ran = user.run("play 2048");
    assert!(ran.code == Some(0) && ran.err.contains("not 64") && ran.out.contains("Best 12"), "{}", ran.err);
    assert_eq!(fs::read_to_string(user.path("games/kept.jsonl")).unwrap(), damaged);
    assert_eq!(verdict(&user)["ok"], true);
}

#[test]
fn damaged_or_newer_progress_is_refused_and_kept() {
    for (text, words) in [("{", "delete it"), (r#"{"version":2}"#, "a newer qipai")] {
        let user = returning_user(OPENING);
        fs::write(user.path("progress/2048.json"), text).unwrap();
        let ran = user.run("play 2048");
        assert!(
            ran.code == Some(1) && ran.err.contains(words) && ran.err.contains("2048.json"),
            "{}",
            ran.err
        );
        assert_eq!(fs::read_to_string(user.path("progress/2048.json")).unwrap(), text);
    }
}

#[test]
fn a_second_terminal_cannot_play_the_same_game() {
    let user = User::new();
    let mut first = waiting(&user, "", 1);
    let second = user.run("play 2048");
    assert!(second.code == Some(1) && second.err.contains("another terminal"), "{}", second.err);
    assert!(first.wait().unwrap().success());
}

#[test]
fn only_a_game_without_undo_sets_the_best_score() {
    // It stands at 16, and left scores 16 more.
    let record = format!("{OPENING}{}", r#"{"seat":0,"move":"left"} {"draw":{"cell":2,"tile":4}} "#)
        + r#"{"seat":0,"move":"right"} {"draw":{"cell":0,"tile":4}} {"seat":0,"move":"down"} "#
        + r#"{"draw":{"cell":3,"tile":4}} {"seat":0,"move":"down"} {"draw":{"cell":0,"tile":2}} "#;
    for (input, best) in [("left\n", 32), ("left\nundo\nleft\n", 12)] {
        let user = returning_user(&record.replace(' ', "\n"));
        assert!(user.feed("play 2048", input).out.contains("Best 32"));
        let out = user.run("play 2048 --new").out;
        assert!(out.contains(&format!("Best {best}")) && out.contains("Score 0"), "{out}");
        assert_eq!((&progress(&user)["best"], &verdict(&user)["moves"]), (&json!(best), &json!(0)));
    }
}

#[test]
fn the_last_move_can_be_taken_back_and_the_game_is_scored_on_leaving() {
    let user = returning_user(&OPENING.replace("{}", r#"{"stop_at":8}"#));
    let out = user.feed("play 2048", "left\nundo\nright\nquit\n").out;
    assert_eq!(out.matches("game over").count(), 2);
    let record = fs::read_to_string(user.path("games/kept.jsonl")).unwrap();
    assert!(record.ends_with("{\"scores\":[8]}\n") && user.run("verify games/kept.jsonl").code == Some(0));
    assert!(user.run("play 2048").out.contains("Score 0"));
}

#[test]
fn practice_and_watching_leave_the_kept_game_and_the_best_score_alone() {
    let user = returning_user(OPENING);
    let ran = user.feed("play 2048 --seed 1 --rule stop_at=32 --deals 1", "h\n\n".repeat(100));
    assert!(ran.out.contains("32 is made") && !ran.out.contains("Best"), "{}", ran.out);

    // With stdin open and silent, a read would hang.
    let mut watching = user.command("play 2048 easy --seed 1 --save easy.jsonl").spawn().unwrap();
    let _stdin = watching.stdin.take();
    let out = String::from_utf8(watching.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(out.matches("Game over").count(), 1);
    assert_eq!(user.run("verify --json easy.jsonl").json()[0]["finished"], true);
    assert_eq!(fs::read_to_string(user.path("progress/2048.json")).unwrap(), PROGRESS);
}

#[test]
fn positions_are_answered_in_json_and_in_words() {
    let user = User::new();
    let board = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
    assert!(user.run(&format!("moves 2048 --board {board}")).out.starts_with("left +4\n4 . . ."));
    let lines = format!("{}\n{}\n", json!({"board": [3]}), json!({"board": board}));
    let answers = user.feed("advise 2048 --player easy", lines).json();
    assert_eq!(answers, [json!({"error": "a board has 16 cells, not 1"}), json!({"move": "left"})]);
}

#[test]
fn a_match_gives_every_player_the_same_luck() {
    let report = User::new().run("match 2048 easy easy random --deals 50 --seed 1 --json").json().remove(0);
    let means = [0, 1, 2].map(|player| report["players"][player]["mean"].as_f64().unwrap());
    assert!(report["games"] == 150 && means[0] == means[1] && means[1] > means[2], "{report}");
}

#[test]
fn a_model_is_shown_where_each_move_leads_and_corrected() {
    let reply = |direction| Answer::text(&json!({"direction": direction, "remark": "Corner."}).to_string());
    let provider = StandIn::scripted(vec![reply("up"), reply("Left")]);
    let user = User::new().with("QIPAI_LLM_URL", &provider.url);
    let position = json!({"board": "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"}).to_string();
    let answer = user.feed("advise 2048 --player llm", position).json().remove(0);
    assert_eq!((&answer["move"], &answer["fallback"]), (&json!("left"), &json!(false)));
    let prompt = provider.requests()[1].body.to_string();
    assert!(prompt.contains("After left (+4)") && prompt.contains("no tile can move up"), "{prompt}");

    let out = user.run("play 2048 llm --seed 1 --rule stop_at=16").out;
    assert!(
        out.contains("Corner.") && out.contains("hard moved instead") && out.contains("16 is made"),
        "{out}"
    );
}

#[test]
fn a_game_that_an_editor_has_saved_goes_on() {
    let text = format!("{OPENING}{}", r#"{"seat":0,"move":"left"}"#);
    let wide = format!("\u{feff}{text}\n").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for saved in [wide, text.replace('\n', "\r").into_bytes(), format!("My best game\n{text}").into_bytes()] {
        let user = returning_user("");
        fs::write(user.path("games/kept.jsonl"), saved).unwrap();
        assert!(user.feed("play 2048", "h\n\n").out.contains("Your last game goes on"));
        let verdict = verdict(&user);
        assert_eq!((&verdict["ok"], &verdict["moves"]), (&json!(true), &json!(2)));
    }
}
