//! Balances a strategy at the moment of play, by a search one move deep with everyone's whole range.
//!
//! The policy network is right on average, but in one spot it may bluff a little too much or too little. The opponents'
//! answer then swings from calling everything to folding everything, and so do the values of the moves. So the strategy
//! is moved towards its better moves again and again, and the values are averaged, as in fictitious play. It stays
//! anchored to the network's strategy, as in piKL (Jacob and others, 2022), where the value network can be trusted.

use super::Blueprint;
use super::belief::Belief;
use super::features::Stakes;
use super::menu::{ALL_IN, FOLD, MOVES, Menu, RAISE};
use super::strategy::Strategy;
use super::vector::{BUCKETS, Vector, ZEROS, each};
use crate::cards::COMBOS;
use crate::rules::Action;

/// A move that is better than another by this share of the pot has its odds raised by a factor of e.
const TEMPERATURE: f32 = 0.05;
/// An all-in of more pots than this is dropped, unless `MIN_WILD_FREQUENCY` of the range makes it. Its value is the
/// least sure of all, since training so seldom meets it.
const WILD_ALL_IN: f64 = 2.5;
const MIN_WILD_FREQUENCY: f32 = 0.03;
/// After the flop, one of more pots than this is always dropped.
const LARGEST_ALL_IN: f64 = 4.0;

/// A balanced strategy, and each bucket's value of each of its moves.
pub(crate) struct Balanced {
    pub(crate) strategy: Strategy,
    pub(super) values: [Vector; MOVES],
}

impl Blueprint {
    pub(crate) fn balanced(&self, belief: &Belief, menu: Menu, iterations: u32) -> Balanced {
        self.balance(belief, menu, iterations, None)
    }

    /// Balances a strategy that includes this action, and returns the action's index in it. Whoever makes a move that
    /// sound play avoids still has a range for it, which is taken to be the hands that lose the least by it.
    pub(super) fn balanced_around(
        &self,
        belief: &Belief,
        action: Action,
        iterations: u32,
    ) -> (Balanced, usize) {
        let (menu, index) = Menu::around(&belief.public, action);
        let forced = (index, least_frequency(belief, action));
        (self.balance(belief, menu, iterations, Some(forced)), index)
    }

    /// `forced` is a move's index, and the share of the range that must make it.
    pub(super) fn balance(
        &self,
        belief: &Belief,
        mut menu: Menu,
        iterations: u32,
        forced: Option<(usize, f32)>,
    ) -> Balanced {
        let seat = belief.public.turn;
        let mut anchor = self.strategy(belief, menu);
        let last = menu.heads.len() - 1;
        if is_wild_all_in(belief, &anchor) && forced.is_none_or(|(index, _)| index != last) {
            menu.heads.pop();
            anchor = self.strategy(belief, menu);
        }
        anchor.tremble();
        let unit = TEMPERATURE * Stakes::of(&belief.public, seat).pot;
        // The bettor was balanced against the network's rate of folding. So that rate stays, and the values only sort the hands.
        let is_facing_bet = menu.heads[0] == FOLD && !belief.public.board().is_empty();
        let folds = is_facing_bet.then(|| anchor.frequencies(belief)[0]);
        let mut strategy = anchor.clone();
        let mut latest = anchor.clone();
        let mut values = [ZEROS; MOVES];
        for iteration in 1..=iterations {
            // Later iterations weigh more, as in linear CFR.
            let weight = 2.0 / (iteration + 1) as f32;
            for (mean, outcome) in values.iter_mut().zip(self.outcomes(belief, &latest)) {
                let value = self.value_from(belief, &outcome, seat);
                *mean = each(|bucket| mean[bucket] + weight * (value[bucket] - mean[bucket]));
            }
            strategy.blend(&latest, weight);
            // The pull of the values grows as their average settles.
            latest = anchor.pulled_by(&values, iteration as f32 / iterations as f32 / unit);
            if let Some(folds) = folds {
                latest.fold_as_often_as(folds, belief);
            }
            if let Some((index, least)) = forced {
                force(&mut latest, belief, &values, index, least);
            }
        }
        Balanced { strategy, values }
    }
}

/// Returns whether a strategy's all-in is too far above the pot to be offered.
fn is_wild_all_in(belief: &Belief, strategy: &Strategy) -> bool {
    let Menu { heads, all_in, .. } = strategy.menu;
    let is_above = |pots: f64| all_in > belief.public.pot_raise(pots);
    let is_rare = || strategy.frequencies(belief)[heads.len() - 1] < MIN_WILD_FREQUENCY;
    let is_after_flop = !belief.public.board().is_empty();
    heads.ends_with(&[RAISE, ALL_IN])
        && (is_after_flop && is_above(LARGEST_ALL_IN) || is_above(WILD_ALL_IN) && is_rare())
}

