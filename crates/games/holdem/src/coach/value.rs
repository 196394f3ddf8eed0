//! The expected value of one action, with folding as 0.

use std::collections::HashMap;

use qipai_engine::{Card, Random, Rng, Seat, Seats};

use super::analysis::{Analysis, SAMPLES, heads_up_equity};
use super::chart::raising_percentile;
use super::responses::Responses;
use crate::cards::{CardSet, Hole, Strength, card_bits};
use crate::rules::{Action, Pot, Public};
use crate::types::{BySeat, MAX_SEATS};

/// `folds × pot + (1 − folds) × (equity × realised × final_pot − risk)`, in chips. All but the first two are
/// averages over the times that somebody stays in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EvFormula {
    pub(super) folds: f64,
    pub(super) pot: f64,
    /// The share of `final_pot` that is won at a showdown, counted pot by pot.
    pub(super) equity: f64,
    /// What later betting makes of that share: more than 1 for strong hands in position.
    pub(super) realised: f64,
    /// Only what the seat can win.
    pub(super) final_pot: f64,
    pub(super) risk: f64,
    /// How many stay in.
    pub(super) callers: f64,
}

impl EvFormula {
    pub(super) fn value(&self) -> f64 {
        self.folds * self.pot
            + (1.0 - self.folds) * (self.equity * self.realised * self.final_pot - self.risk)
    }

    pub(super) fn of(action: Action, analysis: &Analysis<'_>) -> EvFormula {
        if action == Action::Fold {
            return EvFormula::default();
        }
        let (responses, spot) = (Responses::to(action, analysis), analysis.spot);
        let (mut rng, mut endings) = (Rng::new(0), HashMap::new());
        let [mut won, mut final_pot, mut risk, mut behind, mut last, mut callers] = [0.0; 6];
        for _ in 0..SAMPLES {
            let (staying, strengths) = showdown(analysis, &responses.stays, &mut rng);
            let ending =
                endings.entry(staying).or_insert_with(|| RoundEnd::of(analysis, &responses.after, staying));
            for pot in &ending.pots {
                let villains = pot.eligible.iter().map(|seat| strengths[seat]);
                if villains.clone().all(|strength| strength <= strengths[spot.seat]) {
                    won += pot.chips as f64
                        / villains.filter(|&strength| strength == strengths[spot.seat]).count() as f64;
                }
                final_pot += pot.chips as f64;
            }
            (risk, behind) = (risk + ending.risk, behind + ending.behind);
            (last, callers) = (last + f64::from(ending.acts_last), callers + staying.len() as f64);
        }
        let (count, total) = (f64::from(SAMPLES), f64::max(final_pot, 1.0));
        let mut formula = EvFormula {
            folds: responses.stays.iter().map(|&stays| 1.0 - f64::from(stays)).product(),
            pot: spot.public.pot as f64,
            equity: won / total,
            realised: 1.0,
            final_pot: final_pot / count,
            risk: risk / count,
            callers: callers / count,
        };
        formula.realised = formula.realisation(analysis, &responses, behind / total, last / count);
        formula
    }

    /// Sets, flushes and straights win big pots, the more so in a crowd.
    fn playability(&self, hole: Hole) -> f64 {
        match hole.class() {
            (high, low, _) if high == low => 0.1 * self.callers,
            (high, low, true) if high - low <= 2 => 0.06 + 0.06 * self.callers,
            (.., true) => 0.06,
            (.., false) => -0.06,
        }
    }

    /// A rule of thumb for the betting to come. `spr` is the stack-to-pot ratio then, and `last` the chance of position.
    fn realisation(&self, analysis: &Analysis<'_>, responses: &Responses, spr: f64, last: f64) -> f64 {
        let each = heads_up_equity(self.equity, self.callers);
        let shape = match analysis.is_preflop() {
            true => f64::max(2.5 * (each - 0.6), 0.0) + self.playability(analysis.spot.hole),
            false if analysis.draws.is_strong() => 0.2,
            false => 0.0,
        };
        let streets = match analysis.spot.public.board().len() {
            5 => 0.0,
            4 => 0.7,
            _ => 1.0,
        };
        let depth = streets * (1.15 * spr / (spr + 1.5)).min(1.0);
        let played = 1.0 + depth * (0.9 * (each - 0.54) + 0.18 * last - 0.12 + shape);
        // All but the top of a range gives up its equity to a raise.
        let gives_up =
            ((raising_percentile(analysis.spot.hole) / responses.width - 0.1) / 0.6).clamp(0.0, 1.0);
        let raised = f64::from(responses.raised * gives_up) / (1.0 - self.folds).max(0.01);
        played * (1.0 - 0.8 * raised.min(1.0) * spr.min(1.0))
    }
}

/// Who stays in, given that somebody does, and the hands that they and the seat end with.
fn showdown(analysis: &Analysis<'_>, stays: &[f32], rng: &mut Rng) -> (Seats, [Strength; MAX_SEATS]) {
    let (spot, board) = (analysis.spot, analysis.spot.public.board());
    let (mut used, mut holes) = (spot.hole.bits() | card_bits(board), BySeat::new());
    for (at, (seat, range)) in analysis.ranges.iter().enumerate() {
        let anyone = || 1.0 - stays[at..].iter().map(|stays| 1.0 - stays).product::<f32>();
        let is_forced = holes.is_empty() && at + 1 == stays.len();
        if is_forced || rng.fraction() * if holes.is_empty() { anyone() } else { 1.0 } < stays[at] {
            holes.push((*seat, range.draw(stays[at], &mut used, rng)));
        }
    }
    let board = (board.len()..5)
        .fold(CardSet::default().with(board), |pile, _| pile.with(&[Card::draw(&mut used, rng)]));
    let mut strengths = [Strength::default(); MAX_SEATS];
    for &(seat, hole) in holes.iter().chain(&[(spot.seat, spot.hole)]) {
        strengths[seat] = board.with(&hole.0).strength();
    }
    (holes.iter().map(|&(seat, _)| seat).collect(), strengths)
}

/// The round once these opponents have called and the rest have folded.
struct RoundEnd {
    /// Those that the seat can win.
    pots: BySeat<Pot>,
    risk: f64,
    /// The effective stack that is left.
    behind: f64,
    acts_last: bool,
}

impl RoundEnd {
    fn of(analysis: &Analysis<'_>, after: &Public, staying: Seats) -> RoundEnd {
        let (own, mut public) = (analysis.spot.seat, *after);
        for seat in staying.iter() {
            public
                .put_in(seat, (public.current_bet - public.seat(seat).bet).clamp(0, public.seat(seat).stack));
        }
        public.live = staying.with(own);
        public.collect_bets();
        let stack = |seat: Seat| public.seat(seat).stack;
        RoundEnd {
            pots: public.pots().into_iter().filter(|pot| pot.eligible.contains(own)).collect(),
            risk: (analysis.spot.public.seat(own).stack - stack(own)) as f64,
            behind: staying.iter().map(stack).max().unwrap_or(0).min(stack(own)) as f64,
            acts_last: staying.iter().all(|seat| stack(seat) == 0 || analysis.spot.has_position_on(seat)),
        }
    }
}
