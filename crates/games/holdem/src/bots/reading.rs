//! Puts each opponent on a range, from its position, its bets and its record, and measures a hand against them.

use qipai_engine::{Random, Rng, Seat};

use super::holding::Felt;
use super::{Style, Turn};
use crate::cards::bits;
use crate::equity::Tally;
use crate::memory::Rate;
use crate::range::percentile;
use crate::{BySeat, Deed, Hole};

/// What a sound player's record looks like at a table of six.
const USUAL_PLAYS: f32 = 0.26;
const USUAL_RAISES: f32 = 0.18;
const USUAL_BETS: f32 = 0.35;
pub(crate) const USUAL_FOLDS: f32 = 0.45;
/// An opponent who folds less often than this is never bluffed.
const STATION_FOLDS: f32 = 0.27;
/// The chance that each `Holding` bets or calls once, against the chance that a big hand does.
pub(crate) const CARRIES_ON: [f32; 6] = [0.22, 0.36, 0.6, 0.55, 0.85, 1.0];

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
fn shortness(turn: &Turn<'_>) -> f32 {
    (6.0 / turn.public.dealt.len() as f32).powf(0.85)
}

impl Style {
    /// An opponent's rate against the usual one. The bounds keep each personality recognisable.
    fn tendency(&self, rate: Rate, usual: f32) -> f32 {
        (rate.estimate(usual) / usual).clamp(0.4, 3.0).powf(self.adapts)
    }

    /// How many hands `seat` plays, against the usual number.
    pub(crate) fn looseness(&self, turn: &Turn<'_>, seat: Seat) -> f32 {
        self.tendency(turn.memory.habits[seat].plays, USUAL_PLAYS * shortness(turn))
    }

    /// Bets say less of someone who bets all the time.
    pub(crate) fn believed(&self, turn: &Turn<'_>, seat: Seat, pressure: f32) -> f32 {
        self.reads * (pressure / self.tendency(turn.memory.habits[seat].bets, USUAL_BETS).max(0.8))
    }

    /// From 1 among sound players to 0 with an opponent who bets or raises far more often.
    pub(super) fn trust(&self, turn: &Turn<'_>) -> f32 {
        // A hand or two of bets may just be good cards.
        let records =
            turn.opponents().map(|seat| turn.memory.habits[seat]).filter(|habits| habits.plays.chances > 3);
        let wildness = records.map(|habits| {
            let raising = self.tendency(habits.raises, USUAL_RAISES * shortness(turn));
            self.tendency(habits.bets, USUAL_BETS).max(raising.sqrt())
        });
        ((1.35 - wildness.fold(0.0, f32::max)) / 0.25).clamp(0.0, 1.0)
    }

    /// The share of starting hands that `seat` would have played as it did before the flop.
    pub(crate) fn width(&self, turn: &Turn<'_>, seat: Seat) -> f32 {
        let (story, habits, seats) =
            (turn.memory.stories[seat], turn.memory.habits[seat], turn.public.dealt.len());
        let short = shortness(turn);
        let wide = if seats == 2 { 2.2 } else { 1.0 };
        let width = match (story.entry, story.raises) {
            (None | Some(Deed::Check | Deed::Fold), _) => return 1.0,
            (Some(Deed::Call), raises) => {
                let base = [0.5, if seat == turn.public.big { 0.4 } else { 0.22 }, 0.1, 0.05]
                    [usize::from(raises.min(3))];
                base * wide * self.looseness(turn, seat)
            }
            (Some(_), raises) => {
                let base = match raises {
                    ..=1 => opening_range(story.behind.into(), seats == 2),
                    2 => 0.08 * wide,
                    _ => 0.035 * wide,
                };
                base * self.tendency(habits.raises, USUAL_RAISES * short)
            }
        };
        // A raise far beyond the usual size is a strong hand, unless this seat does it all the time.
        let usual_size = 8.0 * 2.5_f32.powi(i32::from(story.raises.clamp(1, 4)) - 1);
        let sized = width * (usual_size / story.size).min(1.0).powf(0.6);
        sized.max(self.adapts * habits.shoves.estimate(0.0)).clamp(0.03, 1.0).powf(self.reads.min(1.0))
    }

    /// Widens the opening range against tight players behind, and narrows it against loose ones.
    pub(super) fn steal_appeal(&self, turn: &Turn<'_>) -> f32 {
        let behind = turn.public.pending.without(turn.seat);
        let looseness: f32 = behind.iter().map(|seat| self.looseness(turn, seat)).sum();
        if behind.is_empty() { 1.0 } else { (behind.len() as f32 / looseness).clamp(0.85, 1.6) }
    }

    /// How readily the opponents all fold: 1 as usual, and 0 if one of them is all-in or hardly ever does.
    pub(crate) fn fold_appeal(&self, turn: &Turn<'_>) -> f32 {
        let each = turn.opponents().map(|seat| {
            let folds = turn.memory.habits[seat].folds;
            let immovable = !turn.public.able.contains(seat)
                || self.adapts > 0.0 && folds.estimate(USUAL_FOLDS) < STATION_FOLDS;
            if immovable { 0.0 } else { 0.5 * self.tendency(folds, USUAL_FOLDS).powi(2).min(1.8) }
        });
        2.0 * each.product::<f32>()
    }

    /// This hand's share of a showdown with `rivals`, each credited with `more` pressure than it has shown.
    pub(super) fn equity(
        &self,
        turn: &Turn<'_>,
        rivals: impl Iterator<Item = Seat>,
        more: f32,
        rng: &mut Rng,
    ) -> f32 {
        let read = |seat: Seat| {
            let claimed = self.believed(turn, seat, turn.memory.stories[seat].pressure);
            let pressure = (claimed + more).clamp(0.0, 4.0);
            (self.width(turn, seat), CARRIES_ON.map(|chance| chance.powf(pressure)))
        };
        let reads: BySeat<(f32, [f32; 6])> = rivals.map(read).collect();
        let (board, mut tally) = (turn.public.board(), Tally::default());
        let felt = (!board.is_empty()).then(|| Felt::of(board));
        for _ in 0..self.samples {
            let (mut used, mut holes) = (turn.hole.bits() | bits(board), BySeat::from_iter([turn.hole]));
            for &(width, chances) in &reads {
                let fits = |hole, rng: &mut Rng| {
                    percentile(hole) < width * (FADE.0 + FADE.1 * rng.fraction())
                        && felt
                            .as_ref()
                            .is_none_or(|felt| rng.fraction() < chances[felt.holding(hole) as usize])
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
