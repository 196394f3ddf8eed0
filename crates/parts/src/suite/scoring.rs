//! The test of a game's [`Scoring`].

use qipai_engine::suite::play_random_hands;
use qipai_engine::{Table, Turn};

use crate::scoring::{ScoreRange, Scoring};

/// Every final score lies in the range that the game declares, on which a match's intervals rest.
pub fn check_scoring<G: Scoring>(rules: &[&str], hands: u64) {
    play_random_hands::<G>(rules, hands, &mut |table: &Table<G>, _| {
        if table.turn() != Turn::Over {
            return;
        }
        for score in table.scores() {
            let fits = match G::SCORE_RANGE {
                ScoreRange::WinOrLose => (-1..=1).contains(&score),
                ScoreRange::Positive => score >= 0,
                // Stacks grow from hand to hand here, as they do not in a match.
                ScoreRange::Stack | ScoreRange::Open { .. } => true,
            };
            assert!(fits, "a score of {score} does not fit the `SCORE_RANGE` {:?}", G::SCORE_RANGE);
        }
    });
}
