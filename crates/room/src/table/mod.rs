//! A table in memory. Whoever holds it changes it, stores the change, and only then tells anyone.

mod requests;
mod telling;
mod waiting;
mod watchers;

use std::sync::Arc;
use std::time::Duration;

use qipai_catalog::{GameInfo, game_info};
use qipai_engine::{Message, RecordLine, Rng, Seat, Turn, message};
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::Instant;

pub(crate) use self::telling::Moment;
use self::waiting::Wait;
use self::watchers::{Reel, Watcher};
use crate::dealer::{self, Dealer, read_header};
use crate::refusal::{Answer, Refusal};
use crate::room::Room;
use crate::seating::{Chair, Seating};
use crate::store::{Write, Writes, pack_memories};

pub(crate) struct Live {
    room: Arc<Room>,
    id: String,
    game: &'static GameInfo,
    pub(crate) seating: Seating,
    dealer: Box<dyn Dealer>,
    /// The stored lines of this hand.
    steps: u32,
    /// Each seat's moves, over all hands.
    turns: Vec<u64>,
    best: i64,
    waits: Vec<Wait>,
    /// Deals the next hand when the others have had long enough.
    countdown: Option<waiting::Task>,
    watchers: Vec<Watcher>,
    changed: watch::Sender<()>,
    /// How the last hand ended, if the next was dealt without the chat asking.
    pub(crate) missed: Option<Message>,
    used: Instant,
    /// Memory is ahead of the disk, and must be read again before anyone looks.
    spoilt: bool,
}

/// What one request does to a table.
#[derive(Default)]
struct Change {
    steps: Vec<Write>,
    seating: bool,
    /// What the seats bring to a new hand.
    memories: Value,
    /// Watchers need the whole table anew.
    whole: bool,
    /// Draws that watchers are shown apart, which the next bot waits out.
    draws: u32,
    reel: Reel,
}

impl Live {
    fn new(
        room: &Arc<Room>,
        id: &str,
        game: &'static GameInfo,
        seating: Seating,
        dealer: Box<dyn Dealer>,
    ) -> Live {
        Live {
            room: Arc::clone(room),
            id: id.into(),
            game,
            turns: seating.chairs.iter().map(|chair| chair.turns).collect(),
            waits: seating.chairs.iter().map(|_| Wait::default()).collect(),
            seating,
            dealer,
            steps: 0,
            best: 0,
            countdown: None,
            watchers: Vec::new(),
            changed: watch::Sender::new(()),
            missed: None,
            used: Instant::now(),
            spoilt: false,
        }
    }

    pub(crate) async fn open(
        room: &Arc<Room>,
        id: &str,
        game: &'static GameInfo,
        seating: Seating,
        dealer: Box<dyn Dealer>,
    ) -> Answer<Live> {
        let mut table = Live::new(room, id, game, seating, dealer);
        table.read_best().await?;
        table.finish(Change { seating: true, ..Change::default() }).await?;
        Ok(table)
    }

    /// Plays the stored hand through. Those who watched `old` go on watching.
    pub(crate) async fn load(room: &Arc<Room>, id: &str, old: Option<Live>) -> Answer<Option<Live>> {
        let Some(seating) = room.store.seating(id.into()).await? else { return Ok(None) };
        let Some(hand) = room.store.hand(id.into(), seating.hand).await? else { return Ok(None) };
        let dealer = dealer::reopen(read_header(&hand.header)?, &hand.memories)?;
        let mut table = Live::new(room, id, game_info(&seating.game)?, seating, dealer);
        for line in &hand.lines {
            table.referee(&RecordLine::parse(line)?)?;
        }
        table.read_best().await?;
        if let Some(old) = old {
            table.watchers = old.watchers;
            table.hold_back();
        }
        table.schedule(0);
        Ok(Some(table))
    }

    async fn read_best(&mut self) -> Answer {
        if self.dealer.is_solitaire() {
            let in_terminal = qipai_files::Progress::best_of(&self.room.players.home, self.game.id);
            self.best = self.room.store.best(self.game.id.into()).await?.max(in_terminal);
        }
        Ok(())
    }

    pub(crate) fn is_spoilt(&self) -> bool {
        self.spoilt
    }

