//! A model in a seat: one turn, from the prompt to a legal move.

use std::sync::Arc;
use std::time::{Duration, Instant};

use qipai_engine::{
    Briefing, Cause, Decision, Dice, Fallback, Game, Lang, Message, Note, Player, Seen, Usage, excerpt,
};

use crate::{Client, Prompt, reading};

/// The longest remark that is kept, in characters.
const REMARK: usize = 200;

/// What came of asking a model for one move.
pub struct Attempt<G: Game> {
    /// A legal move, and the model's remark.
    pub outcome: Result<(G::Action, Option<String>), Failure>,
    pub usage: Usage,
}

pub struct Failure {
    pub cause: Cause,
    pub why: Message,
}

impl Client {
    /// Asks for a move, and again with the reason while the reply is refused, within the model's limits.
    pub fn attempt<G: Briefing>(&self, seen: &Seen<'_, G>, lang: Lang, dice: &mut Dice) -> Attempt<G> {
        let (model, start) = (self.model(), Instant::now());
        let deadline = start + Duration::from_secs_f64(model.deadline);
        let mut prompt = Prompt::new(seen, model, lang, dice);
        let (mut usage, mut corrections) = (Usage::default(), 0..model.corrections);
        let outcome = loop {
            let reply = match self.ask(&prompt, deadline, &mut usage) {
                Ok(reply) => reply,
                Err(fault) => break Err(Failure { cause: fault.trouble.cause(), why: fault.words() }),
            };
            match reading::read(&reply, seen) {
                Ok((action, remark)) => {
                    let remark = excerpt(&self.scrub(&remark), REMARK);
                    break Ok((action, remark.contains(char::is_alphanumeric).then_some(remark)));
                }
                Err(failure) if corrections.next().is_some() => prompt.correct(&failure.why),
                Err(failure) => break Err(failure),
            }
        };
        usage.milliseconds = start.elapsed().as_millis() as u64;
        Attempt { outcome, usage }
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

impl<G: Briefing> Player<G> for ModelSeat<G> {
    fn decide(&mut self, seen: &Seen<'_, G>, dice: &mut Dice) -> Decision<G> {
        let Attempt { outcome, usage } = self.client.attempt(seen, self.lang, dice);
        let (action, remark, fallback) = match outcome {
            Ok((action, remark)) => (action, remark, None),
            Err(Failure { cause, why }) => {
                let fallback =
                    Fallback { by: self.fallback_name.clone(), cause, why: why.get(self.lang).into() };
                (self.fallback.decide(seen, dice).action, None, Some(fallback))
            }
        };
        Decision { action, note: Some(Box::new(Note { remark, fallback, usage })) }
    }

    fn reads_events(&self) -> bool {
        true
    }
}
