//! What an import left out, and why.

use std::path::Path;

use qipai_engine::{Lang, Message, excerpt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MAX_CAUSES: usize = 20;
const MAX_FILE_NAME: usize = 200;
/// The longest true cause lists the formats that are read.
const MAX_CAUSE_LENGTH: usize = 600;

/// This is stored as JSON, so the fields' names must not change.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Problems {
    pub(super) hands: u32,
    pub(super) files: u32,
    causes: Vec<StoredCause>,
}

#[derive(Serialize, Deserialize)]
struct StoredCause {
    file: String,
    hand: Option<u64>,
    why: Message,
    count: u32,
}

/// The first hand or file that was left out for one reason.
#[derive(Serialize, TS)]
#[ts(rename = "ImportCause")]
pub(super) struct Cause {
    file: String,
    /// The hand's number in its file. There is none if the whole file was left out.
    hand: Option<u64>,
    why: String,
    /// How many were left out for this reason, with the first.
    count: u32,
}

impl Problems {
    /// Garbled counts are no reason to lose an import.
    pub(super) fn read(json: &str) -> Problems {
        serde_json::from_str(json).unwrap_or_default()
    }

    pub(super) fn add_hand(&mut self, file: &Path, hand: u64, why: &Message) {
        self.hands += 1;
        self.add_cause(file, Some(hand), why);
    }

    /// The message may begin with the file's name, which the page shows apart.
    pub(super) fn add_file(&mut self, file: &Path, why: &Message) {
        self.files += 1;
        let prefix = Message::raw("").in_file(file);
        let why =
            Message::new(|lang| why.get(lang).strip_prefix(prefix.get(lang)).unwrap_or(why.get(lang)).into());
        self.add_cause(file, None, &why);
    }

    /// Causes that differ only in their numbers are one, or a thousand hands of Omaha would hide every other.
    fn add_cause(&mut self, file: &Path, hand: Option<u64>, why: &Message) {
        fn words(why: &Message) -> impl Iterator<Item = char> {
            why.get(Lang::En).chars().filter(|letter| letter.is_alphabetic())
        }

        let why = Message::new(|lang| excerpt(why.get(lang), MAX_CAUSE_LENGTH));
        let is_alike = |cause: &&mut StoredCause| {
            cause.hand.is_some() == hand.is_some() && words(&cause.why).eq(words(&why))
        };
        if let Some(cause) = self.causes.iter_mut().find(is_alike) {
            cause.count += 1;
        } else if self.causes.iter().filter(|cause| cause.hand.is_some() == hand.is_some()).count()
            < MAX_CAUSES
        {
            let file = excerpt(&file.to_string_lossy(), MAX_FILE_NAME);
            self.causes.push(StoredCause { file, hand, why, count: 1 });
        }
    }

    pub(super) fn into_causes(self, lang: Lang) -> Vec<Cause> {
        let cause =
            |StoredCause { file, hand, why, count }| Cause { file, hand, why: why.get(lang).into(), count };
        self.causes.into_iter().map(cause).collect()
    }
}
