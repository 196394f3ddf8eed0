//! The critic's inputs: one part for each army, from the seat to move on, and one for the table.
//!
//! Stored weights depend on every index and every factor, so a change here needs a new version of the weights.

use qipai_engine::{Seat, with_simd};
use qipai_nn::SparseVec;

use crate::bots::belief::is_sheltered;
use crate::bots::geography::{Geography, Place};
use crate::bots::policy::{MOBILE_KINDS, material, nearness};
use crate::rules::{
    Junqi, Kind, Marginals, Piece, Point, Preset, SLOTS, Visibility, are_enemies, enemy_seats, partner_seat,
};

/// The kinds that fight by rank come first in [`Kind::ALL`].
const RANKED_KINDS: usize = 9;
/// Outside its own arm, a piece is in the centre, in an empty arm, or in one of three zones of its partner's arm or of
/// an enemy's.
const PLACES: usize = SLOTS + 2 + 2 * 3;
/// Whoever stands in an army's arm is one of its own pieces, its mine, its partner's piece or an enemy's.
const OCCUPANTS: usize = 4;
const PLACEMENT_INPUTS: usize = Kind::COUNT * PLACES + MOBILE_KINDS * SLOTS + OCCUPANTS * SLOTS;
pub(super) const ARMY_INPUTS: usize = PLACEMENT_INPUTS + 4 + 2 * Kind::COUNT + 22;
pub(super) const TABLE_INPUTS: usize = 15 + 2 * Kind::COUNT + RANKED_KINDS;
/// The limit on moves without a fight that the network has learnt. A longer limit, or none, counts as this one.
const QUIET_LIMIT: u16 = 70;

/// An arm holds 30 pieces and an army 25. Each has at most two inputs, and there are 50 others.
type Part = SparseVec<168>;

/// Whom the even seats face in a training game. The critic is told, so that a weak opponent does not colour its
/// estimates of games between equals.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Handicap {
    None,
    PastSelf,
    Medium,
}

#[derive(Clone)]
pub(crate) struct CriticInputs {
    pub(super) armies: [Part; 4],
    pub(super) table: Part,
}

/// What the inputs need to know of one army.
#[derive(Clone, Copy, Default)]
struct Tally {
    counts: [f32; Kind::COUNT],
    /// For each kind, the sum over its pieces of the chance that an onlooker gives to the truth.
    exposure: [f32; Kind::COUNT],
    movers: f32,
    strongest: Option<Kind>,
    flag: Option<(Point, Place)>,
    /// The most material that one of its attacks gains: of all, and of those that look good to the attacker.
    gains: [f32; 2],
    /// The same for the attacks on it.
    losses: [f32; 2],
    can_take_flag: bool,
    can_lose_flag: bool,
    /// An enemy can move next to its flag and survive.
    can_be_breached: bool,
}

impl CriticInputs {
    pub(crate) fn new(game: &Junqi, appearance: &Marginals, handicap: Handicap) -> CriticInputs {
        with_simd(
            #[inline(always)]
            || {
                let public = game.public();
                let position = Position { game, appearance, geography: Geography::of(public.rules.preset) };
                let tallies = position.tally();
                let order = public.order_from(public.turn);
                let table = position.table_inputs(&order.map(|seat| tallies[seat]), handicap);
                let mut inputs = CriticInputs { armies: [Part::EMPTY; 4], table };
                for (index, army) in inputs.armies.iter_mut().enumerate() {
                    position.push_army(order[index], index, &tallies, army);
                }
                inputs
            },
        )
    }
}

/// The material of the even seats less that of the odd.
pub(crate) fn material_lead(game: &Junqi) -> f32 {
    let signed = |(piece, _): (Piece, Point)| {
        let value = game.ranks[piece.index()].map_or(0.0, material);
        if are_enemies(piece.seat(), Seat(0)) { -value } else { value }
    };
    game.public().pieces().map(signed).sum()
}

/// The material that the attacker's side gains by a fight.
#[inline(always)]
fn gain(attacker: Kind, defender: Kind) -> f32 {
    let [dies, kills] = attacker.attacks(defender, false).deaths().map(f32::from);
    kills * material(defender) - dies * material(attacker)
}

struct Position<'a> {
    game: &'a Junqi,
    appearance: &'a Marginals,
    geography: &'static Geography,
}

