//! Values the moves of one real hand. Against sound opponents those are its bucket's values, except that a showdown is
//! dealt out with the real cards. To find what a leaning changes, the rest of the betting round is searched by
//! expectimax, once with the opponents' strategies bent and once without.

use qipai_engine::Seat;

use super::balance::{Balanced, least_frequency};
use super::belief::Belief;
use super::buckets::HOLES;
use super::leaning::Leanings;
use super::menu::{ALL_IN, Menu, RAISE};
use super::strategy::Strategy;
use super::vector::{BUCKETS, Vector, ZEROS, dot, each};
use super::{Blueprint, Effort};
use crate::cards::{Hole, WeightedRange, equity_against};
use crate::rules::Action;
use crate::types::MAX_SEATS;

/// The bets that the blueprint chooses among on the flop, and on the turn and the river, as shares of the pot.
const BETS: [[f64; 3]; 2] = [[0.33, 0.5, 0.75], [0.5, 0.75, 1.25]];
/// To read a move as only the very best hands, its least frequency is multiplied by this.
const NARROW_READING: f32 = 0.2;
/// A showdown is dealt at least this many times, however unlikely it is.
const MIN_SAMPLES: f32 = 100.0;

/// One move of the real hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ValuedMove {
    pub(crate) action: Action,
    /// The expected chips, with folding as 0.
    pub(crate) value: f32,
    /// How often sound play makes the move with this hand.
    pub(crate) frequency: f32,
    /// The chance that every opponent then folds.
    pub(crate) folds: f32,
}

pub(crate) struct Lookahead<'a> {
    blueprint: &'a Blueprint,
    leanings: &'a Leanings,
    root: &'a Belief,
    effort: Effort,
    hole: Hole,
    bucket: usize,
    /// For each opponent, the share of each bucket that the real hand leaves possible.
    unblocked: [Vector; MAX_SEATS],
}

