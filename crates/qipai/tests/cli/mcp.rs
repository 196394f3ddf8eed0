//! `qipai mcp`, as a chat program drives it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use crate::user::User;

/// `qipai mcp`, as a host runs it. Killed when it is dropped.
struct Server(Child, BufReader<ChildStdout>);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Server {
    fn start(user: &User) -> Server {
        let mut child = user.command("mcp").spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut server = Server(child, output);
        let client = json!({"name": "test", "version": "1"});
        server.ask(
            "initialize",
            json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}),
        );
        server.send(r#"{"jsonrpc":"2.0","method":"notifications/initialized"}"#);
        server
    }

    fn send(&mut self, line: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(&json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string());
        let mut answers =
            (&mut self.1).lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        answers.find(|answer| answer["id"] == 1).unwrap()
    }

    fn call(&mut self, name: &str, arguments: Value) -> Value {
        let mut answer = self.ask("tools/call", json!({"name": name, "arguments": arguments}));
        assert_eq!(answer["result"]["isError"], false, "{answer}");
        answer["result"]["structuredContent"].take()
    }
}

#[test]
fn two_servers_share_one_room_and_either_carries_on_alone() {
    let user = User::new();
    let mut first = Server::start(&user);
    let mut second = Server::start(&user);
    let opened = first.call("new_table", json!({"game": "2048"}));
    let moved = second.call("act", json!({"seat": opened["seat"], "turn": 0, "move": opened["legal"][0]}));
    assert_eq!(moved["link"], opened["link"]);
    assert_eq!(user.run("serve --port 0").code, Some(1));
    drop(first);
    let seen = second.call("look", json!({"seat": opened["seat"]}));
    assert_eq!((&seen["view"], &seen["turn"]), (&moved["view"], &json!(1)));
}

#[test]
fn nonsense_ends_nothing_and_listing_the_tools_starts_no_room() {
    let user = User::new();
    let mut server = Server::start(&user);
    for line in ["", "not json", "[]", r#"{"jsonrpc":"2.0","id":2,"method":"tools/call"}"#] {
        server.send(line);
    }
    assert_eq!(server.ask("no/such", json!({}))["error"]["code"], -32601);
    assert_eq!(server.ask("tools/call", json!({"name": "cheat"}))["error"]["code"], -32602);
    assert!(server.ask("tools/list", json!({}))["result"]["tools"].as_array().unwrap().len() >= 11);
    assert!(!user.path("room.sqlite").exists());
    drop(server.0.stdin.take());
    assert!(server.0.wait().unwrap().success());
}

#[test]
fn each_server_has_its_own_poker_table_and_the_next_takes_over_from_one_that_has_ended() {
    let user = User::new();
    let [mut first, mut second, mut third] = [(); 3].map(|()| Server::start(&user));
    let tables =
        [&mut first, &mut second].map(|server| server.call("poker_new_table", json!({}))["id"].take());
    assert_eq!(
        [&mut first, &mut second].map(|server| server.call("poker_table", json!({}))["id"].take()),
        tables
    );
    let stray = third.ask("tools/call", json!({"name": "poker_action", "arguments": {"action": "allin"}}));
    assert_eq!(stray["result"]["isError"], true);

    drop(second.0.stdin.take());
    second.0.wait().unwrap();
    assert_eq!(third.call("poker_table", json!({}))["id"], tables[1]);
}
