//! A solution after one line, in the form that becomes JSON. Amounts are in the unit that was typed.

use qipai_engine::{Card, Lang, Message, tr};
use qipai_solver::{Goal, Lock, Move, Next, NodeHand, Plan, Position, Solver, Spot};
use serde::Serialize;
use ts_rs::TS;

use super::line::player_after;
use super::made_hand::made_hand;
use crate::cards::{Hole, card_bits};
use crate::types::{Chips, units_in_one};

/// Unless a decision is next, there is no player or chance, and the lists about the decision are empty.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Report {
    /// A share of the pot at the start.
    pub exploitability: f64,
    /// Whether the exploitability is under the target.
    pub converged: bool,
    pub iterations: u32,
    /// Each player's expected chips from the start of the spot, out of position first.
    pub values: [f64; 2],
    /// The moves made and the cards that fell, in words that `read_line` reads back.
    pub line: Vec<String>,
    /// How often solved play takes the line, given its cards.
    pub chance: Option<f64>,
    /// Who is to act. Player 0 is out of position.
    pub player: Option<usize>,
    /// That player's moves, in words that `read_line` reads back.
    pub moves: Vec<String>,
    /// How often the whole range makes each move.
    pub frequencies: Vec<f64>,
    /// The player's range, with the strongest made hand first.
    pub hands: Vec<HandReport>,
    /// The cards, with those of the line.
    pub board: Vec<String>,
    /// All the chips in the middle, with this street's bets.
    pub pot: f64,
    /// What each player had left when this street began.
    pub stack: f64,
    /// What each player has put in on this street.
    pub put_in: [f64; 2],
    pub next: NextStep,
    /// More about each step of `line`.
    pub line_details: Vec<MoveReport>,
    /// More about each of `moves`.
    pub move_details: Vec<MoveReport>,
    /// Every lock of the solution. With any, it is not an equilibrium of the free game.
    pub locks: Vec<LockReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NextStep {
    Decision,
    /// Any card that is not on the board may fall.
    Card,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    AllIn,
    Card,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MoveReport {
    pub kind: MoveKind,
    /// Who makes the move. A card has nobody.
    pub player: Option<usize>,
    /// The player's total on the street after a call, a bet or a raise.
    pub amount: Option<f64>,
    /// What a bet or a raise adds to the call, as a share of the pot after that call.
    pub pot_share: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HandReport {
    /// Such as `AsKh`, with the higher card first.
    pub hand: String,
    /// Such as `AKs`, `AKo` or `AA`.
    pub class: String,
    /// The hand's weight, of which the range's largest is 1, times the chance that it makes its player's moves so far.
    pub reach: f64,
    /// The chance that the player holds this hand here, allowing for the opponent's cards.
    pub share: f64,
    pub equity: f64,
    /// The chance of each move.
    pub strategy: Vec<f64>,
    /// The expected chips of each move from here on, with folding as 0.
    pub values: Vec<f64>,
    /// Such as "top pair" or "flush draw".
    pub made: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LockReport {
    /// The line that leads to the locked decision.
    pub line: Vec<String>,
    pub player: usize,
    /// The moves whose chances are fixed.
    pub moves: Vec<String>,
    /// For how many combinations they are fixed.
    pub combinations: usize,
}

impl Report {
    /// `converged` is by the default target. The error says which move of the line is illegal or not in the tree.
    pub fn of(solver: &Solver, line: &[Move], lang: Lang) -> Result<Report, Message> {
        let spot = solver.spot();
        let positions = follow_line(solver.plan(), line)?;
        let here = &positions[line.len()];
        let (next, moves) = match &here.next {
            Next::Decision(_, moves) => (NextStep::Decision, &moves[..]),
            Next::Deal => (NextStep::Card, &[][..]),
            Next::Over => (NextStep::Over, &[][..]),
        };
        let node = solver.at(line);
        let hands = node.iter().flat_map(|node| node.hands.iter().rev());
        let locks = spot.locks.iter().map(|lock| LockReport::of(lock, solver, lang));
        Ok(Report {
            exploitability: round(solver.exploitability()),
            converged: solver.exploitability() < Goal::default().target,
            iterations: solver.iterations(),
            values: solver.values().map(|value| round(value / units_in_one(spot.decimals))),
            line: line_names(line, &positions, spot, lang),
            chance: node.as_ref().map(|node| round(node.chance)),
            player: node.as_ref().map(|node| node.player),
            moves: moves.iter().map(|&made| name(made, here, spot, lang)).collect(),
            frequencies: node.iter().flat_map(|node| node.frequencies()).map(round).collect(),
            hands: hands.map(|hand| HandReport::of(hand, &here.board, spot, lang)).collect(),
            board: here.board.iter().map(Card::to_string).collect(),
            pot: amount(here.pot, spot),
            stack: amount(here.stack, spot),
            put_in: here.put_in.map(|units| amount(units, spot)),
            next,
            line_details: line
                .iter()
                .zip(&positions)
                .map(|(&made, at)| MoveReport::of(made, at, spot))
                .collect(),
            move_details: moves.iter().map(|&made| MoveReport::of(made, here, spot)).collect(),
            locks: locks.collect::<Result<_, _>>()?,
        })
    }

    /// Judges `converged` by another target, which is a share of the pot.
    #[must_use]
    pub fn with_target(self, solver: &Solver, target: f64) -> Report {
        Report { converged: solver.exploitability() < target, ..self }
    }
}

impl MoveReport {
    fn of(made: Move, before: &Position, spot: &Spot) -> MoveReport {
        let bet = before.put_in[0].max(before.put_in[1]);
        let pot_after_call = before.pot + (before.put_in[0] - before.put_in[1]).abs();
        let total = match made {
            Move::Call => Some(bet),
            Move::BetTo(total) => Some(total.min(before.stack)),
            _ => None,
        };
        let added = total.map(|total| total - bet).filter(|&added| added > 0);
        MoveReport {
            kind: kind(made, before),
            player: if let Next::Decision(player, _) = before.next { Some(player) } else { None },
            amount: total.map(|total| amount(total, spot)),
            pot_share: added.map(|added| round(added as f64 / pot_after_call as f64)),
        }
    }
}

impl HandReport {
    fn of(hand: &NodeHand, board: &[Card], spot: &Spot, lang: Lang) -> HandReport {
        let mut cards = hand.cards;
        cards.sort_by_key(|card| (Card::ACE - card.rank(), card.suit()));
        HandReport {
            hand: Hole(cards).to_string(),
            class: Hole(cards).class_name(),
            reach: round(hand.reach),
            share: round(hand.share),
            equity: round(hand.equity),
            strategy: hand.strategy.iter().copied().map(round).collect(),
            values: hand
                .values
                .iter()
                .map(|&value| round(f64::from(value) / units_in_one(spot.decimals)))
                .collect(),
            made: made_hand(cards, board).get(lang).into(),
        }
    }
}

impl LockReport {
    fn of(lock: &Lock, solver: &Solver, lang: Lang) -> Result<LockReport, Message> {
        let spot = solver.spot();
        let positions = solver.plan().positions(&lock.line)?;
        let here = &positions[lock.line.len()];
        let named = lock.moves.iter().flat_map(|(_, hands)| hands).map(|(cards, _)| card_bits(cards));
        let mut hands: Vec<u64> = named.filter(|bits| bits & card_bits(&here.board) == 0).collect();
        hands.sort_unstable();
        hands.dedup();
        Ok(LockReport {
            line: line_names(&lock.line, &positions, spot, lang),
            player: player_after(&lock.line),
            moves: lock.moves.iter().map(|&(made, _)| name(made, here, spot, lang)).collect(),
            combinations: hands.len(),
        })
    }
}

/// The position before each move of a line, and after the last. The refusal of a bet lists the moves that the tree has there.
pub fn follow_line(plan: &Plan, line: &[Move]) -> Result<Vec<Position>, Message> {
    plan.positions(line).map_err(|problem| {
        let followed = (0..line.len()).map_while(|count| plan.positions(&line[..count]).ok()?.pop());
        let Some((count, here)) = followed.enumerate().last() else { return problem };
        let (Move::BetTo(_), Next::Decision(_, moves)) = (line[count], &here.next) else { return problem };
        Message::new(|lang| {
            let names: Vec<String> = moves.iter().map(|&made| name(made, &here, plan.spot(), lang)).collect();
            let names = names.join(lang.pick(", ", "、"));
            tr!(lang, "{}; the moves there are {names}", "{}；这里可以选 {names}", problem.get(lang))
        })
    })
}

fn kind(made: Move, before: &Position) -> MoveKind {
    match made {
        Move::Fold => MoveKind::Fold,
        Move::Check => MoveKind::Check,
        Move::Call => MoveKind::Call,
        Move::Deal(_) => MoveKind::Card,
        Move::BetTo(total) if total >= before.stack => MoveKind::AllIn,
        Move::BetTo(_) if before.put_in == [0; 2] => MoveKind::Bet,
        Move::BetTo(_) => MoveKind::Raise,
    }
}

fn name(made: Move, before: &Position, spot: &Spot, lang: Lang) -> String {
    match (made, kind(made, before)) {
        (Move::Fold, _) => tr!(lang, "fold", "弃牌"),
        (Move::Check, _) => tr!(lang, "check", "过牌"),
        (Move::Call, _) => tr!(lang, "call", "跟注"),
        (Move::Deal(card), _) => card.to_string(),
        (Move::BetTo(_), MoveKind::AllIn) => tr!(lang, "all-in", "全下"),
        (Move::BetTo(total), MoveKind::Bet) => tr!(lang, "bet {}", "下注 {}", spot.money(total)),
        (Move::BetTo(total), _) => tr!(lang, "raise to {}", "加注到 {}", spot.money(total)),
    }
}

fn line_names(line: &[Move], positions: &[Position], spot: &Spot, lang: Lang) -> Vec<String> {
    line.iter().zip(positions).map(|(&made, before)| name(made, before, spot, lang)).collect()
}

fn amount(units: Chips, spot: &Spot) -> f64 {
    units as f64 / units_in_one(spot.decimals)
}

/// Adding 0 turns a rounded -0.0 into 0.0.
fn round(figure: impl Into<f64>) -> f64 {
    (figure.into() * 1e6).round() / 1e6 + 0.0
}
