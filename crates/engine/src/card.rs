//! A card of the 52-card deck.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Message, Random, excerpt, message, normalize};

const RANKS: &str = "23456789TJQKA";
/// In the order of Hold'em's evaluator.
const SUITS: [(char, char); 4] = [('s', '♠'), ('h', '♥'), ('c', '♣'), ('d', '♦')];

/// Four times the rank, plus the suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card(u8);

impl Card {
    pub const ACE: u8 = 12;

    pub fn all() -> impl Iterator<Item = Card> + Clone {
        (0..52).map(Card)
    }

    #[inline]
    pub fn new(rank: u8, suit: u8) -> Card {
        Card(4 * rank + suit)
    }

    /// 0 is a two, and 12 an ace.
    #[inline]
    pub fn rank(self) -> u8 {
        self.0 / 4
    }

    /// Spades, hearts, clubs, diamonds.
    #[inline]
    pub fn suit(self) -> u8 {
        self.0 % 4
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn bit(self) -> u64 {
        1 << self.0
    }

    /// Takes a card that is not yet in `used`.
    #[inline]
    pub fn draw(used: &mut u64, random: &mut impl Random) -> Card {
        loop {
            let card = Card(random.below(52) as u8);
            if *used & card.bit() == 0 {
                *used |= card.bit();
                return card;
            }
        }
    }

    /// Reads cards such as `AsKh`, `as kh`, `10♦` or `♦10`. `??` is a card that was not seen.
    pub fn read_all(text: &str) -> Result<Vec<Option<Card>>, Message> {
        let folded = normalize(&excerpt(text, 200)).replace("10", "t");
        let signs: Vec<char> =
            folded.chars().filter(|c| !c.is_whitespace() && !",[]-".contains(*c)).collect();
        let card = |rank, sign| Some(Card::new(Card::read_rank(rank)?, Card::read_suit(sign)?));
        let read = |pair: &[char]| match *pair {
            ['?', _] | [_, '?'] => Some(None),
            [one, other] => card(one, other).or_else(|| card(other, one)).map(Some),
            _ => None,
        };
        signs.chunks(2).map(read).collect::<Option<_>>().ok_or_else(|| {
            message!(
                "`{}` is not cards; write them as AsKh",
                "`{}` 不是牌，请写成 AsKh 这样",
                excerpt(text, 30)
            )
        })
    }

    pub fn read_rank(sign: char) -> Option<u8> {
        RANKS.find(sign.to_ascii_uppercase()).map(|rank| rank as u8)
    }

    pub fn read_suit(sign: char) -> Option<u8> {
        SUITS.iter().position(|&(letter, symbol)| sign == letter || sign == symbol).map(|suit| suit as u8)
    }

    /// `T` for a ten.
    pub fn rank_letter(rank: u8) -> char {
        RANKS.as_bytes()[usize::from(rank)].into()
    }

    /// A rank as printed on the card.
    pub fn rank_face(rank: u8) -> &'static str {
        if rank == 8 { "10" } else { &RANKS[usize::from(rank)..=usize::from(rank)] }
    }

    /// `As Kh`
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
