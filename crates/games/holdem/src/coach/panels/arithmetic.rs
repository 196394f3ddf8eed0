//! The "Arithmetic" panel: pot odds, the break-even points, and each action's expected value.

use qipai_engine::{Lang, Message, Words, message, percent, tr};
use qipai_parts::{Bar, Block};

use super::wording::{action_name, fact, format_big_blinds, to_message};
use crate::coach::analysis::Analysis;
use crate::coach::basic_action::BasicAction;
use crate::coach::options::ValuedAction;
use crate::coach::recommendation::{Recommendation, TIE};
use crate::rules::{Action, Public};

type Facts = Vec<(Message, Message)>;

pub(super) fn blocks(analysis: &Analysis<'_>, recommendation: &Recommendation, gto: bool) -> Vec<Block> {
    let public = analysis.spot.public;
    let mut facts = if analysis.is_facing_bet() { pot_odds(analysis, gto) } else { Vec::new() };
    facts.push(fact(Words("Your equity", "你的胜率"), |_| percent(analysis.equity)));
    if !analysis.is_facing_bet() {
        facts.extend(own_bet(analysis, recommendation.advised.action, gto));
    }
    let note = |estimated: Message| match analysis.solved {
        Some(_) => Block::Note(message!(
            "The solver's values, with folding as 0.",
            "求解器给出的期望值，以弃牌为 0。"
        )),
        None => Block::Note(estimated),
    };
    if !gto {
        facts.push(fact(Words("Value of the advice", "建议的期望值"), |_| {
            signed_big_blinds(recommendation.advised.value, public)
        }));
        return vec![
            Block::Facts(facts),
            note(message!("An estimate, with folding as 0.", "估算值，以弃牌为 0。")),
        ];
    }
    let mut blocks = vec![Block::Facts(facts), Block::Bars(bars(analysis, recommendation))];
    blocks.push(note(message!(
        "Estimates in big blinds, with folding as 0. A bet is worth: folds × pot + calls × (equity when called × R × final pot − risk). \
         R is a rule of thumb for how much equity survives later betting.",
        "估算值，单位为大盲，以弃牌为 0。下注的期望值 = 弃牌率 × 底池 + 跟注率 ×（被跟注时的胜率 × R × 最终底池 − 投入）。\
         R 是权益实现率，按经验估计。"
    )));
    let is_flattered =
        |option: &ValuedAction| option.value > recommendation.advised.value + TIE * analysis.pot() as f64;
    if analysis.solved.is_none() && recommendation.options.iter().any(is_flattered) {
        blocks.push(Block::Note(message!(
            "The highest figure is not the advice: one street's formula flatters large bets, and knows little of position or later betting.",
            "期望值最高的一项没有被推荐：单条街的公式会高估大注，也难以体现位置和后续下注。"
        )));
    }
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
    let spot = &analysis.spot;
    let public = analysis.spot.public;
    let call = public.at_risk(spot.seat, spot.legal.call);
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

fn signed_big_blinds(chips: f64, public: &Public) -> String {
    let blinds = (100.0 * chips / public.rules.big_blind as f64).round() / 100.0;
    if blinds == 0.0 { "0 BB".into() } else { format!("{blinds:+.2} BB") }
}

fn bars(analysis: &Analysis<'_>, recommendation: &Recommendation) -> Vec<Bar> {
    let public = analysis.spot.public;
    let highest = recommendation.options.iter().map(|option| option.value).fold(f64::MIN_POSITIVE, f64::max);
    let bar = |option: &ValuedAction| Bar {
        label: action_name(option.action, analysis),
        figure: Message::raw(signed_big_blinds(option.value, public)),
        length: Some((option.value / highest).clamp(0.0, 1.0)),
        detail: detail(option, public),
        is_best: option.action == recommendation.advised.action,
    };
    recommendation.options.iter().map(bar).collect()
}

/// Gives the small print under an action's bar: its formula, its frequency in the solution, and any
/// objection.
fn detail(option: &ValuedAction, public: &Public) -> Option<Message> {
    let working = match (option.basic(), option.frequency) {
        (BasicAction::Fold, _) => None,
        (BasicAction::Call, Some(_)) if option.formula.risk == 0.0 => None,
        (BasicAction::Raise, Some(_)) => Some(solved_formula(option, public)),
        _ => Some(formula(option, public)),
    };
    let mut parts = Vec::new();
    if let Some(working) = working {
        parts.push(message!("{working}.", "{working}。"));
    }
    if let Some(share) = option.frequency {
        parts.push(message!("Played {}.", "频率 {}。", percent(share)));
    }
    if let Some(objection) = option.objection {
        parts.push(to_message(objection.words()));
    }
    let joined =
        |lang: Lang| parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join(lang.pick(" ", ""));
    (!parts.is_empty()).then(|| Message::new(joined))
}

/// Writes the solver's value as a sum of what folds win and what is left.
fn solved_formula(option: &ValuedAction, public: &Public) -> String {
    let folds = option.formula.folds;
    let pot = option.formula.pot;
    let otherwise =
        format_big_blinds((option.value - folds * pot) / (1.0 - folds).max(0.001), public).replace('-', "−");
    format!(
        "{} × {} + {} × ({otherwise})",
        percent(folds),
        format_big_blinds(pot, public),
        percent(1.0 - folds)
    )
}

/// Writes the EV formula with its figures filled in, leaving out the terms that change nothing.
fn formula(option: &ValuedAction, public: &Public) -> String {
    let formula = option.formula;
    let [pot, final_pot, risk] =
        [formula.pot, formula.final_pot, formula.risk].map(|chips| format_big_blinds(chips, public));
    let realised = if (formula.realised - 1.0).abs() < 0.005 {
        String::new()
    } else {
        format!(" × {:.2}", formula.realised)
    };
    let cost = if formula.risk > 0.0 { format!(" − {risk}") } else { String::new() };
    let called = format!("{}{realised} × {final_pot}{cost}", percent(formula.equity));
    if formula.folds > 0.0 {
        format!("{} × {pot} + {} × ({called})", percent(formula.folds), percent(1.0 - formula.folds))
    } else {
        called
    }
}
