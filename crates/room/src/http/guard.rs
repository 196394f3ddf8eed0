//! What every request passes through: where it comes from, how often, and the form of its answer.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use qipai_engine::{Message, excerpt, message};
use qipai_session::{Credential, Error};
use serde_json::json;

use super::connections::Connection;
use super::extract::{credential, language};
use super::rate::RateLimiter;
use super::site::Site;
use crate::api_error::ApiResult;
use crate::room::Room;
use crate::source::Source;

/// Pages load nothing from elsewhere, and no other site may frame them.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; style-src 'self'; style-src-attr 'unsafe-inline'; \
                      object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) struct Guard {
    site: Arc<Site>,
    room: Arc<Room>,
    rates: RateLimiter,
}

/// The last value of a header, which is the one that a proxy added.
fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back().map(|value| value.to_str().unwrap_or_default())
}

/// Whom a proxy says that it speaks for.
pub(super) fn forwarded(headers: &HeaderMap) -> Option<&str> {
    ["x-forwarded-for", "x-real-ip", "forwarded"].into_iter().find_map(|name| text(headers, name))
}

impl Guard {
    pub(super) fn new(site: Arc<Site>, room: Arc<Room>) -> Guard {
        Guard { site, rates: RateLimiter::new(room.limits.rate), room }
    }

    /// Guards against DNS rebinding and cross-site requests. A page elsewhere can point a name of its own at this
    /// machine, but it cannot take over an address or `localhost`.
    fn check_host(&self, headers: &HeaderMap) -> ApiResult {
        let host = text(headers, "host").unwrap_or_default().to_lowercase();
        let public = self.site.public_url.as_deref();
        let name =
            host.parse::<Authority>().map(|authority| authority.host().to_string()).unwrap_or_default();
        let is_ours = match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => {
                ip.is_loopback() || ip == self.site.address.ip() || self.site.address.ip().is_unspecified()
            }
            Err(_) => name == "localhost",
        };
        if !is_ours && self.site.public_host() != Some(host.as_str()) {
            let host = excerpt(&host, 60);
            return Err(Error::forbidden(message!(
                "the room does not answer to `{host}`; its owner can allow that with --public-url",
                "房间不接受 `{host}` 这个地址；房主可以用 --public-url 允许它"
            ))
            .into());
        }
        match text(headers, "origin") {
            Some(origin) if Some(origin) != public && origin.strip_prefix("http://") != Some(&host) => {
                Err(Error::forbidden(message!(
                    "requests from other sites are refused",
                    "不接受来自其他网站的请求"
                ))
                .into())
            }
            _ => Ok(()),
        }
    }

    /// Only a proxy on this machine is believed, and only for the address that it added itself.
    fn source(&self, peer: IpAddr, headers: &HeaderMap) -> Source {
        let direct = Source::peer(peer);
        let chain = forwarded(headers);
        if direct != Source::Local || chain.is_none() && self.site.public_url.is_none() {
            return direct;
        }
        if let Some(client) = chain.and_then(|chain| chain.rsplit(',').next()?.trim().parse().ok()) {
            return Source::address(client);
        }
        // A proxy that names nobody looks like a program on this machine. Of those, only the owner's go unlimited.
        let public_host = self.site.public_host();
        match credential(&self.room, headers) {
            Some(Credential::Owner) if chain.is_none() && text(headers, "host") != public_host => {
                Source::Local
            }
            Some(Credential::Owner) => Source::Owner,
            Some(Credential::Person(identity, _)) => Source::Person(identity.id),
            Some(Credential::Token(token)) if self.rates.knows(&Source::Token(token.clone())) => {
                Source::Token(token)
            }
            _ => Source::Unnamed,
        }
    }

    async fn serve(
        &self,
        peer: IpAddr,
        connection: &Connection,
        mut request: Request,
        next: Next,
    ) -> ApiResult<Response> {
        self.check_host(request.headers())?;
        let source = self.source(peer, request.headers());
        if source != Source::Local {
            let is_proxied = Source::peer(peer) == Source::Local;
            if !self.rates.allows(&source) || is_proxied && !connection.lend_to(source.clone()) {
                return Err(Error::too_many_requests().into());
            }
        }
        // A token that opens a table earns an allowance of its own, which strangers cannot use up.
        let is_on_trial = source == Source::Unnamed && request.uri().path().starts_with("/api/tables/");
        let on_trial = is_on_trial.then(|| credential(&self.room, request.headers())).flatten();
        request.extensions_mut().insert(source);
        let response = next.run(request).await;
        if let Some(Credential::Token(token)) = on_trial.filter(|_| response.status().is_success()) {
            self.rates.allows(&Source::Token(token));
        }
        Ok(response)
    }
}

pub(super) async fn guard(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Extension(connection): Extension<Arc<Connection>>,
    request: Request,
    next: Next,
) -> Response {
    let lang = language(request.headers());
    let mut response = guard.serve(peer.ip(), &connection, request, next).await.into_response();
    let status = response.status();
    // MCP words its own errors.
    let is_worded =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if !is_worded && (status.is_client_error() || status.is_server_error()) {
        // The framework's own refusals, such as a wrong method, come without a message.
        let why = response.extensions_mut().remove().unwrap_or_else(|| match status {
            StatusCode::METHOD_NOT_ALLOWED => {
                message!("this address does not take that method", "这个地址不支持该请求方法")
            }
            _ => message!("the request's address or headers are malformed", "请求的地址或请求头有误"),
        });
        response = (status, Json(json!({"error": Message::get(&why, lang)}))).into_response();
    }
    let always: [(HeaderName, _); 4] = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in always {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
