//! The "Arithmetic" panel: pot odds, the break-even points, and each action's expected value.

use qipai_engine::{Message, Words, message, percent, tr};
use qipai_parts::Block;

use super::wording::{action_name, fact, format_big_blinds, signed_big_blinds};
use crate::blueprint::ValuedMove;
use crate::coach::analysis::Analysis;
use crate::coach::recommendation::Recommendation;
use crate::rules::Action;

type Facts = Vec<(Message, Message)>;

pub(super) fn blocks(analysis: &Analysis<'_>, recommendation: &Recommendation, gto: bool) -> Vec<Block> {
    let mut facts = if analysis.is_facing_bet() { pot_odds(analysis, gto) } else { Vec::new() };
    facts.push(fact(Words("Equity against their range", "对其范围的胜率"), |_| {
        percent(analysis.equity)
    }));
    if !analysis.is_facing_bet() {
        facts.extend(own_bet(analysis, recommendation.advised.action, gto));
    }
    if !gto {
        facts.push(fact(Words("Value of the advice", "建议的期望值"), |_| {
            signed_big_blinds(recommendation.advised.value, analysis)
        }));
        return vec![Block::Facts(facts), Block::Note(message!("Folding counts as 0.", "以弃牌为 0。"))];
    }
    let working = |option: &ValuedMove| {
        let formula =
            format!("{} = {}", formula(option, analysis)?, signed_big_blinds(option.value, analysis));
        Some((action_name(option.action, analysis), Message::raw(formula)))
    };
    let key = message!(
        "In big blinds. A check or a call is worth equity × R × final pot − call, where R is the share of its equity that \
         the hand realises. A bet is worth folds × pot + the rest × what it makes when they go on.",
        "单位为大盲。过牌或跟注的期望值 = 胜率 × R × 最终底池 − 跟注额，R 是权益实现率。\
         下注的期望值 = 弃牌率 × 底池 + 其余情况 × 对手继续时的期望值。"
    );
    let formulas = recommendation.options.iter().filter_map(working).collect();
    let mut blocks = vec![Block::Facts(facts), Block::Facts(formulas), Block::Note(key)];
    if analysis.is_preflop() {
        blocks.push(Block::Note(message!(
            "Minimum defence does not apply before the flop.",
            "翻牌前不适用最低防守频率。"
        )));
    }
    blocks
}

/// Gives the figures for facing a bet.
fn pot_odds(analysis: &Analysis<'_>, gto: bool) -> Facts {
    let public = analysis.spot.public;
    let call = analysis.call();
    let pot = analysis.pot();
    let odds = pot as f64 / call.max(1) as f64;
    let [call, pot, total] = [call, pot, call + pot].map(|chips| public.money(chips));
    let mut facts = vec![fact(Words("Pot odds", "底池赔率"), |lang| {
        tr!(lang, "{odds:.1} to 1: {call} to win {pot}", "{odds:.1} 比 1：用 {call} 赢 {pot}")
    })];
    if gto {
        let needed = percent(public.needed_equity());
        facts.push(fact(Words("Break-even equity", "保本胜率"), |_| {
            format!("{call} ÷ {total} = {needed}")
        }));
        if !analysis.is_preflop()
            && let Some(defence) = analysis.minimum_defence()
        {
            facts.extend(balance(defence));
        }
    }
    facts
}

/// Gives the figures for the seat's own bet, if `action` is one.
fn own_bet(analysis: &Analysis<'_>, action: Action, gto: bool) -> Facts {
    let Action::RaiseTo(total) = action else { return Vec::new() };
    let public = analysis.spot.public;
    let bet = total.min(analysis.spot.effective_stack()) - public.seat(analysis.spot.seat).bet;
    let defence = public.pot as f64 / (public.pot + bet).max(1) as f64;
    let mut facts = vec![
        fact(Words("Bet size", "下注尺度"), |lang| {
            tr!(lang, "{} of the pot", "底池的 {}", percent(bet as f64 / public.pot.max(1) as f64))
        }),
        fact(Words("Folds that a bluff needs", "诈唬所需弃牌率"), |_| percent(1.0 - defence)),
    ];
    if gto && !analysis.is_preflop() {
        let needed = percent(bet as f64 / (public.pot + 2 * bet).max(1) as f64);
        facts.push(fact(Words("Their break-even equity", "对手的保本胜率"), |_| needed.clone()));
        facts.extend(balance(defence));
    }
    facts
}

/// Gives the minimum defence frequency, and the ratio of value bets to bluffs that makes a caller
/// indifferent.
fn balance(defence: f64) -> [(Message, Message); 2] {
    [
        fact(Words("Minimum defence", "最低防守频率"), |_| percent(defence)),
        fact(Words("Value to bluffs, on a river", "价值与诈唬之比（河牌）"), |_| {
            format!("{:.1} : 1", 1.0 / (1.0 - defence).max(0.001))
        }),
    ]
}

/// Takes a move's value apart into the terms of the usual formula, leaving out those that change nothing.
fn formula(option: &ValuedMove, analysis: &Analysis<'_>) -> Option<String> {
    let figure = |chips: f64| format_big_blinds(chips, analysis.spot.public).replace('-', "−");
    let value = f64::from(option.value);
    match option.action {
        Action::Fold => None,
        Action::Call => {
            let call = analysis.call() as f64;
            let final_pot = analysis.pot() as f64 + call;
            let realised = (value + call) / (analysis.equity * final_pot);
            // With next to no equity, R would be a ratio of two roundings.
            let shows_realised = analysis.equity >= 0.005 && (realised - 1.0).abs() >= 0.005;
            if analysis.equity < 0.005 && value + call > 0.005 * final_pot {
                return None;
            }
            let realised = if shows_realised { format!(" × {realised:.2}") } else { String::new() };
            let cost = if call > 0.0 { format!(" − {}", figure(call)) } else { String::new() };
            Some(format!("{}{realised} × {}{cost}", percent(analysis.equity), figure(final_pot)))
        }
        Action::RaiseTo(_) => {
            let folds = f64::from(option.folds);
            let pot = analysis.spot.public.pot as f64;
            let otherwise = figure((value - folds * pot) / (1.0 - folds).max(0.001));
            Some(format!("{} × {} + {} × ({otherwise})", percent(folds), figure(pot), percent(1.0 - folds)))
        }
    }
}
