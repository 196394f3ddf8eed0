//! What to do, and why.

use qipai_engine::{Lang, Message, Words, capitalised, message, percent, tr};
use qipai_parts::Block;

use super::grid::kind_name;
use super::{action_name, hand, said, top};
use crate::Action;
use crate::bots::{callers, texture};
use crate::coach::chart::Chart;
use crate::coach::choice::{Basis, Choice};
use crate::coach::options::{Doubt, Line, usual_size};
use crate::coach::role::Role;
use crate::coach::study::Study;
use crate::range::percentile;

/// The one line above the buttons.
pub(in crate::coach) fn headline(study: &Study<'_>, choice: &Choice) -> Message {
    let action = action_name(choice.advised.action, study);
    Message::new(|lang| tr!(lang, "{}: {}", "{}：{}", action.get(lang), why(study, choice, lang)))
}

/// The main reason, as a sentence.
pub(in crate::coach) fn reason(study: &Study<'_>, choice: &Choice) -> Message {
    Message::new(|lang| tr!(lang, "{}.", "{}。", capitalised(&why(study, choice, lang))))
}

pub(super) fn blocks(study: &Study<'_>, choice: &Choice, gto: bool) -> Vec<Block> {
    let (public, advised) = (study.turn.public, &choice.advised);
    let mut texts = vec![headline(study, choice)];
    if let Some(solved) = &study.solved {
        texts.extend(solver_mix(study, choice));
        let exploitability = format!("{:.2}%", 100.0 * solved.exploitability());
        let note = message!(
            "Solved for the estimated ranges, against an opponent who plays perfectly. Exploitability: {exploitability} of the pot.",
            "按估算的双方范围求解，假定对手不犯错。可剥削度：底池的 {exploitability}。"
        );
        return texts.into_iter().map(Block::Text).chain([Block::Note(note)]).collect();
    }
    if advised.line() == Line::Raise && advised.formula.folds > 0.0 {
        let [folds, equity] = [advised.formula.folds, advised.formula.equity].map(percent);
        texts.push(message!(
            "It takes the pot at once about {folds} of the time. When called, you have {equity}.",
            "约 {folds} 的时候直接拿下底池；被跟注时胜率 {equity}。"
        ));
    }
    let is_usual = matches!(advised.action, Action::RaiseTo(total) if 7 * (total - usual_size(study)).abs() < public.pot);
    if is_usual && !study.is_facing_bet() && public.board().len() == 3 {
        texts.push(Message::new(|lang| {
            tr!(lang, "{}.", "{}。", texture(public.board(), lang).unwrap_or_default())
        }));
    }
    if study.is_facing_bet() && public.able.without(study.turn.seat).is_empty() {
        texts.push(message!(
            "Against an all-in there is nothing to raise: call or fold.",
            "对手已全下，加注没有意义：只有跟注或弃牌。"
        ));
    }
    if study.is_facing_bet()
        && advised.line() != Line::Raise
        && choice.basis != Basis::Chart
        && public.aggressor.is_some()
        && public.pending.len() > 1
    {
        texts.push(message!("That allows for calls behind you.", "以上已考虑身后的人可能跟注。"));
    }
    texts.extend(basis(study, choice, gto));
    let note = Words("These figures are estimates, not a solver's.", "这些数字是估算，不是求解器的结果。");
    texts.into_iter().map(Block::Text).chain([Block::Note(said(note))]).collect()
}

/// The solver's frequencies for this hand, and why the advice leaves them if it does.
fn solver_mix(study: &Study<'_>, choice: &Choice) -> Vec<Message> {
    let mix: Vec<_> = choice
        .mix(study)
        .map(|option| (action_name(option.action, study), percent(option.frequency.unwrap_or(0.0))))
        .collect();
    let mixed = (mix.len() > 1).then(|| {
        Message::new(|lang| {
            let parts: Vec<String> = mix
                .iter()
                .map(|(name, share)| {
                    tr!(lang, "{} ({share})", "{}（{share}）", name.get(lang).to_lowercase())
                })
                .collect();
            tr!(lang, "The solver mixes: {}.", "求解器混合使用：{}。", parts.join(lang.pick(", ", "、")))
        })
    });
    let refused = choice.options.iter().filter(|option| option.frequency > choice.advised.frequency);
    let refusal = refused
        .filter_map(|option| Some((action_name(option.action, study), option.doubt?)))
        .next()
        .map(|(name, doubt)| {
            Message::new(|lang| {
                let (name, doubt) = (name.get(lang).to_lowercase(), doubt.words().get(lang));
                tr!(lang, "The solver would rather {name}. {doubt}", "求解器更倾向于{name}。{doubt}")
            })
        });
    mixed.into_iter().chain(refusal).collect()
}

