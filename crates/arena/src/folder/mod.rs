//! A match's folder, from which the match can be resumed, merged and reported. `docs/files.md` lists its files.
//!
//! [`MatchDir`] reads a folder, and [`MatchWriter`] locks and writes one. The ledger, with a line for each finished deal,
//! is the only source of results: a deal counts once its line is there.

mod dir;
mod export;
mod identities;
mod index;
mod journal;
mod json_log;
mod layout;
mod merge;
mod writer;

pub use self::dir::MatchDir;
pub use self::export::write_games;
pub use self::index::{ListedMatch, MatchIndex};
pub(crate) use self::journal::Journal;
pub(crate) use self::json_log::to_line;
pub(crate) use self::layout::{find_record, replace};
pub use self::merge::merge;
pub use self::writer::MatchWriter;
