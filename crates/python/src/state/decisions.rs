//! Every decision in the hands of many files, for the exports.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use qipai_catalog::{CollectionVisitor, FoundHand, Place, read_collection};
use qipai_engine::{Entry, Message, Record, Step, Turn};
use qipai_files::Source;
use qipai_llm::Note;
use qipai_parts::{Encode, ImportedHand, MovedBy, Playable, action_space};
use serde_json::json;

use super::class::State;
use super::erased::AnyHand;
use super::records::{RecordVisitor, referee, with_record};
use crate::convert::value_error;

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
