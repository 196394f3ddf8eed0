//! The tests of a game's [`Bots`].

use std::fmt::Write as _;
use std::path::Path;

use qipai_engine::suite::{awaited, play_hands, viewers};
use qipai_engine::{Random, Seats, Table, Turn};

use crate::bots::Bots;

/// About one decision in this many is made again, to compare.
const STRIDE: u32 = 4;

/// Every bot finishes `hands` hands with legal moves, and its choices depend on nothing but what it sees.
pub fn check_bots<G: Bots>(rules: &[&str], hands: u64) {
    for name in ["random", "easy", "medium", "hard"] {
        assert!(G::BOTS.contains(&name), "there is no {name} bot");
    }
    for &name in G::BOTS {
        let new_bot = || G::bot(name).unwrap_or_else(|| panic!("{name} is listed, but cannot be made"));
        let mut reused_bot = new_bot();
        play_hands::<G>(rules, hands, &mut *new_bot(), &mut |table, rng| {
            let Some(seat) = awaited(table) else { return };
            if rng.below(STRIDE) > 0 {
                return;
            }
            let info = table.info_state(seat);
            let expected = new_bot().decide(&info, &mut rng.clone());
            assert_eq!(
                reused_bot.decide(&info, &mut rng.clone()),
                expected,
                "{name} carries state between calls"
            );
            if !reused_bot.reads_events() {
                let [told, untold] = [true, false]
                    .map(|logs| reused_bot.decide(&replayed(table, logs).info_state(seat), &mut rng.clone()));
                assert_eq!(told, untold, "{name} reads events, which a match keeps only if it says so");
            }
            // Hints do not depend on the bot, so one bot's hands are enough.
            if name == "easy" {
                let hints = G::hints(&info, rng);
                assert!(!hints.is_empty(), "there is no hint");
                assert!(hints.iter().all(|hint| info.check(hint).is_ok()), "one of {hints:?} is illegal");
            }
        });
    }
}

/// Plays the table's hand again with no earlier memories, and keeps its events only if it `logs`.
fn replayed<G: Bots>(table: &Table<G>, logs: bool) -> Table<G> {
    let mut copy = Table::new(table.setup().clone()).unwrap();
    copy.set_bookkeeping(Seats::all(table.game().seats()), logs);
    for entry in table.entries() {
        copy.step(entry.clone()).unwrap();
    }
    copy
}

/// Compares one seeded hand between `easy` bots, as each viewer is told it, with the copy in `file`. A leak or a change
/// of behaviour shows as a readable diff. `QIPAI_BLESS=1` rewrites the copy.
pub fn check_playthrough<G: Bots>(rules: &[&str], file: &Path) {
    let mut text = String::new();
    play_hands::<G>(rules, 1, &mut *G::bot("easy").unwrap(), &mut |table, _| {
        if table.turn() != Turn::Over {
            return;
        }
        for viewer in viewers(table.game()) {
            writeln!(text, "# {viewer:?}").unwrap();
            for event in table.events(viewer) {
                writeln!(text, "{}", serde_json::json!(event)).unwrap();
            }
        }
    });
    if std::env::var_os("QIPAI_BLESS").is_some() {
        std::fs::write(file, &text).unwrap();
    }
    assert_eq!(text, std::fs::read_to_string(file).unwrap(), "{} is out of date", file.display());
}
