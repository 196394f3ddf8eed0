//! The JSON replay of Four-PlayerArmyChess.

use qipai_engine::{Message, Seat, Step, Table, excerpt, message};
use qipai_parts::{ImportedHand, TextLines};
use serde::{Deserialize, Serialize};

use super::Replay;
use crate::rules::{Action, Junqi, Kind, Layout, MoveResult, Outcome, Phase, Piece, Point, Preset, Setup};

const MAX_BYTES: usize = 16 << 20;
/// The file counts its seats clockwise from the top. The table is its own inverse.
const SEATS: [u8; 4] = [2, 1, 0, 3];
const WINNERS: [&str; 2] = ["α队(1、3号位)", "β队(2、4号位)"];

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    initial: Vec<Placed>,
    moves: Option<Vec<Moved>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    draw: bool,
    /// Our addition, for a game under other rules than the file's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Setup>,
    /// With it come the actions that move no piece, each after so many moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    between: Vec<(usize, Seat, Action)>,
}

#[derive(Serialize, Deserialize)]
struct Placed {
    seat: u8,
    #[serde(rename = "type")]
    kind: u8,
    x: i64,
    y: i64,
}

#[derive(Serialize, Deserialize)]
struct Moved {
    seat: u8,
    from_x: i64,
    from_y: i64,
    to_x: i64,
    to_y: i64,
    #[serde(default)]
    note: String,
}

fn code(kind: Kind) -> u8 {
    match kind {
        Kind::Flag => 0,
        Kind::Mine => 10,
        Kind::Bomb => 11,
        ranked => 9 - ranked as u8,
    }
}

fn note(game: &Junqi, march: &MoveResult) -> &'static str {
    let on_mine = march.target.is_some_and(|target| game.ranks[target.index()] == Some(Kind::Mine));
    match march.outcome {
        _ if march.took_flag => "占领军旗",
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
    let opener = file.moves.iter().flatten().next().map_or(0, |first| SEATS[usize::from(first.seat % 4)]);
    let setup = file
        .rules
        .map_or(Setup::recorded(Preset::FourGj, 4, Seat(opener)), |rules| Setup { dealt: true, ..rules });
    let (strict, fault) = file.replay(setup)?;
    // Older files hold moves that the rules now refuse. They can still be shown whole.
    match fault.is_some().then(|| file.replay(Setup { loose: true, ..setup })).transpose()? {
        Some((loose, None)) => Ok(loose.reading(fault)),
        _ => Ok(strict.reading(fault)),
    }
}

impl File {
    fn replay(&self, setup: Setup) -> Result<(Replay, Option<Message>), Message> {
        let mut layouts = [Layout([None; 30]); 4];
        for &Placed { seat, kind, x, y } in &self.initial {
            let place = SEATS
                .get(usize::from(seat))
                .and_then(|&seat| Some((Seat(seat), Point::at(y, x)?.slot_in(seat)?)));
            let (Some((seat, slot)), Some(kind)) =
                (place, Kind::ALL.into_iter().find(|&known| code(known) == kind))
            else {
                return Err(message!(
                    "the piece at x {x}, y {y} is unknown or outside its arm",
                    "位于 x {x}、y {y} 的棋子类型未知，或不在本方阵地"
                ));
            };
            if layouts[seat].0[slot].replace(kind).is_some() {
                return Err(message!("two pieces start at x {x}, y {y}", "x {x}、y {y} 上有两个棋子"));
            }
        }
        let mut replay = Replay::new(setup, layouts)?;
        let fault = self.play(&mut replay).err();
        Ok((replay, fault))
    }

    fn play(&self, replay: &mut Replay) -> Result<(), Message> {
        let mut between = self.between.iter().peekable();
        let interject = |replay: &mut Replay, &(after, seat, action): &(usize, Seat, Action)| {
            replay
                .act(seat, action)
                .map_err(|problem| problem.at(&message!("after move {after}", "第 {after} 步之后")))
        };
        for (at, moved) in self.moves.iter().flatten().enumerate() {
            while let Some(other) = between.next_if(|(after, ..)| *after <= at) {
                interject(replay, other)?;
            }
            // The file keeps no passes.
            let mover = Seat(SEATS[usize::from(moved.seat % 4)]);
            while self.rules.is_none()
                && replay.public().turn != mover
                && replay.act(replay.public().turn, Action::Skip).is_ok()
            {}
            let ends = [[moved.from_y, moved.from_x], [moved.to_y, moved.to_x]].map(Point::try_from);
            let [from, to] = ends.map(|end| {
                end.map_err(|error| Message::raw(error).at(&message!("move {}", "第 {} 步", at + 1)))
            });
            replay.march(from?, to?, |game, march| {
                SEATS[march.piece.seat()] == moved.seat
                    && (moved.note.is_empty() || moved.note == note(game, march))
            })?;
        }
        between.try_for_each(|other| interject(replay, other))?;
        if self.winner.as_ref().is_none_or(String::is_empty) && !self.draw {
            return Ok(());
        }
        while self.rules.is_none() && replay.act(replay.public().turn, Action::Skip).is_ok() {}
        let winner = replay.public().winner().map(|team| WINNERS[usize::from(team)]);
        if replay.is_over() && winner == self.winner.as_deref().filter(|name| !name.is_empty()) {
            Ok(())
        } else {
            Err(message!("the recorded result does not follow from the moves", "记录的胜负与走法不符"))
        }
    }
}

pub(super) fn write(table: &Table<Junqi>) -> String {
    let (game, rules) = (table.game(), *table.setup());
    let spot = |point: Point| point.coords().map(i64::from);
    let initial = SEATS.into_iter().map(Seat).flat_map(Piece::army).filter_map(|piece| {
        let [y, x] = spot(Point::slot(piece.seat().0, piece.slot()));
        Some(Placed { seat: SEATS[piece.seat()], kind: code(game.ranks[piece.index()]?), x, y })
    });
    let marches = table.events(qipai_engine::Viewer::Spectator).filter_map(|event| match event {
        crate::Event::Moved(march) => Some(march),
        _ => None,
    });
    let moves = marches.map(|march| {
        let ([from_y, from_x], [to_y, to_x]) = (spot(march.from), spot(march.to));
        Moved { seat: SEATS[march.piece.seat()], from_x, from_y, to_x, to_y, note: note(game, march).into() }
    });
    let (mut between, mut count) = (Vec::new(), 0);
    for entry in table.entries() {
        match entry.step {
            Step::Act(_, Action::Move(..)) => count += 1,
            Step::Act(_, Action::Arrange(_) | Action::Ready(_)) | Step::Chance(_) => {}
            Step::Act(seat, action) => between.push((count, seat, action)),
        }
    }
    let is_own = rules.preset == Preset::FourGj && game.public().phase != Phase::Over(crate::Ending::Quiet);
    let file = File {
        version: 1,
        initial: initial.collect(),
        moves: Some(moves.collect()),
        winner: game.public().winner().map(|team| WINNERS[usize::from(team)].into()),
        draw: matches!(game.public().phase, Phase::Over(_)) && game.public().winner().is_none(),
        rules: (!is_own).then_some(rules),
        between: if is_own { Vec::new() } else { between },
    };
    format!("{:#}\n", serde_json::json!(file))
}
