//! Going through a played hand with the coach, who is shown each position as its seat saw it then.

use qipai_engine::{Entry, InfoState, Message, Notation, Record, Seat, Step, Table, Turn};

use crate::coach::{Coach, Judgement};
use crate::moved_by::MovedBy;
use crate::scoring::Scoring;

/// A hand that has been refereed, and the table as it began.
pub struct RefereedHand<G: Coach> {
    pub start: Table<G>,
    /// The table after the last legal step.
    pub end: Table<G>,
    pub fault: Option<Message>,
}

impl<G: Coach + Notation> RefereedHand<G> {
    /// Referees a record. `memories` are what the seats brought to the hand.
    pub fn new(record: &Record<G>, memories: Vec<G::Memory>) -> Result<RefereedHand<G>, Message> {
        let ruling = record.referee()?;
        let mut start = Table::new(record.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        start.set_memories(memories);
        let mut end = start.clone();
        for entry in ruling.table.entries() {
            end.step(entry.clone()).map_err(|illegal| G::explain(&illegal))?;
        }
        Ok(RefereedHand { start, end, fault: ruling.fault })
    }

    /// Whether the hand's score counts. It does not in a hand with a fault, nor in one that was left unfinished,
    /// unless the game keeps a running score.
    pub fn has_result(&self) -> bool
    where
        G: Scoring,
    {
        self.fault.is_none() && (self.end.turn() == Turn::Over || G::IS_HIGH_SCORE_GAME)
    }

    /// The table just before a step.
    pub fn before(&self, step: usize) -> Table<G> {
        let mut table = self.start.clone();
        for entry in self.end.entries().iter().take(step) {
            replay(&mut table, entry);
        }
        table
    }

    /// The indices of the steps at which a seat acted.
    pub fn turns(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let is_turn = move |entry: &Entry<G>| matches!(entry.step, Step::Act(actor, _) if actor == seat);
        self.end.entries().iter().enumerate().filter(move |(_, entry)| is_turn(entry)).map(|(step, _)| step)
    }

    /// Judges each of the seat's turns from step `from` on. The iterator is lazy, since a judgement may be slow.
    /// A move that the clock or autoplay made is not the person's, and gets no judgement.
    pub fn judged(&self, seat: Seat, from: usize) -> impl Iterator<Item = (usize, Option<Judgement<G>>)> {
        self.map_decisions(seat, from, G::judge)
    }

    /// Like [`RefereedHand::judged`], with any function of what the seat knew and what it played.
    pub fn map_decisions<T>(
        &self,
        seat: Seat,
        from: usize,
        look: impl Fn(&InfoState<'_, G>, &G::Action) -> Option<T>,
    ) -> impl Iterator<Item = (usize, Option<T>)> {
        let mut table = self.before(from);
        self.end.entries().iter().enumerate().skip(from).filter_map(move |(step, entry)| {
            let found = match &entry.step {
                Step::Act(actor, action) if *actor == seat => {
                    let is_own = MovedBy::of(&entry.note).is_none();
                    Some((step, is_own.then(|| look(&table.info_state(seat), action)).flatten()))
                }
                _ => None,
            };
            replay(&mut table, entry);
            found
        })
    }
}

fn replay<G: Coach>(table: &mut Table<G>, entry: &Entry<G>) {
    table.step(entry.clone()).expect("the referee has accepted these steps before");
}
