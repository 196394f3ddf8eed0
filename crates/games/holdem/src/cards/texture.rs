//! Board texture, and a coarse class for what two hole cards have made of a board.

use qipai_engine::{Card, Lang, Words, tr};

use super::evaluator::{CardSet, Category, with_low_ace};
use super::hand::{Board, Hole};

/// What a hand has made, from the weakest to the strongest. What the board makes by itself does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holding {
    Air,
    /// The hand has a low pair or a gutshot.
    Weak,
    /// The hand has four cards to a flush, or a straight draw that two ranks complete.
    Draw,
    SecondPair,
    /// This includes an overpair.
    TopPair,
    /// The hand has two pair or better, made with the hole cards.
    Strong,
}

impl Holding {
    pub(super) const ALL: [Holding; 6] =
        [Holding::Air, Holding::Weak, Holding::Draw, Holding::SecondPair, Holding::TopPair, Holding::Strong];
}

/// A board, with the facts that are needed to classify many hands on it.
pub(crate) struct BoardTexture {
    set: CardSet,
    category: Category,
    ranks: u16,
    /// A mask of the ranks that would put a straight on the board itself.
    completing: u16,
    cards_to_come: bool,
}

impl BoardTexture {
    pub(crate) fn of(board: &Board) -> BoardTexture {
        let set = CardSet::default().with(board);
        BoardTexture {
            set,
            category: set.strength().category(),
            ranks: set.ranks(),
            completing: completing(set.ranks()),
            cards_to_come: board.len() < 5,
        }
    }

    pub(crate) fn holding(&self, hole: Hole) -> Holding {
        let set = self.set.with(&hole.0);
        let (high, low, _) = hole.class();
        let category = set.strength().category();
        let paired = self.ranks & (1 << high | 1 << low);
        if category > self.category.max(Category::TwoPair) || paired.count_ones() == 2 {
            return Holding::Strong;
        }
        let pair = if high == low { Some(u32::from(high)) } else { paired.checked_ilog2() };
        // A pair is classed by how many ranks on the board are above it.
        let made = match pair.map(|rank| (self.ranks >> (rank + 1)).count_ones()) {
            Some(0) => return Holding::TopPair,
            Some(1) => return Holding::SecondPair,
            Some(_) => Holding::Weak,
            None => Holding::Air,
        };
        if !self.cards_to_come {
            return made;
        }
        match self.straight_outs(set.ranks()) {
            _ if hole.0.iter().any(|card| set.count_in(card.suit()) == 4) => Holding::Draw,
            0 => made,
            1 => Holding::Weak,
            _ => Holding::Draw,
        }
    }

    /// Returns how many ranks would complete a straight with this mask of ranks, and not with the board alone.
    pub(crate) fn straight_outs(&self, ranks: u16) -> u32 {
        (completing(self.ranks | ranks) & !self.completing).count_ones()
    }

    /// Returns what the board makes by itself.
    pub(crate) fn category(&self) -> Category {
        self.category
    }

    /// Returns the largest number of cards of one suit.
    pub(crate) fn longest_suit(&self) -> i32 {
        (0..4).map(|suit| self.set.count_in(suit)).max().unwrap_or(0)
    }

    /// Returns whether two more cards could make a straight.
    fn is_connected(&self) -> bool {
        (0..10).any(|low| (with_low_ace(self.ranks) >> low & 0b11111).count_ones() >= 3)
    }

    /// Returns how many draws the board offers, from 0 on a dry board to 1 on a wet one.
    pub(crate) fn wetness(&self) -> f32 {
        let ranks = with_low_ace(self.ranks);
        let touching = ranks & ranks >> 1 != 0;
        let flush_draws = 0.35 * (self.longest_suit() - 1) as f32;
        let straights = if self.is_connected() { 0.4 } else { 0.0 };
        let straight_draws = if touching { 0.2 } else { 0.0 };
        (flush_draws + straights + straight_draws).min(1.0)
    }
}

/// Returns a mask of the ranks that would complete a straight with `ranks`.
fn completing(ranks: u16) -> u16 {
    // There is a bit for the lowest card of each of the ten straights.
    const ALL_STRAIGHTS: u32 = 0x3ff;
    let held = u32::from(with_low_ace(ranks));
    let mut found = 0;
    for gap in 0..5 {
        // These straights have all their cards, except perhaps the one at `gap`.
        let straights = (0..5).filter(|&at| at != gap).fold(ALL_STRAIGHTS, |lows, at| lows & held >> at);
        found |= straights << gap;
    }
    // This undoes `with_low_ace`.
    (found >> 1 | (found & 1) << Card::ACE) as u16
}

/// Describes the board in a few words, which give no advice and cannot be taken for a player's hand. Returns `None`
/// before the flop.
pub(crate) fn describe_texture(board: &Board, lang: Lang) -> Option<String> {
    let texture = (!board.is_empty()).then(|| BoardTexture::of(board))?;
    let wetness = match texture.wetness() {
        0.55.. => Words("wet", "湿润"),
        0.3.. => Words("fairly dry", "偏干"),
        _ => Words("dry", "干燥"),
    };
    let features = [
        (texture.cards_to_come, wetness),
        (texture.ranks.count_ones() < board.len() as u32, Words("paired", "有对子")),
        (texture.longest_suit() >= 3, Words("allows a flush", "可组成同花")),
        (texture.longest_suit() == 2 && texture.cards_to_come, Words("two of a suit", "两张同花色")),
        (texture.is_connected(), Words("allows a straight", "可组成顺子")),
    ];
    let words: Vec<&str> =
        features.iter().filter(|(is_there, _)| *is_there).map(|(_, words)| words.get(lang)).collect();
    let words = match words[..] {
        [] => Words("unpaired, allows no straight or flush", "没有对子，组不成顺子或同花").get(lang).into(),
        _ => words.join(lang.pick(", ", "，")),
    };
    Some(tr!(lang, "Board: {words}", "公共牌：{words}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::straight_top;

    #[test]
    fn a_completing_rank_is_one_that_makes_a_straight() {
        for ranks in (0..1 << 13).filter(|&ranks| straight_top(ranks).is_none()) {
            let tried = (0..13).map(|rank| 1 << rank).filter(|rank| straight_top(ranks | rank).is_some());
            assert_eq!(completing(ranks), tried.sum::<u16>(), "{ranks:b}");
        }
    }

    #[test]
    fn the_boards_own_cards_earn_no_credit() {
        for (hole, board, holding) in [
            ("AsQd", "Kh7c7d", Holding::Air),
            ("KsQd", "Kh7c7d", Holding::TopPair),
            ("8s8d", "Kh7c2d", Holding::SecondPair),
            ("Ks7d", "Kh7c2d", Holding::Strong),
            ("9s8d", "Kh7c6d", Holding::Draw),
            ("Ah3h", "Kh7h6d9s2c", Holding::Air),
            ("2s3d", "Th9c8d7s6h", Holding::Air),
        ] {
            assert_eq!(
                BoardTexture::of(&Board::read(board).unwrap()).holding(Hole::read(hole).unwrap().unwrap()),
                holding,
                "{hole}"
            );
        }
    }
}
