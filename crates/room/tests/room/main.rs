//! The room over real sockets on loopback.

mod access;
mod chat;
mod club;
mod coach;
mod floods;
mod guards;
mod matches;
mod members;
mod persons;
mod routes;
mod seats;
mod secrets;
mod settings;
mod sittings;
mod solver;
mod spending;
mod standings;
mod storage;
mod tracker;
mod upgrade;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use qipai_engine::Lang;
use qipai_files::Home;
use qipai_room::{Config, Limits, OwnerKey, Server};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio_tungstenite::tungstenite::Message;

const OWNER: &str = "the-owners-key-0123456789";
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// It has a runtime of its own, so that dropping it stops everything at once.
struct Room {
    url: String,
    home: Arc<TempDir>,
    runtime: Option<Runtime>,
    http: reqwest::Client,
}

struct Table {
    path: String,
    tokens: Vec<String>,
    invite: String,
}

struct Socket(tokio_tungstenite::WebSocketStream<tokio_tungstenite::MaybeTlsStream<tokio::net::TcpStream>>);

fn config(home: &TempDir, limits: Limits) -> Config {
    Config {
        home: Home(home.path().into()),
        lang: Lang::En,
        owner_key: OwnerKey::Given(OWNER.into()),
        public_url: None,
        limits,
        installation: qipai_update::Installation::Checkout,
    }
}

fn server(config: Config) -> Result<Server, qipai_engine::Message> {
    Server::new(TcpListener::bind("127.0.0.1:0").unwrap(), config, &[("index.html", b"<script>", b"")])
}

fn http_client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(PATIENCE).build().unwrap()
}

impl Room {
    fn new() -> Room {
        Room::with(Limits::default())
    }

    fn with(limits: Limits) -> Room {
        Room::at(Arc::new(tempfile::tempdir().unwrap()), limits)
    }

    fn behind_a_proxy(limits: Limits) -> Room {
        let home = tempfile::tempdir().unwrap();
        let config =
            Config { public_url: Some("https://Cards.example:443/".into()), ..config(&home, limits) };
        Room::start(config, home.into())
    }

    fn at(home: Arc<TempDir>, limits: Limits) -> Room {
        Room::start(config(&home, limits), home)
    }

    fn start(config: Config, home: Arc<TempDir>) -> Room {
        #[allow(deprecated)]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let server = server(config).unwrap();
        let url = server.local_url();
        let runtime = Runtime::new().unwrap();
        runtime.spawn(server.serve());
        Room { url, home, runtime: Some(runtime), http: http_client() }
    }

    fn restart(self, limits: Limits) -> Room {
        let home = Arc::clone(&self.home);
        drop(self);
        Room::at(home, limits)
    }

    /// Starts the room again, and returns the owner's key with it.
    fn restart_with_key(self, owner_key: OwnerKey) -> (Room, String) {
        let home = Arc::clone(&self.home);
        drop(self);
        let room = Room::start(Config { owner_key, ..config(&home, Limits::default()) }, home);
        let key = room.announced_key();
        (room, key)
    }

    fn announced_key(&self) -> String {
        let link = std::fs::read_to_string(self.home.path().join("room.link")).unwrap();
        link.split_once("#key=").unwrap().1.into()
    }

