//! What a seat can work out about the whole board before it looks at its moves. [`super::inputs`] turns this into
//! the network's inputs.

use std::sync::LazyLock;

use qipai_engine::Seat;

use super::threats::Threats;
use crate::bots::belief::{Belief, is_sheltered};
use crate::bots::geography::Geography;
use crate::bots::onlooker::Onlooker;
use crate::rules::{Board, Cells, Kind, PIECES, POINTS, Piece, Point, PointSet, are_enemies};

const KINDS: usize = Kind::ALL.len();
/// The kinds that can move come first in [`Kind::ALL`].
pub(crate) const MOBILE_KINDS: usize = 10;
/// Dividing a piece's value by this brings it near 1, as an input should be.
const MATERIAL_UNIT: f32 = 100.0;
const MAX_PREY: usize = 8;

/// These are the indices of [`Features::armies`], in the order of play.
pub(super) const OWN: usize = 0;
pub(super) const NEXT_ENEMY: usize = 1;
pub(super) const PARTNER: usize = 2;
pub(super) const PREVIOUS_ENEMY: usize = 3;

/// A flag has inputs of its own, and does not count as material.
#[inline(always)]
pub(crate) fn material(kind: Kind) -> f32 {
    if kind == Kind::Flag { 0.0 } else { kind.value() as f32 / MATERIAL_UNIT }
}

/// The expected result of a fight with one enemy piece, for each kind of ours that may be in it.
#[derive(Clone, Copy, Default)]
pub(super) struct FightOdds {
    /// The chance that our piece dies.
    pub(super) dies: [f32; KINDS],
    /// The chance that the enemy's dies.
    pub(super) kills: [f32; KINDS],
    /// Our gain in material.
    pub(super) gain: [f32; KINDS],
}

impl FightOdds {
    fn against(enemy: Kind, enemy_attacks: bool) -> FightOdds {
        let mut odds = FightOdds::default();
        if enemy_attacks && !enemy.is_mobile() {
            return odds;
        }
        for kind in Kind::ALL {
            let [attacker, defender] = if enemy_attacks { [enemy, kind] } else { [kind, enemy] };
            let deaths = attacker.attacks(defender, false).deaths().map(f32::from);
            let dies = deaths[usize::from(enemy_attacks)];
            let kills = deaths[usize::from(!enemy_attacks)];
            odds.dies[kind as usize] = dies;
            odds.kills[kind as usize] = kills;
            odds.gain[kind as usize] = kills * material(enemy) - dies * material(kind);
        }
        odds
    }

    #[inline(always)]
    fn add_weighted(&mut self, chance: f32, other: &FightOdds) {
        for kind in 0..KINDS {
            self.dies[kind] += chance * other.dies[kind];
            self.kills[kind] += chance * other.kills[kind];
            self.gain[kind] += chance * other.gain[kind];
        }
    }
}

/// For each kind of enemy, this holds the odds when we attack it, and then when it attacks us.
static ODDS_BY_KIND: LazyLock<[[FightOdds; 2]; KINDS]> = LazyLock::new(|| {
    Kind::ALL.map(|enemy| [false, true].map(|enemy_attacks| FightOdds::against(enemy, enemy_attacks)))
});

/// A bit set of pieces, in which each seat has 32 slots.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct PieceSet(u128);

impl PieceSet {
    pub(super) const EMPTY: PieceSet = PieceSet(0);

    /// Every piece of the team that `seat` plays against.
    #[inline(always)]
    pub(super) fn enemies_of(seat: Seat) -> PieceSet {
        const EVEN_SEATS: u128 = 0xffff_ffff_0000_0000_ffff_ffff;
        PieceSet(if seat.0 % 2 == 1 { EVEN_SEATS } else { !EVEN_SEATS })
    }

    #[inline(always)]
    pub(super) fn and(self, other: PieceSet) -> PieceSet {
        PieceSet(self.0 & other.0)
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, piece: Piece) {
        self.0 |= 1 << piece.index();
    }

    #[inline(always)]
    pub(super) fn has(self, piece: Piece) -> bool {
        self.0 >> piece.index() & 1 == 1
    }

    #[inline(always)]
    pub(super) fn union(self, other: PieceSet) -> PieceSet {
        PieceSet(self.0 | other.0)
    }
}

impl Iterator for PieceSet {
    type Item = Piece;

    #[inline(always)]
    fn next(&mut self) -> Option<Piece> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(Piece::new(Seat(index / 32), usize::from(index % 32)))
    }
}

/// One army, as far as the seat knows it.
#[derive(Clone, Copy, Default)]
pub(super) struct Army {
    /// The expected number of each kind that is left.
    pub(super) counts: [f32; KINDS],
    pub(super) material: f32,
    /// The expected number of pieces that can still move.
    pub(super) movers: f32,
    /// Where the flag most likely is, and the chance of that.
    pub(super) flag: Option<(Point, f32)>,
    /// The enemy nearest to that point, and its distance in edges.
    pub(super) intruder: Option<(Point, i32)>,
}

