//! Totals of what one player's moves have used, and of how they have failed.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::note::{Cause, Note, Usage, add_counts};

/// A provider that names a new version in every reply must not fill the memory.
const MAX_VERSIONS: usize = 8;

/// The sum of the [`Note`]s on one player's moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    pub moves: u64,
    pub usage: Usage,
    /// The milliseconds of the slowest move.
    pub slowest: u64,
    /// The failed tries, by cause.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub failures: BTreeMap<Cause, u64>,
    /// The moves that a bot had to make instead, by cause.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub fallbacks: BTreeMap<Cause, u64>,
    /// The versions of the model that its provider named.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub versions: BTreeSet<String>,
    /// The first and the last day on which the player moved, if that was noted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<[Date; 2]>,
}

impl Account {
    pub fn add(&mut self, note: &Note) {
        self.merge(&Account {
            moves: 1,
            usage: note.usage,
            slowest: note.usage.milliseconds,
            failures: note.failures.clone(),
            fallbacks: note.fallback.iter().map(|fallback| (fallback.cause, 1)).collect(),
            versions: note.version.iter().cloned().collect(),
            days: None,
        });
    }

    pub fn merge(&mut self, other: &Account) {
        self.moves = self.moves.saturating_add(other.moves);
        self.usage += other.usage;
        self.slowest = self.slowest.max(other.slowest);
        add_counts(&mut self.failures, &other.failures);
        add_counts(&mut self.fallbacks, &other.fallbacks);
        self.versions.extend(other.versions.iter().cloned());
        while self.versions.len() > MAX_VERSIONS {
            self.versions.pop_last();
        }
        let days = || self.days.iter().chain(&other.days).flatten().copied();
        self.days = days().min().zip(days().max()).map(Into::into);
    }

    pub fn fallback_count(&self) -> u64 {
        self.fallbacks.values().copied().fold(0, u64::saturating_add)
    }
}
