//! Sends a prompt to a model, adapting the request to what the endpoint refuses and retrying transient faults until
//! the move's deadline.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use qipai_engine::{Message, excerpt};
use serde_json::{Value, json};

use crate::circuit_breaker::CircuitBreaker;
use crate::dialect::Dialect;
use crate::endpoint::Endpoint;
use crate::fault::{Fault, FaultKind};
use crate::key::{Key, hide_tokens};
use crate::limiter::Limiter;
use crate::meter::Meter;
use crate::model::{Model, Style};
use crate::note::{Cause, Note, Usage};
use crate::prompt::ChatPrompt;
use crate::response::{Reply, Response};
use crate::transport::Transport;
use crate::{failure_log, request, tokens};

/// The most times that one request is changed after a refusal.
const MAX_ADAPTATIONS: usize = 12;
/// The pause before each retry, unless the provider names one.
const BACK_OFF: [Duration; 3] = [Duration::from_millis(300), Duration::from_secs(1), Duration::from_secs(3)];

/// The longest `Retry-After` that a match waits for.
const MAX_PAUSE: Duration = Duration::from_secs(15 * 60);

/// The log of failed requests keeps this much of each response.
const MAX_LOGGED_CHARS: usize = 2000;

/// A connection to one model. Seats on any thread can share it.
pub struct Client {
    model: Model,
    endpoint: Endpoint,
    transport: Transport,
    state: Mutex<EndpointState>,
    /// The key, the headers' values, the proxy's password, and anything in the address's query that may be a key.
    secrets: Vec<Key>,
    failure_log: Option<PathBuf>,
    limiter: Option<Arc<Limiter>>,
}

/// What the requests so far have shown about the endpoint.
struct EndpointState {
    dialect: Dialect,
    breaker: CircuitBreaker,
    /// The most input and the most output that it has reported for one request.
    largest: Usage,
}

/// Counts down the time for one move. It stands still while a request waits for a [`Limiter`] or a [`Meter`], since
/// that is not the model's fault.
pub(crate) struct MoveClock {
    start: Instant,
    allowed: Duration,
}

impl MoveClock {
    pub(crate) fn start(model: &Model) -> MoveClock {
        MoveClock { start: Instant::now(), allowed: Duration::from_secs_f64(model.deadline) }
    }

    pub(crate) fn milliseconds(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn deadline(&self) -> Instant {
        self.start + self.allowed
    }

    fn left(&self) -> Duration {
        self.deadline().saturating_duration_since(Instant::now())
    }

    fn pause_during<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let since = Instant::now();
        let outcome = wait();
        self.start += since.elapsed();
        outcome
    }
}

impl Client {
    /// Checks the settings, and contacts nothing yet. Failed requests will be appended to `failure_log`.
    pub fn new(model: Model, failure_log: Option<PathBuf>) -> Result<Client, Message> {
        model.check_limits()?;
        let endpoint = model.endpoint()?;
        let transport = Transport::new(&model, &endpoint)?;
        let in_query = endpoint.url.query_pairs().filter(|(name, _)| !name.contains("version"));
        let mut secrets: Vec<Key> = in_query.map(|(_, value)| Key::from(value.to_string())).collect();
        secrets.push(model.key.clone());
        secrets.extend(model.headers.secrets());
        if let Some(password) = model.proxy_url()?.as_ref().and_then(|proxy| proxy.password()) {
            secrets.push(password.to_string().into());
        }
        let dialect = Dialect::new(&model, &endpoint);
        let state = Mutex::new(EndpointState {
            dialect,
            breaker: CircuitBreaker::default(),
            largest: Usage::default(),
        });
        Ok(Client { model, endpoint, transport, state, secrets, failure_log, limiter: None })
    }

    /// Makes a client for the same model with other settings.
    pub fn changed(self, change: impl FnOnce(&mut Model)) -> Result<Client, Message> {
        let mut model = self.model;
        change(&mut model);
        Client::new(model, self.failure_log)
    }

