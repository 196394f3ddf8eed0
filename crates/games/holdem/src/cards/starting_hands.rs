//! The hands that can be dealt: how they are listed and numbered, and how they rank before the flop.

use std::sync::LazyLock;

use qipai_engine::Card;

use super::hand::Hole;

/// There are this many pairs of hole cards, which players call combos.
pub(crate) const COMBOS: usize = 1326;
/// Before the flop the combos fall into this many classes that play alike, such as `AKs`.
pub(crate) const STARTING_HANDS: usize = 169;

/// Iterates over all 1,326 combos.
pub(crate) fn all_holes() -> impl Iterator<Item = Hole> {
    Card::all().flat_map(|high| Card::all().take(high.index()).map(move |low| Hole([high, low])))
}

/// Returns the combo's place in [`all_holes`].
pub(crate) fn combo_index(Hole([one, other]): Hole) -> usize {
    let high = one.index().max(other.index());
    high * (high - 1) / 2 + one.index().min(other.index())
}

/// Returns the share of all combos that rank above this starting hand, counting half of its own class. Lower
/// is better: aces are near 0, and the top 15% are those below 0.15.
#[inline]
pub(crate) fn percentile(hole: Hole) -> f32 {
    static TABLE: LazyLock<[f32; STARTING_HANDS]> = LazyLock::new(|| {
        let mut holes: Vec<Hole> = all_holes().collect();
        holes.sort_by_key(|&hole| (-playability(hole), grid_cell(hole)));
        let mut table = [0.0; STARTING_HANDS];
        let mut above = 0;
        for class in holes.chunk_by(|&one, &other| grid_cell(one) == grid_cell(other)) {
            table[grid_cell(class[0])] = (above as f32 + class.len() as f32 / 2.0) / COMBOS as f32;
            above += class.len();
        }
        table
    });
    TABLE[grid_cell(hole)]
}

/// Returns the hand's index in the usual 13 by 13 grid, from 0 for twos to 168 for aces.
#[inline]
pub(crate) fn grid_cell(hole: Hole) -> usize {
    let (high, low, suited) = hole.class();
    usize::from(if suited { 13 * high + low } else { 13 * low + high })
}

/// Scores a starting hand in the manner of the Chen formula, so that the order is that of opening charts: by
/// high cards, with credit for suits and for straights. Only the order of the scores matters.
fn playability(hole: Hole) -> i32 {
    const TEN: i32 = 8;
    const FIVE: i32 = 3;
    const ACE: i32 = Card::ACE as i32;
    let (high, low, suited) = hole.class();
    let high = i32::from(high);
    let low = i32::from(low);
    if high == low {
        return 360 + 14 * high + high * high;
    }
    let connected = match high - low {
        1 => 35,
        2 => 23,
        3 => 12,
        _ if high == ACE && low <= FIVE => 18,
        _ => 0,
    };
    let suits = if suited { 58 + connected * (ACE - high) / 4 } else { 0 };
    let ace = if high == ACE { 25 } else { 0 };
    let broadway = if low >= TEN { 20 } else { 0 };
    22 * high + 13 * low + connected + suits + ace + broadway
}
