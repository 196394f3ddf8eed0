//! The built program, run as a user runs it.

mod blackjack;
mod holdem;
mod junqi;
#[cfg(unix)]
mod keys;
mod matches;
mod mcp;
mod models;
mod play;
#[cfg(unix)]
mod programs;
mod questions;
mod records;
mod review;
mod rpc;
mod saved_files;
mod serve;
mod solve;
mod train;
mod twenty48;
#[cfg(unix)]
mod update;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A user with an empty data folder.
struct User {
    program: PathBuf,
    home: TempDir,
    variables: Vec<(&'static str, String)>,
}

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl User {
    fn new() -> User {
        User {
            program: env!("CARGO_BIN_EXE_qipai").into(),
            home: tempfile::tempdir().unwrap(),
            variables: vec![("LANG", "en_GB.UTF-8".into())],
        }
    }

    fn with(mut self, variable: &'static str, value: &str) -> User {
        self.variables.push((variable, value.into()));
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(&self.program);
        for (name, _) in std::env::vars_os().filter(|(name, _)| !name.eq_ignore_ascii_case("SystemRoot")) {
            command.env_remove(name);
        }
        command
            .args(line.split_whitespace())
            .envs(self.variables.clone())
            .env("QIPAI_HOME", self.home.path());
        command
            .current_dir(self.home.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        let input = input.into();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{err}");
        Ran { code: output.status.code(), out, err }
    }
}

#[test]
fn wrong_usage_exits_2_and_says_what_would_work() {
    for (line, words) in [
        ("play chess", "try doudizhu"),
        ("play doudizhu human expert", "try random, easy, medium, hard"),
        ("play doudizhu easy easy easy easy", "4 players, but seats for 3"),
        ("play doudizhu --rule bidding=loud", "bidding=points|rob|none"),
        ("play doudizhu --pace nan", "from 0 to 60"),
        ("match doudizhu easy", "two players"),
        ("match doudizhu easy human", "cannot play here"),
        ("moves doudizhu --hand 33333", "a deck has 4"),
    ] {
        let ran = User::new().run(line);
        assert!(ran.code == Some(2) && ran.err.contains(words) && ran.out.is_empty(), "{line}: {}", ran.err);
    }
}

#[test]
fn completions_know_the_commands_games_and_players() {
    let script = User::new().run("completions bash").out;
    assert!(["desktop", "--public-url", "junqi", "maniac"].iter().all(|word| script.contains(word)));
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "desktop")))]
fn with_no_window_to_open_desktop_says_what_else_works() {
    let ran = User::new().run("desktop");
    let words = if cfg!(feature = "desktop") { "qipai serve" } else { "--features desktop" };
    assert!(ran.code == Some(1) && ran.err.contains(words), "{}", ran.err);
}
