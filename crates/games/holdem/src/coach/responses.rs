//! Predicts how the opponents respond to an action: how much of its range each stays in with.

use super::analysis::Analysis;
use crate::bots::opponent_model::USUAL_FOLD_TO_BET;
use crate::bots::preflop::{Thresholds, continuing_range};
use crate::bots::ranges::WeightedRange;
use crate::bots::spot::Spot;
use crate::bots::style::BASELINE;
use crate::cards::percentile;
use crate::math::{exp, pow};
use crate::rules::{Action, ActionKind, Public};
use crate::types::BySeat;

/// An opponent's rate of folds is taken to be against bets of this share of the pot.
const USUAL_BET: f32 = 0.75;
/// An opponent always stays in with at least this share of its range, however large the bet.
const MIN_CONTINUE: f32 = 0.04;

pub(super) struct Responses {
    /// The table just after the action.
    pub(super) after: Public,
    /// For each of `Analysis::ranges`, the share that stays in.
    pub(super) stays: BySeat<f32>,
    /// The chance that someone raises. It is estimated only before the flop.
    pub(super) raised: f32,
    /// How wide the seat's own range then looks.
    pub(super) width: f32,
}

impl Responses {
    pub(super) fn to(action: Action, analysis: &Analysis<'_>) -> Responses {
        let mut after = *analysis.spot.public;
        let mut memory = analysis.spot.memory.clone();
        if let Ok(event) = after.act(action) {
            memory.observe(&event);
            // An action that is only being weighed must not change how loose the seat looks.
            memory.stats = analysis.spot.memory.stats;
        }
        let mut stays = BySeat::new();
        let mut unraised = 1.0;
        for &(seat, ref range) in &analysis.ranges {
            // By this opponent's turn, those before it have answered.
            let waiting = after.pending.starting_after(analysis.spot.seat).skip_while(|&other| other != seat);
            let public = Public { turn: seat, pending: waiting.collect(), ..after };
            let spot = Spot {
                public: &public,
                memory: &memory,
                seat,
                legal: public.legal_actions(),
                ..analysis.spot
            };
            let (stay, raise) = if !public.can_act.contains(seat) || !public.pending.contains(seat) {
                (1.0, 0.0)
            } else if analysis.is_preflop() {
                preflop_response(&spot, range)
            } else {
                let has_initiative = analysis.spot.memory.initiative == Some(analysis.spot.seat);
                (postflop_response(&spot, has_initiative), 0.0)
            };
            stays.push(stay);
            if spot.legal.raise_to.is_ok() {
                unraised *= 1.0 - raise.min(stay);
            }
        }
        let width = BASELINE
            .range_width(&Spot { public: &after, memory: &memory, ..analysis.spot }, analysis.spot.seat);
        Responses { after, stays, raised: 1.0 - unraised, width }
    }
}

/// Returns the shares of an opponent's range that stay in, and that raise.
fn preflop_response(spot: &Spot<'_>, range: &WeightedRange) -> (f32, f32) {
    let public = spot.public;
    let needed = spot.public.needed_equity() as f32;
    let mut thresholds = public.aggressor.map_or_else(
        || Thresholds::unraised(&BASELINE, spot),
        |raiser| Thresholds::against(&BASELINE, spot, raiser),
    );
    let is_all_in = 2 * public.current_bet >= spot.effective_stack();
    if is_all_in && let Some(raiser) = public.aggressor {
        // Position counts for nothing once the chips are in.
        thresholds.calling = continuing_range(BASELINE.range_width(spot, raiser), needed);
    }
    let calling = (thresholds.calling * BASELINE.looseness(spot, spot.seat)).max(0.02);
    // At a good enough price, any two cards call.
    let priced_in = (0.3 - needed) / 0.12;
    // A range that raised has bluffs that fold to a re-raise, and enough good hands not to be robbed.
    let (floor, ceiling) = match spot.memory.histories[spot.seat].preflop_action {
        Some(ActionKind::Raise) => {
            ((6.0 * (0.5 - needed)).clamp(0.01, if is_all_in { 0.6 } else { 0.45 }), 0.65)
        }
        _ => (0.01, 1.0),
    };
    let stays = range.share(|hole| percentile(hole) < calling).clamp(floor, ceiling).max(priced_in).min(1.0);
    (stays, range.share(|hole| percentile(hole) < thresholds.raising))
}

/// Returns the share of an opponent's range that stays in. The odds of a fold start from its statistics, grow
/// with the size of the bet, and shrink with the pressure that it has shown.
fn postflop_response(spot: &Spot<'_>, is_raisers_bet: bool) -> f32 {
    let seat = spot.seat;
    let needed = spot.public.needed_equity() as f32;
    let pot_share = needed / (1.0 - 2.0 * needed).max(0.01);
    let fold_rate = spot.memory.stats[seat].fold_to_bet.estimate(USUAL_FOLD_TO_BET).clamp(0.05, 0.85);
    let pressure_factor = exp(-0.3 * spot.memory.histories[seat].pressure.max(-0.4));
    // In a multiway pot, nobody has to defend alone.
    let multiway_factor = pow(spot.opponents().count() as f32, 0.7);
    // The raiser's range is the stronger one on most flops, so callers give up more often there.
    let is_behind = spot.public.board().len() == 3
        && spot.memory.histories[seat].preflop_action == Some(ActionKind::Call)
        && is_raisers_bet;
    let range_factor = if is_behind { 1.25 } else { 1.0 };
    let usual_odds = fold_rate / (1.0 - fold_rate);
    let fold_odds = usual_odds * pot_share / USUAL_BET * pressure_factor * multiway_factor * range_factor;
    (1.0 / (1.0 + fold_odds)).max(MIN_CONTINUE)
}
