//! Heads-up rivers, put to the solver with the ranges that reached them.

use qipai_engine::{Seat, Seen};

use super::reads::{Read, Reader};
use crate::bots::Turn;
use crate::{Action, Chips, Deed, Event, Holdem, Hole, Node, NodeHand, River, RiverMove, Solution};

/// Tighter than the solver's own target, since one decision is only a part of the tree.
const TARGET: f64 = 0.003;
const MOST_ITERATIONS: u32 = 400;
/// The solution says too little about a spot that solved play reaches less often than this.
const LEAST_CHANCE: f64 = 0.01;
/// Hands with less than this share of the likeliest one's weight are left out, for speed.
const LEAST_WEIGHT: f32 = 0.003;
/// The share that the seat's real hand has at least, whatever it has represented.
const OWN_WEIGHT: f32 = 0.05;

pub(super) struct Solved {
    river: River,
    solution: Solution,
    /// The decision to be made.
    pub(super) node: Node,
    pub(super) own: NodeHand,
}

impl Solved {
    /// The seat must be to act. `None` unless the river began with two players, and its betting is of a kind that
    /// the solver plays.
    pub(super) fn of(seen: &Seen<'_, Holdem>, turn: &Turn<'_>, reader: &Reader<'_>) -> Option<Solved> {
        let public = turn.public;
        let &[first, second] =
            &public.order().filter(|&seat| public.live.contains(seat)).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (line, pot) = (line(seen)?, public.pot - public.spot(first).bet - public.spot(second).bet);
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
            bets: made.map_or_else(|| River::BETS.map(rounded).into(), |share| vec![share]),
            raises: River::RAISES.into(),
            line,
            least_bet: public.rules.big_blind,
        };
        let solution = river.solve_within(TARGET, MOST_ITERATIONS).ok()?;
        let node = solution.at(&river.line).filter(|node| node.chance >= LEAST_CHANCE)?;
        let own = find(&node, turn.hole)?.clone();
        let solved = Solved { river, solution, node, own };
        (solved.opponent(turn.hole).total() > 0.0).then_some(solved)
    }

    pub(super) fn exploitability(&self) -> f64 {
        self.solution.exploitability
    }

    /// The opponent's range after its moves on the river, as the solver plays them.
    pub(super) fn opponent(&self, own: Hole) -> Read {
        let after_move = self.river.line.split_last().and_then(|(last, before)| {
            let node = self.solution.at(before)?;
            let at = node.moves.iter().position(|made| made == &self.capped(*last))?;
            Some(node.hands.iter().rev().map(|hand| (hand.hole, hand.reach * hand.strategy[at])).collect())
        });
        let mut hands: Vec<(Hole, f32)> = after_move.unwrap_or_else(|| self.river.ranges[1].clone());
        hands.retain(|&(hole, weight)| weight > 0.0 && hole.bits() & own.bits() == 0);
        Read::of(hands)
    }

    /// How often the opponent's whole range folds to one of the node's moves.
    pub(super) fn folds_to(&self, made: RiverMove) -> f64 {
        let reply = self.solution.at(&[&self.river.line[..], &[made]].concat());
        reply
            .filter(|reply| reply.moves.first() == Some(&RiverMove::Fold))
            .map_or(0.0, |reply| reply.frequencies()[0])
    }

    /// What a size outside the tree gives up, in chips. It takes a second solve, with that size added.
    pub(super) fn loss_of(&self, total: Chips) -> Option<f64> {
        let made = self.capped(RiverMove::BetTo(total));
        let river = River { line: [&self.river.line[..], &[made]].concat(), ..self.river.clone() };
        let node = river.solve_within(TARGET, MOST_ITERATIONS).ok()?.at(&self.river.line)?;
        let own = find(&node, self.own.hole)?;
        let solved: f32 = own.values.iter().zip(&own.strategy).map(|(value, chance)| value * chance).sum();
        Some(f64::from(solved - own.values[node.moves.iter().position(|&other| other == made)?]).max(0.0))
    }

    fn capped(&self, made: RiverMove) -> RiverMove {
        match made {
            RiverMove::BetTo(total) => RiverMove::BetTo(total.min(self.river.stack)),
            other => other,
        }
    }
}

pub(super) fn action(made: RiverMove, turn: &Turn<'_>) -> Action {
    match (made, turn.menu.raise_to) {
        (RiverMove::Fold, _) => Action::Fold,
        (RiverMove::BetTo(total), Ok((least, most))) => Action::RaiseTo(total.clamp(least, most)),
        _ => Action::Call,
    }
}

fn find(node: &Node, hole: Hole) -> Option<&NodeHand> {
    node.hands.iter().find(|hand| hand.hole.bits() == hole.bits())
}

/// The river's moves so far, unless a third player made one.
fn line(seen: &Seen<'_, Holdem>) -> Option<Vec<RiverMove>> {
    let mut events = seen.events();
    events.find(|event| matches!(event, Event::Board { board, .. } if board.len() == 5))?;
    let made = |event: &Event| match *event {
        Event::Acted { deed: Deed::Check, .. } => Some(RiverMove::Check),
        Event::Acted { deed: Deed::Bet | Deed::Raise, total, .. } => Some(RiverMove::BetTo(total)),
        _ => None,
    };
    events.map(made).collect()
}

fn range(seat: Seat, turn: &Turn<'_>, reader: &Reader<'_>) -> Vec<(Hole, f32)> {
    let mut hands = reader.before_river(seat);
    let most = hands.iter().map(|&(_, weight)| weight).fold(f32::MIN_POSITIVE, f32::max);
    for (hole, weight) in &mut hands {
        let least = if seat == turn.seat && hole.bits() == turn.hole.bits() { OWN_WEIGHT } else { 0.0 };
        *weight = (*weight / most).max(least);
    }
    hands.retain(|&(_, weight)| weight >= LEAST_WEIGHT);
    hands
}
