//! `cmd:PROGRAM` as a player.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::path::Path;

use serde_json::{Value, json};

use crate::models::KEY;
use crate::user::{FAKE_PROGRAM, User};

/// A user who has `fake-program` on their path, besides what this process has.
fn programmer() -> User {
    let inherited = std::env::var_os("PATH").unwrap();
    let folder = Path::new(FAKE_PROGRAM).parent().map(Path::to_path_buf);
    let path = std::env::join_paths(folder.into_iter().chain(std::env::split_paths(&inherited))).unwrap();
    User::new().with("PATH", path.to_str().unwrap())
}

fn play(user: &User, game: &str, command: &str) -> Value {
    let line = format!("match {game} --seed 1 --threads 1 --json");
    let output = user.command(&line).args([&format!("cmd:{command}"), "random"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["players"][0].take()
}

#[test]
fn the_example_plays_every_game_without_a_fault() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let example = format!("{python} '{}/../../examples/player.py'", env!("CARGO_MANIFEST_DIR"));
    for game in ["doudizhu", "junqi --rule quiet=5", "holdem", "blackjack", "2048"] {
        let player = play(&programmer(), &format!("{game} --deals 3"), &example);
        assert!(player["moves"].as_u64() > Some(0) && player["fallbacks"] == 0, "{game}: {player}");
    }
}

#[test]
fn a_crash_a_hang_or_nonsense_costs_one_move() {
    for (fault, cause) in [
        ("crash", "crashed"),
        ("hang", "timed_out"),
        ("hello", "unreadable"),
        ("split", "illegal"),
        ("flood", "unreadable"),
    ] {
        let user = programmer().with("QIPAI_LLM_KEY", KEY);
        // Only the hang meets a short limit, so that a slow start cannot pass for one.
        let limit = if fault == "hang" { 5 } else { 100 };
        let game = format!("blackjack --rule preset=gymnasium --deals 5 --move-time {limit}");
        let player = play(&user, &game, &format!("fake-program fail-once {fault}"));
        assert_eq!(player["fallback_causes"], json!({cause: 1}), "{fault}");
        assert_eq!(fs::read_to_string(user.path("seen")).unwrap(), "");
    }
}

#[test]
fn a_program_that_is_not_there_is_named_before_any_deal() {
    let ran = User::new().run("match doudizhu cmd:./absent easy");
    assert!(ran.code == Some(1) && ran.err.contains("cannot start `./absent`"), "{}", ran.err);
}

#[test]
fn a_command_keeps_its_case_after_either_colon() {
    for player in ["cmd:./Absent", "CMD：./Absent"] {
        let ran = User::new().run(&format!("play doudizhu {player}"));
        assert!(ran.err.contains("cannot start `./Absent`"), "{}", ran.err);
    }
}

#[test]
fn an_unfinished_match_of_version_1_is_found_by_its_pointer_and_keeps_its_paid_moves() {
    let user = programmer();
    let pointer = include_str!("match-pointer-v1.json");
    let command = "fake-program answer move";
    let plan = include_str!("unfinished-match-v1/match.json").replace("sh player.sh", command);
    for (name, text) in [
        ("m/match.json", plan.as_str()),
        ("m/playing/1.jsonl", include_str!("unfinished-match-v1/playing/1.jsonl")),
        ("m/deals.jsonl", ""),
        ("matches/m.json", pointer),
        ("move", "{\"move\":\"down\"}\n"),
    ] {
        fs::create_dir_all(user.path(name).parent().unwrap()).unwrap();
        fs::write(user.path(name), text).unwrap();
    }
    assert_eq!(user.run("report --json").json()[0]["deals"], 0);
    fs::write(user.path("matches/m.json"), pointer.replace(":1,", ":4,")).unwrap();
    assert!(user.run("report").err.contains("a newer qipai"));

    let line = "2048 --rule stop_at=32 --deals 1 --out m";
    let refused =
        user.command(&format!("match {line}")).args([&format!("cmd:{command}"), "random"]).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("If they are the same, add --same-players"));
    play(&user, &format!("{line} --same-players"), command);
    play(&user, line, command);
    let record = fs::read_to_string(user.path("m/games/0/1.jsonl")).unwrap();
    let moves = record.lines().filter_map(|line| Some(line.split_once(r#""move":""#)?.1.split_once('"')?.0));
    assert_eq!(moves.take(5).collect::<Vec<_>>(), ["up", "up", "left", "up", "right"]);
}

#[test]
fn a_program_whose_file_has_changed_is_neither_resumed_nor_merged() {
    let user = programmer();
    let run = |line: &str| {
        let output =
            user.command(line).args(["cmd:fake-program answer bot --log=log", "easy"]).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    let line = "match blackjack --rule preset=gymnasium --deals 4 --seed 1";
    let answer = "{\"move\": \"stand\"}\n";
    fs::write(user.path("bot"), answer).unwrap();
    let first = format!("{line} --shard 1/2 --out a");
    run(&first);
    assert!(!run(&first).contains("error"), "the program's own log decides nothing");
    assert!(run(&format!("{first} --move-time 5")).contains("(move_time: 10, not 5)"));

    fs::write(user.path("bot"), answer.replace("stand", "hit")).unwrap();
    assert!(run(&first).contains("is another player there (file bot: "));
    run(&format!("{line} --shard 2/2 --out b"));
    let merged = user.run("merge a b --out whole");
    assert!(merged.code == Some(1) && merged.err.contains("(file bot: "), "{}", merged.err);
    assert_eq!(user.run("merge a b --out whole --same-players").code, Some(0));
}

#[test]
fn a_child_ends_when_its_program_is_dropped_or_qipai_is_killed() {
    for is_killed in [false, true] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let user = programmer();
        let mut advise = user.command("advise 2048 --player");
        let mut qipai = advise.arg(format!("cmd:fake-program parent {address}")).spawn().unwrap();
        let question = json!({"board": [2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0]});
        writeln!(qipai.stdin.as_ref().unwrap(), "{question}").unwrap();
        let (mut child, _) = listener.accept().unwrap();
        if is_killed {
            qipai.kill().unwrap();
        } else {
            // This makes the program answer nonsense. qipai drops it, and waits for the next position.
            fs::write(user.path("go"), "").unwrap();
        }
        // The end of a process may close its connection or reset it.
        let mut said = String::new();
        let _ = child.read_to_string(&mut said);
        assert_eq!(said, "", "killed: {is_killed}");
        qipai.wait().unwrap();
    }
}

#[cfg(unix)]
#[test]
fn a_program_and_its_children_end_on_any_signal_even_if_they_ignore_it() {
    use std::fs::File;
    use std::io::{BufRead, BufReader};
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process};

    // Each process holds the pipe open. Only Linux finds a child that has left the process group.
    let leaver = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!(
        "read line; exec 3> pipe; trap '' INT TERM HUP; (sleep 60; echo late >&3) & \
         {leaver} sh -c 'echo ready >&3; sleep 60; echo late >&3' & wait"
    );
    for line in ["match 2048 --threads 1 --move-time 900", "play 2048", "advise 2048 --player"] {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
            let user = programmer();
            fs::write(user.path("bot"), &script).unwrap();
            assert!(Command::new("mkfifo").arg(user.path("pipe")).status().unwrap().success());
            let mut qipai = user.command(line).arg("cmd:sh bot").spawn().unwrap();
            let question = json!({"board": [2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0]});
            writeln!(qipai.stdin.as_ref().unwrap(), "{question}").unwrap();
            let mut pipe = BufReader::new(File::open(user.path("pipe")).unwrap());
            let mut said = String::new();
            pipe.read_line(&mut said).unwrap();

            // A match takes the first Ctrl-C as a request to finish what is in play.
            while qipai.try_wait().unwrap().is_none() {
                kill_process(Pid::from_child(&qipai), signal).unwrap();
                std::thread::sleep(std::time::Duration::from_millis(20));
            }
            pipe.read_to_string(&mut said).unwrap();
            assert_eq!(said, "ready\n", "{line}: {signal:?}");
        }
    }
}
