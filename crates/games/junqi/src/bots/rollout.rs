//! Short greedy rollouts, which measure the material that a move wins.
//!
//! They are fair: an army attacks by what it could know of its target, and only the outcome of a fight comes from the
//! sampled ranks.

use qipai_engine::{Random, Rng, Seat};

use super::belief::{Belief, exchange, flag_distances, is_sheltered};
use crate::rules::{Junqi, Kind, Outcome, PIECES, POINTS, Phase, Point, are_enemies, for_each_move};

const PLIES: usize = 8;
const DISCOUNT: f32 = 0.9;
/// What a flag is worth beyond the army that falls with it.
const FLAG_VALUE: f32 = 300.0;
/// The kinds that can move come first in [`Kind::ALL`].
const MOBILE_KINDS: usize = 10;
/// The bonus for attacking a piece, by its distance from the attacker's own flag and from an enemy flag.
const DEFENCE_BONUS: [f32; 4] = [0.0, 120.0, 40.0, 12.0];
const BREACH_BONUS: [f32; 3] = [0.0, 25.0, 8.0];
/// The bonus for each edge that a move gains on an enemy flag, and for arriving beside one.
const ADVANCE_BONUS: f32 = 0.4;
const ARRIVAL_BONUS: f32 = 20.0;
const NOISE: f32 = 6.0;

/// What each team can see of the position at the root. It stays fixed for one search.
pub(crate) struct RolloutPolicy {
    /// The expected gain of attacking each piece with each kind.
    gains: [[f32; MOBILE_KINDS]; PIECES],
    /// For each team, the edges from each point to where an enemy flag may be.
    to_flag: [[i32; POINTS]; 2],
}

impl RolloutPolicy {
    /// The searching team goes by the seat's own knowledge, and its enemies by common knowledge.
    pub(crate) fn new(belief: &Belief<'_>) -> RolloutPolicy {
        let Belief { public, memory, seat, .. } = *belief;
        let common = memory.common.marginals();
        let mut gains = [[0.0; MOBILE_KINDS]; PIECES];
        for (piece, _) in public.pieces() {
            let marginals = if are_enemies(piece.seat(), seat) { &belief.marginals } else { &common };
            let gain = |attacker: usize| {
                let defenders = Kind::ALL.iter().zip(marginals[piece.index()]);
                defenders.map(|(&defender, chance)| chance * exchange(Kind::ALL[attacker], defender)).sum()
            };
            gains[piece.index()] = std::array::from_fn(gain);
        }
        let to_flag = [Seat(0), Seat(1)].map(|team| {
            let knowledge = if are_enemies(team, seat) { &memory.common } else { &memory.own };
            flag_distances(public, team, knowledge)
        });
        RolloutPolicy { gains, to_flag }
    }

    /// Plays `first_move`, or a skip, and a few more moves. Returns the discounted gain of `seat`'s team in material.
    pub(crate) fn rollout(
        &self,
        mut game: Junqi,
        first_move: Option<(Point, Point)>,
        seat: Seat,
        rng: &mut Rng,
    ) -> f32 {
        // This holds the strongest kind that each piece has beaten in this rollout, which both sides have seen.
        let mut beaten = [None; PIECES];
        let mut gained = 0.0;
        let mut weight = 1.0;
        let mut lead = material_lead(&game, seat);
        let mut next_move = first_move;
        for _ in 0..PLIES {
            let resolve = |(from, to)| Some(game.resolve(game.public().cells[from]?, from, to));
            if let Some(result) = next_move.and_then(resolve) {
                game.play_unchecked(result, &mut |_| {});
                if let Some(target) = result.target {
                    let [winner, loser] = if result.outcome == Outcome::Win {
                        [result.piece, target]
                    } else {
                        [target, result.piece]
                    };
                    let losers_kind = game.ranks[loser.index()].filter(|&kind| kind < Kind::Bomb);
                    beaten[winner.index()] = beaten[winner.index()].max(losers_kind);
                    let new_lead = material_lead(&game, seat);
                    gained += weight * (new_lead - lead);
                    lead = new_lead;
                }
            } else {
                game.pass_turn();
            }
            if game.public().phase != Phase::Playing {
                break;
            }
            weight *= DISCOUNT;
            next_move = self.greedy_move(&game, &beaten, rng);
        }
        gained + weight * (material_lead(&game, seat) - lead)
    }

    /// Takes what looks profitable, above all near either flag, and otherwise advances.
    fn greedy_move(
        &self,
        game: &Junqi,
        beaten: &[Option<Kind>; PIECES],
        rng: &mut Rng,
    ) -> Option<(Point, Point)> {
        let public = game.public();
        let team = public.turn.index() % 2;
        let to_enemy_flag = &self.to_flag[team];
        let to_own_flag = &self.to_flag[1 - team];
        let mut best_score = f32::MIN;
        let mut best_move = None;
        for_each_move(public, &game.ranks, public.turn, |kind, from, to| {
            let score = match public.cells[to] {
                Some(_) if is_sheltered(public, to) => return,
                Some(target) if beaten[target.index()] >= Some(kind) => return,
                Some(target) => {
                    let defence = DEFENCE_BONUS.get(to_own_flag[to.index()] as usize).unwrap_or(&0.0);
                    let breach = BREACH_BONUS.get(to_enemy_flag[to.index()] as usize).unwrap_or(&0.0);
                    self.gains[target.index()][kind as usize] + defence + breach
                }
                None if public.board().links(to).is_headquarters => return,
                None => {
                    let distance = to_enemy_flag[to.index()];
                    let arrival = if distance == 1 { ARRIVAL_BONUS } else { 0.0 };
                    ADVANCE_BONUS * (to_enemy_flag[from.index()] - distance) as f32 + arrival
                }
            };
            let score = score + NOISE * rng.next_f32();
            if score > best_score {
                best_score = score;
                best_move = Some((from, to));
            }
        });
        best_move
    }
}

/// The material of `seat`'s team less the other's.
fn material_lead(game: &Junqi, seat: Seat) -> f32 {
    let public = game.public();
    let value = |kind: Kind| if kind == Kind::Flag { FLAG_VALUE } else { kind.value() as f32 };
    let signed_material = |owner| {
        let material: f32 =
            public.army(owner).filter_map(|(piece, _)| game.ranks[piece.index()]).map(value).sum();
        if are_enemies(owner, seat) { -material } else { material }
    };
    public.alive.iter().map(signed_material).sum()
}
