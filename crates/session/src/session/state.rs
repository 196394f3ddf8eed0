//! What a session holds, and the plain questions that it can answer.

use std::collections::VecDeque;
use std::time::Duration;

use qipai_catalog::{GameInfo, is_model};
use qipai_engine::{Lang, Message, RecordLine, Rng, Seat, Turn, message};

use crate::access::{Access, Credential, Reader};
use crate::dyn_table::DynTable;
use crate::error::{Error, Result};
use crate::occupant::Occupant;
use crate::player_names::PlayerNames;
use crate::seating::Seating;

/// A moment, as the time since an origin of the host's choosing. A session never reads a clock.
pub type Time = Duration;
/// The host's name for one open page.
pub type WatcherId = u64;
/// Is never used twice by one session.
pub type TimerId = u64;

/// How long people are waited for.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// How long the others wait for someone whose page has gone, before autoplay moves.
    pub absence: Duration,
    /// How long the first who is ready for the next hand waits for the others.
    pub between_hands: Duration,
}

/// One table. After an error that is the caller's fault it is unchanged. After any other error, or if the writes of an
/// update could not be stored, the host must throw it away and restore it.
pub struct Session {
    pub(super) id: String,
    pub(super) game: &'static GameInfo,
    pub(super) seating: Seating,
    pub(super) table: Box<dyn DynTable>,
    /// The lines that this hand's record has so far, without its header.
    pub(super) steps: u32,
    /// Who sat here when this hand ended. It is empty while the hand is in play.
    pub(super) lineup_at_end: Vec<Occupant>,
    /// The room's best score, in a game that keeps one.
    pub(super) best: i64,
    pub(super) timing: Timing,
    pub(super) seats: Vec<SeatStatus>,
    /// When the next hand is dealt although some have not asked for it.
    pub(super) next_hand_timer: Option<(TimerId, Time)>,
    pub(super) last_timer: TimerId,
    pub(super) watchers: Vec<Watcher>,
    /// How the last hand ended, if the next was dealt before the chat had asked for it.
    pub(super) missed_result: Option<Message>,
    /// The latest talk, for a page that connects again. It is not stored.
    pub(super) talk: VecDeque<Said>,
    /// The bots play the rest of this hand without a pause.
    pub(super) hurries: bool,
    /// A seat was being kept for a friend when the timers were last set.
    pub(super) awaited_friends: bool,
}

pub(super) struct Said {
    pub(super) seat: Seat,
    pub(super) text: String,
    /// How many steps the present hand had taken. It is 0 for what was said in an earlier one.
    pub(super) after_steps: u32,
}

/// What is known of a seat besides its chair. It is not stored: `turns` is counted again, and the rest starts afresh.
#[derive(Default)]
pub(super) struct SeatStatus {
    /// Its accepted moves, over all hands.
    pub(super) turns: u64,
    pub(super) awaited_since: Option<Time>,
    /// When its last page closed.
    pub(super) left_at: Time,
    /// The turns that it has missed in a row.
    pub(super) timeouts: u8,
    /// It has asked for the next hand.
    pub(super) ready: bool,
    pub(super) spoke_at: Option<Time>,
    /// The turn and the text of the last move that a request made for it.
    pub(super) last_request: Option<(u64, String)>,
    pub(super) auto_move: Option<AutoMove>,
}

