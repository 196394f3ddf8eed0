//! Turns a position that a user describes into a view, and refuses one that no round could reach.

use qipai_engine::{Card, Game, Message, Notation, Rules, Words, excerpt, message, normalize};
use qipai_parts::{Field, FieldKind, read_fields};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::rules::hand::{is_two_card_21, points};
use crate::rules::options::MIN_CARDS_LEFT;
use crate::rules::overrides::RULES;
use crate::rules::{Blackjack, Dealt, Hand, HandValue, Illegal, Naturals, Outcome, Phase, Setup, View};

/// Each other hand of a split is taken to hold up to this many of the cards seen.
const CARDS_PER_OTHER_HAND: u16 = 4;

pub(super) const FIELDS: &[Field] = &[
    Field { name: "hand", kind: FieldKind::List, help: Words("Such as A,7", "手牌，如 A,7") },
    Field {
        name: "dealer",
        kind: FieldKind::Text,
        help: Words("The up card, such as 9", "庄家的明牌，如 9"),
    },
    Field {
        name: "seen",
        kind: FieldKind::List,
        help: Words("Other cards that have left the shoe [default: none]", "其他已离开牌靴的牌 [默认：无]"),
    },
    Field {
        name: "hands",
        kind: FieldKind::Number,
        help: Words("How many hands splitting has made [default: 1]", "分牌后共有几手 [默认：1]"),
    },
    Field {
        name: "insurance",
        kind: FieldKind::Text,
        help: Words("`offered`, to ask about insurance", "写 `offered` 表示询问是否买保险"),
    },
    Field {
        name: "rules",
        kind: FieldKind::Rules,
        help: Words("A table rule, as KEY=VALUE; may be repeated", "一条规则，写成 名称=值，可重复给出"),
    },
];

