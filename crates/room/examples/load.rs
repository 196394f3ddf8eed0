//! Holds 1,000 tables with 2,000 WebSocket clients, and times each move until the other client hears of it.
//!
//! `cargo build --release && cargo run -p qipai-room --example load -- target/release/qipai [SECONDS]`

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use qipai_engine::{Random, Rng};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

const TABLES: u64 = 1000;
const OWNER: &str = "the-key-of-the-benchmark";
/// Between two moves at one table.
const GAP: Duration = Duration::from_secs(1);
/// The second client plays where there is a second seat, and otherwise watches. Dou Dizhu's third seat is a bot.
const GAMES: [(&str, &str); 5] = [
    ("doudizhu", r#"{"seats": ["human", "human", "medium"], "speed": 1}"#),
    ("junqi", r#"{"seats": ["human", "human"], "rules": {"seats": 2}}"#),
    ("holdem", r#"{"seats": ["human", "human"]}"#),
    ("blackjack", "{}"),
    ("2048", "{}"),
];

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

#[derive(Clone)]
struct Room(reqwest::Client, String);

impl Room {
    async fn post(&self, path: &str, token: &str, body: Value) -> Outcome<Value> {
        let request = self.0.post(format!("http://{}/api/tables{path}", self.1)).bearer_auth(token);
        let text = request.body(body.to_string()).send().await?.error_for_status()?.text().await?;
        Ok(serde_json::from_str(&text)?)
    }
}

struct Client {
    token: String,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    state: Value,
}

impl Client {
    async fn connect(room: &Room, id: &str, token: &str) -> Outcome<Client> {
        let url = format!("ws://{}/api/tables/{id}/live", room.1);
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let mut socket = tokio_tungstenite::connect_async_with_config(url, Some(config), true).await?.0;
        socket.send(Message::text(json!({"token": token}).to_string())).await?;
        let mut client = Client { token: token.into(), socket, state: Value::Null };
        client.hear().await?;
        Ok(client)
    }

    /// Waits for the next state, and tells whether it came with a move.
    async fn hear(&mut self) -> Outcome<bool> {
        loop {
            if let Message::Text(text) = self.socket.next().await.ok_or("the room hung up")?? {
                let mut push: Value = serde_json::from_str(&text)?;
                if push["state"].is_object() {
                    self.state = push["state"].take();
                    return Ok(push["frames"][0].is_object());
                }
            }
        }
    }
}

async fn open(room: &Room, number: u64) -> Outcome<(String, [Client; 2])> {
    let (game, wanted) = GAMES[number as usize % GAMES.len()];
    let mut wanted: Value = serde_json::from_str(wanted)?;
    wanted["game"] = game.into();
    let opened = room.post("", OWNER, wanted).await?;
    let id = opened["id"].as_str().ok_or("no table")?;
    let token =
        |seat: usize| opened["tokens"][seat].as_str().or(opened["invite"].as_str()).unwrap_or_default();
    Ok((id.into(), [Client::connect(room, id, token(0)).await?, Client::connect(room, id, token(1)).await?]))
}

async fn play(
    room: Room,
    (id, mut clients): (String, [Client; 2]),
    mut rng: Rng,
    until: Instant,
) -> Outcome<Vec<Duration>> {
    let mut waits = Vec::new();
    let mut next = Instant::now() + GAP.mul_f32(rng.next_f32());
    while next < until {
        let [one, other] = &mut clients;
        tokio::select! {
            biased;
            heard = one.hear() => { heard?; continue }
            heard = other.hear() => { heard?; continue }
            () = sleep_until(next) => next += GAP,
        }
        let (mover, hearer) = if other.state["your_turn"] == true { (other, one) } else { (one, other) };
        let legal = mover.state["legal"].as_array().ok_or("no moves")?;
        if mover.state["over"] == true {
            for client in clients.iter().filter(|client| client.state["seat"].is_number()) {
                room.post(&format!("/{id}/next"), &client.token, json!({"hand": client.state["hand"]}))
                    .await?;
            }
        } else if !legal.is_empty() {
            let sent =
                json!({"turn": mover.state["turn"], "move": legal[rng.below(legal.len() as u32) as usize]});
            let path = format!("/{id}/moves");
            let start = Instant::now();
            let heard = async {
                while !hearer.hear().await? {}
                Ok(start.elapsed())
            };
            waits.push(tokio::try_join!(room.post(&path, &mover.token, sent), heard)?.1);
        }
    }
    Ok(waits)
}

#[tokio::main]
async fn main() -> Outcome<()> {
    let mut arguments = std::env::args().skip(1);
    let program = arguments.next().ok_or("give the path of the qipai program")?;
    let seconds = arguments.next().map_or(Ok(60), |text| text.parse())?;
    rlimit::increase_nofile_limit(8 * TABLES)?;
    #[allow(deprecated, reason = "nothing here uses TLS")]
    let _ = rustls::crypto::ring::default_provider().install_default();

    let home = tempfile::tempdir()?;
    let mut command = Command::new(program);
    command
        .args(["serve", "--no-open", "--port", "0"])
        .env("QIPAI_HOME", home.path())
        .env("QIPAI_OWNER_KEY", OWNER);
    let mut server = Server(command.stdout(Stdio::piped()).spawn()?);
    let mut lines = BufReader::new(server.0.stdout.take().ok_or("no output")?).lines();
    let address =
        lines.find_map(|line| Some(line.ok()?.split("http://").nth(1)?.split(' ').next()?.to_string()));
    let room =
        Room(reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?, address.ok_or("no link")?);

    let mut tables = Vec::new();
    for number in 0..TABLES {
        tables.push(open(&room, number).await?);
    }
    let until = Instant::now() + Duration::from_secs(seconds);
    let games =
        (0..).zip(tables).map(|(seed, table)| tokio::spawn(play(room.clone(), table, Rng::new(seed), until)));
    let mut waits = Vec::new();
    for game in games.collect::<Vec<_>>() {
        waits.extend(game.await??);
    }
    waits.sort_unstable();
    let at = |share: f64| {
        waits.get((share * (waits.len().max(1) - 1) as f64) as usize).copied().unwrap_or_default()
    };
    println!("{TABLES} tables, {} clients, {} timed moves in {seconds} s", 2 * TABLES, waits.len());
    println!(
        "move to update: median {:.1?}, 99th percentile {:.1?}, worst {:.1?}",
        at(0.5),
        at(0.99),
        at(1.0)
    );
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("the room's peak memory: {}", peak.map_or("known only on Linux", str::trim));
    Ok(())
}
