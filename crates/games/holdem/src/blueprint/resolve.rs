//! Re-solves a heads-up street with the solver, from the blueprint's ranges and with the sizes that were really bet.

use std::collections::HashMap;

use qipai_engine::Seat;
use qipai_solver::{Lock, Move, NodeHand, Size, Sizes, Solver, Spot, WeightedCombos};

use super::budget::{Hands, SolverBudget, ranges_after};
use super::history::History;
use super::lookahead::ValuedMove;
use super::range_play::{HandPlay, RangePlay};
use crate::cards::{Hole, WeightedRange, card_bits};
use crate::rules::{Action, Public};
use crate::types::Chips;

/// The least likely hands, which come to this share of a range, are left out for speed.
const TRIMMED_SHARE: f32 = 0.02;
/// A range from an earlier solve keeps this share of the blueprint's, so that it rules no hand out.
const BLUEPRINTS_SHARE: f32 = 0.05;
/// A bet on a later street is this share of the pot.
const LATER_BET: f64 = 0.75;
/// A flop's tree has no betting on the river, and its bets and raises on the turn are this share of the pot.
const LAST_BET: f64 = 1.25;
/// Any other raise that the budget does not size is this share of the pot.
const RAISE: f64 = 0.7;

/// A solved street, seen from the seat to act.
pub(crate) struct SolvedStreet {
    /// The moves of the seat's real hand.
    pub(crate) moves: Vec<ValuedMove>,
    pub(crate) play: RangePlay,
    /// The opponent's range after its moves on this street, as the solver plays them.
    pub(crate) opponent: WeightedRange,
    /// It is a share of the pot as the street began.
    pub(crate) exploitability: f64,
}

impl History {
    /// Returns the two seats, out of position first, if this street began with just two who both had chips.
    pub(crate) fn heads_up_seats(&self) -> Option<[Seat; 2]> {
        let public = &self.opening.public;
        let seats: Vec<Seat> = public.order().filter(|&seat| public.live.contains(seat)).collect();
        seats.try_into().ok().filter(|_| !public.board().is_empty() && public.can_act.len() == 2)
    }

    /// Returns the two seats' ranges as this street began.
    fn ranges(&self, seats: [Seat; 2], budget: &SolverBudget<'_>) -> [Hands; 2] {
        let mut ranges = seats.map(|seat| self.opening.range(seat, 0).hands);
        let solve_earlier = |(earlier, budget): (&History, &SolverBudget<'_>)| {
            let solver = budget.run(earlier.spot(None, budget, None)?, &[], earlier.opening.public.pot)?;
            ranges_after(&solver, &solver.spot().line)
        };
        let Some(solved) = self.earlier.as_deref().zip(budget.earlier).and_then(solve_earlier) else {
            return ranges;
        };
        for (range, solved) in ranges.iter_mut().zip(solved) {
            let weights: HashMap<u64, f32> =
                solved.iter().map(|&(hole, weight)| (hole.bits(), weight)).collect();
            let weight_of = |hole: Hole| weights.get(&hole.bits()).copied().unwrap_or(0.0);
            let total = range.iter().map(|&(hole, _)| weight_of(hole)).sum::<f32>().max(f32::MIN_POSITIVE);
            for (hole, weight) in range {
                *weight = BLUEPRINTS_SHARE * *weight + (1.0 - BLUEPRINTS_SHARE) * weight_of(*hole) / total;
            }
        }
        ranges
    }

    /// States this street for the solver. If the seat to act is to make the move `then`, its size joins the tree.
    fn spot(&self, hole: Option<Hole>, budget: &SolverBudget<'_>, then: Option<Action>) -> Option<Spot> {
        let seats = self.heads_up_seats()?;
        let own = self.now.public.turn;
        let mut public = self.opening.public;
        let ranges = self.ranges(seats, budget);
        let ranges = [0, 1].map(|player| trimmed(&ranges[player], hole.filter(|_| seats[player] == own)));
        let usual = Sizes { bets: vec![Size::Pot(LATER_BET)], raises: vec![Size::Pot(RAISE)] };
        let mut spot =
            Spot::new(public.board(), ranges, public.pot, public.effective_stack(own)).with_sizes(&usual);
        if public.board().len() == 3 {
            // Betting on the river would be most of a flop's work, so larger bets on the turn stand for both streets.
            let turn = Sizes { bets: vec![Size::Pot(LAST_BET)], raises: vec![Size::Pot(LAST_BET)] };
            let river = Sizes { bets: Vec::new(), raises: Vec::new() };
            spot.sizes[1] = [turn.clone(), turn];
            spot.sizes[2] = [river.clone(), river];
        }
        spot.least_bet = public.rules.big_blind;
        spot.is_abridged = public.board().len() < 5;
        let sizes = &mut spot.sizes[public.board().len() - 3];
        for (sizes, seat) in sizes.iter_mut().zip(seats) {
            let shares =
                if seat == own && self.now.public.current_bet == 0 { budget.bets } else { budget.other_bets };
            let rounded = |&share: &f64| size_of(public.rounded(public.pot_raise(share)).max(1), &public);
            sizes.bets = shares.iter().map(rounded).collect();
            if seat == own && self.now.public.current_bet > 0 {
                sizes.raises = budget.raises.iter().copied().map(Size::Pot).collect();
            }
        }
        for (index, action) in self.line.iter().copied().chain(then).enumerate() {
            public.turn = seats[index % 2];
            if matches!(action, Action::RaiseTo(total) if total < spot.stack) && index < self.line.len() {
                // All-in is another size, and the solver may prefer it for every hand that raises.
                let never = spot.ranges[index % 2].iter().map(|&(cards, _)| (cards, 0.0)).collect();
                let moves = vec![(Move::BetTo(spot.stack), never)];
                spot.locks.push(Lock { line: spot.line.clone(), moves });
            }
            spot.line.push(match action {
                Action::Fold => Move::Fold,
                Action::Call if public.current_bet == 0 => Move::Check,
                Action::Call => Move::Call,
                Action::RaiseTo(total) => {
                    // Given other sizes too, the solver might never use the one that was bet.
                    let Sizes { bets, raises } = &mut sizes[index % 2];
                    *if public.current_bet == 0 { bets } else { raises } =
                        vec![size_of(total.min(spot.stack), &public)];
                    Move::BetTo(total.min(spot.stack))
                }
            });
            public.act(action).ok()?;
        }
        Some(spot)
    }

