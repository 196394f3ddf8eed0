//! What each client is sent. Everything is made from that client's own view.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::extract::ws::Utf8Bytes;
use qipai_engine::{Lang, Message, Seat, Viewer, message};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::{Change, Live};
use crate::cast::Cast;
use crate::limits::{MAX_BACKLOG, MAX_WATCHERS};
use crate::refusal::{Answer, Refusal};
use crate::seating::{Access, Pass};
use crate::wire::{Frame, LogLine, Push, State, Style};

/// How many steps of the log a newcomer is given.
const RECAP: usize = 200;

pub(super) struct Watcher {
    number: u64,
    pass: Pass,
    lang: Lang,
    outbox: mpsc::Sender<Utf8Bytes>,
}

/// The frames of one change, for each way of looking at the table.
#[derive(Default)]
pub(super) struct Reel {
    /// The first event that no frame has logged.
    pub(super) since: Option<usize>,
    frames: Vec<((Viewer, Lang), Vec<Frame>)>,
}

impl Push {
    pub(crate) fn text(&self) -> Utf8Bytes {
        serde_json::to_string(self).unwrap_or_default().into()
    }
}

impl Live {
    pub(super) fn cast(&self, you: Option<Seat>, lang: Lang) -> Cast {
        Cast { salt: self.seating.hand.into(), ..Cast::new(self.game, &self.seating.sitters(), you, lang) }
    }

    pub(crate) fn state(&self, access: Access, lang: Lang) -> State {
        let (seating, cast) = (&self.seating, self.cast(access.seat, lang));
        let (viewer, mut seats) = (seating.viewer(access), cast.seats());
        for (seat, state) in Seat::all(seats.len()).zip(&mut seats) {
            let (chair, wait) = (&seating.chairs[seat], &self.waits[seat]);
            (state.next, state.open, state.autoplay) = (chair.next.clone(), chair.is_open(), chair.autoplay);
            (state.away, state.ready) = (self.is_away(seat), wait.ready);
            state.removed = chair.removed;
            state.is_guest = chair.has_guest();
            state.waited = wait.since.map(|since| since.elapsed().as_millis() as u64);
            state.allowed = wait.since.and(self.allowed(seat)).map(|allowed| allowed.as_millis() as u64);
            state.fallback = self.dealer.fallback(seat).map(|fallback| fallback.words(lang));
        }
        let to_move = access.seat.filter(|&seat| self.awaits(seat));
        State {
            id: self.id.clone(),
            game: seating.game.clone(),
            hand: seating.hand,
            seat: access.seat.map(|seat| seat.0),
            turn: access.seat.map_or(0, |seat| self.turns[seat]),
            your_turn: to_move.is_some(),
            over: self.is_over(),
            legal: to_move.map(|seat| self.dealer.legal(seat)).unwrap_or_default(),
            view: self.dealer.scene(viewer, lang),
            result: self.dealer.summary(viewer, &cast),
            seats,
            speed: seating.speed.unwrap_or(1.0),
            clock: seating.clock,
            coach: seating.allows_coach(),
            practice: seating.practice,
            chat_plays: seating.chat_plays,
            can_undo: access.seat.is_some() && self.dealer.can_undo(),
            best: self.dealer.is_solitaire().then_some(self.best),
            is_owner: access.is_owner,
            invite: seating.invite.clone(),
            closed: seating.closed,
        }
    }

    fn whole(&self, access: Access, lang: Lang, frames: Vec<Frame>) -> Push {
        let recap = || self.dealer.recap(self.seating.viewer(access), &self.cast(access.seat, lang), RECAP);
        Push::Whole {
            state: self.state(access, lang),
            backdrop: self.dealer.backdrop(lang),
            rules: self.dealer.rules(lang),
            log: if frames.is_empty() { recap() } else { Vec::new() },
            frames,
        }
    }

    pub(super) fn is_present(&self, seat: Seat) -> bool {
        self.watchers
            .iter()
            .any(|watcher| self.seating.admit(&watcher.pass).is_some_and(|access| access.seat == Some(seat)))
    }

    pub(super) fn is_away(&self, seat: Seat) -> bool {
        self.seating.chairs[seat].sitter.person.as_ref().is_some_and(|person| person.live)
            && self.seating.chat != Some(seat)
            && !self.is_present(seat)
    }