fn basis(study: &Study<'_>, choice: &Choice, gto: bool) -> Option<Message> {
    let about = |other, words: &dyn Fn(Lang, &str) -> String| {
        let name = action_name(other, study);
        Some(Message::new(|lang| words(lang, &name.get(lang).to_lowercase())))
    };
    match choice.basis {
        Basis::Value | Basis::Solver => None,
        Basis::Mix(other, share) => about(other, &|lang, other| {
            tr!(lang, "It is close. To mix, {other} about {} of the time.", "两者接近，可以用约 {} 的频率{other}。", percent(share))
        }),
        Basis::Tie(other) => about(other, &|lang, other| {
            tr!(
                lang,
                "To {other} is worth about the same, so the hand's place in your range decides.",
                "{other} 的期望值与此相当，因此按这手牌在范围中的位置来选。"
            )
        }),
        Basis::Chart => gto.then(|| {
            message!(
                "Chosen by range: with deep stacks, one street's values say little about position and later betting.",
                "按范围选择：筹码较深时，单条街的期望值难以体现位置和后续下注。"
            )
        }),
    }
}

fn why(study: &Study<'_>, choice: &Choice, lang: Lang) -> String {
    match choice.basis {
        Basis::Chart => by_chart(study, choice.advised.line(), lang),
        _ if study.is_facing_bet() && choice.advised.line() != Line::Raise => by_price(study, choice, lang),
        _ if study.is_preflop() => by_stack(study, choice, lang),
        _ => by_role(study, choice, lang),
    }
}

fn by_chart(study: &Study<'_>, line: Line, lang: Lang) -> String {
    let (turn, public) = (&study.turn, study.turn.public);
    let (hand, place, limits) = (kind_name(turn.hole), public.position(turn.seat), Chart::of(turn).limits);
    let (behind, is_speculative) = (public.pending.len() - 1, percentile(turn.hole) > limits.calling);
    let (raising, calling) = (top(limits.raising), top(limits.calling));
    match (line, public.aggressor.map(|seat| public.position(seat))) {
        (Line::Raise | Line::Call, _) if is_speculative && study.is_facing_bet() => {
            tr!(lang, "{hand} can win a big pot with stacks this deep", "筹码够深，{hand} 有机会赢下大底池")
        }
        (Line::Raise, None) if callers(turn) > 0 => {
            tr!(lang, "{hand} is strong enough to raise over a limp", "{hand} 够强，应当加注隔离溜入者")
        }
        (Line::Raise, None) => tr!(
            lang,
            "{hand} is in the {raising} of hands that {place} opens",
            "{hand} 在 {place} 的开池范围（前 {raising}）之内"
        ),
        (Line::Raise, Some(raiser)) => {
            tr!(lang, "{hand} is strong enough to re-raise {raiser}", "{hand} 够强，可以对 {raiser} 再加注")
        }
        (Line::Call, _) if !study.is_facing_bet() => {
            tr!(lang, "{hand} is not worth a raise, and the flop is free", "{hand} 不值得加注，免费看翻牌")
        }
        (Line::Call, None) => {
            tr!(lang, "{hand} is worth a cheap flop, but not a raise", "{hand} 值得便宜看翻牌，但不够加注")
        }
        (Line::Call, Some(raiser)) => tr!(
            lang,
            "{hand} is in the {calling} of hands that go on against {raiser} at this price",
            "按这个价格，{hand} 在对抗 {raiser} 的继续范围（前 {calling}）之内"
        ),
        (Line::Fold, None) => tr!(
            lang,
            "{hand} is too weak for {place}, with {behind} still to act",
            "{hand} 在 {place} 太弱，后面还有 {behind} 人"
        ),
        (Line::Fold, Some(raiser)) => tr!(
            lang,
            "{hand} is too weak against {raiser}'s raise; go on with the best {calling}",
            "{hand} 不足以对抗 {raiser} 的加注，只有前 {calling} 的牌可以继续"
        ),
    }
}

fn by_stack(study: &Study<'_>, choice: &Choice, lang: Lang) -> String {
    let (hand, equity) = (kind_name(study.turn.hole), percent(choice.advised.formula.equity));
    let stack = super::blinds(study.turn.effective() as f64, study.turn.public);
    match choice.advised.line() {
        Line::Raise => tr!(
            lang,
            "{hand} is worth all {stack} BB, with {equity} equity when called",
            "有效筹码 {stack} BB，{hand} 足以打光，被跟注时胜率 {equity}"
        ),
        _ => by_chart(study, Line::Call, lang),
    }
}

