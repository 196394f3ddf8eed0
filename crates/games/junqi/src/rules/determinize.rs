//! Determinization: samples a rank for every hidden piece, so that the armies' counts and all the fights fit.
//!
//! Rejection sampling would almost never succeed late in a game, so a sample is built in three stages:
//!
//! 1. Each army is filled by random bipartite matching of pieces to kinds, with augmenting paths.
//! 2. Fights that do not fit are repaired by local search in the manner of WalkSAT, with restarts.
//! 3. Metropolis swaps move the sample towards the weights, such as the placement prior.

use qipai_engine::{Random, Seat};

use super::knowledge::{Fight, Knowledge, Marginals};
use super::piece::{Kind, KindSet, PIECES, Piece};
use super::slots::{ARM_WIDTH, FILLED_SLOTS, HEADQUARTERS};

/// The local search can cycle, so it starts afresh after this many steps.
const MAX_REPAIRS: usize = 300;
const MAX_ATTEMPTS: usize = 200;
/// The number of proposed swaps. They even out the bias from the order in which pieces were assigned.
const METROPOLIS_STEPS: usize = 150;
/// This puts about 2 mines next to a flag. Recorded QQ games have 1.7, and dealt layouts 2.6.
const GUARD_ODDS: f32 = 3.5;
/// One assignment in this many ignores the fights. Without that noise, two fighters could hold each other in
/// place for good.
const NOISE_PERIOD: u32 = 12;

/// A partial assignment of ranks to pieces.
struct Sample<'a> {
    knowledge: &'a Knowledge,
    weights: &'a Marginals,
    ranks: [Option<Kind>; PIECES],
    /// How many of each kind each army has yet to place.
    spare: [[u8; Kind::COUNT]; 4],
}

impl Knowledge {
    /// Returns the ranks, and whether they fit. In practice they fail to only if the history cannot have
    /// happened.
    pub(crate) fn determinize(
        &self,
        weights: &Marginals,
        rng: &mut impl Random,
    ) -> ([Option<Kind>; PIECES], bool) {
        let fresh = || Sample {
            knowledge: self,
            weights,
            ranks: [None; PIECES],
            spare: [Kind::ALL.map(Kind::count); 4],
        };
        let mut sample = fresh();
        let mut fits = false;
        for _ in 0..MAX_ATTEMPTS {
            sample = fresh();
            if !Seat::all(self.seats.into()).all(|seat| sample.fill(seat, rng)) {
                break;
            }
            fits = sample.repair(rng);
            if fits {
                sample.mix(&FILLED_SLOTS, 1.0, rng);
                break;
            }
        }
        (sample.ranks, fits)
    }

    /// Determinizes, and then gathers the mines round the flags as players do. Weights for single pieces cannot say
    /// that, and a guess without it makes every hidden flag look easier to take than it is.
    pub(crate) fn guess(&self, weights: &Marginals, rng: &mut impl Random) -> [Option<Kind>; PIECES] {
        let (ranks, _fits) = self.determinize(weights, rng);
        let mut sample = Sample { knowledge: self, weights, ranks, spare: [[0; Kind::COUNT]; 4] };
        sample.mix(&FILLED_SLOTS[FILLED_SLOTS.len() - 2 * ARM_WIDTH..], GUARD_ODDS, rng);
        sample.ranks
    }
}

