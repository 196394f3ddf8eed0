//! The coach's review of one seat's hand. It is kept, since a decision after the flop takes about a second to judge.

use std::collections::HashMap;

use qipai_engine::{Lang, Message, Seat};
use qipai_holdem::Holdem;
use qipai_holdem::tracker::{Filter, TrackedHand, TrackedPlayer};
use qipai_parts::{Coach, Grade, Json, Judgement, Judgements, RefereedHand};
use qipai_session::study::{CheckCancelled, KeptHand, Question};
use qipai_session::{Error, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Library, no_such_hand, packing};
use crate::store::{HandId, LibraryWrite, ReviewRow};

const COACH_VERSION: u32 = Holdem::JUDGE_VERSION.expect("Hold'em's coach has a version");

/// What a list or a ranking needs of one judgement. This is stored as JSON, so the fields' names must not change.
#[derive(Serialize, Deserialize)]
pub(super) struct Loss {
    pub(super) step: usize,
    pub(super) kind: String,
    pub(super) grade: Grade,
    /// It is 0 for a good move, whose loss may be only the coach's own error.
    pub(super) loss: f64,
}

/// A hand that has passed a filter.
pub(super) struct Selected<'a> {
    pub(super) id: HandId,
    pub(super) hand: &'a TrackedHand,
    pub(super) player: &'a TrackedPlayer,
    /// This is `None` until the player's decisions have been judged.
    pub(super) losses: Option<Vec<Loss>>,
}

pub(super) fn losses(judged: &Judgements<Holdem>) -> Vec<Loss> {
    let loss = |(step, judgement): &(usize, Judgement<Holdem>)| {
        let Judgement { grade, loss, kind, .. } = *judgement;
        let loss = if grade == Grade::Good { 0.0 } else { loss };
        Some(Loss { step: *step, kind: kind?.key.into(), grade, loss })
    };
    judged.iter().filter_map(loss).collect()
}

pub(super) fn judge(
    hand: &RefereedHand<Holdem>,
    seat: Seat,
    check_cancelled: CheckCancelled<'_>,
) -> Result<Judgements<Holdem>, Message> {
    let mut judged = Vec::new();
    let mut decisions = hand.judged(seat, 0);
    for _ in hand.turns(seat) {
        check_cancelled()?;
        if let Some((step, Some(judgement))) = decisions.next() {
            judged.push((step, judgement));
        }
    }
    Ok(judged)
}

pub(super) fn review_row(hand: HandId, seat: Seat, judged: &Judgements<Holdem>) -> ReviewRow {
    ReviewRow {
        hand,
        seat,
        version: COACH_VERSION,
        losses: json!(losses(judged)).to_string(),
        judgements: packing::deflate(&json!(judged).to_string()),
    }
}

impl Library {
    /// Visits the hands that pass the filter, each with what the coach has found in it.
    pub(super) fn for_each_selected(
        &self,
        filter: &Filter,
        check_cancelled: CheckCancelled<'_>,
        mut visit: impl FnMut(Selected<'_>),
    ) -> Result {
        self.for_each_page(check_cancelled, |page| {
            let (Some((first, _)), Some((last, _))) = (page.first(), page.last()) else { return Ok(()) };
            let reviews = self.store.poker_losses(self.person, *first..=*last, COACH_VERSION)?;
            let reviews: HashMap<_, _> =
                reviews.into_iter().map(|(id, seat, json)| ((id, seat), json)).collect();
            for (id, hand) in page {
                if let Some(player) = filter.select(hand) {
                    let losses =
                        reviews.get(&(*id, player.seat.0)).and_then(|json| serde_json::from_str(json).ok());
                    visit(Selected { id: *id, hand, player, losses });
                }
            }
            Ok(())
        })?;
        Ok(())
    }

    /// Answers a question of the replay's page. The filter only says whose hand it is.
    pub(crate) fn study(
        &self,
        id: HandId,
        filter: &Filter,
        question: &Question,
        lang: Lang,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<Json> {
        let record = self.record(id)?.map_err(Error::not_found)?;
        let hand = self.hand(id)?.ok_or_else(|| Error::not_found(no_such_hand()))?;
        let own_seat = filter.player_in(&hand).map(|player| player.seat);
        let judgements = |hand: &RefereedHand<Holdem>, seat| match self.kept_judgements(id, seat) {
            Some(kept) => Ok(kept),
            None => judge(hand, seat, check_cancelled).inspect(|judged| {
                // A review is worth having even if it cannot be kept, and the writer has logged why not.
                let _ = self.store.write_library(LibraryWrite::Reviews(vec![review_row(id, seat, judged)]));
            }),
        };
        let kept = KeptHand { record, number: id.into(), own_seat };
        kept.answer(question, lang, judgements, check_cancelled).map_err(Error::invalid)
    }

    /// Whatever cannot be read is judged again.
    fn kept_judgements(&self, id: HandId, seat: Seat) -> Option<Judgements<Holdem>> {
        let packed = self.store.poker_judgements(self.person, id, seat, COACH_VERSION).ok()??;
        serde_json::from_str(&packing::inflate(&packed)?).ok()
    }
}
