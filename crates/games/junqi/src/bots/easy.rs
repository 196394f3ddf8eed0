//! A beginner. It charges at the nearest flag, and attacks whatever its piece has a chance against, the more eagerly
//! the bigger that piece is. So its generals meet mines, and its bombs the first thing in their way. It sees no threat,
//! and leaves its own flag to luck.

use qipai_engine::{Random, Rng};

use super::Scored;
use super::outlook::{Outlook, flag_distances, is_sheltered};
use crate::rules::for_each_move;

pub(super) fn choose(outlook: &Outlook<'_>, moves: &mut Vec<Scored>, rng: &mut Rng) -> Option<Scored> {
    let (public, board) = (outlook.public, outlook.public.board());
    let to_flag = flag_distances(public, outlook.seat, &outlook.memory.own);
    moves.clear();
    for_each_move(public, &outlook.view.ranks, outlook.seat, |kind, from, to| {
        let may_kill = |target| {
            outlook
                .memory
                .own
                .kinds(target)
                .iter()
                .any(|other| other.is_mobile() && kind.attacks(other, false).deaths()[1])
        };
        let liking = match public.cells[to] {
            Some(_) if is_sheltered(public, to) => -50.0,
            Some(_) if to_flag[to.index()] == 0 => 100.0,
            Some(target) if !may_kill(target) => -50.0,
            Some(_) => 2.0 * kind as usize as f32 + 8.0 / to_flag[to.index()] as f32,
            None if board.links(to).is_headquarters => -100.0,
            None => {
                (to_flag[from.index()] - to_flag[to.index()]).min(4) as f32
                    + 8.0 / (1 + to_flag[to.index()]) as f32
            }
        };
        moves.push(Scored { score: liking + 6.0 * rng.fraction(), from, to });
    });
    Scored::sort(moves);
    moves.first().copied()
}
