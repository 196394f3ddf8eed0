//! Sends one prompt, and retries passing faults until the deadline.

use std::error::Error;
use std::io::Read;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use qipai_engine::{Cause, Message, Note, Usage, excerpt, message};
use reqwest::header::{CONTENT_TYPE, HeaderMap};
use serde_json::{Value, json};

use crate::fault::{Fault, Trouble};
use crate::request::{self, Quirk};
use crate::response::{Reply, Response};
use crate::{Api, Endpoint, Gate, Key, Model, Prompt, journal};

const MOST_BYTES: u64 = 4 << 20;
/// The pause before each retry, unless the provider names one.
const BACK_OFF: [Duration; 3] = [Duration::from_millis(300), Duration::from_secs(1), Duration::from_secs(3)];

/// The longest `Retry-After` that a match sits out.
const LONGEST_PAUSE: Duration = Duration::from_secs(15 * 60);

/// A connection to one model. Seats on any thread can share it.
pub struct Client {
    model: Model,
    endpoint: Endpoint,
    http: reqwest::blocking::Client,
    quirks: Mutex<Vec<Quirk>>,
    /// The key, and anything in the address's query that may be one.
    secrets: Vec<Key>,
    journal: Option<PathBuf>,
    gate: Option<Arc<Gate>>,
}

/// The time for one move. It stands still while a request waits at a gate.
pub(crate) struct Clock {
    start: Instant,
    allowed: Duration,
}

impl Clock {
    pub(crate) fn start(model: &Model) -> Clock {
        Clock { start: Instant::now(), allowed: Duration::from_secs_f64(model.deadline) }
    }

    pub(crate) fn milliseconds(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn deadline(&self) -> Instant {
        self.start + self.allowed
    }

    fn stopped_for<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let since = Instant::now();
        let outcome = wait();
        self.start += since.elapsed();
        outcome
    }
}

