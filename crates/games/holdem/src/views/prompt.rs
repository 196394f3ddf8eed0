//! What a language model in a seat is told, and the tool with which it acts.

use qipai_engine::{Card, InfoState, Lang, Words, normalize, tr};
use qipai_parts::{Aids, Argument, Prompt, Tool};
use serde_json::{Map, Value};

use super::text::{action_words, kind_words, legal_action_words, street_name};
use crate::cards::hand_name;
use crate::rules::{Action, Event, Holdem, View};

/// An opponent's statistics are reported only after this many hands.
const MIN_HANDS: u16 = 10;

const ACT: Tool = Tool {
    name: "poker_action",
    help: Words("Take your turn at the poker table.", "在牌桌上行动。"),
    arguments: &[
        Argument {
            name: "action",
            kind: "string",
            help: Words(
                "fold, check, call, bet, raise or allin.",
                "fold、check、call、bet、raise 或 allin。",
            ),
        },
        Argument {
            name: "amount",
            kind: "integer",
            help: Words(
                "For bet and raise. Always \"raise to\": your total for this round, not the chips that you add.",
                "下注或加注时填写，一律指“加注到”：本轮投入的总额，而不是新增的部分。",
            ),
        },
    ],
    remark: "talk",
    example: r#"{"action": "raise", "amount": 300}"#,
};

impl Prompt for Holdem {
    const TIPS: Words = Words(
        "- Play few hands early and more near the button. Enter with a raise of 2.5 to 3 big blinds.\n\
         - Call when your chance of winning is above the share of the pot that the call costs.\n\
         - Bet a third of the pot on a dry board, and two thirds or more on one with draws.\n\
         - Bluff with draws, and against one opponent. Do not bluff those who rarely fold; bet good hands bigger.\n\
         - Never fold when you can check.",
        "- 前位少玩，靠近庄位多玩。入池就加注到 2.5 至 3 个大盲。\n\
         - 胜率高于跟注额占底池的比例时才跟注。\n\
         - 干燥牌面下三分之一池，听牌多的牌面下三分之二池以上。\n\
         - 用听牌诈唬，只对一个对手诈唬。不要诈唬很少弃牌的人，好牌对他们下大注。\n\
         - 能过牌时不要弃牌。",
    );

    fn tool(_: &View) -> &'static Tool {
        &ACT
    }

    fn call_to_text(arguments: &Map<String, Value>) -> Option<String> {
        let action = normalize(arguments.get("action")?.as_str()?);
        // Models fill in an amount whatever they do, often with 0.
        let sized = !["fold", "check", "call", "弃牌", "过牌", "跟注"].contains(&action.as_str());
        Some(match arguments.get("amount").filter(|amount| sized && amount.as_f64() != Some(0.0)) {
            Some(Value::Number(amount)) => format!("{action} {amount}"),
            Some(Value::String(amount)) => format!("{action} {amount}"),
            _ => action,
        })
    }

    fn describe(info: &InfoState<'_, Self>, aids: Aids, lang: Lang) -> String {
        let view = &info.view;
        let public = &info.view.public;
        let mut lines = Vec::new();
        for seat in public.order() {
            let state = public.seat(seat);
            let stats = &info.memory.stats[seat];
            let position = broad_position(public.position(seat));
            let stack = public.money(state.stack);
            let bet = public.money(state.bet);
            let you = if seat == info.seat { lang.pick(", you", "，你") } else { "" };
            let status = match (public.live.contains(seat), state.stack) {
                (false, _) => tr!(lang, "folded", "已弃牌"),
                (true, 0) => tr!(lang, "all in, {bet} in this round", "已全下，本轮投入 {bet}"),
                (true, _) => tr!(lang, "{stack} behind, {bet} in this round", "剩余 {stack}，本轮投入 {bet}"),
            };
            let mut line = tr!(
                lang,
                "seat {seat} ({position}{you}): {status}",
                "{seat} 号位（{position}{you}）：{status}"
            );
            if aids.hints
                && seat != info.seat
                && public.live.contains(seat)
                && stats.vpip.opportunities >= MIN_HANDS
            {
                let [vpip, pfr] = [stats.vpip, stats.pfr]
                    .map(|rate| 100 * u32::from(rate.times) / u32::from(rate.opportunities.max(1)));
                let folds = stats.fold_to_bet.times;
                let bets = stats.fold_to_bet.opportunities;
                line += &tr!(
                    lang,
                    "; plays {vpip}% of hands, raises {pfr}%, has folded to {folds} of {bets} bets after the flop",
                    "；入池率 {vpip}%，加注率 {pfr}%，翻牌后面对 {bets} 次下注弃牌 {folds} 次"
                );
            }
            lines.push(line);
        }
        let board = public.board();
        let pot = public.money(public.pot);
        let street = format!("{} {}", street_name(board.len()).get(lang), Card::spaced(board));
        lines.push(tr!(lang, "{}. Pot: {pot}.", "{}。底池：{pot}。", street.trim_end()));
        if let Some(cards) = view.cards_of(info.seat, 0) {
            let hole = Card::spaced(&cards[..2]);
            let name = aids.hints.then(|| tr!(lang, " ({})", "（{}）", hand_name(&cards, lang)));
            lines.push(tr!(lang, "Your cards: {hole}{}", "你的底牌：{hole}{}", name.unwrap_or_default()));
        }
        if !aids.legal {
            return lines.join("\n");
        }
        lines.push(tr!(
            lang,
            "You may: {}.",
            "你可以：{}。",
            legal_action_words(public, lang).join(lang.pick("; ", "；"))
        ));
        if public.legal_actions().raise_to.is_ok_and(|(min_total, max_total)| min_total < max_total) {
            lines.push(tr!(
                lang,
                "Any total in that span is legal, not only those listed.",
                "区间内的任何总额都合法，不限于下面列出的。"
            ));
        }
        lines.join("\n")
    }

    fn recount(view: &View, event: &Event, lang: Lang) -> Option<String> {
        let public = &view.public;
        let (seat, what) = match *event {
            Event::Blind { seat, chips } => (seat, tr!(lang, "blind {}", "盲注 {}", public.money(chips))),
            Event::Acted { seat, kind, chips, total, all_in, .. } => (
                seat,
                kind_words(kind, chips, total, public, lang)
                    + if all_in { lang.pick(", all in", "，全下") } else { "" },
            ),
            Event::Board { board, .. } => {
                return Some(format!("{} {}", street_name(board.len()).get(lang), Card::spaced(&board)));
            }
            _ => return None,
        };
        Some(tr!(lang, "seat {seat}: {what}", "{seat} 号位：{what}"))
    }

    fn spell(view: &View, action: &Action) -> String {
        action_words(*action, &view.public, Lang::En)
    }
}

/// Calls every seat between UTG and the hijack `MP`. Models' results can be compared only while their prompts
/// stay the same.
fn broad_position(position: &str) -> &str {
    match position {
        "UTG+1" | "UTG+2" | "UTG+3" | "LJ" => "MP",
        other => other,
    }
}
