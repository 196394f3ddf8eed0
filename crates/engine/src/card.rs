//! A card of the 52-card deck.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::Message;
use crate::message;
use crate::random::Random;
use crate::text::{excerpt, normalize};

const RANKS: &str = "23456789TJQKA";
/// Each suit's letter and symbol, in the order that Hold'em's evaluator uses.
const SUITS: [(char, char); 4] = [('s', '♠'), ('h', '♥'), ('c', '♣'), ('d', '♦')];

const DECK_SIZE: u8 = 52;
/// The rank of a ten.
const TEN: u8 = 8;

/// A card, held as four times its rank plus its suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card(u8);

impl Card {
    /// The rank of an ace.
    pub const ACE: u8 = 12;

    pub fn all() -> impl Iterator<Item = Card> + Clone {
        (0..DECK_SIZE).map(Card)
    }

    #[inline]
    pub fn new(rank: u8, suit: u8) -> Card {
        Card(4 * rank + suit)
    }

    /// Ranks run from 0 for a two to 12 for an ace.
    #[inline]
    pub fn rank(self) -> u8 {
        self.0 / 4
    }

    /// Suits run from 0 to 3: spades, hearts, clubs, diamonds.
    #[inline]
    pub fn suit(self) -> u8 {
        self.0 % 4
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// This card's bit in a set of cards.
    #[inline]
    pub fn bit(self) -> u64 {
        1 << self.0
    }

    /// Draws a card that is not in the set `used`, by rejection sampling, and adds it to the set.
    #[inline]
    pub fn draw(used: &mut u64, random: &mut impl Random) -> Card {
        loop {
            let card = Card(random.below(DECK_SIZE.into()) as u8);
            if *used & card.bit() == 0 {
                *used |= card.bit();
                return card;
            }
        }
    }

    /// Reads cards such as `AsKh`, `as kh`, `10♦` or `♦10`. `??` is a card that was not seen.
    pub fn read_all(text: &str) -> Result<Vec<Option<Card>>, Message> {
        let normalized = normalize(&excerpt(text, 200)).replace("10", "t");
        let symbols: Vec<char> =
            normalized.chars().filter(|c| !c.is_whitespace() && !",[]-".contains(*c)).collect();
        let card = |rank, suit| Some(Card::new(Card::read_rank(rank)?, Card::read_suit(suit)?));
        let read = |pair: &[char]| match *pair {
            ['?', _] | [_, '?'] => Some(None),
            [one, other] => card(one, other).or_else(|| card(other, one)).map(Some),
            _ => None,
        };
        symbols.chunks(2).map(read).collect::<Option<_>>().ok_or_else(|| {
            message!(
                "`{}` is not cards; write them as AsKh",
                "`{}` 不是牌，请写成 AsKh 这样",
                excerpt(text, 30)
            )
        })
    }

    pub fn read_rank(letter: char) -> Option<u8> {
        RANKS.find(letter.to_ascii_uppercase()).map(|rank| rank as u8)
    }

    pub fn read_suit(written: char) -> Option<u8> {
        SUITS
            .iter()
            .position(|&(letter, symbol)| written == letter || written == symbol)
            .map(|suit| suit as u8)
    }

    /// A rank as one letter, which is `T` for a ten.
    pub fn rank_letter(rank: u8) -> char {
        RANKS.as_bytes()[usize::from(rank)].into()
    }

    /// A rank as printed on the card.
    pub fn rank_face(rank: u8) -> &'static str {
        if rank == TEN { "10" } else { &RANKS[usize::from(rank)..=usize::from(rank)] }
    }

    /// Writes cards with spaces between them, as in `As Kh`.
    pub fn spaced(cards: &[Card]) -> String {
        cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn suit_symbol(self) -> char {
        SUITS[usize::from(self.suit())].1
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Card::rank_letter(self.rank()), SUITS[usize::from(self.suit())].0)
    }
}

impl From<Card> for String {
    fn from(card: Card) -> String {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = Message;

    fn try_from(text: String) -> Result<Card, Message> {
        match Card::read_all(&text)?[..] {
            [Some(card)] => Ok(card),
            _ => Err(message!("`{}` is not one card", "`{}` 不是一张牌", excerpt(&text, 30))),
        }
    }
}
