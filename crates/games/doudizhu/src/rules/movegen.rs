//! Move generation.
//!
//! A play is a *body* (one rank, or a chain of consecutive ranks, with the same number of cards of each) and
//! its *kickers* (spare singles or pairs that ride along). Bodies are found with bit operations on the packed
//! counts, and kickers by recursive enumeration of combinations, so no list of all 27,471 plays is searched.

use super::cards::{Cards, Rank, RankSet};
use super::pattern::{Pattern, Play};

/// How the plays of one pattern are built.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// The number of cards of each rank in the body.
    pub(crate) width: u8,
    /// The fewest and the most ranks in the body. The most is what 20 cards, or the 12 chainable ranks,
    /// allow.
    chain_len: (u8, u8),
    /// The number of kickers for each rank in the body.
    pub(crate) kickers_per_rank: u8,
    /// The number of cards in each kicker.
    pub(crate) kicker_width: u8,
}

#[inline(always)]
pub(crate) const fn shape(pattern: Pattern) -> Shape {
    let (width, chain_len, (kickers_per_rank, kicker_width)) = match pattern {
        Pattern::Single => (1, (1, 1), (0, 0)),
        Pattern::Pair => (2, (1, 1), (0, 0)),
        Pattern::Triple => (3, (1, 1), (0, 0)),
        Pattern::TripleSingle => (3, (1, 1), (1, 1)),
        Pattern::TriplePair => (3, (1, 1), (1, 2)),
        Pattern::Straight => (1, (5, 12), (0, 0)),
        Pattern::PairChain => (2, (3, 10), (0, 0)),
        Pattern::Aeroplane => (3, (2, 6), (0, 0)),
        Pattern::AeroplaneSingles => (3, (2, 5), (1, 1)),
        Pattern::AeroplanePairs => (3, (2, 4), (1, 2)),
        Pattern::FourSingles => (4, (1, 1), (2, 1)),
        Pattern::FourPairs => (4, (1, 1), (2, 2)),
        Pattern::Bomb | Pattern::Rocket => (4, (1, 1), (0, 0)),
    };
    Shape { width, chain_len, kickers_per_rank, kicker_width }
}

/// Visits each play in `hand` that beats `to_beat` once, or each possible lead if there is nothing to beat.
/// Patterns come in the order of [`Pattern`], and each one from low to high. Seeded results depend on that
/// order.
#[inline]
pub fn for_each_play(hand: Cards, to_beat: Option<Play>, mut visit: impl FnMut(Play)) {
    let mut bombs = hand.at_least(4);
    match to_beat {
        None => for_each_lead(hand, &mut visit),
        Some(Play { pattern: Pattern::Rocket, .. }) => return,
        Some(Play { pattern: Pattern::Bomb, rank, .. }) => bombs = bombs.and(RankSet::above(rank)),
        Some(last) => {
            _ = for_each_of_pattern(hand, last.pattern, last.chain_len, RankSet::above(last.rank), &mut visit)
        }
    }
    for rank in bombs {
        visit(Play { cards: Cards::of(rank, 4), pattern: Pattern::Bomb, rank, chain_len: 1 });
    }
    if hand.contains(Cards::ROCKET) {
        visit(Play::ROCKET);
    }
}

/// Visits every lead except the bombs and the rocket.
#[inline]
fn for_each_lead(hand: Cards, visit: &mut impl FnMut(Play)) {
    use Pattern::*;

    // The macro unrolls the loop over patterns, so that each call is compiled for its own constant shape.
    macro_rules! lead {
        ($($pattern:ident),*) => {$(
            let (min_len, max_len) = shape($pattern).chain_len;
            for chain_len in min_len..max_len + 1 {
                // A hand with no chain of this length has no longer one either.
                if !for_each_of_pattern(hand, $pattern, chain_len, RankSet::ALL, visit) {
                    break;
                }
            }
        )*};
    }
    lead!(Single, Pair, Triple, TripleSingle, TriplePair, Straight, PairChain);
    lead!(Aeroplane, AeroplaneSingles, AeroplanePairs, FourSingles, FourPairs);
}

/// Visits the plays of one pattern and length whose lowest rank is in `allowed_starts`.
/// Returns whether the hand has such a body.
#[inline(always)]
fn for_each_of_pattern(
    hand: Cards,
    pattern: Pattern,
    chain_len: u8,
    allowed_starts: RankSet,
    visit: &mut impl FnMut(Play),
) -> bool {
    let Shape { width, kickers_per_rank, kicker_width, .. } = shape(pattern);
    let held = hand.at_least(width);
    let starts = if chain_len == 1 { held } else { held.chain_starts(chain_len) }.and(allowed_starts);
    for rank in starts {
        let body = RankSet::chain(rank, chain_len);
        let mut play = |cards| visit(Play { cards, pattern, rank, chain_len });
        let spare = hand.at_least(kicker_width.max(1)).except(body);
        match (kickers_per_rank * chain_len, kicker_width) {
            (0, _) => play(body.times(width)),
            (1, _) => {
                for kicker in spare {
                    play(body.times(width) + Cards::of(kicker, kicker_width));
                }
            }
            (count, 2) => add_pairs(body.times(width), spare, count, &mut play),
            (count, _) => {
                // Single kickers may share a rank, but never all four cards of it, nor three that would
                // lengthen the chain. Holding one card of those ranks back rules both out.
                let held_back = hand.at_least(4).times(1) + hand.at_least(3).and(body.neighbors()).times(1);
                add_singles(body.times(width), (hand - held_back).within(spare), count, &mut play);
            }
        }
    }
    !starts.is_empty()
}

/// Visits `chosen` with each combination of `count` pairs of different ranks from `spare`.
fn add_pairs(chosen: Cards, mut spare: RankSet, count: u8, visit: &mut impl FnMut(Cards)) {
    if count == 0 {
        return visit(chosen);
    }
    while let Some(rank) = spare.next() {
        add_pairs(chosen + Cards::of(rank, 2), spare, count - 1, visit);
    }
}

/// Visits `chosen` with each multiset of `count` cards from `spare`. Ranks are taken in rising order, so that
/// none is visited twice.
fn add_singles(chosen: Cards, spare: Cards, count: u8, visit: &mut impl FnMut(Cards)) {
    if count == 0 {
        return visit(chosen);
    }
    for rank in spare.at_least(1) {
        // The jokers are never kickers together.
        let above = if rank == Rank::SMALL_JOKER { Cards::NONE } else { spare.within(RankSet::above(rank)) };
        for taken in 1..=spare.count(rank).min(count) {
            add_singles(chosen + Cards::of(rank, taken), above, count - taken, visit);
        }
    }
}

/// The lowest rank of each body in `cards` that has the shape of `play` and ranks above it. It does not check
/// that there are kickers to go with it, and ignores bombs unless `play` is one.
#[inline(always)]
pub(crate) fn higher_bodies(cards: Cards, play: Play) -> RankSet {
    let held = cards.at_least(shape(play.pattern).width);
    let starts = if play.chain_len == 1 { held } else { held.chain_starts(play.chain_len) };
    starts.and(RankSet::above(play.rank))
}

/// Whether `cards` hold a higher body of the same shape, with the caveats of [`higher_bodies`].
#[inline]
pub(crate) fn can_beat(cards: Cards, play: Play) -> bool {
    !higher_bodies(cards, play).is_empty()
}