/// A move that will be made for a seat unless something else happens first.
#[derive(Clone, Copy)]
pub(super) struct AutoMove {
    pub(super) timer: TimerId,
    pub(super) mover: Mover,
    pub(super) due: Time,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mover {
    /// The bot or the model that sits there.
    Player,
    /// A bot, because the seat's autoplay is on.
    Autoplay,
    /// A bot, because the seat's page has gone while others wait.
    Absence,
    /// The game's own move for a seat that is out of time.
    Clock,
}

pub(super) struct Watcher {
    pub(super) id: WatcherId,
    /// It is checked again for every message, so access ends as soon as it is taken away.
    pub(super) credential: Credential,
    pub(super) lang: Lang,
}

impl SeatStatus {
    /// Stops the seat's clock, and cancels its automatic move.
    pub(super) fn stop_waiting(&mut self) {
        self.awaited_since = None;
        self.auto_move = None;
    }
}

impl Session {
    pub(super) fn new(
        id: &str,
        game: &'static GameInfo,
        seating: Seating,
        table: Box<dyn DynTable>,
        timing: Timing,
        now: Time,
    ) -> Session {
        let status = |turns| SeatStatus { turns, left_at: now, ..SeatStatus::default() };
        Session {
            id: id.into(),
            game,
            seats: seating.chairs.iter().map(|chair| status(chair.turns)).collect(),
            seating,
            table,
            steps: 0,
            lineup_at_end: Vec::new(),
            best: 0,
            timing,
            next_hand_timer: None,
            last_timer: 0,
            watchers: Vec::new(),
            missed_result: None,
            talk: VecDeque::new(),
            hurries: false,
            awaited_friends: false,
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// The best score, in a game that has one. The host must give the room's to [`Session::raise_best`].
    pub fn best(&self) -> Option<i64> {
        self.table.is_high_score_game().then_some(self.best)
    }

    pub fn raise_best(&mut self, best: i64) {
        self.best = self.best.max(best);
    }

    pub fn is_over(&self) -> bool {
        self.table.turn() == Turn::Over
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        !self.seating.closed && matches!(self.table.turn(), Turn::Awaiting(seats) if seats.contains(seat))
    }

    /// The number that the seat's next move must bear.
    pub fn turn_of(&self, seat: Seat) -> u64 {
        self.seats[seat].turns
    }

    pub fn admit(&self, credential: &Credential) -> Result<Access> {
        self.seating.admit(credential).ok_or_else(Error::not_admitted)
    }

    pub fn admit_reader(&self, credential: &Credential) -> Result<Reader> {
        self.seating.admit_reader(credential).ok_or_else(Error::not_admitted)
    }

    pub fn game(&self) -> &'static GameInfo {
        self.game
    }

    pub(super) fn check_open(&self) -> Result {
        if self.seating.closed {
            return Err(Error::stale(message!("the table is closed", "牌桌已关闭")));
        }
        Ok(())
    }

    pub(super) fn names(&self, you: Option<Seat>, lang: Lang) -> PlayerNames {
        let names = PlayerNames::new(&self.seating.occupants(), you, lang);
        PlayerNames { talk_seed: self.seating.hand.into(), ..names }
    }

    /// Whose hand the present one is. Whoever takes a seat after its end has had no part in it.
    pub(super) fn lineup(&self) -> Vec<Occupant> {
        let mut lineup = self.seating.occupants();
        for (present, at_end) in lineup.iter_mut().zip(&self.lineup_at_end) {
            if !present.is_same(at_end) {
                *present = at_end.clone();
            }
        }
        lineup
    }

    /// Whether a page is open at this seat.
    pub(super) fn is_present(&self, seat: Seat) -> bool {
        let mut accesses = self.watchers.iter().filter_map(|watcher| self.seating.admit(&watcher.credential));
        accesses.any(|access| access.seat == Some(seat))
    }

    /// Whether the seat's person had a page open, and has none now.
    pub(super) fn is_away(&self, seat: Seat) -> bool {
        let person = self.seating.chairs[seat].occupant.person.as_ref();
        person.is_some_and(|person| person.has_watched)
            && self.seating.chat != Some(seat)
            && !self.is_present(seat)
    }

    /// How long the clock gives a seat for this move. It runs only for people, and only once they have all come.
    pub(super) fn time_allowed(&self, seat: Seat) -> Option<Duration> {
        let is_person = self.seating.chairs[seat].occupant.person.is_some();
        if self.seating.clock == 0 || !is_person || self.seating.awaits_friends() {
            return None;
        }
        let seconds = self.seating.clock * self.table.clock_multiplier(seat);
        Some(Duration::from_secs(seconds.into()))
    }

    /// Whether this is a bot's seat that the chat's model has taken over.
    pub fn is_played_by_chat(&self, seat: Seat) -> bool {
        let chair = &self.seating.chairs[seat];
        self.seating.chat_plays && chair.token.is_none() && !is_model(&chair.occupant.player)
    }

    /// The generator of this hand, at a table with a seed.
    pub(super) fn seeded_rng(&self) -> Option<Rng> {
        self.seating.seed.map(|seed| Rng::new(seed).fork(self.seating.hand.into()))
    }

    pub(super) fn new_timer(&mut self) -> TimerId {
        self.last_timer += 1;
        self.last_timer
    }

    /// Has the referee take one line of the record. If it is refused, nothing has changed.
    pub(super) fn referee(&mut self, line: &RecordLine) -> Result<(), Message> {
        let applied = self.table.apply(line)?;
        self.steps += 1;
        if let Some(seat) = applied.by {
            let status = &mut self.seats[seat];
            status.turns += 1;
            status.auto_move = None;
            // A move that leaves the turn with the seat, such as a new layout, leaves its clock running.
            if applied.ends_turn {
                status.awaited_since = None;
            }
        }
        Ok(())
    }
}

/// The seat behind a request that needs one.
pub(super) fn seat_of(access: Access) -> Result<Seat> {
    access
        .seat
        .ok_or_else(|| Error::forbidden(message!("you have no seat at this table", "你不在这张牌桌的座位上")))
}
