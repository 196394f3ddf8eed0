//! A public belief state: the table, and every seat's range as all the others can work it out. It is all that the
//! networks see, so they need no history.

use std::rc::Rc;

use qipai_engine::{Seat, Seats};

use super::buckets::Buckets;
use super::features::BoardFeatures;
use super::matchups::Matchups;
use super::range::BucketRange;
use super::vector::{BUCKETS, Vector, ZEROS, each};
use crate::cards::{Board, COMBOS, Hole, combo_index};
use crate::rules::{Action, Phase, Public};
use crate::types::MAX_SEATS;

/// A weight for each combo.
pub(crate) type Combos = [f32; COMBOS];

/// Every hand makes every move with at least this chance, so that a range follows from any action.
pub(super) const TREMBLE: f32 = 1e-4;
/// No combo's share of a range falls below this.
const MIN_WEIGHT: f32 = 1e-10;

#[derive(Clone)]
pub(crate) struct Belief {
    pub(crate) public: Public,
    pub(super) ranges: [Rc<BucketRange>; MAX_SEATS],
    pub(super) street: Rc<Street>,
}

/// What stays the same during a round of betting.
pub(super) struct Street {
    pub(super) buckets: Buckets,
    pub(super) features: BoardFeatures,
    /// Each seat's range as the street began, by combo and by bucket. Bets do not tell a bucket's combos apart.
    openings: [(Rc<Combos>, Rc<BucketRange>); MAX_SEATS],
}

impl Belief {
    /// Starts a hand, whose blinds are posted. Everyone may hold any two cards.
    pub(super) fn before_flop(public: Public, matchups: &Matchups) -> Belief {
        let buckets = Buckets::on(public.board());
        let any_two = bucketed(&[1.0; COMBOS], &buckets, matchups);
        Belief::opening(public, buckets, std::array::from_fn(|_| any_two.clone()))
    }

    /// Starts the next street on this board. The round must be closed.
    pub(super) fn on_board(&self, board: Board, matchups: &Matchups) -> Belief {
        let mut public = self.public;
        public.boards[0] = board;
        public.turn = public.button;
        public.pending = public.can_act;
        public.aggressor = None;
        let buckets = Buckets::on(&board);
        let mut openings = self.street.openings.clone();
        for seat in public.live.iter() {
            openings[seat] = bucketed(&self.combos(seat), &buckets, matchups);
        }
        Belief::opening(public, buckets, openings)
    }

    fn opening(
        mut public: Public,
        buckets: Buckets,
        openings: [(Rc<Combos>, Rc<BucketRange>); MAX_SEATS],
    ) -> Belief {
        pass_turn(&mut public);
        let ranges = openings.each_ref().map(|(_, range)| Rc::clone(range));
        let features = BoardFeatures::of(public.board());
        Belief { public, ranges, street: Rc::new(Street { buckets, features, openings }) }
    }

    /// Plays a legal action, which the hands in each bucket take with these chances. The range follows by Bayes' rule.
    pub(super) fn after(&self, action: Action, chances: &Vector, matchups: &Matchups) -> Belief {
        let seat = self.public.turn;
        let mut next = self.clone();
        let shares = &self.ranges[seat].shares;
        let weights = each(|bucket| shares[bucket] * (chances[bucket] + TREMBLE));
        next.ranges[seat] = Rc::new(BucketRange::new(&weights, &self.street.buckets, matchups));
        let acted = next.public.act(action);
        debug_assert!(acted.is_ok(), "{action} is illegal");
        pass_turn(&mut next.public);
        next
    }

    /// Returns whether the round's betting has ended.
    pub(crate) fn is_closed(&self) -> bool {
        self.public.phase != Phase::Betting
    }

    /// Returns whether the hands in will be shown with no more betting.
    pub(crate) fn is_showdown(&self) -> bool {
        self.is_closed() && (self.public.board().len() == 5 || self.public.can_act.len() < 2)
    }

    /// Returns the seats that have yet to make their first decision of the hand.
    pub(crate) fn unheard(&self) -> Seats {
        let public = &self.public;
        let is_unheard = |&seat: &Seat| public.board().is_empty() && public.seat(seat).last_action.is_none();
        public.pending.iter().filter(is_unheard).collect()
    }

    /// Returns a seat's opponents who have entered the pot. If none has, that is the largest blind.
    pub(crate) fn villains(&self, seat: Seat) -> Seats {
        let opponents = self.public.live.without(seat).iter();
        let unheard = self.unheard();
        let entered: Seats = opponents.clone().filter(|&other| !unheard.contains(other)).collect();
        match entered.is_empty() {
            true => opponents.max_by_key(|&other| self.public.seat(other).bet).into_iter().collect(),
            false => entered,
        }
    }

    pub(crate) fn bucket(&self, hole: Hole) -> usize {
        self.street.buckets.of(combo_index(hole)).unwrap_or_default()
    }

    /// Returns a live seat's range by combo. The weights add up to 1, and are 0 for what the board rules out.
    pub(crate) fn combos(&self, seat: Seat) -> Combos {
        let (combos, opening) = &self.street.openings[seat];
        let growth = each(|bucket| self.ranges[seat].shares[bucket] / opening.shares[bucket]);
        std::array::from_fn(|combo| {
            self.street.buckets.of(combo).map_or(0.0, |bucket| combos[combo] * growth[bucket])
        })
    }

    /// Returns each bucket's chance to beat all these seats, from its equity against each.
    pub(super) fn equity_against(&self, seats: impl Iterator<Item = Seat>) -> Vector {
        let mut joint = [1.0; BUCKETS];
        for seat in seats {
            let single = &self.ranges[seat].equity_against;
            joint = if self.public.board().is_empty() {
                // A board that beats one opponent tends to beat the others, so the odds against are added (Luce's rule).
                each(|at| joint[at] * single[at] / (joint[at] + single[at] - joint[at] * single[at] + 1e-9))
            } else {
                each(|at| joint[at] * single[at])
            };
        }
        joint
    }
}

/// Gives the turn to the next seat, or closes the round.
fn pass_turn(public: &mut Public) {
    match public.next_to_act() {
        Some(seat) if public.live.len() > 1 => {
            public.phase = Phase::Betting;
            public.turn = seat;
        }
        _ => {
            public.phase = Phase::DealingBoard;
            public.pending = Seats::NONE;
            public.aggressor = None;
            public.collect_bets();
        }
    }
}

/// Puts a range into a new board's buckets.
fn bucketed(weights: &Combos, buckets: &Buckets, matchups: &Matchups) -> (Rc<Combos>, Rc<BucketRange>) {
    let mut combos = [0.0; COMBOS];
    let mut sums = ZEROS;
    for (combo, weight) in weights.iter().enumerate() {
        if let Some(bucket) = buckets.of(combo) {
            combos[combo] = weight.max(MIN_WEIGHT);
            sums[bucket] += combos[combo];
        }
    }
    let total: f32 = sums.iter().sum();
    for weight in &mut combos {
        *weight /= total;
    }
    (Rc::new(combos), Rc::new(BucketRange::new(&sums, buckets, matchups)))
}
