//! Sends one prompt: adapts to what the endpoint refuses, and retries passing faults until the deadline.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use qipai_engine::{Cause, Message, Note, Usage, excerpt};
use serde_json::{Value, json};

use crate::breaker::Breaker;
use crate::dialect::Dialect;
use crate::fault::{Fault, Trouble};
use crate::response::{Reply, Response};
use crate::transport::{self, Transport};
use crate::{ChatPrompt, Endpoint, Gate, Key, Meter, Model, Style, journal, request, tokens};

/// The most changes to one request.
const MAX_ADAPTATIONS: usize = 12;
/// The pause before each retry, unless the provider names one.
const BACK_OFF: [Duration; 3] = [Duration::from_millis(300), Duration::from_secs(1), Duration::from_secs(3)];

/// The longest `Retry-After` that a match sits out.
const LONGEST_PAUSE: Duration = Duration::from_secs(15 * 60);

/// A connection to one model. Seats on any thread can share it.
pub struct Client {
    model: Model,
    endpoint: Endpoint,
    transport: Transport,
    learnt: Mutex<Learnt>,
    /// The key, the headers' values, the proxy's password, and anything in the address's query that may be a key.
    secrets: Vec<Key>,
    journal: Option<PathBuf>,
    gate: Option<Arc<Gate>>,
}

/// What the requests so far have shown about the endpoint.
struct Learnt {
    dialect: Dialect,
    breaker: Breaker,
    /// The most input and the most output that it has reported for one request.
    largest: Usage,
}

