//! The questions of `moves` and `advise`.

use qipai_engine::{
    Answer, Decision, Entry, Field, FieldKind, Message, Positions, Seat, Seen, Step, Table, Text, message,
    read_fields, tr,
};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::notation::{read_cards, read_move};
use crate::text::speech;
use crate::{
    Action, Bidding, Cards, DEALT, Deal, DouDizhu, Illegal, KITTY, Options, Phase, Play, SEATS, Setup, plays,
};

const LANDLORD: Seat = Seat(0);
const MOST_CARDS: u32 = DEALT + KITTY;
/// Every play sheds a card and is followed by at most two passes.
const MOST_MOVES: usize = 3 * 54;

const HAND: Field = Field { name: "hand", kind: FieldKind::Text, help: "The cards in hand, such as 3355BR" };

#[derive(Deserialize)]
struct MovesQuestion {
    hand: String,
    last: Option<String>,
}

#[derive(Deserialize)]
struct AdviseQuestion {
    seat: u8,
    hand: String,
    kitty: String,
    #[serde(default)]
    history: Vec<String>,
}

impl Positions for DouDizhu {
    const MOVES_FIELDS: &'static [Field] = &[
        HAND,
        Field { name: "last", kind: FieldKind::Text, help: "The play to beat; leave it out to lead" },
    ];
    const ADVISE_FIELDS: &'static [Field] = &[
        Field { name: "seat", kind: FieldKind::Number, help: "The seat to move; 0 is the landlord" },
        HAND,
        Field { name: "kitty", kind: FieldKind::Text, help: "The three cards that the landlord took" },
        Field {
            name: "history",
            kind: FieldKind::List,
            help: "Every move from the first lead, such as 88,pass",
        },
    ];

    fn moves(position: &Map<String, Value>) -> Result<Answer, Message> {
        let question: MovesQuestion = read_fields(position, Self::MOVES_FIELDS)?;
        let hand = read_hand(&question.hand)?;
        let last = question.last.filter(|last| !last.trim().is_empty());
        let to_beat = last.map_or(Ok(None), |last| read_last(&last)).map_err(in_field("last"))?;
        let mut found = Vec::new();
        plays(hand, to_beat, |play| found.push(play));
        let legal = found.iter().map(|play| play.cards.to_string()).chain(to_beat.map(|_| "pass".into()));
        let words = Message::new(|lang| {
            let rows = found.chunk_by(|one, other| one.pattern == other.pattern).map(|plays| {
                let cards: Vec<String> = plays.iter().map(|play| play.cards.to_string()).collect();
                tr!(lang, "{}: {}", "{}：{}", plays[0].pattern.name().get(lang), cards.join(" "))
            });
            let pass = to_beat.map(|_| speech(Phase::Playing, Action::Pass, lang));
            rows.chain(pass).collect::<Vec<_>>().join("\n")
        });
        Ok(Answer { json: Map::from_iter([("legal".into(), legal.collect())]), words })
    }

    fn reconstruct(position: &Map<String, Value>) -> Result<(Table<Self>, Seat), Message> {
        let question: AdviseQuestion = read_fields(position, Self::ADVISE_FIELDS)?;
        let explain = |illegal| DouDizhu::explain(&illegal);
        let seat = Seat(question.seat);
        if seat.index() >= SEATS {
            return Err(explain(Illegal::NoSuchSeat(seat)));
        }
        let (hand, kitty) =
            (read_hand(&question.hand)?, read_cards(&question.kitty).map_err(in_field("kitty"))?);
        if question.history.len() > MOST_MOVES {
            return Err(message!("a deal has at most {MOST_MOVES} moves", "一局最多 {MOST_MOVES} 步"));
        }
        let in_history = |at: usize| message!("history, move {}", "history 第 {} 步", at + 1);
        let history = question.history.iter().enumerate().map(|(at, text)| {
            read_move(text, Phase::Playing, Cards::NONE).map_err(|problem| problem.at(&in_history(at)))
        });
        let history = history.collect::<Result<Vec<_>, _>>()?;

        let rules = Options { bidding: Bidding::None, ..Options::default() };
        let mut table = Table::<Self>::new(Setup { rules, totals: [0; 3] }).map_err(explain)?;
        let deal = fitting_deal(seat, hand, kitty, &history)?;
        table.step(Entry { step: Step::Draw(deal), note: None }).map_err(explain)?;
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

    fn advice(seen: &Seen<'_, Self>, action: &Action) -> Answer {
        let words = Message::new(|lang| match action {
            Action::Play(cards) if let Ok(play) = Play::of(*cards) => play.words(lang),
            _ => speech(seen.view.public.phase, *action, lang),
        });
        Answer { json: Map::from_iter([("move".into(), action.to_string().into())]), words }
    }
}

fn in_field(name: &'static str) -> impl Fn(Message) -> Message {
    move |problem| problem.at(&Message::raw(name))
}

fn read_hand(text: &str) -> Result<Cards, Message> {
    let hand = read_cards(text).map_err(in_field("hand"))?;
    if hand.len() > MOST_CARDS {
        return Err(message!("a hand holds at most {MOST_CARDS} cards", "手牌最多 {MOST_CARDS} 张"));
    }
    Ok(hand)
}

fn read_last(text: &str) -> Result<Option<Play>, Message> {
    let Action::Play(cards) = read_move(text, Phase::Playing, Cards::NONE)? else {
        return Err(message!("give the last cards played, or nothing to lead", "请给出要压的牌；首出则留空"));
    };
    Play::of(cards).map(Some).map_err(|flaw| DouDizhu::explain(&Illegal::NoPattern { cards, flaw }))
}

/// A deal in which `seat` is left with `hand`, and every seat held what it has played.
fn fitting_deal(seat: Seat, hand: Cards, kitty: Cards, history: &[Action]) -> Result<Deal, Message> {
    let too_many = || {
        message!(
            "the hand, the kitty and the history need more than one deck",
            "手牌、底牌和出过的牌加起来超出了一副牌"
        )
    };
    if kitty.len() != KITTY {
        return Err(message!("the kitty has 3 cards, not {}", "底牌应为 3 张，而不是 {} 张", kitty.len()));
    }
    let mut held = [Cards::NONE; 3];
    held[seat] = hand;
    for (action, mover) in history.iter().zip(Seat::all(SEATS).cycle()) {
        if let Action::Play(cards) = action {
            held[mover] = held[mover].checked_add(*cards).ok_or_else(too_many)?;
        }
    }
    let size = if seat == LANDLORD { MOST_CARDS } else { DEALT };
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
        let missing = DEALT.checked_sub(cards.len()).ok_or_else(|| {
            message!(
                "seat {owner} has played cards that it cannot have held",
                "{owner} 号位出过的牌超出了它可能持有的牌"
            )
        })?;
        *cards += spare.by_ref().take(missing as usize).sum();
    }
    Ok(Deal { hands: held, kitty, first: LANDLORD })
}
