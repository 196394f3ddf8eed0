//! What a seat can work out about the whole board before it looks at its moves.

use qipai_engine::Seat;

use crate::bots::outlook::{Outlook, is_sheltered};
use crate::rules::{Board, Cells, Kind, PIECES, POINTS, Piece, Point, PointSet, are_enemies};

/// Material is counted in these.
const UNIT: f32 = 100.0;
const PREY: usize = 8;

/// A flag is counted by its own inputs, and not as material.
#[inline(always)]
pub(super) fn worth(kind: Kind) -> f32 {
    if kind == Kind::Flag { 0.0 } else { kind.value() as f32 / UNIT }
}

/// What meeting one piece is expected to come to, for each kind that meets it.
#[derive(Clone, Copy, Default)]
pub(super) struct Meeting {
    pub(super) dies: [f32; 12],
    pub(super) kills: [f32; 12],
    pub(super) gain: [f32; 12],
}

impl Meeting {
    fn of(other: Kind, is_attacked: bool) -> Meeting {
        let mut meeting = Meeting::default();
        for kind in Kind::ALL.into_iter().filter(|_| other.is_mobile() || !is_attacked) {
            let [attacker, defender] = if is_attacked { [other, kind] } else { [kind, other] };
            let deaths = attacker.attacks(defender, false).deaths().map(f32::from);
            let (dies, kills) = (deaths[usize::from(is_attacked)], deaths[usize::from(!is_attacked)]);
            let at = kind as usize;
            (meeting.dies[at], meeting.kills[at]) = (dies, kills);
            meeting.gain[at] = kills * worth(other) - dies * worth(kind);
        }
        meeting
    }

    #[inline(always)]
    fn add(&mut self, chance: f32, other: &Meeting) {
        for at in 0..12 {
            self.dies[at] += chance * other.dies[at];
            self.kills[at] += chance * other.kills[at];
            self.gain[at] += chance * other.gain[at];
        }
    }
}

/// A set of pieces.
#[derive(Clone, Copy, Default)]
pub(super) struct Pieces(u128);

impl Pieces {
    #[inline(always)]
    pub(super) fn add(&mut self, piece: Piece) {
        self.0 |= 1 << piece.index();
    }

    #[inline(always)]
    pub(super) fn has(self, piece: Piece) -> bool {
        self.0 >> piece.index() & 1 == 1
    }

    #[inline(always)]
    pub(super) fn or(self, other: Pieces) -> Pieces {
        Pieces(self.0 | other.0)
    }
}

impl Iterator for Pieces {
    type Item = Piece;

    #[inline(always)]
    fn next(&mut self) -> Option<Piece> {
        let at = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(Piece::new(Seat(at / 32), usize::from(at % 32)))
    }
}

/// One army, by the seat's knowledge of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Army {
    /// How many of each kind are left.
    pub(super) counts: [f32; 12],
    pub(super) material: f32,
    /// Where the flag most likely is, and how likely.
    pub(super) flag: Option<(Point, f32)>,
    /// The enemy nearest to that, and how near.
    pub(super) intruder: Option<(Point, i32)>,
}

