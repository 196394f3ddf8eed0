//! Phrases and number formats that several panels share.

use qipai_engine::{Lang, Message, Words, capitalised, percent, tr};
use qipai_parts::{Bar, Block};

use crate::blueprint::ValuedMove;
use crate::coach::analysis::Analysis;
use crate::rules::{Action, Public};
use crate::views::text::action_words;

/// Names an action for a button or a headline, such as `Raise to 900`.
pub(in crate::coach) fn action_name(action: Action, analysis: &Analysis<'_>) -> Message {
    let public = analysis.spot.public;
    let state = analysis.spot.public.seat(analysis.spot.seat);
    let is_all_in = match action {
        Action::Fold => false,
        Action::Call => analysis.spot.legal.call == state.stack,
        Action::RaiseTo(total) => total == state.all_in_total(),
    };
    Message::new(|lang| {
        let words = capitalised(&action_words(action, public, lang));
        if is_all_in { tr!(lang, "{words}, all in", "{words}（全下）") } else { words }
    })
}

pub(super) fn to_message(words: Words) -> Message {
    Message::new(|lang| words.get(lang).into())
}

pub(super) fn fact(name: Words, value: impl Fn(Lang) -> String) -> (Message, Message) {
    (to_message(name), Message::new(value))
}

pub(super) fn listed(words: &[Words], lang: Lang) -> String {
    words.iter().map(|words| words.get(lang)).collect::<Vec<_>>().join(lang.pick(", ", "、"))
}

/// Formats the share in "top 4.5%". A small one gets a decimal, so that it never reads as 0%.
pub(super) fn top_share(share: f32) -> String {
    if share < 0.095 { format!("{:.1}%", (100.0 * share).max(0.1)) } else { percent(share) }
}

/// Formats chips as a number of big blinds, without the unit.
pub(super) fn format_big_blinds(chips: f64, public: &Public) -> String {
    let figure = format!("{:.1}", chips / public.rules.big_blind as f64);
    figure.trim_end_matches(".0").into()
}

/// Formats a value, such as `+1.25 BB`.
pub(super) fn signed_big_blinds(chips: f32, analysis: &Analysis<'_>) -> String {
    let blinds = (100.0 * chips / analysis.spot.public.rules.big_blind as f32).round() / 100.0;
    match blinds.abs() {
        0.0 => "0 BB".into(),
        10.0.. => format!("{blinds:+.1} BB"),
        _ => format!("{blinds:+.2} BB"),
    }
}

/// Draws moves' values as bars, and marks one of them.
pub(super) fn value_bars(
    analysis: &Analysis<'_>,
    options: &[ValuedMove],
    marked: Action,
    figure: impl Fn(&ValuedMove) -> String,
) -> Block {
    let highest = options.iter().map(|option| option.value).fold(f32::MIN_POSITIVE, f32::max);
    let bar = |option: &ValuedMove| Bar {
        label: action_name(option.action, analysis),
        figure: Message::raw(figure(option)),
        length: Some((option.value / highest).clamp(0.0, 1.0).into()),
        detail: None,
        is_best: option.action == marked,
    };
    Block::Bars(options.iter().map(bar).collect())
}
