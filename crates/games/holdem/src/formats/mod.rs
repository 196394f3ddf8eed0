//! Hand histories: PHH, and the text of PokerStars and GGPoker.

mod amount;
mod metadata;
mod parsed_hand;
mod phh;
mod phh_export;
mod phh_result;
mod site;
mod site_export;
mod site_lines;

use qipai_engine::{Game, Message, Record, Seat, Table, message};
use qipai_parts::{ExportSlot, Formats, ImportedHand, TextLines};
use serde_json::{Map, Value};

pub(crate) use self::metadata::hero;
pub(crate) use self::phh::Phh;
pub(crate) use self::phh_export::phh_actions;
use crate::rules::{Holdem, Phase, Settlement};
use crate::types::Chips;

/// No real hand comes near these.
const MAX_LINES: usize = 5000;
const MAX_BYTES: usize = 128 << 10;

impl Formats for Holdem {
    const EXPORTS: &'static [&'static str] = &["phh", "phhs", "pokerstars"];

    fn recognises(line: &str) -> bool {
        site::is_header(line) || phh::starts_hand(line)
    }

    fn import<'a>(
        lines: TextLines<'a>,
    ) -> Box<dyn Iterator<Item = Result<ImportedHand<Self>, Message>> + 'a> {
        let mut lines = lines.peekable();
        let is_site = lines.peek().is_some_and(|(_, line)| line.as_deref().is_ok_and(site::is_header));
        Box::new(std::iter::from_fn(move || {
            let (first, mut hand, mut bytes, mut problem) =
                (lines.peek()?.0, Vec::<(usize, String)>::new(), 0, None);
            // Each hand has one line of this kind, so a second starts a new hand even if its header is lost.
            let (is_unique, mut is_open) = (if is_site { site::is_table } else { phh::is_variant }, false);
            while let Some((number, line)) = lines.next_if(|(number, line)| {
                let is_header = if is_site { site::is_header } else { phh::is_table };
                let starts = |line: &str| is_header(line) || is_open && is_unique(line);
                *number == first || !line.as_deref().is_ok_and(starts)
            }) {
                match line {
                    Ok(line) if line.trim().is_empty() && is_site => {}
                    Ok(line) if hand.len() < MAX_LINES && bytes + line.len() <= MAX_BYTES => {
                        (is_open, bytes) = (is_open || is_unique(&line), bytes + line.len());
                        hand.push((number, line));
                    }
                    Ok(_) => _ = problem.get_or_insert_with(|| too_long().at_line(first)),
                    Err(unreadable) => _ = problem.get_or_insert(unreadable.at_line(number)),
                }
            }
            Some(problem.map_or_else(|| if is_site { site::read(&hand) } else { phh::read(&hand) }, Err))
        }))
    }

    /// The first release kept each seat's rake in `about`.
    fn migrate(record: &mut Record<Self>) {
        let rake = record.about.as_object_mut().and_then(|about| about.remove("rake"));
        if let Some(rake) = rake.and_then(|rake| serde_json::from_value::<Vec<Chips>>(rake).ok()) {
            record.setup.settlements =
                rake.into_iter().map(|rake| Settlement { rake, cash_out: 0 }).collect();
        }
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

    /// The stacks are those before any rake.
    fn findings(record: &Record<Self>, table: &Table<Self>) -> Map<String, Value> {
        let (public, mut findings) = (table.game().public(), Map::new());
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
            findings.extend((rake != 0).then(|| ("rake".into(), public.money(rake).number())));
        }
        findings
    }
}

/// Each format implies some of the forced bets and the order of play, so a hand from one may not fit another.
/// The results are compared only after a cash-out, because otherwise they follow from the play.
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
