//! Ranks, and sets of cards packed into one word.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::str::FromStr;

use qipai_engine::{Lang, Random};
use serde::{Deserialize, Serialize};

const LETTERS: &str = "3456789TJQKA2BR";
/// The lowest bit of each rank's four.
const ONES: u64 = 0x0111_1111_1111_1111;

/// 0 is a three, 12 a two, and 14 the big joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Rank(pub(crate) u8);

impl Rank {
    pub(crate) const TEN: Rank = Rank(7);
    pub(crate) const JACK: Rank = Rank(8);
    pub(crate) const QUEEN: Rank = Rank(9);
    pub(crate) const KING: Rank = Rank(10);
    pub(crate) const ACE: Rank = Rank(11);
    pub(crate) const TWO: Rank = Rank(12);
    pub(crate) const SMALL_JOKER: Rank = Rank(13);
    pub(crate) const BIG_JOKER: Rank = Rank(14);

    pub fn all() -> impl DoubleEndedIterator<Item = Rank> {
        (0..15).map(Rank)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// As printed on the card.
    pub(crate) fn face(self, lang: Lang) -> &'static str {
        match self {
            Rank::TEN => "10",
            Rank::SMALL_JOKER => lang.pick("BJ", "小王"),
            Rank::BIG_JOKER => lang.pick("RJ", "大王"),
            _ => &LETTERS[self.index()..=self.index()],
        }
    }
}

impl From<Rank> for char {
    fn from(rank: Rank) -> char {
        LETTERS.as_bytes()[rank.index()].into()
    }
}

impl TryFrom<char> for Rank {
    type Error = String;

    fn try_from(letter: char) -> Result<Rank, String> {
        LETTERS.find(letter).map(|at| Rank(at as u8)).ok_or_else(|| format!("{letter:?} is not a card"))
    }
}

/// A set of ranks, one bit in every four, so that it lines up with [`Cards`]. Iterates upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RankSet(u64);

impl RankSet {
    pub(crate) const NONE: RankSet = RankSet(0);
    pub(crate) const ALL: RankSet = RankSet(ONES);
    /// Three to ace.
    pub(crate) const CHAINABLE: RankSet = RankSet(ONES >> 12);

    #[inline]
    pub(crate) fn chain(low: Rank, chain_len: u8) -> RankSet {
        RankSet((ONES >> (60 - 4 * chain_len)) << (4 * low.0))
    }

    #[inline]
    pub(crate) fn above(rank: Rank) -> RankSet {
        RankSet(ONES & (ONES << (4 * rank.0 + 4)))
    }

    #[inline]
    pub(crate) fn below(rank: Rank) -> RankSet {
        RankSet(ONES & !(ONES << (4 * rank.0)))
    }

    #[inline]
    pub(crate) fn or(self, other: RankSet) -> RankSet {
        RankSet(self.0 | other.0)
    }

    #[inline]
    pub(crate) fn and(self, other: RankSet) -> RankSet {
        RankSet(self.0 & other.0)
    }

