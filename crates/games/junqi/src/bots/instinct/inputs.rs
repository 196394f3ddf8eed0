//! What the network is shown of the table, of a piece and of a move. Each input's place is fixed by the weights.

use super::layer::Inputs;
use super::survey::{Army, Pieces, Survey, worth};
use crate::bots::outlook::is_sheltered;
use crate::rules::{Cells, Kind, POINTS, Piece, Point, are_enemies};

const PIECE_START: usize = 38;
const MOVE_START: usize = PIECE_START + 75;
pub(super) const INPUTS: usize = MOVE_START + 88;

/// Falls from 1 with the number of edges.
#[inline(always)]
pub(super) fn nearness(edges: i32) -> f32 {
    2.0 / (2 + edges) as f32
}

#[inline(always)]
fn greater(one: f32, other: f32) -> f32 {
    if other > one { other } else { one }
}

/// One of the seat's pieces, and the board once it has been picked up.
pub(super) struct Lifted {
    pub(super) piece: Piece,
    pub(super) kind: Kind,
    pub(super) from: Point,
    cells: Cells,
    /// Who can get to each point now that it is out of their way.
    unblocked: [Pieces; POINTS],
    exposure: [f32; 6],
    /// The best expected gain from attacking an enemy, less for each edge of the way there.
    lure: f32,
}

