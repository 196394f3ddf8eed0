//! Importing poker hands, and the tracker's figures, lists and leaks.

use std::io::{Cursor, Write};
use std::time::Duration;

use qipai_files::Home;
use qipai_room::Limits;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::{OWNER, Room, answer, column, ok, text};

const FIRST: &str = "/api/tracker/imports/0000000000a1";
const SECOND: &str = "/api/tracker/imports/0000000000a2";

/// Ann raises aces to 3 big blinds, and folds them when Bo raises to `raise`. The pot is then `raise` and 3.
fn cash(number: u32, raise: u32) -> String {
    let day = number % 28 + 1;
    let more = raise - 3;
    format!(
        "PokerStars Hand #{number}:  Hold'em No Limit ($0.50/$1.00 USD) - 2024/03/{day:02} 10:00:00 ET\n\
         Table 'Oak' 2-max Seat #1 is the button\nSeat 1: Ann ($100 in chips)\nSeat 2: Bo ($100 in chips)\n\
         Ann: posts small blind $0.50\nBo: posts big blind $1\n*** HOLE CARDS ***\nDealt to Ann [As Ah]\n\
         Ann: raises $2 to $3\nBo: raises ${more} to ${raise}\nAnn: folds\nUncalled bet (${more}) returned to Bo\n\
         Bo collected $6 from pot\n*** SUMMARY ***\nTotal pot $6 | Rake $0\n\n"
    )
}

fn tournament(number: u32) -> String {
    let title = "Tournament #7, $1+$0.10 USD Hold'em No Limit - Level I (0.50/1)";
    cash(number, 9).replace('$', "").replace(" Hold'em No Limit (0.50/1.00 USD)", title)
}

fn hands(numbers: std::ops::Range<u32>) -> String {
    numbers.map(|number| cash(number, 9)).collect()
}

