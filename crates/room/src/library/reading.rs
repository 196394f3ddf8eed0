//! Reads one part of an import, and stores its hands in batches.
//!
//! Each batch also stores how far the part has been read. A part that is sent again, after a lost answer or a restart,
//! goes on from there, so nothing counts twice.

use std::any::Any;
use std::mem::take;
use std::path::Path;

use qipai_catalog::{CollectionVisitor, FoundHand, Place, game_info, read_collection};
use qipai_engine::{Game, Lang, Message, Record, grouped, message, tr};
use qipai_files::Source;
use qipai_holdem::Holdem;
use qipai_holdem::tracker::TrackedHand;
use qipai_parts::Playable;
use qipai_session::{Error, Result};
use serde::Deserialize;
use serde_json::json;
use ts_rs::TS;

use super::problems::Problems;
use super::{Import, Library, packing};
use crate::limits::{MAX_IMPORT_PART, MAX_IMPORT_UNPACKED_MIB};
use crate::store::{Batch, Cursor, ImportRow, LibraryWrite, NewHand};

/// A batch is stored once it has this many items or bytes. A live table's move may have to wait for one.
const BATCH_ITEMS: u32 = 250;
const BATCH_BYTES: usize = 1 << 20;

/// What comes with a part's bytes, which are one file or a zip.
#[derive(Deserialize)]
pub(crate) struct Part {
    /// Parts count from 0, and are sent in order.
    part: u32,
    /// The file's name. A zip that only carries loose files has none.
    #[serde(default)]
    name: String,
    unsent: Option<Unsent>,
}

/// Why the page sends only a file's name. The file is then counted among those that were skipped.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unsent {
    TooLarge,
    Unreadable,
}

impl Unsent {
    pub(crate) fn explain(self) -> Message {
        let limit = MAX_IMPORT_PART >> 20;
        match self {
            Unsent::TooLarge => message!(
                "a file to import may be at most {limit} MiB; zip it or split it",
                "导入的文件最大 {limit} MiB，请压缩或拆分"
            ),
            Unsent::Unreadable => message!(
                "the browser could not read this file; it may have changed since it was chosen",
                "浏览器无法读取这个文件，它可能在选中之后被改动过"
            ),
        }
    }
}

/// An item is a hand, whether sound or not, or a file that gave none.
struct PartReader<'a> {
    library: &'a Library,
    /// The import as it was last stored.
    import: ImportRow,
    /// The items of this part that have been seen.
    position: u32,
    hands: Vec<NewHand>,
    bytes: usize,
    problems: Problems,
    /// How many hands the person has, apart from those that this import added.
    other_hands: u32,
}

impl Library {
    /// Returns once all of the part is on the disk.
    pub(crate) fn read_part(&self, key: &str, part: &Part, bytes: &[u8], lang: Lang) -> Result<Import> {
        let import = self.import_row(key)?;
        if part.part < import.cursor.part {
            return Ok(Import::of(import, lang));
        }
        if part.part > import.cursor.part || part.part >= import.parts {
            let Cursor { part: done, .. } = import.cursor;
            let all = import.parts;
            return Err(Error::stale(message!(
                "the room has {done} of this import's {all} parts, so this is not the next",
                "这次导入共 {all} 个部分，房间已收到 {done} 个，这不是下一个"
            )));
        }
        let mut reader = PartReader {
            library: self,
            position: 0,
            hands: Vec::new(),
            bytes: 0,
            problems: Problems::read(&import.problems),
            other_hands: self.store.count_poker_hands(self.person)?.saturating_sub(import.added),
            import,
        };
        let name = &part.name;
        if let Some(unsent) = part.unsent {
            reader.unreadable_file(Path::new(name), unsent.explain())?;
        } else {
            let source = Source::Upload { name, bytes, max_unpacked_mib: MAX_IMPORT_UNPACKED_MIB };
            read_collection(source, &mut reader)?;
        }
        reader.store(Cursor { part: part.part + 1, position: 0 })?;
        Ok(Import::of(reader.import, lang))
    }
}

impl PartReader<'_> {
    /// Lets `add` take the next item, unless an earlier try has stored it.
    fn item(&mut self, add: impl FnOnce(&mut Self)) -> Result {
        self.position += 1;
        let Cursor { part, position: stored } = self.import.cursor;
        if self.position <= stored {
            return Ok(());
        }
        add(self);
        if self.position - stored >= BATCH_ITEMS || self.bytes >= BATCH_BYTES {
            self.store(Cursor { part, position: self.position })?;
        }
        Ok(())
    }

    /// Fails if the import has been deleted meanwhile, which is how one is cancelled.
    fn store(&mut self, to: Cursor) -> Result {
        let Library { store, max_hands, .. } = self.library;
        if !self.hands.is_empty() && self.other_hands + self.import.added >= *max_hands {
            let limit = grouped((*max_hands).into());
            return Err(Error::invalid(message!(
                "you have reached the limit of {limit} imported hands; delete some first",
                "导入的牌局已达到 {limit} 手的上限，请先删除一些"
            )));
        }
        self.bytes = 0;
        store.write_library(LibraryWrite::Batch(Batch {
            import: self.import.id,
            from: self.import.cursor,
            to,
            hands: take(&mut self.hands),
            problems: json!(self.problems).to_string(),
        }))?;
        self.import = self.library.import_row(&self.import.key)?;
        Ok(())
    }
}

fn pack<G: Playable>(found: FoundHand<G>) -> Result<NewHand, Message> {
    let Some(record) = (&found.imported.record as &dyn Any).downcast_ref::<Record<Holdem>>() else {
        return Err(other_game(G::ID));
    };
    if let Some(fault) = found.imported.fault {
        return Err(fault);
    }
    Ok(NewHand {
        fingerprint: found.fingerprint,
        version: TrackedHand::VERSION,
        counted: packing::pack_counted(&TrackedHand::of(record)?)?,
        record: packing::pack_record(record)?,
    })
}

fn other_game(id: &str) -> Message {
    Message::new(|lang| {
        let game = game_info(id).map_or(id, |game| game.name.get(lang));
        tr!(
            lang,
            "this is {game}, and only Hold'em is imported; open its file in the lobby to replay it",
            "这是{game}，只有德州扑克可以导入；想复盘请在大厅打开它的文件"
        )
    })
}

impl CollectionVisitor for PartReader<'_> {
    type Stop = Error;

    fn hand<G: Playable>(&mut self, place: Place<'_>, found: FoundHand<G>) -> Result {
        self.item(|reader| match pack(found) {
            Ok(hand) => {
                reader.bytes += hand.counted.len() + hand.record.len();
                reader.hands.push(hand);
            }
            Err(problem) => reader.problems.add_hand(place.file, place.in_file, &problem),
        })
    }

    fn unreadable(&mut self, place: Place<'_>, game: Option<&str>, problem: Message) -> Result {
        let problem = game.filter(|&game| game != Holdem::ID).map_or(problem, other_game);
        self.item(|reader| reader.problems.add_hand(place.file, place.in_file, &problem))
    }

    fn unreadable_file(&mut self, file: &Path, problem: Message) -> Result {
        self.item(|reader| reader.problems.add_file(file, &problem))
    }
}
