//! `qipai serve` and `qipai backup`.

use std::io::{BufRead, BufReader};
use std::process::Child;

use crate::user::User;

/// Killed when it is dropped.
struct Room(Child);

impl Drop for Room {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The room, and the owner's link, which it must not print into a pipe.
fn start(user: &User) -> (Room, String) {
    let mut room = Room(user.command("serve --no-open --port 0").spawn().unwrap());
    let mut lines = BufReader::new(room.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let printed = lines.find(|line| line.contains("http://")).unwrap();
    assert!(printed.contains("room.link") && !printed.contains("#key="), "{printed}");
    (room, std::fs::read_to_string(user.path("room.link")).unwrap())
}

#[test]
fn one_room_owns_a_data_folder_and_its_key_outlives_a_kill() {
    let user = User::new();
    let (room, link) = start(&user);
    let (address, key) = link.split_once("/#key=").unwrap();
    assert!(address.starts_with("http://127.0.0.1:") && key.len() >= 32);
    let second = user.run("serve --port 0");
    let bare = user.run("");
    assert!(
        second.code == Some(1) && second.err.contains(address) && !second.err.contains(key),
        "{}",
        second.err
    );
    assert!(bare.code == Some(0) && bare.out.contains(address) && !bare.out.contains(key), "{}", bare.out);
    drop(room);
    assert!(start(&user).1.ends_with(key));
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_sigterm_leave_the_room_in_one_file_that_can_be_backed_up() {
    use std::io::{Read, Write};

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM] {
        let user = User::new();
        let (mut room, link) = start(&user);
        let (address, key) = link.trim_start_matches("http://").split_once("/#key=").unwrap();
        let mut client = std::net::TcpStream::connect(address).unwrap();
        let head = format!("POST /api/tables HTTP/1.0\r\nHost: {address}\r\nAuthorization: Bearer {key}");
        write!(client, "{head}\r\nContent-Length: 15\r\n\r\n{{\"game\":\"2048\"}}").unwrap();
        let mut answer = String::new();
        client.read_to_string(&mut answer).unwrap();
        assert!(answer.contains(" 201 "), "{answer}");

        kill_process(Pid::from_child(&room.0), signal).unwrap();
        assert!(room.0.wait().unwrap().success());
        assert!(!user.path("room.sqlite-wal").exists() && !user.path("room.watermark").exists());
        let copy = user.path("copy");
        assert_eq!(user.run(&format!("backup {}", copy.display())).code, Some(0));
        let stored = std::fs::read(copy.join("room.sqlite")).unwrap();
        assert!(String::from_utf8_lossy(&stored).contains(r#""game":"2048""#));
    }
}

#[test]
fn a_weak_key_or_a_bad_address_is_refused() {
    let ran = User::new().with("QIPAI_OWNER_KEY", "1234").run("serve --port 0");
    assert!(ran.code == Some(1) && ran.err.contains("16 or more"), "{}", ran.err);
    assert!(User::new().run("serve --port 0 --public-url cards.example/room").err.contains("must look like"));
}
