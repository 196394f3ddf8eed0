//! A player's leaks: the kinds of decision, ranked by the big blinds lost in them.
//!
//! The room runs no job for this. Each request judges the largest pots that are left for a few seconds, and the page
//! asks again until it is paused. What has been judged is stored, so any later request goes on from there.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use qipai_engine::{Lang, Message, Seat, message};
use qipai_holdem::Holdem;
use qipai_holdem::tracker::Filter;
use qipai_parts::{Coach, Grade, Judgements, RefereedHand};
use qipai_session::study::CheckCancelled;
use qipai_session::{Error, Result};
use serde::Serialize;
use ts_rs::TS;

use super::Library;
use super::reviews::{Loss, judge, losses, review_row};
use crate::store::{HandId, LibraryWrite};
use crate::work::Cancellation;

/// The hands that one request judges at most, so that its write stays small.
const MAX_HANDS_AT_ONCE: usize = 500;

#[derive(Serialize, TS)]
pub(crate) struct Leaks {
    hands: u32,
    judged: u32,
    /// The big blinds in the pots of all these hands, and of those that are judged.
    pots: f64,
    judged_pots: f64,
    /// The kinds that have come up, the dearest first.
    kinds: Vec<Leak>,
}

#[derive(Serialize, TS)]
struct Leak {
    key: &'static str,
    name: &'static str,
    decisions: u32,
    /// The decisions that were not good, and the big blinds that they lost.
    errors: u32,
    loss: f64,
}

#[derive(Clone, Copy)]
struct Unjudged {
    id: HandId,
    seat: Seat,
    pot: f64,
}

impl Leaks {
    fn new(lang: Lang) -> Leaks {
        let kinds = Holdem::KINDS
            .iter()
            .map(|kind| Leak { key: kind.key, name: kind.name.get(lang), decisions: 0, errors: 0, loss: 0.0 })
            .collect();
        Leaks { hands: 0, judged: 0, pots: 0.0, judged_pots: 0.0, kinds }
    }

    fn add_judged(&mut self, pot: f64, losses: &[Loss]) {
        self.judged += 1;
        self.judged_pots += pot;
        for Loss { kind, grade, loss, .. } in losses {
            if let Some(leak) = self.kinds.iter_mut().find(|leak| leak.key == kind) {
                leak.decisions += 1;
                leak.errors += u32::from(*grade != Grade::Good);
                leak.loss += loss;
            }
        }
    }

    fn ranked(mut self) -> Leaks {
        self.kinds.retain(|leak| leak.decisions > 0);
        self.kinds.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        self
    }
}

impl Library {
    /// The leaks in what has been judged so far.
    pub(crate) fn leaks(
        &self,
        filter: &Filter,
        lang: Lang,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<Leaks> {
        Ok(self.tally(filter, lang, check_cancelled)?.0.ranked())
    }

    /// Judges the largest pots that are left, and gives the leaks with those.
    pub(crate) fn find_leaks(
        &self,
        filter: &Filter,
        lang: Lang,
        cancellation: &Cancellation,
    ) -> Result<Leaks> {
        let started = Instant::now();
        let (mut leaks, mut waiting) = self.tally(filter, lang, &|| cancellation.check())?;
        // The sort is stable, so equal pots stay in the order in which they were imported.
        waiting.sort_by(|one, other| other.pot.total_cmp(&one.pot));
        waiting.truncate(MAX_HANDS_AT_ONCE);
        // A long history takes long to tally, so it gets more time for judging too.
        let time = self.review_time.mul_f64(1.0 + 2.0 * started.elapsed().as_secs_f64().min(5.0));
        let judged = self.judge_until(&waiting, Instant::now() + time, cancellation)?;
        let mut rows = Vec::new();
        for (hand, judgements) in &judged {
            leaks.add_judged(hand.pot, &losses(judgements));
            rows.push(review_row(hand.id, hand.seat, judgements));
        }
        if !rows.is_empty() {
            self.store.write_library(LibraryWrite::Reviews(rows))?;
        }
        // The hands that were finished before a pause are kept by now.
        cancellation.check().map_err(Error::invalid)?;
        Ok(leaks.ranked())
    }

    fn tally(
        &self,
        filter: &Filter,
        lang: Lang,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<(Leaks, Vec<Unjudged>)> {
        let mut leaks = Leaks::new(lang);
        let mut waiting = Vec::new();
        self.for_each_selected(filter, check_cancelled, |selected| {
            let pot = selected.player.pot;
            leaks.hands += 1;
            leaks.pots += pot;
            match &selected.losses {
                Some(losses) => leaks.add_judged(pot, losses),
                None => waiting.push(Unjudged { id: selected.id, seat: selected.player.seat, pot }),
            }
        })?;
        Ok((leaks, waiting))
    }

    /// Judges at least one hand, and begins no other after the deadline. Half the cores are left to the live tables.
    fn judge_until(
        &self,
        waiting: &[Unjudged],
        deadline: Instant,
        cancellation: &Cancellation,
    ) -> Result<Vec<(Unjudged, Judgements<Holdem>)>> {
        let next = AtomicUsize::new(0);
        let work = || -> Result<Vec<_>> {
            let mut judged = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_in_time = index == 0 || Instant::now() < deadline;
                let Some(&hand) = waiting.get(index).filter(|_| is_in_time) else { return Ok(judged) };
                match self.judge_hand(hand, cancellation)? {
                    Ok(judgements) => judged.push((hand, judgements)),
                    Err(_) => return Ok(judged),
                }
            }
        };
        let threads = thread::available_parallelism().map_or(1, usize::from).div_ceil(2);
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            let mut judged = Vec::new();
            for worker in workers {
                judged.extend(worker.join().map_err(|_| message!("the coach has failed", "教练出错了"))??);
            }
            Ok(judged)
        })
    }

    /// The inner error says that the request was cancelled. A hand whose record cannot be read has no decisions, or
    /// the review would never get past it.
    fn judge_hand(
        &self,
        hand: Unjudged,
        cancellation: &Cancellation,
    ) -> Result<Result<Judgements<Holdem>, Message>> {
        let refereed = self.record(hand.id)?.and_then(|record| RefereedHand::new(&record, Vec::new()));
        Ok(refereed.map_or(Ok(Vec::new()), |refereed| judge(&refereed, hand.seat, &|| cancellation.check())))
    }
}