/// Returns the least share of a range with which a player who takes an action is believed to take it.
pub(super) fn least_frequency(belief: &Belief, action: Action) -> f32 {
    let public = &belief.public;
    match action {
        Action::Fold => 0.0,
        _ if !public.board().is_empty() => 0.03,
        Action::Call if public.aggressor.is_none() => 0.15,
        _ => {
            // People call a cheap raise with far more hands than sound play does.
            let is_cheap_call =
                action == Action::Call && 10 * public.current_bet <= public.effective_stack(public.turn);
            let width = if is_cheap_call { 0.06 } else { 0.012 };
            // This is a share of all starting hands, or a range that is narrow already would shrink to aces alone.
            let likeliest = belief.combos(public.turn).into_iter().fold(0.0, f32::max);
            (width * likeliest * COMBOS as f32).min(0.2)
        }
    }
}

/// Has the hands that lose the least by a move make it, until it is made this often.
fn force(strategy: &mut Strategy, belief: &Belief, values: &[Vector; MOVES], index: usize, least: f32) {
    let mut missing = least - strategy.frequencies(belief)[index];
    if missing <= 0.0 {
        return;
    }
    let values = &values[..strategy.rows().len()];
    let loss = each(|at| values.iter().map(|row| row[at] - values[index][at]).fold(0.0, f32::max));
    let mut order: Vec<usize> = (0..BUCKETS).collect();
    order.sort_by(|&one, &other| loss[one].total_cmp(&loss[other]));
    for bucket in order {
        let spare = belief.ranges[belief.public.turn].shares[bucket] * (1.0 - strategy.rows()[index][bucket]);
        strategy.shift(bucket, index, (missing / spare.max(f32::MIN_POSITIVE)).min(1.0));
        missing -= spare;
        if missing <= 0.0 {
            break;
        }
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::{Card, Game, Rng, Seat, Seats};

    use super::super::value::less_cost;
    use super::super::vector::dot;
    use super::*;
    use crate::bots::EFFORT;
    use crate::cards::Board;
    use crate::rules::{Holdem, SeatSetup, Setup, TableRules};

    /// What a seat's buckets win to the end of the round, by a best response to the balanced strategies.
    fn best_response(belief: &Belief, seat: Seat) -> Vector {
        let blueprint = Blueprint::shipped();
        if belief.is_closed() {
            return blueprint.value(belief, seat);
        }
        let strategy = blueprint.balanced(belief, Menu::usual(&belief.public), EFFORT.iterations).strategy;
        let is_own = belief.public.turn == seat;
        let mut total = if is_own { [f32::MIN; BUCKETS] } else { ZEROS };
        for (next, chance) in blueprint.outcomes(belief, &strategy).iter().zip(strategy.frequencies(belief)) {
            let values = less_cost(&best_response(next, seat), belief, next, seat);
            total =
                each(|at| if is_own { total[at].max(values[at]) } else { total[at] + chance * values[at] });
        }
        total
    }

    #[test]
    fn a_river_is_hard_to_exploit_without_the_solver() {
        const RIVERS: u64 = 20;
        let blueprint = Blueprint::shipped();
        let seats = [SeatSetup { stack: 10_000, ..SeatSetup::default() }; 2].into_iter().collect();
        let rules = TableRules { small_blind: 50, big_blind: 100, ..TableRules::default() };
        let table = Holdem::new(&Setup::after(rules, seats, Seat(0), Seats::NONE)).unwrap();
        let play = |belief: Belief, action| {
            let (balanced, index) = blueprint.balanced_around(&belief, action, EFFORT.iterations);
            belief.after(action, &balanced.strategy.rows()[index], &blueprint.matchups)
        };
        let start = Belief::before_flop(*table.public(), &blueprint.matchups);
        let called = [Action::RaiseTo(250), Action::Call].into_iter().fold(start, play);
        let exploitability = |seed| {
            let mut rng = Rng::new(seed);
            let mut used = 0;
            let cards = [(); 5].map(|()| Card::draw(&mut used, &mut rng));
            let mut belief = called.clone();
            for count in 3..=5 {
                belief =
                    belief.on_board(Board::from_iter(cards[..count].iter().copied()), &blueprint.matchups);
                while count < 5 && !belief.is_closed() {
                    belief = play(belief, Action::Call);
                }
            }
            let won = |seat| dot(&best_response(&belief, seat), &belief.ranges[seat].shares);
            ((won(Seat(0)) + won(Seat(1))) / belief.public.pot as f32 - 1.0) / 2.0
        };
        let mean = (0..RIVERS).map(exploitability).sum::<f32>() / RIVERS as f32;
        assert!((0.0..0.06).contains(&mean), "{mean} of the pot");
    }
}
