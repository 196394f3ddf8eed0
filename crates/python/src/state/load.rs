//! One position of a hand in a file, for `State.load`.

use std::path::Path;

use qipai_catalog::{HandVisitor, read_hands};
use qipai_engine::{Entry, Message, Record, Seat, Turn, Viewer};
use qipai_parts::{Encode, ImportedHand, Playable};

use super::erased::AnyHand;
use super::records::{RecordVisitor, referee, with_record};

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