fn by_price(study: &Study<'_>, choice: &Choice, lang: Lang) -> String {
    let hand = hand::short_name(study, lang);
    let Some(call) = choice.options.iter().find(|option| option.line() == Line::Call) else { return hand };
    if call.doubt == Some(Doubt::Limp) {
        let stack = super::blinds(study.turn.effective() as f64, study.turn.public);
        return tr!(
            lang,
            "with {stack} BB it is all in or fold, and {hand} is too weak",
            "只有 {stack} BB，要么全下要么弃牌，而 {hand} 太弱"
        );
    }
    if study.turn.has_the_nuts() {
        return tr!(lang, "no hand beats yours", "你的牌不会输");
    }
    let (have, need) = (call.formula.equity, call.formula.risk / call.formula.final_pot.max(1.0));
    let (equity, needed) = (percent(have), percent(need));
    let is_close = (have - need).abs() < 0.015;
    match (choice.advised.line(), have >= need) {
        (Line::Fold, false) => tr!(
            lang,
            "{hand} has {equity} equity, and a call needs {needed}",
            "{hand}，胜率 {equity}，而跟注需要 {needed}"
        ),
        (Line::Fold, true) if call.formula.realised < 0.995 => tr!(
            lang,
            "{hand} has {equity} for a price of {needed}, but will often be bet off the pot",
            "{hand}，胜率 {equity}，虽然跟注只需 {needed}，但之后常会被打走"
        ),
        (Line::Fold, true) => tr!(
            lang,
            "{hand} barely has the {needed} that a call needs",
            "{hand}，胜率只是勉强够跟注所需的 {needed}"
        ),
        (_, true) if !is_close => tr!(
            lang,
            "{hand} has {equity} equity, and a call needs {needed}",
            "{hand}，胜率 {equity}，跟注只需 {needed}"
        ),
        (_, false) if !is_close && call.formula.realised > 1.0 => tr!(
            lang,
            "{hand} has {equity} for a price of {needed}, and wins more when it hits",
            "{hand}，胜率 {equity}，跟注需要 {needed}，但击中后还能赢更多"
        ),
        _ => tr!(
            lang,
            "{hand} has about the {needed} that a call needs",
            "{hand}，胜率与跟注所需的 {needed} 相当"
        ),
    }
}

fn by_role(study: &Study<'_>, choice: &Choice, lang: Lang) -> String {
    let (hand, equity) = (hand::short_name(study, lang), percent(study.equity));
    let folds = percent(choice.advised.formula.folds);
    let is_small = matches!(choice.advised.action, Action::RaiseTo(total) if 2 * total < study.pot());
    let awaits_raiser = choice.options.iter().any(|option| option.doubt == Some(Doubt::Donk));
    match (choice.advised.line(), Role::of(study)) {
        (Line::Raise, Role::Value) => {
            tr!(lang, "value from {hand}, with {equity} equity", "{hand}，胜率 {equity}，打价值")
        }
        (Line::Raise, Role::Showdown) if study.is_river() && study.equity >= 0.5 => {
            tr!(lang, "thin value from {hand}, with {equity} equity", "{hand}，胜率 {equity}，打薄价值")
        }
        (Line::Raise, Role::Showdown) if !study.is_river() => tr!(
            lang,
            "thin value and protection for {hand}, with {equity} equity",
            "{hand}，胜率 {equity}，薄价值兼保护"
        ),
        (Line::Raise, Role::Showdown) if is_small && !study.has_position() => {
            tr!(lang, "a blocking bet, to set a low price for {hand}", "{hand}，用阻挡下注定一个便宜的价格")
        }
        (Line::Raise, Role::SemiBluff) => tr!(
            lang,
            "a semi-bluff, with {} outs if called",
            "半诈唬，被跟注也还有 {} 张补牌",
            study.draws.outs
        ),
        (Line::Raise, _) => {
            tr!(lang, "a bluff, which should work {folds} of the time", "诈唬，对手约有 {folds} 会弃牌")
        }
        (_, Role::Value | Role::SemiBluff) if awaits_raiser => {
            tr!(lang, "{hand} can let the raiser bet first", "{hand}，先让进攻者下注再应对")
        }
        (_, Role::Value) => tr!(
            lang,
            "{hand} is often best, but few worse hands would call",
            "{hand}，多半领先，但很少有更差的牌会跟注"
        ),
        (_, Role::SemiBluff) => {
            tr!(lang, "try to draw to your {} outs cheaply", "争取便宜地追 {} 张补牌", study.draws.outs)
        }
        (_, Role::Showdown) if study.is_river() => {
            tr!(lang, "{hand} can win a showdown, but is too weak to bet", "{hand}，有摊牌价值，但不够下注")
        }
        (_, Role::Showdown) => {
            tr!(lang, "{hand} has showdown value, so keep the pot small", "{hand}，有摊牌价值，控制底池")
        }
        _ => tr!(
            lang,
            "{hand} has {equity} equity, and a bluff would gain little",
            "{hand}，胜率 {equity}，诈唬也没什么收益"
        ),
    }
}
