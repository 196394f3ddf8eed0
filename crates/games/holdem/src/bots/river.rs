//! Heads-up rivers, put to the solver with the ranges that reached them.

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
/// The share that the seat's real hand has at least, whatever it has represented.
const OWN_WEIGHT: f32 = 0.05;

/// How large a tree to solve, and how well.
pub(crate) struct SolverBudget {
    /// Shares of the pot.
    pub(crate) bets: &'static [f64],
    pub(crate) target: f64,
    pub(crate) iterations: u32,
}

pub(crate) struct SolvedRiver {
    pub(crate) river: River,
    pub(crate) solution: Solution,
    /// The decision to be made.
    pub(crate) node: SolvedNode,
    pub(crate) own: NodeHand,
}

impl SolvedRiver {
    /// The seat must be to act. `None` unless just two players are left, and solved play often
    /// enough takes this line.
    pub(crate) fn of(
        line: Vec<RiverMove>,
        spot: &Spot<'_>,
        reader: &RangeReader<'_>,
        budget: &SolverBudget,
    ) -> Option<SolvedRiver> {
        let public = spot.public;
        let &[first, second] =
            &public.order().filter(|&seat| public.live.contains(seat)).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let pot = public.pot - public.seat(first).bet - public.seat(second).bet;
        let made = line.iter().find_map(|made| match *made {
            RiverMove::BetTo(total) => Some(total.min(spot.effective_stack()) as f64 / pot.max(1) as f64),
            _ => None,
        });
        let rounded =
            |share: f64| spot.rounded((share * pot as f64) as Chips).max(1) as f64 / pot.max(1) as f64;
        let river = River {
            board: *public.board(),
            ranges: [first, second].map(|seat| range(seat, spot, reader)),
            pot,
            stack: spot.effective_stack(),
            // Given other sizes too, the solver might never use the one that was bet.
            bets: made
                .map_or_else(|| budget.bets.iter().copied().map(rounded).collect(), |share| vec![share]),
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

    /// The opponent's range after its moves on the river, as the solver plays them.
    pub(crate) fn opponent(&self, own: Hole) -> WeightedRange {
        let after_move = self.river.line.split_last().and_then(|(last, before)| {
            let node = self.solution.at(before)?;
            let at = node.moves.iter().position(|made| *made == last.capped(self.river.stack))?;
            Some(node.hands.iter().rev().map(|hand| (hand.hole, hand.reach * hand.strategy[at])).collect())
        });
        let mut hands: Vec<(Hole, f32)> = after_move.unwrap_or_else(|| self.river.ranges[1].clone());
        hands.retain(|&(hole, weight)| weight > 0.0 && hole.bits() & own.bits() == 0);
        WeightedRange::of(hands)
    }
}

pub(crate) fn to_table_action(made: RiverMove, spot: &Spot<'_>) -> Action {
    match (made, spot.legal.raise_to) {
        (RiverMove::Fold, _) => Action::Fold,
        (RiverMove::BetTo(total), Ok((least, most))) => Action::RaiseTo(total.clamp(least, most)),
        _ => Action::Call,
    }
}

pub(crate) fn find_hand(node: &SolvedNode, hole: Hole) -> Option<&NodeHand> {
    node.hands.iter().find(|hand| hand.hole.bits() == hole.bits())
}

/// The river's moves so far, where the two players' last ones tell them all.
pub(super) fn river_line(spot: &Spot<'_>) -> Option<Vec<RiverMove>> {
    let public = spot.public;
    let mut seats = public.order().filter(|&seat| public.live.contains(seat)).map(|seat| public.seat(seat));
    let (first, second) = (seats.next()?, seats.next()?);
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

fn range(seat: Seat, spot: &Spot<'_>, reader: &RangeReader<'_>) -> Vec<(Hole, f32)> {
    let mut hands = reader.before_river(seat);
    let most = hands.iter().map(|&(_, weight)| weight).fold(f32::MIN_POSITIVE, f32::max);
    for (hole, weight) in &mut hands {
        let least = if seat == spot.seat && hole.bits() == spot.hole.bits() { OWN_WEIGHT } else { 0.0 };
        *weight = (*weight / most).max(least);
    }
    hands.retain(|&(_, weight)| weight >= MIN_WEIGHT);
    hands
}
