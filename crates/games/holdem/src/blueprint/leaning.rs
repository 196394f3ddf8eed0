//! The read of how opponents really play. Each one's statistics are set beside the blueprint's own, and the blueprint's
//! strategy is bent until it folds, calls and raises that much more or less often.

use qipai_engine::InfoState;

use super::belief::Belief;
use super::menu::{FOLD, MOVES};
use super::strategy::Strategy;
use super::{Blueprint, Effort, History, Lookahead};
use crate::cards::Hole;
use crate::math::pow;
use crate::rules::{Action, Holdem, PlayerStats, Rate};
use crate::types::MAX_SEATS;

/// Iterative proportional fitting takes this many steps.
const FITTING_STEPS: usize = 12;
/// A rate counts only as far as it is more than this many standard errors from the usual one.
const DOUBT: f32 = 1.5;
/// Of the hands that go on against a bet, a sound player raises at most this share to any one size.
const MAX_RAISE_SHARE: f32 = 0.15;

/// A player's rates, as [`PlayerStats`] counts them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rates {
    pub(crate) vpip: f32,
    pub(crate) pfr: f32,
    open_shove: f32,
    pub(crate) aggression: f32,
    pub(crate) fold_to_bet: f32,
}

impl Rates {
    /// Returns about what the blueprint shows at a table of this many seats, with 100 big blinds.
    pub(crate) fn usual(seats: usize) -> Rates {
        let shortness = 6.0 / seats as f32;
        Rates {
            vpip: 0.27 * pow(shortness, 0.95),
            pfr: 0.185 * pow(shortness, 0.8),
            open_shove: 0.002,
            aggression: 0.28,
            fold_to_bet: 0.45,
        }
    }

    /// Returns the rates that a player's record proves, which are the usual ones until it is long enough.
    pub(crate) fn of(stats: &PlayerStats, seats: usize) -> Rates {
        let usual = Rates::usual(seats);
        Rates {
            vpip: proven(stats.vpip, usual.vpip),
            pfr: proven(stats.pfr, usual.pfr),
            open_shove: proven(stats.open_shove, usual.open_shove),
            aggression: proven(stats.aggression, usual.aggression),
            fold_to_bet: proven(stats.fold_to_bet, usual.fold_to_bet),
        }
    }

    /// Returns the odds of folding, calling, raising and going all-in.
    fn odds(&self, is_preflop: bool) -> [f32; MOVES] {
        let odds = |rate: f32| rate / (1.0 - rate);
        let odds = match is_preflop {
            true => [1.0 - self.vpip, self.vpip - self.pfr, self.pfr - self.open_shove, self.open_shove],
            false => [odds(self.fold_to_bet), 1.0, odds(self.aggression), odds(self.aggression)],
        };
        odds.map(|odds| odds.max(0.002))
    }
}

/// Shrinks a rate towards the usual one by its own uncertainty (soft thresholding).
fn proven(rate: Rate, usual: f32) -> f32 {
    let estimate = rate.estimate(usual);
    let doubt = DOUBT * (estimate * (1.0 - estimate) / (f32::from(rate.opportunities) + 10.0)).sqrt();
    usual.clamp(estimate - doubt, estimate + doubt)
}

/// The rates of the seats that are known to depart from sound play.
pub(crate) struct Leanings([Option<Rates>; MAX_SEATS]);

impl Leanings {
    pub(crate) const NONE: Leanings = Leanings([None; MAX_SEATS]);

    /// Reads a seat's live opponents from their earlier hands. Otherwise a raise would make its own maker look loose.
    pub(crate) fn seen_by(info: &InfoState<'_, Holdem>) -> Leanings {
        let memory = info.memory.with_earlier_stats(info.events());
        let public = &info.view.public;
        let seats = public.dealt.len();
        let mut leanings = Leanings::NONE;
        for seat in public.live.without(info.seat).iter() {
            leanings.0[seat] =
                Some(Rates::of(&memory.stats[seat], seats)).filter(|rates| *rates != Rates::usual(seats));
        }
        leanings
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Returns how much more each of these actions is worth against the leanings than against sound play. `sound` is
    /// the hand as it reads without them.
    pub(crate) fn gains(
        &self,
        blueprint: &Blueprint,
        info: &InfoState<'_, Holdem>,
        sound: &History,
        hole: Hole,
        actions: &[Action],
        effort: Effort,
    ) -> Vec<f32> {
        // The same seats are bent in both searches, so that all but the leanings cancels out.
        let usual = Leanings(self.0.map(|rates| rates.map(|_| Rates::usual(info.view.public.dealt.len()))));
        let histories = [&usual, self].map(|leanings| blueprint.history(info, leanings, effort));
        let before = Lookahead::new(blueprint, &histories[0].now, hole, &usual, effort);
        let after = Lookahead::new(blueprint, &histories[1].now, hole, self, effort);
        let gain = |&action: &Action| {
            let (balanced, index) = blueprint.balanced_around(&sound.now, action, effort.iterations);
            let chances = &balanced.strategy.rows()[index];
            after.searched_value(action, chances) - before.searched_value(action, chances)
        };
        actions.iter().map(gain).collect()
    }

    /// Bends a strategy to the leaning of the seat to act.
    pub(super) fn bend(&self, mut strategy: Strategy, belief: &Belief) -> Strategy {
        let public = &belief.public;
        let Some(rates) = self.0[public.turn] else { return strategy };
        let [own, usual] =
            [rates, Rates::usual(public.dealt.len())].map(|rates| rates.odds(public.board().is_empty()));
        strategy.tremble();
        let mut targets = usual_frequencies(&strategy, belief);
        for (target, &head) in targets.iter_mut().zip(&strategy.menu.heads) {
            *target *= own[head] / usual[head];
        }
        for _ in 0..FITTING_STEPS {
            let frequencies = strategy.frequencies(belief);
            let factors: Vec<f32> =
                targets.iter().zip(frequencies).map(|(target, now)| target / now).collect();
            strategy.tilt(&factors);
        }
        strategy
    }
}

/// Returns how often a sound player makes each move. The policy's answer to a bet swings with the least imbalance in the
/// bettor's range, which no real opponent can see. So after the flop it folds as the minimum defence frequency says.
fn usual_frequencies(strategy: &Strategy, belief: &Belief) -> Vec<f32> {
    let public = &belief.public;
    let mut frequencies = strategy.frequencies(belief);
    if public.board().is_empty() || strategy.menu.heads[0] != FOLD {
        return frequencies;
    }
    let needed = public.needed_equity() as f32;
    let folds = pow(needed / (1.0 - needed), 1.0 / (public.live.len() - 1) as f32).clamp(0.05, 0.95);
    let stays: f32 = frequencies[1..].iter().sum();
    let mut calls = 1.0 - folds;
    for raises in &mut frequencies[2..] {
        *raises = (1.0 - folds) * (*raises / stays).min(MAX_RAISE_SHARE);
        calls -= *raises;
    }
    frequencies[..2].copy_from_slice(&[folds, calls]);
    frequencies
}
