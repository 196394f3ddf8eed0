//! States from the hands in files: one position of a hand, or every decision of many.

use std::any::Any;
use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use qipai_catalog::{
    CollectionVisitor, EncodingVisitor, FoundHand, HandVisitor, Place, read_collection, read_hands,
    with_encoding,
};
use qipai_engine::{Entry, Message, Record, Seat, Step, Table, Turn, Viewer};
use qipai_files::Source;
use qipai_llm::Note;
use qipai_parts::{Encode, ImportedHand, MovedBy, Playable, action_space};
use serde_json::json;

use super::class::State;
use super::erased::AnyHand;
use super::hand::Hand;
use crate::convert::value_error;

/// Work on a record of a game that has an encoding.
trait RecordVisitor {
    type Output;

    fn run<G: Playable + Encode>(self, record: &Record<G>) -> Self::Output;
}

/// The readers of files do not know that their game implements `Encode`, so the record passes with its type erased.
fn with_record<G: Playable, V: RecordVisitor>(record: &Record<G>, visitor: V) -> Result<V::Output, Message> {
    struct Downcast<'a, V>(&'a dyn Any, V);

    impl<V: RecordVisitor> EncodingVisitor for Downcast<'_, V> {
        type Output = V::Output;

        fn run<E: Playable + Encode>(self) -> V::Output {
            self.1.run::<E>(self.0.downcast_ref().expect("an encoding belongs to the game of its name"))
        }
    }

    with_encoding(G::ID, Downcast(record, visitor))
}

