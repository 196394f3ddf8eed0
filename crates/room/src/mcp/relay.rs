//! Passes calls on over HTTP. `qipai mcp` owns no table, so each call goes to whichever process has the room.

use std::sync::Arc;
use std::time::Duration;

use qipai_engine::{Lang, Message, message};
use qipai_session::secret;
use rmcp::model::CallToolResult;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout};

use super::chat::{Chat, LEAVE};
use super::report::failure;
use crate::limits::MAX_BODY;

/// How long a call waits for a room that another process is just starting.
const START_TIME: Duration = Duration::from_secs(10);
/// How long this process may take to tell the room that it ends.
const LEAVE_TIME: Duration = Duration::from_secs(1);
/// This is longer than any call waits.
const CALL_TIME: Duration = Duration::from_secs(3700);

/// Gives the address and the owner's key of the room, and starts one if there is none. It may block. `None` while
/// another process is starting one.
pub type FindRoom = Arc<dyn Fn() -> Result<Option<(String, String)>, Message> + Send + Sync>;

pub(crate) struct Relay {
    find: FindRoom,
    pub(super) lang: Lang,
    /// Stands for every call whose host names no chat.
    chat: Chat,
    http: reqwest::Client,
    /// The address and the owner's key of the room that was last used.
    found: Mutex<Option<(String, String)>>,
}

#[derive(Deserialize)]
pub(super) struct Request {
    method: String,
    /// What follows `/api/`.
    path: String,
    body: Option<Value>,
    lang: Option<Lang>,
    /// The request starts no room, since someone may have stopped the last one to start it with other flags.
    #[serde(default)]
    quietly: bool,
    #[serde(skip)]
    chat: Chat,
}

impl Request {
    /// A call of one of the room's tools.
    fn tool(chat: Chat, name: &str, arguments: Map<String, Value>) -> Request {
        Request {
            method: "POST".into(),
            path: format!("chat/tools/{name}"),
            body: Some(arguments.into()),
            lang: None,
            quietly: false,
            chat,
        }
    }
}

impl Relay {
    pub(super) fn new(find: FindRoom, lang: Lang) -> Result<Relay, Message> {
        #[allow(deprecated, reason = "nothing here uses TLS")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // With no idle connections, a room that has gone refuses a call outright, and then it is safe to send again.
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .pool_max_idle_per_host(0)
            .timeout(CALL_TIME);
        let http = http.build().map_err(Message::system)?;
        Ok(Relay { find, lang, chat: Chat::Process(secret(8)?), http, found: Mutex::default() })
    }

    /// Frees this process's poker table for the one that the host starts next.
    pub(super) async fn leave(&self) {
        let request = Request { quietly: true, ..Request::tool(self.chat.clone(), LEAVE, Map::new()) };
        let _ = timeout(LEAVE_TIME, self.request(request)).await;
    }

    pub(super) async fn call(
        &self,
        chat: Option<Chat>,
        tool: &str,
        arguments: Map<String, Value>,
    ) -> CallToolResult {
        let chat = chat.unwrap_or_else(|| self.chat.clone());
        let answer = self.request(Request::tool(chat, tool, arguments)).await;
        let result = answer.and_then(|(status, body)| match body["error"].as_str() {
            _ if status == 404 => Err(message!(
                "the room that is open belongs to an older qipai; stop it, and call again",
                "正在运行的房间来自较旧的 qipai；请先停止它，再重新调用"
            )),
            Some(why) => Err(Message::raw(why)),
            None => serde_json::from_value(body).map_err(Message::system),
        });
        result.unwrap_or_else(|why| failure(&why, self.lang))
    }

    pub(super) async fn request(&self, wanted: Request) -> Result<(u16, Value), Message> {
        let method = wanted.method.parse::<reqwest::Method>().map_err(Message::system)?;
        let body = wanted.body.map(|body| body.to_string());
        if body.as_ref().is_some_and(|body| body.len() > MAX_BODY) {
            return Err(message!("a call may be {} KiB long", "一次调用最大 {} KiB", MAX_BODY >> 10));
        }
        let deadline = Instant::now() + START_TIME;
        loop {
            if let Some((url, key)) = self.room(wanted.quietly).await? {
                let request =
                    self.http.request(method.clone(), format!("{url}/api/{}", wanted.path)).bearer_auth(key);
                let request =
                    request.header("accept-language", wanted.lang.unwrap_or(self.lang).pick("en", "zh"));
                let request = request.header(Chat::HEADER, json!(wanted.chat).to_string());
                match request.body(body.clone().unwrap_or_default()).send().await {
                    // Another data folder's room may have taken over the port.
                    Ok(response)
                        if response.status() == 403 && !wanted.quietly && self.has_moved(&url).await? =>
                    {
                        continue;
                    }
                    Ok(response) => {
                        let status = response.status().as_u16();
                        let body = response.bytes().await.map_err(|_| cut_off())?;
                        return Ok((status, serde_json::from_slice(&body).unwrap_or_default()));
                    }
                    Err(error) if error.is_connect() && !wanted.quietly => *self.found.lock().await = None,
                    Err(_) => return Err(cut_off()),
                }
            }
            if Instant::now() > deadline || wanted.quietly {
                return Err(message!("the room does not answer", "房间没有响应"));
            }
            sleep(Duration::from_millis(50)).await;
        }
    }

    async fn room(&self, quietly: bool) -> Result<Option<(String, String)>, Message> {
        let mut found = self.found.lock().await;
        let find = Arc::clone(&self.find);
        if found.is_none() && !quietly {
            *found = tokio::task::spawn_blocking(move || find()).await.map_err(Message::system)??;
        }
        Ok(found.clone())
    }

    async fn has_moved(&self, url: &str) -> Result<bool, Message> {
        let before = self.found.lock().await.take().filter(|(known, _)| known == url);
        Ok(self.room(false).await? != before)
    }
}

fn cut_off() -> Message {
    message!(
        "the room stopped before it answered; look at the table to see whether the call took effect",
        "房间在回答之前停止了；请查看牌桌，确认这次调用是否生效"
    )
}
