//! The bot `easy`, a beginner. It charges at the nearest flag, and attacks whatever its piece has a chance against,
//! the more eagerly the bigger that piece is. So its generals meet mines, and its bombs the first thing in their way.
//! It sees no threat, and leaves its own flag to luck.

use qipai_engine::{Random, Rng};

use super::belief::{Belief, flag_distances, is_sheltered};
use super::scored::ScoredMove;
use crate::rules::{Kind, Piece, for_each_move};

const ATTACKS_POSSIBLE_FLAG: f32 = 100.0;
const HOPELESS_ATTACK: f32 = -50.0;
/// A piece that enters a headquarters never leaves it.
const ENTERS_HEADQUARTERS: f32 = -100.0;
const EAGERNESS_PER_RANK: f32 = 2.0;
/// This is divided by the distance that is left to a flag.
const FLAG_PULL: f32 = 8.0;
/// A move scores a point for each edge that it gains on a flag, up to this many.
const MAX_ADVANCE: i32 = 4;
const NOISE: f32 = 6.0;

pub(super) fn choose(belief: &Belief<'_>, rng: &mut Rng) -> Option<ScoredMove> {
    let public = belief.public;
    let board = public.board();
    let to_flag = flag_distances(public, belief.seat, belief.own);
    let mut best = None;
    for_each_move(public, &belief.view.ranks, belief.seat, |kind, from, to| {
        let distance = to_flag[to.index()];
        let score = match public.cells[to] {
            Some(_) if is_sheltered(public, to) => HOPELESS_ATTACK,
            Some(_) if distance == 0 => ATTACKS_POSSIBLE_FLAG,
            Some(target) if !may_kill(belief, kind, target) => HOPELESS_ATTACK,
            Some(_) => EAGERNESS_PER_RANK * kind as usize as f32 + FLAG_PULL / distance as f32,
            None if board.links(to).is_headquarters => ENTERS_HEADQUARTERS,
            None => {
                (to_flag[from.index()] - distance).min(MAX_ADVANCE) as f32 + FLAG_PULL / (1 + distance) as f32
            }
        };
        ScoredMove { score: score + NOISE * rng.next_f32(), from, to }.keep_if_better(&mut best);
    });
    best
}

/// Whether `target` may be a mobile piece that this attacker kills.
#[inline]
fn may_kill(belief: &Belief<'_>, attacker: Kind, target: Piece) -> bool {
    let is_killed = |defender: Kind| defender.is_mobile() && attacker.attacks(defender, false).deaths()[1];
    belief.own.kinds(target).iter().any(is_killed)
}
