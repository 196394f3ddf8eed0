//! Heads-up rivers, put to the solver with the ranges that reached them.

use qipai_engine::Seat;

use super::Turn;
use super::ranges::{Read, Reader};
use crate::{Action, Chips, Deed, Hole, Node, NodeHand, River, RiverMove, Solution};

/// The solution says too little about a spot that solved play reaches less often than this.
const MIN_CHANCE: f64 = 0.01;
/// Hands with less than this share of the likeliest one's weight are left out, for speed.
const MIN_WEIGHT: f32 = 0.003;
/// The share that the seat's real hand has at least, whatever it has represented.
const OWN_WEIGHT: f32 = 0.05;

/// How large a tree to solve, and how well.
pub(crate) struct Effort {
    /// Shares of the pot.
    pub(crate) bets: &'static [f64],
    pub(crate) target: f64,
    pub(crate) iterations: u32,
}

pub(crate) struct Solved {
    pub(crate) river: River,
    pub(crate) solution: Solution,
    /// The decision to be made.
    pub(crate) node: Node,
    pub(crate) own: NodeHand,
}

impl Solved {
    /// The seat must be to act. `None` unless just two players are left, and solved play often
    /// enough takes this line.
    pub(crate) fn of(
        line: Vec<RiverMove>,
        turn: &Turn<'_>,
        reader: &Reader<'_>,
        effort: &Effort,
    ) -> Option<Solved> {
        let public = turn.public;
        let &[first, second] =
            &public.order().filter(|&seat| public.live.contains(seat)).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let pot = public.pot - public.spot(first).bet - public.spot(second).bet;
        let made = line.iter().find_map(|made| match *made {
            RiverMove::BetTo(total) => Some(total.min(turn.effective()) as f64 / pot.max(1) as f64),
            _ => None,
        });
        let rounded =
            |share: f64| turn.rounded((share * pot as f64) as Chips).max(1) as f64 / pot.max(1) as f64;
        let river = River {
            board: *public.board(),
            ranges: [first, second].map(|seat| range(seat, turn, reader)),
            pot,
            stack: turn.effective(),
            // Given other sizes too, the solver might never use the one that was bet.
            bets: made
                .map_or_else(|| effort.bets.iter().copied().map(rounded).collect(), |share| vec![share]),
            raises: River::RAISES.into(),
            line,
            least_bet: public.rules.big_blind,
        };
        let solution = river.solve_within(effort.target, effort.iterations).ok()?;
        let node = solution.at(&river.line).filter(|node| node.chance >= MIN_CHANCE)?;
        let own = find(&node, turn.hole)?.clone();
        let solved = Solved { river, solution, node, own };
        (solved.opponent(turn.hole).total() > 0.0).then_some(solved)
    }

    /// The opponent's range after its moves on the river, as the solver plays them.
    pub(crate) fn opponent(&self, own: Hole) -> Read {
        let after_move = self.river.line.split_last().and_then(|(last, before)| {
            let node = self.solution.at(before)?;
            let at = node.moves.iter().position(|made| *made == last.capped(self.river.stack))?;
            Some(node.hands.iter().rev().map(|hand| (hand.hole, hand.reach * hand.strategy[at])).collect())
        });
        let mut hands: Vec<(Hole, f32)> = after_move.unwrap_or_else(|| self.river.ranges[1].clone());
        hands.retain(|&(hole, weight)| weight > 0.0 && hole.bits() & own.bits() == 0);
        Read::of(hands)
    }
}

pub(crate) fn action(made: RiverMove, turn: &Turn<'_>) -> Action {
    match (made, turn.menu.raise_to) {
        (RiverMove::Fold, _) => Action::Fold,
        (RiverMove::BetTo(total), Ok((least, most))) => Action::RaiseTo(total.clamp(least, most)),
        _ => Action::Call,
    }
}

pub(crate) fn find(node: &Node, hole: Hole) -> Option<&NodeHand> {
    node.hands.iter().find(|hand| hand.hole.bits() == hole.bits())
}

/// The river's moves so far, where the two players' last ones tell them all.
pub(super) fn line(turn: &Turn<'_>) -> Option<Vec<RiverMove>> {
    let public = turn.public;
    let mut spots = public.order().filter(|&seat| public.live.contains(seat)).map(|seat| public.spot(seat));
    let (first, second) = (spots.next()?, spots.next()?);
    let [one, other] = [first, second].map(|spot| RiverMove::BetTo(spot.bet));
    Some(match (first.deed, second.deed) {
        (None, None) => vec![],
        (Some(Deed::Check), None) => vec![RiverMove::Check],
        (Some(Deed::Bet), None) => vec![one],
        (Some(Deed::Check), Some(Deed::Bet)) => vec![RiverMove::Check, other],
        (Some(Deed::Bet), Some(Deed::Raise)) => vec![one, other],
        (Some(Deed::Raise), Some(Deed::Bet)) => vec![RiverMove::Check, other, one],
        _ => return None,
    })
}

fn range(seat: Seat, turn: &Turn<'_>, reader: &Reader<'_>) -> Vec<(Hole, f32)> {
    let mut hands = reader.before_river(seat);
    let most = hands.iter().map(|&(_, weight)| weight).fold(f32::MIN_POSITIVE, f32::max);
    for (hole, weight) in &mut hands {
        let least = if seat == turn.seat && hole.bits() == turn.hole.bits() { OWN_WEIGHT } else { 0.0 };
        *weight = (*weight / most).max(least);
    }
    hands.retain(|&(_, weight)| weight >= MIN_WEIGHT);
    hands
}
