//! Which ranks each hidden piece can still have. Bots, prompts and the table all read this one tracker.

use std::sync::LazyLock;

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};
use serde_big_array::BigArray;

use super::action::{Event, MoveResult};
use super::layout::{allowed_in, placement_prior};
use super::piece::{Kind, KindSet, Outcome, PIECES, Piece};
use super::setup::Setup;
use super::slots::FILLED_SLOTS;

/// Every fight removes a piece, and there are a hundred.
const MAX_FIGHTS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub(crate) fighters: [Piece; 2],
    outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    pub(crate) seats: u8,
    bomb_takes_flag: bool,
    /// Dead pieces keep theirs, since they use up the army's counts.
    #[serde(with = "BigArray")]
    kinds: [KindSet; PIECES],
    /// Kept because a later discovery about one fighter can tell something of the other.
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

/// For either rule on bombs, each outcome and each attacker: the defenders that give that outcome.
static DEFENDERS: LazyLock<[[[KindSet; 12]; 4]; 2]> = LazyLock::new(|| {
    [false, true].map(|bomb_takes_flag| {
        [Outcome::Move, Outcome::Win, Outcome::Lose, Outcome::Both].map(|outcome| {
            Kind::ALL.map(|one| KindSet::ANY.filter(|other| one.attacks(other, bomb_takes_flag) == outcome))
        })
    })
});

/// The chance of each kind, for each piece.
pub(crate) type Marginals = [[f32; 12]; PIECES];

impl Knowledge {
    fn new(rules: &Setup) -> Knowledge {
        let mut knowledge = Knowledge {
            seats: rules.seats,
            bomb_takes_flag: rules.preset.variant().bomb_takes_flag,
            ..Knowledge::default()
        };
        for piece in rules.all_seats().flat_map(Piece::army) {
            knowledge.kinds[piece.index()] = allowed_in(piece.slot(), rules.preset);
        }
        knowledge.deduce();
        knowledge
    }

    #[inline]
    pub fn kinds(&self, piece: Piece) -> KindSet {
        self.kinds[piece.index()]
    }

    pub(crate) fn fights(&self) -> impl Iterator<Item = Fight> + Clone {
        self.fights.iter().map_while(|&fight| fight)
    }

    #[inline]
    pub(crate) fn fits(&self, fight: Fight, attacker: Kind, defender: Kind) -> bool {
        attacker.attacks(defender, self.bomb_takes_flag) == fight.outcome
    }

    /// Returns whether that was news.
    fn narrow(&mut self, piece: Piece, keep: impl Fn(Kind) -> bool) -> bool {
        let before = self.kinds(piece);
        self.kinds[piece.index()] = before.filter(keep);
        self.kinds(piece) != before
    }

    fn watch(&mut self, march: &MoveResult) {
        let mut news = self
            .narrow(march.piece, |kind| if march.turned { kind == Kind::Engineer } else { kind.is_mobile() });
        if let Some(target) = march.target {
            self.narrow(target, |kind| (kind == Kind::Flag) == march.took_flag);
            for (side, fighter) in [march.piece, target].into_iter().enumerate() {
                // A marshal's death shows the flag, so a death that shows none was not the marshal's.
                self.narrow(fighter, |kind| {
                    !march.outcome.deaths()[side] || (kind == Kind::Marshal) == march.flags[side].is_some()
                });
                self.narrow(fighter, |kind| march.ranks.is_none_or(|ranks| kind == ranks[side]));
                march.flags[side]
                    .into_iter()
                    .for_each(|flag| _ = self.narrow(flag, |kind| kind == Kind::Flag));
            }
            if let Some(free) = self
                .fights
                .iter_mut()
                .find(|fight| fight.is_none())
                .filter(|_| march.outcome != Outcome::Repelled)
            {
                *free = Some(Fight { fighters: [march.piece, target], outcome: march.outcome });
            }
            news = true;
        }
        if news {
            self.deduce();
        }
    }

