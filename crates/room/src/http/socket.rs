//! Live updates. A client sends its token once, and then only listens; moves go by HTTP.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use super::connections::Connection;
use crate::limits::MAX_MESSAGE;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::seating::Pass;
use crate::wire::{Hello, Push};

const BEAT: Duration = Duration::from_secs(15);
/// For the first message, for a pong, and for a write.
const PATIENCE: Duration = Duration::from_secs(45);
/// Between two beats. A client has nothing to say but pongs.
const MAX_HEARD: u32 = 20;

pub(super) async fn connect(
    State(room): State<Arc<Room>>,
    Path(id): Path<String>,
    Extension(connection): Extension<Arc<Connection>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade =
        upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE).read_buffer_size(MAX_MESSAGE);
    upgrade.write_buffer_size(0).on_upgrade(move |socket| async move {
        attend(socket, room, id).await;
        drop(connection);
    })
}

async fn attend(mut socket: WebSocket, room: Arc<Room>, id: String) {
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(BEAT, socket.recv()).await else { return };
    let Ok(Hello { token, lang }) = serde_json::from_str(&hello) else { return };
    let mut owner_key = room.owner_key.subscribe();
    let pass = room.pass(&token);
    match async { room.hold(&id).await?.watch(pass.clone(), lang).await }.await {
        Ok((number, inbox)) => {
            tokio::select! {
                biased;
                _ = owner_key.changed(), if pass == Pass::Owner => {}
                () = relay(socket, inbox) => {}
            }
            let _ = async { room.hold(&id).await?.unwatch(number, &pass).await }.await;
        }
        Err(Refusal(status, why)) if status.is_client_error() => {
            send(&mut socket, Message::Text(Push::Refused { error: why.get(lang).into() }.text())).await;
        }
        Err(_) => {}
    }
}

/// Ends when either side does.
async fn relay(mut socket: WebSocket, mut inbox: mpsc::Receiver<Utf8Bytes>) {
    let (mut beats, mut heard, mut last_heard) =
        (interval_at(Instant::now() + BEAT, BEAT), 0, Instant::now());
    loop {
        let goes_on = tokio::select! {
            text = inbox.recv() => match text {
                Some(text) => send(&mut socket, Message::Text(text)).await,
                None => false,
            },
            message = socket.recv() => {
                (heard, last_heard) = (heard + 1, Instant::now());
                heard <= MAX_HEARD && matches!(message, Some(Ok(message)) if !matches!(message, Message::Close(_)))
            }
            _ = beats.tick() => {
                heard = 0;
                last_heard.elapsed() < PATIENCE
                    && send(&mut socket, Message::Ping(Default::default())).await
                    && send(&mut socket, Message::Text(Push::Beat.text())).await
            }
        };
        if !goes_on {
            return;
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
