//! Puts a heads-up river at the table to the solver, with the ranges that reached it.

use qipai_engine::Seat;

use super::ranges::{RangeReader, WeightedRange};
use super::spot::Spot;
use crate::cards::Hole;
use crate::rules::{Action, ActionKind};
use crate::solver::{NodeHand, River, RiverMove, Solution, SolvedNode};
use crate::types::Chips;

/// The solution says too little about a spot that solved play reaches less often than this.
const MIN_CHANCE: f64 = 0.01;
/// Hands with less than this share of the likeliest one's weight are left out, for speed.
const MIN_WEIGHT: f32 = 0.003;
/// The seat's real hand gets at least this weight, whatever it has represented, so that it is in the
/// solution.
const OWN_WEIGHT: f32 = 0.05;

/// How large a tree to solve, and how well.
pub(crate) struct SolverBudget {
    /// The bet sizes, as shares of the pot.
    pub(crate) bets: &'static [f64],
    /// The exploitability at which to stop, as a share of the pot.
    pub(crate) target: f64,
    pub(crate) iterations: u32,
}

/// A solved river, seen from the seat to act.
pub(crate) struct SolvedRiver {
    pub(crate) river: River,
    pub(crate) solution: Solution,
    /// The decision to be made.
    pub(crate) node: SolvedNode,
    /// The solution for the seat's real hand at that decision.
    pub(crate) own: NodeHand,
}

impl SolvedRiver {
    /// Solves the river after `line` for the seat to act. Returns `None` unless just two players are left and
    /// solved play takes this line often enough.
    pub(crate) fn of(
        line: Vec<RiverMove>,
        spot: &Spot<'_>,
        reader: &RangeReader<'_>,
        budget: &SolverBudget,
    ) -> Option<SolvedRiver> {
        let public = spot.public;
        let live: Vec<Seat> = public.order().filter(|&seat| public.live.contains(seat)).collect();
        let [first, second] = live[..] else { return None };
        let pot = public.pot - public.seat(first).bet - public.seat(second).bet;
        let first_bet = line.iter().find_map(|made| match *made {
            RiverMove::BetTo(total) => Some(total.min(spot.effective_stack()) as f64 / pot.max(1) as f64),
            _ => None,
        });
        let rounded =
            |share: f64| spot.rounded((share * pot as f64) as Chips).max(1) as f64 / pot.max(1) as f64;
        let bets = match first_bet {
            // Given other sizes too, the solver might never use the one that was bet.
            Some(share) => vec![share],
            None => budget.bets.iter().copied().map(rounded).collect(),
        };
        let river = River {
            board: *public.board(),
            ranges: [first, second].map(|seat| solver_range(seat, spot, reader)),
            pot,
            stack: spot.effective_stack(),
            bets,
            raises: River::RAISES.into(),
            line,
            least_bet: public.rules.big_blind,
        };
        let solution = river.solve_within(budget.target, budget.iterations).ok()?;
        let node = solution.at(&river.line).filter(|node| node.chance >= MIN_CHANCE)?;
        let own = find_hand(&node, spot.hole)?.clone();
        let solved = SolvedRiver { river, solution, node, own };
        (solved.opponent(spot.hole).total() > 0.0).then_some(solved)
    }

    /// Returns the opponent's range after its moves on the river, as the solver plays them, without the hands
    /// that `own` blocks.
    pub(crate) fn opponent(&self, own: Hole) -> WeightedRange {
        let after_move = self.river.line.split_last().and_then(|(last, before)| {
            let node = self.solution.at(before)?;
            let at = node.moves.iter().position(|made| *made == last.capped(self.river.stack))?;
            Some(node.hands.iter().rev().map(|hand| (hand.hole, hand.reach * hand.strategy[at])).collect())
        });
        // With no move made yet, this seat is out of position and the opponent has the second range.
        let mut hands: Vec<(Hole, f32)> = after_move.unwrap_or_else(|| self.river.ranges[1].clone());
        hands.retain(|&(hole, weight)| weight > 0.0 && hole.bits() & own.bits() == 0);
        WeightedRange::of(hands)
    }
}

/// Turns a move of the solver into a legal action at the table.
pub(crate) fn to_table_action(made: RiverMove, spot: &Spot<'_>) -> Action {
    match (made, spot.legal.raise_to) {
        (RiverMove::Fold, _) => Action::Fold,
        (RiverMove::BetTo(total), Ok((min_total, max_total))) => {
            Action::RaiseTo(total.clamp(min_total, max_total))
        }
        _ => Action::Call,
    }
}

pub(crate) fn find_hand(node: &SolvedNode, hole: Hole) -> Option<&NodeHand> {
    node.hands.iter().find(|hand| hand.hole.bits() == hole.bits())
}

/// Rebuilds the river's moves so far from the two players' last actions, because a bot is given no events.
/// Returns `None` where those do not tell the whole line.
pub(super) fn river_line(spot: &Spot<'_>) -> Option<Vec<RiverMove>> {
    let public = spot.public;
    let mut seats = public.order().filter(|&seat| public.live.contains(seat)).map(|seat| public.seat(seat));
    let first = seats.next()?;
    let second = seats.next()?;
    let [one, other] = [first, second].map(|state| RiverMove::BetTo(state.bet));
    Some(match (first.last_action, second.last_action) {
        (None, None) => vec![],
        (Some(ActionKind::Check), None) => vec![RiverMove::Check],
        (Some(ActionKind::Bet), None) => vec![one],
        (Some(ActionKind::Check), Some(ActionKind::Bet)) => vec![RiverMove::Check, other],
        (Some(ActionKind::Bet), Some(ActionKind::Raise)) => vec![one, other],
        (Some(ActionKind::Raise), Some(ActionKind::Bet)) => vec![RiverMove::Check, other, one],
        _ => return None,
    })
}

/// Returns a seat's range at the start of the river, scaled so that the likeliest hand has a weight of 1.
fn solver_range(seat: Seat, spot: &Spot<'_>, reader: &RangeReader<'_>) -> Vec<(Hole, f32)> {
    let mut hands = reader.before_river(seat);
    let max_weight = hands.iter().map(|&(_, weight)| weight).fold(f32::MIN_POSITIVE, f32::max);
    for (hole, weight) in &mut hands {
        let floor = if seat == spot.seat && hole.bits() == spot.hole.bits() { OWN_WEIGHT } else { 0.0 };
        *weight = (*weight / max_weight).max(floor);
    }
    hands.retain(|&(_, weight)| weight >= MIN_WEIGHT);
    hands
}
