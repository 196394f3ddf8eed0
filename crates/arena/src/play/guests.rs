//! Models and outside programs in a match.
//!
//! A failure that is the player's own costs it the move. One that is its endpoint's must not: the match waits, and
//! then stops.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use qipai_catalog::{Entrant, Program, advice, sample};
use qipai_engine::{Cause, Decision, InfoState, Lang, Message, Note, Rng, Table, Usage, message};
use qipai_llm::{Attempt, Client, Failure, Gate, Meter, Outlook};
use qipai_parts::Playable;

use super::RunOptions;
use super::budget::Budget;
use crate::{Folder, Plan, Results};

/// Requests at once to a hosted server, unless the user names a number. A local one queues all but one.
const HOSTED_CONCURRENCY: usize = 8;
/// Times that one move is asked for anew, while its endpoint comes and goes.
const MAX_OUTAGES: u32 = 5;

/// Ends a match before its last deal. Without a reason, it was told to stop.
pub(super) struct Halt(pub(super) Option<Message>);

impl From<Message> for Halt {
    fn from(why: Message) -> Halt {
        Halt(Some(why))
    }
}

enum Guest {
    Model(Box<Client>),
    Program(Program, Gate),
}

pub(super) struct Guests<'a> {
    /// `None` for a bot.
    guests: Vec<Option<Guest>>,
    names: Vec<String>,
    fallback: String,
    lang: Lang,
    patience: Duration,
    pub(super) budget: Budget,
    /// The requests that the endpoints take at once, between them.
    pub(super) capacity: usize,
    folder: Option<&'a Folder>,
    stop: Arc<AtomicBool>,
    tell: &'a (dyn Fn(Message) + Sync),
    /// The kinds of fallback that the user has heard of.
    told: Mutex<BTreeSet<(usize, Cause)>>,
}

impl<'a> Guests<'a> {
    pub(super) fn new(
        results: &Results,
        entrants: Vec<Entrant>,
        terms: &RunOptions,
        folder: Option<&'a Folder>,
        tell: &'a (dyn Fn(Message) + Sync),
    ) -> Guests<'a> {
        let plan = results.plan();
        let (gates, capacity) = gates(&entrants, terms);
        // Games that wait for models may be many more than the cores, and a program's clock runs.
        let programs = terms.threads.filter(|_| !plan.has_models()).unwrap_or_else(super::cores);
        let guest = |(entrant, gate): (Entrant, Option<Arc<Gate>>)| match entrant {
            Entrant::Bot(_) | Entrant::Trained(_) => None,
            Entrant::Model(client) => Some(Guest::Model(client.behind(gate?).into())),
            Entrant::Program(mut program) => {
                program.move_time = terms.move_time;
                Some(Guest::Program(program, Gate::new(programs, Arc::clone(&terms.stop))))
            }
        };
        Guests {
            guests: entrants.into_iter().zip(gates).map(guest).collect(),
            names: plan.labels(),
            fallback: plan.fallback.clone(),
            lang: terms.lang,
            patience: terms.patience,
            budget: Budget::new(terms.caps, plan, &results.spent),
            capacity,
            folder,
            stop: Arc::clone(&terms.stop),
            tell,
            told: Mutex::default(),
        }
    }

    #[inline]
    pub(super) fn includes(&self, player: usize) -> bool {
        self.guests[player].is_some()
    }

    /// Starts each program, and asks each model for one move. A bad move passes, with a warning; no reply does not.
    pub(super) fn test<G: Playable>(&self, plan: &Plan, setup: &G::Setup) -> Result<(), Halt> {
        for (player, guest) in self.guests.iter().enumerate() {
            let client = match guest {
                Some(Guest::Model(client)) => client,
                Some(Guest::Program(program, _)) => {
                    program.check()?;
                    continue;
                }
                None => continue,
            };
            let table = Table::<G>::new(setup.clone()).map_err(|illegal| G::explain(&illegal))?;
            let (table, seat) = sample(Table::<G>::new(table.game().pairing(setup).setup).unwrap_or(table))?;
            let Attempt { outcome, .. } =
                self.call(player, client, &table.info_state(seat), &Rng::new(plan.seed))?;
            let place = message!("{}, in its test call", "{} 的测试调用", self.names[player]);
            if let Err(Failure { cause, why, .. }) = outcome {
                let advice = advice(cause, client);
                let why = Message::new(|lang| {
                    let advice = advice.iter().map(|advice| format!("\n{}", advice.get(lang)));
                    why.get(lang).to_string() + &advice.collect::<String>()
                });
                if is_unanswered(cause) {
                    return Err(self.halt(why.at(&place)));
                }
                (self.tell)(why.at(&place));
            }
        }
        Ok(())
    }

    pub(super) fn decide<'d, G: Playable>(
        &self,
        player: usize,
        opponent: usize,
        info: &InfoState<'_, G>,
        rng: &'d mut Rng,
        fall_back: impl FnOnce(&'d mut Rng) -> G::Action,
    ) -> Result<Decision<G>, Halt> {
        let attempt = match &self.guests[player] {
            Some(Guest::Model(client)) => match G::forced_move(info) {
                Some(action) => return Ok(Decision::plain(action)),
                None => self.ask_model(player, client, info, rng)?,
            },
            Some(Guest::Program(program, gate)) => {
                let _pass = gate.enter().ok_or(Halt(None))?;
                program.attempt(info, opponent, self.lang)
            }
            None => return Ok(Decision::plain(fall_back(rng))),
        };
        if let Err(Failure { cause, why, .. }) = &attempt.outcome
            && self.told.lock().unwrap_or_else(PoisonError::into_inner).insert((player, *cause))
        {
            let name = &self.names[player];
            let by = &self.fallback;
            (self.tell)(why.clone().at(&message!("{by} moved for {name}", "{by} 替 {name} 走了一步")));
        }
        Ok(attempt.or_else(&self.fallback, self.lang, || fall_back(rng)))
    }

    fn ask_model<G: Playable>(
        &self,
        player: usize,
        client: &Client,
        info: &InfoState<'_, G>,
        rng: &Rng,
    ) -> Result<Attempt<G>, Halt> {
        let mut earlier = Note::default();
        let mut repeats = 0;
        let start = Instant::now();
        loop {
            let mut attempt = self.call(player, client, info, rng)?;
            attempt.note.carry(&earlier);
            let failure = match &attempt.outcome {
                Err(failure) if is_unanswered(failure.cause) => failure,
                _ => return Ok(attempt),
            };
            let is_its_own = match failure.outlook {
                Outlook::Hopeless => return Err(self.halt_for(player, failure)),
                Outlook::Throttled if repeats >= 2 && start.elapsed() > self.patience => {
                    return Err(self.halt_for(player, failure));
                }
                Outlook::Throttled => false,
                Outlook::Open if repeats > MAX_OUTAGES => return Err(self.halt_for(player, failure)),
                // An outage may have ended just before the ping, so a transport failure is tried once more anyway.
                Outlook::Open => {
                    self.is_up_at_once(player, client)? && (failure.cause != Cause::Transport || repeats > 0)
                }
            };
            if is_its_own {
                return Ok(attempt);
            }
            (earlier, repeats) = (attempt.note, repeats + 1);
        }
    }

    /// Returns once the endpoint answers a ping, and says whether it answered the first.
    fn is_up_at_once(&self, player: usize, client: &Client) -> Result<bool, Halt> {
        let start = Instant::now();
        let mut is_first = true;
        loop {
            let Err(failure) = self.pay_for(player, |meter| client.ping(meter))? else { return Ok(is_first) };
            if failure.outlook == Outlook::Hopeless || start.elapsed() >= self.patience {
                return Err(self.halt_for(player, &failure));
            }
            // Short naps, so that a stop is noticed.
            let naps = (0..20).take_while(|_| !self.stop.load(Relaxed));
            naps.for_each(|_| std::thread::sleep(Duration::from_millis(100)));
            is_first = false;
        }
    }

    fn call<G: Playable>(
        &self,
        player: usize,
        client: &Client,
        info: &InfoState<'_, G>,
        rng: &Rng,
    ) -> Result<Attempt<G>, Halt> {
        self.pay_for(player, |meter| client.metered_attempt(info, self.lang, &mut rng.fork(0), meter))
    }

    fn pay_for<T>(&self, player: usize, call: impl FnOnce(&dyn Meter) -> T) -> Result<T, Halt> {
        let meter = PlayerMeter { guests: self, player, halt: OnceCell::new() };
        let outcome = call(&meter);
        meter.halt.into_inner().map_or(Ok(outcome), Err)
    }

    fn halt_for(&self, player: usize, failure: &Failure) -> Halt {
        self.halt(failure.why.clone().at(&Message::raw(&self.names[player])))
    }

    /// Only the first to stop the match has a reason; the others fail because it did.
    fn halt(&self, why: Message) -> Halt {
        Halt((!self.stop.swap(true, Relaxed)).then_some(why))
    }
}

