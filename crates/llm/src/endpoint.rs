//! Turns whatever address a user pastes into the URL that takes requests, and the API that it speaks.

use std::fmt;

use qipai_engine::{Message, message};
use reqwest::Url;
use serde::Deserialize;

/// DashScope's two native paths end in this and in `MULTIMODAL_PATH`.
const TEXT_PATH: &str = "/text-generation/generation";
const MULTIMODAL_PATH: &str = "/multimodal-generation/generation";

/// The wire format of a provider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Api {
    /// Chat completions, which most providers and local servers offer.
    OpenAi,
    /// OpenAI's newer API, the only one for some of its models.
    Responses,
    DashScope,
    Anthropic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub api: Api,
    pub(crate) url: Url,
}

impl Endpoint {
    /// Infers the API from the address unless it is given.
    pub fn new(address: &str, api: Option<Api>) -> Result<Endpoint, Message> {
        let bad = || {
            message!(
                "the model's `url` is not an http:// or https:// address",
                "模型的 `url` 不是 http:// 或 https:// 地址"
            )
        };
        let address = address.trim();
        if address.is_empty() {
            return Err(message!("the model has no `url`", "模型缺少 `url`"));
        }
        let mut url = parse_address(address).ok_or_else(bad)?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(bad());
        }
        if !url.username().is_empty() || url.password().is_some() {
            return Err(message!(
                "`url` may not hold a user name or a password; use `key`",
                "`url` 里不能带用户名或密码，请使用 `key`"
            ));
        }
        let path = url.path().trim_end_matches('/').to_string();
        let api = match api {
            None | Some(Api::OpenAi) if path.ends_with("/responses") => Api::Responses,
            _ => api.unwrap_or_else(|| infer_api(&url, &path)),
        };
        url.set_path(&complete_path(api, path));
        Ok(Endpoint { api, url })
    }

    /// Whether both are the same server, so that one's key may go to the other.
    pub fn same_origin(&self, other: &Endpoint) -> bool {
        self.url.origin() == other.url.origin()
    }

    pub fn is_local(&self) -> bool {
        is_loopback(&self.url)
    }

    /// Whether anyone on the way, such as a proxy, can read a request.
    pub fn is_plain(&self) -> bool {
        self.url.scheme() == "http"
    }

    /// Returns the other path on the same server, at which some models are served instead.
    pub(crate) fn sibling(&self) -> Option<Endpoint> {
        let (api, from, to) = match self.api {
            Api::OpenAi => (Api::Responses, "/chat/completions", "/responses"),
            Api::DashScope if self.is_multimodal() => (self.api, MULTIMODAL_PATH, TEXT_PATH),
            Api::DashScope => (self.api, TEXT_PATH, MULTIMODAL_PATH),
            Api::Responses | Api::Anthropic => return None,
        };
        let mut url = self.url.clone();
        url.set_path(&format!("{}{to}", self.url.path().strip_suffix(from)?));
        Some(Endpoint { api, url })
    }

    pub(crate) fn is_multimodal(&self) -> bool {
        self.url.path().ends_with(MULTIMODAL_PATH)
    }

    pub(crate) fn is_azure(&self) -> bool {
        on_domain(&self.url, "azure.com")
    }

    /// Whether this is Alibaba's service, in its native or its OpenAI-compatible mode.
    pub(crate) fn is_dashscope(&self) -> bool {
        self.api == Api::DashScope || on_domain(&self.url, "aliyuncs.com")
    }
}

/// Leaves out the query, which can hold a key.
impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.url.origin().ascii_serialization(), self.url.path())
    }
}

/// An address without a scheme gets HTTPS, or plain HTTP if the key would stay on this machine.
fn parse_address(address: &str) -> Option<Url> {
    if address.contains("://") {
        return Url::parse(address).ok();
    }
    let plain = Url::parse(&format!("http://{address}")).ok()?;
    if is_loopback(&plain) { Some(plain) } else { Url::parse(&format!("https://{address}")).ok() }
}

/// Extends a base path, such as `/v1`, to the path that takes the API's requests.
fn complete_path(api: Api, path: String) -> String {
    match api {
        Api::OpenAi if path.ends_with("/chat/completions") => path,
        Api::OpenAi if path.is_empty() => "/v1/chat/completions".into(),
        Api::OpenAi => path + "/chat/completions",
        Api::Responses if path.is_empty() => "/v1/responses".into(),
        Api::Responses => {
            let base = path.trim_end_matches("/responses").trim_end_matches("/chat/completions");
            format!("{base}/responses")
        }
        Api::Anthropic if path.ends_with("/messages") => path,
        Api::Anthropic => format!("{}/v1/messages", path.trim_end_matches("/v1")),
        Api::DashScope if path.ends_with("/generation") => path,
        Api::DashScope => {
            let base = if path.is_empty() { "/api/v1" } else { &path };
            format!("{base}/services/aigc{TEXT_PATH}")
        }
    }
}

fn infer_api(url: &Url, path: &str) -> Api {
    let anthropic_path = ["/anthropic", "/anthropic/v1", "/messages"].iter().any(|end| path.ends_with(end));
    if path.ends_with("/chat/completions") || path.contains("compatible-mode") {
        Api::OpenAi
    } else if anthropic_path || on_domain(url, "anthropic.com") {
        Api::Anthropic
    } else if path.contains("/services/aigc/")
        || on_domain(url, "aliyuncs.com") && matches!(path, "" | "/api/v1")
    {
        Api::DashScope
    } else {
        Api::OpenAi
    }
}

fn on_domain(url: &Url, domain: &str) -> bool {
    url.domain()
        .and_then(|host| host.strip_suffix(domain))
        .is_some_and(|head| head.is_empty() || head.ends_with('.'))
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: std::net::IpAddr| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_addresses_find_their_api_and_path() {
        let native = "https://dashscope.aliyuncs.com/api/v1/services/aigc/text-generation/generation";
        for (pasted, api, full) in [
            ("https://api.deepseek.com", Api::OpenAi, "https://api.deepseek.com/v1/chat/completions"),
            (" http://localhost:11434/v1// ", Api::OpenAi, "http://localhost:11434/v1/chat/completions"),
            ("127.0.0.1:8080", Api::OpenAi, "http://127.0.0.1:8080/v1/chat/completions"),
            ("openrouter.ai/api/v1", Api::OpenAi, "https://openrouter.ai/api/v1/chat/completions"),
            (
                "https://a.example/v1/chat/completions?key=1",
                Api::OpenAi,
                "https://a.example/v1/chat/completions",
            ),
            (
                "https://a.aliyuncs.com/compatible-mode/v1",
                Api::OpenAi,
                "https://a.aliyuncs.com/compatible-mode/v1/chat/completions",
            ),
            ("https://dashscope.aliyuncs.com/api/v1", Api::DashScope, native),
            (native, Api::DashScope, native),
            ("a.example/v1/responses/", Api::Responses, "https://a.example/v1/responses"),
            ("https://api.anthropic.com/v1/", Api::Anthropic, "https://api.anthropic.com/v1/messages"),
            (
                "https://api.deepseek.com/anthropic",
                Api::Anthropic,
                "https://api.deepseek.com/anthropic/v1/messages",
            ),
        ] {
            let endpoint = Endpoint::new(pasted, None).unwrap();
            assert_eq!((endpoint.api, endpoint.to_string().as_str()), (api, full));
        }
        assert!(
            ["", "ftp://a.example", "http://", "https://me:pw@a.example"]
                .iter()
                .all(|address| Endpoint::new(address, None).is_err())
        );
    }
}
