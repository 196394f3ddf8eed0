//! Which ranks each hidden piece can still have. Bots, prompts and the table all read this one tracker.
//!
//! It treats the ranks as a constraint satisfaction problem. Each piece has a domain of possible kinds, each
//! fight constrains two pieces, and each army has a fixed number of every kind. Constraint propagation never
//! rules out the truth, but it may keep a kind that no whole army allows.

use std::sync::LazyLock;

use qipai_engine::{Seat, with_simd};
use serde::{Deserialize, Serialize};
use serde_big_array::BigArray;

use super::action::{Event, MoveResult};
use super::fitted::FittedEnemies;
use super::layout::allowed_in;
use super::piece::{ARMY_STRIDE, Kind, KindSet, Outcome, PIECES, Piece};
use super::setup::Setup;
use super::slots::FILLED_SLOTS;

/// Every fight removes a piece, and there are a hundred.
const MAX_FIGHTS: usize = 100;
/// The rounds of scaling in [`Knowledge::fit_army`].
const SCALING_ROUNDS: usize = 8;
/// Domains that no piece has, which make [`Knowledge::propagate`] skip nothing.
const UNSETTLED: [KindSet; PIECES] = [KindSet::NONE; PIECES];
/// A floor on a kind's expected count, which bounds one round's scaling.
const MIN_EXPECTED_COUNT: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fight {
    /// The attacker and the defender.
    pub(crate) fighters: [Piece; 2],
    outcome: Outcome,
}

/// What one observer can deduce about every piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    pub(crate) seats: u8,
    bomb_takes_flag: bool,
    /// Each piece's domain. Dead pieces keep theirs, since they use up the army's counts.
    #[serde(with = "BigArray")]
    kinds: [KindSet; PIECES],
    /// The fights so far. They are kept because a later discovery about one fighter can narrow the other.
    #[serde(with = "BigArray")]
    fights: [Option<Fight>; MAX_FIGHTS],
}

impl Default for Knowledge {
    fn default() -> Knowledge {
        Knowledge {
            seats: 0,
            bomb_takes_flag: false,
            kinds: [KindSet::NONE; PIECES],
            fights: [None; MAX_FIGHTS],
        }
    }
}

/// `DEFENDERS[bomb_takes_flag][outcome][attacker]` is the set of defenders that give that outcome.
static DEFENDERS: LazyLock<[[[KindSet; Kind::COUNT]; 4]; 2]> = LazyLock::new(|| {
    [false, true].map(|bomb_takes_flag| {
        [Outcome::Move, Outcome::Win, Outcome::Lose, Outcome::Both].map(|outcome| {
            Kind::ALL.map(|one| KindSet::ANY.filter(|other| one.attacks(other, bomb_takes_flag) == outcome))
        })
    })
});

/// The probability of each kind, for each piece. Weights, which need not sum to 1, take the same form.
pub(crate) type Marginals = [[f32; Kind::COUNT]; PIECES];

impl Knowledge {
    pub(crate) fn new(rules: &Setup) -> Knowledge {
        let mut knowledge = Knowledge {
            seats: rules.seats,
            bomb_takes_flag: rules.preset.variant().bomb_takes_flag,
            ..Knowledge::default()
        };
        for piece in rules.all_seats().flat_map(Piece::army) {
            knowledge.kinds[piece.index()] = allowed_in(piece.slot(), rules.preset);
        }
        knowledge.propagate(UNSETTLED);
        knowledge
    }

    #[inline]
    pub fn kinds(&self, piece: Piece) -> KindSet {
        self.kinds[piece.index()]
    }

    #[inline(always)]
    pub(super) fn army(&self, seat: Seat) -> &[KindSet; ARMY_STRIDE] {
        &self.kinds.as_chunks().0[seat.index()]
    }

    pub(crate) fn fights(&self) -> impl Iterator<Item = Fight> + Clone {
        self.fights.iter().map_while(|&fight| fight)
    }

    /// Whether these ranks would give the fight its outcome.
    #[inline]
    pub(crate) fn fits(&self, fight: Fight, attacker: Kind, defender: Kind) -> bool {
        attacker.attacks(defender, self.bomb_takes_flag) == fight.outcome
    }

    /// Keeps only those kinds of `piece` that pass `keep`.
    #[inline(always)]
    fn narrow(&mut self, piece: Piece, keep: impl Fn(Kind) -> bool) {
        self.kinds[piece.index()] = self.kinds(piece).filter(keep);
    }

