//! The one tool of a table that is shown inside a chat. Its frame may have no network, so this carries its requests
//! and, by long polling, what a WebSocket would push.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::ws::Utf8Bytes;
use axum::http::Request;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use qipai_engine::{Lang, Message, message};
use rmcp::model::CallToolResult;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::{Desk, Handle};
use crate::limits::{MAX_BACKLOG, MAX_UPLOAD};
use crate::refusal::{Answer, Refusal};
use crate::room::Room;
use crate::seating::secret;
use crate::wire::Push;

const LONGEST_POLL: Duration = Duration::from_secs(15);
/// A page that has not polled again by then has gone.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub(super) struct PageCall {
    seat: String,
    #[serde(default)]
    lang: Lang,
    ask: Option<Ask>,
    #[serde(default)]
    listen: Listen,
}

#[derive(Deserialize)]
struct Ask {
    method: String,
    /// After the table's own.
    path: String,
    body: Option<Value>,
}

#[derive(Default, Deserialize)]
struct Listen {
    /// From the last poll.
    ticket: Option<String>,
    /// Of the result that the page shows. A chat has many, and only a seat's latest is kept live.
    time: Option<i64>,
}

type Poll = oneshot::Sender<Vec<Utf8Bytes>>;

struct Listener {
    handle: Handle,
    time: Option<i64>,
    polls: mpsc::Sender<Poll>,
}

/// By ticket.
#[derive(Default)]
pub(super) struct Listeners(Mutex<HashMap<String, Listener>>);

impl Listeners {
    fn all(&self) -> MutexGuard<'_, HashMap<String, Listener>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, listener| !listener.polls.is_closed());
        all
    }

    /// False if a later result is listening.
    fn admit(&self, ticket: &str, new: Listener) -> bool {
        let mut all = self.all();
        let is_rival = |old: &Listener| old.handle == new.handle && old.time.is_some() && new.time.is_some();
        if all.values().any(|old| is_rival(old) && old.time > new.time) {
            return false;
        }
        all.retain(|_, old| !is_rival(old) || old.time == new.time);
        all.insert(ticket.into(), new);
        true
    }
}

impl Desk {
    pub(super) async fn table_page(&self, call: PageCall) -> Answer<CallToolResult> {
        let (handle, lang) = (Handle::read(&call.seat)?, call.lang);
        let answer = match (self.enter(&handle).await.map(drop), call.ask) {
            (Err(why), _) => Err(why),
            (_, Some(ask)) => self.ask(&handle, ask, lang).await,
            (_, None) => self.listen(handle, call.listen, lang).await,
        };
        let mut result = CallToolResult::success(Vec::new());
        result.structured_content = Some(match answer {
            Ok(body) => json!({"status": 200, "body": body}),
            Err(Refusal(status, why)) => json!({"status": status.as_u16(), "body": {"error": why.get(lang)}}),
        });
        Ok(result)
    }

    /// With the seat's token, so it opens nothing that the seat could not.
    async fn ask(&self, handle: &Handle, ask: Ask, lang: Lang) -> Answer<Value> {
        let malformed = || message!("the page's request is malformed", "页面的请求有误");
        let request = Request::builder()
            .method(ask.method.as_str())
            .uri(format!("/api/tables/{}{}", handle.table, ask.path))
            .header(AUTHORIZATION, format!("Bearer {}", handle.token))
            .header(ACCEPT_LANGUAGE, lang.pick("en", "zh"))
            .body(ask.body.map_or_else(Body::empty, |body| body.to_string().into()));
        let request = request.map_err(|_| Refusal::invalid(malformed()))?;
        let Ok(mut response) = TowerToHyperService::new(self.routes.clone()).call(request).await;
        if !response.status().is_success() {
            return Err(Refusal(
                response.status(),
                response.extensions_mut().remove().unwrap_or_else(malformed),
            ));
        }
        let body = to_bytes(response.into_body(), MAX_UPLOAD).await.map_err(Message::raw)?;
        serde_json::from_slice(&body).map_err(|_| Refusal::invalid(malformed()))
    }

    async fn listen(&self, handle: Handle, listen: Listen, lang: Lang) -> Answer<Value> {
        let ticket = listen.ticket.clone().map_or_else(|| secret(8), Ok)?;
        if listen.ticket.is_none() {
            let (polls, queue) = mpsc::channel(1);
            if !self.listeners.admit(&ticket, Listener { handle: handle.clone(), time: listen.time, polls }) {
                return Ok(json!({"outdated": true}));
            }
            let (number, inbox) = self.room.hold(&handle.table).await?.watch(handle.pass(), lang).await?;
            tokio::spawn(attend(Arc::clone(&self.room), handle.clone(), number, inbox, queue));
        }
        let (poll, pushes) = oneshot::channel();
        if let Some(listener) = self.listeners.all().get(&ticket).filter(|listener| listener.handle == handle)
        {
            let _ = listener.polls.try_send(poll);
        } else {
            drop(poll);
        }
        let pushes = pushes.await.map_err(|_| Refusal::stale(message!("listen anew", "请重新连接")))?;
        Ok(json!({"ticket": ticket, "pushes": pushes.iter().map(Utf8Bytes::as_str).collect::<Vec<_>>()}))
    }
}

async fn attend(
    room: Arc<Room>,
    handle: Handle,
    number: u64,
    mut inbox: mpsc::Receiver<Utf8Bytes>,
    mut polls: mpsc::Receiver<Poll>,
) {
    while let Ok(Some(poll)) = timeout(PATIENCE, polls.recv()).await {
        let mut pushes = Vec::new();
        tokio::select! {
            heard = timeout(LONGEST_POLL, inbox.recv_many(&mut pushes, MAX_BACKLOG)) => match heard {
                Ok(0) => break,
                Ok(_) => {}
                Err(_) => pushes.push(Push::Beat.text()),
            },
            // A later result has taken over.
            _ = polls.recv() => break,
        }
        let _ = poll.send(pushes);
    }
    drop(polls);
    let _ = async { room.hold(&handle.table).await?.unwatch(number, &handle.pass()).await }.await;
}
