//! The fields of a question about a position, and how the cards in them are read.

use qipai_engine::{Message, Notation, Seat, message, normalize};
use serde::Deserialize;
use serde_json::Value;

use crate::rules::{Action, Cards, DouDizhu, HAND_SIZE, Illegal, KITTY_SIZE, Phase, Play, SEATS};
use crate::views::notation::{read_cards, read_move};

/// A question about the play numbers the seats from the landlord.
pub(super) const LANDLORD: Seat = Seat(0);
pub(super) const MAX_CARDS: u32 = HAND_SIZE + KITTY_SIZE;

/// Cards as text, or as a list of cards such as RLCard's `["SK", "DK"]`.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct CardText(pub(super) String);

impl TryFrom<Value> for CardText {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<CardText, Self::Error> {
        let text = match value {
            Value::String(text) => Some(text),
            Value::Array(cards) => {
                cards.iter().map(Value::as_str).collect::<Option<Vec<_>>>().map(|cards| cards.join(" "))
            }
            _ => None,
        };
        text.map(CardText).ok_or("expected a string, or a list of strings")
    }
}

#[derive(Deserialize)]
pub(super) struct MovesQuestion {
    pub(super) hand: CardText,
    pub(super) last: Option<CardText>,
}

#[derive(Deserialize)]
pub(super) struct AdviseQuestion {
    pub(super) seat: Option<u8>,
    pub(super) hand: Option<CardText>,
    pub(super) kitty: Option<CardText>,
    #[serde(default)]
    pub(super) history: Vec<CardText>,
    pub(super) bids: Option<Vec<String>>,
    #[serde(default)]
    pub(super) rules: Value,
    pub(super) gone: Option<CardText>,
    pub(super) left: Option<Vec<Value>>,
    pub(super) last: Option<CardText>,
    pub(super) by: Option<u8>,
    pub(super) hands: Option<Vec<CardText>>,
}

impl AdviseQuestion {
    /// Each seat's number of cards, if `left` holds just that. A flag gives the numbers as text.
    pub(super) fn cards_left(&self) -> Option<[u8; SEATS]> {
        let mut counts: Vec<u8> = Vec::new();
        for value in self.left.as_ref()? {
            let text = value.as_str().map_or_else(|| value.to_string(), normalize);
            counts.push(text.parse().ok()?);
        }
        counts.try_into().ok()
    }
}

/// Says in which field of the question a problem lies.
pub(super) fn in_field(name: &'static str) -> impl Fn(Message) -> Message {
    move |problem| problem.at(&Message::raw(name))
}

pub(super) fn read_hand(text: &str) -> Result<Cards, Message> {
    let hand = read_cards(text)?;
    if hand.len() > MAX_CARDS {
        return Err(message!("a hand holds at most {MAX_CARDS} cards", "手牌最多 {MAX_CARDS} 张"));
    }
    Ok(hand)
}

pub(super) fn read_last(text: &str) -> Result<Play, Message> {
    let Action::Play(cards) = read_move(text, Phase::Playing, Cards::NONE)? else {
        return Err(message!("give the last cards played, or nothing to lead", "请给出要压的牌；首出则留空"));
    };
    Play::of(cards).map_err(|error| DouDizhu::explain(&Illegal::NoPattern { cards, error }))
}
