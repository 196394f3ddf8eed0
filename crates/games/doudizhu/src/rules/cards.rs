//! Ranks, and multisets of cards packed into one word.
//!
//! A `u64` has a nibble (four bits) for each of the 15 ranks, with the three in the lowest. [`Cards`] keeps a
//! count in each nibble, and [`RankSet`] a 0 or a 1. One integer operation then works on every rank at once,
//! which is known as SWAR (SIMD within a register). A count never exceeds 7, so the top bit of each nibble is
//! free to catch a carry or a borrow before it reaches the next rank.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::str::FromStr;

use qipai_engine::{Lang, Random};
use serde::{Deserialize, Serialize};

pub(crate) const DECK_SIZE: usize = 54;

/// The letter of each rank, lowest first. `B` is the black (small) joker and `R` the red (big) one.
const LETTERS: &str = "3456789TJQKA2BR";
/// A 1 in every rank's nibble. Multiplying it by `n` puts `n` in every nibble.
const ONES: u64 = 0x0111_1111_1111_1111;
/// The top bit of every rank's nibble.
const GUARDS: u64 = ONES << 3;

/// A card's rank, in playing order: 0 is a three, 12 a two, and 14 the big joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Rank(pub(crate) u8);

impl Rank {
    pub(crate) const COUNT: usize = 15;

    pub(crate) const SIX: Rank = Rank(3);
    pub(crate) const TEN: Rank = Rank(7);
    pub(crate) const JACK: Rank = Rank(8);
    pub(crate) const QUEEN: Rank = Rank(9);
    pub(crate) const KING: Rank = Rank(10);
    pub(crate) const ACE: Rank = Rank(11);
    pub(crate) const TWO: Rank = Rank(12);
    pub(crate) const SMALL_JOKER: Rank = Rank(13);
    pub(crate) const BIG_JOKER: Rank = Rank(14);

