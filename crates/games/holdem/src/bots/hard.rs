//! `hard`, the strongest bot. It plays the blueprint's strategy, balanced for the spot, and solves heads-up rivers. It
//! leans towards betting where the moves are equal, and otherwise departs from sound play only as far as what it has seen
//! an opponent do makes another move worth more.

use std::sync::Arc;

use qipai_engine::{Decision, InfoState, Player, Random, Rng};

use super::spot::Spot;
use crate::blueprint::{
    Blueprint, Effort, History, Leanings, Lookahead, RangePlay, SolvedStreet, SolverBudget, ValuedMove,
};
use crate::rules::{Action, Holdem};

pub(crate) const EFFORT: Effort =
    Effort { iterations: 48, balances_history: false, least_reach: 0.03, samples: 3000 };
const RIVER: SolverBudget = SolverBudget {
    bets: &[0.4, 0.9],
    raises: &[0.7],
    other_bets: &[0.7],
    target: 0.007,
    iterations: 80,
    settling_iterations: 80,
    earlier: None,
};
/// To replace the sound move, another must gain this share of the pot, and this share of the further chips that it risks.
const POT_DOUBT: f32 = 0.05;
const RISK_DOUBT: f32 = 0.15;
/// A move that is rarer than this, beside the commonest, is mostly the method's noise, and is never made.
const RARE: f32 = 0.06;
/// Within a mix, the odds of making a street's first bet or raise are multiplied by this.
const INITIATIVE: f32 = 5.0;

pub(super) struct Hard(pub(super) Arc<Blueprint>);

impl Hard {
    pub(super) fn shipped() -> Hard {
        Hard(Arc::clone(Blueprint::shipped()))
    }

    /// Returns the real hand's moves in sound play.
    fn sound_moves(&self, history: &History, spot: &Spot<'_>) -> Vec<ValuedMove> {
        if let Some(solved) = solve_river(history, spot) {
            return solved.moves;
        }
        let balanced = self.0.balanced(&history.now, self.0.best_menu(&history.now), EFFORT.iterations);
        Lookahead::new(&self.0, &history.now, spot.hole, &Leanings::NONE, EFFORT).moves(&balanced)
    }
}

impl Player<Holdem> for Hard {
    fn decide(&mut self, info: &InfoState<'_, Holdem>, rng: &mut Rng) -> Decision<Holdem> {
        let Some(spot) = Spot::of(info) else { return Decision::plain(Action::Fold) };
        let history = self.0.history(info, &Leanings::NONE, EFFORT);
        let moves = self.sound_moves(&history, &spot);
        let actions: Vec<Action> = moves.iter().map(|made| made.action).collect();
        let mut chances: Vec<f32> = moves.iter().map(|made| made.frequency).collect();
        choose_in_mix(&mut chances, &actions, &spot);
        let mut action = actions[rng.weighted_index(&chances)];
        let leanings = Leanings::seen_by(info);
        if !leanings.is_empty() {
            let gains = leanings.gains(&self.0, info, &history, spot.hole, &actions, EFFORT);
            let values = moves.iter().zip(gains).map(|(made, gain)| (made.action, made.value + gain));
            action = exploit(action, values, &spot);
        }
        Decision::plain(match action {
            Action::Fold => spot.check_or_fold(),
            action => action,
        })
    }

    fn reads_events(&self) -> bool {
        true
    }
}

/// Returns how `hard` plays each hand that it may hold in the seat to act, against opponents whom it has not seen
/// before. Returns `None` off the seat's turn, or if its cards are unknown.
pub fn hards_strategy(info: &InfoState<'_, Holdem>) -> Option<RangePlay> {
    let spot = Spot::of(info).filter(|spot| spot.public.awaits(spot.seat))?;
    let blueprint = Blueprint::shipped();
    let history = blueprint.history(info, &Leanings::NONE, EFFORT);
    let mut play = solve_river(&history, &spot).map(|solved| solved.play).unwrap_or_else(|| {
        let balanced = blueprint.balanced(&history.now, blueprint.best_menu(&history.now), EFFORT.iterations);
        RangePlay::of(&history.now, &balanced.strategy)
    });
    for hand in &mut play.hands {
        choose_in_mix(&mut hand.chances, &play.actions, &spot);
    }
    Some(play)
}

/// Replaces the sound move if another is clearly worth more against these opponents. The read is rough, so a move must
/// gain the more, the more chips it risks beyond the sound one.
fn exploit(sound: Action, values: impl Iterator<Item = (Action, f32)>, spot: &Spot<'_>) -> Action {
    let added = |action| match action {
        Action::Fold => 0,
        Action::Call => spot.legal.call,
        Action::RaiseTo(total) => total - spot.public.seat(spot.seat).bet,
    };
    let pot = (spot.public.pot - spot.legal.call).max(0) as f32;
    let doubt = |action| POT_DOUBT * pot + RISK_DOUBT * (added(action) - added(sound)).max(0) as f32;
    let doubted =
        values.map(|(action, value)| (action, if action == sound { value } else { value - doubt(action) }));
    doubted.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(sound, |(action, _)| action)
}

fn solve_river(history: &History, spot: &Spot<'_>) -> Option<SolvedStreet> {
    (spot.public.board().len() == 5).then(|| history.solve(spot.hole, &RIVER, None)).flatten()
}

/// Turns one hand's sound chances into those that are played. The moves of a mix are worth about the same against a sound
/// opponent, but most players defend too little. So where nobody has bet or raised yet, the mix leans towards doing so.
fn choose_in_mix(chances: &mut [f32], actions: &[Action], spot: &Spot<'_>) {
    let least = RARE * chances.iter().copied().fold(0.0, f32::max);
    for (chance, action) in chances.iter_mut().zip(actions) {
        *chance *= match action {
            _ if *chance < least => 0.0,
            Action::RaiseTo(_) if spot.public.aggressor.is_none() => INITIATIVE,
            _ => 1.0,
        };
    }
    let total: f32 = chances.iter().sum();
    for chance in chances {
        *chance /= total;
    }
}