pub(super) struct Survey<'a> {
    pub(super) outlook: &'a Outlook<'a>,
    pub(super) board: &'static Board,
    /// The seat's own, the next enemy's, the partner's and the last enemy's. One that is out is empty.
    pub(super) armies: [Army; 4],
    /// For each enemy piece: attacking it, and being attacked by it.
    pub(super) attack: [Meeting; PIECES],
    pub(super) defence: [Meeting; PIECES],
    /// The expected worth of each piece.
    pub(super) worths: [f32; PIECES],
    /// Who can get to each point, of either team.
    pub(super) reachers: [Pieces; POINTS],
    /// For each kind that moves: the enemies most worth attacking, and the gain.
    pub(super) prey: [[(Option<Point>, f32); PREY]; 10],
    /// For each ranked kind, how many enemies outrank it.
    pub(super) betters: [f32; 12],
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub(super) fn new(outlook: &'a Outlook<'a>) -> Survey<'a> {
        static MEETINGS: std::sync::LazyLock<[[Meeting; 2]; 12]> = std::sync::LazyLock::new(|| {
            Kind::ALL.map(|kind| [false, true].map(|way| Meeting::of(kind, way)))
        });
        let (public, meetings) = (outlook.public, &*MEETINGS);
        let mut survey = Survey {
            outlook,
            board: public.board(),
            armies: Default::default(),
            attack: [Meeting::default(); PIECES],
            defence: [Meeting::default(); PIECES],
            worths: [0.0; PIECES],
            reachers: [Pieces::default(); POINTS],
            prey: Default::default(),
            betters: [0.0; 12],
        };
        for seat in public.alive.iter() {
            let mut army = Army::default();
            for (piece, point) in public.army(seat) {
                let (at, odds) = (piece.index(), &outlook.odds[piece.index()]);
                for kind in outlook.memory.own.kinds(piece).iter() {
                    let chance = odds[kind as usize];
                    army.counts[kind as usize] += chance;
                    survey.worths[at] += chance * worth(kind);
                    if are_enemies(seat, outlook.seat) {
                        survey.attack[at].add(chance, &meetings[kind as usize][0]);
                        survey.defence[at].add(chance, &meetings[kind as usize][1]);
                    }
                }
                if are_enemies(seat, outlook.seat) && !is_sheltered(public, point) {
                    for (prey, gain) in survey.prey.iter_mut().zip(survey.attack[at].gain) {
                        if gain > prey[PREY - 1].1 {
                            let place = prey.partition_point(|&(_, other)| other >= gain);
                            prey.copy_within(place..PREY - 1, place + 1);
                            prey[place] = (Some(point), gain);
                        }
                    }
                }
                army.material += survey.worths[at];
                if odds[Kind::Flag as usize] > army.flag.map_or(0.0, |(_, chance)| chance) {
                    army.flag = Some((point, odds[Kind::Flag as usize]));
                }
                for reached in survey.reach(piece, &public.cells) {
                    survey.reachers[reached.index()].add(piece);
                }
            }
            let others = public.alive.iter().filter(|&other| are_enemies(seat, other));
            let invaders = others.flat_map(|other| public.army(other)).map(|(_, point)| point);
            army.intruder = army.flag.and_then(|(flag, _)| {
                let movers = invaders.filter(|&point| !survey.board.links(point).is_headquarters);
                movers.map(|point| (point, survey.board.distance(point, flag))).min_by_key(|&(_, far)| far)
            });
            survey.armies[survey.order(seat)] = army;
        }
        for at in (0..Kind::Marshal as usize).rev() {
            survey.betters[at] = survey.betters[at + 1] + survey.enemy_count(Kind::ALL[at + 1]);
        }
        survey
    }

    /// A seat's place in `armies`.
    #[inline(always)]
    pub(super) fn order(&self, seat: Seat) -> usize {
        let [seat, own] = [seat, self.outlook.seat].map(Seat::index);
        (if self.outlook.public.variant().clockwise { 4 + own - seat } else { 4 + seat - own }) % 4
    }

    #[inline(always)]
    pub(super) fn enemy_count(&self, kind: Kind) -> f32 {
        self.armies[1].counts[kind as usize] + self.armies[3].counts[kind as usize]
    }

    #[inline(always)]
    pub(super) fn chance(&self, piece: Piece, kind: Kind) -> f32 {
        self.outlook.odds[piece.index()][kind as usize]
    }

    /// Where a piece could fight, so far as the seat knows.
    #[inline(always)]
    pub(super) fn reach(&self, piece: Piece, cells: &Cells) -> PointSet {
        let (public, kinds) = (self.outlook.public, self.outlook.memory.own.kinds(piece));
        let is_free = |&from: &Point| {
            !self.board.links(from).is_headquarters && kinds.iter().next().is_some_and(Kind::is_mobile)
        };
        let from = public.points[piece.index()].filter(is_free);
        from.map_or(PointSet::default(), |from| {
            self.board.reach(cells, from, kinds.certain() == Some(Kind::Engineer))
        })
    }

    /// What may befall a piece of this kind on `point`: the worst expected loss, the greatest chance of dying, the
    /// strongest enemy, and the help at hand: the strongest piece, a bomb, and the partner's. `gone` take no part.
    #[inline(always)]
    pub(super) fn exposure(&self, kind: Kind, point: Point, reachers: Pieces, gone: [Piece; 2]) -> [f32; 6] {
        let mut found = [0.0_f32; 6];
        if is_sheltered(self.outlook.public, point) {
            return found;
        }
        for piece in reachers.filter(|piece| !gone.contains(piece)) {
            let (at, kind) = (piece.index(), kind as usize);
            let values = match self.order(piece.seat()) {
                0 => [0.0, 0.0, 0.0, self.worths[at], self.chance(piece, Kind::Bomb), 0.0],
                2 => [0.0, 0.0, 0.0, 0.0, 0.0, self.worths[at]],
                _ => [
                    -2.0 * self.defence[at].gain[kind],
                    self.defence[at].dies[kind],
                    self.worths[at],
                    0.0,
                    0.0,
                    0.0,
                ],
            };
            found = std::array::from_fn(|at| if values[at] > found[at] { values[at] } else { found[at] });
        }
        found
    }
}
