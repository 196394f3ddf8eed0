//! Going through a played hand with the coach, who is shown each position as its seat saw it then.

use std::any::Any;

use crate::{Coach, Judgement, Measure, Scoring};
use qipai_engine::{
    Entry, Game, Lang, Message, Notation, Record, Seat, Step, Table, Turn, excerpt, message, normalize,
    percent, printable, tr,
};

/// What a record calls a person whose name it does not know.
const HUMAN: &str = "human";

/// A hand that has been refereed, and the table as it began.
pub struct RefereedHand<G: Coach> {
    pub start: Table<G>,
    /// After the last legal step.
    pub end: Table<G>,
    pub fault: Option<Message>,
}

impl<G: Coach + Notation> RefereedHand<G> {
    /// `memories` are what the seats brought to the hand.
    pub fn new(record: &Record<G>, memories: Vec<G::Memory>) -> Result<RefereedHand<G>, Message> {
        let verdict = record.referee()?;
        let mut start = Table::new(record.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        start.set_memories(memories);
        let mut end = start.clone();
        verdict
            .table
            .entries()
            .iter()
            .try_for_each(|entry| end.step(entry.clone()))
            .map_err(|why| G::explain(&why))?;
        Ok(RefereedHand { start, end, fault: verdict.fault })
    }

    /// A hand that fails has no result. Nor has one that was left, unless its game keeps a running score.
    pub fn has_result(&self) -> bool
    where
        G: Scoring,
    {
        self.fault.is_none() && (self.end.turn() == Turn::Over || G::IS_HIGH_SCORE_GAME)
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
                Step::Act(by, action) if *by == seat => {
                    Some((step, G::judge(&table.info_state(seat), action)))
                }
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
    /// The name of the file's own player, who may change seats from hand to hand.
    followed: Option<String>,
}

impl Sitting {
    pub fn play<G: Coach + Notation>(&mut self, record: &Record<G>) -> Result<RefereedHand<G>, Message> {
        if let Some(hero) = G::hero(record) {
            self.followed = recorded_name(record, hero).map(Into::into);
        } else if self.followed.is_none() && !record.players.iter().any(|name| name == HUMAN) {
            self.followed = recorded_name(record, Seat(0)).map(Into::into);
        }
        let memories = self.memories.take().filter(|_| self.players == record.players);
        let played = RefereedHand::new(
            record,
            memories.and_then(|any| any.downcast().ok()).map_or(Vec::new(), |them| *them),
        )?;
        self.players.clone_from(&record.players);
        self.memories = Some(Box::new(played.end.memories().to_vec()));
        Ok(played)
    }

    /// Every seat that `player` holds in the hand last played, by name or by number. Without one, those of the file's
    /// own player: the hand's hero, a person, or whoever had the first seat of the first hand. It is never empty.
    pub fn seats_of<G: Coach>(
        &self,
        record: &Record<G>,
        seats: usize,
        player: Option<&str>,
    ) -> Result<Vec<Seat>, Message> {
        let named = |is_wanted: &dyn Fn(&str) -> bool| {
            let is_its = |seat: &Seat| record.players.get(seat.index()).is_some_and(|name| is_wanted(name));
            Some(Seat::all(seats).filter(is_its).collect::<Vec<_>>()).filter(|seats| !seats.is_empty())
        };
        let found = match player {
            Some(player) => named(&|name| name == player)
                .or_else(|| named(&|name| normalize(name) == normalize(player)))
                .or_else(|| Some(vec![numbered_seat(seats, player).ok()?])),
            None => {
                let person = || Some(named(&|name| name == HUMAN)?[0]);
                let nameless = || recorded_name(record, Seat(0)).is_none().then_some(Seat(0));
                match G::hero(record).or_else(person).or_else(nameless) {
                    Some(seat) => Some(vec![seat]),
                    None => named(&|name| Some(name) == self.followed.as_deref()),
                }
            }
        };
        found.ok_or_else(|| {
            let player = excerpt(player.or(self.followed.as_deref()).unwrap_or_default(), 40);
            let names = excerpt(&record.players.join(", "), 200);
            message!(
                "`{player}` is not in this hand; try a seat's number, or {names}",
                "`{player}` 不在这一局里，可以用座位号，或：{names}"
            )
        })
    }
}

pub fn numbered_seat(seats: usize, number: &str) -> Result<Seat, Message> {
    normalize(number)
        .parse()
        .ok()
        .map(Seat)
        .filter(|seat| seat.index() < seats)
        .ok_or_else(|| message!("this hand has no seat `{}`", "这一局没有 `{}` 号座位", excerpt(number, 40)))
}

/// The name under which a seat's hands are added up. People without one are told apart by their seats.
pub fn player_name<G: Game>(record: &Record<G>, seat: Seat, lang: Lang) -> String {
    match recorded_name(record, seat) {
        Some(name) => printable(name),
        None => tr!(lang, "player {seat}", "玩家 {seat}"),
    }
}

/// What names this seat's player in the file's other hands too: a name, or else the seat's number.
pub fn player_key<G: Game>(record: &Record<G>, seat: Seat) -> String {
    recorded_name(record, seat).map_or_else(|| seat.to_string(), Into::into)
}

fn recorded_name<G: Game>(record: &Record<G>, seat: Seat) -> Option<&str> {
    record.players.get(seat.index()).map(String::as_str).filter(|name| !["", HUMAN].contains(name))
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