    /// Replaces the first draw at every table.
    fn redeal(self, draw: &Value) -> Room {
        self.database().execute_batch("DELETE FROM steps WHERE number > 1").unwrap();
        self.database().execute("UPDATE steps SET line = ?", [json!({"draw": draw}).to_string()]).unwrap();
        self.restart(Limits::default())
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.home.path().join("room.sqlite")).unwrap()
    }

    fn request(&self, method: Method, path: &str, token: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url)).bearer_auth(token)
    }

    async fn send(&self, method: Method, path: &str, token: &str, body: Value) -> (u16, Value) {
        answer(self.request(method, path, token).body(body.to_string())).await
    }

    async fn post(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        self.send(Method::POST, path, token, body).await
    }

    async fn patch(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        self.send(Method::PATCH, path, token, body).await
    }

    async fn delete(&self, path: &str, token: &str) -> (u16, Value) {
        self.send(Method::DELETE, path, token, json!({})).await
    }

    async fn try_get(&self, path: &str, token: &str) -> (u16, Value) {
        answer(self.request(Method::GET, path, token)).await
    }

    async fn get(&self, path: &str, token: &str) -> Value {
        let (status, body) = self.try_get(path, token).await;
        assert_eq!(status, 200, "{path}: {body}");
        body
    }

    async fn open(&self, wanted: Value) -> Table {
        self.open_as(OWNER, wanted).await
    }

    async fn open_as(&self, key: &str, wanted: Value) -> Table {
        let (status, opened) = self.post("/api/tables", key, wanted).await;
        assert_eq!(status, 201, "{opened}");
        let text = |value: &Value| value.as_str().unwrap_or_default().to_string();
        let tokens = opened["tokens"].as_array().unwrap().iter().map(text).collect();
        Table {
            path: format!("/api/tables/{}", text(&opened["id"])),
            tokens,
            invite: text(&opened["invite"]),
        }
    }

    /// The table's invitation as it is now.
    async fn invitation(&self, table: &Table) -> String {
        self.get(&table.path, OWNER).await["invite"].as_str().unwrap().into()
    }

    /// Plays `text`, or else the first legal move, at the seat's present turn.
    async fn play(&self, table: &Table, token: &str, text: Option<&str>) -> (u16, Value) {
        let state = self.get(&table.path, token).await;
        let sent =
            json!({"turn": state["turn"], "move": text.map_or(state["legal"][0].clone(), Value::from)});
        self.post(&table.at("/moves"), token, sent).await
    }

    async fn until(&self, path: &str, token: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let poll = async {
            loop {
                match self.get(path, token).await {
                    state if holds(&state) => return state,
                    _ => tokio::time::sleep(Duration::from_millis(10)).await,
                }
            }
        };
        tokio::time::timeout(PATIENCE, poll).await.expect("the table never got there")
    }

    async fn connect(&self, table: &Table, token: &str) -> Socket {
        let url = format!("{}{}/live", self.url.replace("http", "ws"), table.path);
        let mut socket = tokio_tungstenite::connect_async(url).await.unwrap().0;
        socket.send(Message::text(json!({"token": token}).to_string())).await.unwrap();
        Socket(socket)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let runtime = self.runtime.take().unwrap();
        std::thread::spawn(move || runtime.shutdown_timeout(Duration::from_secs(1))).join().unwrap();
    }
}

impl Table {
    /// A table of which only the id is known.
    fn with_id(id: &Value) -> Table {
        Table { path: format!("/api/tables/{}", text(id)), tokens: Vec::new(), invite: String::new() }
    }

    fn id(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }

    fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }
}

impl Socket {
    /// `None` once the room has hung up.
    async fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = tokio::time::timeout(PATIENCE, self.0.next()).await.unwrap()?.ok()?
                && text != r#"{"type":"beat"}"#
            {
                return serde_json::from_str(&text).ok();
            }
        }
    }

    async fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Vec<Value> {
        let mut heard = Vec::new();
        while !heard.last().is_some_and(&holds) {
            heard.push(self.next().await.expect("the room hung up"));
        }
        heard
    }
}

/// Text that is not JSON comes as a string.
async fn answer(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    let status = response.status().as_u16();
    let text = response.text().await.unwrap();
    (status, serde_json::from_str(&text).unwrap_or(text.into()))
}

/// The body of an answer that must be a success.
#[track_caller]
fn ok((status, body): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{body}");
    body
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

/// One field of each row of a list.
fn column(rows: &Value, field: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn people(game: &str, count: usize) -> Value {
    json!({"game": game, "seats": vec!["human"; count]})
}
