//! How much of its range each opponent stays in with, after an action.

use super::study::Study;
use crate::bots::ranges::Read;
use crate::bots::{Limits, SOUND, Turn, USUAL_FOLDS, continuing_range};
use crate::range::percentile;
use crate::{Action, BySeat, Deed, Public};

/// The size of bet, in pots, that a record of folds is taken to be about.
const USUAL_BET: f32 = 0.75;
/// Somebody always has a hand.
const FEWEST_CALLS: f32 = 0.04;

pub(super) struct Replies {
    /// The table just after the action.
    pub(super) after: Public,
    /// For each of the study's reads, the share that stays in.
    pub(super) stays: BySeat<f32>,
    /// The chance that someone raises. It is estimated only before the flop.
    pub(super) raised: f32,
    /// How wide the seat's own range then looks.
    pub(super) width: f32,
}

impl Replies {
    pub(super) fn to(action: Action, study: &Study<'_>) -> Replies {
        let (mut after, mut memory) = (*study.turn.public, study.turn.memory.clone());
        if let Ok(event) = after.act(action) {
            memory.note(&event);
            memory.habits = study.turn.memory.habits;
        }
        let (mut stays, mut unraised) = (BySeat::new(), 1.0);
        for &(seat, ref read) in &study.reads {
            // By its turn, those before it have answered.
            let waiting = after.pending.starting_after(study.turn.seat).skip_while(|&other| other != seat);
            let public = Public { turn: seat, pending: waiting.collect(), ..after };
            let turn = Turn { public: &public, memory: &memory, seat, menu: public.menu(), ..study.turn };
            let (stay, raise) = match study.is_preflop() {
                _ if !public.able.contains(seat) || !public.pending.contains(seat) => (1.0, 0.0),
                true => preflop(&turn, read),
                false => (postflop(&turn, study.turn.memory.initiative == Some(study.turn.seat)), 0.0),
            };
            stays.push(stay);
            unraised *= 1.0 - if turn.menu.raise_to.is_ok() { raise.min(stay) } else { 0.0 };
        }
        let width = SOUND.width(&Turn { public: &after, memory: &memory, ..study.turn }, study.turn.seat);
        Replies { after, stays, raised: 1.0 - unraised, width }
    }
}

/// The shares of the range that stay in, and that raise.
fn preflop(turn: &Turn<'_>, read: &Read) -> (f32, f32) {
    let (public, needed) = (turn.public, turn.public.needed_equity() as f32);
    let mut limits = public
        .aggressor
        .map_or_else(|| Limits::unraised(&SOUND, turn), |raiser| Limits::against(&SOUND, turn, raiser));
    let is_all_in = 2 * public.price >= turn.effective();
    if let Some(raiser) = public.aggressor.filter(|_| is_all_in) {
        // Position counts for nothing once the chips are in.
        limits.calling = continuing_range(SOUND.width(turn, raiser), needed);
    }
    let calling = (limits.calling * SOUND.looseness(turn, turn.seat)).max(0.02);
    let priced_in = (0.3 - needed) / 0.12;
    // A range that raised has bluffs that fold to a re-raise, and enough good hands not to be robbed.
    let (least, most) = match turn.memory.stories[turn.seat].entry {
        Some(Deed::Raise) => ((6.0 * (0.5 - needed)).clamp(0.01, if is_all_in { 0.6 } else { 0.45 }), 0.65),
        _ => (0.01, 1.0),
    };
    let stays = read.share(|hole| percentile(hole) < calling).clamp(least, most).max(priced_in).min(1.0);
    (stays, read.share(|hole| percentile(hole) < limits.raising))
}

/// The odds of a fold grow with the price. They shrink with the strength that the seat has shown.
fn postflop(turn: &Turn<'_>, is_raisers_bet: bool) -> f32 {
    let (seat, needed) = (turn.seat, turn.public.needed_equity() as f32);
    let pots = needed / (1.0 - 2.0 * needed).max(0.01);
    let record = turn.memory.habits[seat].folds.estimate(USUAL_FOLDS).clamp(0.05, 0.85);
    let shown = (-0.3 * turn.memory.stories[seat].pressure.max(-0.4)).exp();
    // In a crowd, nobody has to defend alone.
    let crowd = (turn.opponents().count() as f32).powf(0.7);
    // The raiser's range is the stronger one on most flops, so callers give up more often there.
    let is_behind = turn.public.board().len() == 3
        && turn.memory.stories[seat].entry == Some(Deed::Call)
        && is_raisers_bet;
    let odds =
        record / (1.0 - record) * pots / USUAL_BET * shown * crowd * if is_behind { 1.25 } else { 1.0 };
    (1.0 / (1.0 + odds)).max(FEWEST_CALLS)
}
