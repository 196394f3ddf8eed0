//! The poker hands that people have imported, and what the tracker's page asks about them.
//!
//! Nothing is held in memory between requests. A question reads through its asker's hands a page at a time, so its
//! answer cannot disagree with what is stored. Everything here blocks.

mod imports;
pub(crate) mod leaks;
pub(crate) mod listing;
mod packing;
pub(crate) mod players;
mod problems;
mod reading;
mod reviews;

use std::time::Duration;

use qipai_engine::{Message, Record, message};
use qipai_holdem::Holdem;
use qipai_holdem::tracker::{Filter, Report, TrackedHand, Tracker};
use qipai_session::study::CheckCancelled;
use qipai_session::{Error, PersonId, Result};

pub(crate) use self::imports::{Import, NewImport, Overview};
pub(crate) use self::listing::ListQuery;
pub(crate) use self::reading::{Part, Unsent};
use crate::room::Room;
use crate::store::{CountedRow, HandId, LibraryWrite, Store};

/// The hands that are read from the database at once. Live tables use the same connection between two pages.
const PAGE: u32 = 1000;

/// One person's hands. It has no way to anyone else's.
pub(crate) struct Library {
    store: Store,
    person: PersonId,
    max_hands: u32,
    review_time: Duration,
}

impl Library {
    pub(crate) fn of(room: &Room, person: PersonId) -> Library {
        Library {
            store: room.store().clone(),
            person,
            max_hands: room.limits.imported_hands,
            review_time: room.limits.leak_review_time,
        }
    }

    pub(crate) fn report(&self, filter: &Filter, check_cancelled: CheckCancelled<'_>) -> Result<Report> {
        let mut tracker = Tracker::default();
        self.for_each_page(check_cancelled, |page| {
            for (_, hand) in page {
                if let Some(player) = filter.select(hand) {
                    tracker.add(hand, player);
                }
            }
            Ok(())
        })?;
        Ok(tracker.report())
    }

    /// Visits all the hands, in the order in which they were imported. Returns how many could no longer be read.
    fn for_each_page(
        &self,
        check_cancelled: CheckCancelled<'_>,
        mut visit: impl FnMut(&[(HandId, TrackedHand)]) -> Result,
    ) -> Result<usize> {
        let mut first = 0;
        let mut unreadable = 0;
        loop {
            check_cancelled().map_err(Error::invalid)?;
            let rows = self.store.counted_hands(self.person, first, PAGE)?;
            let Some(last) = rows.last() else { return Ok(unreadable) };
            first = last.id + 1;
            let page = self.unpack(&rows)?;
            unreadable += rows.len() - page.len();
            visit(&page)?;
        }
    }

    /// A hand that another version of the tracker counted is counted again from its record, and stored so.
    fn unpack(&self, rows: &[CountedRow]) -> Result<Vec<(HandId, TrackedHand)>> {
        let mut hands = Vec::with_capacity(rows.len());
        let mut recounted = Vec::new();
        for &CountedRow { id, version, ref counted } in rows {
            if let Some(hand) = packing::unpack_counted(version, counted) {
                hands.push((id, hand));
            } else if let Ok(hand) = self.record(id)?.and_then(|record| TrackedHand::of(&record)) {
                let counted = packing::pack_counted(&hand)?;
                recounted.push(CountedRow { id, version: TrackedHand::VERSION, counted });
                hands.push((id, hand));
            }
        }
        if !recounted.is_empty() {
            // The figures are right even if they cannot be kept, and the writer has logged why not.
            let _ = self.store.write_library(LibraryWrite::Recounted(recounted));
        }
        Ok(hands)
    }

    fn hand(&self, id: HandId) -> Result<Option<TrackedHand>> {
        let mut rows = self.store.counted_hands(self.person, id, 1)?;
        rows.retain(|row| row.id == id);
        Ok(self.unpack(&rows)?.pop().map(|(_, hand)| hand))
    }

    /// The inner error is about this hand alone.
    fn record(&self, id: HandId) -> Result<Result<Record<Holdem>, Message>> {
        let packed = self.store.poker_record(self.person, id)?;
        Ok(packed.ok_or_else(no_such_hand).and_then(|packed| packing::unpack_record(&packed)))
    }
}

fn no_such_hand() -> Message {
    message!("this is not among your imported hands", "你导入的牌局里没有这一手")
}
