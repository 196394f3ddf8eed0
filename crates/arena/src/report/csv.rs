//! The report for spreadsheets: a row for each player, or for each side of each game.

use std::io::Write;

use csv::Writer;
use qipai_engine::{Cause, Message, printable};
use serde_json::json;

use super::{Report, Standing};
use crate::{Estimate, MatchDir};

/// A spreadsheet runs a cell that starts like a formula, and some split at a semicolon whatever the quotes.
fn text(words: &str) -> String {
    let guard = |piece: &str| match piece
        .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    {
        true => format!("'{piece}"),
        false => piece.into(),
    };
    printable(words).split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn cells(report: &Report, name: &str, standing: &Standing) -> Vec<(String, String)> {
    let account = &standing.account;
    let figure = |value: Option<f64>| value.map(|value| value.to_string()).unwrap_or_default();
    let mut cells = vec![("player".into(), text(name)), ("deals".into(), report.deals.to_string())];
    for (name, estimate) in
        [("mean", Some(standing.score)), ("bb100", standing.big_blinds), ("rating", standing.rating)]
    {
        let bound = |side: usize| estimate.and_then(|Estimate { ci95, .. }| ci95).map(|bounds| bounds[side]);
        let figures = [("", estimate.map(|estimate| estimate.mean)), ("_low", bound(0)), ("_high", bound(1))];
        cells.extend(figures.map(|(ending, value)| (format!("{name}{ending}"), figure(value))));
    }
    cells.extend(
        [("win_rate", standing.win_rate), ("draw_rate", standing.draw_rate)]
            .map(|(name, rate)| (name.into(), rate.to_string())),
    );
    let of_guest = |value: f64| figure(Some(value).filter(|_| account.moves > 0));
    let counts = [
        ("moves", account.moves),
        ("fallbacks", account.fallback_count()),
        ("requests", account.usage.requests),
        ("input_tokens", account.usage.input_tokens),
        ("output_tokens", account.usage.output_tokens),
    ];
    cells.extend(counts.map(|(name, count)| (name.into(), of_guest(count as f64))));
    cells.extend([
        ("cost".into(), figure(standing.cost)),
        ("seconds_a_move".into(), of_guest(standing.seconds_a_move())),
    ]);
    cells.extend(Cause::ALL.map(|cause| {
        let count = account.failures.get(&cause).copied().unwrap_or(0);
        (json!(cause).as_str().unwrap_or_default().into(), of_guest(count as f64))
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
        for (at, row) in rows.enumerate() {
            let (heads, cells): (Vec<_>, Vec<_>) = row.into_iter().unzip();
            // Nothing can go wrong in memory, with rows of one length.
            (at == 0)
                .then_some(heads)
                .into_iter()
                .chain([cells])
                .for_each(|row| _ = writer.write_record(row));
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}

/// Every game in the folder, in the order in which their deals were finished.
pub fn write_games(kept: &MatchDir, out: impl Write) -> Result<(), Message> {
    let plan = &kept.plan;
    let sides = kept.plan.games();
    let mut writer = Writer::from_writer(out);
    let names: Vec<String> = plan.players.iter().map(|player| text(&player.name)).collect();
    writer
        .write_record(["deal", "game", "index", "player", "opponent", "score", "won", "moves"])
        .map_err(Message::raw)?;
    kept.read(|deal| {
        for (number, (game, sides)) in (1_u32..).zip(deal.games.iter().zip(&sides)) {
            for side in 0..if plan.is_solo() { 1 } else { 2 } {
                let opponent = if plan.is_solo() { "" } else { &names[sides[1 - side]] };
                let score = plan.in_units(game.scores[side] as f64);
                let row = (
                    deal.number,
                    number,
                    sides[side],
                    &names[sides[side]],
                    opponent,
                    score,
                    u8::from(game.won[side]),
                    game.moves,
                );
                writer.serialize(row).map_err(Message::raw)?;
            }
        }
        Ok(())
    })?;
    writer.flush().map_err(Message::raw)
}
