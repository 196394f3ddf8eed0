//! A match's [`Report`], and the forms in which it is given: JSON, CSV, a page and lines for the terminal.

mod answers;
mod csv;
pub(crate) mod html;
mod json;
pub(crate) mod numbers;
pub(crate) mod plots;
pub(crate) mod provenance;
mod sentences;
mod summary;
mod tables;
mod terminal;
mod units;

use qipai_engine::Lang;

pub(crate) use self::csv::csv_text;
pub use self::html::{STYLE, document};
pub use self::numbers::money;
pub use self::summary::{MatchStatus, Report, Standing};

pub(crate) const JSON_REPORT: &str = "report.json";
pub(crate) const REPORTS: [&str; 3] = [JSON_REPORT, "report.csv", "report.html"];

impl Report {
    /// Renders the report's files, each with its name.
    pub fn files(&self, lang: Lang) -> Vec<(&'static str, String)> {
        let json = format!("{:#}\n", self.to_json());
        // Without a byte-order mark, Excel takes UTF-8 for the local code page.
        let csv = format!("\u{feff}{}", self.to_csv());
        REPORTS.into_iter().zip([json, csv, self.to_page(lang)]).collect()
    }
}
