//! Runs the built program in a data folder of its own.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// The program in `tests/fake`.
pub(crate) const FAKE_PROGRAM: &str = env!("CARGO_BIN_EXE_fake-program");

/// A user with an empty data folder.
pub(crate) struct User {
    pub(crate) program: PathBuf,
    home: TempDir,
    variables: Vec<(&'static str, String)>,
}

/// The exit code and the output of a command that has ended.
pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl User {
    pub(crate) fn new() -> User {
        User {
            program: env!("CARGO_BIN_EXE_qipai").into(),
            // Many users have a Chinese name in every path.
            home: TempDir::with_prefix("棋牌").unwrap(),
            variables: vec![("LANG", "en_GB.UTF-8".into())],
        }
    }

    pub(crate) fn with(mut self, variable: &'static str, value: &str) -> User {
        self.variables.push((variable, value.into()));
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Prepares a command line that inherits none of this process's environment.
    pub(crate) fn command(&self, line: &str) -> Command {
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

    pub(crate) fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    /// Runs a command line with `input` on its stdin.
    pub(crate) fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Ran {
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
