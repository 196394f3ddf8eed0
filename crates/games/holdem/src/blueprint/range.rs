//! One seat's range over the buckets, with what the networks and the other seats need to know of it.

use std::sync::LazyLock;

use qipai_engine::{Card, with_simd};

use super::buckets::{Buckets, HOLES, KINDS, LEVELS};
use super::draws::FIRST_DRAW;
use super::matchups::{Matchups, UNBLOCKED};
use super::vector::{BUCKETS, Vector, ZEROS, dot, each, times_matrix};
use crate::cards::{Hole, STARTING_HANDS, grid_cell};

/// A range is shown to the networks as its shares of this many groups of hands.
pub(super) const GROUPS: usize = LEVELS + KINDS - FIRST_DRAW;
/// No bucket's share falls below this, so that no action is ever impossible.
const MIN_SHARE: f32 = 1e-12;

pub(super) struct BucketRange {
    /// They add up to 1.
    pub(super) shares: Vector,
    /// The groups' shares, as inputs of a network.
    pub(super) summary: [f32; GROUPS],
    /// Each bucket's equity against this range: over all five cards before the flop, and as the hands stand after it.
    pub(super) equity_against: Vector,
    /// The part of this range that a hand in each bucket leaves possible. Card removal is ignored after the flop.
    pub(super) unblocked: Vector,
}

impl BucketRange {
    /// Makes a range from weights of any scale.
    pub(super) fn new(weights: &Vector, buckets: &Buckets, matchups: &Matchups) -> BucketRange {
        let total = dot(weights, &[1.0; BUCKETS]).max(f32::MIN_POSITIVE);
        let shares = each(|bucket| (weights[bucket] / total).max(MIN_SHARE));
        let mut groups = [0.0; GROUPS];
        let mut unblocked = [1.0; BUCKETS];
        let mut equity_against = ZEROS;
        if buckets.board_cards == 0 {
            for (&group, share) in STARTING_GROUPS.iter().zip(shares) {
                groups[group] += share;
            }
            with_simd(
                #[inline(always)]
                || {
                    unblocked = times_matrix(&shares, &UNBLOCKED);
                    let won = times_matrix(&shares, &matchups.0);
                    equity_against = each(|bucket| won[bucket] / unblocked[bucket].max(MIN_SHARE));
                },
            );
        } else {
            for (level, kinds) in buckets.classes.sum(&shares).as_chunks::<KINDS>().0.iter().enumerate() {
                groups[level] = kinds.iter().sum();
                for kind in (FIRST_DRAW..KINDS).filter(|_| buckets.has_draws()) {
                    groups[LEVELS + kind - FIRST_DRAW] += kinds[kind];
                }
            }
            let mut below = [0.0; BUCKETS + 1];
            let mut sum = 0.0;
            for (below, share) in below[1..].iter_mut().zip(shares) {
                sum += share;
                *below = sum;
            }
            for (equity, [tying, beating]) in equity_against.iter_mut().zip(buckets.ties) {
                *equity = (below[usize::from(tying)] + below[usize::from(beating)]) / 2.0;
            }
        }
        let summary = groups.map(as_input);
        BucketRange { shares, summary, equity_against, unblocked }
    }
}

/// Scales a share to lie around 0. The root makes a small share of the nuts visible.
pub(super) fn as_input(share: f32) -> f32 {
    3.0 * share.max(0.0).sqrt() - 0.5
}

/// The group of each starting hand.
static STARTING_GROUPS: LazyLock<[usize; STARTING_HANDS]> = LazyLock::new(|| {
    let mut groups = [0; STARTING_HANDS];
    for &hole in &*HOLES {
        groups[grid_cell(hole)] = starting_group(hole);
    }
    groups
});

/// Groups the starting hands that play alike. Ranks count from 0 for a two, so 8 is a ten.
fn starting_group(hole: Hole) -> usize {
    const ACE: u8 = Card::ACE;
    const KING: u8 = ACE - 1;
    let (high, low, is_suited) = hole.class();
    if high == low {
        return [6, 6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 0][usize::from(high)];
    }
    let unpaired = match (high, low) {
        (ACE, KING) => 0,
        (ACE, 10) => 1,
        (ACE, 8..) => 2,
        (ACE, _) => 3,
        (KING, 8..) => 4,
        (_, 8..) => 5,
        (KING, _) => 6,
        (_, 2..) if high - low <= 2 => 7,
        (8.., 4..) => 8,
        _ => 9,
    };
    7 + 2 * unpaired + usize::from(is_suited)
}