    /// Returns the watcher's number and its messages, which end when it is dropped.
    pub(crate) async fn watch(&mut self, pass: Pass, lang: Lang) -> Answer<(u64, mpsc::Receiver<Utf8Bytes>)> {
        static WATCHERS: AtomicU64 = AtomicU64::new(0);
        let access = self.admit(&pass)?;
        // Counted by seat, so that spectators cannot crowd out a player.
        let is_alike = |watcher: &&Watcher| self.seating.admit(&watcher.pass) == Some(access);
        if self.watchers.iter().filter(is_alike).count() >= MAX_WATCHERS {
            return Err(Refusal::busy(message!(
                "{MAX_WATCHERS} are watching already",
                "已有 {MAX_WATCHERS} 人在观战"
            )));
        }
        let (number, (outbox, inbox)) = (WATCHERS.fetch_add(1, Relaxed), mpsc::channel(MAX_BACKLOG));
        let _ = outbox.try_send(self.whole(access, lang, Vec::new()).text());
        self.watchers.push(Watcher { number, pass, lang, outbox });
        if let Some(seat) = access.seat {
            // On a full disk the table can still be looked at.
            let seating = self.sit_live(seat);
            let _ = self.finish(Change { seating, ..Change::default() }).await;
        } else {
            self.schedule(0);
        }
        Ok((number, inbox))
    }

    /// Notes that the seat has a live connection. True if that changes the seating.
    fn sit_live(&mut self, seat: Seat) -> bool {
        if self.seating.chairs[seat].is_open() {
            self.seating.sit(seat, false, String::new());
        }
        self.seating.chairs[seat]
            .sitter
            .person
            .as_mut()
            .is_some_and(|person| !std::mem::replace(&mut person.live, true))
    }

    pub(crate) async fn unwatch(&mut self, number: u64, pass: &Pass) -> Answer {
        self.watchers.retain(|watcher| watcher.number != number);
        let Some(seat) = self.admit(pass)?.seat else {
            self.schedule(0);
            return Ok(());
        };
        self.waits[seat].left = Instant::now();
        self.finish(Change::default()).await
    }

    /// Adds the table as it is now to every watcher's frames.
    pub(super) fn film(&self, reel: &mut Reel) {
        let (since, mut filmed) = (reel.since.take().unwrap_or(0), Vec::new());
        for watcher in &self.watchers {
            let Some(access) = self.seating.admit(&watcher.pass) else { continue };
            let eye = (self.seating.viewer(access), watcher.lang);
            if !filmed.contains(&eye) {
                filmed.push(eye);
                let frame = self.dealer.frame(since, eye.0, &self.cast(access.seat, eye.1));
                match reel.frames.iter_mut().find(|(other, _)| *other == eye) {
                    Some((_, frames)) => frames.push(frame),
                    None => reel.frames.push((eye, vec![frame])),
                }
            }
        }
    }

    /// A watcher whose token is void, or who has fallen too far behind, is dropped.
    pub(super) fn publish(&mut self, change: &Change) {
        let mut written: Vec<((Access, Lang), Utf8Bytes)> = Vec::new();
        let mut write = |access: Access, lang: Lang| {
            if let Some((_, text)) = written.iter().find(|(client, _)| *client == (access, lang)) {
                return text.clone();
            }
            let eye = (self.seating.viewer(access), lang);
            let frames = change.reel.frames.iter().find(|(other, _)| *other == eye);
            let frames = frames.map(|(_, frames)| frames.clone()).unwrap_or_default();
            let text = match change.whole {
                true => self.whole(access, lang, frames).text(),
                false => Push::Update { state: self.state(access, lang), frames }.text(),
            };
            written.push(((access, lang), text.clone()));
            text
        };
        let is_told = |watcher: &Watcher| {
            self.seating
                .admit(&watcher.pass)
                .is_some_and(|access| watcher.outbox.try_send(write(access, watcher.lang)).is_ok())
        };
        let mut kept = self.watchers.iter().map(is_told).collect::<Vec<_>>().into_iter();
        self.watchers.retain(|_| kept.next() == Some(true));
    }

    pub(super) fn tell_all(&self, line: LogLine) {
        let text = Push::Talk { line }.text();
        self.watchers.iter().for_each(|watcher| _ = watcher.outbox.try_send(text.clone()));
    }

    pub(super) fn warn(&self, why: &Message) {
        for watcher in &self.watchers {
            let line = LogLine { speaker: None, spans: vec![(Style::Bad, why.get(watcher.lang).into())] };
            let _ = watcher.outbox.try_send(Push::Talk { line }.text());
        }
    }
}
