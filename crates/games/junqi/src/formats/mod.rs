//! QQ's replays and layouts, and the replays of Four-PlayerArmyChess.

mod four_gj;
mod jgs;
mod jql;

use qipai_engine::{Decision, Entry, Message, Record, Seat, Step, Table, Turn, message};
use qipai_parts::{ExportSlot, Formats, ImportedHand, TextLines};
use serde_json::{Map, Value, json};

use crate::rules::{Action, Junqi, Layout, MoveResult, Phase, Setup, View};
use crate::views::text::explain;

impl Formats for Junqi {
    const EXPORTS: &'static [&'static str] = &["4gj", "jql"];
    const SIGNATURES: &'static [&'static [u8]] = &[b"QQGame J"];

    fn recognises(line: &str) -> bool {
        line.trim() == "{" || line.trim_start().starts_with('{') && line.contains("\"initial\"")
    }

    fn import<'a>(
        lines: TextLines<'a>,
    ) -> Box<dyn Iterator<Item = Result<ImportedHand<Self>, Message>> + 'a> {
        Box::new(std::iter::once(four_gj::read(lines)))
    }

    fn import_binary(bytes: &[u8]) -> Result<ImportedHand<Self>, Message> {
        if !bytes.starts_with(jql::HEAD) {
            return jgs::read(bytes);
        }
        // A layout is a game that is still being arranged.
        let setup = Setup { dealt: false, ..Setup::recorded(crate::Preset::Standard, 4, Seat(0)) };
        Ok(Replay::new(setup, [jql::read(bytes)?; 4])?.reading(None))
    }

    fn export(
        _: &Record<Self>,
        table: &Table<Self>,
        format: &str,
        slot: ExportSlot,
    ) -> Result<Vec<u8>, Message> {
        let game = table.game();
        match format {
            _ if slot.number > 1 => Err(message!(
                "such a file holds one game; choose it with --deal",
                "这种文件只能存一局，请用 --deal 选择"
            )),
            _ if game.public().phase == Phase::Dealing => {
                Err(explain(&crate::Illegal::WrongPhase(Phase::Dealing)))
            }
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
        let text = || Layout::read(&String::from_utf8_lossy(bytes));
        if bytes.starts_with(b"QQGame") { jql::read(bytes) } else { text() }.map(Action::Arrange)
    }

    fn save(view: &View) -> Option<Vec<u8>> {
        Some(jql::write(&view.layout()))
    }
}

/// Plays another program's record through the referee.
struct Replay {
    table: Table<Junqi>,
    /// Moves of pieces so far.
    moves: usize,
}

impl Replay {
    fn new(setup: Setup, layouts: [Layout; 4]) -> Result<Replay, Message> {
        let mut table = Table::new(setup).map_err(|illegal| explain(&illegal))?;
        for (seat, layout) in layouts.iter().enumerate() {
            layout.check(setup.preset).map_err(|illegal| {
                explain(&illegal).at(&message!("seat {seat}'s layout", "{seat} 号位的布局"))
            })?;
        }
        table.step(Entry { step: Step::Chance(layouts), note: None }).map_err(|illegal| explain(&illegal))?;
        Ok(Replay { table, moves: 0 })
    }

    fn public(&self) -> &crate::Public {
        self.table.game().public()
    }

    fn is_over(&self) -> bool {
        self.table.turn() == Turn::Over
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Message> {
        self.table.decide(seat, Decision::plain(action)).map_err(|illegal| explain(&illegal))
    }

    /// Makes a move for the piece's owner, if `fits` accepts what comes of it.
    fn march(
        &mut self,
        from: crate::Point,
        to: crate::Point,
        fits: impl Fn(&Junqi, &MoveResult) -> bool,
    ) -> Result<(), Message> {
        let (game, number) = (self.table.game(), self.moves + 1);
        let place = message!("move {number} ({from}-{to})", "第 {number} 步（{from}-{to}）");
        let piece = game.public().cells[from]
            .ok_or_else(|| message!("there is no piece on {from}", "{from} 上没有棋子").at(&place))?;
        let is_legal = game.ranks[piece.index()].is_some_and(|kind| {
            piece.seat() == game.public().turn && game.public().check_move(from, to, kind).is_ok()
        });
        if is_legal && !fits(game, &game.resolve(piece, from, to)) {
            return Err(message!(
                "the recorded outcome or seat does not fit the pieces",
                "记录的战果或座位与棋子不符"
            )
            .at(&place));
        }
        self.act(piece.seat(), Action::Move(from, to)).map_err(|problem| problem.at(&place))?;
        self.moves = number;
        Ok(())
    }

    fn reading(self, fault: Option<Message>) -> ImportedHand<Junqi> {
        let (entries, scores) = (self.table.entries().to_vec(), self.is_over().then(|| self.table.scores()));
        ImportedHand { record: Record { entries, scores, ..Record::new(*self.table.setup()) }, fault }
    }
}
