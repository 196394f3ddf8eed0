//! Estimates the expected value (EV) of one action by Monte Carlo, looking one round of betting ahead.

use std::collections::HashMap;

use qipai_engine::{Card, Random, Rng, Seat, Seats};

use super::analysis::{Analysis, SAMPLES, heads_up_equity};
use super::chart::raising_percentile;
use super::responses::Responses;
use crate::cards::{CardSet, Hole, Strength, card_bits};
use crate::rules::{Action, Pot, Public};
use crate::types::{BySeat, MAX_SEATS};

/// The terms of `folds × pot + (1 − folds) × (equity × realised × final_pot − risk)`, which is the EV in
/// chips with folding as 0. All but the first two are averages over the times that somebody stays in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EvFormula {
    /// The chance that every opponent folds.
    pub(super) folds: f64,
    pub(super) pot: f64,
    /// The share of `final_pot` that is won at a showdown, counted pot by pot.
    pub(super) equity: f64,
    /// The equity realisation, R: what later betting makes of that share. It exceeds 1 for strong hands in
    /// position.
    pub(super) realised: f64,
    /// The pot after the calls, counting only what the seat can win.
    pub(super) final_pot: f64,
    /// The chips that the seat adds and that are matched.
    pub(super) risk: f64,
    /// How many opponents stay in.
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
        let responses = Responses::to(action, analysis);
        let spot = analysis.spot;
        let mut rng = Rng::new(0);
        // The pots depend only on who stays in, so they are worked out once for each set of callers.
        let mut round_ends = HashMap::new();
        let mut won = 0.0;
        let mut final_pot = 0.0;
        let mut risk = 0.0;
        let mut behind = 0.0;
        let mut in_position = 0.0;
        let mut callers = 0.0;
        for _ in 0..SAMPLES {
            let (staying, strengths) = sample_showdown(analysis, &responses.stays, &mut rng);
            let end = round_ends
                .entry(staying)
                .or_insert_with(|| RoundEnd::of(analysis, &responses.after, staying));
            let own = strengths[spot.seat];
            for pot in &end.pots {
                let contenders = pot.eligible.iter().map(|seat| strengths[seat]);
                if contenders.clone().all(|strength| strength <= own) {
                    let winners = contenders.filter(|&strength| strength == own).count();
                    won += pot.chips as f64 / winners as f64;
                }
                final_pot += pot.chips as f64;
            }
            risk += end.risk;
            behind += end.behind;
            in_position += f64::from(end.acts_last);
            callers += staying.len() as f64;
        }
        let count = f64::from(SAMPLES);
        let total = f64::max(final_pot, 1.0);
        let mut formula = EvFormula {
            folds: responses.stays.iter().map(|&stays| 1.0 - f64::from(stays)).product(),
            pot: spot.public.pot as f64,
            equity: won / total,
            realised: 1.0,
            final_pot: final_pot / count,
            risk: risk / count,
            callers: callers / count,
        };
        formula.realised = formula.realisation(analysis, &responses, behind / total, in_position / count);
        formula
    }

    /// Returns a bonus to R for starting hands that make sets, flushes and straights. These win big pots, the
    /// more so against several callers.
    fn implied_odds_bonus(&self, hole: Hole) -> f64 {
        match hole.class() {
            (high, low, _) if high == low => 0.1 * self.callers,
            (high, low, true) if high - low <= 2 => 0.06 + 0.06 * self.callers,
            (.., true) => 0.06,
            (.., false) => -0.06,
        }
    }

    /// Estimates R by a rule of thumb. `spr` is the stack-to-pot ratio after this round, and `in_position`
    /// the chance of acting last.
    fn realisation(&self, analysis: &Analysis<'_>, responses: &Responses, spr: f64, in_position: f64) -> f64 {
        let equity = heads_up_equity(self.equity, self.callers);
        let hand_bonus = if analysis.is_preflop() {
            f64::max(2.5 * (equity - 0.6), 0.0) + self.implied_odds_bonus(analysis.spot.hole)
        } else if analysis.draws.is_strong() {
            0.2
        } else {
            0.0
        };
        // R moves away from 1 only as far as there are streets and chips left to bet.
        let streets = match analysis.spot.public.board().len() {
            5 => 0.0,
            4 => 0.7,
            _ => 1.0,
        };
        let depth = streets * (1.15 * spr / (spr + 1.5)).min(1.0);
        let unraised = 1.0 + depth * (0.9 * (equity - 0.54) + 0.18 * in_position - 0.12 + hand_bonus);
        // All but the top of a range gives up its equity to a raise.
        let gives_up =
            ((raising_percentile(analysis.spot.hole) / responses.width - 0.1) / 0.6).clamp(0.0, 1.0);
        let raised = f64::from(responses.raised * gives_up) / (1.0 - self.folds).max(0.01);
        unraised * (1.0 - 0.8 * raised.min(1.0) * spr.min(1.0))
    }
}

/// Samples who stays in, given that somebody does, and the final strengths of their hands and of the seat's.
fn sample_showdown(analysis: &Analysis<'_>, stays: &[f32], rng: &mut Rng) -> (Seats, [Strength; MAX_SEATS]) {
    let spot = analysis.spot;
    let board = analysis.spot.public.board();
    let mut used = spot.hole.bits() | card_bits(board);
    let mut holes = BySeat::new();
    for (at, (seat, range)) in analysis.ranges.iter().enumerate() {
        // Until somebody has stayed in, the chance is conditioned on one of the rest doing so.
        let condition = if holes.is_empty() {
            1.0 - stays[at..].iter().map(|stays| 1.0 - stays).product::<f32>()
        } else {
            1.0
        };
        let is_forced = holes.is_empty() && at + 1 == stays.len();
        if is_forced || rng.next_f32() * condition < stays[at] {
            holes.push((*seat, range.draw(stays[at], &mut used, rng)));
        }
    }
    let board = (board.len()..5)
        .fold(CardSet::default().with(board), |set, _| set.with(&[Card::draw(&mut used, rng)]));
    let mut strengths = [Strength::default(); MAX_SEATS];
    for &(seat, hole) in holes.iter().chain(&[(spot.seat, spot.hole)]) {
        strengths[seat] = board.with(&hole.0).strength();
    }
    (holes.iter().map(|&(seat, _)| seat).collect(), strengths)
}

/// The table once some opponents have called and the rest have folded.
struct RoundEnd {
    /// The pots that the seat can win.
    pots: BySeat<Pot>,
    risk: f64,
    /// The effective stack that is left.
    behind: f64,
    acts_last: bool,
}

impl RoundEnd {
    fn of(analysis: &Analysis<'_>, after: &Public, staying: Seats) -> RoundEnd {
        let own = analysis.spot.seat;
        let mut public = *after;
        for seat in staying.iter() {
            let state = public.seat(seat);
            let call = (public.current_bet - state.bet).clamp(0, state.stack);
            public.put_in(seat, call);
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
