//! A model as a player: the loop of prompt, reply and correction that ends in a legal move.

use std::sync::Arc;

use qipai_engine::{Decision, Game, InfoState, Lang, Player, Rng, excerpt};
use qipai_parts::Prompt;

use crate::attempt::{Attempt, Failure, MAX_REMARK_CHARS};
use crate::client::{Client, MoveClock};
use crate::interpret;
use crate::meter::{Meter, Unmetered};
use crate::note::{Exchange, Note, Try};
use crate::prompt::ChatPrompt;

const MAX_VERSION_CHARS: usize = 200;

impl Client {
    /// Asks for a move. While the reply is illegal or unreadable it asks again with the reason, up to the model's
    /// limits.
    pub fn attempt<G: Prompt>(&self, info: &InfoState<'_, G>, lang: Lang, rng: &mut Rng) -> Attempt<G> {
        self.metered_attempt(info, "", lang, rng, &Unmetered)
    }

    /// As `attempt`, but `meter` must admit each request, and `earlier` tells of the sitting's earlier hands.
    pub fn metered_attempt<G: Prompt>(
        &self,
        info: &InfoState<'_, G>,
        earlier: &str,
        lang: Lang,
        rng: &mut Rng,
        meter: &dyn Meter,
    ) -> Attempt<G> {
        let model = self.model();
        let mut clock = MoveClock::start(self.model());
        let mut prompt = ChatPrompt::in_sitting(info, earlier, model, self.style(), lang, rng);
        let mut exchange =
            Exchange { system: prompt.system.clone(), prompt: prompt.user.clone(), tries: Vec::new() };
        let mut note = Note::default();
        let mut corrections = 0;
        let outcome = loop {
            let reply = match self.ask(&prompt, &mut clock, &mut note, meter) {
                Ok(reply) => reply,
                Err(fault) => break Err(fault.into()),
            };
            note.version =
                Some(excerpt(&reply.version, MAX_VERSION_CHARS)).filter(|version| !version.is_empty());
            let read = interpret::read_move(&reply, info);
            let refused = read.as_ref().err().map(|failure| failure.why.get(lang).into());
            exchange.tries.push(Try::new(&reply.reasoning, &reply.transcript(), refused));
            if let Err(failure) = &read {
                note.fail(failure.cause);
            }
            match read {
                Ok((action, remark)) => {
                    let remark = excerpt(&self.redact(&remark), MAX_REMARK_CHARS);
                    note.remark = remark.contains(char::is_alphanumeric).then_some(remark);
                    break Ok(action);
                }
                Err(failure) if corrections < model.corrections => {
                    corrections += 1;
                    prompt.correct(&failure.why);
                }
                Err(failure) => break Err(failure),
            }
        };
        note.usage.milliseconds = clock.milliseconds();
        note.exchange = Some(exchange);
        Attempt { outcome, note }
    }

    /// Asks for one word, to find out whether the model answers at all.
    pub fn ping(&self, meter: &dyn Meter) -> Result<(), Failure> {
        let reply =
            self.ask(&ChatPrompt::ping(), &mut MoveClock::start(self.model()), &mut Note::default(), meter);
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
        let attempt = self.client.attempt(info, self.lang, rng).without_exchange();
        attempt.or_else(&self.fallback_name, self.lang, || self.fallback.decide(info, rng).action)
    }

    fn reads_events(&self) -> bool {
        true
    }
}
