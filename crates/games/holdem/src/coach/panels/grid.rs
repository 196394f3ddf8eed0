//! Draws a range as the usual 13 by 13 grid, with aces first and suited hands above the diagonal of pairs.

use qipai_engine::Message;
use qipai_parts::{Block, Grid, Shade};

use crate::cards::{Hole, STARTING_HANDS, all_holes, grid_cell};

/// Returns the hand's cell in reading order, from 0 for aces.
fn cell_index(hole: Hole) -> usize {
    STARTING_HANDS - 1 - grid_cell(hole)
}

/// Builds a grid from combos, each of which comes with a share for each entry of the legend. A cell shows the
/// mean over its combos that hold no `dead` card, and the cell of `own` is marked.
pub(super) fn range_grid(
    caption: Message,
    legend: Vec<(Message, Shade)>,
    hands: impl Iterator<Item = (Hole, Vec<f32>)>,
    dead: u64,
    own: Option<Hole>,
) -> Block {
    let mut cells = vec![(String::new(), vec![0.0; legend.len()]); STARTING_HANDS];
    let mut counts = [0.0_f32; STARTING_HANDS];
    for hole in all_holes() {
        cells[cell_index(hole)].0 = hole.class_name();
        counts[cell_index(hole)] += f32::from(hole.bits() & dead == 0);
    }
    for (hole, shares) in hands {
        let sums = cells[cell_index(hole)].1.iter_mut().zip(shares);
        for (sum, share) in sums {
            *sum += share / counts[cell_index(hole)].max(1.0);
        }
    }
    Block::Grid(Grid { caption, legend, cells, marked: own.map(cell_index) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_is_laid_out_as_players_know_it() {
        let cells =
            ["AsAh", "AsKs", "AsKh", "2s2h"].map(|text| cell_index(Hole::read(text).unwrap().unwrap()));
        assert_eq!(cells, [0, 1, 13, 168]);
    }
}
