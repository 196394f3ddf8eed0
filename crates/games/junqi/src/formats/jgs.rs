//! QQ's replay file. Its nicknames and account data are never read.
//!
//! It has a header, a block for each of four players, and then a record of ten bytes for each move or event.

use qipai_engine::{Message, Seat, message};
use qipai_parts::ImportedHand;

use super::jql::{at_offset, cut_short, layout_at};
use super::replay::Replay;
use crate::rules::{Action, Junqi, Layout, Outcome, Point, Preset, Public, SIDE, SLOTS, Setup};
use crate::views::text::explain;

/// The offset of a `u16` that holds [`LENGTH_BASE`] plus the size of the records.
const LENGTH_AT: usize = 18;
const LENGTH_BASE: usize = 396;
const PLAYER_COUNT_AT: usize = 25;
const RECORD_COUNT_AT: usize = 26;
const PLAYERS_AT: usize = 32;
const RECORDS_AT: usize = 412;

/// A player's block starts with a colour, or with [`NO_PLAYER`].
const PLAYER_SIZE: usize = 88;
const NO_PLAYER: u8 = 255;
const LAYOUT_IN_PLAYER: usize = 28;
/// The colours are yellow, blue, green and purple.
const ARM_OF_COLOUR: [u8; 4] = [2, 1, 0, 3];

const RECORD_SIZE: usize = 10;
/// A move's record goes on with flags, whose low two bits are the outcome, and two bytes for each point.
const MOVE: u8 = 0x5f;
/// An event's record goes on with its type, a colour and a reason.
const EVENT: u8 = 0xf5;

// These are the types of event.
const TIMEOUT: u8 = 2;
const OUT: u8 = 3;
const LEFT: u8 = 4;
const END: u8 = 5;

// These are the reasons for which a seat is out.
const FLAG_TAKEN: u8 = 1;
const NO_MOVE: u8 = 2;
const TOO_MANY_TIMEOUTS: u8 = 3;
const RESIGNED: u8 = 4;

// These are the reasons for which a game ends.
const DRAW_AGREED: u8 = 2;
const TEAM_BEATEN: u8 = 4;

/// How the file's board lies on ours. Two players on the side arms are turned to the bottom and the top.
#[derive(Clone, Copy)]
struct Seating {
    seats: u8,
    quarters: u8,
}

impl Seating {
    fn seat(self, colour: u8) -> Result<Seat, Message> {
        let arm = ARM_OF_COLOUR.get(usize::from(colour)).map(|arm| (arm + self.quarters) % 4);
        match arm {
            Some(arm) if self.seats == 4 => Ok(Seat(arm)),
            Some(arm @ (0 | 2)) => Ok(Seat(arm / 2)),
            _ => Err(message!("no player has colour {colour}", "没有颜色为 {colour} 的玩家")),
        }
    }

