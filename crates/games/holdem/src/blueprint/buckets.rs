//! The card abstraction. Before the flop each of the 169 starting hands is a bucket. After it, a hand's bucket is its
//! level of strength on this board, and its kind of draw. On the river, finer steps of strength take the draws' place.

use std::sync::LazyLock;

use qipai_engine::Card;

use super::vector::{BUCKETS, Vector, ZEROS};
use crate::cards::{Board, BoardTexture, CardSet, Hole, all_holes, card_bits, grid_cell};

pub(crate) const COMBOS: usize = 1326;
pub(super) const LEVELS: usize = 22;
pub(super) const KINDS: usize = BUCKETS / LEVELS;
/// The kinds from this one on are real draws.
pub(super) const FIRST_DRAW: usize = 3;
/// The bucket of a combo that holds a card of the board.
const DEAD: u8 = u8::MAX;
/// Each level begins at this share of combos that do not beat the hand. Most money is won with the best hands, so
/// their levels are the narrowest.
const LEVEL_STARTS: [f32; LEVELS + 1] = [
    0.0, 0.08, 0.17, 0.26, 0.35, 0.43, 0.5, 0.57, 0.63, 0.69, 0.74, 0.785, 0.825, 0.86, 0.89, 0.915, 0.937,
    0.955, 0.97, 0.982, 0.991, 0.997, 1.0001,
];

/// Every combo, at the index that [`combo_index`] gives it.
pub(crate) static HOLES: LazyLock<Vec<Hole>> = LazyLock::new(|| all_holes().collect());

pub(crate) fn combo_index(Hole([one, other]): Hole) -> usize {
    let high = one.index().max(other.index());
    high * (high - 1) / 2 + one.index().min(other.index())
}

/// The bucket of every combo on one board.
pub(super) struct Buckets {
    of_combo: [u8; COMBOS],
    /// It is 1 for each bucket that has a combo on this board, and 0 for the others.
    pub(super) occupied: Vector,
}

impl Buckets {
    pub(super) fn on(board: &Board) -> Buckets {
        let of_combo = match board.len() {
            0 => std::array::from_fn(|combo| grid_cell(HOLES[combo]) as u8),
            _ => after_flop(board),
        };
        let mut occupied = ZEROS;
        for &bucket in of_combo.iter().filter(|&&bucket| bucket != DEAD) {
            occupied[usize::from(bucket)] = 1.0;
        }
        Buckets { of_combo, occupied }
    }

    /// Returns `None` for a combo that the board rules out.
    #[inline]
    pub(super) fn of(&self, combo: usize) -> Option<usize> {
        Some(usize::from(self.of_combo[combo])).filter(|&bucket| bucket < BUCKETS)
    }
}

fn after_flop(board: &Board) -> [u8; COMBOS] {
    let set = CardSet::default().with(board);
    let taken = card_bits(board);
    let holes = &*HOLES;
    let possible = holes.iter().enumerate().filter(|(_, hole)| hole.bits() & taken == 0);
    // The strength lies above the combo's index, so that plain numbers are sorted.
    let mut ranked: Vec<u32> =
        possible.map(|(combo, hole)| set.with(&hole.0).strength().rank() << 16 | combo as u32).collect();
    ranked.sort_unstable();

    let draws = Draws::on(board);
    let mut buckets = [DEAD; COMBOS];
    let mut no_stronger = 0;
    let mut level = 0;
    for equals in ranked.chunk_by(|one, other| one >> 16 == other >> 16) {
        no_stronger += equals.len();
        let share = no_stronger as f32 / ranked.len() as f32;
        while share >= LEVEL_STARTS[level + 1] {
            level += 1;
        }
        let within = (share - LEVEL_STARTS[level]) / (LEVEL_STARTS[level + 1] - LEVEL_STARTS[level]);
        let step = ((within * KINDS as f32) as usize).min(KINDS - 1);
        for entry in equals {
            let combo = (entry & 0xffff) as usize;
            let kind = if board.len() == 5 { step } else { draws.kind(holes[combo]) };
            buckets[combo] = (level * KINDS + kind) as u8;
        }
    }
    buckets
}

/// What a flop or a turn offers to draw to.
struct Draws {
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
    fn on(board: &Board) -> Draws {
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
    fn kind(&self, Hole(cards): Hole) -> usize {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn bucket(hole: &str, board: &str) -> Option<usize> {
        Buckets::on(&Board::read(board).unwrap()).of(combo_index(Hole::read(hole).unwrap().unwrap()))
    }

    #[test]
    fn each_combo_has_its_own_index() {
        assert!(HOLES.iter().map(|&hole| combo_index(hole)).eq(0..COMBOS));
    }

    #[test]
    fn draws_are_told_apart() {
        let kinds = ["3d2s", "Ad2s", "AcKc", "Js7d", "JsTd", "3h2h", "Ah2h", "JhTh"]
            .map(|hole| bucket(hole, "9h8h4c").unwrap() % KINDS);
        assert_eq!(kinds, [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn a_hand_that_cannot_lose_is_in_the_top_bucket_even_if_it_ties() {
        assert_eq!(bucket("2c3d", "AsKsQsJsTs"), Some(BUCKETS - 1));
        assert_eq!(bucket("As3d", "AsKsQsJsTs"), None);
    }
}
