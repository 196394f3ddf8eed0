//! A person's imports: beginning one, listing them, and deleting them.

use qipai_engine::{Lang, excerpt, grouped, message};
use qipai_holdem::Holdem;
use qipai_holdem::tracker::Stat;
use qipai_parts::Formats;
use qipai_session::{Error, Result, is_hexadecimal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Library;
use super::problems::{Cause, Problems};
use crate::limits::MAX_IMPORTS;
use crate::store::{ImportRow, LibraryWrite};

const KEY_BYTES: usize = 6;
const MAX_NAME: usize = 100;

#[derive(Deserialize, TS)]
pub(crate) struct NewImport {
    name: String,
    /// How many files or zips will be sent.
    parts: u32,
}

#[derive(Serialize, TS)]
pub(crate) struct Import {
    id: String,
    name: String,
    /// Seconds since 1970.
    time: i64,
    parts: u32,
    parts_done: u32,
    added: u32,
    /// The hands that the person had already, or that came twice.
    repeats: u32,
    skipped_hands: u32,
    skipped_files: u32,
    causes: Vec<Cause>,
}

/// What the tracker's page needs before it asks for any figure.
#[derive(Serialize, TS)]
#[ts(rename = "TrackerOverview")]
pub(crate) struct Overview {
    hands: u32,
    imports: Vec<Import>,
    stats: Vec<StatWords>,
    formats: Vec<&'static str>,
}

#[derive(Serialize, TS)]
struct StatWords {
    key: Stat,
    name: &'static str,
    meaning: &'static str,
}

impl Import {
    pub(super) fn of(row: ImportRow, lang: Lang) -> Import {
        let problems = Problems::read(&row.problems);
        Import {
            id: row.key,
            name: row.name,
            time: row.started,
            parts: row.parts,
            parts_done: row.cursor.part,
            added: row.added,
            repeats: row.repeats,
            skipped_hands: problems.hands,
            skipped_files: problems.files,
            causes: problems.into_causes(lang),
        }
    }
}

impl Library {
    pub(crate) fn overview(&self, lang: Lang) -> Result<Overview> {
        let words =
            |key: Stat| StatWords { key, name: key.name().get(lang), meaning: key.meaning().get(lang) };
        Ok(Overview {
            hands: self.store.count_poker_hands(self.person)?,
            imports: self.store.imports(self.person)?.into_iter().map(|row| Import::of(row, lang)).collect(),
            stats: Stat::ALL.map(words).into(),
            formats: Holdem::IMPORTS.into(),
        })
    }

    /// A request that is sent again finds the import as it stands, and may raise its number of parts.
    pub(crate) fn begin(
        &self,
        key: &str,
        NewImport { name, parts }: NewImport,
        lang: Lang,
    ) -> Result<Import> {
        if !is_hexadecimal(key, KEY_BYTES) || parts == 0 {
            return Err(Error::invalid(message!(
                "an import needs an id of 12 random hexadecimal digits, and at least one part",
                "导入需要 12 位随机的十六进制编号，并且至少有一个部分"
            )));
        }
        let imports = self.store.imports(self.person)?;
        if imports.len() >= MAX_IMPORTS && imports.iter().all(|import| import.key != key) {
            let limit = grouped(MAX_IMPORTS as i64);
            return Err(Error::invalid(message!(
                "you have {limit} imports; delete some first",
                "你已有 {limit} 次导入，请先删除一些"
            )));
        }
        let name = excerpt(&name, MAX_NAME);
        self.store.write_library(LibraryWrite::Begin {
            person: self.person,
            key: key.into(),
            name,
            parts,
        })?;
        self.import(key, lang)
    }

    pub(crate) fn import(&self, key: &str, lang: Lang) -> Result<Import> {
        Ok(Import::of(self.import_row(key)?, lang))
    }

    pub(super) fn import_row(&self, key: &str) -> Result<ImportRow> {
        let row = self.store.import(self.person, key)?;
        row.ok_or_else(|| Error::not_found(message!("there is no such import", "没有这次导入")))
    }

    /// Deletes one import, or without a key all, with the hands that no other holds. One that is being read stops.
    pub(crate) fn delete(&self, key: Option<String>) -> Result {
        self.store.write_library(LibraryWrite::Delete { person: self.person, key })?;
        Ok(self.store.purge_imports()?)
    }
}
