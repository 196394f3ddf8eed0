//! Which of a table's past hands one reader may open.

use qipai_catalog::GameInfo;

use super::stored::PastHand;
use crate::access::Reader;
use crate::error::{Error, Result};
use crate::occupant::Occupant;
use crate::person::Directory;
use crate::stored::StoredHand;

/// A table's past, as one reader may see it.
#[derive(Clone, Copy)]
pub struct History {
    pub game: &'static GameInfo,
    pub reader: Reader,
    /// The number of the table's latest hand.
    pub present: u32,
    pub(crate) is_closed: bool,
    pub(crate) is_last_in_play: bool,
}

impl History {
    /// Whether the reader may see a hand with this lineup.
    pub fn shows(&self, occupants: &[Occupant]) -> bool {
        let is_reader = |occupant: &Occupant| self.reader.number.is_some_and(|own| occupant.is_person(own));
        !self.reader.is_former || occupants.iter().any(is_reader)
    }

    /// Hand `number`, ready to be studied, with its people under the names that they have now.
    pub fn hand(&self, number: u32, mut hand: StoredHand, people: &impl Directory) -> Result<PastHand> {
        // A hand that was dealt after this history was taken may be in play.
        if number > self.present || !self.shows(&hand.occupants) {
            return Err(Error::not_admitted());
        }
        for occupant in &mut hand.occupants {
            occupant.take_present_name(people);
        }
        Ok(PastHand {
            game: self.game.id.into(),
            hand,
            number,
            of: self.present - u32::from(self.is_last_in_play && number < self.present),
            person: self.reader.number,
            is_current: number == self.present && !self.is_closed,
        })
    }
}