    /// Sends every request through `limiter`, so that a pause that the provider asks for holds back all who share it.
    #[must_use]
    pub fn with_limiter(self, limiter: Arc<Limiter>) -> Client {
        Client { limiter: Some(limiter), ..self }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    /// Lists how requests now differ from the settings, because the endpoint refused them as they were.
    pub fn adaptations(&self) -> Vec<String> {
        self.state().dialect.changes(&Dialect::new(&self.model, &self.endpoint))
    }

    /// The style of the settings, unless the endpoint has refused its tool.
    pub(crate) fn style(&self) -> Style {
        match self.model.style {
            Style::Tool if !self.state().dialect.sends("tools") => Style::Json,
            style => style,
        }
    }

    pub(crate) fn redact(&self, text: &str) -> String {
        self.secrets.iter().fold(text.into(), |text, key| key.redact(&text))
    }

    fn state(&self) -> MutexGuard<'_, EndpointState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gets one reply. A refused parameter is changed and the request sent again at once, while a transport fault is
    /// retried after a back-off.
    pub(crate) fn ask(
        &self,
        prompt: &ChatPrompt,
        clock: &mut MoveClock,
        note: &mut Note,
        meter: &dyn Meter,
    ) -> Result<Reply, Fault> {
        self.state().breaker.check(Instant::now()).inspect_err(|fault| note.fail(fault.kind.cause()))?;
        let initial = self.state().dialect.clone();
        let mut dialect = initial.clone();
        let mut adaptations = 0;
        let mut pauses = BACK_OFF.iter().copied().peekable();
        let outcome = loop {
            if !clock.pause_during(|| meter.admit()) {
                return Err(Fault::new(FaultKind::Stopped, ""));
            }
            let mut usage = Usage::default();
            let sent = self.send(prompt, &dialect, clock, pauses.peek().copied(), &mut usage);
            meter.settle(usage);
            note.usage += usage;
            let Err(fault) = sent else { break sent };

            let parameters = request::parameters(prompt, &self.model, &dialect);
            let adapted = dialect.adapted(&fault, &parameters, &self.endpoint);
            if let Some(adapted) = adapted.filter(|_| adaptations < MAX_ADAPTATIONS) {
                tracing::debug!(adaptations, "adapting a request that was refused");
                dialect = adapted;
                adaptations += 1;
                continue;
            }
            note.fail(fault.kind.cause());
            let Some(back_off) = pauses.next() else { break Err(fault) };
            // If the limiter has been paused, the next request waits there and not here.
            let is_paused = self.shared_pause(&fault, Some(back_off)).is_some();
            let pause = if is_paused { Duration::ZERO } else { fault.retry_after.unwrap_or(back_off) };
            if fault.kind.cause() != Cause::Transport || pause >= clock.left() {
                break Err(fault);
            }
            std::thread::sleep(pause);
        };
        let mut state = self.state();
        let fault = outcome.as_ref().err();
        state.breaker.record(fault, Instant::now());
        // Changes that only met another refusal were guesses, and are not kept.
        if dialect != initial && fault.is_none_or(|fault| fault.kind.cause() != Cause::Rejected) {
            state.dialect = dialect;
        }
        outcome
    }

    /// Sends one request, and sets `usage` whatever the outcome. `back_off` is the pause after a rate limit that names
    /// none.
    fn send(
        &self,
        prompt: &ChatPrompt,
        dialect: &Dialect,
        clock: &mut MoveClock,
        back_off: Option<Duration>,
        usage: &mut Usage,
    ) -> Result<Reply, Fault> {
        let acquire = |limiter| {
            clock.pause_during(|| Limiter::acquire(limiter)).ok_or(Fault::new(FaultKind::Stopped, ""))
        };
        let permit = self.limiter.as_deref().map(acquire).transpose()?;
        if clock.left().is_zero() {
            return Err(Fault::new(FaultKind::TimedOut, ""));
        }
        let body = request::body(prompt, &self.model, dialect);
        let start = Instant::now();
        let response = self.transport.post(dialect, &body, clock.deadline());
        let reply = response
            .as_ref()
            .map_err(Fault::clone)
            .and_then(|response| response.parse(&dialect.endpoint, usage));
        usage.requests = 1;
        let status = response.as_ref().ok().map(|response| response.status);
        self.fill_in_usage(usage, prompt, &reply, status, start.elapsed());
        let mut fault = match reply {
            Ok(mut reply) => {
                reply.redact(|text| self.redact(text));
                return Ok(reply);
            }
            Err(fault) => fault,
        };
        // The limiter is paused before this permit is released, or the next request would slip through.
        match self.shared_pause(&fault, back_off) {
            Some((_, pause)) if pause > MAX_PAUSE => fault.kind = FaultKind::LongPause,
            Some((limiter, pause)) => limiter.pause(pause),
            None => {}
        }
        drop(permit);
        fault.detail = self.redact(&fault.detail);
        // Some gateways take a key in the path.
        let endpoint = hide_tokens(&dialect.endpoint.to_string());
        tracing::info!(endpoint, kind = ?fault.kind, status, "a request to a model failed");
        self.log(&dialect.endpoint, &body, response.ok(), &fault);
        Err(fault)
    }

    /// The pause to impose on every request, if there is a limiter and the fault calls for one.
    fn shared_pause(&self, fault: &Fault, back_off: Option<Duration>) -> Option<(&Limiter, Duration)> {
        let pause = fault.retry_after.or(back_off.filter(|_| fault.kind == FaultKind::RateLimited));
        self.limiter.as_deref().zip(pause).filter(|_| fault.kind.cause() == Cause::Transport)
    }

    /// Estimates whatever the provider may bill and did not report.
    fn fill_in_usage(
        &self,
        usage: &mut Usage,
        prompt: &ChatPrompt,
        reply: &Result<Reply, Fault>,
        status: Option<u16>,
        waited: Duration,
    ) {
        let state = &mut *self.state();
        let largest = &mut state.largest;
        largest.input_tokens = largest.input_tokens.max(usage.input_tokens);
        largest.output_tokens = largest.output_tokens.max(usage.output_tokens);
        let input = || tokens::with_margin(prompt.tokens());
        match reply {
            Ok(reply) => {
                // A provider that reports only a total has had all of it counted as output.
                if usage.input_tokens == 0 {
                    usage.input_tokens = input();
                    usage.output_tokens = usage.output_tokens.saturating_sub(usage.input_tokens);
                }
                if usage.output_tokens == 0 {
                    let written = tokens::estimate(&reply.reasoning) + tokens::estimate(&reply.transcript());
                    usage.output_tokens = tokens::with_margin(written);
                }
            }
            Err(fault) if usage.tokens() == 0 && fault.kind.may_be_billed(status) => {
                usage.input_tokens = input().max(largest.input_tokens);
                usage.output_tokens =
                    tokens::abandoned_output(waited, largest.output_tokens, state.dialect.max_tokens);
            }
            Err(_) => {}
        }
    }

    fn log(&self, endpoint: &Endpoint, request: &Value, response: Option<Response>, fault: &Fault) {
        let Some(path) = &self.failure_log else { return };
        let entry = json!({
            "version": 1,
            "time": jiff::Timestamp::now().to_string(),
            "url": endpoint.to_string(),
            "fault": fault.message().to_string(),
            "status": response.as_ref().map(|response| response.status),
            "response": response.map(|response| excerpt(&self.redact(&response.body), MAX_LOGGED_CHARS)),
            "request": request,
        });
        if let Err(error) = failure_log::append(path, &entry.to_string()) {
            tracing::warn!(%error, "cannot append to the log of failed requests");
        }
    }
}
