//! A hand's draws and outs, and the names that players give them.

use qipai_engine::{Card, Words};

use crate::cards::{Board, BoardTexture, CardSet, Category, Holding, Hole, card_bits, straight_top};

/// What a hand is drawing to on the flop or the turn.
#[derive(Default)]
pub(super) struct Draws {
    flush: bool,
    /// How many ranks would complete a straight.
    straight_ranks: usize,
    /// How many unpaired hole cards are above the board.
    overcards: usize,
    /// How many cards would make top pair or better with the hole cards. They need not win.
    pub(super) outs: usize,
    /// The chances of hitting an out on the next card, and by the river.
    pub(super) chances: [f64; 2],
}

impl Draws {
    pub(super) fn of(hole: Hole, board: &Board) -> Draws {
        if !matches!(board.len(), 3 | 4) {
            return Draws::default();
        }
        let shared = CardSet::default().with(board);
        let (high, low, _) = hole.class();
        let own = shared.with(&hole.0);
        let top = board.iter().map(|card| card.rank()).max().unwrap_or(0);
        let made = own.strength().category();
        let is_unpaired = made == shared.strength().category();
        let is_out = |card: &Card| {
            let next = own.with(&[*card]).strength().category();
            let pairs_hole = [high, low].contains(&card.rank());
            let is_own = next > made && next > shared.with(&[*card]).strength().category();
            is_own && (next >= Category::Straight || pairs_hole && (!is_unpaired || card.rank() >= top))
        };
        let used = hole.bits() | card_bits(board);
        let outs = Card::all().filter(|card| used & card.bit() == 0).filter(is_out).count();
        let completes =
            |&rank: &u8| straight_top(own.ranks() | 1 << rank) > straight_top(shared.ranks() | 1 << rank);
        let unseen = (50 - board.len()) as f64;
        let misses = |drawn: usize| 1.0 - outs as f64 / (unseen - drawn as f64);
        Draws {
            flush: made < Category::Flush && hole.0.iter().any(|card| own.count_in(card.suit()) == 4),
            straight_ranks: if made < Category::Straight { (0..13).filter(completes).count() } else { 0 },
            overcards: [high, low].iter().filter(|&&rank| is_unpaired && rank > top).count(),
            outs,
            chances: [1.0 - misses(0), 1.0 - (0..5 - board.len()).map(misses).product::<f64>()],
        }
    }

    /// Returns whether this is a flush draw, or a straight draw that two ranks complete.
    pub(super) fn is_strong(&self) -> bool {
        self.flush || self.straight_ranks >= 2
    }

    /// Returns the one name that a player would give the draw.
    pub(super) fn main_name(&self) -> Option<Words> {
        match (self.flush, self.straight_ranks) {
            (false, 0) => None,
            (true, 1..) => Some(Words("combo draw", "花顺双抽")),
            _ => self.names().first().copied(),
        }
    }

    pub(super) fn names(&self) -> Vec<Words> {
        let names = [
            (self.flush, Words("flush draw", "同花听牌")),
            (self.straight_ranks >= 2, Words("two-way straight draw", "两头顺听牌")),
            (self.straight_ranks == 1, Words("gutshot", "卡顺听牌")),
            (self.overcards == 2, Words("two overcards", "两张高张")),
            (self.overcards == 1, Words("one overcard", "一张高张")),
        ];
        names.into_iter().filter_map(|(is_there, name)| is_there.then_some(name)).collect()
    }
}

/// Returns what a player would call the pair or the set that the hole cards make, such as "top pair".
pub(super) fn pair_name(hole: Hole, board: &Board) -> Option<Words> {
    let (high, low, _) = hole.class();
    let shared = CardSet::default().with(board);
    let made = shared.with(&hole.0).strength().category();
    let is_pocket = high == low;
    if board.is_empty() || made <= shared.strength().category() {
        return None;
    }
    Some(match BoardTexture::of(board).holding(hole) {
        Holding::Strong if is_pocket && made == Category::Trips => Words("a set", "暗三条"),
        Holding::Strong => return None,
        Holding::TopPair if is_pocket => Words("an overpair", "超对"),
        Holding::TopPair => Words("top pair", "顶对"),
        Holding::SecondPair if !is_pocket => Words("second pair", "中对"),
        _ if is_pocket => Words("a pocket pair", "口袋对"),
        _ => Words("a low pair", "小对"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws(hole: &str, board: &str) -> Draws {
        Draws::of(Hole::read(hole).unwrap().unwrap(), &Board::read(board).unwrap())
    }

    #[test]
    fn outs_are_those_that_players_count() {
        for (hole, board, outs) in [
            ("5h4h", "KhTh9c", 9),
            ("9s8d", "Kh7c6d", 8),
            ("9h8h", "Kh7h6d", 15),
            ("AsKd", "9h6c2d", 6),
            ("AsKd", "QhJc2d", 10),
            ("5s5d", "Kh9c2d", 2),
            ("9s8d", "Kh9c2d", 5),
            ("9s9d", "Kh9c2d", 7),
            ("3s2d", "Th9c8d7s", 0),
            ("AhKh", "Qh7h2c3d9s", 0),
        ] {
            assert_eq!(draws(hole, board).outs, outs, "{hole} on {board}");
        }
    }

    #[test]
    fn a_flush_draw_hits_as_often_as_the_formula_says() {
        let flop = draws("5h4h", "KhTh9c").chances;
        let turn = draws("5h4h", "KhTh9cQd").chances;
        assert!((flop[1] - (1.0 - 703.0 / 1081.0)).abs() < 1e-9 && (turn[1] - 9.0 / 46.0).abs() < 1e-9);
    }
}
