//! The hand evaluator, which wraps the lookup tables of the `pokers` crate, and the names of made hands.

use qipai_engine::{Card, Lang, Words, tr};

/// The kinds of poker hand, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    Trips,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

/// The rank of the best five among up to seven cards. The higher one wins, and equal ones tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u16);

impl Strength {
    /// Evaluates up to seven cards, which must all differ.
    #[inline]
    pub fn of(cards: &[Card]) -> Strength {
        // This repeats the check in `CardSet::strength`, in a form that the compiler can remove for an array.
        assert!(cards.len() <= 7);
        Strength(CardSet::default().with(cards).0.evaluate())
    }

    /// Returns a number below 2¹⁶ that sorts as the strength does.
    #[inline]
    pub(crate) fn rank(self) -> u32 {
        self.0.into()
    }

    #[inline]
    pub fn category(self) -> Category {
        use Category::*;
        // `pokers` numbers the categories from 1.
        let all =
            [HighCard, HighCard, Pair, TwoPair, Trips, Straight, Flush, FullHouse, Quads, StraightFlush];
        all[usize::from(self.0 >> pokers::HAND_CATEGORY_SHIFT).min(9)]
    }
}

/// Ranks up to seven different cards for the solver. The higher number wins.
pub fn hand_strength(cards: &[Card]) -> u32 {
    Strength::of(cards).rank()
}

/// Up to seven different cards in the evaluator's additive form, so that a board can be summed once and then
/// extended cheaply with each player's cards.
#[derive(Clone, Copy, Default)]
pub(crate) struct CardSet(pokers::Hand);

impl CardSet {
    #[inline]
    pub(crate) fn with(self, cards: &[Card]) -> CardSet {
        CardSet(cards.iter().fold(self.0, |hand, card| hand + pokers::CARDS[card.index()]))
    }

    #[inline]
    pub(crate) fn strength(self) -> Strength {
        // The evaluator reads its tables unchecked, and they end at seven cards.
        assert!(self.0.count() <= 7);
        Strength(self.0.evaluate())
    }

    /// Returns a mask with a bit for each rank held in `suit`.
    #[inline]
    pub(crate) fn ranks_in(self, suit: u8) -> u16 {
        self.0.get_suit_mask(suit)
    }

    #[inline]
    pub(crate) fn ranks(self) -> u16 {
        self.0.get_rank_mask()
    }

    #[inline]
    pub(crate) fn count_in(self, suit: u8) -> i32 {
        self.0.suit_count(suit)
    }
}

/// Shifts a mask of ranks up by one place and repeats the ace at the bottom, so that the wheel (A-2-3-4-5) is
/// five bits in a row.
#[inline]
pub(crate) fn with_low_ace(ranks: u16) -> u16 {
    ranks << 1 | ranks >> Card::ACE
}

/// Returns the top rank of the highest straight in a mask of ranks.
#[inline]
pub(crate) fn straight_top(ranks: u16) -> Option<u8> {
    let ranks = with_low_ace(ranks);
    let lowest = ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4;
    lowest.checked_ilog2().map(|low| low as u8 + 3)
}

const NAMES: [&str; 13] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"];

/// Names the made hand, such as "two pair, kings and fours". There must be at least two cards.
pub(crate) fn hand_name(cards: &[Card], lang: Lang) -> String {
    let set = CardSet::default().with(cards);
    // Each group is a count and a rank, and the largest group sorts first.
    let mut groups: Vec<(usize, u8)> =
        (0..13).map(|rank| (cards.iter().filter(|card| card.rank() == rank).count(), rank)).collect();
    groups.sort_unstable_by(|one, other| other.cmp(one));
    let one = |rank: u8| lang.pick(NAMES[usize::from(rank)], Card::rank_face(rank));
    let many = |rank: u8| {
        let plural = if NAMES[usize::from(rank)] == "six" { "es" } else { "s" };
        format!("{}{}", one(rank), lang.pick(plural, ""))
    };
    let first = many(groups[0].1);
    let second = many(groups[1].1);
    let suited = (0..4).map(|suit| set.ranks_in(suit)).max_by_key(|ranks| ranks.count_ones()).unwrap_or(0);
    let run = |ranks| {
        let top = straight_top(ranks).unwrap_or(Card::ACE);
        // The bottom card is four ranks lower, which wraps round to the ace in a wheel.
        tr!(lang, "{} to {}", "{} 到 {}", one((top + 13 - 4) % 13), one(top))
    };
    match set.strength().category() {
        Category::HighCard => tr!(lang, "{} high", "高牌 {}", one(groups[0].1)),
        Category::Pair => tr!(lang, "a pair of {first}", "一对 {first}"),
        Category::TwoPair => tr!(lang, "two pair, {first} and {second}", "两对，{first} 和 {second}"),
        Category::Trips => tr!(lang, "three {first}", "三条 {first}"),
        Category::Straight => tr!(lang, "a straight, {}", "顺子，{}", run(set.ranks())),
        Category::Flush => tr!(lang, "a flush, {} high", "同花，最大 {}", one(suited.ilog2() as u8)),
        Category::FullHouse => {
            tr!(lang, "a full house, {first} full of {second}", "葫芦，{first} 带 {second}")
        }
        Category::Quads => tr!(lang, "four {first}", "四条 {first}"),
        Category::StraightFlush if straight_top(suited) == Some(Card::ACE) => {
            Words("a royal flush", "皇家同花顺").get(lang).into()
        }
        Category::StraightFlush => tr!(lang, "a straight flush, {}", "同花顺，{}", run(suited)),
    }
}

