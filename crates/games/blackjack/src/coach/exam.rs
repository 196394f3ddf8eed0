//! The exam, whose judge is the exact calculator.

use qipai_engine::{InfoState, Words};
use qipai_parts::{DecisionKind, Examiner, Syllabus};

use super::analysis::Analysis;
use crate::rules::{Action, Blackjack, Phase};

const HARD: DecisionKind = DecisionKind { key: "hard", name: Words("Hard totals", "硬牌") };
const SOFT: DecisionKind = DecisionKind { key: "soft", name: Words("Soft totals", "软牌") };
const PAIR: DecisionKind = DecisionKind { key: "pair", name: Words("Pairs", "对子") };
const INSURANCE: DecisionKind = DecisionKind { key: "insurance", name: Words("Insurance", "保险") };

impl Examiner for Blackjack {
    const SYLLABUS: Option<Syllabus> = Some(Syllabus {
        version: 1,
        kinds: &[HARD, SOFT, PAIR, INSURANCE],
        min_mean_loss: 0.015,
        max_loss: 1.0,
    });

    fn exam_kind(info: &InfoState<'_, Self>) -> Option<DecisionKind> {
        let view = &info.view;
        match view.phase {
            Phase::Insurance => Some(INSURANCE),
            Phase::Playing if view.hand().pair().is_some() => Some(PAIR),
            Phase::Playing if view.hand().value().is_soft() => Some(SOFT),
            Phase::Playing => Some(HARD),
            _ => None,
        }
    }

    fn value_moves(info: &InfoState<'_, Self>) -> Vec<(Action, f64)> {
        Analysis::new(&info.view).values
    }
}
