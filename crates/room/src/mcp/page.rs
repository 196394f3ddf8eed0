//! The one tool of a table that is shown inside a chat. Its frame may have no network, so this carries its requests
//! and, by long polling, what a WebSocket would push.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use qipai_engine::{Lang, Message, message};
use qipai_session::wire::Push;
use qipai_session::{Error, WatcherId, secret};
use rmcp::model::CallToolResult;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::handle::Handle;
use super::listeners::{Listener, Poll};
use super::server::ToolServer;
use crate::api_error::{ApiError, ApiResult};
use crate::limits::{MAX_BACKLOG, MAX_UPLOAD};
use crate::live_table::{Inbox, push_text};
use crate::room::Room;

const LONGEST_POLL: Duration = Duration::from_secs(15);
/// A page that has not polled again by then has gone.
const POLL_GAP: Duration = Duration::from_secs(10);

#[derive(Deserialize, JsonSchema)]
pub(super) struct PageCall {
    seat: String,
    #[serde(default)]
    #[schemars(with = "String")]
    lang: Lang,
    ask: Option<Ask>,
    #[serde(default)]
    listen: Listen,
}

/// A request to one of the table's routes.
#[derive(Deserialize, JsonSchema)]
struct Ask {
    method: String,
    /// What follows the table's own path.
    path: String,
    body: Option<Value>,
}

/// A poll for the table's news.
#[derive(Default, Deserialize, JsonSchema)]
struct Listen {
    /// What the last poll returned. The first has none.
    ticket: Option<String>,
    /// When the result that the page shows was made. A chat has many results, and only a seat's latest is kept live.
    time: Option<i64>,
}

impl ToolServer {
    pub(super) async fn table_page(&self, call: PageCall) -> qipai_session::Result<CallToolResult> {
        let handle = Handle::parse(&call.seat)?;
        let lang = call.lang;
        let answer = match (self.enter(&handle).await.map(drop), call.ask) {
            (Err(error), _) => Err(error.into()),
            (_, Some(ask)) => self.ask(&handle, ask, lang).await,
            (_, None) => self.listen(handle, call.listen, lang).await,
        };
        let mut result = CallToolResult::success(Vec::new());
        result.structured_content = Some(match answer {
            Ok(body) => json!({"status": 200, "body": body}),
            Err(ApiError { status, message }) => {
                json!({"status": status.as_u16(), "body": {"error": message.get(lang)}})
            }
        });
        Ok(result)
    }

    /// Passes a request to the room's routes with the seat's token, so it opens nothing that the seat could not.
    async fn ask(&self, handle: &Handle, ask: Ask, lang: Lang) -> ApiResult<Value> {
        let malformed = || message!("the page's request is malformed", "页面的请求有误");
        let request = Request::builder()
            .method(ask.method.as_str())
            .uri(format!("/api/tables/{}{}", handle.table, ask.path))
            .header(AUTHORIZATION, format!("Bearer {}", handle.token))
            .header(ACCEPT_LANGUAGE, lang.pick("en", "zh"))
            .body(ask.body.map_or_else(Body::empty, |body| body.to_string().into()));
        let request = request.map_err(|_| Error::invalid(malformed()))?;
        let Ok(mut response) = TowerToHyperService::new(self.routes.clone()).call(request).await;
        if !response.status().is_success() {
            return Err(ApiError::new(
                response.status(),
                response.extensions_mut().remove().unwrap_or_else(malformed),
            ));
        }
        let body = to_bytes(response.into_body(), MAX_UPLOAD).await.map_err(Message::system)?;
        Ok(serde_json::from_slice(&body).map_err(|_| Error::invalid(malformed()))?)
    }

    async fn listen(&self, handle: Handle, listen: Listen, lang: Lang) -> ApiResult<Value> {
        let ticket = listen.ticket.clone().map_or_else(|| secret(8), Ok)?;
        if listen.ticket.is_none() {
            let (polls, queue) = mpsc::channel(1);
            if !self.listeners.admit(&ticket, Listener { handle: handle.clone(), time: listen.time, polls }) {
                return Ok(json!({"outdated": true}));
            }
            let (watcher, inbox) =
                self.room.lock(&handle.table).await?.watch(handle.credential(), lang).await?;
            tokio::spawn(serve_polls(Arc::clone(&self.room), handle.clone(), watcher, inbox, queue));
        }
        let (poll, pushes) = oneshot::channel();
        if let Some(listener) = self.listeners.all().get(&ticket).filter(|listener| listener.handle == handle)
        {
            let _ = listener.polls.try_send(poll);
        } else {
            drop(poll);
        }
        let pushes = pushes.await.map_err(|_| Error::stale(message!("listen anew", "请重新连接")))?;
        Ok(json!({"ticket": ticket, "pushes": pushes.iter().map(|text| &**text).collect::<Vec<_>>()}))
    }
}

/// Answers a page's polls with its table's messages, until the page stops polling.
async fn serve_polls(
    room: Arc<Room>,
    handle: Handle,
    watcher: WatcherId,
    mut inbox: Inbox,
    mut polls: mpsc::Receiver<Poll>,
) {
    while let Ok(Some(poll)) = timeout(POLL_GAP, polls.recv()).await {
        let mut pushes = Vec::new();
        tokio::select! {
            heard = timeout(LONGEST_POLL, inbox.recv_many(&mut pushes, MAX_BACKLOG)) => match heard {
                Ok(0) => break,
                Ok(_) => {}
                Err(_) => pushes.push(push_text(&Push::Beat)),
            },
            // A later result has taken over.
            _ = polls.recv() => break,
        }
        let _ = poll.send(pushes);
    }
    drop(polls);
    room.unwatch(&handle.table, watcher, Duration::ZERO).await;
}
