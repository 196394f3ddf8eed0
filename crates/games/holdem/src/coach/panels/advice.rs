//! The "Advice" panel, which says what to do, what else is as good, and where the figures come from.

use qipai_engine::{Lang, Message, Words, capitalised, message, percent, tr};
use qipai_parts::{Block, Grade};

use super::reason::why;
use super::wording::{action_name, format_big_blinds, signed_big_blinds, to_message, value_bars};
use crate::blueprint::ValuedMove;
use crate::coach::analysis::{Analysis, Method};
use crate::coach::read::Read;
use crate::coach::recommendation::Recommendation;

/// Returns the one line above the buttons: the action and its main reason.
pub(in crate::coach) fn headline(analysis: &Analysis<'_>, recommendation: &Recommendation) -> Message {
    let action = action_name(recommendation.advised.action, analysis);
    Message::new(|lang| tr!(lang, "{}: {}", "{}：{}", action.get(lang), why(analysis, recommendation, lang)))
}

/// Gives the reason for the advised move. If the played one was worse, it adds the two values.
pub(in crate::coach) fn verdict_reason(
    analysis: &Analysis<'_>,
    recommendation: &Recommendation,
    played: &ValuedMove,
    grade: Grade,
) -> Message {
    let name = action_name(played.action, analysis);
    let [better, worse] =
        [&recommendation.advised, played].map(|made| signed_big_blinds(made.value, analysis));
    Message::new(|lang| {
        let reason = capitalised(&why(analysis, recommendation, lang));
        let name = name.get(lang);
        match analysis.method {
            _ if grade == Grade::Good => tr!(lang, "{reason}.", "{reason}。"),
            Method::Preflop | Method::Solved => tr!(
                lang,
                "{reason}. That is worth {better}, and “{name}” {worse}.",
                "{reason}。这样打值 {better}，而“{name}”值 {worse}。"
            ),
            _ => tr!(
                lang,
                "{reason}. By an estimate that is worth {better}, and “{name}” {worse}.",
                "{reason}。据估算，这样打值 {better}，而“{name}”值 {worse}。"
            ),
        }
    })
}

pub(super) fn blocks(
    analysis: &Analysis<'_>,
    recommendation: &Recommendation,
    read: Option<&Read>,
    gto: bool,
) -> Vec<Block> {
    let mut blocks = vec![Block::Text(headline(analysis, recommendation))];
    if gto {
        let figure = |option: &ValuedMove| {
            format!("{} · {}", signed_big_blinds(option.value, analysis), percent(option.frequency))
        };
        blocks.push(value_bars(analysis, &recommendation.options, recommendation.advised.action, figure));
        let key = Words(
            "Each move's value, with folding as 0, and how often sound play makes it with this hand.",
            "各行动的期望值（以弃牌为 0），以及均衡打法用这手牌这样打的频率。",
        );
        blocks.push(Block::Note(to_message(key)));
    }
    let texts = [
        mix(analysis, recommendation).filter(|_| !gto),
        tie(analysis, recommendation).filter(|_| gto),
        folds(analysis, recommendation),
        read.and_then(|read| adjustment(analysis, read)),
    ];
    blocks.extend(texts.into_iter().flatten().map(Block::Text));
    blocks.push(Block::Note(method(analysis)));
    blocks
}

/// Gives the frequencies of a mix.
fn mix(analysis: &Analysis<'_>, recommendation: &Recommendation) -> Option<Message> {
    let mixed = || recommendation.options.iter().filter(|option| recommendation.is_mixed(analysis, option));
    let text = |lang: Lang| {
        let part = |option: &ValuedMove| {
            let name = action_name(option.action, analysis).get(lang).to_lowercase();
            tr!(lang, "{name} ({})", "{name}（{}）", percent(option.frequency))
        };
        let parts = mixed().map(part).collect::<Vec<_>>().join(lang.pick(", ", "、"));
        tr!(lang, "Sound play mixes: {parts}. Each is good.", "均衡打法混合使用：{parts}，都是好打法。")
    };
    (mixed().count() > 1).then(|| Message::new(text))
}

/// Says why the advised move is not the one with the highest figure.
fn tie(analysis: &Analysis<'_>, recommendation: &Recommendation) -> Option<Message> {
    let best = recommendation.best();
    let shown = |option: &ValuedMove| signed_big_blinds(option.value, analysis);
    let name = action_name(best.action, analysis);
    let text = |lang: Lang| {
        let name = name.get(lang);
        tr!(
            lang,
            "{name} leads by less than the method can tell, so the commoner move is advised.",
            "“{name}”的领先小于方法的误差，因此建议更常用的打法。"
        )
    };
    (shown(&best) != shown(&recommendation.advised)).then(|| Message::new(text))
}

fn folds(analysis: &Analysis<'_>, recommendation: &Recommendation) -> Option<Message> {
    let public = analysis.spot.public;
    if analysis.is_facing_bet() && public.can_act.without(analysis.spot.seat).is_empty() {
        return Some(message!(
            "Against an all-in there is nothing to raise: call or fold.",
            "对手已全下，加注没有意义：只有跟注或弃牌。"
        ));
    }
    let folds = percent(recommendation.advised.folds);
    (recommendation.advised.folds >= 0.005).then(|| {
        message!("It takes the pot at once about {folds} of the time.", "约 {folds} 的时候直接拿下底池。")
    })
}

/// Names the move that does better against these opponents, if one does.
pub(super) fn adjustment(analysis: &Analysis<'_>, read: &Read) -> Option<Message> {
    let (better, gain) = read.better?;
    let name = action_name(better.action, analysis);
    let gain = format_big_blinds(gain.into(), analysis.spot.public);
    Some(Message::new(|lang| {
        let name = name.get(lang).to_lowercase();
        tr!(
            lang,
            "Against the way they have really played, {name} instead: it gains about {gain} BB.",
            "针对对手的实际打法，可以改为{name}，约多赚 {gain} BB。"
        )
    }))
}

fn method(analysis: &Analysis<'_>) -> Message {
    if let Some(solved) = &analysis.solved {
        let exploitability = format!("{:.1}%", 100.0 * solved.exploitability);
        return match analysis.spot.public.board().len() {
            3 => message!(
                "Solved with simpler later streets and a sample of rivers. Exploitability: {exploitability} of the pot.",
                "已求解，后两条街作了简化，河牌为抽样。可剥削度：底池的 {exploitability}。"
            ),
            _ => message!(
                "Solved with every card to come. Exploitability: {exploitability} of the pot.",
                "已求解，包含所有后续的牌。可剥削度：底池的 {exploitability}。"
            ),
        };
    }
    to_message(match analysis.method {
        Method::Preflop => Words(
            "From strategies trained for these seats, stacks and sizes.",
            "来自按人数、筹码深度和尺度训练出的策略。",
        ),
        Method::Provisional => {
            Words("An estimate, until the solver has finished.", "这是估算，求解完成后会更新。")
        }
        Method::RareLine => Words(
            "An estimate: solved play hardly ever takes this line.",
            "这是估算：均衡打法几乎不会走到这条行动线。",
        ),
        Method::Multiway | Method::Solved => Words(
            "An estimate: this street began with more than two players, so it cannot be solved.",
            "这是估算：这条街开始时不止两人，无法求解。",
        ),
    })
}
