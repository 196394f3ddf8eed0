//! What a language model is told about the round, and the tool with which it acts.

use qipai_engine::{Card, InfoState, Lang, Words, normalize, tr};
use qipai_parts::{Aids, Argument, Prompt, Tool};
use serde_json::{Map, Value};

use super::text::{bankrolls, value_words};
use crate::rules::{Blackjack, Event, Phase, View, money};

const ACT: Tool = Tool {
    name: "blackjack_action",
    help: Words("Take your turn at the Blackjack table.", "在二十一点牌桌上行动。"),
    arguments: &[
        Argument {
            name: "action",
            kind: "string",
            help: Words(
                "hit, stand, double, split, surrender, insure, decline or bet.",
                "hit、stand、double、split、surrender、insure、decline 或 bet。",
            ),
        },
        Argument {
            name: "amount",
            kind: "integer",
            help: Words("For bet: the chips.", "下注时填写筹码数。"),
        },
    ],
    remark: "reason",
    example: r#"{"action": "stand"}"#,
};

impl Prompt for Blackjack {
    const TIPS: Words = Words(
        "- A dealer who shows 2 to 6 often busts, so take fewer risks with a hard 12 to 16.\n\
         - Against 7 or more, draw until you have at least 17.\n\
         - A soft hand cannot bust on one card.\n\
         - Put more money out when the dealer is weak and one card is likely to make your hand.",
        "- 庄家明牌为 2 至 6 时容易爆牌，硬 12 至 16 点不必冒险。\n\
         - 庄家明牌为 7 以上时，至少要到 17 点。\n\
         - 软牌再要一张不会爆。\n\
         - 庄家牌弱、自己再拿一张多半成牌时，多押一些。",
    );

    fn tool(_: &View) -> &'static Tool {
        &ACT
    }

    fn call_to_text(arguments: &Map<String, Value>) -> Option<String> {
        let action = normalize(arguments.get("action")?.as_str()?);
        Some(match arguments.get("amount").filter(|_| ["bet", "下注"].contains(&action.as_str())) {
            Some(Value::Number(amount)) => format!("bet {amount}"),
            Some(Value::String(amount)) => format!("bet {amount}"),
            _ => action,
        })
    }

    fn is_open_ended(view: &View) -> bool {
        let (min, max) = view.setup.bet_range();
        view.phase == Phase::Betting && min < max
    }

    fn describe(info: &InfoState<'_, Self>, aids: Aids, lang: Lang) -> String {
        let view = &info.view;
        let mut lines = bankrolls(view, lang);
        if let Some(up) = view.dealer.first() {
            lines.push(tr!(lang, "The dealer shows {up}.", "庄家明牌：{up}。"));
        }
        for (index, hand) in view.hands.iter().enumerate().filter(|(_, hand)| !hand.cards.is_empty()) {
            let name = if index == usize::from(view.active) {
                lang.pick("Your hand", "你的手牌")
            } else {
                lang.pick("Your other hand", "你的另一手")
            };
            let cards = Card::spaced(&hand.cards);
            let value = aids.hints.then(|| tr!(lang, " ({})", "（{}）", value_words(hand.value(), lang)));
            let value = value.unwrap_or_default();
            let stake = (hand.stake > 0).then(|| tr!(lang, ", bet {}", "，赌注 {}", money(hand.stake)));
            lines.push(tr!(
                lang,
                "{name}: {cards}{value}{}",
                "{name}：{cards}{value}{}",
                stake.unwrap_or_default()
            ));
        }
        let (min, max) = view.setup.bet_range();
        lines.push(match view.phase {
            Phase::Betting => {
                tr!(lang, "Bet any whole number from {min} to {max}.", "请下注，{min} 至 {max} 的整数均可。")
            }
            Phase::Insurance => tr!(lang, "You may: insure, decline.", "你可以：insure、decline。"),
            _ if !aids.legal => tr!(lang, "Your move.", "轮到你了。"),
            _ => {
                let plays: Vec<String> = view.legal_plays().map(|action| action.to_string()).collect();
                tr!(lang, "You may: {}.", "你可以：{}。", plays.join(lang.pick(", ", "、")))
            }
        });
        lines.join("\n")
    }

    fn recount(_: &View, event: &Event, lang: Lang) -> Option<String> {
        (*event == Event::Peeked).then(|| tr!(lang, "The dealer has no natural.", "庄家不是黑杰克。"))
    }
}
