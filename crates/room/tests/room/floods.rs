//! One client that asks too much must not spoil the room for the others.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use qipai_room::Limits;
use reqwest::Method;
use serde_json::json;

use crate::{OWNER, PATIENCE, Room, answer, people};

fn dial(room: &Room) -> TcpStream {
    let stream = TcpStream::connect(room.url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

#[tokio::test]
async fn silent_connections_make_way_for_others() {
    let mut room = Room::with(Limits { connections: 8, ..Limits::default() });
    let table = room.open(people("2048", 1)).await;
    let mut page = room.connect(&table, &table.tokens[0]).await;
    page.next().await.unwrap();
    let mut silent: Vec<_> = (0..40).map(|_| dial(&room)).collect();
    assert_eq!(silent[32].read(&mut [0]).unwrap(), 0, "all but the latest seven are evicted");
    // The test's own idle connection has gone too.
    room.http = crate::http_client();
    assert_eq!(room.play(&table, &table.tokens[0], None).await.0, 200);
    page.until(|push| push["state"]["turn"] == 1).await;
}

#[tokio::test]
async fn unfinished_uploads_are_not_read_and_hold_up_nobody_else() {
    let room = Room::new();
    let table = room.open(people("holdem", 2)).await;
    room.play(&table, &table.tokens[0], Some("f")).await;
    let id = table.path.rsplit('/').next().unwrap();
    let mut uploads = Vec::new();
    for _ in 0..20 {
        let mut upload = dial(&room);
        let head = format!(
            "POST /api/replays?table={id} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n\
             Content-Length: 8000000\r\nExpect: 100-continue\r\n\r\n",
            table.invite
        );
        upload.write_all(head.as_bytes()).unwrap();
        upload.set_nonblocking(true).unwrap();
        uploads.push(upload);
    }
    // The room says "100 Continue" when it starts to read a body.
    let being_read = || uploads.iter().filter(|upload| upload.peek(&mut [0]).is_ok()).count();
    room.until("/api/health", "", |_| being_read() >= 2).await;
    room.get(&table.at("/hands/1"), &table.tokens[0]).await;
    room.get(&table.at("/hands/1"), OWNER).await;
    assert_eq!(being_read(), 2);
}

#[tokio::test]
async fn a_client_that_takes_no_answers_is_dropped() {
    let room = Room::with(Limits { write_time: Duration::from_millis(50), ..Limits::default() });
    let mut deaf = dial(&room);
    deaf.set_write_timeout(Some(PATIENCE)).unwrap();
    let request = b"GET /api/lobby HTTP/1.1\r\nHost: localhost\r\n\r\n";
    let error = std::iter::repeat_with(|| deaf.write_all(request)).find_map(Result::err).unwrap();
    assert_ne!(error.kind(), std::io::ErrorKind::WouldBlock);
}

#[tokio::test]
async fn a_proxy_that_names_no_address_does_not_switch_the_limits_off() {
    let room = Room::behind_a_proxy(Limits { rate: 2, ..Limits::default() });
    let table = room.open(people("2048", 1)).await;
    room.get(&table.path, &table.tokens[0]).await;
    let refused = async |token: &dyn Fn(u32) -> String| {
        let mut refused = 0;
        for attempt in 0..40 {
            refused += u32::from(room.try_get(&table.path, &token(attempt)).await.0 == 429);
        }
        refused
    };
    assert!(refused(&|attempt| format!("guess{attempt}")).await > 0);
    assert_eq!(
        room.try_get(&table.path, &table.tokens[0]).await.0,
        200,
        "strangers use up no seat's allowance"
    );
    assert!(refused(&|_| table.tokens[0].clone()).await > 0);
    assert_eq!(refused(&|_| OWNER.into()).await, 0);
}

#[tokio::test]
async fn a_proxied_address_gets_only_its_share_of_connections() {
    let room = Room::with(Limits { connections_per_address: 1, ..Limits::default() });
    let mut slow = dial(&room);
    let head = "POST /api/tables/a/moves HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer a\r\n\
                X-Forwarded-For: 192.0.2.1\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n";
    slow.write_all(head.as_bytes()).unwrap();
    slow.read_exact(&mut [0; 12]).unwrap();
    let health = async |from| {
        answer(room.request(Method::GET, "/api/health", "").header("x-forwarded-for", from)).await
    };
    assert_eq!(health("192.0.2.1").await.0, 429);
    assert_eq!(health("192.0.2.2").await, (200, json!({"ok": true})));
}