pub(crate) struct Features<'a> {
    pub(super) belief: &'a Belief<'a>,
    pub(super) onlooker: &'a Onlooker,
    pub(super) board: &'static Board,
    pub(super) geography: &'static Geography,
    pub(super) threats: Threats,
    /// An army that is out of the game is empty.
    pub(super) armies: [Army; 4],
    /// The odds of attacking each enemy piece.
    pub(super) attack: [FightOdds; PIECES],
    /// The odds of being attacked by each enemy piece.
    pub(super) defence: [FightOdds; PIECES],
    pub(super) expected_material: [f32; PIECES],
    /// The pieces of either team that can reach each point in one move.
    pub(super) reachers: [PieceSet; POINTS],
    /// For each mobile kind, the enemies that it would gain most by attacking, best first, each with that gain.
    pub(super) prey: [[(Option<Point>, f32); MAX_PREY]; MOBILE_KINDS],
    /// For each ranked kind, the expected number of enemies that outrank it.
    pub(super) stronger_enemies: [f32; KINDS],
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub(crate) fn new(belief: &'a Belief<'a>, onlooker: &'a Onlooker) -> Features<'a> {
        let mut features = Features {
            belief,
            onlooker,
            board: belief.public.board(),
            geography: Geography::of(belief.public.rules.preset),
            threats: Threats::NONE,
            armies: Default::default(),
            attack: [FightOdds::default(); PIECES],
            defence: [FightOdds::default(); PIECES],
            expected_material: [0.0; PIECES],
            reachers: [PieceSet::default(); POINTS],
            prey: Default::default(),
            stronger_enemies: [0.0; KINDS],
        };
        for seat in belief.public.alive.iter() {
            features.add_army(seat);
        }
        for rank in (0..Kind::Marshal as usize).rev() {
            features.stronger_enemies[rank] =
                features.stronger_enemies[rank + 1] + features.enemy_count(Kind::ALL[rank + 1]);
        }
        features.threats = Threats::find(&features);
        features
    }

    #[inline(always)]
    fn add_army(&mut self, seat: Seat) {
        let belief = self.belief;
        let public = belief.public;
        let is_enemy = are_enemies(seat, belief.seat);
        let odds_by_kind = &*ODDS_BY_KIND;
        let mut army = Army::default();
        for (piece, point) in public.army(seat) {
            let index = piece.index();
            let chances = &belief.marginals[index];
            let is_free = !self.board.is_headquarters(point);
            for kind in belief.own.kinds(piece).iter() {
                let chance = chances[kind as usize];
                army.counts[kind as usize] += chance;
                army.movers += if kind.is_mobile() && is_free { chance } else { 0.0 };
                self.expected_material[index] += chance * material(kind);
                if is_enemy {
                    let [attack, defence] = &odds_by_kind[kind as usize];
                    self.attack[index].add_weighted(chance, attack);
                    self.defence[index].add_weighted(chance, defence);
                }
            }
            if is_enemy && !is_sheltered(public, point) {
                self.add_prey(piece, point);
            }
            army.material += self.expected_material[index];
            let flag_chance = chances[Kind::Flag as usize];
            if flag_chance > army.flag.map_or(0.0, |(_, chance)| chance) {
                army.flag = Some((point, flag_chance));
            }
            for reached in self.reach(piece, &public.cells) {
                self.reachers[reached.index()].insert(piece);
            }
        }
        army.intruder = army.flag.and_then(|(flag, _)| self.nearest_enemy(seat, flag));
        self.armies[self.army_index(seat)] = army;
    }

    /// Inserts an enemy into the sorted list of each kind that would gain enough by attacking it.
    #[inline(always)]
    fn add_prey(&mut self, enemy: Piece, point: Point) {
        for (prey, gain) in self.prey.iter_mut().zip(self.attack[enemy.index()].gain) {
            if gain > prey[MAX_PREY - 1].1 {
                let index = prey.partition_point(|&(_, other)| other >= gain);
                prey.copy_within(index..MAX_PREY - 1, index + 1);
                prey[index] = (Some(point), gain);
            }
        }
    }

    /// Finds the enemy of `seat` that is nearest to `flag`. A piece in a headquarters cannot move, and does not count.
    #[inline(always)]
    fn nearest_enemy(&self, seat: Seat, flag: Point) -> Option<(Point, i32)> {
        let public = self.belief.public;
        let enemy_seats = public.alive.iter().filter(|&other| are_enemies(seat, other));
        let points = enemy_seats.flat_map(|other| public.army(other)).map(|(_, point)| point);
        points
            .filter(|&point| !self.board.links(point).is_headquarters)
            .map(|point| (point, self.board.distance(point, flag)))
            .min_by_key(|&(_, distance)| distance)
    }

    /// A seat's index in `armies`.
    #[inline(always)]
    pub(super) fn army_index(&self, seat: Seat) -> usize {
        let own = self.belief.seat.index();
        let is_clockwise = self.belief.public.variant().clockwise;
        let turns_later = if is_clockwise { 4 + own - seat.index() } else { 4 + seat.index() - own };
        turns_later % 4
    }

    #[inline(always)]
    pub(super) fn enemy_count(&self, kind: Kind) -> f32 {
        self.armies[NEXT_ENEMY].counts[kind as usize] + self.armies[PREVIOUS_ENEMY].counts[kind as usize]
    }

    #[inline(always)]
    pub(super) fn chance(&self, piece: Piece, kind: Kind) -> f32 {
        self.belief.marginals[piece.index()][kind as usize]
    }

    /// The points where a piece could fight, as far as the seat knows.
    #[inline(always)]
    pub(super) fn reach(&self, piece: Piece, cells: &Cells) -> PointSet {
        let kinds = self.belief.own.kinds(piece);
        let may_move = kinds.iter().next().is_some_and(Kind::is_mobile);
        match self.belief.public.points[piece.index()] {
            Some(from) if may_move && !self.board.links(from).is_headquarters => {
                self.board.reach(cells, from, kinds.certain() == Some(Kind::Engineer))
            }
            _ => PointSet::default(),
        }
    }
}
