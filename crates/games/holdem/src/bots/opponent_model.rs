//! Opponent modelling: each opponent's range is estimated from its position, its bets and its statistics.
//!
//! A preflop range is a width, the share of the best starting hands that it holds. After the flop, each bet
//! or call makes the weaker holdings less likely. The numbers in this file are heuristics.

use qipai_engine::{Rng, Seat};

use super::sampling::{RangeModel, sample_equity};
use super::spot::Spot;
use super::style::Style;
use crate::math::{pow, square};
use crate::rules::{ActionKind, Rate};
use crate::types::BySeat;

/// These four are the statistics of a sound player at a table of six. They serve as priors.
const USUAL_VPIP: f32 = 0.26;
const USUAL_PFR: f32 = 0.18;
const USUAL_AGGRESSION: f32 = 0.35;
const USUAL_FOLD_TO_BET: f32 = 0.45;
/// An opponent who folds less often than this is never bluffed.
const STATION_FOLD_TO_BET: f32 = 0.27;
/// For each `Holding`, the chance that it bets or calls once, relative to the chance that a strong hand does.
/// It is raised to the power of the pressure that a seat has shown.
const CONTINUE_CHANCES: [f32; 6] = [0.22, 0.36, 0.6, 0.55, 0.85, 1.0];
/// A sound player opens this share of hands, by how many seats have yet to act.
const OPENING_RANGES: [f32; 9] = [0.4, 0.42, 0.42, 0.27, 0.2, 0.16, 0.14, 0.12, 0.11];
const HEADS_UP_OPENING_RANGE: f32 = 0.78;
/// A raise up to this many big blinds is of an ordinary size, by how many raises there have been.
const ORDINARY_RAISE_SIZES: [f32; 4] = [8.0, 20.0, 50.0, 125.0];

/// Returns the share of hands that a sound player opens with `behind` seats yet to act.
pub(super) fn opening_range(behind: usize, heads_up: bool) -> f32 {
    if heads_up { HEADS_UP_OPENING_RANGE } else { OPENING_RANGES[behind.min(8)] }
}

/// Returns how many times more hands everyone plays here than at a table of six.
fn short_table_factor(spot: &Spot<'_>) -> f32 {
    pow(6.0 / spot.public.dealt.len() as f32, 0.85)
}

impl Style {
    /// Returns an opponent's rate as a multiple of the usual one, drawn towards 1 for a style that adapts
    /// little. The bounds keep each personality recognisable.
    fn tendency(&self, rate: Rate, usual: f32) -> f32 {
        pow((rate.estimate(usual) / usual).clamp(0.4, 3.0), self.adaptation)
    }

    /// Returns the seat's VPIP as a multiple of the usual one.
    fn looseness(&self, spot: &Spot<'_>, seat: Seat) -> f32 {
        self.tendency(spot.memory.stats[seat].vpip, USUAL_VPIP * short_table_factor(spot))
    }

    /// Returns how much of a seat's pressure this style believes. Bets say less of someone who bets all the
    /// time.
    fn believed_pressure(&self, spot: &Spot<'_>, seat: Seat, pressure: f32) -> f32 {
        self.hand_reading
            * (pressure / self.tendency(spot.memory.stats[seat].aggression, USUAL_AGGRESSION).max(0.8))
    }

    /// Returns the share of starting hands that `seat` would have played as it did before the flop.
    pub(super) fn range_width(&self, spot: &Spot<'_>, seat: Seat) -> f32 {
        let history = spot.memory.histories[seat];
        let stats = spot.memory.stats[seat];
        let is_heads_up = spot.public.dealt.len() == 2;
        let heads_up_factor = if is_heads_up { 2.2 } else { 1.0 };
        let width = match (history.preflop_action, history.raises) {
            (None | Some(ActionKind::Check | ActionKind::Fold), _) => return 1.0,
            (Some(ActionKind::Call), raises) => {
                let base = match raises {
                    0 => 0.5,
                    1 if seat == spot.public.big => 0.4,
                    1 => 0.22,
                    2 => 0.1,
                    _ => 0.05,
                };
                base * heads_up_factor * self.looseness(spot, seat)
            }
            (Some(_), raises) => {
                let base = match raises {
                    ..=1 => opening_range(history.behind.into(), is_heads_up),
                    2 => 0.08 * heads_up_factor,
                    _ => 0.035 * heads_up_factor,
                };
                base * self.tendency(stats.pfr, USUAL_PFR * short_table_factor(spot))
            }
        };
        // A raise far beyond the ordinary size is a strong hand, unless this seat shoves all the time.
        let ordinary_size = ORDINARY_RAISE_SIZES[usize::from(history.raises.clamp(1, 4)) - 1];
        let narrowed = width * pow((ordinary_size / history.size).min(1.0), 0.6);
        let shoving_range = self.adaptation * stats.open_shove.estimate(0.0);
        // A style that reads little into bets pulls the width towards 1, which is any two cards.
        pow(narrowed.max(shoving_range).clamp(0.03, 1.0), self.hand_reading.min(1.0))
    }

    /// Returns a factor that widens the opening range against tight players behind, and narrows it against
    /// loose ones.
    pub(super) fn steal_factor(&self, spot: &Spot<'_>) -> f32 {
        let behind = spot.public.pending.without(spot.seat);
        let looseness: f32 = behind.iter().map(|seat| self.looseness(spot, seat)).sum();
        if behind.is_empty() { 1.0 } else { (behind.len() as f32 / looseness).clamp(0.85, 1.6) }
    }

    /// Returns a factor for how often to bluff, from how readily all the opponents fold. It is 1 against one
    /// usual player, halves with each further one, and is 0 if any is all-in or a calling station.
    pub(super) fn fold_factor(&self, spot: &Spot<'_>) -> f32 {
        let each = spot.opponents().map(|seat| {
            let folds = spot.memory.stats[seat].fold_to_bet;
            let is_station = self.adaptation > 0.0 && folds.estimate(USUAL_FOLD_TO_BET) < STATION_FOLD_TO_BET;
            if is_station || !spot.public.can_act.contains(seat) {
                return 0.0;
            }
            0.5 * square(self.tendency(folds, USUAL_FOLD_TO_BET)).min(1.8)
        });
        2.0 * each.product::<f32>()
    }

    /// Estimates the hand's equity against `villains`. Each is credited with `extra_pressure` beyond what it has shown, which stands for calling a
    /// bet of ours.
    pub(super) fn equity(
        &self,
        spot: &Spot<'_>,
        villains: impl Iterator<Item = Seat>,
        extra_pressure: f32,
        rng: &mut Rng,
    ) -> f32 {
        let model_of = |seat: Seat| {
            let shown = self.believed_pressure(spot, seat, spot.memory.histories[seat].pressure);
            let pressure = (shown + extra_pressure).clamp(0.0, 4.0);
            RangeModel {
                width: self.range_width(spot, seat),
                chances: CONTINUE_CHANCES.map(|chance| pow(chance, pressure)),
            }
        };
        let ranges: BySeat<RangeModel> = villains.map(model_of).collect();
        sample_equity(spot.hole, spot.public.board(), &ranges, self.samples, rng)
    }
}