impl Client {
    /// Contacts nothing yet. Failed requests will be appended to `journal`.
    pub fn new(model: Model, journal: Option<PathBuf>) -> Result<Client, Message> {
        model.check_limits()?;
        let endpoint = model.endpoint()?;
        // It fails only when a provider is installed already.
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but needs no long C build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::blocking::Client::builder()
            .user_agent(concat!("qipai/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(Duration::from_secs(10));
        if endpoint.is_local() {
            http = http.no_proxy();
        }
        if endpoint.url.scheme() == "http" {
            // A machine with no root certificates can still reach a local server.
            http = http.tls_certs_only([]);
        }
        let http = http.build().map_err(|error| {
            message!("cannot set up the connection: {}", "无法建立连接：{}", innermost(&error))
        })?;
        let in_query = endpoint.url.query_pairs().filter(|(name, _)| !name.contains("version"));
        let secrets =
            in_query.map(|(_, value)| Key::from(value.to_string())).chain([model.key.clone()]).collect();
        Ok(Client { model, endpoint, http, quirks: Mutex::default(), secrets, journal, gate: None })
    }

    /// Sends every request through `gate`, which then also sits out the provider's pauses.
    #[must_use]
    pub fn behind(self, gate: Arc<Gate>) -> Client {
        Client { gate: Some(gate), ..self }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    pub(crate) fn scrub(&self, text: &str) -> String {
        self.secrets.iter().fold(text.into(), |text, key| key.scrub(&text))
    }

    pub(crate) fn ask(&self, prompt: &Prompt, clock: &mut Clock, note: &mut Note) -> Result<Reply, Fault> {
        let (mut pauses, mut adapted) = (BACK_OFF.iter(), false);
        let quirks = || self.quirks.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let enter =
                |gate| clock.stopped_for(|| Gate::enter(gate)).ok_or(Fault::new(Trouble::Stopped, ""));
            let pass = self.gate.as_deref().map(enter).transpose()?;
            let body = request::body(prompt, &self.model, &self.endpoint, &quirks());
            let response = self.post(&body, clock.deadline(), &mut note.usage);
            let reply = response
                .as_ref()
                .map_err(Fault::clone)
                .and_then(|response| response.open(&self.endpoint, &mut note.usage));
            let mut fault = match reply {
                Ok(mut reply) => {
                    reply.scrub(|text| self.scrub(text));
                    return Ok(reply);
                }
                Err(fault) => fault,
            };
            // The gate is held before this place in it is given up, or the next request would slip through.
            let is_passing = fault.trouble.cause() == Cause::Transport;
            let own_pause = pauses.clone().next().copied().filter(|_| fault.trouble == Trouble::RateLimited);
            let held = self.gate.as_ref().zip(fault.retry_after.or(own_pause)).filter(|_| is_passing);
            match held {
                Some((_, pause)) if pause > LONGEST_PAUSE => fault.trouble = Trouble::LongPause,
                Some((gate, pause)) => gate.hold(pause),
                None => {}
            }
            drop(pass);
            fault.detail = self.scrub(&fault.detail);
            self.log(&body, response.ok(), &fault);

            if let (Trouble::Parameter(quirk), false) = (fault.trouble, adapted) {
                let mut quirks = quirks();
                if !quirks.contains(&quirk) {
                    quirks.push(quirk);
                }
                adapted = request::body(prompt, &self.model, &self.endpoint, &quirks) != body;
                if adapted {
                    continue;
                }
            }
            note.fail(fault.trouble.cause());
            let asked = if held.is_some() { Some(Duration::ZERO) } else { fault.retry_after };
            let pause = pauses.next().map(|&pause| asked.unwrap_or(pause));
            let in_time =
                |pause: &Duration| *pause < clock.deadline().saturating_duration_since(Instant::now());
            match pause.filter(in_time) {
                Some(pause) if fault.trouble.cause() == Cause::Transport => std::thread::sleep(pause),
                _ => return Err(fault),
            }
        }
    }

    /// The deadline covers the body too: a busy provider sends blank lines for minutes.
    fn post(&self, body: &Value, deadline: Instant, usage: &mut Usage) -> Result<Response, Fault> {
        let broken = |trouble, error: &dyn Error| match Instant::now() >= deadline {
            true => Fault::new(Trouble::TimedOut, ""),
            false => Fault::new(trouble, innermost(error)),
        };
        let left =
            deadline.checked_duration_since(Instant::now()).ok_or(Fault::new(Trouble::TimedOut, ""))?;
        let request = self.http.post(self.endpoint.url.clone()).header(CONTENT_TYPE, "application/json");
        let request = match (self.endpoint.api, self.model.key.reveal()) {
            (Api::Anthropic, key) => {
                request.header("x-api-key", key).header("anthropic-version", "2023-06-01")
            }
            (_, "") => request,
            (_, key) => request.bearer_auth(key),
        };
        usage.requests += 1;
        let response = request.timeout(left).body(body.to_string()).send().map_err(|error| {
            let trouble = match error.is_connect() {
                true if is_tls(&error) => Trouble::Certificate,
                true => Trouble::Unreachable,
                false => Trouble::Dropped,
            };
            broken(trouble, &error.without_url())
        })?;
        let (status, retry_after) = (response.status().as_u16(), retry_after(response.headers()));
        let mut bytes = Vec::new();
        response
            .take(MOST_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| broken(Trouble::Dropped, &error))?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Fault::new(Trouble::TooLarge, ""));
        }
        Ok(Response { status, retry_after, body: String::from_utf8_lossy(&bytes).into() })
    }

    fn log(&self, request: &Value, response: Option<Response>, fault: &Fault) {
        let Some(path) = &self.journal else { return };
        let entry = json!({
            "version": 1,
            "time": jiff::Timestamp::now().to_string(),
            "url": self.endpoint.to_string(),
            "fault": fault.words().to_string(),
            "status": response.as_ref().map(|response| response.status),
            "response": response.map(|response| excerpt(&self.scrub(&response.body), 2000)),
            "request": request,
        });
        // A game goes on without its log.
        let _ = journal::append(path, &entry.to_string());
    }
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
