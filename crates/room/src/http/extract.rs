//! Who is asking, in which language, and with what body.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use qipai_engine::{Lang, excerpt, message};
use qipai_llm::hide_tokens;
use serde::de::DeserializeOwned;

use crate::limits::{MAX_BODY, MAX_UPLOAD};
use crate::refusal::{Answer, Refusal};
use crate::room::{Held, Room};
use crate::seating::{Access, Pass};
use crate::source::Source;
use crate::work::{Slot, WorkQueue};

const BODY_TIME: Duration = Duration::from_secs(60);

pub(super) fn language(headers: &HeaderMap) -> Lang {
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split([',', ';']).find_map(Lang::from_tag).unwrap_or_default()
}

pub(super) fn pass(room: &Room, headers: &HeaderMap) -> Option<Pass> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| room.pass(token.trim()))
}

/// Someone with a token, which a table may or may not know.
pub(super) struct Client {
    pub(super) room: Arc<Room>,
    pub(super) pass: Pass,
    pub(super) lang: Lang,
    source: Source,
}

impl FromRequestParts<Arc<Room>> for Client {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> Answer<Client> {
        let pass = pass(room, &parts.headers).ok_or_else(|| {
            let why = message!(
                "open the link that you were given, or send its token",
                "请打开你收到的链接，或带上其中的令牌"
            );
            Refusal(StatusCode::UNAUTHORIZED, why)
        })?;
        // A table that is shown in a chat calls the routes from inside, past the guard.
        let source = parts.extensions.get().cloned().unwrap_or(Source::Local);
        Ok(Client { room: Arc::clone(room), pass, lang: language(&parts.headers), source })
    }
}

impl Client {
    /// Waits until this client may have one more piece of slow work done.
    pub(super) async fn queue(&self, queue: &WorkQueue) -> Answer<Slot> {
        queue.enter(&self.source, &self.pass).await
    }

    /// Holds a table that the token opens, and takes its seat if nobody has.
    pub(super) async fn enter(&self, id: &str) -> Answer<(Held, Access)> {
        let mut table = self.room.hold(id).await?;
        let access = table.admit(&self.pass)?;
        if table.is_unclaimed(access) {
            table = tokio::spawn(async move { table.claim(access).await.map(|()| table) }).await??;
        }
        Ok((table, access))
    }
}

pub(super) struct Owner(pub(super) Client);

impl FromRequestParts<Arc<Room>> for Owner {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> Answer<Owner> {
        let client = Client::from_request_parts(parts, room).await?;
        matches!(client.pass, Pass::Owner).then_some(Owner(client)).ok_or_else(Refusal::not_the_owner)
    }
}

pub(super) struct Upload(pub(super) Bytes);

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Answer<Upload> {
        match tokio::time::timeout(BODY_TIME, Bytes::from_request(request, state)).await {
            Ok(Ok(bytes)) => Ok(Upload(bytes)),
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                let (body, file) = (MAX_BODY >> 10, MAX_UPLOAD >> 20);
                let why = message!(
                    "a request may be {body} KiB long, and a file to replay {file} MiB",
                    "请求最大 {body} KiB，复盘文件最大 {file} MiB"
                );
                Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, why))
            }
            _ => Err(Refusal(
                StatusCode::REQUEST_TIMEOUT,
                message!("the request never finished", "请求没有发送完"),
            )),
        }
    }
}

/// JSON, whatever the content type says. No body is an empty object.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Answer<Body<T>> {
        let Upload(bytes) = Upload::from_request(request, state).await?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        serde_json::from_slice(if json.is_empty() { b"{}" } else { json }).map(Body).map_err(|error| {
            let error = excerpt(&hide_tokens(&error.to_string()), 200);
            Refusal(StatusCode::BAD_REQUEST, message!("bad request: {error}", "请求有误：{error}"))
        })
    }
}