    /// Reads a row, which the file counts from the bottom, and a column.
    fn point(self, bytes: &[u8]) -> Result<Point, Message> {
        let point =
            Point::try_from([SIDE - 1 - i64::from(bytes[0]), bytes[1].into()]).map_err(Message::malformed)?;
        Ok(point.rotated(self.quarters))
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<ImportedHand<Junqi>, Message> {
    let body = bytes.get(RECORDS_AT..).ok_or_else(|| cut_short(bytes))?;
    let u16_at = |offset: usize| u16::from_le_bytes([bytes[offset], bytes[offset + 1]]);
    let count = usize::from(u16_at(RECORD_COUNT_AT));
    if u16_at(LENGTH_AT) != (LENGTH_BASE + RECORD_SIZE * count) as u16 {
        return Err(at_offset(
            message!("the length does not fit the number of records", "长度与记录条数不符"),
            LENGTH_AT,
        ));
    }
    let players =
        (0..4).map(|player| PLAYERS_AT + PLAYER_SIZE * player).filter(|&start| bytes[start] != NO_PLAYER);
    let on_sides = players.clone().all(|start| bytes[start] % 2 == 1);
    let seating = Seating { seats: bytes[PLAYER_COUNT_AT], quarters: if on_sides { 3 } else { 0 } };
    if !matches!(seating.seats, 2 | 4) || players.clone().count() != usize::from(seating.seats) {
        return Err(at_offset(message!("the number of players is wrong", "玩家人数有误"), PLAYER_COUNT_AT));
    }
    let mut layouts: [Option<Layout>; 4] = [None; 4];
    for start in players {
        let layout = layout_at(bytes, start + LAYOUT_IN_PLAYER)?;
        layout
            .check(Preset::Standard)
            .map_err(|illegal| at_offset(explain(&illegal), start + LAYOUT_IN_PLAYER))?;
        layouts[seating.seat(bytes[start]).map_err(|problem| at_offset(problem, start))?] = Some(layout);
    }
    let layouts =
        [0, 1, 2, 3].map(|seat| layouts[seat % usize::from(seating.seats)].unwrap_or(Layout([None; SLOTS])));

    let records = body.chunks_exact(RECORD_SIZE).take(count);
    let mut setup = Setup::recorded(Preset::Standard, seating.seats, Seat(0));
    // The file does not say who opens, so that is the seat of the first move or missed turn.
    let opener = |record: &[u8]| match record[0] {
        MOVE => Some(Public::new(&setup).cells[seating.point(&record[2..]).ok()?]?.seat()),
        _ => seating.seat(record[2]).ok().filter(|_| record[1] == TIMEOUT),
    };
    setup.first = records.clone().find_map(opener).unwrap_or_default();

    let play = |setup: Setup| -> Result<ImportedHand<Junqi>, Message> {
        let mut replay = Replay::new(setup, layouts)?;
        for (record, offset) in records.clone().zip((RECORDS_AT..).step_by(RECORD_SIZE)) {
            if let Err(problem) = play_record(&mut replay, seating, record) {
                // A move's problem already names that move.
                let problem = if record[0] == MOVE { problem } else { replay.after_last_move(problem) };
                return Ok(replay.finish(Some(at_offset(problem, offset))));
            }
        }
        Ok(replay.finish((records.len() < count).then(|| cut_short(bytes))))
    };
    let usual = play(setup)?;
    // QQ sometimes keeps a seat in that the usual rules put out, and the file does not say when.
    if usual.fault.is_some() {
        let sparing = play(Setup { spares_besiegers: true, ..setup })?;
        if sparing.fault.is_none() {
            return Ok(sparing);
        }
    }
    Ok(usual)
}

fn play_record(replay: &mut Replay, seating: Seating, record: &[u8]) -> Result<(), Message> {
    match *record {
        [MOVE, flags, ..] => {
            let outcome = [Outcome::Move, Outcome::Win, Outcome::Lose, Outcome::Both][usize::from(flags % 4)];
            let from = seating.point(&record[2..])?;
            let to = seating.point(&record[4..])?;
            replay.play_move(from, to, |_, result| result.outcome == outcome)
        }
        [EVENT, ..] if replay.is_over() => Ok(()),
        [EVENT, TIMEOUT, colour, ..] => replay.act(seating.seat(colour)?, Action::Skip),
        [EVENT, kind @ (OUT | LEFT), colour, why, ..] => {
            let seat = seating.seat(colour)?;
            match (kind, why) {
                _ if !replay.public().alive.contains(seat) => Ok(()),
                (OUT, FLAG_TAKEN | NO_MOVE) => Err(message!(
                    "seat {seat} is recorded as out, but still has its flag and a move",
                    "记录说 {seat} 号位出局，但它的军旗还在，也有棋可走"
                )),
                (OUT, TOO_MANY_TIMEOUTS) => replay.act(seat, Action::Skip),
                (OUT, RESIGNED) => replay.act(seat, Action::Resign),
                _ => replay.act(seat, Action::Leave),
            }
        }
        // The file keeps an agreed draw but not the offer, so the seat to move is taken to have made it.
        [EVENT, END, _, DRAW_AGREED, ..] => {
            replay.act(replay.public().turn, Action::OfferDraw)?;
            replay.public().awaited.iter().try_for_each(|seat| replay.act(seat, Action::Accept))
        }
        [EVENT, END, _, TEAM_BEATEN, ..] => {
            Err(message!("a team is recorded as beaten, but is still in", "记录说一方已败，但它仍在场上"))
        }
        [EVENT, END, ..] => Ok(()),
        _ => Err(message!("this is neither a move nor a known event", "这既不是走子，也不是已知的事件")),
    }
}