/// Names the made hand briefly enough for a seat's tag, such as "two pair" or "pair of kings".
pub(crate) fn short_hand_name(cards: &[Card], lang: Lang) -> String {
    let name = hand_name(cards, lang);
    let kind = name.split([',', '，']).next().unwrap_or_default();
    kind.trim_start_matches("a ").into()
}

/// Returns the five cards that make the hand. Where two cards would do equally well, the later one is kept, so
/// a board that plays is preferred to the hole cards before it.
pub(crate) fn best_five(cards: &[Card]) -> Vec<Card> {
    let strength = Strength::of(cards);
    let mut kept = cards.to_vec();
    for card in cards {
        let rest: Vec<Card> = kept.iter().copied().filter(|other| other != card).collect();
        if rest.len() >= 5 && Strength::of(&rest) == strength {
            kept = rest;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cards(text: &str) -> Vec<Card> {
        Card::read_all(text).unwrap().into_iter().flatten().collect()
    }

    #[test]
    fn all_hands_fall_into_the_published_categories() {
        fn count(set: CardSet, deck: &[Card], missing: usize, seen: &mut [u32]) {
            for (at, card) in deck.iter().enumerate() {
                match missing {
                    1 => seen[usize::from(set.with(&[*card]).strength().0)] += 1,
                    _ => count(set.with(&[*card]), &deck[at + 1..], missing - 1, seen),
                }
            }
        }
        // Each category has a number of hands, and a number of distinct strengths.
        let five = [
            (1_302_540, 1277),
            (1_098_240, 2860),
            (123_552, 858),
            (54_912, 858),
            (10_200, 10),
            (5108, 1277),
            (3744, 156),
            (624, 156),
            (40, 10),
        ];
        let seven = [
            (23_294_460, 407),
            (58_627_800, 1470),
            (31_433_400, 763),
            (6_461_620, 575),
            (6_180_020, 10),
            (4_047_644, 1277),
            (3_473_184, 156),
            (224_848, 156),
            (41_584, 10),
        ];
        for (size, published) in [(5, five), (7, seven)] {
            let mut seen = vec![0; 1 << 16];
            let mut found = [(0, 0); 9];
            count(CardSet::default(), &Card::all().collect::<Vec<_>>(), size, &mut seen);
            for (value, &hands) in seen.iter().enumerate().filter(|(_, hands)| **hands > 0) {
                let (total, distinct) = &mut found[Strength(value as u16).category() as usize];
                *total += hands;
                *distinct += 1;
            }
            assert_eq!(found, published);
        }
    }

    #[test]
    fn exactly_five_cards_count() {
        for (text, english) in [
            ("As2d3c4h5s9dKc", "a straight, ace to five"),
            ("QsKdAc2h3s9d8c", "ace high"),
            ("6s6d6c9h9s9dKc", "a full house, nines full of sixes"),
            ("5h6h7h8h9sKh2c", "a flush, king high"),
            ("AhKhQhJhTh", "a royal flush"),
            ("Ah2h3h4h5h6s", "a straight flush, ace to five"),
            ("KsKd4c4h2s2dQc", "two pair, kings and fours"),
            ("TsTd", "a pair of tens"),
        ] {
            assert_eq!(hand_name(&cards(text), Lang::En), english);
        }
        let strength = |text| Strength::of(&cards(text));
        assert!(strength("As2d3c4h5s") < strength("2d3c4h5s6s"));
        assert_eq!(strength("KsKd4c4h2s2dQc"), strength("KhKc4s4dQs"));
    }
}