    /// Solves this street for the seat to act, which holds `hole`. Returns `None` unless the street is heads-up, and
    /// solved play makes each of its moves so far often enough.
    pub(crate) fn solve(
        &self,
        hole: Hole,
        budget: &SolverBudget<'_>,
        then: Option<Action>,
    ) -> Option<SolvedStreet> {
        let spot = self.spot(Some(hole), budget, then)?;
        let line = spot.line[..self.line.len()].to_vec();
        let solver = budget.run(spot, &line, self.now.public.pot)?;
        let [first, second] = ranges_after(&solver, &line)?;
        let opposing = if line.len().is_multiple_of(2) { second } else { first };
        let opponent = WeightedRange::new(opposing.into_iter(), hole.bits());
        let node = solver.at(&line)?;
        let own = node.hands.iter().find(|hand| card_bits(&hand.cards) == hole.bits())?;
        let actions: Vec<Action> = node.moves.iter().map(|&made| action_of(made, &self.now.public)).collect();
        let valued = |(index, &made): (usize, &Move)| ValuedMove {
            action: actions[index],
            value: own.values[index],
            frequency: own.strategy[index],
            folds: folds_after(&solver, &[&line[..], &[made]].concat(), hole),
        };
        let moves = node.moves.iter().enumerate().map(valued).collect();
        let play =
            |hand: NodeHand| HandPlay { hole: Hole(hand.cards), weight: hand.reach, chances: hand.strategy };
        let play = RangePlay { actions, hands: node.hands.into_iter().map(play).collect() };
        let exploitability = solver.exploitability();
        (!opponent.hands.is_empty()).then_some(SolvedStreet { moves, play, opponent, exploitability })
    }
}

/// Leaves out the least likely hands of a range. The hands like `own` stay in, however unlikely they are.
fn trimmed(range: &Hands, own: Option<Hole>) -> WeightedCombos {
    let mut hands = range.clone();
    hands.sort_by(|one, other| one.1.total_cmp(&other.1));
    let mut lighter = 0.0;
    let is_kept = |&&(_, weight): &&(Hole, f32)| {
        lighter += weight;
        lighter > TRIMMED_SHARE
    };
    let least = hands.iter().find(is_kept).map_or(0.0, |&(_, weight)| weight);
    // The real hand alone would make the suits unlike, and so cost the solver its symmetries.
    let is_own = |hole: Hole| own.is_some_and(|own| own.class() == hole.class());
    hands.retain(|&(hole, weight)| weight >= least || is_own(hole));
    hands.into_iter().map(|(hole, weight)| (hole.0, weight.max(least))).collect()
}

/// Returns the solver's size for a bet or a raise to `total` by the seat to act.
fn size_of(total: Chips, public: &Public) -> Size {
    const LARGEST: f64 = 100.0;
    let pot = public.pot_raise(1.0) - public.current_bet;
    Size::Pot(((total - public.current_bet) as f64 / pot.max(1) as f64).min(LARGEST))
}

/// Turns a move of the solver into a legal action at the table.
fn action_of(made: Move, public: &Public) -> Action {
    match (made, public.legal_actions().raise_to) {
        (Move::Fold, _) => Action::Fold,
        (Move::BetTo(total), Ok((min_total, max_total))) => {
            Action::RaiseTo(total.clamp(min_total, max_total))
        }
        _ => Action::Call,
    }
}

/// Returns how often the opponent folds after a line, with the hands that `hole` leaves possible.
fn folds_after(solver: &Solver, line: &[Move], hole: Hole) -> f32 {
    let reply = line.last().filter(|made| matches!(made, Move::BetTo(_))).and_then(|_| solver.at(line));
    let possible =
        reply.iter().flat_map(|reply| &reply.hands).filter(|hand| card_bits(&hand.cards) & hole.bits() == 0);
    let folding: f32 = possible.clone().map(|hand| hand.reach * hand.strategy[0]).sum();
    folding / possible.map(|hand| hand.reach).sum::<f32>().max(f32::MIN_POSITIVE)
}
