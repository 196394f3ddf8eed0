//! The questions of `moves` and `advise`: a hand against an up card, once the dealer is known to have no natural.

use qipai_engine::{
    Card, Game, InfoState, Message, Notation, Rng, Rules, Seat, Table, excerpt, message, normalize, tr,
};
use qipai_parts::{Answer, Field, FieldKind, Positions, read_fields};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::rules::hand::{is_two_card_21, points};
use crate::rules::options::MIN_CARDS_LEFT;
use crate::rules::overrides::RULES;
use crate::rules::{
    Action, Blackjack, CHIP, Cards, Dealt, Hand, HandValue, Illegal, Naturals, Options, Outcome, Phase,
    Setup, View,
};
use crate::values::Calculator;
use crate::views::text::{action_words, count_words};

const FIELDS: &[Field] = &[
    Field { name: "hand", kind: FieldKind::List, help: "Such as A,7" },
    Field { name: "dealer", kind: FieldKind::Text, help: "The up card, such as 9" },
    Field {
        name: "seen",
        kind: FieldKind::List,
        help: "Other cards that have left the shoe [default: none]",
    },
    Field { name: "hands", kind: FieldKind::Number, help: "How many hands splitting has made [default: 1]" },
    Field { name: "insurance", kind: FieldKind::Text, help: "`offered`, to ask about insurance" },
    Field { name: "rules", kind: FieldKind::Rules, help: "A table rule, as KEY=VALUE; may be repeated" },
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

impl Positions for Blackjack {
    const MOVES_FIELDS: &'static [Field] = FIELDS;
    const ADVISE_FIELDS: &'static [Field] = FIELDS;

    fn moves(position: &Map<String, Value>) -> Result<Answer, Message> {
        let view = read(position)?;
        let (count, mut legal) = (view.hand().value(), Vec::new());
        view.menu(&mut legal);
        let fields =
            [("legal", json!(legal)), ("total", json!(count.total())), ("soft", json!(count.is_soft()))];
        let words = Message::new(|lang| {
            let legal: Vec<String> = legal.iter().map(|&action| action_words(action, lang)).collect();
            match legal.join(lang.pick(", ", "、")) {
                legal if legal.is_empty() => count_words(count, lang),
                legal => tr!(lang, "{}: {legal}", "{}：{legal}", count_words(count, lang)),
            }
        });
        Ok(Answer { json: fields.into_iter().map(|(key, value)| (key.into(), value)).collect(), words })
    }

    fn reconstruct(position: &Map<String, Value>) -> Result<(Table<Self>, Seat), Message> {
        let view = read(position)?;
        if view.phase == Phase::Over {
            return Err(message!("the hand is bust", "这手牌已经爆了"));
        }
        let mut table = Table::new(view.setup).map_err(|illegal| Self::explain(&illegal))?;
        table.resume(Self::determinize(&view, &(), &mut Rng::new(0)), std::iter::empty());
        Ok((table, Seat(0)))
    }

    fn advice(info: &InfoState<'_, Self>, action: &Action) -> Answer {
        let values = match info.view.phase {
            Phase::Insurance => {
                vec![(Action::Insure, Calculator::insurance(&info.view)), (Action::Decline, 0.0)]
            }
            _ => Calculator::new(info.view.options()).values(&info.view).to_vec(),
        };
        let rounded =
            values.iter().map(|(action, value)| (action.to_string(), json!((value * 1e9).round() / 1e9)));
        let fields = [("move", json!(action)), ("ev", Value::Object(rounded.collect()))];
        let words = Message::new(|lang| {
            let values =
                values.iter().map(|&(action, value)| format!("{} {value:+.4}", action_words(action, lang)));
            let values = values.collect::<Vec<_>>().join(lang.pick(", ", "，"));
            let action = action_words(*action, lang);
            tr!(
                lang,
                "{action} (expected profit on one chip: {values})",
                "{action}（每一注的期望收益：{values}）"
            )
        });
        Answer { json: fields.into_iter().map(|(key, value)| (key.into(), value)).collect(), words }
    }

    fn question(info: &InfoState<'_, Self>) -> Option<Value> {
        let view = Some(&info.view).filter(|view| view.phase != Phase::Betting)?;
        let (hand, up) = (&view.hand().cards, *view.dealer.first()?);
        let face = |card: Card| Card::rank_face(card.rank());
        let elsewhere = |card: Card| {
            let in_question = hand.iter().chain([&up]).filter(|&&held| held == card).count();
            std::iter::repeat_n(face(card), usize::from(view.dealt.copies(card)).saturating_sub(in_question))
        };
        let mut question = json!({
            "hand": hand.iter().copied().map(face).collect::<Vec<_>>(),
            "dealer": face(up),
            "seen": Card::all().flat_map(elsewhere).collect::<Vec<_>>(),
            "rules": rules(view.options()),
        });
        if view.is_split() {
            question["hands"] = view.hands.len().into();
        }
        // A question has no bankroll, so what the seat cannot pay for is put as the table's rule.
        if !view.can_afford(view.bet) {
            question["rules"]["double_any_two"] = false.into();
            question["rules"]["max_hands"] = view.hands.len().into();
        }
        if view.phase == Phase::Insurance {
            question["insurance"] = "offered".into();
        }
        Some(question)
    }
}

/// The rules that bear on play, as a user would give them.
fn rules(options: &Options) -> Value {
    let presets = [("tutorial", Options::TUTORIAL), ("gymnasium", Options::GYMNASIUM)];
    let preset = presets.iter().find(|(_, preset)| preset.auto_stand == options.auto_stand);
    json!({
        "preset": preset.map_or("casino", |(name, _)| name),
        "decks": options.decks.map_or(json!("infinite"), Value::from),
        "dealer_hits_soft_17": options.dealer_hits_soft_17,
        "double_any_two": options.double_any_two,
        "double_after_split": options.double_after_split,
        "max_hands": options.max_hands,
        "late_surrender": options.late_surrender,
        "insurance": options.insurance,
        "naturals": options.naturals,
        "natural_pays": options.natural_pays as f64 / CHIP as f64,
        "win_pays": options.win_pays as f64 / CHIP as f64,
    })
}

fn read(position: &Map<String, Value>) -> Result<View, Message> {
    let position: Position = read_fields(position, FIELDS)?;
    let setup = Setup::from_rules(&Rules::from_json(RULES, &position.rules)?)?.flat_bet();
    let (decks, mut view) =
        (setup.options.decks, Blackjack::new(&setup).map_err(|why| Blackjack::explain(&why))?.view);
    let mut take = |field: &str, cards: &Value| {
        let taken = ranks(cards)
            .and_then(|ranks| ranks.into_iter().map(|rank| take(rank, &mut view.dealt, decks)).collect());
        taken.map_err(|problem: Message| problem.at(&Message::raw(field)))
    };
    let _: Vec<Card> = take("seen", &position.seen)?;
    let (hand, dealer): (Vec<Card>, Vec<Card>) =
        (take("hand", &position.hand)?, take("dealer", &position.dealer)?);
    let &[up] = &dealer[..] else {
        return Err(message!("give the dealer's up card alone", "`dealer` 只填庄家的一张明牌"));
    };
    if hand.len() < 2 {
        return Err(message!("a hand has at least 2 cards", "手牌至少有 2 张"));
    }
    let all_but_the_highest = hand.iter().map(|&card| u32::from(points(card))).sum::<u32>()
        - hand.iter().map(|&card| u32::from(points(card))).max().unwrap_or(0);
    if all_but_the_highest > 21 {
        return Err(message!("the hand was bust before its last card", "这手牌在最后一张之前就已经爆了"));
    }
    let (hands, most) = (position.hands.unwrap_or(1), setup.options.max_hands);
    if !(1..=most).contains(&hands) {
        return Err(message!("`hands` must be from 1 to {most}", "`hands` 必须在 1 到 {most} 之间"));
    }
    if hands > 1 && hand.iter().all(|&card| points(card) == 1) {
        return Err(message!(
            "split aces get one card each, and no choice",
            "分开的 A 各只拿一张牌，不能再行动"
        ));
    }
    // Each other hand of a split may have taken a few of the cards seen.
    let before_the_deal = view.dealt.total().saturating_sub(hand.len() as u16 + 1 + 4 * u16::from(hands - 1));
    let could_be_the_hole = |card: Card| {
        { view.dealt }.take(card, decks)
            && !(setup.options.naturals == Naturals::Peek && is_two_card_21(&[up, card]))
    };
    if setup.options.shoe_size().is_some_and(|size| before_the_deal + MIN_CARDS_LEFT > size)
        || !Card::all().any(could_be_the_hole)
    {
        return Err(message!(
            "too few cards are left: a round starts with {MIN_CARDS_LEFT} or more",
            "剩下的牌太少：一局开始时至少要有 {MIN_CARDS_LEFT} 张"
        ));
    }
    let is_bust = HandValue::of(&hand).is_bust();
    view.hands[0].outcome = is_bust.then_some(Outcome::Bust);
    view.hands[0].cards = hand.into_iter().collect::<Cards>();
    view.dealer.push(up);
    view.phase = if is_bust { Phase::Over } else { Phase::Playing };
    // The other hands' cards are among those seen, so here they only take up their places.
    let settled = Hand { outcome: Some(Outcome::Bust), stake: view.bet, ..Hand::default() };
    view.hands.extend(std::iter::repeat_n(settled, usize::from(hands) - 1));
    view.hands.rotate_left(1);
    view.active = hands - 1;
    if position.insurance.is_some() {
        if !(setup.options.insurance
            && view.upcard_points() == 1
            && hands == 1
            && view.hand().cards.len() == 2)
        {
            return Err(Blackjack::explain(&Illegal::NoInsurance));
        }
        view.phase = Phase::Insurance;
    }
    Ok(view)
}

/// Reads cards however they are listed: `["A", 7]`, `"A 10"`, `"AsTh"`. Suits make no difference.
fn ranks(cards: &Value) -> Result<Vec<u8>, Message> {
    let text = |card: &Value| card.as_str().map_or_else(|| card.to_string(), String::from);
    let text = match cards {
        Value::Null => String::new(),
        Value::Array(cards) => cards.iter().map(text).collect::<Vec<_>>().join(" "),
        cards => text(cards),
    };
    let folded = normalize(&text).replace("10", "t");
    let read = |word: &str| {
        let word = if ["1", "11"].contains(&word) { "a" } else { word };
        let (suits, ranks): (Vec<char>, Vec<char>) =
            word.chars().partition(|&sign| Card::read_suit(sign).is_some());
        // Either every card of a word has a suit or none has, so that `jack` is not a jack, an ace and a king.
        let is_even = suits.is_empty() || ranks.is_empty() || suits.len() == ranks.len();
        ranks.into_iter().map(Card::read_rank).collect::<Option<Vec<u8>>>().filter(|_| is_even)
    };
    let words = folded.split(|sign: char| sign.is_whitespace() || ",+、".contains(sign));
    words.map(read).collect::<Option<Vec<_>>>().map(|ranks| ranks.concat()).ok_or_else(|| {
        message!(
            "`{}` is not cards; write 2 to 10, J, Q, K or A",
            "`{}` 不是牌，请写 2 至 10、J、Q、K 或 A",
            excerpt(&text, 30)
        )
    })
}

/// A card of this rank, or else another of the same value, since `T` stands for any ten.
fn take(rank: u8, dealt: &mut Dealt, decks: Option<u8>) -> Result<Card, Message> {
    let alike = Card::all().filter(|&card| points(card) == points(Card::new(rank, 0)));
    (0..4).map(|suit| Card::new(rank, suit)).chain(alike).find(|&card| dealt.take(card, decks)).ok_or_else(
        || message!("the shoe does not hold that many {}s", "牌靴里没有这么多 {}", Card::rank_face(rank)),
    )
}