    pub(crate) fn observe_move(&mut self, result: &MoveResult) {
        let movers = if result.turned { KindSet::only(Kind::Engineer) } else { KindSet::MOBILE };
        if result.target.is_none() && self.kinds(result.piece).is_within(movers) {
            return;
        }
        let settled = self.kinds;
        self.narrow(result.piece, |kind| movers.contains(kind));
        if let Some(target) = result.target {
            self.observe_fight(result, target);
        }
        with_simd(
            #[inline(always)]
            || self.propagate(settled),
        );
    }

    fn observe_fight(&mut self, result: &MoveResult, target: Piece) {
        self.narrow(target, |kind| (kind == Kind::Flag) == result.took_flag);
        let fighters = [result.piece, target];
        for (side, fighter) in fighters.into_iter().enumerate() {
            let shown_flag = result.flags[side];
            if result.outcome.deaths()[side] {
                // A marshal's death shows the flag, so a death that shows none was not the marshal's.
                self.narrow(fighter, |kind| (kind == Kind::Marshal) == shown_flag.is_some());
            }
            if let Some(ranks) = result.ranks {
                self.narrow(fighter, |kind| kind == ranks[side]);
            }
            if let Some(flag) = shown_flag {
                self.narrow(flag, |kind| kind == Kind::Flag);
            }
        }
        if result.outcome != Outcome::Repelled
            && let Some(free) = self.fights.iter_mut().find(|fight| fight.is_none())
        {
            *free = Some(Fight { fighters, outcome: result.outcome });
        }
    }

    /// Propagates the fights (by arc consistency) and the armies' counts until no domain changes. `settled` holds the
    /// domains as the last propagation left them, so an old fight or an army that has not changed since is skipped.
    #[inline(always)]
    fn propagate(&mut self, settled: [KindSet; PIECES]) {
        let defenders = &DEFENDERS[usize::from(self.bomb_takes_flag)];
        // These are the domains as they were when each army was last counted.
        let mut counted = settled;
        let fights = self.fights.partition_point(Option::is_some);
        loop {
            let before = self.kinds;
            for (number, fight) in (1..).zip(self.fights[..fights].iter().flatten()) {
                let [attacker, defender] = fight.fighters.map(Piece::index);
                let is_settled =
                    (self.kinds[attacker] == settled[attacker]) & (self.kinds[defender] == settled[defender]);
                if is_settled && number < fights {
                    continue;
                }
                // `Repelled` is never recorded, so the remainder only spares a bounds check.
                let defenders = &defenders[fight.outcome as usize % 4];
                let mut attacker_kinds = KindSet::NONE;
                let mut defender_kinds = KindSet::NONE;
                for kind in Kind::ALL {
                    let possible = if self.kinds[attacker].contains(kind) {
                        self.kinds[defender]
                    } else {
                        KindSet::NONE
                    };
                    let support = defenders[kind as usize].and(possible);
                    if support != KindSet::NONE {
                        attacker_kinds = attacker_kinds.or(KindSet::only(kind));
                    }
                    defender_kinds = defender_kinds.or(support);
                }
                self.kinds[attacker] = attacker_kinds;
                self.kinds[defender] = defender_kinds;
            }
            let armies = self.kinds.as_chunks_mut().0.iter_mut().zip(counted.as_chunks_mut().0);
            for (army, counted) in armies.take(self.seats.into()) {
                if army != counted {
                    *counted = *army;
                    propagate_counts(army);
                }
            }
            if self.kinds == before {
                return;
            }
        }
    }

    /// Estimates each piece's probabilities from `weights`, such as the placement prior.
    #[inline(always)]
    pub(crate) fn marginals(&self, weights: &Marginals) -> Marginals {
        let mut marginals = [[0.0; Kind::COUNT]; PIECES];
        for seat in Seat::all(self.seats.into()) {
            self.fit_army(seat, weights, &mut marginals);
        }
        marginals
    }

