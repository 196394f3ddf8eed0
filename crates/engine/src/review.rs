//! Going through a played hand with the coach, who is shown each position as its seat saw it then.

use std::any::Any;

use crate::{
    Coach, Entry, Judgement, Lang, Measure, Message, Record, Seat, Step, Table, Text, excerpt, fold, message,
    percent,
};

/// A hand that has been refereed, and the table as it began.
pub struct Played<G: Coach> {
    pub start: Table<G>,
    /// After the last legal step.
    pub end: Table<G>,
    pub fault: Option<Message>,
}

impl<G: Coach + Text> Played<G> {
    /// `memories` are what the seats brought to the hand.
    pub fn new(record: &Record<G>, memories: Vec<G::Memory>) -> Result<Played<G>, Message> {
        let verdict = record.referee()?;
        let mut start = Table::new(record.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        start.recall(memories);
        let mut end = start.clone();
        verdict
            .table
            .entries()
            .iter()
            .try_for_each(|entry| end.step(entry.clone()))
            .map_err(|why| G::explain(&why))?;
        Ok(Played { start, end, fault: verdict.fault })
    }

    /// The table just before a step.
    pub fn before(&self, step: usize) -> Table<G> {
        let mut table = self.start.clone();
        self.end.entries().iter().take(step).for_each(|entry| _ = table.step(entry.clone()));
        table
    }

    /// The steps at which a seat acted.
    pub fn turns(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let is_its = move |entry: &Entry<G>| matches!(entry.step, Step::Act(by, _) if by == seat);
        self.end.entries().iter().enumerate().filter(move |(_, entry)| is_its(entry)).map(|(step, _)| step)
    }

    /// Each of the seat's turns from step `from` on. Nothing is judged until it is asked for.
    pub fn judged(&self, seat: Seat, from: usize) -> impl Iterator<Item = (usize, Option<Judgement<G>>)> {
        let mut table = self.before(from);
        self.end.entries().iter().enumerate().skip(from).filter_map(move |(step, entry)| {
            let judged = match &entry.step {
                Step::Act(by, action) if *by == seat => Some((step, G::judge(&table.seen(seat), action))),
                _ => None,
            };
            let _ = table.step(entry.clone());
            judged
        })
    }
}

/// Follows a file's hands, so that the same players bring to each what they learnt in those before.
#[derive(Default)]
pub struct Sitting {
    players: Vec<String>,
    memories: Option<Box<dyn Any>>,
}

impl Sitting {
    pub fn play<G: Coach + Text>(&mut self, record: &Record<G>) -> Result<Played<G>, Message> {
        let memories = self.memories.take().filter(|_| self.players == record.players);
        let played = Played::new(
            record,
            memories.and_then(|any| any.downcast().ok()).map_or(Vec::new(), |them| *them),
        )?;
        self.players.clone_from(&record.players);
        self.memories = Some(Box::new(played.end.memories().to_vec()));
        Ok(played)
    }
}

/// The seat of the player with this name or number. Without one: the file's own player, a person, or the first seat.
pub fn reviewed_seat<G: Coach>(
    record: &Record<G>,
    seats: usize,
    player: Option<&str>,
) -> Result<Seat, Message> {
    let named = |name: &str| {
        record.players.iter().position(|other| fold(other) == fold(name)).map(|at| Seat(at as u8))
    };
    let seat = match player {
        None => G::hero(record).or_else(|| named("human")).or(Some(Seat(0))),
        Some(player) => named(player).or_else(|| fold(player).parse().ok().map(Seat)),
    };
    seat.filter(|seat| seat.index() < seats).ok_or_else(|| {
        let (player, names) =
            (excerpt(player.unwrap_or_default(), 40), excerpt(&record.players.join(", "), 200));
        message!(
            "`{player}` is not in this hand; try a seat's number, or {names}",
            "`{player}` 不在这一局里，可以用座位号，或：{names}"
        )
    })
}

impl Measure {
    pub fn figure(self, value: f64) -> String {
        match value.abs() {
            _ if self.is_share => percent(value),
            100.0.. => format!("{value:.0}"),
            1.0.. => format!("{value:.1}"),
            _ => format!("{value:.3}").trim_end_matches('0').trim_end_matches('.').into(),
        }
    }

    pub fn with_name(self, value: f64, lang: Lang) -> String {
        format!("{} {}", self.figure(value), self.name.get(lang))
    }
}
