//! The expected value of one action, with folding as 0.

use std::collections::HashMap;

use qipai_engine::{Random, Rng, Seat, Seats};

use super::chart::standing;
use super::replies::Replies;
use super::study::{SAMPLES, Study, against_each};
use crate::cards::bits;
use crate::pot::Pot;
use crate::strength::Pile;
use crate::{Action, BySeat, Card, Hole, MAX_SEATS, Public, Strength};

/// `folds × pot + (1 − folds) × (equity × realised × final_pot − risk)`, in chips. All but the first two are
/// averages over the times that somebody stays in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Formula {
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

impl Formula {
    pub(super) fn value(&self) -> f64 {
        self.folds * self.pot
            + (1.0 - self.folds) * (self.equity * self.realised * self.final_pot - self.risk)
    }

    pub(super) fn of(action: Action, study: &Study<'_>) -> Formula {
        if action == Action::Fold {
            return Formula::default();
        }
        let (replies, turn) = (Replies::to(action, study), study.turn);
        let (mut rng, mut endings) = (Rng::new(0), HashMap::new());
        let [mut won, mut final_pot, mut risk, mut behind, mut last, mut callers] = [0.0; 6];
        for _ in 0..SAMPLES {
            let (staying, strengths) = showdown(study, &replies.stays, &mut rng);
            let ending = endings.entry(staying).or_insert_with(|| Ending::of(study, &replies.after, staying));
            for pot in &ending.pots {
                let rivals = pot.rivals.iter().map(|seat| strengths[seat]);
                if rivals.clone().all(|strength| strength <= strengths[turn.seat]) {
                    won += pot.chips as f64
                        / rivals.filter(|&strength| strength == strengths[turn.seat]).count() as f64;
                }
                final_pot += pot.chips as f64;
            }
            (risk, behind) = (risk + ending.risk, behind + ending.behind);
            (last, callers) = (last + f64::from(ending.acts_last), callers + staying.len() as f64);
        }
        let (count, total) = (f64::from(SAMPLES), f64::max(final_pot, 1.0));
        let mut formula = Formula {
            folds: replies.stays.iter().map(|&stays| 1.0 - f64::from(stays)).product(),
            pot: turn.public.pot as f64,
            equity: won / total,
            realised: 1.0,
            final_pot: final_pot / count,
            risk: risk / count,
            callers: callers / count,
        };
        formula.realised = formula.realisation(study, &replies, behind / total, last / count);
        formula
    }

    /// Sets, flushes and straights win big pots, the more so in a crowd.
    fn playability(&self, hole: Hole) -> f64 {
        match hole.kind() {
            (high, low, _) if high == low => 0.1 * self.callers,
            (high, low, true) if high - low <= 2 => 0.06 + 0.06 * self.callers,
            (.., true) => 0.06,
            (.., false) => -0.06,
        }
    }

    /// A rule of thumb for the betting to come. `spr` is the stack-to-pot ratio then, and `last` the chance of position.
    fn realisation(&self, study: &Study<'_>, replies: &Replies, spr: f64, last: f64) -> f64 {
        let each = against_each(self.equity, self.callers);
        let shape = match study.is_preflop() {
            true => f64::max(2.5 * (each - 0.6), 0.0) + self.playability(study.turn.hole),
            false if study.draws.is_strong() => 0.2,
            false => 0.0,
        };
        let streets = match study.turn.public.board().len() {
            5 => 0.0,
            4 => 0.7,
            _ => 1.0,
        };
        let depth = streets * (1.15 * spr / (spr + 1.5)).min(1.0);
        let played = 1.0 + depth * (0.9 * (each - 0.54) + 0.18 * last - 0.12 + shape);
        // All but the top of a range gives up its equity to a raise.
        let gives_up = ((standing(study.turn.hole) / replies.width - 0.1) / 0.6).clamp(0.0, 1.0);
        let raised = f64::from(replies.raised * gives_up) / (1.0 - self.folds).max(0.01);
        played * (1.0 - 0.8 * raised.min(1.0) * spr.min(1.0))
    }
}

/// Who stays in, given that somebody does, and the hands that they and the seat end with.
fn showdown(study: &Study<'_>, stays: &[f32], rng: &mut Rng) -> (Seats, [Strength; MAX_SEATS]) {
    let (turn, board) = (study.turn, study.turn.public.board());
    let (mut used, mut holes) = (turn.hole.bits() | bits(board), BySeat::new());
    for (at, (seat, read)) in study.reads.iter().enumerate() {
        let anyone = || 1.0 - stays[at..].iter().map(|stays| 1.0 - stays).product::<f32>();
        let is_forced = holes.is_empty() && at + 1 == stays.len();
        if is_forced || rng.fraction() * if holes.is_empty() { anyone() } else { 1.0 } < stays[at] {
            holes.push((*seat, read.draw(stays[at], &mut used, rng)));
        }
    }
    let board = (board.len()..5)
        .fold(Pile::default().with(board), |pile, _| pile.with(&[Card::draw(&mut used, rng)]));
    let mut strengths = [Strength::default(); MAX_SEATS];
    for &(seat, hole) in holes.iter().chain(&[(turn.seat, turn.hole)]) {
        strengths[seat] = board.with(&hole.0).strength();
    }
    (holes.iter().map(|&(seat, _)| seat).collect(), strengths)
}

/// The round once these opponents have called and the rest have folded.
struct Ending {
    /// Those that the seat can win.
    pots: BySeat<Pot>,
    risk: f64,
    /// The effective stack that is left.
    behind: f64,
    acts_last: bool,
}

impl Ending {
    fn of(study: &Study<'_>, after: &Public, staying: Seats) -> Ending {
        let (own, mut public) = (study.turn.seat, *after);
        for seat in staying.iter() {
            public.put_in(seat, (public.price - public.spot(seat).bet).clamp(0, public.spot(seat).stack));
        }
        public.live = staying.with(own);
        public.collect_bets();
        let stack = |seat: Seat| public.spot(seat).stack;
        Ending {
            pots: public.pots().into_iter().filter(|pot| pot.rivals.contains(own)).collect(),
            risk: (study.turn.public.spot(own).stack - stack(own)) as f64,
            behind: staying.iter().map(stack).max().unwrap_or(0).min(stack(own)) as f64,
            acts_last: staying.iter().all(|seat| stack(seat) == 0 || study.turn.has_position_on(seat)),
        }
    }
}
