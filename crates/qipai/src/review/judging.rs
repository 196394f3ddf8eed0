//! Judging a seat's decisions on all cores. A judgement depends only on its position, so the order does not matter.

use std::sync::{Arc, mpsc};

use qipai_engine::Seat;
use qipai_parts::{Judgement, Judgements, Playable, RefereedHand};

use super::progress::HandShare;
use crate::app::is_stop_requested;

/// Each job replays the hand up to its first decision, so it gets enough decisions to be worth that: a game's
/// `JUDGED_AT_ONCE` is shared among this many jobs.
const JOBS_AT_ONCE: usize = 3;

/// One seat's decisions in one hand.
pub(super) enum Judging<G: Playable> {
    /// An earlier review has judged them.
    Kept(Judgements<G>),
    Running {
        turns: usize,
        /// Each turn's step and its judgement, in the order in which they are finished.
        results: mpsc::Receiver<(usize, Option<Judgement<G>>)>,
    },
}

impl<G: Playable> Judging<G> {
    /// Queues the work behind that of earlier hands, and returns at once.
    pub(super) fn start(played: &Arc<RefereedHand<G>>, seat: Seat, share: &HandShare) -> Judging<G> {
        let turns: Vec<usize> = played.turns(seat).collect();
        let (sender, results) = mpsc::channel();
        for steps in turns.chunks(G::JUDGED_AT_ONCE.div_ceil(JOBS_AT_ONCE)) {
            let first = steps[0];
            let count = steps.len();
            let played = Arc::clone(played);
            let sender = sender.clone();
            let share = share.clone();
            rayon::spawn_fifo(move || {
                let mut judged = played.judged(seat, first).take(count);
                while !is_stop_requested()
                    && let Some(result) = judged.next()
                    && sender.send(result).is_ok()
                {
                    share.count_decision();
                }
            });
        }
        Judging::Running { turns: turns.len(), results }
    }

    /// Returns each judgement with the index of its step, in the order played, and whether Ctrl-C left none out.
    pub(super) fn wait(self) -> (Judgements<G>, bool) {
        let (turns, results) = match self {
            Judging::Kept(judged) => return (judged, true),
            Judging::Running { turns, results } => (turns, results),
        };
        let mut results: Vec<_> = results.iter().collect();
        let is_whole = results.len() == turns;
        results.sort_by_key(|(step, _)| *step);
        (results.into_iter().filter_map(|(step, judged)| Some((step, judged?))).collect(), is_whole)
    }
}
