//! Puts each opponent on a range, from its position, its bets and its record, and measures a hand against them.

use qipai_engine::{Random, Rng, Seat};

use super::spot::Spot;
use super::style::Style;
use crate::cards::{BoardTexture, Hole, ShowdownTally, card_bits, percentile};
use crate::rules::{ActionKind, Rate};
use crate::types::BySeat;

/// What a sound player's record looks like at a table of six.
const USUAL_VPIP: f32 = 0.26;
const USUAL_PFR: f32 = 0.18;
const USUAL_AGGRESSION: f32 = 0.35;
pub(crate) const USUAL_FOLD_TO_BET: f32 = 0.45;
/// An opponent who folds less often than this is never bluffed.
const STATION_FOLD_TO_BET: f32 = 0.27;
/// The chance that each `Holding` bets or calls once, against the chance that a big hand does.
pub(crate) const CONTINUE_CHANCES: [f32; 6] = [0.22, 0.36, 0.6, 0.55, 0.85, 1.0];

/// The share of hands that a sound player opens, by how many have yet to act.
pub(crate) fn opening_range(behind: usize, heads_up: bool) -> f32 {
    if heads_up { 0.78 } else { [0.4, 0.42, 0.42, 0.27, 0.2, 0.16, 0.14, 0.12, 0.11][behind.min(8)] }
}

/// A range fades out rather than ending sharply: from and over these multiples of its width.
const FADE: (f32, f32) = (0.6, 0.9);

/// The chance that a hand of this percentile is played by someone whose range is this wide.
pub(crate) fn chance_in_range(percentile: f32, width: f32) -> f32 {
    (1.0 - (percentile / width - FADE.0) / FADE.1).clamp(0.0, 1.0)
}

/// Everyone plays more hands at a short table.
fn short_table_factor(spot: &Spot<'_>) -> f32 {
    (6.0 / spot.public.dealt.len() as f32).powf(0.85)
}

impl Style {
    /// An opponent's rate against the usual one. The bounds keep each personality recognisable.
    fn tendency(&self, rate: Rate, usual: f32) -> f32 {
        (rate.estimate(usual) / usual).clamp(0.4, 3.0).powf(self.adapts)
    }

    /// How many hands `seat` plays, against the usual number.
    pub(crate) fn looseness(&self, spot: &Spot<'_>, seat: Seat) -> f32 {
        self.tendency(spot.memory.stats[seat].vpip, USUAL_VPIP * short_table_factor(spot))
    }

    /// Bets say less of someone who bets all the time.
    pub(crate) fn believed_pressure(&self, spot: &Spot<'_>, seat: Seat, pressure: f32) -> f32 {
        self.reads * (pressure / self.tendency(spot.memory.stats[seat].aggression, USUAL_AGGRESSION).max(0.8))
    }

    /// From 1 among sound players to 0 with an opponent who bets or raises far more often.
    pub(super) fn trust(&self, spot: &Spot<'_>) -> f32 {
        // A hand or two of bets may just be good cards.
        let records =
            spot.opponents().map(|seat| spot.memory.stats[seat]).filter(|stats| stats.vpip.opportunities > 3);
        let wildness = records.map(|stats| {
            let raising = self.tendency(stats.pfr, USUAL_PFR * short_table_factor(spot));
            self.tendency(stats.aggression, USUAL_AGGRESSION).max(raising.sqrt())
        });
        ((1.35 - wildness.fold(0.0, f32::max)) / 0.25).clamp(0.0, 1.0)
    }

