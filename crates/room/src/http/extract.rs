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
use qipai_session::study::History;
use qipai_session::{Access, Credential, Error, PersonId, Result};
use serde::de::DeserializeOwned;

use crate::api_error::{ApiError, ApiResult};
use crate::limits::{MAX_BODY, MAX_UPLOAD};
use crate::room::{Room, TableGuard};
use crate::source::Source;
use crate::work::{Permit, WorkQueue};

/// A body must arrive within this time.
const BODY_TIME: Duration = Duration::from_secs(60);

pub(super) fn language(headers: &HeaderMap) -> Lang {
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split([',', ';']).find_map(Lang::from_tag).unwrap_or_default()
}

pub(super) fn credential(room: &Room, headers: &HeaderMap) -> Option<Credential> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| room.credential(token.trim()))
}

/// Someone with a token, which a table may or may not know.
pub(super) struct Client {
    pub(super) room: Arc<Room>,
    pub(super) credential: Credential,
    pub(super) lang: Lang,
    source: Source,
}

impl FromRequestParts<Arc<Room>> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> ApiResult<Client> {
        let credential = credential(room, &parts.headers).ok_or_else(|| {
            let why = message!(
                "open the link that you were given, or send its token",
                "请打开你收到的链接，或带上其中的令牌"
            );
            ApiError::new(StatusCode::UNAUTHORIZED, why)
        })?;
        // A table that is shown in a chat calls the routes from inside, past the guard.
        let source = parts.extensions.get().cloned().unwrap_or(Source::Local);
        Ok(Client { room: Arc::clone(room), credential, lang: language(&parts.headers), source })
    }
}

impl Client {
    /// Waits until this client may have one more piece of slow work done.
    pub(super) async fn queue(&self, queue: &WorkQueue) -> Result<Permit> {
        queue.enter(&self.source, &self.credential).await
    }

    pub(super) async fn enter(&self, id: &str) -> Result<(TableGuard, Access)> {
        self.room.enter(id, &self.credential).await
    }

    /// Opens a table's past, which those who have played there keep when they can no longer enter.
    pub(super) async fn enter_history(&self, id: &str) -> Result<(TableGuard, History)> {
        let table = self.room.lock(id).await?;
        let table = match table.admit(&self.credential) {
            Ok(access) => self.room.claim(table, access).await?,
            Err(_) => table,
        };
        let history = table.history(table.admit_reader(&self.credential)?);
        Ok((table, history))
    }
}

/// One of the room's people, and their number.
pub(super) struct Known(pub(super) Client, pub(super) PersonId);

impl FromRequestParts<Arc<Room>> for Known {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> ApiResult<Known> {
        let client = Client::from_request_parts(parts, room).await?;
        let person = client.credential.person().ok_or_else(|| {
            Error::forbidden(message!(
                "this key is not that of anyone in the room",
                "这个密钥不属于房间里的任何人"
            ))
        })?;
        Ok(Known(client, person))
    }
}

/// The owner or a member, and their number.
pub(super) struct Member(pub(super) Client, pub(super) PersonId);

impl FromRequestParts<Arc<Room>> for Member {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> ApiResult<Member> {
        let client = Client::from_request_parts(parts, room).await?;
        let person = client.credential.member().ok_or_else(Error::not_a_member)?;
        Ok(Member(client, person))
    }
}

/// A client with the owner's key.
pub(super) struct Owner(pub(super) Client);

impl FromRequestParts<Arc<Room>> for Owner {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> ApiResult<Owner> {
        let client = Client::from_request_parts(parts, room).await?;
        if client.credential != Credential::Owner {
            return Err(Error::not_the_owner().into());
        }
        Ok(Owner(client))
    }
}

/// A request's body, within the limits of size and time.
pub(super) struct Upload(pub(super) Bytes);

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Upload> {
        match tokio::time::timeout(BODY_TIME, Bytes::from_request(request, state)).await {
            Ok(Ok(bytes)) => Ok(Upload(bytes)),
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                let body = MAX_BODY >> 10;
                let file = MAX_UPLOAD >> 20;
                let why = message!(
                    "a request may be {body} KiB long, and a file to replay {file} MiB",
                    "请求最大 {body} KiB，复盘文件最大 {file} MiB"
                );
                Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, why))
            }
            _ => Err(ApiError::new(
                StatusCode::REQUEST_TIMEOUT,
                message!("the request never finished", "请求没有发送完"),
            )),
        }
    }
}

/// A body that is read as JSON, whatever its content type says. An empty one reads as an empty object.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Body<T>> {
        let Upload(bytes) = Upload::from_request(request, state).await?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        serde_json::from_slice(if json.is_empty() { b"{}" } else { json }).map(Body).map_err(|error| {
            let error = excerpt(&hide_tokens(&error.to_string()), 200);
            ApiError::new(StatusCode::BAD_REQUEST, message!("bad request: {error}", "请求有误：{error}"))
        })
    }
}
