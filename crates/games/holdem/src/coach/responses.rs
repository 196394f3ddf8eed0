//! How much of its range each opponent stays in with, after an action.

use super::analysis::Analysis;
use crate::bots::opponent_model::USUAL_FOLD_TO_BET;
use crate::bots::preflop::{Thresholds, continuing_range};
use crate::bots::ranges::WeightedRange;
use crate::bots::spot::Spot;
use crate::bots::style::BASELINE;
use crate::cards::percentile;
use crate::rules::{Action, ActionKind, Public};
use crate::types::BySeat;

/// The size of bet, in pots, that a record of folds is taken to be about.
const USUAL_BET: f32 = 0.75;
/// Somebody always has a hand.
const MIN_CONTINUE: f32 = 0.04;

pub(super) struct Responses {
    /// The table just after the action.
    pub(super) after: Public,
    /// For each of the study's reads, the share that stays in.
    pub(super) stays: BySeat<f32>,
    /// The chance that someone raises. It is estimated only before the flop.
    pub(super) raised: f32,
    /// How wide the seat's own range then looks.
    pub(super) width: f32,
}

impl Responses {
    pub(super) fn to(action: Action, analysis: &Analysis<'_>) -> Responses {
        let (mut after, mut memory) = (*analysis.spot.public, analysis.spot.memory.clone());
        if let Ok(event) = after.act(action) {
            memory.observe(&event);
            memory.stats = analysis.spot.memory.stats;
        }
        let (mut stays, mut unraised) = (BySeat::new(), 1.0);
        for &(seat, ref range) in &analysis.ranges {
            // By its turn, those before it have answered.
            let waiting = after.pending.starting_after(analysis.spot.seat).skip_while(|&other| other != seat);
            let public = Public { turn: seat, pending: waiting.collect(), ..after };
            let spot = Spot {
                public: &public,
                memory: &memory,
                seat,
                legal: public.legal_actions(),
                ..analysis.spot
            };
            let (stay, raise) = match analysis.is_preflop() {
                _ if !public.can_act.contains(seat) || !public.pending.contains(seat) => (1.0, 0.0),
                true => preflop(&spot, range),
                false => (postflop(&spot, analysis.spot.memory.initiative == Some(analysis.spot.seat)), 0.0),
            };
            stays.push(stay);
            unraised *= 1.0 - if spot.legal.raise_to.is_ok() { raise.min(stay) } else { 0.0 };
        }
        let width = BASELINE
            .range_width(&Spot { public: &after, memory: &memory, ..analysis.spot }, analysis.spot.seat);
        Responses { after, stays, raised: 1.0 - unraised, width }
    }
}

/// The shares of the range that stay in, and that raise.
fn preflop(spot: &Spot<'_>, range: &WeightedRange) -> (f32, f32) {
    let (public, needed) = (spot.public, spot.public.needed_equity() as f32);
    let mut thresholds = public.aggressor.map_or_else(
        || Thresholds::unraised(&BASELINE, spot),
        |raiser| Thresholds::against(&BASELINE, spot, raiser),
    );
    let is_all_in = 2 * public.current_bet >= spot.effective_stack();
    if let Some(raiser) = public.aggressor.filter(|_| is_all_in) {
        // Position counts for nothing once the chips are in.
        thresholds.calling = continuing_range(BASELINE.range_width(spot, raiser), needed);
    }
    let calling = (thresholds.calling * BASELINE.looseness(spot, spot.seat)).max(0.02);
    let priced_in = (0.3 - needed) / 0.12;
    // A range that raised has bluffs that fold to a re-raise, and enough good hands not to be robbed.
    let (least, most) = match spot.memory.histories[spot.seat].preflop_action {
        Some(ActionKind::Raise) => {
            ((6.0 * (0.5 - needed)).clamp(0.01, if is_all_in { 0.6 } else { 0.45 }), 0.65)
        }
        _ => (0.01, 1.0),
    };
    let stays = range.share(|hole| percentile(hole) < calling).clamp(least, most).max(priced_in).min(1.0);
    (stays, range.share(|hole| percentile(hole) < thresholds.raising))
}

/// The odds of a fold grow with the price. They shrink with the strength that the seat has shown.
fn postflop(spot: &Spot<'_>, is_raisers_bet: bool) -> f32 {
    let (seat, needed) = (spot.seat, spot.public.needed_equity() as f32);
    let pots = needed / (1.0 - 2.0 * needed).max(0.01);
    let record = spot.memory.stats[seat].fold_to_bet.estimate(USUAL_FOLD_TO_BET).clamp(0.05, 0.85);
    let shown = (-0.3 * spot.memory.histories[seat].pressure.max(-0.4)).exp();
    // In a crowd, nobody has to defend alone.
    let crowd = (spot.opponents().count() as f32).powf(0.7);
    // The raiser's range is the stronger one on most flops, so callers give up more often there.
    let is_behind = spot.public.board().len() == 3
        && spot.memory.histories[seat].preflop_action == Some(ActionKind::Call)
        && is_raisers_bet;
    let odds =
        record / (1.0 - record) * pots / USUAL_BET * shown * crowd * if is_behind { 1.25 } else { 1.0 };
    (1.0 / (1.0 + odds)).max(MIN_CONTINUE)
}
