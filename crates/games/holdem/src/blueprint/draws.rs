//! The kinds of draw that the buckets tell apart.

use qipai_engine::Card;

use crate::cards::{Board, BoardTexture, CardSet, Hole};

/// The kinds from this one on are real draws.
pub(super) const FIRST_DRAW: usize = 3;

/// What a flop or a turn offers to draw to.
pub(super) struct Draws {
    is_flop: bool,
    /// A mask of the board's ranks.
    ranks: u16,
    suit_counts: [u8; 4],
    /// In each suit, the second highest rank that is not on the board.
    good_ranks: [u8; 4],
    /// For each two ranks, how many ranks would complete a straight.
    straights: [[u8; 13]; 13],
}

impl Draws {
    pub(super) fn on(board: &Board) -> Draws {
        let texture = BoardTexture::of(board);
        let in_suit = |suit: u8| board.iter().filter(move |card| card.suit() == suit);
        let good_rank = |suit: u8| {
            (0..13).rev().filter(|&rank| !board.contains(&Card::new(rank, suit))).nth(1).unwrap_or(0)
        };
        let straights =
            |one: usize| std::array::from_fn(|other| texture.straight_outs(1 << one | 1 << other) as u8);
        Draws {
            is_flop: board.len() == 3,
            ranks: CardSet::default().with(board).ranks(),
            suit_counts: [0, 1, 2, 3].map(|suit| in_suit(suit).count() as u8),
            good_ranks: [0, 1, 2, 3].map(good_rank),
            straights: std::array::from_fn(straights),
        }
    }

    /// Kinds 0 to 2 count the lesser ways to improve. Then come a gutshot, an open-ended draw, a low flush
    /// draw, a high one, and both draws at once.
    pub(super) fn kind(&self, Hole(cards): Hole) -> usize {
        let [one, other] = cards;
        let is_suited = one.suit() == other.suit();
        let length = |card: &Card| self.suit_counts[usize::from(card.suit())] + 1 + u8::from(is_suited);
        let flush_card = cards.into_iter().filter(|card| length(card) == 4).max_by_key(|card| card.rank());
        let straights = self.straights[usize::from(one.rank())][usize::from(other.rank())];
        match (flush_card, straights) {
            (Some(_), 1..) if is_suited => 7,
            (Some(card), _) if card.rank() >= self.good_ranks[usize::from(card.suit())] => 6,
            (Some(_), _) => 5,
            (None, 2..) => 4,
            (None, 1) => 3,
            _ if one.rank() == other.rank() => 0,
            _ => {
                let overcards = cards.iter().filter(|card| self.ranks >> card.rank() == 0).count();
                let has_backdoor = self.is_flop && is_suited && length(&one) == 3;
                // A pair with the board has five outs, and must not share a bucket with a pocket pair, which has two.
                let has_paired = cards.iter().any(|card| self.ranks >> card.rank() & 1 == 1);
                (overcards + usize::from(has_backdoor) + usize::from(has_paired)).min(FIRST_DRAW - 1)
            }
        }
    }
}
