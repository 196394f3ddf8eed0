//! Positions as JSON, for the commands `moves` and `advise` and for outside players.
//!
//! [`question`] has the fields that are read. [`replay`] makes a table from a history, and [`midgame`] answers the
//! questions that give none.

mod midgame;
mod question;
mod replay;

use qipai_engine::{Game, InfoState, Message, Notation, Rules, Seat, Table, Words, message, tr};
use qipai_parts::{Answer, Field, FieldKind, Positions, read_fields};
use serde_json::{Map, Value, json};

use self::question::{AdviseQuestion, CardText, LANDLORD, MovesQuestion, in_field, read_hand, read_last};
use self::replay::{reconstruct_bidding, reconstruct_play};
use super::notation::read_cards;
use super::text::action_text;
use crate::rules::{Action, Bidding, DouDizhu, Event, Illegal, Options, Phase, Play, SEATS, for_each_play};

const HAND: Field = Field {
    name: "hand",
    kind: FieldKind::Text,
    help: Words("The cards in hand, such as 3355BR", "手牌，如 3355BR"),
};

impl Positions for DouDizhu {
    const MOVES_FIELDS: &'static [Field] = &[
        HAND,
        Field {
            name: "last",
            kind: FieldKind::Text,
            help: Words("The play to beat; leave it out to lead", "要压的牌；首出时不写"),
        },
    ];
    const ADVISE_FIELDS: &'static [Field] = &[
        Field {
            name: "seat",
            kind: FieldKind::Number,
            help: Words("The seat to move; 0 is the landlord", "轮到的座位，0 是地主"),
        },
        HAND,
        Field {
            name: "kitty",
            kind: FieldKind::Text,
            help: Words("The three cards that the landlord took", "地主拿到的三张底牌"),
        },
        Field {
            name: "history",
            kind: FieldKind::List,
            help: Words("Every move from the first lead, such as 88,pass", "从首出起的每一手，如 88,pass"),
        },
        Field {
            name: "bids",
            kind: FieldKind::List,
            help: Words(
                "Instead of a history: the bids and doubles so far, from seat 0's, such as 1,pass",
                "代替 --history：从 0 号位起的叫牌和加倍，如 1,pass",
            ),
        },
        Field {
            name: "rules",
            kind: FieldKind::Rules,
            help: Words("With bids, a table rule, as KEY=VALUE", "与 --bids 同用的规则，写成 名称=值"),
        },
        Field {
            name: "gone",
            kind: FieldKind::Text,
            help: Words(
                "Instead of a history: every card that has been played",
                "代替 --history：所有已经打出的牌",
            ),
        },
        Field {
            name: "left",
            kind: FieldKind::List,
            help: Words(
                "With gone, each seat's number of cards, such as 5,2,9",
                "与 --gone 同用：各家剩几张，如 5,2,9",
            ),
        },
        Field {
            name: "hands",
            kind: FieldKind::List,
            help: Words(
                "To solve an ending: every hand, from the landlord's",
                "求解残局：三家的手牌，从地主起",
            ),
        },
        Field {
            name: "last",
            kind: FieldKind::Text,
            help: Words("With gone or hands, the play to beat", "与 --gone 或 --hands 同用：要压的牌"),
        },
        Field {
            name: "by",
            kind: FieldKind::Number,
            help: Words("Whose play that is [default: the seat before]", "这手牌是谁出的 [默认：上家]"),
        },
    ];

    fn moves(position: &Map<String, Value>) -> Result<Answer, Message> {
        let question: MovesQuestion = read_fields(position, Self::MOVES_FIELDS)?;
        let hand = read_hand(&question.hand.0).map_err(in_field("hand"))?;
        let to_beat = match question.last {
            Some(CardText(last)) if !last.trim().is_empty() => {
                Some(read_last(&last).map_err(in_field("last"))?)
            }
            _ => None,
        };
        let mut found = Vec::new();
        for_each_play(hand, to_beat, |play| found.push(play));
        let legal = found.iter().map(|play| play.cards.to_string()).chain(to_beat.map(|_| "pass".into()));
        let words = Message::new(|lang| {
            let rows = found.chunk_by(|one, other| one.pattern == other.pattern).map(|plays| {
                let cards: Vec<String> = plays.iter().map(|play| play.cards.to_string()).collect();
                tr!(lang, "{}: {}", "{}：{}", plays[0].pattern.name().get(lang), cards.join(" "))
            });
            let pass = to_beat.map(|_| action_text(Phase::Playing, Action::Pass, lang));
            rows.chain(pass).collect::<Vec<_>>().join("\n")
        });
        Ok(Answer { json: Map::from_iter([("legal".into(), legal.collect())]), words })
    }

    fn solve(position: &Map<String, Value>) -> Result<Option<Answer>, Message> {
        let question: AdviseQuestion = read_fields(position, Self::ADVISE_FIELDS)?;
        let seat = question.seat.map_or(LANDLORD, Seat);
        question.hands.as_ref().map(|hands| midgame::solve_ending(&question, seat, hands)).transpose()
    }

    fn reconstruct(position: &Map<String, Value>) -> Result<(Table<Self>, Seat), Message> {
        let question: AdviseQuestion = read_fields(position, Self::ADVISE_FIELDS)?;
        let (Some(seat), Some(CardText(hand))) = (question.seat.map(Seat), &question.hand) else {
            return Err(message!(
                "give the `seat` and its `hand`, or all `hands`",
                "请给出 `seat` 和它的 `hand`，或者给出所有的 `hands`"
            ));
        };
        if seat.index() >= SEATS {
            return Err(DouDizhu::explain(&Illegal::NoSuchSeat(seat)));
        }
        let hand = read_hand(hand).map_err(in_field("hand"))?;
        let kitty = question
            .kitty
            .as_ref()
            .map(|kitty| read_cards(&kitty.0))
            .transpose()
            .map_err(in_field("kitty"))?;
        if let Some(bids) = &question.bids {
            let rules = Rules::from_json(Self::RULES, &question.rules)?.read()?;
            return reconstruct_bidding(seat, hand, kitty, bids, rules).map(|table| (table, seat));
        }
        // A history tells more, so it is preferred wherever a program gives both.
        if question.history.is_empty() && (question.gone.is_some() || question.left.is_some()) {
            return midgame::reconstruct(&question, seat, hand, kitty.unwrap_or_default())
                .map(|table| (table, seat));
        }
        if question.history.is_empty() && question.last.as_ref().is_some_and(|last| !last.0.trim().is_empty())
        {
            return Err(message!(
                "with `last`, give `gone` and `left`",
                "给出 `last` 时，也要给出 `gone` 和 `left`"
            ));
        }
        let kitty = kitty.ok_or_else(|| {
            message!("give the `kitty`, or before play the `bids`", "请给出 `kitty`；出牌之前则给出 `bids`")
        })?;
        reconstruct_play(seat, hand, kitty, &question.history).map(|table| (table, seat))
    }

    fn advice(info: &InfoState<'_, Self>, action: &Action) -> Answer {
        let words = Message::new(|lang| match action {
            Action::Play(cards) if let Ok(play) = Play::of(*cards) => play.words(lang),
            _ => action_text(info.view.public.phase, *action, lang),
        });
        Answer { json: Map::from_iter([("move".into(), action.to_string().into())]), words }
    }

    fn question(info: &InfoState<'_, Self>) -> Option<Value> {
        let public = &info.view.public;
        let hand = info.view.hand().to_string();
        let counted_from = |first: Seat| (info.seat.index() + SEATS - first.index()) % SEATS;
        let kitty = public.kitty.to_string();
        if matches!(public.phase, Phase::Playing | Phase::Over) {
            let history = info.events().filter_map(|event| match event {
                Event::Played { play, .. } => Some(Action::Play(play.cards)),
                Event::Passed { .. } => Some(Action::Pass),
                _ => None,
            });
            let seat = counted_from(public.landlord?);
            let history = history.collect::<Vec<_>>();
            return Some(json!({"seat": seat, "hand": hand, "kitty": kitty, "history": history}));
        }
        let spoken = info.events().filter_map(|event| match *event {
            Event::Spoke { seat, action, .. } => Some((seat, action)),
            _ => None,
        });
        let (speakers, bids): (Vec<_>, Vec<_>) = spoken.unzip();
        let appointed = public.landlord.filter(|_| public.rules.bidding == Bidding::None);
        let seat = counted_from(appointed.or(speakers.first().copied()).unwrap_or(info.seat));
        let rules = Options { first: None, ..public.rules };
        let mut question = json!({"seat": seat, "hand": hand, "bids": bids, "rules": rules});
        if public.landlord.is_some() {
            question["kitty"] = kitty.into();
        }
        Some(question)
    }
}
