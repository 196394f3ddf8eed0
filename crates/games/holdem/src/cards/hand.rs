//! Hole cards and the board.

use std::fmt;

use qipai_engine::{Card, Message, Random, message};
use serde::{Deserialize, Serialize};

/// Returns a mask with a bit for each card.
#[inline]
pub(crate) fn card_bits(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |bits, card| bits | card.bit())
}

/// Finds a card that is in `cards` twice, or is already in the mask `used`.
#[inline]
pub(crate) fn find_repeat(cards: impl IntoIterator<Item = Card>, mut used: u64) -> Option<Card> {
    cards.into_iter().find(|card| {
        let before = used;
        used |= card.bit();
        used == before
    })
}

pub(crate) fn repeat_error(card: impl fmt::Display) -> Message {
    message!("{card} appears twice", "{card} 出现了两次")
}

/// Reads up to five cards written as `AsKh`, `As Kh` or `A♠, 10♥`. Histories have millions of those, and
/// this spares them the normalising that typed cards need.
fn read_plain(text: &str) -> Option<Board> {
    let mut board = Board::default();
    let mut symbols = text.chars().filter(|symbol| !matches!(symbol, ' ' | ',' | '[' | ']'));
    while let Some(rank) = symbols.next() {
        let rank = if rank == '1' && symbols.next()? == '0' { 'T' } else { rank };
        let rank = Card::read_rank(rank).filter(|_| board.len() < 5)?;
        board.push(Card::new(rank, Card::read_suit(symbols.next()?)?));
    }
    Some(board)
}

/// A player's two cards, in the order dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Hole(pub [Card; 2]);

impl Hole {
    /// Deals two random cards that are not in `used`, and adds them to it.
    #[inline]
    pub(crate) fn draw(used: &mut u64, rng: &mut impl Random) -> Hole {
        Hole([Card::draw(used, rng), Card::draw(used, rng)])
    }

    /// Reads two cards, such as `AsKh`. Returns `None` if either is written as unknown.
    pub fn read(text: &str) -> Result<Option<Hole>, Message> {
        if let Some(&[one, other]) = read_plain(text).as_deref() {
            return Ok(Some(Hole([one, other])));
        }
        if text == "????" {
            return Ok(None);
        }
        match Card::read_all(text)?[..] {
            [one, other] => Ok(one.zip(other).map(|cards| Hole(cards.into()))),
            ref cards => {
                Err(message!("a hand has 2 cards, not {}", "底牌应为 2 张，而不是 {} 张", cards.len()))
            }
        }
    }

    #[inline]
    pub(crate) fn bits(self) -> u64 {
        card_bits(&self.0)
    }

    /// Returns which of the 169 starting hands this is: the higher rank, the lower rank, and whether it is
    /// suited.
    #[inline]
    pub(crate) fn class(self) -> (u8, u8, bool) {
        let [one, other] = self.0;
        (one.rank().max(other.rank()), one.rank().min(other.rank()), one.suit() == other.suit())
    }

    /// Names the starting hand, such as `AKs`, `T9o` or `77`.
    pub(crate) fn class_name(self) -> String {
        let (high, low, is_suited) = self.class();
        let suits = match is_suited {
            _ if high == low => "",
            true => "s",
            false => "o",
        };
        format!("{}{}{suits}", Card::rank_letter(high), Card::rank_letter(low))
    }
}

/// Up to five shared cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    cards: [Card; 5],
    length: u8,
}

impl Board {
    pub fn read(text: &str) -> Result<Board, Message> {
        if let Some(board) = read_plain(text) {
            return Ok(board);
        }
        match Card::read_all(text)?.into_iter().collect::<Option<Vec<Card>>>() {
            Some(cards) if cards.len() <= 5 => Ok(cards.into_iter().collect()),
            Some(_) => Err(message!("a board has at most 5 cards", "公共牌最多 5 张")),
            None => Err(message!("the board's cards must be known", "公共牌必须是已知的牌")),
        }
    }

    /// Adds a card. Panics if the board is full.
    #[inline]
    pub(crate) fn push(&mut self, card: Card) {
        self.cards[usize::from(self.length)] = card;
        self.length += 1;
    }
}

impl std::ops::Deref for Board {
    type Target = [Card];

    #[inline]
    fn deref(&self) -> &[Card] {
        &self.cards[..self.length.into()]
    }
}

/// Cards after the fifth are ignored.
impl FromIterator<Card> for Board {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Board {
        let mut board = Board::default();
        for card in cards.into_iter().take(5) {
            board.push(card);
        }
        board
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|card| card.fmt(f))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|card| card.fmt(f))
    }
}

impl From<Hole> for String {
    fn from(hole: Hole) -> String {
        hole.to_string()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> String {
        board.to_string()
    }
}

impl TryFrom<String> for Hole {
    type Error = Message;

    fn try_from(text: String) -> Result<Hole, Message> {
        Hole::read(&text)?
            .ok_or_else(|| message!("an unknown hand is written as null", "未知的底牌应写作 null"))
    }
}

impl TryFrom<String> for Board {
    type Error = Message;

    fn try_from(text: String) -> Result<Board, Message> {
        Board::read(&text)
    }
}
