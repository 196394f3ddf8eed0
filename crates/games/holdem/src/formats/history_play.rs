//! Turns a history into steps, and has the referee play them.

use qipai_engine::{Card, Message, Seat, Seats, Table, message};

use super::amount::Scale;
use super::history::{Act, Fault, History, Item, Street};
use super::history_setup::{Order, seat_of};
use super::metadata::unsupported_game;
use super::parsed_hand::{HistoryStep, ParsedHand, Replay};
use super::reading::Imported;
use crate::cards::{Board, card_bits};
use crate::rules::{Action, Holdem, Illegal, MAX_RUNS, Phase};

impl History<'_> {
    /// Plays the hand as far as it is legal, and checks its result.
    pub(super) fn referee(mut self) -> Imported {
        let first = self.first_line;
        let in_general = |problem| self.blame((first, problem));
        let order = self.order().map_err(in_general)?;
        let scale = self.scale().map_err(in_general)?;
        let has_blinds = self.acts().any(|(.., act)| matches!(act, Act::SmallBlind(_) | Act::BigBlind(_)));
        if !has_blinds && self.summary.is_some() {
            return Err(in_general(unsupported_game("a bomb pot, with no blinds", "没有盲注的炸弹底池")));
        }
        let mut parsed = self.to_parsed_hand(&order, scale).map_err(|fault| self.blame(fault))?;
        let is_unknown = |seat: &Seat| self.players[order[seat.index()]].stack == f64::INFINITY;
        let unknown_stacks: Seats = Seat::all(order.len()).filter(is_unknown).collect();
        parsed.assume_stacks(unknown_stacks);
        let Replay { table, fault } = parsed.replay().map_err(in_general)?;
        let fault = fault.or_else(|| self.settle(&table, &mut parsed, &order, scale).err());
        let fault = fault.map(|fault| self.blame(fault));
        self.about.hero = self.hero.and_then(|hero| seat_of(&order, hero)).map(|seat| seat as u8);
        self.about.unknown_stacks = unknown_stacks;
        Ok(parsed.into_imported(&table, &self.about, fault))
    }

    /// Checks that the history ends where the hand does, and enters each seat's rake and cash-out.
    fn settle(
        &self,
        table: &Table<Holdem>,
        parsed: &mut ParsedHand,
        order: &Order,
        scale: Scale,
    ) -> Result<(), Fault> {
        let Some(summary) = &self.summary else {
            let last_item = self.items.last().map_or(self.first_line, |&(line, _)| line);
            let problem = message!("the history breaks off before its summary", "记录在结算之前中断了");
            let unknown_line = self.unknown_line.as_ref().map_or(0, |&(line, _)| line);
            return Err((last_item.max(unknown_line) + 1, problem));
        };
        if table.game().public().phase != Phase::Over {
            let problem = message!("the summary comes before the hand is over", "这手牌还没打完就出现了结算");
            return Err((summary.line, problem));
        }
        self.check_cash_outs()?;
        let settlements = self.audit(summary, table, &parsed.names, order, scale);
        parsed.settle(settlements.map_err(|problem| (summary.line, problem))?);
        Ok(())
    }

    /// Turns the items into steps. The referee deals one run of the board after another, so the cards of
    /// later runs go last.
    fn to_parsed_hand(&self, order: &Order, scale: Scale) -> Result<ParsedHand, Fault> {
        let mut parsed = ParsedHand {
            setup: self.setup(order, scale),
            names: order.iter().map(|&player| self.players[player].name.as_ref().into()).collect(),
            holes: order.iter().map(|_| None).collect(),
            steps: Vec::with_capacity(self.items.len()),
        };
        let mut boards = [Board::default(); MAX_RUNS];
        let mut reruns: [Vec<_>; MAX_RUNS] = Default::default();
        for &(line, item) in &self.items {
            match item {
                Item::Act(player, act) => {
                    let Some(seat) = seat_of(order, player) else { continue };
                    let step = read_act(&mut parsed, Seat(seat as u8), act, scale);
                    if let Some(step) = step.map_err(|problem| (line, problem))? {
                        parsed.steps.push((line, step));
                    }
                }
                Item::Deal { run, street, cards } => {
                    let new =
                        new_cards(&mut boards, run, street, cards).map_err(|problem| (line, problem))?;
                    let steps = if run == 0 { &mut parsed.steps } else { &mut reruns[run] };
                    if let Some(cards) = new {
                        steps.push((line, HistoryStep::Board(cards)));
                    }
                }
            }
        }
        parsed.steps.extend(reruns.into_iter().flatten());
        Ok(parsed)
    }
}

/// Notes any cards that an act shows or throws away, and returns its step if it is a move.
fn read_act(
    parsed: &mut ParsedHand,
    seat: Seat,
    act: Act,
    scale: Scale,
) -> Result<Option<HistoryStep>, Message> {
    match act {
        Act::Folds(hole) | Act::Holds(hole) => parsed.reveal(seat, hole)?,
        Act::Mucks => parsed.muck(seat),
        _ => {}
    }
    Ok(match act {
        // The referee folds an absent all-in player itself, since such a player has no turn.
        Act::Folds(_) if parsed.setup.house.forfeits.contains(seat) => None,
        Act::Folds(_) => Some(HistoryStep::Act(seat, Action::Fold)),
        Act::Calls(amount) => Some(HistoryStep::Call(seat, scale.units(amount))),
        Act::CallsTo(amount) => Some(HistoryStep::CallTo(seat, scale.units(amount))),
        Act::Adds(amount) => Some(HistoryStep::Add(seat, scale.units(amount))),
        Act::RaisesTo(amount) => Some(HistoryStep::Raise(seat, scale.units(amount))),
        _ => None,
    })
}

/// Returns the cards that a street adds to its run's board. A later run may repeat the streets that it shares
/// with the first, and those add none.
fn new_cards(
    boards: &mut [Board],
    run: usize,
    street: Street,
    cards: Board,
) -> Result<Option<Board>, Message> {
    if run >= boards.len() {
        return Err(Illegal::TooManyRuns.message());
    }
    let length = street as usize;
    let before = if street == Street::Flop { 0 } else { length - 1 };
    let known = if boards[run].is_empty() { boards[0] } else { boards[run] };
    let earlier = known.get(..before).ok_or_else(|| Illegal::BadDraw.message())?;
    let is_new = |card: &Card| cards.len() == 1 || !earlier.contains(card);
    let new: Board = cards.iter().copied().filter(is_new).collect();
    if cards.len() != 1 && cards.len() != length {
        return Err(Illegal::BadDraw.message());
    }
    if new.len() > length - before {
        return Err(message!("the board does not repeat the earlier cards", "公共牌与先前发出的不一致"));
    }
    if new.is_empty() {
        return Err(Illegal::repeated(cards[cards.len() - 1]).message());
    }
    boards[run] = earlier.iter().chain(new.iter()).copied().collect();
    let is_shared = run > 0 && boards[0].get(..length).map(card_bits) == Some(card_bits(&boards[run]));
    Ok((!is_shared).then_some(new))
}
