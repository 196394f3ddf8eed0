//! The JSON replay of Four-PlayerArmyChess.

use qipai_engine::{Message, Seat, Step, Table, Viewer, excerpt, message};
use qipai_parts::{ImportedHand, TextLines};
use serde::{Deserialize, Serialize};

use super::replay::Replay;
use crate::rules::{
    Action, Ending, Event, Junqi, Kind, Layout, MoveResult, Outcome, Phase, Piece, Point, Preset, SLOTS,
    Setup,
};

const MAX_BYTES: usize = 16 << 20;
/// Maps our seats to the file's, which count clockwise from the top. It is its own inverse.
const SEAT_MAP: [u8; 4] = [2, 1, 0, 3];
const WINNERS: [&str; 2] = ["α队(1、3号位)", "β队(2、4号位)"];

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    initial: Vec<FilePiece>,
    moves: Option<Vec<FileMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    draw: bool,
    /// This field is qipai's addition, for a game under other rules than the format's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Setup>,
    /// This addition comes with `rules`. It holds the actions that move no piece, each with the number of
    /// moves before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    between: Vec<(usize, Seat, Action)>,
}

#[derive(Serialize, Deserialize)]
struct FilePiece {
    seat: u8,
    #[serde(rename = "type")]
    kind: u8,
    x: i64,
    y: i64,
}

#[derive(Serialize, Deserialize)]
struct FileMove {
    seat: u8,
    from_x: i64,
    from_y: i64,
    to_x: i64,
    to_y: i64,
    #[serde(default)]
    note: String,
}

/// The file's number for a kind. The ranked kinds run from 1 for the marshal to 9 for the engineer.
fn code(kind: Kind) -> u8 {
    match kind {
        Kind::Flag => 0,
        Kind::Mine => 10,
        Kind::Bomb => 11,
        ranked => 9 - ranked as u8,
    }
}

/// The words in which the file records a move's outcome.
fn note(game: &Junqi, result: &MoveResult) -> &'static str {
    let on_mine = result.target.is_some_and(|target| game.ranks[target.index()] == Some(Kind::Mine));
    match result.outcome {
        _ if result.took_flag => "占领军旗",
        Outcome::Move => "移动",
        Outcome::Win if on_mine => "工兵排雷",
        Outcome::Win => "吃子成功",
        Outcome::Lose if on_mine => "触雷阵亡",
        Outcome::Lose => "被吃",
        Outcome::Both => "同归于尽",
        Outcome::Repelled => "攻击无效(行营)",
    }
}

pub(super) fn read(lines: TextLines<'_>) -> Result<ImportedHand<Junqi>, Message> {
    let mut text = String::new();
    for (number, line) in lines {
        // Blank lines stand in for any preamble, so that the parser's line numbers are the file's.
        text += &"\n".repeat(if text.is_empty() { number - 1 } else { 1 });
        text += &line.map_err(|problem| problem.at_line(number))?;
        if text.len() > MAX_BYTES {
            return Err(message!("a .4gj file may be at most 16 MiB long", ".4gj 文件最多 16 MiB"));
        }
    }
    let file = File::deserialize(&mut serde_json::Deserializer::from_str(&text)).map_err(|error| {
        message!("not a whole .4gj replay: {}", "不是完整的 .4gj 复盘：{}", excerpt(&error.to_string(), 200))
    })?;
    if text.matches("\"initial\"").count() > 1 {
        return Err(message!(
            "a .4gj file holds one game, and this has more; split it",
            ".4gj 文件只能存一局，这个文件里有多局，请拆开"
        ));
    }
    if file.version != 1 {
        return Err(message!("version {} of .4gj is unknown", "未知的 .4gj 版本 {}", file.version));
    }
    let opener = file.moves.iter().flatten().next().map_or(0, |first| SEAT_MAP[usize::from(first.seat % 4)]);
    let setup = file
        .rules
        .map_or(Setup::recorded(Preset::FourGj, 4, Seat(opener)), |rules| Setup { dealt: true, ..rules });
    let (strict, fault) = file.replay(setup)?;
    // Older files hold moves that the rules now refuse. They can still be shown whole.
    if fault.is_some()
        && let (lenient, None) = file.replay(Setup { lenient: true, ..setup })?
    {
        return Ok(lenient.finish(fault));
    }
    Ok(strict.finish(fault))
}