/// The time for one move. It stands still while a request waits at a gate or a meter.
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

    fn left(&self) -> Duration {
        self.deadline().saturating_duration_since(Instant::now())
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
        let transport = Transport::new(&model, &endpoint)?;
        let in_query = endpoint.url.query_pairs().filter(|(name, _)| !name.contains("version"));
        let mut secrets: Vec<Key> = in_query.map(|(_, value)| Key::from(value.to_string())).collect();
        secrets.push(model.key.clone());
        secrets.extend(model.headers.secrets());
        secrets.extend(
            transport::proxy_url(&model)?.and_then(|proxy| Some(proxy.password()?.to_string().into())),
        );
        let dialect = Dialect::new(&model, &endpoint);
        let learnt = Mutex::new(Learnt { dialect, breaker: Breaker::default(), largest: Usage::default() });
        Ok(Client { model, endpoint, transport, learnt, secrets, journal, gate: None })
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

    /// How requests now differ from the settings, because the endpoint refused them as they were.
    pub fn adaptations(&self) -> Vec<String> {
        self.learnt().dialect.changes(&Dialect::new(&self.model, &self.endpoint))
    }

    /// The style of the settings, unless the endpoint has refused its tool.
    pub(crate) fn style(&self) -> Style {
        match self.model.style {
            Style::Tool if !self.learnt().dialect.sends("tools") => Style::Json,
            style => style,
        }
    }

    pub(crate) fn scrub(&self, text: &str) -> String {
        self.secrets.iter().fold(text.into(), |text, key| key.scrub(&text))
    }

    fn learnt(&self) -> MutexGuard<'_, Learnt> {
        self.learnt.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn ask(
        &self,
        prompt: &ChatPrompt,
        clock: &mut Clock,
        note: &mut Note,
        meter: &dyn Meter,
    ) -> Result<Reply, Fault> {
        self.learnt().breaker.check(Instant::now()).inspect_err(|fault| note.fail(fault.trouble.cause()))?;
        let known = self.learnt().dialect.clone();
        let mut dialect = known.clone();
        let mut adaptations = 0;
        let mut pauses = BACK_OFF.iter().copied().peekable();
        let outcome = loop {
            if !clock.stopped_for(|| meter.admit()) {
                return Err(Fault::new(Trouble::Stopped, ""));
            }
            let mut usage = Usage::default();
            let sent = self.send(prompt, &dialect, clock, pauses.peek().copied(), &mut usage);
            meter.settle(usage);
            note.usage += usage;
            let Err(fault) = sent else { break sent };

            let parameters = request::parameters(prompt, &self.model, &dialect);
            let adapted = dialect.adapted(&fault, &parameters, &self.endpoint);
            if let Some(adapted) = adapted.filter(|_| adaptations < MAX_ADAPTATIONS) {
                dialect = adapted;
                adaptations += 1;
                continue;
            }
            note.fail(fault.trouble.cause());
            let asked = match self.gate_pause(&fault, pauses.peek().copied()) {
                Some(_) => Some(Duration::ZERO),
                None => fault.retry_after,
            };
            let pause = pauses.next().map(|pause| asked.unwrap_or(pause));
            match pause.filter(|&pause| pause < clock.left()) {
                Some(pause) if fault.trouble.cause() == Cause::Transport => std::thread::sleep(pause),
                _ => break Err(fault),
            }
        };
        let mut learnt = self.learnt();
        let fault = outcome.as_ref().err();
        learnt.breaker.record(fault, Instant::now());
        // Changes that only met another refusal were guesses, and are not kept.
        if dialect != known && fault.is_none_or(|fault| fault.trouble.cause() != Cause::Rejected) {
            learnt.dialect = dialect;
        }
        outcome
    }

    /// One request, through the gate. `back_off` is the pause after a rate limit that names none.
    fn send(
        &self,
        prompt: &ChatPrompt,
        dialect: &Dialect,
        clock: &mut Clock,
        back_off: Option<Duration>,
        usage: &mut Usage,
    ) -> Result<Reply, Fault> {
        let enter = |gate| clock.stopped_for(|| Gate::enter(gate)).ok_or(Fault::new(Trouble::Stopped, ""));
        let pass = self.gate.as_deref().map(enter).transpose()?;
        if clock.left().is_zero() {
            return Err(Fault::new(Trouble::TimedOut, ""));
        }
        let body = request::body(prompt, &self.model, dialect);
        let start = Instant::now();
        let response = self.transport.post(dialect, &body, clock.deadline());
        let reply = response
            .as_ref()
            .map_err(Fault::clone)
            .and_then(|response| response.open(&dialect.endpoint, usage));
        usage.requests = 1;
        let status = response.as_ref().ok().map(|response| response.status);
        self.fill_in_usage(usage, prompt, &reply, status, start.elapsed());
        let mut fault = match reply {
            Ok(mut reply) => {
                reply.scrub(|text| self.scrub(text));
                return Ok(reply);
            }
            Err(fault) => fault,
        };
        // The gate is held before this place in it is given up, or the next request would slip through.
        match self.gate_pause(&fault, back_off) {
            Some((_, pause)) if pause > LONGEST_PAUSE => fault.trouble = Trouble::LongPause,
            Some((gate, pause)) => gate.hold(pause),
            None => {}
        }
        drop(pass);
        fault.detail = self.scrub(&fault.detail);
        self.log(&dialect.endpoint, &body, response.ok(), &fault);
        Err(fault)
    }

    /// The pause that the gate sits out for every request, if there is a gate and the fault asks for one.
    fn gate_pause(&self, fault: &Fault, back_off: Option<Duration>) -> Option<(&Gate, Duration)> {
        let pause = fault.retry_after.or(back_off.filter(|_| fault.trouble == Trouble::RateLimited));
        self.gate.as_deref().zip(pause).filter(|_| fault.trouble.cause() == Cause::Transport)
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
        let learnt = &mut *self.learnt();
        let largest = &mut learnt.largest;
        largest.input_tokens = largest.input_tokens.max(usage.input_tokens);
        largest.output_tokens = largest.output_tokens.max(usage.output_tokens);
        let input = || tokens::with_margin(prompt.tokens());
        match reply {
            Ok(reply) => {
                // A total with no parts was all put down as output.
                if usage.input_tokens == 0 {
                    usage.input_tokens = input();
                    usage.output_tokens = usage.output_tokens.saturating_sub(usage.input_tokens);
                }
                if usage.output_tokens == 0 {
                    let written = tokens::estimate(&reply.reasoning) + tokens::estimate(&reply.transcript());
                    usage.output_tokens = tokens::with_margin(written);
                }
            }
            Err(fault) if usage.tokens() == 0 && fault.trouble.may_be_billed(status) => {
                usage.input_tokens = input().max(largest.input_tokens);
                usage.output_tokens =
                    tokens::abandoned_output(waited, largest.output_tokens, learnt.dialect.max_tokens);
            }
            Err(_) => {}
        }
    }

    fn log(&self, endpoint: &Endpoint, request: &Value, response: Option<Response>, fault: &Fault) {
        let Some(path) = &self.journal else { return };
        let entry = json!({
            "version": 1,
            "time": jiff::Timestamp::now().to_string(),
            "url": endpoint.to_string(),
            "fault": fault.words().to_string(),
            "status": response.as_ref().map(|response| response.status),
            "response": response.map(|response| excerpt(&self.scrub(&response.body), 2000)),
            "request": request,
        });
        // A game goes on without its log.
        let _ = journal::append(path, &entry.to_string());
    }
}
