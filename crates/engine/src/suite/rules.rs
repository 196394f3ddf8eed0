//! The test of a [`Game`] implementation.

use super::harness::{play_random_hands, viewers};
use super::probes::{ABSENT_SEAT, Probes, try_step};
use crate::game::{Game, Step, Turn, Wire};
use crate::random::Rng;
use crate::seat::{Seat, Viewer};
use crate::table::Table;

/// Plays `hands` hands in a row at random, and checks at every step what [`Game`] promises.
pub fn check_rules<G: Game>(rules: &[&str], hands: u64) {
    let mut probes = Probes::<G>::new();
    play_random_hands::<G>(rules, hands, &mut |table, rng| {
        for seat in Seat::all(table.game().seats()) {
            check_view(table, seat, rng);
            check_legal_actions(table, seat);
        }
        for step in probes.sample(table, rng) {
            check_probe(table, &step);
        }
        if G::PERFECT_INFORMATION {
            check_nothing_is_hidden(table, rng);
        }
        if table.turn() == Turn::Over {
            for (_, event) in table.log() {
                check_json(event);
            }
            check_scores_are_public(table, rng);
            check_undo(table);
        }
    });
}

/// A determinization is a whole state, sampled to fit what one seat knows. It must look the same as the true state, to
/// that seat and to a spectator.
fn check_view<G: Game>(table: &Table<G>, seat: Seat, rng: &mut Rng) {
    let info = table.info_state(seat);
    let sample = G::determinize(&info.view, info.memory, rng);
    assert_eq!(table.game().view(Viewer::Seat(seat)), *info.view, "`view_ref` differs from `view`");
    assert_eq!(sample.view(Viewer::Seat(seat)), *info.view, "a determinization changes its seat's view");
    assert!(sample.view_ref(seat).is_none_or(|lent| *lent == *info.view), "`view_ref` differs from `view`");
    assert_eq!(
        sample.view(Viewer::Spectator),
        table.game().view(Viewer::Spectator),
        "a determinization changes what is public"
    );
    assert_eq!(sample.turn(), table.turn(), "a determinization changes the turn");
    check_json(&*info.view);
    check_json(info.memory);
}

/// A seat has actions exactly when it is awaited, and the referee accepts each, the one for a timeout too.
fn check_legal_actions<G: Game>(table: &Table<G>, seat: Seat) {
    let game = table.game();
    let info = table.info_state(seat);
    let actions = info.legal_actions();
    let is_awaited = matches!(game.turn(), Turn::Awaiting(seats) if seats.contains(seat));
    assert_eq!(!actions.is_empty(), is_awaited, "seat {seat} has the actions {actions:?} in {game:?}");
    if !is_awaited {
        return;
    }
    for (index, action) in actions.iter().enumerate() {
        assert!(!actions[..index].contains(action), "{action:?} is listed twice");
        assert_eq!(
            try_step(game, &Step::Act(seat, action.clone())),
            Ok(()),
            "{action:?} is listed in {game:?}"
        );
    }
    let on_timeout = Step::Act(seat, G::on_timeout(&info.view));
    assert_eq!(try_step(game, &on_timeout), Ok(()), "the action for a timeout is illegal in {game:?}");
}

/// A probe is a step that is likely to be illegal, such as an action from an earlier position. The true state must give
/// an action the same verdict as the seat's own check, which cannot see hidden cards.
fn check_probe<G: Game>(table: &Table<G>, step: &Step<G>) {
    let result = try_step(table.game(), step);
    match step {
        Step::Chance(_) => assert!(result.is_err(), "chance moved out of turn"),
        Step::Act(ABSENT_SEAT, _) => assert!(result.is_err(), "a seat that is not at the table moved"),
        Step::Act(seat, action) => {
            let expected = table.info_state(*seat).check(action);
            assert_eq!(result, expected, "the refusal of {action:?} depends on hidden cards");
        }
    }
}

/// The room hands out a live hand's record on the strength of [`Game::PERFECT_INFORMATION`], so it must be true.
fn check_nothing_is_hidden<G: Game>(table: &Table<G>, rng: &mut Rng) {
    const CLAIM: &str = "the game claims perfect information";
    let game = table.game();
    assert_eq!(
        game.view(Viewer::Spectator),
        game.view(Viewer::Omniscient),
        "{CLAIM}, but a spectator sees less"
    );
    for seat in Seat::all(game.seats()) {
        let info = table.info_state(seat);
        let sample = G::determinize(&info.view, info.memory, rng);
        assert_eq!(&sample, game, "{CLAIM}, but seat {seat} cannot tell the state");
    }
    if table.turn() == Turn::Over {
        for viewer in viewers(game) {
            assert_eq!(
                table.events(viewer).count(),
                table.log().len(),
                "{CLAIM}, but {viewer:?} missed an event"
            );
        }
    }
}

/// The default summary of a hand reads the scores from a determinization of the last view.
fn check_scores_are_public<G: Game>(finished: &Table<G>, rng: &mut Rng) {
    let game = finished.game();
    for viewer in viewers(game) {
        let sample = G::determinize(&game.view(viewer), &G::Memory::default(), rng);
        for seat in Seat::all(game.seats()) {
            assert_eq!(sample.score(seat), game.score(seat), "{viewer:?} cannot tell the final scores");
        }
    }
}

/// Taking moves back retraces the hand, and a game that forbids it refuses.
fn check_undo<G: Game>(finished: &Table<G>) {
    let snapshot = |table: &Table<G>| {
        (table.game().clone(), table.memories().to_vec(), table.log().len(), table.entries().len())
    };
    let mut table = Table::<G>::new(finished.setup().clone()).unwrap();
    let mut before_each_move = Vec::new();
    for entry in finished.entries() {
        if G::ALLOWS_UNDO && matches!(entry.step, Step::Act(..)) {
            before_each_move.push(snapshot(&table));
        }
        table.step(entry.clone()).unwrap();
    }
    assert_eq!(table.game(), finished.game(), "the same steps led to another state");
    for before in before_each_move.into_iter().rev() {
        table.undo().unwrap();
        assert_eq!(snapshot(&table), before);
    }
    assert!(!table.can_undo() && table.undo().is_err());
}

fn check_json<T: Wire>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value, "{json} does not read back");
}
