//! The bot `medium`, which scores each move once and does not search.
//!
//! The terms and weights are those of Four-PlayerArmyChess's bots. Wherever those looked at a hidden rank, this one
//! uses the seat's own belief.

use std::sync::LazyLock;

use qipai_engine::{Random, Rng, with_simd};

use super::belief::{Belief, exchange, flag_distances, possible_flags};
use super::scored::ScoredMove;
use crate::rules::{
    ARMY_STRIDE, Kind, KindSet, Outcome, POINTS, Piece, Point, PointSet, are_enemies, partner_seat,
};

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

/// What each kind gains by attacking each other. A piece that cannot move gains nothing.
static EXCHANGES: LazyLock<[[f32; Kind::COUNT]; Kind::COUNT]> = LazyLock::new(|| {
    Kind::ALL.map(|attacker| {
        Kind::ALL.map(|defender| if attacker.is_mobile() { exchange(attacker, defender) } else { 0.0 })
    })
});

pub(super) fn choose(belief: &Belief<'_>, rng: &mut Rng) -> Option<ScoredMove> {
    with_simd(
        #[inline(always)]
        || best_move(belief, rng),
    )
}

#[inline(always)]
fn best_move(belief: &Belief<'_>, rng: &mut Rng) -> Option<ScoredMove> {
    let Belief { public, seat, .. } = *belief;
    let board = public.board();
    let to_flag = flag_distances(public, seat, belief.own);
    let flag_of = |seat| possible_flags(public, seat, belief.own).next();
    let own_flag = flag_of(seat);
    let partners_flag = flag_of(partner_seat(seat));
    let endangered_flag = own_flag
        .filter(|&flag| public.enemies(seat).any(|(_, point)| board.distance(point, flag) <= ALARM_DISTANCE));
    let mut destinations = PointSet::default();
    let mut movers = Reaches::new();
    for (piece, from) in public.army(seat) {
        if let Some(kind) = belief.view.ranks[piece.index()] {
            let reached = board.destinations(&public.cells, from, seat, kind);
            destinations |= reached;
            movers.push_if_any(kind, from, reached);
        }
    }
    let threats = threats(belief, destinations);
    let impatience = (f32::from(public.quiet) - PATIENCE).max(0.0) * IMPATIENCE_PER_MOVE;

    let mut best = None;
    for (kind, from, reached) in movers.iter() {
        for to in reached {
            let links = board.links(to);
            let mut score = match public.cells[to] {
                // An attack on a camp achieves nothing, in the rules that allow one.
                Some(_) if links.is_camp => -10.0 * (0.3 + AGGRESSION) - impatience,
                Some(target) => {
                    let helps_partner = own_flag.zip(partners_flag).is_some_and(|(own, partners)| {
                        board.distance(to, partners) < board.distance(to, own)
                    });
                    attack_score(belief, kind, target)
                        + impatience
                        + if helps_partner { TEAMWORK } else { 0.0 }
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
            ScoredMove { score: score + NOISE * (rng.next_f32() - 0.5), from, to }.keep_if_better(&mut best);
        }
    }
    best
}

#[inline(always)]
fn attack_score(belief: &Belief<'_>, kind: Kind, target: Piece) -> f32 {
    let Some(known) = belief.own.kinds(target).certain() else {
        let chances = belief.marginals[target.index()].iter();
        return chances.zip(&EXCHANGES[kind as usize]).map(|(chance, gain)| chance * gain).sum::<f32>()
            * (1.0 + AGGRESSION);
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

/// For each of `points` and each kind, finds the worst expected loss to an enemy that can reach the point.
#[inline(always)]
pub(crate) fn threats(belief: &Belief<'_>, points: PointSet) -> [[f32; Kind::COUNT]; POINTS] {
    let public = belief.public;
    let board = public.board();
    let exposed = points - board.camps;
    let exchanges = &*EXCHANGES;
    let mut threats = [[0.0_f32; Kind::COUNT]; POINTS];
    for seat in public.alive.iter().filter(|&seat| are_enemies(seat, belief.seat)) {
        let mut attackers = Reaches::new();
        for (enemy, from) in public.army(seat).filter(|&(_, from)| !board.is_headquarters(from)) {
            let is_engineer = belief.own.kinds(enemy) == KindSet::only(Kind::Engineer);
            attackers.push_if_any(enemy, from, board.reach(&public.cells, from, is_engineer) & exposed);
        }
        for (enemy, _, reached) in attackers.iter() {
            let mut losses = [0.0; Kind::COUNT];
            for (chance, gains) in belief.marginals[enemy.index()].iter().zip(exchanges) {
                for own in 0..Kind::COUNT {
                    losses[own] += chance * gains[own];
                }
            }
            for point in reached {
                // Unlike `f32::max`, a plain comparison is one vector instruction.
                let worst = threats[point.index()];
                threats[point.index()] =
                    std::array::from_fn(
                        |own| if losses[own] > worst[own] { losses[own] } else { worst[own] },
                    );
            }
        }
    }
    threats
}

/// The pieces of one army that reach some point. Which do is unpredictable, so they are gathered without a branch.
struct Reaches<T> {
    pieces: [Option<(T, Point)>; ARMY_STRIDE],
    reached: [PointSet; ARMY_STRIDE],
    len: usize,
}

impl<T: Copy> Reaches<T> {
    #[inline(always)]
    fn new() -> Reaches<T> {
        Reaches { pieces: [None; ARMY_STRIDE], reached: [PointSet::EMPTY; ARMY_STRIDE], len: 0 }
    }

    #[inline(always)]
    fn push_if_any(&mut self, piece: T, from: Point, reached: PointSet) {
        self.pieces[self.len] = Some((piece, from));
        self.reached[self.len] = reached;
        self.len += usize::from(!reached.is_empty());
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = (T, Point, PointSet)> {
        let pieces = self.pieces[..self.len].iter().flatten();
        pieces.zip(&self.reached).map(|(&(piece, from), &reached)| (piece, from, reached))
    }
}