    pub fn all() -> impl DoubleEndedIterator<Item = Rank> {
        (0..Rank::COUNT as u8).map(Rank)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The rank as it is printed on the card.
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

/// A set of ranks, as the lowest bit of each nibble, so that it lines up with [`Cards`]. It iterates from the
/// lowest rank up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RankSet(u64);

impl RankSet {
    pub(crate) const NONE: RankSet = RankSet(0);
    pub(crate) const ALL: RankSet = RankSet(ONES);
    /// The ranks from three to ace. Chains never hold the top three ranks: the two and the jokers.
    pub(crate) const CHAINABLE: RankSet = RankSet(ONES >> 12);

    /// The `chain_len` consecutive ranks from `low` up.
    #[inline]
    pub(crate) fn chain(low: Rank, chain_len: u8) -> RankSet {
        // The right shift leaves `chain_len` of the 15 ones, and the left shift moves them into place.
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
        // Multiplying by `ONES` gives prefix sums: each nibble receives the sum of those up to it. The last
        // rank's nibble, at bit 56, therefore holds the total.
        (self.0.wrapping_mul(ONES) >> 56 & 15) as u32
    }

    /// The `n`th lowest rank of the set, counting from 0. The set must have more than `n` ranks.
    #[inline]
    pub(crate) fn select(self, n: u32) -> Rank {
        // The wanted rank is the first whose prefix sum is `n + 1`, and the XOR turns that nibble to zero.
        let differences = self.0.wrapping_mul(ONES) ^ (ONES * u64::from(n + 1));
        // This is Mycroft's test for a zero byte, on nibbles: the lowest zero nibble is the first whose top
        // bit is set by subtracting 1 and was clear before.
        let zeros = differences.wrapping_sub(ONES) & !differences & GUARDS;
        Rank((zeros.trailing_zeros() / 4) as u8)
    }

    #[inline]
    pub(crate) fn lowest(self) -> Option<Rank> {
        (self.0 != 0).then(|| Rank((self.0.trailing_zeros() / 4) as u8))
    }

    #[inline]
    pub(crate) fn highest(self) -> Option<Rank> {
        self.0.checked_ilog2().map(|bit| Rank((bit / 4) as u8))
    }

    /// The lowest rank of every run of `chain_len` consecutive chainable ranks within this set.
    #[inline]
    pub(crate) fn chain_starts(self, chain_len: u8) -> RankSet {
        // Shift-and: a rank survives each step only if the rank `step` above it is in the set too.
        let chainable = self.and(RankSet::CHAINABLE).0;
        RankSet((1..chain_len).fold(chainable, |starts, step| starts & chainable >> (4 * step)))
    }

    /// The chainable ranks next to this set, which are those that would lengthen a chain.
    #[inline]
    pub(crate) fn neighbors(self) -> RankSet {
        RankSet(self.0 << 4 | self.0 >> 4).and(RankSet::CHAINABLE).except(self)
    }

    /// Makes `count` cards of each rank in the set.
    #[inline]
    pub(crate) fn times(self, count: u8) -> Cards {
        Cards(self.0 * u64::from(count))
    }
}

impl Iterator for RankSet {
    type Item = Rank;

    #[inline]
    fn next(&mut self) -> Option<Rank> {
        let rank = self.lowest()?;
        // `x & (x - 1)` clears the lowest set bit.
        self.0 &= self.0 - 1;
        Some(rank)
    }
}

/// A multiset of cards, as a count in each rank's nibble. Suits play no part in the game.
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
        const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        const BYTE_ONES: u64 = 0x0101_0101_0101_0101;
        // This is the last half of a SWAR population count. The total may not fit a nibble, so neighbouring
        // nibbles are first added into bytes. The multiplication then sums all bytes into the top one.
        let bytes = (self.0 & LOW_NIBBLES) + (self.0 >> 4 & LOW_NIBBLES);
        (bytes.wrapping_mul(BYTE_ONES) >> 56) as u32
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether this holds at least as many of every rank as `other`. Counts may be as high as 7.
    #[inline]
    pub fn contains(self, other: Cards) -> bool {
        // All ranks are subtracted at once, and one that falls short borrows its own guard bit.
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// The sum, unless one deck does not hold that many.
    pub(crate) fn checked_add(self, other: Cards) -> Option<Cards> {
        (Cards::DECK - self).contains(other).then(|| self + other)
    }

    /// Saturating subtraction: unlike `-`, it allows `other` to hold cards that this does not.
    pub(crate) fn without(self, other: Cards) -> Cards {
        self.at_least(1).map(|rank| Cards::of(rank, self.count(rank).saturating_sub(other.count(rank)))).sum()
    }

    /// Each card, lowest first.
    pub(crate) fn iter(self) -> impl Iterator<Item = Rank> {
        self.at_least(1).flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank).into()))
    }

    /// Deals hands of the given sizes, by a partial Fisher-Yates shuffle. The last size is ignored: that hand
    /// takes whatever the others leave.
    pub(crate) fn deal<const N: usize>(self, sizes: [u32; N], rng: &mut impl Random) -> [Cards; N] {
        // Each rank writes four cards and the next overwrites any surplus, which avoids a loop of variable
        // length. The pile has room for the last rank's surplus.
        let mut pile = [Rank(0); DECK_SIZE + 4];
        let mut length = 0;
        for rank in self.at_least(1) {
            pile[length..length + 4].fill(rank);
            length += usize::from(self.count(rank));
        }
        rng.partial_shuffle(&mut pile[..length], sizes[..N - 1].iter().sum::<u32>() as usize);
        let mut pile = pile[..length].iter().map(|&rank| Cards::of(rank, 1));
        let mut hands = [Cards::NONE; N];
        for (hand, size) in hands.iter_mut().zip(&sizes[..N - 1]) {
            *hand = pile.by_ref().take(*size as usize).sum();
        }
        hands[N - 1] = self - hands.into_iter().sum();
        hands
    }

    /// The ranks of which there are `count` cards or more.
    #[inline]
    pub(crate) fn at_least(self, count: u8) -> RankSet {
        // Adding `8 - count` to every nibble carries into the top bit of exactly those that hold enough.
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
        // Multiplying by 15 widens each rank's bit into a mask of its whole nibble.
        Cards(self.0 & (ranks.0 * 15))
    }

    /// The packed word, for use as a key.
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

/// `other` must be contained in `self`, or a borrow would corrupt the next rank.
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
        let mut rng = Rng::new(5);
        let mut jokers = [0; 4];
        for _ in 0..54_000 {
            let hands = Cards::DECK.deal([3, 17, 17, 17], &mut rng);
            assert_eq!(hands.map(Cards::len), [3, 17, 17, 17]);
            jokers[hands.iter().position(|hand| hand.count(Rank::BIG_JOKER) == 1).unwrap()] += 1;
        }
        let expected = [3000, 17_000, 17_000, 17_000];
        assert!(
            jokers.iter().zip(expected).all(|(&count, expected): (&i32, i32)| (count - expected).abs() < 350),
            "{jokers:?}"
        );
    }
}
