//! What is shared by the two readers of files, `load` and `decisions`.

use std::any::Any;

use qipai_catalog::{EncodingVisitor, with_encoding};
use qipai_engine::{Message, Record, Table};
use qipai_parts::{Encode, Playable};

use super::hand::Hand;

/// Work on a record of a game that has an encoding.
pub(super) trait RecordVisitor {
    type Output;

    fn run<G: Playable + Encode>(self, record: &Record<G>) -> Self::Output;
}

/// The readers of files do not know that their game implements `Encode`, so the record passes with its type erased.
pub(super) fn with_record<G: Playable, V: RecordVisitor>(
    record: &Record<G>,
    visitor: V,
) -> Result<V::Output, Message> {
    struct Downcast<'a, V>(&'a dyn Any, V);

    impl<V: RecordVisitor> EncodingVisitor for Downcast<'_, V> {
        type Output = V::Output;

        fn run<E: Playable + Encode>(self) -> V::Output {
            self.1.run::<E>(self.0.downcast_ref().expect("an encoding belongs to the game of its name"))
        }
    }

    with_encoding(G::ID, Downcast(record, visitor))
}

/// Referees a record, and returns the hand before its first step and the table after its last.
pub(super) fn referee<G: Playable + Encode>(
    record: &Record<G>,
    seed: u64,
) -> Result<(Hand<G>, Table<G>), Message> {
    let refereed = record.referee()?;
    if let Some(fault) = refereed.fault {
        return Err(fault);
    }
    let start = Table::new(record.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
    Ok((Hand::of(&start, seed), refereed.table))
}
