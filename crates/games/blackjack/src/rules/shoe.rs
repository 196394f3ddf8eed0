//! The shoe. It has no order: only the cards that have left it are kept.

use qipai_engine::{Card, Message, Random, message};
use serde::{Deserialize, Serialize};

use super::hand::POINTS;

/// For each place in a shoe of up to eight decks: its card, its deck, and what it counts.
static PLACES: [[u8; 4]; 512] = {
    let (mut places, mut place) = ([[0; 4]; 512], 0);
    while place < places.len() {
        places[place] = [(place % 52) as u8, (place / 52) as u8, POINTS[place % 52 / 4], 0];
        place += 1;
    }
    places
};

/// How many of each card have been shown since the shuffle. Stored as one digit for each card.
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

    /// Takes a card out of a shoe of `decks`, if it is there. An infinite shoe keeps no count.
    #[inline]
    pub(crate) fn take(&mut self, card: Card, decks: Option<u8>) -> bool {
        let Some(decks) = decks else { return true };
        let is_there = self.copies(card) < decks;
        self.copies[card.index()] += u8::from(is_there);
        self.total += u16::from(is_there);
        is_there
    }

    /// The copies that are out, with some that have not been shown.
    #[inline(always)]
    pub(crate) fn gone(&self, card: Card, unshown: &[Option<Card>]) -> u8 {
        unshown.iter().fold(self.copies(card), |gone, &other| gone + u8::from(other == Some(card)))
    }

    /// A random card that is still in the shoe, which must not be empty.
    #[inline(always)]
    pub(crate) fn pick(&self, decks: Option<u8>, unshown: &[Option<Card>], random: &mut impl Random) -> Card {
        loop {
            let place = random.below(52 * u32::from(decks.unwrap_or(1)));
            let card = Card::new((place % 52 / 4) as u8, (place % 4) as u8);
            if place / 52 >= self.gone(card, unshown).into() || decks.is_none() {
                return card;
            }
        }
    }

    /// `pick` and `take` in one, which tells only what the card counts.
    #[inline(always)]
    pub(crate) fn draw_points(&mut self, decks: Option<u8>, random: &mut impl Random) -> u8 {
        let (size, counts) = (52 * u32::from(decks.unwrap_or(1)), u8::from(decks.is_some()));
        loop {
            let [card, deck, points, _] = PLACES[random.below(size) as usize % PLACES.len()];
            let copies = &mut self.copies[usize::from(card)];
            if deck >= *copies {
                (*copies, self.total) = (*copies + counts, self.total + u16::from(counts));
                return points;
            }
        }
    }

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
