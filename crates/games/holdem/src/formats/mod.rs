//! Imports and exports hand histories: PHH, and the text of PokerStars and GGPoker (the "site" format).
//!
//! A reader turns text into a `ParsedHand`, which the referee replays. The result that the history states is
//! then checked against the referee's, and the difference is the rake.

mod amount;
mod identity;
mod metadata;
mod parsed_hand;
mod phh;
mod phh_export;
mod phh_result;
mod site;
mod site_export;
mod site_hand;
mod site_lines;

use std::iter::Peekable;

use qipai_engine::{Game, Message, Record, Seat, Table, message};
use qipai_parts::{ExportSlot, Formats, ImportedHand, TextLines};
use serde_json::{Map, Value};

pub(crate) use self::metadata::{Metadata, hero};
pub(crate) use self::phh::Phh;
pub(crate) use self::phh_export::phh_actions;
use crate::rules::{Holdem, Phase, Settlement};
use crate::types::Chips;

/// One hand may take at most this many lines and bytes. No real hand comes near either.
const MAX_LINES: usize = 5000;
const MAX_BYTES: usize = 128 << 10;

impl Formats for Holdem {
    const IMPORTS: &'static [&'static str] = &["PHH", "PokerStars", "GGPoker"];
    const EXPORTS: &'static [&'static str] = &["phh", "phhs", "pokerstars"];
    const JOINABLE_EXPORTS: &'static [&'static str] = &["phhs", "pokerstars"];

    fn recognises(line: &str) -> bool {
        site::is_header(line) || phh::starts_hand(line)
    }

    fn import<'a>(
        lines: TextLines<'a>,
    ) -> Box<dyn Iterator<Item = Result<ImportedHand<Self>, Message>> + 'a> {
        let mut lines = lines.peekable();
        let is_site = lines.peek().is_some_and(|(_, line)| line.as_deref().is_ok_and(site::is_header));
        Box::new(std::iter::from_fn(move || {
            let hand = next_hand(&mut lines, is_site)?;
            Some(hand.and_then(|hand| if is_site { site::read(&hand) } else { phh::read(&hand) }))
        }))
    }

    /// Moves each seat's rake from `about`, where version 1 records keep it, into the setup.
    fn migrate(record: &mut Record<Self>) {
        let rake = record.about.as_object_mut().and_then(|about| about.remove("rake"));
        if let Some(rake) = rake.and_then(|rake| serde_json::from_value::<Vec<Chips>>(rake).ok()) {
            record.setup.settlements =
                rake.into_iter().map(|rake| Settlement { rake, cash_out: 0 }).collect();
        }
    }

    fn identity(record: &Record<Self>) -> Option<String> {
        identity::identity(record)
    }

    fn export(
        record: &Record<Self>,
        table: &Table<Self>,
        format: &str,
        slot: ExportSlot,
    ) -> Result<Vec<u8>, Message> {
        let text = match format {
            "pokerstars" => site_export::write(record, table, slot)?,
            "phh" if slot.alone => phh_export::write(record, table)?,
            _ => format!("[{}]\n{}\n", slot.number, phh_export::write(record, table)?),
        };
        if !round_trips(&text, table) {
            return Err(message!(
                "{format} cannot hold this hand's blinds, antes, cash-outs or names: it would read as another hand",
                "{format} 格式无法记录这手牌的盲注、前注、兑现或名称，读回来会变成另一手牌"
            ));
        }
        Ok(text.into_bytes())
    }

    /// Reports the scores, the final stacks before any rake, and the rake.
    fn findings(record: &Record<Self>, table: &Table<Self>) -> Map<String, Value> {
        let public = table.game().public();
        let mut findings = Map::new();
        if public.phase == Phase::Over {
            let stack = |seat: Seat| record.setup.seats[seat.index()].stack + table.game().score(seat);
            findings.insert(
                "scores".into(),
                table.scores().into_iter().map(|score| public.money(score).number()).collect(),
            );
            findings.insert(
                "stacks".into(),
                public.order().map(|seat| public.money(stack(seat)).number()).collect(),
            );
            let rake = record.setup.settlements.iter().map(|settlement| settlement.rake).sum();
            if rake != 0 {
                findings.insert("rake".into(), public.money(rake).number());
            }
        }
        findings
    }
}

/// Takes the numbered lines of the next hand. A hand with a bad line is still taken whole, so that the next
/// call starts at the next hand. Returns `None` at the end of the file.
fn next_hand(
    lines: &mut Peekable<TextLines<'_>>,
    is_site: bool,
) -> Option<Result<Vec<(usize, String)>, Message>> {
    let is_header = if is_site { site::is_header } else { phh::is_hand_header };
    // Each hand has just one line of this kind, so a second starts a new hand even if its header is lost.
    let is_marker = if is_site { site::is_table_line } else { phh::is_variant };
    let first = lines.peek()?.0;
    let mut hand = Vec::new();
    let mut bytes = 0;
    let mut has_marker = false;
    let mut problem = None;
    while let Some((number, line)) = lines.next_if(|(number, line)| {
        let starts_next = |line: &str| is_header(line) || has_marker && is_marker(line);
        *number == first || !line.as_deref().is_ok_and(starts_next)
    }) {
        match line {
            Ok(line) if line.trim().is_empty() && is_site => {}
            Ok(line) if hand.len() < MAX_LINES && bytes + line.len() <= MAX_BYTES => {
                has_marker = has_marker || is_marker(&line);
                bytes += line.len();
                hand.push((number, line));
            }
            // Only the first problem is reported.
            _ if problem.is_some() => {}
            Ok(_) => problem = Some(too_long().at_line(first)),
            Err(unreadable) => problem = Some(unreadable.at_line(number)),
        }
    }
    Some(problem.map_or(Ok(hand), Err))
}

/// Returns whether an export reads back as the same hand. Each format implies some of the forced bets and the
/// order of play, so a hand from one may not fit another. The results are compared only after a cash-out,
/// because otherwise they follow from the play.
fn round_trips(text: &str, table: &Table<Holdem>) -> bool {
    let has_cash_out = table.setup().settlements.iter().any(|settlement| settlement.cash_out != 0);
    let play = |table: &Table<Holdem>| {
        let public = table.game().public();
        let result = |seat| table.game().score(seat) + table.setup().settlement(seat).net();
        let stakes = |seat| {
            [public.seat(seat).start, public.seat(seat).paid, if has_cash_out { result(seat) } else { 0 }]
        };
        let stakes =
            public.order().flat_map(stakes).chain([public.pot]).map(|chips| public.money(chips).number());
        (table.entries().len(), public.phase, stakes.collect::<Vec<_>>())
    };
    let lines = (1..).zip(text.lines().map(|line| Ok(line.into())));
    let again = Holdem::import(Box::new(lines)).next().and_then(|hand| hand.ok()?.record.referee().ok());
    again.is_some_and(|again| play(&again.table) == play(table))
}

fn too_long() -> Message {
    message!("a hand may take at most {MAX_LINES} lines and 128 KiB", "一手牌最多 {MAX_LINES} 行、128 KiB")
}
