//! Positions as JSON, for the commands `moves` and `advise` and for outside players.
//!
//! A question gives only what one seat knows. To answer it, a deal is made up that fits, and the referee
//! replays the history on it. [`midgame`] answers those without a history.

use qipai_engine::{
    Decision, Entry, Game, InfoState, Message, Notation, Rules, Seat, Step, Table, Words, message, normalize,
    tr,
};
use qipai_parts::{Answer, Field, FieldKind, Positions, read_fields};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::midgame;
use super::notation::{read_cards, read_move};
use super::text::action_text;
use crate::rules::{
    Action, Bidding, Cards, DECK_SIZE, Deal, DouDizhu, Event, HAND_SIZE, Illegal, KITTY_SIZE, Options, Phase,
    Play, Public, SEATS, Setup, for_each_play,
};

/// A question about the play numbers the seats from the landlord.
pub(super) const LANDLORD: Seat = Seat(0);
pub(super) const MAX_CARDS: u32 = HAND_SIZE + KITTY_SIZE;
/// Every play sheds a card and is followed by at most two passes.
const MAX_MOVES: usize = SEATS * DECK_SIZE;

const HAND: Field = Field {
    name: "hand",
    kind: FieldKind::Text,
    help: Words("The cards in hand, such as 3355BR", "手牌，如 3355BR"),
};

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
struct MovesQuestion {
    hand: CardText,
    last: Option<CardText>,
}

#[derive(Deserialize)]
pub(super) struct AdviseQuestion {
    seat: Option<u8>,
    hand: Option<CardText>,
    kitty: Option<CardText>,
    #[serde(default)]
    history: Vec<CardText>,
    bids: Option<Vec<String>>,
    #[serde(default)]
    rules: Value,
    pub(super) gone: Option<CardText>,
    pub(super) left: Option<Vec<Count>>,
    pub(super) last: Option<CardText>,
    pub(super) by: Option<u8>,
    hands: Option<Vec<CardText>>,
}

/// A number of cards. A flag gives it as text.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Count(pub(super) u8);

