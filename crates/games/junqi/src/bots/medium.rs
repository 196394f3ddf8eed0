//! The bot `medium`, which scores each move once and does not search.
//!
//! The terms and weights are those of Four-PlayerArmyChess's bots. Wherever those looked at a hidden rank, this one
//! uses the seat's own belief.

use qipai_engine::{Random, Rng, Seat};

use super::belief::{Belief, exchange, flag_distances, is_sheltered};
use super::scored::ScoredMove;
use crate::rules::{Kind, Outcome, POINTS, Piece, for_each_move};

const AGGRESSION: f32 = 1.3;
const ADVANCE: f32 = 3.2;
const SAFETY: f32 = 0.9;
const DEFENCE: f32 = 1.1;
/// The bonus for an attack that is nearer to the partner's flag than to the seat's own.
const TEAMWORK: f32 = 14.0;
/// The penalty for going back to the point just left.
const BACKTRACKING: f32 = 20.0;
const CAMP_BONUS: f32 = 6.0;
const RAIL_BONUS: f32 = 1.5;
const MINE_CLEARING_BONUS: f32 = 15.0;
const NOISE: f32 = 3.0;
/// An enemy within this many edges of the flag calls the army home.
const ALARM_DISTANCE: i32 = 7;
/// After this many moves without a fight, each further one makes attacks worth more, so that games end.
const PATIENCE: f32 = 16.0;
const IMPATIENCE_PER_MOVE: f32 = 4.0;

pub(super) fn choose(belief: &Belief<'_>, moves: &mut Vec<ScoredMove>, rng: &mut Rng) -> Option<ScoredMove> {
    let Belief { public, seat, .. } = *belief;
    let board = public.board();
    let kinds = |piece| belief.own.kinds(piece);
    let to_flag = flag_distances(public, seat, belief.own);
    let flag_of = |seat| {
        public.army(seat).find(|&(piece, _)| kinds(piece).contains(Kind::Flag)).map(|(_, point)| point)
    };
    let own_flag = flag_of(seat);
    let partners_flag = flag_of(Seat(seat.0 ^ 2));
    let endangered_flag = own_flag
        .filter(|&flag| public.enemies(seat).any(|(_, point)| board.distance(point, flag) <= ALARM_DISTANCE));
    let threats = threats(belief);
    let impatience = (f32::from(public.quiet) - PATIENCE).max(0.0) * IMPATIENCE_PER_MOVE;

    moves.clear();
    for_each_move(public, &belief.view.ranks, seat, |kind, from, to| {
        let links = board.links(to);
        let mut score = match public.cells[to] {
            // An attack on a camp achieves nothing, in the rules that allow one.
            Some(_) if links.is_camp => -10.0 * (0.3 + AGGRESSION) - impatience,
            Some(target) => {
                let helps_partner = own_flag
                    .zip(partners_flag)
                    .is_some_and(|(own, partners)| board.distance(to, partners) < board.distance(to, own));
                attack_score(belief, kind, target) + impatience + if helps_partner { TEAMWORK } else { 0.0 }
            }
            // A piece that enters a headquarters never leaves it.
            None if links.is_headquarters => -2.0 * kind.value() as f32 - 100.0,
            None => {
                let camp = if links.is_camp { CAMP_BONUS } else { 0.0 };
                let rail = if links.rails.is_empty() { 0.0 } else { RAIL_BONUS };
                0.5 + camp + rail
            }
        };
        let edges_gained = (to_flag[from.index()] - to_flag[to.index()]) as f32;
        score += ADVANCE * (22 - to_flag[to.index()]) as f32 + edges_gained * impatience / 20.0;
        score -= SAFETY * threats[to.index()][kind as usize];
        if let Some(flag) = endangered_flag {
            score += 3.0 * DEFENCE * (board.distance(from, flag) - board.distance(to, flag)) as f32;
        }
        if public.latest[seat].is_some_and(|(left, _)| left == to) {
            score -= BACKTRACKING;
        }
        moves.push(ScoredMove { score: score + NOISE * (rng.next_f32() - 0.5), from, to });
    });
    ScoredMove::sort(moves);
    moves.first().copied()
}

fn attack_score(belief: &Belief<'_>, kind: Kind, target: Piece) -> f32 {
    let Some(known) = belief.own.kinds(target).certain() else {
        return belief.expectation(target, |defender| exchange(kind, defender)) * (1.0 + AGGRESSION);
    };
    match kind.attacks(known, false) {
        Outcome::Win => {
            let bonus = if known == Kind::Mine { MINE_CLEARING_BONUS } else { 0.0 };
            known.value() as f32 * (1.2 + AGGRESSION) + bonus
        }
        Outcome::Lose => -kind.value() as f32 * (1.0 + AGGRESSION),
        _ => (known.value() - kind.value()) as f32,
    }
}

/// For each point and kind, finds the worst expected loss to an enemy that can reach the point.
pub(crate) fn threats(belief: &Belief<'_>) -> [[f32; Kind::ALL.len()]; POINTS] {
    let public = belief.public;
    let board = public.board();
    let mut threats = [[0.0_f32; Kind::ALL.len()]; POINTS];
    for (enemy, from) in public.enemies(belief.seat).filter(|&(_, from)| !board.links(from).is_headquarters) {
        let losses = Kind::ALL.map(|own| {
            belief.expectation(enemy, |theirs| if theirs.is_mobile() { exchange(theirs, own) } else { 0.0 })
        });
        let is_engineer = belief.own.kinds(enemy).certain() == Some(Kind::Engineer);
        for point in
            board.reach(&public.cells, from, is_engineer).filter(|&point| !is_sheltered(public, point))
        {
            for (worst, loss) in threats[point.index()].iter_mut().zip(losses) {
                *worst = worst.max(loss);
            }
        }
    }
    threats
}
