//! The report for spreadsheets, with a row for each player.

use csv::Writer;
use qipai_engine::printable;
use qipai_llm::Cause;
use serde_json::json;

use super::summary::{Report, Standing};
use crate::stats::Estimate;

/// Guards a text cell against formula injection. A spreadsheet runs a cell that starts like a formula, and some split
/// at a semicolon whatever the quotes.
pub(crate) fn csv_text(words: &str) -> String {
    let guard = |piece: &str| {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{piece}") } else { piece.into() }
    };
    printable(words).split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// Returns a player's row, with each cell's header.
fn cells(report: &Report, name: &str, standing: &Standing) -> Vec<(String, String)> {
    let account = &standing.account;
    let figure = |value: Option<f64>| value.map(|value| value.to_string()).unwrap_or_default();
    let (deals, estimates, rates) = match report.plan.exam {
        Some(_) => (
            "positions",
            vec![("loss", Some(standing.score.negated()))],
            vec![("best_rate", standing.win_rate)],
        ),
        None => (
            "deals",
            vec![("mean", Some(standing.score)), ("bb100", standing.big_blinds), ("rating", standing.rating)],
            vec![("win_rate", standing.win_rate), ("draw_rate", standing.draw_rate)],
        ),
    };
    let mut cells = vec![("player".into(), csv_text(name)), (deals.into(), report.deals.to_string())];
    for (name, estimate) in estimates {
        let bound = |side: usize| estimate.and_then(|Estimate { ci95, .. }| ci95).map(|bounds| bounds[side]);
        let figures = [("", estimate.map(|estimate| estimate.mean)), ("_low", bound(0)), ("_high", bound(1))];
        cells.extend(figures.map(|(ending, value)| (format!("{name}{ending}"), figure(value))));
    }
    cells.extend(rates.into_iter().map(|(name, rate)| (name.into(), rate.to_string())));
    let if_external = |value: f64| figure(Some(value).filter(|_| account.moves > 0));
    let counts = [
        ("moves", account.moves),
        ("fallbacks", account.fallback_count()),
        ("requests", account.usage.requests),
        ("input_tokens", account.usage.input_tokens),
        ("output_tokens", account.usage.output_tokens),
    ];
    cells.extend(counts.map(|(name, count)| (name.into(), if_external(count as f64))));
    cells.extend([
        ("cost".into(), figure(standing.cost)),
        ("seconds_a_move".into(), if_external(standing.seconds_per_move())),
    ]);
    cells.extend(Cause::IN_MATCH.map(|cause| {
        let count = account.failures.get(&cause).copied().unwrap_or(0);
        (json!(cause).as_str().unwrap_or_default().into(), if_external(count as f64))
    }));
    cells
}

impl Report {
    pub fn to_csv(&self) -> String {
        let rows = self
            .plan
            .players
            .iter()
            .zip(&self.players)
            .map(|(player, standing)| cells(self, &player.name, standing));
        let mut writer = Writer::from_writer(Vec::new());
        for (index, row) in rows.enumerate() {
            let (headers, cells): (Vec<_>, Vec<_>) = row.into_iter().unzip();
            // Writing rows of one length to memory cannot fail.
            if index == 0 {
                let _ = writer.write_record(headers);
            }
            let _ = writer.write_record(cells);
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}
