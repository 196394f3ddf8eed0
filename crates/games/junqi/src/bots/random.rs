//! The bot `random`, which finds a uniform move by rejection sampling, since that is quicker than listing them all.

use qipai_engine::{BIT_INDICES, Decision, InfoState, Player, RandomPlayer, Rng};

use crate::rules::{Action, Junqi, Kind, Layout, MAX_ROUTES, Phase, Point, PointSet, View};

/// After this many random numbers without a legal move, the seat has few moves or none, and they are listed.
const MAX_DRAWS: usize = 25;
/// Together they use under 40 of a random number's 64 bits, so each is uniform to one part in ten million.
const PROPOSALS_PER_DRAW: usize = 4;
const ENGINEERS: usize = 3;

/// Picks uniformly among the legal moves, and among the legal layouts.
#[derive(Default)]
pub(super) struct RandomBot(RandomPlayer<Junqi>);

impl Player<Junqi> for RandomBot {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, Junqi>, rng: &mut Rng) -> Decision<Junqi> {
        match info.view.public.phase {
            Phase::Arranging => {
                Decision::plain(Action::Ready(Layout::random(info.view.public.rules.preset, rng)))
            }
            Phase::Playing if let Some((from, to)) = sample_move(&info.view, rng) => {
                Decision::plain(Action::Move(from, to))
            }
            _ => self.0.decide(info, rng),
        }
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

/// Proposes cells of a grid until one is a legal move. Each move has exactly one cell. An ordinary piece has a row,
/// with a column for each route from its point. The moves of engineers that can run along the rails fill the last rows.
#[inline(always)]
fn sample_move(view: &View, rng: &mut Rng) -> Option<(Point, Point)> {
    let public = &view.public;
    let board = view.public.board();
    let seat = view.public.turn;
    let cells = &public.cells;
    let army = seat.index() % 4;
    let points = &public.points.as_chunks::<32>().0[army];
    let ranks = &view.ranks.as_chunks::<32>().0[army];
    let forbidden = board.forbidden(cells, seat);

    // Most engineers are boxed in, and then have the moves of any other piece.
    let mut ordinary = cells.slots(seat) & slots_up_to(ranks, Kind::Bomb);
    let mut engineers = ordinary & slots_up_to(ranks, Kind::Engineer);
    let mut rail_runs = [(Point::default(), PointSet::default()); ENGINEERS];
    let mut rail_run_count = 0;
    let mut rail_moves = 0;
    while engineers != 0 {
        let from = points[engineers.trailing_zeros() as usize]?;
        if board.has_free_rail(cells, from) {
            let destinations = board.reach(cells, from, true) - forbidden;
            *rail_runs.get_mut(rail_run_count)? = (from, destinations);
            rail_run_count += 1;
            rail_moves += destinations.len();
            ordinary ^= engineers & engineers.wrapping_neg();
        }
        engineers &= engineers - 1;
    }
    let mut slots = [0; 32];
    let count = ordinary.count_ones();
    list_bits(ordinary, &mut slots);

    let rows = count + rail_moves.div_ceil(MAX_ROUTES as u32);
    for _ in 0..MAX_DRAWS {
        let mut fraction = rng.next_u64();
        for _ in 0..PROPOSALS_PER_DRAW {
            let row = take_digit(&mut fraction, rows);
            let route = take_digit(&mut fraction, MAX_ROUTES as u32);
            if let Some(row) = row.checked_sub(count) {
                let index = row * MAX_ROUTES as u32 + route;
                if index < rail_moves {
                    return nth_rail_move(&rail_runs, index);
                }
                continue;
            }
            let from = points[usize::from(slots[row as usize % 32]) % 32]?;
            let (to, in_the_way) = board.route(cells, from, route as usize);
            // Adding makes one branch instead of two, and neither could be predicted.
            if in_the_way + u32::from(forbidden.contains(to)) == 0 {
                return Some((from, to));
            }
        }
    }
    None
}

#[inline(always)]
fn nth_rail_move(rail_runs: &[(Point, PointSet)], mut index: u32) -> Option<(Point, Point)> {
    for &(from, mut destinations) in rail_runs {
        match index.checked_sub(destinations.len()) {
            Some(later) => index = later,
            None => return Some((from, destinations.nth(index as usize)?)),
        }
    }
    None
}

/// Takes a uniform number below `base` from a random fraction of 2^64, and leaves the unused randomness in it.
#[inline(always)]
fn take_digit(fraction: &mut u64, base: u32) -> u32 {
    let product = u128::from(*fraction) * u128::from(base);
    *fraction = product as u64;
    (product >> 64) as u32
}

/// Sets a bit for each slot whose kind is known and comes no later than `last`. It compares eight bytes at a time.
#[inline(always)]
fn slots_up_to(ranks: &[Option<Kind>; 32], last: Kind) -> u32 {
    const ONE_IN_EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    let mut slots = [0; 4];
    for (bits, ranks) in slots.iter_mut().zip(ranks.as_chunks::<8>().0) {
        let mut kinds = [0; 8];
        for (kind_index, rank) in kinds.iter_mut().zip(ranks) {
            *kind_index = rank.map_or(Kind::ALL.len() as u8, |kind| kind as u8);
        }
        let fits =
            ((128 + last as u64) * ONE_IN_EACH_BYTE - u64::from_le_bytes(kinds)) & (128 * ONE_IN_EACH_BYTE);
        // The product gathers the top bit of each byte.
        *bits = (fits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
    }
    u32::from_le_bytes(slots)
}

/// Writes the indices of the bits that are set, eight at a time and without a branch.
#[inline(always)]
fn list_bits(bits: u32, out: &mut [u8; 32]) {
    let mut count = 0;
    for (byte, start) in bits.to_le_bytes().into_iter().zip([0, 8, 16, 24]) {
        let indices = BIT_INDICES[usize::from(byte)] + u64::from_le_bytes([start; 8]);
        out[count..][..8].copy_from_slice(&indices.to_le_bytes());
        count += byte.count_ones() as usize;
    }
}

#[cfg(test)]
mod tests {
    use qipai_parts::suite;

    use super::*;

    #[test]
    fn it_picks_every_legal_move_about_as_often() {
        for preset in ["preset=standard", "preset=4gj"] {
            let mut table = suite::table::<Junqi>(&[preset, "dealt=true"]);
            let mut turns = 0;
            suite::play_out(&mut table, &mut Rng::new(1), |info, rng| {
                turns += 1;
                if turns % 100 == 1 && turns < 600 {
                    let actions = info.legal_actions();
                    let mut counts = vec![0; actions.len()];
                    for _ in 0..200 * actions.len() {
                        let action = RandomBot::default().decide(info, rng).action;
                        counts[actions.iter().position(|&other| other == action).unwrap()] += 1;
                    }
                    assert!(counts.iter().all(|count| (140..270).contains(count)), "{counts:?}");
                }
                RandomBot::default().decide(info, rng)
            });
        }
    }
}
