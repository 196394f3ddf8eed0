//! What a seat does in a hand: it moves, takes back, asks for help and talks.

use std::time::Duration;

use qipai_engine::{Lang, Message, RecordLine, Seat, excerpt, message};
use serde_json::Value;

use super::state::{Said, Session, Time, seat_of};
use super::update::{Change, Update};
use crate::access::Access;
use crate::coaching::{CoachQuery, Coaching};
use crate::dyn_table::BlockingTask;
use crate::error::{Error, Result};
use crate::frames::speech_line;
use crate::limits::MAX_TALK;

/// The least time between two lines of talk from one seat.
const TALK_GAP: Duration = Duration::from_millis(700);
/// A page that connects is given this many lines of talk.
const TALK_KEPT: usize = 50;

impl Session {
    /// `turn` must be the seat's present one, so a move that is sent twice applies once.
    pub fn play(&mut self, access: Access, turn: u64, text: &str, now: Time) -> Result<Update> {
        let seat = self.check_turn(access, turn)?;
        self.check_awaited(seat)?;
        let update = self.take_step(seat, self.table.parse(seat, text), now)?;
        self.seats[seat].last_request = Some((turn, text.into()));
        Ok(update)
    }

    /// Plays the action that a file stands for, such as a saved layout.
    pub fn play_file(&mut self, access: Access, turn: u64, bytes: &[u8], now: Time) -> Result<Update> {
        let seat = self.check_turn(access, turn)?;
        self.check_awaited(seat)?;
        self.take_step(seat, self.table.load(seat, bytes), now)
    }

    pub fn undo(&mut self, access: Access, turn: u64, now: Time) -> Result<Update> {
        let seat = self.check_turn(access, turn)?;
        self.take_step(seat, Ok(RecordLine::Undo), now)
    }

    fn take_step(&mut self, seat: Seat, line: Result<RecordLine, Message>, now: Time) -> Result<Update> {
        let mut change = Change::default();
        line.and_then(|line| self.step(&line, &mut change)).map_err(Error::invalid)?;
        self.seats[seat].timeouts = 0;
        self.settle(change, now)
    }

    /// Returns the seat of a request that is meant for the position as it is now.
    fn check_turn(&self, access: Access, turn: u64) -> Result<Seat> {
        let seat = seat_of(access)?;
        self.check_open()?;
        let present = self.turn_of(seat);
        if present != turn {
            return Err(Error::stale(message!(
                "the table has moved on: your turn is number {present}, not {turn}",
                "牌局已经变化：现在是你的第 {present} 步，而不是第 {turn} 步"
            )));
        }
        Ok(seat)
    }

    fn check_awaited(&self, seat: Seat) -> Result {
        if self.awaits(seat) {
            Ok(())
        } else if self.is_over() {
            Err(Error::stale(message!("the hand is over", "本局已经结束")))
        } else {
            Err(Error::stale(message!("it is not your turn", "还没轮到你")))
        }
    }

    /// The file that [`Session::play_file`] reads back.
    pub fn save(&self, access: Access) -> Result<Vec<u8>> {
        let file = self.table.save(seat_of(access)?);
        file.ok_or_else(|| {
            Error::not_found(message!("this game has nothing to save", "这个游戏没有可保存的内容"))
        })
    }

    /// The seat's turn as a learning agent sees it, in the named action space.
    pub fn observation(&self, access: Access, space: Option<&str>) -> Result<Value> {
        let seat = seat_of(access)?;
        self.check_awaited(seat)?;
        let mut observation = self.table.observe(seat, space).map_err(Error::invalid)?;
        observation["turn"] = self.turn_of(seat).into();
        Ok(observation)
    }

    /// Notes that a seat is being given the coach's advice or hints, so that the hand does not count.
    pub fn note_coaching(&mut self, now: Time) -> Result<Update> {
        let is_in_play = !self.is_over() && !self.seating.closed;
        if self.uncounted().is_some() || !is_in_play || !self.seating.allows_coach() {
            return Ok(Update::default());
        }
        self.seating.coached = true;
        self.settle(Change::of_seating(), now)
    }

    /// Where the coach is not allowed, the hints are only the legal moves, in no order of merit.
    pub fn hints(&self, access: Access) -> Result<BlockingTask<Vec<String>>> {
        let seat = seat_of(access)?;
        self.check_awaited(seat)?;
        if self.seating.allows_coach() {
            return Ok(self.table.hints(seat));
        }
        let legal = self.table.legal_moves(seat);
        Ok(Box::new(|_| legal))
    }

    pub fn coach(&self, access: Access, query: CoachQuery, lang: Lang) -> Result<BlockingTask<Coaching>> {
        if !self.seating.allows_coach() {
            return Err(Error::forbidden(message!(
                "the host has not allowed the coach at this table",
                "房主没有允许在这张牌桌使用教练"
            )));
        }
        let seat = seat_of(access)?;
        Ok(self.table.coach(seat, query, self.names(Some(seat), lang)))
    }

    /// Talk is passed on to the watchers, and is not stored.
    pub fn say(&mut self, access: Access, text: &str, now: Time) -> Result<Update> {
        let seat = seat_of(access)?;
        let text = excerpt(text, MAX_TALK + 1);
        if !(1..=MAX_TALK).contains(&text.chars().count()) {
            return Err(Error::invalid(message!(
                "say 1 to {MAX_TALK} characters",
                "发言应为 1 至 {MAX_TALK} 个字"
            )));
        }
        let status = &mut self.seats[seat];
        if status.spoke_at.is_some_and(|then| now < then + TALK_GAP) {
            return Err(Error::busy(message!("wait a moment before you speak again", "发言太快，请稍候")));
        }
        status.spoke_at = Some(now);
        let update = self.announce(|_| speech_line(seat, &text));
        if self.talk.len() == TALK_KEPT {
            self.talk.pop_front();
        }
        self.talk.push_back(Said { seat, text, after_steps: self.steps });
        Ok(update)
    }
}
