//! The network's inputs, in three parts: the table's, the moving piece's, and the move's. Each part ends with
//! inputs from [`super::context`].
//!
//! The small factors only bring inputs near 1. Stored weights depend on every index and every factor, so a change
//! here needs a new version of the weights.

use qipai_nn::SparseVec;

use super::context::{MOVE_CONTEXT, PIECE_CONTEXT, TABLE_CONTEXT};
use super::features::{
    Army, Features, MOBILE_KINDS, NEXT_ENEMY, OWN, PARTNER, PREVIOUS_ENEMY, PieceSet, material,
};
use crate::bots::belief::is_sheltered;
use crate::rules::{Cells, Kind, POINTS, Piece, Point, are_enemies};

pub(crate) const PIECE_START: usize = 38 + TABLE_CONTEXT;
pub(crate) const MOVE_START: usize = PIECE_START + 75 + PIECE_CONTEXT;
pub(super) const INPUTS: usize = MOVE_START + 88 + MOVE_CONTEXT;
const FIGHT_INPUTS: usize = 21;
/// The limit on moves without a fight that the network has learnt. A longer limit, or none, counts as this one.
const QUIET_LIMIT: u16 = 70;
/// The distance to the flag of an army that is out.
const NO_FLAG_DISTANCE: i32 = 99;

/// One part of an example's inputs. No part has as many as 104.
pub(crate) type Inputs = SparseVec<104>;

/// Falls from 1 towards 0 as the number of edges grows.
#[inline(always)]
pub(crate) fn nearness(edges: i32) -> f32 {
    2.0 / (2 + edges) as f32
}

/// Unlike `f32::max`, this ignores NaN, and so compiles to one instruction.
#[inline(always)]
pub(super) fn fast_max(one: f32, other: f32) -> f32 {
    if other > one { other } else { one }
}

/// How urgent the nearest enemy is for an army's flag.
#[inline(always)]
fn peril(army: &Army) -> f32 {
    army.intruder.map_or(0.0, |(_, edges)| nearness(edges - 1))
}

/// The piece that is about to move, with all that its moves have in common.
pub(super) struct Mover {
    pub(super) piece: Piece,
    pub(super) kind: Kind,
    pub(super) from: Point,
    /// The board without this piece.
    pub(super) cells: Cells,
    /// The pieces that it was blocking, at each point that they can reach once it has gone.
    pub(super) unblocked: [PieceSet; POINTS],
    /// The worst expected loss where it stands.
    risk: f32,
    /// The pull of its prey where it stands.
    prey_pull: f32,
}

