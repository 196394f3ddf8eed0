//! A quick look at what two cards have made of a board, and at the board itself.

use qipai_engine::{Lang, Words};

use super::evaluator::{CardSet, Category, with_low_ace};
use super::hand::{Board, Hole};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holding {
    Air,
    /// A low pair, or a draw to one rank.
    Weak,
    /// Four to a flush, or a straight draw to two ranks.
    Draw,
    SecondPair,
    /// Or a pocket pair above the board.
    TopPair,
    /// Two pair or better, made with the hole cards.
    Strong,
}

/// What every holding on one board is measured against.
pub(crate) struct BoardTexture {
    pile: CardSet,
    category: Category,
    ranks: u16,
    completing: u16,
    cards_to_come: bool,
}

impl BoardTexture {
    pub(crate) fn of(board: &Board) -> BoardTexture {
        let pile = CardSet::default().with(board);
        BoardTexture {
            pile,
            category: pile.strength().category(),
            ranks: pile.ranks(),
            completing: completing(pile.ranks()),
            cards_to_come: board.len() < 5,
        }
    }

    pub(crate) fn holding(&self, hole: Hole) -> Holding {
        let (pile, (high, low, _)) = (self.pile.with(&hole.0), hole.class());
        let (category, paired) = (pile.strength().category(), self.ranks & (1 << high | 1 << low));
        if category > self.category.max(Category::TwoPair) || paired.count_ones() == 2 {
            return Holding::Strong;
        }
        let pair = if high == low { Some(u32::from(high)) } else { paired.checked_ilog2() };
        let made = match pair.map(|rank| (self.ranks >> (rank + 1)).count_ones()) {
            Some(0) => return Holding::TopPair,
            Some(1) => return Holding::SecondPair,
            Some(_) => Holding::Weak,
            None => Holding::Air,
        };
        if !self.cards_to_come {
            return made;
        }
        let straights = (completing(pile.ranks()) & !self.completing).count_ones();
        match straights {
            _ if hole.0.iter().any(|card| pile.count_in(card.suit()) == 4) => Holding::Draw,
            0 => made,
            1 => Holding::Weak,
            _ => Holding::Draw,
        }
    }

    /// The most cards of one suit.
    fn suited(&self) -> i32 {
        (0..4).map(|suit| self.pile.count_in(suit)).max().unwrap_or(0)
    }

    /// Whether two more cards could make a straight.
    fn is_connected(&self) -> bool {
        (0..10).any(|low| (with_low_ace(self.ranks) >> low & 0b11111).count_ones() >= 3)
    }

    /// From 0 on a board that offers no draw to 1 on one that offers many.
    pub(crate) fn wetness(&self) -> f32 {
        let ranks = with_low_ace(self.ranks);
        let touching = ranks & ranks >> 1 != 0;
        let wetness = 0.35 * (self.suited() - 1) as f32
            + if self.is_connected() { 0.4 } else { 0.0 }
            + if touching { 0.2 } else { 0.0 };
        wetness.min(1.0)
    }
}

/// The ranks that would make a straight of these.
fn completing(ranks: u16) -> u16 {
    let held = u32::from(with_low_ace(ranks));
    let lacking = |gap: u32| (0..5).filter(|&at| at != gap).fold(0x3ff, |lows, at| lows & held >> at) << gap;
    let found = (0..5).fold(0, |found, gap| found | lacking(gap));
    (found >> 1 | (found & 1) << 12) as u16
}

/// The board in a few words, and what that means for the size of a bet.
pub(crate) fn describe_texture(board: &Board, lang: Lang) -> Option<String> {
    let texture = (!board.is_empty()).then(|| BoardTexture::of(board))?;
    let features = [
        (texture.category > Category::HighCard, Words("paired", "有对子")),
        (texture.suited() >= 3, Words("flush possible", "可能成同花")),
        (texture.suited() == 2 && texture.cards_to_come, Words("flush draw", "有同花听牌")),
        (texture.is_connected(), Words("straight possible", "可能成顺子")),
    ];
    let (kind, advice) = match (texture.wetness(), texture.cards_to_come) {
        (0.55.., true) => (Words("Wet board", "湿润牌面"), Words(": bet larger", "：宜下大注")),
        (0.3.., true) => {
            (Words("Some draws", "半湿牌面"), Words(": bet about half the pot", "：宜下半池左右"))
        }
        (_, true) => (Words("Dry board", "干燥牌面"), Words(": small bets will do", "：小注即可")),
        (_, false) => (Words("No cards to come", "公共牌已发完"), Words("", "")),
    };
    let features = features.into_iter().filter_map(|(is_there, words)| is_there.then_some(words));
    let words: Vec<&str> = [kind].into_iter().chain(features).map(|words| words.get(lang)).collect();
    Some(words.join(lang.pick(", ", "，")) + advice.get(lang))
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