fn omaha(number: u32) -> String {
    cash(number, 9).replace("Hold'em No Limit", "Omaha Pot Limit")
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The hands that were added, were there already and were skipped, and the files that were skipped.
fn counts(import: &Value) -> [u64; 4] {
    ["added", "repeats", "skipped_hands", "skipped_files"].map(|field| import[field].as_u64().unwrap())
}

impl Room {
    async fn begin_import(&self, path: &str, key: &str, parts: u32) {
        ok(self.send(Method::PUT, path, key, json!({"name": "March", "parts": parts})).await);
    }

    async fn send_part(&self, path: &str, key: &str, part: u32, bytes: impl Into<Vec<u8>>) -> (u16, Value) {
        answer(self.request(Method::POST, &format!("{path}?part={part}&name=h"), key).body(bytes.into()))
            .await
    }

    async fn import(&self, path: &str, key: &str, bytes: impl Into<Vec<u8>>) -> Value {
        self.begin_import(path, key, 1).await;
        ok(self.send_part(path, key, 0, bytes).await)
    }

    async fn total(&self, key: &str, filter: &str) -> Value {
        self.get(&format!("/api/tracker/report?{filter}"), key).await["total"].take()
    }

    async fn listed(&self, query: &str) -> Value {
        self.get(&format!("/api/tracker/hands?{query}"), OWNER).await["hands"].take()
    }

    async fn judge_more(&self) -> Value {
        ok(self.post("/api/tracker/leaks", OWNER, json!({})).await)
    }

    /// The rows of everything that is stored about imported hands.
    fn imported_rows(&self) -> [u32; 5] {
        ["imports", "import_hands", "poker_hands", "poker_records", "poker_reviews"].map(|table| {
            self.database().query_row(&format!("SELECT COUNT(*) FROM {table}"), [], |row| row.get(0)).unwrap()
        })
    }
}

#[tokio::test]
async fn an_import_counts_each_hand_once_and_says_what_it_left_out() {
    let room = Room::new();
    let first = hands(1..4) + &omaha(8) + &omaha(9) + &cash(10, 9).replace("Ann: folds", "Ann: checks");
    let second = hands(3..6) + &tournament(6);
    let other_game = r#"{"qipai":1,"game":"2048","version":1,"setup":{}}"#;
    let files = [("a.txt", &first[..]), ("b.txt", &second), ("c.jsonl", other_game), ("notes", "milk, eggs")];
    let import = room.import(FIRST, OWNER, zip(&files)).await;
    assert_eq!(counts(&import), [6, 1, 4, 1]);
    let causes = &import["causes"];
    assert_eq!(column(causes, "file"), ["h/a.txt", "h/a.txt", "h/c.jsonl", "h/notes"]);
    assert_eq!(json!(column(causes, "hand")), json!([4, 6, 1, null]));
    assert_eq!(column(causes, "count"), [2, 1, 1, 1]);
    for (why, expected) in column(causes, "why").iter().zip(["Omaha", "line ", "only Hold'em", "PokerStars"])
    {
        assert!(text(why).contains(expected), "{why}");
    }
    assert!(text(&causes[3]["why"]).starts_with("this is not a game record"));

    // Neither a request that is sent again, nor the same hands in another import, change any figure.
    assert_eq!(room.import(FIRST, OWNER, zip(&files)).await, import);
    assert_eq!(counts(&room.import(SECOND, OWNER, second).await), [0, 4, 0, 0]);
    let room = room.restart(Limits::default());
    let overview = room.get("/api/tracker", OWNER).await;
    assert_eq!((&overview["hands"], &overview["imports"][1]), (&json!(6), &import));
    let total = room.total(OWNER, "").await;
    assert_eq!(json!([total["hands"], total["result"], total["money"]]), json!([5, -15.0, {"$": -15.0}]));
    let total = room.total(OWNER, "game_type=tournament").await;
    assert_eq!(json!([total["hands"], total["money"]]), json!([1, {}]));

    let copy = tempfile::tempdir().unwrap();
    qipai_room::back_up(&Home(room.home.path().into()), copy.path()).unwrap();
    assert_eq!(Room::at(copy.into(), Limits::default()).total(OWNER, "").await, room.total(OWNER, "").await);
}

#[tokio::test]
async fn a_part_that_stopped_halfway_goes_on_after_a_restart() {
    let room = Room::with(Limits { imported_hands: 10, ..Limits::default() });
    let file = omaha(900) + &hands(1..301) + &omaha(901);
    room.begin_import(FIRST, OWNER, 2).await;
    assert_eq!(room.send_part(FIRST, OWNER, 1, file.clone()).await.0, 409);
    let (status, refusal) = room.send_part(FIRST, OWNER, 0, file.clone()).await;
    assert!(status == 422 && refusal.to_string().contains("limit of 10 imported hands"), "{refusal}");
    assert_eq!(counts(&room.get(FIRST, OWNER).await), [249, 0, 1, 0]);

    let room = room.restart(Limits::default());
    assert_eq!(counts(&ok(room.send_part(FIRST, OWNER, 0, file).await)), [300, 0, 2, 0]);
    let import = ok(room.post(&format!("{FIRST}?part=1&name=film&unsent=too_large"), OWNER, json!({})).await);
    assert_eq!(counts(&import), [300, 0, 2, 1]);
    assert!(text(&import["causes"][1]["why"]).contains("128 MiB"));
    assert_eq!(room.send_part(FIRST, OWNER, 2, "").await.0, 409);

    let last = room.get("/api/tracker/hands?sort=earliest&page=99", OWNER).await;
    assert_eq!([&last["total"], &last["page"], &last["hands"][49]["id"]], [300, 6, 279]);
    ok(room.delete(FIRST, OWNER).await);
    assert_eq!(room.imported_rows(), [0; 5]);
    assert_eq!(room.send_part(FIRST, OWNER, 0, hands(1..2)).await.0, 404);
}

#[tokio::test]
async fn a_file_that_is_too_large_is_refused_before_it_is_sent() {
    let room = Room::new();
    room.begin_import(FIRST, OWNER, 1).await;
    let mut stream = tokio::net::TcpStream::connect(room.url.trim_start_matches("http://")).await.unwrap();
    let length = (128 << 20) + 1;
    let head = format!(
        "POST {FIRST}?part=0 HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {OWNER}\r\nContent-Length: {length}\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).await.unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
    assert_eq!(room.get(FIRST, OWNER).await["parts_done"], 0);
}

#[tokio::test]
async fn deleting_an_import_keeps_the_hands_that_another_holds() {
    let room = Room::new();
    room.import(FIRST, OWNER, hands(1..4)).await;
    room.import(SECOND, OWNER, hands(3..5)).await;
    room.get("/api/tracker/hands/1?ask=review", OWNER).await;
    assert_eq!(room.imported_rows(), [2, 5, 4, 4, 1]);
    ok(room.delete(FIRST, OWNER).await);
    ok(room.delete(FIRST, OWNER).await);
    assert_eq!(room.imported_rows(), [1, 2, 2, 2, 0]);
    assert_eq!(column(&room.listed("").await, "id"), [4, 3]);
    ok(room.delete("/api/tracker", OWNER).await);
    assert_eq!(room.imported_rows(), [0; 5]);

    // An old link opens no new hand, and a deletion that a crash cut short is finished at the next start.
    room.import(FIRST, OWNER, hands(1..2)).await;
    assert_eq!(room.try_get("/api/tracker/hands/1", OWNER).await.0, 404);
    room.database().execute("UPDATE imports SET is_deleted = 1", []).unwrap();
    let room = room.restart(Limits::default());
    room.until("/api/tracker", OWNER, |overview| overview["hands"] == 0).await;
}

#[tokio::test]
async fn hands_are_their_importers_alone_and_go_with_them() {
    let room = Room::new();
    let ann = room.member("Ann").await;
    let bo = room.member("Bo").await;
    room.import(FIRST, &ann.key, hands(1..3)).await;
    room.get("/api/tracker/hands/1?ask=review", &ann.key).await;
    for other in [OWNER, &bo.key] {
        for path in [FIRST, "/api/tracker/hands/1", "/api/tracker/hands/1?ask=review&player=Ann"] {
            assert_eq!(room.try_get(path, other).await.0, 404);
        }
        assert_eq!(room.send_part(FIRST, other, 0, hands(5..6)).await.0, 404);
        assert_eq!(room.get("/api/tracker", other).await["imports"], json!([]));
        assert_eq!(room.get("/api/tracker/players", other).await["named"], json!([]));
        assert_eq!(room.total(other, "player=Ann").await["hands"], 0);
        assert_eq!(room.get("/api/tracker/hands?player=Ann", other).await["total"], 0);
        assert_eq!(room.get("/api/tracker/leaks?player=Ann", other).await["hands"], 0);
        ok(room.delete(FIRST, other).await);
        ok(room.delete("/api/tracker", other).await);
    }
    assert_eq!(counts(&room.import(FIRST, &bo.key, hands(1..2)).await), [1, 0, 0, 0]);
    assert_eq!(room.imported_rows(), [2, 3, 3, 3, 1]);
    ok(room.delete(&ann.path(), OWNER).await);
    assert_eq!(room.imported_rows(), [1, 1, 1, 1, 0]);
    assert_eq!(room.total(&bo.key, "").await["hands"], 1);
}

#[tokio::test]
async fn each_figure_leads_to_its_hands_and_any_player_can_be_picked() {
    let room = Room::new();
    let no_hero = cash(4, 9).replace("Dealt to Ann [As Ah]\n", "").replace("Bo", "Cy");
    room.import(FIRST, OWNER, cash(1, 9) + &cash(2, 20) + &cash(3, 12) + &no_hero).await;
    let players = room.get("/api/tracker/players", OWNER).await;
    let played = |cash| json!({"cash": cash, "tournament": 0});
    assert_eq!(
        players,
        json!({"own": played(3), "named": [["Ann", played(4)], ["Cy", played(1)]], "unreadable": 0})
    );
    assert_eq!(column(&room.listed("sort=pot").await, "pot"), [23.0, 15.0, 12.0]);
    assert_eq!(column(&room.listed("from=2024-03-03&did=fold_to_three_bet").await, "id"), [3, 2]);
    assert_eq!(room.listed("did_not=pfr").await, json!([]));
    assert_eq!(room.listed("").await[0]["hole"], json!(["As", "Ah"]));
    assert_eq!(column(&room.listed("player=Cy").await, "result"), [3.0]);
    let replay = room.get("/api/tracker/hands/4?player=Cy", OWNER).await;
    assert_eq!(replay["seats"][replay["seat"].as_u64().unwrap() as usize]["name"], "Cy");
    assert_eq!(room.try_get("/api/tracker/report?from=March", OWNER).await.0, 400);
}

#[tokio::test]
async fn what_another_version_counted_is_counted_again_from_the_records() {
    let room = Room::new();
    room.import(FIRST, OWNER, hands(1..5)).await;
    let before = room.total(OWNER, "to=2024-03-04").await;
    let database = room.database();
    let spoil = "UPDATE poker_hands SET version = 0, counted = (SELECT counted FROM poker_hands WHERE id = 4) WHERE id = 1;
                 UPDATE poker_hands SET counted = x'ff' WHERE id IN (2, 4);
                 UPDATE poker_records SET record = x'ff' WHERE hand = 4";
    database.execute_batch(spoil).unwrap();
    assert_eq!(room.total(OWNER, "").await, before);
    assert_eq!(room.get("/api/tracker/players", OWNER).await["unreadable"], 1);
    let stale = "SELECT group_concat(id) FROM poker_hands WHERE version = 0 OR counted = x'ff'";
    assert_eq!(database.query_row(stale, [], |row| row.get::<_, String>(0)).unwrap(), "4");
}

#[tokio::test]
async fn leaks_start_with_the_largest_pot_and_are_kept() {
    // With no time to spare, each request judges one hand.
    let limits = Limits { leak_review_time: Duration::ZERO, ..Limits::default() };
    let room = Room::with(limits.clone());
    room.import(FIRST, OWNER, cash(1, 9) + &cash(2, 12) + &cash(3, 10) + &tournament(4)).await;
    let progress = |leaks: &Value| json!([leaks["judged"], leaks["hands"], leaks["judged_pots"]]);
    assert_eq!(progress(&room.get("/api/tracker/leaks", OWNER).await), json!([0, 3, 0.0]));
    assert_eq!(progress(&room.judge_more().await), json!([1, 3, 15.0]));
    let room = room.restart(limits);
    let leaks = room.judge_more().await;
    assert_eq!(progress(&leaks), json!([2, 3, 28.0]));
    assert_eq!(room.get("/api/tracker/leaks", OWNER).await, leaks);
    assert_eq!(column(&leaks["kinds"], "key"), ["facing_three_bet", "opening"]);
    assert_eq!(column(&leaks["kinds"], "decisions"), [2, 2]);
    assert_eq!(json!([leaks["kinds"][0]["errors"], leaks["kinds"][1]["loss"]]), json!([2, 0.0]));

    // The leak's hands add up to it, and each names the move that its replay's review judges.
    let errors = column(&room.listed("leak=facing_three_bet&sort=errors").await, "errors");
    let sum: f64 = errors.iter().map(|error| error["loss"].as_f64().unwrap()).sum();
    assert!(sum > 1.0 && (sum - leaks["kinds"][0]["loss"].as_f64().unwrap()).abs() < 1e-9);
    assert_eq!(room.listed("leak=opening").await, json!([]));
    let database = room.database();
    let commits = || database.query_row("SELECT count FROM commits", [], |row| row.get::<_, i64>(0)).unwrap();
    let before = commits();
    let review = room.get("/api/tracker/hands/2?ask=review", OWNER).await;
    assert_eq!((&review["judged"][1]["step"], commits()), (&errors[0]["step"], before));

    // A replay's review counts too, and another version of the coach starts afresh.
    room.get("/api/tracker/hands/1?ask=review", OWNER).await;
    assert_eq!(room.get("/api/tracker/leaks", OWNER).await["judged"], 3);
    database.execute("UPDATE poker_reviews SET version = 0", []).unwrap();
    assert_eq!(room.judge_more().await["judged"], 1);
}

#[tokio::test]
async fn a_dropped_zip_is_one_replay_whose_review_counts_what_it_leaves_out() {
    let room = Room::new();
    let second = omaha(3) + &cash(1, 9) + &tournament(2);
    let file = zip(&[("a", &cash(1, 9)), ("b", "milk, eggs"), ("c", &second)]);
    let ask = async |query: &str| {
        ok(answer(room.request(Method::POST, &format!("/api/replays?{query}"), OWNER).body(file.clone()))
            .await)
    };
    assert_eq!(ask("ask=games").await, json!(["holdem"]));
    assert_eq!(ask("hand=4").await["hands"], 4);
    let left_out =
        |digests: &Value| ["skipped_hands", "skipped_files", "repeats"].map(|field| digests[field].clone());
    let digests = ask("ask=digests").await;
    assert_eq!(left_out(&digests), [1, 1, 1]);
    assert_eq!(column(&digests["hands"], "hand"), [1, 4]);
    assert_eq!(json!(column(&digests["hands"], "category")), json!([null, "tournaments"]));
    assert_eq!(left_out(&ask("ask=digests&hand=3").await), [0, 0, 1]);
}
