//! [`BoardTexture::holding`] as a look-up, for classifying thousands of hands on one board.

use std::sync::{LazyLock, OnceLock};

use qipai_engine::Card;
use tinyvec::ArrayVec;

use super::evaluator::Category;
use super::hand::{Board, Hole};
use super::texture::{BoardTexture, Holding};

/// The holdings of each pair of ranks, if suits did not count. The rows are padded so that any four bits index them.
type ByRanks = [[Holding; 16]; 16];

/// How many multisets of five there are, from 13 ranks and "no card".
const RANK_MULTISETS: usize = 8568;
/// Each board's table is worked out when those ranks first come. Room for all of them is made at once, so that a move
/// allocates nothing.
static BY_RANKS: LazyLock<Vec<OnceLock<ByRanks>>> = LazyLock::new(|| vec![OnceLock::new(); RANK_MULTISETS]);

pub(crate) struct HoldingTable {
    by_ranks: &'static ByRanks,
    /// The holding, by the two cards' suits and by what their ranks alone would make.
    by_suits: [[[Holding; 8]; 4]; 4],
    /// This is kept for the rare board that is a flush or better by itself, where ranks and suits cannot be taken apart.
    exact: Option<BoardTexture>,
}

impl HoldingTable {
    pub(crate) fn of(board: &Board) -> HoldingTable {
        let texture = BoardTexture::of(board);
        let count_in = |suit: usize| board.iter().filter(|card| usize::from(card.suit()) == suit).count();
        let counts: [usize; 4] = std::array::from_fn(count_in);
        let with_suits = |one: usize, other: usize| {
            let longest = counts[one].max(counts[other]) + 1 + usize::from(one == other);
            std::array::from_fn(|index| match Holding::ALL[index % Holding::ALL.len()] {
                _ if longest >= 5 => Holding::Strong,
                made if longest == 4 && board.len() < 5 => made.max(Holding::Draw),
                made => made,
            })
        };
        HoldingTable {
            by_ranks: BY_RANKS[multiset_index(board)].get_or_init(|| by_ranks(board)),
            by_suits: std::array::from_fn(|one| std::array::from_fn(|other| with_suits(one, other))),
            exact: (texture.category() >= Category::Flush).then_some(texture),
        }
    }

    #[inline(always)]
    pub(crate) fn holding(&self, hole: Hole) -> Holding {
        if let Some(texture) = &self.exact {
            return texture.holding(hole);
        }
        let [one, other] = hole.0;
        let by_ranks = self.by_ranks[usize::from(one.rank() % 16)][usize::from(other.rank() % 16)];
        self.by_suits[usize::from(one.suit())][usize::from(other.suit())][by_ranks as usize]
    }
}

/// Numbers the board's ranks by the combinatorial number system. A card that has not come counts as below the two.
fn multiset_index(board: &Board) -> usize {
    let mut ranks: [usize; 5] =
        std::array::from_fn(|at| board.get(at).map_or(0, |card| usize::from(card.rank()) + 1));
    ranks.sort_unstable();
    let binomial =
        |n: usize, k: usize| (0..k).fold(1, |product, at| product * n.saturating_sub(at) / (at + 1));
    ranks.iter().enumerate().map(|(at, rank)| binomial(rank + at, at + 1)).sum()
}

/// Classifies each pair of ranks, with the suits dealt round in the order of the ranks. No suit then has over two cards,
/// and cards of one rank differ.
fn by_ranks(board: &Board) -> ByRanks {
    let holding = |one: u8, other: u8| {
        let mut cards: ArrayVec<[(u8, usize); 7]> =
            [one, other].into_iter().chain(board.iter().map(|card| card.rank())).zip(0..).collect();
        cards.sort_unstable();
        let is_possible = other.max(one) <= Card::ACE && cards.windows(5).all(|five| five[0].0 != five[4].0);
        if !is_possible {
            return Holding::Air;
        }
        let mut suited = [Card::default(); 7];
        for (&(rank, place), suit) in cards.iter().zip((0..4).cycle()) {
            suited[place] = Card::new(rank, suit);
        }
        BoardTexture::of(&suited[2..cards.len()].iter().copied().collect())
            .holding(Hole([suited[0], suited[1]]))
    };
    std::array::from_fn(|one| std::array::from_fn(|other| holding(one as u8, other as u8)))
}

#[cfg(test)]
mod tests {
    use qipai_engine::Rng;

    use super::*;

    #[test]
    fn the_table_agrees_with_classifying_each_hand() {
        let mut rng = Rng::new(1);
        for size in (3..=5).cycle().take(6000) {
            let mut used = 0;
            let board: Board = (0..size).map(|_| Card::draw(&mut used, &mut rng)).collect();
            let table = HoldingTable::of(&board);
            for _ in 0..100 {
                let hole = Hole::draw(&mut { used }, &mut rng);
                assert_eq!(
                    table.holding(hole),
                    BoardTexture::of(&board).holding(hole),
                    "{hole:?} on {board:?}"
                );
            }
        }
    }
}