impl File {
    /// Replays as much as the referee accepts, and returns the fault that stopped it. A bad starting position
    /// is an error.
    fn replay(&self, setup: Setup) -> Result<(Replay, Option<Message>), Message> {
        let mut layouts = [Layout([None; SLOTS]); 4];
        for &FilePiece { seat, kind, x, y } in &self.initial {
            let unknown = || {
                message!(
                    "the piece at x {x}, y {y} is unknown or outside its arm",
                    "位于 x {x}、y {y} 的棋子类型未知，或不在本方阵地"
                )
            };
            let seat = Seat(*SEAT_MAP.get(usize::from(seat)).ok_or_else(unknown)?);
            let slot = Point::at(y, x).and_then(|point| point.slot_in(seat.0)).ok_or_else(unknown)?;
            let kind = Kind::ALL.into_iter().find(|&known| code(known) == kind).ok_or_else(unknown)?;
            if layouts[seat].0[slot].replace(kind).is_some() {
                return Err(message!("two pieces start at x {x}, y {y}", "x {x}、y {y} 上有两个棋子"));
            }
        }
        let mut replay = Replay::new(setup, layouts)?;
        let fault = self.play(&mut replay).err();
        Ok((replay, fault))
    }

    /// The format records no passes, so seats that cannot move are skipped until it is the turn of `until`. A
    /// file with `rules` lists its passes instead.
    fn skip_stuck_seats(&self, replay: &mut Replay, until: Option<Seat>) {
        while self.rules.is_none() && Some(replay.public().turn) != until {
            if replay.act(replay.public().turn, Action::Skip).is_err() {
                break;
            }
        }
    }

    fn play(&self, replay: &mut Replay) -> Result<(), Message> {
        let mut between = self.between.iter().peekable();
        let play_other = |replay: &mut Replay, &(after, seat, action): &(usize, Seat, Action)| {
            replay
                .act(seat, action)
                .map_err(|problem| problem.at(&message!("after move {after}", "第 {after} 步之后")))
        };
        for (at, file_move) in self.moves.iter().flatten().enumerate() {
            while let Some(other) = between.next_if(|(after, ..)| *after <= at) {
                play_other(replay, other)?;
            }

            let mover = Seat(SEAT_MAP[usize::from(file_move.seat % 4)]);
            self.skip_stuck_seats(replay, Some(mover));
            let ends =
                [[file_move.from_y, file_move.from_x], [file_move.to_y, file_move.to_x]].map(Point::try_from);
            let [from, to] = ends.map(|end| {
                end.map_err(|error| Message::malformed(error).at(&message!("move {}", "第 {} 步", at + 1)))
            });
            replay.play_move(from?, to?, |game, result| {
                SEAT_MAP[result.piece.seat()] == file_move.seat
                    && (file_move.note.is_empty() || file_move.note == note(game, result))
            })?;
        }
        between.try_for_each(|other| play_other(replay, other))?;
        if self.winner.as_ref().is_none_or(String::is_empty) && !self.draw {
            return Ok(());
        }
        self.skip_stuck_seats(replay, None);
        let winner = replay.public().winner().map(|team| WINNERS[usize::from(team)]);
        if replay.is_over() && winner == self.winner.as_deref().filter(|name| !name.is_empty()) {
            Ok(())
        } else {
            Err(message!("the recorded result does not follow from the moves", "记录的胜负与走法不符"))
        }
    }
}

pub(super) fn write(table: &Table<Junqi>) -> String {
    let game = table.game();
    let rules = *table.setup();
    let coords = |point: Point| point.coords().map(i64::from);
    let initial = SEAT_MAP.into_iter().map(Seat).flat_map(Piece::army).filter_map(|piece| {
        let [y, x] = coords(Point::slot(piece.seat().0, piece.slot()));
        Some(FilePiece { seat: SEAT_MAP[piece.seat()], kind: code(game.ranks[piece.index()]?), x, y })
    });
    let results = table.events(Viewer::Spectator).filter_map(|event| match event {
        Event::Moved(result) => Some(result),
        _ => None,
    });
    let moves = results.map(|result| {
        let [from_y, from_x] = coords(result.from);
        let [to_y, to_x] = coords(result.to);
        FileMove {
            seat: SEAT_MAP[result.piece.seat()],
            from_x,
            from_y,
            to_x,
            to_y,
            note: note(game, result).into(),
        }
    });
    let mut between = Vec::new();
    let mut count = 0;
    for entry in table.entries() {
        match entry.step {
            Step::Act(_, Action::Move(..)) => count += 1,
            Step::Act(_, Action::Arrange(_) | Action::Ready(_)) | Step::Chance(_) => {}
            Step::Act(seat, action) => between.push((count, seat, action)),
        }
    }
    // The format has no draw by a limit on quiet moves, so such a game needs `rules` too.
    let is_native = rules.preset == Preset::FourGj && game.public().phase != Phase::Over(Ending::Quiet);
    let file = File {
        version: 1,
        initial: initial.collect(),
        moves: Some(moves.collect()),
        winner: game.public().winner().map(|team| WINNERS[usize::from(team)].into()),
        draw: matches!(game.public().phase, Phase::Over(_)) && game.public().winner().is_none(),
        rules: (!is_native).then_some(rules),
        between: if is_native { Vec::new() } else { between },
    };
    format!("{:#}\n", serde_json::json!(file))
}