    pub(crate) fn is_idle(&self, limit: Duration) -> bool {
        self.used.elapsed() >= limit && self.watchers.is_empty() && !self.has_tasks()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.dealer.turn() == Turn::Over
    }

    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        !self.seating.closed && matches!(self.dealer.turn(), Turn::Awaiting(seats) if seats.contains(seat))
    }

    /// At a table with a seed, this hand's dice.
    fn seeded(&self) -> Option<Rng> {
        self.seating.seed.map(|seed| Rng::new(seed).fork(self.seating.hand.into()))
    }

    fn referee(&mut self, line: &RecordLine) -> Result<(), Message> {
        let taken = self.dealer.play(line)?;
        self.steps += 1;
        if let Some(seat) = taken.by {
            self.turns[seat] += 1;
            self.waits[seat].moved(taken.concluded);
        }
        Ok(())
    }

    /// Takes one step. If it is refused, nothing has changed.
    fn step(&mut self, line: &RecordLine, change: &mut Change) -> Result<(), Message> {
        change.reel.since.get_or_insert(self.dealer.events());
        self.referee(line)?;
        change.steps.push(Write::Step { number: self.steps, line: line.to_json() });
        if *line == RecordLine::Undo {
            (change.whole, change.reel) = (true, Reel::default());
        } else if self.dealer.is_shown() {
            self.film(&mut change.reel);
        }
        Ok(())
    }

    /// Starts the next hand, with the seats as they were changed.
    fn go_on(&mut self) -> Answer<Change> {
        let chairs =
            self.seating.chairs.iter().zip(&self.turns).map(|(chair, &turns)| match chair.next.clone() {
                // An empty seat must not hold up those who are playing.
                Some(player) => {
                    Chair::new(player, turns).map(|chair| Chair { autoplay: chair.is_open(), ..chair })
                }
                None => Ok(Chair { turns, ..chair.clone() }),
            });
        let chairs = chairs.collect::<Result<_, _>>()?;
        self.missed =
            self.seating.chat.filter(|&seat| !self.waits[seat].ready).and_then(|seat| self.ending(seat));
        self.dealer.go_on(read_header(&self.seating.first)?)?;
        let seating = &mut self.seating;
        // What belonged to a seat's last player leaves with them.
        for seat in Seat::all(self.waits.len()).filter(|&seat| seating.chairs[seat].next.is_some()) {
            self.waits[seat].timeouts = 0;
            if seating.chat == Some(seat) {
                (seating.chat, seating.chat_plays) = (None, false);
            }
        }
        (seating.chairs, seating.helped) = (chairs, false);
        if !seating.is_alone() {
            (seating.seed, seating.practice, seating.chat_plays) = (None, false, false);
        }
        (seating.hand, self.steps, self.countdown) = (seating.hand + 1, 0, None);
        self.waits.iter_mut().for_each(Wait::new_hand);
        Ok(Change { seating: true, whole: true, memories: self.dealer.memories(), ..Change::default() })
    }

    /// Lets chance take its steps, stores everything, and then tells the watchers.
    async fn finish(&mut self, mut change: Change) -> Answer {
        self.spoilt = true;
        while self.dealer.turn() == Turn::Chance {
            let line = self.dealer.draw(self.seeded())?;
            self.step(&line, &mut change)?;
            change.draws += u32::from(!self.dealer.is_solitaire());
        }
        let list = self.writes(&mut change);
        if !list.is_empty() {
            let stored =
                self.room.store.write(Writes { table: self.id.clone(), hand: self.seating.hand, list }).await;
            stored.inspect_err(|Refusal(_, why)| self.give_up(why))?;
        }
        (self.spoilt, self.used) = (false, Instant::now());
        self.schedule(change.draws);
        self.publish(&change);
        self.changed.send_replace(());
        Ok(())
    }

    fn writes(&mut self, change: &mut Change) -> Vec<Write> {
        let (seating, game, mut list) = (&self.seating, self.game.id.to_string(), Vec::new());
        let header = || {
            let mut header = self.dealer.header();
            header.practice = seating.practice;
            header
        };
        list.extend(change.seating.then(|| Write::Seating {
            game: game.clone(),
            closed: seating.closed,
            json: json!(seating).to_string(),
            header: RecordLine::Header(header()).to_json(),
            lineup: json!(seating.sitters()).to_string(),
            memories: pack_memories(&change.memories),
        }));
        if change.whole || !change.steps.is_empty() {
            let scores = self.dealer.scores();
            list.append(&mut change.steps);
            list.push(Write::Progress { scores: self.is_over().then(|| json!(scores).to_string()) });
            let is_unaided = seating.chairs[0].token.is_some()
                && !seating.helped
                && !seating.practice
                && !self.dealer.has_undone();
            if self.dealer.is_solitaire() && is_unaided && scores[0] > self.best {
                self.best = scores[0];
                list.push(Write::Best { game, score: self.best });
            }
        }
        list
    }

    fn check_open(&self) -> Answer {
        match self.seating.closed {
            true => Err(Refusal::stale(message!("the table is closed", "牌桌已关闭"))),
            false => Ok(()),
        }
    }
}