/// Holds one player's requests to the caps, and bills each to the folder as it ends.
struct PlayerMeter<'a> {
    guests: &'a Guests<'a>,
    player: usize,
    /// Set once a cap is reached or a bill cannot be written.
    halt: OnceCell<Halt>,
}

impl Meter for PlayerMeter<'_> {
    fn admit(&self) -> bool {
        if self.halt.get().is_none()
            && let Err(cap) = self.guests.budget.reserve(self.player)
        {
            self.halt.get_or_init(|| self.guests.halt(cap));
        }
        self.halt.get().is_none()
    }

    fn settle(&self, usage: Usage) {
        self.guests.budget.settle(self.player, usage);
        if let Some(folder) = self.guests.folder.filter(|_| usage.requests > 0)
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

/// Each model's gate, which those on one server share at the lowest of their limits, and the sum of the limits.
fn gates(entrants: &[Entrant], terms: &RunOptions) -> (Vec<Option<Arc<Gate>>>, usize) {
    let clients: Vec<Option<&Client>> = entrants
        .iter()
        .map(|entrant| if let Entrant::Model(client) = entrant { Some(&**client) } else { None })
        .collect();
    let mut gates = vec![None; clients.len()];
    let mut capacity = 0;
    for (first, client) in clients.iter().enumerate() {
        let Some(endpoint) = client.filter(|_| gates[first].is_none()).map(Client::endpoint) else {
            continue;
        };
        let sharers = clients.iter().enumerate().filter_map(|(at, other)| {
            other
                .filter(|other| other.endpoint().same_origin(endpoint))
                .map(|other| (at, other.model().concurrency))
        });
        let set = sharers.clone().filter_map(|(_, limit)| limit).min().map(usize::from);
        let limit = set.or(terms.threads).unwrap_or(if endpoint.is_local() { 1 } else { HOSTED_CONCURRENCY });
        let gate = Arc::new(Gate::new(limit, Arc::clone(&terms.stop)));
        sharers.for_each(|(at, _)| gates[at] = Some(Arc::clone(&gate)));
        capacity += limit;
    }
    (gates, capacity)
}
