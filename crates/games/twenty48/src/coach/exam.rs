//! The exam, whose judge is the coach's rating of each direction.

use qipai_engine::{InfoState, Words};
use qipai_parts::{DecisionKind, Examiner, Syllabus};

use super::rating::rate_moves;
use crate::rules::{Direction, Twenty48};

const OPEN: DecisionKind =
    DecisionKind { key: "open", name: Words("Six free cells or more", "六个以上空格") };
const TIGHT: DecisionKind =
    DecisionKind { key: "tight", name: Words("Three to five free cells", "三至五个空格") };
const CROWDED: DecisionKind =
    DecisionKind { key: "crowded", name: Words("Two free cells or fewer", "至多两个空格") };

impl Examiner for Twenty48 {
    const SYLLABUS: Option<Syllabus> =
        Some(Syllabus { version: 1, kinds: &[OPEN, TIGHT, CROWDED], min_mean_loss: 0.02, max_loss: 0.3 });

    fn exam_kind(info: &InfoState<'_, Self>) -> Option<DecisionKind> {
        Some(match info.view.board.empty_count() {
            0..=2 => CROWDED,
            3..=5 => TIGHT,
            _ => OPEN,
        })
    }

    fn value_moves(info: &InfoState<'_, Self>) -> Vec<(Direction, f64)> {
        rate_moves(&info.view).iter().map(|rated| (rated.direction, rated.health)).collect()
    }
}
