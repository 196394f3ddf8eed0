//! The advice in words, a file to a panel.

mod advice;
mod arithmetic;
mod concept;
mod grid;
mod hand;
mod ranges;
mod situation;

use qipai_engine::{InfoState, Lang, Message, Words, capitalised, percent, tr};
use qipai_parts::{CoachStyle, Panel};

pub(super) use self::advice::{headline, reason};
use super::choice::Choice;
use super::study::Study;
use crate::text::action_words;
use crate::{Action, Holdem, Public};

pub(super) fn all(
    info: &InfoState<'_, Holdem>,
    study: Option<&Study<'_>>,
    choice: Option<&Choice>,
    style: CoachStyle,
) -> Vec<Panel> {
    let (decided, gto) = (study.zip(choice), style == CoachStyle::Gto);
    let panels = [
        (
            "advice",
            Words("Advice", "建议"),
            decided.map(|(study, choice)| advice::blocks(study, choice, gto)),
        ),
        ("situation", Words("Situation", "局面"), Some(situation::blocks(info))),
        (
            "hand",
            Words("Your hand", "你的牌"),
            info.view.hole().map(|hole| hand::blocks(hole, info, study, gto)),
        ),
        ("ranges", Words("Ranges", "读牌"), study.map(|study| ranges::blocks(study, choice, gto))),
        (
            "arithmetic",
            Words("Arithmetic", "数学"),
            decided.map(|(study, choice)| arithmetic::blocks(study, choice, gto)),
        ),
        ("concept", Words("Concept", "本手概念"), Some(concept::blocks(study, choice))),
    ];
    panels
        .into_iter()
        .filter_map(|(key, title, blocks)| Some(Panel { key, title, blocks: blocks? }))
        .collect()
}

/// Such as `Raise to 900`.
pub(super) fn action_name(action: Action, study: &Study<'_>) -> Message {
    let (public, spot) = (study.turn.public, study.turn.public.spot(study.turn.seat));
    let is_all_in = match action {
        Action::Fold => false,
        Action::Call => study.turn.menu.call == spot.stack,
        Action::RaiseTo(total) => total == spot.bet + spot.stack,
    };
    Message::new(|lang| {
        let words = capitalised(&action_words(action, public, lang));
        if is_all_in { tr!(lang, "{words}, all in", "{words}（全下）") } else { words }
    })
}

fn said(words: Words) -> Message {
    Message::new(|lang| words.get(lang).into())
}

fn fact(name: Words, value: impl Fn(Lang) -> String) -> (Message, Message) {
    (said(name), Message::new(value))
}

fn listed(words: &[Words], lang: Lang) -> String {
    words.iter().map(|words| words.get(lang)).collect::<Vec<_>>().join(lang.pick(", ", "、"))
}

/// A share of the best hands, which is never none of them.
fn top(share: f32) -> String {
    if share < 0.095 { format!("{:.1}%", (100.0 * share).max(0.1)) } else { percent(share) }
}

/// A number of chips in big blinds, without the unit.
fn blinds(chips: f64, public: &Public) -> String {
    let figure = format!("{:.1}", chips / public.rules.big_blind as f64);
    figure.trim_end_matches(".0").into()
}
