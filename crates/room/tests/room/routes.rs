//! Tries every route as every kind of caller. The cases are in `routes.txt`.

use std::collections::BTreeSet;

use qipai_llm::stand_in::{Answer, StandIn};
use reqwest::Method;
use serde_json::json;
use walkdir::WalkDir;

use crate::club::{Person, new_key};
use crate::{OWNER, Room, Table, answer, ok, text};

/// The columns of `routes.txt`.
const CALLERS: [&str; 10] = [
    "the owner",
    "the host",
    "a member",
    "a guest",
    "a seat",
    "the table's invitation",
    "the room's invitation",
    "a removed person",
    "a stranger",
    "no token",
];

struct Case {
    /// Whether it is tried at the table whose hand is over.
    is_over: bool,
    method: Method,
    path: &'static str,
    statuses: Vec<u16>,
    body: String,
}

/// Two tables with the same people: Junqi while everyone lays out, and Hold'em after a hand, with a seat still open.
struct Scene {
    in_play: Place,
    over: Place,
    guest: Person,
}

struct Place {
    table: Table,
    /// What each of the `CALLERS` shows here.
    tokens: [String; CALLERS.len()],
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    let mut is_over = false;
    for line in include_str!("routes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with('[') {
            is_over = line == "[over]";
            continue;
        }
        let words: Vec<&str> = line.split_whitespace().collect();
        let (statuses, body) = words[2..].split_at(CALLERS.len());
        cases.push(Case {
            is_over,
            method: words[0].parse().unwrap(),
            path: words[1],
            statuses: statuses.iter().map(|status| status.parse().unwrap()).collect(),
            body: body.join(" "),
        });
    }
    cases
}

/// Fills in the parameters of a path, all but `{id}`.
fn fill(path: &str) -> String {
    let values = [
        ("{game}", "junqi"),
        ("{kind}", "opening"),
        ("{deal}", "1"),
        ("{format}", "json"),
        ("{page}", "none.html"),
        ("{name}", "m"),
        ("{tool}", "new_table"),
        ("{seat}", "1"),
        ("{hand}", "1"),
    ];
    values.iter().fold(path.into(), |path, (name, value)| path.replace(name, value))
}

impl Scene {
    /// Its people have no names, so that one room can hold many scenes.
    async fn new(room: &Room) -> Scene {
        let host = room.member("").await;
        let member = room.member("").await;
        let removed = room.member("").await;
        let junqi = json!({"game": "junqi", "seats": vec!["human"; 4], "sit": 0, "coach": true});
        let junqi = room.open_as(&host.key, junqi).await;
        let holdem = json!({"game": "holdem", "seats": vec!["human"; 5], "sit": 0});
        let holdem = room.open_as(&host.key, holdem).await;
        let guest = room.guest(&junqi, "").await;
        room.seat(&holdem, &guest, 1).await;

        // With this move made, autoplay has nothing to do for the removed person.
        let in_junqi = [junqi.tokens[2].clone(), removed.with(&junqi.tokens[3])];
        room.get(&junqi.path, &in_junqi[0]).await;
        ok(room.play(&junqi, &in_junqi[1], Some("ready")).await);
        // Everyone folds to the big blind, which is the open seat.
        let in_holdem = [holdem.tokens[3].clone(), removed.with(&holdem.tokens[4])];
        for token in [&in_holdem[0], &in_holdem[1], &host.key, &guest.key] {
            ok(room.play(&holdem, token, Some("fold")).await);
        }
        ok(room.delete(&removed.path(), OWNER).await);

        let place = async |table: Table, [seat, removed]: [String; 2]| {
            let tokens = [
                OWNER.into(),
                host.key.clone(),
                member.key.clone(),
                guest.key.clone(),
                seat,
                room.invitation(&table).await,
                room.room_invitation().await,
                removed,
                new_key(),
                String::new(),
            ];
            Place { table, tokens }
        };
        Scene { in_play: place(junqi, in_junqi).await, over: place(holdem, in_holdem).await, guest }
    }