    /// Draws conclusions from the fights and from the army's counts until no more follow.
    fn deduce(&mut self) {
        let (defenders, mut counted) =
            (&DEFENDERS[usize::from(self.bomb_takes_flag)], [KindSet::NONE; PIECES]);
        loop {
            let before = self.kinds;
            for fight in self.fights.iter().map_while(|&fight| fight) {
                let ([attacker, defender], mut left) = (fight.fighters.map(Piece::index), [KindSet::NONE; 2]);
                for kind in self.kinds[attacker].iter() {
                    let met = defenders[fight.outcome as usize % 4][kind as usize].and(self.kinds[defender]);
                    left = [
                        if met == KindSet::NONE { left[0] } else { left[0].or(KindSet::only(kind)) },
                        left[1].or(met),
                    ];
                }
                [self.kinds[attacker], self.kinds[defender]] = left;
            }
            let armies = self.kinds.as_chunks_mut().0.iter_mut().zip(counted.as_chunks_mut().0);
            for (army, counted) in armies.take(self.seats.into()).filter(|(army, counted)| army != counted) {
                *counted = *army;
                count(army);
            }
            if self.kinds == before {
                return;
            }
        }
    }

    /// Starts from where people put their pieces, and scales until both the pieces and the counts add up.
    pub(crate) fn marginals(&self) -> Marginals {
        let mut odds = [[0.0; 12]; PIECES];
        for army in Seat::all(self.seats.into()).map(Piece::army) {
            let (mut scale, mut habits) = ([1.0; 12], [[0.0; 12]; 25]);
            for (piece, habits) in army.clone().zip(&mut habits) {
                self.kinds(piece)
                    .iter()
                    .for_each(|kind| habits[kind as usize] = placement_prior(kind, piece.slot()));
            }
            for _ in 0..8 {
                let mut totals = [0.0; 12];
                for (piece, habits) in army.clone().zip(&habits) {
                    let chances = &mut odds[piece.index()];
                    *chances = std::array::from_fn(|kind| habits[kind] * scale[kind]);
                    let sum = chances.iter().sum::<f32>().max(f32::MIN_POSITIVE);
                    for (chance, total) in chances.iter_mut().zip(&mut totals) {
                        *chance /= sum;
                        *total += *chance;
                    }
                }
                Kind::ALL.into_iter().for_each(|kind| {
                    scale[kind as usize] *= f32::from(kind.count()) / totals[kind as usize].max(0.01)
                });
            }
        }
        odds
    }
}

/// If as many pieces are confined to a set of kinds as the army has of them, no other piece is one of them.
/// If only as many can be a kind as the army has, they all are. Slots without a piece have no kinds.
fn count(army: &mut [KindSet; PIECES / 4]) {
    let empty = (army.len() - FILLED_SLOTS.len()) as u16;
    for slot in FILLED_SLOTS {
        let set = army[slot];
        let size: u16 = set.iter().map(|kind| u16::from(kind.count())).sum();
        if army.iter().map(|kinds| u16::from(kinds.is_within(set))).sum::<u16>() == size + empty {
            *army = army.map(|kinds| if kinds.is_within(set) { kinds } else { kinds.without(set) });
        }
    }
    for kind in Kind::ALL {
        if army.iter().map(|kinds| u16::from(kinds.contains(kind))).sum::<u16>() == u16::from(kind.count()) {
            *army = army.map(|kinds| if kinds.contains(kind) { KindSet::only(kind) } else { kinds });
        }
    }
}

/// What a seat knows, and what it knows that everyone knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    pub own: Knowledge,
    pub common: Knowledge,
}

impl Memory {
    pub(crate) fn note(&mut self, event: &Event) {
        match event {
            Event::Began(rules) => {
                self.common = Knowledge::new(rules);
                self.own = self.common.clone();
            }
            Event::Arranged { seat, layout } => {
                Piece::army(*seat).for_each(|piece| {
                    _ = self.own.narrow(piece, |kind| Some(kind) == layout.0[piece.slot()])
                });
            }
            Event::Moved(march) => {
                [&mut self.own, &mut self.common].into_iter().for_each(|knowledge| knowledge.watch(march))
            }
            _ => {}
        }
    }
}
