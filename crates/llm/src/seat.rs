//! A model in a seat: one turn, from the prompt to a legal move.

use std::sync::Arc;

use qipai_engine::{
    Cause, Decision, Exchange, Fallback, Game, InfoState, Lang, Message, Note, Player, Rng, Try, excerpt, tr,
};
use qipai_parts::Prompt;

use crate::client::Clock;
use crate::fault::Fault;
use crate::tokens::Unmetered;
use crate::{ChatPrompt, Client, Meter, reading};

/// The longest remark that is kept, in characters.
pub const REMARK: usize = 200;

/// What came of asking for one move.
pub struct Attempt<G: Game> {
    /// A legal move.
    pub outcome: Result<G::Action, Failure>,
    pub note: Note,
}

pub struct Failure {
    pub cause: Cause,
    pub why: Message,
    pub outlook: Outlook,
}

/// What a failure says about the requests to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Open,
    /// They will go through when there are fewer.
    Throttled,
    /// None will until someone mends something, such as a key or a balance.
    Hopeless,
}

impl Failure {
    pub fn new(cause: Cause, why: Message) -> Failure {
        Failure { cause, why, outlook: Outlook::Open }
    }

    pub fn illegal<G: Prompt>(info: &InfoState<'_, G>, action: &G::Action, illegal: &G::Illegal) -> Failure {
        let action = G::spell(&info.view, action);
        let why = G::explain(illegal);
        let why = Message::new(|lang| tr!(lang, "`{action}`: {}", "`{action}`：{}", why.get(lang)));
        Failure::new(Cause::Illegal, why)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure { cause: fault.trouble.cause(), why: fault.words(), outlook: fault.trouble.outlook() }
    }
}

impl<G: Game> Attempt<G> {
    /// The move, or else the one that `fall_back` makes as the bot called `by`.
    pub fn or_else(self, by: &str, lang: Lang, fall_back: impl FnOnce() -> G::Action) -> Decision<G> {
        let Attempt { outcome, mut note } = self;
        let action = outcome.unwrap_or_else(|Failure { cause, why, .. }| {
            note.fallback = Some(Fallback { by: by.into(), cause, why: why.get(lang).into() });
            fall_back()
        });
        Decision { action, note: Some(Box::new(note)) }
    }

    /// Without the prompt, which names the seat's cards and would fill a table's record.
    #[must_use]
    pub fn brief(mut self) -> Attempt<G> {
        self.note.exchange = None;
        self
    }
}

impl Client {
    /// Asks for a move, and again with the reason while the reply is refused, within the model's limits.
    pub fn attempt<G: Prompt>(&self, info: &InfoState<'_, G>, lang: Lang, rng: &mut Rng) -> Attempt<G> {
        self.metered_attempt(info, lang, rng, &Unmetered)
    }

    /// As `attempt`, but each request needs the meter's leave.
    pub fn metered_attempt<G: Prompt>(
        &self,
        info: &InfoState<'_, G>,
        lang: Lang,
        rng: &mut Rng,
        meter: &dyn Meter,
    ) -> Attempt<G> {
        let model = self.model();
        let mut clock = Clock::start(self.model());
        let mut prompt = ChatPrompt::in_style(self.style(), info, model, lang, rng);
        let mut exchange =
            Exchange { system: prompt.system.clone(), prompt: prompt.user.clone(), tries: Vec::new() };
        let mut note = Note::default();
        let mut corrections = 0..model.corrections;
        let outcome = loop {
            let reply = match self.ask(&prompt, &mut clock, &mut note, meter) {
                Ok(reply) => reply,
                Err(fault) => break Err(fault.into()),
            };
            let read = reading::read(&reply, info);
            let refused = read.as_ref().err().map(|failure| failure.why.get(lang).into());
            exchange.tries.push(Try::new(&reply.reasoning, &reply.transcript(), refused));
            match read.inspect_err(|failure| note.fail(failure.cause)) {
                Ok((action, remark)) => {
                    let remark = excerpt(&self.scrub(&remark), REMARK);
                    note.remark = remark.contains(char::is_alphanumeric).then_some(remark);
                    break Ok(action);
                }
                Err(failure) if corrections.next().is_some() => prompt.correct(&failure.why),
                Err(failure) => break Err(failure),
            }
        };
        (note.usage.milliseconds, note.exchange) = (clock.milliseconds(), Some(exchange));
        Attempt { outcome, note }
    }

    /// Whether the model answers at all, asked for one word.
    pub fn ping(&self, meter: &dyn Meter) -> Result<(), Failure> {
        let reply =
            self.ask(&ChatPrompt::ping(), &mut Clock::start(self.model()), &mut Note::default(), meter);
        Ok(reply.map(drop)?)
    }
}

/// A player that always moves: when the model does not, a bot does, and the decision says so.
pub struct ModelSeat<G: Game> {
    pub client: Arc<Client>,
    /// The language of the prompt and of the reasons.
    pub lang: Lang,
    pub fallback: Box<dyn Player<G>>,
    pub fallback_name: String,
}

impl<G: Prompt> Player<G> for ModelSeat<G> {
    fn decide(&mut self, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G> {
        if let Some(action) = G::forced_move(info) {
            return Decision::plain(action);
        }
        let attempt = self.client.attempt(info, self.lang, rng).brief();
        attempt.or_else(&self.fallback_name, self.lang, || self.fallback.decide(info, rng).action)
    }

    fn reads_events(&self) -> bool {
        true
    }
}
