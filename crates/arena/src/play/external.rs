//! The external players of a match: models and outside programs.
//!
//! When a player fails through its own fault, the fallback bot makes that move. An endpoint's outage must not count
//! against its model, so then the match waits, and stops if the outage lasts.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use qipai_catalog::{Entrant, Program, advice};
use qipai_engine::{Decision, InfoState, Lang, Message, Rng, message};
use qipai_llm::{Attempt, Cause, Client, Failure, Fallback, Limiter, Meter, Note, Severity, Usage};
use qipai_parts::Playable;

use super::budget::Budget;
use super::options::{RunOptions, cores};
use super::sitting::EarlierHands;
use crate::folder::MatchWriter;
use crate::plan::{Plan, sample_in_match};
use crate::results::Results;

/// The requests at a time to a hosted server, unless the user names a number. A local server gets one, since it would
/// queue the others.
const HOSTED_CONCURRENCY: usize = 8;
/// How many times one move is asked for again while its endpoint comes and goes.
const MAX_OUTAGES: u32 = 5;
/// A rate-limited move is asked for again at least this often, however little patience the match has.
const MIN_THROTTLED_REPEATS: u32 = 2;
const PING_INTERVAL: Duration = Duration::from_secs(2);
/// How soon a thread that waits to ping notices that the match has stopped.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// The error that ends a match early. It has no reason if the match was told to stop, or another thread gave one.
pub(super) struct Halt(pub(super) Option<Message>);

impl From<Message> for Halt {
    fn from(why: Message) -> Halt {
        Halt(Some(why))
    }
}

enum ExternalPlayer {
    Model(Box<Client>),
    Program(Program, Limiter),
}

/// The models and programs of a match, which all its workers share.
pub(super) struct ExternalPlayers<'a> {
    /// The entry for a bot is `None`.
    players: Vec<Option<ExternalPlayer>>,
    names: Vec<String>,
    fallback: String,
    lang: Lang,
    patience: Duration,
    pub(super) budget: Budget,
    /// The number of requests that all the endpoints together take at a time.
    pub(super) capacity: usize,
    folder: Option<&'a MatchWriter>,
    stop: Arc<AtomicBool>,
    notify: &'a (dyn Fn(Message) + Sync),
    /// The players and causes for which the user has been told of a fallback. Each is told only once.
    reported: Mutex<BTreeSet<(usize, Cause)>>,
}

