//! How each starting hand fares against each other one before the flop, allowing for the cards that they share.

use std::sync::LazyLock;

use bytemuck::Zeroable;
use qipai_engine::{Random, Rng};
use qipai_nn::{Module, Tensor};
use rayon::prelude::*;

use super::buckets::HOLES;
use super::vector::{BUCKETS, Vector, ZEROS, each};
use crate::cards::{Board, Hole, STARTING_HANDS, ShowdownTally, grid_cell};

/// This many deals give each equity a standard error of at most 0.6 points.
const DEALS: u32 = 8000;

/// In the row of an opponent's starting hand, the share of its combos that each hand of one's own leaves possible.
pub(super) static UNBLOCKED: LazyLock<Box<[Vector; BUCKETS]>> = LazyLock::new(|| {
    let classes = classes();
    let mut shares = Box::new([ZEROS; BUCKETS]);
    for (row, opposing) in shares.iter_mut().zip(&classes) {
        for (share, own) in row.iter_mut().zip(&classes) {
            let possible = opposing.iter().filter(|hole| hole.bits() & own[0].bits() == 0);
            *share = possible.count() as f32 / opposing.len() as f32;
        }
    }
    shares
});

/// In the row of an opponent's starting hand, each hand's equity against it, times its share in [`UNBLOCKED`]. The
/// table takes seconds to make, so it is stored with the weights.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Matchups(pub(super) [Vector; BUCKETS]);

impl Matchups {
    /// Returns each hand's equity against a range, as if holding a card made it no less likely in that range.
    pub(super) fn equity_without_removal(&self, shares: &Vector) -> Vector {
        let mut sums = ZEROS;
        for ((share, won), unblocked) in shares.iter().zip(&self.0).zip(UNBLOCKED.iter()) {
            sums =
                each(|bucket| sums[bucket] + share * won[bucket] / unblocked[bucket].max(f32::MIN_POSITIVE));
        }
        sums
    }

    /// Estimates the equities by Monte Carlo.
    pub(super) fn estimate(&mut self, rng: &Rng) {
        let classes = classes();
        let row = |opposing: usize| {
            let mut rng = rng.fork(opposing as u64);
            classes[..opposing].iter().map(|own| equity(own[0], &classes[opposing], &mut rng)).collect()
        };
        let triangle: Vec<Vec<f32>> = (0..classes.len()).into_par_iter().map(row).collect();
        for opposing in 0..classes.len() {
            for own in 0..classes.len() {
                let equity = match own.cmp(&opposing) {
                    std::cmp::Ordering::Less => triangle[opposing][own],
                    std::cmp::Ordering::Equal => 0.5,
                    std::cmp::Ordering::Greater => 1.0 - triangle[own][opposing],
                };
                self.0[opposing][own] = equity * UNBLOCKED[opposing][own];
            }
        }
    }
}

impl Module for Matchups {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        vec![Tensor::new("equities", &[BUCKETS, BUCKETS], self.0.as_flattened())]
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        vec![Tensor::new("equities", &[BUCKETS, BUCKETS], self.0.as_flattened_mut())]
    }
}

/// Lists the combos of each starting hand.
fn classes() -> Vec<Vec<Hole>> {
    let mut classes = vec![Vec::new(); STARTING_HANDS];
    for &hole in &*HOLES {
        classes[grid_cell(hole)].push(hole);
    }
    classes
}

fn equity(own: Hole, opposing: &[Hole], rng: &mut Rng) -> f32 {
    let possible: Vec<Hole> = opposing.iter().copied().filter(|hole| hole.bits() & own.bits() == 0).collect();
    let mut tally = ShowdownTally::default();
    for _ in 0..DEALS {
        let other = possible[rng.below(possible.len() as u32) as usize];
        tally.run_out(&[own, other], &Board::default(), own.bits() | other.bits(), rng);
    }
    tally.first_share()
}