    #[inline]
    pub(crate) fn except(self, other: RankSet) -> RankSet {
        RankSet(self.0 & !other.0)
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn len(self) -> u32 {
        (self.0.wrapping_mul(ONES) >> 56 & 15) as u32
    }

    /// The rank with `lower` others below it. There must be one.
    #[inline]
    pub(crate) fn select(self, lower: u32) -> Rank {
        // Each rank's four bits count the ranks up to it. The first to hold `lower + 1` turns to zero.
        let counts = self.0.wrapping_mul(ONES) ^ (ONES * u64::from(lower + 1));
        Rank(((counts.wrapping_sub(ONES) & !counts & ONES << 3).trailing_zeros() / 4) as u8)
    }

    #[inline]
    pub(crate) fn lowest(self) -> Option<Rank> {
        (self.0 != 0).then(|| Rank((self.0.trailing_zeros() / 4) as u8))
    }

    #[inline]
    pub(crate) fn highest(self) -> Option<Rank> {
        self.0.checked_ilog2().map(|bit| Rank((bit / 4) as u8))
    }

    /// The lowest rank of every chain of `chain_len` within this set.
    #[inline]
    pub(crate) fn chain_starts(self, chain_len: u8) -> RankSet {
        let chainable = self.and(RankSet::CHAINABLE).0;
        RankSet((1..chain_len).fold(chainable, |starts, step| starts & chainable >> (4 * step)))
    }

    /// The ranks that would lengthen this chain.
    #[inline]
    pub(crate) fn neighbors(self) -> RankSet {
        RankSet(self.0 << 4 | self.0 >> 4).and(RankSet::CHAINABLE).except(self)
    }

    /// `count` cards of each rank.
    #[inline]
    pub(crate) fn times(self, count: u8) -> Cards {
        Cards(self.0 * u64::from(count))
    }
}

impl Iterator for RankSet {
    type Item = Rank;

    #[inline]
    fn next(&mut self) -> Option<Rank> {
        self.lowest().inspect(|_| self.0 &= self.0 - 1)
    }
}

/// A count for each rank, four bits apiece, so that adding, removing and comparing take a few instructions.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cards(u64);

impl Cards {
    pub const NONE: Cards = Cards(0);
    pub const DECK: Cards = Cards(0x0114_4444_4444_4444);
    pub(crate) const ROCKET: Cards = Cards(0x0110_0000_0000_0000);

    #[inline]
    pub fn of(rank: Rank, count: u8) -> Cards {
        Cards(u64::from(count) << (4 * rank.0))
    }

    #[inline]
    pub fn count(self, rank: Rank) -> u8 {
        (self.0 >> (4 * rank.0) & 15) as u8
    }

    #[inline]
    pub fn len(self) -> u32 {
        const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        (((self.0 & LOW) + (self.0 >> 4 & LOW)).wrapping_mul(LOW / 15) >> 56) as u32
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Works for counts up to 7: a rank that falls short borrows its guard bit.
    #[inline]
    pub fn contains(self, other: Cards) -> bool {
        const GUARDS: u64 = ONES << 3;
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// The sum, unless one deck does not hold that many.
    pub(crate) fn checked_add(self, other: Cards) -> Option<Cards> {
        (Cards::DECK - self).contains(other).then(|| self + other)
    }

    /// These cards, less as many of `other` as they hold.
    pub(crate) fn without(self, other: Cards) -> Cards {
        self.at_least(1).map(|rank| Cards::of(rank, self.count(rank).saturating_sub(other.count(rank)))).sum()
    }

    /// Each card, lowest first.
    pub(crate) fn iter(self) -> impl Iterator<Item = Rank> {
        self.at_least(1).flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank).into()))
    }

    /// Deals hands of the given sizes at random. The last hand takes whatever the others leave.
    pub(crate) fn deal<const N: usize>(self, sizes: [u32; N], random: &mut impl Random) -> [Cards; N] {
        let (mut pile, mut length) = ([Rank(0); 58], 0);
        for rank in self.at_least(1) {
            pile[length..length + 4].fill(rank);
            length += usize::from(self.count(rank));
        }
        random.choose_front(&mut pile[..length], sizes[..N - 1].iter().sum::<u32>() as usize);
        let mut pile = pile[..length].iter().map(|&rank| Cards::of(rank, 1));
        let mut hands = [Cards::NONE; N];
        for (hand, size) in hands.iter_mut().zip(&sizes[..N - 1]) {
            *hand = pile.by_ref().take(*size as usize).sum();
        }
        hands[N - 1] = self - hands.into_iter().sum();
        hands
    }

    #[inline]
    pub(crate) fn at_least(self, count: u8) -> RankSet {
        RankSet((self.0 + ONES * u64::from(8 - count)) >> 3 & ONES)
    }

