//! Imports and exports hand histories.
//!
//! `reading` lists the formats. A site's format is translated into a `History`, and that or a PHH hand becomes a
//! `ParsedHand`, which the referee replays. The result that the history states is then checked against the
//! referee's, and the difference is the rake.

mod amount;
mod history;
mod history_play;
mod history_result;
mod history_setup;
mod identity;
mod metadata;
mod ohh;
mod ohh_file;
mod pacific;
mod parsed_hand;
mod party;
mod party_lines;
mod payouts;
mod phh;
mod phh_export;
mod phh_file;
mod phh_metadata;
mod phh_result;
mod pokernow;
mod pokernow_hand;
mod pokernow_rows;
mod reading;
mod site_lines;
mod stars;
mod stars_export;
mod stars_header;
mod stars_lines;
mod winamax;
mod words;
mod wpn;
mod wpn_old;

use qipai_engine::{Game, Message, Record, Seat, Table, message};
use qipai_parts::{ExportSlot, Formats, ImportedHand, TextLines};
use serde_json::{Map, Value};

pub(crate) use self::metadata::{Metadata, hero};
pub(crate) use self::phh::Phh;
pub(crate) use self::phh_export::phh_actions;
use crate::rules::{Holdem, Phase, Settlement};
use crate::types::Chips;

impl Formats for Holdem {
    const IMPORTS: &'static [&'static str] = &reading::NAMES;
    const EXPORTS: &'static [&'static str] = &["phh", "phhs", "pokerstars"];
    const JOINABLE_EXPORTS: &'static [&'static str] = &["phhs", "pokerstars"];

    fn recognises(line: &str) -> bool {
        reading::format_of(line).is_some()
    }

    fn import<'a>(
        lines: TextLines<'a>,
    ) -> Box<dyn Iterator<Item = Result<ImportedHand<Self>, Message>> + 'a> {
        reading::read_file(lines)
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
            "pokerstars" => stars_export::write(record, table, slot)?,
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

    /// Reports the scores, the final stacks before any rake, and the rake. An unknown stack is null.
    fn findings(record: &Record<Self>, table: &Table<Self>) -> Map<String, Value> {
        let public = table.game().public();
        let mut findings = Map::new();
        if public.phase == Phase::Over {
            let unknown_stacks = Metadata::of(record).unknown_stacks;
            let stack = |seat: Seat| {
                let stack = record.setup.seats[seat.index()].stack + table.game().score(seat);
                if unknown_stacks.contains(seat) { Value::Null } else { public.money(stack).number() }
            };
            findings.insert(
                "scores".into(),
                table.scores().into_iter().map(|score| public.money(score).number()).collect(),
            );
            findings.insert("stacks".into(), public.order().map(stack).collect());
            let rake = record.setup.settlements.iter().map(|settlement| settlement.rake).sum();
            if rake != 0 {
                findings.insert("rake".into(), public.money(rake).number());
            }
        }
        findings
    }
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
