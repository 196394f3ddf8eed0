//! The full state of a hand, hidden cards included.

use serde::{Deserialize, Serialize};

use super::setup::Settlement;
use super::view::{Phase, Public, View};
use crate::cards::Hole;
use crate::types::{Chips, MAX_SEATS};

/// One hand of no-limit Hold'em.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holdem {
    /// The view of the seat to act. The public state lives inside it, so that `Game::view_ref` can lend a
    /// view without copying one.
    #[serde(rename = "ready")]
    pub(crate) actor_view: View,
    #[serde(with = "crate::types::seat_array")]
    pub(crate) holes: [Option<Hole>; MAX_SEATS],
    /// A bit is set for every known card that has left the deck.
    pub(super) used: u64,
    /// This is true of an imported hand in which some hole cards were never shown.
    #[serde(rename = "partial")]
    pub(super) has_unknown_cards: bool,
    /// Rake and cash-outs give the result away, so no view holds them before the end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) settlements: Vec<Settlement>,
    /// These two lists are the setup's. They bear on no decision, so the view, which is copied often, leaves them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) buy_ins: Vec<Chips>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) top_ups: Vec<Chips>,
}

impl Holdem {
    pub(super) fn of(public: Public, holes: [Option<Hole>; MAX_SEATS], used: u64) -> Holdem {
        let actor_view = View { seat: None, holes: [None; MAX_SEATS], public };
        let mut hand = Holdem {
            actor_view,
            holes,
            used,
            has_unknown_cards: false,
            settlements: Vec::new(),
            buy_ins: Vec::new(),
            top_ups: Vec::new(),
        };
        hand.refresh_actor_view();
        hand
    }

    #[inline(always)]
    pub(crate) fn public(&self) -> &Public {
        &self.actor_view.public
    }

    /// Puts the seat to act and its cards into `actor_view`. No other cards are visible while the betting is
    /// open, and at any other time the view belongs to nobody.
    #[inline(always)]
    pub(super) fn refresh_actor_view(&mut self) {
        let View { seat, holes, public } = &mut self.actor_view;
        *seat = None;
        *holes = [None; MAX_SEATS];
        if public.phase == Phase::Betting && public.shown.is_empty() {
            *seat = Some(public.turn);
            holes[public.turn] = self.holes[public.turn];
        }
    }
}
