//! The result of asking a model or an outside program for one move.

use qipai_engine::{Annotation, Decision, Game, InfoState, Lang, Message, tr};
use qipai_parts::Prompt;

use crate::note::{Cause, Fallback, Note};

/// The longest remark that is kept, in characters.
pub const MAX_REMARK_CHARS: usize = 200;

/// The result of asking for one move, with all its retries and corrections.
pub struct Attempt<G: Game> {
    /// A legal move, or why there is none.
    pub outcome: Result<G::Action, Failure>,
    /// What the attempt used, and what was said.
    pub note: Note,
}

/// Why a player gave no legal move.
pub struct Failure {
    pub cause: Cause,
    pub why: Message,
    pub severity: Severity,
}

/// What a failure implies for the requests to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The next request may well succeed.
    Ordinary,
    /// The provider limits the rate, so requests will succeed when there are fewer.
    Throttled,
    /// No request will succeed until someone mends something, such as a key or a balance.
    Fatal,
}

impl Failure {
    pub fn new(cause: Cause, why: Message) -> Failure {
        Failure { cause, why, severity: Severity::Ordinary }
    }

    pub fn illegal<G: Prompt>(info: &InfoState<'_, G>, action: &G::Action, illegal: &G::Illegal) -> Failure {
        let action = G::spell(&info.view, action);
        let why = G::explain(illegal);
        let why = Message::new(|lang| tr!(lang, "`{action}`: {}", "`{action}`：{}", why.get(lang)));
        Failure::new(Cause::Illegal, why)
    }
}

impl<G: Game> Attempt<G> {
    /// Returns the move, or else the one that `fall_back` makes. The note then names the bot `by`.
    pub fn or_else(self, by: &str, lang: Lang, fall_back: impl FnOnce() -> G::Action) -> Decision<G> {
        let Attempt { outcome, mut note } = self;
        let action = outcome.unwrap_or_else(|Failure { cause, why, .. }| {
            note.fallback = Some(Fallback { by: by.into(), cause, why: why.get(lang).into() });
            fall_back()
        });
        Decision { action, note: Some(Annotation::new(&note)) }
    }

    /// Drops the prompt and the replies, which name the seat's cards and would fill a table's record.
    #[must_use]
    pub fn without_exchange(mut self) -> Attempt<G> {
        self.note.exchange = None;
        self
    }
}
