//! The pieces from which every network's inputs are built. All inputs are binary, and come in one-hot groups.

use qipai_nn::BinaryVec;

use crate::bots::plan::Split;
use crate::rules::{Cards, Pattern, Play, Rank, RankSet};

pub(super) const RANKS: usize = 15;
/// A rank is held 1 to 4 times, and any number of those cards may lie outside chains.
const HOLDINGS: usize = 2 + 3 + 4 + 5;
pub(super) const HAND_INPUTS: usize = RANKS * HOLDINGS;
pub(super) const PLAY_CODES: usize = 64;
/// A hand has up to 20 cards.
pub(super) const HAND_SIZES: usize = 21;
/// The burden of a hand falls into one of these buckets, which start at `MIN_BURDEN`.
const BURDEN_BUCKETS: usize = 24;
const BURDEN_BUCKET_SIZE: i32 = 50;
const MIN_BURDEN: i32 = -360;
pub(super) const SHAPE_INPUTS: usize = HAND_SIZES + BURDEN_BUCKETS + 178;

/// Writes one-hot groups one after another. A value past the end of its group counts as the last one.
pub(super) struct Groups<'a, const CAPACITY: usize> {
    pub(super) start: usize,
    pub(super) inputs: &'a mut BinaryVec<CAPACITY>,
}

impl<const CAPACITY: usize> Groups<'_, CAPACITY> {
    #[inline(always)]
    pub(super) fn one_hot(&mut self, size: usize, value: usize) {
        self.inputs.push(self.start + value.min(size - 1));
        self.start += size;
    }

    /// A feature cross, which has one input for each combination of two values.
    #[inline(always)]
    pub(super) fn cross(&mut self, [rows, columns]: [usize; 2], row: usize, column: usize) {
        self.one_hot(rows * columns, row.min(rows - 1) * columns + column.min(columns - 1));
    }

    /// Every rank has a group of this `size`, which stays empty unless the rank is among `ranks`.
    #[inline(always)]
    pub(super) fn per_rank(&mut self, ranks: RankSet, size: usize, value: impl Fn(Rank) -> usize) {
        for rank in ranks {
            self.inputs.push(self.start + rank.index() * size + value(rank).min(size - 1));
        }
        self.start += RANKS * size;
    }

    /// How many `cards` there are of each rank, up to `most`.
    #[inline(always)]
    pub(super) fn counts(&mut self, cards: Cards, most: usize) {
        self.per_rank(cards.at_least(1), most, |rank| usize::from(cards.count(rank) - 1));
    }

    /// The rank of a single card, or none.
    #[inline(always)]
    pub(super) fn single_rank(&mut self, rank: Option<Rank>) {
        self.one_hot(RANKS + 1, rank.map_or(usize::MAX, Rank::index));
    }

    /// The rank of a pair, which cannot be a joker's, or none.
    #[inline(always)]
    pub(super) fn pair_rank(&mut self, rank: Option<Rank>) {
        self.one_hot(RANKS - 1, rank.map_or(usize::MAX, Rank::index));
    }

    /// Describes these `ranks` of a hand: how many of each it holds, and how many of those are outside chains.
    #[inline(always)]
    pub(super) fn hand(&mut self, hand: Cards, split: Split, ranks: RankSet) {
        self.per_rank(hand.at_least(1).and(ranks), HOLDINGS, |rank| {
            let count = usize::from(hand.count(rank));
            let holdings_with_fewer = count * (count + 1) / 2 - 1;
            holdings_with_fewer + usize::from(split.loose.count(rank))
        });
    }

    /// Describes how hard a hand is to get rid of, against `rivals`: the hands that may beat its plays.
    #[inline(always)]
    pub(super) fn shape(&mut self, hand: Cards, split: Split, rivals: [Cards; 2]) {
        self.one_hot(HAND_SIZES, hand.len() as usize);
        self.one_hot(BURDEN_BUCKETS, ((split.burden - MIN_BURDEN).max(0) / BURDEN_BUCKET_SIZE) as usize);
        self.plays(split, rivals);
        let highest = hand.at_least(1).highest();
        let second = highest.and_then(|rank| (hand - Cards::of(rank, 1)).at_least(1).highest());
        let rivals_above = |rank: Option<Rank>| {
            rank.map_or(usize::MAX, |rank| {
                (rivals[0] + rivals[1]).within(RankSet::above(rank)).len() as usize
            })
        };
        self.cross([6, 6], rivals_above(highest), rivals_above(second));
    }

    /// Counts the plays that a hand splits into. A play is weak if a rival can beat it, and else strong.
    #[inline(always)]
    fn plays(&mut self, split: Split, rivals: [Cards; 2]) {
        let loose =
            if split.loose.contains(Cards::ROCKET) { split.loose - Cards::ROCKET } else { split.loose };
        let beatable = |width| {
            rivals[0]
                .at_least(width)
                .or(rivals[1].at_least(width))
                .highest()
                .map_or(RankSet::NONE, RankSet::below)
        };
        let mut singles = loose.exactly(1);
        let mut pairs = loose.exactly(2);
        let triples = loose.exactly(3);
        for _ in triples {
            // Each triple takes the lowest weak single as its kicker, or else the lowest pair.
            let kickers = if singles.and(beatable(1)).is_empty() { &mut pairs } else { &mut singles };
            kickers.next();
        }
        let count = |ranks: RankSet| ranks.len() as usize;
        let weak_singles = count(singles.and(beatable(1)));
        let weak_pairs = count(pairs.and(beatable(2)));
        let weak = weak_singles + weak_pairs;
        let aeroplane_links = count(triples.chain_starts(2));
        let long = usize::from(split.chains) + count(triples) - aeroplane_links;
        let strong = count(singles) + count(pairs) - weak + bomb_count(split.loose);
        self.one_hot(13, weak + long + strong);
        self.cross([8, 6], weak + count(triples.and(beatable(3))), strong);
        self.cross([7, 5], weak_singles, weak_pairs);
        // The two lowest singles and the lowest pair are the hardest to shed.
        self.single_rank(singles.next());
        self.single_rank(singles.next());
        self.pair_rank(pairs.next());
    }
}