    #[inline]
    pub(crate) fn exactly(self, count: u8) -> RankSet {
        self.at_least(count).except(self.at_least(count + 1))
    }

    /// The ranks of which the two hold different numbers.
    #[inline]
    pub(crate) fn differing_ranks(self, other: Cards) -> RankSet {
        Cards(self.0 ^ other.0).at_least(1)
    }

    /// Only the cards of these ranks.
    #[inline]
    pub(crate) fn within(self, ranks: RankSet) -> Cards {
        Cards(self.0 & (ranks.0 * 15))
    }

    #[inline]
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// The faces, with spaces between them.
    pub(crate) fn faces(self, lang: Lang) -> String {
        self.iter().map(|rank| rank.face(lang)).collect::<Vec<_>>().join(" ")
    }
}

impl Add for Cards {
    type Output = Cards;

    #[inline]
    fn add(self, other: Cards) -> Cards {
        Cards(self.0 + other.0)
    }
}

/// `other` must be contained in `self`.
impl Sub for Cards {
    type Output = Cards;

    #[inline]
    fn sub(self, other: Cards) -> Cards {
        debug_assert!(self.contains(other));
        Cards(self.0 - other.0)
    }
}

impl AddAssign for Cards {
    #[inline]
    fn add_assign(&mut self, other: Cards) {
        *self = *self + other;
    }
}

impl SubAssign for Cards {
    #[inline]
    fn sub_assign(&mut self, other: Cards) {
        *self = *self - other;
    }
}

impl std::iter::Sum for Cards {
    #[inline]
    fn sum<I: Iterator<Item = Cards>>(parts: I) -> Cards {
        parts.fold(Cards::NONE, Add::add)
    }
}

/// One letter a card, in rising order: `3777`.
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(char::from).collect::<String>())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

/// Reads only the letters that `Display` writes. What people type goes through `notation`.
impl FromStr for Cards {
    type Err = String;

    fn from_str(letters: &str) -> Result<Cards, String> {
        letters.chars().try_fold(Cards::NONE, |cards, letter| {
            let card = Cards::of(letter.try_into()?, 1);
            cards.checked_add(card).ok_or_else(|| format!("a deck does not hold that many of {letter:?}"))
        })
    }
}

impl From<Cards> for String {
    fn from(cards: Cards) -> String {
        cards.to_string()
    }
}

impl TryFrom<String> for Cards {
    type Error = String;

    fn try_from(letters: String) -> Result<Cards, String> {
        letters.parse()
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::Rng;

    use super::*;

    fn cards(letters: &str) -> Cards {
        letters.parse().unwrap()
    }

    #[test]
    fn sets_count_compare_and_subtract() {
        assert_eq!(Cards::DECK.len(), 54);
        assert!(cards("3355B").contains(cards("35B")));
        assert!(!cards("3355B").contains(cards("333")));
        assert_eq!(cards("55K").without(cards("5QQ")), cards("5K"));
        assert_eq!(cards("R73T7").to_string(), "377TR");
    }

    #[test]
    fn no_set_outgrows_the_deck() {
        assert!(["33333", "BB", "3x"].iter().all(|letters| letters.parse::<Cards>().is_err()));
    }

    #[test]
    fn every_hand_is_as_likely_to_get_a_card() {
        let (mut rng, mut jokers) = (Rng::new(5), [0; 4]);
        for _ in 0..54_000 {
            let hands = Cards::DECK.deal([3, 17, 17, 17], &mut rng);
            assert_eq!(hands.map(Cards::len), [3, 17, 17, 17]);
            jokers[hands.iter().position(|hand| hand.count(Rank::BIG_JOKER) == 1).unwrap()] += 1;
        }
        let expected = [3000, 17_000, 17_000, 17_000];
        assert!(
            jokers.iter().zip(expected).all(|(&got, due): (&i32, i32)| (got - due).abs() < 350),
            "{jokers:?}"
        );
    }
}
