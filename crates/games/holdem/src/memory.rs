//! What a seat has seen the others do: their habits over many hands, and their line in this one.

use serde::{Deserialize, Serialize};

use crate::{Chips, Deed, Event, MAX_SEATS};

/// Counts are halved past this, so that a change of style shows.
const LONGEST_MEMORY: u16 = 240;

/// How often something was done, out of the chances to do it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub done: u16,
    pub chances: u16,
}

impl Rate {
    #[inline]
    fn count(&mut self, done: bool) {
        if self.chances >= LONGEST_MEMORY {
            (self.done, self.chances) = (self.done / 2, self.chances / 2);
        }
        self.done = self.done.saturating_add(done.into());
        self.chances += 1;
    }

    fn without(self, part: Rate) -> Rate {
        let chances = self.chances.saturating_sub(part.chances);
        Rate { done: self.done.saturating_sub(part.done).min(chances), chances }
    }

    /// The rate, drawn towards `usual` until there is evidence.
    pub(crate) fn estimate(self, usual: f32) -> f32 {
        const PRIOR_CHANCES: f32 = 10.0;
        (f32::from(self.done) + usual * PRIOR_CHANCES) / (f32::from(self.chances) + PRIOR_CHANCES)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    /// Chose to put chips in, at its first turn before the flop.
    pub plays: Rate,
    /// Raised at that turn.
    pub raises: Rate,
    /// Went all-in at that turn.
    pub shoves: Rate,
    /// Bet or raised after the flop.
    pub bets: Rate,
    /// Folded to a bet after the flop.
    pub folds: Rate,
    /// Gave up its raise to a re-raise before the flop.
    pub(crate) retreats: Rate,
}

/// What one seat has done in this hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Story {
    /// Its last action before the flop. A bet into antes alone counts as a raise.
    pub(crate) entry: Option<Deed>,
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
    pub(crate) wager: Option<Wager>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wager {
    pub(crate) total: Chips,
    /// The price, the pot and the number of bets before it.
    pub(crate) price: Chips,
    pub(crate) pot: Chips,
    pub(crate) bets: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub habits: [Habits; MAX_SEATS],
    pub(crate) stories: [Story; MAX_SEATS],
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
    pub(crate) fn with_earlier_habits<'a>(&self, events: impl Iterator<Item = &'a Event>) -> Memory {
        let mut recent = Memory::default();
        events.for_each(|event| recent.note(event));
        let habits = std::array::from_fn(|seat| {
            let (all, recent) = (self.habits[seat], recent.habits[seat]);
            Habits {
                plays: all.plays.without(recent.plays),
                raises: all.raises.without(recent.raises),
                shoves: all.shoves.without(recent.shoves),
                bets: all.bets.without(recent.bets),
                folds: all.folds.without(recent.folds),
                retreats: all.retreats.without(recent.retreats),
            }
        });
        Memory { habits, ..self.clone() }
    }

    pub(crate) fn note(&mut self, event: &Event) {
        match *event {
            Event::Began { big_blind } => {
                *self = Memory { habits: self.habits, big_blind, ..Memory::default() }
            }
            Event::Board { board, .. } => {
                (self.street, self.bets) = (board.len().saturating_sub(2) as u8, 0);
                self.stories.iter_mut().for_each(|story| story.wager = None);
            }
            Event::Acted { seat, deed, chips, total, all_in, pot, price, behind } => {
                let (habits, story) = (&mut self.habits[seat], &mut self.stories[seat]);
                let raised = matches!(deed, Deed::Bet | Deed::Raise);
                self.initiative = if raised { Some(seat) } else { self.initiative };
                if self.street == 0 {
                    if story.entry.is_none() {
                        habits.plays.count(chips > 0);
                        habits.raises.count(raised);
                        habits.shoves.count(raised && all_in);
                    } else if story.entry == Some(Deed::Raise) && self.raises == 2 {
                        habits.retreats.count(deed == Deed::Fold);
                    }
                    self.raises = self.raises.saturating_add(raised.into());
                    let size = total as f32 / self.big_blind.max(1) as f32;
                    let has_limped = story.has_limped || deed == Deed::Call && self.raises == 0;
                    *story = Story {
                        entry: Some(if raised { Deed::Raise } else { deed }),
                        raises: self.raises,
                        behind,
                        size,
                        has_limped,
                        ..Story::default()
                    };
                    return;
                }
                habits.bets.count(raised);
                if price > 0 {
                    habits.folds.count(deed == Deed::Fold);
                }
                let share = (chips as f32 / pot.max(1) as f32).min(2.0);
                let claim = match deed {
                    Deed::Bet => 0.5 + 0.75 * share,
                    Deed::Raise => 1.3 + 0.75 * share,
                    Deed::Call => 0.35 + 0.75 * share,
                    Deed::Check | Deed::Fold => -0.2,
                };
                story.pressure += claim;
                story.claims[usize::from(self.street.min(3)) - 1] += claim;
                if raised {
                    story.wager = Some(Wager { total, price, pot, bets: self.bets });
                    self.bets = self.bets.saturating_add(1);
                }
            }
            _ => {}
        }
    }
}