#[inline(always)]
pub(super) fn bomb_count(cards: Cards) -> usize {
    cards.at_least(4).len() as usize + usize::from(cards.contains(Cards::ROCKET))
}

/// There are this many values of `play_family`.
pub(super) const PLAY_FAMILIES: usize = 5;

#[inline(always)]
pub(super) fn play_family(play: Play) -> usize {
    match play.pattern {
        Pattern::Single => 0,
        Pattern::Pair => 1,
        Pattern::Triple | Pattern::TripleSingle | Pattern::TriplePair => 2,
        Pattern::Bomb | Pattern::Rocket => 4,
        _ => 3,
    }
}

/// Numbers plays from 0 to 62. Common plays get a code for each rank, and rare ones share codes.
#[inline(always)]
pub(super) fn play_code(play: Play) -> usize {
    let rank = play.rank.index();
    match play.pattern {
        Pattern::Single => rank,
        Pattern::Pair => 15 + rank,
        Pattern::Triple => 28 + rank / 5,
        Pattern::TripleSingle => 31 + rank / 2,
        Pattern::TriplePair => 38 + rank / 3,
        Pattern::Straight if play.chain_len == 5 => 43 + rank / 2,
        Pattern::Straight if play.chain_len == 6 => 47 + rank / 3,
        Pattern::Straight => 50 + usize::from(play.chain_len > 7),
        Pattern::PairChain if play.chain_len == 3 => 52 + rank / 4,
        Pattern::PairChain => 55,
        Pattern::Aeroplane | Pattern::AeroplaneSingles | Pattern::AeroplanePairs => 56,
        Pattern::FourSingles | Pattern::FourPairs => 57,
        Pattern::Bomb => 58 + rank / 4,
        Pattern::Rocket => 62,
    }
}
