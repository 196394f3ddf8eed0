//! The bot `random`.

use qipai_engine::{BIT_PLACES, Decision, InfoState, Player, RandomPlayer, Rng};

use crate::rules::{Action, Junqi, Kind, Layout, MAX_ROUTES, Phase, Point, PointSet, View};

/// After so many the seat has few moves or none, and they are listed.
const THROWS: usize = 25;
/// They use under 40 of a throw's 64 bits, so each is fair to one part in ten million.
const LOTS_A_THROW: usize = 4;
const ENGINEERS: usize = 3;

/// Picks evenly among the legal moves, and among the legal layouts.
#[derive(Default)]
pub(super) struct Coin(RandomPlayer<Junqi>);

impl Player<Junqi> for Coin {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, Junqi>, rng: &mut Rng) -> Decision<Junqi> {
        match info.view.public.phase {
            Phase::Arranging => {
                Decision::plain(Action::Ready(Layout::random(info.view.public.rules.preset, rng)))
            }
            Phase::Playing if let Some((from, to)) = any_move(&info.view, rng) => {
                Decision::plain(Action::Move(from, to))
            }
            _ => self.0.decide(info, rng),
        }
    }

    fn remembers(&self) -> bool {
        false
    }
}

/// Draws lots until one is a legal move, which is quicker than listing them all. Each move has one lot: a piece
/// and one of its point's routes, or else one of the destinations of an engineer who is free to roam the rails.
#[inline(always)]
fn any_move(view: &View, rng: &mut Rng) -> Option<(Point, Point)> {
    let (public, board, seat) = (&view.public, view.public.board(), view.public.turn);
    let (cells, army) = (&public.cells, seat.index() % 4);
    let (points, ranks) = (&public.points.as_chunks::<32>().0[army], &view.ranks.as_chunks::<32>().0[army]);
    let barred = board.forbidden(cells, seat);

    // Most engineers are boxed in, and then have the moves of any other piece.
    let mut marchers = cells.slots(seat) & slots_up_to(ranks, Kind::Bomb);
    let mut engineers = marchers & slots_up_to(ranks, Kind::Engineer);
    let (mut roams, mut roamers, mut ends) = ([(Point::default(), PointSet::default()); ENGINEERS], 0, 0);
    while engineers != 0 {
        let from = points[engineers.trailing_zeros() as usize]?;
        if board.has_free_rail(cells, from) {
            let roam = board.reach(cells, from, true) - barred;
            *roams.get_mut(roamers)? = (from, roam);
            (roamers, ends) = (roamers + 1, ends + roam.len());
            marchers ^= engineers & engineers.wrapping_neg();
        }
        engineers &= engineers - 1;
    }
    let (mut slots, count) = ([0; 32], marchers.count_ones());
    list(marchers, &mut slots);

    let rows = count + ends.div_ceil(MAX_ROUTES as u32);
    for _ in 0..THROWS {
        let mut fraction = rng.next_u64();
        for _ in 0..LOTS_A_THROW {
            let (row, route) = (digit(&mut fraction, rows), digit(&mut fraction, MAX_ROUTES as u32));
            if let Some(row) = row.checked_sub(count) {
                let lot = row * MAX_ROUTES as u32 + route;
                if lot < ends {
                    return nth_roam(&roams, lot);
                }
                continue;
            }
            let from = points[usize::from(slots[row as usize % 32]) % 32]?;
            let (to, in_the_way) = board.route(cells, from, route as usize);
            // One test and not two, since the processor cannot guess either.
            if in_the_way + u32::from(barred.contains(to)) == 0 {
                return Some((from, to));
            }
        }
    }
    None
}

#[inline(always)]
fn nth_roam(roams: &[(Point, PointSet)], mut lot: u32) -> Option<(Point, Point)> {
    for &(from, mut ends) in roams {
        match lot.checked_sub(ends.len()) {
            Some(later) => lot = later,
            None => return Some((from, ends.nth(lot as usize)?)),
        }
    }
    None
}

/// Takes the first digit off a fraction of 2^64, as it is written in this base.
#[inline(always)]
fn digit(fraction: &mut u64, base: u32) -> u32 {
    let product = u128::from(*fraction) * u128::from(base);
    *fraction = product as u64;
    (product >> 64) as u32
}

/// A bit for each slot whose rank is known, and comes no later than `last`. It compares eight at a time.
#[inline(always)]
fn slots_up_to(ranks: &[Option<Kind>; 32], last: Kind) -> u32 {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let mut slots = [0; 4];
    for (bits, ranks) in slots.iter_mut().zip(ranks.as_chunks::<8>().0) {
        let mut numbers = [0; 8];
        for (number, rank) in numbers.iter_mut().zip(ranks) {
            *number = rank.map_or(Kind::ALL.len() as u8, |kind| kind as u8);
        }
        let fits = ((128 + last as u64) * EACH - u64::from_le_bytes(numbers)) & (128 * EACH);
        // The product gathers the top bit of each byte.
        *bits = (fits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
    }
    u32::from_le_bytes(slots)
}

/// Writes the places of the bits that are set, eight at a time and without a branch.
#[inline(always)]
fn list(bits: u32, out: &mut [u8; 32]) {
    let mut count = 0;
    for (byte, start) in bits.to_le_bytes().into_iter().zip([0, 8, 16, 24]) {
        let places = BIT_PLACES[usize::from(byte)] + u64::from_le_bytes([start; 8]);
        out[count..][..8].copy_from_slice(&places.to_le_bytes());
        count += byte.count_ones() as usize;
    }
}

#[cfg(test)]
mod tests {
    use qipai_parts::suite;

    use super::*;

    #[test]
    fn it_picks_every_move_of_the_menu_about_as_often() {
        for preset in ["preset=standard", "preset=4gj"] {
            let (mut table, mut turns) = (suite::table::<Junqi>(&[preset, "dealt=true"]), 0);
            suite::play_out(&mut table, &mut Rng::new(1), |info, rng| {
                turns += 1;
                if turns % 100 == 1 && turns < 600 {
                    let menu = info.legal_actions();
                    let mut counts = vec![0; menu.len()];
                    for _ in 0..200 * menu.len() {
                        let action = Coin::default().decide(info, rng).action;
                        counts[menu.iter().position(|&other| other == action).unwrap()] += 1;
                    }
                    assert!(counts.iter().all(|count| (140..270).contains(count)), "{counts:?}");
                }
                Coin::default().decide(info, rng)
            });
        }
    }
}
