//! Whose figures the page can show, and in which types of game.

use std::cmp::Reverse;
use std::collections::HashMap;

use qipai_holdem::tracker::GameType;
use qipai_session::Result;
use qipai_session::study::CheckCancelled;
use serde::Serialize;
use ts_rs::TS;

use super::Library;

/// Past this many names, those that have come up only once are forgotten.
const MAX_COUNTED: usize = 100_000;
const MAX_LISTED: usize = 100;

#[derive(Serialize, TS)]
pub(crate) struct PlayerChoices {
    /// The hands that say whose they are, under whatever name.
    own: HandCounts,
    /// Those heroes, and everyone in the other hands. Those with the most hands come first.
    named: Vec<(String, HandCounts)>,
    /// The stored hands that can no longer be read, and are in no figure.
    unreadable: usize,
}

#[derive(Clone, Copy, Default, Serialize, TS)]
struct HandCounts {
    cash: u32,
    tournament: u32,
}

impl HandCounts {
    fn add(&mut self, game_type: GameType) {
        match game_type {
            GameType::Cash => self.cash += 1,
            GameType::Tournament => self.tournament += 1,
        }
    }

    fn total(self) -> u32 {
        self.cash + self.tournament
    }
}

impl Library {
    pub(crate) fn players(&self, check_cancelled: CheckCancelled<'_>) -> Result<PlayerChoices> {
        let mut own = HandCounts::default();
        let mut named: HashMap<String, HandCounts> = HashMap::new();
        let unreadable = self.for_each_page(check_cancelled, |page| {
            for (_, hand) in page {
                if hand.hero.is_some() {
                    own.add(hand.game_type);
                }
                for (index, player) in hand.players.iter().enumerate() {
                    if hand.hero.is_none_or(|hero| hero == index) {
                        named.entry(player.name.clone()).or_default().add(hand.game_type);
                    }
                }
            }
            if named.len() > MAX_COUNTED {
                named.retain(|_, counts| counts.total() > 1);
            }
            Ok(())
        })?;
        let mut named: Vec<_> = named.into_iter().collect();
        named.sort_by_cached_key(|(name, counts)| (Reverse(counts.total()), name.clone()));
        named.truncate(MAX_LISTED);
        Ok(PlayerChoices { own, named, unreadable })
    }
}
