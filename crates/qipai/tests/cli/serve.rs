use std::io::{BufRead, BufReader};
use std::process::Child;

use crate::User;

/// Killed when it is dropped.
struct Room(Child);

impl Drop for Room {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The room, and the link that it printed.
fn start(user: &User) -> (Room, String) {
    let mut room = Room(user.command("serve --no-open --port 0").spawn().unwrap());
    let mut lines = BufReader::new(room.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let link = lines.find(|line| line.contains("http://")).unwrap().trim().to_string();
    (room, link)
}

#[test]
fn one_room_owns_a_data_folder_and_its_key_outlives_a_kill() {
    let user = User::new();
    let (room, link) = start(&user);
    let (address, key) = link.split_once("/#key=").unwrap();
    assert!(address.starts_with("http://127.0.0.1:") && key.len() >= 32);
    let (second, bare) = (user.run("serve --port 0"), user.run(""));
    assert!(
        second.code == Some(1) && second.err.contains(address) && !second.err.contains(key),
        "{}",
        second.err
    );
    assert!(bare.code == Some(0) && bare.out.contains(&link), "{}", bare.out);
    drop(room);
    assert!(start(&user).1.ends_with(key));
}

#[test]
fn a_weak_key_or_a_bad_address_is_refused() {
    let ran = User::new().with("QIPAI_OWNER_KEY", "1234").run("serve --port 0");
    assert!(ran.code == Some(1) && ran.err.contains("16 or more"), "{}", ran.err);
    assert!(User::new().run("serve --port 0 --public-url cards.example/room").err.contains("must look like"));
}
