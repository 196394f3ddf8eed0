//! Ranges as the usual 13 by 13 grid: aces first, and suited hands above the pairs.

use qipai_engine::{Card, Message};
use qipai_parts::{Block, Grid, Shade};

use crate::cards::{Hole, all_holes, grid_cell};

const CELLS: usize = 169;

/// Such as `AKs`, `T9o` or `77`.
pub(super) fn class_name(hole: Hole) -> String {
    let (high, low, suited) = hole.class();
    let suffix = (high != low).then_some(if suited { 's' } else { 'o' });
    [Card::rank_letter(high), Card::rank_letter(low)].into_iter().chain(suffix).collect()
}

fn place(hole: Hole) -> usize {
    CELLS - 1 - grid_cell(hole)
}

/// Each hand comes with a share for each entry of the legend. Hands with a `dead` card take up no room.
pub(super) fn range_grid(
    caption: Message,
    legend: Vec<(Message, Shade)>,
    hands: impl Iterator<Item = (Hole, Vec<f32>)>,
    dead: u64,
    own: Option<Hole>,
) -> Block {
    let (mut cells, mut counts) = (vec![(String::new(), vec![0.0; legend.len()]); CELLS], [0.0_f32; CELLS]);
    for hole in all_holes() {
        cells[place(hole)].0 = class_name(hole);
        counts[place(hole)] += f32::from(hole.bits() & dead == 0);
    }
    for (hole, shares) in hands {
        let sums = cells[place(hole)].1.iter_mut().zip(shares);
        sums.for_each(|(sum, share)| *sum += share / counts[place(hole)].max(1.0));
    }
    Block::Grid(Grid { caption, legend, cells, marked: own.map(place) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_is_laid_out_as_players_know_it() {
        let places = ["AsAh", "AsKs", "AsKh", "2s2h"].map(|text| place(Hole::read(text).unwrap().unwrap()));
        assert_eq!(places, [0, 1, 13, 168]);
    }
}