    async fn status(&self, room: &Room, case: &Case, caller: usize, model_url: &str) -> u16 {
        let Place { table, tokens } = if case.is_over { &self.over } else { &self.in_play };
        let token = &tokens[caller];
        if case.path.ends_with("/live") {
            let first = room.connect(table, token).await.next().await.unwrap();
            return if first["type"] == "refused" { 403 } else { 200 };
        }
        let path =
            fill(case.path).replace("/api/people/{id}", &self.guest.path()).replace("{id}", table.id());
        let body = match &case.body[..] {
            "{record}" => text(&room.get(&table.at("/record"), OWNER).await),
            body => body.replace("{key}", &new_key()).replace("{id}", table.id()).replace("{url}", model_url),
        };
        let mut request = room
            .http
            .request(case.method.clone(), format!("{}{path}", room.url))
            .header("accept", "application/json, text/event-stream")
            .header("content-type", "application/json");
        if !token.is_empty() {
            request = request.bearer_auth(token);
        }
        answer(request.body(body)).await.0
    }

    /// Stops any autoplay that a request has started.
    async fn clear(self, room: &Room) {
        for place in [self.in_play, self.over] {
            room.delete(&place.table.path, OWNER).await;
        }
    }
}

#[tokio::test]
async fn every_route_answers_each_caller_as_listed_and_a_refusal_stores_nothing() {
    let provider = StandIn::start(|_, _| Answer::text("hit"));
    let room = Room::new();
    let database = room.database();
    let commits = || database.query_row("SELECT count FROM commits", [], |row| row.get::<_, i64>(0)).unwrap();
    let mut scene = Scene::new(&room).await;
    let mut faults = Vec::new();
    for case in cases() {
        for (caller, &expected) in case.statuses.iter().enumerate() {
            let request = format!("{} {} {} by {}", case.method, case.path, case.body, CALLERS[caller]);
            let before = commits();
            let status = scene.status(&room, &case, caller, &provider.url).await;
            let has_stored = commits() != before;
            if status != expected {
                faults.push(format!("{request}: {status}, not {expected}"));
            }
            if has_stored && status >= 400 {
                faults.push(format!("{request}: refused, but something was stored"));
            }
            if has_stored {
                scene.clear(&room).await;
                scene = Scene::new(&room).await;
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A router cannot list its paths, so they are read from the source.
fn paths_in_the_source() -> Vec<String> {
    let mut paths = Vec::new();
    for file in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter().map(Result::unwrap) {
        if file.path().extension().is_none_or(|ending| ending != "rs") {
            continue;
        }
        let source = std::fs::read_to_string(file.path()).unwrap();
        for unread in [".nest(", ".nest_service(", ".route_service("] {
            assert!(!source.contains(unread), "this test must learn to read `{unread}`");
        }
        for call in source.split(".route(").skip(1) {
            let literal = call.trim_start().strip_prefix('"').expect("a route's path must be written out");
            paths.push(literal.split('"').next().unwrap().into());
        }
    }
    paths
}

#[tokio::test]
async fn the_list_has_every_route() {
    let room = Room::new();
    let mut routed = BTreeSet::new();
    for path in paths_in_the_source() {
        let url = format!("{}{}", room.url, fill(&path).replace("{id}", "1"));
        for method in [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE] {
            if answer(room.http.request(method.clone(), &url)).await.0 != 405 {
                routed.insert(format!("{method} {path}"));
            }
        }
    }
    let route = |case: &Case| format!("{} {}", case.method, case.path.split('?').next().unwrap());
    let listed: BTreeSet<String> = cases().iter().map(route).collect();
    let differences: Vec<&String> = routed.symmetric_difference(&listed).collect();
    assert!(differences.is_empty(), "only one of the router and routes.txt has {differences:?}");
}