impl<'a> ExternalPlayers<'a> {
    pub(super) fn new(
        results: &Results,
        entrants: Vec<Entrant>,
        options: &RunOptions,
        folder: Option<&'a MatchWriter>,
        notify: &'a (dyn Fn(Message) + Sync),
    ) -> ExternalPlayers<'a> {
        let plan = results.plan();
        let (limiters, capacity) = limiters(&entrants, options);
        // With models there may be far more games than cores. A program is timed, so it must have a core to itself.
        let max_programs = options.threads.filter(|_| !plan.has_models()).unwrap_or_else(cores);
        let external = |(entrant, limiter): (Entrant, Option<Arc<Limiter>>)| match entrant {
            Entrant::Bot(_) | Entrant::Trained(_) => None,
            Entrant::Model(client) => Some(ExternalPlayer::Model(client.with_limiter(limiter?).into())),
            Entrant::Program(mut program) => {
                program.move_time = options.move_time;
                Some(ExternalPlayer::Program(program, Limiter::new(max_programs, Arc::clone(&options.stop))))
            }
        };
        ExternalPlayers {
            players: entrants.into_iter().zip(limiters).map(external).collect(),
            names: plan.labels(),
            fallback: plan.fallback.clone(),
            lang: options.lang,
            patience: options.patience,
            budget: Budget::new(options.caps, plan, &results.spent),
            capacity,
            folder,
            stop: Arc::clone(&options.stop),
            notify,
            reported: Mutex::default(),
        }
    }

    #[inline]
    pub(super) fn includes(&self, player: usize) -> bool {
        self.players[player].is_some()
    }

    /// Starts each program, and asks each model for one move. A bad move only earns a warning, but no reply at all is
    /// an error.
    pub(super) fn test<G: Playable>(&self, plan: &Plan, setup: &G::Setup) -> Result<(), Halt> {
        for (player, external) in self.players.iter().enumerate() {
            let client = match external {
                Some(ExternalPlayer::Model(client)) => client,
                Some(ExternalPlayer::Program(program, _)) => {
                    program.check()?;
                    continue;
                }
                None => continue,
            };
            let (table, seat) = sample_in_match::<G>(setup)?;
            let Attempt { outcome, .. } =
                self.call(player, client, &table.info_state(seat), "", &Rng::new(plan.seed))?;
            let context = message!("{}, in its test call", "{} 的测试调用", self.names[player]);
            if let Err(Failure { cause, why, .. }) = outcome {
                let advice = advice(cause, client);
                let why = match advice {
                    Some(advice) => Message::new(|lang| format!("{}\n{}", why.get(lang), advice.get(lang))),
                    None => why,
                };
                if is_unanswered(cause) {
                    return Err(self.halt(why.at(&context)));
                }
                (self.notify)(why.at(&context));
            }
        }
        Ok(())
    }

    /// Asks an external player for its move, and calls `fall_back` if it fails through its own fault.
    pub(super) fn decide<'d, G: Playable>(
        &self,
        player: usize,
        opponent: usize,
        info: &InfoState<'_, G>,
        earlier: &EarlierHands,
        rng: &'d mut Rng,
        fall_back: impl FnOnce(&'d mut Rng) -> G::Action,
    ) -> Result<Decision<G>, Halt> {
        let attempt = match &self.players[player] {
            Some(ExternalPlayer::Model(client)) => match G::forced_move(info) {
                Some(action) => return Ok(Decision::plain(action)),
                None => self.ask_model(player, client, info, &earlier.text(), rng)?,
            },
            Some(ExternalPlayer::Program(program, limiter)) => {
                let _permit = limiter.acquire().ok_or(Halt(None))?;
                program.attempt(info, opponent, &earlier.hands(), self.lang)
            }
            None => return Ok(Decision::plain(fall_back(rng))),
        };
        if let Err(Failure { cause, why, .. }) = &attempt.outcome
            && self.reported.lock().unwrap_or_else(PoisonError::into_inner).insert((player, *cause))
        {
            let name = &self.names[player];
            let by = &self.fallback;
            let what = match by.as_str() {
                Fallback::FORFEIT => message!("{name} forfeited", "{name} 判负"),
                _ => message!("{by} moved for {name}", "{by} 替 {name} 走了一步"),
            };
            (self.notify)(why.clone().at(&what));
        }
        Ok(attempt.or_else(&self.fallback, self.lang, || fall_back(rng)))
    }

    /// Asks until the model has replied, or has failed while its endpoint was up. A ping tells that from an outage.
    fn ask_model<G: Playable>(
        &self,
        player: usize,
        client: &Client,
        info: &InfoState<'_, G>,
        sitting: &str,
        rng: &Rng,
    ) -> Result<Attempt<G>, Halt> {
        let mut earlier = Note::default();
        let mut repeats = 0;
        let start = Instant::now();
        loop {
            let mut attempt = self.call(player, client, info, sitting, rng)?;
            attempt.note.carry(&earlier);
            let failure = match &attempt.outcome {
                Err(failure) if is_unanswered(failure.cause) => failure,
                _ => return Ok(attempt),
            };
            let is_models_fault = match failure.severity {
                Severity::Fatal => return Err(self.halt_for(player, failure)),
                Severity::Throttled
                    if repeats >= MIN_THROTTLED_REPEATS && start.elapsed() > self.patience =>
                {
                    return Err(self.halt_for(player, failure));
                }
                Severity::Throttled => false,
                Severity::Ordinary if repeats > MAX_OUTAGES => return Err(self.halt_for(player, failure)),
                // An outage may have ended just before the ping, so a transport failure is tried once more anyway.
                Severity::Ordinary => {
                    self.wait_for_endpoint(player, client)?
                        && (failure.cause != Cause::Transport || repeats > 0)
                }
            };
            if is_models_fault {
                return Ok(attempt);
            }
            tracing::debug!(player, repeats, "asking again for a move that the endpoint failed to answer");
            earlier = attempt.note;
            repeats += 1;
        }
    }

    /// Pings until the endpoint answers, and returns whether it answered the first ping.
    fn wait_for_endpoint(&self, player: usize, client: &Client) -> Result<bool, Halt> {
        let start = Instant::now();
        let mut is_first = true;
        loop {
            let Err(failure) = self.metered(player, |meter| client.ping(meter))? else { return Ok(is_first) };
            if failure.severity == Severity::Fatal || start.elapsed() >= self.patience {
                return Err(self.halt_for(player, &failure));
            }
            tracing::info!(player, "a model's endpoint is down; waiting for it");
            let next_ping = Instant::now() + PING_INTERVAL;
            while Instant::now() < next_ping && !self.stop.load(Relaxed) {
                std::thread::sleep(POLL_INTERVAL);
            }
            is_first = false;
        }
    }

    fn call<G: Playable>(
        &self,
        player: usize,
        client: &Client,
        info: &InfoState<'_, G>,
        sitting: &str,
        rng: &Rng,
    ) -> Result<Attempt<G>, Halt> {
        self.metered(player, |meter| {
            client.metered_attempt(info, sitting, self.lang, &mut rng.fork(0), meter)
        })
    }

    /// Runs `call` with a meter for the player. It is an error if a cap was reached meanwhile.
    fn metered<T>(&self, player: usize, call: impl FnOnce(&dyn Meter) -> T) -> Result<T, Halt> {
        let meter = PlayerMeter { externals: self, player, halt: OnceCell::new() };
        let outcome = call(&meter);
        meter.halt.into_inner().map_or(Ok(outcome), Err)
    }

    fn halt_for(&self, player: usize, failure: &Failure) -> Halt {
        self.halt(failure.why.clone().at(&Message::raw(&self.names[player])))
    }

    /// Stops the match. Only the first caller's reason is kept, since the others fail because of it.
    fn halt(&self, why: Message) -> Halt {
        Halt((!self.stop.swap(true, Relaxed)).then_some(why))
    }
}

