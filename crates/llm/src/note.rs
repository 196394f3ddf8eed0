//! The note that a record keeps beside a model's or an outside program's move: what was said, what failed, and
//! what it cost.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use qipai_engine::{Annotation, Lang, Words, excerpt, printable, tr};
use qipai_parts::MovedBy;
use serde::{Deserialize, Serialize};

/// How a model's move came about. Its texts may name cards, so they belong to that seat until the hand ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// What the player said about its move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallback: Option<Fallback>,
    pub usage: Usage,
    /// The version of the model, as the provider named it in its reply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// How many tries failed for each cause, whether or not a later one succeeded.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub failures: BTreeMap<Cause, u64>,
    /// The prompt and the replies, which only a match keeps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exchange: Option<Exchange>,
}

impl Note {
    /// Reads the note beside a decision or a step, if a model or an outside program was asked for it.
    pub fn of(annotation: &Option<Annotation>) -> Option<Note> {
        annotation.as_ref().filter(|_| MovedBy::of(annotation).is_none())?.read()
    }

    /// Counts one failed try.
    pub fn fail(&mut self, cause: Cause) {
        *self.failures.entry(cause).or_default() += 1;
    }

    /// Adds the usage and the failures of an earlier attempt at the same move.
    pub fn carry(&mut self, earlier: &Note) {
        self.usage += earlier.usage;
        add_counts(&mut self.failures, &earlier.failures);
    }
}

/// What was sent for one move, and what came back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exchange {
    /// The system prompt. It is left out while it is the same as at this seat's last move.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub system: String,
    pub prompt: String,
    pub tries: Vec<Try>,
}

/// One reply to the request for a move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Try {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reasoning: String,
    pub reply: String,
    /// Why it did not count. A model is told this with the next prompt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
}

impl Try {
    /// Keeps both texts whole, up to a length of about half a million tokens. Beyond that it keeps the end, where the
    /// answer is, so that a move's tries fit on one line of a record.
    pub fn new(reasoning: &str, reply: &str, refused: Option<String>) -> Try {
        const MAX_BYTES: usize = 2 << 20;
        let tail = |text: &str| {
            let from = text.ceil_char_boundary(text.len().saturating_sub(MAX_BYTES));
            let lines: Vec<String> = text[from..].lines().map(printable).collect();
            let ellipsis = if from > 0 { "…" } else { "" };
            format!("{ellipsis}{}", lines.join("\n").trim())
        };
        Try { reasoning: tail(reasoning), reply: tail(reply), refused }
    }
}

/// A bot had to make this move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fallback {
    /// The bot that moved, or [`Fallback::FORFEIT`].
    pub by: String,
    /// The cause names no card, so everyone may see it.
    pub cause: Cause,
    /// The details may name cards, so they are private to the seat.
    pub why: String,
}

impl Fallback {
    /// This stands in for the bot's name where the failure lost the game.
    pub const FORFEIT: &str = "forfeit";

    /// What the whole table may be told.
    pub fn words(&self, lang: Lang) -> String {
        let by = excerpt(&self.by, 20);
        let cause = self.cause.words().get(lang);
        if by == Fallback::FORFEIT {
            return tr!(lang, "forfeited: {cause}", "判负：{cause}");
        }
        tr!(lang, "{by} moved instead: {cause}", "由 {by} 代打：{cause}")
    }

    /// What is wrong with the endpoint, if that is the cause. A provider's own words follow ours in brackets, and are
    /// left out here, since they may quote the prompt and so the seat's cards.
    pub fn diagnosis(&self) -> Option<&str> {
        let is_endpoints =
            matches!(self.cause, Cause::TimedOut | Cause::Transport | Cause::Rejected | Cause::OverLimit);
        self.why.split(['(', '（']).next().filter(|_| is_endpoints).map(str::trim)
    }
}

/// Why a try gave no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Illegal,
    Unreadable,
    CutOff,
    TimedOut,
    /// A transient fault, such as a dropped connection or a rate limit, outlasted the retries.
    Transport,
    /// The endpoint will not serve the request as it stands.
    Rejected,
    /// An outside program ended before it answered.
    Crashed,
    /// The room's spending limit was reached, so the model was not asked.
    OverLimit,
}

impl Cause {
    /// The causes that a match counts, which are all but `OverLimit`. A match that reaches its spending limit stops,
    /// and does not let a bot move instead.
    pub const IN_MATCH: [Cause; 7] = {
        use Cause::*;
        [Illegal, Unreadable, CutOff, TimedOut, Transport, Rejected, Crashed]
    };

    pub fn words(self) -> Words {
        match self {
            Cause::Illegal => Words("illegal move", "违规"),
            Cause::Unreadable => Words("unreadable reply", "回复无法识别"),
            Cause::CutOff => Words("reply cut off", "回复被截断"),
            Cause::TimedOut => Words("out of time", "超时"),
            Cause::Transport => Words("endpoint unavailable", "接口不可用"),
            Cause::Rejected => Words("request rejected", "请求被拒绝"),
            Cause::Crashed => Words("program crashed", "程序崩溃"),
            Cause::OverLimit => Words("spending limit reached", "已达用量上限"),
        }
    }
}

/// What a model's moves cost, thinking and cached tokens included. Tokens that the provider did not report, as for a
/// request that timed out, are estimated high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    pub requests: u64,
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub milliseconds: u64,
}

impl Usage {
    pub fn tokens(&self) -> u64 {
        self.input_tokens.saturating_add(self.output_tokens)
    }
}

impl AddAssign for Usage {
    fn add_assign(&mut self, more: Usage) {
        self.requests = self.requests.saturating_add(more.requests);
        self.input_tokens = self.input_tokens.saturating_add(more.input_tokens);
        self.output_tokens = self.output_tokens.saturating_add(more.output_tokens);
        self.milliseconds = self.milliseconds.saturating_add(more.milliseconds);
    }
}

/// Adds each count of `more` to the count for the same cause.
pub fn add_counts(counts: &mut BTreeMap<Cause, u64>, more: &BTreeMap<Cause, u64>) {
    for (&cause, &added) in more {
        let count = counts.entry(cause).or_default();
        *count = count.saturating_add(added);
    }
}
