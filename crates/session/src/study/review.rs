//! The coach on a past hand. Each answer takes a second or a few and says where to go on, so the page shows
//! progress, and cancels by not asking again.

use qipai_engine::{InfoState, Lang, Message, Seat, Words};
use qipai_parts::{Grade, Judgement, Judgements, Playable, RefereedHand};
use serde::Serialize;
use ts_rs::TS;

use super::hand::{CheckCancelled, StudiedHand};
use crate::coaching::Judged;

/// This many decisions that are quick to judge count as one of `JUDGED_AT_ONCE`.
const QUICK_DECISIONS: usize = 20;
/// One answer gives the causes of this many skipped hands.
const MAX_CAUSES: usize = 5;

#[derive(Serialize, TS)]
pub struct Review {
    judged: Vec<Judged>,
    /// The step to ask for next.
    next: Option<usize>,
    /// From 0 to 1.
    progress: f64,
    /// What the graph shows, and whether that runs from 0 to 1.
    prospects: (&'static str, bool),
    own_losses: Vec<OwnLoss>,
}

/// What the asker lost by one decision of their own, in a game whose decisions have kinds. The page drills by these.
#[derive(Serialize, TS)]
struct OwnLoss {
    step: usize,
    kind: &'static str,
    /// It is 0 for a good move, whose loss may be only the coach's own error.
    loss: f64,
}

#[derive(Default, Serialize, TS)]
pub struct Digests {
    hands: Vec<Digest>,
    /// The hand to ask for next.
    pub(super) next: Option<u64>,
    /// The hands of a file that had come before, and are left out.
    pub(super) repeats: u64,
    /// The hands, and the files of a zip, that could not be read, and the first causes.
    skipped_hands: u64,
    skipped_files: u64,
    causes: Vec<String>,
    /// The decisions that have been judged for this answer, counted in quick ones.
    #[serde(skip)]
    work: usize,
}

/// One seat's hand.
#[derive(Serialize, TS)]
struct Digest {
    hand: u64,
    seat: u8,
    /// Only digests of the same game, category and player may be added up.
    game: &'static str,
    category: Option<&'static str>,
    player: String,
    caption: String,
    /// A hand that fails or was left has none.
    result: Option<f64>,
    result_unit: &'static str,
    loss: f64,
    loss_unit: &'static str,
    /// The worst of its moves.
    grade: Grade,
    habits: Vec<(&'static str, bool)>,
    own_losses: Vec<OwnLoss>,
}

/// The player that a digest is about.
pub(super) struct Whose {
    pub(super) seat: Seat,
    pub(super) name: String,
    /// Whether it is the asker, or in a file its own player.
    pub(super) is_own: bool,
    /// What sets this hand apart from their usual ones, such as being from a tournament.
    pub(super) category: Option<Words>,
}

fn own_losses<G: Playable>(judged: &Judgements<G>, is_own: bool) -> Vec<OwnLoss> {
    let own_loss = |(step, judgement): &(usize, Judgement<G>)| {
        let loss = if judgement.grade == Grade::Good { 0.0 } else { judgement.loss };
        Some(OwnLoss { step: *step, kind: judgement.kind?.key, loss })
    };
    if is_own { judged.iter().filter_map(own_loss).collect() } else { Vec::new() }
}

impl Digests {
    /// Starts an answer that goes on at `next`, unless it fills up sooner.
    pub(super) fn until(next: Option<u64>) -> Digests {
        Digests { next, ..Digests::default() }
    }

    pub(super) fn is_full<G: Playable>(&self) -> bool {
        self.work >= QUICK_DECISIONS * G::JUDGED_AT_ONCE
    }

    pub(super) fn skip_hand(&mut self, why: &str) {
        self.skipped_hands += 1;
        self.add_cause(why);
    }

    pub(super) fn skip_file(&mut self, why: &str) {
        self.skipped_files += 1;
        self.add_cause(why);
    }

    fn add_cause(&mut self, why: &str) {
        if self.causes.len() < MAX_CAUSES {
            self.causes.push(why.into());
        }
    }

    pub(super) fn add<G: Playable>(
        &mut self,
        number: u64,
        Whose { seat, name, is_own, category }: Whose,
        refereed: &RefereedHand<G>,
        lang: Lang,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<Judgements<G>, Message> {
        let judge = |info: &InfoState<'_, G>, played: &G::Action| {
            let work = if G::is_quick_to_judge(info) { 1 } else { QUICK_DECISIONS };
            Some((G::judge(info, played)?, work))
        };
        let mut judged = Vec::new();
        let mut hand_work = 0;
        for (step, found) in refereed.map_decisions(seat, 0, judge) {
            check_cancelled()?;
            if let Some((judgement, work)) = found {
                judged.push((step, judgement));
                hand_work += work;
            }
        }
        let digest = G::digest(&refereed.end, seat);
        self.work += hand_work.max(1);
        self.hands.push(Digest {
            hand: number,
            seat: seat.0,
            game: G::ID,
            category: category.map(|category| category.get(lang)),
            player: name,
            caption: digest.caption,
            result: refereed.has_result().then_some(digest.result),
            result_unit: G::RESULT.get(lang),
            loss: judged.iter().map(|(_, judged)| judged.loss).sum(),
            loss_unit: G::LOSS.name.get(lang),
            grade: judged.iter().map(|(_, judged)| judged.grade).max().unwrap_or(Grade::Good),
            habits: digest.habits.into_iter().map(|(name, shown)| (name.get(lang), shown)).collect(),
            own_losses: own_losses(&judged, is_own),
        });
        Ok(judged)
    }
}

impl<G: Playable> StudiedHand<G> {
    pub(super) fn review(
        &self,
        from: usize,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<(Review, Judgements<G>), Message> {
        let mut judged = Vec::new();
        for (step, found) in self.refereed.judged(self.seat, from).take(G::JUDGED_AT_ONCE) {
            check_cancelled()?;
            judged.extend(found.map(|judgement| (step, judgement)));
        }
        let next = self.refereed.turns(self.seat).filter(|&step| step >= from).nth(G::JUDGED_AT_ONCE);
        Ok((self.review_of(&judged, from, next), judged))
    }

    /// Shows the judgements of the steps from `from` up to `next`.
    pub(super) fn review_of(&self, judged: &Judgements<G>, from: usize, next: Option<usize>) -> Review {
        let lang = self.names.lang;
        let setup = self.refereed.end.setup();
        let solvable: Vec<usize> = self
            .refereed
            .map_decisions(self.seat, from, |info, _| G::solver_spot(info))
            .take_while(|&(step, _)| next.is_none_or(|next| step < next))
            .filter_map(|(step, spot)| spot.map(|_| step))
            .collect();
        let show = |(step, judgement): &(usize, Judgement<G>)| {
            Judged::new(*step, judgement, setup, lang).with_solver_spot(solvable.contains(step))
        };
        Review {
            judged: judged.iter().map(show).collect(),
            next,
            progress: next.map_or(1.0, |next| next as f64 / self.refereed.end.entries().len() as f64),
            prospects: (G::PROSPECTS.name.get(lang), G::PROSPECTS.is_share),
            own_losses: own_losses(judged, self.is_own),
        }
    }
}