    /// The share of starting hands that `seat` would have played as it did before the flop.
    pub(crate) fn range_width(&self, spot: &Spot<'_>, seat: Seat) -> f32 {
        let (history, stats, seats) =
            (spot.memory.histories[seat], spot.memory.stats[seat], spot.public.dealt.len());
        let short = short_table_factor(spot);
        let wide = if seats == 2 { 2.2 } else { 1.0 };
        let width = match (history.preflop_action, history.raises) {
            (None | Some(ActionKind::Check | ActionKind::Fold), _) => return 1.0,
            (Some(ActionKind::Call), raises) => {
                let base = [0.5, if seat == spot.public.big { 0.4 } else { 0.22 }, 0.1, 0.05]
                    [usize::from(raises.min(3))];
                base * wide * self.looseness(spot, seat)
            }
            (Some(_), raises) => {
                let base = match raises {
                    ..=1 => opening_range(history.behind.into(), seats == 2),
                    2 => 0.08 * wide,
                    _ => 0.035 * wide,
                };
                base * self.tendency(stats.pfr, USUAL_PFR * short)
            }
        };
        // A raise far beyond the usual size is a strong hand, unless this seat does it all the time.
        let usual_size = 8.0 * 2.5_f32.powi(i32::from(history.raises.clamp(1, 4)) - 1);
        let sized = width * (usual_size / history.size).min(1.0).powf(0.6);
        sized.max(self.adapts * stats.open_shove.estimate(0.0)).clamp(0.03, 1.0).powf(self.reads.min(1.0))
    }

    /// Widens the opening range against tight players behind, and narrows it against loose ones.
    pub(super) fn steal_factor(&self, spot: &Spot<'_>) -> f32 {
        let behind = spot.public.pending.without(spot.seat);
        let looseness: f32 = behind.iter().map(|seat| self.looseness(spot, seat)).sum();
        if behind.is_empty() { 1.0 } else { (behind.len() as f32 / looseness).clamp(0.85, 1.6) }
    }

    /// How readily the opponents all fold: 1 as usual, and 0 if one of them is all-in or hardly ever does.
    pub(crate) fn fold_factor(&self, spot: &Spot<'_>) -> f32 {
        let each = spot.opponents().map(|seat| {
            let folds = spot.memory.stats[seat].fold_to_bet;
            let immovable = !spot.public.can_act.contains(seat)
                || self.adapts > 0.0 && folds.estimate(USUAL_FOLD_TO_BET) < STATION_FOLD_TO_BET;
            if immovable { 0.0 } else { 0.5 * self.tendency(folds, USUAL_FOLD_TO_BET).powi(2).min(1.8) }
        });
        2.0 * each.product::<f32>()
    }

    /// This hand's share of a showdown with `villains`, each credited with `more` pressure than it has shown.
    pub(super) fn equity(
        &self,
        spot: &Spot<'_>,
        villains: impl Iterator<Item = Seat>,
        more: f32,
        rng: &mut Rng,
    ) -> f32 {
        let read = |seat: Seat| {
            let claimed = self.believed_pressure(spot, seat, spot.memory.histories[seat].pressure);
            let pressure = (claimed + more).clamp(0.0, 4.0);
            (self.range_width(spot, seat), CONTINUE_CHANCES.map(|chance| chance.powf(pressure)))
        };
        let reads: BySeat<(f32, [f32; 6])> = villains.map(read).collect();
        let (board, mut tally) = (spot.public.board(), ShowdownTally::default());
        let texture = (!board.is_empty()).then(|| BoardTexture::of(board));
        for _ in 0..self.samples {
            let (mut used, mut holes) = (spot.hole.bits() | card_bits(board), BySeat::from_iter([spot.hole]));
            for &(width, chances) in &reads {
                let fits = |hole, rng: &mut Rng| {
                    percentile(hole) < width * (FADE.0 + FADE.1 * rng.fraction())
                        && texture
                            .as_ref()
                            .is_none_or(|texture| rng.fraction() < chances[texture.holding(hole) as usize])
                };
                let mut hole = Hole::draw(&mut { used }, rng);
                for _ in 0..400 {
                    if fits(hole, rng) {
                        break;
                    }
                    hole = Hole::draw(&mut { used }, rng);
                }
                used |= hole.bits();
                holes.push(hole);
            }
            tally.run_out(&holes, board, used, rng);
        }
        tally.first_share()
    }
}
