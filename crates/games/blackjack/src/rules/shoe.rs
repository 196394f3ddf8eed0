//! The shoe. It has no order: only the cards that have left it are counted, so the state holds no future
//! card.
//!
//! Cards are drawn by rejection sampling. A slot of the full shoe, meaning one card of one deck, is picked
//! uniformly. If `n` copies of that card are out, its slots in the first `n` decks count as empty, and the
//! draw is repeated.

use qipai_engine::{Card, Message, Random, message};
use serde::{Deserialize, Serialize};

use super::hand::POINTS;

/// Each slot's card, deck and points, which spares the divisions. The table covers eight decks, and both its
/// length and its entries are padded to a power of 2.
static SLOTS: [[u8; 4]; 512] = {
    let mut slots = [[0; 4]; 512];
    let mut slot = 0;
    while slot < slots.len() {
        slots[slot] = [(slot % 52) as u8, (slot / 52) as u8, POINTS[slot % 52 / 4], 0];
        slot += 1;
    }
    slots
};

/// How many copies of each card have been shown since the shuffle. It is stored as one digit for each card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Dealt {
    copies: [u8; 52],
    total: u16,
}

impl Default for Dealt {
    #[inline]
    fn default() -> Dealt {
        Dealt { copies: [0; 52], total: 0 }
    }
}

impl Dealt {
    #[inline]
    pub fn total(&self) -> u16 {
        self.total
    }

    #[inline]
    pub(crate) fn copies(&self, card: Card) -> u8 {
        self.copies[card.index()]
    }

    /// Takes a card out of a shoe of `decks`, and returns whether it was there. An infinite shoe keeps no
    /// count.
    #[inline]
    pub(crate) fn take(&mut self, card: Card, decks: Option<u8>) -> bool {
        let Some(decks) = decks else { return true };
        let is_there = self.copies(card) < decks;
        self.copies[card.index()] += u8::from(is_there);
        self.total += u16::from(is_there);
        is_there
    }

    /// How many copies of `card` have left the shoe, counting the `hidden` cards, which have not been shown.
    #[inline(always)]
    pub(crate) fn copies_out(&self, card: Card, hidden: &[Option<Card>]) -> u8 {
        hidden.iter().fold(self.copies(card), |out, &other| out + u8::from(other == Some(card)))
    }

    /// Picks a card uniformly from those left, without taking it. The shoe must not be empty.
    #[inline(always)]
    pub(crate) fn sample(
        &self,
        decks: Option<u8>,
        hidden: &[Option<Card>],
        random: &mut impl Random,
    ) -> Card {
        loop {
            let slot = random.below(52 * u32::from(decks.unwrap_or(1)));
            let card = Card::new((slot % 52 / 4) as u8, (slot % 4) as u8);
            if slot / 52 >= self.copies_out(card, hidden).into() || decks.is_none() {
                return card;
            }
        }
    }

    /// Does `sample` and `take` at once, with the same random numbers, and returns only the card's points.
    #[inline(always)]
    pub(crate) fn draw_points(&mut self, decks: Option<u8>, random: &mut impl Random) -> u8 {
        let size = 52 * u32::from(decks.unwrap_or(1));
        // An infinite shoe keeps no count, so it adds 0 and needs no branch.
        let removed = u8::from(decks.is_some());
        loop {
            let [card, deck, points, _] = SLOTS[random.below(size) as usize % SLOTS.len()];
            let copies = &mut self.copies[usize::from(card)];
            if deck >= *copies {
                *copies += removed;
                self.total += u16::from(removed);
                return points;
            }
        }
    }

    /// Whether these cards could have come out of a shoe of `decks`.
    #[inline]
    pub(crate) fn fits(&self, decks: Option<u8>) -> bool {
        self.total == 0 || self.copies.iter().all(|&copies| copies <= decks.unwrap_or(0))
    }
}

impl From<Dealt> for String {
    fn from(dealt: Dealt) -> String {
        dealt.copies.iter().map(|&copies| char::from(b'0' + copies)).collect()
    }
}

impl TryFrom<String> for Dealt {
    type Error = Message;

    fn try_from(text: String) -> Result<Dealt, Message> {
        let digits: Option<Vec<u8>> = text.chars().map(|digit| Some(digit.to_digit(9)? as u8)).collect();
        let copies: [u8; 52] = digits.and_then(|digits| digits.try_into().ok()).ok_or_else(|| {
            message!("the dealt cards are 52 digits from 0 to 8", "已发的牌应为 52 个 0 至 8 的数字")
        })?;
        Ok(Dealt { copies, total: copies.iter().map(|&copies| u16::from(copies)).sum() })
    }
}
