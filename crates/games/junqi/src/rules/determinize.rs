//! Invents ranks for every hidden piece that fit the army's counts and all the fights.

use qipai_engine::{Random, Seat};

use super::knowledge::{Fight, Knowledge};
use super::layout::placement_prior;
use super::piece::{Kind, KindSet, PIECES, Piece};
use super::slots::FILLED_SLOTS;

/// Repairs that go round in circles are given up for a fresh start.
const MAX_REPAIRS: usize = 300;
const MAX_STARTS: usize = 200;
/// Random swaps that even out the order in which pieces were placed.
const STIRS: usize = 150;

struct World<'a> {
    knowledge: &'a Knowledge,
    ranks: [Option<Kind>; PIECES],
    /// How many of each kind each army has yet to place.
    spare: [[u8; 12]; 4],
}

impl Knowledge {
    /// The ranks, and whether they fit. They fail to only if the history cannot have happened.
    pub(crate) fn determinize(&self, random: &mut impl Random) -> ([Option<Kind>; PIECES], bool) {
        let fresh =
            || World { knowledge: self, ranks: [None; PIECES], spare: [Kind::ALL.map(Kind::count); 4] };
        let (mut world, mut fits) = (fresh(), false);
        for _ in 0..MAX_STARTS {
            world = fresh();
            if !Seat::all(self.seats.into()).all(|seat| world.fill(seat, random)) {
                break;
            }
            fits = world.repair(random);
            if fits {
                world.stir(random);
                break;
            }
        }
        (world.ranks, fits)
    }
}

impl World<'_> {
    fn fill(&mut self, seat: Seat, random: &mut impl Random) -> bool {
        let mut pieces = FILLED_SLOTS.map(|slot| Piece::new(seat, slot));
        random.shuffle(&mut pieces);
        pieces.sort_by_key(|&piece| self.knowledge.kinds(piece).iter().count() / 3);
        pieces.into_iter().all(|piece| self.place(piece, random))
    }

    /// What `piece` can be, given its opponents' present ranks.
    fn options(&self, piece: Piece) -> KindSet {
        let known = self.knowledge.kinds(piece);
        let fights = self
            .knowledge
            .fights()
            .filter(|fight| known.certain().is_none() && fight.fighters.contains(&piece));
        fights.fold(known, |kinds, fight| {
            kinds.filter(|kind| {
                match fight
                    .fighters
                    .map(|fighter| if fighter == piece { Some(kind) } else { self.ranks[fighter.index()] })
                {
                    [Some(attacker), Some(defender)] => self.knowledge.fits(fight, attacker, defender),
                    _ => true,
                }
            })
        })
    }

    /// Breaks no fight if it can, else only other pieces' fights, else its own.
    fn place(&mut self, piece: Piece, random: &mut impl Random) -> bool {
        let (fitting, known) = (self.options(piece), self.knowledge.kinds(piece));
        let tries = [(fitting, true), (fitting, false), (known, true), (known, false)];
        // Now and then it skips to the last, or two fighters could hold each other in place for good.
        let skipped = if random.below(12) == 0 { 3 } else { 0 };
        tries[skipped..]
            .iter()
            .any(|&(options, careful)| self.claim(piece, options, careful, &mut { KindSet::ANY }, random))
    }

    /// Gives `piece` one of `options`. If those are used up, another piece makes way, and so on in a chain.
    fn claim(
        &mut self,
        piece: Piece,
        options: KindSet,
        careful: bool,
        untried: &mut KindSet,
        random: &mut impl Random,
    ) -> bool {
        let seat = piece.seat();
        let weights = Kind::ALL.map(|kind| {
            let spare = f32::from(self.spare[seat][kind as usize]) / f32::from(kind.count());
            if options.contains(kind) { spare * placement_prior(kind, piece.slot()) } else { 0.0 }
        });
        if weights.iter().any(|&weight| weight > 0.0) {
            let kind = Kind::ALL[random.weighted(&weights)];
            self.ranks[piece.index()] = Some(kind);
            self.spare[seat][kind as usize] -= 1;
            return true;
        }
        let mut holders = FILLED_SLOTS.map(|slot| Piece::new(seat, slot));
        random.shuffle(&mut holders);
        for first in holders {
            let Some(kind) =
                self.ranks[first.index()].filter(|&kind| options.contains(kind) && untried.contains(kind))
            else {
                continue;
            };
            *untried = untried.filter(|other| other != kind);
            for holder in holders {
                let elsewhere = |world: &Self| {
                    if careful { world.options(holder) } else { world.knowledge.kinds(holder) }
                };
                if self.ranks[holder.index()] == Some(kind)
                    && self.claim(holder, elsewhere(self), careful, untried, random)
                {
                    self.ranks[piece.index()] = Some(kind);
                    return true;
                }
            }
        }
        false
    }

    fn is_broken(&self, fight: Fight) -> bool {
        match fight.fighters.map(|fighter| self.ranks[fighter.index()]) {
            [Some(attacker), Some(defender)] => !self.knowledge.fits(fight, attacker, defender),
            _ => true,
        }
    }

    /// Places a fighter of a fight that does not fit anew, until all do.
    fn repair(&mut self, random: &mut impl Random) -> bool {
        for _ in 0..MAX_REPAIRS {
            let count = self.knowledge.fights().filter(|&fight| self.is_broken(fight)).count();
            let chosen = random.below(count.max(1) as u32) as usize;
            let Some(fight) = self.knowledge.fights().filter(|&fight| self.is_broken(fight)).nth(chosen)
            else {
                return true;
            };
            let piece = fight.fighters[random.below(2) as usize];
            if let Some(kind) = self.ranks[piece.index()].take() {
                self.spare[piece.seat()][kind as usize] += 1;
            }
            if !self.place(piece, random) {
                return false;
            }
        }
        false
    }

    /// Metropolis steps towards people's habits of placement.
    fn stir(&mut self, random: &mut impl Random) {
        for _ in 0..STIRS {
            let seat = Seat(random.below(self.knowledge.seats.into()) as u8);
            let [one, other] = [(); 2].map(|()| Piece::new(seat, FILLED_SLOTS[random.below(25) as usize]));
            let (Some(first), Some(second)) = (self.ranks[one.index()], self.ranks[other.index()]) else {
                continue;
            };
            let likelihood = |at_one, at_other| {
                placement_prior(at_one, one.slot()) * placement_prior(at_other, other.slot())
            };
            let allowed =
                self.knowledge.kinds(one).contains(second) && self.knowledge.kinds(other).contains(first);
            if allowed && random.fraction() * likelihood(first, second) < likelihood(second, first) {
                self.ranks.swap(one.index(), other.index());
                let involved =
                    |fight: &Fight| fight.fighters.contains(&one) || fight.fighters.contains(&other);
                if self.knowledge.fights().filter(involved).any(|fight| self.is_broken(fight)) {
                    self.ranks.swap(one.index(), other.index());
                }
            }
        }
    }
}
