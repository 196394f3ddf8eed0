//! The `moves` and `advise` commands, which take a position as the fields of an unfinished PHH hand.

use qipai_engine::{InfoState, Message, Rng, Seat, Table, Words, message, percent, tr};
use qipai_parts::{Answer, Field, FieldKind, Positions, read_fields};
use serde_json::{Map, Value, json};

use super::notation::write_action;
use super::text::{action_words, legal_action_words};
use crate::blueprint::{Blueprint, Leanings};
use crate::bots::EFFORT;
use crate::cards::{WeightedRange, equity_against};
use crate::formats::{Phh, phh_actions};
use crate::rules::{Action, Holdem, Illegal, Phase};
use crate::types::Chips;

/// This many showdowns give the equity a 95% margin of at most one point.
const SAMPLES: usize = 10_000;

const FIELDS: &[Field] = &[
    Field {
        name: "starting_stacks",
        kind: FieldKind::List,
        help: Words(
            "From the left of the button, such as 10000,10000",
            "各家的起始筹码，从按钮左边起，如 10000,10000",
        ),
    },
    Field {
        name: "blinds_or_straddles",
        kind: FieldKind::List,
        help: Words("Such as 50,100", "盲注，如 50,100"),
    },
    Field {
        name: "antes",
        kind: FieldKind::List,
        help: Words("One for each seat [default: none]", "前注，每个座位一个 [默认：无]"),
    },
    Field {
        name: "min_bet",
        kind: FieldKind::Text,
        help: Words("[default: the big blind]", "最小下注 [默认：大盲]"),
    },
    Field {
        name: "actions",
        kind: FieldKind::List,
        help: Words(
            "In PHH, such as \"d dh p2 AsKh,p2 cbr 300\"",
            "PHH 写法的动作，如 \"d dh p2 AsKh,p2 cbr 300\"",
        ),
    },
];

impl Positions for Holdem {
    const MOVES_FIELDS: &'static [Field] = FIELDS;
    const ADVISE_FIELDS: &'static [Field] = FIELDS;

    fn moves(position: &Map<String, Value>) -> Result<Answer, Message> {
        let table = betting_table(position)?;
        let public = table.game().public();
        let legal = public.legal_actions();
        let raise_to = legal
            .raise_to
            .ok()
            .map(|(min_total, max_total)| [min_total, max_total].map(|total| public.money(total).number()));
        let player = format!("p{}", public.turn.0 + 1);
        let words = Message::new(|lang| {
            tr!(
                lang,
                "{player}: {}",
                "{player}：{}",
                legal_action_words(public, lang).join(lang.pick("; ", "；"))
            )
        });
        let fields = [("call", public.money(legal.call).number()), ("raise_to", json!(raise_to))];
        Ok(Answer { json: fields.into_iter().map(|(key, value)| (key.into(), value)).collect(), words })
    }

    fn reconstruct(position: &Map<String, Value>) -> Result<(Table<Self>, Seat), Message> {
        let table = betting_table(position)?;
        let seat = table.game().public().turn;
        if table.game().holes[seat].is_none() {
            let player = seat.0 + 1;
            return Err(message!(
                "it is p{player}'s turn, and those cards are unknown",
                "现在轮到 p{player}，但其底牌未知"
            ));
        }
        Ok((table, seat))
    }

    fn advice(info: &InfoState<'_, Self>, action: &Action) -> Answer {
        let public = &info.view.public;
        let notation = write_action(*action, public.house.decimals);
        let needed = (public.legal_actions().call > 0).then(|| public.needed_equity());
        let is_facing_postflop_bet = needed.is_some() && !public.board().is_empty();
        let defence =
            if is_facing_postflop_bet { public.minimum_defence(info.seat, info.events()) } else { None };
        let [equity, _] = info.view.equity_against_random(SAMPLES, &mut Rng::new(0));
        let range_equity = range_equity(info);
        let mut json = Map::from_iter([("move".into(), notation.into())]);
        for (key, share) in [
            ("equity", Some(equity)),
            ("range_equity", range_equity),
            ("needed_equity", needed),
            ("mdf", defence),
        ] {
            if let Some(share) = share {
                json.insert(key.into(), json!((share * 1e4).round() / 1e4));
            }
        }
        let words = Message::new(|lang| {
            let needed =
                needed.map(|needed| tr!(lang, "; a call needs {:.0}%", "；跟注需要 {:.0}%", 100.0 * needed));
            let action = action_words(*action, public, lang);
            let needed = needed.unwrap_or_default();
            let equity = percent(range_equity.unwrap_or(equity));
            tr!(
                lang,
                "{action} (equity {equity} against their range{needed})",
                "{action}（对其范围的胜率 {equity}{needed}）"
            )
        });
        Answer { json, words }
    }

    fn question(info: &InfoState<'_, Self>) -> Option<Value> {
        let public = &info.view.public;
        let rules = info.view.public.rules;
        let blind = |seat| match seat {
            _ if seat == public.big => rules.big_blind,
            _ if Some(seat) == public.small => rules.small_blind,
            _ => 0,
        };
        let mut blinds: Vec<Chips> = public.order().map(blind).collect();
        // Heads-up, PHH lists the blinds from the button.
        if blinds.len() == 2 {
            blinds.reverse();
        }
        Some(json!({
            "variant": "NT",
            "ante_trimming_status": true,
            "antes": vec![rules.ante; blinds.len()],
            "blinds_or_straddles": blinds,
            "min_bet": rules.big_blind,
            "starting_stacks": public.order().map(|seat| public.seat(seat).start).collect::<Vec<_>>(),
            "actions": phh_actions(&info.view, info.events()),
        }))
    }
}

/// Returns the equity against the ranges with which sound opponents would have played as these did.
fn range_equity(info: &InfoState<'_, Holdem>) -> Option<f64> {
    let hole = info.view.hole()?;
    let belief = Blueprint::shipped().history(info, &Leanings::NONE, EFFORT).now;
    let ranges: Vec<WeightedRange> =
        belief.villains(info.seat).iter().map(|seat| belief.range(seat, hole.bits())).collect();
    Some(equity_against(hole, belief.public.board(), &Vec::from_iter(&ranges), SAMPLES as u32).into())
}

/// Replays a position, which must end with a seat to act.
fn betting_table(position: &Map<String, Value>) -> Result<Table<Holdem>, Message> {
    let table = read_fields::<Phh>(position, FIELDS)?.table()?;
    match table.game().public().phase {
        Phase::Betting => Ok(table),
        Phase::Over => Err(Illegal::HandIsOver.message()),
        Phase::DealingHoles | Phase::DealingBoard => Err(Illegal::BettingIsClosed.message()),
    }
}
