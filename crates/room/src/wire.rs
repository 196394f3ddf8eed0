//! What the routes take and give. The page's types are generated from these.

use qipai_engine::Lang;
use qipai_parts::Summary;
pub(crate) use qipai_parts::{Json, to_json as raw};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub(crate) struct Lobby {
    pub(crate) version: &'static str,
    pub(crate) games: Vec<GameCard>,
    /// Only for the owner.
    pub(crate) host: Option<Host>,
}

#[derive(Serialize, TS)]
pub(crate) struct GameCard {
    #[ts(type = "GameId")]
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    /// Under the default rules.
    pub(crate) seats: usize,
    pub(crate) bots: Vec<Choice>,
    pub(crate) models: Vec<Choice>,
    /// The bots that fill empty seats, in turn.
    pub(crate) house: Vec<String>,
    pub(crate) rules: Vec<RuleCard>,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct Choice {
    pub(crate) value: String,
    pub(crate) label: String,
}

#[derive(Serialize, TS)]
pub(crate) struct RuleCard {
    #[ts(type = "Term")]
    pub(crate) key: &'static str,
    pub(crate) help: &'static str,
    /// Empty where a value is typed.
    #[ts(type = "Array<Term | `${number}`>")]
    pub(crate) options: Vec<String>,
    pub(crate) range: String,
}

#[derive(Serialize, TS)]
pub(crate) struct Host {
    /// Where other machines reach the room, if they can.
    pub(crate) address: Option<String>,
    pub(crate) speed: f32,
    pub(crate) clock: u32,
}

#[derive(Default, Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct NewTable {
    pub(crate) game: String,
    #[ts(type = "Record<string, string>", optional)]
    pub(crate) rules: Option<Value>,
    /// Bots fill the rest.
    pub(crate) seats: Option<Vec<String>>,
    /// The owner's own seat, which the owner's key then opens.
    pub(crate) sit: Option<u8>,
    pub(crate) name: Option<String>,
    pub(crate) speed: Option<f32>,
    /// Seconds for a move, or 0 for no clock.
    pub(crate) clock: Option<u32>,
    /// Allows the coach although several people play.
    pub(crate) coach: Option<bool>,
    /// Makes it a practice table, for one person.
    pub(crate) seed: Option<u64>,
    /// `sit` is a chat's seat.
    #[serde(skip)]
    pub(crate) from_chat: bool,
    #[serde(skip)]
    pub(crate) chat_plays: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct Opened {
    pub(crate) id: String,
    pub(crate) tokens: Vec<Option<String>>,
    pub(crate) invite: String,
}

/// A table as one client may see it.
#[derive(Default, Serialize, TS)]
pub(crate) struct State {
    pub(crate) id: String,
    #[ts(type = "GameId")]
    pub(crate) game: String,
    pub(crate) hand: u32,
    pub(crate) seat: Option<u8>,
    /// This seat's accepted moves, over all hands.
    pub(crate) turn: u64,
    pub(crate) your_turn: bool,
    pub(crate) over: bool,
    pub(crate) legal: Vec<String>,
    #[ts(type = "unknown")]
    pub(crate) view: Json,
    pub(crate) result: Option<Summary>,
    pub(crate) seats: Vec<SeatState>,
    pub(crate) speed: f32,
    pub(crate) clock: u32,
    /// Whether a seat may ask the coach.
    pub(crate) coach: bool,
    pub(crate) practice: bool,
    /// The bots' seats wait for a chat's model.
    pub(crate) chat_plays: bool,
    pub(crate) can_undo: bool,
    /// The room's best score, in a game that keeps one.
    pub(crate) best: Option<i64>,
    pub(crate) is_owner: bool,
    pub(crate) invite: String,
    pub(crate) closed: bool,
}

#[derive(Clone, Default, Serialize, TS)]
pub(crate) struct SeatState {
    pub(crate) name: String,
    /// `human`, a bot or a model.
    pub(crate) player: String,
    /// Who takes over at the next hand.
    pub(crate) next: Option<String>,
    /// A person's seat that nobody has taken.
    pub(crate) open: bool,
    /// Someone other than the owner sits here.
    pub(crate) is_guest: bool,
    /// The owner has sent its person away, and autoplay finishes the hand.
    pub(crate) removed: bool,
    /// Its person's page has gone.
    pub(crate) away: bool,
    pub(crate) autoplay: bool,
    /// For the next hand.
    pub(crate) ready: bool,
    /// Milliseconds for which the table has waited for this seat, if it is waiting.
    pub(crate) waited: Option<u64>,
    /// Milliseconds that the clock allows for this move.
    pub(crate) allowed: Option<u64>,
    /// Why a bot made this model's last move.
    pub(crate) fallback: Option<String>,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct Frame {
    #[ts(type = "unknown")]
    pub(crate) view: Json,
    pub(crate) log: Vec<LogLine>,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct LogLine {
    /// Set where a seat speaks, and then `spans` holds only its words.
    pub(crate) speaker: Option<u8>,
    pub(crate) spans: Vec<(Style, String)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Style {
    Plain,
    Faint,
    Strong,
    Accent,
    Good,
    Bad,
    Card,
    RedCard,
}

/// A WebSocket client's first message.
#[derive(Deserialize, TS)]
pub(crate) struct Hello {
    pub(crate) token: String,
    #[ts(type = "'en' | 'zh'")]
    #[serde(default)]
    pub(crate) lang: Lang,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Push {
    /// The present: on connecting, at a new hand, and after a move is taken back.
    Whole {
        state: State,
        #[ts(type = "unknown")]
        backdrop: Json,
        rules: String,
        log: Vec<LogLine>,
        /// What leads up to `state`, to be animated.
        frames: Vec<Frame>,
    },
    Update {
        state: State,
        frames: Vec<Frame>,
    },
    Talk {
        line: LogLine,
    },
    /// Sent when nothing else is, so that a dead connection shows.
    Beat,
    /// The last message. Connecting again will not help.
    Refused {
        error: String,
    },
}

#[derive(Deserialize, TS)]
pub(crate) struct Move {
    pub(crate) turn: u64,
    pub(crate) r#move: String,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct Join {
    pub(crate) name: Option<String>,
    /// The first open one, unless given.
    pub(crate) seat: Option<u8>,
}

#[derive(Serialize, TS)]
pub(crate) struct Joined {
    pub(crate) seat: u8,
    pub(crate) token: String,
}

/// Whatever is given is changed.
#[derive(Default, Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct TableChange {
    pub(crate) speed: Option<f32>,
    pub(crate) clock: Option<u32>,
    pub(crate) coach: Option<bool>,
    pub(crate) closed: Option<bool>,
    pub(crate) chat_plays: Option<bool>,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct SeatChange {
    pub(crate) autoplay: Option<bool>,
    /// From the next hand. `human` opens the seat to someone new. A guest whom the owner replaces is removed at once.
    pub(crate) player: Option<String>,
    /// Between bots and models, the change need not wait.
    pub(crate) now: Option<bool>,
    /// Takes such a change back.
    pub(crate) stays: Option<bool>,
}

/// An open table, or a past hand.
#[derive(Serialize, TS)]
pub(crate) struct Listing {
    pub(crate) id: String,
    #[ts(type = "GameId")]
    pub(crate) game: String,
    pub(crate) hand: u32,
    /// Empty if the stored row is garbled.
    pub(crate) names: Vec<String>,
    /// The owner's seat.
    pub(crate) seat: Option<u8>,
    /// Once the hand is over.
    pub(crate) scores: Option<Vec<f64>>,
    /// Seconds since 1970.
    pub(crate) time: i64,
}

#[derive(Serialize, TS)]
pub(crate) struct Replay {
    #[ts(type = "GameId")]
    pub(crate) game: &'static str,
    pub(crate) hand: u64,
    pub(crate) hands: u64,
    /// Whose side of the table to look from.
    pub(crate) seat: u8,
    pub(crate) seats: Vec<SeatState>,
    #[ts(type = "unknown")]
    pub(crate) backdrop: Json,
    pub(crate) rules: String,
    pub(crate) frames: Vec<Frame>,
    /// How many steps lead to each frame.
    pub(crate) steps: Vec<usize>,
    /// In a match's record, what models were asked and what they answered.
    pub(crate) exchanges: Vec<Exchange>,
    pub(crate) result: Option<Summary>,
    /// Why the replay stops early.
    pub(crate) fault: Option<String>,
    pub(crate) formats: Vec<&'static str>,
}

#[derive(Serialize, TS)]
pub(crate) struct Exchange {
    /// The frame that shows the move.
    pub(crate) frame: usize,
    pub(crate) seat: u8,
    /// Empty while it is the same as at this seat's last move.
    pub(crate) system: String,
    pub(crate) prompt: String,
    pub(crate) tries: Vec<Try>,
    /// Which bot moved instead, and why.
    pub(crate) fallback: Option<String>,
    pub(crate) input_tokens: u64,
    pub(crate) output_tokens: u64,
    pub(crate) milliseconds: u64,
}

#[derive(Serialize, TS)]
pub(crate) struct Try {
    pub(crate) reasoning: String,
    pub(crate) reply: String,
    pub(crate) refused: Option<String>,
}
