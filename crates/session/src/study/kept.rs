//! A hand that someone has imported. The room keeps its record, and the coach's judgements of it.

use qipai_engine::{Lang, Message, Record, Seat};
use qipai_parts::{Json, Judgements, Playable, RefereedHand, numbered_seat, to_json};

use super::hand::{CheckCancelled, StudiedHand};
use super::question::{Ask, Question};
use crate::player_names::PlayerNames;

pub struct KeptHand<G: Playable> {
    pub record: Record<G>,
    pub number: u64,
    /// The seat of the player whose hands are being studied, if they are in this one.
    pub own_seat: Option<Seat>,
}

impl<G: Playable> KeptHand<G> {
    /// `judgements` gives all of one seat's, and is called only for a review. The hand stands alone, so the seats
    /// remember nothing of earlier ones.
    pub fn answer(
        &self,
        question: &Question,
        lang: Lang,
        judgements: impl FnOnce(&RefereedHand<G>, Seat) -> Result<Judgements<G>, Message>,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<Json, Message> {
        let refereed = RefereedHand::new(&self.record, Vec::new())?;
        let seats = refereed.start.game().seats();
        let seat = match &question.seat {
            Some(number) => numbered_seat(seats, number)?,
            None => self.own_seat.unwrap_or_default(),
        };
        let hand = StudiedHand {
            refereed,
            names: PlayerNames::of_record(&self.record, seats, lang)?,
            seat,
            is_own: self.own_seat == Some(seat),
            number: self.number,
            of: 1,
            formats: Vec::new(),
        };
        if question.ask != Ask::Review {
            return question.answer(&hand, check_cancelled);
        }
        Ok(to_json(&hand.review_of(&judgements(&hand.refereed, seat)?, 0, None)))
    }
}