/// Referees a record, and returns the hand before its first step and the table after its last.
fn referee<G: Playable + Encode>(record: &Record<G>, seed: u64) -> Result<(Hand<G>, Table<G>), Message> {
    let refereed = record.referee()?;
    if let Some(fault) = refereed.fault {
        return Err(fault);
    }
    let start = Table::new(record.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
    Ok((Hand::of(&start, seed), refereed.table))
}

#[derive(Clone, Copy)]
struct Load {
    hand: u64,
    moves: Option<usize>,
    seed: u64,
}

/// The reading of a file ends at the hand that is wanted, or at a fault.
struct Loaded(Result<Box<dyn AnyHand>, Message>);

impl From<Message> for Loaded {
    fn from(problem: Message) -> Loaded {
        Loaded(Err(problem))
    }
}

pub(super) fn load(
    path: &Path,
    hand: u64,
    moves: Option<usize>,
    seed: u64,
) -> Result<Box<dyn AnyHand>, Message> {
    match read_hands(path, &mut Load { hand, moves, seed }) {
        Ok(hands) => Err(Message::raw(format!("the hands are 1 to {hands}, not {hand}")).in_file(path)),
        Err(Loaded(outcome)) => outcome,
    }
}

impl HandVisitor for Load {
    type Stop = Loaded;

    fn hand<G: Playable>(&mut self, number: u64, imported: ImportedHand<G>) -> Result<(), Loaded> {
        match imported.fault {
            _ if number != self.hand => Ok(()),
            Some(fault) => Err(fault.into()),
            None => Err(Loaded(with_record(&imported.record, *self)?)),
        }
    }

    fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Result<(), Loaded> {
        if number == self.hand { Err(problem.into()) } else { Ok(()) }
    }
}

impl RecordVisitor for Load {
    type Output = Result<Box<dyn AnyHand>, Message>;

    fn run<G: Playable + Encode>(self, record: &Record<G>) -> Self::Output {
        let (mut hand, end) = referee(record, self.seed)?;
        let mut played = 0;
        for Entry { step, .. } in end.entries() {
            if step.is_move() && self.moves == Some(played) {
                break;
            }
            played += usize::from(step.is_move());
            hand.step(step.clone())?;
        }
        if let Some(moves) = self.moves.filter(|&moves| moves > played) {
            return Err(Message::raw(format!("the hand has {played} moves, not {moves}")));
        }
        if hand.game.turn() != Turn::Over
            && Seat::all(hand.game.seats()).any(|seat| !G::has_own_cards(&hand.view(seat)))
        {
            hand = hand.redraw(Viewer::Omniscient, &G::Memory::default(), self.seed);
        }
        hand.advance(None)?;
        Ok(Box::new(hand))
    }
}

/// Calls Python for each decision.
#[derive(Clone, Copy)]
struct Decisions<'a, 'py> {
    game: Option<&'a str>,
    space: Option<&'a str>,
    visit: &'a Bound<'py, PyAny>,
    warn: &'a Bound<'py, PyAny>,
}

/// An exception, as the reason that a reading ended.
struct Raised(PyErr);

impl From<Message> for Raised {
    fn from(problem: Message) -> Raised {
        Raised(value_error(problem))
    }
}

/// Calls `visit(state, facts)` for each move that a player chose in the files' hands of `game`, or of any. The facts are
/// the JSON of a `Decision`. What cannot be read is told to `warn`.
#[pyfunction]
pub(crate) fn each_decision(
    paths: Vec<PathBuf>,
    game: Option<&str>,
    space: Option<&str>,
    visit: &Bound<'_, PyAny>,
    warn: &Bound<'_, PyAny>,
) -> PyResult<()> {
    let mut decisions = Decisions { game, space, visit, warn };
    read_collection(Source::Paths(&paths), &mut decisions).map(drop).map_err(|Raised(error)| error)
}

impl CollectionVisitor for Decisions<'_, '_> {
    type Stop = Raised;

    fn hand<G: Playable>(&mut self, place: Place<'_>, hand: FoundHand<G>) -> Result<(), Raised> {
        self.visit.py().check_signals().map_err(Raised)?;
        if hand.is_repeat || self.game.is_some_and(|game| game != G::ID) {
            return Ok(());
        }
        let ImportedHand { record, fault } = hand.imported;
        match fault.or_else(|| record.referee().map_or_else(Some, |refereed| refereed.fault)) {
            Some(fault) => self.unreadable(place, Some(G::ID), fault),
            None => with_record(&record, (*self, place.overall))?,
        }
    }

    fn unreadable(&mut self, place: Place<'_>, _: Option<&str>, problem: Message) -> Result<(), Raised> {
        let hand = Message::raw(format!("hand {}", place.in_file));
        self.unreadable_file(place.file, problem.at(&hand).in_file(place.file))
    }

    fn unreadable_file(&mut self, _: &Path, problem: Message) -> Result<(), Raised> {
        self.warn.call1((problem.to_string(),)).map(drop).map_err(Raised)
    }
}

impl RecordVisitor for (Decisions<'_, '_>, u64) {
    type Output = Result<(), Raised>;

    fn run<G: Playable + Encode>(self, record: &Record<G>) -> Result<(), Raised> {
        let (Decisions { space, visit, .. }, hand_number) = self;
        let space = action_space::<G>(space)?;
        let (mut hand, end) = referee(record, 0)?;
        for Entry { step, note } in end.entries() {
            let said = Note::of(note).unwrap_or_default();
            let is_own = MovedBy::of(note).is_none() && said.fallback.is_none();
            if let Step::Act(seat, action) = step
                && is_own
                && step.is_move()
                && hand.to_move() == Some(*seat)
                && let view = hand.view(*seat)
                && G::has_own_cards(&view)
            {
                let number = G::number(&view, space, action);
                let last_try = said.exchange.and_then(|mut exchange| exchange.tries.pop());
                let facts = json!({
                    "hand": hand_number,
                    "player": record.players.get(seat.index()),
                    "move": G::spell(&view, action),
                    "action": number,
                    "is_exact": number.is_some_and(|number| G::action(&view, space, number) == *action),
                    "score": (end.turn() == Turn::Over).then(|| hand.in_units(end.game().score(*seat))),
                    "remark": said.remark,
                    "reasoning": last_try.map(|last| last.reasoning).filter(|text| !text.is_empty()),
                });
                visit.call1((State(hand.copy()), facts.to_string())).map_err(Raised)?;
            }
            hand.step(step.clone())?;
        }
        Ok(())
    }
}
