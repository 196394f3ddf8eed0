//! What a seat has seen the others do: their habits over many hands, and their line in this one.

use serde::{Deserialize, Serialize};

use super::action::{ActionKind, Event};
use crate::types::{Chips, MAX_SEATS};

/// Counts are halved past this, so that a change of style shows.
const MAX_OPPORTUNITIES: u16 = 240;

/// How often something was done, out of the chances to do it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    #[serde(rename = "done")]
    pub times: u16,
    #[serde(rename = "chances")]
    pub opportunities: u16,
}

impl Rate {
    #[inline]
    fn record(&mut self, times: bool) {
        if self.opportunities >= MAX_OPPORTUNITIES {
            (self.times, self.opportunities) = (self.times / 2, self.opportunities / 2);
        }
        self.times = self.times.saturating_add(times.into());
        self.opportunities += 1;
    }

    fn without(self, part: Rate) -> Rate {
        let opportunities = self.opportunities.saturating_sub(part.opportunities);
        Rate { times: self.times.saturating_sub(part.times).min(opportunities), opportunities }
    }

    /// The rate, drawn towards `usual` until there is evidence.
    pub(crate) fn estimate(self, usual: f32) -> f32 {
        const PRIOR_CHANCES: f32 = 10.0;
        (f32::from(self.times) + usual * PRIOR_CHANCES) / (f32::from(self.opportunities) + PRIOR_CHANCES)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerStats {
    /// Chose to put chips in, at its first turn before the flop.
    #[serde(rename = "plays")]
    pub vpip: Rate,
    /// Raised at that turn.
    #[serde(rename = "raises")]
    pub pfr: Rate,
    /// Went all-in at that turn.
    #[serde(rename = "shoves")]
    pub open_shove: Rate,
    /// Bet or raised after the flop.
    #[serde(rename = "bets")]
    pub aggression: Rate,
    /// Folded to a bet after the flop.
    #[serde(rename = "folds")]
    pub fold_to_bet: Rate,
    /// Gave up its raise to a re-raise before the flop.
    #[serde(rename = "retreats")]
    pub(crate) fold_to_three_bet: Rate,
}

/// What one seat has done in this hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ActionHistory {
    /// Its last action before the flop. A bet into antes alone counts as a raise.
    #[serde(rename = "entry")]
    pub(crate) preflop_action: Option<ActionKind>,
    /// The raises so far at that action, its own included.
    pub(crate) raises: u8,
    /// How many had yet to act.
    pub(crate) behind: u8,
    /// Its total then, in big blinds.
    pub(crate) size: f32,
    pub(crate) has_limped: bool,
    /// The strength that it has claimed since: about 1 for a bet of two thirds of the pot.
    pub(crate) pressure: f32,
    /// The same, for each street.
    pub(crate) claims: [f32; 3],
    /// Its last bet or raise on this street.
    #[serde(rename = "wager")]
    pub(crate) last_bet: Option<LastBet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastBet {
    pub(crate) total: Chips,
    /// The price, the pot and the number of bets before it.
    #[serde(rename = "price")]
    pub(crate) current_bet: Chips,
    pub(crate) pot: Chips,
    pub(crate) bets: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    #[serde(rename = "habits")]
    pub stats: [PlayerStats; MAX_SEATS],
    #[serde(rename = "stories")]
    pub(crate) histories: [ActionHistory; MAX_SEATS],
    /// Raises before the flop.
    pub(crate) raises: u8,
    /// The last seat to bet or raise, in any round.
    pub(crate) initiative: Option<qipai_engine::Seat>,
    /// Bets and raises on this street, after the flop.
    pub(crate) bets: u8,
    /// From 1 for the flop.
    street: u8,
    big_blind: Chips,
}

impl Memory {
    /// With the habits from before these events. One raise would otherwise make its own maker look loose.
    pub(crate) fn with_earlier_stats<'a>(&self, events: impl Iterator<Item = &'a Event>) -> Memory {
        let mut recent = Memory::default();
        events.for_each(|event| recent.observe(event));
        let stats = std::array::from_fn(|seat| {
            let (all, recent) = (self.stats[seat], recent.stats[seat]);
            PlayerStats {
                vpip: all.vpip.without(recent.vpip),
                pfr: all.pfr.without(recent.pfr),
                open_shove: all.open_shove.without(recent.open_shove),
                aggression: all.aggression.without(recent.aggression),
                fold_to_bet: all.fold_to_bet.without(recent.fold_to_bet),
                fold_to_three_bet: all.fold_to_three_bet.without(recent.fold_to_three_bet),
            }
        });
        Memory { stats, ..self.clone() }
    }

    pub(crate) fn observe(&mut self, event: &Event) {
        match *event {
            Event::Began { big_blind } => {
                *self = Memory { stats: self.stats, big_blind, ..Memory::default() }
            }
            Event::Board { board, .. } => {
                (self.street, self.bets) = (board.len().saturating_sub(2) as u8, 0);
                self.histories.iter_mut().for_each(|history| history.last_bet = None);
            }
            Event::Acted { seat, kind, chips, total, all_in, pot, current_bet, behind } => {
                let (stats, history) = (&mut self.stats[seat], &mut self.histories[seat]);
                let raised = matches!(kind, ActionKind::Bet | ActionKind::Raise);
                self.initiative = if raised { Some(seat) } else { self.initiative };
                if self.street == 0 {
                    if history.preflop_action.is_none() {
                        stats.vpip.record(chips > 0);
                        stats.pfr.record(raised);
                        stats.open_shove.record(raised && all_in);
                    } else if history.preflop_action == Some(ActionKind::Raise) && self.raises == 2 {
                        stats.fold_to_three_bet.record(kind == ActionKind::Fold);
                    }
                    self.raises = self.raises.saturating_add(raised.into());
                    let size = total as f32 / self.big_blind.max(1) as f32;
                    let has_limped = history.has_limped || kind == ActionKind::Call && self.raises == 0;
                    *history = ActionHistory {
                        preflop_action: Some(if raised { ActionKind::Raise } else { kind }),
                        raises: self.raises,
                        behind,
                        size,
                        has_limped,
                        ..ActionHistory::default()
                    };
                    return;
                }
                stats.aggression.record(raised);
                if current_bet > 0 {
                    stats.fold_to_bet.record(kind == ActionKind::Fold);
                }
                let share = (chips as f32 / pot.max(1) as f32).min(2.0);
                let claim = match kind {
                    ActionKind::Bet => 0.5 + 0.75 * share,
                    ActionKind::Raise => 1.3 + 0.75 * share,
                    ActionKind::Call => 0.35 + 0.75 * share,
                    ActionKind::Check | ActionKind::Fold => -0.2,
                };
                history.pressure += claim;
                history.claims[usize::from(self.street.min(3)) - 1] += claim;
                if raised {
                    history.last_bet = Some(LastBet { total, current_bet, pot, bets: self.bets });
                    self.bets = self.bets.saturating_add(1);
                }
            }
            _ => {}
        }
    }
}
