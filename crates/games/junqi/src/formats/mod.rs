//! QQ's replays and layouts, and the replays of Four-PlayerArmyChess.

mod four_gj;
mod jgs;
mod jql;
mod replay;

use qipai_engine::{Message, Record, Seat, Table, message};
use qipai_parts::{ExportSlot, Formats, ImportedHand, TextLines};
use serde_json::{Map, Value, json};

use self::replay::Replay;
use crate::rules::{Action, Illegal, Junqi, Layout, Phase, Preset, Setup, View};
use crate::views::text::explain;

impl Formats for Junqi {
    const IMPORTS: &'static [&'static str] = &["jgs", "jql", "4gj"];
    const EXPORTS: &'static [&'static str] = &["4gj", "jql"];
    const SIGNATURES: &'static [&'static [u8]] = &[b"QQGame J"];

    fn recognises(line: &str) -> bool {
        line.trim_start().starts_with('{')
            && ["\"initial\"", "\"moves\""].iter().any(|key| line.contains(key))
    }

    fn import<'a>(
        lines: TextLines<'a>,
    ) -> Box<dyn Iterator<Item = Result<ImportedHand<Self>, Message>> + 'a> {
        Box::new(std::iter::once(four_gj::read(lines)))
    }

    fn import_binary(bytes: &[u8]) -> Result<ImportedHand<Self>, Message> {
        if !bytes.starts_with(jql::SIGNATURE) {
            return jgs::read(bytes);
        }
        // A layout is a game that is still being arranged.
        let setup = Setup { dealt: false, ..Setup::recorded(Preset::Standard, 4, Seat(0)) };
        Ok(Replay::new(setup, [jql::read(bytes)?; 4])?.finish(None))
    }

    fn export(
        _: &Record<Self>,
        table: &Table<Self>,
        format: &str,
        slot: ExportSlot,
    ) -> Result<Vec<u8>, Message> {
        let game = table.game();
        match format {
            _ if slot.number > 1 && !slot.alone => Err(message!(
                "such a file holds one game; choose it with --deal",
                "这种文件只能存一局，请用 --deal 选择"
            )),
            _ if game.public().phase == Phase::Dealing => Err(explain(&Illegal::WrongPhase(Phase::Dealing))),
            "jql" if slot.seat.0 < game.public().rules.seats => Ok(jql::write(&game.layout(slot.seat))),
            "4gj" if game.public().rules.seats == 4 => Ok(four_gj::write(table).into()),
            _ => Err(message!("this game has too few seats for that", "这局棋的座位不够")),
        }
    }

    fn findings(_: &Record<Self>, table: &Table<Self>) -> Map<String, Value> {
        let public = table.game().public();
        let winner = public.winner().map(|_| public.winners().collect::<Vec<_>>());
        Map::from_iter([("winner".into(), json!(winner))])
    }

    fn load(_: &View, bytes: &[u8]) -> Result<Action, Message> {
        let layout = if bytes.starts_with(b"QQGame") {
            jql::read(bytes)?
        } else {
            Layout::read(&String::from_utf8_lossy(bytes))?
        };
        Ok(Action::Arrange(layout))
    }

    fn save(view: &View) -> Option<Vec<u8>> {
        Some(jql::write(&view.layout()))
    }
}
