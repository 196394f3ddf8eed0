//! The test of a [`Notation`] implementation, and of the records that depend on it.

use std::collections::HashSet;

use super::harness::play_random_hands;
use super::probes::{Probes, try_step};
use crate::game::Turn;
use crate::language::Lang;
use crate::notation::Notation;
use crate::record::{Record, RecordLine};
use crate::seat::Seat;
use crate::table::Table;

/// Over `hands` random hands, every legal action reads back from its own notation, every refusal is explained in
/// both languages, and every record replays from its JSON lines.
pub fn check_notation<G: Notation>(rules: &[&str], hands: u64) {
    let mut probes = Probes::<G>::new();
    play_random_hands::<G>(rules, hands, &mut |table, rng| {
        if let Turn::Awaiting(seats) = table.turn() {
            for seat in seats.iter() {
                check_turn(table, seat);
            }
        }
        for step in probes.sample(table, rng) {
            if let Err(illegal) = try_step(table.game(), &step) {
                let words = G::explain(&illegal);
                assert_ne!(words.get(Lang::En), words.get(Lang::Zh), "{illegal:?} is not translated");
            }
        }
        if table.turn() == Turn::Over {
            check_record(table);
        }
    });
}

fn check_turn<G: Notation>(table: &Table<G>, seat: Seat) {
    let info = table.info_state(seat);
    let mut written = HashSet::new();
    for action in info.legal_actions() {
        let text = G::notate(&action);
        assert_eq!(G::parse(&info.view, &text), Ok(action), "`{text}` does not read back");
        assert!(written.insert(text.clone()), "two actions are written as `{text}`");
    }
    for lang in Lang::ALL {
        assert!(!G::rules(&info.view, lang).is_empty(), "the rules are not written out");
    }
}

fn check_record<G: Notation>(finished: &Table<G>) {
    let original = Record {
        entries: finished.entries().to_vec(),
        scores: Some(finished.scores()),
        ..Record::<G>::new(finished.setup().clone())
    };
    let mut lines = original.lines().map(|line| RecordLine::parse(&line.to_json()).unwrap());
    let Some(RecordLine::Header(header)) = lines.next() else { panic!("a record starts with its header") };
    let mut record = Record::<G>::open(header).unwrap();
    for line in lines {
        record.read(line).unwrap();
    }
    let ruling = record.referee().unwrap();
    assert_eq!(ruling.fault, None);
    assert_eq!(ruling.table.game(), finished.game());
}