#[derive(Deserialize)]
struct Position {
    hand: Value,
    dealer: Value,
    #[serde(default)]
    seen: Value,
    hands: Option<u8>,
    insurance: Option<Insurance>,
    #[serde(default)]
    rules: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Insurance {
    Offered,
}

pub(super) fn read(position: &Map<String, Value>) -> Result<View, Message> {
    let position: Position = read_fields(position, FIELDS)?;
    let setup = Setup::from_rules(&Rules::from_json(RULES, &position.rules)?)?.flat_bet();
    let mut view = Blackjack::new(&setup).map_err(|why| Blackjack::explain(&why))?.view;
    let mut take_field = |field: &str, cards: &Value| {
        take_all(cards, &mut view.dealt, setup.options.decks)
            .map_err(|problem| problem.at(&Message::raw(field)))
    };
    take_field("seen", &position.seen)?;
    let hand = take_field("hand", &position.hand)?;
    let dealer = take_field("dealer", &position.dealer)?;
    let &[up] = &dealer[..] else {
        return Err(message!("give the dealer's up card alone", "`dealer` 只填庄家的一张明牌"));
    };
    let hands = position.hands.unwrap_or(1);
    check_hand(&hand, hands, setup.options.max_hands)?;
    check_shoe(&view, &hand, hands, up)?;

    let is_bust = HandValue::of(&hand).is_bust();
    view.hands[0].outcome = is_bust.then_some(Outcome::Bust);
    view.hands[0].cards = hand.into_iter().collect();
    view.dealer.push(up);
    view.phase = if is_bust { Phase::Over } else { Phase::Playing };
    // The other hands' cards are among those seen, so empty, finished hands stand in for them.
    let finished = Hand { outcome: Some(Outcome::Bust), stake: view.bet, ..Hand::default() };
    view.hands.extend(std::iter::repeat_n(finished, usize::from(hands) - 1));
    view.hands.rotate_left(1);
    view.active = hands - 1;
    if position.insurance.is_some() {
        let is_first_decision = hands == 1 && view.hand().cards.len() == 2;
        if !(setup.options.insurance && view.upcard_points() == 1 && is_first_decision) {
            return Err(Blackjack::explain(&Illegal::NoInsurance));
        }
        view.phase = Phase::Insurance;
    }
    Ok(view)
}

/// Checks that a player with `hands` hands could be holding this one.
fn check_hand(hand: &[Card], hands: u8, max_hands: u8) -> Result<(), Message> {
    if hand.len() < 2 {
        return Err(message!("a hand has at least 2 cards", "手牌至少有 2 张"));
    }
    let card_points = || hand.iter().map(|&card| u32::from(points(card)));
    let all_but_the_highest = card_points().sum::<u32>() - card_points().max().unwrap_or(0);
    if all_but_the_highest > 21 {
        return Err(message!("the hand was bust before its last card", "这手牌在最后一张之前就已经爆了"));
    }
    if !(1..=max_hands).contains(&hands) {
        return Err(message!(
            "`hands` must be from 1 to {max_hands}",
            "`hands` 必须在 1 到 {max_hands} 之间"
        ));
    }
    if hands > 1 && hand.iter().all(|&card| points(card) == 1) {
        return Err(message!(
            "split aces get one card each, and no choice",
            "分开的 A 各只拿一张牌，不能再行动"
        ));
    }
    Ok(())
}

/// Checks that the shoe had enough cards to start the round, and still has one that could be the hole card.
fn check_shoe(view: &View, hand: &[Card], hands: u8, up: Card) -> Result<(), Message> {
    let options = view.options();
    let on_table = hand.len() as u16 + 1 + CARDS_PER_OTHER_HAND * u16::from(hands - 1);
    let dealt_before = view.dealt.total().saturating_sub(on_table);
    let was_too_short = options.shoe_size().is_some_and(|size| dealt_before + MIN_CARDS_LEFT > size);
    let could_be_the_hole = |card: Card| {
        let is_in_shoe = options.decks.is_none_or(|decks| view.dealt.copies(card) < decks);
        let peek_would_find_it = options.naturals == Naturals::Peek && is_two_card_21(&[up, card]);
        is_in_shoe && !peek_would_find_it
    };
    if was_too_short || !Card::all().any(could_be_the_hole) {
        return Err(message!(
            "too few cards are left: a round starts with {MIN_CARDS_LEFT} or more",
            "剩下的牌太少：一局开始时至少要有 {MIN_CARDS_LEFT} 张"
        ));
    }
    Ok(())
}

/// Reads cards however they are listed: `["A", 7]`, `"A 10"`, `"AsTh"`. Suits make no difference.
fn read_ranks(cards: &Value) -> Result<Vec<u8>, Message> {
    let text = |card: &Value| card.as_str().map_or_else(|| card.to_string(), String::from);
    let text = match cards {
        Value::Null => String::new(),
        Value::Array(cards) => cards.iter().map(text).collect::<Vec<_>>().join(" "),
        cards => text(cards),
    };
    let normalized = normalize(&text).replace("10", "t");
    let read = |word: &str| {
        let word = if ["1", "11"].contains(&word) { "a" } else { word };
        let (suits, ranks): (Vec<char>, Vec<char>) =
            word.chars().partition(|&sign| Card::read_suit(sign).is_some());
        // Either every card of a word has a suit or none has, so that `jack` is not a jack, an ace and a king.
        let is_consistent = suits.is_empty() || ranks.is_empty() || suits.len() == ranks.len();
        ranks.into_iter().map(Card::read_rank).collect::<Option<Vec<u8>>>().filter(|_| is_consistent)
    };
    let words = normalized.split(|sign: char| sign.is_whitespace() || ",+、".contains(sign));
    words.map(read).collect::<Option<Vec<_>>>().map(|ranks| ranks.concat()).ok_or_else(|| {
        message!(
            "`{}` is not cards; write 2 to 10, J, Q, K or A",
            "`{}` 不是牌，请写 2 至 10、J、Q、K 或 A",
            excerpt(&text, 30)
        )
    })
}

/// Takes the listed cards out of the shoe.
fn take_all(cards: &Value, dealt: &mut Dealt, decks: Option<u8>) -> Result<Vec<Card>, Message> {
    read_ranks(cards)?.into_iter().map(|rank| take(rank, dealt, decks)).collect()
}

/// Takes a card of this rank, or else another of the same value, since `T` stands for any ten.
fn take(rank: u8, dealt: &mut Dealt, decks: Option<u8>) -> Result<Card, Message> {
    let same_rank = (0..4).map(|suit| Card::new(rank, suit));
    let same_points = Card::all().filter(|&card| points(card) == points(Card::new(rank, 0)));
    for card in same_rank.chain(same_points) {
        if dealt.take(card, decks) {
            return Ok(card);
        }
    }
    Err(message!("the shoe does not hold that many {}s", "牌靴里没有这么多 {}", Card::rank_face(rank)))
}
