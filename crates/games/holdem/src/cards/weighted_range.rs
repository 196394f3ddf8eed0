//! A range in which every combo has a weight, made for drawing hands from.

use qipai_engine::{Random, Rng};

use super::equity::ShowdownTally;
use super::hand::{Board, Hole, card_bits};

/// A draw settles for any hand after this many tries.
const MAX_TRIES: u32 = 30;

/// One seat's likely hands.
#[derive(Clone)]
pub(crate) struct WeightedRange {
    pub(crate) hands: Vec<(Hole, f32)>,
    /// The running total of the weights, so that a hand can be drawn by binary search.
    cumulative: Vec<f32>,
}

impl WeightedRange {
    /// Keeps the hands that have any weight, and hold no `dead` card.
    pub(crate) fn new(hands: impl Iterator<Item = (Hole, f32)>, dead: u64) -> WeightedRange {
        let hands: Vec<_> = hands.filter(|&(hole, weight)| weight > 0.0 && hole.bits() & dead == 0).collect();
        let add = |total: &mut f32, &(_, weight): &(Hole, f32)| {
            *total += weight;
            Some(*total)
        };
        WeightedRange { cumulative: hands.iter().scan(0.0, add).collect(), hands }
    }

    fn total(&self) -> f32 {
        self.cumulative.last().copied().unwrap_or(0.0)
    }

    /// Returns the share of the range, by weight, whose hands pass a test.
    pub(crate) fn share(&self, test: impl Fn(Hole) -> bool) -> f32 {
        let passing: f32 = self.hands.iter().filter(|(hole, _)| test(*hole)).map(|(_, weight)| weight).sum();
        passing / self.total().max(f32::MIN_POSITIVE)
    }

    /// Takes the hand that lies this far through the weights, and adds its cards to `used`. If they are taken already,
    /// it draws another by weight, or in the end any.
    pub(crate) fn draw(&self, mut quantile: f32, used: &mut u64, rng: &mut Rng) -> Hole {
        for _ in 0..MAX_TRIES {
            let mark = quantile * self.total();
            if let Some(&(hole, _)) = self.hands.get(self.cumulative.partition_point(|&total| total <= mark))
                && hole.bits() & *used == 0
            {
                *used |= hole.bits();
                return hole;
            }
            quantile = rng.next_f32();
        }
        Hole::draw(used, rng)
    }
}

/// Estimates a hand's equity against ranges by Monte Carlo. The seed is fixed, so that the figure is always the same.
pub(crate) fn equity_against(hole: Hole, board: &Board, ranges: &[&WeightedRange], samples: u32) -> f32 {
    let mut rng = Rng::new(0);
    let mut tally = ShowdownTally::default();
    let mut holes = vec![hole; 1 + ranges.len()];
    for sample in 0..samples {
        let mut used = hole.bits() | card_bits(board);
        // The first range is sampled at even steps, which makes a heads-up river all but exact.
        let mut quantile = (sample as f32 + 0.5) / samples as f32;
        for (opposing, range) in holes[1..].iter_mut().zip(ranges) {
            *opposing = range.draw(quantile, &mut used, &mut rng);
            quantile = rng.next_f32();
        }
        tally.run_out(&holes, board, used, &mut rng);
    }
    tally.first_share()
}
