//! Single keys, on a pseudo-terminal.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, tcgetattr};

use crate::twenty48::{OPENING, returning_user, verdict};
use crate::user::User;

/// A test that would otherwise hang fails after this long.
const TIMEOUT: Duration = Duration::from_secs(60);

struct Terminal {
    master: File,
    output: Receiver<u8>,
    child: Child,
}

impl Terminal {
    fn play(user: &User) -> Terminal {
        Terminal::run(user, "play 2048")
    }

    fn run(user: &User, line: &str) -> Terminal {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        let child = user.command(line).stdin(slave()).stdout(slave()).spawn().unwrap();
        let master = File::from(master);
        let (sender, output) = channel();
        let bytes = BufReader::new(master.try_clone().unwrap()).bytes();
        std::thread::spawn(move || bytes.map_while(Result::ok).try_for_each(|byte| sender.send(byte)));
        let mut terminal = Terminal { master, output, child };
        terminal.press("", "quit");
        terminal
    }

    /// Reads on until `words` are shown.
    fn press(&mut self, keys: &str, words: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
        let mut shown = Vec::new();
        while !shown.ends_with(words.as_bytes()) {
            let byte = self.output.recv_timeout(TIMEOUT);
            shown
                .push(byte.unwrap_or_else(|_| panic!("no `{words}` in {}", String::from_utf8_lossy(&shown))));
        }
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.master).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    }

    /// The exit code, once the cursor, the first screen and line editing are back.
    fn leave(mut self, keys: &str) -> Option<i32> {
        self.press(keys, "\x1b[?25h\x1b[?7h\x1b[?1049l");
        self.press("", "┘");
        assert!(!self.is_raw());
        self.child.wait().unwrap().code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn arrows_wasd_and_hjkl_move_without_enter() {
    let user = returning_user(OPENING);
    let mut terminal = Terminal::play(&user);
    assert!(terminal.is_raw());
    for (keys, name) in
        [(["\x1b[D", "a", "H"], "left"), (["\x1b[C", "d", "l"], "right"), (["\x1b[B", "s", "j"], "down")]
    {
        for key in keys {
            terminal.press(key, "move 1");
            terminal.press("u", "move 0");
            let record = std::fs::read_to_string(user.path("games/kept.jsonl")).unwrap();
            assert!(record.lines().nth_back(2).unwrap().contains(name), "{key:?}: {record}");
        }
    }
    for key in ["\x1b[A", "w", "k"] {
        terminal.press(key, "no tile can move up");
    }
    // Ctrl-A is not A.
    terminal.press("\x01t", "Hint: ");
    terminal.press("\r", "move 1");
    assert_eq!(terminal.leave("q"), Some(0));
    assert_eq!([&verdict(&user)["moves"], &verdict(&user)["undone"]], [1, 9]);
}

#[test]
fn a_slip_of_the_finger_loses_neither_the_game_nor_a_best_score() {
    let user = returning_user(OPENING);
    std::fs::write(user.path("progress/2048.json"), r#"{"version":1,"best":4,"record":"kept.jsonl"}"#)
        .unwrap();
    let mut terminal = Terminal::play(&user);
    terminal.press("an", "Give up this game?");
    terminal.press("nu", "set no best score?");
    terminal.press("u?", "Any key");
    terminal.press(" ", "move 1");
    terminal.press("ny", "Best 8\x1b[K\r\n  Score 0");
    assert_eq!(terminal.leave("\x04"), Some(0));
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_or_a_signal() {
    let user = User::new();
    assert_eq!(Terminal::play(&user).leave("\x03"), Some(130));
    let terminal = Terminal::play(&user);
    kill_process(Pid::from_child(&terminal.child), Signal::TERM).unwrap();
    assert_eq!(terminal.leave(""), Some(130));
}

#[test]
fn the_terminal_is_restored_after_an_error() {
    let user = User::new();
    let terminal = Terminal::play(&user);
    std::fs::rename(user.path("games"), user.path("moved")).unwrap();
    std::fs::write(user.path("games"), "").unwrap();
    assert_eq!(terminal.leave("n"), Some(1));
}

#[test]
fn exit_leaves_a_replay() {
    let user = User::new();
    assert_eq!(user.run("play doudizhu easy easy easy --seed 1 --save g").code, Some(0));
    let mut terminal = Terminal::run(&user, "replay g");
    terminal.press("", "> ");
    terminal.press("exit\r", "");
    while terminal.output.recv_timeout(TIMEOUT).is_ok() {}
    assert_eq!(terminal.output.recv_timeout(Duration::ZERO), Err(RecvTimeoutError::Disconnected));
    assert_eq!(terminal.child.wait().unwrap().code(), Some(0));
}
