//! The advice in words. Each panel has a file, whose `blocks` gives its contents. Where `gto` is set, the
//! user has chosen the coach's longer style, with ranges and formulas.

mod advice;
mod arithmetic;
mod concept;
mod grid;
mod hand;
mod ranges;
mod read;
mod reason;
mod situation;
mod wording;

use qipai_engine::{InfoState, Words};
use qipai_parts::{CoachStyle, Panel};

pub(super) use self::advice::{headline, verdict_reason};
pub(super) use self::wording::action_name;
use super::analysis::Analysis;
use super::read::Read;
use super::recommendation::Recommendation;
use crate::rules::Holdem;

/// Builds the panels in their fixed order, leaving out those that have nothing to say at this point of the
/// hand.
pub(super) fn all(
    info: &InfoState<'_, Holdem>,
    analysis: Option<&Analysis<'_>>,
    recommendation: Option<&Recommendation>,
    style: CoachStyle,
) -> Vec<Panel> {
    let decided = analysis.zip(recommendation);
    let read = decided.and_then(|(analysis, recommendation)| Read::of(analysis, recommendation));
    let gto = style == CoachStyle::Gto;
    let panels = [
        (
            "advice",
            Words("Advice", "建议"),
            decided.map(|(analysis, recommendation)| {
                advice::blocks(analysis, recommendation, read.as_ref(), gto)
            }),
        ),
        ("situation", Words("Situation", "局面"), Some(situation::blocks(info))),
        (
            "hand",
            Words("Your hand", "你的牌"),
            info.view.hole().map(|hole| hand::blocks(hole, info, analysis, gto)),
        ),
        (
            "ranges",
            Words("Ranges", "读牌"),
            analysis.map(|analysis| ranges::blocks(analysis, recommendation, gto)),
        ),
        (
            "read",
            Words("Opponents", "对手倾向"),
            analysis.map(|analysis| read::blocks(analysis, recommendation.zip(read.as_ref()), gto)),
        ),
        (
            "arithmetic",
            Words("Arithmetic", "数学"),
            decided.map(|(analysis, recommendation)| arithmetic::blocks(analysis, recommendation, gto)),
        ),
        ("concept", Words("Concept", "本手概念"), Some(concept::blocks(analysis, recommendation))),
    ];
    panels
        .into_iter()
        .filter_map(|(key, title, blocks)| Some(Panel { key, title, blocks: blocks? }))
        .collect()
}
