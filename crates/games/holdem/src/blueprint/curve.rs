//! Functions of a hand's equity, which are linear between fixed knots.
//!
//! A network sees ranges only in outline, so it cannot tell exactly which bucket beats what. That can be counted. Each
//! head therefore also gives a curve, and every bucket adds the curve's height at its own equity.

use super::buckets::Buckets;
use super::vector::{BUCKETS, Vector, each};

const KNOTS: usize = 24;
/// Draws have a curve of their own.
pub(super) const HEIGHTS: usize = 2 * KNOTS;
/// A range's equities are shown to the networks in this many bins.
pub(super) const BINS: usize = KNOTS / 2;

pub(super) type Curve = [f32; HEIGHTS];

/// Where each bucket lies on a curve: the knot before it, and how far it is on the way to the next.
#[derive(Clone)]
pub(super) struct Places {
    knots: [u8; BUCKETS],
    onward: Vector,
    occupied: usize,
}

impl Places {
    pub(super) fn new(equity: &Vector, buckets: &Buckets) -> Places {
        /// Adding this leaves a number's nearest integer in the low bits. Unlike a cast, it is vectorised.
        const ROUNDER: f32 = (3 << 22) as f32;
        // The knots crowd towards the nuts, where one point of equity changes the most.
        let warped = |equity: f32| 0.55 * equity + 0.45 * (1.0 - (1.0 - equity).sqrt());
        let places = each(|bucket| {
            warped(equity[bucket].clamp(0.0, 0.9999)) * (KNOTS - 1) as f32
                + buckets.drawing[bucket] * KNOTS as f32
        });
        let floors = each(|bucket| places[bucket] - 0.5 + ROUNDER);
        Places {
            knots: floors.map(|floor| floor.to_bits() as u8),
            onward: each(|bucket| places[bucket] - (floors[bucket] - ROUNDER)),
            occupied: buckets.classes.len(),
        }
    }

    #[inline(always)]
    pub(super) fn add_heights(&self, curve: &Curve, sums: &mut Vector) {
        for ((sum, &knot), onward) in sums.iter_mut().zip(&self.knots[..self.occupied]).zip(&self.onward) {
            let knot = usize::from(knot).min(HEIGHTS - 2);
            *sum += curve[knot] + onward * (curve[knot + 1] - curve[knot]);
        }
    }

    /// Shares each bucket's figure between its two knots. This is the transpose of [`Places::add_heights`].
    #[inline(always)]
    pub(super) fn spread(&self, figures: &Vector) -> Curve {
        let mut curve = [0.0; HEIGHTS];
        for ((figure, &knot), onward) in figures.iter().zip(&self.knots[..self.occupied]).zip(&self.onward) {
            let knot = usize::from(knot).min(HEIGHTS - 2);
            curve[knot] += figure - onward * figure;
            curve[knot + 1] += onward * figure;
        }
        curve
    }

    /// Returns how much of a range has each equity.
    pub(super) fn histogram(&self, shares: &Vector) -> [f32; BINS] {
        let mut bins = [0.0; BINS];
        for (knot, share) in self.spread(shares).into_iter().enumerate() {
            bins[knot % KNOTS / 2] += share;
        }
        bins
    }
}
