//! `qipai serve` and `qipai backup`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::stop;
use crate::user::User;

/// Killed when it is dropped.
pub(crate) struct Room(Child);

impl Drop for Room {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The room, and the owner's link, which it must not print into a pipe.
pub(crate) fn start(user: &User) -> (Room, String) {
    let mut room = Room(stop::spawn(&mut user.command("serve --no-open --port 0")));
    let mut lines = BufReader::new(room.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let printed = lines.find(|line| line.contains("http://")).unwrap();
    assert!(printed.contains("room.link") && !printed.contains("#key="), "{printed}");
    (room, std::fs::read_to_string(user.path("room.link")).unwrap())
}

/// Sends a request that must succeed, with a seat's token or else the owner's key.
fn request(link: &str, route: &str, token: Option<&str>, body: &str) -> Value {
    let (address, key) = link.trim_start_matches("http://").split_once("/#key=").unwrap();
    let head =
        format!("{route} HTTP/1.0\r\nHost: {address}\r\nAuthorization: Bearer {}", token.unwrap_or(key));
    let mut client = TcpStream::connect(address).unwrap();
    client.write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).unwrap();
    let mut answer = String::new();
    client.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.0 20"), "{answer}");
    serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn a_table_goes_on_after_each_kill_with_every_move_that_was_answered() {
    let user = User::new();
    let (mut room, mut link) = start(&user);
    let table = request(&link, "POST /api/tables", None, r#"{"game":"2048"}"#);
    let path = format!("/api/tables/{}", table["id"].as_str().unwrap());
    let token = table["tokens"][0].as_str();
    let mut state = request(&link, &format!("GET {path}"), token, "");
    for _ in 0..2 {
        for _ in 0..3 {
            let chosen = json!({"turn": state["turn"], "move": state["legal"][0]});
            state = request(&link, &format!("POST {path}/moves"), token, &chosen.to_string());
        }
        drop(room);
        (room, link) = start(&user);
        let restored = request(&link, &format!("GET {path}"), token, "");
        assert_eq!([&restored["turn"], &restored["view"]], [&state["turn"], &state["view"]]);
    }
    assert_eq!(user.run("backup copy").code, Some(0));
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

#[test]
fn ctrl_c_and_sigterm_leave_the_room_in_one_file_that_can_be_backed_up() {
    for request_stop in stop::REQUESTS {
        let user = User::new();
        let (mut room, link) = start(&user);
        request(&link, "POST /api/tables", None, r#"{"game":"2048"}"#);

        request_stop(&room.0);
        assert!(room.0.wait().unwrap().success());
        assert!(!user.path("room.sqlite-wal").exists() && !user.path("room.watermark").exists());
        assert_eq!(user.run("backup copy").code, Some(0));
        let stored = std::fs::read(user.path("copy/room.sqlite")).unwrap();
        assert!(String::from_utf8_lossy(&stored).contains(r#""game":"2048""#));
    }
}

#[test]
fn a_weak_key_or_a_bad_address_is_refused() {
    let ran = User::new().with("QIPAI_OWNER_KEY", "1234").run("serve --port 0");
    assert!(ran.code == Some(1) && ran.err.contains("16 or more"), "{}", ran.err);
    assert!(User::new().run("serve --port 0 --public-url cards.example/room").err.contains("must look like"));
}
