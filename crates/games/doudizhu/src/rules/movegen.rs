//! Move generation, straight from the packed counts, with no search through a list of all 27,471 plays.

use super::cards::{Cards, Rank, RankSet};
use super::pattern::{Pattern, Play};

/// A pattern's recipe.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// Cards of each rank in the body.
    pub(crate) width: u8,
    /// The fewest and the most ranks in the body.
    chain_len: (u8, u8),
    pub(crate) kickers_per_rank: u8,
    /// Cards in each kicker.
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

/// Visits each play in `hand` that beats `to_beat`, or each lead, once. Patterns come in the order of
/// [`Pattern`], and each one from low to high.
#[inline]
pub fn for_each_play(hand: Cards, to_beat: Option<Play>, mut visit: impl FnMut(Play)) {
    let mut bombs = hand.at_least(4);
    match to_beat {
        None => leads(hand, &mut visit),
        Some(Play { pattern: Pattern::Rocket, .. }) => return,
        Some(Play { pattern: Pattern::Bomb, rank, .. }) => bombs = bombs.and(RankSet::above(rank)),
        Some(last) => {
            _ = of_pattern(hand, last.pattern, last.chain_len, RankSet::above(last.rank), &mut visit)
        }
    }
    for rank in bombs {
        visit(Play { cards: Cards::of(rank, 4), pattern: Pattern::Bomb, rank, chain_len: 1 });
    }
    if hand.contains(Cards::ROCKET) {
        visit(Play::ROCKET);
    }
}

#[inline]
fn leads(hand: Cards, visit: &mut impl FnMut(Play)) {
    use Pattern::*;

    // Spelt out, so that each call is compiled for its own constant shape.
    macro_rules! lead {
        ($($pattern:ident),*) => {$(
            let (fewest, most) = shape($pattern).chain_len;
            for chain_len in fewest..most + 1 {
                if !of_pattern(hand, $pattern, chain_len, RankSet::ALL, visit) {
                    break;
                }
            }
        )*};
    }
    lead!(Single, Pair, Triple, TripleSingle, TriplePair, Straight, PairChain);
    lead!(Aeroplane, AeroplaneSingles, AeroplanePairs, FourSingles, FourPairs);
}

/// Visits the plays whose body starts within `from`. Returns whether the hand has such a body.
#[inline(always)]
fn of_pattern(
    hand: Cards,
    pattern: Pattern,
    chain_len: u8,
    from: RankSet,
    visit: &mut impl FnMut(Play),
) -> bool {
    let Shape { width, kickers_per_rank: each, kicker_width, .. } = shape(pattern);
    let held = hand.at_least(width);
    let starts = if chain_len == 1 { held } else { held.chain_starts(chain_len) }.and(from);
    for rank in starts {
        let body = RankSet::chain(rank, chain_len);
        let mut play = |cards| visit(Play { cards, pattern, rank, chain_len });
        let spare = hand.at_least(kicker_width.max(1)).except(body);
        match (each * chain_len, kicker_width) {
            (0, _) => play(body.times(width)),
            (1, _) => spare.for_each(|kicker| play(body.times(width) + Cards::of(kicker, kicker_width))),
            (count, 2) => add_pairs(body.times(width), spare, count, &mut play),
            (count, _) => {
                // No kicker comes four times, nor three times where it would lengthen the chain.
                let too_many = hand.at_least(4).times(1) + hand.at_least(3).and(body.neighbors()).times(1);
                add_singles(body.times(width), (hand - too_many).within(spare), count, &mut play);
            }
        }
    }
    !starts.is_empty()
}

fn add_pairs(so_far: Cards, mut spare: RankSet, count: u8, visit: &mut impl FnMut(Cards)) {
    if count == 0 {
        return visit(so_far);
    }
    while let Some(rank) = spare.next() {
        add_pairs(so_far + Cards::of(rank, 2), spare, count - 1, visit);
    }
}

fn add_singles(so_far: Cards, spare: Cards, count: u8, visit: &mut impl FnMut(Cards)) {
    if count == 0 {
        return visit(so_far);
    }
    for rank in spare.at_least(1) {
        // The jokers are never kickers together.
        let above = if rank == Rank::SMALL_JOKER { Cards::NONE } else { spare.within(RankSet::above(rank)) };
        for taken in 1..=spare.count(rank).min(count) {
            add_singles(so_far + Cards::of(rank, taken), above, count - taken, visit);
        }
    }
}

/// Where `cards` hold a higher play of the same pattern, kickers and other bombs aside.
#[inline(always)]
pub(crate) fn higher_bodies(cards: Cards, play: Play) -> RankSet {
    let held = cards.at_least(shape(play.pattern).width);
    let starts = if play.chain_len == 1 { held } else { held.chain_starts(play.chain_len) };
    starts.and(RankSet::above(play.rank))
}

#[inline]
pub(crate) fn can_beat(cards: Cards, play: Play) -> bool {
    !higher_bodies(cards, play).is_empty()
}