    /// Writes one army's probabilities, by iterative proportional fitting (Sinkhorn scaling). It starts from the
    /// weights on each piece's domain, and scales in turn so that a piece's probabilities sum to 1 and so that a
    /// kind's sum to the army's count of it.
    #[inline(always)]
    pub(crate) fn fit_army(&self, seat: Seat, weights: &Marginals, marginals: &mut Marginals) {
        // The weights are kept both ways round, so that the sums along either axis use whole vectors.
        let mut by_slot = [[0.0; Kind::COUNT]; ARMY_STRIDE];
        let mut by_kind = [[0.0; ARMY_STRIDE]; Kind::COUNT];
        let mut is_known = true;
        for piece in Piece::army(seat) {
            let kinds = self.kinds(piece);
            is_known &= kinds.certain().is_some();
            for kind in Kind::ALL {
                let weight = if kinds.contains(kind) { weights[piece.index()][kind as usize] } else { 0.0 };
                by_slot[piece.slot()][kind as usize] = weight;
                by_kind[kind as usize][piece.slot()] = weight;
            }
        }
        let mut scale = [1.0; Kind::COUNT];
        for _ in 0..if is_known { 1 } else { SCALING_ROUNDS } {
            let mut sums = [0.0_f32; ARMY_STRIDE];
            for (weights, scale) in by_kind.iter().zip(scale) {
                for slot in 0..ARMY_STRIDE {
                    sums[slot] += weights[slot] * scale;
                }
            }
            let mut expected_counts = [0.0_f32; Kind::COUNT];
            for piece in Piece::army(seat) {
                let sum = sums[piece.slot()].max(f32::MIN_POSITIVE);
                let mut probabilities = by_slot[piece.slot()];
                for kind in 0..Kind::COUNT {
                    probabilities[kind] = probabilities[kind] * scale[kind] / sum;
                    expected_counts[kind] += probabilities[kind];
                }
                marginals[piece.index()] = probabilities;
            }
            for kind in Kind::ALL {
                let expected = expected_counts[kind as usize].max(MIN_EXPECTED_COUNT);
                scale[kind as usize] *= f32::from(kind.count()) / expected;
            }
        }
    }

    /// What someone would know who also saw these pieces.
    pub(crate) fn with_ranks(&self, seen: &[Option<Kind>; PIECES]) -> Knowledge {
        let mut knowledge = self.clone();
        for (kinds, seen) in knowledge.kinds.iter_mut().zip(seen) {
            *kinds = seen.map_or(*kinds, KindSet::only);
        }
        knowledge.propagate(UNSETTLED);
        knowledge
    }
}

/// Narrows one army's domains by the number of pieces that it has of each kind, with two rules known from
/// Sudoku.
#[inline(always)]
fn propagate_counts(army: &mut [KindSet; ARMY_STRIDE]) {
    // Indices without a piece have an empty domain, which lies within every set.
    let unused = (army.len() - FILLED_SLOTS.len()) as u16;
    // Naked subsets (Hall sets): if as many pieces are confined to a set of kinds as the army has of those
    // kinds, no other piece is one of them.
    for slot in FILLED_SLOTS {
        let set = army[slot];
        let supply = u16::from(set.supply());
        let confined: u16 = army.iter().map(|kinds| u16::from(kinds.is_within(set))).sum();
        if confined == supply + unused {
            *army = army.map(|kinds| if kinds.is_within(set) { kinds } else { kinds.without(set) });
        }
    }
    // Hidden singles: if only as many pieces can be a kind as the army has of it, they all are.
    for kind in Kind::ALL {
        let candidates: u16 = army.iter().map(|kinds| u16::from(kinds.contains(kind))).sum();
        if candidates == u16::from(kind.count()) {
            *army = army.map(|kinds| if kinds.contains(kind) { KindSet::only(kind) } else { kinds });
        }
    }
}

/// What a seat knows, and what it knows that everyone knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// The public events together with the layouts that this seat has seen.
    pub own: Knowledge,
    /// The public events alone, which tell what the seat's own pieces have given away.
    pub common: Knowledge,
    #[serde(skip)]
    pub(crate) enemies: FittedEnemies,
}

impl Memory {
    /// Updates both trackers with an event that the seat was told.
    pub(crate) fn note(&mut self, event: &Event) {
        match event {
            Event::Began(rules) => {
                self.common = Knowledge::new(rules);
                self.own = self.common.clone();
            }
            Event::Arranged { seat, layout } => {
                for piece in Piece::army(*seat) {
                    self.own.narrow(piece, |kind| Some(kind) == layout.0[piece.slot()]);
                }
            }
            Event::Moved(result) => {
                self.own.observe_move(result);
                self.common.observe_move(result);
                self.enemies.drop_stale(&self.own);
            }
            _ => {}
        }
    }
}
