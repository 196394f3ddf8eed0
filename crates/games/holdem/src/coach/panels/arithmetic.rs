//! Pot odds, the break-even points, and each action's expected value.

use qipai_engine::{Lang, Message, Words, message, percent, tr};
use qipai_parts::{Bar, Block};

use super::{action_name, blinds, fact, said};
use crate::coach::choice::{Choice, TIE};
use crate::coach::options::{Line, Valued};
use crate::coach::study::Study;
use crate::pot::minimum_defence;
use crate::{Action, Public};

type Facts = Vec<(Message, Message)>;

pub(super) fn blocks(study: &Study<'_>, choice: &Choice, gto: bool) -> Vec<Block> {
    let public = study.turn.public;
    let mut facts = if study.is_facing_bet() { price(study, gto) } else { Vec::new() };
    facts.push(fact(Words("Your equity", "你的胜率"), |_| percent(study.equity)));
    if !study.is_facing_bet() {
        facts.extend(own_bet(study, choice.advised.action, gto));
    }
    let note = |estimated: Message| match study.solved {
        Some(_) => Block::Note(message!(
            "The solver's values, with folding as 0.",
            "求解器给出的期望值，以弃牌为 0。"
        )),
        None => Block::Note(estimated),
    };
    if !gto {
        facts.push(fact(Words("Value of the advice", "建议的期望值"), |_| {
            signed(choice.advised.value, public)
        }));
        return vec![
            Block::Facts(facts),
            note(message!("An estimate, with folding as 0.", "估算值，以弃牌为 0。")),
        ];
    }
    let mut blocks = vec![Block::Facts(facts), Block::Bars(bars(study, choice))];
    blocks.push(note(message!(
        "Estimates in big blinds, with folding as 0. A bet is worth: folds × pot + calls × (equity when called × R × final pot − risk). \
         R is a rule of thumb for how much equity survives later betting.",
        "估算值，单位为大盲，以弃牌为 0。下注的期望值 = 弃牌率 × 底池 + 跟注率 ×（被跟注时的胜率 × R × 最终底池 − 投入）。\
         R 是权益实现率，按经验估计。"
    )));
    let is_flattered = |option: &Valued| option.value > choice.advised.value + TIE * study.pot() as f64;
    if study.solved.is_none() && choice.options.iter().any(is_flattered) {
        blocks.push(Block::Note(message!(
            "The highest figure is not the advice: one street's formula flatters large bets, and knows little of position or later betting.",
            "期望值最高的一项没有被推荐：单条街的公式会高估大注，也难以体现位置和后续下注。"
        )));
    }
    if study.is_preflop() {
        blocks.push(Block::Note(message!(
            "Minimum defence does not apply before the flop.",
            "翻牌前不适用最低防守频率。"
        )));
    }
    blocks
}

fn price(study: &Study<'_>, gto: bool) -> Facts {
    let (turn, public) = (&study.turn, study.turn.public);
    let (call, pot) = (public.at_risk(turn.seat, turn.menu.call), study.pot());
    let (odds, [call, pot, total]) =
        (pot as f64 / call.max(1) as f64, [call, pot, call + pot].map(|chips| public.money(chips)));
    let mut facts = vec![fact(Words("Pot odds", "底池赔率"), |lang| {
        tr!(lang, "{odds:.1} to 1: {call} to win {pot}", "{odds:.1} 比 1：用 {call} 赢 {pot}")
    })];
    if gto {
        let needed = percent(public.needed_equity());
        facts.push(fact(Words("Break-even equity", "保本胜率"), |_| {
            format!("{call} ÷ {total} = {needed}")
        }));
        facts.extend(
            minimum_defence(study.info).filter(|_| !study.is_preflop()).into_iter().flat_map(balance),
        );
    }
    facts
}