impl Features<'_> {
    #[inline(always)]
    pub(crate) fn table_inputs(&self) -> Inputs {
        let public = self.belief.public;
        let [own, next, partner, previous] = &self.armies;
        let quiet_limit = public.rules.quiet.unwrap_or(QUIET_LIMIT).min(QUIET_LIMIT);
        let quiet = f32::from(public.quiet) / f32::from(quiet_limit);
        let last_third_of_quiet = fast_max(0.0, 3.0 * quiet - 2.0).min(1.0);
        let lead = (own.material + partner.material - next.material - previous.material) / 8.0;
        let mut inputs = Inputs::starting_at(0);
        // The first input is always 1, and serves as the hidden layer's bias.
        inputs.push([1.0, quiet.min(1.0), last_third_of_quiet, lead, lead.clamp(-0.3, 0.3) * 3.0]);
        inputs.push([self.enemy_count(Kind::Engineer) / 4.0]);
        for army in &self.armies {
            let count = |kind: Kind| army.counts[kind as usize];
            inputs.push_flags([army.flag.is_none(), army.flag.is_some_and(|(_, chance)| chance > 0.99)]);
            inputs.push([army.material / 8.0, peril(army), count(Kind::Marshal), count(Kind::General)]);
            inputs.push([count(Kind::Bomb) / 2.0, count(Kind::Mine) / 3.0]);
        }
        self.push_table_context(&mut inputs);
        debug_assert_eq!(inputs.next_index(), PIECE_START);
        inputs
    }

    #[inline(always)]
    pub(super) fn piece_inputs(&self, piece: Piece, kind: Kind, from: Point) -> (Mover, Inputs) {
        let public = self.belief.public;
        let reachers = self.reachers[from.index()];
        let mut cells = public.cells;
        cells.take(from);
        // Only a piece on a rail can block another. `shielded` is the worst loss to a friend that it prevents.
        let mut unblocked = [PieceSet::default(); POINTS];
        let mut shielded = 0.0;
        let blocked = if self.board.links(from).rails.is_empty() { PieceSet::default() } else { reachers };
        for other in blocked {
            for point in self.reach(other, &cells) {
                unblocked[point.index()].insert(other);
                let is_new_threat =
                    are_enemies(other.seat(), piece.seat()) && !self.reachers[point.index()].has(other);
                if is_new_threat
                    && let Some(friend) = cells[point]
                    && !are_enemies(friend.seat(), piece.seat())
                {
                    let friends_kind = self.belief.own.kinds(friend).certain().unwrap_or(Kind::Major);
                    shielded =
                        fast_max(shielded, -2.0 * self.defence[other.index()].gain[friends_kind as usize]);
                }
            }
        }
        let exposure = self.exposure(kind, from, reachers, [piece; 2]);
        // The enemies know only that the piece is one of these kinds.
        let apparent = self.belief.common.kinds(piece);
        let least_apparent = apparent.iter().find(|&kind| kind != Kind::Engineer).map_or(0.0, material);
        let stronger = if kind == Kind::Bomb { 0.0 } else { self.stronger_enemies[kind as usize] };
        let has_just_moved = public.latest[piece.seat()].is_some_and(|(_, to)| to == from);
        let prey_pull = self.prey_pull(kind, from);
        let mover = Mover { piece, kind, from, cells, unblocked, risk: exposure[0], prey_pull };

        let mut inputs = Inputs::starting_at(PIECE_START);
        inputs.push_one_hot(MOBILE_KINDS, kind as usize);
        inputs.push([material(kind), 1.0 / (1.0 + stronger), least_apparent, shielded]);
        inputs.push_flags([kind != Kind::Bomb && stronger < 0.01, apparent.certain().is_some()]);
        inputs.push_flags([apparent.contains(Kind::Bomb), apparent.contains(Kind::Mine), has_just_moved]);
        inputs.push(exposure);
        self.push_point(from, &mut inputs);
        inputs.push(self.targets(&mover, from));
        inputs.push([prey_pull]);
        self.push_piece_context(&mover, &mut inputs);
        debug_assert_eq!(inputs.next_index(), MOVE_START);
        (mover, inputs)
    }

    #[inline(always)]
    pub(super) fn move_inputs(&self, mover: &Mover, to: Point) -> Inputs {
        let public = self.belief.public;
        let Mover { piece, kind, from, .. } = *mover;
        let target = public.cells[to];
        let mut inputs = Inputs::starting_at(MOVE_START);
        let survives = self.push_fight(kind, target.filter(|_| !is_sheltered(public, to)), to, &mut inputs);

        // What awaits the piece on `to` counts only as far as it gets there alive.
        let reachers = self.reachers[to.index()].union(mover.unblocked[to.index()]);
        let exposure = self.exposure(kind, to, reachers, [piece, target.unwrap_or(piece)]);
        inputs.push(exposure.map(|value| survives * value));
        inputs.push([mover.risk - survives * exposure[0]]);
        self.push_point(to, &mut inputs);
        inputs.push(self.targets(mover, to).map(|value| survives * value));
        inputs.push([4.0 * (self.prey_pull(kind, to) - mover.prey_pull)]);

        // These say how many edges the move gains on each flag, and on the intruders at the team's own flags.
        let edges_gained = |goal: Option<Point>| {
            goal.map_or(0.0, |goal| (self.board.distance(from, goal) - self.board.distance(to, goal)) as f32)
        };
        let towards_flags =
            self.armies.map(|army| edges_gained(army.flag.map(|(flag, _)| flag)).clamp(-4.0, 4.0) / 3.0);
        let strength =
            |index: usize| self.armies[index].flag.map_or(f32::MAX, |_| self.armies[index].material);
        let weaker_enemy =
            if strength(NEXT_ENEMY) <= strength(PREVIOUS_ENEMY) { NEXT_ENEMY } else { PREVIOUS_ENEMY };
        inputs.push(towards_flags);
        inputs.push([towards_flags[weaker_enemy]]);
        for army in [&self.armies[OWN], &self.armies[PARTNER]] {
            let towards_intruder = edges_gained(army.intruder.map(|(point, _)| point)).clamp(-3.0, 3.0);
            inputs.push([peril(army) * towards_intruder / 2.0]);
        }

        let reveals_engineer = kind == Kind::Engineer && !self.board.is_straight(&public.cells, from, to);
        let backtracks = public.latest[piece.seat()] == Some((to, from));
        let attacks_camp = target.is_some() && is_sheltered(public, to);
        inputs.push_flags([reveals_engineer, backtracks, attacks_camp]);
        self.push_move_context(mover, to, survives, &mut inputs);
        debug_assert_eq!(inputs.next_index(), INPUTS);
        inputs
    }

    /// Describes an attack on `target`, if there is one. Returns the chance of standing on `to` afterwards.
    #[inline(always)]
    fn push_fight(&self, kind: Kind, target: Option<Piece>, to: Point, inputs: &mut Inputs) -> f32 {
        let Some(target) = target else {
            inputs.push_zeros(FIGHT_INPUTS);
            return 1.0;
        };
        let odds = &self.attack[target.index()];
        let dies = odds.dies[kind as usize];
        let kills = odds.kills[kind as usize];
        let kinds = self.belief.own.kinds(target);
        let least_material = kinds.iter().find(|&kind| kind != Kind::Engineer).map_or(0.0, material);
        let has_just_moved =
            self.belief.public.latest[target.seat()].is_some_and(|(_, arrived)| arrived == to);
        let chance = |kind| self.chance(target, kind);
        inputs.push([1.0, dies, kills, 3.0 * odds.gain[kind as usize], 2.0 * dies * material(kind)]);
        inputs.push([self.expected_material[target.index()], least_material]);
        inputs.push([
            2.0 * chance(Kind::Flag),
            chance(Kind::Mine),
            chance(Kind::Bomb),
            chance(Kind::Marshal),
        ]);
        inputs.push([kinds.iter().count() as f32 / 10.0]);
        inputs.push_flags([dies < 0.01, kills < 0.01, has_just_moved]);
        // A kill matters more near a flag, and most of all beside one of the team's own.
        for (index, army) in self.armies.iter().enumerate() {
            let edges = self.flag_distance(army, to);
            inputs.push([2.0 * kills * nearness(edges) * nearness(edges)]);
            if matches!(index, OWN | PARTNER) {
                inputs.push([if edges == 1 { 2.0 * kills } else { 0.0 }]);
            }
        }
        1.0 - dies
    }

    /// Describes a point: whose ground it lies on, what sort it is, and how near it is to each flag.
    #[inline(always)]
    fn push_point(&self, point: Point, inputs: &mut Inputs) {
        /// The board is a cross, whose four arms are six lines deep.
        const ARM_DEPTH: usize = 6;
        let public = self.belief.public;
        let links = self.board.links(point);
        let place = self.geography.place(point);
        // The zones are each line of the seat's own arm, of the partner's and of an enemy's, then any arm without an
        // army, and then the centre.
        let zone = match place.and_then(|place| Some((self.army_index(place.owner(public)?), place.line()))) {
            Some((index, line)) => ARM_DEPTH * [0, 2, 1, 2][index] + line,
            None => 3 * ARM_DEPTH + usize::from(place.is_none()),
        };
        inputs.push_one_hot(3 * ARM_DEPTH + 2, zone);
        inputs.push_flags([links.is_camp, links.is_headquarters, !links.rails.is_empty()]);
        let edges = self.armies.map(|army| self.flag_distance(&army, point));
        inputs.push_one_hot(5, edges[OWN].max(1) as usize - 1);
        inputs.push_one_hot(4, edges[PARTNER].max(1) as usize - 1);
        inputs.push_one_hot(8, edges[NEXT_ENEMY].min(edges[PREVIOUS_ENEMY]) as usize);
        for army in [&self.armies[OWN], &self.armies[PARTNER]] {
            // A point blocks if it lies on a shortest path from the intruder to the flag.
            let blocks = army.intruder.zip(army.flag).map_or(0.0, |((enemy, edges), (flag, _))| {
                let detour = self.board.distance(enemy, point) + self.board.distance(point, flag) - edges;
                if detour == 0 { 2.0 * nearness(edges) } else { 0.0 }
            });
            inputs.push([blocks]);
        }
    }

    #[inline(always)]
    fn flag_distance(&self, army: &Army, point: Point) -> i32 {
        army.flag.map_or(NO_FLAG_DISTANCE, |(flag, _)| self.board.distance(point, flag))
    }

    /// Describes who could reach a piece of this kind on `point`, leaving out the pieces that are `gone`.
    ///
    /// Each value is a maximum. Over the enemies, they are the expected loss, the chance of dying and their material.
    /// Over the seat's own pieces, they are the material and the chance of a bomb. The last is the partner's material.
    #[inline(always)]
    fn exposure(&self, kind: Kind, point: Point, reachers: PieceSet, gone: [Piece; 2]) -> [f32; 6] {
        let mut maxima = [0.0; 6];
        if is_sheltered(self.belief.public, point) {
            return maxima;
        }
        for piece in reachers.filter(|piece| !gone.contains(piece)) {
            let material = self.expected_material[piece.index()];
            let values = match self.army_index(piece.seat()) {
                OWN => [0.0, 0.0, 0.0, material, self.chance(piece, Kind::Bomb), 0.0],
                PARTNER => [0.0, 0.0, 0.0, 0.0, 0.0, material],
                _ => {
                    let odds = &self.defence[piece.index()];
                    [-2.0 * odds.gain[kind as usize], odds.dies[kind as usize], material, 0.0, 0.0, 0.0]
                }
            };
            maxima = std::array::from_fn(|index| fast_max(maxima[index], values[index]));
        }
        maxima
    }

    /// Describes whom the mover could reach from `point`.
    ///
    /// Each value is a maximum. Over the enemies, they are the gain, the gain without risk, the material, and the
    /// chances of a flag and of a mine. Over the friends that it would guard, they are the material and the chance of
    /// a flag.
    #[inline(always)]
    fn targets(&self, mover: &Mover, point: Point) -> [f32; 7] {
        const SAFE_BELOW: f32 = 0.05;
        let mut maxima = [0.0; 7];
        if self.board.links(point).is_headquarters {
            return maxima;
        }
        for reached in self.board.reach(&mover.cells, point, false) {
            let Some(other) = mover.cells[reached] else { continue };
            if is_sheltered(self.belief.public, reached) {
                continue;
            }
            let material = self.expected_material[other.index()];
            let flag = 2.0 * self.chance(other, Kind::Flag);
            let values = match self.army_index(other.seat()) {
                OWN | PARTNER => [0.0, 0.0, 0.0, 0.0, 0.0, material, flag],
                _ => {
                    let odds = &self.attack[other.index()];
                    let gain = 2.0 * odds.gain[mover.kind as usize];
                    let safe_gain = if odds.dies[mover.kind as usize] < SAFE_BELOW { gain } else { 0.0 };
                    [gain, safe_gain, material, flag, self.chance(other, Kind::Mine), 0.0, 0.0]
                }
            };
            maxima = std::array::from_fn(|index| fast_max(maxima[index], values[index]));
        }
        maxima
    }

    /// The best expected gain from attacking any enemy, discounted by its distance from `point`.
    #[inline(always)]
    fn prey_pull(&self, kind: Kind, point: Point) -> f32 {
        let mut best = 0.0;
        for (prey, gain) in self.prey[kind as usize] {
            let Some(prey) = prey else { break };
            best = fast_max(best, gain * 6.0 / (4 + self.board.distance(point, prey)) as f32);
        }
        best
    }
}
