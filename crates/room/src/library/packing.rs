//! The compact forms in which a hand is stored.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use qipai_engine::{Message, Record, RecordLine, message};
use qipai_holdem::Holdem;
use qipai_holdem::tracker::TrackedHand;
use qipai_parts::Formats;

/// A site's hand takes about 1 KiB as a record.
const MAX_RECORD_KIB: usize = 128;
const DEFLATE_LEVEL: u8 = 3;

pub(super) fn deflate(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), DEFLATE_LEVEL)
}

pub(super) fn inflate(packed: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec(packed).ok()?).ok()
}

pub(super) fn pack_record(record: &Record<Holdem>) -> Result<Vec<u8>, Message> {
    let text = record.to_text();
    if text.len() > MAX_RECORD_KIB << 10 {
        return Err(message!(
            "a hand that is kept may be at most {MAX_RECORD_KIB} KiB long",
            "保存的一手牌最多 {MAX_RECORD_KIB} KiB"
        ));
    }
    Ok(deflate(&text))
}

pub(super) fn unpack_record(packed: &[u8]) -> Result<Record<Holdem>, Message> {
    let damaged = || message!("this hand's stored record is damaged", "这手牌保存的记录已损坏");
    let text = inflate(packed).ok_or_else(damaged)?;
    let mut lines = text.lines().map(RecordLine::parse);
    let Some(Ok(RecordLine::Header(header))) = lines.next() else { return Err(damaged()) };
    let mut record = Record::open(header)?;
    for line in lines {
        record.read(line?)?;
    }
    Holdem::migrate(&mut record);
    Ok(record)
}

/// Every report reads this form of every hand. Postcard is a third the size of JSON and much quicker to read, but it
/// names no fields, so any change to [`TrackedHand`] must raise its version.
pub(super) fn pack_counted(hand: &TrackedHand) -> Result<Vec<u8>, Message> {
    postcard::to_allocvec(hand).map_err(Message::system)
}

pub(super) fn unpack_counted(version: u32, packed: &[u8]) -> Option<TrackedHand> {
    if version != TrackedHand::VERSION {
        return None;
    }
    postcard::from_bytes(packed).ok()
}
