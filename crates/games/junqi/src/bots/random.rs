//! The bot `random`.

use qipai_engine::{Decision, Dice, Player, Random, RandomPlayer, Seen};

use crate::board::BUNDLE;
use crate::point::Points;
use crate::{Action, Junqi, Kind, Layout, Phase, Point, View};

/// After so many misses the seat has few moves or none, and they are listed.
const TRIES: usize = 100;

/// Picks evenly among the legal moves, and among the legal layouts.
#[derive(Default)]
pub(super) struct Coin(RandomPlayer<Junqi>);

impl Player<Junqi> for Coin {
    #[inline(always)]
    fn decide(&mut self, seen: &Seen<'_, Junqi>, dice: &mut Dice) -> Decision<Junqi> {
        match seen.view.public.phase {
            Phase::Arranging => {
                Decision::plain(Action::Ready(Layout::random(seen.view.public.rules.preset, dice)))
            }
            Phase::Playing if let Some(action) = any_move(&seen.view, dice) => Decision::plain(action),
            _ => self.0.decide(seen, dice),
        }
    }

    fn remembers(&self) -> bool {
        false
    }
}

/// Draws lots until one is a legal move, which is quicker than listing them all. Each move has one lot: a piece
/// and one of its point's routes, or else one of an engineer's destinations.
#[inline(always)]
fn any_move(view: &View, dice: &mut Dice) -> Option<Action> {
    let (public, board, seat) = (&view.public, view.public.board(), view.public.turn);
    // Sorted without a branch: each piece is written down, and kept as far as it counts. A bundle is a point and a number,
    // and an army of 18 such pieces has at most 54.
    let (mut bundles, mut count) = ([0; 2 * (64 + 4)], 0);
    let (mut engineers, mut roamers) = ([Point::default(); 4], 0);
    for piece in public.cells.army(seat) {
        let (from, kind) = (public.points[piece.index()]?, view.ranks[piece.index()]?);
        let four = from.index() as u64 * 0x0001_0001_0001_0001 + 0x0300_0200_0100_0000;
        bundles[2 * (count % 64)..][..8].copy_from_slice(&four.to_le_bytes());
        engineers[roamers % 4] = from;
        count += usize::from(kind.moves() & (kind != Kind::Engineer)) * board.bundles(from);
        roamers += usize::from(kind == Kind::Engineer);
    }
    let (mut roams, mut roaming) = ([Points::default(); 3], 0);
    for (&from, ends) in engineers.iter().take(roamers).zip(&mut roams) {
        *ends = board.destinations(&public.cells, from, seat, Kind::Engineer);
        roaming += ends.len();
    }
    let (barred, routes) = (board.barred(&public.cells, seat), (count * BUNDLE) as u32);
    for _ in 0..TRIES {
        let lot = dice.below((routes + roaming).max(1));
        if lot >= routes {
            let mut lot = lot - routes;
            for (from, mut ends) in engineers.into_iter().zip(roams) {
                match lot.checked_sub(ends.len()) {
                    Some(later) => lot = later,
                    None => return ends.nth(lot as usize).map(|to| Action::Move(from, to)),
                }
            }
            break;
        }
        let [from, bundle] = bundles.as_chunks().0[lot as usize / BUNDLE % 64];
        let from = Point::numbered(from);
        let (to, is_clear) =
            board.route(&public.cells, from, usize::from(bundle) * BUNDLE + lot as usize % BUNDLE);
        if is_clear & !barred.contains(to) {
            return Some(Action::Move(from, to));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use qipai_engine::suite;

    use super::*;

    #[test]
    fn it_picks_every_move_of_the_menu_about_as_often() {
        for preset in ["preset=standard", "preset=4gj"] {
            let (mut table, mut turns) = (suite::table::<Junqi>(&[preset, "dealt=true"]), 0);
            suite::play_out(&mut table, &mut Dice::new(1), |seen, dice| {
                turns += 1;
                if turns % 100 == 1 && turns < 600 {
                    let menu = seen.menu();
                    let mut counts = vec![0; menu.len()];
                    for _ in 0..200 * menu.len() {
                        let action = Coin::default().decide(seen, dice).action;
                        counts[menu.iter().position(|&other| other == action).unwrap()] += 1;
                    }
                    assert!(counts.iter().all(|count| (140..270).contains(count)), "{counts:?}");
                }
                Coin::default().decide(seen, dice)
            });
        }
    }
}
