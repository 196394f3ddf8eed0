//! Move generation, straight from the packed counts, with no search through a list of all 27,471 plays.

use crate::cards::{Cards, Rank, Ranks};
use crate::pattern::{Pattern, Play};

/// A pattern's recipe.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// Cards of each rank in the body.
    pub(crate) width: u8,
    /// The fewest and the most ranks in the body.
    links: (u8, u8),
    /// Kickers for each rank in the body, and cards in each kicker.
    pub(crate) kickers: (u8, u8),
}

#[inline(always)]
pub(crate) const fn shape(pattern: Pattern) -> Shape {
    let (width, links, kickers) = match pattern {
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
    Shape { width, links, kickers }
}

/// Visits each play in `hand` that beats `to_beat`, or each lead, once. Patterns come in the order of
/// [`Pattern`], and each one from low to high.
#[inline]
pub fn plays(hand: Cards, to_beat: Option<Play>, mut visit: impl FnMut(Play)) {
    let mut bombs = hand.at_least(4);
    match to_beat {
        None => leads(hand, &mut visit),
        Some(Play { pattern: Pattern::Rocket, .. }) => return,
        Some(Play { pattern: Pattern::Bomb, rank, .. }) => bombs = bombs.and(Ranks::above(rank)),
        Some(last) => _ = of_pattern(hand, last.pattern, last.links, Ranks::above(last.rank), &mut visit),
    }
    for rank in bombs {
        visit(Play { cards: Cards::of(rank, 4), pattern: Pattern::Bomb, rank, links: 1 });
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
            let (fewest, most) = shape($pattern).links;
            for links in fewest..most + 1 {
                if !of_pattern(hand, $pattern, links, Ranks::ALL, visit) {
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
fn of_pattern(hand: Cards, pattern: Pattern, links: u8, from: Ranks, visit: &mut impl FnMut(Play)) -> bool {
    let Shape { width, kickers: (each, kicker_width), .. } = shape(pattern);
    let held = hand.at_least(width);
    let starts = if links == 1 { held } else { held.chain_starts(links) }.and(from);
    for rank in starts {
        let body = Ranks::chain(rank, links);
        let mut play = |cards| visit(Play { cards, pattern, rank, links });
        let spare = hand.at_least(kicker_width.max(1)).except(body);
        match (each * links, kicker_width) {
            (0, _) => play(body.times(width)),
            (1, _) => spare.for_each(|kicker| play(body.times(width) + Cards::of(kicker, kicker_width))),
            (count, 2) => add_pairs(body.times(width), spare, count, &mut play),
            (count, _) => {
                // No kicker comes four times, nor three times where it would lengthen the chain.
                let too_many = hand.at_least(4).times(1) + hand.at_least(3).and(body.ends()).times(1);
                add_singles(body.times(width), (hand - too_many).within(spare), count, &mut play);
            }
        }
    }
    !starts.is_empty()
}

fn add_pairs(so_far: Cards, mut spare: Ranks, count: u8, visit: &mut impl FnMut(Cards)) {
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
        let above = if rank == Rank::SMALL_JOKER { Cards::NONE } else { spare.within(Ranks::above(rank)) };
        for taken in 1..=spare.count(rank).min(count) {
            add_singles(so_far + Cards::of(rank, taken), above, count - taken, visit);
        }
    }
}

/// Where `cards` hold a higher play of the same pattern, kickers and other bombs aside.
#[inline(always)]
pub(crate) fn toppers(cards: Cards, play: Play) -> Ranks {
    let held = cards.at_least(shape(play.pattern).width);
    let starts = if play.links == 1 { held } else { held.chain_starts(play.links) };
    starts.and(Ranks::above(play.rank))
}

#[inline]
pub(crate) fn can_top(cards: Cards, play: Play) -> bool {
    !toppers(cards, play).is_empty()
}