impl TryFrom<Value> for Count {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Count, Self::Error> {
        let text = value.as_str().map_or_else(|| value.to_string(), normalize);
        text.parse().map(Count).map_err(|_| "expected a number of cards")
    }
}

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
        let explain = |illegal| DouDizhu::explain(&illegal);
        let (Some(seat), Some(CardText(hand))) = (question.seat.map(Seat), &question.hand) else {
            return Err(message!(
                "give the `seat` and its `hand`, or all `hands`",
                "请给出 `seat` 和它的 `hand`，或者给出所有的 `hands`"
            ));
        };
        if seat.index() >= SEATS {
            return Err(explain(Illegal::NoSuchSeat(seat)));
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
        if question.history.len() > MAX_MOVES {
            return Err(message!("a deal has at most {MAX_MOVES} moves", "一局最多 {MAX_MOVES} 步"));
        }
        let in_history = |at: usize| message!("history, move {}", "history 第 {} 步", at + 1);
        let history = question.history.iter().enumerate().map(|(at, CardText(text))| {
            // DouZero writes a pass as no cards.
            let text = if text.trim().is_empty() { "pass" } else { text };
            read_move(text, Phase::Playing, Cards::NONE).map_err(|problem| problem.at(&in_history(at)))
        });
        let history = history.collect::<Result<Vec<_>, _>>()?;

        let rules = Options { bidding: Bidding::None, ..Options::default() };
        let mut table = Table::<Self>::new(Setup { rules, totals: [0; SEATS] }).map_err(explain)?;
        let deal = fitting_deal(seat, hand, kitty, &history)?;
        table.step(Entry { step: Step::Chance(deal), note: None }).map_err(explain)?;
        for (at, (&action, mover)) in history.iter().zip(Seat::all(SEATS).cycle()).enumerate() {
            table
                .decide(mover, Decision::plain(action))
                .map_err(|illegal| explain(illegal).at(&in_history(at)))?;
        }
        match table.game().public {
            public if public.phase == Phase::Over => Err(explain(Illegal::WrongPhase(Phase::Over))),
            public if public.turn != seat => Err(explain(Illegal::NotYourTurn { turn: public.turn })),
            _ => Ok((table, seat)),
        }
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

/// A table on which these bids have been made, starting with seat 0. The kitty is known only once there is a
/// landlord.
fn reconstruct_bidding(
    seat: Seat,
    hand: Cards,
    kitty: Option<Cards>,
    bids: &[String],
    rules: Options,
) -> Result<Table<DouDizhu>, Message> {
    let explain = |illegal| DouDizhu::explain(&illegal);
    // A landlord's hand already holds the kitty.
    let dealt = kitty.filter(|_| hand.len() == MAX_CARDS).map_or(hand, |kitty| hand.without(kitty));
    let known = dealt.checked_add(kitty.unwrap_or(Cards::NONE)).ok_or_else(|| explain(Illegal::BadDeal))?;
    let mut spare = (Cards::DECK - known).iter().map(|rank| Cards::of(rank, 1));
    let mut take = |count: u32| spare.by_ref().take(count as usize).sum();
    let hands = [0, 1, 2].map(|owner| if owner == seat.0 { dealt } else { take(HAND_SIZE) });
    let deal = Deal { hands, kitty: kitty.unwrap_or_else(|| take(KITTY_SIZE)), first: Seat(0), suits: None };
    let mut table =
        Table::<DouDizhu>::new(Setup { rules: Options { first: None, ..rules }, totals: [0; SEATS] })
            .map_err(explain)?;
    table.step(Entry { step: Step::Chance(deal), note: None }).map_err(explain)?;
    let is_closed = |phase| matches!(phase, Phase::Playing | Phase::Over);
    for (at, text) in bids.iter().enumerate() {
        let Public { phase, turn, .. } = table.game().public;
        let action =
            if is_closed(phase) { Err(bidding_is_over()) } else { read_move(text, phase, Cards::NONE) };
        action
            .and_then(|action| table.decide(turn, Decision::plain(action)).map_err(explain))
            .map_err(|problem| problem.at(&message!("bid {}", "bids 第 {} 项", at + 1)))?;
    }
    match table.game().public {
        public if is_closed(public.phase) => Err(bidding_is_over()),
        public if public.turn != seat => Err(explain(Illegal::NotYourTurn { turn: public.turn })),
        _ if table.game().hands[seat] != hand
            || table.game().public.landlord.is_some() != kitty.is_some() =>
        {
            Err(message!(
                "give the `kitty` once there is a landlord, and only then; the landlord's hand holds it",
                "确定地主之后才给出 `kitty`，且地主的手牌包含底牌"
            ))
        }
        _ => Ok(table),
    }
}

fn bidding_is_over() -> Message {
    message!("the bidding is over; ask with `history` instead", "叫牌已经结束，请改用 `history`")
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

/// A deal in which `seat` is left with `hand`, and every seat held what it has played.
fn fitting_deal(seat: Seat, hand: Cards, kitty: Cards, history: &[Action]) -> Result<Deal, Message> {
    let too_many = || {
        message!(
            "the hand, the kitty and the history need more than one deck",
            "手牌、底牌和出过的牌加起来超出了一副牌"
        )
    };
    if kitty.len() != KITTY_SIZE {
        return Err(message!("the kitty has 3 cards, not {}", "底牌应为 3 张，而不是 {} 张", kitty.len()));
    }
    let mut held = [Cards::NONE; SEATS];
    held[seat] = hand;
    for (action, mover) in history.iter().zip(Seat::all(SEATS).cycle()) {
        if let Action::Play(cards) = action {
            held[mover] = held[mover].checked_add(*cards).ok_or_else(too_many)?;
        }
    }
    let size = if seat == LANDLORD { MAX_CARDS } else { HAND_SIZE };
    if held[seat].len() != size {
        let total = held[seat].len();
        return Err(message!(
            "seat {seat} began with {size} cards, but its hand and its plays make {total}",
            "{seat} 号位起手应有 {size} 张，但手牌加上出过的牌是 {total} 张"
        ));
    }
    if seat == LANDLORD && !held[seat].contains(kitty) {
        return Err(message!(
            "the landlord neither holds nor has played the whole kitty",
            "地主的手牌和出过的牌里凑不齐底牌"
        ));
    }
    held[LANDLORD] = held[LANDLORD].without(kitty);
    let known = held.into_iter().try_fold(kitty, Cards::checked_add).ok_or_else(too_many)?;
    let mut spare = (Cards::DECK - known).iter().map(|rank| Cards::of(rank, 1));
    for (owner, cards) in held.iter_mut().enumerate() {
        let missing = HAND_SIZE.checked_sub(cards.len()).ok_or_else(|| {
            message!(
                "seat {owner} has played cards that it cannot have held",
                "{owner} 号位出过的牌超出了它可能持有的牌"
            )
        })?;
        *cards += spare.by_ref().take(missing as usize).sum();
    }
    Ok(Deal { hands: held, kitty, first: LANDLORD, suits: None })
}
