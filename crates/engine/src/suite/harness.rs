//! Setting up tables and playing hands, for tests.

use std::path::{Path, PathBuf};

use crate::decision::Decision;
use crate::game::{Game, Turn};
use crate::info_state::InfoState;
use crate::player::{Player, RandomPlayer};
use crate::random::Rng;
use crate::rules::Rules;
use crate::seat::{Seat, Viewer};
use crate::table::Table;

/// A hand with this many steps is taken to be endless.
const MAX_STEPS: usize = 200_000;

/// The path of a file under `QIPAI_CORPUS`. A test that calls this is marked `#[ignore]`, and `./test` runs it when
/// the variable is set.
pub fn corpus(path: &str) -> PathBuf {
    let folder = std::env::var_os("QIPAI_CORPUS").expect("QIPAI_CORPUS names the folder of outside files");
    Path::new(&folder).join(path)
}

/// A table with these `KEY=VALUE` rules.
pub fn table<G: Game>(rules: &[&str]) -> Table<G> {
    let rules = Rules::parse(G::RULES, rules).unwrap();
    Table::new(G::setup(&rules).unwrap()).unwrap()
}

/// The first seat that may act, unless chance is next or the hand is over.
pub fn awaited<G: Game>(table: &Table<G>) -> Option<Seat> {
    match table.turn() {
        Turn::Awaiting(seats) => Some(seats.first().expect("a table awaits at least one seat")),
        Turn::Chance | Turn::Over => None,
    }
}

/// Every seat, then the spectator and the omniscient viewer.
pub fn viewers<G: Game>(game: &G) -> impl Iterator<Item = Viewer> + use<G> {
    Seat::all(game.seats()).map(Viewer::Seat).chain([Viewer::Spectator, Viewer::Omniscient])
}

/// Plays the table's hand to its end, with `decide` in every seat.
#[inline]
pub fn play_out<G: Game>(
    table: &mut Table<G>,
    rng: &mut Rng,
    mut decide: impl FnMut(&InfoState<'_, G>, &mut Rng) -> Decision<G>,
) {
    while table.turn() != Turn::Over {
        match awaited(table) {
            Some(seat) => table.decide(seat, decide(&table.info_state(seat), rng)).unwrap(),
            None => table.deal(rng).unwrap(),
        }
    }
}

/// Plays `hands` seeded hands in a row with `player` in every seat, and calls `inspect` before every step and at the
/// end of every hand. `inspect` has a generator of its own, so it cannot change how the hands go.
pub fn play_hands<G: Game>(
    rules: &[&str],
    hands: u64,
    player: &mut dyn Player<G>,
    inspect: &mut dyn FnMut(&Table<G>, &mut Rng),
) {
    let mut table = table::<G>(rules);
    let first_setup = table.setup().clone();
    for hand in 0..hands {
        let seed = Rng::new(hand);
        let mut chance_rng = seed.fork(0);
        let mut player_rng = seed.fork(1);
        let mut inspect_rng = seed.fork(2);
        while table.turn() != Turn::Over {
            assert!(table.entries().len() < MAX_STEPS, "the hand does not end");
            inspect(&table, &mut inspect_rng);
            match awaited(&table) {
                Some(seat) => {
                    let decision = player.decide(&table.info_state(seat), &mut player_rng);
                    table.decide(seat, Decision::plain(decision.action)).unwrap();
                }
                None => table.deal(&mut chance_rng).unwrap(),
            }
        }
        inspect(&table, &mut inspect_rng);
        let next_setup = table.game().next().unwrap_or_else(|| first_setup.clone());
        table.begin(&next_setup).unwrap();
    }
}

/// [`play_hands`] with uniformly random legal actions.
pub fn play_random_hands<G: Game>(rules: &[&str], hands: u64, inspect: &mut dyn FnMut(&Table<G>, &mut Rng)) {
    play_hands(rules, hands, &mut RandomPlayer::default(), inspect);
}