impl Position<'_> {
    #[inline(always)]
    fn army(&self, seat: Seat) -> impl Iterator<Item = (Piece, Kind, Point)> {
        let with_kind =
            |(piece, point): (Piece, Point)| Some((piece, self.game.ranks[piece.index()]?, point));
        self.game.public().army(seat).filter_map(with_kind)
    }

    #[inline(always)]
    fn is_mover(&self, kind: Kind, point: Point) -> bool {
        kind.is_mobile() && !self.game.public().board().is_headquarters(point)
    }

    #[inline(always)]
    fn tally(&self) -> [Tally; 4] {
        let public = self.game.public();
        let mut tallies = [Tally::default(); 4];
        for seat in public.alive.iter() {
            let tally = &mut tallies[seat];
            for (piece, kind, point) in self.army(seat) {
                tally.counts[kind as usize] += 1.0;
                tally.exposure[kind as usize] += self.appearance[piece.index()][kind as usize];
                if self.is_mover(kind, point) {
                    tally.movers += 1.0;
                    tally.strongest = tally.strongest.max(Some(kind).filter(|&kind| kind != Kind::Bomb));
                } else if kind == Kind::Flag {
                    tally.flag = self.geography.place(point).map(|place| (point, place));
                }
            }
        }
        for seat in public.alive.iter() {
            self.tally_attacks(seat, &mut tallies);
        }
        tallies
    }

    #[inline(always)]
    fn tally_attacks(&self, seat: Seat, tallies: &mut [Tally; 4]) {
        let public = self.game.public();
        let board = public.board();
        let enemies = enemy_seats(seat);
        let gates =
            enemies.map(|enemy| tallies[enemy].flag.map(|(flag, _)| board.reach(&public.cells, flag, false)));
        for (_, kind, from) in self.army(seat) {
            let destinations = board.destinations(&public.cells, from, seat, kind);
            for to in destinations & public.cells.occupied() {
                let Some(target) = public.cells[to].filter(|_| !is_sheltered(public, to)) else { continue };
                let Some(defender) = self.game.ranks[target.index()] else { continue };
                let chances = Kind::ALL.into_iter().zip(self.appearance[target.index()]);
                let looks_good = chances.map(|(guess, chance)| chance * gain(kind, guess)).sum::<f32>() > 0.0;
                let gain = gain(kind, defender);
                for (index, gain) in [gain, if looks_good { gain } else { 0.0 }].into_iter().enumerate() {
                    tallies[seat].gains[index] = tallies[seat].gains[index].max(gain);
                    tallies[target.seat()].losses[index] = tallies[target.seat()].losses[index].max(gain);
                }
                tallies[seat].can_take_flag |= defender == Kind::Flag;
                tallies[target.seat()].can_lose_flag |= defender == Kind::Flag;
            }
            for (enemy, gates) in enemies.into_iter().zip(gates) {
                for gate in destinations & gates.unwrap_or_default() {
                    let guard = public.cells[gate].and_then(|guard| self.game.ranks[guard.index()]);
                    tallies[enemy].can_be_breached |=
                        guard.is_none_or(|guard| !kind.attacks(guard, false).deaths()[0]);
                }
            }
        }
    }

    /// An army that is out has no inputs.
    #[inline(always)]
    fn push_army(&self, seat: Seat, turns_later: usize, tallies: &[Tally; 4], inputs: &mut Part) {
        let tally = &tallies[seat];
        let Some((flag, flags_place)) = tally.flag else { return };
        let enemies = enemy_seats(seat);
        let strongest_enemy = tallies[enemies[0]].strongest.max(tallies[enemies[1]].strongest);
        let unbeatable = Kind::ALL[..RANKED_KINDS].iter().filter(|&&kind| Some(kind) > strongest_enemy);
        let unbeatable: f32 = unbeatable.map(|&kind| tally.counts[kind as usize]).sum();
        self.push_placement(seat, flags_place, inputs);
        inputs.push_one_hot(4, turns_later);
        inputs.push(tally.counts.map(|count| count / 2.0));
        inputs.push(tally.exposure.map(|chance| chance / 2.0));
        inputs.push([unbeatable.min(3.0) / 2.0, 2.0 / (1.0 + tally.movers), tally.movers / 10.0]);
        inputs.push(tally.gains);
        inputs.push(tally.losses);
        inputs.push_flags([tally.can_take_flag, tally.can_lose_flag, tally.can_be_breached]);
        inputs.push_flags([tallies[partner_seat(seat)].flag.is_none(), tally.strongest < strongest_enemy]);
        self.push_pressure([seat, partner_seat(seat)], flag, inputs);
        self.push_pressure(enemies, flag, inputs);
        debug_assert_eq!(inputs.next_index(), ARMY_INPUTS);
    }

    /// Gives the place of each of the army's pieces, the kind and slot of each invader, and who stands on each slot.
    #[inline(always)]
    fn push_placement(&self, seat: Seat, flag: Place, inputs: &mut Part) {
        const INVADERS: usize = Kind::COUNT * PLACES;
        const OCCUPANCY: usize = INVADERS + MOBILE_KINDS * SLOTS;
        /// There are many of these inputs, so each is small.
        const ON: f32 = 0.5;
        let public = self.game.public();
        for (_, kind, point) in self.army(seat) {
            let place = match self.geography.place(point).map(|place| (place, place.owner(public))) {
                Some((place, Some(owner))) if owner == seat => place.slot_beside(flag),
                Some((place, Some(owner))) => {
                    SLOTS + 3 * usize::from(are_enemies(owner, seat)) + place.line() / 2
                }
                Some((_, None)) => PLACES - 2,
                None => PLACES - 1,
            };
            inputs.add_ahead(kind as usize * PLACES + place, ON);
        }
        for point in (0..SLOTS).map(|slot| Point::slot(public.rules.arm(seat), slot)) {
            let Some((piece, place)) = public.cells[point].zip(self.geography.place(point)) else { continue };
            let Some(kind) = self.game.ranks[piece.index()] else { continue };
            let slot = place.slot_beside(flag);
            let occupant = if piece.seat() == seat {
                usize::from(kind == Kind::Mine)
            } else if are_enemies(piece.seat(), seat) {
                inputs.add_ahead(INVADERS + kind as usize * SLOTS + slot, 1.0);
                3
            } else {
                2
            };
            inputs.add_ahead(OCCUPANCY + occupant * SLOTS + slot, ON);
        }
        inputs.push_zeros(PLACEMENT_INPUTS);
    }

    /// Describes how near one team's pieces are to a `flag`: all of them, their material, the strongest, the nearest
    /// engineer and the nearest bomb.
    #[inline(always)]
    fn push_pressure(&self, team: [Seat; 2], flag: Point, inputs: &mut Part) {
        let mut pressure = [0.0_f32; 5];
        for seat in team {
            for (_, kind, point) in self.army(seat).filter(|&(_, kind, point)| self.is_mover(kind, point)) {
                let near = nearness(self.geography.moves_apart(point, flag) - 1);
                pressure[0] += near * near / 2.0;
                pressure[1] += near * near * material(kind);
                let (index, weight) = match kind {
                    Kind::Engineer => (3, 1.0),
                    Kind::Bomb => (4, 1.0),
                    _ => (2, 2.0 * material(kind)),
                };
                pressure[index] = pressure[index].max(weight * near);
            }
        }
        inputs.push(pressure);
    }

    /// The `tallies` are in the order of play.
    #[inline(always)]
    fn table_inputs(&self, tallies: &[Tally; 4], handicap: Handicap) -> Part {
        let public = self.game.public();
        let rules = public.rules;
        let sign = if are_enemies(public.turn, Seat(0)) { -1.0 } else { 1.0 };
        let quiet_limit = rules.quiet.unwrap_or(QUIET_LIMIT).min(QUIET_LIMIT);
        let moves_left = rules.quiet.map_or(QUIET_LIMIT, |limit| limit.saturating_sub(public.quiet));
        let quiet = 1.0 - f32::from(moves_left.min(quiet_limit)) / f32::from(QUIET_LIMIT);
        let [ours, theirs] = [0, 1].map(|team| -> [f32; Kind::COUNT] {
            std::array::from_fn(|kind| tallies[team].counts[kind] + tallies[team + 2].counts[kind])
        });
        let lead: f32 = Kind::ALL
            .iter()
            .map(|&kind| material(kind) * (ours[kind as usize] - theirs[kind as usize]))
            .sum();
        let mut inputs = Part::starting_at(0);
        inputs.push([1.0, lead / 4.0, lead.clamp(-2.0, 2.0) / 2.0, quiet]);
        inputs.push([(3.0 * quiet - 2.0).max(0.0), (10.0 * quiet - 9.0).max(0.0)]);
        inputs.push([(public.turns as f32 / 400.0).min(2.0)]);
        inputs
            .push([Handicap::PastSelf, Handicap::Medium].map(|one| if one == handicap { sign } else { 0.0 }));
        inputs.push_flags([handicap == Handicap::Medium, rules.preset == Preset::FourGj, rules.seats == 2]);
        inputs.push_flags([rules.visibility == Visibility::Partner, rules.visibility == Visibility::Open]);
        inputs.push([tallies[0].gains[1]]);
        inputs.push(ours.map(|count| count / 3.0));
        inputs.push(theirs.map(|count| count / 3.0));
        // These say, from the marshal down, how many more pieces of that rank or above the team has.
        let mut surplus = 0.0_f32;
        for kind in (0..RANKED_KINDS).rev() {
            surplus += ours[kind] - theirs[kind];
            inputs.push([surplus.clamp(-3.0, 3.0) / 2.0]);
        }
        debug_assert_eq!(inputs.next_index(), TABLE_INPUTS);
        inputs
    }
}
