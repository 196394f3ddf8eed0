//! What a seat remembers of the public play: each player's statistics over many hands, as a tracker's HUD
//! shows them, and each player's actions in this hand. The bots, the coach and the prompt read it.

use serde::{Deserialize, Serialize};

use super::action::{ActionKind, Event};
use crate::types::{Chips, MAX_SEATS};

/// A rate's counts are halved when they reach this, so that old hands fade and a change of style shows.
const MAX_OPPORTUNITIES: u16 = 240;

/// How often a player did something, out of the opportunities to do it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    #[serde(rename = "done")]
    pub times: u16,
    #[serde(rename = "chances")]
    pub opportunities: u16,
}

impl Rate {
    #[inline]
    fn record(&mut self, did_it: bool) {
        if self.opportunities >= MAX_OPPORTUNITIES {
            self.times /= 2;
            self.opportunities /= 2;
        }
        self.times = self.times.saturating_add(did_it.into());
        self.opportunities += 1;
    }

    fn without(self, part: Rate) -> Rate {
        let opportunities = self.opportunities.saturating_sub(part.opportunities);
        Rate { times: self.times.saturating_sub(part.times).min(opportunities), opportunities }
    }

    /// Returns the rate shrunk towards `prior`, which counts as much as ten opportunities (a Beta prior).
    pub(crate) fn estimate(self, prior: f32) -> f32 {
        const PRIOR_WEIGHT: f32 = 10.0;
        (f32::from(self.times) + prior * PRIOR_WEIGHT) / (f32::from(self.opportunities) + PRIOR_WEIGHT)
    }
}

/// One player's statistics. The first three count only its first decision of each hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerStats {
    /// How often it voluntarily put chips in the pot before the flop (VPIP).
    #[serde(rename = "plays")]
    pub vpip: Rate,
    /// How often it raised before the flop (PFR).
    #[serde(rename = "raises")]
    pub pfr: Rate,
    /// How often that raise was all-in.
    #[serde(rename = "shoves")]
    pub open_shove: Rate,
    /// How many of its actions after the flop were bets or raises.
    #[serde(rename = "bets")]
    pub aggression: Rate,
    /// How often it folded to a bet after the flop.
    #[serde(rename = "folds")]
    pub fold_to_bet: Rate,
}

/// What one seat has done in this hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ActionHistory {
    /// Its last action before the flop. A bet into antes alone counts as a raise.
    #[serde(rename = "entry")]
    pub(crate) preflop_action: Option<ActionKind>,
    /// How many raises had been made by that action, its own included.
    pub(crate) raises: u8,
    /// How many seats had yet to act after that action.
    pub(crate) behind: u8,
    /// Its total after that action, in big blinds.
    pub(crate) size: f32,
    /// The strength that it has represented after the flop. A bet of two thirds of the pot adds 1, a raise
    /// adds more, a call adds less, and a check takes a little away.
    pub(crate) pressure: f32,
}

/// Everything that one seat remembers. Only `stats` lasts from one hand to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    #[serde(rename = "habits", with = "crate::types::seat_array")]
    pub stats: [PlayerStats; MAX_SEATS],
    #[serde(rename = "stories", with = "crate::types::seat_array")]
    pub(crate) histories: [ActionHistory; MAX_SEATS],
    /// How many raises were made before the flop.
    #[serde(rename = "raises")]
    pub(crate) preflop_raises: u8,
    /// The last seat to bet or raise, in any round.
    pub(crate) initiative: Option<qipai_engine::Seat>,
    /// The street counts from 0 before the flop to 3 on the river.
    street: u8,
    big_blind: Chips,
}

impl Memory {
    /// Returns this memory with `events` taken back out of its statistics. Otherwise a raise in the hand
    /// under study would make its own maker look loose.
    pub(crate) fn with_earlier_stats<'a>(&self, events: impl Iterator<Item = &'a Event>) -> Memory {
        let mut recent = Memory::default();
        for event in events {
            recent.observe(event);
        }
        let stats = std::array::from_fn(|seat| {
            let all = self.stats[seat];
            let recent = recent.stats[seat];
            PlayerStats {
                vpip: all.vpip.without(recent.vpip),
                pfr: all.pfr.without(recent.pfr),
                open_shove: all.open_shove.without(recent.open_shove),
                aggression: all.aggression.without(recent.aggression),
                fold_to_bet: all.fold_to_bet.without(recent.fold_to_bet),
            }
        });
        Memory { stats, ..self.clone() }
    }

    pub(crate) fn observe(&mut self, event: &Event) {
        match *event {
            Event::Began { big_blind } => {
                *self = Memory { stats: self.stats, big_blind, ..Memory::default() }
            }
            Event::Board { board, .. } => self.street = board.len().saturating_sub(2) as u8,
            Event::Acted { seat, kind, chips, total, all_in, pot, current_bet, behind } => {
                let stats = &mut self.stats[seat];
                let history = &mut self.histories[seat];
                let raised = kind.is_aggressive();
                if raised {
                    self.initiative = Some(seat);
                }
                if self.street == 0 {
                    if history.preflop_action.is_none() {
                        stats.vpip.record(chips > 0);
                        stats.pfr.record(raised);
                        stats.open_shove.record(raised && all_in);
                    }
                    self.preflop_raises = self.preflop_raises.saturating_add(raised.into());
                    let size = total as f32 / self.big_blind.max(1) as f32;
                    *history = ActionHistory {
                        preflop_action: Some(if raised { ActionKind::Raise } else { kind }),
                        raises: self.preflop_raises,
                        behind,
                        size,
                        pressure: 0.0,
                    };
                    return;
                }
                stats.aggression.record(raised);
                if current_bet > 0 {
                    stats.fold_to_bet.record(kind == ActionKind::Fold);
                }
                history.pressure += pressure_of(kind, chips, pot);
            }
            _ => {}
        }
    }
}

/// Returns the strength that one action after the flop represents. It grows with the size, up to two pots.
#[inline]
fn pressure_of(kind: ActionKind, chips: Chips, pot: Chips) -> f32 {
    let pot_share = (chips as f32 / pot.max(1) as f32).min(2.0);
    match kind {
        ActionKind::Bet => 0.5 + 0.75 * pot_share,
        ActionKind::Raise => 1.3 + 0.75 * pot_share,
        ActionKind::Call => 0.35 + 0.75 * pot_share,
        ActionKind::Check | ActionKind::Fold => -0.2,
    }
}