impl Sample<'_> {
    /// Assigns a whole army. Returns false if its domains allow none.
    fn fill(&mut self, seat: Seat, rng: &mut impl Random) -> bool {
        let mut pieces = FILLED_SLOTS.map(|slot| Piece::new(seat, slot));
        rng.shuffle(&mut pieces);
        // The most constrained pieces go first. Sizes are bucketed, so that much of the shuffled order
        // survives.
        pieces.sort_by_key(|&piece| self.knowledge.kinds(piece).iter().count() / 3);
        pieces.into_iter().all(|piece| self.assign(piece, rng))
    }

    /// The kinds that `piece` can be, given the ranks now assigned to those that it fought.
    fn consistent_kinds(&self, piece: Piece) -> KindSet {
        let mut kinds = self.knowledge.kinds(piece);
        if kinds.certain().is_some() {
            return kinds;
        }
        for fight in self.knowledge.fights().filter(|fight| fight.fighters.contains(&piece)) {
            kinds = kinds.filter(|kind| {
                let rank =
                    |fighter: Piece| if fighter == piece { Some(kind) } else { self.ranks[fighter.index()] };
                match fight.fighters.map(rank) {
                    [Some(attacker), Some(defender)] => self.knowledge.fits(fight, attacker, defender),
                    _ => true,
                }
            });
        }
        kinds
    }

    /// Gives `piece` a rank. It violates no fight if it can, or else only those of the pieces that it
    /// displaces, or else its own.
    fn assign(&mut self, piece: Piece, rng: &mut impl Random) -> bool {
        let consistent = self.consistent_kinds(piece);
        let domain = self.knowledge.kinds(piece);
        let attempts = [(consistent, true), (consistent, false), (domain, true), (domain, false)];
        let first = if rng.below(NOISE_PERIOD) == 0 { attempts.len() - 1 } else { 0 };
        for &(options, keep_fights) in &attempts[first..] {
            let mut untried = KindSet::ANY;
            if self.augment(piece, options, keep_fights, &mut untried, rng) {
                return true;
            }
        }
        false
    }

    /// Gives `piece` one of `options`. If those are used up, it searches depth first for an augmenting path,
    /// as in Kuhn's matching algorithm: a piece that holds one takes another kind, and so on. `untried` holds
    /// the kinds that the search has not visited, and with `keep_fights` the displaced pieces must still fit
    /// their fights.
    fn augment(
        &mut self,
        piece: Piece,
        options: KindSet,
        keep_fights: bool,
        untried: &mut KindSet,
        rng: &mut impl Random,
    ) -> bool {
        let seat = piece.seat();
        let weights = Kind::ALL.map(|kind| {
            let spare = f32::from(self.spare[seat][kind as usize]) / f32::from(kind.count());
            if options.contains(kind) { spare * self.weights[piece.index()][kind as usize] } else { 0.0 }
        });
        if weights.iter().any(|&weight| weight > 0.0) {
            let kind = Kind::ALL[rng.weighted_index(&weights)];
            self.ranks[piece.index()] = Some(kind);
            self.spare[seat][kind as usize] -= 1;
            return true;
        }
        let mut holders = FILLED_SLOTS.map(|slot| Piece::new(seat, slot));
        rng.shuffle(&mut holders);
        // The outer loop only visits the kinds in a random order.
        for first in holders {
            let Some(kind) = self.ranks[first.index()] else { continue };
            if !options.contains(kind) || !untried.contains(kind) {
                continue;
            }
            *untried = untried.without(KindSet::only(kind));
            for holder in holders {
                if self.ranks[holder.index()] != Some(kind) {
                    continue;
                }
                let others =
                    if keep_fights { self.consistent_kinds(holder) } else { self.knowledge.kinds(holder) };
                if self.augment(holder, others, keep_fights, untried, rng) {
                    self.ranks[piece.index()] = Some(kind);
                    return true;
                }
            }
        }
        false
    }

    fn is_violated(&self, fight: Fight) -> bool {
        match fight.fighters.map(|fighter| self.ranks[fighter.index()]) {
            [Some(attacker), Some(defender)] => !self.knowledge.fits(fight, attacker, defender),
            _ => true,
        }
    }

    /// Reassigns a random fighter of a random violated fight, until none is violated. Returns whether it got
    /// there.
    fn repair(&mut self, rng: &mut impl Random) -> bool {
        for _ in 0..MAX_REPAIRS {
            let count = self.knowledge.fights().filter(|&fight| self.is_violated(fight)).count();
            let chosen = rng.below(count.max(1) as u32) as usize;
            let Some(fight) = self.knowledge.fights().filter(|&fight| self.is_violated(fight)).nth(chosen)
            else {
                return true;
            };
            let piece = fight.fighters[rng.below(2) as usize];
            if let Some(kind) = self.ranks[piece.index()].take() {
                self.spare[piece.seat()][kind as usize] += 1;
            }
            if !self.assign(piece, rng) {
                return false;
            }
        }
        false
    }

    /// Runs the Metropolis algorithm. Each step proposes to swap the ranks in two of an army's `slots`, and accepts by
    /// the ratio of the weights, unless the swap violates a domain or a fight. Each mine next to its flag multiplies
    /// the army's weight by `guard_odds`.
    fn mix(&mut self, slots: &[usize], guard_odds: f32, rng: &mut impl Random) {
        for _ in 0..METROPOLIS_STEPS {
            let seat = Seat(rng.below(self.knowledge.seats.into()) as u8);
            let [one, other] =
                [(); 2].map(|()| Piece::new(seat, slots[rng.below(slots.len() as u32) as usize]));
            let Some(first) = self.ranks[one.index()] else { continue };
            let Some(second) = self.ranks[other.index()] else { continue };
            if !self.knowledge.kinds(one).contains(second) || !self.knowledge.kinds(other).contains(first) {
                continue;
            }
            let likelihood = |sample: &Self, at_one: Kind, at_other: Kind| {
                let guards = if guard_odds == 1.0 { 0 } else { sample.guards(seat) };
                let weight = sample.weights[one.index()][at_one as usize]
                    * sample.weights[other.index()][at_other as usize];
                (0..guards).fold(weight, |weight, _| weight * guard_odds)
            };
            let threshold = rng.next_f32() * likelihood(self, first, second);
            self.ranks.swap(one.index(), other.index());
            let involved = |fight: &Fight| fight.fighters.contains(&one) || fight.fighters.contains(&other);
            if threshold >= likelihood(self, second, first)
                || self.knowledge.fights().filter(involved).any(|fight| self.is_violated(fight))
            {
                self.ranks.swap(one.index(), other.index());
            }
        }
    }

    /// Counts the mines that began in front of the army's flag, or beside it.
    fn guards(&self, seat: Seat) -> usize {
        let holds = |slot: usize, kind| self.ranks[Piece::new(seat, slot).index()] == Some(kind);
        let flags = HEADQUARTERS.into_iter().filter(|&slot| holds(slot, Kind::Flag));
        flags
            .flat_map(|flag| [flag - ARM_WIDTH, flag - 1, flag + 1])
            .filter(|&slot| holds(slot, Kind::Mine))
            .count()
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::Rng;

    use super::*;
    use crate::rules::{Layout, PLACEMENT_PRIOR, Preset, Setup};

    #[test]
    fn a_guess_is_a_legal_layout_whose_mines_lean_towards_the_flag() {
        const GUESSES: usize = 200;
        let knowledge = Knowledge::new(&Setup::recorded(Preset::Standard, 4, Seat(0)));
        let mut rng = Rng::new(1);
        let mut guards = 0;
        for _ in 0..GUESSES {
            let ranks = knowledge.guess(&PLACEMENT_PRIOR, &mut rng);
            let layout = Layout(std::array::from_fn(|slot| ranks[Piece::new(Seat(1), slot).index()]));
            assert_eq!(layout.check(Preset::Standard), Ok(()));
            let spare = [[0; Kind::COUNT]; 4];
            guards +=
                Sample { knowledge: &knowledge, weights: &PLACEMENT_PRIOR, ranks, spare }.guards(Seat(1));
        }
        // Mines that took no notice of the flag would give about 1.2.
        let mean = guards as f32 / GUESSES as f32;
        assert!((1.7..2.3).contains(&mean), "{mean}");
    }
}
