//! Answers `qipai moves` and `qipai advise`. A position is a hand against an upcard, once the dealer is known
//! to have no natural.

use qipai_engine::{Card, Game, InfoState, Message, Notation, Rng, Seat, Table, message, tr};
use qipai_parts::{Answer, Field, Positions};
use serde_json::{Map, Value, json};

use super::position_reader::{FIELDS, read};
use super::text::{action_words, value_words};
use crate::rules::{Action, Blackjack, CHIP, Options, PLAYER, Phase};
use crate::values::Calculator;

impl Positions for Blackjack {
    const MOVES_FIELDS: &'static [Field] = FIELDS;
    const ADVISE_FIELDS: &'static [Field] = FIELDS;

    fn moves(position: &Map<String, Value>) -> Result<Answer, Message> {
        let view = read(position)?;
        let hand = view.hand().value();
        let mut legal = Vec::new();
        view.legal_actions(&mut legal);
        let fields =
            [("legal", json!(legal)), ("total", json!(hand.total())), ("soft", json!(hand.is_soft()))];
        let words = Message::new(|lang| {
            let legal: Vec<String> = legal.iter().map(|&action| action_words(action, lang)).collect();
            match legal.join(lang.pick(", ", "、")) {
                legal if legal.is_empty() => value_words(hand, lang),
                legal => tr!(lang, "{}: {legal}", "{}：{legal}", value_words(hand, lang)),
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
        Ok((table, PLAYER))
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
        let view = &info.view;
        if view.phase == Phase::Betting {
            return None;
        }
        let hand = &view.hand().cards;
        let up = *view.dealer.first()?;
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
    // No key sets `auto_stand`, so the preset that has the same one is named.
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