impl<'a> Lookahead<'a> {
    /// Prepares to search for the seat to act, which holds `hole`.
    pub(crate) fn new(
        blueprint: &'a Blueprint,
        root: &'a Belief,
        hole: Hole,
        leanings: &'a Leanings,
        effort: Effort,
    ) -> Lookahead<'a> {
        let mut unblocked = [ZEROS; MAX_SEATS];
        for seat in root.public.live.without(root.public.turn).iter() {
            let mut left = ZEROS;
            for (&other, weight) in HOLES.iter().zip(root.combos(seat)) {
                if other.bits() & hole.bits() == 0 {
                    left[root.bucket(other)] += weight;
                }
            }
            unblocked[seat] = each(|bucket| left[bucket] / root.ranges[seat].shares[bucket]);
        }
        Lookahead { blueprint, leanings, root, effort, hole, bucket: root.bucket(hole), unblocked }
    }

    /// Values each move of a balanced strategy against sound opponents.
    pub(crate) fn moves(&self, balanced: &Balanced) -> Vec<ValuedMove> {
        let Balanced { strategy, values } = balanced;
        let outcomes = self.blueprint.outcomes(self.root, strategy);
        let valued = |(index, action): (usize, Action)| {
            let outcome = &outcomes[index];
            let is_dealt = outcome.is_showdown() && action != Action::Fold;
            let value =
                if is_dealt { self.search(self.root, outcome, 1.0) } else { values[index][self.bucket] };
            // The network can err below what it would cost to make the move and then give up.
            let own = self.root.public.turn;
            let cost = (self.root.public.seat(own).stack - outcome.public.seat(own).stack) as f32;
            ValuedMove {
                action,
                value: value.max(0.0 - cost),
                frequency: strategy.rows()[index][self.bucket],
                folds: if matches!(action, Action::RaiseTo(_)) { self.all_fold(outcome) } else { 0.0 },
            }
        };
        strategy.menu.actions().enumerate().map(valued).collect()
    }

    /// Values any legal action against sound opponents.
    pub(crate) fn value_of(&self, action: Action) -> ValuedMove {
        let Lookahead { blueprint, root, effort, .. } = *self;
        let (menu, index) = Menu::around(&root.public, action);
        let least = least_frequency(root, action);
        let valued = |least| {
            self.moves(&blueprint.balance(root, menu, effort.iterations, Some((index, least))))[index]
        };
        let balanced = valued(least);
        if blueprint.strategy(root, menu).frequencies(root)[index] >= least {
            return balanced;
        }
        // Nobody can tell how the opponents would read a move that sound play hardly makes, so it gets its lowest value
        // among three readings: as balanced, as only the very best hands, and as any ordinary raise.
        let narrow = valued(NARROW_READING * least).value;
        let usual = blueprint.strategy(root, Menu::usual(&root.public));
        let raises =
            usual.menu.heads.iter().position(|&head| head == RAISE).filter(|_| menu.heads[index] == ALL_IN);
        let ordinary = raises.map_or(f32::MAX, |raise| self.searched_value(action, &usual.rows()[raise]));
        ValuedMove { value: balanced.value.min(narrow).min(ordinary), frequency: 0.0, ..balanced }
    }

    /// Searches the rest of the round after an action, which the seat's buckets take with these chances.
    pub(super) fn searched_value(&self, action: Action, chances: &Vector) -> f32 {
        self.search(self.root, &self.root.after(action, chances, &self.blueprint.matchups), 1.0)
    }

    /// Returns the chance that every opponent folds from here.
    fn all_fold(&self, belief: &Belief) -> f32 {
        if belief.is_closed() {
            return f32::from(belief.public.live.len() == 1);
        }
        let strategy = self.next_strategy(belief);
        let folded = belief.after(Action::Fold, &strategy.rows()[0], &self.blueprint.matchups);
        self.opponents_chances(belief, &strategy)[0] * self.all_fold(&folded)
    }

    /// Returns what a step from one state to the next is worth to the seat. `reach` is the chance of getting there.
    fn search(&self, from: &Belief, to: &Belief, reach: f32) -> f32 {
        let own = self.root.public.turn;
        let public = &to.public;
        let cost = (from.public.seat(own).stack - public.seat(own).stack) as f32;
        let is_contested = public.live.contains(own) && public.live.len() > 1;
        if is_contested && to.is_showdown() {
            return self.showdown(to, own, reach) - cost;
        } else if !is_contested || to.is_closed() || reach < self.effort.least_reach {
            return self.blueprint.value(to, own)[self.bucket] - cost;
        }
        let strategy = self.next_strategy(to);
        let chances = match public.turn == own {
            true => strategy.rows().iter().map(|chances| chances[self.bucket]).collect(),
            false => self.opponents_chances(to, &strategy),
        };
        let outcomes = self.blueprint.outcomes(to, &strategy);
        let values =
            outcomes.iter().zip(chances).map(|(next, chance)| chance * self.search(to, next, reach * chance));
        values.sum::<f32>() - cost
    }

    fn next_strategy(&self, belief: &Belief) -> Strategy {
        self.leanings.bend(self.blueprint.strategy(belief, Menu::usual(&belief.public)), belief)
    }

    /// Returns how often the opponent to act makes each move, with the hands that the real one leaves possible.
    fn opponents_chances(&self, belief: &Belief, strategy: &Strategy) -> Vec<f32> {
        let seat = belief.public.turn;
        let range = each(|bucket| belief.ranges[seat].shares[bucket] * self.unblocked[seat][bucket]);
        let total = dot(&range, &[1.0; BUCKETS]).max(f32::MIN_POSITIVE);
        strategy.rows().iter().map(|chances| dot(chances, &range) / total).collect()
    }

    /// Returns the chips that the hand wins, pot by pot.
    fn showdown(&self, belief: &Belief, own: Seat, reach: f32) -> f32 {
        let samples = (reach * self.effort.samples as f32).max(MIN_SAMPLES) as u32;
        let pots = belief.public.pots();
        let won = pots.iter().filter(|pot| pot.eligible.contains(own)).map(|pot| {
            let opponents = pot.eligible.without(own).iter();
            let ranges: Vec<WeightedRange> =
                opponents.map(|seat| belief.range(seat, self.hole.bits())).collect();
            let ranges: Vec<&WeightedRange> = ranges.iter().collect();
            pot.chips as f32 * equity_against(self.hole, belief.public.board(), &ranges, samples)
        });
        won.sum()
    }
}

impl Blueprint {
    /// Returns the menu of the seat to act, with the best size for a bet after the flop, and the usual one elsewhere.
    pub(crate) fn best_menu(&self, belief: &Belief) -> Menu {
        let public = &belief.public;
        match public.board().is_empty() || public.current_bet > 0 {
            true => Menu::usual(public),
            false => Menu::betting(public, self.best_bet(belief)),
        }
    }

    /// Picks a bet's share of the pot by what it is worth to the whole range, so that the size gives no hand away.
    pub(crate) fn best_bet(&self, belief: &Belief) -> f64 {
        let public = &belief.public;
        let shares = &belief.ranges[public.turn].shares;
        let valued = |share: f64| {
            let strategy = self.strategy(belief, Menu::betting(public, share));
            let worth = |(outcome, chances): (&Belief, &Vector)| {
                dot(
                    &self.value_from(belief, outcome, public.turn),
                    &each(|bucket| shares[bucket] * chances[bucket]),
                )
            };
            (self.outcomes(belief, &strategy).iter().zip(strategy.rows()).map(worth).sum::<f32>(), share)
        };
        let [first, others @ ..] = BETS[usize::from(public.board().len() > 3)].map(valued);
        others.into_iter().fold(first, |best, other| if other.0 > best.0 { other } else { best }).1
    }
}
