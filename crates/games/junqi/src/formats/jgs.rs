//! QQ's replay file. Its nicknames and account data are never read.

use qipai_engine::{Message, Seat, message};
use qipai_parts::ImportedHand;

use super::Replay;
use super::jql::{at_offset, cut_short, layout_at};
use crate::rules::{Action, Junqi, Layout, Outcome, Point, Preset, Setup};

/// Where the file states 396 plus the size of its records.
const LENGTH: usize = 18;
const PLAYER_COUNT: usize = 25;
const PLAYERS: usize = 32;
const PLAYER_SIZE: usize = 88;
const RECORDS: usize = 412;
const RECORD_SIZE: usize = 10;
const MOVE: u8 = 0x5f;
const EVENT: u8 = 0xf5;
/// Yellow, blue, green and purple.
const ARM_OF_COLOUR: [u8; 4] = [2, 1, 0, 3];

/// How the file's board lies on ours. Two players on the side arms are turned to the bottom and the top.
#[derive(Clone, Copy)]
struct Seating {
    seats: u8,
    quarters: u8,
}

impl Seating {
    fn seat(self, colour: u8) -> Result<Seat, Message> {
        let arm = ARM_OF_COLOUR.get(usize::from(colour)).map(|arm| (arm + self.quarters) % 4);
        let seat = arm.filter(|arm| self.seats == 4 || arm % 2 == 0).map(|arm| Seat(arm * self.seats / 4));
        seat.ok_or_else(|| message!("no player has colour {colour}", "没有颜色为 {colour} 的玩家"))
    }

    fn point(self, bytes: &[u8]) -> Result<Point, Message> {
        let point = Point::try_from([16 - i64::from(bytes[0]), bytes[1].into()]).map_err(Message::raw)?;
        Ok(point.rotated(self.quarters))
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<ImportedHand<Junqi>, Message> {
    let body = bytes.get(RECORDS..).ok_or_else(|| cut_short(bytes))?;
    let count = usize::from(u16::from_le_bytes([bytes[PLAYER_COUNT + 1], bytes[PLAYER_COUNT + 2]]));
    if u16::from_le_bytes([bytes[LENGTH], bytes[LENGTH + 1]]) != (396 + RECORD_SIZE * count) as u16 {
        return Err(at_offset(
            message!("the length does not fit the number of records", "长度与记录条数不符"),
            LENGTH,
        ));
    }
    let players = (0..4).map(|player| PLAYERS + PLAYER_SIZE * player).filter(|&start| bytes[start] != 255);
    let on_sides = players.clone().all(|start| bytes[start] % 2 == 1);
    let seating = Seating { seats: bytes[PLAYER_COUNT], quarters: if on_sides { 3 } else { 0 } };
    if !matches!(seating.seats, 2 | 4) || players.clone().count() != usize::from(seating.seats) {
        return Err(at_offset(message!("the number of players is wrong", "玩家人数有误"), PLAYER_COUNT));
    }
    let mut layouts: [Option<Layout>; 4] = [None; 4];
    for start in players {
        let layout = layout_at(bytes, start + 28)?;
        layout
            .check(Preset::Standard)
            .map_err(|illegal| at_offset(crate::views::text::explain(&illegal), start + 28))?;
        layouts[seating.seat(bytes[start]).map_err(|problem| at_offset(problem, start))?] = Some(layout);
    }
    let layouts =
        [0, 1, 2, 3].map(|seat| layouts[seat % usize::from(seating.seats)].unwrap_or(Layout([None; 30])));

    let records = body.chunks_exact(RECORD_SIZE).take(count);
    let mut setup = Setup::recorded(Preset::Standard, seating.seats, Seat(0));
    let opener = |record: &[u8]| match record[0] {
        MOVE => Some(crate::Public::new(&setup).cells[seating.point(&record[2..]).ok()?]?.seat()),
        _ => seating.seat(record[2]).ok().filter(|_| record[1] == 2),
    };
    setup.first = records.clone().find_map(opener).unwrap_or_default();
    let mut replay = Replay::new(setup, layouts)?;
    let cut = (records.len() < count).then(|| cut_short(bytes));
    let fault = records
        .zip((RECORDS..).step_by(RECORD_SIZE))
        .find_map(|(record, offset)| Some(at_offset(follow(&mut replay, seating, record).err()?, offset)));
    Ok(replay.reading(fault.or(cut)))
}

fn follow(replay: &mut Replay, seating: Seating, record: &[u8]) -> Result<(), Message> {
    match *record {
        [MOVE, flags, ..] => {
            let outcome = [Outcome::Move, Outcome::Win, Outcome::Lose, Outcome::Both][usize::from(flags % 4)];
            replay.march(seating.point(&record[2..])?, seating.point(&record[4..])?, |_, march| {
                march.outcome == outcome
            })
        }
        [EVENT, ..] if replay.is_over() => Ok(()),
        [EVENT, 2, colour, ..] => replay.act(seating.seat(colour)?, Action::Skip),
        [EVENT, kind @ (3 | 4), colour, why, ..] => {
            let seat = seating.seat(colour)?;
            match (kind, why) {
                _ if !replay.public().alive.contains(seat) => Ok(()),
                (3, 1 | 2) => Err(message!(
                    "seat {seat} is recorded as out, but still has its flag and a move",
                    "记录说 {seat} 号位出局，但它的军旗还在，也有棋可走"
                )),
                (3, 3) => replay.act(seat, Action::Skip),
                (3, 4) => replay.act(seat, Action::Resign),
                _ => replay.act(seat, Action::Leave),
            }
        }
        // The file keeps an agreed draw but not the offer, so the seat to move is taken to have made it.
        [EVENT, 5, _, 2, ..] => {
            replay.act(replay.public().turn, Action::OfferDraw)?;
            replay.public().awaited.iter().try_for_each(|seat| replay.act(seat, Action::Accept))
        }
        [EVENT, 5, _, 4, ..] => {
            Err(message!("a team is recorded as beaten, but is still in", "记录说一方已败，但它仍在场上"))
        }
        [EVENT, 5, ..] => Ok(()),
        _ => Err(message!("this is neither a move nor a known event", "这既不是走子，也不是已知的事件")),
    }
}