impl Survey<'_> {
    #[inline(always)]
    pub(super) fn table(&self) -> Inputs {
        let (mut inputs, public, [own, next, partner, last]) =
            (Inputs::from(0), self.outlook.public, &self.armies);
        let quiet = f32::from(public.quiet) / f32::from(public.rules.quiet.unwrap_or(70).min(70));
        let lead = (own.material + partner.material - next.material - last.material) / 8.0;
        inputs.put([
            1.0,
            quiet.min(1.0),
            greater(0.0, 3.0 * quiet - 2.0).min(1.0),
            lead,
            lead.clamp(-0.3, 0.3) * 3.0,
        ]);
        inputs.put([self.enemy_count(Kind::Engineer) / 4.0]);
        for army in &self.armies {
            let count = |kind: Kind| army.counts[kind as usize];
            let peril = army.intruder.map_or(0.0, |(_, edges)| nearness(edges - 1));
            inputs.flags([army.flag.is_none(), army.flag.is_some_and(|(_, chance)| chance > 0.99)]);
            inputs.put([army.material / 8.0, peril, count(Kind::Marshal), count(Kind::General)]);
            inputs.put([count(Kind::Bomb) / 2.0, count(Kind::Mine) / 3.0]);
        }
        debug_assert_eq!(inputs.next, PIECE_START);
        inputs
    }

    #[inline(always)]
    pub(super) fn lift(&self, piece: Piece, kind: Kind, from: Point) -> (Lifted, Inputs) {
        let (public, mut inputs) = (self.outlook.public, Inputs::from(PIECE_START));
        let (mut cells, mut unblocked, reachers) =
            (public.cells, [Pieces::default(); POINTS], self.reachers[from.index()]);
        cells.take(from);
        // What it shields from the enemies behind it.
        let mut shielded = 0.0;
        for other in reachers.filter(|_| !self.board.links(from).rails.is_empty()) {
            for point in self.reach(other, &cells) {
                unblocked[point.index()].add(other);
                let is_new =
                    are_enemies(other.seat(), piece.seat()) && !self.reachers[point.index()].has(other);
                let friend = cells[point].filter(|friend| !are_enemies(friend.seat(), piece.seat()));
                if let Some(friend) = friend.filter(|_| is_new) {
                    let kind = self.outlook.memory.own.kinds(friend).certain().unwrap_or(Kind::Major);
                    shielded = greater(shielded, -2.0 * self.defence[other.index()].gain[kind as usize]);
                }
            }
        }
        let exposure = self.exposure(kind, from, reachers, [piece; 2]);
        let known = self.outlook.memory.common.kinds(piece);
        let floor = known.iter().find(|&kind| kind != Kind::Engineer).map_or(0.0, worth);
        let betters = if kind == Kind::Bomb { 0.0 } else { self.betters[kind as usize] };
        inputs.one_of(10, kind as usize);
        inputs.put([worth(kind), 1.0 / (1.0 + betters), floor, shielded]);
        inputs.flags([kind != Kind::Bomb && betters < 0.01, known.certain().is_some()]);
        inputs.flags([known.contains(Kind::Bomb), known.contains(Kind::Mine)]);
        inputs.flags([public.latest[piece.seat()].is_some_and(|(_, to)| to == from)]);
        inputs.put(exposure);
        self.place(from, &mut inputs);
        let lifted = Lifted { piece, kind, from, cells, unblocked, exposure, lure: self.lure(kind, from) };
        inputs.put(self.targets(&lifted, from));
        inputs.put([lifted.lure]);
        debug_assert_eq!(inputs.next, MOVE_START);
        (lifted, inputs)
    }

    #[inline(always)]
    pub(super) fn go(&self, lifted: &Lifted, to: Point) -> Inputs {
        let (public, mut inputs) = (self.outlook.public, Inputs::from(MOVE_START));
        let Lifted { piece, kind, from, .. } = *lifted;
        let target = public.cells[to];
        let survives = self.fight(kind, target.filter(|_| !is_sheltered(public, to)), to, &mut inputs);
        let reachers = self.reachers[to.index()].or(lifted.unblocked[to.index()]);
        let exposure = self.exposure(kind, to, reachers, [piece, target.unwrap_or(piece)]);
        inputs.put(exposure.map(|value| survives * value));
        inputs.put([lifted.exposure[0] - survives * exposure[0]]);
        self.place(to, &mut inputs);
        inputs.put(self.targets(lifted, to).map(|value| survives * value));
        inputs.put([4.0 * (self.lure(kind, to) - lifted.lure)]);
        let nearer = |goal: Option<Point>| {
            goal.map_or(0.0, |goal| (self.board.distance(from, goal) - self.board.distance(to, goal)) as f32)
        };
        let towards = self.armies.map(|army| nearer(army.flag.map(|(flag, _)| flag)).clamp(-4.0, 4.0) / 3.0);
        let strength = |army: &Army| army.flag.map_or(f32::MAX, |_| army.material);
        let weaker = if strength(&self.armies[1]) <= strength(&self.armies[3]) { 1 } else { 3 };
        inputs.put(towards);
        inputs.put([towards[weaker]]);
        for army in [&self.armies[0], &self.armies[2]] {
            let urgency = army.intruder.map_or(0.0, |(_, edges)| nearness(edges - 1));
            inputs.put([urgency * nearer(army.intruder.map(|(point, _)| point)).clamp(-3.0, 3.0) / 2.0]);
        }
        let turns = kind == Kind::Engineer && !self.board.is_straight(&public.cells, from, to);
        let is_back = public.latest[piece.seat()] == Some((to, from));
        inputs.flags([turns, is_back, target.is_some() && is_sheltered(public, to)]);
        debug_assert_eq!(inputs.next, INPUTS);
        inputs
    }

    /// Returns the chance of standing on `to` afterwards.
    #[inline(always)]
    fn fight(&self, kind: Kind, target: Option<Piece>, to: Point, inputs: &mut Inputs) -> f32 {
        let Some(target) = target else {
            inputs.next += 21;
            return 1.0;
        };
        let (meeting, at) = (&self.attack[target.index()], kind as usize);
        let (dies, kills, gain) = (meeting.dies[at], meeting.kills[at], meeting.gain[at]);
        let kinds = self.outlook.memory.own.kinds(target);
        let floor = kinds.iter().find(|&kind| kind != Kind::Engineer).map_or(0.0, worth);
        let chance = |kind| self.chance(target, kind);
        inputs.put([
            1.0,
            dies,
            kills,
            3.0 * gain,
            2.0 * dies * worth(kind),
            self.worths[target.index()],
            floor,
        ]);
        inputs.put([2.0 * chance(Kind::Flag), chance(Kind::Mine), chance(Kind::Bomb), chance(Kind::Marshal)]);
        inputs.put([kinds.iter().count() as f32 / 10.0]);
        inputs.flags([
            dies < 0.01,
            kills < 0.01,
            self.outlook.public.latest[target.seat()].is_some_and(|(_, at)| at == to),
        ]);
        for (order, army) in self.armies.iter().enumerate() {
            let edges = army.flag.map_or(99, |(flag, _)| self.board.distance(to, flag));
            inputs.put([2.0 * kills * nearness(edges) * nearness(edges)]);
            if order % 2 == 0 {
                inputs.put([if edges == 1 { 2.0 * kills } else { 0.0 }]);
            }
        }
        1.0 - dies
    }

    /// What sort of point it is, whose ground it lies on, and how near it is to each flag.
    #[inline(always)]
    fn place(&self, point: Point, inputs: &mut Inputs) {
        let (links, rules) = (self.board.links(point), &self.outlook.public.rules);
        let [row, column] = point.coords().map(usize::from);
        let (arm, line) = match (row, column) {
            (11.., _) => (0, row - 11),
            (_, 11..) => (1, column - 11),
            (..6, _) => (2, 5 - row),
            (_, ..6) => (3, 5 - column),
            _ => (4, 0),
        };
        let owner = self.outlook.public.alive.iter().find(|&seat| rules.arm(seat) == arm);
        let ground = owner.map(|seat| [0, 2, 1, 2][self.order(seat)]);
        inputs.one_of(20, ground.map_or(18 + usize::from(arm == 4), |ground| 6 * ground + line));
        inputs.flags([links.is_camp, links.is_headquarters, !links.rails.is_empty()]);
        let edges =
            self.armies.map(|army| army.flag.map_or(99, |(flag, _)| self.board.distance(point, flag)));
        inputs.one_of(5, edges[0].max(1) as usize - 1);
        inputs.one_of(4, edges[2].max(1) as usize - 1);
        inputs.one_of(8, edges[1].min(edges[3]) as usize);
        for army in [&self.armies[0], &self.armies[2]] {
            // Whether it stands in the nearest enemy's way.
            let blocks = army.intruder.zip(army.flag).map_or(0.0, |((enemy, edges), (flag, _))| {
                let detour = self.board.distance(enemy, point) + self.board.distance(point, flag) - edges;
                if detour == 0 { 2.0 * nearness(edges) } else { 0.0 }
            });
            inputs.put([blocks]);
        }
    }

    /// The best that the piece could attack from `point`: in gain, in safe gain, in worth, and as a flag or a mine.
    #[inline(always)]
    fn targets(&self, lifted: &Lifted, point: Point) -> [f32; 7] {
        let (mut best, at) = ([0.0; 7], lifted.kind as usize);
        if self.board.links(point).is_headquarters {
            return best;
        }
        for reached in self.board.reach(&lifted.cells, point, false) {
            let Some(other) = lifted.cells[reached] else { continue };
            let worth = self.worths[other.index()];
            let values = match self.order(other.seat()) {
                _ if is_sheltered(self.outlook.public, reached) => continue,
                // It would avenge a friend.
                0 | 2 => [0.0, 0.0, 0.0, 0.0, 0.0, worth, 2.0 * self.chance(other, Kind::Flag)],
                _ => {
                    let (gain, dies) =
                        (self.attack[other.index()].gain[at], self.attack[other.index()].dies[at]);
                    let [flag, mine] = [Kind::Flag, Kind::Mine].map(|kind| self.chance(other, kind));
                    [
                        2.0 * gain,
                        if dies < 0.05 { 2.0 * gain } else { 0.0 },
                        worth,
                        2.0 * flag,
                        mine,
                        0.0,
                        0.0,
                    ]
                }
            };
            best = std::array::from_fn(|at| greater(best[at], values[at]));
        }
        best
    }

    #[inline(always)]
    fn lure(&self, kind: Kind, point: Point) -> f32 {
        let mut best = 0.0;
        for (prey, gain) in self.prey[kind as usize] {
            let Some(prey) = prey else { break };
            best = greater(best, gain * 6.0 / (4 + self.board.distance(point, prey)) as f32);
        }
        best
    }
}
