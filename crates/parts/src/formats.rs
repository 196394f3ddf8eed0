//! The [`Formats`] trait: reading and writing other programs' records of a game.

use qipai_engine::{Game, Message, Record, Seat, Table, message};
use serde_json::{Map, Value};

/// Numbered lines of text. One that cannot be read is an error, and the rest still follow.
pub type TextLines<'a> = Box<dyn Iterator<Item = (usize, Result<String, Message>)> + 'a>;

/// A hand as far as it could be read, and what stopped the reading.
pub struct ImportedHand<G: Game> {
    pub record: Record<G>,
    pub fault: Option<Message>,
}

/// A hand's place in the file being written.
#[derive(Clone, Copy)]
pub struct ExportSlot {
    /// The hand's number, from 1.
    pub number: u64,
    /// Whether it is the file's only hand.
    pub alone: bool,
    /// The seat to write, in a format that holds only one seat's side of a hand.
    pub seat: Seat,
}

/// Importers and exporters. A game with no formats but qipai's own keeps every default.
///
/// An importer only turns a file into steps, and leaves their legality to the referee. It must not panic on any input.
pub trait Formats: Game {
    /// The names of the formats that are read, for the message about a file that is in none.
    const IMPORTS: &'static [&'static str] = &[];
    /// The formats that `export` writes.
    const EXPORTS: &'static [&'static str] = &[];
    /// Those of them in which hands can be appended to one file.
    const JOINABLE_EXPORTS: &'static [&'static str] = &[];
    /// The bytes with which this game's binary files begin.
    const SIGNATURES: &'static [&'static [u8]] = &[];

    /// Whether a file of this game could start with `line`.
    fn recognises(_line: &str) -> bool {
        false
    }

    /// Reads one hand at a time, from a line that `recognises` accepted. A bad hand does not stop the rest.
    fn import<'a>(
        _lines: TextLines<'a>,
    ) -> Box<dyn Iterator<Item = Result<ImportedHand<Self>, Message>> + 'a> {
        Box::new(std::iter::empty())
    }

    /// Reads a file that begins with one of the signatures.
    fn import_binary(_bytes: &[u8]) -> Result<ImportedHand<Self>, Message> {
        Err(message!("this game has no binary files", "这个游戏没有二进制文件"))
    }

    /// Brings a record that an earlier release wrote to today's form.
    fn migrate(_record: &mut Record<Self>) {}

    /// Text that is the same for every copy of this hand, in whatever format, and for no other hand. Without it,
    /// only records that agree in everything can be the same hand.
    fn identity(_record: &Record<Self>) -> Option<String> {
        None
    }

    /// Reads the action that a file stands for, such as a saved layout.
    fn load(_view: &Self::View, _bytes: &[u8]) -> Result<Self::Action, Message> {
        Err(message!("this game has nothing to load", "这个游戏没有可载入的内容"))
    }

    /// Writes the file that `load` reads back, if the viewer has something to save.
    fn save(_view: &Self::View) -> Option<Vec<u8>> {
        None
    }

    /// Writes a hand in one of [`Formats::EXPORTS`]. `table` is the record played through.
    fn export(
        _record: &Record<Self>,
        _table: &Table<Self>,
        format: &str,
        _slot: ExportSlot,
    ) -> Result<Vec<u8>, Message> {
        Err(message!("this game cannot be written as {format}", "这个游戏不能导出为 {format}"))
    }

    /// What `verify` reports of a hand besides its moves.
    fn findings(_record: &Record<Self>, _table: &Table<Self>) -> Map<String, Value> {
        Map::new()
    }
}
