//! The inputs that set a move in its context: the threats that stand, how the pieces look to the enemies, and the
//! exact point relative to the nearest flag.

use super::features::{Features, MOBILE_KINDS, NEXT_ENEMY, OWN, PARTNER, PREVIOUS_ENEMY, PieceSet};
use super::inputs::{Inputs, Mover, fast_max, nearness};
use crate::bots::belief::is_sheltered;
use crate::rules::{Kind, Point, Preset, SLOTS, Visibility};

/// A point is in the seat's own arm, its partner's or an enemy's, or elsewhere.
const GROUND_INPUTS: usize = 3 * SLOTS + 1;
const OUTLOOK_INPUTS: usize = GROUND_INPUTS + 15;
const TARGET_INPUTS: usize = Kind::COUNT + 6;
pub(super) const TABLE_CONTEXT: usize = 7 + 2 * 3 + 4 * 4;
pub(super) const PIECE_CONTEXT: usize = MOBILE_KINDS + 8 + OUTLOOK_INPUTS;
pub(super) const MOVE_CONTEXT: usize = TARGET_INPUTS + 4 + OUTLOOK_INPUTS;

impl Features<'_> {
    #[inline(always)]
    pub(super) fn push_table_context(&self, inputs: &mut Inputs) {
        let rules = self.belief.public.rules;
        let threats = &self.threats;
        let own_flag = self.armies[OWN].flag.and_then(|(point, _)| self.belief.public.cells[point]);
        let flags_exposure =
            own_flag.map_or(0.0, |flag| self.onlooker.appearance[flag.index()][Kind::Flag as usize]);
        inputs.push_flags([rules.preset == Preset::FourGj, rules.visibility != Visibility::Hidden]);
        inputs.push([2.0 * flags_exposure - 1.0, 2.0 * threats.best_gain]);
        inputs.push(threats.worst.map(|loss| 2.0 * loss));
        inputs.push([(self.belief.public.turns as f32 / 400.0).min(2.0)]);
        for siege in &threats.sieges {
            inputs.push_flags([siege.takers != PieceSet::EMPTY, siege.raiders != PieceSet::EMPTY]);
            inputs.push([siege.breach]);
        }
        for army in &self.armies {
            let count = |kind: Kind| army.counts[kind as usize];
            let scarcity = if army.flag.is_some() { 2.0 / (1.0 + army.movers) } else { 0.0 };
            inputs.push([scarcity, count(Kind::Engineer) / 2.0]);
            inputs.push([count(Kind::MajorGeneral) / 2.0, count(Kind::Brigadier) / 2.0]);
        }
    }

    #[inline(always)]
    pub(super) fn push_piece_context(&self, mover: &Mover, inputs: &mut Inputs) {
        /// Smaller chances are left out, which spares their rows.
        const NEGLIGIBLE: f32 = 0.02;
        let Mover { piece, kind, from, .. } = *mover;
        let appearance = &self.onlooker.appearance[piece.index()];
        let enemies = PieceSet::enemies_of(piece.seat());
        inputs.push::<MOBILE_KINDS>(std::array::from_fn(|kind| {
            if appearance[kind] < NEGLIGIBLE { 0.0 } else { appearance[kind] }
        }));
        inputs.push([appearance[kind as usize], appearance[Kind::Mine as usize]]);
        inputs.push([self.onlooker.apparent_material(piece)]);
        inputs.push_flags([self.onlooker.moves_of(piece) == 0]);
        for siege in &self.threats.sieges {
            let opens = |gate: Point| {
                mover.unblocked[gate.index()].and(enemies).any(|enemy| !siege.raiders.has(enemy))
            };
            inputs.push_flags([siege.gates.contains(from), siege.gates.into_iter().any(opens)]);
        }
        self.push_outlook(mover, from, 1.0, inputs);
    }

    #[inline(always)]
    pub(super) fn push_move_context(&self, mover: &Mover, to: Point, survives: f32, inputs: &mut Inputs) {
        let public = self.belief.public;
        match public.cells[to].filter(|_| !is_sheltered(public, to)) {
            Some(target) => {
                let kills = self.attack[target.index()].kills[mover.kind as usize];
                inputs.push(self.belief.marginals[target.index()]);
                inputs.push([2.0 * kills * self.threats.stakes[target.index()]]);
                inputs.push_flags([self.onlooker.moves_of(target) == 0]);
                for siege in &self.threats.sieges {
                    inputs.push(
                        [siege.takers, siege.raiders]
                            .map(|set| if set.has(target) { 2.0 * kills } else { 0.0 }),
                    );
                }
            }
            None => inputs.push_zeros(TARGET_INPUTS),
        }
        for siege in &self.threats.sieges {
            // A piece is in a raider's way if that can reach its point, and the point is nearer to the gates.
            let is_in_the_way = self.reachers[to.index()].and(siege.raiders) != PieceSet::EMPTY
                && siege.gates.into_iter().any(|gate| self.geography.moves_apart(to, gate) == 1);
            inputs.push_flags([siege.gates.contains(to), is_in_the_way]);
        }
        self.push_outlook(mover, to, survives, inputs);
    }

    /// Describes the mover on `point`, where it has this `chance` of standing.
    #[inline(always)]
    fn push_outlook(&self, mover: &Mover, point: Point, chance: f32, inputs: &mut Inputs) {
        let public = self.belief.public;
        let ground = self.geography.place(point).and_then(|place| {
            let army = self.army_index(place.owner(public)?);
            let flag = self.geography.place(self.armies[army].flag?.0)?;
            Some(SLOTS * [0, 2, 1, 2][army] + place.slot_beside(flag))
        });
        inputs.push_one_hot(GROUND_INPUTS, ground.unwrap_or(usize::MAX));
        let moves_to =
            |goal: Option<Point>| goal.map_or(0.0, |goal| nearness(self.geography.moves_apart(point, goal)));
        inputs.push(self.armies.map(|army| 2.0 * moves_to(army.flag.map(|(flag, _)| flag))));
        inputs.push(
            [OWN, PARTNER].map(|army| moves_to(self.armies[army].intruder.map(|(intruder, _)| intruder))),
        );
        inputs.push(self.attackers(mover, point).map(|value| chance * value));
        inputs.push(self.support(mover, point).map(|value| chance * value));
    }

    /// Describes the enemies that could attack the mover on `point`.
    ///
    /// The values are the worst expected loss to the next enemy and to the previous one, the most by which an enemy
    /// seems to outrank the mover, and the best chance that the mover kills whoever attacks it.
    #[inline(always)]
    fn attackers(&self, mover: &Mover, point: Point) -> [f32; 4] {
        let mut maxima = [0.0; 4];
        if is_sheltered(self.belief.public, point) {
            return maxima;
        }
        let reachers = self.reachers[point.index()].union(mover.unblocked[point.index()]);
        for enemy in reachers.and(PieceSet::enemies_of(mover.piece.seat())) {
            let odds = &self.defence[enemy.index()];
            let loss = -2.0 * odds.gain[mover.kind as usize];
            let [to_next, to_previous] = [NEXT_ENEMY, PREVIOUS_ENEMY]
                .map(|army| if self.army_index(enemy.seat()) == army { loss } else { 0.0 });
            let boldness =
                self.expected_material[enemy.index()] - self.onlooker.apparent_material(mover.piece);
            let values = [to_next, to_previous, 2.0 * boldness, odds.kills[mover.kind as usize]];
            maxima = std::array::from_fn(|index| fast_max(maxima[index], values[index]));
        }
        maxima
    }

    /// Describes what the mover could do about the standing threats from `point`.
    ///
    /// The values are the most that is at stake for a friend that it guards, the most that an enemy which it could
    /// kill threatens, the sum of its gains over all targets, its room to move, and how many gates it covers.
    #[inline(always)]
    fn support(&self, mover: &Mover, point: Point) -> [f32; 5] {
        let [mut guarded, mut answered, mut gains] = [0.0; 3];
        if self.board.is_headquarters(point) {
            return [0.0; 5];
        }
        let reach = self.board.reach(&mover.cells, point, false);
        let enemies = PieceSet::enemies_of(mover.piece.seat());
        for reached in reach & mover.cells.occupied() {
            let Some(other) = mover.cells[reached] else { continue };
            let stake = 2.0 * self.threats.stakes[other.index()];
            if !enemies.has(other) {
                guarded = fast_max(guarded, stake);
            } else if !is_sheltered(self.belief.public, reached) {
                let odds = &self.attack[other.index()];
                answered = fast_max(answered, stake * odds.kills[mover.kind as usize]);
                gains += fast_max(0.0, odds.gain[mover.kind as usize]);
            }
        }
        let room = (reach - mover.cells.occupied()).len() as f32 / 8.0;
        let [own, partners] = &self.threats.sieges;
        [guarded, answered, gains, room, (reach & (own.gates | partners.gates)).len() as f32 / 2.0]
    }
}