fn own_bet(study: &Study<'_>, action: Action, gto: bool) -> Facts {
    let Action::RaiseTo(total) = action else { return Vec::new() };
    let public = study.turn.public;
    let bet = total.min(study.turn.effective()) - public.spot(study.turn.seat).bet;
    let defence = public.pot as f64 / (public.pot + bet).max(1) as f64;
    let mut facts = vec![
        fact(Words("Bet size", "下注尺度"), |lang| {
            tr!(lang, "{} of the pot", "底池的 {}", percent(bet as f64 / public.pot.max(1) as f64))
        }),
        fact(Words("Folds that a bluff needs", "诈唬所需弃牌率"), |_| percent(1.0 - defence)),
    ];
    if gto && !study.is_preflop() {
        let needed = percent(bet as f64 / (public.pot + 2 * bet).max(1) as f64);
        facts.push(fact(Words("Their break-even equity", "对手的保本胜率"), |_| needed.clone()));
        facts.extend(balance(defence));
    }
    facts
}

/// From P / (P + B), for a bet B into a pot P.
fn balance(defence: f64) -> [(Message, Message); 2] {
    [
        fact(Words("Minimum defence", "最低防守频率"), |_| percent(defence)),
        fact(Words("Value to bluffs, on a river", "价值与诈唬之比（河牌）"), |_| {
            format!("{:.1} : 1", 1.0 / (1.0 - defence).max(0.001))
        }),
    ]
}

fn signed(chips: f64, public: &Public) -> String {
    let blinds = (100.0 * chips / public.rules.big_blind as f64).round() / 100.0;
    if blinds == 0.0 { "0 BB".into() } else { format!("{blinds:+.2} BB") }
}

fn bars(study: &Study<'_>, choice: &Choice) -> Vec<Bar> {
    let public = study.turn.public;
    let most = choice.options.iter().map(|option| option.value).fold(f64::MIN_POSITIVE, f64::max);
    let bar = |option: &Valued| Bar {
        label: action_name(option.action, study),
        figure: Message::raw(signed(option.value, public)),
        length: Some((option.value / most).clamp(0.0, 1.0)),
        detail: detail(option, public),
        is_best: option.action == choice.advised.action,
    };
    choice.options.iter().map(bar).collect()
}

fn detail(option: &Valued, public: &Public) -> Option<Message> {
    let working = match (option.line(), option.frequency) {
        (Line::Fold, _) => None,
        (Line::Call, Some(_)) if option.formula.risk == 0.0 => None,
        (Line::Raise, Some(_)) => Some(solved_formula(option, public)),
        _ => Some(formula(option, public)),
    };
    let frequency = option.frequency.map(|share| message!("Played {}.", "频率 {}。", percent(share)));
    let parts: Vec<Message> = [
        working.map(|working| message!("{working}.", "{working}。")),
        frequency,
        option.doubt.map(|doubt| said(doubt.words())),
    ]
    .into_iter()
    .flatten()
    .collect();
    let joined =
        |lang: Lang| parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join(lang.pick(" ", ""));
    (!parts.is_empty()).then(|| Message::new(joined))
}

/// The solver's value, split into what folds win and what is left.
fn solved_formula(option: &Valued, public: &Public) -> String {
    let (folds, pot) = (option.formula.folds, option.formula.pot);
    let otherwise = blinds((option.value - folds * pot) / (1.0 - folds).max(0.001), public).replace('-', "−");
    format!("{} × {} + {} × ({otherwise})", percent(folds), blinds(pot, public), percent(1.0 - folds))
}

fn formula(option: &Valued, public: &Public) -> String {
    let formula = option.formula;
    let [pot, final_pot, risk] =
        [formula.pot, formula.final_pot, formula.risk].map(|chips| blinds(chips, public));
    let realised = if (formula.realised - 1.0).abs() < 0.005 {
        String::new()
    } else {
        format!(" × {:.2}", formula.realised)
    };
    let cost = if formula.risk > 0.0 { format!(" − {risk}") } else { String::new() };
    let called = format!("{}{realised} × {final_pot}{cost}", percent(formula.equity));
    match formula.folds > 0.0 {
        true => format!("{} × {pot} + {} × ({called})", percent(formula.folds), percent(1.0 - formula.folds)),
        false => called,
    }
}