/// Holds one player's requests to the caps, and bills each to the folder as it ends.
struct PlayerMeter<'a> {
    externals: &'a ExternalPlayers<'a>,
    player: usize,
    /// Set once a cap is reached or a bill cannot be written.
    halt: OnceCell<Halt>,
}

impl Meter for PlayerMeter<'_> {
    fn admit(&self) -> bool {
        if self.halt.get().is_none()
            && let Err(cap) = self.externals.budget.reserve(self.player)
        {
            self.halt.get_or_init(|| self.externals.halt(cap));
        }
        self.halt.get().is_none()
    }

    fn settle(&self, usage: Usage) {
        self.externals.budget.settle(self.player, usage);
        if let Some(folder) = self.externals.folder.filter(|_| usage.requests > 0)
            && let Err(why) = folder.bill(self.player, usage)
        {
            self.halt.get_or_init(|| why.into());
        }
    }
}

/// Whether no reply came that could be judged.
fn is_unanswered(cause: Cause) -> bool {
    matches!(cause, Cause::Transport | Cause::Rejected | Cause::TimedOut)
}

/// Makes each model's limiter, and returns the sum of the limits too. Models on one server share one, at the lowest of
/// their limits.
fn limiters(entrants: &[Entrant], options: &RunOptions) -> (Vec<Option<Arc<Limiter>>>, usize) {
    let clients: Vec<Option<&Client>> = entrants
        .iter()
        .map(|entrant| if let Entrant::Model(client) = entrant { Some(&**client) } else { None })
        .collect();
    let mut limiters = vec![None; clients.len()];
    let mut capacity = 0;
    for (first, client) in clients.iter().enumerate() {
        let Some(endpoint) = client.filter(|_| limiters[first].is_none()).map(Client::endpoint) else {
            continue;
        };
        let same_server = clients.iter().enumerate().filter_map(|(index, other)| {
            other
                .filter(|other| other.endpoint().same_origin(endpoint))
                .map(|other| (index, other.model().concurrency))
        });
        let configured = same_server.clone().filter_map(|(_, limit)| limit).min().map(usize::from);
        let default = if endpoint.is_local() { 1 } else { HOSTED_CONCURRENCY };
        let limit = configured.or(options.threads).unwrap_or(default);
        let limiter = Arc::new(Limiter::new(limit, Arc::clone(&options.stop)));
        for (index, _) in same_server {
            limiters[index] = Some(Arc::clone(&limiter));
        }
        capacity += limit;
    }
    (limiters, capacity)
}
