//! One HTTP exchange with a model's server. Whatever is secret goes to that server alone.

use std::error::Error;
use std::io::Read;
use std::time::{Duration, Instant, SystemTime};

use qipai_engine::{Message, message};

use reqwest::header::{CONTENT_TYPE, HeaderMap};
use serde_json::Value;

use crate::dialect::Dialect;
use crate::endpoint::{Api, Endpoint};
use crate::fault::{Fault, FaultKind};
use crate::key::Key;
use crate::model::{Model, bad_proxy};
use crate::response::Response;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_BODY_BYTES: u64 = 4 << 20;
/// A stream wraps each token in an envelope of some 300 bytes.
const MAX_STREAM_BYTES: u64 = 64 << 20;

pub(crate) struct Transport {
    http: reqwest::blocking::Client,
    key: Key,
    headers: HeaderMap,
}

impl Transport {
    pub(crate) fn new(model: &Model, endpoint: &Endpoint) -> Result<Transport, Message> {
        // This fails only when a crypto provider is installed already, which is just as good.
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but needs no long C build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::blocking::Client::builder()
            .user_agent(concat!("qipai/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT);
        let proxy = model.proxy_url()?;
        if let Some(proxy) = &proxy {
            http = http.proxy(reqwest::Proxy::all(proxy.clone()).map_err(|_| bad_proxy())?);
        } else if !may_use_system_proxy(model, endpoint) {
            http = http.no_proxy();
        }
        if endpoint.is_plain() && proxy.is_none_or(|proxy| proxy.scheme() != "https") {
            // A machine with no root certificates can still reach a local server.
            http = http.tls_certs_only([]);
        }
        let http = http.build().map_err(|error| {
            message!("cannot set up the connection: {}", "无法建立连接：{}", innermost(&error))
        })?;
        Ok(Transport { http, key: model.key.clone(), headers: model.headers.to_map()? })
    }

    /// Sends one request. The deadline covers the body too, because a busy provider may send blank lines for minutes.
    pub(crate) fn post(&self, dialect: &Dialect, body: &Value, deadline: Instant) -> Result<Response, Fault> {
        let broken = |kind, error: &dyn Error| {
            if Instant::now() >= deadline {
                Fault::new(FaultKind::TimedOut, "")
            } else {
                Fault::new(kind, innermost(error))
            }
        };
        let endpoint = &dialect.endpoint;
        let mut request = self.http.post(endpoint.url.clone()).header(CONTENT_TYPE, "application/json");
        request = match (endpoint.api, self.key.reveal()) {
            (Api::Anthropic, key) => {
                request.header("x-api-key", key).header("anthropic-version", "2023-06-01")
            }
            (_, "") => request,
            (_, key) if endpoint.is_azure() => request.header("api-key", key).bearer_auth(key),
            (_, key) => request.bearer_auth(key),
        };
        if endpoint.api == Api::DashScope && dialect.stream {
            request = request.header("x-dashscope-sse", "enable");
        }
        let request = request.headers(self.headers.clone()).body(body.to_string());
        let response =
            request.timeout(deadline.saturating_duration_since(Instant::now())).send().map_err(|error| {
                let kind = if !error.is_connect() {
                    FaultKind::Dropped
                } else if is_tls(&error) {
                    FaultKind::Certificate
                } else {
                    FaultKind::Unreachable
                };
                broken(kind, &error.without_url())
            })?;
        let status = response.status().as_u16();
        let retry_after = retry_after(response.headers());
        let limit = if dialect.stream { MAX_STREAM_BYTES } else { MAX_BODY_BYTES };
        let mut bytes = Vec::new();
        response
            .take(limit + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| broken(FaultKind::Dropped, &error))?;
        if bytes.len() as u64 > limit {
            return Err(Fault::new(FaultKind::TooLarge, ""));
        }
        Ok(Response { status, retry_after, body: String::from_utf8_lossy(&bytes).into() })
    }
}

/// A proxy can read all of a plain HTTP request, so the system's proxy is never shown a secret that came from a file.
fn may_use_system_proxy(model: &Model, endpoint: &Endpoint) -> bool {
    let has_stored_key = !model.key.is_empty() && !model.key_is_from_environment;
    let would_show_secret = endpoint.is_plain() && (has_stored_key || !model.headers.is_empty());
    !endpoint.is_local() && !would_show_secret
}

fn causes<'a>(error: &'a (dyn Error + 'a)) -> impl Iterator<Item = &'a (dyn Error + 'a)> {
    std::iter::successors(Some(error), |&error| error.source().map(|source| source as &dyn Error))
}

fn innermost(error: &dyn Error) -> String {
    causes(error).last().map(ToString::to_string).unwrap_or_default()
}

/// rustls's error arrives wrapped in `io::Error`s, which hide it from `source`.
fn is_tls(error: &reqwest::Error) -> bool {
    let mut next = error.source();
    while let Some(error) = next {
        if error.is::<rustls::Error>() {
            return true;
        }
        let wrapped = error.downcast_ref::<std::io::Error>().and_then(std::io::Error::get_ref);
        next = wrapped.map(|inner| inner as &dyn Error).or(error.source());
    }
    false
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    let seconds =
        |name, unit: f64| Duration::try_from_secs_f64(header(name)?.parse::<f64>().ok()? * unit).ok();
    let date = || {
        let date = httpdate::parse_http_date(header("retry-after")?).ok()?;
        Some(date.duration_since(SystemTime::now()).unwrap_or_default())
    };
    seconds("retry-after-ms", 0.001).or_else(|| seconds("retry-after", 1.0)).or_else(date)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_systems_proxy_reads_no_stored_secret() {
        for (settings, key_is_from_environment, expected) in [
            (json!({"url": "https://a.example", "key": "k"}), false, true),
            (json!({"url": "http://a.example"}), false, true),
            (json!({"url": "http://a.example", "key": "k"}), true, true),
            (json!({"url": "http://a.example", "key": "k"}), false, false),
            (json!({"url": "http://a.example", "headers": {"A": "b"}}), true, false),
            (json!({"url": "http://localhost"}), false, false),
        ] {
            let model =
                Model { key_is_from_environment, ..serde_json::from_value(settings.clone()).unwrap() };
            assert_eq!(may_use_system_proxy(&model, &model.endpoint().unwrap()), expected, "{settings}");
        }
    }
}
