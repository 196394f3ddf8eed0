//! What every request passes through: where it comes from, how often, and the form of its answer.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use axum::Json;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use qipai_engine::{Message, excerpt, message};
use serde_json::json;

use super::Site;
use super::extract::language;
use crate::refusal::{Answer, Refusal};

const MOST_ADDRESSES: usize = 10_000;
const POLICY: &str = "default-src 'self'; img-src 'self' data:; style-src 'self'; style-src-attr 'unsafe-inline'; \
                      object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) struct Guard {
    site: Arc<Site>,
    rate: f32,
    /// What each address has spent of its allowance, and when that was counted.
    spent: Mutex<HashMap<IpAddr, (f32, Instant)>>,
}

/// `https://cards.example/` as browsers spell its origin.
pub(super) fn read_origin(url: &str) -> Result<String, Message> {
    let uri = url
        .trim()
        .to_lowercase()
        .parse::<Uri>()
        .ok()
        .filter(|uri| uri.path() == "/" && uri.query().is_none());
    match uri.as_ref().map(|uri| (uri.scheme_str(), uri.authority())) {
        Some((Some(scheme @ ("http" | "https")), Some(authority))) => {
            let usual_port = if scheme == "http" { ":80" } else { ":443" };
            Ok(format!("{scheme}://{}", authority.as_str().trim_end_matches(usual_port)))
        }
        _ => Err(message!(
            "the public address must look like https://cards.example, with no path",
            "公开地址应形如 https://cards.example，不带路径"
        )),
    }
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back().map(|value| value.to_str().unwrap_or_default())
}

/// Whom a proxy says that it speaks for.
pub(super) fn forwarded(headers: &HeaderMap) -> Option<&str> {
    ["x-forwarded-for", "x-real-ip", "forwarded"].into_iter().find_map(|name| text(headers, name))
}

impl Guard {
    pub(super) fn new(site: Arc<Site>, rate: u32) -> Guard {
        Guard { site, rate: rate as f32, spent: Mutex::default() }
    }

    /// A page elsewhere can point its own name at this machine, but not an address or `localhost`.
    fn check_host(&self, headers: &HeaderMap) -> Answer {
        let (host, public) =
            (text(headers, "host").unwrap_or_default().to_lowercase(), self.site.public_url.as_deref());
        let name =
            host.parse::<Authority>().map(|authority| authority.host().to_string()).unwrap_or_default();
        let is_ours = match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => {
                ip.is_loopback() || ip == self.site.address.ip() || self.site.address.ip().is_unspecified()
            }
            Err(_) => name == "localhost",
        };
        if !is_ours && public.and_then(|url| url.split_once("://")).is_none_or(|(_, public)| public != host) {
            let host = excerpt(&host, 60);
            return Err(Refusal::forbidden(message!(
                "the room does not answer to `{host}`; its owner can allow that with --public-url",
                "房间不接受 `{host}` 这个地址；房主可以用 --public-url 允许它"
            )));
        }
        match text(headers, "origin") {
            Some(origin) if Some(origin) != public && origin.strip_prefix("http://") != Some(&host) => {
                Err(Refusal::forbidden(message!(
                    "requests from other sites are refused",
                    "不接受来自其他网站的请求"
                )))
            }
            _ => Ok(()),
        }
    }

    fn check_rate(&self, peer: IpAddr, headers: &HeaderMap) -> Answer {
        // Only a proxy on this machine is believed, and only for the address that it added itself.
        let client = match (peer.to_canonical(), forwarded(headers)) {
            (peer, None) if peer.is_loopback() => return Ok(()),
            (peer, Some(chain)) if peer.is_loopback() => {
                chain.rsplit(',').next().and_then(|last| last.trim().parse().ok()).unwrap_or(peer)
            }
            (peer, _) => peer,
        };
        let (mut spent, now) = (self.spent.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        let left =
            |&(count, then): &(f32, Instant)| (count - self.rate * (now - then).as_secs_f32()).max(0.0);
        if spent.len() >= MOST_ADDRESSES {
            spent.retain(|_, account| left(account) > 0.0);
        }
        match spent.get(&client).map_or(0.0, left) + 1.0 {
            count if count > 2.0 * self.rate || spent.len() >= MOST_ADDRESSES => {
                Err(Refusal::busy(message!("too many requests; wait a moment", "请求太频繁，请稍候")))
            }
            count => {
                spent.insert(client, (count, now));
                Ok(())
            }
        }
    }
}

pub(super) async fn guard(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (headers, lang) = (request.headers(), language(request.headers()));
    let mut response = match guard.check_host(headers).and_then(|()| guard.check_rate(peer.ip(), headers)) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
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
