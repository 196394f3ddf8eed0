//! Splits a hand into plays, to measure how hard it is to get rid of.
//!
//! Each play has a burden, in hundredths of a lead. A low single needs a whole lead of its own; a joker wins
//! one, so its burden is negative. A hand's burden is that of its best split into plays.

use crate::rules::{Cards, Pattern, Play, Rank, RankSet, for_each_play};

/// These tables go by rank, from the 3 up.
const SINGLE_BURDENS: [i32; 15] = [100, 97, 94, 90, 86, 80, 73, 64, 54, 42, 28, 8, -35, -60, -90];
const PAIR_BURDENS: [i32; 13] = [95, 91, 87, 82, 76, 68, 60, 50, 38, 24, 6, -18, -75];
const TRIPLE_BURDENS: [i32; 13] = [85, 80, 75, 70, 64, 58, 50, 42, 32, 20, 5, -20, -90];
const BOMB_BURDEN: i32 = -110;
const ROCKET_BURDEN: i32 = -170;
/// Each triple that joins an aeroplane saves this much.
const AEROPLANE_SAVING: i32 = 60;

const CACHE_BITS: u32 = 14;
/// This is 2^64 divided by the golden ratio, for Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The best way to split a hand.
#[derive(Clone, Copy, Default)]
pub(crate) struct Split {
    pub(crate) burden: i32,
    /// The number of straights and pair chains.
    pub(crate) chains: u8,
    /// The cards outside those chains.
    pub(crate) loose: Cards,
}

/// Finds the best split by a memoised search. The cache pays because bots meet the same hands again and again.
pub(crate) struct Planner {
    cache: Vec<(Cards, Split)>,
}

impl Default for Planner {
    fn default() -> Planner {
        Planner { cache: vec![Default::default(); 1 << CACHE_BITS] }
    }
}

impl Planner {
    #[inline]
    pub(crate) fn burden(&mut self, hand: Cards) -> i32 {
        self.split(hand).burden
    }

    #[inline]
    pub(crate) fn split(&mut self, hand: Cards) -> Split {
        let slot = (hand.bits().wrapping_mul(HASH_MULTIPLIER) >> (64 - CACHE_BITS)) as usize;
        if self.cache[slot].0 != hand {
            self.cache[slot] = (hand, self.search(hand));
        }
        self.cache[slot].1
    }

    /// A straight or a pair chain of the best split, if that has any.
    pub(crate) fn chain_in(&mut self, hand: Cards) -> Option<Play> {
        let burden = self.burden(hand);
        let mut found = None;
        for_each_play(hand, None, |play| {
            let width = match play.pattern {
                Pattern::Straight => 1,
                Pattern::PairChain => 2,
                _ => return,
            };
            if chain_burden(play.rank, play.chain_len, width) + self.burden(hand - play.cards) == burden {
                found = Some(play);
            }
        });
        found
    }

    /// Tries each straight and pair chain. What is left once those are chosen splits only one way.
    fn search(&mut self, hand: Cards) -> Split {
        let mut best = Split { burden: loose_burden(hand), chains: 0, loose: hand };
        for (width, shortest) in [(1, 5), (2, 3)] {
            for chain_len in shortest..=12 {
                let starts = hand.at_least(width).chain_starts(chain_len);
                if starts.is_empty() {
                    break;
                }
                for low in starts {
                    let rest = self.split(hand - RankSet::chain(low, chain_len).times(width));
                    let burden = chain_burden(low, chain_len, width) + rest.burden;
                    if burden < best.burden {
                        best = Split { burden, chains: rest.chains + 1, loose: rest.loose };
                    }
                }
            }
        }
        best
    }
}

/// A chain is rarely beaten, and the longer and higher it is, the more rarely.
fn chain_burden(low: Rank, chain_len: u8, width: u8) -> i32 {
    let room_above = i32::from(Rank::TWO.0 - low.0 - chain_len);
    20 + room_above * 70 / (4 + i32::from(chain_len * width))
}

/// The burden of cards that are played without straights or pair chains.
fn loose_burden(hand: Cards) -> i32 {
    let has_rocket = hand.contains(Cards::ROCKET);
    let hand = if has_rocket { hand - Cards::ROCKET } else { hand };
    let mut singles = hand.exactly(1);
    let mut pairs = hand.exactly(2);
    let triples = hand.exactly(3);
    let mut burden = i32::from(has_rocket) * ROCKET_BURDEN + hand.at_least(4).len() as i32 * BOMB_BURDEN
        - triples.chain_starts(2).len() as i32 * AEROPLANE_SAVING;
    for triple in triples {
        burden += TRIPLE_BURDENS[triple.index()];
        // Its kicker is the worst single or pair.
        let single = singles.lowest().map_or(0, |rank| SINGLE_BURDENS[rank.index()]);
        let pair = pairs.lowest().map_or(0, |rank| PAIR_BURDENS[rank.index()]);
        if single.max(pair) > 0 {
            let kickers = if single >= pair { &mut singles } else { &mut pairs };
            kickers.next();
        }
    }
    burden += singles.map(|rank| SINGLE_BURDENS[rank.index()]).sum::<i32>();
    burden + pairs.map(|rank| PAIR_BURDENS[rank.index()]).sum::<i32>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_that_fit_together_weigh_less() {
        let burden = |letters: &str| Planner::default().burden(letters.parse().unwrap());
        assert!(burden("34567") < burden("3456"));
        assert_eq!(burden("3888"), burden("888"));
        assert!(burden("3455667789") < burden("345") + burden("6"), "two straights should be found");
    }
}
